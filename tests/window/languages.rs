//! What follows the window's language, and what must not. `fitting` and `monkey` run in the made-up language too.

use std::collections::BTreeMap;
use std::path::Path;

use queens::internal::app::{Action, Command, PuzzleCommand, Setting, WatchAction};
use queens::internal::board::{Convention, Fill};
use queens::internal::language::{Language, MADE_UP, Message, TRANSLATIONS};

use crate::checking::opens_a_class;
use crate::made_up::{in_english, plain_words};
use crate::puzzle_player::CODE;
use crate::user::User;

/// The bytes of each file in a folder, by its name.
fn files_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| (path.file_name().unwrap().to_str().unwrap().into(), std::fs::read(path).unwrap()))
        .collect()
}

/// Saves one of each kind of file that programs read, and returns those with the stored state.
fn saved_for_programs(is_made_up: bool, class: &Path) -> BTreeMap<String, Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let own = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(own.path()));
    if is_made_up {
        user.chooses_the_made_up_language();
    }
    let saves_as = |user: &mut User, name: &str| {
        user.names_file(&folder.path().join(name)).sees(name).waits();
    };
    user.app().send(Setting::Convention(Convention { fill: Fill::Columns, counts_from_zero: true }));
    user.enters("Size", "6");
    for format in ["Boards", "Matrix", "Rows", "Algebraic", "FEN", "CSV", "JSON"] {
        user.presses("Ctrl+S").clicks(format).waits().presses("Enter");
        saves_as(&mut user, format);
    }
    user.app().send(WatchAction::GoToStep(30));
    saves_as(user.waits().chooses("Search", "Save this moment…"), "moment");
    saves_as(user.presses("Ctrl+Shift+S"), "position");
    user.chooses("Search", "Compare strategies").compares_up_to(6).enters("Runs of each", "5");
    saves_as(user.waits().clicks("Save as CSV…"), "comparison");
    let copied = user.clicks("Play").places(&[(1, 2)]).copies();
    saves_as(opens_a_class(&mut user, class).clicks("Save table…"), "marks");
    user.quits();

    let mut files = files_in(folder.path());
    files.insert("copied".into(), copied.into());
    let state = std::fs::read_to_string(own.path().join("state.json")).unwrap();
    files.insert("state".into(), state.replace(&format!("{MADE_UP:?}"), "null").into());
    files
}

#[test]
fn what_is_saved_for_programs_is_the_same_in_every_language() {
    let class = tempfile::tempdir().unwrap();
    let english = saved_for_programs(false, class.path());
    let made_up = saved_for_programs(true, class.path());
    assert_eq!(english.len(), 13);
    for (name, bytes) in english {
        assert_eq!(String::from_utf8(made_up[&name].clone()), String::from_utf8(bytes), "{name}");
    }
}

/// Saves a trace, two pictures and a report, and returns the text of each that people read.
fn saved_for_people(is_made_up: bool) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    if is_made_up {
        user.chooses_the_made_up_language();
    }
    let saved_as = |user: &mut User, name: &str| {
        let path = folder.path().join(name);
        user.names_file(&path).sees(name).waits();
        std::fs::read_to_string(path).unwrap()
    };
    let text_in_svg = |svg: String| {
        let pieces = svg.split("</text>").filter_map(|piece| Some(piece.rsplit_once('>')?.1));
        pieces.collect::<Vec<_>>().join("\n")
    };
    user.app().send(WatchAction::GoToStep(40));
    let mut texts = vec![saved_as(user.waits().chooses("Search", "Save trace…"), "trace.txt")];
    for topic in ["The tree", "The solutions"] {
        user.presses("Ctrl+P").clicks(topic).waits().presses("Enter");
        texts.push(text_in_svg(saved_as(&mut user, &format!("{}.svg", texts.len()))));
    }
    user.pastes("2 4 1 3\n1 1 2 2\n2 4 1 3").waits().presses("Ctrl+S");
    texts.push(saved_as(&mut user, "report.txt"));
    texts
}

