//! A whole grid on one line, such as `[".Q..","...Q","Q...","..Q."]` or `[0 1 0 0; 0 0 0 1; …]`.

use super::row::{self, Row};
use super::{BOARD_LIKE, Cause, Draft, Evidence, Options, Piece, pieces, symbols};
use crate::notation::LARGEST_DRAWN;

/// What may part its rows.
const ROW_ENDS: [&str; 10] = ["\\n", "<br>", "\n", "\"", "'", ";", ",", "|", "/", " "];

pub fn rows(Piece { text, .. }: &Piece, options: &Options) -> Option<Vec<Row>> {
    let bracket = pieces::long_brackets(text).next().map(|at| &text[at]);
    // A label or a remark, as in `1. 0100 0001 …`, may look like squares.
    let is_label = |word: &str| word.len() < BOARD_LIKE || word.contains('.') && word.parse::<f64>().is_ok();
    let labelled = text.trim_start().split_once([' ', '\t']).filter(|(word, _)| is_label(word));
    let longest = |mark| text.split(mark).max_by_key(|part: &&str| part.len()).filter(|part| part != text);
    let parts = [bracket, Some(text), labelled.map(|(_, rest)| rest)].into_iter();
    let mut grids =
        parts.chain(["\"", "  ", " "].map(longest)).flatten().filter_map(|part| rows_of(part, options));
    let first = grids.next()?;
    // Only a label may be left off: a grid with fewer rows is a part of a ragged one.
    let bare = || grids.find(|rows| is_square(rows) && rows.len() >= first.len());
    (!is_square(&first)).then(bare).flatten().or(Some(first))
}

fn is_square(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.cells.len() == rows.len())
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
        let is_square = is_square(&rows) && rows.iter().all(|row| row.filler() != Some('1'));
        let is_sure = rows.len() > 2 && rows.iter().all(|row| row.cells.len() > 2);
        let is_dotted = rows.iter().all(|row| matches!(row.cells[..], ['Q', '.'] | ['.', 'Q']));
        let is_meant = is_drawn
            && (is_square && (is_sure || mark != " " || is_dotted) || is_sure && !"|/ ".contains(mark));
        let is_board = is_square && rows.len() >= BOARD_LIKE || is_meant;
        let are_abreast = mark == " " && text.trim().contains("  ");
        (is_board && !are_abreast).then_some(rows)
    })
}

pub fn read(block: &[Piece], options: &Options, drafts: &mut Vec<Draft>) -> usize {
    let Some(first) = rows(&block[0], options) else { return 0 };
    // As many such lines as each has rows are just what so many boards side by side look like.
    let is_row = |part: &str| part.len() * first.len() < block[0].text.len();
    let is_barred = block[0].text.contains(" | ") && block[0].text.split(" | ").all(is_row);
    let others = block[1..].iter().take_while(|piece| is_barred && !piece.after_gap);
    let mut grids: Vec<_> = others.map_while(|piece| rows(piece, options)).collect();
    grids.insert(0, first);
    if grids.len() == grids[0].len() {
        drafts.push(Draft::faulty(&block[0], Evidence::Full, Cause::WhichWay));
    } else {
        drafts.extend(block.iter().zip(&grids).filter_map(|(piece, rows)| draft(piece, rows, options)));
    }
    grids.len()
}

fn draft(piece: &Piece, rows: &[Row], options: &Options) -> Option<Draft> {
    let (above, cells) = (rows[0].cells.len(), rows.iter().flat_map(|row| &row.cells).copied());
    let cause = match rows.iter().find(|row| row.cells.len() != above) {
        Some(row) => Cause::Ragged { width: row.cells.len(), above },
        None if above != rows.len() => Cause::NotSquare { width: above, rows: rows.len() },
        None => return symbols::draft(cells.collect(), piece.lines, options),
    };
    Some(Draft::faulty(piece, Evidence::Full, cause))
}
