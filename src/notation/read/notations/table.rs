//! Tables, by their header: a field for each row (`solution,row1,row2`), or a queen to a line (`row,col`).

use std::collections::HashSet;
use std::io::{Cursor, SeekFrom};

use super::scan::whole;
use super::{BOARD_LIKE, Cause, Draft, Evidence, Form, Piece, Shape, column, draft, excerpt, row};

/// After this many rows a table of lists is taken up again, so that it need not be held whole.
const MOST_ROWS: usize = 1000;
/// The names of a field that parts the boards in a table of queens.
const IDS: [&str; 6] = ["solution", "sol", "board", "id", "solution_id", "no"];

/// Each line, and its cells.
type Records<'a, 'b> = &'b mut dyn Iterator<Item = (&'a Piece, Vec<String>)>;

/// A space as the separator stands for any run of them.
fn records(block: &[Piece], separator: u8) -> impl Iterator<Item = (&Piece, Vec<String>)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let mut parser = builder.from_reader(Cursor::default());
    block.iter().map(move |piece| {
        *parser.get_mut() = Cursor::new(piece.text.as_bytes());
        parser.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok();
        let record = parser.records().flatten().next().unwrap_or_default();
        let cells = record.iter().map(|cell| cell.trim().trim_matches(['"', '\'', '=']).trim());
        (piece, cells.filter(|cell| separator != b' ' || !cell.is_empty()).map(String::from).collect())
    })
}

/// Returns how many pieces it took, and whether the table goes on.
pub fn read(block: &[Piece], drafts: &mut Vec<Draft>) -> Option<(usize, bool)> {
    let header = &block[0].text;
    let separator = *b"\t;,| ".iter().find(|separator| header.as_bytes().contains(separator))?;
    let mut records = may_be_header(header).then(|| records(block, separator))?;
    let names: Vec<_> = records.next()?.1.iter().map(|name| name.to_lowercase()).collect();
    let field = |wanted: &[&str]| names.iter().position(|name| wanted.contains(&name.as_str()));
    let mut found = vec![Draft::new(&block[0], Form::new("table", ""), Shape::Heading)];
    let fields = field(&["row", "r"]).zip(field(&["col", "column", "c"]));
    let taken = match fields {
        Some(fields) => read_queens(&mut records, fields.into(), field(&IDS), &mut found)?,
        None => read_lists(&mut records.take(MOST_ROWS), &names, &mut found)?,
    };
    drafts.extend(found.into_iter().map(|draft| Draft { evidence: Evidence::Full, ..draft }));
    Some((1 + taken, fields.is_none() && taken == MOST_ROWS))
}

/// A header has names, and no bare number but for those of its names.
fn may_be_header(line: &str) -> bool {
    let has_numbers =
        line.contains('1') && line.contains('2') || line.len() < 30 && line.ends_with(['0', '1']);
    line.len() < 150_000_000
        && !line.contains([':', '{'])
        && line.bytes().filter(u8::is_ascii_alphabetic).count() > 2
        && (has_numbers && !row::is_our_heading(line) || line.to_lowercase().contains("col"))
        && !line.split([',', ';', '\t', '|']).any(|name| name.trim().starts_with(char::is_numeric))
}

/// "row3" as "row" and 3. Most letters before a number make a chess square.
fn stem_and_number(name: &str) -> Option<(&str, i32)> {
    let name = name.trim_end_matches([']', ')']);
    let stem = name.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let is_word = stem.trim_end_matches([' ', '_', '[', '(']).ends_with(char::is_alphabetic);
    let is_name = stem.len() != 1 || "qrxc".contains(stem);
    Some((stem, name[stem.len()..].parse().ok().filter(|_| is_word && is_name)?))
}

