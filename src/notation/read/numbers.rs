//! Segments made of numbers: lists, pairs and lone numbers, with what labels them.

use super::item::{Item, is_separator};
use crate::board::Arrangement;
use crate::words::{excerpt, grouped};

/// Fewer numbers than this are at home in a title.
const BOARD_LIKE: usize = 4;

/// The common case, quickly: numbers with the same one separator between them, and not a row of a grid.
pub(super) fn plain_list(text: &str) -> Option<Vec<u32>> {
    let text = text.trim_ascii().as_bytes();
    let separator = *text.iter().find(|byte| !byte.is_ascii_digit()).filter(|byte| b" ,".contains(byte))?;
    let mut list = Vec::with_capacity(text.len().min(64));
    for digits in text.split(|&byte| byte == separator) {
        if !(1..=9).contains(&digits.len()) || !digits.iter().all(u8::is_ascii_digit) {
            return None;
        }
        list.push(digits.iter().fold(0, |number, digit| number * 10 + u32::from(digit - b'0')));
    }
    list[1..].iter().any(|&number| number > 1).then_some(list)
}

/// "Row 3, column 5", or with the keys of a JSON object.
pub(super) fn worded_pair(text: &str) -> Option<[u32; 2]> {
    let text = text.get(..text.len().min(200)).filter(|start| start.len() == text.len())?.to_lowercase();
    let number_after = |word: &str| {
        let rest = text.split_once(word).filter(|(_, rest)| !rest.contains(word))?.1;
        let rest = rest.trim_start_matches("umn").trim_start_matches(|c: char| !c.is_alphanumeric());
        rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
    };
    Some([number_after("row")?, number_after("col")?])
}

pub(super) fn is_long(item: &Item) -> bool {
    matches!(item, Item::List(list) if list.len() >= BOARD_LIKE)
}

/// Whether each column is there once, counted from 0 or from 1.
pub(super) fn is_permutation(list: &[u32]) -> bool {
    let (base, mut seen) = (usize::from(!list.contains(&0)), vec![false; list.len()]);
    list.iter().all(|&number| {
        seen.get_mut(number as usize - base).is_some_and(|seen| !std::mem::replace(seen, true))
    })
}

/// The numbers as written, if they are too large for a list and most are boards such as `2413`.
pub(super) fn digit_strings(list: &[u32]) -> Option<Vec<String>> {
    let (least, largest) = (*list.iter().min()?, *list.iter().max()?);
    if least as usize <= list.len().max(100) {
        return None;
    }
    let width = largest.ilog10() as usize + 1;
    let strings: Vec<_> = list.iter().map(|number| format!("{number:0width$}")).collect();
    let is_board = |digits: &&String| {
        is_permutation(&digits.bytes().map(|digit| u32::from(digit - b'0')).collect::<Vec<_>>())
    };
    (width >= BOARD_LIKE && 2 * strings.iter().filter(is_board).count() > strings.len()).then_some(strings)
}

/// What stands between two numbers, from the weakest break to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    Link,
    BareComma,
    Space,
    Comma,
    Wide,
    Bar,
}

impl Gap {
    fn of(text: &str) -> Self {
        match text {
            _ if text.contains([';', '|']) => Self::Bar,
            "," => Self::BareComma,
            _ if text.contains(',') => Self::Comma,
            _ if text.contains([':', '=', '>', '-']) => Self::Link,
            _ if text.contains('\t') || text.len() > 3 && !text.contains('\n') => Self::Wide,
            _ => Self::Space,
        }
    }
}

/// Each word with the gap before it. A hyphen between two digits is a gap, and no minus sign.
fn tokens(text: &str) -> impl Iterator<Item = (Gap, &str)> {
    let is_gap = |symbol| is_separator(symbol) || matches!(symbol, '|' | ':' | '=' | '>');
    let mut rest = text;
    std::iter::from_fn(move || {
        let after_hyphen = rest.strip_prefix('-').filter(|_| rest.len() < text.len()).unwrap_or(rest);
        let mut start = after_hyphen.trim_start_matches(is_gap);
        while let Some(after) = start.strip_prefix("->").or_else(|| start.strip_prefix("- ")) {
            start = after.trim_start_matches(is_gap);
        }
        let gap = Gap::of(&rest[..rest.len() - start.len()]);
        let is_numeric = start.starts_with(|symbol: char| symbol.is_ascii_digit());
        let word;
        (word, rest) =
            start.split_at(start.find(|c| is_gap(c) || c == '-' && is_numeric).unwrap_or(start.len()));
        (!word.is_empty()).then_some((gap, word))
    })
}

/// A table's cell, however a spreadsheet has dressed a whole number.
pub(super) fn whole(cell: &str) -> Option<u32> {
    let as_decimal = || cell.parse::<f64>().ok().filter(|number| *number >= 0.0 && number.fract() == 0.0);
    cell.parse().ok().or_else(|| as_decimal().map(|number| number as u32))
}

