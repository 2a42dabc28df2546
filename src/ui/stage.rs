//! The middle of the window: the board or the tree, its sentences, and a strip under them. Each has a fixed place.

use eframe::egui::accesskit::Live;
use eframe::egui::emath::GuiRounding;
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, FontId, Frame, Margin, Panel, Rect, Role, Sense, Ui, UiBuilder, Vec2, pos2, vec2};

use super::board::Board;
use super::button::Button;
use super::field::Lens;
use super::theme::{bold, palette};
use super::{play, solutions, watch, widgets};
use crate::app::{Action, App, Command, Content, View};
use crate::jobs::entry::Entry;
use crate::words::Caption;

/// A narrower window does without its right panel.
pub const NARROWEST_WITH_DETAILS: f32 = 720.0;
/// A board smaller than this takes room from the sentences and the strip.
const COMFORTABLE: f32 = 300.0;
/// One smaller than this does without the strip, whose commands are all in the menus.
const CRAMPED: f32 = 130.0;
/// The least width of the sentences, where they stand beside the board.
const COLUMN: f32 = 150.0;
/// For the labels around a board that has made way for the tree.
const SMALL_MARGIN: f32 = 21.0;
/// The size of the labels around a large board in Present, in points.
const PRESENTED_LABELS: f32 = 17.0;
/// In seconds.
const DOUBLE_CLICK: f64 = 0.4;

#[derive(Default)]
pub struct Stage {
    board: Board,
    /// With the size that it is for.
    lens: (usize, Lens),
    tree: watch::TreeView,
    finds: watch::FindsView,
    /// When they last stood in the place of the board.
    finds_shown_at: Option<f64>,
}

struct Places {
    board: Rect,
    caption: Rect,
    strip: Rect,
    type_size: f32,
}

impl Places {
    fn within(area: Rect, app: &App) -> Self {
        if app.is_presenting() {
            let strip = if app.view() == View::Solutions { 44.0 } else { 0.0 };
            return Self::stacked(area, (area.height() / 30.0).clamp(13.0, 18.0), 30.0, strip);
        }
        let usual = Self::stacked(area, if area.width() < 480.0 { 14.0 } else { 16.0 }, 28.0, 54.0);
        let (tight, beside) = (Self::stacked(area, 12.5, 21.0, 30.0), Self::side_by_side(area));
        match usual.board.width() {
            COMFORTABLE.. => usual,
            _ if beside.board.width() > tight.board.width().max(CRAMPED) => beside,
            _ if tight.board.width() >= CRAMPED => tight,
            _ => Self::stacked(area, 10.0, 21.0, 0.0),
        }
    }

    /// `margin` is for the labels around the board.
    fn stacked(area: Rect, type_size: f32, margin: f32, strip_height: f32) -> Self {
        let caption_height =
            type_size * if area.width() < 30.0 * type_size && strip_height > 0.0 { 6.0 } else { 4.2 };
        let height = area.height() - margin - 8.0 - caption_height - strip_height;
        let side = height.min(area.width() - 2.0 * margin).max(40.0);
        let top = area.top() + margin + (height - side).max(0.0) / 2.0;
        let board = Rect::from_min_size(pos2(area.center().x - side / 2.0, top), Vec2::splat(side));
        let under = |top: f32, width: f32, height| {
            Rect::from_min_size(pos2(area.center().x - width / 2.0, top), vec2(width, height))
        };
        let caption = under(board.bottom() + 8.0, area.width() - 12.0, caption_height);
        let strip = under(caption.bottom(), (side + 8.0).max(area.width().min(460.0) - 12.0), strip_height);
        Self { board, caption, strip, type_size }
    }

