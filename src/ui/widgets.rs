//! The controls that the panels are made of.

use std::ops::RangeInclusive;

use eframe::egui::style::HandleShape;
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Align, Align2, ComboBox, FontId, Frame, Id, Label, Layout, Popup, PopupCloseBehavior, Rect, Response,
    RichText, Role, Sense, Slider, SliderClamping, Stroke, StrokeKind, TextEdit, TextWrapMode, Ui, Vec2,
    WidgetInfo, lerp, remap_clamp, vec2,
};

use super::theme::{CONTROL_HEIGHT, RADIUS, bold, palette};

const LOW_WINDOW: f32 = 640.0;
const TYPE_SIZE: f32 = 14.0;
/// The size of the type of headings and notes.
const SMALL_TYPE_SIZE: f32 = 12.5;

/// The gap between the track of [`segments`] and the segments on it.
const TRACK_INSET: f32 = 2.0;
const SMALLEST_SEGMENT_PADDING: f32 = 6.0;
const SMALLEST_SEGMENT_TYPE: f32 = 7.0;

const CHECKBOX_SIDE: f32 = 16.0;
/// How far a checkbox's name stands from the left edge of the box.
const CHECKBOX_INDENT: f32 = 24.0;
const PROGRESS_HEIGHT: f32 = 6.0;
/// A text of this many bytes or more may wrap between two numbers.
const LONG_TEXT: usize = 80;

/// The width of each of `count` controls that share what is left of a row.
pub fn equal_width(ui: &Ui, count: usize) -> f32 {
    ((ui.available_width() - ui.spacing().item_spacing.x * (count - 1) as f32) / count as f32).floor()
}

/// The width of a text on one line.
pub fn width_of(ui: &Ui, text: &str, font: &FontId) -> f32 {
    ui.painter().layout_no_wrap(text.into(), font.clone(), palette(ui).text).size().x.ceil()
}

/// Whether the window is so low that the left panel must keep to what it needs most.
pub fn is_low(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < LOW_WINDOW
}

/// Shows a few choices side by side, each as wide as its name needs. Returns the one that was clicked.
pub fn segments<T: Copy + PartialEq>(ui: &mut Ui, current: T, choices: &[(T, &str)]) -> Option<T> {
    let palette = palette(ui);
    let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), CONTROL_HEIGHT + 2.0), Sense::hover());
    ui.painter().rect_filled(track, RADIUS + 1, palette.control);

    // The type shrinks until all the names fit, and the segments share what is left as padding.
    let widths_at = |size| -> Vec<_> {
        let width = |name: &str| ui.painter().layout_no_wrap(name.into(), bold(size), palette.text).size().x;
        choices.iter().map(|(_, name)| width(name)).collect()
    };
    let inner_width = track.width() - 2.0 * TRACK_INSET;
    let room_for_names = inner_width - SMALLEST_SEGMENT_PADDING * choices.len() as f32;
    let fitting_size = TYPE_SIZE * room_for_names / widths_at(TYPE_SIZE).iter().sum::<f32>();
    let type_size = fitting_size.clamp(SMALLEST_SEGMENT_TYPE, TYPE_SIZE).floor();
    let widths = widths_at(type_size);
    let padding = (inner_width - widths.iter().sum::<f32>()) / choices.len() as f32;

    let mut left = track.left() + TRACK_INSET;
    let mut clicked = None;
    for (&(choice, name), width) in choices.iter().zip(widths) {
        let rect = Rect::from_x_y_ranges(left..=left + width + padding, track.y_range().shrink(TRACK_INSET));
        let response = ui.interact(rect, ui.make_persistent_id((name, choices[0].1)), Sense::click());
        show_segment(ui, &response, name, choice == current, type_size);
        if clicked.is_none() && response.clicked() {
            clicked = Some(choice);
        }
        left = rect.right();
    }
    clicked
}