/// Whole numbers may be printed as `3.` or `3.0`.
fn digits_of(word: &str) -> Option<&str> {
    let digits = word.strip_suffix(".0").or_else(|| word.strip_suffix('.')).unwrap_or(word);
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}

pub(super) fn read(text: &str, labelled: bool) -> Result<Item, String> {
    let (mut list, mut gaps) = (Vec::new(), Vec::new());
    let (mut before, mut after, mut stray, mut words, mut last) = (None, None, None, 0, "");
    for (gap, word) in tokens(text) {
        let is_ordinal = list.is_empty()
            && words == 0
            && word.ends_with('.')
            && text.matches('.').count() == 1
            && !text.trim_end().ends_with('.');
        match digits_of(word).filter(|_| !is_ordinal) {
            Some(digits) if list.len() <= 2 * Arrangement::LARGEST => {
                list.push(digits.parse().unwrap_or(u32::MAX));
                gaps.push(gap);
                (stray, last) = (stray.or(after), digits);
            }
            Some(_) => {
                return Err(format!(
                    "a list is longer than the limit of {}",
                    grouped(Arrangement::LARGEST as u64)
                ));
            }
            None if list.is_empty() => (before, words) = (Some(word), words + 1),
            None => (after, words) = (after.or(Some(word)), words + 1),
        }
    }
    let is_date =
        gaps.iter().skip(1).any(|&gap| gap == Gap::Link) && (list.len() < BOARD_LIKE || list[0] > 1900);
    let is_ordinal = |word: &str| digits_of(word.trim_start_matches('#')).is_some();
    let doubtful = stray.or(after).or(before.filter(|word| !is_ordinal(word)));
    match (list.len(), doubtful) {
        (0, _) => Ok(Item::Text),
        (1, _) if after.is_none() => {
            Ok(Item::Number { digits: last.into(), labelled: labelled || before.is_some() })
        }
        _ if is_date => Ok(Item::Text),
        (count, None) if count >= BOARD_LIKE || !labelled || is_permutation(&list) => {
            Ok(group(list, &gaps[1..]))
        }
        (count, Some(word))
            if count + 1 >= BOARD_LIKE + usize::from(words > 1 || before.is_some_and(is_wordy))
                && count >= 2 * words.min(count) - 1 =>
        {
            among_words(list, word, stray.is_some(), before)
        }
        _ => Ok(Item::Text),
    }
}

fn is_wordy(word: &str) -> bool {
    word.chars().all(|symbol| symbol.is_alphabetic() || symbol == '#')
}

/// Beside words, numbers are taken for a board only if each column is there once.
fn among_words(
    mut list: Vec<u32>,
    word: &str,
    is_broken: bool,
    before: Option<&str>,
) -> Result<Item, String> {
    let may_be_numbered = before.is_some() && list.len() > BOARD_LIKE && is_permutation(&list[1..]);
    match (is_permutation(&list), may_be_numbered) {
        _ if before == Some("#") && list.is_sorted() => Ok(Item::Text),
        (true, false) if !is_broken && list.len() >= BOARD_LIKE => Ok(Item::List(list)),
        (false, true) if !is_broken => Ok(Item::List(list.split_off(1))),
        _ if before.is_some_and(is_wordy) && !is_broken => Err(format!(
            "it is not clear where the board starts after “{}”; put a colon before it",
            excerpt(word, 20)
        )),
        _ => Err(format!("“{}” is not the number of a row or a column", excerpt(word, 20))),
    }
}

/// The strongest gaps, if they are not the only kind, part a label from its list, or pairs, or lists.
fn group(mut list: Vec<u32>, gaps: &[Gap]) -> Item {
    let strongest = gaps.iter().copied().max().unwrap_or(Gap::Space);
    let rest_is_even = gaps.len() >= BOARD_LIKE && gaps[1..].iter().all(|&gap| gap == gaps[1]);
    if rest_is_even && gaps[0] != gaps[1] && !is_permutation(&list) {
        return Item::List(list.split_off(1));
    }
    let breaks =
        || (1..).zip(gaps).filter(|(_, gap)| **gap == strongest).map(|(at, _)| at).chain([list.len()]);
    let length = breaks().next().unwrap_or(1);
    let is_regular = breaks().zip(1..).all(|(at, count)| at == count * length);
    if is_regular && length == 2 && list.len() > 2 && !is_permutation(&list) {
        Item::Pairs(list.as_chunks().0.to_vec())
    } else if length >= BOARD_LIKE && (is_regular || strongest == Gap::Bar) && !is_permutation(&list) {
        let starts = [0].into_iter().chain(breaks());
        Item::Several(starts.zip(breaks()).map(|(from, to)| super::row::or_list(&list[from..to])).collect())
    } else {
        super::row::or_list(&list)
    }
}
