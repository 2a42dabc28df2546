//! Marks each board of a text as it is read, and then sums the text up.

use std::collections::BTreeMap;
use std::io::{self, Read};

use super::audit::{Audit, BYTES_READ_AGAIN, Kinds};
use super::coverage::Coverage;
use super::diagnosis::Diagnosis;
use super::exhibit::Exhibit;
use super::judgement::{BoardPlace, Judgement};
use super::report::Report;
use super::tally::BoardCounts;
use super::task::{Sizes, Task, Wanted};
use super::totals::{TotalsCache, countable};
use crate::board::{Position, Verdict};
use crate::cancel::{Cancel, Cancelled};
use crate::notation::read::{self, Options, ParsedBoard, ReadError, Reading};
use crate::solve::Selection;

/// How a text is read, and what its boards are marked against.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MarkingOptions {
    pub options: Options,
    pub position: Option<Position>,
    pub task: Option<Task>,
}

/// Which sizes to compare with their full list of solutions, where no task says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoverageMethod {
    Never,
    /// Those with several boards, where that is quick.
    Lists,
    Always,
}

/// Checks one text after another, and counts the solutions of each size only once.
pub struct Checker<'a> {
    compare: CoverageMethod,
    cancel: &'a Cancel,
    totals: TotalsCache,
}

/// The boards of one text that have been marked so far.
struct Marking<'a> {
    options: &'a MarkingOptions,
    report: Report,
    tallies: BTreeMap<usize, BoardCounts>,
}

/// Checks one text, and tells `on_marked` of each board that is marked.
pub fn check(
    input: impl Read,
    options: &MarkingOptions,
    compare: CoverageMethod,
    cancel: &Cancel,
    on_marked: impl FnMut(&ParsedBoard, Judgement) -> io::Result<()>,
) -> Result<Report, ReadError> {
    Checker::new(compare, cancel).check(input, options, |_, _| Ok(()), on_marked)
}

impl MarkingOptions {
    /// The sizes that the task is about, if it names any. A position names its own.
    fn sizes(&self) -> Option<Sizes> {
        self.task?.sizes.or(self.position.as_ref().map(|position| Sizes::only(position.size().get())))
    }

    fn wants(&self, wanted: Wanted) -> bool {
        self.task.is_some_and(|task| task.wanted == wanted)
    }
}

impl Marking<'_> {
    fn mark(&mut self, board: &ParsedBoard, place: BoardPlace, exhibit: impl Fn() -> Exhibit) -> Judgement {
        let position = self.options.position.as_ref();
        let new_tally = || BoardCounts::new(board, self.options.wants(Wanted::Families));
        let judgement = self
            .tallies
            .entry(board.arrangement.side())
            .or_insert_with(new_tally)
            .judge(board, place, position);
        self.report.record(board, judgement, exhibit);
        judgement
    }
}

impl<'a> Checker<'a> {
    pub(crate) fn new(compare: CoverageMethod, cancel: &'a Cancel) -> Self {
        Self { compare, cancel, totals: TotalsCache::default() }
    }

    /// Tells `on_read` of every board with its number, and `on_marked` of those that the task is about.
    pub(crate) fn check(
        &mut self,
        mut input: impl Read,
        options: &MarkingOptions,
        mut on_read: impl FnMut(&ParsedBoard, u64) -> io::Result<()>,
        mut on_marked: impl FnMut(&ParsedBoard, Judgement) -> io::Result<()>,
    ) -> Result<Report, ReadError> {
        let sizes = options.sizes();
        let read_options = Options { expected_sizes: sizes.map(Sizes::sides), ..options.options.clone() };
        let task = options.task.map(|task| Task { sizes, ..task });
        let mut marking = Marking {
            options,
            report: Report::new(task, options.position.clone()),
            tallies: BTreeMap::new(),
        };
        // Where one solution is wanted, this has the latest board: of each size named, or else of all.
        let mut answers = BTreeMap::new();
        let mut number = 0;
        let mut kinds = Kinds::default();
        let mut opening = Vec::new();
        input.by_ref().take(BYTES_READ_AGAIN as u64).read_to_end(&mut opening)?;
        let reading = read::boards(opening.chain(input), &read_options, |board, source| {
            self.cancel.check()?;
            number += 1;
            on_read(&board, number)?;
            kinds.add(&board, number, source);
            let exhibit = || Exhibit::of_board(&board, number, source);
            let place = BoardPlace { board: number, line: *board.lines.start() };
            let side = board.arrangement.side();
            if sizes.is_some_and(|sizes| !sizes.sides().contains(&side)) {
                marking.report.of_other_sizes += 1;
            } else if options.wants(Wanted::One) {
                let key = if sizes.is_some() { Some(side) } else { None };
                let exhibit = exhibit();
                if answers.insert(key, (board, place, exhibit)).is_some() {
                    marking.report.working += 1;
                }
            } else {
                on_marked(&board, marking.mark(&board, place, exhibit))?;
            }
            Ok(())
        });
        let mut answers: Vec<_> = answers.into_values().collect();
        answers.sort_unstable_by_key(|(_, place, _)| place.board);
        marking.report.reading = match reading {
            Err(ReadError::NoBoard) if self.needs_no_board(options)? => Reading::default(),
            reading => reading?,
        };
        for (board, place, exhibit) in answers {
            on_marked(&board, marking.mark(&board, place, || exhibit.clone()))?;
            marking.report.answers.push(exhibit);
        }
        self.sum_up(&mut marking)?;

        let Marking { mut report, tallies, .. } = marking;
        let audit = Audit {
            report: &report,
            options: &read_options,
            kinds: &kinds,
            tallies: &tallies,
            opening: &opening,
        };
        report.doubts = audit.doubts();
        if report.is_unsure() {
            report.diagnosis = None;
        }
        Ok(report)
    }

