//! Where the nodes of a search tree stand, in points from the drawing's top left corner.

use super::Point;
use crate::trace::Fate;
use crate::trace::tree::{Node, Tree, TreeExtent};

/// A drawing at least this wide has room to name its levels.
const WIDE: f32 = 420.0;
const GUTTER: f32 = 60.0;
/// A narrower drawing has room only for a short tag for each level.
const NARROW_GUTTER: f32 = 26.0;
const PADDING: f32 = 8.0;
/// The radius that marks in a line can have, for the distance between them.
const IN_LINE: f32 = 0.46;
/// Where a level has no room for marks of this radius, they zigzag to make room.
const EASY_TO_READ: f32 = 11.0;

/// Along a path, these are the widths of a folded subtree, of any other queen, and of a square without one.
const SUBTREE_WIDTH: f32 = 1.5;
const QUEEN_WIDTH: f32 = 1.1;
const SQUARE_WIDTH: f32 = 0.5;

pub struct TreeLayout {
    pub root: Point,
    /// The place of each node.
    pub places: Vec<Point>,
    /// The squares that the current path has yet to test, each with the index of its parent.
    pub to_come: Vec<(Option<usize>, Point)>,
    pub radius: f32,
    /// The width of one of the tree's units.
    pub unit: f32,
    pub level_height: f32,
    /// The width of the levels' names.
    pub gutter: f32,
}

impl TreeLayout {
    pub fn new(tree: &Tree, [width, height]: Point) -> Self {
        let mut layout = Self {
            root: [0.0, PADDING],
            places: Vec::new(),
            to_come: Vec::new(),
            radius: (width / 45.0).clamp(11.0, 20.0),
            unit: 0.0,
            level_height: ((height - PADDING) / (tree.levels.len() as f32 + 0.5))
                .min((width / 5.0).max(110.0)),
            gutter: if width >= WIDE { GUTTER } else { NARROW_GUTTER },
        };
        let room = width - layout.gutter - 2.0 * PADDING;
        if tree.extent == TreeExtent::Path {
            layout.place_path(tree, room);
        } else {
            layout.place_whole_tree(tree, room);
        }
        layout
    }

    pub fn names_levels(&self) -> bool {
        self.gutter == GUTTER
    }

    /// How far down this level is. The root's is 0.
    pub fn depth(&self, level: f32) -> f32 {
        PADDING + level * self.level_height
    }

    /// The current path runs straight down. Each of its queens fans out to all the squares of the next row: those
    /// that are done with at the left, and those to come at the right. So no edge crosses a node or another edge.
    fn place_path(&mut self, tree: &Tree, room: f32) {
        let levels: Vec<&[Node]> = tree.nodes.chunk_by(|one, next| one.level == next.level).collect();
        let done_width = |level: &[Node]| level[..level.len() - 1].iter().map(width_along_path).sum::<f32>();
        let right = tree.width * SQUARE_WIDTH + QUEEN_WIDTH / 2.0;
        // The room at the left grows in strides, so that the tree does not change its scale at every step.
        let stride = tree.width * SQUARE_WIDTH / 2.0;
        let widest_done = levels.iter().map(|level| done_width(level)).fold(0.0, f32::max);
        let left = ((widest_done / stride).ceil() * stride).max(3.0 * stride) + QUEEN_WIDTH / 2.0;
        self.unit = room / (left + right);
        self.radius = (self.unit * 0.48).min(self.level_height * 0.27).min(self.radius + 3.0).max(1.5);
        self.root[0] = self.gutter + PADDING + left * self.unit;

        for level in levels {
            let y = self.depth(level[0].level as f32);
            let mut edge = -done_width(level) - QUEEN_WIDTH / 2.0;
            for node in &level[..level.len() - 1] {
                self.places.push([self.root[0] + (edge + width_along_path(node) / 2.0) * self.unit, y]);
                edge += width_along_path(node);
            }
            self.places.push([self.root[0], y]);
            let latest = level[level.len() - 1];
            for later in 0..tree.levels[latest.level - 1].untested {
                let across = SUBTREE_WIDTH / 2.0 + (later as f32 + 0.5) * SQUARE_WIDTH;
                self.to_come.push((latest.parent, [self.root[0] + across * self.unit, y]));
            }
        }
    }

    fn place_whole_tree(&mut self, tree: &Tree, room: f32) {
        self.unit = room / tree.width.max(1.0);
        self.root[0] = self.gutter + PADDING + room / 2.0;
        let least_gap = self.unit * tree.levels.iter().map(|level| level.gap).fold(f32::INFINITY, f32::min);
        let in_line = least_gap * IN_LINE;
        let in_zigzag = (least_gap * 0.77).min(self.level_height * 0.21);
        let zigzags =
            tree.extent == TreeExtent::Placements && in_line < EASY_TO_READ && in_zigzag > 1.15 * in_line;
        let radius =
            if zigzags { in_zigzag } else { in_line }.min(self.radius).min(self.level_height * 0.4).max(1.5);
        self.radius = radius;

        // For each level, this has how many queens it has so far and where the last of them is.
        let mut queens = vec![(0, f32::NEG_INFINITY); tree.levels.len()];
        for node in &tree.nodes {
            let (count, last) = &mut queens[node.level - 1];
            let mut x = self.gutter + PADDING + node.across * self.unit;
            let mut y = self.depth(node.level as f32);
            let is_crowded = tree.levels[node.level - 1].gap * self.unit * IN_LINE < radius;
            if is_crowded {
                y += radius * if *count % 2 == 0 { -0.85 } else { 0.85 };
            }
            if node.fate != Fate::Rejected {
                *count += 1;
                *last = x;
            } else if tree.extent == TreeExtent::Placements {
                // No room was kept for it, and so it keeps clear of its neighbour.
                x = x.max(*last + radius * if is_crowded { 1.5 } else { 2.4 });
            }
            self.places.push([x.min(self.gutter + 2.0 * PADDING + room - radius), y]);
        }
    }
}

fn width_along_path(node: &Node) -> f32 {
    match node.fate {
        Fate::Rejected => SQUARE_WIDTH,
        Fate::Folded { .. } => SUBTREE_WIDTH,
        _ => QUEEN_WIDTH,
    }
}
