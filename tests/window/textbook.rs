//! The window by column and from 0, the strategies' settings, the quiz by keyboard, and saved moments.

use queens::internal::board::Layout;
use queens::internal::notation::position_file;

use crate::strategies::with_strategy;
use crate::user::{User, printed};

impl User {
    /// Makes these choices in the menu for filling by row or column, and counting from 1 or 0.
    fn sets_convention(&mut self, choices: &[&str]) -> &mut Self {
        self.clicks_first("By row, from");
        for choice in choices {
            self.clicks(choice);
        }
        self.presses("Escape")
    }

    pub fn places_of_queens(&self) -> Vec<String> {
        let squares =
            self.texts().into_iter().filter(|text| text.starts_with("Row ") && text.contains("queen"));
        squares.filter_map(|text| Some(text.split_once(':')?.0.to_owned())).collect()
    }
}

#[test]
fn by_column_and_from_zero_the_board_the_code_the_tree_and_the_finds_all_follow() {
    let mut user = User::new();
    user.enters("Size", "4").sets_convention(&["By column", "From 0"]).sees("for row in 0 to N-1:");
    user.goes_to_step(4).sees("Row 1, column 1 shares a diagonal with the queen in column 0.");
    user.sees("Row 0, column 1: attacked").sees("Row 1, column 0: empty").presses("N").waits();
    user.sees("Its rows, from the left: 1 3 0 2.").sees("Solution 1: 1 3 0 2");
    assert_eq!(
        user.places_of_queens(),
        ["Row 0, column 2", "Row 1, column 0", "Row 2, column 3", "Row 3, column 1"]
    );
    user.clicks("Tree").sees("Node 1 3 0 2: a solution");
    user.places(&[(0, 1)]).sees("Row 0, column 1 is attacked by the queen in column");
    user.clicks("Play from here").sees("Solved").sees("Row 1, column 0: your queen");
}

#[test]
fn the_book_s_board_looks_as_it_does_there_and_its_queens_move_within_their_columns() {
    let mut user = with_strategy("Hill climbing");
    user.sets_convention(&["By column"]).clicks("Play").enters("Placement or code", "5 6 7 4 5 6 7 6");
    user.sees("Row 5, column 1: your queen").sees("Row 4, column 4: your queen");
    user.clicks("Aids…").clicks("Watch it solved from here").sees("This board has 17 attacking pairs");
    // The book's top row of numbers.
    for (column, pairs) in (1..).zip([18, 12, 14, 13, 13, 12, 14, 14]) {
        user.sees(&format!("Row 1, column {column}: {pairs}"));
    }
    user.presses("Right Right").sees("The queen in column ").sees("moves from row ");
}

#[test]
fn a_typed_or_pasted_list_counts_as_set_and_pairs_stay_a_row_and_a_column() {
    let mut user = User::new();
    user.sets_convention(&["By column", "From 0"])
        .clicks("Play")
        .clicks("Placement or code")
        .types("1 1 2 3");
    user.sees("The queens in columns 0 and 1 attack each other along row 1.").presses("Enter");
    user.sees("Row 1, column 0: your queen")
        .pastes("2 4 1 3")
        .sees("Solved")
        .sees("Row 1, column 0: your queen");
    user.pastes("(0,1) (1,3) (2,0) (3,2)").sees("Row 0, column 1: your queen");
}

#[test]
fn the_gallery_and_the_saved_list_are_in_the_order_that_the_command_line_prints() {
    let folder = tempfile::tempdir().unwrap();
    let start = folder.path().join("start.queens");
    let mut user = User::new();
    user.sets_convention(&["By column"]).clicks("Play").places(&[(2, 5)]);
    std::fs::write(&start, position_file::to_text(&user.layout())).unwrap();
    let expected = printed(&["list", "--from", start.to_str().unwrap(), "--fill", "columns"]);
    user.clicks("Aids…").clicks("Show these solutions").waits();
    for list in String::from_utf8(expected.clone()).unwrap().lines() {
        user.sees(&format!(": {list}")).sees("Row 2, column 5: your queen").presses("Right");
    }
    user.presses("Ctrl+S").clicks("Rows").sees("the row of each column, from 1").waits().clicks("Save…");
    user.names_file(&folder.path().join("all.txt")).sees("Saved");
    assert_eq!(std::fs::read(folder.path().join("all.txt")).unwrap(), expected);
    user.clicks("Play")
        .chooses("Board", "Watch it solved from here")
        .presses("N N")
        .waits()
        .presses("Ctrl+S")
        .clicks("Found so far")
        .waits()
        .clicks("Save…");
    user.names_file(&folder.path().join("found.txt")).sees("Saved 2");
    assert!(expected.starts_with(&std::fs::read(folder.path().join("found.txt")).unwrap()));
}

