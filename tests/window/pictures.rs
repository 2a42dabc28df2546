//! "Save picture…", judged by what is in the files.

use std::collections::BTreeSet;
use std::fs;

use queens::internal::app::WatchAction;
use resvg::tiny_skia::Pixmap;

use crate::plain_rules::attack;
use crate::user::User;

/// The share of her square's width that a queen takes.
const QUEEN_IN_SQUARE: f32 = 0.92;

thread_local! {
    /// Lasts as long as its test, since the file dialog opens in the folder of the last save.
    static FOLDER: tempfile::TempDir = tempfile::tempdir().unwrap();
}

/// Makes these choices in the dialog, and returns the file.
fn saved(user: &mut User, choices: &[&str], name: &str) -> Vec<u8> {
    let folder = FOLDER.with(|folder| folder.path().to_owned());
    user.clicks("File").clicks("Save picture…");
    for choice in choices {
        user.clicks(choice);
    }
    user.waits().clicks("Save…").names_file(&folder.join(name)).sees(&format!("Saved {name}"));
    let file = folder.read_dir().unwrap().next().unwrap().unwrap().path();
    let bytes = fs::read(&file).unwrap();
    fs::remove_file(file).unwrap();
    bytes
}

fn svg(user: &mut User, choices: &[&str]) -> String {
    String::from_utf8(saved(user, &[choices, &["SVG"]].concat(), "picture")).unwrap()
}

/// The value of an attribute of an SVG element.
fn number(element: &str, name: &str) -> f32 {
    element.split(&format!(" {name}=\"")).nth(1).unwrap().split('"').next().unwrap().parse().unwrap()
}

/// Each board's queens, as rows and columns from 0.
fn boards(svg: &str) -> Vec<Vec<(usize, usize)>> {
    let queen = |line: &str| {
        let [x, y] = ["x", "y"]
            .map(|name| (number(line, name) / number(line, "width") * QUEEN_IN_SQUARE).round() as usize);
        (y, x)
    };
    let queens = |group: &str| group.lines().filter(|line| line.starts_with("<svg x=")).map(queen).collect();
    svg.split("<g transform").map(queens).filter(|queens: &Vec<_>| !queens.is_empty()).collect()
}

fn texts(svg: &str) -> Vec<&str> {
    svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next()).collect()
}

#[test]
fn a_png_records_that_it_has_300_pixels_to_the_inch() {
    let file = saved(&mut User::new(), &[], "Class 3.2");
    let chunk = file.windows(4).position(|name| name == b"pHYs").unwrap();
    let pixels_to_a_metre = u32::from_be_bytes(file[chunk + 4..chunk + 8].try_into().unwrap());
    assert_eq!((f64::from(pixels_to_a_metre) * 0.0254).round(), 300.0);
}

#[test]
fn with_no_choice_made_it_is_the_board_on_show_as_png() {
    let mut user = User::new();
    user.places(&[(4, 4), (5, 2)]).presses("Ctrl+P").sees("Preview").presses("Enter").sees("queens-8.png");
    let pixels = Pixmap::decode_png(&saved(user.presses("Escape"), &[], "board")).unwrap();
    assert_eq!((pixels.width(), pixels.height()), (2100, 2100));
    assert_eq!(boards(&svg(&mut user, &[])), [[(3, 3), (4, 1)]]);
}

#[test]
fn a_board_can_carry_its_sentence_and_a_legend_of_just_its_marks() {
    let mut user = User::new();
    let picture = svg(user.goes_to_step(1).waits(), &["With its sentence and legend"]);
    let words: Vec<_> = texts(&picture).into_iter().filter(|text| text.len() > 1).collect();
    assert_eq!((words[0], words[words.len() - 1]), ("Row 1, column 1 is safe.", "Safe"));
    assert!(!words.contains(&"Attacked") && user.can_see("Attacked"));
    let picture = svg(user.clicks("Play").places(&[(1, 1)]), &[]);
    assert!(texts(&picture).ends_with(&["1 of 8, none attacks another.", "Your queen", "Attacked"]));
}

