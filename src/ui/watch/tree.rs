//! The search tree, to zoom, pan and click.

use eframe::egui::{
    Align2, CursorIcon, FontId, Rect, Response, Role, Sense, Stroke, Ui, UiBuilder, Vec2, vec2,
};

use crate::app::watch::{WatchAction, WatchCommand};
use crate::app::{Action, App, Command};
use crate::board::Labels;
use crate::message::{Message, message};
use crate::scene::{TreeDrawing, TreeKey};
use crate::trace::Fate;
use crate::trace::tree::{Node, Tree, TreeExtent};
use crate::ui::button::{self, Button};
use crate::ui::speaker::Speaker;
use crate::ui::theme::{RADIUS, palette};
use crate::ui::{controls, paint, widgets};

const WIDEST_BUTTONS: f32 = 340.0;
const SMALLEST_SIDE: f32 = 60.0;
/// A tree in a tab is tried at this height, so that a change of height never swaps it for its path.
const TRIAL_HEIGHT: f32 = 400.0;
/// The pointer is on a node up to this many points outside its mark.
const HOVER_MARGIN: f32 = 4.0;
/// Scrolling this many points zooms by a factor of e.
const SCROLL_PER_ZOOM: f32 = 200.0;
/// Zooming in stops when this many of the tree's units of width are in view.
const FEWEST_UNITS: f32 = 4.0;

/// A node that is in view, and where its mark is on the screen.
struct VisibleNode<'a> {
    node: &'a Node,
    mark: Rect,
}

/// Where the tree is shown, which decides how much is said with it.
#[derive(Clone, Copy, PartialEq)]
pub enum TreePlace {
    Tab,
    Centre,
}

#[derive(Default)]
pub struct TreeView {
    /// The natural logarithm of the magnification.
    zoom: f32,
    /// The top left corner of the part in view, in fractions of the whole.
    corner: Vec2,
}

impl TreeView {
    /// Fills the room that is left with the tree and its buttons. A local search has the plot of its conflicts instead.
    pub fn show(&mut self, ui: &mut Ui, app: &App, place: TreePlace) {
        let ui = &mut widgets::above_foot(ui, "tree", |ui| buttons(ui, app, place));
        if app.watch().search().conflict_history().is_some() {
            return super::charts::conflict_history(ui, app, ui.available_height());
        }
        let size = ui.available_size().max(Vec2::splat(SMALLEST_SIDE));
        let (frame, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
        widgets::describe(&response, Role::Image, message!("tree-name"));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(frame));
        ui.shrink_clip_rect(frame);
        ui.painter().rect_filled(frame, RADIUS + 1, palette(ui).well);
        let tree = match app.watch().tree() {
            // In a tab, a path that can be read is worth more than a whole tree that cannot.
            Some(tree) if place == TreePlace::Tab && is_too_dense(&tree, size.x) => app.watch().path(),
            tree => tree,
        };
        if let Some(tree) = tree {
            self.show_tree(ui, app, &tree, response, place);
        } else {
            let text = ui.say(message!("tree-nothing"));
            ui.painter().text(
                frame.center(),
                Align2::CENTER_CENTER,
                text,
                FontId::proportional(13.0),
                palette(ui).quiet,
            );
        }
    }

    fn show_tree(&mut self, ui: &mut Ui, app: &App, tree: &Tree, response: Response, place: TreePlace) {
        let inks = palette(ui).inks();
        let labels = app.labels().for_search();
        let mut view = response.rect.shrink2(vec2(0.0, 6.0));

        // The key takes the foot of the view, if that leaves enough for the tree.
        let key_type_size = if place == TreePlace::Centre { 13.0 } else { 11.5 };
        let key = TreeKey::of(tree, labels, app.language(), &inks, view.width() - 16.0, key_type_size);
        if view.height() > 2.5 * key.height {
            view.max.y -= key.height;
            paint::shapes(ui, view.left_bottom() + vec2(8.0, 2.0), 1.0, key.shapes);
            ui.shrink_clip_rect(response.rect.with_max_y(view.bottom()));
        }

        let whole = self.zoom_and_pan(&response, view, tree.width);
        let drawing = TreeDrawing::new(tree, whole.size().into());
        paint::shapes(ui, whole.min, 1.0, drawing.shapes(&inks, labels, app.language()));

        let radius = drawing.layout.radius;
        let mut visible = Vec::new();
        for (node, &centre) in tree.nodes.iter().zip(&drawing.layout.places) {
            let mark = Rect::from_center_size(whole.min + Vec2::from(centre), Vec2::splat(2.0 * radius));
            if view.intersects(mark) {
                visible.push(VisibleNode { node, mark });
            }
        }
        if tree.extent != TreeExtent::Path {
            name_queens(ui, &response, tree, &visible, labels);
        }
        answer_pointer(ui, app, response, &visible, radius + HOVER_MARGIN);
    }

