//! The boards of a genetic search, each as its columns from the top, with the child that is being bred.

use std::cmp::Reverse;

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Align2, Color32, FontId, Role, Sense, Ui, vec2};

use crate::board::Labels;
use crate::message::{Message, message};
use crate::trace::{Member, Population};
use crate::ui::speaker::Speaker;
use crate::ui::theme::{LETTER, palette};
use crate::ui::widgets;

pub const MEMBERS_SHOWN: usize = 8;
/// Smaller than this, the columns wrap instead.
const SMALLEST_TYPE: f32 = 10.0;
/// The room after the columns, for the size of the type.
const FITNESS_WIDTH: f32 = 2.5;
const INSET: f32 = 4.0;

/// The part that a board has in the breeding.
#[derive(Clone, Copy)]
enum BreedingRole {
    FirstParent,
    SecondParent,
    Newcomer,
    Child,
}

impl BreedingRole {
    fn of_member(population: &Population, index: usize) -> Option<Self> {
        match population.parents {
            Some([first, _]) if first == index => return Some(Self::FirstParent),
            Some([_, second]) if second == index => return Some(Self::SecondParent),
            _ => {}
        }
        if population.newcomer == Some(index) { Some(Self::Newcomer) } else { None }
    }

    fn name(self) -> Message {
        match self {
            Self::FirstParent => message!("genetic-first-parent"),
            Self::SecondParent => message!("genetic-second-parent"),
            Self::Newcomer => message!("genetic-newcomer"),
            Self::Child => message!("genetic-being-bred"),
        }
    }
}

/// One board of the list.
struct MemberLine<'a> {
    name: Message,
    role: Option<BreedingRole>,
    member: &'a Member,
}

/// Shows the list at one height throughout a run. `size` is the size of its type, where there is room.
pub fn show(ui: &mut Ui, population: &Population, labels: Labels, size: f32) {
    let palette = palette(ui);
    let first_parent_ink = palette.accent;
    let second_parent_ink = palette.current;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for index in members_to_show(population) {
            let role = BreedingRole::of_member(population, index);
            let ink = match role {
                Some(BreedingRole::FirstParent) => first_parent_ink,
                Some(BreedingRole::SecondParent) => second_parent_ink,
                Some(BreedingRole::Newcomer | BreedingRole::Child) => palette.text,
                None => palette.quiet,
            };
            let line = MemberLine { name: (index + 1).into(), role, member: &population.members[index] };
            line.show(ui, labels, size, |_| ink);
        }

        let Some(child) = &population.child else {
            ui.add_space(line_height(size));
            return;
        };
        let ink_of_row = |row| {
            if population.mutated_row == Some(row) {
                palette.wrong
            } else if row < population.cut {
                first_parent_ink
            } else {
                second_parent_ink
            }
        };
        let line =
            MemberLine { name: message!("genetic-child"), role: Some(BreedingRole::Child), member: child };
        line.show(ui, labels, size, ink_of_row);
    });
}

/// The indices, in order, of the members that have a role and of the fittest of the others.
fn members_to_show(population: &Population) -> Vec<usize> {
    let has_role = |index| BreedingRole::of_member(population, index).is_some();
    let mut indices: Vec<_> = (0..population.members.len()).collect();
    indices.sort_by_key(|&index| Reverse((has_role(index), population.members[index].fitness)));
    indices.truncate(MEMBERS_SHOWN);
    indices.sort_unstable();
    indices
}

fn line_height(size: f32) -> f32 {
    (size * 1.3).round()
}

impl MemberLine<'_> {
    fn show(&self, ui: &mut Ui, labels: Labels, size: f32, ink_of_row: impl Fn(usize) -> Color32) {
        let palette = palette(ui);
        let marks: Vec<_> =
            self.member.columns.iter().map(|&column| labels.column_mark(column.into())).collect();
        let font = FontId::proportional(size * 0.92);
        // The child has the longest name.
        let name_width = widgets::width_of(ui, &ui.say(message!("genetic-child")), &font) + 2.0 * INSET;
        let room = ui.available_width() - 2.0 * INSET - name_width - FITNESS_WIDTH * size;
        let galley = ui.painter().layout_job(columns_text(&marks, labels, room, size, ink_of_row));
        let height = line_height(size).max(galley.size().y + 2.0);
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        widgets::describe(&response, Role::Label, self.description(&marks));
        // A board with a role stands out on a band, so that colour is not all that tells it.
        if self.role.is_some() {
            ui.painter().rect_filled(rect, 3, palette.control);
        }

        let inner = rect.shrink2(vec2(INSET, 0.0));
        ui.painter().text(
            inner.left_center(),
            Align2::LEFT_CENTER,
            ui.say(&self.name),
            font.clone(),
            palette.quiet,
        );
        ui.painter().text(
            inner.right_center(),
            Align2::RIGHT_CENTER,
            self.member.fitness,
            font,
            palette.text,
        );

        let place = inner.left_center() + vec2(name_width, -galley.size().y / 2.0);
        ui.painter().galley(place, galley, palette.text);
    }

    fn description(&self, marks: &[String]) -> Message {
        let description = message!(
            "genetic-member",
            name = &self.name,
            placement = marks.join(" "),
            fitness = self.member.fitness
        );
        match self.role {
            Some(role) => Message::series([description, role.name()]),
            None => description,
        }
    }
}

/// Sets a board's columns on lines of at most this `width`, in type of at most this `size`.
fn columns_text(
    marks: &[String],
    labels: Labels,
    width: f32,
    size: f32,
    ink_of_row: impl Fn(usize) -> Color32,
) -> LayoutJob {
    let side = marks.len();
    let digits = labels.column_mark(side - 1).len();
    let letters = (digits + 1) * side;
    let fitted_size = (width / letters as f32 / LETTER).clamp(SMALLEST_TYPE.min(size), size);
    let mut job = LayoutJob::default();
    for (row, mark) in marks.iter().enumerate() {
        let format = TextFormat::simple(FontId::monospace(fitted_size.floor()), ink_of_row(row));
        job.append(&format!("{mark:>digits$} "), 0.0, format);
    }
    job.wrap.max_width = width + 1.0;
    job
}
