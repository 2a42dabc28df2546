//! "Save steps…", "Make a worksheet…" and the copied picture, judged by what is in the files.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use eframe::egui::OutputCommand;
use queens::internal::app::{Action, Setting, WatchAction};
use queens::internal::board::{Convention, Fill};
use queens::internal::language::TRANSLATIONS;
use queens::internal::trace::STRATEGIES;

use crate::user::{User, printed};

impl User {
    fn opens_steps(&mut self) -> &mut Self {
        self.chooses("Search", "Save steps…").waits()
    }

    /// Accepts the dialog, and returns the path of the file.
    fn saves_handout(&mut self, folder: &Path, name: &str) -> PathBuf {
        self.waits().clicks("Save…").names_file(&folder.join(name)).sees(&format!("Saved {name}"));
        folder.join(name)
    }
}

/// The width and the height of each page.
fn pages_of(pdf: &Path) -> Vec<String> {
    let bytes = fs::read(pdf).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    text.split("/MediaBox [0 0 ").skip(1).map(|rest| rest.split(']').next().unwrap().into()).collect()
}

/// The text of each page of a PDF that is sound, without any white space.
fn read_back(pdf: &Path) -> Vec<String> {
    let checked = Command::new("qpdf").arg("--check").arg(pdf).output().unwrap();
    assert!(checked.status.success(), "{}", String::from_utf8_lossy(&checked.stdout));
    let text = Command::new("pdftotext").arg("-raw").arg(pdf).arg("-").output().unwrap().stdout;
    String::from_utf8(text).unwrap().split_terminator('\u{c}').map(without_spaces).collect()
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

#[test]
#[ignore = "it needs qpdf and pdftotext, so .ci/run runs it"]
fn the_sentences_of_slides_and_walk_throughs_are_those_of_the_trace() {
    let folder = tempfile::tempdir().unwrap();
    for (index, &strategy) in STRATEGIES.iter().enumerate() {
        let is_by_column = index % 2 == 1;
        let mut user = User::new();
        let fill = if is_by_column { Fill::Columns } else { Fill::Rows };
        user.app().send(Setting::Convention(Convention { fill, counts_from_zero: false }));
        user.app().send(WatchAction::Strategy(strategy));
        let fill = if is_by_column { "columns" } else { "rows" };
        let trace = printed(&["trace", "6", "--strategy", strategy.name, "--seed", "0", "--fill", fill]);
        let trace: Vec<_> = String::from_utf8(trace).unwrap().lines().take(30).map(without_spaces).collect();

        user.enters("Size", "6");
        for (form, to_a_page) in [("Slides", 1), ("Walk-through", 12)] {
            user.opens_steps().clicks("End at the first solution from there").enters("Last step", "30");
            user.clicks(if index % 3 == 0 { "The code" } else { "Nothing" }).clicks(form);
            let pages = read_back(&user.saves_handout(folder.path(), &format!("{index}-{to_a_page}.pdf")));
            assert_eq!(pages.len(), trace.len().div_ceil(to_a_page), "{}", strategy.name);
            for (step, sentence) in trace.iter().enumerate() {
                let page = &pages[step / to_a_page];
                let numbered =
                    if to_a_page == 1 { sentence.clone() } else { format!("{}.{sentence}", step + 1) };
                assert!(page.contains(&numbered), "{}: {numbered} is not in {page}", strategy.name);
            }
        }
    }
}

#[test]
#[ignore = "it needs qpdf and pdftotext, so .ci/run runs it"]
fn every_key_is_on_pages_of_its_own_after_all_the_questions() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.chooses("File", "Make a worksheet…").enters("Variants", "3");
    let pages = read_back(&user.saves_handout(folder.path(), "sheet.pdf"));
    let (questions, keys) = pages.split_at(6);
    for (index, page) in questions.iter().enumerate() {
        assert!(
            page.starts_with(&format!("Queens:worksheet{}", index / 2 + 1)) && page.contains("Name:"),
            "{page}"
        );
    }
    assert!(
        keys.len() >= 3 && keys.iter().all(|page| page.starts_with("Answersto") && !page.contains("Name:"))
    );
}

#[test]
fn the_slides_go_up_to_the_first_solution_with_or_without_the_tests() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.enters("Size", "4").opens_steps().sees("38 slides, from step 1 to step 38.");
    user.clicks("Next page").sees("Page 2 of 38");
    assert_eq!(pages_of(&user.saves_handout(folder.path(), "all.pdf")), ["960 540"; 38]);
    // Backtracking places 8 queens and takes 4 back on its way to the first solution of 4×4.
    user.opens_steps()
        .clicks("With the tests, and not only the moves")
        .sees("12 slides, from step 2 to step 38.");
    user.clicks("Walk-through").clicks("US Letter").sees("1 page, from step 2");
    user.waits().clicks("Save…").names_file(&folder.path().join("moves.txt")).sees("Saved moves.txt.pdf");
    assert_eq!(pages_of(&folder.path().join("moves.txt.pdf")), ["612 792"]);
}

