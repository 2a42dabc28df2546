//! Drawn grids, with a row to a line.

use std::collections::BTreeSet;
use std::ops::Range;

use super::draft::{counts_up, fits};
use super::row::{self, LABEL, LONGEST_ROW, NUMBERS, Row};
use super::scan::{Scan, whole};
use super::symbols::{self, is_queen};
use super::{
    BOARD_LIKE, Cause, Draft, Evidence, Options, Piece, column, digits, inline, list, pairs, pieces,
};
use crate::notation::LARGEST_DRAWN;

/// A row of one of these alone may be a line between boards.
const RULES: &str = "-=*~_+#/";
/// The most columns of labels and frame on either side.
const WIDEST_DRESS: usize = 8;

/// After this many rows, grids with no blank line between them are taken up again, so that they need not be held whole.
const MOST_ROWS: usize = 2 * LARGEST_DRAWN;

struct Line<'a> {
    row: Row,
    /// From its own piece on.
    block: &'a [Piece],
    /// After a blank line or a rule.
    is_apart: bool,
}

pub fn read(block: &[Piece], options: &Options, drafts: &mut Vec<Draft>) -> usize {
    let (text, is_legend) = (&block[0].text, |piece: &Piece| piece.text.trim() == row::LEGEND);
    if is_legend(&block[0]) && !block.get(1).is_none_or(is_legend) {
        let options = Options { queen: Some('Q'), blocked: Some('#'), ..options.clone() };
        return 1 + read(&block[1..], &options, drafts);
    } else if text.len() > LONGEST_ROW && text.chars().all(|c| is_queen(c) || " .".contains(c)) {
        drafts.push(Draft::faulty(&block[0], Evidence::Full, Cause::TooWide));
        return 1;
    }
    let (mut lines, taken) = rows(block, options);
    // A pair such as `1 1000` looks like a numbered row, but the pairs after it do not.
    let are_pairs = || block.iter().take(BOARD_LIKE).filter_map(pairs::pair_of).count() == BOARD_LIKE;
    // So may one short list with a remark.
    let is_list =
        |Line { row, .. }: &Line| !row.has_queen() && !row.is_flat() && text.contains(char::is_numeric);
    if taken < 3 && are_pairs() || taken == 1 && lines.first().is_some_and(is_list) {
        return 0;
    }
    drop_rules(&mut lines, options);
    let mut groups = lines.chunk_by(|one, next| one.row.is_like(&next.row)).peekable();
    while let Some(group) = groups.next() {
        let (columns, is_flat) = (squares(group), group.iter().all(|line| line.row.is_flat()));
        if are_lists(group, columns.clone(), is_flat) {
            for scan in group.iter().map(|line| Scan::of(&line.block[0])) {
                let lists = list::read(&scan, options);
                drafts.extend(if lists.is_empty() { digits::read(&scan, options) } else { lists });
            }
        } else if let Some(columns) = columns {
            add_boards(group, columns, options, drafts);
        } else if is_flat {
            let board = |line: &Line| symbols::draft(line.row.cells.clone(), line.block[0].lines, options);
            drafts.extend(group.iter().filter_map(board));
        } else {
            drafts.extend(fault(group, groups.peek().map(|next| &next[0])));
        }
    }
    taken
}

/// The mark of a comment or a quotation that starts each line. One that may be a square needs labels after it.
fn comment_mark(block: &[Piece]) -> Option<&str> {
    let marks = ["// ", "> ", "% ", "# ", "* ", "-- ", "; "];
    let mark = marks.into_iter().find(|mark| block[0].text.trim_start().starts_with(mark))?;
    let rests = block.iter().take(10).map_while(|piece| piece.text.trim_start().strip_prefix(mark));
    let is_label =
        |rest: &&str| rest.starts_with('\t') || rest.split_whitespace().next().and_then(whole) > Some(1);
    (rests.filter(|rest| marks[..3].contains(&mark) || is_label(rest)).count() > 1).then_some(mark)
}

/// The rows at the start of the block, and how many pieces they take with their frames.
fn rows<'a>(block: &'a [Piece], options: &Options) -> (Vec<Line<'a>>, usize) {
    let (mut lines, mut is_apart, mark) = (Vec::<Line>::new(), true, comment_mark(block));
    let is_smallest = block.iter().take(2).any(|piece| is_framed(piece) && two_bits(piece).is_some())
        || block.iter().take(3).map_while(two_bits).count() == 2
            && block.get(2).and_then(pairs::pair_of).is_none();
    for (at, piece) in block.iter().enumerate() {
        let are_close = matches!(&lines[..], [.., one, last] if !last.is_apart && one.row.is_like(&last.row));
        is_apart |= piece.after_gap;
        if lines.len() == MOST_ROWS {
            let taken = whole_boards(&lines).and_then(|rows| lines.drain(rows..).next());
            return (lines, taken.map_or(at, |next| block.len() - next.block.len()));
        }
        if piece.after_gap && are_close {
            return (lines, at);
        } else if row::is_frame(&piece.text, options) {
            is_apart = true;
            continue;
        }
        let is_whole =
            |row: &Row| (row.panels > 1 || row.is_packed) && inline::rows(piece, options).is_some();
        let is_row = |row: &Row| (is_smallest || !is_few_numbers(row, piece)) && !is_whole(row);
        let text = mark.and_then(|mark| piece.text.trim_start().strip_prefix(mark)).unwrap_or(&piece.text);
        let text = is_smallest.then(|| two_bits(piece)).flatten().unwrap_or(text);
        let Some(row) = Row::of(text, options).filter(is_row) else { return (lines, at) };
        lines.push(Line { row, block: &block[at..], is_apart: std::mem::take(&mut is_apart) });
    }
    (lines, block.len())
}