    /// Returns where the whole tree lies, of which `view` shows a part.
    fn zoom_and_pan(&mut self, response: &Response, view: Rect, tree_width: f32) -> Rect {
        let old_span = self.span();
        if response.hovered() {
            self.zoom += response
                .ctx
                .input(|input| input.zoom_delta().ln() + input.smooth_scroll_delta.y / SCROLL_PER_ZOOM);
        }
        self.zoom = self.zoom.clamp(0.0, (tree_width / FEWEST_UNITS).max(1.0).ln());
        let span = self.span();

        // The point under the pointer stays where it is.
        let pivot = (response.hover_pos().unwrap_or(view.center()) - view.min) / view.size();
        let zoomed = pivot * (old_span - span);
        let dragged = response.drag_delta() / view.size() * span;
        self.corner = (self.corner + zoomed - dragged).clamp(Vec2::ZERO, Vec2::splat(1.0 - span));
        Rect::from_min_size(view.min - self.corner * view.size() / span, view.size() / span)
    }

    /// The fraction of the tree's width, and of its height, that is in view.
    fn span(&self) -> f32 {
        (-self.zoom).exp()
    }
}

/// Whether a whole tree of placements would have marks too small for their labels at this width.
fn is_too_dense(tree: &Tree, width: f32) -> bool {
    tree.extent == TreeExtent::Placements && !TreeDrawing::new(tree, [width, TRIAL_HEIGHT]).has_labels()
}

/// Rings and explains the node within `reach` of the pointer. A click goes to that node's step.
fn answer_pointer(ui: &Ui, app: &App, response: Response, nodes: &[VisibleNode], reach: f32) {
    let Some(pointer) = response.hover_pos() else { return };
    let distance = |node: &VisibleNode| node.mark.center().distance(pointer);
    let nearest = nodes.iter().min_by(|one, two| distance(one).total_cmp(&distance(two)));
    let Some(&VisibleNode { node, mark }) = nearest.filter(|node| distance(node) < reach) else { return };
    ui.painter().circle_stroke(mark.center(), reach, Stroke::new(1.5, palette(ui).text));
    let response = response.on_hover_text_at_pointer(ui.say(explain(node, app.labels().for_search())));
    if let Some(step) = node.step
        && response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    {
        app.send(Action::Watch(WatchAction::GoToStep(step)));
    }
}

/// The button that swaps the board and the tree is named for what it would put in the middle of the window.
fn buttons(ui: &mut Ui, app: &App, place: TreePlace) {
    let swap = Command::Watch(WatchCommand::LargeTree);
    let skip = Command::Watch(WatchCommand::SkipSubtree);
    let is_local = app.watch().strategy().is_local();
    let name = match place {
        TreePlace::Centre => message!("tree-large-board"),
        TreePlace::Tab if is_local => message!("tree-large-plot"),
        TreePlace::Tab => swap.name(),
    };
    let mut buttons = vec![Button::new(name)];
    if !is_local {
        buttons.push(controls::button_for(app, skip));
    }
    ui.set_max_width(ui.available_width().min(WIDEST_BUTTONS));
    for (button, command) in button::row(ui, buttons).into_iter().zip([swap, skip]) {
        controls::act_as(command, ui, app, button);
    }
}

/// Names each queen by the columns that lead to her, if a screen reader is listening.
fn name_queens(ui: &Ui, response: &Response, tree: &Tree, nodes: &[VisibleNode], labels: Labels) {
    if !widgets::has_screen_reader(ui, response.id) {
        return;
    }
    for &VisibleNode { node, mark } in nodes.iter().filter(|visible| visible.node.fate != Fate::Rejected) {
        let path = std::iter::successors(Some(node), |node| node.parent.map(|parent| &tree.nodes[parent]));
        let mut columns: Vec<_> = path.map(|node| labels.column_mark(node.square.column)).collect();
        columns.reverse();
        let name = message!("node-name", columns = columns.join(" "), fate = fate(node));
        widgets::describe(&ui.interact(mark, response.id.with(&columns), Sense::hover()), Role::Image, name);
    }
}

fn fate(node: &Node) -> Message {
    match node.fate {
        Fate::Rejected => message!("node-rejected"),
        Fate::Safe => message!("node-safe"),
        Fate::Standing => message!("node-standing"),
        Fate::Visited => message!("node-visited"),
        Fate::DeadEnd => message!("node-dead-end"),
        Fate::Solution => message!("node-solution"),
        Fate::Folded { placements, solutions } => {
            message!("node-folded", placements, solutions)
        }
    }
}

fn explain(node: &Node, labels: Labels) -> Message {
    let explanation = message!("node-tip", square = labels.square_name(node.square), fate = fate(node));
    match node.step {
        Some(step) => explanation.then(message!("node-click", step)),
        None => explanation,
    }
}