    /// The board is beside the sentences, unless it is shown elsewhere.
    fn under_tree(area: Rect, app: &App, has_board: bool) -> Self {
        let (type_size, strip_height) = match app.is_presenting() {
            true => (17.0, 0.0),
            false => (if area.width() < 620.0 && has_board { 13.0 } else { 16.0 }, 30.0),
        };
        let side = (area.height() - SMALL_MARGIN - 4.0).min(area.width() * 0.4).max(40.0);
        let board = Rect::from_min_size(area.min + Vec2::splat(SMALL_MARGIN), Vec2::splat(side));
        let beside = if has_board { area.with_min_x(board.right() + SMALL_MARGIN) } else { area }
            .shrink2(vec2(6.0, 2.0));
        let (caption, strip) = beside.split_top_bottom_at_y(beside.bottom() - strip_height);
        let caption = caption.with_min_y(caption.top() + (caption.height() - 6.0 * type_size).max(0.0) / 3.0);
        Self { board, caption, strip, type_size }
    }

    fn side_by_side(area: Rect) -> Self {
        let side = (area.height() - 25.0).min(area.width() - 21.0 - 18.0 - COLUMN).max(0.0);
        let top = area.top() + 21.0 + (area.height() - 25.0 - side) / 2.0;
        let board = Rect::from_min_size(pos2(area.left() + 21.0, top), Vec2::splat(side));
        let column = Rect::from_x_y_ranges(board.right() + 18.0..=area.right(), board.y_range());
        let (caption, strip) = column.split_top_bottom_at_y(column.bottom() - 66.0);
        Self { board, caption, strip, type_size: 13.0 }
    }
}

impl Stage {
    /// `has_board` unless the right panel has it.
    pub fn show(&mut self, ui: &mut Ui, app: &App, has_board: bool) {
        let area = ui.available_rect_before_wrap().shrink2(vec2(6.0, 4.0));
        if let (Some(Content::Class), Some(class)) = (app.content(), &app.solutions().class) {
            let (caption, table) = area.shrink(6.0).split_top_bottom_at_y(area.top() + 76.0);
            sentences(ui, caption.translate(vec2(0.0, 6.0)), &app.caption(), 16.0);
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(table).id_salt("class"));
            return solutions::class_table(ui, app, class);
        }
        if app.shows_comparison() {
            let size = if area.width() < 480.0 { 13.0 } else { 16.0 };
            let (chart, caption) = area.shrink(6.0).split_top_bottom_at_y(area.bottom() - 72.0);
            watch::comparison_chart(
                &mut ui.new_child(UiBuilder::new().max_rect(chart).id_salt("comparison")),
                app,
            );
            return sentences(ui, caption, &app.caption(), size);
        }
        let Places { board, caption, strip, type_size } = if app.shows_large_tree() {
            Places::under_tree(area, app, has_board)
        } else {
            Places::within(area, app)
        };
        if app.shows_large_tree() {
            if has_board {
                self.board(ui, app, board);
            }
        } else if app.shows_finds() {
            let right = if caption.top() > board.bottom() { area.right() } else { board.right() };
            let room = Rect::from_min_max(area.min + Vec2::splat(6.0), pos2(right - 6.0, board.bottom()));
            ui.scope_builder(UiBuilder::new().max_rect(room).id_salt("finds"), |ui| {
                self.finds.show_on_stage(ui, app)
            });
            self.finds_shown_at = Some(ui.input(|input| input.time));
        } else {
            self.board(ui, app, board);
        }
        sentences(ui, caption, &app.caption(), type_size);
        if strip.height() > 0.0 {
            under_caption(&mut ui.new_child(UiBuilder::new().max_rect(strip).id_salt("strip")), app);
        }
    }

    /// Takes the top of the room that is left, all but `foot` points.
    pub fn large_tree(&mut self, ui: &mut Ui, app: &App, foot: f32) {
        let frame =
            Frame::new().fill(palette(ui).stage).inner_margin(Margin { bottom: 0, ..Margin::same(6) });
        let panel = Panel::top("large tree").exact_size((ui.available_height() - foot).max(70.0).round());
        panel.resizable(false).show_separator_line(false).frame(frame).show(ui, |ui| {
            let corner = Rect::from_min_size(ui.max_rect().right_top() + vec2(-102.0, 4.0), vec2(98.0, 30.0));
            self.tree.show(ui, app, ui.available_height(), watch::Place::Centre);
            if !app.is_presenting() {
                watch::swap_button(&mut ui.new_child(UiBuilder::new().max_rect(corner)), app, corner.width());
            }
        });
    }

    /// At the top of a panel, while the tree has its place.
    pub fn small_board(&mut self, ui: &mut Ui, app: &App) {
        let side = (ui.available_width() - 2.0 * SMALL_MARGIN).min(ui.available_height() * 0.4);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), side + SMALL_MARGIN + 4.0));
        let corner = pos2(room.center().x - side / 2.0, room.top() + SMALL_MARGIN);
        self.board(ui, app, Rect::from_min_size(corner, Vec2::splat(side)));
    }

    fn board(&mut self, ui: &Ui, app: &App, frame: Rect) {
        let frame = frame.round_to_pixels(ui.pixels_per_point());
        match (app.scene(), app.solutions().shown()) {
            (Some(mut scene), _) => {
                if app.is_presenting() && !app.shows_large_tree() {
                    scene.label_size = PRESENTED_LABELS;
                }
                // The second click of a double-click on a thumbnail is not meant for the board.
                let now = ui.input(|input| input.time);
                let is_stray = app.view() == View::Watch
                    && self.finds_shown_at.is_some_and(|then| now - then < DOUBLE_CLICK);
                let gestures = self.board.show(ui, frame, scene, |square| app.can_drag(square));
                for gesture in gestures.into_iter().filter(|_| !is_stray) {
                    app.send(Action::Gesture(gesture));
                }
                if app.view() == View::Play && app.play().hovered != self.board.hovered {
                    app.send(Action::Hover(self.board.hovered));
                }
            }
            (None, Some(Entry { board, fault, .. })) => {
                if self.lens.0 != board.side() {
                    self.lens = (board.side(), Lens::default());
                }
                self.lens.1.show(ui, frame, board, fault.as_ref().and_then(|fault| fault.conflict));
            }
            (None, None) => {
                ui.painter().rect_filled(frame, 0, palette(ui).control);
            }
        }
    }
}