/// How many of these rows make whole boards, where more follow with no blank line between them.
fn whole_boards(lines: &[Line]) -> Option<usize> {
    let Row { cells, panels, .. } = &lines[0].row;
    let widest = cells.len() / panels;
    let alike = lines.iter().take_while(|line| line.row.is_like(&lines[0].row)).count();
    (widest.saturating_sub(2 * WIDEST_DRESS).max(BOARD_LIKE)..=widest).find_map(|side| {
        let rows = alike / side * side;
        let columns = if rows > 0 { squares(&lines[..rows])? } else { return None };
        (columns.len() == side * panels).then_some(rows)
    })
}

fn is_framed(piece: &Piece) -> bool {
    piece.text.trim_end().ends_with(row::BARS)
}

/// A row of the grid of size 2, without its number.
fn two_bits(piece: &Piece) -> Option<&str> {
    let text = &piece.text;
    let from = if is_framed(piece) { text.find(row::BARS)? } else { text.rfind('|').map_or(0, |at| at + 1) };
    let row = text[from..].trim().trim_matches(['[', ']']);
    // Every block is asked, so a longer row is not copied.
    let inside = Some(row.trim_matches(row::BARS).trim()).filter(|inside| inside.len() < 16)?;
    let bits = inside.replace(row::BARS, ",").replace(" , ", " ").replace(", ", " ");
    matches!(&*bits, "0 0" | "0 1" | "1 0" | "1 1").then_some(row)
}

/// Numbers alone or in twos are left to their own notations, but for numbered rows of bits.
fn is_few_numbers(row: &Row, piece: &Piece) -> bool {
    let is_short = || row.is_numbers() && Scan::of(piece).word(1).len() < BOARD_LIKE;
    let is_pair = || pairs::pair_of(piece).is_some() && (row.cells.len() < BOARD_LIKE || is_short());
    row.cells.len() < 3 && column::only_number(piece).is_some()
        || (row.cells.len() < BOARD_LIKE || row.is_packed) && is_pair()
}

/// A row of one sign is a rule, unless the rows around it are drawn with that sign and like it.
fn drop_rules(lines: &mut Vec<Line>, options: &Options) {
    let style = |row: &Row, sign| (sign, row.cells.len(), row.is_packed);
    let drawn = lines.iter().map(|line| &line.row).filter(|row| row.filler().is_none());
    let signs = drawn.flat_map(|row| row.cells[1..].chunk_by(char::eq).map(move |same| style(row, same[0])));
    let styles = BTreeSet::from_iter(signs);
    let mut after_rule = false;
    lines.retain_mut(|Line { row, is_apart, .. }| {
        let sign = row.filler().filter(|&sign| RULES.contains(sign) && Some(sign) != options.blocked);
        let is_rule = !styles.is_empty() && sign.is_some_and(|sign| !styles.contains(&style(row, sign)));
        *is_apart |= std::mem::replace(&mut after_rule, is_rule);
        !is_rule
    });
}

/// Whether rows of 0s and 1s are each a list: they make no board, or go straight on into a list like them.
fn are_lists(group: &[Line], columns: Option<Range<usize>>, is_flat: bool) -> bool {
    let (Line { row, block, .. }, mut rows) = (&group[group.len() - 1], group.iter().map(|line| &line.row));
    let dress = |piece: &Piece| piece.text.replace(|c: char| c.is_ascii_digit(), "");
    let is_list = |list: Vec<i32>| list.len() == row.cells.len() && fits(&list) && !counts_up(&list);
    let runs_on =
        |next: &Piece| !next.after_gap && dress(&block[0]) == dress(next) && is_list(Scan::of(next).values);
    let has_one_queen = |row: &Row| row.cells.iter().filter(|&&cell| cell == '1').count() == 1;
    let is_uniform = rows.clone().all(|row| row.filler().is_some());
    let is_grid = is_flat || columns.is_some_and(|columns| !is_uniform || group.len() == columns.len());
    let is_no_grid = !is_grid && (is_uniform || group.len() < 3 || !rows.clone().all(Row::is_bare));
    rows.clone().all(Row::is_numbers)
        && (is_no_grid || block.get(1).is_some_and(runs_on) && !rows.all(has_one_queen))
}

