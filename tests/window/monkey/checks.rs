//! What must hold, whatever the monkey does.

use std::collections::BTreeMap;

use fastrand::Rng;
use queens::internal::app::{Action, App, BoardOrigin, Command, Gesture, Start, View};
use queens::internal::board::{Layout, Symmetry};
use queens::internal::language::Language;
use queens::internal::play::Game;

use super::actions::{EDITS, pick};
use crate::plain_rules::{attack, place_of};
use crate::user::User;

/// A game's boards from the first on, and the index of the one that it stands at.
#[derive(Debug, PartialEq)]
struct GameHistory {
    boards: Vec<Layout>,
    now: usize,
}

/// Where Watch or Solutions stands.
#[derive(PartialEq)]
struct Place {
    start: Start,
    /// Tells one search, or one list, from another.
    topic: String,
    /// The step of that search, or the solution that is chosen in that list.
    index: Option<u64>,
}

/// A snapshot of what each view owns.
pub struct Belongings {
    shown: View,
    watch: Place,
    /// The furthest step of each run that Watch can go back to.
    runs: BTreeMap<String, u64>,
    is_touring: bool,
    play: GameHistory,
    found_by_hand: usize,
    solutions: Place,
    games: BTreeMap<String, GameHistory>,
    records: String,
    class_marks: String,
    /// The names of the texts that are open in Check.
    open_texts: Vec<String>,
}

impl GameHistory {
    fn of(game: &Game) -> Self {
        let (moments, now) = game.moments();
        Self { boards: moments.iter().map(|moment| Layout::clone(&moment.layout)).collect(), now }
    }

    /// Whether Undo leads back to the board that `earlier` stood at.
    fn leads_back_to(&self, earlier: &Self) -> bool {
        let board = &earlier.boards[earlier.now];
        board.is_blank() || self.boards[..=self.now].contains(board)
    }

    /// The same for a puzzle, whose game is turned to lie as a file or a code has it.
    fn leads_back_to_an_image_of(&self, earlier: &Self) -> bool {
        let images = Symmetry::ALL.map(|symmetry| earlier.boards[earlier.now].image(symmetry));
        images.iter().any(|image| self.boards[..=self.now].contains(image))
    }
}

impl Place {
    fn of_watch(app: &App) -> Self {
        let run = app.watch().run();
        Self {
            start: app.watch().start.clone(),
            topic: format!("{} {:?}", run.strategy.name, run.start().position()),
            index: Some(app.watch().search().counters().steps()),
        }
    }

    fn of_solutions(app: &App) -> Self {
        let pages = app.solutions().pages();
        Self {
            start: app.solutions().start.clone(),
            topic: format!("{:?}", (app.solutions().given(), pages.map(|pages| pages.convention))),
            index: pages.map(|pages| pages.chosen),
        }
    }

    /// Its board is replaced only by one that is handed over, and its place in one search or list never moves.
    fn has_kept(&self, earlier: &Self) -> bool {
        let is_handed_over = self.start.in_use().is_some_and(|given| {
            matches!(given.origin, BoardOrigin::Play | BoardOrigin::Puzzle | BoardOrigin::Moment)
        });
        let keeps_board = is_handed_over || self.start.given() == earlier.start.given();
        keeps_board && (self.topic != earlier.topic || self.index == earlier.index)
    }
}

impl Belongings {
    pub fn of(app: &App) -> Self {
        let games = app.puzzles().games().latest_first();
        let bookmarks = app.watch().stored().bookmarks;
        let members = app.check().class().into_iter().flat_map(|class| &class.members);
        Self {
            shown: app.view(),
            watch: Place::of_watch(app),
            runs: bookmarks.all().iter().map(|mark| (format!("{:?}", mark.run), mark.furthest)).collect(),
            is_touring: app.watch().tour.is_some(),
            play: GameHistory::of(app.play().board().game()),
            found_by_hand: app.play().collection().all().count(),
            solutions: Place::of_solutions(app),
            games: games.iter().map(|kept| (kept.key.clone(), GameHistory::of(&kept.game))).collect(),
            records: format!("{:?}", app.puzzles().records()),
            class_marks: members
                .map(|member| format!("{} {}\n", member.mark.file, member.mark.note))
                .collect(),
            open_texts: app.check().texts().iter().map(|text| text.opened.input.name()).collect(),
        }
    }

