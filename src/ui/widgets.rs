//! The controls that the panels are made of.

use std::ops::RangeInclusive;

use eframe::egui::style::HandleShape;
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    Align, Align2, FontId, Frame, Label, Layout, Rect, Response, RichText, Role, ScrollArea, Sense, Slider,
    SliderClamping, Stroke, StrokeKind, TextEdit, Ui, UiBuilder, Vec2, WidgetInfo, lerp, remap_clamp, vec2,
};

use super::theme::{CONTROL_HEIGHT, RADIUS, bold, palette};

const CARD_GAP: f32 = 14.0;

/// The width of each of `count` controls that share what is left of a row.
pub fn share(ui: &Ui, count: usize) -> f32 {
    ((ui.available_width() - ui.spacing().item_spacing.x * (count - 1) as f32) / count as f32).floor()
}

/// Whether the window is so low that the left panel must keep to what it needs most.
pub fn is_low(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() < 640.0
}

/// One of a few choices, side by side. Each is as wide as its name asks. Returns the one clicked.
pub fn segments<T: Copy + PartialEq>(ui: &mut Ui, current: T, choices: &[(T, &str)]) -> Option<T> {
    let (palette, mut clicked) = (palette(ui), None);
    let (track, _) = ui.allocate_exact_size(vec2(ui.available_width(), CONTROL_HEIGHT + 2.0), Sense::hover());
    ui.painter().rect_filled(track, RADIUS + 1, palette.control);
    let widths_at = |size| -> Vec<_> {
        let width = |name: &str| ui.painter().layout_no_wrap(name.into(), bold(size), palette.text).size().x;
        choices.iter().map(|(_, name)| width(name)).collect()
    };
    let room = track.width() - 4.0 - 6.0 * choices.len() as f32;
    let size = (14.0 * room / widths_at(14.0).iter().sum::<f32>()).clamp(7.0, 14.0).floor();
    let widths = widths_at(size);
    let (padding, mut left) =
        ((track.width() - 4.0 - widths.iter().sum::<f32>()) / choices.len() as f32, track.left() + 2.0);
    for (&(choice, name), width) in choices.iter().zip(widths) {
        let rect = Rect::from_x_y_ranges(left..=left + width + padding, track.y_range().shrink(2.0));
        let response = ui.interact(rect, ui.make_persistent_id((name, choices[0].1)), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Tab, ui.is_enabled(), choice == current, name));
        // The toolkit calls it toggled, but Windows asks whether a tab is selected.
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_selected(choice == current));
        let (fill, font, ink) = match (choice == current, response.hovered()) {
            (true, _) => (palette.accent, bold(size), palette.on_accent),
            (false, true) => (palette.hovered, FontId::proportional(size), palette.text),
            (false, false) => (palette.control, FontId::proportional(size), palette.text),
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

/// Names something painted, for screen readers and for tests.
pub fn describe(response: &Response, role: Role, name: impl AsRef<str>) {
    response.widget_info(|| WidgetInfo::labeled(role, true, name.as_ref()));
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
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, ui.is_enabled(), *value, name));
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
    let slider = Slider::new(&mut moved, range.clone())
        .show_value(false)
        .trailing_fill(true)
        .handle_shape(HandleShape::Circle);
    let shown = ui.scope(|ui| {
        ui.spacing_mut().slider_width = ui.available_width();
        (ui.visuals_mut().selection.bg_fill, ui.visuals_mut().widgets.inactive.bg_fill) =
            (palette.accent, palette.line);
        ui.add(slider.smart_aim(false).clamping(SliderClamping::Edits))
    });
    let response = shown.inner.accessible_name(name);
    let (rail, span) = (
        response.rect.x_range().shrink(response.rect.height() / 2.5),
        (range.end() - range.start()).max(1) as f64,
    );
    for &mark in marks {
        let across = lerp(rail, ((mark - range.start()) as f64 / span) as f32);
        ui.painter().vline(across, response.rect.y_range().shrink(4.0), Stroke::new(1.5, palette.right));
    }
    focus_ring(ui, &response);
    // The stock slider misses a tap whose press and release come in one frame.
    let is_tapped = ui.input(|input| input.pointer.primary_pressed() && input.pointer.primary_released());
    if let Some(tap) = response.hover_pos().filter(|_| is_tapped && ui.is_enabled()) {
        return Some(range.start() + (f64::from(remap_clamp(tap.x, rail, 0.0..=1.0)) * span).round() as u64);
    }
    (response.changed() && moved != value).then_some(moved)
}

/// So that typing replaces what a text field holds.
pub fn select_all(field: &Response, text: &str) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
    state.store(&field.ctx, field.id);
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
    describe(&response, Role::Label, format!("{name}: {value}"));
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
    describe(&response, Role::ProgressIndicator, format!("{name}: {:.0}%", fraction * 100.0));
    ui.painter().rect_filled(rect, 3, palette(ui).line);
    ui.painter().rect_filled(
        rect.with_max_x(rect.left() + (width * fraction as f32).max(6.0)),
        3,
        palette(ui).accent,
    );
}

/// A column of at most this width in the middle of the room that is left, which scrolls if it must.
pub fn page(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        let margin = ((ui.available_width() - width) / 2.0).max(12.0);
        let column = ui.max_rect().shrink2(vec2(margin, 0.0));
        ui.scope_builder(UiBuilder::new().max_rect(column), |ui| {
            ui.add_space(if is_low(ui) { 12.0 } else { 32.0 });
            contents(ui);
            ui.add_space(12.0);
        });
    });
}

/// A titled part of a page.
pub fn card(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    Frame::new().fill(palette(ui).panel).corner_radius(RADIUS + 5).inner_margin(16).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(RichText::new(title).font(bold(15.0)));
        contents(ui);
    });
    ui.add_space(CARD_GAP - ui.spacing().item_spacing.y);
}

/// Two cards in a row, or one above the other where the page is narrow.
pub fn side_by_side(ui: &mut Ui, first: impl FnOnce(&mut Ui), second: impl FnOnce(&mut Ui)) {
    if ui.available_width() < 540.0 {
        first(ui);
        return second(ui);
    }
    let usual_gap = ui.spacing().item_spacing.x;
    ui.spacing_mut().item_spacing.x = CARD_GAP;
    ui.columns_const(|[left, right]| {
        left.spacing_mut().item_spacing.x = usual_gap;
        right.spacing_mut().item_spacing.x = usual_gap;
        left.vertical(first);
        right.vertical(second);
    });
    ui.spacing_mut().item_spacing.x = usual_gap;
}
