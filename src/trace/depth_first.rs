//! The recursion that backtracking and its refinements share, with an explicit stack.

use std::marker::PhantomData;
use std::sync::Arc;

use super::arcs::Arcs;
use super::row_scan::{RowScan, Start};
use super::rule::{Event, Next, Rule};
use super::tier::{Branch, Fate, Tier};
use super::{Counters, Ending, Mark, Progress, Search, Step, Tuning, Turn, narration};
use crate::board::{Attacks, Labels, Position, Square, bits};
use crate::words::{Caption, counted};

/// One open call of the recursion.
#[derive(Clone, Copy)]
struct Call {
    scan: RowScan,
    attacks: Attacks,
    /// The rows that deeper calls have to fill.
    rows_below: u64,
    entered_at: u64,
    /// The counters just before this row's current queen was placed.
    before_queen: Counters,
    /// Where this call's branches begin in `DepthFirst::finished`.
    first_branch: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Test,
    Place,
    /// The queen of the top call stands, and the next step checks an arc.
    Revise,
    /// The queen of the top call stands, and the next step takes it back.
    TakeBack,
    /// The queen of the top call stands, and the next step is a test in this row.
    Descend(usize),
    /// The top call is used up. It is popped with the next step, so that it is seen until then.
    Return,
}

#[derive(Clone)]
pub(super) struct DepthFirst<R> {
    start: Arc<Start>,
    calls: Vec<Call>,
    /// The subtrees that the open calls are done with.
    finished: Vec<Branch>,
    arcs: Arcs,
    phase: Phase,
    progress: Progress,
    rule: PhantomData<R>,
}

impl<R: Rule> DepthFirst<R> {
    pub fn start(position: &Position, _: Tuning) -> Box<dyn Search> {
        let mut search = Self {
            start: Start::shared(position),
            calls: Vec::new(),
            finished: Vec::new(),
            arcs: Arcs::default(),
            phase: Phase::Test,
            progress: Progress::starting_from(position),
            rule: PhantomData,
        };
        if search.progress.ending.is_none() {
            match search.next_row(position.empty_rows(), Attacks::default()) {
                Next::Row(row) => search.enter(row, position.empty_rows(), Attacks::default()),
                Next::Dead(_) => search.progress.ending = Some(Ending::Exhausted),
            }
        }
        Box::new(search)
    }

    fn domain(&self, row: usize, attacks: Attacks) -> u64 {
        self.start.open(row, attacks) & if R::CHECKS_ARCS { !self.arcs.deleted(row) } else { u64::MAX }
    }

    fn next_row(&self, rows: u64, attacks: Attacks) -> Next {
        R::next_row(bits(rows).map(|row| (row, self.domain(row, attacks))))
    }

    fn enter(&mut self, row: usize, empty_rows: u64, attacks: Attacks) {
        self.calls.push(Call {
            scan: RowScan { row, open: self.domain(row, attacks), tested: 0, skips: R::LOOKS_AHEAD },
            attacks,
            rows_below: empty_rows & !(1 << row),
            entered_at: self.progress.counters.steps(),
            before_queen: self.progress.counters,
            first_branch: self.finished.len(),
        });
    }

    fn place(&mut self, top: usize) {
        let call = &mut self.calls[top];
        call.before_queen = self.progress.counters;
        let (square, rows) = (call.scan.square(), call.rows_below);
        let attacks = call.attacks.with(square);
        self.progress.placed(square, rows == 0);
        if R::CHECKS_ARCS {
            self.arcs.begin(rows);
        }
        self.look_below(rows, attacks);
    }

    fn revise(&mut self, top: usize) {
        let call = &self.calls[top];
        let (rows, attacks) = (call.rows_below, call.attacks.with(call.scan.square()));
        let has_deleted = self.arcs.revise(|row| self.start.open(row, attacks));
        self.progress.counters.arcs += 1;
        self.progress.record(if has_deleted { Step::Change } else { Step::Look }, false);
        if has_deleted || self.arcs.waiting() == 0 {
            self.look_below(rows, attacks);
        }
    }

