//! The marks of a tree, and their key. Each fate has a shape of its own.

use super::fonts::text_width;
use super::shapes::Face;
use super::{Anchor, PageInks, Point, Shape};
use crate::board::Labels;
use crate::language::Language;
use crate::message::{Message, message};
use crate::trace::Fate;
use crate::trace::tree::{Tree, TreeExtent};

/// A mark of a smaller radius has no label.
pub(super) const SMALLEST_LABELLED: f32 = 5.5;

/// Smaller crosses would run into their neighbours, so they are dots.
const SMALLEST_CROSS: f32 = 5.0;
const SUBTREE: Fate = Fate::Folded { placements: 0, solutions: 0 };
const SUBTREE_WITH_SOLUTIONS: Fate = Fate::Folded { placements: 0, solutions: 1 };

/// Those that come and go most often are last, so that the others keep their places in the key.
const NAMES: [(Fate, Message); 8] = [
    (Fate::Standing, message!("tree-standing")),
    (Fate::Rejected, message!("legend-ruled-out")),
    (Fate::Visited, message!("tree-visited")),
    (SUBTREE, message!("tree-subtree")),
    (SUBTREE_WITH_SOLUTIONS, message!("tree-subtree-with-solutions")),
    (Fate::DeadEnd, message!("legend-dead-end")),
    (Fate::Solution, message!("tree-solution")),
    (Fate::Safe, message!("legend-safe")),
];

/// `column` is written on the mark of a queen.
pub(super) fn mark(inks: &PageInks, centre: Point, radius: f32, fate: Fate, column: &str) -> Vec<Shape> {
    let at = |[right, down]: Point| [centre[0] + right * radius, centre[1] + down * radius];
    let pen = (radius * 0.11).max(1.2);
    let polygon = |corners: [Point; 4], colour, edge| Shape::Polygon {
        corners: corners.map(at).into(),
        colour,
        edge: (pen.min(radius / 3.0), edge),
    };
    let disc = |share: f32, colour| Shape::Disc { centre, radius: radius * share, colour };
    let ring = |share: f32, colour| Shape::Ring { centre, radius: radius * share, width: pen, colour };
    let (mut shapes, ink) = match fate {
        Fate::Rejected if radius < SMALLEST_CROSS => {
            return vec![Shape::Disc { centre, radius: (0.22 * radius).max(0.6), colour: inks.wrong }];
        }
        Fate::Rejected => {
            let arm = |slope: f32| [[-0.3, -0.3 * slope], [0.3, 0.3 * slope]].map(at);
            return [1.0, -1.0]
                .map(|slope| Shape::Line { ends: arm(slope), width: pen, colour: inks.wrong })
                .into();
        }
        Fate::Safe => {
            let shapes = vec![
                disc(1.1, inks.paper),
                disc(0.8, inks.testing.fill),
                ring(0.8, inks.current),
                ring(1.1, inks.current),
            ];
            (shapes, inks.testing.label)
        }
        Fate::Standing => (vec![disc(1.0, inks.on_path.fill)], inks.on_path.label),
        Fate::Visited => (vec![disc(0.9, inks.paper), ring(0.92, inks.quiet)], inks.text),
        Fate::DeadEnd => {
            let square = [[-0.72, -0.72], [0.72, -0.72], [0.72, 0.72], [-0.72, 0.72]];
            (vec![polygon(square, inks.dead_end.fill, inks.wrong)], inks.dead_end.label)
        }
        Fate::Solution => {
            let diamond = [[0.0, -1.15], [1.05, 0.0], [0.0, 1.15], [-1.05, 0.0]];
            (vec![polygon(diamond, inks.solution.fill, inks.right)], inks.solution.label)
        }
        Fate::Folded { solutions, .. } => {
            let cone = [[-0.7, -0.85], [0.7, -0.85], [1.4, 0.85], [-1.4, 0.85]];
            if solutions > 0 {
                (vec![polygon(cone, inks.solution.fill, inks.right)], inks.solution.label)
            } else {
                (vec![polygon(cone, inks.paper, inks.quiet)], inks.text)
            }
        }
    };
    if radius >= SMALLEST_LABELLED && !column.is_empty() {
        let height = radius * if column.len() > 1 { 1.0 } else { 1.25 };
        shapes.push(Shape::Text { centre, height, text: column.into(), colour: Some(ink) });
    }
    shapes
}