#[test]
fn what_is_saved_for_people_follows_the_language() {
    for (english, made_up) in saved_for_people(false).iter().zip(saved_for_people(true)) {
        assert!(plain_words(english).count() > 10, "{english}");
        assert_eq!(plain_words(&made_up).collect::<Vec<_>>(), [""; 0], "{made_up}");
        assert_eq!(in_english(&made_up), *english);
    }
}

#[test]
fn what_has_been_said_already_changes_with_the_language() {
    let mut user = User::new();
    user.clicks("Play").places(&[(1, 1), (2, 2)]).app().send(Command::Copy);
    let english = user.sees("Copied the board").frames(2).texts();
    user.chooses_the_made_up_language().sees("Copied the board");
    let sentences = |texts: Vec<String>| Vec::from_iter(texts.into_iter().filter(|text| text.ends_with('.')));
    assert_eq!(sentences(user.texts()), sentences(english));
    assert!(user.texts_as_shown().iter().all(|text| !text.contains("Copied")));

    user.app().send(Action::Speak("en".into()));
    assert!(user.frames(2).texts_as_shown().contains(&"Copied the board as text.".into()));
}

#[test]
fn the_made_up_language_is_two_fifths_longer() {
    let caption = User::new().app().caption();
    let length = |language: Language, message: &Message| language.say(message).chars().count() as f64;
    let ratio = length(Language::named(MADE_UP).unwrap(), &caption.detail)
        / length(Language::english(), &caption.detail);
    assert!((1.38..1.45).contains(&ratio), "{ratio}");
}

#[test]
fn the_menu_changes_the_language_at_once_with_no_work_lost_and_the_choice_outlasts_the_system_s() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    user.app().send(Action::SystemSpeaks(vec!["pt-BR".into()]));
    let layout = user.clicks("Jogar").presses("Right Space").layout();
    assert_eq!(layout.position.queens().count(), 1);
    user.chooses("Exibir", "简体中文").sees("棋盘").chooses("视图", "Español").sees("tablero");
    assert_eq!(user.layout(), layout);
    user.quits();
    drop(user);
    let mut user = User::with_state(Some(folder.path()));
    user.app().send(Action::SystemSpeaks(vec!["pt-BR".into()]));
    assert_eq!(user.sees("Jugar").layout(), layout);
}

#[test]
fn a_field_reads_what_it_shows_in_every_region() {
    for (tag, thousands, fraction) in [
        ("es", "12.345", "0,125"),
        ("es-MX", "12,345", "0.125"),
        ("pt-BR", "12.345", "0,125"),
        ("zh-CN", "12,345", "0.125"),
    ] {
        let name_of = |id| Language::named(tag).unwrap().say(Message::Listed { id, arguments: Vec::new() });
        let mut user = User::new();
        user.clicks_first("Strategy: ").clicks("Simulated annealing").app().send(Action::Speak(tag.into()));
        user.enters(&name_of("watch-seed.name"), thousands)
            .enters(&name_of("setting-cooling.meaning"), fraction);
        let tuning = user.waits().app().watch().run().tuning().clone();
        assert_eq!((tuning.seed, tuning.settings["cooling"]), (12_345, 0.125), "{tag}");
        assert!([thousands, fraction].iter().all(|&shown| user.texts().contains(&shown.into())), "{tag}");
    }
}

#[test]
fn a_result_that_is_copied_in_any_language_opens_its_puzzle() {
    let mut winner = User::new();
    let clues = winner.pastes(CODE).waits().layout();
    winner.wins();
    for translation in TRANSLATIONS {
        winner.app().send(Action::Speak(translation.tag.into()));
        let button =
            Language::named(translation.tag).unwrap().say(Command::Puzzles(PuzzleCommand::CopyResult).name());
        let result = winner.copies_with(&button);
        assert_eq!(User::new().pastes(&result).waits().layout(), clues, "{result}");
    }
}
