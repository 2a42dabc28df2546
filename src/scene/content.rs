//! What a board shows, and its words for those who cannot see it.

use super::Tone;
use crate::board::{Labels, Size, Square, SquareSet};
use crate::message::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    /// A queen that a search has placed.
    Found,
    /// A queen of the user's position.
    Own,
    /// A queen of a puzzle's clues, which has a padlock.
    Fixed,
    /// Shows where a queen is tried or suggested.
    Ghost,
}

/// A move along a row or a column. One that is not made is crossed out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrow {
    pub from: Square,
    pub to: Square,
    pub is_made: bool,
}

/// What a board shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub size: Size,
    pub labels: Option<Labels>,
    pub queens: Vec<(Square, Piece)>,
    pub attacked: SquareSet,
    pub blocked: SquareSet,
    pub crosses: SquareSet,
    /// The crosses that a hint suggests or supposes.
    pub new_crosses: Vec<Square>,
    /// The squares of the queens that a puzzle fixes.
    pub fixed: SquareSet,
    /// Where a search has had a queen, and has taken her back.
    pub tried: SquareSet,
    /// The row or column to look at, from its first square to its last.
    pub spotlight: Option<[Square; 2]>,
    /// The rows, columns or squares that a deduction rests on, in the same form.
    pub grounds: Vec<[Square; 2]>,
    /// A row or column that has no square left for its queen, in the same form.
    pub dead_end: Option<[Square; 2]>,
    pub arrows: Vec<Arrow>,
    /// A line is drawn above this row.
    pub cut: Option<usize>,
    pub tested: Option<Square>,
    /// Whether that square has passed, unless the test only gives it a score.
    pub has_passed: Option<bool>,
    pub cursor: Option<Square>,
    /// Each is drawn as a line, with a ring on either end that holds a queen.
    pub attacks: Vec<[Square; 2]>,
    pub to_take_back: Vec<Square>,
    pub numbers: Vec<(Square, u64)>,
    /// These are drawn more quietly than `numbers`, for when every square has one.
    pub figures: Vec<(Square, u64)>,
    /// Says what the numbers mean, which no sample in the legend could.
    pub note_on_numbers: Option<Message>,
    /// Each is a row, and the number that is written to the right of it.
    pub row_numbers: Vec<(usize, u32)>,
    /// Whether `cut` and `row_numbers` are about columns: the line is at the left, and the numbers are below.
    pub is_by_column: bool,
    pub is_solved: bool,
    /// Whether the last move has solved it by hand.
    pub is_won: bool,
    /// Whether attacked squares are green, as classic walk-throughs draw them, and not just dimmed.
    pub has_green_attacks: bool,
    pub tone: Tone,
}

impl Scene {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            labels: None,
            queens: Vec::new(),
            attacked: SquareSet::default(),
            blocked: SquareSet::default(),
            crosses: SquareSet::default(),
            new_crosses: Vec::new(),
            fixed: SquareSet::default(),
            tried: SquareSet::default(),
            spotlight: None,
            grounds: Vec::new(),
            dead_end: None,
            arrows: Vec::new(),
            cut: None,
            figures: Vec::new(),
            tested: None,
            has_passed: None,
            cursor: None,
            attacks: Vec::new(),
            to_take_back: Vec::new(),
            numbers: Vec::new(),
            row_numbers: Vec::new(),
            note_on_numbers: None,
            is_by_column: false,
            is_solved: false,
            is_won: false,
            has_green_attacks: false,
            tone: Tone::Colour,
        }
    }

    pub(crate) fn piece_on(&self, square: Square) -> Option<Piece> {
        self.queens.iter().find(|(at, _)| *at == square).map(|(_, piece)| *piece)
    }

    /// Describes a square for a screen reader, as in "Row 2, column 5: queen, in conflict".
    pub(crate) fn describe(&self, square: Square) -> Message {
        let mut states = self.states_of(square);
        states.extend(self.number_on(square).map(Message::from));
        if states.is_empty() {
            states.push(message!("square-empty"));
        }
        let square = self.labels.unwrap_or(Labels::new(self.size, false)).square_name(square);
        message!("square-and-states", square, states = Message::series(states))
    }

    fn number_on(&self, square: Square) -> Option<u64> {
        self.numbers.iter().chain(&self.figures).find(|(at, _)| *at == square).map(|(_, number)| *number)
    }

    /// The words for each piece and mark that a square has.
    fn states_of(&self, square: Square) -> Vec<Message> {
        let piece = self.piece_on(square);
        let has_queen = piece.is_some_and(|piece| piece != Piece::Ghost);
        let is_within = |[first, last]: [Square; 2]| {
            (first.row..=last.row).contains(&square.row)
                && (first.column..=last.column).contains(&square.column)
        };
        let is_tested = self.tested == Some(square);
        let states = [
            (self.fixed.contains(square), message!("square-fixed-queen")),
            (piece == Some(Piece::Own) && !self.fixed.contains(square), message!("square-your-queen")),
            (piece == Some(Piece::Found), message!("square-queen")),
            (has_queen && self.attacks.as_flattened().contains(&square), message!("square-in-conflict")),
            (self.blocked.contains(square), message!("square-blocked")),
            (self.attacked.contains(square), message!("square-attacked")),
            (self.dead_end.is_some_and(is_within), message!("square-in-a-dead-end")),
            (self.tried.contains(square), message!("square-tried")),
            (self.crosses.contains(square), message!("square-marked")),
            (self.new_crosses.contains(&square), message!("square-new-cross")),
            (piece == Some(Piece::Ghost) && self.tested.is_none(), message!("square-ghost-queen")),
            (is_tested && self.has_passed.is_none(), message!("square-under-test")),
            (is_tested && self.has_passed == Some(true), message!("square-passes-the-test")),
            (is_tested && self.has_passed == Some(false), message!("square-fails-the-test")),
            (self.to_take_back.contains(&square), message!("square-to-take-off")),
            (
                self.arrows.iter().any(|arrow| arrow.to == square && !arrow.is_made),
                message!("square-turned-down"),
            ),
        ];
        states.into_iter().filter(|(holds, _)| *holds).map(|(_, state)| state).collect()
    }
}
