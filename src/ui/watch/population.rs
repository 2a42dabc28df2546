//! The boards of a genetic search, each as its columns from the top, with the child that is being bred.

use std::cmp::Reverse;

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Align2, Color32, FontId, Role, Sense, Ui, vec2};

use crate::board::Labels;
use crate::trace::{Member, Population};
use crate::ui::theme::{LETTER, palette};
use crate::ui::widgets;

pub const MEMBERS_SHOWN: usize = 8;
/// Smaller than this, the columns are cut short instead.
const SMALLEST_TYPE: f32 = 9.0;

/// Keeps one height through a run. `size` is that of its type, where there is room.
pub fn show(ui: &mut Ui, population: &Population, labels: Labels, size: f32) {
    let palette = palette(ui);
    let (top, rest) = (palette.accent, palette.current);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let shown = members_to_show(population);
        for &index in &shown {
            let member = &population.members[index];
            let (ink, role) = match population.parents {
                Some([first, _]) if first == index => (top, ", first parent"),
                Some([_, second]) if second == index => (rest, ", second parent"),
                _ if population.newcomer == Some(index) => (palette.text, ", new"),
                _ => (palette.quiet, ""),
            };
            line(ui, (&(index + 1).to_string(), role), member, labels, size, |_| ink);
        }
        if let Some(child) = &population.child {
            let ink = |row| match row {
                _ if population.mutated_row == Some(row) => palette.wrong,
                _ if row < population.cut => top,
                _ => rest,
            };
            line(ui, ("child", ", being bred"), child, labels, size, ink);
        }
        if population.child.is_none() {
            ui.add_space(height(size));
        }
    });
}

/// Those that the sentences speak of, and the fittest of the others, by their numbers.
fn members_to_show(population: &Population) -> Vec<usize> {
    let has_role = |index| {
        population.newcomer == Some(index) || population.parents.is_some_and(|both| both.contains(&index))
    };
    let mut indices: Vec<_> = (0..population.members.len()).collect();
    indices.sort_by_key(|&index| Reverse((has_role(index), population.members[index].fitness)));
    indices.truncate(MEMBERS_SHOWN);
    indices.sort_unstable();
    indices
}

fn height(size: f32) -> f32 {
    (size * 1.3).round()
}

/// One that has a role stands out on a band, so that colour is not all that tells it.
fn line(
    ui: &mut Ui,
    (name, role): (&str, &str),
    member: &Member,
    labels: Labels,
    size: f32,
    ink: impl Fn(usize) -> Color32,
) {
    let (palette, side) = (palette(ui), member.columns.len());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height(size)), Sense::hover());
    let marks: Vec<_> = member.columns.iter().map(|&column| labels.column_mark(column.into())).collect();
    widgets::describe(
        &response,
        Role::Label,
        format!("Board {name}: {}, fitness {}{role}", marks.join(" "), member.fitness),
    );
    if !role.is_empty() {
        ui.painter().rect_filled(rect, 3, palette.control);
    }
    let (inner, digits) = (rect.shrink2(vec2(4.0, 0.0)), labels.column_mark(side - 1).len());
    let (font, room) = (FontId::proportional(size * 0.92), inner.width() - 5.4 * size);
    ui.painter().text(inner.left_center(), Align2::LEFT_CENTER, name, font.clone(), palette.quiet);
    ui.painter().text(inner.right_center(), Align2::RIGHT_CENTER, member.fitness, font, palette.text);
    let fitted = (room / ((digits + 1) * side) as f32 / LETTER).clamp(SMALLEST_TYPE.min(size), size);
    let mut columns = LayoutJob::default();
    for (row, mark) in marks.iter().enumerate() {
        columns.append(
            &format!("{mark:>digits$} "),
            0.0,
            TextFormat::simple(FontId::monospace(fitted.floor()), ink(row)),
        );
    }
    (columns.wrap.max_width, columns.wrap.max_rows, columns.wrap.break_anywhere) = (room + 1.0, 1, true);
    let galley = ui.painter().layout_job(columns);
    ui.painter().galley(inner.left_center() + vec2(2.9 * size, -galley.size().y / 2.0), galley, palette.text);
}
