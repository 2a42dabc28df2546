//! The save sheet: what would be saved, how it starts, and how large it would be.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::{Settings, View};
use crate::jobs::export::{Export, Source};
use crate::jobs::{Crashed, Outbox, Task, Waker};
use crate::notation::Format;
use crate::solve::{Count, Engine, Part, Selection, Tally};
use crate::words::{counted, excerpt, file_size, roughly};

const WORTH_A_SMALLER_FORMAT: f64 = 20e6;
const NEEDS_A_SECOND_YES: f64 = 1e9;
const PREVIEW_BYTES: usize = 4000;
const PREVIEW_LINES: usize = 10;
/// The solutions written to learn the size of one.
const SAMPLE: u64 = 3000;
/// A count that would take longer is left at its estimate.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Exactly(u128),
    About(f64),
}

enum Finding {
    Amount(Amount),
    Sample(Sample),
}

/// The start of the file, and the bytes that its first solutions take.
#[derive(Default)]
struct Sample {
    start: Vec<u8>,
    bytes: u64,
    solutions: u64,
}

pub struct Sheet {
    pub one_per_family: bool,
    pub use_position: bool,
    pub is_limited: bool,
    pub limit: u64,
    /// Whether it is asking a second time, since the file would be huge.
    pub is_confirming: bool,
    export: Option<Export>,
    amount: Option<Amount>,
    sample: Option<Sample>,
    tasks: [Option<Task<Finding>>; 2],
}

impl Sheet {
    /// It starts as Solutions is set, and elsewhere with all solutions of the empty board.
    pub(super) fn new(settings: &Settings) -> Self {
        let is_browsing = settings.view == View::Solutions;
        Self {
            one_per_family: is_browsing && settings.one_per_family,
            use_position: is_browsing && settings.use_position,
            is_limited: false,
            limit: 100,
            is_confirming: false,
            export: None,
            amount: None,
            sample: None,
            tasks: [None, None],
        }
    }

    pub fn export(&self) -> Option<&Export> {
        self.export.as_ref()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.tasks.iter().any(Option::is_some)
    }

    pub(super) fn follow(&mut self, source: Source, format: Format, wake: &Waker) {
        let export = Export { source, format, limit: self.is_limited.then_some(self.limit) };
        if self.export.as_ref() == Some(&export) {
            return;
        }
        if self.export.as_ref().is_none_or(|old| old.source != export.source) {
            (self.amount, self.tasks[0]) = match export.source.clone() {
                Source::One(_) => (Some(Amount::Exactly(1)), None),
                Source::Listed(selection) => {
                    (None, Some(Task::spawn(wake, move |outbox| count(&selection, outbox))))
                }
            };
        }
        let most = if export.source.side() > 20 { 1 } else { SAMPLE };
        let sampled =
            Export { limit: Some(export.limit.map_or(most, |limit| limit.min(most))), ..export.clone() };
        self.tasks[1] = Some(Task::compute(wake, move |cancel| {
            let mut sample = Sample::default();
            sample.solutions = sampled.write(&mut sample, Engine::default(), cancel, |_| {}).ok()?;
            Some(Finding::Sample(sample))
        }));
        (self.export, self.sample, self.is_confirming) = (Some(export), None, false);
    }

    /// Takes a total that has been counted elsewhere.
    pub(super) fn learn(&mut self, total: u128) {
        (self.amount, self.tasks[0]) = (Some(Amount::Exactly(total)), None);
    }

    pub(super) fn tick(&mut self) -> Result<(), Crashed> {
        for task in &mut self.tasks {
            for finding in Task::take_from(task)? {
                match finding {
                    Finding::Amount(amount) => self.amount = Some(amount),
                    Finding::Sample(sample) => self.sample = Some(sample),
                }
            }
        }
        Ok(())
    }

    /// How many solutions would be written.
    pub fn amount(&self) -> Option<Amount> {
        match (self.amount?, self.export.as_ref()?.limit) {
            (Amount::Exactly(total), Some(limit)) => Some(Amount::Exactly(total.min(limit.into()))),
            (Amount::About(total), Some(limit)) if total > 4.0 * limit as f64 => {
                Some(Amount::Exactly(limit.into()))
            }
            (Amount::About(total), Some(limit)) => Some(Amount::About(total.min(limit as f64))),
            (amount, None) => Some(amount),
        }
    }

