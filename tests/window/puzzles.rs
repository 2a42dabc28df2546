//! Puzzles: their level, their clock, wins and the tally, and the keys.

use egui_kittest::kittest::NodeT;

use crate::user::User;

const CODE: &str = "Q1-2341-T82M-2C83-A";

impl User {
    /// By a search of its own, and one click a queen.
    fn wins(&mut self) -> &mut Self {
        let position = self.waits().layout().position;
        let solution = queens::finish(&position).unwrap();
        let given: Vec<_> = position.queens().map(|queen| queen.row_number()).collect();
        self.places(
            &(1..).zip(solution.columns()).filter(|(row, _)| !given.contains(row)).collect::<Vec<_>>(),
        )
    }

    /// In seconds, after these words.
    fn time(&self, words: &str) -> u32 {
        let text =
            self.texts().into_iter().find_map(|text| Some(text.split_once(words)?.1.to_owned())).unwrap();
        let (minutes, seconds) = text.split_once(':').unwrap();
        60 * minutes.parse::<u32>().unwrap() + seconds[..2].parse::<u32>().unwrap()
    }
}

#[test]
fn a_win_gives_its_time_the_best_and_the_next_puzzle() {
    let mut user = User::new();
    user.clicks("Play")
        .clicks("Medium")
        .sees("Level: Medium")
        .sees("makes the win an aided one")
        .idles(70)
        .wins();
    let first = user.sees("your first unaided win at 8×8 Medium").time("Solved in ");
    assert!((70..80).contains(&first) && user.idles(20).time("Clock: ") == first);
    let second = user
        .clicks("Next puzzle")
        .sees("A new puzzle")
        .idles(20)
        .wins()
        .sees("a new best")
        .time("Solved in ");
    assert_eq!((user.time("It was "), user.time("Medium: 2, best ")), (first, second));
    user.presses("N").sees("A new puzzle").idles(40).wins();
    assert_eq!(user.time("Your best for 8×8 Medium is "), second);
    user.clicks("Restart").wins().sees("You have solved this one before").sees("Won at all sizes: 3");
}

#[test]
fn help_outlasts_restart_undo_and_a_turn_of_the_board() {
    let mut user = User::new();
    user.pastes(CODE).clicks("Solve").sees("Solved: 8 queens").sees("You have had help");
    assert!(!user.can_see("Won at all sizes"), "a board filled by Solve is no win");
    user.presses("Ctrl+Z T")
        .clicks("Leave puzzle")
        .pastes(CODE)
        .wins()
        .sees("with help, so it sets no best time");
    user.sees("Won at all sizes: 1").sees("1 (1 aided)").clicks("Leave puzzle").sees("Solutions: 0 of 92");
    assert!(!user.can_see(", best"));
}

#[test]
fn the_clock_stops_while_the_player_is_away_and_can_be_hidden() {
    let mut user = User::new();
    user.pastes(CODE)
        .idles(10)
        .clicks("Watch")
        .idles(100)
        .clicks("Play")
        .presses("F1")
        .idles(100)
        .presses("Escape");
    user.harness.input_mut().focused = false;
    user.idles(100).harness.input_mut().focused = true;
    assert!((10..15).contains(&user.frames(2).time("Clock: ")));
    assert!((305..320).contains(&user.idles(900).time("Clock: ")));
    assert!(!user.clicks("Show the clock").can_see("Clock: "));
}

#[test]
fn only_editing_and_leaving_change_the_clues() {
    let mut user = User::new();
    let puzzle = user.pastes(CODE).layout();
    user.presses("ArrowDown B").sees("Edit puzzle.").presses("X C C R R");
    assert_eq!(user.layout(), puzzle);
    assert!(user.clicks("Leave puzzle").layout().is_blank());
    assert_eq!(user.presses("Ctrl+Z").layout(), puzzle);
    assert_ne!(user.clicks("Edit puzzle").presses("B").layout().clues(), puzzle);
}

#[test]
fn a_puzzle_from_elsewhere_is_graded() {
    let mut user = User::new();
    user.pastes("Q1-2122-H9W6-7GWQ").sees("Level: No solution").sees("This puzzle has no solution.");
    user.clicks("Leave puzzle")
        .enters("Size", "4")
        .clicks("Make a puzzle")
        .places(&[(1, 1)])
        .clicks("Done editing");
    user.sees("Level: Several solutions")
        .clicks("Edit puzzle")
        .places(&[(1, 2)])
        .clicks("Done editing")
        .sees("Level: Medium");
}

