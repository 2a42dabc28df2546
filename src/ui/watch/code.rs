//! The strategy's pseudo-code, and what the search is holding in mind.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align2, FontId, Response, Role, Sense, Ui, vec2};

use super::population;
use crate::app::watch::Watch;
use crate::board::{Convention, Labels};
use crate::trace::{Ending, Search};
use crate::ui::theme::{LETTER, palette};
use crate::ui::widgets;
use crate::words::grouped;

/// The height of a line, for the size of its type.
const LEADING: f32 = 1.55;
/// The room above the first line and below the last, together.
const PADDING: f32 = 18.0;

pub fn height(watch: &Watch, size: f32) -> f32 {
    LEADING * size * watch.strategy().code.len() as f32 + PADDING
}

pub fn size_that_fits(watch: &Watch, height: f32) -> f32 {
    ((height - PADDING) / (LEADING * watch.strategy().code.len() as f32)).floor()
}

/// Shows the code in type of this size, or smaller if its longest line needs that.
pub fn listing(ui: &mut Ui, watch: &Watch, convention: Convention, size: f32) {
    let code = watch.strategy().listing(watch.run().tuning(), convention);
    let lit = lit_lines(watch.search());
    let has_stepped = has_stepped(ui, watch.search());
    widgets::well(ui).inner_margin(vec2(4.0, 8.0)).show(ui, |ui| {
        let longest = code.iter().map(|line| line.chars().count()).max().unwrap_or(1);
        let widest_type = (ui.available_width() - 14.0) / (longest as f32 * LETTER);
        let size = size.min((widest_type * 2.0).floor() / 2.0).max(4.0);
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
    let id = ui.make_persistent_id("code shown at");
    let step = search.counters().steps();
    let last_step = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, u64::MAX), step));
    last_step != step
}

fn line(ui: &mut Ui, text: &str, size: f32, is_lit: bool) -> Response {
    let palette = palette(ui);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), (size * LEADING).round()), Sense::hover());
    if is_lit {
        widgets::describe(&response, Role::Label, format!("Now: {}", text.trim()));
        ui.painter().rect_filled(rect, 4, palette.current.gamma_multiply(0.25));
        ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0), 1, palette.current);
    } else {
        widgets::describe(&response, Role::Label, text.trim());
    }
    let ink = if is_lit { palette.text } else { palette.quiet };
    ui.painter().text(
        rect.left_center() + vec2(8.0, 0.0),
        Align2::LEFT_CENTER,
        text,
        FontId::monospace(size),
        ink,
    );
    response
}

/// Shows what the search holds that its board does not show. The open calls of a recursive one are its queens.
pub fn memory(ui: &mut Ui, watch: &Watch, labels: Labels) {
    let search = watch.search();
    let labels = labels.for_search();
    let memory = search.memory(labels);
    if memory.is_empty() {
        return;
    }
    if let Some(population) = search.population()
        && !population.members.is_empty()
    {
        let shown = population::MEMBERS_SHOWN;
        let members = population.members.len();
        let title = if members > shown {
            format!("Population: {shown} of {}", grouped(members as u64))
        } else {
            "Population".into()
        };
        widgets::heading_with(ui, &title, "fitness");
        return population::show(ui, population, labels, 13.0);
    }
    widgets::heading(ui, "In memory");
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 16.0;
        for (name, value) in memory {
            widgets::figure(ui, &name, &value);
        }
    });
}