/// The short name of a row, such as "r2".
pub(super) fn row_tag(row: usize, labels: Labels) -> Message {
    message!("tree-row-tag", fill = labels.fill(), mark = labels.row_mark(row))
}

/// The fates that a tree shows, each once, and with its subtrees as [`NAMES`] has them.
fn fates_in(tree: &Tree) -> Vec<Fate> {
    let mut fates = Vec::new();
    for node in &tree.nodes {
        let fate = match node.fate {
            Fate::Folded { solutions: 0, .. } => SUBTREE,
            Fate::Folded { .. } => SUBTREE_WITH_SOLUTIONS,
            fate => fate,
        };
        if !fates.contains(&fate) {
            fates.push(fate);
        }
    }
    fates
}

struct KeyEntry {
    /// The fate whose mark stands before the name, if one does.
    fate: Option<Fate>,
    name: String,
    is_used: bool,
}

/// The marks that a tree has now, in lines from the top left.
pub struct TreeKey {
    pub shapes: Vec<Shape>,
    /// The height that it would have with every mark of its kind of tree, so that the tree never has to move.
    pub height: f32,
}

impl TreeKey {
    pub fn of(
        tree: &Tree,
        labels: Labels,
        language: &Language,
        inks: &PageInks,
        width: f32,
        type_size: f32,
    ) -> Self {
        let tags = language.say(message!("tree-tags", tag = row_tag(1, labels), row = labels.row_name(1)));
        let numbers = language.say(message!("tree-numbers", fill = labels.fill()));
        let can_fold = tree.extent == TreeExtent::Path;
        let fates_in_tree = fates_in(tree);

        // Each entry that this kind of tree can have is listed, with whether it has it now.
        let mut entries = vec![KeyEntry { fate: None, name: numbers, is_used: true }];
        if tree.levels.iter().any(|level| level.is_mixed) {
            entries.push(KeyEntry { fate: None, name: tags, is_used: true });
        }
        for (fate, name) in NAMES {
            if can_fold || !matches!(fate, Fate::Folded { .. }) {
                entries.push(KeyEntry {
                    fate: Some(fate),
                    name: language.say(name),
                    is_used: fates_in_tree.contains(&fate),
                });
            }
        }
        if can_fold {
            let is_used = tree.levels.iter().any(|level| level.untested > 0);
            entries.push(KeyEntry { fate: None, name: language.say(message!("tree-to-come")), is_used });
        }

        let height = Self::laid_out(&entries, inks, width, type_size).height;
        entries.retain(|entry| entry.is_used);
        Self { shapes: Self::laid_out(&entries, inks, width, type_size).shapes, height }
    }

    fn laid_out(entries: &[KeyEntry], inks: &PageInks, width: f32, type_size: f32) -> Self {
        let line_height = type_size * 1.5;
        let mut shapes = Vec::new();
        let mut left = 0.0;
        let mut middle = line_height / 2.0;
        for &KeyEntry { fate, ref name, .. } in entries {
            let indent = if fate.is_some() { type_size * 1.6 } else { 0.0 };
            let needed = indent + text_width(name, type_size);
            if left > 0.0 && left + needed > width {
                left = 0.0;
                middle += line_height;
            }
            if let Some(fate) = fate {
                let radius = type_size * if fate == Fate::Rejected { 0.9 } else { 0.44 };
                shapes.extend(mark(inks, [left + type_size * 0.62, middle], radius, fate, ""));
            }
            let at = [left + indent, middle];
            shapes.push(Shape::Note {
                at,
                anchor: Anchor::Start,
                face: Face::Regular,
                height: type_size,
                text: name.into(),
                colour: inks.quiet,
            });
            left += needed + 1.1 * type_size;
        }
        Self { shapes, height: middle + line_height / 2.0 }
    }
}
