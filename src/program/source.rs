//! A program as it reads for one size and one convention.

use std::fmt;

use super::stack::CallStack;
use super::{Program, Token, TokenKind};
use crate::board::{Convention, Size};

const INDENT: &str = "    ";
/// The size that the files are written for.
const SIZE_IN_FILES: &str = "8";
/// By column, these words change places: in code, and in comments.
const NAMES_BY_COLUMN: [[&str; 2]; 2] = [["row", "col"], ["r", "c"]];
const WORDS_BY_COLUMN: [[&str; 2]; 1] = [["row", "column"]];

/// What a line does for the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// It finds an attack along a column, or it returns that finding.
    Straight,
    /// The same for a diagonal.
    Diagonal,
    /// It returns that no queen attacks.
    Safe,
    /// It calls `safe`.
    Test,
    Place,
    Print,
    Recurse,
    TakeBack,
}

pub struct SourceLine {
    /// How many levels it is indented by.
    pub depth: usize,
    pub tokens: Vec<Token>,
    pub duty: Option<Duty>,
}

/// Its `Display` is the text of the file.
pub struct Source {
    pub lines: Vec<SourceLine>,
}

impl Duty {
    fn marked_by(mark: &str) -> Option<Self> {
        match mark {
            "straight" => Some(Self::Straight),
            "diagonal" => Some(Self::Diagonal),
            "safe" => Some(Self::Safe),
            "test" => Some(Self::Test),
            "place" => Some(Self::Place),
            "print" => Some(Self::Print),
            "recurse" => Some(Self::Recurse),
            "take-back" => Some(Self::TakeBack),
            _ => None,
        }
    }
}

/// What a variable of the program by rows is called in this convention.
pub(super) fn name_in(convention: Convention, name: &'static str) -> &'static str {
    if convention.is_by_column() { swapped(name, &NAMES_BY_COLUMN) } else { name }
}

fn swapped<'a>(word: &'a str, pairs: &[[&'a str; 2]]) -> &'a str {
    for &[one, other] in pairs {
        if word == one {
            return other;
        }
        if word == other {
            return one;
        }
    }
    word
}

impl Program {
    pub fn source(&self, size: Size, convention: Convention) -> Source {
        Source { lines: self.lines.iter().map(|line| self.fitted(line, size, convention)).collect() }
    }

    fn fitted(&self, line: &str, size: Size, convention: Convention) -> SourceLine {
        let (code, mark) = line.split_once(&format!("{}@ ", self.comment_sign)).unwrap_or((line, ""));
        let depth = (code.len() - code.trim_start().len()) / INDENT.len();
        let mut code = code.trim().to_owned();
        if mark == "size" {
            code = code.replace(SIZE_IN_FILES, &size.get().to_string());
        }
        if convention.counts_from_zero
            && let Some(from_zero) = mark.strip_prefix("from 0: ")
        {
            code = from_zero.into();
        }
        let mut tokens = self.tokens_of(&code);
        if convention.is_by_column() {
            for Token { kind, text } in &mut tokens {
                let pairs: &[_] =
                    if *kind == TokenKind::Comment { &WORDS_BY_COLUMN } else { &NAMES_BY_COLUMN };
                *text = swapped(text, pairs).into();
            }
        }
        SourceLine { depth, tokens, duty: Duty::marked_by(mark) }
    }
}

impl Source {
    /// The comparison by which `safe` has just found an attack, with its values in place of its variables, such as
    /// "abs(5 - 3) == 4 - 2".
    pub(crate) fn comparison(&self, stack: &CallStack) -> Option<String> {
        if !matches!(stack.running, Duty::Straight | Duty::Diagonal) {
            return None;
        }
        let line = self.lines.iter().find(|line| line.duty == Some(stack.running))?;
        let frame = stack.frames.last()?;
        let mut text = String::new();
        for token in line.tokens.iter().filter(|token| token.kind != TokenKind::Keyword) {
            match frame.values.iter().find(|value| value.name == token.text) {
                Some(value) => text += &value.number.to_string(),
                None => text += &token.text,
            }
        }
        // What opens the body of the `if` is no part of its condition.
        Some(text.trim_matches([' ', ':', '{']).into())
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.lines {
            let code: String = line.tokens.iter().map(|token| token.text.as_str()).collect();
            writeln!(f, "{}{code}", INDENT.repeat(line.depth))?;
        }
        Ok(())
    }
}
