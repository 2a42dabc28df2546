//! What must hold, whatever the monkey does.

use std::collections::BTreeMap;

use fastrand::Rng;
use queens::internal::app::{Action, App, Command, Gesture, View};
use queens::internal::board::Layout;
use queens::internal::play::Game;

use super::actions::{EDITS, pick};
use crate::user::User;

/// A game's boards from the first on, and the index of the one that it stands at.
#[derive(Debug, PartialEq)]
struct History {
    boards: Vec<Layout>,
    now: usize,
}

/// What each view owns.
pub struct Belongings {
    shown: View,
    /// The step that the run stands at, and the furthest that it has reached.
    watch: (u64, u64),
    play: History,
    found_by_hand: usize,
    chosen_solution: Option<u64>,
    games: BTreeMap<String, History>,
    records: String,
    /// The marks of the class, and the names of the open texts.
    check: (String, Vec<String>),
}

impl History {
    fn of(game: &Game) -> Self {
        let (moments, now) = game.moments();
        Self { boards: moments.iter().map(|moment| Layout::clone(&moment.layout)).collect(), now }
    }

    /// Whether Undo leads back to the board that `earlier` stood at.
    fn leads_back_to(&self, earlier: &Self) -> bool {
        let board = &earlier.boards[earlier.now];
        board.is_blank() || self.boards[..=self.now].contains(board)
    }
}

impl Belongings {
    pub fn of(app: &App) -> Self {
        let games = app.puzzles().games().latest_first();
        let members = app.check().class().into_iter().flat_map(|class| &class.members);
        Self {
            shown: app.view(),

            watch: (app.watch().search().counters().steps(), app.watch().run().furthest),
            play: History::of(app.play().board().game()),
            found_by_hand: app.play().collection().all().count(),
            chosen_solution: app.solutions().pages().map(|pages| pages.chosen),
            games: games.into_iter().map(|(key, kept)| (key.to_owned(), History::of(&kept.game))).collect(),
            records: format!("{:?}", app.puzzles().records()),
            check: (
                members.map(|member| format!("{} {}\n", member.mark.file, member.mark.note)).collect(),
                app.check().texts().iter().map(|text| text.opened.input.name()).collect(),
            ),
        }
    }

    /// A view that was out of sight all along is unchanged. One that an action has led to has lost nothing.
    pub fn assert_kept_in(&self, app: &App, step: u64) {
        let after = Self::of(app);
        for view in View::ALL.into_iter().filter(|view| *view != self.shown) {
            let is_kept =
                if view == after.shown { self.is_within(&after, view) } else { self.is_same(&after, view) };
            assert!(
                is_kept,
                "step {step}, from {:?} to {:?}, changed what {view:?} owns",
                self.shown, after.shown
            );
        }
    }

    fn is_same(&self, after: &Self, view: View) -> bool {
        match view {
            View::Watch => self.watch == after.watch,
            View::Play => self.play == after.play && self.found_by_hand == after.found_by_hand,
            View::Solutions => self.chosen_solution == after.chosen_solution,
            View::Puzzles => self.games == after.games && self.records == after.records,
            View::Check => self.check == after.check,
        }
    }

    fn is_within(&self, after: &Self, view: View) -> bool {
        match view {
            // These two follow the size that they share with Play.
            View::Watch | View::Solutions => true,
            View::Play => after.play.leads_back_to(&self.play) && after.found_by_hand >= self.found_by_hand,
            View::Puzzles => self.games.iter().all(|(key, game)| after.games[key].leads_back_to(game)),
            View::Check => {
                let keeps_class = self.check.0.is_empty() || !after.check.0.is_empty();
                keeps_class && self.check.1.iter().all(|name| after.check.1.contains(name))
            }
        }
    }
}

/// Judges the board by comparing every pair of queens.
pub fn assert_verdict_is_true(user: &User) {
    assert!(!user.can_see("work failed"));
    let app = user.app();
    let Some(board) = app.game_board() else { return };
    let position = &board.layout().position;
    let caption = app.caption();
    let is_hint = caption.detail.contains("Hint again")
        || ["Place a queen", "Take the queen", "Making a puzzle"]
            .iter()
            .any(|start| caption.headline.starts_with(start));
    if is_hint {
        return;
    }
    let queens: Vec<_> = position.queens().map(|queen| (queen.row_number(), queen.column_number())).collect();
    let attack = |one: &(usize, usize), two: &(usize, usize)| {
        one.0 == two.0 || one.1 == two.1 || one.0.abs_diff(two.0) == one.1.abs_diff(two.1)
    };
    let has_conflict =
        queens.iter().enumerate().any(|(index, one)| queens[..index].iter().any(|two| attack(one, two)));
    let is_solved = queens.len() == app.side() && !has_conflict;
    assert_eq!(caption.headline.contains("attack each other"), has_conflict, "{caption:?} of {queens:?}");
    assert_eq!(caption.headline.starts_with("Solved"), is_solved, "{caption:?} of {queens:?}");

    if app.side() <= 9 && caption.detail.contains("be finished") && !caption.detail.contains("not known") {
        let ways = queens::count(position);
        assert_eq!(caption.detail.contains("cannot"), ways == 0, "{caption:?}");
        if caption.detail.contains("finished in") {
            assert!(caption.detail.contains(&format!("in {ways} way")), "{caption:?}: {ways}");
        }
    }
}

/// Makes one change to the board on show, if it can be played on. Undo must bring back the board before it, and
/// Redo the board after. Returns whether the board changed.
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