    /// A view that was out of sight all along is unchanged. One that an action has led to has lost nothing.
    pub fn assert_kept_in(&self, app: &App, step: u64) {
        let after = Self::of(app);
        for view in View::ALL.into_iter().filter(|view| *view != self.shown) {
            let is_kept = if view == after.shown {
                self.has_lost_nothing(&after, view)
            } else {
                self.is_same(&after, view)
            };
            assert!(
                is_kept,
                "step {step}, from {:?} to {:?}, changed what {view:?} owns",
                self.shown, after.shown
            );
        }
    }

    fn is_same(&self, after: &Self, view: View) -> bool {
        match view {
            View::Watch => self.watch == after.watch && self.keeps_runs(after),
            View::Play => self.play == after.play && self.found_by_hand == after.found_by_hand,
            View::Solutions => self.solutions == after.solutions,
            View::Puzzles => self.games == after.games && self.records == after.records,
            View::Check => self.class_marks == after.class_marks && self.open_texts == after.open_texts,
        }
    }

    fn keeps_runs(&self, after: &Self) -> bool {
        self.runs.iter().all(|(run, furthest)| after.runs.get(run) >= Some(furthest))
    }

    fn has_lost_nothing(&self, after: &Self, view: View) -> bool {
        match view {
            // The tour rewinds its search, and brings it back afterwards.
            View::Watch => self.keeps_runs(after) && (after.is_touring || after.watch.has_kept(&self.watch)),
            View::Solutions => after.solutions.has_kept(&self.solutions),
            View::Play => after.play.leads_back_to(&self.play) && after.found_by_hand >= self.found_by_hand,
            View::Puzzles => {
                self.games.iter().all(|(key, game)| after.games[key].leads_back_to_an_image_of(game))
            }
            View::Check => {
                let keeps_class = self.class_marks.is_empty() || !after.class_marks.is_empty();
                keeps_class && self.open_texts.iter().all(|name| after.open_texts.contains(name))
            }
        }
    }
}

/// Checks the caption of the board on show, by comparing every pair of its queens.
pub fn assert_verdict_is_true(user: &User) {
    assert!(!user.can_see("work failed"));
    let app = user.app();
    let Some(board) = app.game_board() else { return };
    let position = &board.layout().position;
    let caption = app.caption();
    let headline = Language::english().say(&caption.headline);
    let detail = Language::english().say(&caption.detail);
    let is_hint = detail.contains("Hint again")
        || ["Place a queen", "Take the queen", "Making a puzzle"]
            .iter()
            .any(|start| headline.starts_with(start));
    if is_hint {
        return;
    }
    let queens: Vec<_> = position.queens().map(place_of).collect();
    let has_conflict = queens
        .iter()
        .enumerate()
        .any(|(index, &one)| queens[..index].iter().any(|&other| attack(one, other)));
    let is_solved = queens.len() == app.side() && !has_conflict;
    assert_eq!(headline.contains("attack each other"), has_conflict, "{caption:?} of {queens:?}");
    assert_eq!(headline.starts_with("Solved"), is_solved, "{caption:?} of {queens:?}");

    if app.side() <= 9 && detail.contains("be finished") && !detail.contains("not known") {
        let ways = queens::count(position);
        assert_eq!(detail.contains("cannot"), ways == 0, "{caption:?}");
        if detail.contains("finished in") {
            assert!(detail.contains(&format!("in {ways} way")), "{caption:?}: {ways}");
        }
    }
}

/// Makes one change to the board on show, if it can be played on. Undo must bring back the board before it,
/// and Redo the board after. Returns whether the board changed.
pub fn assert_undo_is_exact(user: &mut User, random: &mut Rng) -> bool {
    let Some(board) = user.app().game_board() else { return false };
    let before = board.layout().clone();
    let square = before.size().square(1, random.usize(1..=before.size().get())).unwrap();
    let change = if random.u8(..4) == 0 {
        Action::Gesture(Gesture::Click(square))
    } else {
        pick(EDITS, random).into()
    };
    let mut layout_after = |action: Action| {
        user.app().send(action);
        user.finishes_work().layout()
    };
    let after = layout_after(change);
    if after != before {
        assert_eq!(layout_after(Command::Undo.into()), before);
        assert_eq!(layout_after(Command::Redo.into()), after);
    }
    after != before
}
