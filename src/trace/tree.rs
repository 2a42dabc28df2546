//! The search tree at one moment, laid out in units of one column across and one level down.

use super::tier::TierNode;
use super::{Fate, Search, Step};
use crate::board::Square;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Node {
    /// The index of an earlier node, or `None` for a child of the root.
    pub parent: Option<usize>,
    pub square: Square,
    pub fate: Fate,
    /// The step that shows this node, if that is known.
    pub step: Option<u64>,
    /// The root is at level 0.
    pub level: usize,
    /// The horizontal position of its centre, from 0 to the tree's width.
    pub across: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TreeLevel {
    /// The row of all its nodes, if they have one in common.
    pub row: Option<usize>,
    /// Whether its nodes are in different rows, or will be.
    pub is_mixed: bool,
    /// The least distance that there will ever be between two of its queens.
    pub gap: f32,
    /// Along a path, how many squares its row has yet to test.
    pub untested: usize,
}

/// How much of the search a tree holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TreeExtent {
    /// The current path, with finished subtrees folded. Each node has the place of its column.
    Path,
    /// Every queen placed.
    Placements,
    /// Every square tested.
    Tests,
}

#[derive(Clone, Debug)]
pub struct Tree {
    /// The nodes of one level come in the order tested.
    pub nodes: Vec<Node>,
    pub width: f32,
    /// The levels below the root.
    pub levels: Vec<TreeLevel>,
    pub extent: TreeExtent,
}

impl Tree {
    /// The tree of the search's current path, or `None` for a search that has no tree.
    pub(crate) fn along_path(search: &dyn Search) -> Option<Self> {
        let tiers = search.tiers();
        if tiers.is_empty() {
            return None;
        }
        let mut levels = vec![TreeLevel { row: None, is_mixed: false, gap: 1.0, untested: 0 }; depth(search)];
        let mut nodes = Vec::new();
        for (index, (tier, level)) in tiers.into_iter().zip(&mut levels).enumerate() {
            // The path goes through the last node of each level.
            let parent = nodes.len().checked_sub(1);
            level.row = tier.nodes.first().map(|node| node.square.row);
            level.untested = tier.untested;
            nodes.extend(tier.nodes.into_iter().map(|TierNode { square, fate, step }| Node {
                parent,
                square,
                fate,
                step,
                level: index + 1,
                across: square.column as f32 + 0.5,
            }));
        }
        let width = search.position().size().get() as f32;
        Some(Self { nodes, width, levels, extent: TreeExtent::Path })
    }
}

/// The number of queens that a solution adds.
pub(super) fn depth(search: &dyn Search) -> usize {
    search.position().empty_rows().count_ones() as usize
}

/// Whether the last step tested a square, and the search goes on.
pub(super) fn is_testing(search: &dyn Search) -> bool {
    matches!(search.progress().last, Some(Step::Test { .. })) && search.progress().ending.is_none()
}
