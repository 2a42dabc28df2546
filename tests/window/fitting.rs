//! The one layout on small and large screens, at high zoom, and when it is presented. Its text is read in each language, and in
//! the made-up one, which is 40% longer.

use eframe::egui::{Popup, Rect, Vec2, vec2};
use queens::internal::app::{Action, Command, View, WatchAction};
use queens::internal::language::TRANSLATIONS;
use queens::internal::program::Program;
use queens::internal::trace::STRATEGIES;

use crate::checking::opens_a_class;
use crate::puzzle_player::CODE;
use crate::user::{User, tab_of};
use crate::{made_up, printed_text};

const SMALL: Vec2 = vec2(800.0, 500.0);
const LAPTOP: Vec2 = vec2(1366.0, 768.0);
const LARGE: Vec2 = vec2(2560.0, 1440.0);
const PROJECTOR: Vec2 = vec2(1024.0, 768.0);

/// What these scenes show in any language: the app's name, a unit, and the names of the class's files.
const UNTRANSLATED: [&str; 7] = ["Queens", "kB", "whole", "short", "bad", "essay", "txt"];
/// What programs print, as Check's example and the preview of a save show it.
const PRINTED: [&str; 3] = ["Solution", "Solving", "Found"];

fn shows_english(text: &str) -> bool {
    let is_printed = text.contains(char::is_numeric) && PRINTED.iter().any(|printed| text.contains(printed));
    let names_a_language = TRANSLATIONS.iter().any(|translation| translation.name == text);
    !is_printed
        && !names_a_language
        && !made_up::is_code(text)
        && made_up::plain_words(text).any(|word| !UNTRANSLATED.contains(&word))
}

/// Takes a user through some scenes on each screen, and gathers the faults in the text of each.
struct Viewing {
    user: User,
    screen: Vec2,
    faults: Vec<String>,
}

impl Viewing {
    fn look(&mut self, scene: &str, go_there: impl FnOnce(&mut User) -> &mut User) {
        let mut faults = printed_text::faults(go_there(&mut self.user).finishes_work().frames(3));
        if self.user.is_made_up {
            let texts = [self.user.texts_as_shown(), printed_text::texts(&self.user)].concat();
            faults.extend(
                texts
                    .iter()
                    .filter(|text| shows_english(text))
                    .map(|text| format!("{text:?} is not translated")),
            );
        }
        if !self.user.is_made_up && self.screen.x <= LAPTOP.x {
            faults.extend(self.faults_in_translations());
        }
        self.faults.extend(faults.into_iter().map(|fault| format!("{scene} on {}: {fault}", self.screen)));
    }

    /// Reads the scene in each language, and then goes back to English.
    fn faults_in_translations(&mut self) -> Vec<String> {
        let mut faults = Vec::new();
        for translation in TRANSLATIONS.iter().filter(|translation| translation.tag != "en") {
            let user = sends(&mut self.user, Action::Speak(translation.tag.into()));
            faults.extend(printed_text::faults(user.frames(3)));
        }
        sends(&mut self.user, Action::Speak("en".into())).frames(3);
        faults
    }
}

