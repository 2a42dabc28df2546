//! The conventions: filling by row or by column, and counting from 1 or from 0.
//!
//! Other tests check each sentence of a search against its board, by row and from 1. Here each other
//! convention must give the same sentences, as translated by `counted_from_zero` and `by_column`.

use proptest::prelude::*;
use queens::Position;
use queens::internal::board::{Convention, Fill, Labels};
use queens::internal::trace::{Quiz, Search, Strategy, Tuning, tour};

use crate::cli::{CliResult, output, run};
use crate::plain_rules::{Place, all_places, attack, numbers};
use crate::reference::{self, empty, positions, seeded, with_queens};
use crate::tracing::seed;
use crate::words;

const OTHER_CONVENTIONS: [Convention; 3] = [
    Convention { fill: Fill::Rows, counts_from_zero: true },
    Convention { fill: Fill::Columns, counts_from_zero: false },
    Convention { fill: Fill::Columns, counts_from_zero: true },
];

/// These say "row" or "column" whichever is filled.
const FIXED_PHRASES: [&str; 3] = ["in a row", "her row, her column", "safe(row, column)"];

/// Lowers by one each number that names a row or a column.
fn counted_from_zero(text: &str) -> String {
    let mut words = Vec::new();
    // How many of the next numbers name a row or a column.
    let mut names_to_come = 0;
    for word in text.split(' ') {
        let digits = word.trim_end_matches(|symbol: char| !symbol.is_ascii_digit());
        if let Ok(number) = digits.parse::<usize>()
            && names_to_come > 0
        {
            words.push(format!("{}{}", number - 1, &word[digits.len()..]));
            names_to_come -= 1;
            continue;
        }
        names_to_come = match word.to_lowercase().as_str() {
            "row" | "column" => 1,
            "columns" | "top:" => usize::MAX,
            "and" => names_to_come,
            _ => 0,
        };
        words.push(word.into());
    }
    words.join(" ").replace("1 to N", "0 to N-1")
}

/// Translates a text about filling rows into one about filling columns, in lower case.
fn by_column(text: &str) -> String {
    // Placeholders keep the fixed phrases, and the word "top" that is put in here, from being swapped.
    let mut text = text.to_lowercase();
    for (index, phrase) in FIXED_PHRASES.iter().enumerate() {
        text = text.replace(phrase, &format!("@{index}"));
    }
    text = text.replace("from the left", "from the @top").replace("down to", "across to");
    text = with_rows_and_columns_swapped(&text);
    for (index, phrase) in FIXED_PHRASES.iter().enumerate() {
        text = text.replace(&format!("@{index}"), phrase);
    }
    with_rows_named_first(&text)
}

fn with_rows_and_columns_swapped(text: &str) -> String {
    let mut swapped = String::new();
    for piece in text.split_inclusive(|symbol: char| !symbol.is_alphabetic() && symbol != '@') {
        let word = piece.trim_end_matches(|symbol: char| !symbol.is_alphabetic());
        swapped += match word {
            "row" => "column",
            "rows" => "columns",
            "column" => "row",
            "columns" => "rows",
            "top" => "left",
            "@top" => "top",
            "above" => "to the left",
            "below" => "to the right",
            other => other,
        };
        swapped += &piece[word.len()..];
    }
    swapped
}

/// Turns "column 2, row 5" into "row 5, column 2", since a square is always named by its row first.
fn with_rows_named_first(text: &str) -> String {
    let mut words: Vec<String> = text.split(' ').map(String::from).collect();
    for at in 0..words.len().saturating_sub(3) {
        if words[at] == "column" && words[at + 1].ends_with(',') && words[at + 2] == "row" {
            let column = words[at + 1].trim_end_matches(',').to_owned();
            let row = numbers(&words[at + 3])[0].to_string();
            let ending = words[at + 3][row.len()..].to_owned();
            words.splice(at..at + 4, ["row".into(), row + ",", "column".into(), column + &ending]);
        }
    }
    words.join(" ")
}

