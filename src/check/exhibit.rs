//! Lines of a text beside the board that was made of them, so that a misreading is plain to see.

use std::fmt::{self, Display, Formatter};

use crate::board::Arrangement;
use crate::notation::read::{ParsedBoard, Quote, Source};
use crate::outside_text::excerpt;

/// A larger board would not fit in a terminal beside its lines.
const LARGEST_DRAWN: usize = 32;
const SHOWN_OF_A_LINE: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exhibit {
    pub quote: Quote,
    /// The board's number in its text, if the lines gave one.
    pub number: Option<u64>,
    /// The board, unless it is too large to draw.
    drawn: Option<Arrangement>,
}

impl Exhibit {
    pub(super) fn of_board(board: &ParsedBoard, number: u64, source: &Source) -> Self {
        let drawn = (board.arrangement.side() <= LARGEST_DRAWN).then(|| board.arrangement.clone());
        Self { quote: source.quote(board.lines.clone()), number: Some(number), drawn }
    }

    pub(super) fn of_lines(quote: Quote) -> Self {
        Self { quote, number: None, drawn: None }
    }

    /// Each line after its number, made fit to show.
    pub fn numbered_lines(&self) -> Vec<String> {
        let Quote { lines, text } = &self.quote;
        let width = lines.end().to_string().len();
        let mut numbered = Vec::new();
        for (number, line) in lines.clone().zip(text) {
            let line = excerpt(&line.replace('\t', "    "), SHOWN_OF_A_LINE);
            numbered.push(format!("{number:>width$} | {line}"));
        }
        if lines.start() + text.len() as u64 <= *lines.end() {
            numbered.push("…".into());
        }
        numbered
    }
}

fn rows_of(board: &Arrangement) -> Vec<String> {
    let mut rows = vec![vec!["."; board.side()]; board.side()];
    for queen in board.queens() {
        rows[queen.row][queen.column] = "Q";
    }
    rows.iter().map(|row| row.join(" ")).collect()
}

/// Writes the board at the left, where other people's wide symbols cannot push it out of line.
impl Display for Exhibit {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let rows = self.drawn.as_ref().map(rows_of).unwrap_or_default();
        let lines = self.numbered_lines();
        let width = rows.first().map_or(0, |row| row.len() + 4);
        for index in 0..rows.len().max(lines.len()) {
            let row = rows.get(index).map_or("", String::as_str);
            let line = lines.get(index).map_or("", String::as_str);
            writeln!(f, "{}", format!("{row:width$}{line}").trim_end())?;
        }
        Ok(())
    }
}
