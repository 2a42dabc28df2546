//! The `compare` command.

use super::arguments::CompareArguments;
use super::failure::{CommandResult, Failure};
use super::output::{self, english, note};
use super::search;
use crate::board::{Position, Size};
use crate::cancel::Cancel;
use crate::jobs::compare::{self, Experiment, StrategyResult};
use crate::text::amounts::roughly;
use crate::trace::{Family, Strategy};

pub(super) fn run(arguments: &CompareArguments) -> CommandResult {
    let strategies = strategies(arguments)?;
    let (position, tuning) = search::position_and_tuning(&arguments.search, &strategies)?;
    let experiment = Experiment {
        entrants: strategies.into_iter().map(|strategy| (strategy, tuning.clone())).collect(),
        runs: arguments.runs,
        to_all: arguments.all,
        convention: arguments.search.convention.get(),
    };
    let results = run_experiment(&experiment, &position, arguments.up_to)?;
    output::to_stdout(|out, _| Ok(compare::write_table(&results, out)?))?;
    if results.iter().any(|result| result.cut_short > 0) {
        note(format!(
            "Some runs were cut short, and count as failed: each is allowed {} checks, and breadth-first a million waiting boards.",
            english(roughly(compare::BUDGET as f64))
        ));
    }
    Ok(true)
}

/// The strategies that are named, or else all but the baselines. Only local searches can begin with a full board.
fn strategies(arguments: &CompareArguments) -> Result<Vec<&'static Strategy>, Failure> {
    if arguments.strategies.is_empty() {
        let has_full_board = arguments.search.full_board.is_some();
        let usual = Strategy::all().filter(|strategy| strategy.family != Family::Baseline);
        return Ok(usual.filter(|strategy| strategy.is_local() || !has_full_board).collect());
    }
    if arguments.all
        && let Some(incomplete) = arguments.strategies.iter().find(|strategy| !strategy.is_complete())
    {
        let name = incomplete.name;
        return Err(Failure::Because(format!("--all is not for {name}, which stops at its first solution")));
    }
    Ok(arguments.strategies.clone())
}

/// Runs on the position, or with `up_to` on the empty board of each size from the position's.
fn run_experiment(
    experiment: &Experiment,
    position: &Position,
    up_to: Option<usize>,
) -> Result<Vec<StrategyResult>, Failure> {
    let cancel = Cancel::default();
    let bar = output::progress_bar("{spinner} {msg}", true);
    let report = |done: &[StrategyResult]| bar.set_message(format!("Rows so far: {}", done.len()));
    let Some(last) = up_to else { return Ok(experiment.on(position, &cancel, report)?) };
    let first = position.size().get();
    let last = Size::new(last)?.get();
    if last < first {
        return Err(Failure::Because(format!("--up-to must be {first} or more")));
    }
    Ok(experiment.over(first..=last, &cancel, report)?)
}