#[track_caller]
fn assert_says_the_same(position: &Position, say: impl Fn(Convention, Labels) -> String) {
    let labels = Labels::new(position.size(), false);
    let usual = say(Convention::default(), labels);
    for convention in OTHER_CONVENTIONS {
        let numbered = if convention.counts_from_zero { counted_from_zero(&usual) } else { usual.clone() };
        let expected =
            if convention.fill == Fill::Columns { by_column(&numbered) } else { numbered.to_lowercase() };
        let said = say(convention, labels.following(convention).for_search());
        assert_eq!(said.to_lowercase(), expected, "{convention:?}");
        assert!(!said.contains("<r") && !said.contains("<c"), "{said}");
    }
}

fn all_that_is_said(search: &dyn Search, labels: Labels) -> String {
    let captions = [words::step(search, labels), words::ending(search, labels)];
    captions
        .into_iter()
        .flatten()
        .map(|caption| format!("{} {} ", caption.headline, caption.detail))
        .collect()
}

fn with_every_switch(tuning: Tuning) -> Tuning {
    tuning
        .with("least-constraining", 1)
        .with("skip-idle-arcs", 1)
        .with("first-choice", 1)
        .with("random-queens", 2)
}

fn assert_search_says_the_same(strategy: &Strategy, position: &Position, tuning: Tuning) {
    assert_says_the_same(position, |_, labels| {
        let listing = strategy.listing(&tuning);
        listing.iter().map(|line| words::english(&line.text.message(labels)) + " \n ").collect()
    });
    assert_says_the_same(position, |_, labels| words::english(&strategy.summary.message(labels)));
    let mut search = (strategy.start)(position, tuning);
    while search.progress().ending.is_none() && search.counters().steps() < 120 {
        search.advance(1);
        assert_says_the_same(position, |_, labels| all_that_is_said(&*search, labels));
    }
    assert_says_the_same(position, |_, labels| all_that_is_said(&*search, labels));
}

#[test]
fn the_tour_and_the_quiz_say_the_same_in_every_convention() {
    for stop in tour::STOPS {
        assert_says_the_same(&empty(8), |_, labels| {
            let caption = words::said(&(stop.narration)().caption(labels));
            format!("{} {}", caption.headline, caption.detail)
        });
    }
    let position = empty(5);
    for strategy in Strategy::all() {
        for tuning in [seed(1), with_every_switch(seed(1))] {
            for turns in 0..8 {
                for (row, column) in all_places(5) {
                    let mut quiz = Quiz::new((strategy.start)(&position, tuning.clone()));
                    for _ in 0..turns {
                        quiz.show_move();
                    }
                    quiz.answer(position.size().square(row, column).unwrap());
                    assert_says_the_same(&position, |_, labels| {
                        let caption = words::said(&quiz.caption(labels));
                        format!("{} {}", caption.headline, caption.detail)
                    });
                }
            }
        }
    }
}

/// The given queen and the blocked square are off the diagonal, so a board that was not turned back would
/// show.
const LOPSIDED: &str = ". . . . . . .\nQ . . . . . .\n. . . . . . .\n. . . . # . .\n. . . . . . .\n. . . . . . .\n\
                        . . . . . . .\n";

#[test]
fn a_trace_by_column_names_the_squares_of_the_true_board() {
    let CliResult { stdout: trace, .. } = run("trace --from - --fill columns --count-from 0", LOPSIDED);
    assert!(trace.starts_with("Row 0, column 1 shares a diagonal with the queen in column 0.\n"), "{trace}");
    let mut queens: Vec<Place> = vec![(1, 0)];
    let mut solutions = 0;
    for line in trace.lines() {
        let said = numbers(line);
        // A backtrack gives its reason first, and its square last.
        let square = if line.starts_with("Backtrack") { &said[said.len() - 2..] } else { &said };
        let place = (square[0], square[1]);
        let is_attacked = queens.iter().any(|&queen| queen != place && attack(queen, place));
        assert_eq!(line.contains("is blocked"), place == (3, 4), "{line}");
        assert_eq!(line.contains("shares"), is_attacked && place != (3, 4), "{line}");
        if line.contains("shares a row") {
            assert!(queens.contains(&(place.0, said[2])), "{line}");
        } else if line.starts_with("A queen") {
            assert_eq!(place.1, queens.len(), "{line}");
            queens.push(place);
            if queens.len() == 7 {
                solutions += 1;
            }
        } else if line.starts_with("Backtrack") {
            assert_eq!(queens.pop(), Some(place));
        }
    }
    assert_eq!(solutions, reference::solutions(&LOPSIDED.parse().unwrap()).len());
}

