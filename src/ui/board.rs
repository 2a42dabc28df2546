//! The board widget. It draws a scene and says what the pointer did, and knows no rules.

use eframe::egui::accesskit::Action;
use eframe::egui::{
    Color32, CursorIcon, EventFilter, Id, Painter, PointerButton, Pos2, Rect, Response, Role, Sense, Shadow,
    StrokeKind, Ui, Vec2, vec2,
};

use super::motion::Motion;
use super::paint::{self, Pose};
use super::widgets;
use crate::app::Gesture;
use crate::board::{Size, Square};
use crate::message::message;
use crate::scene::{Piece, Scene, rounding};

/// A stroke is looked at this often for the width of a square, so that a quick one misses none.
const SAMPLES_PER_SQUARE: f32 = 3.0;
/// A queen under the pointer is at least this many points wide.
const SMALLEST_HELD_QUEEN: f32 = 24.0;
const UNDER_THE_POINTER: Color32 = Color32::from_black_alpha(22);
/// The board is light in both themes, so this is the same in both.
const POINTED_AT: Color32 = Color32::from_rgb(0x24, 0x5f, 0xd0);

/// The board's id, which is the same in every view.
pub fn id() -> Id {
    Id::unique("board")
}

/// The square that the pointer is on, in a board of this size.
pub fn square_under_pointer(ui: &Ui, size: Size) -> Option<Square> {
    let response = ui.ctx().read_response(id())?;
    BoardGeometry { rect: response.rect, size }.square_at(response.hover_pos()?)
}

/// Lights a row or a column of the board that has just been drawn, and rings a queen in it.
pub fn light(ui: &Ui, size: Size, [first, last]: [Square; 2], queen: Option<Square>) {
    let Some(response) = ui.ctx().read_response(id()) else { return };
    let board = BoardGeometry { rect: response.rect, size };
    outline(ui.painter(), board.rect_of(first).union(board.rect_of(last)), POINTED_AT);
    if let Some(queen) = queen {
        let place = board.rect_of(queen);
        ui.painter().circle_stroke(place.center(), (0.47 * place.width()).max(5.0), (2.5, POINTED_AT));
    }
}

/// Marks something that is pointed at.
pub fn outline(painter: &Painter, rect: Rect, colour: Color32) {
    painter.rect(rect, 3, colour.gamma_multiply(0.12), (1.5, colour), StrokeKind::Inside);
}

/// Where the squares of a board are on the screen.
#[derive(Clone, Copy)]
struct BoardGeometry {
    rect: Rect,
    size: Size,
}

impl BoardGeometry {
    fn square_width(self) -> f32 {
        self.rect.width() / self.size.get() as f32
    }

    fn square_at(self, point: Pos2) -> Option<Square> {
        let offset = (point - self.rect.min) / self.square_width();
        let square = Square::at(offset.y as usize, offset.x as usize);
        if offset.min_elem() >= 0.0 && self.size.contains(square) { Some(square) } else { None }
    }

    fn rect_of(self, square: Square) -> Rect {
        let corner = self.rect.min + vec2(square.column as f32, square.row as f32) * self.square_width();
        Rect::from_min_size(corner, Vec2::splat(self.square_width()))
    }

