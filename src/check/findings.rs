//! The boards that a report names as wrong or repeated. Those that are alike are one finding.

use super::exhibit::Exhibit;
use super::fault::BoardFault;
use super::judgement::BoardPlace;

/// Of each kind, a report keeps this many findings and counts the rest.
pub(super) const MOST_FINDINGS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub place: BoardPlace,
    pub kind: FindingKind,
    /// The number of the first board that is the same as this one, or of its family.
    pub original: u64,
    /// How many later boards it stands for too.
    pub alike: u64,
    /// A wrong board has one.
    pub exhibit: Option<Exhibit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FindingKind {
    Wrong(BoardFault),
    Repeat,
    /// One solution from each family is wanted, and the board is of a family that has come before.
    SameFamily,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Findings(Vec<Finding>);

impl Finding {
    pub(super) fn new(place: BoardPlace, original: u64, kind: FindingKind, exhibit: Option<Exhibit>) -> Self {
        Self { place, kind, original, alike: 0, exhibit }
    }

    fn has_the_fault_of(&self, other: &Self) -> bool {
        match (&self.kind, &other.kind) {
            (FindingKind::Wrong(own), FindingKind::Wrong(others)) => own.is_like(others),
            _ => false,
        }
    }
}

impl Findings {
    /// Counts a board with a finding that has the same original or the same fault, or else makes it one if there is room.
    pub fn add(&mut self, original: u64, finding: impl FnOnce() -> Finding) {
        if let Some(known) = self.0.iter_mut().find(|known| known.original == original) {
            known.alike += 1;
        } else if self.0.len() < MOST_FINDINGS {
            let finding = finding();
            match self.0.iter_mut().find(|known| known.has_the_fault_of(&finding)) {
                Some(known) => known.alike += 1,
                None => self.0.push(finding),
            }
        }
    }

    pub fn first(&self, count: usize) -> &[Finding] {
        &self.0[..count.min(self.0.len())]
    }

    /// How many boards the first findings stand for.
    pub fn boards_in_first(&self, count: usize) -> u64 {
        self.first(count).iter().map(|finding| 1 + finding.alike).sum()
    }
}
