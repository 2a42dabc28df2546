//! The middle of a view: its board, the sentences under that, and a strip of controls.

use eframe::egui::accesskit::Live;
use eframe::egui::emath::GuiRounding;
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, FontId, Rect, Role, Sense, Ui, UiBuilder, pos2, vec2};

use super::board::BoardWidget;
use super::button::Button;
use super::dot_board::VisibleArea;
use super::places::Places;
use super::theme::{bold, palette};
use super::widgets;
use crate::app::{Action, App, Command, View};
use crate::board::Labels;
use crate::jobs::listed_board::ListedBoard;
use crate::scene::Scene;
use crate::trace::Family;
use crate::words::Caption;

/// The height of a strip with one row of controls.
pub const STRIP_HEIGHT: f32 = 36.0;
const NUMBERS_HEIGHT: f32 = 20.0;

#[derive(Default)]
pub struct Stage {
    board: BoardWidget,
    /// The part in view of a board that is drawn as dots, and the side of that board.
    visible: VisibleArea,
    side_of_dot_board: usize,
    /// Clicks on the board count for nothing before this time.
    ignores_clicks_until: f64,
}

/// The room that is left, less a margin.
pub fn area(ui: &Ui) -> Rect {
    ui.available_rect_before_wrap().shrink2(vec2(6.0, 4.0))
}

/// A search by columns writes numbers under the board, as one by rows does at its right.
pub fn room_for_numbers(app: &App) -> f32 {
    let has_numbers_below = app.settings().convention.is_by_column()
        && app.view() == View::Watch
        && app.watch().strategy().family == Family::LookingAhead;
    if has_numbers_below { NUMBERS_HEIGHT } else { 0.0 }
}

pub fn places(ui: &Ui, app: &App, strip_height: f32) -> Places {
    let extra = room_for_numbers(app);
    let area = area(ui).with_max_y(area(ui).bottom() - extra);
    let places = if app.is_presenting() {
        Places::presented(area, strip_height)
    } else {
        Places::within(area, strip_height)
    };
    let lower = |rect: Rect| rect.translate(vec2(0.0, extra));
    Places { caption: lower(places.caption), strip: lower(places.strip), ..places }
}

impl Stage {
    /// Fills the room that is left.
    pub fn show(&mut self, ui: &mut Ui, app: &App, strip_height: f32, strip: impl FnOnce(&mut Ui)) {
        let places = places(ui, app, strip_height);
        self.board(ui, app, places.board);
        under_board(ui, app, &places, strip);
    }

    pub fn ignore_clicks_until(&mut self, time: f64) {
        self.ignores_clicks_until = time;
    }

    pub fn board(&mut self, ui: &Ui, app: &App, frame: Rect) {
        let frame = frame.round_to_pixels(ui.pixels_per_point());
        if let Some(scene) = app.scene() {
            self.squares(ui, app, frame, scene);
        } else if let Some(entry) = app.entry() {
            self.dots(ui, frame, entry, app.labels());
        } else {
            ui.painter().rect_filled(frame, 0, palette(ui).control);
        }
    }

    fn squares(&mut self, ui: &Ui, app: &App, frame: Rect, scene: Scene) {
        let game_board = app.game_board();
        let can_drag = |square| game_board.is_some_and(|board| board.can_drag(square));
        let gestures = self.board.show(ui, frame, scene, app.settings().animate, can_drag);
        if ui.input(|input| input.time) >= self.ignores_clicks_until {
            for gesture in gestures {
                app.send(Action::Gesture(gesture));
            }
        }
    }

    fn dots(&mut self, ui: &Ui, frame: Rect, entry: &ListedBoard, usual: Labels) {
        if self.side_of_dot_board != entry.board.side() {
            self.side_of_dot_board = entry.board.side();
            self.visible = VisibleArea::default();
        }
        // A board from a text is numbered as that text counts.
        let labels = if entry.lines.is_some() { entry.labels } else { usual };
        let conflict = entry.fault.as_ref().and_then(|fault| fault.conflict);
        self.visible.show(ui, frame, &entry.board, conflict, labels);
    }
}

/// Shows the sentences and the strip. After a click on a board that cannot be played on, an offer takes the strip.
pub fn under_board(ui: &mut Ui, app: &App, places: &Places, strip: impl FnOnce(&mut Ui)) {
    sentences(ui, places.caption, &app.caption(), places.type_size);
    if places.strip.height() <= 0.0 {
        return;
    }
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(places.strip).id_salt("strip"));
    if app.offers_play_from_here() {
        offer_to_play(ui, app);
    } else {
        strip(ui);
    }
}

pub fn sentences(ui: &Ui, rect: Rect, caption: &Caption, size: f32) {
    let palette = palette(ui);
    let lines = [
        (&caption.headline, bold(size), palette.text),
        (&caption.detail, FontId::proportional(size * 0.88), palette.quiet),
    ];
    let mut top = rect.top();
    for (index, (text, font, colour)) in lines.into_iter().enumerate() {
        let rows_that_fit = ((rect.bottom() - top) / (font.size * 1.2)) as usize;
        // The first sentence leaves a row for the second.
        let most_rows = if index == 0 { rows_that_fit.saturating_sub(1) } else { rows_that_fit };
        let mut job = LayoutJob::simple(widgets::with_numbers_apart(text), font, colour, rect.width());
        job.halign = Align::Center;
        job.wrap.max_rows = most_rows.max(1);
        let galley = ui.painter().layout_job(job);
        let place = galley.rect.translate(vec2(rect.center().x, top));
        let response = ui.interact(place, ui.make_persistent_id(("caption", index)), Sense::hover());
        widgets::describe(&response, Role::Label, text);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
        ui.painter().galley(pos2(rect.center().x, top), galley.clone(), colour);
        top += galley.size().y + size * 0.25;
    }
}

fn offer_to_play(ui: &mut Ui, app: &App) {
    let play_width = 120.0;
    let stay_width = 86.0;
    ui.horizontal_wrapped(|ui| {
        let spare = ui.available_width() - play_width - stay_width - ui.spacing().item_spacing.x;
        ui.add_space((spare / 2.0).max(0.0));
        let play = Command::PlayFromHere;
        Button::new(play.name()).primary(true).width(play_width).runs(ui, app, play);
        if Button::new("Stay here").width(stay_width).show(ui).clicked() {
            app.send(Action::StayHere);
        }
    });
}
