//! Gathers the items of a text into boards.

use std::ops::RangeInclusive;

use super::build::Builder;
use super::grid::Grid;
use super::item::{self, Item};
use super::loose::Loose;
use super::row::{Row, Style};
use super::table::Table;
use super::{ReadError, Reading, numbers};
use crate::board::{Arrangement, Verdict};

/// Queens given one at a time.
struct Scatter {
    lines: RangeInclusive<u64>,
    queens: Vec<[u32; 2]>,
    are_chess_squares: bool,
    /// Whether any was written as a pair, rather than as a line of two numbers.
    is_explicit: bool,
    is_among_words: bool,
    on_this_line: usize,
}

pub(super) struct Assembler<'a> {
    builder: Builder<'a>,
    grid: Grid,
    loose: Loose,
    scatter: Option<Scatter>,
    /// A lone pair or square, which is a position only if the text holds nothing else.
    last_resort: Option<Scatter>,
    /// A list that the next item may show to be a grid's column labels, or the first row of a table.
    held: Option<(u64, Vec<u32>)>,
    /// A lone "[1]" or "[0]", with its line.
    smallest: Option<(u64, u32)>,
    lists_are_numbered: bool,
    table: Option<Table>,
    written_lines: u64,
    last_written_line: u64,
    /// Whether this line holds more than one digit in brackets, and whether it holds words.
    line_has_more: bool,
    line_has_words: bool,
}

impl<'a> Assembler<'a> {
    pub fn new(builder: Builder<'a>) -> Self {
        Self {
            builder,
            grid: Grid::default(),
            loose: Loose::default(),
            scatter: None,
            last_resort: None,
            held: None,
            smallest: None,
            lists_are_numbered: false,
            table: None,
            written_lines: 0,
            last_written_line: 0,
            line_has_more: false,
            line_has_words: false,
        }
    }

    /// Lines of brackets and commas alone are neither blank nor passed over.
    pub fn begin_piece(&mut self, line: u64, text: &str) {
        self.line_has_more = text.trim_matches([' ', ',', '[', ']', '(', ')']).len() > 1;
        self.line_has_words = text.bytes().any(|byte| byte.is_ascii_alphabetic());
        if text.trim_matches([' ', '\u{a0}']).is_empty() {
            self.grid.blank_line();
        } else if line > self.last_written_line
            && text.contains(|c: char| !c.is_whitespace() && !"[]{},".contains(c))
        {
            (self.written_lines, self.last_written_line) = (self.written_lines + 1, line);
        }
    }

    /// Takes a line that is a table's header or one of its rows, and returns whether it was.
    pub fn table_line(&mut self, line: u64, text: &str) -> Result<bool, ReadError> {
        match self.table.as_ref().and_then(|table| table.row(text)) {
            Some(Ok(Item::List(list))) => self.list(line, list)?,
            Some(item) => self.take(line, item.map_err(|cause| ReadError::at(line, cause))?, false)?,
            None => {
                let names = item::words(text).take(3).map(str::to_lowercase);
                self.builder.pairs_are_swapped |=
                    text.len() < 20 && matches!(&*names.collect::<String>(), "colrow" | "columnrow");
                let Some(table) = Table::with_header(text) else { return Ok(false) };
                self.table = Some(table);
                self.end_grid()?;
            }
        }
        Ok(true)
    }

    pub fn trust_legend(&mut self) {
        self.grid.has_legend = true;
    }

    pub fn segment(&mut self, line: u64, text: &str, in_brackets: bool) -> Result<(), ReadError> {
        let item = item::classify(text, self.builder.options.queen);
        self.take(line, item.map_err(|cause| ReadError::at(line, cause))?, in_brackets)
    }

    pub fn bracket(&mut self, lines: RangeInclusive<u64>, text: &str) -> Result<(), ReadError> {
        let (first, boards) = (*lines.start(), self.builder.boards());
        if text.contains("...")
            && text.contains(|symbol: char| symbol.is_ascii_digit())
            && !text.contains(char::is_alphabetic)
        {
            return Err(ReadError::at(first, "a list is cut short with “...”; print it whole"));
        }
        self.segment(first, text, true)?;
        if self.builder.boards() > boards || self.scatter.is_some() || self.held.is_some() {
            (first..)
                .zip(text.lines())
                .filter(|(_, text)| !text.trim().is_empty())
                .for_each(|(line, _)| self.builder.use_line(line));
        }
        Ok(())
    }

    /// A bracket around other brackets has closed.
    pub fn end_group(&mut self) -> Result<(), ReadError> {
        self.end_scatter(true)?;
        self.end_grid()
    }

