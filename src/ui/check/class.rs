//! The table of a class. A click on a heading sorts it, and one on a row opens that student's report.

use std::sync::Arc;

use eframe::egui::{
    Align, Color32, FontId, Galley, Label, Rect, RichText, Role, ScrollArea, Sense, Shape, Stroke, Ui, pos2,
    vec2,
};

use crate::app::check::CheckAction;
use crate::app::{Action, App};
use crate::check::{FileMark, MarkResult, TableField};
use crate::jobs::class::{Class, SortOrder, Student};
use crate::message::{Message, message};
use crate::ui::item_list::ItemList;
use crate::ui::speaker::Speaker;
use crate::ui::theme::{Palette, bold, palette};
use crate::ui::widgets;

const ROW_HEIGHT: f32 = 36.0;
const NAME_WIDTH: f32 = 190.0;
const NARROWEST_NOTE: f32 = 176.0;
/// The room at the left and the right of a cell's text, together.
const CELL_MARGINS: f32 = 14.0;
/// The room beside a heading for the arrow that shows the order.
const ARROW_WIDTH: f32 = 10.0;
const HEADING_SIZE: f32 = 12.5;
const CELL_SIZE: f32 = 13.5;
const NOTE_SIZE: f32 = 12.0;

struct TableColumn {
    field: TableField,
    width: f32,
}

fn total_width(columns: &[TableColumn]) -> f32 {
    columns.iter().map(|column| column.width).sum()
}

fn heading_of(field: TableField) -> Message {
    match field {
        TableField::Student => message!("class-column-student"),
        TableField::Size => message!("class-column-size"),
        TableField::Boards => message!("class-column-boards"),
        TableField::Solutions => message!("class-column-solutions"),
        TableField::Repeats => message!("class-column-repeats"),
        TableField::Wrong => message!("class-column-wrong"),
        TableField::Missing => message!("class-column-missing"),
        TableField::Result => message!("class-column-result"),
        TableField::Note => message!("class-column-note"),
        // Only a table that is saved has these.
        TableField::File | TableField::Pattern => Message::NONE,
    }
}

/// A column is as wide as the widest word of its heading, and has each of these cells on one line.
fn fitted_column(ui: &Ui, field: TableField, cells: impl IntoIterator<Item = Message>) -> TableColumn {
    let heading = widgets::widest_word(ui, &ui.say(heading_of(field)), &bold(HEADING_SIZE)) + ARROW_WIDTH;
    let font = FontId::proportional(CELL_SIZE);
    let widths = cells.into_iter().map(|cell| widgets::width_of(ui, &ui.say(cell), &font));
    TableColumn { field, width: widths.fold(heading, f32::max) + CELL_MARGINS }
}

/// Each result is measured once, however many students have it.
fn column_of_results(ui: &Ui, class: &Class) -> TableColumn {
    let is_given = |result: &MarkResult| class.students.iter().any(|student| student.mark.grade == *result);
    fitted_column(
        ui,
        TableField::Result,
        MarkResult::ALL.into_iter().filter(is_given).map(MarkResult::message),
    )
}

/// Only the largest number is measured.
fn column_of_numbers(ui: &Ui, class: &Class, field: TableField) -> TableColumn {
    let largest = class.students.iter().filter_map(|student| student.mark.number(field)).max();
    fitted_column(ui, field, largest.map(Message::from))
}

/// The columns for the room that is left. Where not all fit, the numbers scroll out of sight, and not the note.
fn columns_of(ui: &Ui, class: &Class) -> Vec<TableColumn> {
    let mut columns =
        vec![TableColumn { field: TableField::Student, width: NAME_WIDTH }, column_of_results(ui, class)];
    let numbers = TableField::NUMBERS.map(|field| column_of_numbers(ui, class, field));
    let room = ui.available_width().floor() - total_width(&columns);
    let beside_numbers = room - total_width(&numbers);
    if beside_numbers >= NARROWEST_NOTE {
        columns.extend(numbers);
        columns.push(TableColumn { field: TableField::Note, width: beside_numbers });
    } else {
        // A part of the next column shows that there are more.
        columns.push(TableColumn {
            field: TableField::Note,
            width: (room - numbers[0].width).max(NARROWEST_NOTE),
        });
        columns.extend(numbers);
    }
    columns
}

fn cells(columns: &[TableColumn], row: Rect) -> Vec<(TableField, Rect)> {
    let mut cells = Vec::new();
    let mut left = row.left();
    for column in columns {
        cells.push((column.field, Rect::from_x_y_ranges(left..=left + column.width, row.y_range())));
        left += column.width;
    }
    cells
}

pub fn show(ui: &mut Ui, app: &App, class: &Class) {
    let caption = app.caption();
    ui.add(Label::new(RichText::new(ui.say(caption.headline)).font(bold(17.0))).wrap());
    widgets::note(ui, caption.detail);
    widgets::well(ui).fill(palette(ui).panel).show(ui, |ui| {
        let columns = columns_of(ui, class);
        ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
            ui.set_width(total_width(&columns));
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.scope(|ui| headings(ui, app, &columns, class.order));
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                let count = class.students.len() as u64;
                let mut list = ItemList::new(ui, message!("list-of-students"), count, 1, None);
                for (index, student) in (0..).zip(&class.students) {
                    row(ui, app, &columns, &mut list, index, student);
                }
            });
        });
    });
}

