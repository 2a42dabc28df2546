//! Gathers rows into square grids, and finds the queens in them.

use super::ReadError;
use super::build::Builder;
use super::row::{Row, Style, is_queen};
use crate::notation::LARGEST_DRAWN;
use crate::words::counted;

/// A row of one of these alone may be a line between boards.
const RULES: &str = "-=*~_+#";

/// The rows of a grid that is not yet whole.
#[derive(Default)]
pub(super) struct Grid {
    rows: Vec<(u64, Row)>,
    /// Whether blank lines stand between its rows.
    double_spaced: bool,
    after_blank: bool,
    /// Whether the text has said that Q is a queen and # is blocked.
    pub has_legend: bool,
}

impl Grid {
    pub fn width(&self) -> Option<usize> {
        self.rows.first().map(|(_, row)| row.cells.len())
    }

    /// A row such as `1111` that no other has joined is a string of digits.
    pub fn take_lone_digits(&mut self) -> Option<(u64, String)> {
        let is_digits = |row: &Row| {
            row.style == Style::Packed && row.filler().is_some_and(|symbol| symbol.is_ascii_digit())
        };
        let is_alone = self.rows.len() == 1;
        self.rows
            .pop_if(|(_, row)| is_alone && is_digits(row))
            .map(|(line, row)| (line, row.cells.into_iter().collect()))
    }

    pub fn blank_line(&mut self) {
        self.after_blank = true;
    }

    pub fn add(&mut self, line: u64, mut row: Row, builder: &mut Builder) -> Result<(), ReadError> {
        if row.cells.len() / row.panels > LARGEST_DRAWN {
            return Err(ReadError::at(line, super::item::too_wide()));
        }
        let after_blank = std::mem::take(&mut self.after_blank);
        if !self.rows.is_empty() && self.is_rule(&row) {
            return Ok(());
        }
        self.drop_what_only_looked_like_rows(&mut row);
        let is_evenly_spaced = self.rows.len() < 2 || after_blank == self.double_spaced;
        if let Some((_, first)) = self.rows.first()
            && !(matches(first, &row) && is_evenly_spaced)
        {
            if self.is_meant() && is_evenly_spaced && !after_blank && is_meant(&row) {
                let (width, expected) = (counted(row.cells.len() as u64, "square"), first.cells.len());
                return Err(ReadError::at(
                    line,
                    format!("this row has {width}, and the rows above it have {expected}"),
                ));
            }
            self.end(builder)?;
        }
        self.double_spaced = after_blank;
        let side = row.cells.len() / row.panels;
        self.rows.push((line, row));
        if self.rows.len() == side && side > 1 { self.hand_over(builder) } else { Ok(()) }
    }

    /// Something else follows. What was gathered is a board of size 1, or lists, or nothing, or an error.
    pub fn end(&mut self, builder: &mut Builder) -> Result<(), ReadError> {
        let Some((line, first)) = self.rows.first() else { return Ok(()) };
        let (line, width, count) = (*line, first.cells.len() / first.panels, self.rows.len());
        let is_alone = builder.last_side.is_none() || first.cells[0] != '.' && first.cells[0] != '#';
        let are_lists = builder.last_list_length == Some(width)
            || self.rows.iter().all(|(_, row)| row.filler().is_some());
        if (width, count) == (1, 1) && is_alone {
            return self.hand_over(builder);
        } else if first.style == Style::Bits && are_lists {
            let mut lists = self.rows.drain(..).filter_map(|(line, row)| Some((line, row.as_list()?)));
            return lists.try_for_each(|(line, list)| builder.list(line, &list));
        } else if self.is_meant() && width == 1 {
            return Err(ReadError::at(
                line,
                "the empty squares of this board are spaces, which cannot be counted",
            ));
        } else if self.is_meant() {
            let (width, count) = (counted(width as u64, "square"), counted(count as u64, "row"));
            return Err(ReadError::at(
                line,
                format!("the board that starts here is {width} wide, but has {count}"),
            ));
        }
        self.rows.clear();
        Ok(())
    }

    /// Whether the rows are too like a board to be passed over.
    fn is_meant(&self) -> bool {
        let mixed = self.rows.iter().filter(|(_, row)| row.filler().is_none()).count();
        mixed > 1 || self.rows.iter().any(|(_, row)| is_meant(row))
    }

    fn is_rule(&self, row: &Row) -> bool {
        let Some(symbol) = rule_symbol(row).filter(|_| !self.has_legend) else { return false };
        let mut mixed = self.rows.iter().map(|(_, row)| row).filter(|row| row.filler().is_none());
        mixed.next().is_some_and(|mixed| !matches(mixed, row) || !mixed.cells.contains(&symbol))
    }

