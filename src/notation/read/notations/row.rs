//! One row of a drawn grid: framed, from a spreadsheet, spaced or packed.

use std::cmp::max_by_key;
use std::collections::BTreeSet;

use super::scan::whole;
use super::symbols::is_queen;
use super::{BOARD_LIKE, Options, pieces};

/// Says what the symbols mean, where a grid alone could be taken another way.
pub const LEGEND: &str = "(Q is a queen, # is blocked)";
/// Stands for a number above 1, which at the end of a row may be its label.
pub const LABEL: char = '\u{1}';
pub const NUMBERS: [char; 3] = ['0', '1', LABEL];
/// In bytes, with room for a frame around each square.
pub const LONGEST_ROW: usize = 30 * crate::notation::LARGEST_DRAWN;
pub const BARS: [char; 5] = ['|', '│', '║', '┃', '¦'];
/// The letters that people draw with. Any other is part of a word, unless it is a line's lone capital.
const LETTERS: &str = "QqXxOoTFRDEWB";

pub struct Row {
    /// A space is a square left blank.
    pub cells: Vec<char>,
    /// How many boards stand side by side.
    pub panels: usize,
    pub is_packed: bool,
}

/// What our own formats write around their boards.
pub fn is_our_heading(line: &str) -> bool {
    let line = line.trim_ascii_end();
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let rest =
        line.strip_prefix("Solution ").or(line.strip_suffix(" solutions")).or(line.strip_suffix(" solution"));
    rest.is_some_and(is_number)
        || line.starts_with("**********************") && line.len() > 43 && is_number(line.trim_matches('*'))
        || line == LEGEND
}

/// A line of a frame, which may stand in a comment or a log.
pub fn is_frame(text: &str, options: &Options) -> bool {
    let is_box = |symbol| ('─'..='╿').contains(&symbol);
    let is_joined = text.contains(|symbol| is_box(symbol) && !BARS.contains(&symbol))
        || ["+-", "+=", "--|", "--:", "-- -"].iter().any(|joint| text.contains(joint))
            && !text.contains("- - ");
    let is_part = |symbol| is_box(symbol) || "+-=|: \t".contains(symbol);
    is_joined && body(text, options).trim_start_matches(|c| " #/;%>*])".contains(c)).chars().all(is_part)
}

pub fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | '\n' | ',' | ';' | '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}')
        || BARS.contains(&symbol)
}

fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The one capital that stands outside the words of a line, as in `- V - -` or `-V--`.
fn lone_capital(text: &str) -> Option<char> {
    let plain = words(text).filter_map(|word| word.rsplit([':', '=']).next());
    let mut capitals = plain.filter_map(|word| {
        let mut letters = word.chars().filter(|&c| c.is_alphanumeric() && c != '0');
        letters.next().filter(|&first| first.is_uppercase() && letters.all(|c| c == first))
    });
    capitals.next().filter(|&first| capitals.all(|capital| capital == first))
}

/// The longest stretch without a name, a time, or a label such as `3:`.
fn body<'a>(text: &'a str, options: &Options) -> &'a str {
    let named = [options.queen, options.blocked, lone_capital(text)];
    let is_foreign = |c: char| c.is_alphabetic() && !LETTERS.contains(c) && !named.contains(&Some(c));
    // Where `:` or `=` is all along the line, it draws the squares.
    let is_drawn = [':', '='].map(|mark| text.matches(mark).count() > 2);
    let (mut longest, mut start, mut at, mut after_time) = ("", 0, 0, false);
    for run in text.split_inclusive(is_separator) {
        let word = run.trim_end_matches(is_separator);
        let follows_name = |at| word[..at].ends_with(|c: char| c.is_alphanumeric() && !is_queen(c));
        let is_end = |&(at, mark): &(usize, &str)| !is_drawn[usize::from(mark == "=")] || follows_name(at);
        let end = word.rmatch_indices([':', '=']).find(is_end).map_or(0, |(at, _)| at + 1);
        let is_time =
            matches!(word.as_bytes(), [_, b'0'..=b'9', b':', _, _, b':', ..] | [b'2', _, _, _, b'-', ..]);
        let is_name = word[end..].contains(is_foreign) && truth(word).is_none() && whole(word).is_none();
        let is_call = run.ends_with('(') && word.ends_with(char::is_alphabetic);
        let label = if is_time || after_time || is_name || is_call { word.len() } else { end };
        if label > 0 {
            // As in `App( 4312): `, where the bracket is a part of the label.
            let stretch = if word == ":" && text[..at].ends_with(')') { "" } else { &text[start..at] };
            longest = max_by_key(longest, stretch, |stretch| stretch.len());
            start = at + label;
        }
        // A comma may come before the thousandths of a second.
        (at, after_time) = (at + run.len(), is_time && run.ends_with(','));
    }
    max_by_key(longest, &text[start..], |stretch| stretch.len())
}

