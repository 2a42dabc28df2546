//! Counting, listing and finishing.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::time::Duration;

use queens::internal::cancel::Cancel;
use queens::internal::jobs::{Export, Source};
use queens::internal::notation::Format;
use queens::internal::solve::{self, Backend, Count, Engine, Part, Pool, Selection, Tally};
use queens::{Position, Verdict};

use crate::meter::{Meter, best, empty, once};

/// A position that takes longer is cancelled, and counts with this time.
const TIME_LIMIT: Duration = Duration::from_secs(2);

fn counting(selection: &Selection, threads: usize, backend: Backend) -> f64 {
    let engine = Engine { threads: NonZeroUsize::new(threads).unwrap(), backend, memory: None };
    best(|| Count::new(selection, Part::WHOLE, engine).run(Tally::default(), &Cancel::default(), |_| {}))
}

pub fn count(meter: &Meter) {
    for side in 16..=18 {
        let all = Selection::all(&empty(side));
        let families = Selection::families(&empty(side));
        for backend in Backend::available() {
            meter.report(&format!("N={side}, one thread, {}", backend.name()), counting(&all, 1, backend));
        }
        meter.report(&format!("N={side}, two threads"), counting(&all, 2, Backend::default()));
        meter.report(&format!("N={side}, families, one thread"), counting(&families, 1, Backend::default()));
    }
    for (name, row, column) in [("off the diagonals", 2, 7), ("on a diagonal", 3, 3)] {
        let mut position = empty(17);
        position.place(position.size().square(row, column).unwrap()).unwrap();
        meter.report(
            &format!("N=17, a queen {name}, one thread"),
            counting(&Selection::all(&position), 1, Backend::default()),
        );
        meter.report("  its families", counting(&Selection::families(&position), 1, Backend::default()));
    }
}

/// The export of all solutions of this size, as columns.
pub fn listing(side: usize) -> Export {
    Export {
        source: Source::Listed(Selection::all(&empty(side)).into()),
        format: Format::Columns,
        limit: None,
        convention: Default::default(),
    }
}

pub fn list(meter: &Meter) {
    for backend in Backend::available() {
        let engine = Engine { backend, ..Engine::default() };
        let seconds =
            best(|| listing(15).write(std::io::sink(), engine, &Cancel::default(), |_| {}).unwrap());
        meter.report(&format!("N=15 as columns, all cores, {}", backend.name()), seconds);
    }
    let selected = |side| Pool::Selected(Selection::all(&empty(side)).into());
    for (side, pool, wanted) in
        [(40, selected(40), 1000), (64, selected(64), 1000), (100_000, Pool::Large(100_000), 10)]
    {
        let any = Export { source: Source::Any { pool, seed: 1 }, limit: Some(wanted), ..listing(1) };
        let seconds =
            best(|| any.write(std::io::sink(), Engine::default(), &Cancel::default(), |_| {}).unwrap());
        meter.report(&format!("any {wanted} of N={side}"), seconds);
    }
}

/// The rows or columns between two that are drawn at random.
fn random_span(random: &mut fastrand::Rng, side: usize) -> RangeInclusive<usize> {
    let one = random.usize(1..=side);
    let other = random.usize(1..=side);
    one.min(other)..=one.max(other)
}

/// A random position: safe queens, from sparse to dense, or up to three blocked rectangles.
fn position_as_people_make(random: &mut fastrand::Rng) -> Position {
    let side = random.usize(8..=64);
    let mut position = empty(side);
    let size = position.size();
    if random.u8(..4) == 0 {
        for _ in 0..random.usize(1..=3) {
            let rows = random_span(random, side);
            let columns = random_span(random, side);
            for row in rows {
                for column in columns.clone() {
                    position.block(size.square(row, column).unwrap()).unwrap();
                }
            }
        }
        return position;
    }
    let wanted = random.usize(1..side);
    for _ in 0..20 * side {
        let square = size.square(random.usize(1..=side), random.usize(1..=side)).unwrap();
        if position.queens().count() < wanted
            && position.place(square).is_ok()
            && position.verdict() == Verdict::Conflict
        {
            position.clear(square);
        }
    }
    position
}

/// Runs `job`, cancels it after `delay` if it is still running, and returns the seconds that it took in all.
fn cancelled_after<T>(delay: Duration, job: impl FnOnce(&Cancel) -> T) -> f64 {
    let cancel = Cancel::default();
    let flag = cancel.clone();
    // Dropping `done` ends the thread's wait early.
    let (done, waiting) = std::sync::mpsc::channel::<()>();
    std::thread::spawn(move || {
        waiting.recv_timeout(delay).ok();
        flag.raise();
    });
    let seconds = once(|| job(&cancel));
    drop(done);
    seconds
}

pub fn finish(meter: &Meter) {
    let mut random = fastrand::Rng::with_seed(1);
    let mut seconds = Vec::new();
    for _ in 0..1000 {
        let position = position_as_people_make(&mut random);
        seconds.push(cancelled_after(TIME_LIMIT, |cancel| solve::finish(&position, 0, cancel)));
    }
    meter.report_spread("1,000 positions, N=8 to 64", seconds);
}

pub fn large(meter: &Meter) {
    let solution = |side, seed| solve::large::solution(side, seed, &Cancel::default()).unwrap().unwrap();
    meter.report("N=1,000,000 at random", best(|| solution(1_000_000, Some(1))));
    meter.report("N=10,000,000 at random", best(|| solution(10_000_000, Some(1))));
    meter.report("N=10,000,000 by formula", best(|| solution(10_000_000, None)));
    let board = queens::internal::board::Arrangement::from(&solution(10_000_000, Some(1)));
    meter.report("N=10,000,000, its verdict", best(|| assert_eq!(board.verdict(), Verdict::Solution)));
}

/// The most seconds that `job` goes on for after it is cancelled, over several sizes and delays.
fn slowest_stop<T>(job: impl Fn(usize, &Cancel) -> T) -> f64 {
    let mut slowest: f64 = 0.0;
    for side in [20, 23, 26, 27, 32, 40, 64] {
        for delay in [1, 300].map(Duration::from_millis) {
            let seconds = cancelled_after(delay, |cancel| job(side, cancel));
            slowest = slowest.max(seconds - delay.as_secs_f64());
        }
    }
    slowest
}

pub fn cancel(meter: &Meter) {
    let count = slowest_stop(|side, cancel| Selection::all(&empty(side)).count(cancel));
    meter.report("a count, N=20 to 64, worst", count);
    let list =
        slowest_stop(|side, cancel| listing(side).write(std::io::sink(), Engine::default(), cancel, |_| {}));
    meter.report("a list, N=20 to 64, worst", list);
}
