//! The board widget. It draws a scene and says what the pointer did, and knows no rules.

use eframe::egui::accesskit::Action;
use eframe::egui::{
    Color32, CursorIcon, EventFilter, Id, PointerButton, Pos2, Rect, Response, Role, Sense, Shadow, Ui, Vec2,
    vec2,
};

use super::motion::Motion;
use super::paint::{self, Pose};
use super::widgets;
use crate::app::Gesture;
use crate::board::Square;
use crate::scene::{Piece, Scene, rounding};

pub fn id() -> Id {
    Id::unique("board")
}

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    Queen(Square),
    /// Until it has left its square, a press that wobbles or lingers is still a click.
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
    pub hovered: Option<Square>,
}

impl BoardWidget {
    pub fn show(
        &mut self,
        ui: &Ui,
        rect: Rect,
        mut scene: Scene,
        animates: bool,
        can_drag: impl Fn(Square) -> bool,
    ) -> Vec<Gesture> {
        let response = ui.interact(rect, id(), Sense::click_and_drag());
        let name = match scene.cursor {
            Some(cursor) => format!("Board, at {}", scene.describe(cursor)),
            None => format!("{} board", scene.size),
        };
        widgets::describe(&response, Role::Group, name);
        let arrows = EventFilter { horizontal_arrows: true, vertical_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id(), arrows));
        let size = scene.size;
        let step = rect.width() / size.get() as f32;
        let square_at = |point: Pos2| {
            let offset = (point - rect.min) / step;
            let square = Square::at(offset.y as usize, offset.x as usize);
            if offset.min_elem() >= 0.0 && size.contains(square) { Some(square) } else { None }
        };
        self.hovered = if self.drag.is_none() { response.hover_pos().and_then(square_at) } else { None };
        let mut gestures = self.follow_pointer(&response, step, square_at, &can_drag);
        gestures.extend(name_squares(ui, rect, &scene).map(Gesture::Click));

        self.motion.follow(&scene, ui.input(|input| input.time), animates, self.has_dropped);
        self.has_dropped = gestures.iter().any(|gesture| matches!(gesture, Gesture::Drop { .. }));
        if self.motion.is_moving() {
            ui.request_repaint();
        }
        for (square, piece) in &mut scene.queens {
            if self.drag == Some(Drag::Queen(*square)) {
                *piece = Piece::Ghost;
            }
        }
        let shadow = Shadow { offset: [0, 2], blur: 14, spread: 0, color: Color32::from_black_alpha(45) };
        ui.painter().add(shadow.as_shape(rect, rounding(rect.width(), size.get())));
        paint::scene_in_motion(ui, rect, &scene, &|square| self.motion.pose_of(square));
        self.motion.paint_over(ui, rect, size.get());
        widgets::focus_ring(ui, &response);
        if let Some(Drag::Queen(_)) = self.drag
            && let Some(pointer) = response.interact_pointer_pos()
        {
            let held = Rect::from_center_size(pointer, Vec2::splat(step.max(24.0)));
            paint::queen(ui.painter(), held, Piece::Own, Pose { size: 1.12, ..Pose::STILL });
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
        gestures
    }

    fn follow_pointer(
        &mut self,
        response: &Response,
        step: f32,
        square_at: impl Fn(Pos2) -> Option<Square>,
        can_drag: impl Fn(Square) -> bool,
    ) -> Vec<Gesture> {
        let (origin, pointer) =
            (response.ctx.input(|input| input.pointer.press_origin()), response.interact_pointer_pos());
        let (here, mut gestures) = (pointer.and_then(&square_at), Vec::new());
        // A Mac's Control-click arrives as a primary one.
        let is_control_click = response.ctx.os().is_mac() && response.ctx.input(|input| input.modifiers.ctrl);
        let click = |is_primary| {
            if is_primary && !is_control_click { Gesture::Click } else { Gesture::SecondaryClick }
        };
        if response.clicked_by(PointerButton::Primary) || response.secondary_clicked() {
            gestures.extend(here.map(click(!response.secondary_clicked())));
        }
        if response.drag_started()
            && let Some(last) = origin
            && let Some(from) = square_at(last)
        {
            let lifts = response.dragged_by(PointerButton::Primary) && !is_control_click && can_drag(from);
            self.drag =
                Some(if lifts { Drag::Queen(from) } else { Drag::Stroke { from, last, has_left: false } });
        }
        match (self.drag, pointer) {
            (Some(Drag::Stroke { from, last, has_left }), Some(pointer))
                if has_left || here != Some(from) =>
            {
                let samples = (last.distance(pointer) / step * 3.0).ceil().max(1.0);
                let crossed = (0..=samples as u32)
                    .filter_map(|sample| square_at(last.lerp(pointer, sample as f32 / samples)));
                gestures.extend((!has_left).then_some(Gesture::BeginStroke(from)));
                gestures.extend(crossed.map(Gesture::Stroke));
                self.drag = Some(Drag::Stroke { from, last: pointer, has_left: true });
            }
            (Some(Drag::Queen(from)), _) if response.drag_stopped() && here != Some(from) => {
                gestures.push(Gesture::Drop { from, to: here })
            }
            (Some(Drag::Queen(from) | Drag::Stroke { from, .. }), _) if response.drag_stopped() => {
                gestures.push(click(response.drag_stopped_by(PointerButton::Primary))(from))
            }
            _ => {}
        }
        self.drag.take_if(|_| !response.dragged());
        gestures
    }
}

/// Gives each square a name, if a screen reader is listening. Returns the one that it clicked.
fn name_squares(ui: &Ui, rect: Rect, scene: &Scene) -> Option<Square> {
    ui.ctx().accesskit_node_builder(id(), |_| ())?;
    let step = rect.width() / scene.size.get() as f32;
    let mut clicked = None;
    for square in scene.size.squares() {
        let corner = rect.min + vec2(square.column as f32, square.row as f32) * step;
        let response =
            ui.interact(Rect::from_min_size(corner, Vec2::splat(step)), id().with(square), Sense::hover());
        widgets::describe(&response, Role::Button, scene.describe(square));
        ui.ctx().accesskit_node_builder(response.id, |node| node.add_action(Action::Click));
        if ui.input(|input| input.has_accesskit_action_request(response.id, Action::Click)) {
            clicked = Some(square);
        }
    }
    clicked
}