#[test]
fn a_list_by_column_ascends_in_the_row_of_each_column_and_its_pictures_stay_true() {
    let true_boards = reference::solutions(&LOPSIDED.parse().unwrap());
    let rows_of = |columns: &Vec<u8>| -> Vec<usize> {
        (0..7).map(|column| columns.iter().position(|&own| own == column).unwrap()).collect()
    };
    let mut expected = true_boards.clone();
    expected.sort_by_key(rows_of);
    assert_ne!(expected, true_boards);
    let list = |format| {
        run(&format!("list --from - --fill columns --count-from 0 --format {format}"), LOPSIDED).stdout
    };
    let listed: Vec<_> = list("columns").lines().map(numbers).collect();
    assert_eq!(listed, expected.iter().map(rows_of).collect::<Vec<_>>());
    let drawn: Vec<u8> =
        list("boards").lines().filter_map(|line| line.find('Q')).map(|at| at as u8 / 2).collect();
    assert_eq!(drawn, expected.concat());
    for command in ["solve --from -", "list --from - --any 1"] {
        let one = numbers(&run(&format!("{command} --fill columns --count-from 0"), LOPSIDED).stdout);
        assert!(listed.contains(&one), "{command}");
    }
}

#[test]
fn the_header_of_a_csv_shows_both_choices() {
    let start = |flags| output(&format!("list 4 --format csv --limit 1{flags}"));
    assert_eq!(start(""), "solution,row1,row2,row3,row4\n1,2,4,1,3\n");
    assert_eq!(start(" --count-from 0"), "solution,row0,row1,row2,row3\n1,1,3,0,2\n");
    assert_eq!(start(" --fill columns"), "solution,column1,column2,column3,column4\n1,2,4,1,3\n");
    let large = numbers(&output("solve 200 --count-from 0 --fill columns"));
    assert_eq!((large.len(), large.iter().min(), large.iter().max()), (200, Some(&0), Some(&199)));
}

#[test]
fn a_list_in_any_convention_reads_back_whole() {
    for flags in ["--count-from 0", "--fill columns", "--fill columns --count-from 0"] {
        for format in ["columns", "csv", "boards", "algebraic"] {
            let list = output(&format!("list 8 --format {format} {flags}"));
            let CliResult { status, stdout: report, .. } = run("check - --complete", &list);
            assert!(status == 0 && report.contains("92 of 92"), "{format} {flags}: {report}");
        }
    }
}

#[test]
fn by_column_a_local_search_needs_a_queen_in_every_column() {
    let book = "5 6 7 4 5 6 7 6\n";
    let climb = "trace 8 --start - --strategy hill-climbing --fill columns";
    assert!(run(climb, book).stderr.contains("one queen in every column, and column 1 of - has 0 queens"));
    assert!(run(&format!("{climb} --by-column --summary"), book).stdout.contains("\"start_conflicts\":17"));
}

#[test]
fn a_search_that_cannot_start_says_the_same_in_every_convention() {
    for position in
        [with_queens(4, &[(1, 1), (2, 2)]), with_queens(4, &[(1, 1), (2, 3)]), "2 4 1 3".parse().unwrap()]
    {
        for strategy in Strategy::all() {
            assert_search_says_the_same(strategy, &position, seed(0));
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_search_says_the_same_in_every_convention(position in positions(1..=7), run in 0..1000u64) {
        let tuning = seed(run).with("sideways", 2).with("restarts", 2);
        for strategy in Strategy::all() {
            for position in [&position, &empty(position.size().get())] {
                assert_search_says_the_same(strategy, position, tuning.clone());
                assert_search_says_the_same(strategy, position, with_every_switch(tuning.clone()));
            }
        }
    }
}
