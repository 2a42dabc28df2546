//! What the faults of a list have in common, which points at the mistake in the program that printed it.

use super::{Judgement, Ruling};
use crate::board::{Labels, Line, Square, attacking_pairs};
use crate::notation::read::{Board, Notation};
use crate::words::grouped;

/// With fewer boards than this to go by, no pattern is claimed.
const ENOUGH: u64 = 3;
/// The same for the rows in which conflicts lie, as a few boards may agree on those by chance.
const ENOUGH_FOR_ROWS: u64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    SameBoard,
    /// The size is that of boards which may instead be one row short of the next.
    OffBoard {
        boards: u64,
        may_be_short: Option<(usize, Step)>,
    },
    ExtraQueens(u64),
    OneDiagonal(Line),
    NoDiagonals,
    NoColumns,
    UnusedSquare(Square, Labels),
    // These have a sentence, but no name in a table.
    LastLeftOut(Step),
    FirstUnchecked(Step),
    PreviousUnchecked(Step),
}

/// What a search takes one after the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Row,
    Column,
}

#[derive(Default)]
pub(super) struct Signs {
    boards: u64,
    like_the_first: u64,
    off_board: u64,
    crowded: u64,
    conflicting: u64,
    /// Whether any conflict runs along each of [`Line::ALL`].
    lines: [bool; 4],
    /// Of the first board.
    step: Step,
    /// The boards that are no repeats: with a conflict, and with a queen at each step but the last.
    different_conflicting: u64,
    different_short: u64,
    has_other_than_short: bool,
    /// Whether some board is no list, or has a queen off it that is not just past the far edge.
    has_other_stray: bool,
    has_conflict_past_first: bool,
    has_distant_conflict: bool,
}

impl Step {
    fn of(notation: Notation) -> Self {
        match notation {
            Notation::List { by_column: true, .. } | Notation::Digits { by_column: true, .. } => Self::Column,
            _ => Self::Row,
        }
    }

    /// A square with its step first.
    fn order<T>(self, [row, column]: [T; 2]) -> [T; 2] {
        if self == Self::Row { [row, column] } else { [column, row] }
    }

    fn name(self) -> &'static str {
        if self == Self::Row { "row" } else { "column" }
    }
}

impl Signs {
    pub fn add(&mut self, board: &Board, judgement: Judgement) {
        let (queens, side) = (board.arrangement.queens(), board.arrangement.side());
        if self.boards == 0 {
            self.step = Step::of(board.notation);
        }
        self.boards += 1;
        self.like_the_first += u64::from(judgement.repeat_of.unwrap_or(judgement.place).board == 1);
        self.off_board += u64::from(judgement.ruling == Ruling::OffBoard);
        self.crowded += u64::from(queens.len() > side);
        let is_list = matches!(board.notation, Notation::List { .. } | Notation::Digits { .. });
        let is_just_past = |stray: &[i64; 2]| is_list && self.step.order(*stray)[1] == side as i64;
        self.has_other_stray |= !board.strays.iter().all(is_just_past);
        let is_new = judgement.repeat_of.is_none();
        let is_short = queens.len() + 1 == side
            && board.strays.is_empty()
            && self.in_order(board).iter().map(|queen| queen.row).eq(0..side - 1);
        self.has_other_than_short |= !is_short;
        self.different_short += u64::from(is_short && is_new);
        if matches!(judgement.ruling, Ruling::Conflict | Ruling::OffBoard) {
            let pairs = attacking_pairs(queens, side);
            self.conflicting += u64::from(pairs != [0; 4]);
            self.different_conflicting += u64::from(pairs != [0; 4] && is_new);
            self.lines = std::array::from_fn(|line| self.lines[line] || pairs[line] > 0);
            self.locate_conflicts(board, pairs.iter().sum());
        }
    }

    /// The queens as the search placed them, with the step of each as its row.
    fn in_order(&self, board: &Board) -> Vec<Square> {
        let turned = board.arrangement.queens().map(|queen| self.step.order([queen.row, queen.column]));
        let mut queens: Vec<_> = turned.map(|[step, place]| Square::at(step, place)).collect();
        queens.sort_unstable();
        queens
    }

    fn locate_conflicts(&mut self, board: &Board, pairs: u64) {
        if self.has_conflict_past_first && self.has_distant_conflict {
            return;
        }
        let queens = self.in_order(board);
        let later =
            queens.iter().copied().skip(usize::from(queens.first().is_some_and(|first| first.row == 0)));
        let has_two_in_a_step = queens.array_windows().any(|[one, next]| one.row == next.row);
        self.has_conflict_past_first |=
            has_two_in_a_step || attacking_pairs(later, board.arrangement.side()) != [0; 4];
        let touch =
            |[one, next]: &&[Square; 2]| one.row + 1 == next.row && one.column.abs_diff(next.column) < 2;
        self.has_distant_conflict |= (queens.array_windows().filter(touch).count() as u64) < pairs;
    }

