//! `trace` and `compare`: the strategies of Watch.

use serde::Serialize;

use super::arguments::{Compare, Setup, Trace};
use super::settings::owners_of;
use super::streams::{self, Failure, Outcome, note};
use crate::board::{Labels, Line, Position, Size};
use crate::cancel::Cancel;
use crate::jobs::compare::{self, Experiment};
use crate::jobs::{export, outlook};
use crate::solve::Selection;
use crate::trace::{Ability, Counters, Ending, Family, Search, Strategy, Tuning, narration};
use crate::words::{counted, roughly};

#[derive(Serialize)]
struct Summary {
    #[serde(flatten)]
    counters: Counters,
    #[serde(flatten)]
    local: Option<LocalSummary>,
}

#[derive(Serialize)]
struct LocalSummary {
    moves: u64,
    start_conflicts: u64,
    conflicts: u64,
}

impl Setup {
    /// Returns the true position. Says so if a flag means nothing to any of these strategies.
    fn for_strategies(&self, strategies: &[&Strategy]) -> Result<(Position, Tuning), Failure> {
        let position = self.position(strategies)?;
        for (name, &value) in &self.settings.0 {
            let Some(parameter) = strategies.iter().find_map(|strategy| strategy.parameter(name)) else {
                note(format!("--{name} changes nothing here: it is for {}.", owners_of(name)));
                continue;
            };
            parameter.check(value, position.size().get()).map_err(|wanted| {
                Failure::Because(format!("on the {} board, --{name} must be {wanted}", position.size()))
            })?;
        }
        let settings = self.settings.0.clone();
        Ok((position, Tuning { seed: self.seed, settings, frees_queens: self.full_board.is_some() }))
    }

    fn labels(&self, size: Size) -> Labels {
        Labels::new(size, false).following(self.convention.get()).for_search()
    }

    fn position(&self, strategies: &[&Strategy]) -> Result<Position, Failure> {
        let Some(path) = &self.full_board else { return self.start.position() };
        if let Some(strategy) = strategies.iter().find(|strategy| !strategy.is_local()) {
            let name = strategy.name;
            return Err(Failure::Because(format!(
                "--start is for a local search, and {name} is none: choose one with --strategy"
            )));
        }
        let board = streams::position_in(path, &self.start.reading.options())?;
        let name = streams::name(path);
        let labels = self.labels(board.size());
        let turned = self.convention.get().turn(&board);
        let in_row = |row| turned.queens.row(row).count_ones();
        match (self.start.size, (0..board.size().get()).find(|&row| in_row(row) != 1)) {
            (Some(side), _) if side != board.size().get() => Err(Failure::Because(format!(
                "the board in {name} is {}, and not of size {side}",
                board.size()
            ))),
            (_, Some(row)) => Err(Failure::Because(format!(
                "--start needs one queen in every {}, and {} of {name} has {}",
                labels.line(Line::Row),
                labels.row(row),
                counted(in_row(row), "queen")
            ))),
            _ => Ok(board),
        }
    }
}

pub(super) fn trace(arguments: &Trace) -> Outcome {
    let (position, tuning) = arguments.setup.for_strategies(&[arguments.strategy])?;
    let position = arguments.setup.convention.get().turn(&position);
    let labels = arguments.setup.labels(position.size());
    let mut search = (arguments.strategy.start)(&position, tuning);
    let goes_on = |search: &dyn Search| !arguments.first || search.counters().solutions == 0;
    if arguments.summary {
        if let Some(warning) = warning(arguments, &position) {
            note(format!("warning: {warning}"));
        }
        while search.progress().ending.is_none() && goes_on(&*search) {
            search.advance(u64::MAX);
        }
        streams::print(serde_json::to_string(&summary(&*search))?)?;
    } else {
        streams::to_stdout(|out, cancel| {
            export::write_trace(&mut *search, u64::MAX, labels, out, cancel, goes_on)
        })?;
    }
    let progress = search.progress();
    let is_plain = progress.ending == Some(Ending::Exhausted) || progress.solved;
    // A conflict was named when the position was read.
    let is_told = arguments.summary && is_plain || progress.ending == Some(Ending::Conflict);
    if let Some(ending) = narration::ending(&*search, labels).filter(|_| !is_told) {
        note(format!("{} {}", ending.headline, ending.detail));
    }
    Ok(true)
}

/// A summary prints nothing until the search ends. A strategy with no warning here stops by itself.
fn warning(&Trace { strategy, first, .. }: &Trace, position: &Position) -> Option<String> {
    if strategy.can(Ability::TriesEveryBoard) {
        return outlook::of_every_board(position);
    }
    let selection = Selection::all(position);
    match first {
        true if strategy.can(Ability::GoesInOrder) => Some(format!(
            "{} --strategy fewest-options goes in another order.",
            outlook::of_order(&selection)?
        )),
        false if strategy.can(Ability::PrunesDepthFirst) => {
            Some(format!("{} --first stops at one.", outlook::of_list(&selection, None)?))
        }
        _ => None,
    }
}

fn summary(search: &dyn Search) -> Summary {
    let conflicts = search.attacking_pairs();
    let local = search.conflict_history().map(|conflict_history| LocalSummary {
        moves: conflict_history.moves,
        start_conflicts: conflict_history.first_pairs().map_or(conflicts, u64::from),
        conflicts,
    });
    Summary { counters: search.counters(), local }
}

pub(super) fn compare(arguments: &Compare) -> Outcome {
    let mut strategies = arguments.strategies.clone();
    if let Some(local) = strategies.iter().find(|strategy| arguments.all && !strategy.is_complete()) {
        return Err(Failure::Because(format!(
            "--all is not for {}, which stops at its first solution",
            local.name
        )));
    }
    if strategies.is_empty() {
        let has_start = arguments.setup.full_board.is_some();
        let usual = Strategy::all().filter(|strategy| strategy.family != Family::Baseline);
        strategies.extend(usual.filter(|strategy| strategy.is_local() || !has_start));
    }
    let (position, tuning) = arguments.setup.for_strategies(&strategies)?;
    let experiment = Experiment {
        entrants: strategies.into_iter().map(|strategy| (strategy, tuning.clone())).collect(),
        runs: arguments.runs,
        to_all: arguments.all,
        convention: arguments.setup.convention.get(),
    };
    let (bar, cancel, first) =
        (streams::bar("{spinner} {msg}", true), Cancel::default(), position.size().get());
    let tell = |done: &[compare::StrategyResult]| bar.set_message(counted(done.len() as u64, "row"));
    let outcomes = match arguments.up_to.map(Size::new).transpose()? {
        Some(last) if last.get() < first => {
            return Err(Failure::Because(format!("--up-to must be {first} or more")));
        }
        Some(last) => experiment.over(first..=last.get(), &cancel, tell)?,
        None => experiment.on(&position, &cancel, tell)?,
    };
    drop(bar);
    streams::to_stdout(|out, _| Ok(compare::write_table(&outcomes, out)?))?;
    if outcomes.iter().any(|outcome| outcome.cut_short > 0) {
        note(format!(
            "Some runs were cut short, and count as failed: each is allowed {} checks, and breadth-first a million waiting boards.",
            roughly(compare::BUDGET as f64)
        ));
    }
    Ok(true)
}
