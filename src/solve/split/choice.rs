//! The rows and columns that the light queens take, and which of a choice's eight images is counted.
//!
//! Lines count from 0. A set of even or odd lines is a bit mask over those lines alone. On a board of
//! even size the odd ones are numbered from the far end, so that mirroring just swaps the two masks.

use crate::board::{Square, Symmetry, bits};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Parity {
    Even,
    Odd,
}

/// Of its images, the greatest is counted.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    pub even_rows: u16,
    pub even_columns: u16,
    pub odd_rows: u16,
    pub odd_columns: u16,
}

#[derive(Clone, Copy)]
pub(super) struct Lines {
    pub side: usize,
}

impl Lines {
    pub fn new(side: usize) -> Self {
        Self { side }
    }

    fn is_even(self) -> bool {
        self.side.is_multiple_of(2)
    }

    pub fn count(self, parity: Parity) -> usize {
        (self.side + usize::from(parity == Parity::Even)) / 2
    }

    pub fn line(self, parity: Parity, index: usize) -> usize {
        match parity {
            Parity::Even => 2 * index,
            Parity::Odd if self.is_even() => self.side - 1 - 2 * index,
            Parity::Odd => 2 * index + 1,
        }
    }

    pub fn others(self, parity: Parity, set: u16) -> u16 {
        !set & ((1 << self.count(parity)) - 1)
    }

    fn reversed(self, parity: Parity, set: u16) -> u16 {
        set.reverse_bits() >> (16 - self.count(parity))
    }

    /// How many light queens can stand in even rows, and how many in odd rows then. The dark queens
    /// need as many even rows as odd columns, which ties the two. On an even board a mirror swaps the
    /// colours, so only the choices with at least half the queens light are needed.
    pub fn light_queen_counts(self) -> impl Iterator<Item = (usize, usize)> {
        let (even, odd) = (self.count(Parity::Even), self.count(Parity::Odd));
        (if self.is_even() { odd.div_ceil(2) } else { 0 }..=odd)
            .map(move |queens| (queens + even - odd, queens))
    }

    /// Every set of this many lines that a counted choice can have, by ascending rank. On an odd board a
    /// mirror reverses the even rows or columns alone, so only the greater of the two ways is needed.
    pub fn sets(self, parity: Parity, lines: usize) -> Vec<u16> {
        let mut sets: Vec<u16> =
            (0..1 << self.count(parity)).filter(|set: &u16| set.count_ones() as usize == lines).collect();
        sets.retain(|&set| self.is_even() || parity == Parity::Odd || self.rank(set) == set);
        sets.sort_by_key(|&set| self.rank(set));
        sets
    }

    /// What a mirror can make of a set, short of changing its size.
    fn twin(self, set: u16) -> Option<u16> {
        if self.is_even() {
            Some(self.others(Parity::Even, set)).filter(|twin| twin.count_ones() == set.count_ones())
        } else {
            Some(self.reversed(Parity::Even, set))
        }
    }

    /// The greatest `even_rows` that this set becomes in any image.
    pub fn rank(self, set: u16) -> u16 {
        self.twin(set).map_or(set, |twin| twin.max(set))
    }

    /// Whether a choice with these lines can be the greatest of its images.
    pub fn may_lead(self, even_rows: u16, odd_rows: u16, odd_columns: u16) -> bool {
        self.rank(even_rows) == even_rows
            && (!self.is_even() || self.rank(odd_rows).max(self.rank(odd_columns)) <= even_rows)
    }

    /// Of these odd columns, how many leading ones make `choice` plainly greater than its seven
    /// other images, and how many do not make it plainly less.
    pub fn plain_and_tied(self, choice: Choice, odd_columns: &[u16]) -> (usize, usize) {
        let leader = choice.even_rows;
        let (mut plain, mut tied) = (odd_columns.len(), odd_columns.len());
        if self.is_even() && odd_columns.last().is_some_and(|&set| self.rank(set) >= leader) {
            plain = odd_columns.partition_point(|&set| self.rank(set) < leader);
            tied = plain + odd_columns[plain..].iter().take_while(|&&set| self.rank(set) == leader).count();
        }
        let is_own_twin = |set| self.twin(set) == Some(set);
        let all_tie = self.rank(choice.even_columns) == leader
            || if self.is_even() {
                self.rank(choice.odd_rows) == leader
            } else {
                is_own_twin(leader) || is_own_twin(choice.even_columns)
            };
        (if all_tie { 0 } else { plain }, tied)
    }

