//! The `trace` command.

use serde::Serialize;

use super::arguments::TraceArguments;
use super::failure::CommandResult;
use super::output::{self, english, note};
use super::search;
use crate::board::Position;
use crate::jobs::{export, outlook};
use crate::language::Language;
use crate::solve::Selection;
use crate::text;
use crate::trace::{Ability, Counters, Ending, Remark, Search};

/// What `--summary` prints.
#[derive(Serialize)]
struct TraceSummary {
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

pub(super) fn run(arguments: &TraceArguments) -> CommandResult {
    let (position, tuning) = search::position_and_tuning(&arguments.search, &[arguments.strategy])?;
    let position = arguments.search.convention.get().turn(&position);
    let labels = search::labels(&arguments.search, position.size());
    let mut search = (arguments.strategy.start)(&position, tuning);
    let goes_on = |search: &dyn Search| !arguments.first || search.counters().solutions == 0;
    if arguments.summary {
        if let Some(warning) = warning(arguments, &position) {
            note(format!("warning: {warning}"));
        }
        while search.progress().ending.is_none() && goes_on(&*search) {
            search.advance(u64::MAX);
        }
        output::print(serde_json::to_string(&summary(&*search))?)?;
    } else {
        let language = Language::english();
        let sentence = |step: Remark| language.say(step.message(labels));
        output::to_stdout(|out, cancel| {
            export::write_trace(&mut *search, u64::MAX, sentence, out, cancel, goes_on)
        })?;
    }
    if is_ending_worth_a_note(arguments, &*search)
        && let Some(ending) = text::search::ending(&*search, labels)
    {
        note(english(ending.headline.then(ending.detail)));
    }
    Ok(true)
}

fn is_ending_worth_a_note(arguments: &TraceArguments, search: &dyn Search) -> bool {
    let progress = search.progress();
    // A conflict was named when the position was read.
    if progress.ending == Some(Ending::Conflict) {
        return false;
    }
    let has_ended_normally = progress.ending == Some(Ending::Exhausted) || progress.solved;
    !(arguments.summary && has_ended_normally)
}

/// Warns of a long search, since a summary prints nothing until it ends. The other strategies stop by themselves.
fn warning(arguments: &TraceArguments, position: &Position) -> Option<String> {
    let strategy = arguments.strategy;
    if strategy.can(Ability::TriesEveryBoard) {
        return outlook::of_every_board(position).map(|warning| warning.to_string());
    }
    let selection = Selection::all(position);
    if arguments.first && strategy.can(Ability::GoesInOrder) {
        let warning = outlook::of_order(&selection)?;
        return Some(format!("{warning} --strategy fewest-options goes in another order."));
    }
    if !arguments.first && strategy.can(Ability::PrunesDepthFirst) {
        let warning = outlook::of_list(&selection, None)?;
        return Some(format!("{warning} --first stops at one."));
    }
    None
}

fn summary(search: &dyn Search) -> TraceSummary {
    let conflicts = search.attacking_pairs();
    let local = search.conflict_history().map(|conflict_history| LocalSummary {
        moves: conflict_history.moves,
        start_conflicts: conflict_history.first_pairs().map_or(conflicts, u64::from),
        conflicts,
    });
    TraceSummary { counters: search.counters(), local }
}
