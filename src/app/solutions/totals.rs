//! The number of solutions and of families, counted in the background and resumed by themselves.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::board::Position;
use crate::jobs::checkpoint::{CheckpointError, ResumableCount};
use crate::jobs::{Crashed, Outbox, Task, Waker};
use crate::solve::{Engine, Part, Selection};

/// A count that would take longer than this many seconds waits to be asked for.
const PATIENCE: f64 = 30.0;
const TRIAL: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Total {
    #[default]
    Waiting,
    Counting {
        fraction: f64,
        seconds_left: Option<f64>,
    },
    Stopped {
        seconds_left: Option<f64>,
    },
    Known(u128),
}

impl Total {
    pub fn known(self) -> Option<u128> {
        if let Self::Known(total) = self { Some(total) } else { None }
    }
}

enum Message {
    Total { of_families: bool, total: Total },
    Estimate(f64),
    Trouble(String),
}

pub struct Totals {
    position: Position,
    pub solutions: Total,
    pub families: Total,
    /// About how many solutions there are, while they are not counted.
    pub estimate: Option<f64>,
    pub trouble: Option<String>,
    folder: Option<PathBuf>,
    task: Option<Task<Message>>,
}

impl Totals {
    /// Long counts keep their checkpoints in `folder`.
    pub(super) fn new(position: &Position, folder: Option<&Path>, wake: &Waker) -> Self {
        let (solutions, families) = Default::default();
        let folder = folder.map(|folder| folder.join("counts"));
        let mut totals = Self {
            position: position.clone(),
            solutions,
            families,
            estimate: None,
            trouble: None,
            folder,
            task: None,
        };
        totals.start(false, wake);
        totals
    }

    pub(super) fn is_for(&self, position: &Position) -> bool {
        self.position == *position
    }

    pub fn known_for(&self, position: &Position, of_families: bool) -> Option<u128> {
        if of_families { self.families } else { self.solutions }.known().filter(|_| self.is_for(position))
    }

    /// The one that is being counted, or would be next.
    pub fn open(&self) -> Total {
        if self.solutions.known().is_some() { self.families } else { self.solutions }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    pub(super) fn start(&mut self, insists: bool, wake: &Waker) {
        let (position, folder) = (self.position.clone(), self.folder.clone());
        let skipped = usize::from(self.solutions.known().is_some());
        self.task = Some(Task::spawn(wake, move |outbox| {
            let selections = [Selection::all(&position), Selection::families(&position)];
            selections[0]
                .estimate()
                .into_iter()
                .for_each(|estimate| outbox.send(Message::Estimate(estimate)));
            selections[skipped..]
                .iter()
                .all(|selection| count(selection, folder.as_deref(), insists, outbox));
        }));
    }

    pub(super) fn stop(&self) {
        self.task.iter().for_each(Task::cancel);
    }

    /// Waits until the checkpoint is written.
    pub fn close(self) {
        self.task.into_iter().for_each(Task::stop);
    }

    pub(super) fn tick(&mut self) -> Result<(), Crashed> {
        for message in Task::take_from(&mut self.task)? {
            match message {
                Message::Total { of_families: true, total } => self.families = total,
                Message::Total { total, .. } => self.solutions = total,
                Message::Estimate(estimate) => self.estimate = Some(estimate),
                Message::Trouble(trouble) => self.trouble = Some(trouble),
            }
        }
        Ok(())
    }
}

/// Returns whether it got to the end. A count that has a checkpoint was insisted on before.
fn count(selection: &Selection, folder: Option<&Path>, insists: bool, outbox: &Outbox<Message>) -> bool {
    let count = ResumableCount::new(selection, Part::WHOLE, Engine::default());
    let first = ResumableCount::new(&Selection::all(&selection.position), Part::WHOLE, Engine::default());
    let insists = insists || folder.is_some_and(|folder| first.path_in(folder).exists());
    let folder = folder.filter(|folder| insists && std::fs::create_dir_all(folder).is_ok());
    let message = |total| Message::Total { of_families: selection.one_per_family, total };
    let (stop, started, mut left) = (outbox.cancel.child(), Instant::now(), None);
    let mut run = |path: Option<&Path>| {
        count.run(path, &stop, |progress| {
            left = progress.seconds_left;
            if !insists && started.elapsed() > TRIAL && left.is_some_and(|seconds| seconds > PATIENCE) {
                stop.raise();
            }
            outbox.offer(message(Total::Counting { fraction: progress.fraction, seconds_left: left }));
        })
    };
    let total = run(folder.map(|folder| count.path_in(folder)).as_deref()).or_else(|error| {
        if !matches!(error, CheckpointError::Cancelled(_)) {
            outbox.send(Message::Trouble(format!(
                "This count will not resume after a restart. Its checkpoint is left as it is: {error}."
            )));
            return run(None);
        }
        Err(error)
    });
    outbox.send(message(
        total.as_ref().map_or(Total::Stopped { seconds_left: left }, |&total| Total::Known(total)),
    ));
    total.is_ok()
}