    /// Mirrored top to bottom.
    fn flipped(self, choice: Choice) -> Choice {
        if self.is_even() {
            let others = |set| self.others(Parity::Even, set);
            Choice {
                even_rows: others(choice.odd_rows),
                odd_rows: others(choice.even_rows),
                even_columns: others(choice.even_columns),
                odd_columns: others(choice.odd_columns),
            }
        } else {
            Choice {
                even_rows: self.reversed(Parity::Even, choice.even_rows),
                odd_rows: self.reversed(Parity::Odd, choice.odd_rows),
                ..choice
            }
        }
    }

    /// What a choice with this many solutions adds to the count of solutions, or of families.
    pub fn share(self, choice: Choice, solutions: u64, families: bool) -> u64 {
        let (mut image, mut keeping, mut half_turn_keeps) = (choice, 0, false);
        // Mirroring in turn across the middle and across a diagonal visits all eight images.
        for step in 1..=8 {
            let Choice { even_rows, even_columns, odd_rows, odd_columns } = image;
            let transposed = Choice {
                even_rows: even_columns,
                even_columns: even_rows,
                odd_rows: odd_columns,
                odd_columns: odd_rows,
            };
            image = if step % 2 == 1 { self.flipped(image) } else { transposed };
            if image > choice && image.even_rows.count_ones() == choice.even_rows.count_ones() {
                return 0;
            }
            keeping += u64::from(image == choice);
            half_turn_keeps |= step == 4 && image == choice;
        }
        match (families, half_turn_keeps) {
            (false, _) => solutions * 8 / keeping,
            // Burnside's lemma, over the symmetries that keep this choice. No mirror keeps a solution.
            (true, false) => solutions / keeping,
            (true, true) => {
                (solutions + self.kept_by_turns(&self.open_squares(choice), &mut Vec::new())) / keeping
            }
        }
    }

    /// For each row, the columns that its queen can take under this choice.
    fn open_squares(self, choice: Choice) -> Vec<u64> {
        let spread =
            |parity, set: u16| bits(set.into()).fold(0, |all, index| all | 1 << self.line(parity, index));
        let light_rows: u64 = spread(Parity::Even, choice.even_rows) | spread(Parity::Odd, choice.odd_rows);
        let columns = |row: usize| match (light_rows >> row & 1 == 1, row.is_multiple_of(2)) {
            (true, true) => spread(Parity::Even, choice.even_columns),
            (true, false) => spread(Parity::Odd, choice.odd_columns),
            (false, true) => spread(Parity::Odd, self.others(Parity::Odd, choice.odd_columns)),
            (false, false) => spread(Parity::Even, self.others(Parity::Even, choice.even_columns)),
        };
        (0..self.side).map(columns).collect()
    }

    /// The solutions that the half turn keeps, plus those that each quarter turn keeps, on squares that
    /// the half turn keeps. `queens` holds the upper rows' queens, each followed by its image.
    fn kept_by_turns(self, open: &[u64], queens: &mut Vec<Square>) -> u64 {
        let row = queens.len() / 2;
        if 2 * row >= self.side {
            let quarter_turn_keeps = queens
                .iter()
                .all(|&queen| queens.contains(&Symmetry::QuarterTurn.of_square(queen, self.side)));
            return if quarter_turn_keeps { 3 } else { 1 };
        }
        let mut total = 0;
        for column in bits(queens.iter().fold(open[row], |open, queen| open & !queen.reach_in_row(row))) {
            let queen = Square::at(row, column);
            let image = Symmetry::HalfTurn.of_square(queen, self.side);
            if queen.shared_line(image).is_none() {
                queens.extend([queen, image]);
                total += self.kept_by_turns(open, queens);
                queens.truncate(2 * row);
            }
        }
        total
    }
}
