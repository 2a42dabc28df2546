//! Reasoning as a person does it, which gives hints their reasons and puzzles their levels.

use crate::board::{Labels, Layout, Position, Square, bits};

/// The reasoning that a position takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    pub fn name(self) -> String {
        self.title().to_lowercase()
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Easy => "Some row or column always has one square left",
            Self::Medium => "Takes ruling out squares that would empty a line",
            Self::Hard => "Takes a trial placement",
        }
    }
}

/// A row or a column, which needs exactly one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Row(usize),
    Column(usize),
}

impl Lane {
    pub fn name(self, labels: Labels) -> String {
        match self {
            Self::Row(row) => labels.row(row),
            Self::Column(column) => labels.column(column),
        }
    }

    /// Its first square and its last.
    pub(crate) fn ends(self, side: usize) -> [Square; 2] {
        match self {
            Self::Row(row) => [0, side - 1].map(|column| Square::at(row, column)),
            Self::Column(column) => [0, side - 1].map(|row| Square::at(row, column)),
        }
    }

    pub fn squares(self, side: usize) -> impl Iterator<Item = Square> + Clone {
        (0..side).map(move |index| match self {
            Self::Row(row) => Square::at(row, index),
            Self::Column(column) => Square::at(index, column),
        })
    }
}

/// The squares not yet ruled out.
#[derive(Clone)]
pub(super) struct Candidates {
    open: Vec<u64>,
    empty_rows: u64,
    empty_columns: u64,
}

impl Candidates {
    pub fn new(position: &Position) -> Self {
        let empty_columns =
            position.queens().fold(position.size().full_row(), |all, queen| all & !(1 << queen.column));
        Self { open: position.options(), empty_rows: position.empty_rows(), empty_columns }
    }

    /// As the player has it, with their crosses.
    pub fn of_layout(layout: &Layout) -> Self {
        let mut candidates = Self::new(&layout.position);
        layout.marks.iter().for_each(|square| candidates.cross(square));
        candidates
    }

    pub fn cross(&mut self, square: Square) {
        self.open[square.row] &= !(1 << square.column);
    }

    pub fn squares(&self, lane: Lane) -> impl Iterator<Item = Square> + Clone + '_ {
        lane.squares(self.open.len()).filter(|square| self.open[square.row] >> square.column & 1 == 1)
    }

    pub fn empty_lanes(&self) -> impl Iterator<Item = Lane> + use<> {
        bits(self.empty_rows).map(Lane::Row).chain(bits(self.empty_columns).map(Lane::Column))
    }

    /// The row or column with the fewest squares left, and how many. `None` on a full board.
    pub fn tightest(&self) -> Option<(Lane, usize)> {
        self.empty_lanes().map(|lane| (lane, self.squares(lane).count())).min_by_key(|(_, count)| *count)
    }

    pub fn place(&mut self, queen: Square) {
        for (row, open) in self.open.iter_mut().enumerate() {
            *open &= !queen.reach_in_row(row);
        }
        self.empty_rows &= !(1 << queen.row);
        self.empty_columns &= !(1 << queen.column);
    }

    /// The squares outside a lane that attack all that it has left, as the columns of each empty row.
    pub fn attacking_all_of(&self, lane: Lane) -> impl Iterator<Item = (usize, u64)> {
        let options: Vec<_> = self.squares(lane).collect();
        let in_lane = if let Lane::Column(column) = lane { 1 << column } else { 0 };
        bits(self.empty_rows).filter(move |&row| lane != Lane::Row(row)).map(move |row| {
            (
                row,
                options.iter().fold(self.open[row] & !in_lane, |all, option| all & option.reach_in_row(row)),
            )
        })
    }

    /// Rules out each square that attacks all that some row or column has left. Returns whether any.
    fn rule_out(&mut self) -> bool {
        let before = self.clone();
        for (row, columns) in before.empty_lanes().flat_map(|lane| before.attacking_all_of(lane)) {
            self.open[row] &= !columns;
        }
        self.open != before.open
    }

    /// Reasons without a trial for as long as it can. Returns whether it needed to rule squares out.
    fn deduce(&mut self, most: Level) -> bool {
        let mut ruled_out = false;
        while let Some((lane, 1..)) = self.tightest() {
            let mut squares = self.squares(lane).collect::<Vec<_>>().into_iter();
            match (squares.next(), squares.next()) {
                (Some(only), None) => self.place(only),
                _ if most > Level::Easy && self.rule_out() => ruled_out = true,
                _ => break,
            }
        }
        ruled_out
    }

    /// The level of a position with exactly one solution, if that is at most `most`.
    pub fn level(mut self, most: Level) -> Option<Level> {
        let ruled_out = self.deduce(most);
        match self.tightest() {
            None => Some(if ruled_out { Level::Medium } else { Level::Easy }),
            Some(_) => (most == Level::Hard && self.yields_to_trials()).then_some(Level::Hard),
        }
    }

    /// Whether trying one queen at a time, and ruling it out if that leads nowhere, fills the board.
    fn yields_to_trials(mut self) -> bool {
        while let Some((lane, _)) = self.tightest() {
            let fails = |&square: &Square| {
                let mut trial = self.clone();
                trial.place(square);
                trial.deduce(Level::Medium);
                matches!(trial.tightest(), Some((_, 0)))
            };
            let Some(square) = self.squares(lane).find(fails) else { return false };
            self.cross(square);
            self.deduce(Level::Medium);
        }
        true
    }
}
