//! Strings of digits, such as `2413`.

use std::ops::Range;

use super::draft::{fits, is_far_off};
use super::scan::Scan;
use super::{BOARD_LIKE, Draft, Form, Kind, Options, Shape};

/// A number right beside one of these words is a count, whatever its digits: `Total: 14200`, `2057 nodes`.
const COUNTED: [&str; 8] = ["total", "solutions", "count", "nodes", "steps", "time", "ms", "seed"];

pub fn of(word: &str) -> Option<Vec<i32>> {
    let digits = word.chars().map(|digit| Some(digit.to_digit(10)? as i32));
    (BOARD_LIKE..=10).contains(&word.len()).then(|| digits.collect())?
}

/// Whether these numbers are each a board, rather than one together.
pub fn are_strings(scan: &Scan, run: &Range<usize>) -> bool {
    let is_string = |index: &usize| of(scan.word(*index)).is_some_and(|list| fits(&list));
    is_far_off(&scan.values[run.clone()]) && 2 * run.clone().filter(is_string).count() > run.len()
}

pub fn draft(scan: &Scan, index: usize, label: &str) -> Option<Draft> {
    let shape = Shape::Numbers(Kind::Digits, of(scan.word(index))?);
    Some(Draft::new(scan.piece, Form::new("digits", label), shape))
}

/// As in `after 12 steps` and `in 3 ms`.
fn is_measure(scan: &Scan, index: usize) -> bool {
    [" after ", " in "].iter().any(|word| scan.before(index).ends_with(word))
}

/// Whether the word beside this number makes it a count, or the signs a part of a date.
fn is_count(scan: &Scan, index: usize) -> bool {
    let left = scan.before(index);
    let right = scan.before(index + 1);
    let is_break = |symbol: char| !symbol.is_alphabetic();
    // In `(12 ms): 2413` and `after 12 steps: 2413` the word is the other number's.
    let is_another_s =
        index > 0 && (left.contains(')') && !left.contains('(') || is_measure(scan, index - 1));
    let word_before = if is_another_s { None } else { left.rsplit(is_break).find(|word| !word.is_empty()) };
    // In `2413 time=3` it is the next one's.
    let remark = right.strip_prefix(' ').filter(|remark| !remark.ends_with('='));
    let word_after = remark.and_then(|remark| remark.split(is_break).next());
    let is_counted = |word: &str| COUNTED.iter().any(|counted| word.eq_ignore_ascii_case(counted));

    let is_date = scan.values.len() > 2 && (left.ends_with(['-', '/', '.']) || right.starts_with(['-', '/']));
    // `N=12: 14200` names another size than its length.
    let names_size = index == 1 && matches!(scan.before(0).trim_matches([' ', '=']), "N" | "n");
    let is_of_another_size = names_size && scan.values[0] != scan.word(index).len() as i32;
    is_date || is_of_another_size || word_before.into_iter().chain(word_after).any(is_counted)
}

pub fn read(scan: &Scan, _: &Options) -> Vec<Draft> {
    let strings: Vec<_> = (0..scan.values.len()).filter_map(|at| Some((at, of(scan.word(at))?))).collect();
    let Some(&(first, ref model)) = strings.first() else { return Vec::new() };
    if scan.is_garbled() {
        return Vec::new();
    }
    // Several that are alike are boards, whatever the words between them: `Solutions: 2413 or 3142`.
    let are_alike =
        strings.len() > 1 && strings.iter().all(|(_, list)| list.len() == model.len() && fits(list));
    let form = Form::new("digits", scan.label(first));
    let draft = |(at, digits): (usize, Vec<i32>)| {
        let is_board = are_alike && !is_measure(scan, at) || !is_count(scan, at);
        Draft::new(
            scan.piece,
            form,
            if is_board { Shape::Numbers(Kind::Digits, digits) } else { Shape::Count(digits) },
        )
    };
    strings.into_iter().map(draft).collect()
}
