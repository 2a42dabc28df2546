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
const NEVER: u64 = u64::MAX;

/// A node as it is in the end, with the steps at which it changes.
struct TimedNode {
    node: Node,
    begins_at: u64,
    placed_at: u64,
    dead_at: u64,
    children: Vec<usize>,
}

pub struct WholeTree {
    /// The root, and then the nodes in the order in which they appear.
    lives: Vec<TimedNode>,
    width: f32,
    levels: Vec<TreeLevel>,
    extent: TreeExtent,
    /// At the end of the search.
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
    /// `None` for a search that has no tree, or too large a one.
    pub fn of(start: &dyn Search) -> Option<Self> {
        let (side, depth) = (start.position().size().get(), tree::depth(start));
        if depth > MOST_LEVELS || start.tiers().is_empty() {
            return None;
        }
        let extent = if side <= LARGEST_WITH_TESTS { TreeExtent::Tests } else { TreeExtent::Placements };
        let root = Node {
            parent: None,
            square: Square::at(0, 0),
            fate: Fate::Visited,
            step: None,
            level: 0,
            across: 0.0,
        };
        let (lives, counters) = (vec![TimedNode::new(root, 0)], start.counters());
        let (mut whole, mut search) =
            (Self { lives, width: 0.0, levels: Vec::new(), extent, counters }, start.snapshot());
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

    /// As far as it has grown in this search, which must be the one that it was made from.
    pub fn at(&self, search: &dyn Search) -> Tree {
        let standing = if search.progress().ending.is_none() { search.queens() } else { Vec::new() };
        self.grown(search.counters().steps(), &self.path(&standing), tree::is_testing(search))
    }

    pub fn finished(&self) -> Tree {
        self.grown(self.counters.steps(), &[], false)
    }

    fn grown(&self, now: u64, path: &[usize], is_testing: bool) -> Tree {
        let (mut nodes, mut shown_as) = (Vec::new(), vec![None; self.lives.len()]);
        for (index, life) in
            self.lives.iter().enumerate().skip(1).take_while(|(_, life)| life.begins_at <= now)
        {
            if self.takes_room(life) || is_testing && life.begins_at == now {
                let fate = match life.node.fate {
                    Fate::Rejected => Fate::Rejected,
                    _ if now < life.placed_at => Fate::Safe,
                    Fate::Solution => Fate::Solution,
                    _ if path.contains(&index) => Fate::Standing,
                    _ if now < life.dead_at => Fate::Visited,
                    _ => Fate::DeadEnd,
                };
                let step = Some(if now < life.placed_at { life.begins_at } else { life.placed_at });
                shown_as[index] = Some(nodes.len());
                nodes.push(Node {
                    parent: life.node.parent.and_then(|parent| shown_as[parent]),
                    fate,
                    step,
                    ..life.node
                });
            }
        }
        let mut levels = self.levels.clone();
        for life in self.lives.iter().filter(|life| life.placed_at <= now) {
            levels[life.node.level - 1].placements += 1;
        }
        Tree { nodes, width: self.width, levels, extent: self.extent, is_testing }
    }

    fn child(&self, parent: usize, square: Square) -> Option<usize> {
        self.lives[parent].children.iter().copied().find(|&child| self.lives[child].node.square == square)
    }

    /// From the root, as far as these queens have nodes.
    fn path(&self, queens: &[Square]) -> Vec<usize> {
        let mut path = vec![0];
        for &queen in queens {
            path.extend(self.child(path[path.len() - 1], queen));
        }
        path
    }

    fn add(&mut self, parent: usize, square: Square, fate: Fate) -> usize {
        let (index, level) = (self.lives.len(), self.lives[parent].node.level + 1);
        let node = Node { parent: Some(parent), square, fate, step: None, level, across: 0.0 };
        self.lives.push(TimedNode::new(node, self.counters.steps()));
        self.lives[parent].children.push(index);
        index
    }

    fn note_step(&mut self, search: &dyn Search) {
        self.counters = search.counters();
        let (now, side) = (self.counters.steps(), search.position().size().get());
        let latest = || self.path(&search.queens()).pop().unwrap_or(0);
        match search.progress().last {
            Some(Step::Test { square, safe }) => {
                let parent = latest();
                self.add(parent, square, if safe { Fate::Safe } else { Fate::Rejected });
                if self.lives[parent].children.len() == side {
                    self.note_no_more_children(parent);
                }
            }
            Some(Step::Place(square)) => {
                let latest = latest();
                let was_tested = self.lives[latest].node.level == search.queens().len();
                let placed = if was_tested { latest } else { self.add(latest, square, Fate::Safe) };
                let life = &mut self.lives[placed];
                life.node.fate = if search.progress().solved { Fate::Solution } else { Fate::Visited };
                life.placed_at = now;
            }
            Some(Step::TakeBack(square)) => {
                if let Some(taken) = self.child(latest(), square) {
                    self.note_no_more_children(taken);
                }
            }
            _ => {}
        }
    }

    fn note_no_more_children(&mut self, index: usize) {
        if self.lives[index].children.iter().all(|&child| self.lives[child].node.fate == Fate::Rejected) {
            self.lives[index].dead_at = self.lives[index].dead_at.min(self.counters.steps());
        }
    }

    fn takes_room(&self, life: &TimedNode) -> bool {
        self.extent == TreeExtent::Tests || life.node.fate != Fate::Rejected
    }

    /// Each node stands over the middle of its subtree.
    fn lay_out(&mut self) {
        let queen_width = if self.extent == TreeExtent::Tests { 3.0 } else { 1.0 };
        let mut widths = vec![0.0; self.lives.len()];
        for (index, life) in self.lives.iter().enumerate().rev().filter(|(_, life)| self.takes_room(life)) {
            let below: f32 = life.children.iter().map(|&child| widths[child]).sum();
            widths[index] = below.max(if life.node.fate == Fate::Rejected { 1.0 } else { queen_width });
        }
        self.width = widths[0];
        let mut free_from = vec![0.0; self.lives.len()];
        for (index, life) in self.lives.iter_mut().enumerate() {
            let Some(parent) = life.node.parent else { continue };
            let left = free_from[parent];
            (free_from[index], free_from[parent]) = (left, left + widths[index]);
            // A square that takes no room borrows, while it is tested, the place of a node that is yet to come.
            life.node.across = left + widths[index].max(1.0) / 2.0;
        }
    }

    fn level(&self, level: usize) -> TreeLevel {
        let nodes: Vec<_> =
            self.lives.iter().map(|life| life.node).filter(|node| node.level == level).collect();
        let row = nodes.first().map(|node| node.square.row);
        let is_mixed = nodes.iter().any(|node| Some(node.square.row) != row);
        let queens: Vec<_> = nodes.iter().filter(|node| node.fate != Fate::Rejected).collect();
        TreeLevel {
            row: row.filter(|_| !is_mixed),
            is_mixed,
            placements: 0,
            untested: 0,
            gap: queens.windows(2).map(|pair| pair[1].across - pair[0].across).fold(self.width, f32::min),
        }
    }
}

impl TimedNode {
    fn new(node: Node, begins_at: u64) -> Self {
        Self { node, begins_at, placed_at: NEVER, dead_at: NEVER, children: Vec::new() }
    }
}
