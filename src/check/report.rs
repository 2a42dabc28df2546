//! What a check found, and its sentences.

use super::coverage::Coverage;
use super::diagnosis::Diagnosis;
use super::judgement::{BoardPlace, Judgement, Ruling, fault};
use super::task::{Sizes, Task, Wanted};
use crate::board::Position;
use crate::notation::read::{Notation, ParsedBoard, Reading};
use crate::words::{counted, excerpt, grouped};

/// Of each kind, a report names this many findings and counts the rest.
const MOST_FINDINGS: usize = 20;
/// The same under a diagnosis, of which they are only examples.
const EXAMPLES: usize = 3;
const MOST_ABSENT_SIZES_NAMED: usize = 10;
const MOST_DOUBTFUL_LINES_NAMED: u64 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub place: BoardPlace,
    sentence: String,
}

/// Each board that is marked is a solution, a repeat of one, or wrong.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub reading: Reading,
    pub task: Option<Task>,
    pub position: Option<Position>,
    pub(super) is_position_hopeless: bool,
    /// The sizes of the marked boards, the smallest first.
    pub sides: Vec<usize>,
    pub marked: u64,
    pub repeats: u64,
    pub wrong: u64,
    /// The boards that are counted and not marked: those before an answer, and those of sizes that the task lacks.
    pub working: u64,
    pub of_other_sizes: u64,
    /// The numbers of the boards that are the answers, where one solution is wanted.
    pub(super) answers: Vec<u64>,
    /// The task's sizes that have solutions and no board: the first few, and how many they are.
    absent_sizes: Vec<usize>,
    absent_count: u64,
    /// How many boards are lacking at those sizes, as far as that is known.
    lacking_at_absent_sizes: u64,
    has_uncounted_absence: bool,
    /// Whether some are wrong only for the position.
    ignores_position: bool,
    /// How many have another size than the position.
    not_of_its_size: u64,
    is_last_right: bool,
    pub diagnosis: Option<Diagnosis>,
    pub(super) first_faulty: Option<(ParsedBoard, BoardPlace)>,
    first_wrong: Vec<Finding>,
    first_repeats: Vec<Finding>,
    pub coverage: Vec<Coverage>,
}

impl Finding {
    /// The sentence names the board, and goes on with `predicate`.
    fn new(place: BoardPlace, predicate: &str) -> Self {
        Self { place, sentence: format!("Board {} (line {}) {predicate}.", grouped(place.board), place.line) }
    }
}

impl Report {
    pub(super) fn new(task: Option<Task>, position: Option<Position>) -> Self {
        Self { task, position, ..Self::default() }
    }

    /// Counts a marked board, and keeps it as a finding if it is among the first that are wrong or repeated.
    pub(super) fn record(&mut self, board: &ParsedBoard, judgement: Judgement) {
        self.marked += 1;
        self.is_last_right = judgement.ruling == Ruling::Solution;
        if self.position.as_ref().is_some_and(|position| position.size().get() != board.arrangement.side()) {
            self.not_of_its_size += 1;
        }
        if judgement.ruling != Ruling::Solution {
            self.record_wrong(board, judgement);
        } else if let Some(first) = judgement.repeat_of {
            self.record_repeat(judgement, first);
        }
    }

    fn record_wrong(&mut self, board: &ParsedBoard, Judgement { place, ruling, .. }: Judgement) {
        self.wrong += 1;
        if ruling == Ruling::IgnoresPosition {
            self.ignores_position = true;
        } else if self.first_faulty.is_none() {
            self.first_faulty = Some((board.clone(), place));
        }
        if self.first_wrong.len() < MOST_FINDINGS
            && let Some(fault) = fault(board, self.position.as_ref(), board.labels())
        {
            let predicate = match ruling {
                Ruling::IgnoresPosition => format!("ignores the position: {fault}"),
                _ => format!("is not a solution: {fault}"),
            };
            self.first_wrong.push(Finding::new(place, &predicate));
        }
    }

    fn record_repeat(&mut self, judgement: Judgement, first: BoardPlace) {
        self.repeats += 1;
        if self.first_repeats.len() < MOST_FINDINGS {
            let predicate = if judgement.is_relative {
                format!("is of the same family as board {}", grouped(first.board))
            } else {
                format!("repeats board {}", grouped(first.board))
            };
            self.first_repeats.push(Finding::new(judgement.place, &predicate));
        }
    }

    /// `lacking` is how many boards of this size the task asks for, if that is known.
    pub(super) fn note_absent_size(&mut self, side: usize, lacking: Option<u64>) {
        if self.absent_sizes.len() < MOST_ABSENT_SIZES_NAMED {
            self.absent_sizes.push(side);
        }
        self.absent_count += 1;
        self.lacking_at_absent_sizes += lacking.unwrap_or(0);
        self.has_uncounted_absence |= lacking.is_none();
    }

    pub(crate) fn only_side(&self) -> Option<usize> {
        if let [side] = self.sides[..] { Some(side) } else { None }
    }

