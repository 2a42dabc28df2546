//! The search tree, to zoom, pan and click. Each fate has a shape of its own.

use eframe::egui::{
    Align2, CursorIcon, FontId, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, Ui, Vec2, vec2,
};

use crate::app::{Action, App};
use crate::board::Labels;
use crate::trace::tree::{Node, Tree};
use crate::trace::{Fate, Step};
use crate::ui::theme::{Palette, RADIUS, bold, palette};
use crate::ui::widgets;
use crate::words::{capitalised, counted, grouped};

const PADDING: Vec2 = vec2(8.0, 16.0);

#[derive(Default)]
pub struct TreeView {
    /// The natural logarithm of the magnification.
    zoom: f32,
    /// Of the top left corner in view, as fractions of the whole.
    corner: Vec2,
}

impl TreeView {
    pub fn show(&mut self, ui: &mut Ui, app: &App, height: f32) {
        let (palette, labels) = (palette(ui), app.labels());
        let (frame, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height.max(60.0)), Sense::CLICK | Sense::DRAG);
        widgets::describe(&response, Role::Image, "The search tree");
        let painter = ui.painter_at(frame);
        painter.rect_filled(frame, RADIUS + 1, palette.well);
        let Some(tree) = app.watch().tree() else {
            let text = if app.watch().strategy.is_complete() {
                "There is nothing to search."
            } else {
                "This strategy has no tree:\nit repairs one full board."
            };
            let font = FontId::proportional(13.0);
            painter.text(frame.center(), Align2::CENTER_CENTER, text, font, palette.quiet);
            return;
        };
        let view = frame.shrink2(PADDING);
        let wheel = if response.hovered() {
            ui.input(|input| input.zoom_delta().ln() + input.smooth_scroll_delta.y / 200.0)
        } else {
            0.0
        };
        let (pivot, before) =
            ((response.hover_pos().unwrap_or(view.center()) - view.min) / view.size(), (-self.zoom).exp());
        self.zoom = (self.zoom + wheel).clamp(0.0, (tree.width / 4.0).max(1.0).ln());
        let span = (-self.zoom).exp();
        self.corner = (self.corner + pivot * (before - span) - response.drag_delta() / view.size() * span)
            .clamp(Vec2::ZERO, Vec2::splat(1.0 - span));
        let whole = Rect::from_min_size(view.min - self.corner * view.size() / span, view.size() / span);
        let drawing = Drawing::new(
            &tree,
            whole,
            matches!(app.watch().search().progress().last, Some(Step::Test { .. })),
        );
        drawing.paint(&painter, palette, labels);
        let nearest = response.hover_pos().and_then(|pointer| drawing.node_at(pointer));
        if let Some(node) = nearest {
            painter.circle_stroke(drawing.place(node), drawing.radius + 4.0, Stroke::new(1.5, palette.text));
            let response = response.on_hover_text_at_pointer(explain(node, labels));
            if let Some(step) =
                node.step.filter(|_| response.on_hover_cursor(CursorIcon::PointingHand).clicked())
            {
                app.send(Action::GoToStep(step));
            }
        }
    }
}

struct Drawing<'a> {
    tree: &'a Tree,
    whole: Rect,
    cell: Vec2,
    radius: f32,
    is_testing: bool,
}

impl<'a> Drawing<'a> {
    fn new(tree: &'a Tree, whole: Rect, is_testing: bool) -> Self {
        let cell = vec2(
            whole.width() / tree.width.max(1.0),
            (whole.height() / tree.levels.max(1) as f32).min(110.0),
        );
        let room = if tree.whole { cell.x * 2.0 } else { cell.x * 0.42 };
        Self { tree, whole, cell, radius: room.min(cell.y * 0.42).clamp(1.5, 11.0), is_testing }
    }

    fn place(&self, node: &Node) -> Pos2 {
        self.whole.min + vec2(node.across, node.level as f32) * self.cell
    }

    fn node_at(&self, pointer: Pos2) -> Option<&'a Node> {
        let distance = |node: &Node| self.place(node).distance(pointer);
        self.tree
            .nodes
            .iter()
            .filter(|node| distance(node) < self.radius + 4.0)
            .min_by(|one, two| distance(one).total_cmp(&distance(two)))
    }

    /// A faint dot for each square that the current path has not tested yet.
    fn paint_places_to_come(&self, painter: &Painter, palette: &Palette) {
        for level in 1..=self.tree.levels {
            let tested =
                self.tree.nodes.iter().filter(|node| node.level == level).map(|node| node.square.column + 1);
            for column in tested.max().unwrap_or(0)..self.tree.width as usize {
                painter.circle_filled(
                    self.whole.min + vec2(column as f32 + 0.5, level as f32) * self.cell,
                    1.5,
                    palette.line,
                );
            }
        }
    }

    fn paint(&self, painter: &Painter, palette: &Palette, labels: Labels) {
        let (nodes, root) = (&self.tree.nodes, self.whole.center_top());
        let is_current = |index: usize| {
            index + 1 == nodes.len()
                && self.is_testing
                && matches!(nodes[index].fate, Fate::Rejected | Fate::Safe)
        };
        let in_view = || {
            nodes.iter().enumerate().filter(|(_, node)| {
                painter.clip_rect().expand2(vec2(f32::INFINITY, self.cell.y)).contains(self.place(node))
            })
        };
        if !self.tree.whole && self.radius >= 5.0 {
            self.paint_places_to_come(painter, palette);
        }
        for (index, node) in in_view() {
            let ink = match node.fate {
                _ if is_current(index) => Stroke::new(1.5, palette.current),
                Fate::Standing => Stroke::new(2.0, palette.accent),
                Fate::Rejected if self.radius < 4.0 => continue,
                Fate::Rejected => Stroke::new(1.0, palette.line.gamma_multiply(0.6)),
                _ => Stroke::new(1.0, palette.quiet.gamma_multiply(0.7)),
            };
            painter.line_segment(
                [node.parent.map_or(root, |parent| self.place(&nodes[parent])), self.place(node)],
                ink,
            );
        }
        painter.circle_filled(root, (self.radius * 0.5).max(2.5), palette.accent);
        for (index, node) in in_view() {
            let fate = if is_current(index) { Fate::Safe } else { node.fate };
            let is_crowded = self.tree.whole && fate == Fate::Rejected;
            let radius = if is_crowded { self.radius.min(self.cell.x * 1.1) } else { self.radius };
            glyph(painter, palette, self.place(node), radius, fate, &labels.column_mark(node.square.column));
        }
    }
}

