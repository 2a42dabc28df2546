//! A reason not to trust a reading, and the choices that settle it. `audit` finds them.

use super::exhibit::Exhibit;
use crate::notation::read::{LineRange, Options};
use crate::outside_text::excerpt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    pub reason: Reason,
    /// The lines in question. There is at least one.
    pub exhibits: Vec<Exhibit>,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// So many places look like a board or a part of one, and were not read.
    Unread(usize),
    /// The text ends in the middle of what would be its answer.
    AnswerCutShort {
        line: u64,
    },
    /// A line after the answer says that there is none.
    Denied,
    Garbled,
    /// The board is the only one of its size, its notation or its label.
    Stray,
    /// The first board has few queens, and all the others are solutions.
    MayBeTheStart,
    /// Every board lacks the queen of one row or one column.
    SameQueenLacking,
    UnusedNumbers,
    /// The lists are mostly one number, as the rows of a grid are.
    MayBeOneGrid,
    /// The board's lines are all the same.
    MayBeSeveral,
    /// Each board comes once in each of two notations, but not side by side.
    MayBeShownTwice,
    /// With the first of the choices, the boards are solutions.
    OtherReading,
}

/// A change to the options of reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    IgnoreLines(Vec<LineRange>),
    IgnoreLike(String),
    Size(usize),
    Base(u32),
    ByColumn(bool),
    Queen(char),
}

impl Choice {
    pub fn apply(&self, options: &mut Options) {
        match self {
            Self::IgnoreLines(ranges) => options.ignored_lines.extend_from_slice(ranges),
            Self::IgnoreLike(line) => options.ignored.push(line.clone()),
            Self::Size(side) => options.size = Some(*side),
            Self::Base(base) => options.base = Some(*base),
            Self::ByColumn(by_column) => options.by_column = Some(*by_column),
            Self::Queen(symbol) => options.queen = Some(*symbol),
        }
    }

    /// As it is typed on the command line.
    pub fn flag(&self) -> String {
        let quoted = |text: &str| format!("'{}'", excerpt(text, usize::MAX).replace('\'', r"'\''"));
        match self {
            Self::IgnoreLines(ranges) => {
                format!("--ignore-line {}", Vec::from_iter(ranges.iter().map(LineRange::to_string)).join(","))
            }
            Self::IgnoreLike(line) => format!("--ignore {}", quoted(line)),
            Self::Size(side) => format!("--size {side}"),
            Self::Base(base) => format!("--base {base}"),
            Self::ByColumn(true) => "--by-column".into(),
            Self::ByColumn(false) => "--by-row".into(),
            Self::Queen(symbol) => format!("--queen {}", quoted(&symbol.to_string())),
        }
    }
}
