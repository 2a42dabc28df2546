//! The `count` command.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::arguments::CountArguments;
use super::failure::{CommandResult, Failure};
use super::input;
use super::output::{self, BAR_LENGTH, english, note};
use crate::cancel::Cancel;
use crate::jobs::checkpoint::{CheckpointError, ResumableCount};
use crate::solve::{CountProgress, Engine};
use crate::text::amounts::time_span;

/// A count that would take more seconds than this says so, even where there is no progress bar.
const WORTH_A_WARNING: f64 = 3600.0;
/// The estimate of the time left is not trusted until the count has run for this long.
const SETTLING_TIME: Duration = Duration::from_secs(1);

pub(super) fn run(arguments: &CountArguments) -> CommandResult {
    let engine = Engine { memory: arguments.memory, ..arguments.selection.engine() };
    let count = ResumableCount::new(&input::selection(&arguments.selection)?, arguments.part, engine);
    let checkpoint = arguments.checkpoint.as_deref();
    let name = checkpoint.map(output::path_text).unwrap_or_default();
    // Without a checkpoint to write, Ctrl+C may simply end the program.
    let cancel = if checkpoint.is_some() { output::interruption() } else { Cancel::default() };

    let bar = output::progress_bar("{wide_bar} {percent}% {msg}", true);
    let warn = |warning| bar.suspend(|| note(format!("warning: checkpoint {name}: {warning}.")));
    let total = count.run(checkpoint, &cancel, progress_reporter(&bar), warn);
    drop(bar);

    match total {
        Ok(total) => {
            output::print(total)?;
            Ok(true)
        }
        Err(CheckpointError::Cancelled(_)) => Err(Failure::Interrupted),
        Err(error) => Err(Failure::Because(format!(
            "checkpoint {name}: {error}. It was left untouched; name another file to start afresh"
        ))),
    }
}

/// Shows progress on the bar, and warns once if the count will be long.
fn progress_reporter(bar: &ProgressBar) -> impl FnMut(CountProgress) {
    let started = Instant::now();
    let mut has_warned = false;
    move |progress| {
        bar.set_position((progress.fraction * BAR_LENGTH as f64) as u64);
        let Some(seconds) = progress.seconds_left else { return };
        let time_left = english(time_span(seconds));
        bar.set_message(format!("about {time_left} left"));
        if !has_warned && seconds > WORTH_A_WARNING && started.elapsed() > SETTLING_TIME {
            has_warned = true;
            let warning =
                format!("This count would take about {time_left} on this computer. Ctrl+C stops it.");
            bar.suspend(|| note(warning));
        }
    }
}