#[test]
fn each_chart_is_saved_with_its_title_and_its_axes() {
    let mut user = User::new();
    user.enters("Size", "4");
    let picture = svg(
        user.clicks("Strategy: Backtracking").clicks("Hill climbing").presses("N").waits(),
        &["The chart"],
    );
    assert!(texts(&picture).starts_with(&["Attacking pairs over time", "Attacking pairs", "Step"]));
    user.enters("Sideways moves in a row", "7");
    let picture = svg(user.clicks("Compare").compares_up_to(6).waits(), &[]);
    for words in ["takes to find a solution", "A dashed line is", "1,000 runs", "Hill climbing: Sideways 7"] {
        assert!(texts(&picture).join(" ").contains(words), "{words}");
    }
    assert!(texts(&picture).contains(&"Board size") && texts(&picture).contains(&"Backtracking"));
}

#[test]
fn the_twelve_families_turned_and_mirrored_are_the_92() {
    let sheet = svg(&mut User::new(), &["The solutions"]);
    let boards = boards(&sheet);
    let texts = texts(&sheet);
    let mut all = BTreeSet::new();
    assert_eq!((boards.len(), texts[0]), (12, "The 12 families of the 8×8 board"));
    for (index, board) in boards.iter().enumerate() {
        assert_eq!(board.len(), 8);
        assert!(board.iter().all(|&one| board.iter().all(|&other| one == other || !attack(one, other))));
        let mut image = BTreeSet::from_iter(board.clone());
        // Flipping over the diagonal and mirroring, in turn, goes through all eight symmetries.
        for step in 0..8 {
            image = image
                .iter()
                .map(|&(row, column)| if step % 2 == 0 { (column, row) } else { (row, 7 - column) })
                .collect();
            all.insert(image.clone());
        }
        let columns: Vec<_> = board.iter().map(|queen| (queen.1 + 1).to_string()).collect();
        let said = [(index + 1).to_string(), columns.join("\u{2002}")];
        assert_eq!(texts[2 + 2 * index..][..2], said);
    }
    assert_eq!(all.len(), 92);
}

#[test]
fn a_sheet_says_when_it_holds_only_the_first() {
    let mut user = User::new();
    for (side, title, boards) in [
        ("8", "The 92 solutions of the 8×8 board", 92),
        ("9", "The first 99 of the 352 solutions of the 9×9 board", 99),
        ("1", "The one solution of the 1×1 board", 1),
    ] {
        let sheet = svg(user.enters("Size", side), &["The solutions", "All solutions"]);
        let numbers = (1..=boards).map(|number| number.to_string());
        assert_eq!((texts(&sheet)[0], sheet.matches("<g transform").count()), (title, 1 + 2 * boards));
        assert!(texts(&sheet)[2..].iter().take(boards).copied().eq(numbers));
    }
}

#[test]
fn a_sheet_with_nothing_to_show_says_why_and_cannot_be_saved() {
    let mut user = User::new();
    for (side, reason) in [("3", "The 3×3 board has no solution."), ("64", "too far off to wait for")] {
        user.enters("Size", side).presses("Ctrl+P").clicks("The solutions").sees(reason).presses("Enter");
        assert!(user.can_see(reason) && !user.can_see("File name"));
        user.presses("Escape");
    }
}

#[test]
fn a_sheet_keeps_to_the_starting_board_unless_asked_not_to() {
    let mut user = User::new();
    user.places(&[(1, 1)]).chooses("Board", "Show these solutions").waits();
    let sheet = svg(&mut user, &["The solutions", "All solutions"]);
    assert_eq!(texts(&sheet)[0], "The 4 solutions of the 8×8 board, with 1 queen given");
    assert_eq!(boards(&sheet).iter().map(|board| board[0]).collect::<Vec<_>>(), [(0, 0); 4]);
    let whole = svg(&mut user, &["The solutions", "Only those that fit the starting board"]);
    assert_eq!(texts(&whole)[0], "The 92 solutions of the 8×8 board");
}

#[test]
fn a_sheet_of_an_opened_list_names_its_wrong_boards() {
    let mut user = User::new();
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("Q&A.txt");
    fs::write(&list, "2 4 1 3\n1 2 3 4\n3 1 4 2\n").unwrap();
    user.presses("Ctrl+O").names_file(&list).sees("is not a solution").waits();
    let sheet = svg(&mut user, &["The list"]);
    assert_eq!(
        [0, 2, 4, 6].map(|index| texts(&sheet)[index]),
        ["The 3 boards of Q&amp;A.txt", "1", "2 · wrong", "3"]
    );
    assert_eq!(boards(&sheet)[1], [(0, 0), (1, 1), (2, 2), (3, 3)]);
}

