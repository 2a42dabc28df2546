//! The controls that the panels are made of.

use std::ops::RangeInclusive;

use eframe::egui::style::HandleShape;
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Align, ComboBox, FontId, Frame, Id, Label, Layout, Popup, PopupCloseBehavior, ProgressBar, Response,
    RichText, Role, Sides, Slider, SliderClamping, Stroke, StrokeKind, TextEdit, TextStyle, TextWrapMode, Ui,
    UiBuilder, Vec2, WidgetInfo, WidgetText, lerp, remap_clamp,
};

use super::button::{self, Button};
use super::speaker::Speaker;
use super::theme::{RADIUS, bold, palette};
use crate::message::{Message, message};

const LOW_WINDOW: f32 = 640.0;
/// The size of the type of headings.
const SMALL_TYPE_SIZE: f32 = 12.5;
/// The gap between the track of [`segments`] and the segments on it.
const TRACK_INSET: f32 = 2.0;
/// The room at the left and the right of the text in a field, together.
const FIELD_MARGINS: f32 = 20.0;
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

/// The width of a text field that has room for this text.
pub fn width_of_field(ui: &Ui, text: &str) -> f32 {
    width_of(ui, text, &TextStyle::Body.resolve(ui.style())) + FIELD_MARGINS
}

/// The least width at which a text can wrap between its words.
pub fn widest_word(ui: &Ui, text: &str, font: &FontId) -> f32 {
    let mut widest = 0.0_f32;
    let mut start = 0;
    for (end, _) in unicode_linebreak::linebreaks(text) {
        widest = widest.max(width_of(ui, &text[start..end], font));
        start = end;
    }
    widest
}

/// Whether the window is so low that its pages need small margins.
pub fn is_low(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < LOW_WINDOW
}

/// Shows `foot` at the bottom of the room that is left, as high as it needs to be. Returns the room above it.
pub fn above_foot(ui: &mut Ui, name: &str, foot: impl FnOnce(&mut Ui)) -> Ui {
    let id = ui.make_persistent_id(("foot", name));
    let room = ui.available_rect_before_wrap();
    ui.allocate_space(room.size());
    let height = ui.data(|data| data.get_temp(id)).unwrap_or(0.0_f32);
    let (above, below) = room.split_top_bottom_at_y((room.bottom() - height).max(room.top()));
    let gap = if height > 0.0 { ui.spacing().item_spacing.y } else { 0.0 };
    let above = above.with_max_y((above.bottom() - gap).max(above.top()));
    let above = ui.new_child(UiBuilder::new().max_rect(above).id_salt(("above", name)));
    let mut below = ui.new_child(UiBuilder::new().max_rect(below).id_salt(name));
    foot(&mut below);
    let needed = below.min_rect().height();
    if (needed - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, needed));
        ui.ctx().request_discard("a foot has a new height");
        ui.ctx().request_repaint();
    }
    above
}

/// Shows a few choices side by side, across the whole width. Returns the one that was clicked. Only a screen reader
/// gives the `group`'s name.
pub fn segments<T: Copy + PartialEq>(
    ui: &mut Ui,
    group: Message,
    current: T,
    choices: &[(T, Message)],
) -> Option<T> {
    let track = Frame::new().fill(palette(ui).control).corner_radius(RADIUS + 2).inner_margin(TRACK_INSET);
    let shown = track.show(ui, |ui| {
        name_group(ui, Role::RadioGroup, group);
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        let buttons =
            choices.iter().map(|(choice, name)| Button::new(name.clone()).primary(*choice == current));
        ui.vertical(|ui| button::row(ui, buttons)).inner
    });
    let mut clicked = None;
    for (&(choice, ref name), segment) in choices.iter().zip(shown.inner) {
        let name = ui.say(name);
        segment.widget_info(|| {
            WidgetInfo::selected(Role::RadioButton, ui.is_enabled(), choice == current, &name)
        });
        if segment.clicked() {
            clicked = Some(choice);
        }
    }
    clicked
}

/// The least width at which [`segments`] keep to one line.
pub fn width_of_segments<T>(ui: &Ui, choices: &[(T, Message)]) -> f32 {
    let names: f32 = choices.iter().map(|(_, name)| Button::new(name.clone()).least_width(ui)).sum();
    names + 2.0 * TRACK_INSET + 1.0
}

/// Shows [`segments`], and sets `value` to the one that is clicked.
pub fn choose<T: Copy + PartialEq>(ui: &mut Ui, group: Message, value: &mut T, choices: &[(T, Message)]) {
    if let Some(clicked) = segments(ui, group, *value, choices) {
        *value = clicked;
    }
}