    /// Decides what follows the queen of the top call.
    fn look_below(&mut self, rows: u64, attacks: Attacks) {
        self.phase = match (rows != 0).then(|| self.next_row(rows, attacks)) {
            Some(Next::Row(_)) if R::CHECKS_ARCS && self.arcs.waiting() > 0 => Phase::Revise,
            Some(Next::Row(row)) => Phase::Descend(row),
            Some(Next::Dead(_)) | None => Phase::TakeBack,
        };
    }

    fn take_back(&mut self, top: usize) {
        let Call { scan, before_queen: before, .. } = self.calls[top];
        self.progress.took_back(scan.square());
        if R::CHECKS_ARCS {
            self.arcs.undo();
        }
        let now = self.progress.counters;
        self.finished.push(Branch {
            column: scan.square().column,
            steps: now.steps() - before.steps(),
            placements: now.placements - before.placements,
            solutions: now.solutions - before.solutions,
        });
        self.go_on_in_row(top);
    }

    fn go_on_in_row(&mut self, top: usize) {
        let used_up = self.calls[top].scan.is_used_up(self.start.side());
        self.phase = if used_up { Phase::Return } else { Phase::Test };
        if used_up && top == 0 {
            self.progress.ending = Some(Ending::Exhausted);
        }
    }

    fn standing(&self) -> &[Call] {
        let top_stands = matches!(self.phase, Phase::Revise | Phase::TakeBack | Phase::Descend(_));
        &self.calls[..self.calls.len().saturating_sub(usize::from(!top_stands))]
    }

    /// Each empty row with its safe columns.
    fn empty_rows(&self) -> impl Iterator<Item = (usize, u64)> {
        let (rows, attacks) = match self.standing().last() {
            Some(call) => (call.rows_below, call.attacks.with(call.scan.square())),
            None => (self.start.position.empty_rows(), Attacks::default()),
        };
        bits(rows).map(move |row| (row, self.domain(row, attacks)))
    }

    fn options_in(&self, row: usize) -> u32 {
        self.empty_rows().find(|&(empty, _)| empty == row).map_or(0, |(_, open)| open.count_ones())
    }

    /// The row that the search has chosen for its next queen, until it has tried a square there.
    fn fresh_row(&self) -> Option<usize> {
        match (self.phase, &self.calls[..]) {
            (Phase::Descend(row), _) => Some(row),
            (Phase::Test, [first]) if first.scan.tested == 0 => Some(first.scan.row),
            _ => None,
        }
    }

    /// Goes on in this row rather than the fresh one, if the rule allows that.
    fn choose_row(&mut self, row: usize) -> Result<(), String> {
        let Some(chosen) = self.fresh_row().filter(|&chosen| chosen != row) else { return Ok(()) };
        R::allows_row(self.options_in(row), self.options_in(chosen))?;
        if self.phase == Phase::Test {
            self.calls.clear();
            self.enter(row, self.start.position.empty_rows(), Attacks::default());
        } else {
            self.phase = Phase::Descend(row);
        }
        Ok(())
    }

    /// Why the queen on `square` does not come back, when `due` is the next move.
    fn keeps_queen(square: Square, due: Step, labels: Labels) -> Option<String> {
        match due {
            Step::TakeBack(latest) if latest == square => None,
            Step::Place(next) => {
                Some(format!("no queen comes back while {} has a square to try.", labels.row(next.row)))
            }
            _ => Some("only the queen that was placed last can come back.".into()),
        }
    }

    /// What follows a step, as its second sentence.
    fn what_follows(&self, row: usize, labels: Labels) -> String {
        match self.phase {
            Phase::Place => "A queen goes there.".into(),
            Phase::Test => format!("The search goes on along {}.", labels.row(row)),
            Phase::Revise => format!("The queue holds {}.", counted(self.arcs.waiting(), "arc")),
            Phase::Return => match self.standing().last() {
                Some(above) => format!(
                    "{} is used up, so its call returns to {}.",
                    labels.row(row),
                    labels.row(above.scan.row)
                ),
                None => format!("{} is used up.", labels.row(row)),
            },
            Phase::Descend(_) | Phase::TakeBack => match R::next_row(self.empty_rows()) {
                Next::Row(next) => R::reason(&labels.row(next), self.options_in(next)),
                Next::Dead(_) => "That row's domain is empty, so the queen cannot stay.".into(),
            },
        }
    }
}

