//! Boards kept in a temporary file, so that a list of any length can be browsed.
//!
//! Each board is a header of six numbers, the row and column of each queen, and the same for each queen that is off the
//! board. The header has the first and last line, the notation's index, the side, and the lengths of those two lists.
//! All numbers are little-endian.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use crate::board::Arrangement;
use crate::notation::read::{Notation, ParsedBoard};

/// A bookmark is set after this many queens.
const QUEENS_PER_BOOKMARK: usize = 1 << 14;
const HEADER_FIELD_BYTES: usize = size_of::<u32>();
const STRAY_INDEX_BYTES: usize = size_of::<i64>();

pub(super) struct Spool {
    file: Mutex<BufWriter<File>>,
    notations: Vec<Notation>,
    bookmarks: Vec<SpoolBookmark>,
    boards: u64,
    queens_since_bookmark: usize,
}

/// The board with this index starts at this offset in the file.
#[derive(Clone, Copy)]
struct SpoolBookmark {
    index: u64,
    offset: u64,
}

/// The bytes that a row or a column takes on a board of this side.
fn index_bytes(side: usize) -> usize {
    if side <= 256 { 1 } else { 3 }
}

fn read_number(input: &mut impl Read, length: usize) -> io::Result<u64> {
    let mut bytes = [0; 8];
    input.read_exact(&mut bytes[..length])?;
    Ok(u64::from_le_bytes(bytes))
}

impl Spool {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            file: Mutex::new(BufWriter::new(tempfile::tempfile()?)),
            notations: Vec::new(),
            bookmarks: vec![SpoolBookmark { index: 0, offset: 0 }],
            boards: 0,
            queens_since_bookmark: 0,
        })
    }

    pub fn add(&mut self, board: &ParsedBoard) -> io::Result<()> {
        let notation = self.index_of_notation(board.notation);
        let file = self.file.get_mut().unwrap_or_else(PoisonError::into_inner);
        if self.queens_since_bookmark >= QUEENS_PER_BOOKMARK {
            self.bookmarks.push(SpoolBookmark { index: self.boards, offset: file.stream_position()? });
            self.queens_since_bookmark = 0;
        }
        self.boards += 1;
        // The header counts as a queen, so that a list of empty boards gets bookmarks too.
        self.queens_since_bookmark += 1 + board.arrangement.pairs().len() + board.strays.len();
        write_board(file, board, notation)
    }

    /// The boards with these indices, or those of them that exist.
    pub fn page(&self, indices: Range<u64>) -> io::Result<Vec<ParsedBoard>> {
        let passed = self.bookmarks.partition_point(|bookmark| bookmark.index <= indices.start);
        let bookmark = self.bookmarks[passed - 1];
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(bookmark.offset))?;
        let mut input = BufReader::new(file.get_ref());
        let mut page = Vec::new();
        for index in bookmark.index..indices.end.min(self.boards) {
            let board = self.read_board(&mut input)?;
            if index >= indices.start {
                page.push(board);
            }
        }
        Ok(page)
    }

    /// Adds the notation to the list if it is new.
    fn index_of_notation(&mut self, notation: Notation) -> usize {
        if let Some(index) = self.notations.iter().position(|known| *known == notation) {
            return index;
        }
        self.notations.push(notation);
        self.notations.len() - 1
    }

    fn read_board(&self, input: &mut impl Read) -> io::Result<ParsedBoard> {
        let first_line = read_number(input, HEADER_FIELD_BYTES)?;
        let last_line = read_number(input, HEADER_FIELD_BYTES)?;
        let notation = self.notations[read_number(input, HEADER_FIELD_BYTES)? as usize];
        let side = read_number(input, HEADER_FIELD_BYTES)? as usize;
        let queen_count = read_number(input, HEADER_FIELD_BYTES)?;
        let stray_count = read_number(input, HEADER_FIELD_BYTES)?;

        let mut queens = Vec::new();
        for _ in 0..queen_count {
            let row = read_number(input, index_bytes(side))?;
            let column = read_number(input, index_bytes(side))?;
            queens.push([row as u32, column as u32]);
        }
        let mut board = ParsedBoard::new(first_line..=last_line, notation, Arrangement::new(side, queens));
        for _ in 0..stray_count {
            let row = read_number(input, STRAY_INDEX_BYTES)?;
            let column = read_number(input, STRAY_INDEX_BYTES)?;
            board.strays.push([row as i64, column as i64]);
        }
        Ok(board)
    }
}

fn write_board(out: &mut impl Write, board: &ParsedBoard, notation_index: usize) -> io::Result<()> {
    let side = board.arrangement.side();
    let queens = board.arrangement.pairs();
    let header = [
        *board.lines.start() as u32,
        *board.lines.end() as u32,
        notation_index as u32,
        side as u32,
        queens.len() as u32,
        board.strays.len() as u32,
    ];
    for field in header {
        out.write_all(&field.to_le_bytes())?;
    }
    for index in queens.as_flattened() {
        out.write_all(&index.to_le_bytes()[..index_bytes(side)])?;
    }
    for index in board.strays.as_flattened() {
        out.write_all(&index.to_le_bytes())?;
    }
    Ok(())
}
