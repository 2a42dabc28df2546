//! The results of reading a text: its boards, and a summary of how they were read.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::source::Quote;
use crate::board::{Arrangement, Labels, Layout};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ParsedBoard {
    /// Counted from 1.
    pub lines: RangeInclusive<u64>,
    pub notation: Notation,
    pub arrangement: Arrangement,
    /// The queens that are off the board, as rows and columns counted from 0.
    pub strays: Vec<[i64; 2]>,
    /// Whether it is a list whose words and gaps no other has.
    #[serde(skip)]
    pub is_alone_in_its_form: bool,
    /// Present if the text held more than queens.
    #[serde(skip)]
    pub(super) layout: Option<Box<Layout>>,
}

/// How a board was written. `base` is the number of the first row and column, and `is_numbered` says that the
/// board's own number stood before its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    List {
        base: u32,
        by_column: bool,
        is_numbered: bool,
    },
    Digits {
        base: u32,
        by_column: bool,
    },
    Pairs {
        base: u32,
        by_column: bool,
    },
    /// One number of each pair counts from 0, and the other from 1.
    MixedPairs,
    ChessSquares,
    Fen,
    Grid {
        queen: char,
    },
    NumberedGrid,
    PositionFile,
    PuzzleCode,
    Param,
}

/// A summary of how a whole text was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// How many lines the text has.
    pub lines: u64,
    /// Each with its number of boards, in the order met.
    pub notations: Vec<(Notation, u64)>,
    /// How many boards were printed again at once in another notation.
    pub twice: u64,
    /// The lines that held something, but no part of a board.
    pub passed_over: u64,
    /// The numbers of the first of those lines.
    pub first_passed_over: Vec<u64>,
    /// How many lines the user has asked to ignore, and the numbers of the first of them.
    pub ignored: u64,
    pub first_ignored: Vec<u64>,
    /// What was passed over though it looks like a board or a part of one: the first few, and the last.
    pub unread: Vec<Quote>,
    /// The first lines with a count or a name whose digits would make a board.
    pub lookalikes: Vec<u64>,
    /// The lines of the boards that the start and the end of the text have cut short.
    pub cut_at_start: Option<u64>,
    pub cut_at_end: Option<u64>,
    /// A line after the last board which says that there is no solution.
    pub denial: Option<Quote>,
    pub stated_total: Option<StatedTotal>,
}

/// A line after the last board that gives the number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatedTotal {
    pub line: u64,
    pub total: u64,
}

impl ParsedBoard {
    pub fn new(lines: RangeInclusive<u64>, notation: Notation, arrangement: Arrangement) -> Self {
        Self { lines, notation, arrangement, strays: Vec::new(), is_alone_in_its_form: false, layout: None }
    }

    pub fn labels(&self) -> Labels {
        self.notation.labels(self.arrangement.side())
    }

    /// `None` if it cannot be played: see [`Arrangement::position`].
    pub fn layout(&self) -> Option<Layout> {
        if let Some(layout) = &self.layout {
            return Some(Layout::clone(layout));
        }
        if !self.strays.is_empty() {
            return None;
        }
        self.arrangement.position().map(Layout::from)
    }
}

impl Notation {
    pub(crate) fn is_grid(self) -> bool {
        matches!(self, Self::Grid { .. } | Self::NumberedGrid)
    }

    pub(crate) fn lists_by_column(self) -> bool {
        matches!(self, Self::List { by_column: true, .. } | Self::Digits { by_column: true, .. })
    }

    /// The same kind of numbers, with rows and columns changing places. `None` for any other notation.
    pub(super) fn transposed(self) -> Option<Self> {
        match self {
            Self::List { base, by_column, is_numbered } => {
                Some(Self::List { base, by_column: !by_column, is_numbered })
            }
            Self::Digits { base, by_column } => Some(Self::Digits { base, by_column: !by_column }),
            Self::Pairs { base, by_column } => Some(Self::Pairs { base, by_column: !by_column }),
            _ => None,
        }
    }

    /// Whether the column comes first, in a notation of numbers.
    pub(crate) fn goes_by_column(self) -> Option<bool> {
        match self {
            Self::List { by_column, .. } | Self::Digits { by_column, .. } | Self::Pairs { by_column, .. } => {
                Some(by_column)
            }
            _ => None,
        }
    }

    /// The number of the first row and column, in a notation of numbers.
    pub(crate) fn base(self) -> Option<u32> {
        match self {
            Self::List { base, .. } | Self::Digits { base, .. } | Self::Pairs { base, .. } => Some(base),
            _ => None,
        }
    }

    /// Rows and columns as the text counts them.
    pub fn labels(self, side: usize) -> Labels {
        if self.base() == Some(0) {
            Labels::from_zero(side)
        } else {
            Labels::of_side(side, self == Self::ChessSquares)
        }
    }
}

impl Reading {
    pub fn boards(&self) -> u64 {
        self.notations.iter().map(|(_, boards)| boards).sum()
    }

    pub(super) fn count(&mut self, notation: Notation, has_twin: bool) {
        match self.notations.iter_mut().find(|(known, _)| *known == notation) {
            Some((_, boards)) => *boards += 1,
            None => self.notations.push((notation, 1)),
        }
        if has_twin {
            self.twice += 1;
        }
    }
}