    /// Whether the board with this number and this side is one that the task is about.
    pub(crate) fn marks(&self, number: u64, side: usize) -> bool {
        match self.task {
            Some(Task { wanted: Wanted::One, .. }) => self.answers.contains(&number),
            Some(Task { sizes: Some(sizes), .. }) => sizes.sides().contains(&side),
            _ => true,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.repeats == 0 && !self.coverage.is_empty() && self.coverage.iter().all(Coverage::is_complete)
    }

    /// Whether the text does its task, if it was given one.
    pub fn passes(&self) -> Option<bool> {
        self.task?;
        let has_all = self.absent_count == 0 && self.coverage.iter().all(Coverage::is_complete);
        Some(has_all && self.wrong == 0 && self.repeats == 0)
    }

    /// How many solutions, or families, are missing, if that is known.
    pub(super) fn missing(&self) -> Option<u64> {
        if self.has_uncounted_absence || (self.coverage.is_empty() && self.absent_count == 0) {
            return None;
        }
        let at_sizes_met: Option<u64> =
            self.coverage.iter().map(|coverage| Some(coverage.total? - coverage.found)).sum();
        Some(at_sizes_met? + self.lacking_at_absent_sizes)
    }

    fn is_only_the_last_right(&self) -> bool {
        self.marked > 1 && self.is_last_right && self.wrong + 1 == self.marked
    }

    /// The task that the text looks like an answer to. The report must have been made without one.
    pub(crate) fn likely_task(&self) -> Option<Task> {
        let sizes = Sizes { least: *self.sides.first()?, most: *self.sides.last()? };
        let wanted = if self.marked == self.sides.len() as u64
            || (self.is_only_the_last_right() && self.diagnosis.is_none())
        {
            Wanted::One
        } else if self.coverage.iter().any(|coverage| coverage.is_one_per_family) {
            Wanted::Families
        } else {
            Wanted::All
        };
        let has_every_size = sizes.sides().all(|side| self.sides.contains(&side) || matches!(side, 2 | 3));
        Some(Task { wanted, sizes: if has_every_size { Some(sizes) } else { None } })
    }

    /// What the reader must know before trusting the rest.
    pub(super) fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::from_iter(doubts(&self.reading));
        if self.is_position_hopeless {
            warnings.push("The position that it is marked against has no solution.".into());
        }
        if self.task.is_none() && self.is_only_the_last_right() {
            warnings.push(
                "Only the last board is a solution. If the others are the search's working, set the task to one \
                 solution: --task one."
                    .into(),
            );
        }
        warnings
    }

    pub(super) fn verdict(&self) -> Option<String> {
        let task = self.task?;
        Some(if self.passes()? {
            format!("Passed the task “{task}”.")
        } else {
            format!("Failed the task “{task}”.")
        })
    }

    pub fn summary(&self) -> String {
        let mut sentences = Vec::from_iter(self.right_or_wrong());
        sentences.extend(self.difference_of_size());
        let wants_families = self.task.is_some_and(|task| task.wanted == Wanted::Families);
        match (self.repeats, wants_families) {
            (0, _) => {}
            (1, false) => sentences.push("1 is a repeat.".into()),
            (1, true) => sentences.push("1 repeats a family.".into()),
            (repeats, false) => sentences.push(format!("{} are repeats.", grouped(repeats))),
            (repeats, true) => sentences.push(format!("{} repeat a family.", grouped(repeats))),
        }
        sentences.extend(self.what_is_missing(wants_families));
        sentences.extend(self.what_is_not_marked());
        sentences.join(" ")
    }

    fn right_or_wrong(&self) -> Option<String> {
        let of = if self.ignores_position { " of the position" } else { "" };
        let boards = grouped(self.marked);
        Some(match (self.marked, self.wrong) {
            (0, _) if self.absent_count > 0 => return None,
            (0, _) => "There is no solution to print.".into(),
            (1, 0) if self.working > 0 => "The last board is a solution.".into(),
            (1, _) if self.working > 0 => format!("The last board is not a solution{of}."),
            (1, 0) => "It is a solution.".into(),
            (1, _) => format!("It is not a solution{of}."),
            (_, 0) => format!("All {boards} are solutions."),
            (2, 2) => format!("Neither is a solution{of}."),
            (all, wrong) if wrong == all => format!("None of the {boards} is a solution{of}."),
            (_, 1) => format!("1 of {boards} is not a solution{of}."),
            (_, wrong) => format!("{} of {boards} are not solutions{of}.", grouped(wrong)),
        })
    }

    fn difference_of_size(&self) -> Option<String> {
        let wanted = self.position.as_ref()?.size().get();
        let boards = match (self.only_side(), self.not_of_its_size) {
            (_, 0) => return None,
            (Some(side), 1) => format!("the board has size {}", grouped(side as u64)),
            (Some(side), _) => format!("the boards have size {}", grouped(side as u64)),
            (None, 1) => "1 board does not".into(),
            (None, others) => format!("{} boards do not", grouped(others)),
        };
        Some(format!("The sizes differ: the position has size {wanted}, and {boards}."))
    }