fn show_segment(ui: &Ui, response: &Response, name: &str, is_current: bool, type_size: f32) {
    let palette = palette(ui);
    response.widget_info(|| WidgetInfo::selected(Role::Tab, ui.is_enabled(), is_current, name));
    // The toolkit calls it toggled, but Windows asks whether a tab is selected.
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(is_current));
    let fill = if is_current {
        palette.accent
    } else if response.hovered() {
        palette.hovered
    } else {
        palette.control
    };
    let font = if is_current { bold(type_size) } else { FontId::proportional(type_size) };
    let ink = if is_current { palette.on_accent } else { palette.text };
    ui.painter().rect_filled(response.rect, RADIUS - 1, fill);
    ui.painter().text(response.rect.center(), Align2::CENTER_CENTER, name, font, ink);
    focus_ring(ui, response);
}

/// Shows [`segments`], and sets `value` to the one that is clicked.
pub fn choose<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, choices: &[(T, &str)]) {
    if let Some(clicked) = segments(ui, *value, choices) {
        *value = clicked;
    }
}

/// Shows a list across the whole width, which drops down from the name of the current choice.
pub fn drop_down(ui: &mut Ui, id: &str, current: &str, choices: impl FnOnce(&mut Ui)) -> Response {
    let list = ComboBox::from_id_salt(id).selected_text(current).width(ui.available_width()).wrap();
    let shown = ui.scope(|ui| {
        ui.spacing_mut().button_padding.y = 6.5;
        list.show_ui(ui, |ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding.y = 3.0;
            ui.spacing_mut().interact_size.y = 22.0;
            choices(ui);
        })
    });
    shown.inner.response
}

/// Shows a popup that a click on `button` opens, and a click outside it closes.
pub fn popup(button: &Response, contents: impl FnOnce(&mut Ui)) {
    Popup::from_toggle_button_response(button)
        .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
        .show(contents);
}

/// Names something painted, for screen readers and for tests.
pub fn describe(response: &Response, role: Role, name: impl AsRef<str>) {
    response.widget_info(|| WidgetInfo::labeled(role, true, name.as_ref()));
}

/// Whether a screen reader or a test is listening. `widget` is one that has been described in this frame.
pub fn has_screen_reader(ui: &Ui, widget: Id) -> bool {
    ui.ctx().accesskit_node_builder(widget, |_| ()).is_some()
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

pub fn checkbox(ui: &mut Ui, value: &mut bool, name: &str) -> Response {
    let palette = palette(ui);
    let font = FontId::proportional(TYPE_SIZE);
    let text = ui.painter().layout(name.into(), font, palette.text, ui.available_width() - CHECKBOX_INDENT);
    let (rect, mut response) =
        ui.allocate_exact_size(text.size() + vec2(CHECKBOX_INDENT, 3.0), Sense::click());
    if response.clicked() {
        *value = !*value;
        response.mark_changed();
    }
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *value, name));
    let tick_box = Rect::from_min_size(rect.min + vec2(0.0, 2.0), Vec2::splat(CHECKBOX_SIDE));
    if *value {
        ui.painter().rect_filled(tick_box, 4, palette.accent);
        let tick = [vec2(3.8, 8.3), vec2(6.8, 11.3), vec2(12.2, 4.8)].map(|offset| tick_box.min + offset);
        ui.painter().line(tick.to_vec(), Stroke::new(1.8, palette.on_accent));
    } else {
        let outline = Stroke::new(1.2, if response.hovered() { palette.text } else { palette.quiet });
        ui.painter().rect(tick_box, 4, palette.well, outline, StrokeKind::Inside);
    }
    ui.painter().galley(rect.min + vec2(CHECKBOX_INDENT, 1.5), text, palette.text);
    focus_ring(ui, &response);
    response
}

