//! What a search reports of itself: which of its messages applies, and the facts that go into it.
//!
//! A search knows neither the convention nor the labels, so its rows may be the true board's columns.
//! `text/search.rs` gives them their names.

use crate::board::{Line, Square};
use crate::message::Message;

/// As `message!`, with [`Fact`]s for arguments. The message may use `$fill` and `$first` too, which the convention gives.
macro_rules! remark {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $crate::message::assert_listed!($id, [$($name),*], ["fill", "first"]);
        $crate::trace::remark::Remark {
            id: $id,
            facts: vec![$((
                stringify!($name),
                $crate::trace::remark::Fact::from($crate::message::argument!($name $(= $value)?)),
            )),*],
        }
    }};
}

pub(super) use remark;

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub id: &'static str,
    pub facts: Vec<(&'static str, Fact)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Row(usize),
    Column(usize),
    /// Some columns of one row.
    Columns(Vec<usize>),
    /// The columns that a row has left, one bit each.
    Domain(u64),
    Square(Square),
    Line(Line),
    /// A queen, and the line along which she attacks.
    Attacker(Square, Line),
    /// The column of each row of a full board.
    Placement(Vec<usize>),
    /// The first arcs of a queue, each from one row to another.
    Arcs {
        front: Vec<[usize; 2]>,
        has_more: bool,
    },
    /// A number, or anything else that needs no labels.
    Plain(Message),
}

/// What a step did, and what follows from that.
#[derive(Clone, Debug, PartialEq)]
pub struct Narration {
    pub headline: Remark,
    pub details: Vec<Remark>,
}

/// Something that a search holds, which its board does not show.
#[derive(Clone, Debug, PartialEq)]
pub struct Variable {
    /// A variable that is named by a row is about that row of the board.
    pub name: Fact,
    pub value: Fact,
    /// Whether the last step is known to have changed it.
    pub is_new: bool,
}

impl From<Square> for Fact {
    fn from(square: Square) -> Self {
        Self::Square(square)
    }
}

impl From<Message> for Fact {
    fn from(message: Message) -> Self {
        Self::Plain(message)
    }
}

impl From<bool> for Fact {
    fn from(holds: bool) -> Self {
        Self::Plain(holds.into())
    }
}

// A `usize` is left out, since it may be the index of a row, and must then be given as one.

impl From<u32> for Fact {
    fn from(count: u32) -> Self {
        Self::Plain(count.into())
    }
}

impl From<u64> for Fact {
    fn from(count: u64) -> Self {
        Self::Plain(count.into())
    }
}

impl Narration {
    pub(super) fn new(headline: Remark, detail: Remark) -> Self {
        Self { headline, details: vec![detail] }
    }

    pub(super) fn brief(headline: Remark) -> Self {
        Self { headline, details: Vec::new() }
    }
}

impl Variable {
    pub(super) fn new(name: Message, value: impl Into<Fact>) -> Self {
        Self { name: name.into(), value: value.into(), is_new: false }
    }
}
