//! What must hold, whatever the monkey does.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use fastrand::Rng;
use queens::Position;
use queens::internal::app::{Action, App, BoardOrigin, Command, Gesture, Start, View};
use queens::internal::board::{Layout, Symmetry};
use queens::internal::language::{Caption, Message, TRANSLATIONS};
use queens::internal::play::Game;
use walkdir::WalkDir;

use super::actions::{EDITS, STORED, TEXTS, pick};
use crate::made_up::{is_code, plain_words};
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
    open_texts: Vec<Message>,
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

/// What a caption can claim of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    Conflict,
    Solved,
    Partial,
    CanBeFinished,
    CannotBeFinished,
}

impl Claim {
    pub const ALL: [Self; 5] =
        [Self::Conflict, Self::Solved, Self::Partial, Self::CanBeFinished, Self::CannotBeFinished];
}

/// Checks the caption of the board on show by its messages, in whatever language. Returns the claims that it checked.
pub fn assert_verdict_is_true(user: &User) -> Vec<Claim> {
    let app = user.app();
    assert!(app.problems().all(|title| title.id() != Some("work-crashed")), "a worker has panicked");
    let Some(board) = app.game_board() else { return Vec::new() };
    let position = &board.layout().position;
    let caption = app.caption();
    let id = caption.headline.id().expect("a board has a headline");
    if id.starts_with("hint-") || id == "puzzles-making" {
        return Vec::new();
    }
    let mut claims = vec![assert_headline_is_true(&caption.headline, position)];
    // Larger boards take too long to count.
    if position.size().get() <= 9 {
        claims.extend(assert_ways_are_true(&caption, position));
    }
    claims
}

/// Checks a verdict by comparing every pair of queens.
fn assert_headline_is_true(headline: &Message, position: &Position) -> Claim {
    let side = position.size().get();
    let queens: Vec<_> = position.queens().map(place_of).collect();
    let has_conflict = queens
        .iter()
        .enumerate()
        .any(|(index, &one)| queens[..index].iter().any(|&other| attack(one, other)));
    let truth = if has_conflict {
        Claim::Conflict
    } else if queens.len() == side {
        Claim::Solved
    } else {
        Claim::Partial
    };
    let counts_the_queens = || number(headline, "queens") == queens.len() as u128;
    let gives_the_side = || number(headline, "side") == side as u128;
    let (claim, are_details_true) = match headline.id() {
        Some("as-sentence") => (Claim::Conflict, argument(headline, "clause").id() == Some("conflict")),
        Some("play-solved") => (Claim::Solved, counts_the_queens()),
        Some("play-partial") => (Claim::Partial, counts_the_queens() && gives_the_side()),
        Some("play-goal") => (Claim::Partial, queens.is_empty() && gives_the_side()),
        Some("play-puzzle-has-no-solution" | "solutions-none-of-size") => (Claim::Partial, true),
        _ => panic!("{headline:?} is no verdict"),
    };
    assert!(claim == truth && are_details_true, "{headline:?} of {queens:?}");
    claim
}

/// Checks what a caption says of the ways to finish the board, if it says anything of them.
fn assert_ways_are_true(caption: &Caption, position: &Position) -> Option<Claim> {
    let detail = &caption.detail;
    let claimed = match detail.id()? {
        "play-ways" => number(detail, "ways")..=number(detail, "ways"),
        "play-ways-at-least" => number(detail, "ways")..=u128::MAX,
        "play-dead-end"
        | "play-retreat"
        | "play-unfinishable"
        | "play-nothing-fits"
        | "solutions-none-of-size"
        | "solutions-none-of-size.detail" => 0..=0,
        _ => return None,
    };
    let ways = queens::count(position);
    assert!(claimed.contains(&ways), "{caption:?}, but there are {ways} ways");
    Some(if ways == 0 { Claim::CannotBeFinished } else { Claim::CanBeFinished })
}

fn argument<'a>(message: &'a Message, name: &str) -> &'a Message {
    let Message::Listed { arguments, .. } = message else { panic!("{message:?} has no arguments") };
    let found = arguments.iter().find(|(known, _)| *known == name);
    &found.unwrap_or_else(|| panic!("{message:?} has no {name}")).1
}

fn number(message: &Message, name: &str) -> u128 {
    let &Message::Number(number) = argument(message, name) else {
        panic!("{name} is no number in {message:?}")
    };
    number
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

/// The words of the files that the monkey opens and of the texts that it pastes, which stay as they are.
static WORDS_FROM_OUTSIDE: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    // The reader of JSON says in English what is wrong with a damaged file.
    let mut text = format!("Queens kB MB GB expected value at line column {} {STORED}", TEXTS.join(" "));
    text.extend(TRANSLATIONS.iter().map(|translation| format!(" {}", translation.name)));
    for entry in WalkDir::new(STORED) {
        let path = entry.unwrap().into_path();
        text += &format!(" {} {}", path.display(), std::fs::read_to_string(&path).unwrap_or_default());
    }
    plain_words(&text).map(String::from).collect()
});

/// `folder` is where the monkey saves.
pub fn assert_no_english_shows(user: &User, folder: &Path) {
    // The licences stand in their own words.
    if user.can_see("MIT License") {
        return;
    }
    let saved =
        WalkDir::new(folder).into_iter().flatten().map(|entry| format!("{} ", entry.path().display()));
    let saved: String = saved.collect();
    let is_from_outside = |word: &str| {
        let is_in_a_code = word.chars().all(|letter| letter.is_ascii_uppercase());
        is_in_a_code || WORDS_FROM_OUTSIDE.contains(word) || saved.contains(word)
    };
    for text in user.texts_as_shown() {
        // A long line of a file is cut, perhaps within a word.
        let whole_words = text
            .strip_suffix('…')
            .map_or(&*text, |cut| cut.trim_end_matches(|letter: char| letter.is_ascii_alphabetic()));
        assert!(
            plain_words(whole_words).all(is_from_outside) || is_code(whole_words),
            "{text:?} is not translated"
        );
    }
}
