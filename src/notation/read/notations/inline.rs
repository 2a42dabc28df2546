//! A whole grid on one line, such as `[".Q..","...Q","Q...","..Q."]` or `[0 1 0 0; 0 0 0 1; …]`.

use super::row::{self, Row};
use super::scan::Scan;
use super::{BOARD_LIKE, Cause, Draft, Evidence, Options, Piece, pieces, symbols};
use crate::notation::LARGEST_DRAWN;

/// What may part its rows.
const ROW_ENDS: [&str; 9] = ["\\n", "<br>", "\n", "\"", "'", ";", ",", "|", " "];

pub fn rows(Piece { text, .. }: &Piece, options: &Options) -> Option<Vec<Row>> {
    let text = pieces::long_brackets(text).next().map_or(&text[..], |at| &text[at]);
    // A number before the board, as in `1. 0100 0001 …`, may look like squares.
    let is_label =
        |word: &str| word.parse::<f64>().is_ok() && (word.len() < BOARD_LIKE || word.contains('.'));
    let labelled = text.trim_start().split_once([' ', '\t']).filter(|(word, _)| is_label(word));
    rows_of(text, options).or_else(|| rows_of(labelled?.1, options))
}

fn rows_of(text: &str, options: &Options) -> Option<Vec<Row>> {
    let row = |part| Row::of(part, options).filter(|row| row.cells.len() > 1 && row.is_bare());
    // Most lines are lists, which this tells quickly.
    let is_list = text.bytes().filter(|byte| matches!(byte, b'2'..=b'9')).count() > text.len() / 5 + 1;
    ROW_ENDS.into_iter().filter(|mark| !is_list && text.contains(mark)).find_map(|mark| {
        let mut parts = text.split(mark).filter(|part| !part.chars().all(row::is_separator)).map(row);
        // A label may come first.
        let first = parts.by_ref().take(12).flatten().next();
        let rows: Vec<_> =
            [first].into_iter().chain(parts).map_while(|row| row).take(LARGEST_DRAWN + 1).collect();
        // Two small rows turn up by chance among pairs such as `q(0,10)`.
        let is_drawn = rows.iter().any(|row| row.has_queen() && !row.cells.contains(&'1'));
        let is_square = rows.iter().all(|row| row.cells.len() == rows.len() && row.filler() != Some('1'));
        let is_meant = is_drawn && !matches!(mark, "|" | " ") && rows.iter().all(|row| row.cells.len() > 2);
        let is_board = is_square && (rows.len() >= BOARD_LIKE || is_drawn) || is_meant && rows.len() > 2;
        let are_abreast = mark == " " && text.trim().contains("  ");
        (is_board && !are_abreast).then_some(rows)
    })
}

pub fn read(&Scan { piece, .. }: &Scan, options: &Options) -> Vec<Draft> {
    let Some(rows) = rows(piece, options) else { return Vec::new() };
    let (above, cells) = (rows[0].cells.len(), rows.iter().flat_map(|row| &row.cells).copied());
    let cause = match rows.iter().find(|row| row.cells.len() != above) {
        Some(row) => Cause::Ragged { width: row.cells.len(), above },
        None if above != rows.len() => Cause::NotSquare { width: above, rows: rows.len() },
        None => return Vec::from_iter(symbols::draft(cells.collect(), piece.lines, options)),
    };
    vec![Draft::faulty(piece, Evidence::Full, cause)]
}
