//! The strategy's pseudo-code, and what the search is holding in mind.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align2, FontId, Role, ScrollArea, Sense, Ui, vec2};

use crate::app::Watch;
use crate::board::Labels;
use crate::trace::Ending;
use crate::ui::theme::{LETTER, palette};
use crate::ui::widgets;

const MOST_CALLS_SHOWN: usize = 8;

/// Since the last frame. Between steps, the user may scroll away from what the latest one shows.
fn has_stepped(ui: &Ui, name: &str, watch: &Watch) -> bool {
    let (id, step) = (ui.make_persistent_id(name), watch.search().counters().steps());
    ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, u64::MAX), step) != step)
}

/// In type of this size, or smaller if its longest line needs that.
pub fn listing(ui: &mut Ui, watch: &Watch, size: f32) {
    let (palette, search, code) = (palette(ui), watch.search(), watch.strategy.code);
    let lit = search
        .progress()
        .last
        .filter(|_| {
            matches!(search.progress().ending, None | Some(Ending::Stuck)) || search.progress().solved
        })
        .map_or(Vec::new(), |step| search.code_lines(step));
    let has_stepped = has_stepped(ui, "code shown at", watch);
    widgets::well(ui).inner_margin(vec2(4.0, 8.0)).show(ui, |ui| {
        let longest = code.iter().map(|line| line.chars().count()).max().unwrap_or(1);
        let size = size
            .min(((ui.available_width() - 14.0) / (longest as f32 * LETTER) * 2.0).floor() / 2.0)
            .max(4.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (index, line) in code.iter().enumerate() {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), (size * 1.55).round()), Sense::hover());
            let is_lit = lit.contains(&index);
            widgets::describe(
                &response,
                Role::Label,
                format!("{}{}", if is_lit { "Now: " } else { "" }, line.trim()),
            );
            if has_stepped && lit.last() == Some(&index) {
                response.scroll_to_me_animation(None, ScrollAnimation::none());
            }
            if is_lit {
                ui.painter().rect_filled(rect, 4, palette.current.gamma_multiply(0.25));
                ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0), 1, palette.current);
            }
            let (start, ink) =
                (rect.left_center() + vec2(8.0, 0.0), if is_lit { palette.text } else { palette.quiet });
            ui.painter().text(start, Align2::LEFT_CENTER, line, FontId::monospace(size), ink);
        }
    });
}

/// Keeps one height through a run, so that what is under it stays still. Calls scroll within `room`.
pub fn calls(ui: &mut Ui, watch: &Watch, labels: Labels, room: f32) {
    let (search, calls) = (watch.search(), watch.search().memory(labels));
    if let Some(population) = search.population().filter(|population| !population.members.is_empty()) {
        widgets::heading_with(ui, "Population", "fitness");
        return super::population::show(ui, population, labels, 13.0);
    }
    let is_recursive = search.subtree_depth().is_some();
    widgets::heading(ui, if is_recursive { "Calls" } else { "In memory" });
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 16.0;
        if !is_recursive {
            ui.set_min_height(3.0 * 19.0);
            return calls.iter().for_each(|(name, value)| widgets::figure(ui, name, value));
        }
        let rows = search.position().size().get().min(MOST_CALLS_SHOWN);
        let height = (rows as f32 * 19.0).min(room.max(2.0 * 19.0)).min(ui.available_height());
        let area = ScrollArea::vertical().min_scrolled_height(0.0).max_height(height).auto_shrink(false);
        let area = if has_stepped(ui, "calls shown at", watch) {
            area.vertical_scroll_offset((calls.len() as f32 * 19.0 - height).max(0.0))
        } else {
            area
        };
        area.show_rows(ui, 17.0, calls.len(), |ui, shown| {
            for (name, value) in &calls[shown] {
                widgets::figure(ui, name, value);
            }
            if calls.is_empty() {
                widgets::note(ui, "None is open.");
            }
        });
    });
}
