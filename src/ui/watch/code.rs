//! The strategy's pseudo-code, and what the search is holding in mind.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{FontId, Rangef, Response, Role, Sense, Ui, vec2};

use super::population;
use crate::app::App;
use crate::app::watch::Watch;
use crate::board::Labels;
use crate::message::message;
use crate::trace::{CodeLine, Ending, Search, Variable};
use crate::ui::speaker::Speaker;
use crate::ui::theme::{LETTER, palette};
use crate::ui::widgets;

/// The type is as large as lets the longest line fit, within these sizes. A line that is still too long wraps.
const TYPE_SIZE: Rangef = Rangef { min: 11.0, max: 16.0 };
/// The room above and below a line together, for the size of its type.
const LEADING: f32 = 0.4;
/// The room at the left of a line, for the bar that lights it.
const INDENT: f32 = 8.0;

/// Shows the code, and under it what the search holds or, before it begins, what it will do.
pub fn show(ui: &mut Ui, app: &App) {
    let watch = app.watch();
    listing(ui, watch, app.labels());
    if watch.has_begun() {
        memory(ui, watch, app.labels());
    } else {
        widgets::note(ui, message!("watch-rule"));
        widgets::note(ui, watch.strategy().summary.message(app.labels()));
    }
}

fn listing(ui: &mut Ui, watch: &Watch, labels: Labels) {
    let text_of = |line: CodeLine| "  ".repeat(line.depth) + &ui.say(line.text.message(labels));
    let code: Vec<_> = watch.strategy().listing(watch.run().tuning()).into_iter().map(text_of).collect();
    let lit = lit_lines(watch.search());
    let has_stepped = has_stepped(ui, watch.search());
    widgets::well(ui).inner_margin(vec2(2.0, 8.0)).show(ui, |ui| {
        let longest = code.iter().map(|line| line.chars().count()).max().unwrap_or(1);
        let widest_type = (ui.available_width() - INDENT) / (longest as f32 * LETTER);
        let size = TYPE_SIZE.clamp((widest_type * 2.0).floor() / 2.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, text) in code.iter().enumerate() {
            let response = line(ui, text, size, lit.contains(&index));
            // Between steps, the user may scroll away from the lines that are lit.
            if has_stepped && lit.last() == Some(&index) {
                response.scroll_to_me_animation(None, ScrollAnimation::none());
            }
        }
    });
}

fn lit_lines(search: &dyn Search) -> Vec<usize> {
    let progress = search.progress();
    let is_in_the_code = matches!(progress.ending, None | Some(Ending::Stuck(_))) || progress.solved;
    match progress.last {
        Some(step) if is_in_the_code => search.code_lines(step),
        _ => Vec::new(),
    }
}

/// Whether the search is at another step than in the last frame.
fn has_stepped(ui: &Ui, search: &dyn Search) -> bool {
    let id = ui.make_persistent_id("code-shown-at");
    let step = search.counters().steps();
    let last_step = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, u64::MAX), step));
    last_step != step
}

fn line(ui: &mut Ui, text: &str, size: f32, is_lit: bool) -> Response {
    let palette = palette(ui);
    let ink = if is_lit { palette.text } else { palette.quiet };
    let galley =
        ui.painter().layout(text.into(), FontId::monospace(size), ink, ui.available_width() - INDENT);
    let height = (galley.size().y + size * LEADING).round();
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    if is_lit {
        widgets::describe(&response, Role::Label, message!("watch-line-running", line = text.trim()));
        ui.painter().rect_filled(rect, 4, palette.current.gamma_multiply(0.25));
        ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0), 1, palette.current);
    } else {
        widgets::describe(&response, Role::Label, text.trim().into());
    }
    ui.painter().galley(rect.left_center() + vec2(INDENT, -galley.size().y / 2.0), galley, ink);
    response
}

/// Shows what the search holds that its board does not show. The open calls of a recursive one are its queens.
fn memory(ui: &mut Ui, watch: &Watch, labels: Labels) {
    let search = watch.search();
    let memory = search.memory();
    if memory.is_empty() {
        return;
    }
    if let Some(population) = search.population()
        && !population.members.is_empty()
    {
        let shown = population::MEMBERS_SHOWN;
        let members = population.members.len();
        let title = if members > shown {
            message!("genetic-population-shown", shown, members)
        } else {
            message!("setting-population")
        };
        widgets::heading_with(ui, title, message!("genetic-fitness"));
        return population::show(ui, population, labels.for_search(), 13.0);
    }
    widgets::heading(ui, message!("watch-memory"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 16.0;
        for Variable { name, value } in memory {
            widgets::figure(ui, name, value.message(labels));
        }
    });
}
