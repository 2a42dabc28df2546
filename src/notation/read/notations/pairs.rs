//! Queens as (row, column): several on a line, or one on each line of a block.

use std::ops::Range;

use super::draft::{count_off, fits, own_base};
use super::scan::Scan;
use super::{BOARD_LIKE, CLOSERS, Cause, Draft, Evidence, Form, OPENERS, Options, Piece, Shape};
use super::{column, digits, smallest, symbols};

/// Whether the first gap rather than the second stands inside a pair.
pub fn is_tighter(first: &str, second: &str) -> bool {
    let looseness = |gap: &str| match gap {
        _ if gap.contains(CLOSERS) && gap.contains(OPENERS) => 4,
        _ if gap.contains([':', '=', '>']) && !gap.contains([',', ';']) => 0,
        _ => 2 * u8::from(gap.contains(' ')) + u8::from(gap.contains([',', ';'])),
    };
    looseness(first) <= looseness(second)
}

/// Whether the last word here names a row, or a column. `None` if it names neither.
fn names_column(text: &str) -> Option<bool> {
    match &*text.rsplit(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())?.to_lowercase() {
        "row" | "r" | "rank" | "line" => Some(false),
        "column" | "col" | "c" | "file" | "f" => Some(true),
        _ => None,
    }
}

/// Whether words or brackets mark the two numbers from `at` as a square.
fn is_marked(scan: &Scan, at: usize) -> bool {
    let (before, gap) = (scan.before(at), scan.before(at + 1));
    names_column(before).zip(names_column(gap)).is_some_and(|(first, second)| first != second)
        || gap.trim() == "][" && before.ends_with('[')
        || !gap.contains(|c: char| c.is_alphabetic() || ":/".contains(c)) && scan.is_bracketed(&(at..at + 2))
}

/// The `c` of `c(1, 2)` names no column.
fn is_column_first(scan: &Scan, at: usize) -> bool {
    names_column(scan.before(at)) == Some(true) && !scan.is_bracketed(&(at..at + 2))
}

/// Unmarked pairs are a board only if they fill one, which a table of counts does not.
fn is_compact(pairs: &[i32]) -> bool {
    pairs.iter().all(|&number| number <= (pairs.len() as i32 / 2 + 1).max(8))
}

/// Whether this is one queen in the top left corner, which may be the whole board of size 1.
fn is_first_square(pairs: &[[i32; 2]]) -> bool {
    matches!(pairs, [[0, 0] | [1, 1]])
}

pub fn of_run(scan: &Scan, run: &Range<usize>, label: &str) -> Option<Draft> {
    let (pairs, is_bare) = (&scan.values[run.clone()], !scan.piece.text.contains(char::is_alphabetic));
    let is_enough = pairs.len() >= 2 * BOARD_LIKE || matches!(pairs, [0, _, 1, _, 2, _] | [1, _, 2, _, 3, _]);
    let is_plain =
        is_compact(pairs) && (is_enough || is_bare && run.start < 2 && run.end == scan.values.len());
    let column_first = is_column_first(scan, run.start) && is_column_first(scan, run.start + 2);
    let draft = || Draft::new(scan.piece, Form::new("pairs", label), Shape::pairs(pairs, column_first));
    (is_marked(scan, run.start) || is_plain).then(draft)
}

/// Where a line's one pair starts.
fn only_pair(scan: &Scan) -> Option<usize> {
    let mut marked = (0..scan.values.len().saturating_sub(1)).filter(|&at| is_marked(scan, at));
    match scan.values.len() {
        // A queen or so many partitions are those of a grid's row, numbered at both ends.
        2 if scan.before(1).contains('|') && symbols::shows_queen(scan.before(1)) => None,
        2 => (scan.before(1).matches([',', ';', '|', '[']).count() < 3).then_some(0),
        3..10 => marked.next().filter(|_| marked.next().is_none()),
        _ => None,
    }
}

pub fn pair_of(piece: &Piece) -> Option<(Form, [i32; 2])> {
    let scan = (piece.text.len() < 300).then(|| Scan::of(piece))?;
    let at = only_pair(&scan)?;
    Some((Form::new("a pair a line", &piece.text), [scan.values[at], scan.values[at + 1]]))
}

