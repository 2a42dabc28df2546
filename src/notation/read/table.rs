//! Tables whose header names the rows, such as `solution,row1,row2`, in any order and among other fields.

use super::item::Item;
use super::{numbers, row};
use crate::words::excerpt;

/// A space stands for any run of white space.
const SEPARATORS: [char; 5] = [',', ';', '\t', '|', ' '];

pub(super) struct Table {
    separator: char,
    /// For each row of the board, the index of its field.
    fields: Vec<usize>,
}

fn cells(line: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    let cells = line.split(separator).map(|cell| cell.trim().trim_matches('"').trim());
    cells.filter(move |cell| separator != ' ' || !cell.is_empty())
}

/// "row3" as "row" and 3. A single letter makes a chess square, unless no small board has that file.
fn stem_and_number(name: &str) -> Option<(&str, usize)> {
    let stem = name.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let is_word = stem.starts_with(char::is_alphabetic)
        && stem.chars().all(|symbol| symbol.is_alphabetic() || " _".contains(symbol));
    let is_name = is_word && (stem.len() > 1 || "qQrRxX".contains(stem));
    Some((stem, name[stem.len()..].parse().ok().filter(|_| is_name)?))
}

impl Table {
    pub fn with_header(line: &str) -> Option<Self> {
        line.trim_start_matches(|symbol: char| !symbol.is_alphanumeric())
            .starts_with(char::is_alphabetic)
            .then_some(())?;
        let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator))?;
        let names = cells(line, separator);
        let (stem, _) = names.clone().find_map(stem_and_number)?;
        let numbered = names.clone().enumerate().filter_map(|(field, name)| {
            Some((stem_and_number(name).filter(|(other, _)| *other == stem)?.1, field))
        });
        let mut fields: Vec<_> = numbered.collect();
        fields.sort_unstable();
        let counts_up = fields[0].0 <= 1
            && fields.iter().map(|(number, _)| *number).eq((fields[0].0..).take(fields.len()));
        let is_most = 2 * fields.len() >= names.filter(|name| !name.is_empty()).count()
            && (fields.len() > 2 || line.starts_with("solution,"));
        (counts_up && is_most)
            .then(|| Self { separator, fields: fields.into_iter().map(|(_, field)| field).collect() })
    }

    /// `None` for a line that is no row of the table.
    pub fn row(&self, line: &str) -> Option<Result<Item, String>> {
        let cells: Vec<_> = cells(line, self.separator).collect();
        let cells = self.fields.iter().map(|&field| cells.get(field).copied().unwrap_or_default());
        let list: Vec<_> = cells.clone().filter_map(numbers::whole).collect();
        match (1..).zip(cells).find(|(_, cell)| numbers::whole(cell).is_none()) {
            None => Some(Ok(row::or_list(&list))),
            Some(_) if 2 * list.len() < self.fields.len() || list.len() < 2 => None,
            Some((row, "")) => Some(Err(format!("the cell for row {row} is empty"))),
            Some((row, cell)) => Some(Err(format!(
                "“{}”, in the cell for row {row}, is not the number of a column",
                excerpt(cell, 20)
            ))),
        }
    }
}