/// Shows a slider across the whole width, with a notch at each of `marks`. Returns the value that it was moved to.
pub fn slider(ui: &mut Ui, name: &str, value: u64, range: RangeInclusive<u64>, marks: &[u64]) -> Option<u64> {
    let palette = palette(ui);
    let mut new_value = value;
    let slider = Slider::new(&mut new_value, range.clone())
        .show_value(false)
        .trailing_fill(true)
        .handle_shape(HandleShape::Circle)
        .smart_aim(false)
        .clamping(SliderClamping::Edits);
    let shown = ui.scope(|ui| {
        ui.spacing_mut().slider_width = ui.available_width();
        ui.visuals_mut().selection.bg_fill = palette.accent;
        ui.visuals_mut().widgets.inactive.bg_fill = palette.line;
        ui.add(slider)
    });
    let response = shown.inner.accessible_name(name);

    let handle_radius = response.rect.height() / 2.5;
    let rail = response.rect.x_range().shrink(handle_radius);
    let span = (range.end() - range.start()).max(1) as f64;
    for &mark in marks {
        let x = lerp(rail, ((mark - range.start()) as f64 / span) as f32);
        ui.painter().vline(x, response.rect.y_range().shrink(4.0), Stroke::new(1.5, palette.right));
    }
    focus_ring(ui, &response);

    // The stock slider misses a tap whose press and release come in one frame.
    let is_tapped = ui.input(|input| input.pointer.primary_pressed() && input.pointer.primary_released());
    if is_tapped
        && ui.is_enabled()
        && let Some(tap) = response.hover_pos()
    {
        let fraction = f64::from(remap_clamp(tap.x, rail, 0.0..=1.0));
        return Some(range.start() + (fraction * span).round() as u64);
    }
    if response.changed() && new_value != value { Some(new_value) } else { None }
}

/// Selects all the text of a field, so that typing replaces it.
pub fn select_all(field: &Response, text: &str) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(&field.ctx, field.id);
}

pub fn heading(ui: &mut Ui, title: &str) {
    heading_with(ui, title, "");
}

/// Shows a heading with a remark at its right.
pub fn heading_with(ui: &mut Ui, title: &str, remark: &str) {
    ui.add_space(6.0);
    let colour = palette(ui).quiet;
    pair(
        ui,
        RichText::new(title).font(bold(SMALL_TYPE_SIZE)).color(colour),
        RichText::new(remark).size(SMALL_TYPE_SIZE).color(colour),
    );
}

/// Shows a quiet name at the left, and its value at the right.
pub fn figure(ui: &mut Ui, name: &str, value: &str) {
    let colour = palette(ui).quiet;
    let response = pair(ui, RichText::new(name).color(colour), RichText::new(value));
    describe(&response, Role::Label, format!("{name}: {value}"));
}

/// Shows a text at either end of a row, and cuts the left one short if need be. Returns the right one's response.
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
    let is_digit_at = |index: usize| text.as_bytes().get(index).is_some_and(u8::is_ascii_digit);
    let gap = if text.len() < LONG_TEXT { "\u{a0}\u{a0}" } else { "  " };
    let mut widened = String::with_capacity(text.len());
    for (index, symbol) in text.char_indices() {
        if symbol == ' ' && index > 0 && is_digit_at(index - 1) && is_digit_at(index + 1) {
            widened.push_str(gap);
        } else {
            widened.push(symbol);
        }
    }
    widened
}

/// Shows a remark in small, quiet type.
pub fn note(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.add(Label::new(RichText::new(text).size(SMALL_TYPE_SIZE).weak()).wrap())
}

/// The frame of a sunken area, such as holds the code or a list.
pub fn well(ui: &Ui) -> Frame {
    Frame::new().fill(palette(ui).well).corner_radius(RADIUS + 1).inner_margin(8)
}

pub fn progress(ui: &mut Ui, name: &str, fraction: f64, width: f32) {
    let (track, response) = ui.allocate_exact_size(vec2(width, PROGRESS_HEIGHT), Sense::hover());
    describe(&response, Role::ProgressIndicator, format!("{name}: {:.0}%", fraction * 100.0));
    let filled = track.with_max_x(track.left() + (width * fraction as f32).max(PROGRESS_HEIGHT));
    ui.painter().rect_filled(track, 3, palette(ui).line);
    ui.painter().rect_filled(filled, 3, palette(ui).accent);
}