    /// The first that fits. `guessed_side` is the size of all boards, if only their own length has told it.
    pub fn pattern(&self, guessed_side: Option<usize>) -> Option<Pattern> {
        let may_be_short = guessed_side.filter(|_| !self.has_other_stray).map(|side| (side, self.step));
        match self.lines {
            _ if self.boards >= ENOUGH && self.like_the_first == self.boards => Some(Pattern::SameBoard),
            _ if self.off_board >= ENOUGH => Some(Pattern::OffBoard { boards: self.off_board, may_be_short }),
            _ if self.crowded >= ENOUGH => Some(Pattern::ExtraQueens(self.crowded)),
            _ if self.conflicting < ENOUGH => self.unnamed_pattern(),
            [false, false, true, false] => Some(Pattern::OneDiagonal(Line::Rising)),
            [false, false, false, true] => Some(Pattern::OneDiagonal(Line::Falling)),
            [false, false, true, true] => Some(Pattern::NoDiagonals),
            [false, true, false, false] => Some(Pattern::NoColumns),
            _ => self.unnamed_pattern(),
        }
    }

    /// Conflicts that all lie between the first two rows single out neither cause.
    fn unnamed_pattern(&self) -> Option<Pattern> {
        match (self.has_conflict_past_first, self.has_distant_conflict) {
            _ if self.different_short >= ENOUGH && !self.has_other_than_short => {
                Some(Pattern::LastLeftOut(self.step))
            }
            _ if self.different_conflicting < ENOUGH_FOR_ROWS => None,
            (false, true) => Some(Pattern::FirstUnchecked(self.step)),
            (true, false) => Some(Pattern::PreviousUnchecked(self.step)),
            _ => None,
        }
    }
}

impl Pattern {
    /// As in the `pattern` column of a table.
    pub fn name(self) -> &'static str {
        match self {
            Self::SameBoard => "same-board",
            Self::OffBoard { .. } => "off-board",
            Self::ExtraQueens(_) => "extra-queens",
            Self::OneDiagonal(_) => "one-diagonal",
            Self::NoDiagonals => "no-diagonals",
            Self::NoColumns => "no-columns",
            Self::UnusedSquare(..) => "unused-square",
            Self::LastLeftOut(_) | Self::FirstUnchecked(_) | Self::PreviousUnchecked(_) => "",
        }
    }

    /// The evidence, and then the likely cause.
    pub(crate) fn sentence(self) -> String {
        match self {
            Self::SameBoard => "Every board is the same: the same list is probably stored each time, and not a copy of it.".into(),
            Self::OffBoard { boards, may_be_short: Some((side, step)) } => format!(
                "{} boards run off the edge: a loop probably goes one too far, or the search stops one {} early. \
                 If the size is {}, say so with “Read as…” or --size.",
                grouped(boards),
                step.name(),
                grouped(side as u64 + 1)
            ),
            Self::OffBoard { boards, .. } => format!("{} boards run off the edge: a loop probably goes too far.", grouped(boards)),
            Self::ExtraQueens(boards) => format!("{} boards have more queens than rows: queens are probably not being taken back.", grouped(boards)),
            Self::OneDiagonal(line) => {
                let way = if line == Line::Falling { "right" } else { "left" };
                format!("Every clash runs down to the {way}: that diagonal is probably not being checked.")
            }
            Self::NoDiagonals => "Every clash is along a diagonal, some to the left and some to the right: the diagonals are probably not being checked.".into(),
            Self::NoColumns => "Every clash is along a column: the columns are probably not being checked.".into(),
            Self::UnusedSquare(square, labels) => {
                format!("The missing solutions are just those that use {}: a loop probably starts late or stops early.", labels.square(square))
            }
            Self::LastLeftOut(step) => {
                format!("Every board lacks its last {0}: the search probably stops one {0} early.", step.name())
            }
            Self::FirstUnchecked(step) => {
                format!("Every clash involves the first {0}: the test for a safe square probably skips that {0}.", step.name())
            }
            Self::PreviousUnchecked(step) => {
                format!("Every clash is between neighbouring {0}s: the test for a safe square probably skips the {0} just before.", step.name())
            }
        }
    }
}