fn glyph(painter: &Painter, palette: &Palette, at: Pos2, radius: f32, fate: Fate, column: &str) {
    let polygon = |corners: &[[f32; 2]], fill| {
        let corners = corners.iter().map(|&corner| at + Vec2::from(corner) * radius).collect();
        painter.add(Shape::convex_polygon(corners, fill, Stroke::NONE));
    };
    let block = |width| {
        painter.rect_filled(Rect::from_center_size(at, Vec2::splat(width)), 0, palette.wrong);
    };
    let has_label = radius >= 6.0 && !column.is_empty();
    let disc = |fill| {
        painter.circle_filled(at, radius, fill);
    };
    match fate {
        Fate::Rejected if radius < 3.0 => block(1.0),
        Fate::Rejected => {
            for arm in [vec2(1.0, 1.0), vec2(1.0, -1.0)].map(|way| way * radius * 0.33) {
                painter.line_segment([at - arm, at + arm], Stroke::new(1.3, palette.wrong));
            }
        }
        Fate::Safe => disc(palette.current),
        Fate::Standing => disc(palette.accent),
        Fate::Visited => {
            painter.circle(
                at,
                radius * if has_label { 0.85 } else { 0.55 },
                palette.well,
                Stroke::new(1.5, palette.quiet),
            );
        }
        Fate::DeadEnd => block(radius * if has_label { 1.5 } else { 1.15 }),
        Fate::Solution => polygon(&[[0.0, -1.2], [1.1, 0.0], [0.0, 1.2], [-1.1, 0.0]], palette.right),
        Fate::Folded { placements, solutions } => {
            let fill = if solutions > 0 { palette.right } else { palette.quiet };
            polygon(&[[0.0, -0.8], [0.85, 0.6], [-0.85, 0.6]], fill);
            if radius >= 7.0 && placements > 0 {
                let size = match placements {
                    ..1000 => placements.to_string(),
                    1000..1_000_000 => format!("{}k", placements / 1000),
                    _ => format!("{}M", placements / 1_000_000),
                };
                let under = at + vec2(0.0, radius * 0.65);
                painter.text(under, Align2::CENTER_TOP, size, FontId::proportional(10.0), palette.text);
            }
        }
    }
    let ink = match fate {
        Fate::Rejected | Fate::Folded { .. } => return,
        Fate::Visited => palette.text,
        _ => palette.on_accent,
    };
    if has_label {
        painter.text(at, Align2::CENTER_CENTER, column, bold((radius * 1.1).round()), ink);
    }
}

fn explain(node: &Node, labels: Labels) -> String {
    let fate = match node.fate {
        Fate::Rejected => "ruled out".into(),
        Fate::Safe => "safe".into(),
        Fate::Standing => "a queen stands here".into(),
        Fate::Visited => "a queen was placed".into(),
        Fate::DeadEnd => "a dead end".into(),
        Fate::Solution => "a solution".into(),
        Fate::Folded { placements, solutions } => {
            format!("{} and {} from here", counted(placements, "placement"), counted(solutions, "solution"))
        }
    };
    let offer = node.step.map(|step| format!("\nClick to go to step {}.", grouped(step))).unwrap_or_default();
    format!("{}: {fate}.{offer}", capitalised(&labels.square(node.square)))
}

pub fn key(ui: &mut Ui) {
    let folded = |solutions| Fate::Folded { placements: 0, solutions };
    let entries = [
        (Fate::Standing, "Path"),
        (Fate::Safe, "Testing"),
        (Fate::Rejected, "Ruled out"),
        (Fate::Visited, "Placed"),
        (Fate::DeadEnd, "Dead end"),
        (Fate::Solution, "Solution"),
        (folded(0), "Subtree"),
        (folded(1), "Subtree with solutions"),
    ];
    for row in entries.chunks(3) {
        ui.columns(3, |columns| {
            for (ui, &(fate, name)) in columns.iter_mut().zip(row) {
                let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 14.0), Sense::hover());
                let (start, radius) = (rect.left_center(), if fate == Fate::Rejected { 9.0 } else { 5.5 });
                glyph(ui.painter(), palette(ui), start + vec2(5.0, 0.0), radius, fate, "");
                let font = FontId::proportional(11.5);
                ui.painter().text(
                    start + vec2(14.0, 0.0),
                    Align2::LEFT_CENTER,
                    name,
                    font,
                    palette(ui).quiet,
                );
            }
        });
    }
}