    /// Outside brackets, a line of several pairs is a whole board, and a line without any ends one.
    pub fn end_line(&mut self, in_brackets: bool) -> Result<(), ReadError> {
        match self.scatter.as_mut().map(|scatter| std::mem::take(&mut scatter.on_this_line)) {
            Some(0 | 2..) if !in_brackets => self.end_scatter(false),
            _ => Ok(()),
        }
    }

    pub fn finish(mut self) -> Result<Reading, ReadError> {
        self.end_scatter(false)?;
        self.release_held()?;
        self.end_grid()?;
        self.loose.end_column(&mut self.builder)?;
        self.loose.settle(&mut self.builder)?;
        self.release_smallest()?;
        self.scatter = self.last_resort.take().filter(|_| self.builder.boards() == 0);
        self.end_scatter(true)?;
        self.builder.finish(self.written_lines)
    }

    fn take(&mut self, line: u64, item: Item, in_brackets: bool) -> Result<(), ReadError> {
        if in_brackets && matches!(item, Item::List(_) | Item::Row(_)) {
            self.release_smallest()?;
        }
        match item {
            Item::Nothing | Item::Rule => Ok(()),
            Item::Several(items) => items.into_iter().try_for_each(|item| self.take(line, item, in_brackets)),
            Item::Row(row) => self.row(line, row),
            Item::Text => self.end_grid(),

            Item::Number { digits, .. } if in_brackets && digits.len() < 4 => {
                // Mostly an index or a label, but "[1]" on a line of its own may be the smallest board.
                let may_be_board =
                    matches!(&*digits, "0" | "1") && !self.line_has_more && self.builder.last_side.is_none();
                self.smallest = self.smallest.or(may_be_board.then_some((line, u32::from(digits == "1"))));
                Ok(())
            }
            Item::Unclear { list, .. } if self.is_next_numbered(&list) => self.list(line, list),
            Item::Unclear { cause, .. } => Err(ReadError::at(line, cause)),
            Item::Number { digits, labelled } => {
                self.end_grid()?;
                self.release_held()?;
                self.loose.add(line, &digits, labelled, &mut self.builder)
            }
            Item::List(list)
                if self.scatter.is_none()
                    && let Some(strings) = numbers::digit_strings(&list) =>
            {
                strings
                    .into_iter()
                    .try_for_each(|digits| self.take(line, Item::Number { digits, labelled: false }, false))
            }
            Item::List(list) if list.len() == 2 => {
                self.scattered(line, vec![[list[0], list[1]]], false, in_brackets)
            }
            Item::List(list) => self.list(line, list),
            Item::Pairs(pairs) => self.scattered(line, pairs, false, true),
            Item::Squares(squares) => {
                let is_whole = squares.len() > 1;
                self.scattered(line, squares, true, true)?;
                if is_whole { self.end_scatter(true) } else { Ok(()) }
            }
            Item::Fen { side, queens } => {
                self.before_board(side)?;
                self.builder.fen(line, side, queens)
            }
        }
    }

    fn end_grid(&mut self) -> Result<(), ReadError> {
        match self.grid.take_lone_digits() {
            Some((line, digits)) => self.loose.add(line, &digits, false, &mut self.builder),
            None => self.grid.end(&mut self.builder),
        }
    }

    fn before_board(&mut self, side: usize) -> Result<(), ReadError> {
        self.end_scatter(false)?;
        self.release_held()?;
        self.end_grid()?;
        self.loose.before_board(side, &mut self.builder)
    }

    fn row(&mut self, line: u64, mut row: Row) -> Result<(), ReadError> {
        // Under the labels of its columns, a row with one number more starts with its own label.
        if row.style == Style::Bits
            && self
                .held
                .as_ref()
                .is_some_and(|(_, list)| list.len() + 1 == row.cells.len() && counts_up(list))
        {
            row.cells.remove(0);
            row.numbered = true;
        }
        let width = row.cells.len();

        self.held.take_if(|(_, list)| list.len() == width && counts_up(list));
        self.end_scatter(false)?;
        self.release_held()?;
        if row.filler().is_none() && (row.style != Style::Packed || !row.cells.contains(&'*')) {
            self.loose.before_board(width, &mut self.builder)?;
        }
        self.grid.add(line, row, &mut self.builder)
    }

    fn list(&mut self, line: u64, mut list: Vec<u32>) -> Result<(), ReadError> {
        let heads_it = |(_, header): &mut (u64, Vec<u32>)| {
            counts_up(header) && header.len() + 1 == list.len() && is_numbered_solution(&list, header[0])
        };
        self.lists_are_numbered |= self.held.take_if(heads_it).is_some();
        if !self.lists_are_numbered && self.is_next_numbered(&list) {
            list.remove(0);
        }

        if let Some((_, first)) = &self.held
            && is_numbered_solution(first, 1)
            && is_numbered_solution(&list, 2)
        {
            self.lists_are_numbered = true;
        }
        self.before_board(list.len())?;
        let is_doubtful = counts_up(&list) || self.builder.boards() == 0 && is_numbered_solution(&list, 1);
        self.held = Some((line, list));
        if is_doubtful { Ok(()) } else { self.release_held() }
    }

