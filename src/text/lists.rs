//! The formats of a list, and the warnings before one that may never end.

use super::amounts::{roughly, time_span};
use super::display_in_english;
use crate::jobs::outlook::Outlook;
use crate::message::{Message, message};
use crate::notation::Format;

display_in_english!(Outlook);

impl Format {
    pub(crate) fn name(self) -> Message {
        match self {
            Self::Boards => message!("format-boards"),
            Self::Matrix => message!("format-matrix"),
            Self::Columns => message!("format-columns"),
            Self::Algebraic => message!("format-algebraic"),
            Self::Fen => message!("format-fen"),
            Self::Csv => message!("format-csv"),
            Self::Json => message!("format-json"),
        }
    }
}

impl Outlook {
    pub(crate) fn message(&self) -> Message {
        match *self {
            Self::FirstIsOutOfReach => message!("outlook-order"),
            Self::ManySolutions { solutions, per_second, seconds } => message!(
                "outlook-solutions",
                rate = roughly(per_second),
                solutions = roughly(solutions),
                time = time_span(seconds)
            ),
            Self::ManyBoards { boards, seconds } => {
                message!("outlook-boards", boards = roughly(boards), time = time_span(seconds))
            }
        }
    }
}
