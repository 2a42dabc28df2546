//! The numbers of a piece, and what stands between them.

use std::ops::Range;

use super::{CLOSERS, OPENERS, Piece, draft};

/// More than the largest board has as pairs, with a label. A scan stops here.
pub const MOST_NUMBERS: usize = 2 * crate::board::Arrangement::LARGEST + 100;
const EMPTY_WORDS: [&str; 5] = ["None", "null", "NULL", "nil", "Nothing"];

pub struct Scan<'a> {
    pub piece: &'a Piece,
    pub values: Vec<i32>,
    places: Vec<Range<u32>>,
}

/// A whole number, however a program or a spreadsheet has dressed it: `3`, `3.0`, `3.0e+00`.
pub fn whole(word: &str) -> Option<i32> {
    let decimal =
        || word.parse::<f64>().ok().filter(|number| number.fract() == 0.0).map(|number| number as i32);
    let number = word.parse().ok().or_else(decimal).map(|number: i32| number.max(-i32::MAX));
    number.or_else(|| EMPTY_WORDS.contains(&word).then_some(draft::EMPTY))
}

fn end_of(bytes: &[u8], from: usize, holds: impl Fn(&u8) -> bool) -> usize {
    from + bytes[from..].iter().take_while(|byte| holds(byte)).count()
}

/// The end of the digits that start here, and whether they are a number: not a date or a time, `2nd` or `int64(`.
fn end_of_digits(bytes: &[u8], start: usize) -> (usize, bool) {
    let mut end = end_of(bytes, start, u8::is_ascii_digit);
    if let (2, &[mark @ b':', ..]) | (4, &[mark @ b'-', ..]) = (end - start, &bytes[end..])
        && !bytes[..start].ends_with(&[mark])
        && end_of(bytes, end, |byte| byte.is_ascii_digit() || *byte == mark) == end + 6
        && bytes[end + 3] == mark
    {
        let has_fraction =
            matches!(bytes[end + 6..], [b'.' | b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..]);
        return (end_of(bytes, end + 6 + usize::from(has_fraction), u8::is_ascii_digit), false);
    }
    while let [b'.', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = bytes[end..] {
        end = end_of(bytes, end + 2, u8::is_ascii_digit);
    }
    let after_letter = bytes[..start].last().is_some_and(u8::is_ascii_alphabetic);
    // As in `worker_1 | `, before each line of a log.
    let is_sender = matches!(bytes[..start], [.., b'a'..=b'z' | b'A'..=b'Z', b'_' | b'-']);
    let is_in_word = match bytes[end..] {
        [b' ', ..] => is_sender && bytes[end..].trim_ascii_start().starts_with(b"|"),
        [b'(', ..] => after_letter,
        // The number of a process, as in `App( 4312): `.
        [b')', b':', ..] => end - start > 2 && bytes[..start].trim_ascii_end().ends_with(b"("),
        [_, b'0'..=b'9', ..] if after_letter => false,
        _ => bytes.get(end).is_some_and(u8::is_ascii_alphabetic),
    };
    if is_in_word { (end_of(bytes, end, u8::is_ascii_alphanumeric), false) } else { (end, true) }
}

/// Whether this ends with a minus, rather than with a dash between two things.
fn ends_with_minus(text: &str) -> bool {
    let joins = |rest: &str| rest.ends_with(|c: char| c.is_alphanumeric() || c == ')');
    text.strip_suffix('-').is_some_and(|rest| !joins(rest) && !rest.ends_with("--"))
}

impl<'a> Scan<'a> {
    pub fn of(piece: &'a Piece) -> Self {
        let (text, bytes, mut at) = (&piece.text, piece.text.as_bytes(), 0);
        let mut scan = Self { piece, values: Vec::new(), places: Vec::new() };
        while at < bytes.len() && scan.values.len() < MOST_NUMBERS {
            let mut start = at;
            let is_number;
            if bytes[at].is_ascii_digit() {
                (at, is_number) = end_of_digits(bytes, at);
                start -= usize::from(ends_with_minus(&text[..start]));
            } else {
                at = end_of(bytes, at, u8::is_ascii_alphabetic).max(at + 1);
                is_number = EMPTY_WORDS.iter().any(|word| word.as_bytes() == &bytes[start..at]);
            }
            if is_number && let Some(value) = whole(&text[start..at]) {
                scan.values.push(value);
                scan.places.push(start as u32..at as u32);
            }
        }
        scan
    }

    pub fn word(&self, index: usize) -> &'a str {
        &self.piece.text[self.places[index].start as usize..self.places[index].end as usize]
    }

    /// What stands before this number, back to the last; past the last number, the rest of the text.
    pub fn before(&self, index: usize) -> &'a str {
        let start = index.checked_sub(1).map_or(0, |last| self.places[last].end as usize);
        let end = self.places.get(index).map_or(self.piece.text.len(), |place| place.start as usize);
        &self.piece.text[start..end]
    }

    /// All that stands before this number, unless that is too long for a label.
    pub fn label(&self, index: usize) -> &'a str {
        let end = self.places[index].start as usize;
        if end < 300 { &self.piece.text[..end] } else { "" }
    }

    /// Whether it holds bytes that are no text.
    pub fn is_garbled(&self) -> bool {
        self.piece.text.matches('\u{fffd}').nth(1).is_some()
    }

    pub fn is_bracketed(&self, run: &Range<usize>) -> bool {
        let is_dress = [' ', '"', '\'', '\n', '\t', '.', ','];
        self.before(run.start).trim_end_matches(is_dress).ends_with(['[', '(', '{', '<'])
            && self.before(run.end).trim_start_matches(is_dress).starts_with([']', ')', '}', '>'])
    }

    /// For each number but the last, a key that is the same for gaps that are alike after them.
    pub fn gaps(&self) -> Vec<u64> {
        let between = || (1..self.values.len()).map(|index| self.before(index));
        let is_space = |gap: &&str| gap.bytes().all(|byte| byte == b' ');
        // Numbers padded to one width stand further apart by up to that width.
        let widest = self.places.iter().map(|place| place.len()).max().unwrap_or(0);
        let usual = between().filter(is_space).map(str::len).min().unwrap_or(0) + widest;
        let first_line = between().position(|gap| gap.contains('\n')).map_or(0, |index| index + 1);
        let lines_are_lists = first_line > 3 && self.values.iter().all(|&value| value <= first_line as i32);
        let mut keys = Vec::with_capacity(self.values.len());
        for (index, gap) in between().enumerate() {
            let is_between_brackets = gap.contains(CLOSERS) && gap.contains(OPENERS);
            let is_mark = |byte: &u8| !b" \t\n\"'".contains(byte) && (*byte != b',' || !is_between_brackets);
            keys.push(match draft::key(gap.bytes().filter(is_mark)) {
                _ if index > 1 && index + 3 >= self.values.len() && gap.contains(" and ") => keys[index - 2],
                // A quotation ends here, rather than one ending and the next beginning.
                key if gap.bytes().filter(|&byte| byte == b'"').count() == 1 => !key,
                0 if gap.contains('\t') => 1,
                0 if gap.contains('\n') => 2 * u64::from(lines_are_lists),
                0 if gap.len() > usual && is_space(&gap) => 3,
                key => key,
            });
        }
        keys
    }
}