#[test]
fn an_animation_loops_and_pauses_on_each_solution() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.enters("Size", "4").opens_steps().clicks("GIF");
    user.clicks("End at the first solution from there").enters("Last step", "45");
    let file = fs::File::open(user.saves_handout(folder.path(), "four.gif")).unwrap();
    let mut decoder = gif::DecodeOptions::new().read_info(file).unwrap();
    let mut delays = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        delays.push(frame.delay);
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let pauses = (1..).zip(&delays).filter(|&(_, &delay)| delay > 2 * delays[0]).map(|(step, _)| step);
    assert_eq!((delays.len(), Vec::from_iter(pauses)), (45, vec![38, 45]));
}

#[test]
fn a_range_that_is_too_long_is_refused_and_a_shorter_one_offered() {
    let mut user = User::new();
    user.enters("Size", "30").opens_steps().clicks("With the tests, and not only the moves");
    user.sees("This range would take more than 500 pages.").presses("Enter");
    assert!(!user.can_see("File name"));
    user.clicks("End at step 500").sees("500 slides, from step 1 to step 500.");
    user.clicks("GIF").enters("Last step", "2001").sees("more than 2,000 frames");
    user.clicks("End at step 2,000").sees("2,000 frames");
    user.enters("First step", "3000").sees("This range has no step to show.").clicks("Cancel");
    user.enters("Size", "4").opens_steps().enters("First step", "99999").sees("The search ends at step 92.");
}

#[test]
fn a_cancelled_handout_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.enters("Size", "30").opens_steps().clicks("GIF").clicks_first("End at step").waits();
    user.clicks("Save…").names_file(&folder.path().join("long.gif")).sees("Saving long.gif");
    user.app().send(Action::CancelSave);
    user.sees("cancelled").waits();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_worksheet_has_the_questions_ticked_and_can_be_made_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::new();
    let mut files = Vec::new();
    for (name, seed) in [("a.pdf", "5"), ("b.pdf", "5"), ("c.pdf", "6")] {
        user.chooses("File", "Make a worksheet…").enters("Variants", "4").enters("Seed", seed);
        user.clicks("Draw the 4×4 search tree").clicks("Give the next five moves");
        user.sees("4 pages of questions, and then 4 of answers.");
        files.push(fs::read(user.saves_handout(folder.path(), name)).unwrap());
    }
    assert!(files[0] == files[1] && files[0] != files[2]);
    assert_eq!(pages_of(&folder.path().join("a.pdf")), ["595.28 841.89"; 8]);

    user.chooses("File", "Make a worksheet…").enters("Variants", "41").sees("from 1 to 40");
    for question in ["Is this board", "Finish the puzzle", "Give the next", "Draw the", "Count the pairs"] {
        user.clicks_first(question);
    }
    user.sees("Tick at least one question.");
}

#[test]
fn a_picture_is_copied_from_the_menu_and_from_its_dialog() {
    let copied_size = |user: &mut User| {
        user.frames(2).control("Copy picture").click();
        let size = std::cell::Cell::new(None);
        user.until("a picture on the clipboard", |user| {
            for command in &user.harness.output().platform_output.commands {
                if let OutputCommand::CopyImage(image) = command {
                    size.set(Some(image.resolution()));
                }
            }
            size.get().is_some()
        });
        user.sees("Copied the picture.");
        size.get().unwrap()
    };
    let mut user = User::new();
    assert_eq!(copied_size(user.clicks("Edit")), [1400, 1400]);
    let [width, height] = copied_size(user.presses("N").waits().presses("Ctrl+P").clicks("The tree").waits());
    assert!(width > height && !user.can_see("Save picture"));
}

#[test]
fn all_five_questions_fit_on_one_sheet_in_every_language() {
    for translation in TRANSLATIONS {
        for paper in ["A4", "US Letter"] {
            let mut user = User::new();
            user.chooses("File", "Make a worksheet…").clicks(paper).clicks("Cancel");
            user.app().send(Action::Speak(translation.tag.into()));
            user.app().send(queens::internal::app::Command::MakeWorksheet);
            // The pages stay as they were made, while their summary is read in English.
            user.waits().app().send(Action::Speak("en".into()));
            user.sees("2 pages of questions");
        }
    }
}
