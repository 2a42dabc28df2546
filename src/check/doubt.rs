//! A reason not to trust a reading, and the choices that settle it. `audit` finds them.

use std::fmt::{self, Display, Formatter};

use super::exhibit::Exhibit;
use crate::notation::read::{LineRange, Options};
use crate::words::{counted, excerpt, grouped};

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

/// Writes what its button says.
impl Display for Choice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::IgnoreLines(ranges) => match ranges.as_slice() {
                [LineRange(lines)] if lines.start() == lines.end() => {
                    write!(f, "Ignore line {}", lines.start())
                }
                [LineRange(lines)] => write!(f, "Ignore lines {} to {}", lines.start(), lines.end()),
                _ => write!(f, "Ignore all these lines"),
            },
            Self::IgnoreLike(_) => write!(f, "Ignore lines like the first of these"),
            Self::Size(side) => write!(f, "The size is {}", grouped(*side as u64)),
            Self::Base(base) => write!(f, "It is a list that counts from {base}"),
            Self::ByColumn(true) => write!(f, "The numbers go by column"),
            Self::ByColumn(false) => write!(f, "The numbers go by row"),
            Self::Queen(symbol) => write!(f, "The queen is {}", excerpt(&symbol.to_string(), 1)),
        }
    }
}

impl Display for Doubt {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let line = self.exhibits[0].quote.lines.start();
        match self.reason {
            Reason::Unread(1) => {
                write!(f, "Line {line} looks like a board or a part of one, but was not read.")
            }
            Reason::Unread(places) => write!(
                f,
                "Line {line} and at least {} look like boards or parts of them, but were not read.",
                counted(places as u64 - 1, "other")
            ),
            Reason::AnswerCutShort { line: cut_line } => write!(
                f,
                "The text is cut short at line {cut_line}, so the board at line {line} may not be its answer."
            ),
            Reason::Denied => write!(
                f,
                "Line {line} seems to say that there is no solution, so the board before it may not be the answer."
            ),
            Reason::Garbled => write!(
                f,
                "A wrong encoding has garbled symbols of the board at line {line}. To be sure of it, save the output as UTF-8 (on Windows, run “chcp 65001” in cmd first), or print the boards in plain letters."
            ),
            Reason::Stray => {
                write!(f, "What starts at line {line} is unlike the other boards, and may be none.")
            }
            Reason::MayBeTheStart => {
                write!(f, "The board at line {line} may show where the search starts, and be no answer.")
            }
            Reason::SameQueenLacking => write!(
                f,
                "The board at line {line} lacks a queen, and no other of its size has that one. She may have been \
                 missed, or the size may be another."
            ),
            Reason::UnusedNumbers => {
                write!(f, "Line {line} has enough numbers for a board beside those that were read.")
            }
            Reason::MayBeOneGrid => write!(f, "The lists from line {line} on may be the rows of a grid."),
            Reason::MayBeSeveral => {
                write!(f, "The lines of the board at line {line} are all the same, and may each be a board.")
            }
            Reason::MayBeShownTwice => write!(
                f,
                "Each board comes twice, in two notations, as the one at line {line} does. That may be meant."
            ),
            Reason::OtherReading => {
                write!(
                    f,
                    "As it was read, the board at line {line} is wrong. Read in another way, it is right."
                )
            }
        }
    }
}
