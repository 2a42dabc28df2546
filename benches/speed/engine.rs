//! Counting, listing and finishing.

use std::num::NonZeroUsize;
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
        let (all, families) = (Selection::all(&empty(side)), Selection::families(&empty(side)));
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

/// Safe queens, from sparse to dense, or up to three blocked rectangles.
fn position_as_people_make(random: &mut fastrand::Rng) -> Position {
    let side = random.usize(8..=64);
    let mut position = empty(side);
    let size = position.size();
    if random.u8(..4) == 0 {
        for _ in 0..random.usize(1..=3) {
            let [rows, columns] = [(); 2]
                .map(|()| [random.usize(1..=side), random.usize(1..=side)])
                .map(|[one, two]| one.min(two)..=one.max(two));
            rows.for_each(|row| {
                columns.clone().for_each(|column| position.block(size.square(row, column).unwrap()).unwrap())
            });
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

/// The seconds that `job` goes on for, in all and after it is cancelled.
fn cancelled_after(delay: Duration, job: impl FnOnce(&Cancel)) -> (f64, f64) {
    let (cancel, (done, waiting)) = (Cancel::default(), std::sync::mpsc::channel::<()>());
    let flag = cancel.clone();
    std::thread::spawn(move || {
        waiting.recv_timeout(delay).ok();
        flag.raise();
    });
    let seconds = once(|| job(&cancel));
    drop(done);
    (seconds, (seconds - delay.as_secs_f64()).max(0.0))
}

pub fn finish(meter: &Meter) {
    let mut random = fastrand::Rng::with_seed(1);
    let time =
        |position: Position| cancelled_after(TIME_LIMIT, |cancel| _ = solve::finish(&position, 0, cancel)).0;
    meter.report_spread(
        "1,000 positions, N=8 to 64",
        (0..1000).map(|_| time(position_as_people_make(&mut random))).collect(),
    );
}

pub fn large(meter: &Meter) {
    let solution = |side, seed| solve::large::solution(side, seed, &Cancel::default()).unwrap().unwrap();
    meter.report("N=1,000,000 at random", best(|| solution(1_000_000, Some(1))));
    meter.report("N=10,000,000 at random", best(|| solution(10_000_000, Some(1))));
    meter.report("N=10,000,000 by formula", best(|| solution(10_000_000, None)));
    let board = queens::internal::board::Arrangement::from(&solution(10_000_000, Some(1)));
    meter.report("N=10,000,000, its verdict", best(|| assert_eq!(board.verdict(), Verdict::Solution)));
}

pub fn cancel(meter: &Meter) {
    let worst = |job: &dyn Fn(usize, &Cancel)| {
        let cases = [20, 23, 26, 27, 32, 40, 64]
            .into_iter()
            .flat_map(|side| [1, 300].map(|delay| (side, Duration::from_millis(delay))));
        cases.map(|(side, delay)| cancelled_after(delay, |cancel| job(side, cancel)).1).fold(0.0, f64::max)
    };
    meter.report(
        "a count, N=20 to 64, worst",
        worst(&|side, cancel| _ = Selection::all(&empty(side)).count(cancel)),
    );
    meter.report(
        "a list, N=20 to 64, worst",
        worst(&|side, cancel| _ = listing(side).write(std::io::sink(), Engine::default(), cancel, |_| {})),
    );
}