#[test]
fn each_strategy_keeps_its_own_settings_and_refuses_those_out_of_range() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    user.clicks("Strategy: Backtracking").clicks("Genetic algorithm");
    user.enters("Boards in the population", "1001").sees("This takes a whole number from 2 to 1,000.");
    user.enters("Chance that a child mutates", "2").sees("This takes a number from 0 to 1.");
    user.enters("Boards in the population", "1000")
        .enters("Restarts allowed", "7")
        .presses("Right Right Right");
    user.sees("Population: 8 of 1,000")
        .sees("first parent")
        .sees("Now: cross them")
        .sees("if time is up: restart");
    user.clicks("Strategy: Genetic algorithm").clicks("Hill climbing").presses("Right").sees("Moves weighed");
    assert!(!user.can_see("Restarts: "));
    user.clicks("Strategy: Hill climbing").clicks("Genetic algorithm").waits().quits();
    let mut user = User::with_state(Some(folder.path()));
    user.sees("Population: 8 of 1,000").sees("Crossover: the child");
    user.chooses("Search", "Usual settings").sees("if time is up: give up");
}

#[test]
fn a_switch_changes_the_code_and_putting_it_back_returns_to_the_run() {
    let mut user = with_strategy("Forward checking");
    user.presses("N").sees("Placements: 88").clicks("Least constraining first").sees("in LCV order");
    user.presses("N").sees("Placements: 47").clicks("Least constraining first").sees("Placements: 88");
}

#[test]
fn the_baselines_run_and_the_curves_are_drawn() {
    with_strategy("Brute force")
        .enters("Size", "4")
        .presses("N")
        .sees("Placements: 154")
        .sees("Full boards judged: 115");
    with_strategy("Las Vegas").enters("Queens placed at random", "0").presses("N").sees("Placements: 113");
    with_strategy("Genetic algorithm")
        .presses("N")
        .sees("A solution")
        .clicks("Plot")
        .sees("Fitness over time")
        .sees("to 28");
    let mut user = with_strategy("Simulated annealing");
    user.enters("Temperature at the start", "8")
        .enters("Factor that lowers the temperature at each try", "0.5");
    user.goes_to_step(4)
        .clicks("Plot")
        .sees("Temperature over time: from 8 to 2")
        .sees("Attacking pairs over time");
}

#[test]
fn the_quiz_hides_its_answers_and_takes_them_by_keyboard() {
    let mut user = User::new();
    user.enters("Size", "4").presses("Y Enter Enter").sees("Right.").sees("Row 2, column 2: empty");
    user.presses("Down Right Space")
        .sees("No: row 2, column 2")
        .presses("Left Enter")
        .sees("1 right, 1 wrong");
    user.presses("Right Right Enter H").sees("Backtrack").sees("1 right, 1 wrong");
    user.clicks("Show attacks and scores").sees("Row 2, column 2: attacked");
    user.clicks("Compare").sees("On the empty 4×4 board").sees("Where does the next queen go");

    let mut user = with_strategy("Hill climbing");
    let has_scores = |user: &User| {
        user.texts()
            .iter()
            .any(|text| text.starts_with("Row ") && text.ends_with(|last: char| last.is_ascii_digit()))
    };
    assert!(!has_scores(user.presses("Y").sees("To which square")));
    assert!(has_scores(user.clicks("Show attacks and scores")));
}

#[test]
fn a_breadth_first_quiz_names_no_square_that_its_board_lacks() {
    let mut user = with_strategy("Breadth-first");
    user.enters("Size", "4").presses("Y").places(&[(1, 1), (1, 2), (1, 3)]).sees("Row 1, column 3: tried");
    user.places(&[(1, 4)]).sees("Row 1, column 1: queen").sees("On show is the oldest board");
    assert!(!user.can_see("row 1, column 4"));
}

