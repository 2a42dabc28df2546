//! The finished tree of a short search. It is laid out once, so that no node moves as the search runs, and
//! each node knows its steps, so that no moment needs a replay.

use super::tree::{self, Node, Tree, TreeExtent, TreeLevel};
use super::{Counters, Fate, Search, Step};
use crate::board::Square;

/// Up to this size there is room for the ruled-out squares too.
const LARGEST_WITH_TESTS: usize = 4;
/// Backtracking on 6×6 places 152. These limits also keep the one replay far shorter than a frame.
const MOST_PLACEMENTS: u64 = 200;
const MOST_LEVELS: usize = 8;
/// The step of an event that does not happen.
const NEVER: u64 = u64::MAX;
/// The index of the root, which stands for the starting position.
const ROOT: usize = 0;
/// The least width of a queen's node among rejected squares, which are 1 wide.
const QUEEN_WIDTH_AMONG_TESTS: f32 = 3.0;

/// A node as it is in the end, with the steps at which it changes.
struct TimedNode {
    node: Node,
    appears_at: u64,
    placed_at: u64,
    /// The step at which it is known to be a dead end.
    dead_at: u64,
    children: Vec<usize>,
}

pub struct WholeTree {
    /// The root, and then the nodes in the order in which they appear.
    nodes: Vec<TimedNode>,
    width: f32,
    levels: Vec<TreeLevel>,
    extent: TreeExtent,
    /// The counters at the end of the search.
    pub counters: Counters,
}

impl Tree {
    /// The tree to show for a search: as much of `whole` as has grown, or else the search's current path.
    pub fn of(search: &dyn Search, whole: Option<&WholeTree>) -> Option<Self> {
        match whole {
            Some(whole) => Some(whole.at(search)),
            None => Self::along_path(search),
        }
    }
}

impl WholeTree {
    /// Replays a search from its start. Returns `None` if it has no tree, or too large a one.
    pub fn of(start: &dyn Search) -> Option<Self> {
        let has_room_for_tests = start.position().size().get() <= LARGEST_WITH_TESTS;
        Self::with_extent(start, if has_room_for_tests { TreeExtent::Tests } else { TreeExtent::Placements })
    }

    /// The same, without the squares that are ruled out, however small the board.
    pub(crate) fn of_placements(start: &dyn Search) -> Option<Self> {
        Self::with_extent(start, TreeExtent::Placements)
    }

    fn with_extent(start: &dyn Search, extent: TreeExtent) -> Option<Self> {
        let depth = tree::depth(start);
        if depth > MOST_LEVELS || start.tiers().is_empty() {
            return None;
        }

        let root = Node {
            parent: None,
            square: Square::at(0, 0),
            fate: Fate::Visited,
            step: None,
            level: 0,
            across: 0.0,
        };
        let mut whole = Self {
            nodes: vec![TimedNode::new(root, 0)],
            width: 0.0,
            levels: Vec::new(),
            extent,
            counters: start.counters(),
        };
        let mut search = start.snapshot();
        while search.progress().ending.is_none() {
            search.advance(1);
            whole.note_step(&*search);
            if whole.counters.placements > MOST_PLACEMENTS {
                return None;
            }
        }
        whole.lay_out();
        whole.levels = (1..=depth).map(|level| whole.level(level)).collect();
        Some(whole)
    }

    /// The tree as far as it has grown in this search, which must be the one that it was made from.
    pub fn at(&self, search: &dyn Search) -> Tree {
        let standing = if search.progress().ending.is_none() { search.queens() } else { Vec::new() };
        self.grown(search.counters().steps(), &self.path(&standing), tree::is_testing(search))
    }

    pub fn finished(&self) -> Tree {
        self.grown(self.counters.steps(), &[], false)
    }

    /// The tree after `now` steps, with the queens of the nodes in `path` standing.
    fn grown(&self, now: u64, path: &[usize], is_testing: bool) -> Tree {
        let mut shown = Vec::new();
        // For each of `self.nodes` that is shown, this has its index in `shown`. The root is never shown.
        let mut shown_as = vec![None; self.nodes.len()];
        for (index, timed) in self.nodes.iter().enumerate().skip(1) {
            if timed.appears_at > now {
                break;
            }
            let is_under_test = is_testing && timed.appears_at == now;
            if !self.takes_room(timed) && !is_under_test {
                continue;
            }
            shown_as[index] = Some(shown.len());
            shown.push(Node {
                parent: timed.node.parent.and_then(|parent| shown_as[parent]),
                fate: timed.fate_at(now, path.contains(&index)),
                step: Some(if now < timed.placed_at { timed.appears_at } else { timed.placed_at }),
                ..timed.node
            });
        }
        Tree { nodes: shown, width: self.width, levels: self.levels.clone(), extent: self.extent }
    }

    fn child(&self, parent: usize, square: Square) -> Option<usize> {
        self.nodes[parent].children.iter().copied().find(|&child| self.nodes[child].node.square == square)
    }

