//! The recursion that backtracking and its refinements share, with an explicit stack.

mod ordering;
mod telling;
mod turns;

use std::marker::PhantomData;
use std::sync::Arc;

use super::arcs::Arcs;
use super::row_scan::{RowScan, StartPosition};
use super::rule::{LEAST_CONSTRAINING, Next, Rule, SKIP_IDLE_ARCS};
use super::tier::{Branch, Fate, Tier};
use super::{Counters, Ending, Mark, Search, SearchProgress, Step, Tuning, Turn};
use crate::board::{Attacks, Labels, Position, Square, bits};
use crate::words::Caption;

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
    start: Arc<StartPosition>,
    calls: Vec<Call>,
    /// The subtrees that the open calls are done with.
    finished: Vec<Branch>,
    arcs: Arcs,
    is_least_constraining: bool,
    skips_idle_arcs: bool,
    phase: Phase,
    progress: SearchProgress,
    rule: PhantomData<R>,
}

impl<R: Rule> DepthFirst<R> {
    pub fn start(position: &Position, tuning: Tuning) -> Box<dyn Search> {
        let mut search = Self {
            start: StartPosition::shared(position),
            calls: Vec::new(),
            finished: Vec::new(),
            arcs: Arcs::default(),
            is_least_constraining: R::LOOKS_AHEAD && tuning.is_on(&LEAST_CONSTRAINING),
            skips_idle_arcs: R::CHECKS_ARCS && tuning.is_on(&SKIP_IDLE_ARCS),
            phase: Phase::Test,
            progress: SearchProgress::starting_from(position),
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
            scan: RowScan {
                row,
                open: self.domain(row, attacks),
                tested: 0,
                side: self.start.side(),
                skips: R::LOOKS_AHEAD,
            },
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
        self.progress.placed_at_level(square, top, rows == 0);
        if R::CHECKS_ARCS {
            self.arcs.begin(rows);
        }
        self.look_below(rows, attacks);
    }

    fn revise(&mut self, top: usize) {
        let call = &self.calls[top];
        let (rows, attacks) = (call.rows_below, call.attacks.with(call.scan.square()));
        let has_deleted = self.arcs.step(self.skips_idle_arcs, |row| self.start.open(row, attacks));
        self.progress.counters.arcs += self.arcs.in_last_step();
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
        let used_up = self.calls[top].scan.is_used_up();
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
}

impl<R: Rule> Search for DepthFirst<R> {
    fn position(&self) -> &Position {
        &self.start.position
    }

    fn progress(&self) -> &SearchProgress {
        &self.progress
    }

    fn queens(&self) -> Vec<Square> {
        self.standing().iter().map(|call| call.scan.square()).collect()
    }

    fn advance(&mut self, mut steps: u64) {
        while steps > 0 && self.progress.ending.is_none() {
            let top = self.calls.len() - 1;
            match self.phase {
                Phase::Test if R::LOOKS_AHEAD => {
                    let column = self.next_column(&self.calls[top]);
                    self.calls[top].scan.skip_to(column, &mut self.progress);
                    self.phase = Phase::Place;
                    steps -= 1;
                }
                Phase::Test if self.calls[top].scan.test(&mut steps, &mut self.progress) => {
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
        self.caption(step, labels)
    }

    fn code_lines(&self, step: Step) -> Vec<usize> {
        self.lines_of(step)
    }

    fn checks(&self, step: Step) -> u64 {
        match (step, &self.calls[..]) {
            (Step::Test { square, .. }, [above @ .., _]) if !R::LOOKS_AHEAD => {
                self.start.checks_to_test(square, above.iter().map(|call| call.scan.square()))
            }
            (Step::Test { .. }, [.., call]) => {
                let is_first_step = self.progress.counters.steps() == 1;
                let setting_up = if is_first_step { self.start.checks_to_set_domains() } else { 0 };
                setting_up + self.checks_to_order(call)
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
        if R::CHECKS_ARCS {
            self.arcs.queue_in_words(self.phase == Phase::Revise, labels)
        } else {
            Vec::new()
        }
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
        self.turn()
    }

    fn objection(&self, square: Square, labels: Labels) -> Option<String> {
        self.objection_to(square, labels)
    }

    fn play(&mut self, square: Square) {
        self.choose_row(square.row).ok();
        (self as &mut dyn Search).make_move();
    }

    fn slice(&self) -> u64 {
        let side = self.start.side() as u64;
        if self.skips_idle_arcs || self.is_least_constraining {
            // One step may check every arc, or weigh every square of a row against every other row.
            ((1 << 16) / side.pow(2)).next_power_of_two()
        } else if R::CHECKS_ARCS {
            1 << 14
        } else {
            1 << 18
        }
    }

    fn snapshot(&self) -> Box<dyn Search> {
        Box::new(self.clone())
    }
}
