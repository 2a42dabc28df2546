//! The drawing of a search tree, in points from its top left corner.

use super::inks::faded;
use super::tree_marks::{SMALLEST_LABELLED, mark};
use super::{Point, Shape, TreeInks};
use crate::board::Labels;
use crate::trace::Fate;
use crate::trace::tree::{Extent, Node, Tree};

/// A drawing at least this wide has room to name its levels.
const WIDE: f32 = 420.0;
const PADDING: f32 = 8.0;
/// The radius that marks in a line can have, for the distance between them.
const IN_LINE: f32 = 0.46;
/// Where a level has no room for marks of this radius, they zigzag to make room.
const EASY_TO_READ: f32 = 11.0;

pub struct TreeDrawing<'a> {
    tree: &'a Tree,
    size: Point,
    /// The width of the levels' names.
    gutter: f32,
    /// The size of one of the tree's units.
    cell: Point,
    pub radius: f32,
    /// Of each node.
    pub places: Vec<Point>,
}

impl<'a> TreeDrawing<'a> {
    pub fn new(tree: &'a Tree, size: Point) -> Self {
        let gutter = if size[0] >= WIDE { 44.0 } else { 0.0 };
        let cell = [
            (size[0] - gutter - 2.0 * PADDING) / tree.width.max(1.0),
            ((size[1] - PADDING) / (tree.levels.len() as f32 + 0.5)).min((size[0] / 5.0).max(110.0)),
        ];
        let least_gap = cell[0] * tree.levels.iter().map(|level| level.gap).fold(f32::INFINITY, f32::min);
        let largest = (size[0] / 45.0).clamp(11.0, 20.0).min(cell[1] * 0.4);
        let (in_line, in_zigzag) = (least_gap * IN_LINE, (least_gap * 0.77).min(cell[1] * 0.21));
        let radius = match tree.extent {
            Extent::Path => (least_gap * 0.42).min(largest),
            Extent::Placements if in_line < EASY_TO_READ && in_zigzag > 1.15 * in_line => {
                in_zigzag.min(largest)
            }
            Extent::Placements | Extent::Tests => in_line.min(largest),
        };
        let mut drawing = Self { tree, size, gutter, cell, radius: radius.max(1.5), places: Vec::new() };
        drawing.place_nodes();
        drawing
    }

    fn place_nodes(&mut self) {
        let (tree, radius) = (self.tree, self.radius);
        // For each level, how many queens it has so far and where the last of them is.
        let mut queens = vec![(0, f32::NEG_INFINITY); tree.levels.len()];
        for node in &tree.nodes {
            let ([mut x, mut y], (count, last)) =
                (self.at(node.across, node.level as f32), &mut queens[node.level - 1]);
            let is_crowded = tree.levels[node.level - 1].gap * self.cell[0] * IN_LINE < radius;
            if is_crowded {
                y += radius * [-0.85, 0.85][*count % 2];
            }
            if node.fate != Fate::Rejected {
                (*count, *last) = (*count + 1, x);
            } else if tree.extent == Extent::Placements {
                // No room was kept for it, and so it keeps clear of its neighbour.
                x = x.max(*last + radius * if is_crowded { 1.5 } else { 2.4 });
            }
            self.places.push([x.min(self.size[0] - radius), y]);
        }
    }

    pub fn has_labels(&self) -> bool {
        self.radius >= SMALLEST_LABELLED
    }

    fn at(&self, across: f32, level: f32) -> Point {
        [self.gutter + PADDING + across * self.cell[0], PADDING + level * self.cell[1]]
    }

    /// A square is marked as under test whichever way the test goes.
    fn fate(&self, index: usize) -> Fate {
        let is_latest = self.tree.is_testing && index + 1 == self.tree.nodes.len();
        match self.tree.nodes[index].fate {
            Fate::Rejected if is_latest => Fate::Safe,
            fate => fate,
        }
    }