    fn release_smallest(&mut self) -> Result<(), ReadError> {
        let smallest = self.smallest.take().filter(|_| self.builder.last_side.is_none());
        smallest.map_or(Ok(()), |(line, column)| self.builder.list(line, &[column]))
    }

    /// Whether this is the next board's number, before a list as long as the last.
    fn is_next_numbered(&self, list: &[u32]) -> bool {
        let follows = self.builder.last_list_length == Some(list.len() - 1) && list.len() > 4;
        follows && u64::from(list[0]) == self.builder.boards() + 1 && numbers::is_permutation(&list[1..])
    }

    fn release_held(&mut self) -> Result<(), ReadError> {
        let labels_last_grid =
            |list: &[u32]| self.builder.last_grid_side == Some(list.len()) && counts_up(list);
        let Some((line, list)) = self.held.take().filter(|(_, list)| !labels_last_grid(list)) else {
            return Ok(());
        };
        self.builder.list(line, &list[usize::from(self.lists_are_numbered && list.len() > 1)..])
    }

    fn scattered(
        &mut self,
        line: u64,
        queens: Vec<[u32; 2]>,
        are_chess_squares: bool,
        is_explicit: bool,
    ) -> Result<(), ReadError> {
        let starts_anew = |scatter: &Scatter| {
            let (so_far, is_new_line) = (&scatter.queens, scatter.on_this_line == 0);
            let restarts = so_far.len() > 3 && so_far[0][0] == queens[0][0] && is_new_line;
            let counts_up = || so_far.windows(2).all(|pair| pair[0][0].checked_add(1) == Some(pair[1][0]));
            scatter.are_chess_squares != are_chess_squares
                || restarts && so_far[so_far.len() - 1][0] as usize + 1 >= so_far.len() && counts_up()
        };
        if self.scatter.as_ref().is_none_or(starts_anew) {
            self.before_board(Arrangement::LARGEST)?;
        }
        let scatter = self.scatter.get_or_insert_with(|| Scatter {
            lines: line..=line,
            queens: Vec::new(),
            are_chess_squares,
            is_explicit,
            is_among_words: self.line_has_words,
            on_this_line: 0,
        });
        scatter.lines = *scatter.lines.start()..=line;
        scatter.on_this_line += queens.len();
        scatter.queens.extend(queens);
        self.builder.check_side(line, scatter.queens.len())
    }

    fn end_scatter(&mut self, is_certain: bool) -> Result<(), ReadError> {
        let Some(scatter) = self.scatter.take() else { return Ok(()) };
        let (line, queens) = (*scatter.lines.start(), &scatter.queens);
        let largest = queens.as_flattened().iter().copied().max().unwrap_or(0);
        let is_doubtful = match queens.len() {
            1 => scatter.is_among_words || largest > 2,
            count => !scatter.is_explicit && largest as usize > count.max(8),
        };
        if is_doubtful && !is_certain {
            self.last_resort = Some(scatter).filter(|scatter| scatter.is_explicit);
            return Ok(());
        }
        scatter.lines.clone().for_each(|line| self.builder.use_line(line));
        match queens[..] {
            _ if scatter.are_chess_squares => self.builder.chess_squares(line, scatter.queens),
            [top, bottom] if largest < 2 && !scatter.is_explicit => {
                let cells = [top, bottom].concat().into_iter().zip([[0, 0], [0, 1], [1, 0], [1, 1]]);
                self.builder.grid(
                    line,
                    2,
                    cells.filter(|(bit, _)| *bit == 1).map(|(_, at)| at).collect(),
                    Vec::new(),
                    '1',
                )
            }
            _ if largest <= 2 && !is_certain && (!scatter.is_explicit || queens.len() == 1) => {
                scatter.lines.zip(queens).try_for_each(|(line, list)| self.builder.list(line, list))
            }
            _ => self.builder.pairs(line, scatter.queens),
        }
    }
}

fn counts_up(list: &[u32]) -> bool {
    list.len() > 2 && list[0] <= 1 && list.iter().copied().eq((list[0]..).take(list.len()))
}

fn is_numbered_solution(list: &[u32], number: u32) -> bool {
    list.len() > 4 && list[0] == number && numbers::is_permutation(&list[1..]) && {
        let base = u32::from(!list[1..].contains(&0));
        let columns: Vec<_> = list[1..].iter().map(|column| column - base).collect();
        Arrangement::from_columns(&columns).verdict() == Verdict::Solution
    }
}
