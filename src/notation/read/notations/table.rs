//! Tables, which are known by their header: a board to a line (`solution,row1,row2`), or a queen to a line
//! (`row,col`).

use std::collections::HashSet;
use std::io::{Cursor, SeekFrom};

use super::headings::is_our_heading;
use super::one_per_line;
use super::scan::whole_number;
use crate::notation::read::draft::{Content, Draft, Evidence, Form, ListLabel, NumberKind};
use crate::notation::read::error::{Cause, LONGEST_QUOTED_WORD};
use crate::notation::read::numbers::{MIN_CLEAR_SIZE, counts_up};
use crate::notation::read::segments::Segment;
use crate::notation::read::words::Axis;
use crate::outside_text::excerpt;

/// A table of lists is taken this many rows at a time, so that it need not be held whole.
const MOST_ROWS: usize = 1000;
/// In bytes, with room for a field for each row of the largest board.
const LONGEST_HEADER: usize = 150_000_000;
/// The names of a field that tells the boards apart.
const ID_NAMES: [&str; 6] = ["solution", "sol", "board", "id", "solution_id", "no"];

/// How much of a table has been read.
pub struct TableExtent {
    /// The number of segments after the header.
    pub rows: usize,
    pub goes_on: bool,
}

/// Adds the drafts of a table, if the block starts with the header of one.
pub fn read(block: &[Segment], drafts: &mut Vec<Draft>) -> Option<TableExtent> {
    let header = &block[0].text;
    let separator = *b"\t;,| ".iter().find(|separator| header.as_bytes().contains(separator))?;
    if !may_be_header(header) {
        return None;
    }
    let mut rows = parse_rows(block, separator);
    let names: Vec<_> = rows.next()?.cells.iter().map(|name| name.to_lowercase()).collect();
    let mut found = Vec::new();
    let extent = if let Some(fields) = QueenFields::in_header(&names) {
        TableExtent { rows: read_queens(rows, &fields, &mut found)?, goes_on: false }
    } else {
        let taken = read_lists(rows.take(MOST_ROWS), &names, &mut found)?;
        TableExtent { rows: taken, goes_on: taken == MOST_ROWS }
    };
    drafts.push(Draft::new(&block[0], Form::new("table", ""), Content::Heading));
    drafts.extend(found.into_iter().map(|draft| Draft { evidence: Evidence::Full, ..draft }));
    Some(extent)
}

/// A quick test that most lines fail. A header has numbered names or a `col`, and no field that starts with a digit.
fn may_be_header(line: &str) -> bool {
    // The header of a board of size 1 or 2, such as `solution,row0,row1`, is short and may have no 2.
    let has_numbers =
        line.contains('1') && line.contains('2') || line.len() < 30 && line.ends_with(['0', '1']);
    line.len() < LONGEST_HEADER
        && !line.contains([':', '{'])
        && line.bytes().filter(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()).count() > 2
        && (has_numbers && !is_our_heading(line)
            || line.to_lowercase().contains("col")
            || line.contains('列'))
        && !line.split([',', ';', '\t', '|']).any(|name| name.trim().starts_with(char::is_numeric))
}

struct CsvRow<'a> {
    segment: &'a Segment,
    cells: Vec<String>,
}

impl CsvRow<'_> {
    /// A cell that the row lacks is empty.
    fn cell(&self, field: usize) -> &str {
        self.cells.get(field).map_or("", String::as_str)
    }
}

/// A space as the separator stands for any run of them.
fn parse_rows(block: &[Segment], separator: u8) -> impl Iterator<Item = CsvRow<'_>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    // A parser is slow to build, so one is pointed at each segment in turn.
    let mut parser = builder.from_reader(Cursor::default());
    block.iter().map(move |segment| {
        *parser.get_mut() = Cursor::new(segment.text.as_bytes());
        parser.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok();
        let record = parser.records().flatten().next().unwrap_or_default();
        let cells = record
            .iter()
            .map(|cell| cell.trim().trim_matches(['"', '\'', '=']).trim())
            .filter(|cell| separator != b' ' || !cell.is_empty());
        CsvRow { segment, cells: cells.map(String::from).collect() }
    })
}

