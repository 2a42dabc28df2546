//! One row of a drawn grid: framed, from a spreadsheet, spaced or packed.

use super::item::{Item, words};
use crate::notation::LARGEST_DRAWN;

/// In bytes, with room for a frame around each square.
pub(super) const LONGEST_ROW: usize = 16 * LARGEST_DRAWN;
const BARS: [char; 5] = ['|', '│', '║', '┃', '¦'];
const SHADES: [char; 5] = ['░', '▒', '▓', '█', '#'];
const QUEENS: [char; 5] = ['Q', '♛', '♕', 'q', '👑'];
/// The letters that people draw with. Any other is part of a word.
const LETTERS: &str = "QqXxOoTFRDE";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Packed,
    Parted,
    /// Parted 0s and 1s, which might also be a list or a pair.
    Bits,
}

pub(super) struct Row {
    /// A space is a square left blank.
    pub cells: Vec<char>,
    pub style: Style,
    /// How many boards stand side by side.
    pub panels: usize,
    /// Whether a number before the cells was taken for the row's label.
    pub numbered: bool,
}

impl Row {
    pub fn new(cells: Vec<char>, style: Style) -> Self {
        let is_bits = style == Style::Parted && cells.iter().all(|cell| matches!(cell, '0' | '1'));
        Self { cells, style: if is_bits { Style::Bits } else { style }, panels: 1, numbered: false }
    }

    /// The symbol that fills it, if only one does.
    pub fn filler(&self) -> Option<char> {
        self.cells.first().copied().filter(|first| self.cells.iter().all(|cell| cell == first))
    }

    /// The same numbers as a list, if it was written as one.
    pub fn as_list(&self) -> Option<Vec<u32>> {
        (self.style == Style::Bits).then(|| self.cells.iter().filter_map(|cell| cell.to_digit(2)).collect())
    }
}

pub(super) fn is_queen(symbol: char) -> bool {
    QUEENS.contains(&symbol)
}

/// Numbers are a row if they are 0s and 1s, perhaps after the row's own number.
pub(super) fn or_list(numbers: &[u32]) -> Item {
    let numbered =
        numbers.len() > 4 && numbers[0] > 1 && numbers[1..].iter().filter(|&&bit| bit != 0).count() == 1;
    let bits = &numbers[usize::from(numbered)..];
    if !(3..=LARGEST_DRAWN).contains(&bits.len()) || bits.iter().any(|&bit| bit > 1) {
        return Item::List(numbers.to_vec());
    }
    let cells = bits.iter().map(|&bit| char::from(b'0' + bit as u8)).collect();
    Item::Row(Row { numbered, ..Row::new(cells, Style::Bits) })
}

/// `[Q][ ][ ]` is a framed row, and no list.
pub(super) fn with_bars_for_brackets(line: &str) -> Option<String> {
    let inside = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    let cells: Vec<_> =
        inside.split(']').map(|cell| cell.trim_start().trim_start_matches('[').trim()).collect();
    let is_row = cells.len() > 2 && cells.iter().all(|cell| cell.chars().count() <= 1);
    is_row.then(|| format!("| {} |", cells.join(" | ")))
}

pub(super) fn after_label(label: &str, body: &str, queen: Option<char>) -> Option<Item> {
    let ends_in_number = label.trim_end().ends_with(|symbol: char| symbol.is_ascii_digit());
    let is_packed_row = body.trim().len() > 3 && body.matches('1').count() == 1 && ends_in_number;
    let has_queen = body.contains(is_queen) && (ends_in_number || body.trim().len() > 3);
    drawn(body, queen).filter(|_| words(body).count() > 3 || has_queen || is_packed_row)
}

