//! Turns what was read into boards that are whole and in range, and keeps the account of the reading.

use super::{Board, Notation, Options, ReadError, Reading};
use crate::board::{Arrangement, Layout, Size, Square};
use crate::words::grouped;

pub(super) struct Builder<'a> {
    pub options: Options,
    take: &'a mut dyn FnMut(Board) -> Result<(), ReadError>,
    reading: Reading,
    used_lines: u64,
    last_used_line: u64,
    // What the last board was like, which explains lone numbers and labels near it.
    pub last_side: Option<usize>,
    pub last_list_length: Option<usize>,
    pub last_grid_side: Option<usize>,
    pub last_was_digits: bool,
    /// Whether a header has said that pairs give the column first.
    pub pairs_are_swapped: bool,
}

impl<'a> Builder<'a> {
    pub fn new(options: Options, take: &'a mut dyn FnMut(Board) -> Result<(), ReadError>) -> Self {
        Self {
            options,
            take,
            reading: Reading::default(),
            used_lines: 0,
            last_used_line: 0,
            last_side: None,
            last_list_length: None,
            last_grid_side: None,
            last_was_digits: false,
            pairs_are_swapped: false,
        }
    }

    pub fn boards(&self) -> u64 {
        self.reading.boards()
    }

    pub fn use_line(&mut self, line: u64) {
        self.used_lines += u64::from(line > self.last_used_line);
        self.last_used_line = self.last_used_line.max(line);
    }

    pub fn finish(mut self, written_lines: u64) -> Result<Reading, ReadError> {
        if self.boards() == 0 {
            let example =
                "a board is a list such as “2 4 1 3”, a grid of Q and dots, pairs, chess squares or FEN";
            return Err(ReadError::Whole(format!("no board was found in it; {example}")));
        }
        self.reading.passed_over = written_lines.saturating_sub(self.used_lines);
        Ok(self.reading)
    }

    pub fn check_side(&self, line: u64, side: usize) -> Result<(), ReadError> {
        if side > Arrangement::LARGEST {
            let limit = grouped(Arrangement::LARGEST as u64);
            return Err(ReadError::at(line, format!("this board is larger than the limit of {limit}")));
        }
        Ok(())
    }

    pub fn list(&mut self, line: u64, list: &[u32]) -> Result<(), ReadError> {
        let (base, by_column) = (self.base_of(list), self.options.by_column);
        self.listed(line, list, Notation::List { base, by_column })
    }

    pub fn digits(&mut self, line: u64, list: &[u32]) -> Result<(), ReadError> {
        let (base, by_column) = (self.base_of(list), self.options.by_column);
        self.listed(line, list, Notation::Digits { base, by_column })
    }

    pub fn pairs(&mut self, line: u64, pairs: Vec<[u32; 2]>) -> Result<(), ReadError> {
        let (base, by_column) =
            (self.base_of(pairs.as_flattened()), self.options.by_column || self.pairs_are_swapped);
        let side = self.options.size.unwrap_or_else(|| span(&pairs, base));
        self.numbered(line, side, pairs, base, Notation::Pairs { base, by_column })
    }

    pub fn chess_squares(&mut self, line: u64, mut squares: Vec<[u32; 2]>) -> Result<(), ReadError> {
        let span = span(&squares, 0);
        let is_few = span < 8 && (squares.len() < span || matches!(span, 2 | 3));
        let side = self.options.size.unwrap_or(if is_few { 8 } else { span });
        if span > side {
            return Err(ReadError::at(line, format!("these squares do not fit a board of size {side}")));
        }
        squares.iter_mut().for_each(|square| *square = [side as u32 - 1 - square[1], square[0]]);
        self.hand_over(line, Arrangement::new(side, squares), None, Notation::ChessSquares)
    }

    pub fn fen(&mut self, line: u64, side: usize, queens: Vec<[u32; 2]>) -> Result<(), ReadError> {
        self.hand_over(line, Arrangement::new(side, queens), None, Notation::Fen)
    }