fn truth(word: &str) -> Option<char> {
    match word {
        "True" | "true" | "TRUE" => Some('1'),
        "False" | "false" | "FALSE" | "None" | "null" | "nil" | "NIL" => Some('0'),
        _ => None,
    }
}

/// Whether a word could be squares with nothing between them, which `2413`, `->` and `10x10` cannot.
fn is_packed(word: &str) -> bool {
    let is_size = word.split_once(['x', '×']).is_some_and(|(rows, columns)| rows == columns);
    !(word.contains(|c| matches!(c, '2'..='9' | '>' | '/')) || is_size && word.starts_with('1'))
}

/// A word that stands for one square.
fn cell(word: &str, options: &Options) -> Option<char> {
    let queen = word.chars().find(|&c| is_queen(c) || Some(c) == options.queen);
    let mut symbols = word.chars().filter(|&c| !"░▒▓█".contains(c) || word.chars().all(|other| other == c));
    match word.chars().count() {
        0 | 1 if !word.starts_with(|c| matches!(c, '2'..='9')) => word.chars().next().or(Some(' ')),
        _ if word.starts_with(|c: char| c.is_ascii_digit()) => {
            Some(char::from_digit(whole(word)? as u32, 2).filter(|_| word.contains('.')).unwrap_or(LABEL))
        }
        2 | 3 if word.ends_with(|c: char| c.is_ascii_digit()) => None,
        2 | 3 => queen.or(truth(word)).or(symbols.clone().nth(word.chars().count() - 2)).or(symbols.next()),
        _ => truth(word),
    }
}

/// Among blank squares, a row's number may share a field with the first, and again with the last.
fn parts<'a>(body: &'a str, marks: &[char]) -> Vec<&'a str> {
    let (number, rest) = body.trim_start().split_once([' ', '\t']).unwrap_or_default();
    let has_own_field =
        body.trim_start()[number.len()..].find(marks) < Some(if marks == BARS { 3 } else { 1 });
    if whole(number).is_none() || has_own_field || words(rest).count() > 2 {
        return body.split(marks).collect();
    }
    let inside = rest.trim_end().strip_suffix(number).filter(|inside| inside.ends_with(' '));
    [number].into_iter().chain(inside.unwrap_or(rest).split(marks)).chain(inside.and(Some(number))).collect()
}

/// Where the squares are parted by something else than spaces, an empty one may be blank.
fn fields(body: &str, words: &[&str], options: &Options) -> Option<Vec<char>> {
    let field =
        |part: &str| cell(part.trim_matches(is_separator), options).filter(|_| self::words(part).count() < 2);
    let has_three = |marks: &[char]| body.matches(marks).nth(2).is_some();
    let parted = |marks: &[char]| parts(body, marks).into_iter().map(field).collect::<Option<Vec<_>>>();
    if has_three(&BARS) {
        let framed = body.trim().strip_prefix(BARS).and_then(|rest| rest.strip_suffix(BARS));
        return framed.map_or_else(|| parted(&BARS), |inside| inside.split(BARS).map(field).collect());
    } else if has_three(&['[']) && !body.contains(',') {
        let is_field = |part: &&str| part.ends_with(']') || !part.chars().all(is_separator);
        return body.split_inclusive(['[', ']']).filter(is_field).map(field).collect();
    }
    let cells = parted(&['\t', ',', ';'].map(|mark| [mark]).into_iter().find(|mark| has_three(mark))?)?;
    // A spreadsheet leaves most cells blank.
    (words.len() < 3 || 2 * words.len() <= cells.len() && !cells.contains(&'0')).then_some(cells)
}

