//! The strategies side by side: seeded runs of each, and the work that they took.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::board::{Convention, Position, Size};
use crate::cancel::{Cancel, Cancelled};
use crate::notation::puzzle_code;
use crate::trace::{Ending, Search, Strategy, Tuning};

/// The checks that each run is allowed.
pub const BUDGET: u64 = 500_000_000;
pub const RUNS: u32 = 100;
pub const MOST_RUNS: u32 = 1_000_000;
/// A strategy that is cut short at this many sizes in a row is left out at the larger ones.
const PATIENCE: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Experiment {
    /// Each strategy with its settings. Its first run has their seed, and each later one the next.
    pub entrants: Vec<Entrant>,
    /// Of each strategy that follows a seed. A complete one runs once.
    pub runs: u32,
    /// Whether to go on past the first solution, which leaves out all but the complete strategies.
    pub to_all: bool,
    pub convention: Convention,
}

pub type Entrant = (&'static Strategy, Tuning);

/// All the runs of one strategy on one position.
#[derive(Clone, Debug, PartialEq)]
pub struct StrategyResult {
    pub strategy: &'static Strategy,
    pub size: Size,
    /// The position's puzzle code, unless the board was empty.
    code: Option<String>,
    pub runs: u32,
    pub solved: u32,
    /// Why the last run that failed did, or `None` if it was over the budget.
    pub failure: Option<Ending>,
    /// The runs that reached the budget, or a limit of memory.
    pub cut_short: u32,
    /// The means over the runs that solved it, and over the rest.
    pub moves_when_solved: Option<f64>,
    pub moves_when_failed: Option<f64>,
    /// The lower quartile, the median and the upper quartile of the checks, over the runs that solved it.
    pub checks: Option<[u64; 3]>,
    /// The checks of all runs, failed ones too, for each that solved it.
    pub checks_per_success: Option<u64>,
}

struct Trial {
    is_solved: bool,
    ending: Option<Ending>,
    moves: u64,
    checks: u64,
}

impl Experiment {
    fn entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.entrants.iter().filter(|(strategy, _)| strategy.is_complete() || !self.to_all)
    }

    /// Tells the outcomes so far after each.
    pub fn on(
        &self,
        position: &Position,
        cancel: &Cancel,
        mut tell: impl FnMut(&[StrategyResult]),
    ) -> Result<Vec<StrategyResult>, Cancelled> {
        let mut outcomes = Vec::new();
        for entrant in self.entrants() {
            outcomes.push(self.outcome(entrant, position, cancel)?);
            tell(&outcomes);
        }
        Ok(outcomes)
    }

    /// The same for the empty board of each size, from the smallest.
    pub fn over(
        &self,
        sides: RangeInclusive<usize>,
        cancel: &Cancel,
        mut tell: impl FnMut(&[StrategyResult]),
    ) -> Result<Vec<StrategyResult>, Cancelled> {
        let mut outcomes: Vec<StrategyResult> = Vec::new();
        for size in sides.filter_map(|side| Size::new(side).ok()) {
            for entrant @ (strategy, _) in self.entrants() {
                let earlier = outcomes.iter().rev().filter(|outcome| outcome.strategy == *strategy);
                if earlier.take_while(|outcome| outcome.cut_short == outcome.runs).count() < PATIENCE {
                    outcomes.push(self.outcome(entrant, &Position::empty(size), cancel)?);
                    tell(&outcomes);
                }
            }
        }
        Ok(outcomes)
    }

    fn outcome(
        &self,
        (strategy, tuning): &Entrant,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<StrategyResult, Cancelled> {
        let count = if strategy.is_complete() { 1 } else { self.runs };
        let turned = self.convention.turn(position);
        let mut runs = Vec::new();
        for run in 0..count {
            let tuning = Tuning { seed: tuning.seed.wrapping_add(run.into()), ..tuning.clone() };
            runs.push(self.run((strategy.start)(&turned, tuning), cancel)?);
        }
        let (mut solved, failed): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.is_solved);
        solved.sort_by_key(|run| run.checks);
        let mean_moves = |runs: &[&Trial]| {
            (!runs.is_empty())
                .then(|| runs.iter().map(|run| run.moves).sum::<u64>() as f64 / runs.len() as f64)
        };
        let quartile = |quarters: usize| solved[(solved.len() * quarters).div_ceil(4) - 1].checks;
        let is_cut_short = |run: &&&Trial| matches!(run.ending, None | Some(Ending::FrontierFull { .. }));
        Ok(StrategyResult {
            strategy,
            size: position.size(),
            code: (!position.is_empty()).then(|| puzzle_code::encode(position)),
            runs: count,
            solved: solved.len() as u32,
            failure: failed.last().and_then(|run| run.ending),
            cut_short: failed.iter().filter(is_cut_short).count() as u32,
            moves_when_solved: mean_moves(&solved),
            moves_when_failed: mean_moves(&failed),
            checks: (!solved.is_empty()).then(|| [1, 2, 3].map(quartile)),
            checks_per_success: runs
                .iter()
                .map(|run| run.checks)
                .sum::<u64>()
                .checked_div(solved.len() as u64),
        })
    }

    fn run(&self, mut search: Box<dyn Search>, cancel: &Cancel) -> Result<Trial, Cancelled> {
        let mut checks = 0;
        loop {
            let progress = search.progress();
            let (ending, counters) = (progress.ending, progress.counters);
            let is_solved = counters.solutions > 0 && (!self.to_all || ending == Some(Ending::Exhausted));
            if is_solved || ending.is_some() || checks > BUDGET {
                let moves = search
                    .conflict_history()
                    .map_or(counters.placements, |conflict_history| conflict_history.moves);
                return Ok(Trial { is_solved, ending, moves, checks });
            }
            cancel.check()?;
            search.advance(1);
            checks += search.progress().last.map_or(0, |step| search.checks(step));
        }
    }
}

/// As CSV, a row an outcome. The first six columns are a contract.
pub fn write_table(outcomes: &[StrategyResult], out: impl Write) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(out);
    table.write_record([
        "strategy",
        "size",
        "runs",
        "solved",
        "moves_solved",
        "moves_failed",
        "checks_q1",
        "checks_median",
        "checks_q3",
        "checks_per_success",
        "cut_short",
        "position",
    ])?;
    for outcome in outcomes {
        let StrategyResult {
            strategy, size, code, runs, solved, cut_short, checks, checks_per_success, ..
        } = outcome;
        let moves = [outcome.moves_when_solved, outcome.moves_when_failed];
        let moves = moves.map(|mean| mean.map(|mean| ((mean * 100.0).round() / 100.0).to_string()));
        let checks = checks.map_or([None; 3], |quartiles| quartiles.map(Some));
        table.serialize((
            strategy.name,
            size.get(),
            runs,
            solved,
            moves,
            checks,
            checks_per_success,
            cut_short,
            code,
        ))?;
    }
    table.flush()
}