    pub fn grid(
        &mut self,
        line: u64,
        side: usize,
        queens: Vec<[u32; 2]>,
        blocked: Vec<[u32; 2]>,
        queen: char,
    ) -> Result<(), ReadError> {
        let arrangement = Arrangement::new(side, queens);
        let has_blocks = !blocked.is_empty() && side <= Size::LARGEST;
        let layout = has_blocks.then(|| arrangement.position()).flatten().map(|mut position| {
            position.blocked =
                blocked.iter().map(|&[row, column]| Square::at(row as usize, column as usize)).collect();
            position.into()
        });
        self.hand_over(line, arrangement, layout, Notation::Grid { queen })
    }

    pub fn layout(&mut self, line: u64, layout: Layout, notation: Notation) -> Result<(), ReadError> {
        self.hand_over(line, Arrangement::from(&layout.position), Some(layout), notation)
    }

    fn base_of(&self, numbers: &[u32]) -> u32 {
        self.options.base.unwrap_or(u32::from(!numbers.contains(&0)))
    }

    fn listed(&mut self, line: u64, list: &[u32], notation: Notation) -> Result<(), ReadError> {
        let (base, side) = (self.base_of(list), self.options.size.unwrap_or(list.len()));
        if list.len() > side {
            return Err(ReadError::at(
                line,
                format!("a list of {} numbers does not fit a board of size {side}", list.len()),
            ));
        }
        self.numbered(
            line,
            side,
            (base..).zip(list).map(|(row, &column)| [row, column]).collect(),
            base,
            notation,
        )
    }

    fn numbered(
        &mut self,
        line: u64,
        side: usize,
        mut queens: Vec<[u32; 2]>,
        base: u32,
        notation: Notation,
    ) -> Result<(), ReadError> {
        self.check_side(line, side)?;
        for number in queens.as_flattened_mut() {
            *number = number.checked_sub(base).filter(|&index| (index as usize) < side).ok_or_else(|| {
                let number = if *number == u32::MAX { "a huge number".into() } else { number.to_string() };
                let last = side - 1 + base as usize;
                let size_from = if self.options.size.is_some() {
                    format!("size {side}")
                } else {
                    format!("{side} queens on this line")
                };
                ReadError::at(
                    line,
                    format!("{number} is off the board: with {size_from}, it counts from {base} to {last}"),
                )
            })?;
        }
        if self.options.by_column || matches!(notation, Notation::Pairs { by_column: true, .. }) {
            queens.iter_mut().for_each(|queen| queen.reverse());
        }
        self.hand_over(line, Arrangement::new(side, queens), None, notation)
    }

    fn hand_over(
        &mut self,
        line: u64,
        arrangement: Arrangement,
        layout: Option<Layout>,
        notation: Notation,
    ) -> Result<(), ReadError> {
        let side = arrangement.side();
        self.check_side(line, side)?;
        if let Some(size) = self.options.size.filter(|&size| size != side) {
            return Err(ReadError::at(line, format!("this board has size {side}, not {size}")));
        }
        self.use_line(line);
        self.last_side = Some(side);
        self.last_list_length = matches!(notation, Notation::List { .. }).then_some(side);
        self.last_grid_side = matches!(notation, Notation::Grid { .. }).then_some(side);
        self.last_was_digits = matches!(notation, Notation::Digits { .. });
        match self.reading.notations.iter().position(|(known, _)| *known == notation) {
            Some(index) => self.reading.notations[index].1 += 1,
            None if self.reading.notations.len() < 32 => self.reading.notations.push((notation, 1)),
            None => return Err(ReadError::at(line, "the boards are written in more than 32 different ways")),
        }
        (self.take)(Board { line, arrangement, layout: layout.map(Box::new) })
    }
}

/// The larger of the number of queens and the largest coordinate.
fn span(queens: &[[u32; 2]], base: u32) -> usize {
    let largest = queens.as_flattened().iter().max().map_or(0, |&largest| largest as usize);
    queens.len().max((largest + 1).saturating_sub(base as usize))
}
