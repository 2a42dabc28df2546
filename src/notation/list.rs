//! The formats of a list of solutions, and their writer.

use std::io::{self, Write};

use crate::board::{Convention, Labels, transposed_solution};

/// The largest board that is written or read square by square: 50 MB of text.
pub const LARGEST_DRAWN: usize = 5_000;
const BUFFER_BYTES: usize = 1 << 16;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Drawn boards, with rows such as “. Q . .”.
    #[default]
    Boards,
    /// The classic printout of 0s and 1s.
    Matrix,
    /// The column of each row, such as “2 4 1 3”.
    Columns,
    /// Chess squares, such as “a2 b4 c1 d3”.
    Algebraic,
    /// For board editors.
    Fen,
    /// For spreadsheets.
    Csv,
    /// One array of boards.
    Json,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct TooLargeToDraw {
    pub format: Format,
    pub side: usize,
}

impl Format {
    pub const ALL: [Self; 7] =
        [Self::Boards, Self::Matrix, Self::Columns, Self::Algebraic, Self::Fen, Self::Csv, Self::Json];

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Fen => "fen",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Boards | Self::Matrix | Self::Columns | Self::Algebraic => "txt",
        }
    }

    /// Whether what it writes changes with the convention.
    pub(crate) fn follows_convention(self) -> bool {
        match self {
            Self::Columns | Self::Csv => true,
            Self::Boards | Self::Matrix | Self::Algebraic | Self::Fen | Self::Json => false,
        }
    }

    /// The length in bytes of a list of one solution.
    pub(crate) fn bytes_of_one(self, side: usize) -> usize {
        let mut text = Vec::new();
        let mut writer = ListWriter::new(self, Convention::default(), side, &mut text);
        let diagonal: Vec<_> = (0..side as u32).collect();
        // Writing to memory cannot fail.
        writer.write(&diagonal).and_then(|()| writer.finish()).ok();
        text.len()
    }

    pub(crate) fn check_fits(self, side: usize) -> Result<(), TooLargeToDraw> {
        let draws_squares = match self {
            Self::Boards | Self::Matrix | Self::Json => true,
            Self::Columns | Self::Algebraic | Self::Fen | Self::Csv => false,
        };
        if draws_squares && side > LARGEST_DRAWN {
            Err(TooLargeToDraw { format: self, side })
        } else {
            Ok(())
        }
    }
}

/// Writes solutions one by one. It has its own buffer, and must be ended with [`finish`](Self::finish).
pub struct ListWriter<W> {
    format: Format,
    convention: Convention,
    buffer: Vec<u8>,
    out: W,
    written: u64,
}

impl<W: Write> ListWriter<W> {
    pub fn new(format: Format, convention: Convention, side: usize, out: W) -> Self {
        let mut writer = Self { format, convention, buffer: Vec::new(), out, written: 0 };
        match format {
            Format::Csv => writer.put_csv_header(side),
            Format::Json => writer.put("["),
            Format::Boards | Format::Matrix | Format::Columns | Format::Algebraic | Format::Fen => {}
        }
        writer
    }

    pub fn written(&self) -> u64 {
        self.written
    }

