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

/// "Row 1: 2", or several such as "Q_1 = 2, Q_2 = 4".
pub(super) fn assigned_pairs(text: &str) -> Option<Vec<[u32; 2]>> {
    let pair = |part: &str| {
        let (name, column) = part.split_once([':', '='])?;
        let stem = name.trim_end().trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        let names_row = ["row", "queen", "q", "x"]
            .iter()
            .any(|word| stem.trim_matches([' ', '_', '\n', '"']).eq_ignore_ascii_case(word));
        Some([name[stem.len()..].trim().parse().ok()?, column.trim().parse().ok()?]).filter(|_| names_row)
    };
    text.trim().trim_end_matches([',', ';']).split([',', ';']).map(pair).collect()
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
            _ if text.contains([':', '=', '>', '-', '/']) => Self::Link,
            _ if text.contains('\t') || text.len() > 3 && !text.contains('\n') => Self::Wide,
            _ => Self::Space,
        }
    }
}

/// Each word with the gap before it. A hyphen or a slash between two digits is a gap, and no minus sign.
fn tokens(text: &str) -> impl Iterator<Item = (Gap, &str)> {
    let is_gap = |symbol| is_separator(symbol) || matches!(symbol, '|' | ':' | '=' | '>');
    let mut rest = text;
    std::iter::from_fn(move || {
        let after_hyphen = rest.strip_prefix(['-', '/']).filter(|_| rest.len() < text.len()).unwrap_or(rest);
        let mut start = after_hyphen.trim_start_matches(is_gap);
        while let Some(after) = start.strip_prefix("->").or_else(|| start.strip_prefix("- ")) {
            start = after.trim_start_matches(is_gap);
        }
        let gap = Gap::of(&rest[..rest.len() - start.len()]);
        let is_numeric = start.starts_with(|symbol: char| symbol.is_ascii_digit());
        let word;
        (word, rest) = start.split_at(
            start.find(|c| is_gap(c) || matches!(c, '-' | '/') && is_numeric).unwrap_or(start.len()),
        );
        (!word.is_empty()).then_some((gap, word))
    })
}

/// A table's cell, however a spreadsheet has dressed a whole number.
pub(super) fn whole(cell: &str) -> Option<u32> {
    let as_decimal = || cell.parse::<f64>().ok().filter(|number| *number >= 0.0 && number.fract() == 0.0);
    cell.parse().ok().or_else(|| as_decimal().map(|number| number as u32))
}

/// Whole numbers may be printed as `3.`, `3.0` or `3.0e+00`.
pub(super) fn value_of(word: &str) -> Option<u32> {
    let digits = word.strip_suffix(".0").or_else(|| word.strip_suffix('.')).unwrap_or(word);
    match !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        true => Some(digits.parse().unwrap_or(u32::MAX)),
        false => word.contains("e+").then(|| whole(word))?,
    }
}

/// A segment's numbers, and the words around them.
#[derive(Default)]
struct Scan<'a> {
    list: Vec<u32>,
    /// Before each number.
    gaps: Vec<Gap>,
    last_number: &'a str,
    words: usize,
    /// The last word before the first number.
    before: Option<&'a str>,
    /// The first word after a number, and how many numbers come before the last word.
    after: Option<(&'a str, usize)>,
    /// Words that stand for a row without a queen.
    blanks: usize,
}

impl<'a> Scan<'a> {
    fn of(text: &'a str) -> Result<Self, String> {
        let mut scan = Self::default();
        let opens_with_ordinal = text.matches('.').count() == 1 && !text.trim_end().ends_with('.');
        for (index, (gap, word)) in tokens(text).enumerate() {
            if let Some(number) =
                value_of(word).filter(|_| index > 0 || !opens_with_ordinal || !word.ends_with('.'))
            {
                scan.list.push(number);
                scan.gaps.push(gap);
                scan.last_number = word.trim_end_matches('.');
            } else {
                scan.words += 1;
                scan.blanks +=
                    usize::from(["-1", "_", "?", "None", "null", "nil", "NA", "nan"].contains(&word));
                match scan.list.len() {
                    0 => scan.before = Some(word),
                    count => scan.after = Some((scan.after.map_or(word, |(first, _)| first), count)),
                }
            }
            if scan.list.len() > 2 * Arrangement::LARGEST {
                return Err(format!(
                    "a list is longer than the limit of {}",
                    grouped(Arrangement::LARGEST as u64)
                ));
            }
        }
        Ok(scan)
    }

    fn is_date(&self) -> bool {
        let is_linked = self.gaps.iter().skip(1).any(|&gap| gap == Gap::Link);
        is_linked
            && (self.list.len() < BOARD_LIKE
                || self.list.len() < 8 && self.list.iter().any(|&year| year > 1900))
    }

    /// Whether there are too many numbers for a title.
    fn is_board_like(&self) -> bool {
        let (count, has_title) = (self.list.len(), self.words > 1 || self.before.is_some_and(is_wordy));
        let has_blanks = self.blanks == self.words && count + self.blanks >= BOARD_LIKE;
        has_blanks
            || count + 1 >= BOARD_LIKE + usize::from(has_title) && count + 1 >= 2 * self.words.min(count)
    }

    /// Beside words, numbers are taken for a board only if each column is there once.
    fn among_words(mut self, word: &str) -> Result<Item, String> {
        let is_board = |list: &[u32]| list.len() >= BOARD_LIKE && is_permutation(list);
        let (word, is_titled) = (excerpt(word, 20), self.before.is_some_and(is_wordy));
        let break_at = self.after.map(|(_, at)| at).filter(|&at| at < self.list.len());
        let unclear = format!("it is not clear where the board starts after “{word}”; put a colon before it");
        match (break_at, is_board(&self.list), self.before.is_some() && is_board(&self.list[1..])) {
            _ if self.before == Some("#") && self.list.is_sorted() => Ok(Item::Text),
            (Some(at @ ..3), ..) if is_titled && is_board(&self.list[at..]) => {
                Ok(Item::List(self.list.split_off(at)))
            }
            (None, true, false) if self.blanks == 0 => Ok(Item::List(self.list)),
            (None, false, true) if self.blanks == 0 => Ok(Item::List(self.list.split_off(1))),
            (None, ..) if is_titled && self.blanks == 0 => {
                Ok(Item::Unclear { list: self.list, cause: unclear })
            }
            _ => Err(format!("“{word}” is not the number of a row or a column")),
        }
    }
}

pub(super) fn read(text: &str, labelled: bool) -> Result<Item, String> {
    let scan = Scan::of(text)?;
    let is_ordinal =
        |word: &&str| value_of(word.trim_start_matches(['#', 'N', 'n', 'o', 'r', '.'])).is_some();
    let doubtful = scan.after.map(|(word, _)| word).or(scan.before.filter(|word| !is_ordinal(word)));
    match (scan.list.len(), doubtful) {
        (0, _) => Ok(Item::Text),
        (1, _) if scan.after.is_none() && scan.blanks < 3 => {
            Ok(Item::Number { digits: scan.last_number.into(), labelled: labelled || scan.before.is_some() })
        }
        _ if scan.is_date() => Ok(Item::Text),
        (count, None) if count >= BOARD_LIKE || !labelled || is_permutation(&scan.list) => {
            Ok(group(scan.list, &scan.gaps[1..]))
        }
        (_, Some(word)) if scan.is_board_like() => scan.among_words(word),
        _ => Ok(Item::Text),
    }
}

fn is_wordy(word: &str) -> bool {
    word.chars().all(|symbol| symbol.is_alphabetic() || symbol == '#')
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