    /// The squares along a straight line, in order and with repeats.
    fn squares_between(self, start: Pos2, end: Pos2) -> impl Iterator<Item = Square> {
        let samples = (start.distance(end) / self.square_width() * SAMPLES_PER_SQUARE).ceil().max(1.0);
        (0..=samples as u32)
            .filter_map(move |sample| self.square_at(start.lerp(end, sample as f32 / samples)))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    Queen(Square),
    /// A drag that marks the squares that it crosses. Until it has left its first square, it is still a click.
    Stroke {
        from: Square,
        last: Pos2,
        has_left: bool,
    },
}

#[derive(Default)]
pub struct BoardWidget {
    drag: Option<Drag>,
    /// Whether the last frame ended with a queen let go, who needs no motion to get to her square.
    has_dropped: bool,
    motion: Motion,
}

impl BoardWidget {
    pub fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        scene: Scene,
        animates: bool,
        can_drag: impl Fn(Square) -> bool,
    ) -> Vec<Gesture> {
        let response = ui.interact(rect, id(), Sense::click_and_drag());
        let name = match scene.cursor {
            Some(cursor) => message!("board-with-cursor", square = scene.describe(cursor)),
            None => message!("board-without-cursor", size = scene.size),
        };
        widgets::describe(&response, Role::Group, name);
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), arrows));
        let board = BoardGeometry { rect, size: scene.size };
        let mut gestures = self.follow_pointer(&response, board, can_drag);
        if let Some(square) = name_squares(ui, board, &scene) {
            gestures.push(Gesture::Click(square));
        }

        self.motion.follow(&scene, ui.input(|input| input.time), animates, self.has_dropped);
        self.has_dropped = gestures.iter().any(|gesture| matches!(gesture, Gesture::Drop { .. }));
        if self.motion.is_moving() {
            ui.request_repaint();
        }
        self.paint(ui, &response, board, scene);
        gestures
    }

    fn paint(&self, ui: &Ui, response: &Response, board: BoardGeometry, mut scene: Scene) {
        let BoardGeometry { rect, size } = board;
        for (square, piece) in &mut scene.queens {
            if self.drag == Some(Drag::Queen(*square)) {
                *piece = Piece::Ghost;
            }
        }
        let shadow = Shadow { offset: [0, 2], blur: 14, spread: 0, color: Color32::from_black_alpha(45) };
        ui.painter().add(shadow.as_shape(rect, rounding(rect.width(), size.get())));
        paint::scene_in_motion(ui, rect, &scene, &|square| self.motion.pose_of(square));
        if let Some(square) = response.hover_pos().and_then(|pointer| board.square_at(pointer)) {
            ui.painter().rect_filled(board.rect_of(square), 0, UNDER_THE_POINTER);
        }
        self.motion.paint_over(ui, rect, size.get());
        widgets::focus_ring(ui, response);
        if let Some(Drag::Queen(_)) = self.drag
            && let Some(pointer) = response.interact_pointer_pos()
        {
            let held =
                Rect::from_center_size(pointer, Vec2::splat(board.square_width().max(SMALLEST_HELD_QUEEN)));
            paint::queen(ui.painter(), held, Piece::Own, Pose { size: 1.12, ..Pose::STILL });
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
    }

    /// Turns this frame's clicks and drags into gestures.
    fn follow_pointer(
        &mut self,
        response: &Response,
        board: BoardGeometry,
        can_drag: impl Fn(Square) -> bool,
    ) -> Vec<Gesture> {
        let pointer = response.interact_pointer_pos();
        let here = pointer.and_then(|pointer| board.square_at(pointer));
        // A Mac's Control-click arrives as a primary one.
        let is_control_click = response.ctx.os().is_mac() && response.ctx.input(|input| input.modifiers.ctrl);
        let click = |square, is_primary: bool| {
            if is_primary && !is_control_click {
                Gesture::Click(square)
            } else {
                Gesture::SecondaryClick(square)
            }
        };
        let mut gestures = Vec::new();

        let is_clicked = response.clicked_by(PointerButton::Primary) || response.secondary_clicked();
        if is_clicked && let Some(square) = here {
            gestures.push(click(square, !response.secondary_clicked()));
        }
        if response.drag_started()
            && let Some(origin) = response.ctx.input(|input| input.pointer.press_origin())
            && let Some(from) = board.square_at(origin)
        {
            let lifts = response.dragged_by(PointerButton::Primary) && !is_control_click && can_drag(from);
            self.drag = Some(if lifts {
                Drag::Queen(from)
            } else {
                Drag::Stroke { from, last: origin, has_left: false }
            });
        }

        if let Some(Drag::Stroke { from, last, has_left }) = self.drag
            && let Some(pointer) = pointer
            && (has_left || here != Some(from))
        {
            if !has_left {
                gestures.push(Gesture::BeginStroke(from));
            }
            gestures.extend(board.squares_between(last, pointer).map(Gesture::Stroke));
            self.drag = Some(Drag::Stroke { from, last: pointer, has_left: true });
        } else if response.drag_stopped()
            && let Some(drag) = self.drag
        {
            gestures.push(match drag {
                Drag::Queen(from) if here != Some(from) => Gesture::Drop { from, to: here },
                // A drag that ends on its own square was a click that wobbled.
                Drag::Queen(from) | Drag::Stroke { from, .. } => {
                    click(from, response.drag_stopped_by(PointerButton::Primary))
                }
            });
        }
        if !response.dragged() {
            self.drag = None;
        }
        gestures
    }
}

/// Gives each square a name, if a screen reader is listening. Returns the one that it clicked.
fn name_squares(ui: &Ui, board: BoardGeometry, scene: &Scene) -> Option<Square> {
    if !widgets::has_screen_reader(ui, id()) {
        return None;
    }
    let mut clicked = None;
    for square in scene.size.squares() {
        let response = ui.interact(board.rect_of(square), id().with(square), Sense::hover());
        widgets::describe(&response, Role::Button, scene.describe(square));
        ui.ctx().accesskit_node_builder(response.id, |node| node.add_action(Action::Click));
        if ui.input(|input| input.has_accesskit_action_request(response.id, Action::Click)) {
            clicked = Some(square);
        }
    }
    clicked
}