    /// From the sample, or from the format alone until the first solution is found.
    fn bytes(&self) -> Option<f64> {
        let (export, solutions) = (self.export.as_ref()?, self.amount()?.value());
        Some(match &self.sample {
            Some(sample) if sample.solutions as f64 >= solutions => sample.bytes as f64,
            Some(sample) => sample.bytes as f64 / sample.solutions.max(1) as f64 * solutions,
            None => export.format.bytes_of_one(export.source.side().min(64)) as f64 * solutions,
        })
    }

    pub fn is_huge(&self) -> bool {
        self.bytes().is_some_and(|bytes| bytes > NEEDS_A_SECOND_YES)
    }

    /// Why it cannot be saved as it is set.
    pub fn refusal(&self) -> Option<String> {
        let export = self.export.as_ref()?;
        match &export.source {
            Source::Listed(selection) if selection.position.verdict() == crate::board::Verdict::Conflict => {
                Some(super::solutions::no_solutions(&selection.position).headline)
            }
            source => export
                .format
                .check_fits(source.side())
                .err()
                .map(|error| crate::words::capitalised(&format!("{error}."))),
        }
    }

    /// Whether enough is known to go on: a huge file must not slip past its second yes.
    pub fn is_ready(&self) -> bool {
        self.refusal().is_none() && (self.amount.is_some() || self.tasks[0].is_none())
    }

    pub fn summary(&self) -> String {
        let size = self.bytes().map(file_size).unwrap_or_default();
        match (self.amount(), &self.sample) {
            (None, _) => "Counting…".into(),
            (Some(Amount::Exactly(total)), Some(sample)) if total == sample.solutions.into() => {
                format!("{}, {size}", counted(total, "solution"))
            }
            (Some(Amount::Exactly(total)), _) => format!("{}, about {size}", counted(total, "solution")),
            (Some(Amount::About(total)), _) => format!("About {} solutions, about {size}", roughly(total)),
        }
    }

    pub fn suggests_columns(&self) -> bool {
        let is_wordy = self.export.as_ref().is_some_and(|export| export.format != Format::Columns);
        is_wordy && self.bytes().is_some_and(|bytes| bytes > WORTH_A_SMALLER_FORMAT)
    }

    pub fn preview(&self) -> Option<String> {
        let text = String::from_utf8_lossy(&self.sample.as_ref()?.start);
        Some(text.lines().take(PREVIEW_LINES).map(|line| excerpt(line, 120)).collect::<Vec<_>>().join("\n"))
    }

    /// Such as "queens-8-all".
    pub(super) fn file_stem(export: &Export) -> String {
        let which = match (&export.source, export.limit) {
            (Source::One(_), _) => "one".into(),
            (_, Some(limit)) => format!("first-{limit}"),
            (Source::Listed(selection), _) if selection.one_per_family => "families".into(),
            (Source::Listed(selection), _) if selection.position.is_empty() => "all".into(),
            _ => "from-position".into(),
        };
        format!("queens-{}-{which}", export.source.side())
    }
}

impl Amount {
    pub(super) fn value(self) -> f64 {
        match self {
            Self::Exactly(total) => total as f64,
            Self::About(total) => total,
        }
    }
}

impl Write for Sample {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.start.extend(bytes.iter().take(PREVIEW_BYTES - self.start.len()));
        self.bytes += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn count(selection: &Selection, outbox: &Outbox<Finding>) {
    let (stop, started, mut estimate) = (outbox.cancel.child(), Instant::now(), None);
    let total =
        Count::new(selection, Part::WHOLE, Engine::default()).run(Tally::default(), &stop, |progress| {
            if progress.fraction < 1.0 && estimate.is_none() {
                estimate = Some(
                    selection.estimate().inspect(|&about| outbox.send(Finding::Amount(Amount::About(about)))),
                );
            }
            let is_slow = progress.seconds_left.is_some_and(|seconds| seconds > PATIENCE.as_secs_f64());
            if is_slow && started.elapsed() > PATIENCE / 10 {
                stop.raise();
            }
        });
    total.into_iter().for_each(|total| outbox.send(Finding::Amount(Amount::Exactly(total))));
}