pub fn read(block: &[Piece], options: &Options, drafts: &mut Vec<Draft>) -> usize {
    let Some((form, pairs)) = column::items(block, pair_of) else { return 0 };
    let (pieces, scan, before) = (&block[..pairs.len()], Scan::of(&block[0]), drafts.len());
    let at = only_pair(&scan).unwrap_or(0);
    let (is_marked, is_few) = (is_marked(&scan, at), pairs.len() < BOARD_LIKE);
    // As in `[(0, 0)]`, which is a whole board.
    let is_enclosed = [")]", " }]"].iter().any(|end| scan.before(at + 2).starts_with(end));
    let (length, is_orderly) = if is_enclosed { (1, false) } else { column::board_length(&pairs) };
    // Such as `[1, 2]` and `[2413, 3142]`, which are lists.
    let is_list = |piece| !smallest::read(&Scan::of(piece), options).is_empty();
    let may_be_lists = (is_marked || pairs.len() == 1) && !is_orderly && !scan.piece.text.contains('(');
    // The one square of the smallest board, unless it has the plain bracket of a list.
    let opening = scan.label(at).trim();
    let is_plain = opening.strip_suffix('[').is_some_and(|label| !label.ends_with(OPENERS));
    let is_corner = is_first_square(&pairs) && is_marked && !is_plain && options.size != Some(2);
    let are_lists = || may_be_lists && !is_corner && pieces.iter().all(is_list);
    let is_unclear = is_corner && matches!(opening, "{" | "<") && options.size.is_none();
    if is_unclear || is_few && scan.before(at + 2).starts_with(", ...") {
        let cause = if is_unclear { Cause::PairOrList } else { Cause::CutShort };
        drafts.push(Draft::faulty(&block[0], Evidence::Few, cause));
        return 1;
    } else if is_few && (are_lists() || digits::are_strings(&scan, &(at..at + 2))) {
        return 0;
    }
    // More queens than a board of size 2 can tell apart are so many lists of that size.
    let (numbers, differ) = (pairs.as_flattened(), pairs.iter().any(|pair| *pair != pairs[0]));
    if pairs.len() > 2
        && differ
        && count_off(numbers, 2, own_base(numbers)) == 0
        && pieces.iter().all(is_list)
    {
        drafts.extend(pieces.iter().flat_map(|piece| smallest::read(&Scan::of(piece), options)));
        return pieces.len();
    }
    // A number that all lines share, as in "worker 3 chose 5", is a part of their label.
    let list: Vec<_> = pairs.iter().map(|pair| pair[1]).collect();
    let is_shared = !is_few && !is_marked && pairs.iter().all(|pair| pair[0] == pairs[0][0]);
    if is_shared && form.has_words && fits(&list) {
        drafts.push(column::draft(pieces, form, Shape::list(list), false));
        return pieces.len();
    }
    let is_named = names_column(scan.before(at)).is_some() && !symbols::shows_queen(&scan.piece.text);
    let is_meant = is_orderly || !form.has_words || is_few && is_named;
    for (pieces, pairs) in pieces.chunks(length).zip(pairs.chunks(length)) {
        let is_only_row = is_first_square(pairs) && scan.before(at + 1).replace(' ', "") == "]=";
        if is_marked || is_only_row || pairs.len() > 1 && is_compact(pairs.as_flattened()) && is_meant {
            let shape = Shape::pairs(pairs.as_flattened(), is_column_first(&scan, at));
            drafts.push(column::draft(pieces, form, shape, is_orderly));
        }
    }
    // Numbered strings of digits are all as long but for a leading 0, unlike a table of counts.
    let length = |number: &i32| number.checked_ilog10().unwrap_or(0);
    let are_as_long = list.iter().all(|number| length(number).abs_diff(length(&list[0])) < 2);
    let are_sizes = !form.has_words && pairs.len() > 1 && (2..1000).contains(&pairs[0][0]);
    if drafts.len() == before && are_as_long && !are_sizes {
        drafts.extend(pieces.iter().flat_map(|piece| digits::read(&Scan::of(piece), options)));
    }
    pieces.len()
}