/// The fields that make a list: those that are named like the last with a number, as `q1` is like `q4`.
struct ListFields<'a> {
    /// Their name without its number.
    stem: &'a str,
    /// Their places in the header, in the order of their numbers.
    indices: Vec<usize>,
}

impl<'a> ListFields<'a> {
    fn in_header(names: &'a [String]) -> Option<Self> {
        let (stem, _) = names.iter().rev().find_map(|name| stem_and_number(name))?;
        let mut numbered = Vec::new();
        for (index, name) in names.iter().enumerate() {
            if let Some((its_stem, number)) = stem_and_number(name)
                && its_stem == stem
            {
                numbered.push((number, index));
            }
        }
        numbered.sort_unstable();
        let (numbers, indices): (Vec<_>, Vec<_>) = numbered.into_iter().unzip();

        let is_list = indices.len() > 2 && counts_up(&numbers);
        // One or two such names are a list only right after the boards' numbers, as in `solution,row1`.
        let follows_id = ID_NAMES.contains(&names[0].as_str()) && indices[0] == 1;
        let is_short_list =
            names.len() < 4 && follows_id && numbers[0] <= 1 && !stem.contains(char::is_numeric);
        (is_list || is_short_list).then_some(Self { stem, indices })
    }
}

/// Splits `row3` into `row` and 3, and `q[3]` into `q[` and 3. With most single letters, as in `a3`, the name is a
/// chess square instead.
fn stem_and_number(name: &str) -> Option<(&str, i32)> {
    let name = name.trim_end_matches([']', ')']);
    let stem = name.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
    let is_word = stem.trim_end_matches([' ', '_', '[', '(']).ends_with(char::is_alphabetic);
    let is_chess_square = stem.len() == 1 && !"qrxc".contains(stem);
    if !is_word || is_chess_square {
        return None;
    }
    Some((stem, name[stem.len()..].parse().ok()?))
}

/// Reads a table with a board to a line, and returns how many rows it took.
fn read_lists<'a>(
    rows: impl Iterator<Item = CsvRow<'a>>,
    names: &[String],
    drafts: &mut Vec<Draft>,
) -> Option<usize> {
    let fields = ListFields::in_header(names)?;
    let side = fields.indices.len();
    let form = Form::new("table", "");
    let label = match fields.stem {
        "row" => ListLabel::Header { by_column: false },
        "column" => ListLabel::Header { by_column: true },
        _ => ListLabel::None,
    };
    let mut taken = 0;
    let mut has_list = false;
    for row in rows {
        let cells = || fields.indices.iter().map(|&field| row.cell(field));
        let list: Vec<_> = cells().filter_map(whole_number).collect();
        if 2 * list.len() >= side {
            has_list |= side == 1 || list.iter().any(|number| !matches!(number, 0 | 1));
            let content = match (1..).zip(cells()).find(|(_, cell)| whole_number(cell).is_none()) {
                Some((row, cell)) => {
                    Content::Faulty(Cause::BadCell { row, cell: excerpt(cell, LONGEST_QUOTED_WORD) })
                }
                None => Content::Numbers(NumberKind::List(label), list),
            };
            drafts.push(Draft::new(row.segment, form, content));
        } else if may_be_board(&row.segment.text) {
            // A line such as `---|---` is skipped, but this one is left to the other notations.
            break;
        }
        taken += 1;
    }
    if has_list || !drafts.len().is_multiple_of(side) {
        return Some(taken);
    }
    // Rows of 0s and 1s, or of symbols, are a grid's. The header is still no board, unless it could be squares such
    // as `c1 c2 c3`.
    drafts.clear();
    let may_be_squares = fields.stem == "c" || names.iter().any(|name| name.starts_with(char::is_numeric));
    if may_be_squares { None } else { Some(0) }
}

