//! What a user waits for in Play, Watch and Solutions.

use queens::internal::cancel::Cancel;
use queens::internal::jobs::{Catalogue, Milestone};
use queens::internal::jobs::{Completions, Experiment, WantedFacts};
use queens::internal::play::{Level, puzzle};
use queens::internal::solve::Selection;
use queens::internal::trace::{Family, Goal, History, STRATEGIES, Strategy, Tuning};

use crate::meter::{Meter, best, empty, once};

pub fn play(meter: &Meter) {
    let cancel = Cancel::default();
    for side in [8, 12] {
        let size = empty(side).size();
        let first_moves = (0..=side * side).map(|index| {
            let mut position = empty(side);
            size.square(index / side + 1, index % side + 1)
                .into_iter()
                .for_each(|square| position.place(square).unwrap());
            once(|| {
                Completions::of(
                    &position.into(),
                    WantedFacts { through: true, retreat: true },
                    &cancel,
                    |_| {},
                )
            })
        });
        meter.report(
            &format!("N={side}, a move to its counts by square, worst"),
            first_moves.fold(0.0, f64::max),
        );
    }
    let levels = puzzle::SIDES
        .flat_map(|side| [Level::Easy, Level::Medium, Level::Hard].map(|level| (empty(side).size(), level)));
    let puzzles = levels.flat_map(|(size, level)| {
        (0..20).map(move |seed| once(|| puzzle::generate(size, level, seed, &Cancel::default()).unwrap()))
    });
    meter.report_spread("a puzzle, all sizes and levels", puzzles.collect());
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
    let (selection, cancel, mut catalogue) =
        (Selection::all(&empty(16)), Cancel::default(), Catalogue::default());
    meter.report("N=16, the first page", best(|| Milestone::default().page(&selection, 0..60, &cancel)));
    meter.report(
        "N=16, numbering all",
        once(|| Milestone::default().survey(&selection, &cancel, |stretch| catalogue.add(stretch))),
    );
    let mut random = fastrand::Rng::with_seed(1);
    let indices = (0..300).map(|_| random.u64(..catalogue.known()));
    meter.report_spread(
        "N=16, go to number",
        indices
            .map(|index| once(|| catalogue.before_index(index).page(&selection, index..index + 60, &cancel)))
            .collect(),
    );
}
