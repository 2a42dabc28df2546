//! The controls that the panels are made of.

use std::ops::RangeInclusive;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Align, Align2, Button, Color32, CornerRadius, FontId, Frame, Key, Label, Layout, Modifiers, Rect,
    Response, RichText, Role, Sense, Shape, Slider, SliderClamping, Stroke, StrokeKind, TextEdit, TextStyle,
    Ui, Vec2, WidgetInfo, vec2,
};

use super::keys;
use super::theme::{CONTROL_HEIGHT, RADIUS, bold, palette};
use crate::app::App;
use crate::app::command::Command;
use crate::words::grouped;

#[derive(Clone, Copy)]
pub enum Icon {
    Run,
    Pause,
    Step,
    StepBack,
    Minus,
    Plus,
    Close,
}

impl Icon {
    fn paint(self, ui: &Ui, rect: Rect, colour: Color32) {
        let flip = if matches!(self, Self::StepBack) { -1.0 } else { 1.0 };
        let at = |x: f32, y: f32| rect.center() + vec2(flip * x, y) * rect.height() / 12.0;
        let triangle = |left, tip| {
            Shape::convex_polygon(vec![at(left, -5.5), at(tip, 0.0), at(left, 5.5)], colour, Stroke::NONE)
        };
        let bar =
            |left, right| Shape::rect_filled(Rect::from_two_pos(at(left, -5.5), at(right, 5.5)), 0.5, colour);
        let line = |x: f32, y: f32| Shape::line_segment([at(-x, -y), at(x, y)], Stroke::new(1.6, colour));
        ui.painter().extend(match self {
            Self::Run => vec![triangle(-4.0, 5.5)],
            Self::Pause => vec![bar(-4.5, -1.3), bar(1.3, 4.5)],
            Self::Step | Self::StepBack => vec![triangle(-5.5, 3.0), bar(3.3, 5.3)],
            Self::Minus => vec![line(5.0, 0.0)],
            Self::Plus => vec![line(5.0, 0.0), line(0.0, 5.0)],
            Self::Close => vec![line(4.0, 4.0), line(4.0, -4.0)],
        });
    }
}

/// A button of the usual height.
pub struct Push<'a> {
    name: &'a str,
    icon: Option<Icon>,
    shows_name: bool,
    is_primary: bool,
    is_enabled: bool,
    width: Option<f32>,
}

impl<'a> Push<'a> {
    pub fn new(name: &'a str) -> Self {
        Self { name, icon: None, shows_name: true, is_primary: false, is_enabled: true, width: None }
    }

    pub fn icon(icon: Icon, name: &'a str) -> Self {
        Self { icon: Some(icon), shows_name: false, ..Self::new(name) }
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let (palette, size) = (palette(ui), TextStyle::Button.resolve(ui.style()).size);
        let (font, ink) = if self.is_primary {
            (bold(size), palette.on_accent)
        } else {
            (FontId::proportional(size), palette.text)
        };
        let ink = if self.is_enabled { ink } else { ink.gamma_multiply(0.4) };
        let text = ui.painter().layout_no_wrap(
            if self.shows_name { self.name.into() } else { String::new() },
            font,
            ink,
        );
        let icon_width = self.icon.map_or(0.0, |_| size * if self.shows_name { 1.35 } else { 0.85 });
        let content = text.size().x + icon_width;
        let extent = vec2(self.width.unwrap_or(content + 22.0), CONTROL_HEIGHT * size / 14.0);
        let fill = self.is_primary.then_some(palette.accent);
        let button = fill.into_iter().fold(Button::new("").min_size(extent), Button::fill);
        let response = ui
            .scope(|ui| {
                ui.spacing_mut().button_padding = Vec2::ZERO;
                ui.add_enabled(self.is_enabled, button)
            })
            .inner;
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.is_enabled, self.name));
        let left = response.rect.center() - vec2(content / 2.0, 0.0);
        if let Some(icon) = self.icon {
            icon.paint(ui, Align2::LEFT_CENTER.anchor_size(left, Vec2::splat(size * 0.85)), ink);
        }
        ui.painter().galley(left + vec2(icon_width, -text.size().y / 2.0), text, ink);
        response
    }

    /// Enabled, explained and acting as the command is.
    pub fn runs(self, ui: &mut Ui, app: &mut App, command: Command) {
        let (entry, is_enabled) = (command.entry(), self.is_enabled && app.can(command));
        let response = self.enabled(is_enabled).show(ui);
        let about = if entry.help.is_empty() { entry.label } else { entry.help };
        let tip = keys::names(ui.ctx(), entry).next().map(|key| format!("{about}  ({key})"));
        let tip = tip.or((!entry.help.is_empty()).then(|| about.into()));
        if tip.into_iter().fold(response, Response::on_hover_text).clicked() {
            app.run(command);
        }
    }
}