/// Whether a column holds the rows' numbers, or one sign that is no square.
fn is_dress(group: &[Line], column: usize) -> bool {
    let (top, cells) =
        (&group[0].row.cells, |column: usize| group.iter().map(move |line| line.row.cells[column]));
    let (sign, labels) = (top[column], cells(column).filter(|&cell| cell == LABEL).count());
    if sign != LABEL && cells(column).all(|cell| cell == sign) {
        return sign == ' ' || !is_queen(sign) && cells(top.len() / 2).all(|cell| cell != sign);
    }
    let counts = labels > 0 && 2 * labels + 1 >= group.len() || group.len() == 2;
    counts && cells(column).all(|cell| NUMBERS.contains(&cell))
}

/// The columns that make the rows into square boards, less labels and whatever all rows share at either end.
fn squares(group: &[Line]) -> Option<Range<usize>> {
    let (top, width, panels) = (&group[0].row, group[0].row.cells.len(), group[0].row.panels);
    let is_dress = |column: &usize| is_dress(group, *column);
    let left = (0..width / 2).take(WIDEST_DRESS).take_while(is_dress).count();
    let right = (width.div_ceil(2)..width).rev().take(WIDEST_DRESS).take_while(is_dress).count();
    let sections: Vec<_> = group.chunk_by(|_, next| !next.is_apart).map(<[_]>::len).collect();
    let sections = if sections.len() == group.len() { vec![group.len()] } else { sections };
    let text_lines = || group.chunk_by(|one, next| one.block[0].lines == next.block[0].lines);
    let is_square = |columns: &Range<usize>| {
        let side = columns.len() / panels;
        let is_dressed = side == 3 || width <= side + 2 && NUMBERS.contains(&top.cells[0]) && top.has_queen();
        let is_alone = group.len() == side || side == 3 && text_lines().all(|rows| rows.len() == side);
        let is_small_and_alone = is_alone && (columns.len() == width || is_dressed);
        side * panels == columns.len()
            && sections.iter().all(|rows| rows.is_multiple_of(side))
            && ((BOARD_LIKE..=LARGEST_DRAWN).contains(&side) || side < BOARD_LIKE && is_small_and_alone)
            && group.iter().all(|line| !line.row.cells[columns.clone()].contains(&LABEL))
    };
    let choices = (0..=left).flat_map(|left| (0..=right).map(move |right| left..width - right));
    choices.filter(is_square).min_by_key(|columns| (columns.len() / panels != sections[0], columns.len()))
}

fn add_boards(group: &[Line], columns: Range<usize>, options: &Options, drafts: &mut Vec<Draft>) {
    let side = columns.len() / group[0].row.panels;
    // Rows in brackets are a piece each, also where their boards stand side by side.
    let text_lines = group.chunk_by(|one, next| one.block[0].lines == next.block[0].lines);
    let (count, last) = (group.len() / side, &group[group.len() - 1].block[0]);
    let abreast = if text_lines.map(<[_]>::len).all(|rows| rows == count) { count } else { 1 };
    // So many may as well be a board to a line, which they are in a bracket of their own.
    let may_be_whole = abreast > 1 && abreast.is_multiple_of(side);
    if may_be_whole && last.text.matches(pieces::CLOSERS).count() < 2 {
        return drafts.push(Draft::faulty(&group[0].block[0], Evidence::Full, Cause::WhichWay));
    }
    let abreast = if may_be_whole { 1 } else { abreast };
    for rows in group.chunks(side * abreast) {
        let lines = [rows[0].block[0].lines[0], rows[rows.len() - 1].block[0].lines[1]];
        for first in 0..abreast {
            for start in columns.clone().step_by(side) {
                let own_rows = rows[first..].iter().step_by(abreast);
                let cells = own_rows.flat_map(|line| &line.row.cells[start..start + side]);
                drafts.extend(symbols::draft(cells.copied().collect(), lines, options));
            }
        }
    }
}

/// Why rows make no board, if they seem meant for one.
fn fault(group: &[Line], next: Option<&Line>) -> Option<Draft> {
    let (first @ Line { row, .. }, rows) = (&group[0], group.len());
    let (above, width) = (row.cells.len(), row.cells.len() / row.panels);
    let (line, cause) = match next.filter(|next| !next.is_apart && next.row.cells.len() > 2) {
        _ if width > LARGEST_DRAWN => (first, Cause::TooWide),
        _ if width < 3 && rows > 1 => (first, Cause::OnlySpaces),
        Some(next) => (next, Cause::Ragged { width: next.row.cells.len(), above }),
        None => (first, Cause::NotSquare { width, rows }),
    };
    let (has_queen, is_wide) = (group.iter().any(|line| line.row.has_queen()), above >= BOARD_LIKE);
    let mixed = group.iter().filter(|line| line.row.filler().is_none()).count();
    let are_spaced = rows > 1 && !row.is_packed && row.filler().is_none_or(|sign| !RULES.contains(sign));
    let is_sure = (is_wide || rows > 2 && row.cells != ['.']) && (has_queen || mixed > 1 || are_spaced);
    let evidence = if is_sure { Evidence::Full } else { Evidence::None };
    let is_likely = is_sure || has_queen || mixed > 0 && !row.is_packed && is_wide;
    is_likely.then(|| Draft::faulty(&line.block[0], evidence, cause))
}
