//! Each strategy as a student would write it, counting its checks. Those that follow a seed draw as ours do.

use std::cmp::Reverse;

use fastrand::Rng;

use crate::plain_rules::{Place, attack};

/// The state that all the searches share. Here rows and columns count from 0.
pub struct PlainSearch {
    side: usize,
    random: Rng,
    pub checks: u64,
}

/// How a search that looks ahead differs from plain forward checking.
#[derive(Clone, Copy, Default)]
pub struct LookAhead {
    pub revises_arcs: bool,
    pub takes_tightest_row: bool,
    pub is_least_constraining: bool,
}

impl PlainSearch {
    pub fn new(side: usize, seed: u64) -> Self {
        Self { side, random: Rng::with_seed(seed), checks: 0 }
    }

    fn attacks(&mut self, one: Place, other: Place) -> bool {
        self.checks += 1;
        attack(one, other)
    }

    fn is_safe(&mut self, place: Place, queens: &[Place]) -> bool {
        queens.iter().all(|&queen| !self.attacks(queen, place))
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.u32(..choices.len() as u32) as usize]
    }

    fn row(&self, row: usize) -> Vec<Place> {
        (0..self.side).map(|column| (row, column)).collect()
    }

    /// Returns whether it stopped at a solution, which it never does if `to_all` is set.
    pub fn backtracking(&mut self, queens: &[Place], to_all: bool) -> bool {
        if queens.len() == self.side {
            return !to_all;
        }
        for place in self.row(queens.len()) {
            if self.is_safe(place, queens) && self.backtracking(&[queens, &[place]].concat(), to_all) {
                return true;
            }
        }
        false
    }

    pub fn brute_force(&mut self, queens: &[Place]) {
        if queens.len() == self.side {
            // Only the checks that the verdict takes are of interest.
            let _is_solution = (0..self.side).all(|row| self.is_safe(queens[row], &queens[..row]));
            return;
        }
        for place in self.row(queens.len()) {
            self.brute_force(&[queens, &[place]].concat());
        }
    }

    pub fn las_vegas(&mut self, random_queens: usize) -> bool {
        let mut queens = Vec::new();
        for row in 0..random_queens {
            let mut safe = self.row(row);
            safe.retain(|&place| self.is_safe(place, &queens));
            if safe.is_empty() {
                return false;
            }
            queens.push(self.pick(&safe));
        }
        self.backtracking(&queens, false)
    }

    pub fn look_ahead(&mut self, how: LookAhead) {
        self.assign((0..self.side).map(|row| self.row(row)).collect(), how);
    }

    fn assign(&mut self, mut domains: Vec<Vec<Place>>, how: LookAhead) {
        let Some(tightest) = (0..domains.len()).min_by_key(|&row| domains[row].len()) else { return };
        let mut candidates = domains.remove(if how.takes_tightest_row { tightest } else { 0 });
        if how.is_least_constraining {
            let squares = domains.concat();
            candidates.sort_by_cached_key(|&queen| {
                Reverse(squares.iter().filter(|&&place| !self.attacks(queen, place)).count())
            });
        }
        for queen in candidates {
            let mut rest = domains.clone();
            if self.prune(queen, &mut rest) && (!how.revises_arcs || self.make_consistent(&mut rest)) {
                self.assign(rest, how);
            }
        }
    }

    /// Deletes what the queen attacks, and returns false as soon as that empties a row.
    fn prune(&mut self, queen: Place, domains: &mut [Vec<Place>]) -> bool {
        for domain in domains {
            domain.retain(|&place| !self.attacks(queen, place));
            if domain.is_empty() {
                return false;
            }
        }
        true
    }

    /// AC-3. Returns false as soon as a row is empty.
    fn make_consistent(&mut self, domains: &mut [Vec<Place>]) -> bool {
        let rows = 0..domains.len();
        let arcs = rows.clone().flat_map(|row| rows.clone().map(move |other| (row, other)));
        let mut queue: Vec<_> = arcs.filter(|(row, other)| row != other).collect();
        while !queue.is_empty() {
            let (row, other) = queue.remove(0);
            let before = domains[row].len();
            let options = domains[other].clone();
            domains[row].retain(|&place| options.iter().any(|&option| !self.attacks(place, option)));
            if domains[row].is_empty() {
                return false;
            }
            for third in rows.clone().filter(|&third| third != row && third != other) {
                if domains[row].len() < before && !queue.contains(&(third, row)) {
                    queue.push((third, row));
                }
            }
        }
        true
    }

    fn random_board(&mut self) -> Vec<Place> {
        (0..self.side).map(|row| self.pick(&self.row(row))).collect()
    }

    fn pairs(&mut self, queens: &[Place]) -> usize {
        (0..queens.len()).map(|index| self.attackers(queens[index], &queens[..index])).sum()
    }

    /// Counts the queens of other rows that attack this place.
    fn attackers(&mut self, place: Place, queens: &[Place]) -> usize {
        queens.iter().filter(|&&queen| queen.0 != place.0 && self.attacks(queen, place)).count()
    }

    fn squares_beside(&self, queen: Place) -> Vec<Place> {
        self.row(queen.0).into_iter().filter(|&place| place != queen).collect()
    }

    fn random_move(&mut self, queens: &[Place]) -> Place {
        let queen = self.pick(queens);
        self.pick(&self.squares_beside(queen))
    }

    pub fn hill_climbing(&mut self, takes_first_choice: bool) -> bool {
        let mut queens = self.random_board();
        let mut pairs = self.pairs(&queens);
        while pairs > 0 {
            let own: Vec<_> = queens.iter().map(|&queen| self.attackers(queen, &queens)).collect();
            let mut moves: Vec<_> = queens.iter().flat_map(|&queen| self.squares_beside(queen)).collect();
            let mut weighed = Vec::new();
            for index in 0..moves.len() {
                if takes_first_choice {
                    let drawn = self.random.u32(index as u32..moves.len() as u32);
                    moves.swap(index, drawn as usize);
                }
                let after = pairs - own[moves[index].0] + self.attackers(moves[index], &queens);
                weighed.push((after, moves[index]));
                if takes_first_choice && after < pairs {
                    break;
                }
            }
            let (fewest, _) = *weighed.iter().min().unwrap();
            if fewest >= pairs {
                return false;
            }
            weighed.retain(|&(after, _)| after == fewest);
            let (_, to) = self.pick(&weighed);
            queens[to.0] = to;
            pairs = fewest;
        }
        true
    }

    pub fn annealing(&mut self, hottest: f64, cooling: f64) -> bool {
        let mut queens = self.random_board();
        let mut pairs = self.pairs(&queens);
        let mut temperature = hottest;
        while pairs > 0 {
            let to = self.random_move(&queens);
            let after = pairs - self.attackers(queens[to.0], &queens) + self.attackers(to, &queens);
            if after <= pairs || self.random.f64() < (-((after - pairs) as f64) / temperature).exp() {
                queens[to.0] = to;
                pairs = after;
            }
            if temperature <= 0.05 {
                break;
            }
            temperature *= cooling;
        }
        pairs == 0
    }

    /// Makes one attempt, with no restart.
    pub fn min_conflicts(&mut self) -> bool {
        let mut queens = Vec::new();
        for row in 0..self.side {
            queens.push(self.least_attacked(row, &queens, None));
        }
        for _ in 0..8 * self.side {
            let attacked = self.attacked(&queens);
            if attacked.is_empty() {
                return true;
            }
            let lifted = self.pick(&attacked);
            queens.retain(|&queen| queen != lifted);
            queens.push(self.least_attacked(lifted.0, &queens, Some(lifted)));
        }
        self.attacked(&queens).is_empty()
    }

    fn attacked(&mut self, queens: &[Place]) -> Vec<Place> {
        let mut in_conflict = Vec::new();
        for (index, &queen) in queens.iter().enumerate() {
            for &other in &queens[..index] {
                if self.attacks(queen, other) {
                    in_conflict.extend([queen, other]);
                }
            }
        }
        queens.iter().copied().filter(|queen| in_conflict.contains(queen)).collect()
    }

    fn least_attacked(&mut self, row: usize, queens: &[Place], avoided: Option<Place>) -> Place {
        let mut squares: Vec<_> =
            self.row(row).into_iter().map(|place| (self.attackers(place, queens), place)).collect();
        let (fewest, _) = *squares.iter().min().unwrap();
        squares.retain(|&(count, _)| count == fewest);
        if squares.len() > 1 {
            squares.retain(|&(_, place)| Some(place) != avoided);
        }
        self.pick(&squares).1
    }

    pub fn genetic(&mut self, size: usize, mutation_percent: u32) -> bool {
        let perfect = self.side * (self.side - 1) / 2;
        let mut members = Vec::new();
        for _ in 0..size {
            let board = self.random_board();
            members.push((perfect - self.pairs(&board), board));
        }
        if members.iter().any(|(fitness, _)| *fitness == perfect) {
            return true;
        }
        for _ in 0..125 * self.side * size.max(8) {
            // Each member has as many tickets in the draw for parents as it has fitness.
            let mut tickets: Vec<_> =
                (0..size).flat_map(|index| vec![index; members[index].0.max(1)]).collect();
            let first = self.pick(&tickets);
            tickets.retain(|&index| index != first);
            let second = self.pick(&tickets);
            let cut = self.random.u32(1..self.side as u32) as usize;
            let mut child = [&members[first].1[..cut], &members[second].1[cut..]].concat();
            let mut fitness = perfect - self.pairs(&child);
            if fitness < perfect && self.random.u32(..100) < mutation_percent {
                let to = self.random_move(&child);
                child[to.0] = to;
                fitness = perfect - self.pairs(&child);
            }
            if fitness == perfect {
                return true;
            }
            if members.iter().all(|(_, board)| *board != child) {
                *members.iter_mut().min_by_key(|(fitness, _)| *fitness).unwrap() = (fitness, child);
            }
        }
        false
    }
}