/// The width of each of `count` controls that share what is left of a row.
pub fn share(ui: &Ui, count: usize) -> f32 {
    ((ui.available_width() - ui.spacing().item_spacing.x * (count - 1) as f32) / count as f32).floor()
}

/// A row of equally wide buttons.
pub fn commands(ui: &mut Ui, app: &mut App, commands: &[Command]) {
    let width = share(ui, commands.len());
    ui.horizontal(|ui| {
        commands
            .iter()
            .for_each(|&command| Push::new(command.entry().label).width(width).runs(ui, app, command))
    });
}

/// One of a few choices, side by side. Each is as wide as its name asks. Returns the one clicked.
pub fn segments<T: Copy + PartialEq>(ui: &mut Ui, current: T, choices: &[(T, &str)]) -> Option<T> {
    let (palette, mut clicked) = (palette(ui), None);
    let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), CONTROL_HEIGHT + 2.0), Sense::hover());
    ui.painter().rect_filled(track, RADIUS + 1, palette.control);
    let widths: Vec<_> = choices
        .iter()
        .map(|(_, name)| ui.painter().layout_no_wrap((*name).into(), bold(14.0), palette.text).size().x)
        .collect();
    let (padding, mut left) =
        ((track.width() - 4.0 - widths.iter().sum::<f32>()) / choices.len() as f32, track.left() + 2.0);
    for (&(choice, name), width) in choices.iter().zip(widths) {
        let rect = Rect::from_x_y_ranges(left..=left + width + padding, track.y_range().shrink(2.0));
        let response = ui.interact(rect, ui.make_persistent_id((name, choices[0].1)), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Tab, true, choice == current, name));
        let (fill, font, ink) = match (choice == current, response.hovered()) {
            (true, _) => (palette.accent, bold(14.0), palette.on_accent),
            (_, is_hovered) => (
                if is_hovered { palette.hovered } else { palette.control },
                FontId::proportional(14.0),
                palette.text,
            ),
        };
        ui.painter().rect_filled(rect, RADIUS - 1, fill);
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, name, font, ink);
        focus_ring(ui, &response);
        (left, clicked) = (rect.right(), clicked.or(response.clicked().then_some(choice)));
    }
    clicked
}

pub fn choose<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, choices: &[(T, &str)]) {
    *value = segments(ui, *value, choices).unwrap_or(*value);
}

pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            RADIUS - 2,
            Stroke::new(1.5, palette(ui).text),
            StrokeKind::Outside,
        );
    }
}

pub fn check(ui: &mut Ui, value: &mut bool, name: &str) -> Response {
    let palette = palette(ui);
    let text = ui.painter().layout(
        name.into(),
        FontId::proportional(14.0),
        palette.text,
        ui.available_width() - 24.0,
    );
    let (rect, mut response) = ui.allocate_exact_size(text.size() + vec2(24.0, 3.0), Sense::click());
    if response.clicked() {
        *value = !*value;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, *value, name));
    let tick_box = Rect::from_min_size(rect.min + vec2(0.0, 2.0), Vec2::splat(16.0));
    if *value {
        ui.painter().rect_filled(tick_box, 4, palette.accent);
        let tick = [vec2(3.8, 8.3), vec2(6.8, 11.3), vec2(12.2, 4.8)].map(|offset| tick_box.min + offset);
        ui.painter().line(tick.to_vec(), Stroke::new(1.8, palette.on_accent));
    } else {
        let outline = Stroke::new(1.2, if response.hovered() { palette.text } else { palette.quiet });
        ui.painter().rect(tick_box, 4, palette.well, outline, StrokeKind::Inside);
    }
    ui.painter().galley(rect.min + vec2(24.0, 1.5), text, palette.text);
    focus_ring(ui, &response);
    response
}

