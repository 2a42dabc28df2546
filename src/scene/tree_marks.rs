//! The marks of a tree, and their key. Each fate has a shape of its own.

use super::{Colour, Point, Shape, TreeInks};
use crate::trace::Fate;
use crate::trace::tree::{Extent, Tree};

/// A mark of a smaller radius has no label.
pub(super) const SMALLEST_LABELLED: f32 = 5.5;
/// The width of a letter, on average and for its size.
const LETTER: f32 = 0.54;

pub(super) fn mark(inks: &TreeInks, centre: Point, radius: f32, fate: Fate, label: &str) -> Vec<Shape> {
    let at = |[right, down]: Point| [centre[0] + right * radius, centre[1] + down * radius];
    let pen = (radius * 0.11).max(1.2);
    let polygon = |corners: &[Point], colour, edge| Shape::Polygon {
        corners: corners.iter().copied().map(at).collect(),
        colour,
        edge: (pen.min(radius / 3.0), edge),
    };
    let disc = |share: f32, colour| Shape::Disc { centre, radius: radius * share, colour };
    let ring = |share: f32, colour| Shape::Ring { centre, radius: radius * share, width: pen, colour };
    let (mut shapes, ink): (_, Option<Colour>) = match fate {
        Fate::Rejected if radius < 3.0 => (vec![disc(0.6 / radius, inks.wrong)], None),
        Fate::Rejected => {
            let arm = |slope: f32| Shape::Line {
                ends: [[-0.33, -0.33 * slope], [0.33, 0.33 * slope]].map(at),
                width: pen,
                colour: inks.wrong,
            };
            (vec![arm(1.0), arm(-1.0)], None)
        }
        Fate::Safe => {
            let (fill, ink) = inks.testing;
            let rings = [ring(0.85, inks.current), ring(1.2, inks.current)];
            ([disc(1.2, inks.paper), disc(0.85, fill)].into_iter().chain(rings).collect(), Some(ink))
        }
        Fate::Standing => (vec![disc(1.0, inks.on_path.0)], Some(inks.on_path.1)),
        Fate::Visited => (vec![disc(0.9, inks.paper), ring(0.92, inks.quiet)], Some(inks.text)),
        Fate::DeadEnd => {
            let corners = [[-0.72, -0.72], [0.72, -0.72], [0.72, 0.72], [-0.72, 0.72]];
            (vec![polygon(&corners, inks.dead_end.0, inks.wrong)], Some(inks.dead_end.1))
        }
        Fate::Solution => {
            let corners = [[0.0, -1.15], [1.05, 0.0], [0.0, 1.15], [-1.05, 0.0]];
            (vec![polygon(&corners, inks.solution.0, inks.right)], Some(inks.solution.1))
        }
        Fate::Folded { placements, solutions } => {
            let (fill, edge) =
                if solutions > 0 { (inks.right, inks.right) } else { (inks.paper, inks.quiet) };
            let mut shapes = vec![polygon(&[[0.0, -0.7], [0.75, 0.55], [-0.75, 0.55]], fill, edge)];
            if radius >= 7.0 && placements > 0 {
                let (height, text) = ((radius * 0.8).max(10.0), brief(placements));
                let centre = at([0.0, 0.7 + 0.6 * height / radius]);
                // Over any line that passes.
                let corner = |way: f32| {
                    [centre[0] + way * 0.32 * height * text.len() as f32, centre[1] + way * 0.45 * height]
                };
                shapes.push(Shape::Block { from: corner(-1.0), to: corner(1.0), colour: inks.paper });
                shapes.push(Shape::Text { centre, height, text, colour: None });
            }
            (shapes, None)
        }
    };
    if ink.is_some() && radius >= SMALLEST_LABELLED && !label.is_empty() {
        let height = radius * if label.len() > 1 { 1.0 } else { 1.3 };
        shapes.push(Shape::Text { centre, height, text: label.into(), colour: ink });
    }
    shapes
}

fn brief(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        1000..1_000_000 => format!("{}k", number / 1000),
        _ => format!("{}M", number / 1_000_000),
    }
}

/// Every mark that a tree of its kind can have, in lines from the top left.
pub struct Key {
    pub shapes: Vec<Shape>,
    pub height: f32,
}

impl Key {
    pub fn of(tree: &Tree, inks: &TreeInks, width: f32, type_size: f32) -> Self {
        let folded = |solutions| Some(Fate::Folded { placements: 0, solutions });
        let is_path = tree.extent == Extent::Path;
        let entries = [
            (true, Some(Fate::Standing), "Path"),
            (true, Some(Fate::Safe), "Under test"),
            (tree.extent != Extent::Placements, Some(Fate::Rejected), "Ruled out"),
            (true, Some(Fate::Visited), "Placed"),
            (true, Some(Fate::DeadEnd), "Dead end"),
            (true, Some(Fate::Solution), "Solution"),
            (is_path, folded(0), "Subtree"),
            (is_path, folded(1), "Subtree with solutions"),
            (tree.levels.iter().any(|level| level.is_mixed), None, "r2: row 2 is next"),
            (tree.extent == Extent::Placements, None, "Ruled out: not drawn"),
        ];
        let (line, mut shapes) = (type_size * 1.5, Vec::new());
        let [mut left, mut middle] = [0.0, line / 2.0];
        for (_, fate, name) in entries.into_iter().filter(|(is_shown, ..)| *is_shown) {
            let indent = if fate.is_some() { type_size * 1.4 } else { 0.0 };
            let needed = indent + name.len() as f32 * LETTER * type_size;
            if left > 0.0 && left + needed > width {
                [left, middle] = [0.0, middle + line];
            }
            if let Some(fate) = fate {
                let radius = type_size * if fate == Fate::Rejected { 0.8 } else { 0.46 };
                shapes.extend(mark(inks, [left + type_size * 0.55, middle], radius, fate, ""));
            }
            let start = [left + indent, middle];
            shapes.push(Shape::Note { start, height: type_size, text: name.into(), colour: inks.quiet });
            left += needed + type_size;
        }
        Self { shapes, height: middle + line / 2.0 }
    }
}