    fn what_is_missing(&self, wants_families: bool) -> Vec<String> {
        let mut sentences = Vec::new();
        match (self.coverage.iter().map(Coverage::shortfall).sum::<u64>(), wants_families) {
            (0, _) => {}
            (1, false) => sentences.push("1 solution is missing.".into()),
            (1, true) => sentences.push("1 family is missing.".into()),
            (missing, false) => sentences.push(format!("{} solutions are missing.", grouped(missing))),
            (missing, true) => sentences.push(format!("{} families are missing.", grouped(missing))),
        }
        if self.coverage.iter().any(|coverage| coverage.is_one_per_family) {
            sentences.push("It has only one from each family.".into());
        }
        if self.task.is_some() && self.coverage.iter().any(|coverage| coverage.total.is_none()) {
            sentences.push("The board is too large to count all that it should have.".into());
        }
        let sizes = self.absent_sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        match self.absent_count {
            0 => {}
            1 => sentences.push(format!("There is no board of size {sizes}.")),
            all if all == self.absent_sizes.len() as u64 => {
                sentences.push(format!("There is no board of sizes {sizes}."))
            }
            all => sentences.push(format!("There is no board of {} sizes, first {sizes}.", grouped(all))),
        }
        sentences
    }

    fn what_is_not_marked(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        match self.working {
            0 => {}
            1 => sentences.push("1 earlier board is working, and is not marked.".into()),
            working => sentences
                .push(format!("{} earlier boards are working, and are not marked.", grouped(working))),
        }
        match self.of_other_sizes {
            0 => {}
            1 => sentences.push("1 board of another size is not marked.".into()),
            others => sentences.push(format!("{} boards of other sizes are not marked.", grouped(others))),
        }
        sentences
    }

    /// How many findings of each kind to name.
    fn most_findings(&self) -> usize {
        if self.diagnosis.is_some() { EXAMPLES } else { MOST_FINDINGS }
    }

    /// Whether there is a board to point at: one that is wrong, repeated or missing.
    pub(crate) fn has_findings(&self) -> bool {
        self.findings().next().is_some() || self.coverage.iter().any(|coverage| !coverage.named().is_empty())
    }

    pub fn findings(&self) -> impl Iterator<Item = &Finding> {
        let most = self.most_findings();
        self.first_wrong.iter().take(most).chain(self.first_repeats.iter().take(most))
    }

    /// Counts what is left out of [`Self::findings`], if anything is.
    pub(super) fn unnamed(&self) -> Option<String> {
        let most = self.most_findings() as u64;
        let wrong = counted(self.wrong.saturating_sub(most), "more wrong board");
        let repeats = counted(self.repeats.saturating_sub(most), "more repeat");
        match (self.wrong > most, self.repeats > most) {
            (true, true) => Some(format!("And {wrong} and {repeats}.")),
            (true, false) => Some(format!("And {wrong}.")),
            (false, true) => Some(format!("And {repeats}.")),
            (false, false) => None,
        }
    }

    /// How many of the missing solutions of each size to name.
    pub(super) fn most_missing(&self) -> usize {
        if self.diagnosis.is_some() { EXAMPLES } else { usize::MAX }
    }

    /// The number of the board to look at first: the first wrong one, or else the first answer.
    pub(crate) fn board_of_interest(&self) -> Option<u64> {
        self.first_wrong.first().map(|finding| finding.place.board).or(self.answers.first().copied())
    }
}

/// Warns of the lines that look like boards and were not read as such, if there are any.
pub fn doubts(reading: &Reading) -> Option<String> {
    let lines: Vec<_> =
        reading.first_doubtful.iter().take(MOST_DOUBTFUL_LINES_NAMED as usize).map(u64::to_string).collect();
    let lines = lines.join(", ");
    match reading.doubtful {
        0 => None,
        1 => Some(format!("Line {lines} looks like a board, but was not read as one.")),
        2..=MOST_DOUBTFUL_LINES_NAMED => {
            Some(format!("Lines {lines} look like boards, but were not read as such."))
        }
        all => Some(format!(
            "Lines {lines} and {} more look like boards, but were not read as such.",
            grouped(all - MOST_DOUBTFUL_LINES_NAMED)
        )),
    }
}

/// Suggests reading a lone grid's symbol as a blocked square, unless it is a usual symbol for a queen.
pub fn blocked_offer(reading: &Reading) -> Option<String> {
    let [(Notation::Grid { queen }, 1)] = reading.notations[..] else { return None };
    if "Qq♛♕👑1".contains(queen) {
        return None;
    }
    let symbol = excerpt(&queen.to_string(), 1);
    Some(format!("If {symbol} marks a blocked square, say so with “Read as…” or --blocked '{symbol}'."))
}

impl std::fmt::Display for Finding {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.sentence)
    }
}