fn sentences(ui: &Ui, rect: Rect, caption: &Caption, size: f32) {
    let palette = palette(ui);
    let lines = [
        (&caption.headline, bold(size), palette.text),
        (&caption.detail, FontId::proportional(size * 0.88), palette.quiet),
    ];
    let mut top = rect.top();
    for (index, (text, font, colour)) in lines.into_iter().enumerate() {
        let most_rows = ((rect.bottom() - top) / (font.size * 1.2)) as usize;
        let most_rows = most_rows.saturating_sub(1 - index);
        let mut job = LayoutJob::simple(widgets::with_numbers_apart(text), font, colour, rect.width());
        (job.halign, job.wrap.max_rows) = (Align::Center, most_rows.max(1));
        let galley = ui.painter().layout_job(job);
        let place = galley.rect.translate(vec2(rect.center().x, top));
        let response = ui.interact(place, ui.make_persistent_id(("caption", index)), Sense::hover());
        widgets::describe(&response, Role::Label, text);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
        ui.painter().galley(pos2(rect.center().x, top), galley.clone(), colour);
        top += galley.size().y + size * 0.25;
    }
}

fn under_caption(ui: &mut Ui, app: &App) {
    match app.view() {
        _ if app.offers_play_from_here() => {
            ui.horizontal_wrapped(|ui| {
                ui.add_space(((ui.available_width() - 212.0) / 2.0).max(0.0));
                Button::new("Play from here").primary(true).width(120.0).runs(ui, app, Command::PlayFromHere);
                if Button::new("Stay here").width(80.0).show(ui).clicked() {
                    app.send(Action::StayHere);
                }
            });
        }
        View::Watch => watch::strip(ui, app),
        View::Play => play::strip(
            ui,
            app,
            app.settings().show_details && ui.ctx().content_rect().width() >= NARROWEST_WITH_DETAILS,
        ),
        View::Solutions => solutions::family_strip(ui, app),
    }
}
