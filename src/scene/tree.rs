//! The drawing of a search tree, in points from its top left corner.

use super::inks::faded;
use super::shapes::Face;
use super::tree_layout::TreeLayout;
use super::tree_marks::{SMALLEST_LABELLED, mark, row_tag};
use super::{Anchor, Colour, PageInks, Point, Shape};
use crate::board::Labels;
use crate::language::Language;
use crate::trace::Fate;
use crate::trace::tree::{Node, Tree, TreeExtent};

/// With smaller marks than this, the squares without a queen have no edges.
const SMALLEST_WITH_ALL_EDGES: f32 = 4.0;
const PIECES_OF_A_CURVE: usize = 12;

pub struct TreeDrawing<'a> {
    tree: &'a Tree,
    width: f32,
    pub layout: TreeLayout,
}

impl<'a> TreeDrawing<'a> {
    pub fn new(tree: &'a Tree, size: Point) -> Self {
        Self { tree, width: size[0], layout: TreeLayout::new(tree, size) }
    }

    pub fn has_labels(&self) -> bool {
        self.layout.radius >= SMALLEST_LABELLED
    }

    /// Lists them from the back to the front.
    pub fn shapes(&self, inks: &PageInks, labels: Labels, language: &Language) -> Vec<Shape> {
        let layout = &self.layout;
        let mut shapes = Vec::new();
        self.levels(inks, labels, language, &mut shapes);
        self.edges(inks, &mut shapes);
        shapes.push(Shape::Disc {
            centre: layout.root,
            radius: (layout.radius * 0.4).clamp(2.5, 6.0),
            colour: inks.path,
        });
        if self.has_labels() {
            self.rows_chosen(inks, labels, language, &mut shapes);
        }
        for (index, node) in self.tree.nodes.iter().enumerate() {
            let is_cramped = self.tree.extent == TreeExtent::Tests && node.fate == Fate::Rejected;
            let radius = if is_cramped { layout.radius.min(layout.unit * 1.1) } else { layout.radius };
            shapes.extend(mark(
                inks,
                layout.places[index],
                radius,
                node.fate,
                &labels.column_mark(node.square.column),
            ));
        }
        shapes
    }

    fn edges(&self, inks: &PageInks, shapes: &mut Vec<Shape>) {
        let layout = &self.layout;
        let has_all_edges = layout.radius >= SMALLEST_WITH_ALL_EDGES;
        let faint = faded(inks.line, 200);
        if has_all_edges {
            for &(parent, place) in &layout.to_come {
                shapes.push(self.edge(parent, place, 0.7, faint));
                shapes.push(Shape::Disc { centre: place, radius: layout.radius * 0.2, colour: inks.line });
            }
        }
        for (index, node) in self.tree.nodes.iter().enumerate() {
            let (width, colour) = match node.fate {
                Fate::Safe => (1.5, inks.current),
                Fate::Standing => (2.4, inks.path),
                Fate::Solution => (2.4, inks.right),
                Fate::Rejected if has_all_edges => (0.8, faint),
                Fate::Rejected => continue,
                _ => (1.0, faded(inks.quiet, 190)),
            };
            shapes.push(self.edge(node.parent, layout.places[index], width, colour));
        }
    }

    fn edge(&self, parent: Option<usize>, child: Point, width: f32, colour: Colour) -> Shape {
        let radius = self.layout.radius;
        let width = width * (radius / 11.0).max(1.0);
        let from = parent.map_or(self.layout.root, |parent| self.layout.places[parent]);
        if self.tree.extent != TreeExtent::Path {
            return Shape::Line { ends: [from, child], width, colour };
        }
        // A path's edges sweep far to the side, and so they keep to the band between two levels.
        let top = from[1] + if parent.is_some() { radius } else { 0.0 };
        let bottom = child[1] - radius;
        let point = |piece: usize| {
            let along = piece as f32 / PIECES_OF_A_CURVE as f32;
            let across = along * along * (3.0 - 2.0 * along);
            let down = 1.5 * along * (1.0 - along) + along.powi(3);
            [from[0] + (child[0] - from[0]) * across, top + (bottom - top) * down]
        };
        let end = [child[0], child[1] - 0.55 * radius];
        Shape::Path { points: (0..=PIECES_OF_A_CURVE).map(point).chain([end]).collect(), width, colour }
    }

