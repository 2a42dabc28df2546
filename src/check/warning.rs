//! What the reader of a report must know before trusting the rest of it.

use super::report::Report;
use crate::notation::read::{Notation, Reading, StatedTotal};

const USUAL_QUEENS: &str = "Qq♛♕👑1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// These lines have a count or a name whose digits would make a board.
    Lookalikes(Vec<u64>),
    CutAtStart {
        line: u64,
    },
    CutAtEnd {
        line: u64,
    },
    /// The text states a total that is not the number of its boards.
    OtherTotal {
        stated: StatedTotal,
        boards: u64,
    },
    /// The position that the text is marked against has no solution.
    HopelessPosition,
    /// The text has no task, and looks like a search's working with its answer.
    OnlyTheLastIsRight,
}

impl Warning {
    pub fn of_lookalikes(reading: &Reading) -> Option<Self> {
        if reading.lookalikes.is_empty() { None } else { Some(Self::Lookalikes(reading.lookalikes.clone())) }
    }
}

impl Report {
    pub(crate) fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Vec::from_iter(Warning::of_lookalikes(&self.reading));
        warnings.extend(self.reading.cut_at_start.map(|line| Warning::CutAtStart { line }));
        warnings.extend(self.reading.cut_at_end.map(|line| Warning::CutAtEnd { line }));
        if let Some(stated) = self.reading.stated_total
            && self.only_side().is_some()
            && self.marked > 1
            && self.marked == self.reading.boards()
            && stated.total != self.marked
        {
            warnings.push(Warning::OtherTotal { stated, boards: self.marked });
        }
        if self.is_position_hopeless {
            warnings.push(Warning::HopelessPosition);
        }
        if self.task.is_none() && self.is_only_the_last_right() {
            warnings.push(Warning::OnlyTheLastIsRight);
        }
        warnings
    }
}

/// The symbol that a lone grid was read to have for a queen, if it is so unusual that it may mark a blocked square.
pub fn perhaps_blocked_symbol(reading: &Reading) -> Option<char> {
    let [(Notation::Grid { queen }, 1)] = reading.notations[..] else { return None };
    if USUAL_QUEENS.contains(queen) { None } else { Some(queen) }
}