/// As wide as there is room, with a notch at each of `marks`. Returns the value that it was moved to.
pub fn slider(ui: &mut Ui, name: &str, value: u64, range: RangeInclusive<u64>, marks: &[u64]) -> Option<u64> {
    let (palette, mut moved) = (palette(ui), value);
    // The stock slider takes the input, and is drawn over.
    let response = ui
        .scope(|ui| {
            ui.multiply_opacity(0.0);
            ui.spacing_mut().slider_width = ui.available_width();
            ui.add(
                Slider::new(&mut moved, range.clone())
                    .show_value(false)
                    .smart_aim(false)
                    .clamping(SliderClamping::Edits),
            )
        })
        .inner
        .accessible_name(name);
    let rail = Rect::from_center_size(response.rect.center(), vec2(response.rect.width() - 16.0, 4.0));
    // The stock slider misses a tap whose press and release come in one frame.
    let tap = ui.input(|input| {
        input
            .pointer
            .interact_pos()
            .filter(|_| input.pointer.primary_pressed() && input.pointer.primary_released())
    });
    let tap = tap.filter(|_| response.contains_pointer() && ui.is_enabled());
    if let Some(tap) = tap {
        let fraction = f64::from(((tap.x - rail.left()) / rail.width()).clamp(0.0, 1.0));
        moved = range.start() + (fraction * (range.end() - range.start()) as f64).round() as u64;
    }
    let across = |value: u64| {
        let fraction =
            (value.saturating_sub(*range.start())) as f64 / (range.end() - range.start()).max(1) as f64;
        rail.left() + rail.width() * fraction.min(1.0) as f32
    };
    ui.painter().rect_filled(rail.expand2(vec2(6.0, 0.0)), 2, palette.line);
    ui.painter().rect_filled(rail.with_min_x(rail.left() - 6.0).with_max_x(across(moved)), 2, palette.accent);
    for &mark in marks {
        ui.painter().vline(across(mark), rail.y_range().expand(4.0), Stroke::new(1.5, palette.right));
    }
    ui.painter().circle(
        [across(moved), rail.center().y].into(),
        7.5,
        Color32::WHITE,
        Stroke::new(1.0, palette.quiet),
    );
    focus_ring(ui, &response);
    (moved != value && (response.changed() || tap.is_some())).then_some(moved)
}

/// Returns what was typed, once the field is left. Anything but a number changes nothing.
pub fn number_field(ui: &mut Ui, name: &str, value: u64, size: Vec2) -> Option<u64> {
    let id = ui.make_persistent_id(name);
    let typed = ui.data_mut(|data| data.remove_temp::<String>(id));
    let mut text = typed.clone().unwrap_or_else(|| grouped(value));
    let field = TextEdit::singleline(&mut text).id(id).align(Align2::CENTER_CENTER).char_limit(26);
    let response = ui.add_sized(size, field).accessible_name(name);
    if response.has_focus() && typed.is_none() {
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.len()))));
        state.store(ui.ctx(), id);
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text));
        return None;
    }
    if typed.is_some() {
        // This Enter was for the field, and must not also answer a dialog.
        ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    }
    let digits = text.replace([',', ' ', '_'], "");
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let is_kept = typed.is_some() && is_number && !ui.input(|input| input.key_pressed(Key::Escape));
    is_kept.then(|| digits.parse().unwrap_or(u64::MAX)).filter(|&number| number != value)
}

pub fn heading(ui: &mut Ui, title: &str) {
    heading_with(ui, title, "");
}

/// With a remark at its right.
pub fn heading_with(ui: &mut Ui, title: &str, remark: &str) {
    ui.add_space(6.0);
    let colour = palette(ui).quiet;
    pair(
        ui,
        RichText::new(title).font(bold(12.5)).color(colour),
        RichText::new(remark).size(12.5).color(colour),
    );
}

/// A quiet name at the left, and its value at the right.
pub fn figure(ui: &mut Ui, name: &str, value: &str) {
    let colour = palette(ui).quiet;
    let response = pair(ui, RichText::new(name).color(colour), RichText::new(value));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {value}")));
}

fn pair(ui: &mut Ui, left: RichText, right: RichText) -> Response {
    let row = vec2(ui.available_width(), 16.0);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        let response = ui.label(right);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(left).truncate()));
        response
    })
    .inner
}

/// Widens each space between two digits, where our font's own is too narrow to part them. A short list of
/// numbers also stays on one line.
pub fn with_numbers_apart(text: &str) -> String {
    let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let gap = if text.len() < 80 { "\u{a0}\u{a0}" } else { "  " };
    let pieces = text.char_indices().map(|(at, symbol)| match symbol {
        ' ' if is_digit(at.wrapping_sub(1)) && is_digit(at + 1) => gap,
        _ => &text[at..at + symbol.len_utf8()],
    });
    pieces.collect()
}

pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).size(12.5).weak()).wrap())
}

pub fn well(ui: &Ui) -> Frame {
    Frame::new().fill(palette(ui).well).corner_radius(RADIUS + 1).inner_margin(8)
}

pub fn progress(ui: &mut Ui, name: &str, fraction: f64, width: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 6.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::ProgressIndicator, true, format!("{name}: {:.0}%", fraction * 100.0))
    });
    ui.painter().rect_filled(rect, CornerRadius::same(3), palette(ui).line);
    ui.painter().rect_filled(
        rect.with_max_x(rect.left() + (width * fraction as f32).max(6.0)),
        3,
        palette(ui).accent,
    );
}
