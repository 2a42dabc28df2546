//! Writes lists of solutions.

use std::io::{self, Write};

use crate::board::{Convention, Labels, transposed_solution};
use crate::words::grouped;

/// The largest board that is written or read square by square: 50 MB of text.
pub const LARGEST_DRAWN: usize = 5_000;
const FLUSH_AT: usize = 1 << 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Boards,
    Matrix,
    Columns,
    Algebraic,
    Fen,
    Csv,
    Json,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the {} format draws every square, and a board of size {} has {}; above size {}, use columns, \
     algebraic, fen or csv",
    .format.name(), grouped(*.side as u64), grouped((*.side as u128).pow(2)), grouped(LARGEST_DRAWN as u64)
)]
pub struct TooLargeToDraw {
    format: Format,
    side: usize,
}

impl Format {
    pub const ALL: [Self; 7] =
        [Self::Boards, Self::Matrix, Self::Columns, Self::Algebraic, Self::Fen, Self::Csv, Self::Json];

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Boards => "Boards",
            Self::Matrix => "Matrix",
            Self::Columns => "Columns",
            Self::Algebraic => "Algebraic",
            Self::Fen => "FEN",
            Self::Csv => "CSV",
            Self::Json => "JSON",
        }
    }

    pub fn summary(self) -> &'static str {
        match self {
            Self::Boards => "Drawn boards, such as \". Q . .\"",
            Self::Matrix => "The classic printout of 0s and 1s",
            Self::Columns => "The column of each row, such as \"2 4 1 3\"",
            Self::Algebraic => "Chess squares, such as \"a2 b4 c1 d3\"",
            Self::Fen => "For board editors",
            Self::Csv => "For spreadsheets",
            Self::Json => "One array of boards",
        }
    }

    pub fn name(self) -> String {
        self.title().to_lowercase()
    }

    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Fen => "fen",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Boards | Self::Matrix | Self::Columns | Self::Algebraic => "txt",
        }
    }

    /// Whether it writes a solution as a list of numbers, which follows the convention.
    pub(crate) fn has_numbers(self) -> bool {
        matches!(self, Self::Columns | Self::Csv)
    }

    /// The length of a list of one solution.
    pub(crate) fn bytes_of_one(self, side: usize) -> usize {
        let mut text = Vec::new();
        let mut writer = ListWriter::new(self, Convention::default(), side, &mut text);
        writer.write(&(0..side as u32).collect::<Vec<_>>()).and_then(|()| writer.finish()).ok();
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

/// Buffers for itself, and must be ended with [`finish`](Self::finish).
pub struct ListWriter<W> {
    format: Format,
    convention: Convention,
    text: Vec<u8>,
    out: W,
    written: u64,
}

impl<W: Write> ListWriter<W> {
    pub fn new(format: Format, convention: Convention, side: usize, out: W) -> Self {
        let mut writer = Self { format, convention, text: Vec::new(), out, written: 0 };
        match format {
            Format::Csv => {
                writer.put("solution");
                let name = convention.wording(",<row>");
                for line in 0..side {
                    writer.put(&name).number((line + convention.first()) as u64);
                }
                writer.put("\n");
            }
            Format::Json => {
                writer.put("[");
            }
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
        let (number, side) = (self.written, solution.len());
        let columns = solution.iter().map(|&column| column.into() as usize);
        match self.format {
            Format::Boards => {
                self.put("Solution ").number(number).put("\n");
                for column in columns {
                    self.cells(side, column, ". ", b'Q').end_with("\n");
                }
                self.put("\n");
            }
            Format::Matrix => {
                self.stars(22).number(number).stars(21).put("\n");
                for column in columns {
                    self.cells(side, column, "0 ", b'1').put("\n");
                }
                self.stars(45).put("\n");
            }
            Format::Columns => self.numbers(solution, b' '),
            Format::Csv => self.number(number).put(",").numbers(solution, b','),
            Format::Algebraic => {
                let mut ranks = vec![0; side];
                for (row, column) in columns.enumerate() {
                    ranks[column] = side - row;
                }
                for (file, rank) in ranks.into_iter().enumerate() {
                    self.put(&Labels::file_letters(file)).number(rank as u64).put(" ");
                }
                self.end_with("\n");
            }
            Format::Fen => {
                for column in columns {
                    self.gap(column).put("Q").gap(side - 1 - column).put("/");
                }
                self.end_with(" w - - 0 1\n");
            }
            Format::Json => {
                self.put(if number == 1 { "\n[" } else { ",\n[" });
                for column in columns {
                    self.put("\"").cells(side, column, ".", b'Q').put("\",");
                }
                self.end_with("]");
            }
        }
        if self.text.len() >= FLUSH_AT { self.flush() } else { Ok(()) }
    }

    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.out.write_all(&self.text)?;
        self.text.clear();
        self.out.flush()
    }

    pub fn finish(mut self) -> io::Result<()> {
        match (self.format, self.written) {
            (Format::Matrix, 1) => self.put("1 solution\n"),
            (Format::Matrix, total) => self.number(total).put(" solutions\n"),
            (Format::Json, 0) => self.put("]\n"),
            (Format::Json, _) => self.put("\n]\n"),
            (Format::Boards | Format::Columns | Format::Algebraic | Format::Fen | Format::Csv, _) => {
                &mut self
            }
        };
        self.flush()
    }

    fn put(&mut self, text: &str) -> &mut Self {
        self.text.extend_from_slice(text.as_bytes());
        self
    }

    /// Replaces the separator after the last item.
    fn end_with(&mut self, text: &str) {
        self.text.pop();
        self.put(text);
    }

    fn number(&mut self, number: u64) -> &mut Self {
        if number >= 10 {
            self.number(number / 10);
        }
        self.text.push(b'0' + (number % 10) as u8);
        self
    }

    fn gap(&mut self, squares: usize) -> &mut Self {
        if squares == 0 { self } else { self.number(squares as u64) }
    }

    fn stars(&mut self, count: usize) -> &mut Self {
        self.text.extend(std::iter::repeat_n(b'*', count));
        self
    }

    fn cells(&mut self, side: usize, column: usize, empty: &str, queen: u8) -> &mut Self {
        let at = self.text.len() + column * empty.len();
        for _ in 0..side {
            self.put(empty);
        }
        self.text[at] = queen;
        self
    }

    fn numbers<T: Copy + Into<u32>>(&mut self, solution: &[T], separator: u8) {
        if self.convention.is_by_column() {
            self.list(&transposed_solution(solution), separator);
        } else {
            self.list(solution, separator);
        }
    }

    fn list<T: Copy + Into<u32>>(&mut self, indices: &[T], separator: u8) {
        let first = self.convention.first() as u32;
        let numbers = indices.iter().map(|&index| index.into() + first);
        if indices.len() < 100 {
            // Without a branch on the number of digits, which no CPU can predict.
            let (mut line, mut end) = ([0; 300], 0);
            for number in numbers.map(|number| number as u8) {
                line[end] = b'0' + number / 10;
                end += usize::from(number >= 10);
                line[end..end + 2].copy_from_slice(&[b'0' + number % 10, separator]);
                end += 2;
            }
            self.text.extend_from_slice(&line[..end]);
        } else {
            for number in numbers {
                self.number(number.into()).text.push(separator);
            }
        }
        self.end_with("\n");
    }
}