/// In `-- Q2 -- --` the number is the queen's own. In `Q1 Q2 Q3 Q4` the words are names, and are left.
fn drop_numbers_of_queens(words: &mut [&str]) {
    let is_numbered = |word: &str| word.strip_prefix('Q').is_some_and(|number| number.parse::<u16>().is_ok());
    let is_empty_square = |word: &str| !word.contains(char::is_alphanumeric);
    let numbered = words.iter().filter(|word| is_numbered(word)).count();
    let empty = words.iter().filter(|word| is_empty_square(word)).count();
    if empty > numbered && empty + numbered >= BOARD_LIKE {
        for word in words.iter_mut().filter(|word| is_numbered(word)) {
            *word = "Q";
        }
    }
}

/// The common case, which needs none of the leniencies: Q and dots, with one space between them.
fn is_plain(text: &str) -> bool {
    text.len() > 2
        && text.as_bytes().chunks(2).all(|cell| matches!(cell, [b'Q' | b'.'] | [b'Q' | b'.', b' ']))
}

impl Row {
    /// A bracket that holds a row is all of it.
    pub fn of(text: &str, options: &Options) -> Option<Self> {
        if text.len() > LONGEST_ROW || is_our_heading(text) {
            return None;
        } else if is_plain(text) {
            return Some(Self { cells: text.chars().step_by(2).collect(), panels: 1, is_packed: false });
        }
        let bracket = pieces::long_brackets(text).next().map(|at| &text[at]);
        bracket.into_iter().chain([text]).find_map(|part| Self::within(text, body(part, options), options))
    }

    fn within(text: &str, body: &str, options: &Options) -> Option<Self> {
        let row = Self::side_by_side(body.trim(), options).or_else(|| Self::single(body, options))?;
        let inner = row.cells.get(1..row.cells.len().checked_sub(1)?).unwrap_or_default();
        let symbols = BTreeSet::from_iter(inner.chunk_by(char::eq).map(|same| same[0]));
        // What little is left of a sentence is no row, and among many other numbers a few bits are one more.
        let numbers = |text| words(text).filter(|word| word.ends_with(char::is_numeric)).count();
        let ends_line = || !text.rsplit(body).next().is_some_and(|rest| rest.contains(char::is_alphanumeric));
        let is_alone = || !text.contains(|c: char| c.is_alphabetic() && !is_queen(c)) && ends_line();
        let has_three = row.cells.len() == 3
            && row.filler().is_none()
            && row.is_bare()
            && (ends_line() || body.starts_with(pieces::OPENERS));
        let is_small = has_three || row.has_queen() && (is_alone() || body.contains(['[', '|', '│', '(']));
        // In `--- Board 1 ---` the same rule stands on both sides of the words.
        let count = |text, rule| words(text).filter(|&word| word == rule).count();
        let is_rule = |word| row.is_packed && count(text, word) > count(body, word);
        let is_banner = || words(body).last().is_some_and(|word| word.len() > 2 && is_rule(word));
        let is_wide = || row.cells.len() >= BOARD_LIKE && row.filler() != Some(' ') && !is_banner();
        let is_drawn =
            body.len() == text.len() || (is_small || is_wide()) && numbers(text) < numbers(body) + 7;
        (is_drawn && symbols.len() < 6 && !symbols.contains(&LABEL)).then_some(row)
    }