    /// Whether the task is only about boards that have no solution.
    fn needs_no_board(&mut self, options: &MarkingOptions) -> Result<bool, Cancelled> {
        let Some(sizes) = options.sizes() else { return Ok(false) };
        for side in sizes.sides() {
            if !self.has_no_solution(side, options)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Returns false where it would take too long to be sure.
    fn has_no_solution(&mut self, side: usize, options: &MarkingOptions) -> Result<bool, Cancelled> {
        let Some(position) = options.position.as_ref().filter(|position| position.size().get() == side)
        else {
            return Ok(matches!(side, 2 | 3));
        };
        match countable(side, Some(position)) {
            Some(position) => Ok(self.totals.of(&Selection::all(&position), self.cancel)? == 0),
            None => Ok(position.verdict() == Verdict::Conflict),
        }
    }

    fn sum_up(&mut self, Marking { options, report, tallies }: &mut Marking) -> Result<(), Cancelled> {
        let position = options.position.as_ref();
        report.sides = tallies.keys().copied().collect();
        if let Some(position) = position {
            report.is_position_hopeless = self.has_no_solution(position.size().get(), options)?;
        }
        for (&side, tally) in &*tallies {
            if self.is_compared(side, tally, tallies.len(), options) {
                let coverage = Coverage::of(tally, position, &mut self.totals, self.cancel)?;
                report.coverage.push(coverage);
            }
        }
        let named = options.sizes().into_iter().flat_map(Sizes::sides);
        for side in named.filter(|side| !tallies.contains_key(side)) {
            if !self.has_no_solution(side, options)? {
                report.note_absent_size(side, self.lacking_without_a_board(side, options)?);
            }
        }
        report.diagnosis =
            Diagnosis::of(tallies, report.first_faulty.as_ref(), &report.coverage, self.cancel)?;
        Ok(())
    }

    fn is_compared(
        &self,
        side: usize,
        tally: &BoardCounts,
        sizes_in_text: usize,
        options: &MarkingOptions,
    ) -> bool {
        if let Some(task) = options.task {
            return task.wanted != Wanted::One;
        }
        // One wrong board among those of another size is a slip, such as a line cut short.
        let is_slip = sizes_in_text > 1 && tally.boards == 1 && tally.found == 0;
        let is_meant = match &options.position {
            Some(position) => position.size().get() == side,
            None => !is_slip,
        };
        match self.compare {
            CoverageMethod::Never => false,
            CoverageMethod::Lists => {
                is_meant && tally.boards > 1 && countable(side, options.position.as_ref()).is_some()
            }
            CoverageMethod::Always => is_meant,
        }
    }

    /// How many boards of this size the task asks for, if that is known.
    fn lacking_without_a_board(
        &mut self,
        side: usize,
        options: &MarkingOptions,
    ) -> Result<Option<u64>, Cancelled> {
        if options.wants(Wanted::One) {
            return Ok(Some(1));
        }
        let Some(position) = countable(side, options.position.as_ref()) else { return Ok(None) };
        self.totals
            .of(&Selection { position, one_per_family: options.wants(Wanted::Families) }, self.cancel)
            .map(Some)
    }
}
