//! Strings of digits, such as `2413`.

use std::ops::Range;

use super::draft::{fits, is_far_off};
use super::scan::Scan;
use super::{BOARD_LIKE, Draft, Form, Kind, Options, Shape};

/// A number beside a word that starts like one of these is a count, whatever its digits.
const COUNTED: &str = "solutions total count number node step iter time sec ms seed gen tri call err fit";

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

/// Whether the words beside this number make it a count, or the signs a part of a date.
fn is_no_board(scan: &Scan, index: usize) -> bool {
    let (left, right, is_break) = (scan.before(index), scan.before(index + 1), |c: char| !c.is_alphabetic());
    // In `(12 ms): 2413` the word is the other number's.
    let left =
        left.split_once(')').filter(|(inside, _)| !inside.contains('(')).map_or(left, |(_, rest)| rest);
    // So it is in `after 12 steps: 2413`.
    let follows_measure = index > 0 && is_measure(scan, index - 1);
    let left = left.split_once(':').filter(|_| follows_measure).map_or(left, |(_, rest)| rest);
    let remark = right.strip_prefix(' ').filter(|remark| !remark.ends_with('='));
    let next_word = remark.and_then(|remark| remark.split(is_break).next());
    let is_counted = |word: &str| COUNTED.split(' ').any(|start| word.to_lowercase().starts_with(start));
    let is_joined = left.ends_with(['-', '/', '.']) || right.starts_with(['-', '/']);
    // As in `N=12: 14200`.
    let names_size = index == 1 && matches!(scan.before(0).trim_matches([' ', '=']), "N" | "n");
    names_size && scan.values[0] != scan.word(index).len() as i32
        || is_joined && scan.values.len() > 2
        || left.split(is_break).chain(next_word).any(is_counted)
}

pub fn read(scan: &Scan, _: &Options) -> Vec<Draft> {
    let strings: Vec<_> = (0..scan.values.len()).filter_map(|at| Some((at, of(scan.word(at))?))).collect();
    let Some(&(first, ref model)) = strings.first().filter(|_| !scan.is_garbled()) else { return Vec::new() };
    // Several that are alike are boards, whatever the words between them.
    let are_alike =
        strings.len() > 1 && strings.iter().all(|(_, list)| list.len() == model.len() && fits(list));
    let boards =
        strings.iter().filter(|(at, _)| are_alike && !is_measure(scan, *at) || !is_no_board(scan, *at));
    boards.filter_map(|(at, _)| draft(scan, *at, scan.label(first))).collect()
}
