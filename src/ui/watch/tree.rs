//! The search tree, to zoom, pan and click.

use eframe::egui::{
    Align2, CursorIcon, FontId, Rect, Response, Role, Sense, Stroke, Ui, UiBuilder, Vec2, vec2,
};

use crate::app::watch::{Centre, WatchAction, WatchCommand};
use crate::app::{Action, App, Command};
use crate::board::Labels;
use crate::scene::{TreeDrawing, TreeKey};
use crate::trace::Fate;
use crate::trace::tree::{Node, Tree, TreeExtent};
use crate::ui::button::Button;
use crate::ui::theme::{RADIUS, palette};
use crate::ui::{paint, widgets};
use crate::words::{capitalised, counted, grouped};

/// Where the tree is shown, which decides how much is said with it.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Tab,
    Centre,
}

#[derive(Default)]
pub struct TreeView {
    /// The natural logarithm of the magnification.
    zoom: f32,
    /// Of the top left corner in view, as fractions of the whole.
    corner: Vec2,
}

impl TreeView {
    /// The tree, or what stands for it, wherever it is shown.
    pub fn show(&mut self, ui: &mut Ui, app: &App, height: f32, place: Place) {
        if app.watch().search().conflict_history().is_some() {
            return super::charts::conflict_history(ui, app, height);
        }
        let size = vec2(ui.available_width(), height.max(60.0)).max(Vec2::splat(60.0));
        let (frame, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
        widgets::describe(&response, Role::Image, "The search tree");
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(frame));
        ui.shrink_clip_rect(frame);
        ui.painter().rect_filled(frame, RADIUS + 1, palette(ui).well);
        // In a panel, a path that can be read is worth more than a whole tree that cannot.
        let is_of_use = |tree: &Tree| {
            place == Place::Centre
                || tree.extent != TreeExtent::Placements
                || TreeDrawing::new(tree, [size.x, 400.0]).has_labels()
        };
        match app
            .watch()
            .tree()
            .and_then(|tree| if is_of_use(&tree) { Some(tree) } else { app.watch().path() })
        {
            Some(tree) => self.show_tree(ui, app, &tree, response, place),
            None => {
                let (text, font) = ("There is nothing to search.", FontId::proportional(13.0));
                ui.painter().text(frame.center(), Align2::CENTER_CENTER, text, font, palette(ui).quiet);
            }
        }
    }

    fn show_tree(&mut self, ui: &mut Ui, app: &App, tree: &Tree, response: Response, place: Place) {
        let (inks, labels, mut view) =
            (palette(ui).inks(), app.labels().for_search(), response.rect.shrink2(vec2(0.0, 6.0)));
        let key = TreeKey::of(
            tree,
            labels,
            &inks,
            view.width() - 16.0,
            if place == Place::Centre { 13.0 } else { 11.5 },
        );
        if view.height() > 2.5 * key.height {
            view.max.y -= key.height;
            paint::shapes(ui, view.left_bottom() + vec2(8.0, 2.0), 1.0, key.shapes);
            ui.shrink_clip_rect(response.rect.with_max_y(view.bottom()));
        }
        let whole = self.follow_pointer(&response, view, tree.width);
        let drawing = TreeDrawing::new(tree, whole.size().into());
        paint::shapes(ui, whole.min, 1.0, drawing.shapes(&inks, labels));
        let marks = drawing.layout.places.iter().map(|&place| {
            Rect::from_center_size(whole.min + Vec2::from(place), Vec2::splat(2.0 * drawing.layout.radius))
        });
        let marks: Vec<_> = marks.zip(&tree.nodes).filter(|(mark, _)| view.intersects(*mark)).collect();
        if tree.extent != TreeExtent::Path {
            name_queens(ui, &response, tree, &marks, labels);
        }
        let Some(pointer) = response.hover_pos() else { return };
        let distance = |(mark, _): &&(Rect, _)| mark.center().distance(pointer);
        let nearest = marks.iter().min_by(|one, two| distance(one).total_cmp(&distance(two)));
        if let Some((mark, node)) = nearest.filter(|near| distance(near) < drawing.layout.radius + 4.0) {
            ui.painter().circle_stroke(
                mark.center(),
                drawing.layout.radius + 4.0,
                Stroke::new(1.5, palette(ui).text),
            );
            let response = response.on_hover_text_at_pointer(explain(node, labels));
            if let Some(step) =
                node.step.filter(|_| response.on_hover_cursor(CursorIcon::PointingHand).clicked())
            {
                app.send(Action::Watch(WatchAction::GoToStep(step)));
            }
        }
    }

    /// Zooms and pans. Returns where the whole tree lies, of which `view` shows a part.
    fn follow_pointer(&mut self, response: &Response, view: Rect, tree_width: f32) -> Rect {
        let wheel = response.ctx.input(|input| input.zoom_delta().ln() + input.smooth_scroll_delta.y / 200.0);
        let (pivot, before) =
            ((response.hover_pos().unwrap_or(view.center()) - view.min) / view.size(), (-self.zoom).exp());
        let zoom = self.zoom + if response.hovered() { wheel } else { 0.0 };
        self.zoom = zoom.clamp(0.0, (tree_width / 4.0).max(1.0).ln());
        let span = (-self.zoom).exp();
        self.corner = (self.corner + pivot * (before - span) - response.drag_delta() / view.size() * span)
            .clamp(Vec2::ZERO, Vec2::splat(1.0 - span));
        Rect::from_min_size(view.min - self.corner * view.size() / span, view.size() / span)
    }
}

/// Named for what it would put in the middle of the window.
pub fn swap_button(ui: &mut Ui, app: &App, width: f32) {
    let command = Command::Watch(WatchCommand::LargeTree);
    let name = if app.watch().centre(app.settings()) == Centre::Tree {
        "Large board"
    } else if app.watch().search().conflict_history().is_some() {
        "Large plot"
    } else {
        command.name()
    };
    Button::new(name).width(width).runs(ui, app, command);
}

/// Names each queen by the columns that lead to her, if a screen reader is listening.
fn name_queens(ui: &Ui, response: &Response, tree: &Tree, marks: &[(Rect, &Node)], labels: Labels) {
    if ui.ctx().accesskit_node_builder(response.id, |_| ()).is_none() {
        return;
    }
    for &(mark, node) in marks.iter().filter(|(_, node)| node.fate != Fate::Rejected) {
        let path = std::iter::successors(Some(node), |node| node.parent.map(|parent| &tree.nodes[parent]));
        let mut columns: Vec<_> = path.map(|node| labels.column_mark(node.square.column)).collect();
        columns.reverse();
        let name = format!("Node {}: {}", columns.join(" "), fate(node));
        widgets::describe(&ui.interact(mark, response.id.with(&columns), Sense::hover()), Role::Image, name);
    }
}

fn fate(node: &Node) -> String {
    match node.fate {
        Fate::Rejected => "ruled out".into(),
        Fate::Safe => "safe".into(),
        Fate::Standing => "a queen stands here".into(),
        Fate::Visited => "a queen was placed".into(),
        Fate::DeadEnd => "a dead end".into(),
        Fate::Solution => "a solution".into(),
        Fate::Folded { placements, solutions } => {
            format!("{} and {} from here", counted(placements, "placement"), counted(solutions, "solution"))
        }
    }
}

fn explain(node: &Node, labels: Labels) -> String {
    let offer = node.step.map(|step| format!("\nClick to go to step {}.", grouped(step))).unwrap_or_default();
    format!("{}: {}.{offer}", capitalised(&labels.square(node.square)), fate(node))
}