    /// Adds a solution, given as the column of each row, counted from 0.
    pub fn write<T: Copy + Into<u32>>(&mut self, solution: &[T]) -> io::Result<()> {
        self.written += 1;
        let columns = solution.iter().map(|&column| column.into() as usize);
        match self.format {
            Format::Boards => self.put_board(columns),
            Format::Matrix => self.put_matrix(columns),
            Format::Columns => self.put_list(solution, b' '),
            Format::Csv => {
                self.put_number(self.written);
                self.put(",");
                self.put_list(solution, b',');
            }
            Format::Algebraic => self.put_chess_squares(columns),
            Format::Fen => self.put_fen(columns),
            Format::Json => self.put_json(columns),
        }
        if self.buffer.len() >= BUFFER_BYTES { self.flush() } else { Ok(()) }
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.buffer)?;
        self.buffer.clear();
        self.out.flush()
    }

    pub fn finish(mut self) -> io::Result<()> {
        match self.format {
            Format::Matrix => {
                self.put_number(self.written);
                self.put(if self.written == 1 { " solution\n" } else { " solutions\n" });
            }
            Format::Json => self.put(if self.written == 0 { "]\n" } else { "\n]\n" }),
            Format::Boards | Format::Columns | Format::Algebraic | Format::Fen | Format::Csv => {}
        }
        self.flush()
    }

    /// Writes `solution,row1,row2,…`, or `solution,column0,column1,…` by column and from 0.
    fn put_csv_header(&mut self, side: usize) {
        self.put("solution");
        let name = if self.convention.is_by_column() { ",column" } else { ",row" };
        for index in 0..side {
            self.put(name);
            self.put_number((index + self.convention.first()) as u64);
        }
        self.put("\n");
    }

    /// Writes `Solution 1`, rows such as `. Q . .`, and a blank line.
    fn put_board(&mut self, columns: impl ExactSizeIterator<Item = usize>) {
        let side = columns.len();
        self.put("Solution ");
        self.put_number(self.written);
        self.put("\n");
        for column in columns {
            self.put_row(side, column, ". ", b'Q');
            self.replace_last_separator("\n");
        }
        self.put("\n");
    }

    /// Writes rows such as `0 1 0 0 ` between two lines of asterisks, the first of which has the solution's number.
    fn put_matrix(&mut self, columns: impl ExactSizeIterator<Item = usize>) {
        let side = columns.len();
        self.put("**********************");
        self.put_number(self.written);
        self.put("*********************\n");
        for column in columns {
            self.put_row(side, column, "0 ", b'1');
            self.put("\n");
        }
        self.put("*********************************************\n");
    }

    /// Writes `a2 b4 c1 d3`.
    fn put_chess_squares(&mut self, columns: impl ExactSizeIterator<Item = usize>) {
        let side = columns.len();
        let mut ranks = vec![0; side];
        for (row, column) in columns.enumerate() {
            ranks[column] = side - row;
        }
        for (file, rank) in ranks.into_iter().enumerate() {
            self.put(&Labels::file_letters(file));
            self.put_number(rank as u64);
            self.put(" ");
        }
        self.replace_last_separator("\n");
    }

    /// Writes `1Q2/3Q/Q3/2Q1 w - - 0 1`.
    fn put_fen(&mut self, columns: impl ExactSizeIterator<Item = usize>) {
        let side = columns.len();
        for column in columns {
            self.put_fen_gap(column);
            self.put("Q");
            self.put_fen_gap(side - 1 - column);
            self.put("/");
        }
        self.replace_last_separator(" w - - 0 1\n");
    }

    fn put_fen_gap(&mut self, empty_squares: usize) {
        if empty_squares > 0 {
            self.put_number(empty_squares as u64);
        }
    }

    /// Writes `[".Q..","...Q","Q...","..Q."]` on a new line.
    fn put_json(&mut self, columns: impl ExactSizeIterator<Item = usize>) {
        let side = columns.len();
        self.put(if self.written == 1 { "\n[" } else { ",\n[" });
        for column in columns {
            self.put("\"");
            self.put_row(side, column, ".", b'Q');
            self.put("\",");
        }
        self.replace_last_separator("]");
    }

    /// Writes `2 4 1 3`, or that solution's numbers in another convention.
    fn put_list<T: Copy + Into<u32>>(&mut self, solution: &[T], separator: u8) {
        if self.convention.is_by_column() {
            self.put_indices(&transposed_solution(solution), separator);
        } else {
            self.put_indices(solution, separator);
        }
        self.replace_last_separator("\n");
    }

    /// Writes each index as the convention counts it, with the separator after it.
    fn put_indices<T: Copy + Into<u32>>(&mut self, indices: &[T], separator: u8) {
        const SMALLEST_WITH_THREE_DIGITS: usize = 100;
        let first = self.convention.first() as u32;
        let numbers = indices.iter().map(|&index| index.into() + first);
        if indices.len() >= SMALLEST_WITH_THREE_DIGITS {
            for number in numbers {
                self.put_number(number.into());
                self.buffer.push(separator);
            }
            return;
        }
        // The tens are always written, and overwritten if they are 0. That saves a branch which no CPU can predict.
        let mut line = [0; 3 * SMALLEST_WITH_THREE_DIGITS];
        let mut end = 0;
        for number in numbers.map(|number| number as u8) {
            line[end] = b'0' + number / 10;
            end += usize::from(number >= 10);
            line[end..end + 2].copy_from_slice(&[b'0' + number % 10, separator]);
            end += 2;
        }
        self.buffer.extend_from_slice(&line[..end]);
    }

    /// Writes `empty` for each square of a row, with `queen` in place of its first byte in the queen's column.
    fn put_row(&mut self, side: usize, column: usize, empty: &str, queen: u8) {
        let queen_at = self.buffer.len() + column * empty.len();
        for _ in 0..side {
            self.put(empty);
        }
        self.buffer[queen_at] = queen;
    }

    fn put_number(&mut self, number: u64) {
        if number >= 10 {
            self.put_number(number / 10);
        }
        self.buffer.push(b'0' + (number % 10) as u8);
    }

    fn put(&mut self, text: &str) {
        self.buffer.extend_from_slice(text.as_bytes());
    }

    fn replace_last_separator(&mut self, text: &str) {
        self.buffer.pop();
        self.put(text);
    }
}
