//! The variables and the call stack of a real program, in which what the last step changed stands out.

use eframe::egui::accesskit::Role;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Align2, FontId, Rect, Response, ScrollArea, Sense, Stroke, Ui, Vec2, vec2};

use super::pointing::Pointing;
use crate::message::{Message, message};
use crate::program::{CallStack, Change, Frame};
use crate::ui::speaker::Speaker;
use crate::ui::theme::{LETTER, palette};
use crate::ui::widgets;

const TYPE_SIZE: f32 = 13.0;
/// The list of a board with more rows than this is in smaller type.
const LONGEST_IN_FULL_TYPE: usize = 16;
const SMALL_TYPE_SIZE: f32 = 11.0;
const ROW_HEIGHT: f32 = 18.0;
const PADDING: f32 = 6.0;
const LIST_NAME: &str = "queens";

/// Shows the list of queens, with room for all that the board takes, so that nothing under it moves.
pub fn queens(ui: &mut Ui, stack: &CallStack, pointing: &mut Pointing) {
    let side = stack.side;
    widgets::heading(ui, message!("program-variables"));
    let size = if side > LONGEST_IN_FULL_TYPE { SMALL_TYPE_SIZE } else { TYPE_SIZE };
    let font = FontId::monospace(size);
    let cell = vec2((2.0 * size * LETTER + PADDING).round(), ROW_HEIGHT);
    let name_width = widgets::width_of(ui, LIST_NAME, &font) + PADDING;
    let in_a_row = (((ui.available_width() - name_width) / cell.x) as usize).max(1);
    let height = side.div_ceil(in_a_row) as f32 * cell.y;
    let (list, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let name_place = list.min + vec2(0.0, cell.y / 2.0);
    ui.painter().text(name_place, Align2::LEFT_CENTER, LIST_NAME, font.clone(), palette(ui).text);
    for (index, entry) in stack.queens.iter().enumerate() {
        let offset = vec2((index % in_a_row) as f32, (index / in_a_row) as f32) * cell;
        let place = Rect::from_min_size(list.min + vec2(name_width, 0.0) + offset, cell).shrink(1.0);

        let response = ui.interact(place, response.id.with(index), Sense::hover());
        describe(&response, format!("{LIST_NAME}[{index}]={}", entry.number), entry.change);
        ui.painter().rect_filled(place, 3, palette(ui).control);
        if entry.change != Change::Kept {
            ui.painter().rect_filled(place, 3, palette(ui).current.gamma_multiply(0.4));
        }
        pointing.tie(ui, &response, entry.queen.row);
        let format = TextFormat { background: Default::default(), ..format_of(ui, entry.change, size) };
        let galley = ui.painter().layout_job(LayoutJob::single_section(entry.number.to_string(), format));
        ui.painter().galley(place.center() - galley.size() / 2.0, galley, palette(ui).text);
    }
}

/// Shows a line for each call, and the `comparison` that the last has stopped at. A long stack scrolls: to its newest
/// call at each step, and to the call of a row that is pointed at on the board.
pub fn calls(
    ui: &mut Ui,
    stack: &CallStack,
    comparison: Option<String>,
    has_stepped: bool,
    pointing: &mut Pointing,
) {
    widgets::heading_with(ui, message!("program-calls"), message!("program-calls-order"));
    widgets::well(ui).inner_margin(3).show(ui, |ui| {
        ScrollArea::vertical().id_salt("calls").auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let mut pointed = None;
            for frame in &stack.frames {
                let place = call(ui, frame, stack.side, pointing);
                if pointing.is_on_board_at(frame.row) {
                    pointed = Some(place);
                }
            }
            if let Some(comparison) = comparison {
                show_comparison(ui, comparison);
            }
            // A pointer that only rests on the board must not hold the newest call out of sight.
            let is_pointing = ui.input(|input| input.pointer.delta() != Vec2::ZERO);
            if is_pointing && let Some(place) = pointed {
                ui.scroll_to_rect_animation(place, None, ScrollAnimation::none());
            } else if has_stepped {
                ui.scroll_to_cursor_animation(None, ScrollAnimation::none());
            }
        });
    });
}

fn call(ui: &mut Ui, frame: &Frame, side: usize, pointing: &mut Pointing) -> Rect {
    let mut job = LayoutJob::default();
    let name_change = if frame.change == Change::Gone { Change::Gone } else { Change::Kept };
    job.append(&format!("{:5}", frame.function), 0.0, format_of(ui, name_change, TYPE_SIZE));
    let mut code = frame.function.to_owned();
    for value in &frame.values {
        let text = format!("{}={}", value.name, value.number);
        job.append(" ", 0.0, format_of(ui, Change::Kept, TYPE_SIZE));
        job.append(&text, 0.0, format_of(ui, value.change, TYPE_SIZE));
        code += &format!(" {text}");
    }
    let remark = if frame.change != Change::Gone {
        Message::NONE
    } else if frame.row < side {
        message!("program-loop-ended")
    } else {
        message!("program-returned")
    };
    let response = line(ui, job, remark);
    describe(&response, code, frame.change);
    pointing.tie(ui, &response, frame.row);
    response.rect
}

fn show_comparison(ui: &mut Ui, comparison: String) {
    let mut job = LayoutJob::default();
    job.append(&comparison, TYPE_SIZE, TextFormat::simple(FontId::monospace(TYPE_SIZE), palette(ui).wrong));
    let response = line(ui, job, message!("program-comparison-holds"));
    widgets::describe(&response, Role::Label, message!("program-comparison", code = comparison));
}

/// Shows some code with a remark after it, which wraps if the panel is narrow.
fn line(ui: &mut Ui, mut job: LayoutJob, remark: Message) -> Response {
    let format = TextFormat::simple(FontId::proportional(TYPE_SIZE), palette(ui).quiet);
    job.append(&format!("  {}", ui.say(remark)), 0.0, format);
    job.wrap.max_width = ui.available_width() - PADDING;
    let galley = ui.painter().layout_job(job);
    let size = vec2(ui.available_width(), galley.size().y.max(ROW_HEIGHT));
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().galley(rect.left_center() + vec2(PADDING, -galley.size().y / 2.0), galley, palette(ui).text);
    response
}

fn format_of(ui: &Ui, change: Change, size: f32) -> TextFormat {
    let palette = palette(ui);
    let plain = TextFormat::simple(FontId::monospace(size), palette.text);
    match change {
        Change::Kept => plain,
        Change::New => TextFormat { background: palette.current.gamma_multiply(0.3), ..plain },
        Change::Gone => TextFormat { strikethrough: Stroke::new(1.2, palette.wrong), ..plain },
    }
}

fn describe(response: &Response, code: String, change: Change) {
    let name = match change {
        Change::Kept => code.into(),
        Change::New => message!("program-new", code),
        Change::Gone => message!("program-gone", code),
    };
    widgets::describe(response, Role::Label, name);
}
