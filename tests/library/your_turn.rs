//! "Predict the moves" takes just the moves that plain rules allow, and what it says against the others is true.

use proptest::prelude::*;
use queens::Position;
use queens::internal::board::Labels;
use queens::internal::trace::{Ability, Quiz, Strategy};

use crate::plain_rules::{
    Place, attack, consistent, empty_rows, moved, numbers, pairs, places, safe_columns,
};
use crate::reference::{empty, positions, seeded};
use crate::tracing::{seed, start};

/// A student who knows the rules, and remembers what was tried.
struct Student<'a> {
    name: &'a str,
    position: &'a Position,
    /// The search's own queens, at each placement so far.
    tried: Vec<Vec<Place>>,
}

impl Student<'_> {
    fn squares(&self) -> Vec<Place> {
        let side = self.position.size().get();
        (1..=side).flat_map(|row| (1..=side).map(move |column| (row, column))).collect()
    }

    fn with_given(&self, own: &[Place]) -> Vec<Place> {
        [&places(self.position.queens()), own].concat()
    }

    fn options(&self, own: &[Place], row: usize) -> Vec<Place> {
        let queens = self.with_given(own);
        if self.name == "arc-consistency" && !own.is_empty() {
            return consistent(self.position, &queens).into_iter().filter(|place| place.0 == row).collect();
        }
        safe_columns(self.position, &queens, row).into_iter().map(|column| (row, column)).collect()
    }

    fn has_tried(&self, own: &[Place], place: Place) -> bool {
        self.tried.contains(&[own, &[place]].concat())
    }

    fn moves_in_tree(&self, own: &[Place]) -> Vec<Place> {
        let mut rows: Vec<_> = empty_rows(self.position.size().get(), &self.with_given(own)).collect();
        let fewest = rows.iter().map(|&row| self.options(own, row).len()).min();
        match (self.name, self.squares().into_iter().find(|&place| self.has_tried(own, place))) {
            (_, Some((row, _))) => rows = vec![row],
            ("forward-checking" | "fewest-options" | "arc-consistency", _) if fewest == Some(0) => {
                rows.clear()
            }
            ("fewest-options", _) => rows.retain(|&row| Some(self.options(own, row).len()) == fewest),
            _ => rows.truncate(1),
        }
        let first_untried =
            |row| self.options(own, row).into_iter().find(|&place| !self.has_tried(own, place));
        let placements: Vec<_> = rows.into_iter().filter_map(first_untried).collect();
        if placements.is_empty() { own.last().copied().into_iter().collect() } else { placements }
    }

    fn local_moves(&self, own: &[Place]) -> Vec<Place> {
        let (queens, blocked) = (self.with_given(own), places(self.position.blocked()));
        let attackers =
            |place: Place| queens.iter().filter(|&&queen| queen != place && attack(queen, place)).count();
        let open =
            self.squares().into_iter().filter(|place| !blocked.contains(place) && !queens.contains(place));
        let costs: Vec<_> = match empty_rows(self.position.size().get(), &queens).next() {
            Some(row) => open.filter(|place| place.0 == row).map(|place| (attackers(place), place)).collect(),
            None if self.name == "min-conflicts" => {
                return own.iter().copied().filter(|&queen| attackers(queen) > 0).collect();
            }
            None => open
                .filter(|place| own.iter().any(|queen| queen.0 == place.0))
                .map(|to| (pairs(&moved(&queens, to)), to))
                .collect(),
        };
        costs
            .iter()
            .filter(|(cost, _)| *cost == costs.iter().min().unwrap().0)
            .map(|&(_, place)| place)
            .collect()
    }

    fn assert_is_true(&self, rule: &str, own: &[Place], clicked: Place) {
        let (queens, said) = (self.with_given(own), numbers(rule));
        let untried = |row| self.options(own, row).into_iter().filter(|&place| !self.has_tried(own, place));
        let attackers =
            |place: Place| queens.iter().filter(|&&queen| queen != place && attack(queen, place)).count();
        let empty: Vec<_> = empty_rows(self.position.size().get(), &queens).collect();
        let is_true = match rule {
            _ if rule.contains("is blocked") => places(self.position.blocked()).contains(&clicked),
            _ if rule.contains("was given") => {
                self.position.queens().any(|queen| queen.row_number() == clicked.0)
            }
            _ if rule.contains("shares a row") => queens.contains(&(clicked.0, said[2])),
            _ if rule.contains("shares a column") => queens.contains(&(said[2], clicked.1)),
            _ if rule.contains("shares a diagonal") => queens.iter().any(|&(row, column)| {
                row == said[2] && row.abs_diff(clicked.0) == column.abs_diff(clicked.1)
            }),
            _ if rule.contains("a square to try") => untried(said[0]).next().is_some(),
            _ if rule.contains("no square left") => self.options(own, said[0]).is_empty(),
            _ if rule.contains("no safe square left to try") => untried(said[0]).next().is_none(),
            _ if rule.contains("placed last") || rule.contains("never takes") => own.contains(&clicked),
            _ if rule.contains("tried already") => self.has_tried(own, clicked),
            _ if rule.contains("comes earlier") => untried(clicked.0).any(|place| place < clicked),
            _ if rule.contains("an arc has deleted") => !self.options(own, clicked.0).contains(&clicked),
            _ if rule.contains("from the top") => empty[0] < clicked.0,
            _ if rule.contains("another has only") => {
                self.options(own, clicked.0).len() == said[0]
                    && empty.iter().any(|&row| self.options(own, row).len() == said[1])
            }
            _ if rule.contains("that move leaves") => {
                said == [clicked, self.local_moves(own)[0]].map(|to| pairs(&moved(&queens, to)))
            }
            _ if rule.contains("another square of its row") => {
                said[2..] == [clicked, self.local_moves(own)[0]].map(attackers)
            }
            _ if rule.contains("a queen stands there") => own.contains(&clicked),
            _ if rule.contains("is not attacked") => own.contains(&clicked) && attackers(clicked) == 0,
            _ if rule.contains("every row has its queen") => empty.is_empty(),
            _ if rule.contains("it is the turn of") => empty[0] == said[0],
            _ => false,
        };
        assert!(is_true, "{}: {rule} for {clicked:?} with {own:?}", self.name);
    }
}