fn assert_text_is_whole(scenes: impl Fn(&mut Viewing)) {
    let mut faults = Vec::new();
    for is_made_up in [false, true] {
        for screen in [SMALL, LAPTOP, LARGE, PROJECTOR] {
            let mut viewing = Viewing { user: User::new(), screen, faults: Vec::new() };
            if is_made_up {
                viewing.user.chooses_the_made_up_language();
            }
            viewing.user.resizes(screen);
            if screen == PROJECTOR {
                viewing.user.presses("F11");
            }
            scenes(&mut viewing);
            faults.extend(viewing.faults);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn sends(user: &mut User, action: impl Into<Action>) -> &mut User {
    user.app().send(action);
    user.finishes_work()
}

#[test]
fn no_text_is_cut_or_overprinted_in_any_strategy() {
    assert_text_is_whole(|viewing| {
        for side in [4, 8, 27] {
            sends(&mut viewing.user, Action::Resize(side));
            for &strategy in STRATEGIES {
                let name = |scene| format!("{} at size {side}, {scene}", strategy.name);
                viewing.look(&name("at first"), |user| sends(user, WatchAction::Strategy(strategy)));
                viewing.look(&name("in mid-run"), |user| sends(user, WatchAction::GoToStep(29)));
                viewing.look(&name("with its tree"), |user| user.presses("T"));
                viewing.user.presses("T");
            }
        }
    });
}

#[test]
fn no_text_is_cut_or_overprinted_around_a_search() {
    assert_text_is_whole(|viewing| {
        viewing.look("the tour", |user| user.chooses("Help", "Take the tour").clicks("Next"));
        for program in Program::all() {
            viewing.look(program.name, |user| sends(user, WatchAction::ShowProgram(Some(program))));
        }
        sends(&mut viewing.user, WatchAction::ShowProgram(None));
        viewing.look("the quiz", |user| user.clicks("End the tour").presses("Y").places(&[(2, 2)]));
        viewing.look("a question", |user| {
            user.presses("Y").clicks("Finish").presses("R Right").places(&[(3, 3)])
        });
        viewing.look("all solutions", |user| sends(user, WatchAction::GoToStep(99_999)));
        viewing.user.clicks_first("Start: ").clicks("The textbook's 17-pair board");
        viewing.look("the textbook's board", |user| user.presses("Right"));
        viewing.look("Compare", |user| user.chooses("Search", "Compare strategies"));
        viewing.look("the plot", |user| user.clicks_first("Code").presses("Right Right"));
        viewing.look("by column", |user| user.chooses("View", "By column").presses("Escape"));
        viewing.look("saving", |user| user.presses("Ctrl+S").waits());
        viewing.look("a picture", |user| user.clicks("Cancel").presses("Ctrl+P").waits());
        viewing.look("the slides", |user| user.clicks("Cancel").chooses("Search", "Save steps…").waits());
        viewing.look("an animation", |user| {
            user.clicks("GIF").clicks("End at the first solution from there").waits()
        });
        viewing
            .look("a worksheet", |user| user.clicks("Cancel").chooses("File", "Make a worksheet…").waits());
        viewing.look("the rules", |user| user.clicks("Cancel").presses("F1"));
        viewing.look("the keys", |user| user.clicks("Show the keys"));
    });
}

#[test]
fn no_text_is_cut_or_overprinted_in_the_other_views() {
    assert_text_is_whole(|viewing| {
        for view in View::ALL {
            viewing.look(&tab_of(view), |user| user.clicks(&tab_of(view)));
        }
        viewing.look("a report", |user| user.clicks("See an example").waits());
        viewing.look("its findings", |user| user.clicks("Findings").clicks("Read as…"));
        viewing
            .look("a notice", |user| user.clicks("Play").places(&[(1, 1)]).pastes("1 3 5 2 4 0 0 0").waits());
        viewing.look("a hint", |user| user.presses("H").waits().presses("H"));
        viewing
            .look("a win", |user| user.pastes(". Q . .\n. . . .\n. . . .\n. . . .").waits().clicks("Solve"));
        viewing.look("a long count", |user| user.clicks("Solutions").enters("Size", "12").waits());
        viewing.look("a huge board", |user| user.enters("Size", "100000").waits());
        viewing.look("a puzzle", |user| user.pastes(CODE).waits());
        viewing.look("a won puzzle", |user| user.wins());
        viewing.look("the ladder", |user| user.presses("L"));
        viewing.look("the editor", |user| user.chooses("Puzzle", "Make a puzzle"));
    });
}

#[test]
fn no_text_is_cut_or_overprinted_in_a_class() {
    let folder = tempfile::tempdir().unwrap();
    assert_text_is_whole(|viewing| {
        viewing.look("the table", |user| opens_a_class(user, folder.path()));
        viewing.look("a student", |user| user.clicks_first("whole: ").waits().clicks("Fail"));
        viewing.look("a line", |user| user.clicks("Text").clicks_first("Line 1 "));
    });
}

#[test]
fn no_text_is_cut_or_overprinted_in_a_menu_or_its_dialogs() {
    assert_text_is_whole(|viewing| {
        for view in View::ALL {
            viewing.user.clicks(&tab_of(view)).presses("F10 Down");
            for menu in 1..=5 {
                viewing.look(&format!("menu {menu} of {view:?}"), |user| user);
                assert!(Popup::is_any_open(&viewing.user.harness.ctx));
                viewing.user.presses("Right");
            }
            viewing.user.presses("Escape");
        }
        viewing.look("About", |user| sends(user, Command::About));
    });
}

#[test]
fn the_search_for_english_finds_it() {
    assert!(User::new().texts_as_shown().iter().filter(|text| shows_english(text)).count() > 20);
}

#[test]
fn the_search_for_cut_text_finds_it_in_a_window_that_is_too_small() {
    let mut user = User::new();
    let faults = printed_text::faults(user.resizes(vec2(300.0, 160.0)));
    assert!(faults.iter().any(|fault| fault.contains("is clipped")), "{faults:?}");
}

#[test]
fn the_board_and_the_type_grow_with_the_window() {
    let sizes_in_pixels = |screen| {
        let mut user = User::new();
        let zoom = user.resizes(screen).harness.ctx.zoom_factor();
        ["8×8 board", "Run"].map(|label| zoom * user.rect(label).height())
    };
    let [small, laptop, large] = [SMALL, LAPTOP, LARGE].map(sizes_in_pixels);
    assert!(small[0] > 300.0 && laptop[0] > 560.0 && large[0] > 1100.0, "{small:?} {laptop:?} {large:?}");
    assert!(large[1] > 1.4 * laptop[1] && laptop[1] == small[1], "{small:?} {laptop:?} {large:?}");
}

#[test]
fn a_small_window_folds_the_right_panel_away_and_a_large_one_shows_code_and_tree() {
    let mut user = User::new();
    let parts_in_sight =
        |user: &mut User| ["solve(row):", "The search tree"].map(|part| user.waits().can_see(part));
    assert_eq!(parts_in_sight(user.presses("N").resizes(SMALL)), [false, false]);
    assert_eq!(parts_in_sight(user.clicks("Show the right panel")), [true, false]);
    assert_eq!(parts_in_sight(user.clicks("Hide the right panel").resizes(LAPTOP)), [true, false]);
    assert_eq!(parts_in_sight(user.resizes(LARGE)), [true, true]);
}

#[test]
fn on_a_laptop_the_left_panel_holds_every_strategy_without_scrolling() {
    let mut user = User::new();
    user.resizes(LAPTOP).clicks_first("Start: ").clicks("The textbook's 17-pair board");
    for &strategy in STRATEGIES {
        sends(&mut user, WatchAction::Strategy(strategy)).presses("Right Right Right").waits();
        assert!(user.scroll_bars().iter().all(|bar| bar.left() > LAPTOP.x / 2.0), "{}", strategy.name);
    }
}

#[test]
fn on_a_projector_the_note_on_the_climb_s_numbers_is_in_sight() {
    let mut user = User::new();
    user.resizes(PROJECTOR).presses("F11").clicks_first("Start: ").clicks("The textbook's 17-pair board");
    user.sees("Back to a random board").presses("Right").waits();
    let note = user.rect("Each number: the attacking pairs if its row's queen moved there.");
    assert!(note.bottom() < user.rect("Save solutions…").top(), "{note}");
    user.clicks("Back to a random board").sees("Start: From a random board");
}

#[test]
fn a_notice_covers_no_control_and_moves_no_board() {
    let mut user = User::new();
    let board = user.resizes(SMALL).rect("8×8 board");
    user.copies();
    let notice = user.sees("Copied the board").frames(3).rect("Copied the board as text.");
    assert_eq!(user.rect("8×8 board"), board);
    for label in ["8×8 board", "Run", "Strategy: Backtracking", "Take the tour", "Save solutions…"] {
        assert!(!user.rect(label).intersects(notice), "{label}");
    }
}

#[test]
fn at_the_highest_zoom_the_board_and_its_sentences_are_in_sight() {
    for screen in [vec2(1240.0, 780.0), vec2(1366.0, 700.0), vec2(1280.0, 650.0)] {
        let mut user = User::new();
        user.resizes(screen).presses(&["Ctrl+Plus"; 20].join(" ")).frames(3);
        assert!(user.harness.ctx.zoom_factor() >= 2.0);
        let board = user.rect("8×8 board");
        let window: Rect = user.harness.ctx.content_rect();
        assert!(board.height() > 0.3 * window.height(), "{board} in {window}");
        assert_eq!(printed_text::faults(&user), [""; 0]);
    }
}

#[test]
fn the_window_s_size_and_a_dragged_panel_are_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    let edge = user.rect("Edge of the right panel").center();
    user.drags_along(
        eframe::egui::PointerButton::Primary,
        &[edge, edge - vec2(100.0, 0.0), edge - vec2(200.0, 0.0)],
    );
    user.harness.set_size(vec2(1100.0, 600.0));
    user.frames(3).quits();
    let state = std::fs::read_to_string(folder.path().join("state.json")).unwrap();
    assert!(state.contains(r#""window":{"size":[1100,600],"is_maximised":false}"#), "{state}");
    let moved = edge.x - User::with_state(Some(folder.path())).rect("Edge of the right panel").center().x;
    assert!((moved - 200.0).abs() < 10.0, "{moved}");
}