#[test]
fn the_tree_is_of_the_whole_search_before_a_run_and_then_as_far_as_it_has_got() {
    let mut user = User::new();
    let numbers =
        |svg: &str| texts(svg).iter().filter_map(|text| text.parse::<u8>().ok()).collect::<Vec<u8>>();
    let queens = |svg: &str| numbers(svg).len();
    let whole = svg(user.enters("Size", "6").presses("T"), &[]);
    assert!(texts(&whole)[1].starts_with("The whole search: 894 tests, 152 placements and 4 solutions."));
    assert_eq!((texts(&whole)[0], queens(&whole)), ("Backtracking on the 6×6 board", 152));
    assert!(numbers(&whole).iter().all(|column| (1..=6).contains(column)));
    let so_far = svg(user.presses("N").waits(), &[]);
    assert!(texts(&so_far)[1].starts_with("After 227 steps: 171 tests, 31 placements and 1 solution."));
    assert_eq!(queens(&so_far), 31);
    assert_eq!(svg(&mut user, &["The whole search"]), whole);
}

#[test]
fn a_pdf_is_one_real_page_with_its_font_and_no_pixels() {
    let mut user = User::new();
    let mut pdf = |choices: &[&str], name| {
        let text = String::from_utf8_lossy(&saved(&mut user, choices, name)).replace(' ', "");
        assert!(text.starts_with("%PDF-") && text.contains("/Count1") && text.contains("/ToUnicode"));
        assert!(!text.contains("/Subtype/Image"));
        text.split("/MediaBox[00").nth(1).unwrap().split(']').next().unwrap().to_owned()
    };
    // The name's ending overrules the kind that was chosen.
    assert_eq!(pdf(&["The solutions"], "sheet.pdf"), "595.28841.89");
    assert_eq!(pdf(&["The tree", "PDF", "US Letter"], "tree"), "792612");
    assert_eq!(pdf(&[], "board"), "612792");
}

#[test]
fn black_and_white_has_no_colour_and_takes_little_ink() {
    let mut user = User::new();
    user.enters("Size", "6").goes_to_step(300).waits();
    for topic in ["The board", "The tree", "The solutions"] {
        let picture = Pixmap::decode_png(&saved(&mut user, &[topic, "Black and white"], "picture")).unwrap();
        for pixel in picture.pixels() {
            assert!(pixel.red() == pixel.green() && pixel.green() == pixel.blue(), "{topic}");
        }
        let ink: f64 = picture.pixels().iter().map(|pixel| 1.0 - f64::from(pixel.red()) / 255.0).sum();
        assert!((0.005..0.12).contains(&(ink / picture.pixels().len() as f64)), "{topic}");
    }
}

#[test]
fn a_picture_with_its_legend_explains_the_numbers_on_the_board() {
    let mut user = User::new();
    user.clicks("Strategy: Backtracking").clicks("Hill climbing").presses("Right Right Right Right").waits();
    let picture = svg(&mut user, &["With its sentence and legend"]);
    assert!(texts(&picture).join(" ").contains("Each number: the attacking pairs"));
}

#[test]
fn a_legend_with_a_padlock_can_be_saved_in_every_kind() {
    let mut user = User::new();
    user.pastes(include_str!("../stored/puzzle-code-1.txt")).sees("fixed queen");
    let png = saved(&mut user, &["With its sentence and legend"], "board.png");
    assert!(Pixmap::decode_png(&png).is_ok_and(|picture| picture.height() > picture.width()));
    assert!(saved(&mut user, &[], "board.pdf").starts_with(b"%PDF-"));
}

#[test]
fn the_chart_of_a_run_says_what_was_measured_and_with_which_settings() {
    let mut user = User::new();
    user.clicks_first("Strategy: ").clicks("Simulated annealing").presses("Right Right Right").waits();
    user.app().send(WatchAction::Tune("cooling", 0.5));
    let chart = svg(user.presses("Right Right").waits(), &["The chart"]);
    let words = texts(&chart).join(" ");
    assert!(words.contains(
        "Simulated annealing on the 8×8 board: the value after each step of one run, up to step 2."
    ));
    assert!(words.contains("Seed 0") && words.contains("Cooling 0.5"), "{words}");
}