/// The text of a cell, on as many lines as it needs in a column of this width.
fn wrapped(ui: &Ui, text: Message, font: FontId, width: f32) -> Arc<Galley> {
    ui.painter().layout(ui.say(text), font, Color32::PLACEHOLDER, width - CELL_MARGINS)
}

/// Writes the text of a cell, at its right if it is a number. Returns where the text ends.
fn write(ui: &Ui, field: TableField, cell: Rect, galley: Arc<Galley>, ink: Color32) -> f32 {
    let align = if TableField::NUMBERS.contains(&field) { Align::Max } else { Align::Min };
    let across = align.align_size_within_range(
        galley.size().x,
        cell.x_range().shrink(if align == Align::Max { 12.0 } else { 8.0 }),
    );
    ui.painter().galley([across.min, cell.center().y - galley.size().y / 2.0].into(), galley, ink);
    across.max
}

fn headings(
    ui: &mut Ui,
    app: &App,
    columns: &[TableColumn],
    SortOrder { field: sorted_by, is_descending }: SortOrder,
) {
    let palette = palette(ui);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let mut list = ItemList::new(ui, message!("list-of-headings"), columns.len() as u64, 1, None);
    for (index, (field, cell)) in (0..).zip(cells(columns, row)) {
        let response =
            ui.interact(cell, ui.make_persistent_id(("heading", field)), list.sense(index, Sense::CLICK));
        list.add(index, &response);
        widgets::describe(&response, Role::Button, message!("class-sort-by", column = heading_of(field)));
        let ink = if field == sorted_by || response.hovered() { palette.text } else { palette.quiet };
        let end =
            write(ui, field, cell, wrapped(ui, heading_of(field), bold(HEADING_SIZE), cell.width()), ink);
        if field == sorted_by {
            let centre = pos2(end + 7.0, cell.center().y);
            let up = if is_descending { -1.0 } else { 1.0 };
            let corners =
                [vec2(-3.5, 2.0), vec2(0.0, -2.5), vec2(3.5, 2.0)].map(|corner| centre + corner * up);
            ui.painter().add(Shape::convex_polygon(corners.into(), ink, Stroke::NONE));
        }
        widgets::focus_ring(ui, &response);
        if response.clicked() {
            app.send(Action::Check(CheckAction::SortClass(field)));
        }
    }
    ui.painter().hline(row.x_range(), row.bottom(), (1.0, palette.line));
}

fn ink_of_cell(palette: &Palette, mark: &FileMark, field: TableField) -> Color32 {
    if TableField::NUMBERS.contains(&field) {
        return if mark.number(field).is_some_and(|number| number > 0) {
            palette.text
        } else {
            palette.quiet
        };
    }
    match (field, mark.grade) {
        (TableField::Result, MarkResult::Passed | MarkResult::Complete) => palette.right,
        (TableField::Result, MarkResult::Failed | MarkResult::Wrong) => palette.wrong,
        (TableField::Result, MarkResult::Unsure) => palette.accent,
        (TableField::Result, MarkResult::Unreadable) | (_, MarkResult::Skipped) => palette.quiet,
        _ => palette.text,
    }
}

/// Only the name and the note may take several lines.
fn can_wrap(field: TableField) -> bool {
    matches!(field, TableField::Student | TableField::Note)
}

fn text_of_cell(ui: &Ui, student: &Student, &TableColumn { field, width }: &TableColumn) -> Arc<Galley> {
    let text = match field {
        TableField::Student => Message::from(&student.name.name),
        TableField::Result => student.mark.grade.message(),
        TableField::Note => student.mark.note.message(),
        _ => student.mark.number(field).map_or("–".into(), Message::from),
    };
    let font = FontId::proportional(if field == TableField::Note { NOTE_SIZE } else { CELL_SIZE });
    wrapped(ui, text, font, if can_wrap(field) { width } else { f32::INFINITY })
}

fn row(ui: &mut Ui, app: &App, columns: &[TableColumn], list: &mut ItemList, index: u64, student: &Student) {
    let mark = &student.mark;
    let palette = palette(ui);
    // Most rows of a large class are out of sight, and only their height is needed.
    let wrapping = columns.iter().filter(|column| can_wrap(column.field));
    let height =
        wrapping.map(|column| text_of_cell(ui, student, column).size().y + 6.0).fold(ROW_HEIGHT, f32::max);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), height));
    if !ui.is_rect_visible(row) && !list.is_current(index) {
        return;
    }
    let response =
        ui.interact(row, ui.make_persistent_id(("student", index)), list.sense(index, Sense::CLICK));
    list.add(index, &response);
    widgets::describe(&response, Role::Button, student.message());
    if response.hovered() || index % 2 == 1 {
        ui.painter().rect_filled(row, 4, if response.hovered() { palette.hovered } else { palette.well });
    }
    for ((field, cell), column) in cells(columns, row).into_iter().zip(columns) {
        write(ui, field, cell, text_of_cell(ui, student, column), ink_of_cell(palette, mark, field));
    }
    // The ring stays inside the row, where neither the next row nor the table's edge cuts it.
    widgets::focus_ring(ui, &response.clone().with_new_rect(row.shrink(2.0)));
    let tip = format!("{}\n{}", mark.file, ui.say(mark.note.message()));
    if response.on_hover_text_at_pointer(tip).clicked() {
        app.send(Action::Check(CheckAction::ShowMember(student.deciding_file)));
    }
}
