//! The sentences under the board of Solutions.

use super::{Aside, Solutions, Visitor};
use crate::board::{Arrangement, Conflict, Labels, Position, Verdict};
use crate::check::fault;
use crate::words::{Caption, counted, grouped};

/// The most columns that fit in a sentence.
const LONGEST_QUOTED: usize = 16;

/// Why a board from a file is not a solution.
pub(super) struct Fault {
    /// With numbers for labels, and with those of chess.
    texts: [String; 2],
    conflict: Option<Conflict>,
}

impl Fault {
    pub fn of(board: &Arrangement) -> Option<Self> {
        Some(Self { texts: [fault(board, false)?, fault(board, true)?], conflict: board.first_conflict() })
    }
}

impl Solutions {
    /// In the shown board, if it came from a file.
    pub fn conflict(&self) -> Option<Conflict> {
        self.judged.as_ref()?.1.as_ref()?.as_ref()?.conflict
    }

    pub(in crate::app) fn caption(&self, chess: bool) -> Caption {
        let Some(board) = self.shown() else { return self.caption_without_board() };
        let labels = Labels::of_side(board.side(), chess);
        let columns =
            || board.queens().map(|queen| labels.column_mark(queen.column)).collect::<Vec<_>>().join(" ");
        let quoted = if board.side() <= LONGEST_QUOTED { format!(": {}", columns()) } else { ".".into() };
        let family = || match self.family().len() {
            1 => "It stays the same however it is turned or mirrored.".into(),
            members => format!("Turned and mirrored, it makes the family of {members} below."),
        };
        match (&self.aside, &self.visitor) {
            (Some((Aside::Missing, _)), _) => {
                Caption::new(format!("A missing solution{quoted}"), "It is not in this list.")
            }
            (Some((Aside::Relative, _)), _) => {
                Caption::new(format!("Another of the same family{quoted}"), family())
            }
            (Some((Aside::AnySolution, _)), _) => {
                Caption::new(format!("A solution, found out of order{quoted}"), family())
            }
            (_, Some(Visitor::Large { side, is_random, .. })) => Caption::new(
                format!(
                    "A solution for {}, found {}.",
                    counted(*side as u64, "queen"),
                    if *is_random { "at random" } else { "by formula" }
                ),
                "Each dot is a queen. Scroll to zoom, and drag to move.",
            ),
            (_, Some(Visitor::List { shelf, .. })) => {
                let name = format!("Board {} of {}", grouped(shelf.chosen() + 1), grouped(shelf.extent().0));
                match self.judged.as_ref().and_then(|(_, verdict)| verdict.as_ref()) {
                    None => Caption::new(name, ""),
                    Some(None) => Caption::new(
                        format!("{name} is a solution."),
                        format!(
                            "It has {}, and none attacks another.",
                            counted(board.side() as u64, "queen")
                        ),
                    ),
                    Some(Some(fault)) => Caption::new(
                        format!("{name} is not a solution."),
                        format!("{}.", fault.texts[usize::from(chess)]),
                    ),
                }
            }
            _ => Caption::new(format!("{}{quoted}", self.numbering()), family()),
        }
    }

    /// "Family 5 of 12, solution 7 of 92", or as much of that as is known.
    fn numbering(&self) -> String {
        let name = |of_families: bool, index: u64| {
            let totals = self.totals.as_ref();
            let total = totals
                .and_then(|totals| if of_families { totals.families } else { totals.solutions }.known());
            let of = total.map(|total| format!(" of {}", grouped(total))).unwrap_or_default();
            format!("{} {}{of}", if of_families { "family" } else { "solution" }, grouped(index + 1))
        };
        let (of_families, chosen) =
            (self.listed.selection().is_some_and(|selection| selection.one_per_family), self.listed.chosen());
        match self.cross_number {
            Some((index, Some(other))) if index == chosen => {
                format!("{}, {}", name(of_families, chosen), name(!of_families, other))
            }
            _ => name(of_families, chosen),
        }
    }

    fn caption_without_board(&self) -> Caption {
        let (Some(shelf), Some(position)) = (self.shelf(), self.given()) else {
            let trouble = self.shelf().and_then(|shelf| shelf.trouble.clone());
            return Caption::new(trouble.unwrap_or("One moment…".into()), "");
        };
        match shelf.extent().0 {
            _ if self.total() == Some(0) || position.verdict() == Verdict::Conflict => none(position),
            known if shelf.has_given_up && shelf.chosen() >= known => Caption::new(
                format!(
                    "The {} solution in order is too far off to wait for.",
                    if known == 0 { "first" } else { "next" }
                ),
                "“Show any solution” is quick on any board.",
            ),
            0 => Caption::new(
                "Looking for the first solution in order…",
                "On a board this large that can take very long. “Show any solution” is quick.",
            ),
            known if shelf.chosen() >= known => Caption::new(
                format!("On the way to number {}…", grouped(shelf.chosen().saturating_add(1))),
                format!("{} are numbered so far. Esc stops here.", grouped(known)),
            ),
            _ => Caption::new(self.numbering(), ""),
        }
    }
}

pub(in crate::app) fn none(position: &Position) -> Caption {
    match position.verdict() {
        Verdict::Conflict => Caption::new("Your queens attack each other.", "No solution can hold them all."),
        _ if position.is_empty() => Caption::new(
            format!("The {} board has no solution.", position.size()),
            "Sizes 2 and 3 are the only ones without.",
        ),
        _ => {
            Caption::new("Your position has no solution.", "In Play, a hint shows which queen to take back.")
        }
    }
}
