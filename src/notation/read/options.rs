//! What the user can say about how a text is read.

use std::collections::BTreeSet;
use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::board::Convention;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Every board has this size, and one of another is refused.
    pub size: Option<usize>,
    /// The sizes that a task is about. Boards of other sizes are read too.
    #[serde(skip)]
    pub expected_sizes: Option<RangeInclusive<usize>>,
    /// The number of the first row and column in lists and pairs: 0 or 1.
    pub base: Option<u32>,
    /// Whether lists give the row of each column, and pairs are (column, row).
    pub by_column: Option<bool>,
    /// How a list goes and counts where neither the user nor the text says so.
    pub convention: Convention,
    pub queen: Option<char>,
    pub blocked: Option<char>,
    /// Lines like these are passed over.
    pub ignored: Vec<String>,
    /// These very lines are passed over.
    pub ignored_lines: Vec<LineRange>,
}

/// Lines of a text, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineRange(pub RangeInclusive<u64>);

impl LineRange {
    /// Reads one number, or a rising range such as `7-14`.
    pub fn parse(text: &str) -> Option<Self> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        match (first.parse(), last.parse()) {
            (Ok(first), Ok(last)) if 1 <= first && first <= last => Some(Self(first..=last)),
            _ => None,
        }
    }
}

/// Writes them as they are typed.
impl Display for LineRange {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (first, last) = self.0.clone().into_inner();
        if first == last { write!(f, "{first}") } else { write!(f, "{first}-{last}") }
    }
}

impl Options {
    /// Lists go and count as the convention says, unless their text says otherwise.
    pub fn following(convention: Convention) -> Self {
        Self { convention, ..Self::default() }
    }

    /// Whether the user has said that boards of this size are to come.
    pub(crate) fn expects(&self, side: usize) -> bool {
        self.size == Some(side) || self.expected_sizes.as_ref().is_some_and(|sizes| sizes.contains(&side))
    }

    /// The size that the user has said the boards have, if that is just one.
    pub(crate) fn only_size(&self) -> Option<usize> {
        let only_expected = self.expected_sizes.as_ref().filter(|sizes| sizes.start() == sizes.end());
        self.size.or(only_expected.map(|sizes| *sizes.start()))
    }
}

/// The lines that the user has asked to pass over.
pub struct IgnoredLines<'a> {
    patterns: Vec<LinePattern>,
    ranges: &'a [LineRange],
}

impl<'a> IgnoredLines<'a> {
    pub fn of(options: &'a Options) -> Self {
        let patterns = options.ignored.iter().map(|line| LinePattern::of(line)).collect();
        Self { patterns, ranges: &options.ignored_lines }
    }

    pub fn contains(&self, line: &str, number: u64) -> bool {
        let may_have_pattern = !self.patterns.is_empty() && !line.trim().is_empty();
        may_have_pattern && self.patterns.contains(&LinePattern::of(line))
            || self.ranges.iter().any(|range| range.0.contains(&number))
    }
}

/// What lines that are alike have in common.
#[derive(PartialEq, Eq)]
enum LinePattern {
    /// `state [1, 3]` is like `state [2, 0, 3, 1]`.
    Words(BTreeSet<String>),
    /// `(1, 2)` is like `(3, 0)`, but not like `(1, 3, 0, 2)`. Nor is `2 4 1 3` like the row `0 1 0 0`.
    NoWords { signs: BTreeSet<char>, numbers: usize, is_row_of_bits: bool, has_letters: bool },
}

impl LinePattern {
    fn of(line: &str) -> Self {
        let words = line.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1 && *word != "None");
        let words: BTreeSet<_> = words.map(String::from).collect();
        if !words.is_empty() {
            return Self::Words(words);
        }
        let signs = line.chars().filter(|&c| !c.is_alphanumeric() && !" -".contains(c));
        let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
        let numbers: Vec<_> = numbers.collect();
        let is_row_of_bits = numbers.concat().len() > 2 && !line.contains(|c| matches!(c, '2'..='9'));
        // `a2 b4 c1 d3` is not like `2 4 1 3`, but a row with a queen is like one without.
        let has_letters =
            !numbers.is_empty() && !is_row_of_bits && line.replace("None", "").contains(char::is_alphabetic);
        Self::NoWords { signs: signs.collect(), numbers: numbers.len(), is_row_of_bits, has_letters }
    }
}