/// Shows a list across the whole width, which drops down from the name of the current choice.
pub fn drop_down(ui: &mut Ui, id: &str, current: Message, choices: impl FnOnce(&mut Ui)) -> Response {
    let list = ComboBox::from_id_salt(id).selected_text(ui.say(current)).width(ui.available_width()).wrap();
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
pub fn describe(response: &Response, role: Role, name: Message) {
    let language = response.ctx.language();
    // Only a listener needs the words.
    response.widget_info(|| WidgetInfo::labeled(role, true, language.say(&name)));
}

/// Makes all that `ui` holds a group, which a screen reader names as the focus enters it.
pub fn name_group(ui: &Ui, role: Role, name: Message) {
    let language = ui.language();
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(role);
        node.set_label(language.say(name));
    });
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

pub fn checkbox(ui: &mut Ui, value: &mut bool, name: Message) -> Response {
    let palette = palette(ui);
    let shown = ui.scope(|ui| {
        let looks = &mut ui.visuals_mut().widgets;
        for (look, outline) in [
            (&mut looks.inactive, palette.quiet),
            (&mut looks.hovered, palette.text),
            (&mut looks.active, palette.text),
        ] {
            look.corner_radius = 4.into();
            look.bg_fill = if *value { palette.accent } else { palette.well };
            look.bg_stroke = if *value { Stroke::NONE } else { Stroke::new(1.2, outline) };
            look.fg_stroke = Stroke::new(1.8, palette.on_accent);
        }
        ui.checkbox(value, RichText::new(ui.say(name)).color(palette.text))
    });
    focus_ring(ui, &shown.inner);
    shown.inner
}

/// Shows a slider across the whole width, with a notch at each of `marks`. Returns the value that it was moved to.
pub fn slider(
    ui: &mut Ui,
    name: Message,
    value: u64,
    range: RangeInclusive<u64>,
    marks: &[u64],
) -> Option<u64> {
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
    let response = shown.inner.accessible_name(ui.say(name));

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

pub fn heading(ui: &mut Ui, title: Message) {
    heading_with(ui, title, Message::NONE);
}

/// Shows a heading with a remark at its right.
pub fn heading_with(ui: &mut Ui, title: Message, remark: Message) {
    let remark = RichText::new(ui.say(remark)).size(SMALL_TYPE_SIZE).color(palette(ui).quiet);
    heading_beside(ui, title, remark, |ui, remark| ui.label(remark));
}

/// Shows a heading with a text at its right, which `add` makes a widget of. Returns that one's response.
pub fn heading_beside(
    ui: &mut Ui,
    title: Message,
    text: RichText,
    add: fn(&mut Ui, RichText) -> Response,
) -> Response {
    ui.add_space(6.0);
    pair(ui, &ui.say(title), bold(SMALL_TYPE_SIZE), text, add)
}

/// Shows a quiet name at the left, and its value at the right.
pub fn figure(ui: &mut Ui, name: Message, value: Message) {
    let name = ui.say(name);
    let value = ui.say(value);
    let font = TextStyle::Body.resolve(ui.style());
    let response = pair(ui, &name, font, RichText::new(&value), |ui, value| ui.label(value));
    describe(&response, Role::Label, message!("name-and-value", name, value));
}

/// Shows a name at the left of a row and a text at its right. The name wraps if need be, and if even one of its words
/// has no room, the text goes under it.
fn pair(
    ui: &mut Ui,
    name: &str,
    font: FontId,
    text: RichText,
    add: fn(&mut Ui, RichText) -> Response,
) -> Response {
    let one_line = Some(TextWrapMode::Extend);
    let text_width =
        WidgetText::from(text.clone()).into_galley(ui, one_line, f32::INFINITY, TextStyle::Body).size().x;
    let room_for_name = ui.available_width() - text_width - ui.spacing().item_spacing.x;
    let has_room =
        width_of(ui, name, &font) <= room_for_name || widest_word(ui, name, &font) <= room_for_name;
    let name = RichText::new(name).font(font).color(palette(ui).quiet);
    if !has_room {
        ui.add(Label::new(name).wrap());
        return ui.with_layout(Layout::top_down(Align::Max), |ui| add(ui, text)).inner;
    }
    let sides = Sides::new().height(16.0).shrink_left().wrap();
    let (_, response) = sides.show(ui, |ui| ui.label(name), |ui| add(ui, text));
    response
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
pub fn note(ui: &mut Ui, text: Message) -> Response {
    ui.add(Label::new(RichText::new(ui.say(text)).small().weak()).wrap())
}

/// The frame of a sunken area, such as holds the code or a list.
pub fn well(ui: &Ui) -> Frame {
    Frame::new().fill(palette(ui).well).corner_radius(RADIUS + 1).inner_margin(8)
}

pub fn progress(ui: &mut Ui, name: Message, fraction: f64) {
    let response =
        ui.add(ProgressBar::new(fraction as f32).desired_height(PROGRESS_HEIGHT).fill(palette(ui).accent));
    let value = message!("percent", percent = (fraction * 100.0).round() as u64);
    describe(&response, Role::ProgressIndicator, message!("name-and-value", name = name, value));
}
