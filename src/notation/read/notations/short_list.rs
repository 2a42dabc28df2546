//! A list of one or two numbers: `[0]`, `1 2` or `board: 1, 2`. Only a bracket that is not round, or a colon, may set
//! it off from a label.

use super::scan::{COMMA_GAP, Scan};
use crate::notation::read::draft::{Content, Draft, Form};
use crate::notation::read::numbers::fits;
use crate::notation::read::options::Options;

const LIST_OPENERS: [char; 3] = ['[', '{', '<'];
const LIST_CLOSERS: [char; 3] = [']', '}', '>'];

pub fn read(scan: &Scan, options: &Options) -> Vec<Draft> {
    // A bare 0 is more likely the count of solutions.
    let may_be_board = options.convention.counts_from_zero || options.base == Some(0);
    if scan.segment.text.trim() == "0" && !may_be_board {
        return Vec::new();
    }
    let Some(found) = ListText::find(&scan.segment.text) else { return Vec::new() };
    let words = found.numbers.split(|c| " \t\n,;|()\"'".contains(c)).filter(|word| !word.is_empty());
    // `0000` is a string of digits.
    let number =
        |word: &str| if word.starts_with("00") { None } else { word.trim_end_matches(".0").parse().ok() };
    let list: Option<Vec<_>> = words.map(number).take(3).collect();
    let Some(list) = list else { return Vec::new() };
    // One number with words after it, as in `[1] done`, is a label.
    let is_short_list = list.len() == 2 || list.len() == 1 && !found.remark.contains(char::is_alphanumeric);
    if !is_short_list || !fits(&list) {
        return Vec::new();
    }
    vec![Draft::new(scan.segment, found.form, Content::list(list))]
}

/// The part of a line that may be a short list.
struct ListText<'a> {
    form: Form,
    numbers: &'a str,
    /// What follows the list's bracket, or stands before its colon.
    remark: &'a str,
}

impl<'a> ListText<'a> {
    fn find(text: &'a str) -> Option<Self> {
        if let Some(at) = opener_of_list(text) {
            let label = &text[..at];
            // `x[1]` and `x[1][2]` are indices.
            if label.ends_with(|c: char| c.is_alphanumeric() || c == ']') {
                return None;
            }
            let (numbers, remark) = text[at + 1..].split_once(LIST_CLOSERS)?;
            return Some(Self { form: Form::list(true, COMMA_GAP, label), numbers, remark });
        }
        if let Some((label, numbers)) = text.rsplit_once(':')
            && numbers.contains(',')
        {
            return Some(Self { form: Form::new("short-list", label), numbers, remark: label });
        }
        Some(Self { form: Form::new("short-list", ""), numbers: text, remark: "" })
    }
}

/// Where the last bracket opens, or the one before it if the last is a remark such as `[3 ms]`.
fn opener_of_list(text: &str) -> Option<usize> {
    text.rmatch_indices(LIST_OPENERS).take(2).map(|(at, _)| at).find(|&at| {
        let inside = text[at..].split(LIST_CLOSERS).next().unwrap_or_default();
        !inside.contains(char::is_alphabetic)
    })
}
