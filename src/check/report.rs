//! What a check found, and its sentences.

use super::coverage::Coverage;
use super::judgement::{Judgement, Place, Ruling, fault};
use super::pattern::Pattern;
use crate::board::Position;
use crate::notation::read::{Board, Notation, Reading};
use crate::words::{counted, excerpt, grouped};

/// Of each kind, a report names this many findings and counts the rest.
const MOST_FINDINGS: usize = 20;
/// The same under a pattern, of which they are only examples.
const EXAMPLES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub place: Place,
    /// Goes on from the board's name: "repeats board 3".
    pub text: String,
}

/// Each board is a solution, a repeat of one, or wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    pub reading: Reading,
    /// If all boards have the same.
    pub only_side: Option<usize>,
    pub repeats: u64,
    pub wrong: u64,
    /// Whether some are wrong only for the position.
    ignores_position: bool,
    /// The size of the position, and how many boards have another.
    other_size: Option<(usize, u64)>,
    pub pattern: Option<Pattern>,
    first_wrong: Vec<Finding>,
    first_repeats: Vec<Finding>,
    pub coverage: Vec<Coverage>,
}

impl Report {
    pub(super) fn record(
        &mut self,
        board: &Board,
        Judgement { place, ruling, repeat_of }: Judgement,
        position: Option<&Position>,
    ) {
        self.ignores_position |= ruling == Ruling::IgnoresPosition;
        if let Some(side) = position.map(|position| position.size().get())
            && side != board.arrangement.side()
        {
            self.other_size.get_or_insert((side, 0)).1 += 1;
        }
        match (ruling, repeat_of) {
            (Ruling::Solution, None) => {}
            (Ruling::Solution, Some(first)) => {
                self.repeats += 1;
                if self.first_repeats.len() < MOST_FINDINGS {
                    self.first_repeats
                        .push(Finding { place, text: format!("repeats board {}", grouped(first.board)) });
                }
            }
            _ => {
                self.wrong += 1;
                if self.first_wrong.len() < MOST_FINDINGS
                    && let Some(fault) = fault(board, position, board.labels())
                {
                    let verdict = if ruling == Ruling::IgnoresPosition {
                        "ignores the position"
                    } else {
                        "is not a solution"
                    };
                    self.first_wrong.push(Finding { place, text: format!("{verdict}: {fault}") });
                }
            }
        }
    }

    pub fn is_complete(&self) -> bool {
        self.repeats == 0 && !self.coverage.is_empty() && self.coverage.iter().all(Coverage::is_complete)
    }

    /// What matters most comes first: doubts about the reading, then the pattern, then the count.
    pub fn headlines(&self) -> Vec<String> {
        let pattern = self.pattern.map(Pattern::sentence);
        [
            doubts(&self.reading),
            pattern,
            Some(self.summary()),
            blocked_offer(&self.reading).filter(|_| self.wrong > 0),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub fn summary(&self) -> String {
        let (boards, of) =
            (self.reading.boards(), if self.ignores_position { " of the position" } else { "" });
        let verdict = match (boards, self.wrong) {
            (1, 0) => "It is a solution.".into(),
            (1, _) => format!("It is not a solution{of}."),
            (_, 0) => format!("All {} are solutions.", grouped(boards)),
            (2, 2) => format!("Neither is a solution{of}."),
            (_, wrong) if wrong == boards => format!("None of the {} is a solution{of}.", grouped(boards)),
            (_, 1) => format!("1 of {} is not a solution{of}.", grouped(boards)),
            (_, wrong) => format!("{} of {} are not solutions{of}.", grouped(wrong), grouped(boards)),
        };
        let also = |count, one: &str, many| match count {
            0 => String::new(),
            1 => format!(" 1 {one}."),
            _ => format!(" {} {many}.", grouped(count)),
        };
        let missing = self.coverage.iter().map(Coverage::shortfall).sum();
        [
            verdict,
            self.difference_of_size().unwrap_or_default(),
            also(self.repeats, "is a repeat", "are repeats"),
            also(missing, "solution is missing", "solutions are missing"),
        ]
        .concat()
    }

    fn difference_of_size(&self) -> Option<String> {
        let (wanted, others) = self.other_size?;
        let boards = match (self.only_side, others) {
            (Some(side), 1) => format!("the board has size {}", grouped(side as u64)),
            (Some(side), _) => format!("the boards have size {}", grouped(side as u64)),
            (None, 1) => "1 board does not".into(),
            (None, _) => format!("{} boards do not", grouped(others)),
        };
        Some(format!(" The sizes differ: the position has size {wanted}, and {boards}."))
    }

    /// How many findings of each kind to name.
    fn most_findings(&self) -> usize {
        match self.pattern {
            Some(Pattern::SameBoard) => 1,
            Some(_) => EXAMPLES,
            None => MOST_FINDINGS,
        }
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        let most = self.most_findings();
        self.first_wrong.iter().take(most).chain(self.first_repeats.iter().take(most))
    }

    /// What is left out of [`Self::findings`], if anything.
    pub(crate) fn unnamed(&self) -> Option<String> {
        let kinds = [(self.wrong, "more wrong board"), (self.repeats, "more repeat")];
        let left_out = kinds.map(|(all, noun)| (all.saturating_sub(self.most_findings() as u64), noun));
        let parts: Vec<_> =
            left_out.iter().filter(|(more, _)| *more > 0).map(|(more, noun)| counted(*more, noun)).collect();
        (!parts.is_empty()).then(|| format!("And {}.", parts.join(" and ")))
    }

    /// How many of the missing solutions of each size to name.
    pub fn most_missing(&self) -> usize {
        if self.pattern.is_some() { EXAMPLES } else { usize::MAX }
    }

    pub(crate) fn first_wrong(&self) -> Option<Place> {
        self.first_wrong.first().map(|finding| finding.place)
    }
}

pub fn doubts(reading: &Reading) -> Option<String> {
    let lines: Vec<_> = reading.first_doubtful.iter().take(5).map(u64::to_string).collect();
    match (reading.doubtful, lines.join(", ")) {
        (0, _) => None,
        (1, line) => Some(format!("Line {line} looks like a board, but was not read as one.")),
        (..=5, lines) => Some(format!("Lines {lines} look like boards, but were not read as such.")),
        (all, lines) => Some(format!(
            "Lines {lines} and {} more look like boards, but were not read as such.",
            grouped(all - 5)
        )),
    }
}

/// For a text that is no solution, and may be a lone grid of reserved squares.
pub fn blocked_offer(reading: &Reading) -> Option<String> {
    let [(Notation::Grid { queen }, 1)] = reading.notations[..] else { return None };
    let symbol = Some(excerpt(&queen.to_string(), 1)).filter(|_| !"Qq♛♕👑1".contains(queen))?;
    Some(format!("If {symbol} marks a blocked square, say so with “Read as…” or --blocked '{symbol}'."))
}

impl std::fmt::Display for Finding {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Board {} (line {}) {}.", grouped(self.place.board), self.place.line, self.text)
    }
}
