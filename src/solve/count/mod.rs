//! Counting on all cores: a method cuts the count into tasks, and this runs them, adds them up, and
//! says how far it has got.

mod families;
mod subtrees;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use self::subtrees::Subtrees;
use super::method::{Meter, Method};
use super::{Engine, Selection, split};
use crate::cancel::{Cancel, Cancelled};

const REPORT_EVERY: Duration = Duration::from_millis(50);

/// One of several shares of a count, which add up to the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    number: usize,
    of: usize,
}

impl Part {
    pub const WHOLE: Self = Self { number: 1, of: 1 };
}

impl std::str::FromStr for Part {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(number, of)| number.parse().ok().zip(of.parse().ok()));
        match numbers {
            Some((number, of)) if (1..=of).contains(&number) => Ok(Self { number, of }),
            _ => Err("a part is written I/K, with I from 1 to K, such as 3/8"),
        }
    }
}

impl std::fmt::Display for Part {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

/// The first tasks of a count and their sum: all that is needed to go on later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub tasks: usize,
    pub sum: u128,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CountProgress {
    pub tally: Tally,
    pub fraction: f64,
    /// An estimate, once there is anything to base one on.
    pub seconds_left: Option<f64>,
}

pub struct Count {
    method: Box<dyn Method>,
    order: Vec<usize>,
    threads: NonZeroUsize,
}

impl Selection {
    /// On all cores.
    pub fn count(&self, cancel: &Cancel) -> Result<u128, Cancelled> {
        Count::new(self, Part::WHOLE, Engine::default()).run(Tally::default(), cancel, |_| {})
    }

    fn side_to_split(&self) -> Option<usize> {
        Some(self.position.size().get())
            .filter(|side| self.position.is_empty() && split::SIDES.contains(side))
    }
}

impl Count {
    pub fn new(selection: &Selection, part: Part, engine: Engine) -> Self {
        let method = match selection.side_to_split() {
            Some(side) => split::method(side, selection.one_per_family, engine),
            None => Box::new(Subtrees::new(selection, engine.backend)),
        };
        Self::by(method, part, engine)
    }

    /// The same count as earlier releases cut it into tasks, where that is another way.
    pub(crate) fn former(selection: &Selection, part: Part, engine: Engine) -> Option<Self> {
        let method = split::former_method(selection.side_to_split()?, selection.one_per_family, engine)?;
        Some(Self::by(method, part, engine))
    }

    fn by(method: Box<dyn Method>, part: Part, engine: Engine) -> Self {
        // Scattered, so that each part and each stretch of time gets a fair sample of the work.
        let mut order: Vec<_> = (0..method.tasks()).collect();
        order.sort_by_key(|&task| (task as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let order = order.into_iter().skip(part.number - 1).step_by(part.of).collect();
        Self { method, order, threads: engine.threads }
    }

    pub(crate) fn method(&self) -> &'static str {
        self.method.name()
    }

    pub(crate) fn tasks(&self) -> usize {
        self.order.len()
    }

    /// Goes on from `tally`, reporting several times a second and once at the end, cancelled or not.
    pub fn run(
        &self,
        mut tally: Tally,
        cancel: &Cancel,
        mut report: impl FnMut(CountProgress),
    ) -> Result<u128, Cancelled> {
        let cost = |tasks: &[usize]| tasks.iter().map(|&task| self.method.cost(task)).sum::<f64>();
        let (before, to_do) = self.order.split_at(tally.tasks.min(self.order.len()));
        let (cost_before, cost_to_do) = (cost(before), cost(to_do));
        let (next, spent, started) = (AtomicUsize::new(tally.tasks), AtomicU64::new(0), Instant::now());
        let progress = |tally| {
            let spent = f64::from_bits(spent.load(Ordering::Relaxed));
            let seconds_left = (spent > 0.0)
                .then(|| started.elapsed().as_secs_f64() * (cost_to_do - spent).max(0.0) / spent);
            let fraction = (cost_before + spent) / (cost_before + cost_to_do).max(f64::MIN_POSITIVE);
            CountProgress { tally, fraction: fraction.min(1.0), seconds_left }
        };
        let (sender, results) = mpsc::channel();
        std::thread::scope(|scope| {
            for _ in 0..self.threads.get().min(to_do.len()) {
                let (sender, next, spent) = (sender.clone(), &next, &spent);
                scope.spawn(move || self.work(next, spent, cancel, &sender));
            }
            drop(sender);
            let (mut early, mut reported) = (BTreeMap::new(), started);
            loop {
                match results.recv_timeout(REPORT_EVERY) {
                    Ok(sums) => early.extend(sums),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                while let Some(sum) = early.remove(&tally.tasks) {
                    tally = Tally { tasks: tally.tasks + 1, sum: tally.sum.saturating_add(sum) };
                }
                if reported.elapsed() >= REPORT_EVERY {
                    reported = Instant::now();
                    report(progress(tally));
                }
            }
        });
        report(progress(tally));
        if tally.tasks >= self.order.len() { Ok(tally.sum) } else { Err(Cancelled) }
    }

    /// Sends its sums a few at a time: waking the adding thread for each would slow short tasks.
    fn work(
        &self,
        next: &AtomicUsize,
        spent: &AtomicU64,
        cancel: &Cancel,
        results: &mpsc::Sender<Vec<(usize, u128)>>,
    ) {
        let (mut sums, mut sent) = (Vec::new(), Instant::now());
        while !cancel.is_raised() {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(&task) = self.order.get(index) else { break };
            let mut meter = Meter::new(cancel, spent, self.method.cost(task));
            let Ok(sum) = self.method.count(task, &mut meter) else { break };
            sums.push((index, sum));
            meter.add(f64::INFINITY).ok();
            if sent.elapsed() >= REPORT_EVERY / 2 {
                sent = Instant::now();
                results.send(std::mem::take(&mut sums)).ok();
            }
        }
        results.send(sums).ok();
    }
}
