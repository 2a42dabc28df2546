//! The `count` command.

use std::time::{Duration, Instant};

use super::arguments::Count;
use super::streams::{self, Failure, Outcome, note};
use crate::cancel::Cancel;
use crate::jobs::checkpoint::{CheckpointError, ResumableCount};
use crate::solve::{CountProgress, Engine};
use crate::words::time_span;

/// A count that would take longer than this says so, even where there is no progress bar.
const WORTH_A_WARNING: f64 = 3600.0;
const SETTLING_TIME: Duration = Duration::from_secs(1);

pub(super) fn run(arguments: &Count) -> Outcome {
    let engine = Engine { memory: arguments.memory, ..arguments.scope.engine() };
    let count = ResumableCount::new(&streams::selection(&arguments.scope)?, arguments.part, engine);
    let path = arguments.checkpoint.as_deref();
    let cancel = path.map_or_else(Cancel::default, |_| streams::interruption());
    let (bar, started, mut has_warned) =
        (streams::bar("{wide_bar} {percent}% {msg}", true), Instant::now(), false);
    let report = |progress: CountProgress| {
        bar.set_position((progress.fraction * 1000.0) as u64);
        let Some(seconds) = progress.seconds_left else { return };
        bar.set_message(format!("about {} left", time_span(seconds)));
        if seconds > WORTH_A_WARNING
            && started.elapsed() > SETTLING_TIME
            && !std::mem::replace(&mut has_warned, true)
        {
            bar.suspend(|| {
                note(format!(
                    "This count would take about {} on this computer. Ctrl+C stops it.",
                    time_span(seconds)
                ))
            });
        }
    };
    let file = path.map(streams::name).unwrap_or_default();
    let warn = |warning| bar.suspend(|| note(format!("warning: checkpoint {file}: {warning}.")));
    let total = count.run(path, &cancel, report, warn);
    drop(bar);
    match total {
        Ok(total) => streams::print(total).map(|()| true),
        Err(CheckpointError::Cancelled(_)) => Err(Failure::Interrupted),
        Err(error) => Err(Failure::Because(format!(
            "checkpoint {file}: {error}. It was left untouched; name another file to start afresh"
        ))),
    }
}
