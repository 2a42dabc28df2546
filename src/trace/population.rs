//! The boards of a genetic search, as Watch shows them.

use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// The column of each row's queen, counted from 0. The snapshots of a search share them.
    pub columns: Arc<[u8]>,
    /// The number of pairs of queens that do not attack each other.
    pub fitness: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Population {
    pub members: Vec<Member>,
    /// The indices of the members that are breeding now.
    pub parents: Option<[usize; 2]>,
    pub child: Option<Member>,
    /// How many rows the child has from its first parent.
    pub cut: usize,
    pub mutated_row: Option<usize>,
    /// The index of the member that has just joined.
    pub newcomer: Option<usize>,
}

impl Population {
    /// Clears all that describes the latest child, and keeps the members.
    pub(super) fn forget_child(&mut self) {
        let members = std::mem::take(&mut self.members);
        *self = Self { members, ..Self::default() };
    }
}