pub(super) fn drawn(text: &str, queen: Option<char>) -> Option<Item> {
    if text.len() > LONGEST_ROW && !text.contains('"') {
        return None;
    }
    if is_rule(text.trim()) {
        return Some(Item::Rule);
    }
    let is_fit = |row: &Row| is_drawing(&row.cells, queen);
    if let Some(row) = framed(text, queen).or_else(|| tabular(text)).filter(is_fit) {
        return Some(Item::Row(row));
    }
    let all: Vec<_> = words(text).take(LONGEST_ROW).collect();
    if all.len() == LONGEST_ROW || all.len() > LARGEST_DRAWN && all.iter().all(|word| is_number(word)) {
        return None;
    }
    let (words, numbered) = without_labels(&all);
    let width = words.first()?.chars().count();
    // One or two short numbers, or several of two or three digits, are a total, a pair or a list.
    if words.iter().all(|word| is_number(word))
        && width < 4
        && (words.len() < 3 || width > 1 && cell(words[0]).is_none())
    {
        return None;
    }
    let cells = words.iter().map(|word| cell(word)).collect::<Option<Vec<_>>>();
    let rows = if let Some(cells) = cells.filter(|cells| cells.len() > 1) {
        vec![Row { panels: spaced_panels(text, cells.len()), numbered, ..Row::new(cells, Style::Parted) }]
    } else if words.iter().any(|word| word.chars().count() != width) {
        return None;
    } else if text.contains([',', '"', '\'', '\n']) || words.len() == width && !text.trim().contains("  ") {
        words.iter().map(|word| Row::new(word.chars().collect(), Style::Packed)).collect()
    } else {
        vec![Row { panels: words.len(), ..Row::new(words.concat().chars().collect(), Style::Packed) }]
    };
    rows.iter().all(is_fit).then(|| Item::Several(rows.into_iter().map(Item::Row).collect()))
}

fn is_number(word: &str) -> bool {
    let digits = word.trim_end_matches(['.', ')']);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// A number at either end labels a row of anything but numbers. A 0 or a 1 may be a square, and is a
/// label only beside two other symbols. Also returns whether the first word was one.
fn without_labels<'a, 'b>(words: &'a [&'b str]) -> (&'a [&'b str], bool) {
    let labels = |number: &str, rest: &[&str]| {
        let has_own_symbols =
            rest.len() == 1 || !rest.contains(&number) && rest.iter().any(|word| *word != rest[0]);
        is_number(number) && rest.concat().len() > 3 && (!matches!(number, "0" | "1") || has_own_symbols)
    };
    match words {
        _ if words.iter().all(|word| is_number(word)) && words.iter().all(|word| word.len() < 4) => {
            (words, false)
        }
        [first, middle @ .., last] if first == last && labels(first, middle) => (middle, true),
        [first, rest @ ..] if first.len() < 4 && labels(first, rest) => (rest, true),
        [rest @ .., last] if last.len() < 4 && labels(last, rest) => (rest, false),
        _ => (words, false),
    }
}

fn is_rule(text: &str) -> bool {
    let is_box = |symbol| ('─'..='╿').contains(&symbol);
    let is_joined = text.contains(|symbol| is_box(symbol) && !BARS.contains(&symbol))
        || text.matches('+').count() > 1 && text.contains(['-', '='])
        || text.contains("|---")
        || text.contains("|:-");
    is_joined && text.chars().all(|symbol| is_box(symbol) || "+-=|: ".contains(symbol))
}

/// A word that stands for one square.
pub(super) fn cell(word: &str) -> Option<char> {
    match word {
        "True" | "true" | "TRUE" | "1." | "1.0" => Some('1'),
        "False" | "false" | "FALSE" | "0." | "0.0" => Some('0'),
        _ if word.contains("e+") => char::from_digit(super::numbers::value_of(word)?, 2),
        _ => word.chars().next().filter(|symbol| symbol.len_utf8() == word.len()),
    }
}

