//! What one segment of a line is, seen alone.

use super::row::{self, Row};
use super::{chess, numbers};
use crate::notation::LARGEST_DRAWN;
use crate::words::grouped;

pub(super) enum Item {
    /// Spaces and separators.
    Nothing,
    /// A title, a label or a remark.
    Text,
    /// A line drawn between rows.
    Rule,

    /// One number, as written.
    Number {
        digits: String,
        labelled: bool,
    },
    /// Two or more.
    List(Vec<u32>),
    /// A list whose first number may be its label.
    Unclear {
        list: Vec<u32>,
        cause: String,
    },
    Pairs(Vec<[u32; 2]>),
    /// Files and ranks, from 0.
    Squares(Vec<[u32; 2]>),
    Fen {
        side: usize,
        queens: Vec<[u32; 2]>,
    },
    Row(Row),
    Several(Vec<Item>),
}

/// An error is the cause why something that looks like a board cannot be read as one.
pub(super) fn classify(text: &str, queen: Option<char>) -> Result<Item, String> {
    if let Some(list) = numbers::plain_list(text) {
        return Ok(Item::List(list));
    }
    let parts = text.split(';').filter(|part| !part.trim().is_empty());
    if parts.clone().nth(1).is_some() && parts.clone().all(|part| words(part).nth(3).is_some()) {
        return parts.map(|part| classify(part, queen)).collect::<Result<_, _>>().map(Item::Several);
    }
    if let Some(item) = row::drawn(text, queen) {
        return Ok(item);
    }
    if text.chars().all(|symbol| is_separator(symbol) || symbol == ':') {
        return Ok(Item::Nothing);
    }
    let (label, body) = split_label(text);
    if body.len() < text.len()
        && let Some(item) = row::after_label(label, body, queen)
    {
        return Ok(item);
    }
    if let Some(item) = chess::fen(body).or_else(|| chess::squares(body)) {
        return item;
    }
    if let Some(pairs) =
        numbers::worded_pair(text).map(|pair| vec![pair]).or_else(|| numbers::assigned_pairs(text))
    {
        return Ok(Item::Pairs(pairs));
    }
    match numbers::read(body, !label.is_empty())? {
        // What looked like a label may be the board, before a remark such as ": valid".
        Item::Text | Item::Number { .. }
            if let Ok(list @ Item::List(_)) = numbers::read(label, false)
                && numbers::is_long(&list) =>
        {
            Ok(list)
        }
        Item::Text if text.len() > row::LONGEST_ROW => Err(too_wide()),
        item => Ok(item),
    }
}

pub(super) fn too_wide() -> String {
    format!("this line is no list, and a drawn board may be at most {} wide", grouped(LARGEST_DRAWN as u64))
}

pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"' | '\'')
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// A label ends at the last `:` or `=`, unless there are only numbers, as in `0: 1, 1: 3`.
fn split_label(text: &str) -> (&str, &str) {
    let is_mapping = text.matches([':', '=']).count() > 2 && !text.chars().any(char::is_alphabetic);
    match text.rsplit_once([':', '=']) {
        Some(halves) if !is_mapping => halves,
        _ => ("", text),
    }
}
