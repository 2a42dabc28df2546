//! Tables whose header names the rows, such as `solution,row1,row2`, in any order and among other fields.

use super::item::Item;
use super::numbers;
use super::row::{self, Row, Style};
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

/// "row3" as "row" and 3, and a bare 3 or C as 3. A letter and a number are more likely a chess square.
fn stem_and_number(name: &str, separator: char) -> Option<(&str, usize)> {
    if let &[letter] = name.as_bytes()
        && letter.is_ascii_alphabetic()
    {
        return Some(("", usize::from(letter.to_ascii_lowercase() - b'a') + 1));
    }
    let stem = name.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let is_word = stem.chars().all(|symbol| symbol.is_alphabetic() || " _".contains(symbol));
    let is_name = stem.len() != 1 || "qQrRxX".contains(stem) || "cC".contains(stem) && separator != ' ';
    Some((stem, name[stem.len()..].parse().ok().filter(|_| is_word && is_name)?))
}

impl Table {
    pub fn with_header(line: &str) -> Option<Self> {
        (!line.starts_with(|symbol: char| symbol.is_ascii_digit())).then_some(())?;
        let separator = SEPARATORS.into_iter().find(|&separator| line.contains(separator))?;
        let names = cells(line, separator).map(|name| stem_and_number(name, separator));
        let (stem, _) = names.clone().flatten().last()?;
        let numbered = names
            .enumerate()
            .filter_map(|(field, name)| Some((name.filter(|(other, _)| *other == stem)?.1, field)));
        let mut fields: Vec<_> = numbered.collect();
        fields.sort_unstable();
        let (first, first_field) = fields[0];
        // Bare numbers and letters are a header only in order, and after an empty corner.
        let corner = cells(line, separator)
            .nth(first_field.wrapping_sub(1))
            .filter(|_| separator != '|' || first_field > 1);
        let is_named = !stem.is_empty() || corner == Some("") && fields.is_sorted_by_key(|(_, field)| field);
        let counts_up =
            first <= 1 && fields.iter().map(|(number, _)| *number).eq((first..).take(fields.len()));
        let is_most = 2 * fields.len() >= cells(line, separator).filter(|name| !name.is_empty()).count();
        let is_header =
            is_named && counts_up && is_most && (fields.len() > 2 || line.starts_with("solution,"));
        is_header.then(|| Self { separator, fields: fields.into_iter().map(|(_, field)| field).collect() })
    }

    /// `None` for a line that is no row of the table.
    pub fn row(&self, line: &str) -> Option<Result<Item, String>> {
        let cells: Vec<_> = cells(line, self.separator).collect();
        let is_full = self.fields.iter().all(|&field| field < cells.len());
        let cells = self.fields.iter().map(|&field| cells.get(field).copied().unwrap_or_default());
        let list: Vec<_> = cells.clone().filter_map(numbers::whole).collect();
        let squares: Option<Vec<_>> =
            cells.clone().map(|cell| if cell.is_empty() { Some(' ') } else { row::cell(cell) }).collect();
        let is_drawn = is_full
            && list.len() < self.fields.len()
            && list.iter().all(|&number| number < 2)
            && !line.trim_matches([self.separator, ' ']).is_empty();
        if let Some(squares) = squares.filter(|_| is_drawn) {
            return Some(Ok(Item::Row(Row::new(squares, Style::Parted))));
        }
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