/// A list is the fields that are named like the last with a number, in the order of those numbers.
fn read_lists(records: Records, names: &[String], drafts: &mut Vec<Draft>) -> Option<usize> {
    let numbered = names.iter().map(|name| stem_and_number(name));
    let (stem, _) = numbered.clone().flatten().next_back()?;
    let like_last =
        numbered.zip(0..).filter_map(|(name, field)| Some((name.filter(|name| name.0 == stem)?.1, field)));
    let mut fields: Vec<(i32, usize)> = like_last.collect();
    fields.sort_unstable();
    let (numbers, fields): (Vec<_>, Vec<_>) = fields.into_iter().unzip();
    // One or two such names are a header only right after that of the boards' numbers.
    let is_small = names.len() < 4 && IDS.contains(&&*names[0]) && !stem.contains(char::is_numeric);
    if !(draft::counts_up(&numbers) && fields.len() > 2 || is_small && numbers[0] <= 1 && fields[0] == 1) {
        return None;
    }
    let (mut taken, mut has_list) = (0, false);
    for (piece, cells) in records {
        let cells = fields.iter().map(|field| cells.get(*field).map_or("", String::as_str));
        let list: Vec<_> = cells.clone().filter_map(whole).collect();
        let is_list = list.iter().any(|number| !matches!(number, 0 | 1)) || fields.len() == 1;
        has_list |= is_list && 2 * list.len() >= fields.len();
        let may_be_board =
            piece.text.contains('Q') || piece.text.matches(char::is_numeric).count() >= BOARD_LIKE;
        let shape = match (1..).zip(cells).find(|(_, cell)| whole(cell).is_none()) {
            None => Some(Shape::list(list)),
            Some(_) if 2 * list.len() < fields.len() && may_be_board => break,
            Some(_) if 2 * list.len() < fields.len() => None,
            Some((row, cell)) => Some(Shape::Faulty(Cause::BadCell { row, cell: excerpt(cell, 20) })),
        };
        drafts.extend(shape.map(|shape| Draft::new(piece, Form::new("table", ""), shape)));
        taken += 1;
    }
    // Rows of 0s and 1s, or of symbols, are a grid's. The header is still no board, unless it could be squares.
    if has_list || !(drafts.len() - 1).is_multiple_of(fields.len()) {
        return Some(taken);
    }
    drafts.truncate(1);
    (stem != "c" && !names.iter().any(|name| name.starts_with(char::is_numeric))).then_some(0)
}

fn read_queens(
    records: Records,
    fields: [usize; 2],
    id: Option<usize>,
    drafts: &mut Vec<Draft>,
) -> Option<usize> {
    let (form, mut queens, mut taken) = (Form::new("table of queens", ""), Vec::new(), 0);
    let mut records = records.peekable();
    while let Some((piece, cells)) = records.next() {
        let words = fields.map(|field| cells.get(field).map_or("", String::as_str));
        let board = id.and_then(|id| cells.get(id));
        // A line of totals has a word and a number too, but comes last.
        let goes_on = records.peek().and_then(|(_, next)| whole(next.get(fields[0])?)).is_some();
        match words.map(whole) {
            [Some(row), Some(column)] => queens.push((piece, [row, column], board.cloned())),
            [row, column] if row.is_some() && cells.len() > fields[1] || column.is_some() && goes_on => {
                let cause = Cause::NotANumber(excerpt(words[usize::from(row.is_some())], 20));
                drafts.push(Draft::new(piece, form, Shape::Faulty(cause)));
                return Some(taken + 1);
            }
            _ if piece.text.contains(char::is_alphanumeric) => break,
            _ => {}
        }
        taken += 1;
    }
    // A blank line is a slip if no row comes twice.
    let has_several = HashSet::<_>::from_iter(queens.iter().map(|(_, [row, _], _)| row)).len() < queens.len();
    // An id that is another on every line is the queen's, and not the board's.
    let has_ids = id.is_some() && queens.windows(2).any(|two| two[0].2 == two[1].2);
    let are_parted = |next: &Piece| next.after_gap && has_several;
    for group in queens.chunk_by(|one, next| if has_ids { one.2 == next.2 } else { !are_parted(next.0) }) {
        let (pieces, pairs): (Vec<_>, Vec<_>) = group.iter().map(|&(piece, pair, _)| (piece, pair)).unzip();
        let length = if has_ids { pairs.len() } else { column::board_length(&pairs).0 };
        for (pieces, pairs) in pieces.chunks(length).zip(pairs.chunks(length)) {
            drafts.push(Draft::across(pieces, form, Shape::pairs(pairs.as_flattened(), false)));
        }
    }
    (!queens.is_empty()).then_some(taken)
}