fn framed(text: &str, queen: Option<char>) -> Option<Row> {
    let mut parts: Vec<_> = text.split(BARS).map(str::trim).collect();
    let is_margin =
        |part: &&str| part.bytes().all(|byte| byte.is_ascii_digit()) && !matches!(*part, "0" | "1");

    let has_margins = parts.len() > 1
        && (parts.last().is_some_and(is_margin) || parts[0] == "1" && text.contains(is_queen));
    if has_margins && parts.len() > 2 && parts.last().is_some_and(|last| is_margin(last) || *last == "1") {
        parts.pop();
    }
    if parts.len() > 1 && (is_margin(&parts[0]) || parts[0] == "1" && (has_margins || parts.len() == 2)) {
        parts.remove(0);
    } else if !text.contains(BARS) {
        return None;
    }
    if let [inside] = parts[..]
        && inside.chars().count() > 3
    {
        let Item::Several(mut rows) = drawn(inside, queen)? else { return None };
        return if let Some(Item::Row(row)) = rows.pop()
            && rows.is_empty()
        {
            Some(row)
        } else {
            None
        };
    }
    let content = |part: &str| {
        let mut symbols = part.chars().filter(|symbol| !SHADES[..4].contains(symbol));
        let queen = part.chars().find(|&symbol| is_queen(symbol) || Some(symbol) == queen);
        let first = queen.or_else(|| symbols.next()).unwrap_or(' ');
        (queen.is_some() && part.chars().count() <= 3 || symbols.all(|symbol| symbol == first))
            .then_some(first)
    };
    Some(Row::new(parts.into_iter().map(content).collect::<Option<_>>()?, Style::Parted))
}

/// Cells between tabs, commas or quotes, of which some are blank.
fn tabular(text: &str) -> Option<Row> {
    let separator = ['\t', ',', ';'].into_iter().find(|&separator| text.contains(separator))?;
    let content = |part: &str| match part.trim().trim_matches(['"', '\'']).trim() {
        "" => Some(' '),
        word => cell(word),
    };
    let cells: Vec<_> = text.split(separator).map(content).collect::<Option<_>>()?;
    let written = cells.iter().filter(|&&cell| cell != ' ');
    // With a symbol for the empty squares, blanks are only indentation or a trailing separator.
    let is_sparse = written.clone().all(|&cell| is_queen(cell)) || written.count() == 1;
    (is_sparse && cells.len() > 3).then(|| Row::new(cells, Style::Parted))
}

/// Boards stand side by side if the widest gaps cut the row into equal parts.
fn spaced_panels(text: &str, cells: usize) -> usize {
    let widest = text.trim().split(|symbol| symbol != ' ').map(str::len).max().unwrap_or(0);
    let (gap, count) = (" ".repeat(widest.max(2)), |panel: &str| words(panel).count());
    let panels = text.trim().split(&gap).count();
    let is_even = text.trim().split(&gap).all(|panel| count(panel) > 3 && count(panel) * panels == cells);
    if is_even && words(text).all(|word| word.chars().count() == 1) { panels } else { 1 }
}

/// Whether these are symbols that a board might be drawn with, rather than a word or a number.
fn is_drawing(cells: &[char], queen: Option<char>) -> bool {
    let mut symbols = Vec::new();
    for cell in cells.iter().filter(|&&cell| Some(cell) != queen) {
        if !symbols.contains(cell) {
            symbols.push(*cell);
        }
        if symbols.len() > 4 {
            return false;
        }
    }
    let is_usual = |&symbol: &char| is_queen(symbol) || ".#01 ".contains(symbol);
    let is_symbol =
        |&symbol: &char| !symbol.is_alphanumeric() || LETTERS.contains(symbol) || is_usual(&symbol);
    let has_digit = symbols.iter().any(char::is_ascii_digit);
    let is_bits = symbols.iter().all(char::is_ascii_digit);
    match cells.len() {
        0 => false,
        4.. if queen.is_some() && symbols.len() < 2 => true,
        1..4 => symbols.iter().all(is_usual) && (is_bits || !has_digit) && cells != [' '],
        _ => symbols.iter().all(is_symbol) && (!has_digit || symbols.len() <= 2),
    }
}