impl<R: Rule> Search for DepthFirst<R> {
    fn position(&self) -> &Position {
        &self.start.position
    }

    fn progress(&self) -> &Progress {
        &self.progress
    }

    fn queens(&self) -> Vec<Square> {
        self.standing().iter().map(|call| call.scan.square()).collect()
    }

    fn advance(&mut self, mut steps: u64) {
        let side = self.start.side();
        while steps > 0 && self.progress.ending.is_none() {
            let top = self.calls.len() - 1;
            match self.phase {
                Phase::Test if self.calls[top].scan.test(side, &mut steps, &mut self.progress) => {
                    self.phase = Phase::Place;
                }
                Phase::Test => self.go_on_in_row(top),
                Phase::Place => {
                    self.place(top);
                    steps = if self.progress.solved { 0 } else { steps - 1 };
                }
                Phase::Revise => {
                    self.revise(top);
                    steps -= 1;
                }
                Phase::Descend(row) => {
                    let call = &self.calls[top];
                    self.enter(row, call.rows_below, call.attacks.with(call.scan.square()));
                    self.phase = Phase::Test;
                }
                Phase::TakeBack => {
                    self.take_back(top);
                    steps -= 1;
                }
                Phase::Return => {
                    self.finished.truncate(self.calls[top].first_branch);
                    self.calls.pop();
                    self.phase = Phase::TakeBack;
                }
            }
        }
    }

    fn narrate(&self, step: Step, labels: Labels) -> Caption {
        match step {
            Step::Test { square, .. } => {
                Caption::new(narration::test(self, square, labels), self.what_follows(square.row, labels))
            }
            Step::Place(square) if self.progress.solved => narration::solution(self, square, labels),
            Step::Place(square) => {
                let headline = match R::next_row(self.empty_rows()) {
                    Next::Row(_) => narration::place(square, labels),
                    Next::Dead(row) => {
                        format!(
                            "A queen is placed on {}, and leaves {} no square.",
                            labels.square(square),
                            labels.row(row)
                        )
                    }
                };
                Caption::new(headline, self.what_follows(square.row, labels))
            }
            Step::TakeBack(square) => Caption::new(
                format!("Backtrack: the queen is taken back from {}.", labels.square(square)),
                self.what_follows(square.row, labels),
            ),
            Step::Look | Step::Change => {
                Caption::new(self.arcs.narrate(labels), self.what_follows(0, labels))
            }
        }
    }

    fn code_lines(&self, step: Step) -> Vec<usize> {
        let is_first =
            self.calls.last().is_some_and(|call| call.entered_at + 1 == self.progress.counters.steps());
        let event = match step {
            Step::Test { .. } if is_first => Event::FirstTest,
            Step::Test { .. } => Event::Test,
            Step::Place(_) if self.progress.solved => Event::Solution,
            Step::Place(_) if self.phase == Phase::TakeBack => Event::DeadEnd,
            Step::Place(_) if self.phase == Phase::Revise => Event::Queued,
            Step::Place(_) => Event::Descent,
            Step::TakeBack(_) => Event::TakeBack,
            Step::Look => Event::Arc,
            Step::Change if self.phase == Phase::TakeBack => Event::Emptied,
            Step::Change => Event::Deletion,
        };
        let sequel = match (step, self.phase) {
            (_, Phase::Return) => Some(Event::Return),
            (Step::Look | Step::Change, Phase::Descend(_)) => Some(Event::Consistent),
            _ => None,
        };
        std::iter::once(event).chain(sequel).flat_map(R::code_lines).copied().collect()
    }

    fn checks(&self, step: Step) -> u64 {
        match (step, &self.calls[..]) {
            (Step::Test { square, .. }, [above @ .., _]) if !R::LOOKS_AHEAD => {
                self.start.checks_to_test(square, above.iter().map(|call| call.scan.square()))
            }
            (Step::Test { .. }, _) if self.progress.counters.steps() == 1 => {
                self.start.checks_to_set_domains()
            }
            (Step::Place(queen), [.., call]) if R::LOOKS_AHEAD => {
                let mut checks = 0;
                for row in bits(call.rows_below) {
                    let domain = self.domain(row, call.attacks);
                    checks += u64::from(domain.count_ones());
                    if domain & !queen.reach_in_row(row) == 0 {
                        break;
                    }
                }
                checks
            }
            (Step::Look | Step::Change, _) => self.arcs.checks(),
            _ => 0,
        }
    }