    /// The nodes from the root along these queens, as far as they have nodes.
    fn path(&self, queens: &[Square]) -> Vec<usize> {
        let mut path = vec![ROOT];
        for &queen in queens {
            if let Some(child) = self.child(path[path.len() - 1], queen) {
                path.push(child);
            }
        }
        path
    }

    fn add(&mut self, parent: usize, square: Square, fate: Fate) -> usize {
        let index = self.nodes.len();
        let level = self.nodes[parent].node.level + 1;
        let node = Node { parent: Some(parent), square, fate, step: None, level, across: 0.0 };
        self.nodes.push(TimedNode::new(node, self.counters.steps()));
        self.nodes[parent].children.push(index);
        index
    }

    /// Adds the step that the search has just taken.
    fn note_step(&mut self, search: &dyn Search) {
        self.counters = search.counters();
        let queens = search.queens();
        let deepest = self.path(&queens).pop().unwrap_or(ROOT);
        match search.progress().last {
            Some(Step::Test { square, safe }) => {
                self.add(deepest, square, if safe { Fate::Safe } else { Fate::Rejected });
                if self.nodes[deepest].children.len() == search.position().size().get() {
                    self.note_no_more_children(deepest);
                }
            }
            Some(Step::Place(square)) => {
                // A square has no node yet if it gets its queen without a test.
                let was_tested = self.nodes[deepest].node.level == queens.len();
                let placed = if was_tested { deepest } else { self.add(deepest, square, Fate::Safe) };
                let timed = &mut self.nodes[placed];
                timed.node.fate = if search.progress().solved { Fate::Solution } else { Fate::Visited };
                timed.placed_at = self.counters.steps();
            }
            Some(Step::TakeBack(square)) => {
                if let Some(taken) = self.child(deepest, square) {
                    self.note_no_more_children(taken);
                }
            }
            Some(Step::Look | Step::Change) | None => {}
        }
    }

    /// Makes a node a dead end from now on, if none of its children was safe.
    fn note_no_more_children(&mut self, index: usize) {
        if self.nodes[index].children.iter().all(|&child| self.nodes[child].node.fate == Fate::Rejected) {
            self.nodes[index].dead_at = self.nodes[index].dead_at.min(self.counters.steps());
        }
    }

    fn takes_room(&self, timed: &TimedNode) -> bool {
        self.extent == TreeExtent::Tests || timed.node.fate != Fate::Rejected
    }

    /// Puts each node over the middle of its subtree.
    fn lay_out(&mut self) {
        let widths = self.subtree_widths();
        self.width = widths[ROOT];
        // For each node, this has the left edge of its next child's subtree.
        let mut free_from = vec![0.0; self.nodes.len()];
        for (index, timed) in self.nodes.iter_mut().enumerate() {
            let Some(parent) = timed.node.parent else { continue };
            let left = free_from[parent];
            free_from[index] = left;
            free_from[parent] = left + widths[index];
            // A square that takes no room borrows, while it is tested, the place of a node that is yet to come.
            timed.node.across = left + widths[index].max(1.0) / 2.0;
        }
    }

    fn subtree_widths(&self) -> Vec<f32> {
        let queen_width = if self.extent == TreeExtent::Tests { QUEEN_WIDTH_AMONG_TESTS } else { 1.0 };
        let mut widths = vec![0.0; self.nodes.len()];
        // Children come after their parents, so going backwards measures them first.
        for (index, timed) in self.nodes.iter().enumerate().rev() {
            if self.takes_room(timed) {
                let own = if timed.node.fate == Fate::Rejected { 1.0 } else { queen_width };
                let below: f32 = timed.children.iter().map(|&child| widths[child]).sum();
                widths[index] = below.max(own);
            }
        }
        widths
    }

    fn level(&self, level: usize) -> TreeLevel {
        let nodes: Vec<_> =
            self.nodes.iter().map(|timed| timed.node).filter(|node| node.level == level).collect();
        let row = nodes.first().map(|node| node.square.row);
        let is_mixed = nodes.iter().any(|node| Some(node.square.row) != row);
        let queens: Vec<_> = nodes.iter().filter(|node| node.fate != Fate::Rejected).collect();
        TreeLevel {
            row: if is_mixed { None } else { row },
            is_mixed,

            untested: 0,
            gap: queens.windows(2).map(|pair| pair[1].across - pair[0].across).fold(self.width, f32::min),
        }
    }
}

impl TimedNode {
    fn new(node: Node, appears_at: u64) -> Self {
        Self { node, appears_at, placed_at: NEVER, dead_at: NEVER, children: Vec::new() }
    }

    fn fate_at(&self, now: u64, is_on_path: bool) -> Fate {
        if self.node.fate == Fate::Rejected {
            Fate::Rejected
        } else if now < self.placed_at {
            Fate::Safe
        } else if self.node.fate == Fate::Solution {
            Fate::Solution
        } else if is_on_path {
            Fate::Standing
        } else if now < self.dead_at {
            Fate::Visited
        } else {
            Fate::DeadEnd
        }
    }
}
