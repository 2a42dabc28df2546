//! Random commands, clicks and keys. `QUEENS_MONKEY_SEED` and `QUEENS_MONKEY_STEPS` choose another run.
//!
//! The patient monkey lets all work finish before its next action, so a seed always gives the same run. The
//! hasty one waits for nothing, and so finds races, which may need several tries to show again. The longest
//! run is in the made-up language.

mod actions;
mod checks;

use std::collections::BTreeSet;

use queens::internal::app::{Action, Command, FileRequest, View, WatchCommand};

use self::checks::{Belongings, Claim};
use crate::user::User;

const QUICK_SIDES: [usize; 10] = [1, 2, 3, 4, 5, 6, 8, 8, 8, 65];
const ANY_SIDES: [usize; 12] = [1, 2, 3, 4, 5, 8, 8, 12, 27, 64, 65, 3000];

struct Monkey {
    user: User,
    random: fastrand::Rng,
    folder: tempfile::TempDir,
    /// The kinds of verdict that have been checked.
    claims: BTreeSet<Claim>,
}

fn from_environment(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |number| number.parse().unwrap())
}

impl Monkey {
    fn new(seed: u64) -> Self {
        // The app draws its new puzzles and random solutions from this thread's generator.
        fastrand::seed(seed);
        Self {
            user: User::new(),
            random: fastrand::Rng::with_seed(seed),
            folder: tempfile::tempdir().unwrap(),
            claims: BTreeSet::new(),
        }
    }

    /// Files are chosen at once, so that no stray click reaches any outside the monkey's folder.
    fn answer_for_files(&self) {
        let app = self.user.app();
        if let Some(request) = &app.files().request {
            let path = match request {
                FileRequest::Open => self.folder.path().join("queens-8.queens"),
                FileRequest::Save(save) => self.folder.path().join(&save.path),
                FileRequest::OpenFolder | FileRequest::SaveReports(_) => self.folder.path().into(),
            };
            let is_small = app.side() < 10 && app.watch().run().furthest < 100_000;
            // Choosing no file cancels the dialog, which spares the test a long save.
            let paths = if is_small { vec![path] } else { Vec::new() };
            app.send(Action::FilesChosen { paths, has_asked: false });
        }
        if self.user.can_see("Show in folder") {
            app.send(Action::DismissNotice);
        }
    }

    /// Turns away from work that would take minutes: a middling size, Compare, or a huge sample.
    fn avoid_long_work(&mut self) {
        self.user.updates();
        let app = self.user.app();
        if (10..=64).contains(&app.side()) || app.side() > 1000 {
            app.send(Action::Decline);
            app.send(Action::Resize(8));
        }
        if app.watch().comparison.is_busy() {
            app.send(Command::Watch(WatchCommand::LargeTree));
        }
    }

    /// No time passes for the app while it works, and each frame shows the work finished.
    fn settle(&mut self) {
        for _ in 0..3 {
            self.user.frames(1);
            self.avoid_long_work();
            self.answer_for_files();
            self.user.finishes_work();
        }
    }

    /// Returns all that the window said after each action.
    fn run_patiently(&mut self, steps: u64) -> Vec<(View, Vec<String>)> {
        let mut seen = Vec::new();
        let mut has_undone = false;
        for step in 0..steps {
            let before = Belongings::of(self.user.app());
            for events in actions::choose(&mut self.user, &mut self.random, &QUICK_SIDES) {
                self.user.harness.input_mut().events.extend(events);
                self.settle();
            }
            before.assert_kept_in(self.user.app(), step);
            self.claims.extend(checks::assert_verdict_is_true(&self.user));
            if step % 20 == 0 {
                has_undone |= checks::assert_undo_is_exact(&mut self.user, &mut self.random);
                self.settle();
            }
            if self.user.is_made_up {
                checks::assert_no_english_shows(&self.user, self.folder.path());
            }
            let folder = self.folder.path().to_string_lossy();
            let texts = self.user.texts().iter().map(|text| text.replace(&*folder, "")).collect();
            seen.push((self.user.app().view(), texts));
        }
        assert!(has_undone, "no change was there to undo");
        seen
    }
}

#[test]
fn no_view_changes_what_another_owns_the_verdict_is_true_and_undo_is_exact() {
    let steps = from_environment("QUEENS_MONKEY_STEPS", 2000);
    let mut monkey = Monkey::new(from_environment("QUEENS_MONKEY_SEED", 1));
    monkey.user.chooses_the_made_up_language();
    let seen = monkey.run_patiently(steps);
    assert_eq!(monkey.claims, Claim::ALL.into(), "some kind of verdict was never checked");
    for view in View::ALL {
        assert!(seen.iter().any(|(shown, _)| *shown == view), "it never came to {view:?}");
    }
    let has_seen = |words| seen.iter().flat_map(|(_, texts)| texts).any(|text| text.contains(words));
    assert!(has_seen("Board 1 of 3"), "no paste got through, so something was holding the keyboard");
    assert!(has_seen("Clock: "), "no puzzle was opened");
}

#[test]
fn a_seed_gives_the_same_run_again() {
    let seed = from_environment("QUEENS_MONKEY_SEED", 2);
    let first = Monkey::new(seed).run_patiently(300);
    let second = Monkey::new(seed).run_patiently(300);
    // On a busy machine, a puzzle's clock may show its next second one action sooner.
    let without_clock = |(view, mut texts): (View, Vec<String>)| {
        texts.retain(|text| !text.starts_with("Clock: "));
        (view, texts)
    };
    for (step, (first, second)) in first.into_iter().zip(second).enumerate() {
        assert_eq!(without_clock(first), without_clock(second), "at step {step}");
    }
}

#[test]
fn nothing_panics_in_a_hurry() {
    let mut monkey = Monkey::new(from_environment("QUEENS_MONKEY_SEED", 3));
    for _ in 0..from_environment("QUEENS_MONKEY_STEPS", 2000) {
        for events in actions::choose(&mut monkey.user, &mut monkey.random, &ANY_SIDES) {
            monkey.user.harness.input_mut().events.extend(events);
            monkey.user.frames(1);
            monkey.answer_for_files();
        }
        checks::assert_verdict_is_true(&monkey.user);
    }
}