    fn memory(&self, labels: Labels) -> Vec<(String, String)> {
        let describe = |Call { scan, .. }: &Call| {
            let at = match scan.tested {
                0 => "just called".into(),
                tested => labels.column(tested - 1),
            };
            (format!("solve({})", labels.row(scan.row)), at)
        };
        self.calls.iter().map(describe).collect()
    }

    fn tiers(&self) -> Vec<Tier> {
        let standing = self.standing().len();
        let tier = |(depth, call): (usize, &Call)| {
            let end = self.calls.get(depth + 1).map_or(self.finished.len(), |below| below.first_branch);
            let last = match self.phase {
                _ if depth + 1 == standing && self.progress.solved => Some(Fate::Solution),
                _ if depth < standing => Some(Fate::Standing),
                Phase::Place => Some(Fate::Safe),
                _ => None,
            };
            Tier::along(call.scan, call.entered_at, &self.finished[call.first_branch..end], last)
        };
        self.calls.iter().enumerate().map(tier).collect()
    }

    fn marks(&self) -> Vec<Mark> {
        let rows =
            self.empty_rows().filter(|_| R::LOOKS_AHEAD && self.progress.ending != Some(Ending::Conflict));
        let mut marks: Vec<_> =
            rows.map(|(row, open)| Mark::Options { row, count: open.count_ones() }).collect();
        if R::CHECKS_ARCS {
            let board = (self as &dyn Search).board();
            marks.extend(
                self.arcs.marks(&board, matches!(self.progress.last, Some(Step::Look | Step::Change))),
            );
        }
        marks
    }

    fn subtree_depth(&self) -> Option<usize> {
        Some(self.standing().len())
    }

    fn next_turn(&mut self) -> Option<Turn> {
        while self.phase == Phase::Revise {
            self.advance(1);
        }
        // The last arc has no bearing on the question.
        self.progress.last.take_if(|step| matches!(step, Step::Look | Step::Change));
        // A search whose last squares are all attacked has no move left.
        let mut ahead = self.snapshot();
        ahead.make_move();
        if ahead.counters().moves() == self.progress.counters.moves() {
            self.advance(u64::MAX);
        }
        self.progress.ending.is_none().then_some(Turn::PlaceOrTakeBack)
    }

    fn objection(&self, square: Square, labels: Labels) -> Option<String> {
        let mut ahead = self.clone();
        let wrong_row = ahead.choose_row(square.row).err();
        (&mut ahead as &mut dyn Search).make_move();
        let due = ahead.progress.last?;
        if self.queens().contains(&square) {
            return Self::keeps_queen(square, due, labels);
        }
        if let Some(attack) = narration::attack(self, square, labels) {
            return Some(attack);
        }
        if R::CHECKS_ARCS && self.arcs.deleted(square.row) >> square.column & 1 == 1 {
            return Some(format!("an arc has deleted {} from its domain.", labels.square(square)));
        }
        match (due, R::next_row(self.empty_rows()), self.calls.last()) {
            (Step::Place(next), ..) => wrong_row.or_else(|| narration::out_of_order(square, next, labels)),
            (_, Next::Dead(row), _) => {
                Some(format!("{} has no square left, so no queen can be added.", labels.row(row)))
            }
            (_, _, call) => {
                let row = self.fresh_row().or(call.map(|call| call.scan.row))?;
                Some(format!("{} has no safe square left to try, and no row is skipped.", labels.row(row)))
            }
        }
    }

    fn play(&mut self, square: Square) {
        self.choose_row(square.row).ok();
        (self as &mut dyn Search).make_move();
    }

    fn slice(&self) -> u64 {
        if R::CHECKS_ARCS { 1 << 14 } else { 1 << 18 }
    }

    fn snapshot(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
