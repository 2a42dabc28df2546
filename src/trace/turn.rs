//! What a student is asked, when the next move of a search is theirs.

use crate::board::Labels;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    PlaceOrTakeBack,
    /// The board on show is the oldest in the queue that can still get a queen.
    Extend,
    Shift,
    Lift,
    PlaceIn {
        row: usize,
    },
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
