//! The boards of a genetic search, as Watch shows them.

use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Of each row from the top, counted from 0. The snapshots of a search share them.
    pub columns: Arc<[u8]>,
    /// The pairs of queens that do not attack each other.
    pub fitness: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Population {
    pub members: Vec<Member>,
    /// The members that are breeding now.
    pub parents: Option<[usize; 2]>,
    pub child: Option<Member>,
    /// How many rows the child has from its first parent.
    pub cut: usize,
    pub mutated_row: Option<usize>,
    /// The member that has just joined.
    pub newcomer: Option<usize>,
}
