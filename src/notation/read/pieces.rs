//! Joins the lines of one bracket, and parts the brackets of one line, so that each piece holds one thing.

use std::ops::Range;

use super::error::{Cause, ReadError};
use super::text::LONGEST;

pub const OPENERS: [char; 3] = ['[', '(', '{'];
pub const CLOSERS: [char; 3] = [']', ')', '}'];

pub struct Piece {
    pub text: String,
    pub lines: [u32; 2],
    /// After a blank line, or in another outer bracket than the piece before.
    pub after_gap: bool,
}

#[derive(Default)]
pub struct Cutter {
    pub pieces: Vec<Piece>,
    after_gap: bool,
    /// Lines that wait for a bracket to close, and the number of the first.
    held: (String, u32),
    /// How many brackets are open, and the line of the outermost.
    open: (usize, u32),
    /// Where in the held lines the latest bracket opened, for as long as none opens inside it.
    innermost: Option<usize>,
    /// The depth of an open bracket around pairs, all of which are one board.
    around_pairs: Option<usize>,
}

/// Three marks are no blank, as they may be an empty row of a spreadsheet.
pub fn is_blank(text: &str) -> bool {
    text.bytes().all(|byte| b" \t[]{}(),;".contains(&byte)) && text.matches(['\t', ',', ';', '[']).count() < 3
}

/// Where each is, and whether it opens.
fn brackets(text: &str) -> impl DoubleEndedIterator<Item = (usize, bool)> {
    let found =
        text.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}'));
    found.map(|(at, byte)| (at, b"[({".contains(&byte)))
}

/// The innermost brackets that hold a list or a drawing, rather than a pair, a square or a remark.
pub fn long_brackets(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_long = |inside: &str| {
        let mut items = inside.split([' ', ',', ';', '\t', '\n']).filter(|item| !matches!(*item, "" | "."));
        let is_remark = inside.chars().all(|c| c.is_lowercase() || " ,".contains(c));
        let is_drawn = inside.contains('Q') && inside.len() > 3 || inside.matches('.').count() > 2;
        is_drawn || items.nth(2).is_some() && !is_pair(inside) && (!is_remark || inside.contains("false"))
    };
    let ends = brackets(text).zip(brackets(text).skip(1)).filter(|(one, next)| one.1 && !next.1);
    ends.map(|((from, _), (to, _))| from..to + 1).filter(move |at| is_long(&text[at.start + 1..at.end - 1]))
}

pub fn is_pair(inside: &str) -> bool {
    let numbers = inside.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    inside.len() < 100 && numbers.count() == 2 && !inside.contains("None")
}

/// Whether a bracket that its line leaves open is a part of a remark, a smiley or a command.
fn is_prose(line: &str, at: usize) -> bool {
    let is_word = line[at + 1..].trim_start_matches('.').starts_with(char::is_alphabetic);
    is_word && !line[at..].starts_with('[') && !line[at..].contains('Q') || line[..=at].ends_with(":(")
}

/// The common case, which needs no care: a whole line such as `[1, 3, 0, 2]`.
fn is_one_plain_bracket(line: &str) -> bool {
    let ([b'[', inside @ .., b']'] | [b'(', inside @ .., b')']) = line.as_bytes() else { return false };
    inside.iter().all(|byte| matches!(byte, b'0'..=b'9' | b',' | b' '))
}

/// Cuts the comment off a line of source code, as in `"Q...",  # top`. One that might hold a board is left.
fn drop_remark(line: &mut String) {
    let Some(at) = [" # ", " // "].into_iter().find_map(|mark| line.find(mark)) else { return };
    let (code, remark) = line.split_at(at);
    let is_after_an_item = code.trim_end().ends_with([',', '"', '\'', '[', ']', '}', ';']);
    let is_prose = remark.contains(char::is_lowercase) && remark.matches(char::is_numeric).count() < 4;
    if is_after_an_item && is_prose && !remark.contains(CLOSERS) {
        line.truncate(at);
    }
}