    /// Draws a band behind every other level, and at the left each one's row.
    fn levels(&self, inks: &PageInks, labels: Labels, language: &Language, shapes: &mut Vec<Shape>) {
        for (index, level) in self.tree.levels.iter().enumerate() {
            let [top, middle, bottom] = [0.5, 1.0, 1.5].map(|down| self.layout.depth(index as f32 + down));
            if index % 2 == 0 {
                shapes.push(Shape::Block { from: [0.0, top], to: [self.width, bottom], colour: inks.band });
            }
            let Some(row) = level.row else { continue };
            let text = language.say(if self.layout.names_levels() {
                labels.row_name(row)
            } else {
                row_tag(row, labels)
            });
            let height = if self.layout.names_levels() { 13.0 } else { 11.0 };
            // Where the levels are lower than a line of type, only some are named.
            let every = (1.25 * height / self.layout.level_height).ceil() as usize;
            if index.is_multiple_of(every) {
                let at = [5.0, middle];
                shapes.push(Shape::Note {
                    at,
                    anchor: Anchor::Start,
                    face: Face::Regular,
                    height,
                    text,
                    colour: inks.quiet,
                });
            }
        }
    }

    /// Where a level has no one row, each parent names that of its children.
    fn rows_chosen(&self, inks: &PageInks, labels: Labels, language: &Language, shapes: &mut Vec<Shape>) {
        let mut children: Vec<&Node> =
            self.tree.nodes.iter().filter(|node| self.tree.levels[node.level - 1].is_mixed).collect();
        children.sort_by_key(|node| node.parent);
        children.dedup_by_key(|node| node.parent);
        let radius = self.layout.radius;
        let height = (radius * 0.85).max(9.0);
        for child in children {
            let Some(parent) = child.parent else { continue };
            let [x, y] = self.layout.places[parent];
            let centre = [x, y + radius + height * 0.8];
            shapes.push(Shape::Disc { centre, radius: height * 0.68, colour: inks.paper });
            shapes.push(Shape::Text {
                centre,
                height,
                text: language.say(row_tag(child.square.row, labels)),
                colour: None,
            });
        }
    }
}

#[test]
fn along_a_path_no_node_touches_another_and_no_edge_crosses_one() {
    for (side, size) in [(7, [270.0, 380.0]), (8, [270.0, 380.0]), (8, [680.0, 600.0]), (12, [680.0, 600.0])]
    {
        let mut search = crate::trace::backtracking_of_side(side);
        for _ in 0..200 {
            search.advance(97);
            let Some(tree) = Tree::of(&*search, None) else { continue };
            let drawing = TreeDrawing::new(&tree, size);
            let TreeLayout { places, radius, .. } = &drawing.layout;
            let half_width = |index: usize| match tree.nodes[index].fate {
                Fate::Rejected => 0.4 * radius,
                Fate::Folded { .. } => 1.4 * radius,
                _ => *radius,
            };
            let covers = |index: usize, [x, y]: Point| {
                (places[index][0] - x).abs() < half_width(index)
                    && (places[index][1] - y).abs() < 0.99 * radius
            };
            for (index, node) in tree.nodes.iter().enumerate() {
                assert!(
                    places[index][0] >= half_width(index) && places[index][0] + half_width(index) <= size[0]
                );
                if index > 0 && tree.nodes[index - 1].level == node.level && index + 1 < tree.nodes.len() {
                    assert!(
                        places[index][0] - places[index - 1][0] >= half_width(index) + half_width(index - 1)
                    );
                }
                let Shape::Path { points, .. } = drawing.edge(node.parent, places[index], 1.0, [0; 4]) else {
                    panic!()
                };
                let mut others = (0..places.len()).filter(|other| *other != index);
                assert!(!others.any(|other| points.iter().any(|&point| covers(other, point))));
            }
        }
    }
}

#[test]
fn the_bold_line_runs_from_the_root_all_the_way_to_a_solution() {
    let mut search = crate::trace::backtracking_of_side(8);
    while !search.progress().solved {
        search.advance(1);
    }
    let tree = Tree::of(&*search, None).unwrap();
    let mut edges = Vec::new();
    TreeDrawing::new(&tree, [680.0, 600.0]).edges(super::Tone::Colour.page(), &mut edges);
    let bold = edges.iter().filter(|edge| matches!(edge, Shape::Path { width, .. } if *width >= 2.4));
    assert_eq!(bold.count(), 8);
}
