//! What a user waits for in Play, Watch and Solutions.

use queens::Position;
use queens::internal::cancel::Cancel;
use queens::internal::jobs::{Catalogue, Completions, Experiment, Milestone, WantedFacts};
use queens::internal::play::{Level, puzzle};
use queens::internal::solve::Selection;
use queens::internal::trace::{Family, Goal, History, STRATEGIES, Strategy, Tuning};

use crate::meter::{Meter, best, empty, once};

/// The empty board, and every board with one queen.
fn boards_after_at_most_one_move(side: usize) -> Vec<Position> {
    let mut positions = Vec::new();
    for row in 1..=side {
        for column in 1..=side {
            let mut position = empty(side);
            position.place(position.size().square(row, column).unwrap()).unwrap();
            positions.push(position);
        }
    }
    positions.push(empty(side));
    positions
}

pub fn play(meter: &Meter) {
    let cancel = Cancel::default();
    for side in [8, 12] {
        let mut worst: f64 = 0.0;
        for position in boards_after_at_most_one_move(side) {
            let wanted = WantedFacts { through: true, retreat: true };
            worst = worst.max(once(|| Completions::of(&position.into(), wanted, &cancel, |_| {})));
        }
        meter.report(&format!("N={side}, a move to its counts by square, worst"), worst);
    }
    let mut seconds = Vec::new();
    for side in puzzle::SIDES {
        let size = empty(side).size();
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            for seed in 0..20 {
                seconds.push(once(|| puzzle::generate(size, level, seed, &cancel).unwrap()));
            }
        }
    }
    meter.report_spread("a puzzle, all sizes and levels", seconds);
}

pub fn watch(meter: &Meter) {
    let mut random = fastrand::Rng::with_seed(1);
    let classic = |side| History::new((STRATEGIES[0].start)(&empty(side), Tuning::default()));
    meter.report("N=20 to the first solution", best(|| classic(20).seek(Goal::Solutions(1))));
    let mut history = classic(30);
    let seconds = once(|| history.seek(Goal::Steps(1_000_000_000)));
    println!(
        "  N=30: {:.0} million tests a second",
        history.current().counters().tests as f64 / seconds / 1e6
    );
    let steps_back = (1..=2000).map(|back| once(|| history.seek(Goal::Steps(1_000_000_000 - back))));
    meter.report_spread("a step back after a billion", steps_back.collect());
    for strategy in Strategy::all() {
        let side = if strategy.name == "breadth-first" { 12 } else { 30 };
        // Without restarts, a climb would be over in a few dozen steps.
        let tuning = if strategy.name == "hill-climbing" {
            Tuning::default().with("restarts", 100_000)
        } else {
            Tuning::default()
        };
        let mut history = History::new((strategy.start)(&empty(side), tuning));
        history.seek(Goal::Steps(100_000_000));
        let furthest = history.furthest();
        let seeks = (0..200).map(|_| once(|| history.seek(Goal::Steps(random.u64(..=furthest)))));
        meter.report(
            &format!("a seek in {furthest} steps, {}, worst", strategy.name),
            seeks.fold(0.0, f64::max),
        );
    }
}

pub fn compare(meter: &Meter) {
    let experiment = |strategies: Vec<&'static Strategy>, runs| Experiment {
        entrants: strategies.into_iter().map(|strategy| (strategy, Tuning::default())).collect(),
        runs,
        to_all: false,
        convention: Default::default(),
    };
    let climbs = experiment(Strategy::named("hill-climbing").into_iter().collect(), 10_000);
    meter.report("10,000 hill climbs, N=8", best(|| climbs.on(&empty(8), &Cancel::default(), |_| {})));
    let all =
        experiment(Strategy::all().filter(|strategy| strategy.family != Family::Baseline).collect(), 100);
    meter.report("all but the baselines, N=8", best(|| all.on(&empty(8), &Cancel::default(), |_| {})));
    meter.report("all but the baselines, N=4 to 16", once(|| all.over(4..=16, &Cancel::default(), |_| {})));
}

pub fn browse(meter: &Meter) {
    let selection = Selection::all(&empty(16));
    let cancel = Cancel::default();
    let mut catalogue = Catalogue::default();
    meter.report("N=16, the first page", best(|| Milestone::default().page(&selection, 0..60, &cancel)));
    meter.report(
        "N=16, numbering all",
        once(|| Milestone::default().survey(&selection, &cancel, |stretch| catalogue.add(stretch))),
    );
    let mut random = fastrand::Rng::with_seed(1);
    let mut seconds = Vec::new();
    for _ in 0..300 {
        let index = random.u64(..catalogue.known());
        seconds.push(once(|| catalogue.before_index(index).page(&selection, index..index + 60, &cancel)));
    }
    meter.report_spread("N=16, go to number", seconds);
}