/// Tries every wrong square at each turn, and then one of the right ones. Returns how many turns had a tie.
fn play(strategy: &Strategy, position: &Position, run: u64) -> usize {
    let (size, labels) = (position.size(), Labels::new(position.size(), false));
    let mut student = Student { name: strategy.name, position, tried: Vec::new() };
    let mut quiz = Quiz::new((strategy.start)(position, seed(run).with("sideways", 2).with("restarts", 2)));
    let (mut random, mut ties) = (fastrand::Rng::with_seed(run), 0);
    while quiz.turn().is_some() && quiz.score().1 < 60 {
        let (own, (right_at_once, turns)) = (places(quiz.search().queens().into_iter()), quiz.score());
        let right =
            if strategy.is_complete() { student.moves_in_tree(&own) } else { student.local_moves(&own) };
        for wrong in student.squares().into_iter().filter(|place| !right.contains(place)) {
            quiz.answer(size.square(wrong.0, wrong.1).unwrap());
            assert_eq!(
                quiz.score(),
                (right_at_once, turns + 1),
                "{} took {wrong:?} with {own:?}",
                strategy.name
            );
            student.assert_is_true(quiz.caption(labels).headline.strip_prefix("No: ").unwrap(), &own, wrong);
        }
        let chosen = right[random.usize(..right.len())];
        quiz.answer(size.square(chosen.0, chosen.1).unwrap());
        assert_eq!(
            (quiz.mistake(), quiz.score().1),
            (None, turns + 1),
            "{} refused {chosen:?} with {own:?}",
            strategy.name
        );
        let caption = quiz.caption(labels);
        if quiz.turn().is_some() && strategy.name != "breadth-first" && !caption.detail.contains("restarted")
        {
            let is_taken = places(quiz.search().queens().into_iter()).contains(&chosen);
            assert_ne!(is_taken, own.contains(&chosen), "{} ignored {chosen:?}", strategy.name);
        }
        student.tried.extend((!own.contains(&chosen)).then(|| [&own[..], &[chosen]].concat()));
        ties += usize::from(right.len() > 1);
    }
    ties
}

#[test]
fn any_of_tied_moves_is_taken_and_the_search_goes_on_from_it() {
    for strategy in Strategy::all().filter(|strategy| strategy.can(Ability::TakesTurns)) {
        let ties: usize = (1..=7).map(|side| play(strategy, &empty(side), side as u64)).sum();
        assert_eq!(ties > 0, ["fewest-options", "hill-climbing", "min-conflicts"].contains(&strategy.name));
    }
}

#[test]
fn only_a_move_that_is_right_at_the_first_try_scores() {
    let (size, mut quiz) = (empty(4).size(), Quiz::new(start("backtracking", &empty(4))));
    for (row, column) in [(1, 1), (2, 2), (2, 4), (2, 3), (2, 3)] {
        quiz.answer(size.square(row, column).unwrap());
    }
    assert_eq!(quiz.score(), (2, 3));
    while quiz.turn().is_some() {
        quiz.show_move();
    }
    let caption = quiz.caption(Labels::new(size, false));
    assert_eq!(caption.headline, "Your score: 2 of 12 moves right at the first try.");
    assert!(caption.detail.contains("completes solution 1") && quiz.search().progress().solved);
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_rules_hold_from_any_position(position in positions(4..=7), run in 0..1000u64) {
        for strategy in Strategy::all().filter(|strategy| strategy.can(Ability::TakesTurns)) {
            play(strategy, &position, run);
        }
    }
}