impl Cutter {
    pub fn add(&mut self, mut line: String, number: u32) -> Result<(), ReadError> {
        if self.held.0.is_empty() && is_one_plain_bracket(&line) && self.open.0 == 0 {
            self.push(line, [number; 2]);
            return Ok(());
        }
        if self.open.0 > 0 || line.contains('[') {
            drop_remark(&mut line);
        }
        // Most lines have no bracket, which a fold tells at once.
        let may_have_one =
            line.bytes().fold(false, |found, byte| found | matches!(byte, b'(' | b')' | b'['..));
        let first_bracket = may_have_one.then(|| brackets(&line).next()).flatten();
        // The bracket that the held lines waited for has turned out to hold others.
        if self.around_pairs.is_none() && first_bracket.is_some_and(|(_, opens)| opens) {
            let (text, first) = std::mem::take(&mut self.held);
            (first..).zip(text.lines()).for_each(|(number, line)| self.part(line.into(), number));
            self.innermost = None;
        }
        let start = self.held.0.len();
        match start {
            0 if first_bracket.is_none() => self.push(line, [number; 2]),
            0 => self.held = (line, number),
            1..LONGEST => self.held.0.extend(["\n", &line]),
            _ => return Err(Cause::Unclosed.at(self.held.1)),
        }
        self.follow_brackets(start, number);
        if self.innermost.is_none() && self.around_pairs.is_none() && !self.held.0.is_empty() {
            let (text, first) = std::mem::take(&mut self.held);
            self.part(text, first);
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<Piece>, ReadError> {
        if self.open.0 > 0 { Err(Cause::Unclosed.at(self.open.1)) } else { Ok(self.pieces) }
    }

    fn follow_brackets(&mut self, start: usize, number: u32) {
        let (text, line) = (&self.held.0, &self.held.0[start..]);
        let prose = brackets(line).next_back().filter(|&(at, opens)| opens && is_prose(line, at));
        for (at, opens) in brackets(line).filter(|&bracket| Some(bracket) != prose) {
            if opens {
                self.open = (self.open.0 + 1, if self.open.0 == 0 { number } else { self.open.1 });
                self.innermost = Some(start + at + 1);
            } else if self.open.0 > 0 {
                self.open.0 -= 1;
                let is_in_another = |from| self.open.0 > 0 && is_pair(&text[from..start + at]);
                self.around_pairs = match self.innermost.take() {
                    Some(from) => is_in_another(from).then_some(self.open.0),
                    None => self.around_pairs.filter(|&depth| depth <= self.open.0),
                };
            }
        }
    }

    /// Each long bracket becomes a piece, under the latest words before it.
    fn part(&mut self, text: String, mut line: u32) {
        let line_ends = |part: &str| part.matches('\n').count() as u32;
        let long: Vec<_> = long_brackets(&text).collect();
        if long.len() < 2 {
            let last = line + line_ends(&text);
            return self.push(text, [line, last]);
        }
        let (mut start, mut label) = (0, "");
        for (index, bracket) in long.iter().enumerate() {
            let (between, end) =
                (&text[start..bracket.start], if index + 1 == long.len() { text.len() } else { bracket.end });
            if between.contains(char::is_alphanumeric) && !matches!(between.trim(), "and" | "or") {
                label = if between.len() < 80 { between } else { "" };
            }
            self.after_gap |= start > 0 && between.contains(OPENERS);
            let lines = [line + line_ends(between), line + line_ends(&text[start..end])];
            self.push([label, &text[bracket.start..end]].concat(), lines);
            (start, line) = (end, lines[1]);
        }
    }

    fn push(&mut self, text: String, lines: [u32; 2]) {
        let after_gap = std::mem::replace(&mut self.after_gap, is_blank(&text));
        if !self.after_gap {
            self.pieces.push(Piece { text, lines, after_gap });
        }
    }
}
