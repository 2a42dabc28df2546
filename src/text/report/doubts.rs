//! The reasons not to trust a reading, and the choices that settle them.

use crate::check::{Choice, Doubt, Reason};
use crate::message::{Message, message};
use crate::notation::read::LineRange;
use crate::text::reading::shown_symbol;

impl Doubt {
    pub(super) fn message(&self) -> Message {
        let line = self.exhibits[0].quote.lines.start().to_string();
        match self.reason {
            Reason::Unread(1) => message!("doubt-unread", line),
            Reason::Unread(places) => message!("doubt-several-unread", line, count = places - 1),
            Reason::AnswerCutShort { line: cut_line } => {
                message!("doubt-answer-cut-short", line, cut_line = cut_line.to_string())
            }
            Reason::Denied => message!("doubt-denied", line),
            Reason::Garbled => message!("doubt-garbled", line),
            Reason::Stray => message!("doubt-stray", line),
            Reason::MayBeTheStart => message!("doubt-may-be-the-start", line),
            Reason::SameQueenLacking => message!("doubt-same-queen-lacking", line),
            Reason::UnusedNumbers => message!("doubt-unused-numbers", line),
            Reason::MayBeOneGrid => message!("doubt-may-be-one-grid", line),
            Reason::MayBeSeveral => message!("doubt-may-be-several", line),
            Reason::MayBeShownTwice => message!("doubt-may-be-shown-twice", line),
            Reason::OtherReading => message!("doubt-other-reading", line),
        }
    }

    /// Names the flags that would settle it, if there are any.
    pub(super) fn advice(&self) -> Option<Message> {
        let flags = self.choices.iter().map(|choice| Message::from(choice.flag()));
        let flags = flags.reduce(|one, other| message!("settle-either-flag", one, other))?;
        Some(message!("settle-with-flags", flags))
    }
}

impl Choice {
    /// What its button says.
    pub(crate) fn name(&self) -> Message {
        match *self {
            Self::IgnoreLines(ref ranges) => ignoring(ranges),
            Self::IgnoreLike(_) => message!("settle-ignore-like"),
            Self::Size(size) => message!("settle-size", size),
            Self::Base(base) => message!("settle-base", base),
            Self::ByColumn(by_column) => message!("settle-by-column", by_column),
            Self::Queen(symbol) => message!("settle-queen", symbol = shown_symbol(symbol)),
        }
    }
}

fn ignoring(ranges: &[LineRange]) -> Message {
    let [LineRange(lines)] = ranges else { return message!("settle-ignore-all") };
    let first = lines.start().to_string();
    if lines.start() == lines.end() {
        message!("settle-ignore-line", line = first)
    } else {
        message!("settle-ignore-lines", first, last = lines.end().to_string())
    }
}