    /// A rule above the grid, and the labels 0 and 1 of rows, show themselves only by the next row.
    fn drop_what_only_looked_like_rows(&mut self, next: &mut Row) {
        let is_rule = |row| rule_symbol(row).is_some_and(|symbol| !next.cells.contains(&symbol));
        if next.filler().is_none() && self.rows.iter().all(|(_, row)| is_rule(row)) {
            self.rows.clear();
        }
        if next.numbered && self.rows.len() <= 2 && self.width() == Some(next.cells.len() + 1) {
            self.rows.iter_mut().for_each(|(_, row)| _ = row.cells.remove(0));
        } else if self
            .rows
            .last()
            .is_some_and(|(_, last)| last.numbered && last.cells.len() + 1 == next.cells.len())
        {
            next.numbered = next.cells.remove(0).is_ascii_digit();
        }
    }

    fn hand_over(&mut self, builder: &mut Builder) -> Result<(), ReadError> {
        let rows = std::mem::take(&mut self.rows);
        let (side, (line, first)) = (rows.len(), &rows[0]);
        let follows_its_like = builder.last_grid_side == Some(side);
        if first.style == Style::Packed
            && !self.has_legend
            && !follows_its_like
            && rows.iter().all(|(_, row)| rule_symbol(row).is_some())
        {
            return Ok(());
        }
        rows.iter().for_each(|(line, _)| builder.use_line(*line));
        for panel in 0..first.panels {
            let cells: Vec<_> =
                rows.iter().flat_map(|(_, row)| &row.cells[panel * side..][..side]).copied().collect();
            let queen = builder.options.queen.or(self.has_legend.then_some('Q'));
            let queen = queen
                .map_or_else(|| queen_symbol(&cells, side), Ok)
                .map_err(|cause| ReadError::at(*line, cause))?;
            if let Some(usual) = cells
                .iter()
                .find(|&&cell| is_queen(cell))
                .filter(|_| !cells.contains(&queen) && !self.has_legend)
            {
                return Err(ReadError::at(
                    *line,
                    format!("this board has “{usual}”, and not the symbol that was named for the queen"),
                ));
            }
            let is_queen = |cell| cell == queen || builder.options.queen.is_none() && is_queen(cell);
            let at = |index: usize| [(index / side) as u32, (index % side) as u32];
            let find = |wanted: &dyn Fn(char) -> bool| {
                (0..cells.len()).filter(|&index| wanted(cells[index])).map(at).collect()
            };
            let has_blocks =
                self.has_legend || queen == 'Q' && cells.contains(&'.') && !shades(&cells, side, '#', queen);
            let (queens, blocked) = (find(&is_queen), find(&|cell| has_blocks && cell == '#'));
            builder.grid(*line, side, queens, blocked, queen)?;
        }
        Ok(())
    }
}

fn matches(first: &Row, second: &Row) -> bool {
    let shape = |row: &Row| (row.cells.len(), row.panels, row.style == Style::Packed);
    shape(first) == shape(second)
}

fn is_meant(row: &Row) -> bool {
    let is_bits = row.cells.iter().all(|cell| matches!(cell, '0' | '1'));
    let is_drawn =
        row.style == Style::Parted && row.filler().is_none_or(|symbol| symbol == '.') && row.cells.len() > 3;
    row.cells.iter().any(|&cell| is_queen(cell))
        || is_drawn
        || is_bits && (row.style == Style::Bits || row.cells[0] == '0')
}

fn rule_symbol(row: &Row) -> Option<char> {
    row.filler().filter(|&symbol| RULES.contains(symbol) && (symbol != '#' || row.style == Style::Packed))
}

/// Q or ♛, else 1, else the rarer of two symbols, or the one that is not the shading of the squares.
fn queen_symbol(cells: &[char], side: usize) -> Result<char, String> {
    if let Some(queen) =
        cells.iter().copied().find(|&cell| is_queen(cell)).or(cells.contains(&'1').then_some('1'))
    {
        return Ok(queen);
    }
    let mut symbols = Vec::<(usize, char)>::new();
    for &cell in cells {
        match symbols.iter().position(|(_, symbol)| *symbol == cell) {
            Some(index) => symbols[index].0 += 1,
            None if symbols.len() < 4 => symbols.push((1, cell)),
            None => break,
        }
    }
    symbols.sort_unstable();
    match symbols[..] {
        [_] => Ok('Q'),
        [(_, dark), _] if shades(cells, side, dark, 'Q') => Ok('Q'),
        [(rare, queen), (common, _)] if rare < common && queen != ' ' => Ok(queen),
        [(_, queen), (_, dark), _] if shades(cells, side, dark, queen) => Ok(queen),
        _ => {
            Err("it is not clear which symbol of this board is the queen; name it with “Read as…” or --queen"
                .into())
        }
    }
}

/// Whether `symbol` fills exactly the squares of one colour, wherever there is no queen.
fn shades(cells: &[char], side: usize, symbol: char, queen: char) -> bool {
    let free = || cells.iter().enumerate().filter(|(_, cell)| **cell != queen);
    let fills = |colour| {
        free().all(|(index, &cell)| (cell == symbol) == ((index / side + index % side) % 2 == colour))
    };
    side > 3 && (fills(0) || fills(1))
}