    fn side_by_side(body: &str, options: &Options) -> Option<Self> {
        let gaps = body.split(|symbol: char| !symbol.is_whitespace()).filter(|gap| !gap.is_empty());
        let gap = gaps.max_by_key(|gap| gap.len() + gap.matches('\t').count())?;
        let panel = |text| Self::single(text, options).filter(|row| row.cells.len() >= BOARD_LIKE);
        let gap = if gap.len() == 1 && body.contains(" | ") { " | " } else { gap };
        let panels: Vec<_> = body.split(gap).map(panel).collect::<Option<_>>()?;
        let cells = panels.iter().flat_map(|row| &row.cells).copied().collect();
        let are_alike = panels.len() > 1 && panels.iter().all(|row| row.is_like(&panels[0]));
        are_alike.then_some(Self { cells, panels: panels.len(), ..panels[0] })
    }

    fn single(body: &str, options: &Options) -> Option<Self> {
        let is_ordinal = |word: &&str| matches!(word.as_bytes(), [b'#', b'1'..=b'9', ..]);
        // A log's prefix may end with a dash, before the row's number.
        let has_one_number = |rest: &&str| !rest.contains('-') && rest.matches(char::is_numeric).count() < 3;
        let numbered =
            body.trim_start().strip_prefix("- ").filter(|rest| rest.trim().starts_with(char::is_numeric));
        let body = numbered.filter(has_one_number).unwrap_or(body);
        let mut words: Vec<_> = words(body).skip_while(is_ordinal).collect();
        drop_numbers_of_queens(&mut words);
        // Neither the empty rows of a list nor pairs are squares.
        let are_pairs = (2..words.len()).contains(&body.matches('(').count()) && body.contains(',');
        let is_one_pair = body.starts_with('(') && body.split(')').next().is_some_and(pieces::is_pair);
        if are_pairs || is_one_pair || words.iter().any(|word| word.trim_end_matches(['.', '0']) == "-1") {
            return None;
        }
        let longest = words.iter().map(|word| word.chars().count()).max().unwrap_or(0);
        let spaced = || words.iter().map(|word| cell(word, options)).collect::<Option<Vec<_>>>();
        let is_one_square =
            |word: &&str| truth(word).is_some() || word.contains("e+") || matches!(*word, "0." | "0.0");
        let is_spaced = words.len() > 3 || longest < 2 || words.iter().any(is_one_square);
        if let Some(cells) = fields(body, &words, options).or_else(|| is_spaced.then(spaced)?) {
            return Some(Self { cells, panels: 1, is_packed: false });
        }
        // The longest word is the squares, and any other a label or a part of a frame.
        let mut cells = Vec::new();
        for &word in &words {
            if word.chars().count() < longest {
                cells.push(cell(word, options).filter(|&cell| !is_queen(cell))?);
            } else if is_packed(word) && (longest > 2 || words.len() == 1) {
                cells.extend(word.chars());
            } else {
                return None;
            }
        }
        Some(Self { cells, panels: 1, is_packed: true })
    }

    /// Of one board, and without a label.
    pub fn is_bare(&self) -> bool {
        self.panels == 1 && !self.cells.contains(&LABEL)
    }

    /// Whether it could be a whole board, its rows run together.
    pub fn is_flat(&self) -> bool {
        let (width, side) = (self.cells.len(), self.cells.len().isqrt());
        let like_first = self.cells.iter().filter(|&&cell| cell == self.cells[0]).count();
        let has_queens = (side - 1..=2 * side).contains(&like_first.min(width - like_first));
        side >= BOARD_LIKE && side * side == width && has_queens && self.is_bare()
    }

    /// The symbol that fills it, if only one does.
    pub fn filler(&self) -> Option<char> {
        self.cells.first().copied().filter(|first| self.cells.iter().all(|cell| cell == first))
    }

    pub fn has_queen(&self) -> bool {
        self.cells.iter().any(|&cell| is_queen(cell))
    }

    /// Whether it is all numbers, and so might be a list.
    pub fn is_numbers(&self) -> bool {
        self.cells.iter().all(|cell| NUMBERS.contains(cell))
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (self.cells.len(), self.panels, self.is_packed) == (other.cells.len(), other.panels, other.is_packed)
    }
}
