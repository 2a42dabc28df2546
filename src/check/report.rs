//! What a check found. `text::report` puts it into words.

use super::coverage::Coverage;
use super::diagnosis::Diagnosis;
use super::doubt::Doubt;
use super::exhibit::Exhibit;
use super::fault::BoardFault;
use super::findings::{Finding, FindingKind, Findings, MOST_FINDINGS};
use super::judgement::{BoardPlace, Judgement, Ruling};
use super::task::{Sizes, Task, Wanted};
use crate::board::Position;
use crate::notation::read::{ParsedBoard, Reading};

/// Under a diagnosis, a report names this many findings of each kind, as they are only examples.
const EXAMPLES: usize = 3;
const MOST_ABSENT_SIZES_NAMED: usize = 10;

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
    /// The boards that are the answers, where one solution is wanted.
    pub(super) answers: Vec<Exhibit>,
    /// The task's sizes that have solutions and no board: the first few, and how many they are.
    pub(crate) absent_sizes: Vec<usize>,
    pub(crate) absent_count: u64,
    /// How many boards are lacking at those sizes, as far as that is known.
    lacking_at_absent_sizes: u64,
    has_uncounted_absence: bool,
    /// Whether some are wrong only for the position.
    pub(crate) ignores_position: bool,
    /// How many have another size than the position.
    pub(crate) not_of_its_size: u64,
    is_wrong_after_right: bool,
    /// With any of these, the counts above are only what one reading gives, and are not shown.
    pub doubts: Vec<Doubt>,
    pub diagnosis: Option<Diagnosis>,
    pub(super) first_wrong_board: Option<(ParsedBoard, Exhibit)>,
    /// The first that is wrong whatever the position.
    pub(super) first_faulty: Option<(ParsedBoard, BoardPlace)>,
    wrong_findings: Findings,
    repeat_findings: Findings,
    pub coverage: Vec<Coverage>,
}

impl Report {
    pub(super) fn new(task: Option<Task>, position: Option<Position>) -> Self {
        Self { task, position, ..Self::default() }
    }

    /// Counts a marked board, and keeps it as a finding if it is among the first that are wrong or repeated.
    pub(super) fn record(
        &mut self,
        board: &ParsedBoard,
        judgement: Judgement,
        exhibit: impl Fn() -> Exhibit,
    ) {
        self.marked += 1;
        if self.position.as_ref().is_some_and(|position| position.size().get() != board.arrangement.side()) {
            self.not_of_its_size += 1;
        }
        if judgement.ruling != Ruling::Solution {
            self.record_wrong(board, judgement, exhibit);
        } else if let Some(first) = judgement.repeat_of {
            self.record_repeat(judgement, first);
        }
    }

    fn record_wrong(&mut self, board: &ParsedBoard, judgement: Judgement, exhibit: impl Fn() -> Exhibit) {
        let Judgement { place, ruling, repeat_of, .. } = judgement;
        self.wrong += 1;
        self.is_wrong_after_right = self.wrong < self.marked;
        self.first_wrong_board.get_or_insert_with(|| (board.clone(), exhibit()));
        if ruling == Ruling::IgnoresPosition {
            self.ignores_position = true;
        } else if self.first_faulty.is_none() {
            self.first_faulty = Some((board.clone(), place));
        }
        let original = repeat_of.unwrap_or(place).board;
        self.wrong_findings.add(original, || {
            let fault = BoardFault::of(board, self.position.as_ref()).expect("a wrong board has a fault");
            Finding::new(place, original, FindingKind::Wrong(fault), Some(exhibit()))
        });
    }

    fn record_repeat(&mut self, judgement: Judgement, first: BoardPlace) {
        self.repeats += 1;
        // A repeat is of its own family too, so that is true of all the boards that one finding stands for.

        let kind = if self.wants_families() { FindingKind::SameFamily } else { FindingKind::Repeat };
        self.repeat_findings.add(first.board, || Finding::new(judgement.place, first.board, kind, None));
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

    pub(crate) fn wants_families(&self) -> bool {
        self.task.is_some_and(|task| task.wanted == Wanted::Families)
    }

    pub(crate) fn only_side(&self) -> Option<usize> {
        if let [side] = self.sides[..] { Some(side) } else { None }
    }

    /// Whether the board with this number and this side is one that the task is about.
    pub(crate) fn marks(&self, number: u64, side: usize) -> bool {
        match self.task {
            Some(Task { wanted: Wanted::One, .. }) => {
                self.answers.iter().any(|answer| answer.number == Some(number))
            }
            Some(Task { sizes: Some(sizes), .. }) => sizes.sides().contains(&side),
            _ => true,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.repeats == 0 && !self.coverage.is_empty() && self.coverage.iter().all(Coverage::is_complete)
    }

    /// Whether the reading may be wrong, so that no verdict is given.
    pub fn is_unsure(&self) -> bool {
        !self.doubts.is_empty()
    }

    /// Whether the text does its task, if it was given one and the reading is sure.
    pub fn passes(&self) -> Option<bool> {
        if self.task.is_none() || self.is_unsure() {
            return None;
        }
        let has_all = self.absent_count == 0 && self.coverage.iter().all(Coverage::is_complete);
        Some(has_all && self.wrong == 0 && self.repeats == 0 && !self.has_only_other_sizes())
    }

    pub(crate) fn has_only_other_sizes(&self) -> bool {
        self.marked == 0 && self.of_other_sizes > 0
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

    /// Whether wrong boards lead up to one solution, which may be printed more than once.
    pub(super) fn is_only_the_last_right(&self) -> bool {
        self.wrong > 0 && !self.is_wrong_after_right && self.wrong + self.repeats + 1 == self.marked
    }

    /// The task that the text looks like an answer to. The report must have been made without one.
    pub(crate) fn likely_task(&self) -> Option<Task> {
        // A task's size settles doubts, so it must not come from a reading that is in doubt.
        if self.is_unsure() {
            return None;
        }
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
        self.wrong_findings.first(most).iter().chain(self.repeat_findings.first(most))
    }

    /// How many wrong boards are left out of [`Self::findings`].
    pub(crate) fn unnamed_wrong(&self) -> u64 {
        self.wrong - self.wrong_findings.boards_in_first(self.most_findings())
    }

    pub(crate) fn unnamed_repeats(&self) -> u64 {
        self.repeats - self.repeat_findings.boards_in_first(self.most_findings())
    }

    /// How many of the missing solutions of each size to name.
    pub(crate) fn most_missing(&self) -> usize {
        if self.diagnosis.is_some() { EXAMPLES } else { usize::MAX }
    }

    /// The number of the board to look at first: one that is in doubt, the first wrong one, or else the first answer.
    pub(crate) fn board_of_interest(&self) -> Option<u64> {
        let in_doubt = self.doubts.iter().flat_map(|doubt| &doubt.exhibits);
        let first_wrong = self.first_wrong_board.iter().map(|(_, exhibit)| exhibit);
        in_doubt.chain(first_wrong).chain(&self.answers).find_map(|exhibit| exhibit.number)
    }
}