    /// From the back to the front.
    pub fn shapes(&self, inks: &TreeInks, labels: Labels) -> Vec<Shape> {
        let (root, mut shapes) = (self.at(self.tree.width / 2.0, 0.0), Vec::new());
        if self.gutter > 0.0 {
            self.levels(inks, labels, &mut shapes);
        }
        if self.tree.extent == Extent::Path && self.radius >= 5.0 {
            self.places_to_come(inks, &mut shapes);
        }
        let pen = (self.radius / 11.0).max(1.0);
        for (index, node) in self.tree.nodes.iter().enumerate() {
            let (width, colour) = match self.fate(index) {
                Fate::Safe => (1.5, inks.current),
                Fate::Standing => (2.4, inks.path),
                Fate::Rejected if self.radius < 4.0 => continue,
                Fate::Rejected => (0.8, faded(inks.line, 170)),
                _ => (1.0, faded(inks.quiet, 190)),
            };
            let ends = [node.parent.map_or(root, |parent| self.places[parent]), self.places[index]];
            shapes.push(Shape::Line { ends, width: width * pen, colour });
        }
        shapes.push(Shape::Disc {
            centre: root,
            radius: (self.radius * 0.4).clamp(2.5, 6.0),
            colour: inks.path,
        });
        if self.has_labels() {
            self.rows_chosen(inks, labels, &mut shapes);
        }
        for (index, node) in self.tree.nodes.iter().enumerate() {
            let fate = self.fate(index);
            let is_cramped = self.tree.extent == Extent::Tests && fate == Fate::Rejected;
            let radius = if is_cramped { self.radius.min(self.cell[0] * 1.1) } else { self.radius };
            shapes.extend(mark(
                inks,
                self.places[index],
                radius,
                fate,
                &labels.column_mark(node.square.column),
            ));
        }
        shapes
    }

    /// A band behind every other level, and each one's row at the left.
    fn levels(&self, inks: &TreeInks, labels: Labels, shapes: &mut Vec<Shape>) {
        for (index, level) in self.tree.levels.iter().enumerate() {
            let [top, middle, bottom] = [0.5, 1.0, 1.5].map(|down| self.at(0.0, index as f32 + down)[1]);
            if index % 2 == 0 {
                shapes.push(Shape::Block { from: [0.0, top], to: [self.size[0], bottom], colour: inks.band });
            }
            if let Some(row) = level.row.filter(|_| self.cell[1] >= 12.0) {
                shapes.push(Shape::Note {
                    start: [5.0, middle],
                    height: 13.0,
                    text: labels.row(row),
                    colour: inks.quiet,
                });
            }
        }
    }

    /// A faint dot for each square that the current path has not tested yet.
    fn places_to_come(&self, inks: &TreeInks, shapes: &mut Vec<Shape>) {
        let mut tested = vec![0; self.tree.levels.len()];
        for node in &self.tree.nodes {
            tested[node.level - 1] = node.square.column + 1;
        }
        for (index, tested) in tested.into_iter().enumerate() {
            shapes.extend((tested..self.tree.width as usize).map(|column| Shape::Disc {
                centre: self.at(column as f32 + 0.5, index as f32 + 1.0),
                radius: 1.5,
                colour: inks.line,
            }));
        }
    }

    /// Where a level has no one row, each parent names that of its children.
    fn rows_chosen(&self, inks: &TreeInks, labels: Labels, shapes: &mut Vec<Shape>) {
        let mut children: Vec<&Node> =
            self.tree.nodes.iter().filter(|node| self.tree.levels[node.level - 1].is_mixed).collect();
        children.sort_by_key(|node| node.parent);
        children.dedup_by_key(|node| node.parent);
        let height = (self.radius * 0.85).max(9.0);
        for (parent, row) in children.iter().filter_map(|node| Some((node.parent?, node.square.row))) {
            let centre = [self.places[parent][0], self.places[parent][1] + self.radius + height * 0.8];
            shapes.push(Shape::Disc { centre, radius: height * 0.68, colour: inks.paper });
            shapes.push(Shape::Text {
                centre,
                height,
                text: format!("r{}", labels.row_mark(row)),
                colour: None,
            });
        }
    }
}
