//! Lines of code, lightly coloured, with those that have just run lit.

use eframe::egui::accesskit::Role;
use eframe::egui::style::ScrollAnimation;
use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Color32, FontId, Rangef, Rect, Sense, Ui, vec2};

use crate::message::message;
use crate::program::TokenKind;
use crate::text::listing::{LineState, ListingLine};
use crate::ui::speaker::Speaker;
use crate::ui::theme::{LETTER, Palette, palette};
use crate::ui::widgets;

/// The type is as large as lets the longest line fit, within these sizes. A line that is still too long wraps.
const TYPE_SIZE: Rangef = Rangef { min: 11.0, max: 16.0 };
/// A listing of more lines than this has smaller type, so that more of it is in sight.
const LONGEST_SHORT_LISTING: usize = 20;
const LARGEST_TYPE_OF_LONG_LISTING: f32 = 13.0;
/// A real program has a few lines longer than this, which no step runs. They wrap, so that the rest can be larger.
const LONGEST_UNWRAPPED: usize = 41;
/// The room above and below a line together, for the size of its type.
const LEADING: f32 = 0.25;
/// The room at the left of a line, for the bar that lights it.
const MARGIN: f32 = 8.0;

/// Between steps the user may scroll away from the lines that are lit, so they are brought into view only if `has_stepped`.
pub fn show(ui: &mut Ui, listing: &[ListingLine], has_stepped: bool) {
    let longest = listing.iter().map(ListingLine::columns).max().unwrap_or(1).min(LONGEST_UNWRAPPED);
    let widest_type = (ui.available_width() - MARGIN) / (longest as f32 * LETTER);
    let mut size = TYPE_SIZE.clamp((widest_type * 2.0).floor() / 2.0);
    if listing.len() > LONGEST_SHORT_LISTING {
        size = size.min(LARGEST_TYPE_OF_LONG_LISTING);
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut lit = Rect::NOTHING;
    for line in listing {
        if line.tokens.is_empty() {
            ui.add_space((size / 2.0).round());
            continue;
        }
        let place = show_line(ui, line, size);
        if line.state == LineState::Running {
            lit = lit.union(place);
        }
    }
    if has_stepped && lit.is_positive() {
        ui.scroll_to_rect_animation(lit.expand2(vec2(0.0, size)), None, ScrollAnimation::none());
    }
}

fn show_line(ui: &mut Ui, line: &ListingLine, size: f32) -> Rect {
    let palette = palette(ui);
    let left = MARGIN + line.indent() as f32 * size * LETTER;
    let mut job = LayoutJob::default();
    job.wrap.max_width = ui.available_width() - left;
    for token in &line.tokens {
        let ink = ink_of(token.kind, line.state, palette);
        job.append(&token.text, 0.0, TextFormat::simple(FontId::monospace(size), ink));
    }
    let galley = ui.painter().layout_job(job);
    let height = (galley.size().y + size * LEADING).round();
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let bar = rect.with_max_x(rect.left() + 3.0);
    let name = match line.state {
        LineState::Idle => line.text().into(),
        LineState::Waiting => {
            ui.painter().rect_filled(bar, 0, palette.quiet);
            message!("program-line-waiting", code = line.text())
        }
        LineState::Running => {
            ui.painter().rect_filled(rect, 0, palette.current.gamma_multiply(0.25));
            ui.painter().rect_filled(bar, 0, palette.current);
            message!("watch-line-running", line = line.text())
        }
    };
    widgets::describe(&response, Role::Label, name);
    if line.state == LineState::Waiting {
        response.on_hover_text(ui.say(message!("program-waiting-help")));
    }
    ui.painter().galley(rect.left_center() + vec2(left, -galley.size().y / 2.0), galley, palette.text);
    rect
}

/// A lit line has one colour, since the others would lose their contrast on its light.
fn ink_of(kind: TokenKind, state: LineState, palette: &Palette) -> Color32 {
    if state == LineState::Running {
        return palette.text;
    }
    match kind {
        TokenKind::Keyword => palette.accent,
        TokenKind::Literal => palette.right,
        TokenKind::Comment | TokenKind::Prose => palette.quiet,
        TokenKind::Plain => palette.text,
    }
}
