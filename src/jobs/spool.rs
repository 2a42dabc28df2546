//! Boards kept in a temporary file, so that a list of any length can be browsed.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use crate::board::Arrangement;
use crate::notation::read::{Notation, ParsedBoard};

/// Where a board starts in the file is noted after this many queens.
const QUEENS_PER_BOOKMARK: usize = 1 << 14;

pub(super) struct Spool {
    file: Mutex<BufWriter<File>>,
    notations: Vec<Notation>,
    /// Boards' indices, with where they start.
    bookmarks: Vec<(u64, u64)>,
    boards: u64,
    unmarked_queens: usize,
}

/// The bytes that a row or a column of this board takes.
fn width(side: usize) -> usize {
    if side <= 256 { 1 } else { 3 }
}

impl Spool {
    pub fn new() -> io::Result<Self> {
        let file = Mutex::new(BufWriter::new(tempfile::tempfile()?));
        Ok(Self { file, notations: Vec::new(), bookmarks: vec![(0, 0)], boards: 0, unmarked_queens: 0 })
    }

    pub fn add(
        &mut self,
        ParsedBoard { lines, notation, arrangement, strays, .. }: &ParsedBoard,
    ) -> io::Result<()> {
        let file = self.file.get_mut().unwrap_or_else(PoisonError::into_inner);
        if self.unmarked_queens >= QUEENS_PER_BOOKMARK {
            self.bookmarks.push((self.boards, file.stream_position()?));
            self.unmarked_queens = 0;
        }
        let (side, queens) = (arrangement.side(), arrangement.pairs());
        (self.boards, self.unmarked_queens) =
            (self.boards + 1, self.unmarked_queens + 1 + queens.len() + strays.len());
        let known = self.notations.iter().position(|known| known == notation).unwrap_or(self.notations.len());
        self.notations.extend((known == self.notations.len()).then_some(*notation));
        for count in [*lines.start() as usize, *lines.end() as usize, known, side, queens.len(), strays.len()]
        {
            file.write_all(&(count as u32).to_le_bytes())?;
        }
        for index in queens.as_flattened() {
            file.write_all(&index.to_le_bytes()[..width(side)])?;
        }
        strays.as_flattened().iter().try_for_each(|index| file.write_all(&index.to_le_bytes()))
    }

    pub fn page(&self, indices: Range<u64>) -> io::Result<Vec<ParsedBoard>> {
        let (first, offset) =
            self.bookmarks[self.bookmarks.partition_point(|(index, _)| *index <= indices.start) - 1];
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(offset))?;
        let mut input = BufReader::new(file.get_ref());
        (first..indices.end.min(self.boards))
            .map(|_| self.read_board(&mut input))
            .skip((indices.start - first) as usize)
            .collect()
    }

    fn read_board(&self, input: &mut impl Read) -> io::Result<ParsedBoard> {
        let mut number = |width: usize| {
            let mut bytes = [0; 8];
            input.read_exact(&mut bytes[..width]).map(|()| u64::from_le_bytes(bytes))
        };
        let (lines, notation, side) =
            (number(4)?..=number(4)?, self.notations[number(4)? as usize], number(4)? as usize);
        let (queens, strays) = (number(4)?, number(4)?);
        let queens = (0..queens)
            .map(|_| Ok([number(width(side))? as u32, number(width(side))? as u32]))
            .collect::<io::Result<_>>()?;
        let mut board = ParsedBoard::new(lines, notation, Arrangement::new(side, queens));
        board.strays =
            (0..strays).map(|_| Ok([number(8)? as i64, number(8)? as i64])).collect::<io::Result<_>>()?;
        Ok(board)
    }
}
