//! The middle of a view: its board, the sentences under that, and a strip of controls.

use std::sync::Arc;

use eframe::egui::emath::GuiRounding;
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, FontId, Galley, Rect, Role, Sense, Ui, UiBuilder, vec2};

use super::board::{self, BoardWidget};
use super::button::{self, Button};
use super::dot_board::VisibleArea;
use super::places::{Places, UnderBoard};
use super::speaker::Speaker;
use super::theme::{bold, palette};
use super::{controls, panels, screen_reader, widgets};
use crate::app::{Action, App, Command, View};
use crate::board::Labels;
use crate::jobs::listed_board::ListedBoard;
use crate::message::{Caption, Message, message};
use crate::scene::Scene;
use crate::trace::Family;

/// The height of a strip with one row of controls.
pub const STRIP_HEIGHT: f32 = 36.0;
const NUMBERS_HEIGHT: f32 = 20.0;
const OFFER_WIDTH: f32 = 320.0;
/// The size of the first sentence's type.
const CAPTION_SIZE: f32 = 16.0;
const SMALLEST_CAPTION_SIZE: f32 = 9.0;
/// The gap between the two sentences.
const GAP: f32 = 3.0;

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
    ui.available_rect_before_wrap().shrink2(vec2(8.0, 4.0))
}

/// A search by columns writes numbers under the board, as one by rows does at its right.
pub fn under_board(app: &App, strip_height: f32) -> UnderBoard {
    let has_numbers_below = app.settings().convention.is_by_column()
        && app.view() == View::Watch
        && app.watch().strategy().family == Family::LookingAhead;
    UnderBoard { numbers: if has_numbers_below { NUMBERS_HEIGHT } else { 0.0 }, strip: strip_height }
}

/// A click in Watch leads to Play, where the board must stay under the pointer though the right panel has gone. So
/// these two have it in the middle of the window, unless that is too narrow for the panel anyway.
pub fn places(ui: &Ui, app: &App, strip_height: f32) -> Places {
    let is_held_in_place = matches!(app.view(), View::Watch | View::Play) && !panels::is_narrow(ui);
    let room = if is_held_in_place { ui.ctx().content_rect() } else { area(ui) };
    Places::stacked(area(ui), room.center().x, under_board(app, strip_height))
}

impl Stage {
    /// Fills the room that is left.
    pub fn show(&mut self, ui: &mut Ui, app: &App, strip_height: f32, strip: impl FnOnce(&mut Ui)) {
        let places = places(ui, app, strip_height);
        self.board(ui, app, places.board);
        sentences_and_strip(ui, app, &places, strip);
    }

    pub fn ignore_clicks_until(&mut self, time: f64) {
        self.ignores_clicks_until = time;
    }

    pub fn board(&mut self, ui: &Ui, app: &App, frame: Rect) {
        let frame = frame.round_to_pixels(ui.pixels_per_point());
        screen_reader::rest_focus_on(ui.ctx(), board::id());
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
pub fn sentences_and_strip(ui: &mut Ui, app: &App, places: &Places, strip: impl FnOnce(&mut Ui)) {
    sentences(ui, places.caption, &app.caption());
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

/// Shows both sentences whole, in smaller type if they need that to fit.
pub fn sentences(ui: &Ui, place: Rect, caption: &Caption) {
    let mut size = CAPTION_SIZE;
    let mut galleys = lay_out(ui, caption, place.width(), size);
    while size > SMALLEST_CAPTION_SIZE
        && galleys.iter().map(|text| text.size().y).sum::<f32>() + GAP > place.height()
    {
        size -= 1.0;
        galleys = lay_out(ui, caption, place.width(), size);
    }
    let mut top = place.center_top();
    for (index, (text, galley)) in [&caption.headline, &caption.detail].into_iter().zip(galleys).enumerate() {
        let id = ui.make_persistent_id(("caption", index));
        let response = ui.interact(galley.rect.translate(top.to_vec2()), id, Sense::hover());
        widgets::describe(&response, Role::Label, text.clone());
        let height = galley.size().y;
        ui.painter().galley(top, galley, palette(ui).text);
        top.y += height + GAP;
    }
}

fn lay_out(ui: &Ui, caption: &Caption, width: f32, size: f32) -> [Arc<Galley>; 2] {
    let centred = |text: &Message, font, colour| {
        let job = LayoutJob::simple(widgets::with_numbers_apart(&ui.say(text)), font, colour, width);
        balanced(ui, LayoutJob { halign: Align::Center, ..job })
    };
    [
        centred(&caption.headline, bold(size), palette(ui).text),
        centred(&caption.detail, FontId::proportional(size * 0.88), palette(ui).quiet),
    ]
}

/// Lays out a text that wraps on shorter lines, if it takes no more of them, so that no word is left alone on the last.
fn balanced(ui: &Ui, mut job: LayoutJob) -> Arc<Galley> {
    let wide = ui.painter().layout_job(job.clone());
    if wide.rows.len() == 1 {
        return wide;
    }
    job.wrap.max_width *= 0.8;
    let narrow = ui.painter().layout_job(job);
    if narrow.rows.len() == wide.rows.len() { narrow } else { wide }
}

/// The middle of a strip, of at most this width.
pub fn centred(ui: &mut Ui, width: f32) -> Ui {
    let margin = (ui.available_width() - width).max(0.0) / 2.0;
    ui.new_child(UiBuilder::new().max_rect(ui.max_rect().shrink2(vec2(margin, 0.0))))
}

fn offer_to_play(ui: &mut Ui, app: &App) {
    let play = controls::button_for(app, Command::PlayFromHere).primary(true);
    let buttons = button::row(&mut centred(ui, OFFER_WIDTH), [play, Button::new(message!("stay-here"))]);
    controls::act_as(Command::PlayFromHere, ui, app, buttons[0].clone());
    if buttons[1].clicked() {
        app.send(Action::StayHere);
    }
}
