//! The table of marks as CSV. It is for programs, so its words are the same in every language.

use std::io::{self, Write};

use super::mark::{FileMark, StudentName};
use crate::outside_text::{as_cell, as_later_cell};

/// A table that is saved begins with this. Without it, Excel on Windows garbles names that are not ASCII.
pub const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// A column of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TableField {
    Student,
    File,
    Size,
    Boards,
    Solutions,
    Repeats,
    Wrong,
    Missing,
    Result,
    Pattern,
    Note,
}

impl TableField {
    pub(crate) const NUMBERS: [Self; 6] =
        [Self::Size, Self::Boards, Self::Solutions, Self::Repeats, Self::Wrong, Self::Missing];

    fn name(self) -> &'static str {
        match self {
            Self::Student => "student",
            Self::File => "file",
            Self::Size => "size",
            Self::Boards => "boards",
            Self::Solutions => "solutions",
            Self::Repeats => "repeats",
            Self::Wrong => "wrong",
            Self::Missing => "missing",
            Self::Result => "result",
            Self::Pattern => "pattern",
            Self::Note => "note",
        }
    }
}

impl FileMark {
    fn cell(&self, field: TableField) -> String {
        match field {
            TableField::File => self.file.clone(),
            TableField::Result => self.grade.name().into(),
            TableField::Pattern => self.pattern.into(),
            TableField::Note => self.note.to_string(),
            _ => self.number(field).map(|number| number.to_string()).unwrap_or_default(),
        }
    }
}

/// Writes CSV, a row for each file.
pub fn write_table(marks: impl IntoIterator<Item = FileMark>, out: impl Write) -> io::Result<()> {
    write_rows(&[], marks.into_iter().map(|mark| (Vec::new(), mark)), out)
}

pub fn write_table_by_student(
    marks: impl IntoIterator<Item = (StudentName, FileMark)>,
    out: impl Write,
) -> io::Result<()> {
    let rows = marks.into_iter().map(|(student, mark)| (vec![student.name, student.id], mark));
    write_rows(&[TableField::Student.name(), "id"], rows, out)
}

/// Each row has some first cells, and then those of its mark. It is flushed as soon as it comes.
fn write_rows(
    first_names: &[&str],
    rows: impl Iterator<Item = (Vec<String>, FileMark)>,
    out: impl Write,
) -> io::Result<()> {
    // Many spreadsheets split at semicolons. The writer quotes any cell that holds its sign for comments.
    let mut table = csv::WriterBuilder::new().comment(Some(b';')).from_writer(out);
    let fields = [
        &[TableField::File][..],
        &TableField::NUMBERS,
        &[TableField::Result, TableField::Pattern, TableField::Note],
    ]
    .concat();
    table.write_record(first_names.iter().copied().chain(fields.iter().map(|field| field.name())))?;
    table.flush()?;
    for (mut cells, mark) in rows {
        cells.extend(fields.iter().map(|&field| mark.cell(field)));
        table.write_field(as_cell(&cells[0]))?;
        table.write_record(cells[1..].iter().map(|cell| as_later_cell(cell)))?;
        table.flush()?;
    }
    Ok(())
}
