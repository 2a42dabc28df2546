//! What a student is asked, when the next move of a search is theirs.

use crate::board::Labels;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A depth-first search adds a queen, or takes the latest back.
    PlaceOrTakeBack,
    /// A copy of the board on show gets a queen. That board is the oldest in the queue that can still take one.
    Extend,
    /// A queen of a full board moves along her row.
    Shift,
    /// An attacked queen comes off a full board.
    Lift,
    /// This row gets its queen.
    PlaceIn { row: usize },
}

impl Turn {
    pub fn question(self, labels: Labels) -> String {
        match self {
            Self::PlaceOrTakeBack => "Where does the next queen go, or which comes back?".into(),
            Self::Extend => "Where does the next copy of this board get its queen?".into(),
            Self::Shift => "To which square does a queen move?".into(),
            Self::Lift => "Which queen may be lifted?".into(),
            Self::PlaceIn { row } => format!("Where does the queen of {} go?", labels.row(row)),
        }
    }
}
