//! Names a bug only if a search with that bug prints these very boards: its first ones in order, or all in any order.

use std::collections::BTreeMap;

use super::bug::Bug;
use super::coverage::Coverage;
use super::faulty_search::{FaultySearch, Prints, SOUND};
use super::judgement::BoardPlace;
use super::replay::prints_all;
use super::tally::BoardCounts;
use crate::board::{Arrangement, Fill, Labels, Size, Square};
use crate::cancel::{Cancel, Cancelled};
use crate::notation::read::ParsedBoard;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Diagnosis {
    /// A search with any one of some bugs prints these very boards.
    Bugs {
        first: Suspect,
        others: Vec<Suspect>,
        is_one_board: bool,
        first_wrong: BoardPlace,
        /// It is for the first suspect.
        remedy: Remedy,
        labels: Labels,
    },
    /// A search that never tries this square prints these very boards.
    UnusedSquare { square: Square, labels: Labels },
}

/// A bug that fits the boards, in a search that fills these lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    pub bug: Bug,
    pub fill: Fill,
}

/// What would have prevented the first wrong board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    CopyTheList,
    ClearTheSquare,
    NewGrid,
    /// The search should go on to the last of the lines that it fill.
    FillTheLastLine {
        side: usize,
    },
    TestPair {
        earlier: Square,
        later: Square,
    },
    /// The loop over the squares of a line should end at the board's edge.
    EndAtTheEdge {
        side: usize,
    },
}

impl Diagnosis {
    /// `first_faulty` is the first board that is no solution of the empty board.
    pub(super) fn of(
        tallies: &BTreeMap<usize, BoardCounts>,
        first_faulty: Option<&(ParsedBoard, BoardPlace)>,
        coverage: &[Coverage],
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        if tallies.keys().any(|&side| side > Size::LARGEST) {
            return Ok(None);
        }
        let Some((board, place)) = first_faulty else {
            return Self::of_unused_square(tallies, coverage, cancel);
        };
        // The way that the text is read is the more likely, and gives its words to a bug that fits both ways.
        let ways = if board.notation.lists_by_column() {
            [Fill::Columns, Fill::Rows]
        } else {
            [Fill::Rows, Fill::Columns]
        };
        let mut fitting = Vec::new();
        for bug in Bug::ALL {
            for fill in ways {
                if prints_all(&FaultySearch::with(bug), fill, tallies, cancel)? {
                    fitting.push(Suspect { bug, fill });
                    break;
                }
            }
        }
        let Some((&first, others)) = fitting.split_first() else { return Ok(None) };
        Ok(Some(Self::Bugs {
            first,
            others: others.into(),
            is_one_board: tallies.values().map(|tally| tally.boards).sum::<u64>() == 1,
            first_wrong: *place,
            remedy: Remedy::of(first, &board.arrangement),
            labels: board.labels(),
        }))
    }

    fn of_unused_square(
        tallies: &BTreeMap<usize, BoardCounts>,
        coverage: &[Coverage],
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let [only] = coverage else { return Ok(None) };
        let Some(square) = only.unused else { return Ok(None) };
        // A sound search that was stopped before its last first square lacks just the same solutions.
        if prints_all(&SOUND, Fill::Rows, tallies, cancel)?
            || prints_all(&SOUND, Fill::Columns, tallies, cancel)?
        {
            return Ok(None);
        }
        Ok(Some(Self::UnusedSquare { square, labels: only.labels() }))
    }

    /// Its name in the `pattern` column of a table.
    pub fn pattern(&self) -> &'static str {
        match self {
            Self::Bugs { first, .. } => first.bug.pattern(),
            Self::UnusedSquare { .. } => "unused-square",
        }
    }
}

impl Remedy {
    fn of(Suspect { bug, fill }: Suspect, wrong_board: &Arrangement) -> Self {
        let side = wrong_board.side();
        match (FaultySearch::with(bug).prints, wrong_board.first_conflict()) {
            (Prints::OneListManyTimes, _) => Self::CopyTheList,
            (Prints::AllEverPlaced, _) => Self::ClearTheSquare,
            (Prints::AllSolutionsSoFar, _) => Self::NewGrid,
            (Prints::OneRowEarly { .. }, _) => Self::FillTheLastLine { side },
            (Prints::EachSolution, Some(conflict)) => {
                let mut queens = [conflict.first, conflict.second];
                queens.sort_by_key(|queen| fill.orient([queen.row, queen.column]));
                let [earlier, later] = queens;
                Self::TestPair { earlier, later }
            }
            (Prints::EachSolution, None) => Self::EndAtTheEdge { side },
        }
    }
}