#[test]
fn a_moment_opens_at_its_strategy_settings_and_step_and_leaves_play_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lecture.queens");
    let mut lecturer = with_strategy("Simulated annealing");
    lecturer.sets_convention(&["By column", "From 0"]).clicks("Play").places(&[(2, 5)]);
    let board: Layout = lecturer.layout();
    lecturer.clicks("Aids…").clicks("Watch it solved from here");
    lecturer.enters("Random seed", "12").enters("Temperature at the start", "2.5").goes_to_step(40).waits();
    let queens = lecturer.places_of_queens();
    lecturer.chooses("Search", "Save this moment…").names_file(&path).sees("Saved ");

    let mut student = User::new();
    student.clicks("Play").enters("Size", "6").places(&[(1, 2)]);
    let own_board = student.layout();
    student.opens(&path).sees("Strategy: Simulated annealing").sees("by column, from 0").waits();
    assert_eq!((student.step(), student.places_of_queens()), (40, queens));
    assert_eq!(student.clicks("Play").layout(), own_board);
    // This is all that a release without moments reads.
    assert_eq!(position_file::from_text(&std::fs::read(&path).unwrap()), Ok(board));
}

#[test]
fn a_stored_moment_opens_and_one_that_cannot_be_followed_opens_as_its_board() {
    let stored = include_str!("../stored/moment-1.queens");
    let mut user = User::new();
    user.pastes(stored).sees("Strategy: Forward checking").sees("in LCV order").sees("Placements: 47");
    for (from, to, cause) in [
        ("forward-checking", "quantum", "has no strategy “quantum”"),
        ("least-constraining", "luck", "has no setting “luck”"),
        (":1.0", ":7", "must be a whole number from 0 to 1"),
        ("\"version\":1,\"strategy\"", "\"version\":2,\"strategy\"", "a newer one opens it"),
        ("\"step\":", "\"step\":-", "it is damaged"),
    ] {
        assert!(stored.contains(from));
        User::new().pastes(&stored.replace(from, to)).sees("Opened only the board").sees(cause);
    }
}

/// The table has the defaults of release 1.0.0, which is what a moment means by leaving a setting out.
#[test]
fn a_moment_that_leaves_its_settings_out_opens_at_the_board_that_it_always_did() {
    let first_defaults = [
        ("forward-checking", r#""least-constraining":0"#),
        ("fewest-options", r#""least-constraining":0"#),
        ("arc-consistency", r#""least-constraining":0,"skip-idle-arcs":0"#),
        ("hill-climbing", r#""sideways":0,"first-choice":0,"restarts":0"#),
        ("min-conflicts", r#""restarts":29"#),
        ("annealing", r#""temperature":1,"restarts":0"#),
        ("genetic", r#""population":8,"mutation":0.8,"restarts":0"#),
        ("las-vegas", r#""random-queens":8,"restarts":0"#),
    ];
    for (strategy, spelt_out) in first_defaults {
        let opened_with = |settings: &str| {
            let moment =
                format!(r#"{{"strategy":"{strategy}","seed":3,"settings":{{{settings}}},"step":150}}"#);
            let mut user = User::new();
            user.pastes(&format!(
                r#"{{"format":"queens-position","version":1,"size":8,"queens":[],"moment":{moment}}}"#
            ));
            user.sees("Opened").waits();
            (user.app().watch().run().tuning().clone(), user.step(), user.places_of_queens())
        };
        assert_eq!(opened_with(""), opened_with(spelt_out), "{strategy}");
    }
}

#[test]
fn a_saved_moment_has_every_setting() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("moment.queens");
    let mut user = with_strategy("Simulated annealing");
    user.chooses("Search", "Save this moment…").names_file(&path).sees("Saved ");
    let file: serde_json::Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let names: Vec<_> = file["moment"]["settings"].as_object().unwrap().keys().collect();
    assert_eq!(names, ["cooling", "restarts", "temperature"]);
    // None of them counts as a change, so the cooling goes on following the size.
    assert!(User::new().opens(&path).sees("Opened").app().watch().run().tuning().settings.is_empty());
}