fn may_be_board(line: &str) -> bool {
    line.contains('Q') || line.matches(char::is_numeric).count() >= MIN_CLEAR_SIZE
}

/// The places in the header of the fields of a table with a queen to a line.
struct QueenFields {
    row: usize,
    column: usize,
    id: Option<usize>,
}

impl QueenFields {
    fn in_header(names: &[String]) -> Option<Self> {
        let field = |axis| names.iter().position(|name| Axis::named(name) == Some(axis));
        let id = names.iter().position(|name| ID_NAMES.contains(&name.as_str()));
        Some(Self { row: field(Axis::Row)?, column: field(Axis::Column)?, id })
    }
}

struct TableQueen<'a> {
    segment: &'a Segment,
    square: [i32; 2],
    id: Option<String>,
}

/// Reads a table with a queen to a line, and returns how many rows it took.
fn read_queens<'a>(
    rows: impl Iterator<Item = CsvRow<'a>>,
    fields: &QueenFields,
    drafts: &mut Vec<Draft>,
) -> Option<usize> {
    let form = Form::new("table-of-queens", "");
    let mut queens = Vec::new();
    let mut taken = 0;
    let mut rows = rows.peekable();
    while let Some(line) = rows.next() {
        let row = whole_number(line.cell(fields.row));
        let column = whole_number(line.cell(fields.column));
        // A line such as `total,4` has a word and a number too, but comes last.
        let table_goes_on = rows.peek().is_some_and(|next| whole_number(next.cell(fields.row)).is_some());
        let has_bad_row = column.is_some() && table_goes_on;
        let has_bad_column = row.is_some() && line.cells.len() > fields.column;
        if let (Some(row), Some(column)) = (row, column) {
            let id = fields.id.and_then(|field| line.cells.get(field)).cloned();
            queens.push(TableQueen { segment: line.segment, square: [row, column], id });
        } else if has_bad_row || has_bad_column {
            let word = line.cell(if has_bad_column { fields.column } else { fields.row });
            drafts.push(Draft::new(line.segment, form, Content::Faulty(Cause::not_a_number(word))));
            return Some(taken + 1);
        } else if line.segment.text.contains(char::is_alphanumeric) {
            break;
        }
        taken += 1;
    }
    if queens.is_empty() {
        return None;
    }
    add_boards_of_queens(&queens, fields, form, drafts);
    Some(taken)
}

/// Parts the queens into boards: by their ids, or else at blank lines and where the rows start again.
fn add_boards_of_queens(queens: &[TableQueen], fields: &QueenFields, form: Form, drafts: &mut Vec<Draft>) {
    // An id that is another on every line is the queen's, and not the board's.
    let has_board_ids = fields.id.is_some() && queens.windows(2).any(|two| two[0].id == two[1].id);
    // A blank line is a slip if no row comes twice.
    let different_rows: HashSet<_> = queens.iter().map(|queen| queen.square[0]).collect();
    let blank_lines_part_boards = different_rows.len() < queens.len();
    let are_parted = |one: &TableQueen, next: &TableQueen| {
        if has_board_ids { one.id != next.id } else { next.segment.after_gap && blank_lines_part_boards }
    };
    for group in queens.chunk_by(|one, next| !are_parted(one, next)) {
        let segments: Vec<_> = group.iter().map(|queen| queen.segment).collect();
        let squares: Vec<_> = group.iter().map(|queen| queen.square).collect();
        let period = if has_board_ids { None } else { one_per_line::queens_per_board(&squares) };
        let length = period.unwrap_or(squares.len());
        for (segments, squares) in segments.chunks(length).zip(squares.chunks(length)) {
            drafts.push(Draft::across(segments, form, Content::pairs(squares.as_flattened(), false)));
        }
    }
}