#[test]
fn a_puzzle_is_handed_out_by_its_code() {
    let mut user = User::new();
    user.clicks("Play").clicks("Hard").sees("Level: Hard").clicks("Copy code").sees("Copied the code Q1-");
    let (puzzle, notice) =
        (user.layout(), user.texts().into_iter().find(|text| text.starts_with("Copied")).unwrap());
    let (fixed, code) = (puzzle.fixed.iter().next().unwrap(), notice.rsplit(' ').next().unwrap());
    let mut pupil = User::new();
    pupil
        .clicks("Puzzle")
        .clicks("Type a board or code")
        .types(&code[..code.len() - 1])
        .sees("has a mistake");
    pupil.types(&code[code.len() - 1..]).presses("Enter").sees("Level: Hard");
    pupil.places(&[(fixed.row_number(), fixed.column_number())]).sees("That queen is part of the puzzle");
    assert_eq!(pupil.layout(), puzzle);
}

#[test]
fn a_new_puzzle_is_not_given_away() {
    let mut user = User::new();
    user.clicks("Play")
        .clicks("Easy")
        .sees("A new puzzle")
        .clicks("Aids…")
        .clicks("Solutions by square")
        .clicks("Show these solutions");
    user.sees("1 solution").sees("fixed queen").sees("With the puzzle's clues");
    user.clicks("Play").presses("Ctrl+S").sees("92 solutions, 13 kB").presses("Escape");
    user.clicks("Hard")
        .sees("Level: Hard")
        .sees("makes the win an aided one")
        .clicks("Solutions")
        .sees("Solution 1 of 92");
}

#[test]
fn a_trial_is_walked_through_and_its_cross_pencilled() {
    let mut user = User::new();
    user.pastes(include_str!("../stored/puzzle-8-hard-1.queens")).sees("Level: Hard");
    assert!((0..60).any(|_| user.presses("H").waits().can_see("Suppose that a queen stood on")));
    let crosses = user.sees("ghost queen").layout().marks.len();
    assert!((0..20).any(|_| user.presses("H").can_see("has no square left.")));
    assert_eq!(user.presses("H").layout().marks.len(), crosses + 1);
}

#[test]
fn the_puzzle_of_the_day_keeps_the_work_done_on_it_and_says_when_it_is_solved() {
    let mut user = User::new();
    user.clicks("Play").clicks("Puzzle of the day").sees("Today's puzzle").presses("H").waits().presses("H");
    assert!((0..20).any(|_| user.presses("H").layout() != user.layout().clues()));
    let begun = user.layout();
    assert_eq!(user.presses("D").waits().layout(), begun);
    user.wins().sees("Puzzle of the day: solved");
}

#[test]
fn times_and_tallies_survive_a_restart_and_two_windows() {
    let folder = tempfile::tempdir().unwrap();
    let [mut one, mut two] = [(); 2].map(|()| User::with_state(Some(folder.path())));
    let easy = one.presses("Ctrl+2 1").sees("Level: Easy").idles(30).wins().time("Solved in ");
    let hard = two.presses("Ctrl+2 3").sees("Level: Hard").idles(50).wins().time("Solved in ");
    one.quits();
    let begun = two.presses("2").sees("Level: Medium").idles(17).time("Clock: ");
    two.quits();
    let mut again = User::with_state(Some(folder.path()));
    again.sees("Won at all sizes: 2").sees("Level: Medium");
    assert_eq!((again.time("Easy: 1, best "), again.time("Hard: 1, best ")), (easy, hard));
    assert!((begun..begun + 2).contains(&again.time("Clock: ")));
}

#[test]
fn the_focus_returns_to_the_board_and_f10_reaches_the_menus() {
    let mut user = User::new();
    user.presses("Ctrl+2")
        .tabs_to("Medium")
        .presses("Enter")
        .sees("Level: Medium")
        .presses("ArrowDown Enter");
    assert!(user.can_see("Board, at Row 2, column 1") && !user.can_see("Save…"));
    assert!(user.presses("F10").control("File").accesskit_node().is_focused());
    user.presses("ArrowRight ArrowDown")
        .sees("Copy board")
        .presses("ArrowLeft ArrowLeft ArrowLeft")
        .sees("Type a board");
    user.presses("ArrowDown ArrowDown ArrowDown Enter").sees("Level: Hard");
    assert!(!user.can_see("Type a board") && user.can_see("8×8"));
}
