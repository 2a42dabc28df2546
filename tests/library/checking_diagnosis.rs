//! The diagnosis, against searches that really have each bug, and against output that has none of them.

use proptest::prelude::*;
use queens::internal::check::MarkingOptions;

use crate::checking::{report, report_with, text};
use crate::plain_rules::numbers;
use crate::reference::{self, Columns, empty, seeded};
use crate::words::english;

/// Whether a test rejects the square at (row, column) for the queen at (above, other).
type Rejects = fn(row: i32, column: i32, above: i32, other: i32) -> bool;

/// The correct test.
const SOUND: Rejects = |row, column, above, other| other == column || (other - column).abs() == row - above;

/// The tests that students get wrong, each with the name that the table of marks gives its bug.
const FAULTY_TESTS: [(&str, Rejects); 8] = [
    ("one-diagonal", |row, column, above, other| other == column || other - column == row - above),
    ("one-diagonal", |row, column, above, other| other == column || column - other == row - above),
    ("no-diagonals", |_, column, _, other| other == column),
    ("no-columns", |row, column, above, other| (other - column).abs() == row - above),
    ("skips-first-row", |row, column, above, other| above > 0 && SOUND(row, column, above, other)),
    ("skips-previous-row", |row, column, above, other| above < row - 1 && SOUND(row, column, above, other)),
    ("previous-row-only", |row, column, above, other| above == row - 1 && SOUND(row, column, above, other)),
    ("diagonals-skip-first-row", |row, column, above, other| {
        other == column || above > 0 && SOUND(row, column, above, other)
    }),
];

/// Backtracking as a student writes it, with room for the usual slips.
#[derive(Clone, Copy)]
struct StudentSearch {
    side: usize,
    columns_tried: u8,
    rejects: Rejects,
    /// A square that the search never tries, as its row and column.
    skipped: Option<(usize, u8)>,
}

impl StudentSearch {
    fn sound(side: usize) -> Self {
        Self { side, columns_tried: side as u8, rejects: SOUND, skipped: None }
    }

    /// Calls `visit` with the queens after each placement, until it returns false. Returns false if it was
    /// stopped in that way.
    fn run(&self, board: &mut Columns, visit: &mut impl FnMut(&Columns) -> bool) -> bool {
        let row = board.len();
        if row == self.side {
            return true;
        }
        for column in 0..self.columns_tried {
            let rejects = |(above, &other): (usize, &u8)| {
                (self.rejects)(row as i32, column.into(), above as i32, other.into())
            };
            if board.iter().enumerate().any(rejects) || self.skipped == Some((row, column)) {
                continue;
            }
            board.push(column);
            let goes_on = visit(board) && self.run(board, visit);
            board.pop();
            if !goes_on {
                return false;
            }
        }
        true
    }

    fn first_boards(&self, most: usize) -> Vec<Columns> {
        let mut boards = Vec::new();
        self.run(&mut Vec::new(), &mut |board| {
            if board.len() == self.side {
                boards.push(board.clone());
            }
            boards.len() < most
        });
        boards
    }

    fn boards(&self) -> Vec<Columns> {
        self.first_boards(usize::MAX)
    }
}

fn grid(side: usize, has_queen: impl Fn(usize, usize) -> bool) -> String {
    let mut text = String::new();
    for row in 0..side {
        for column in 0..side {
            text += if has_queen(row, column) { "Q " } else { ". " };
        }
        text += "\n";
    }
    text + "\n"
}

/// Draws the boards as a search that goes column by column prints them.
fn grids_by_column(boards: &[Columns]) -> String {
    boards.iter().map(|board| grid(board.len(), |row, column| usize::from(board[column]) == row)).collect()
}

/// The name of the bug that the report finds in this output.
fn bug(text: &str) -> Option<&'static str> {
    report(text).diagnosis.map(|diagnosis| diagnosis.pattern())
}

fn is_solution(board: &Columns) -> bool {
    reference::is_solution(&Vec::from_iter(board.iter().map(|&column| usize::from(column) + 1)))
}

#[test]
fn each_faulty_test_is_recognised_by_row_and_by_column() {
    for (name, rejects) in FAULTY_TESTS {
        for side in 5..=10 {
            let boards = StudentSearch { rejects, ..StudentSearch::sound(side) }.first_boards(300);
            for text in [text(&boards, 0), text(&boards, 1), grids_by_column(&boards)] {
                assert_eq!(bug(&text), Some(name), "size {side}");
            }
        }
    }
}

#[test]
fn a_scan_that_stops_before_the_edge_is_recognised() {
    let stopping_short: [Rejects; 2] = [
        |row, column, above, other| SOUND(row, column, above, other) && (other > 0 || other == column),
        |row, column, above, other| SOUND(row, column, above, other) && (other < 6 || other == column),
    ];
    for rejects in stopping_short {
        let boards = StudentSearch { rejects, ..StudentSearch::sound(7) }.boards();
        for text in [text(&boards, 0), text(&boards, 1), grids_by_column(&boards)] {
            assert_eq!(bug(&text), Some("diagonal-stops-short"));
        }
    }
}

#[test]
fn a_base_case_one_row_early_is_recognised() {
    for side in 5..=8 {
        let search = StudentSearch { side: side - 1, ..StudentSearch::sound(side) };
        let mut grids = String::new();
        let mut lists = String::new();
        for board in search.boards() {
            grids += &grid(side, |row, column| board.get(row) == Some(&(column as u8)));
            lists += &text(&[[board, vec![0]].concat()], 0);
        }
        assert_eq!([bug(&grids), bug(&lists)], [Some("stops-early"); 2], "size {side}");
    }
}

#[test]
fn a_shared_list_is_recognised_though_it_holds_no_0() {
    let mut last_placed = vec![0; 8];
    StudentSearch::sound(8).run(&mut Vec::new(), &mut |board| {
        last_placed[board.len() - 1] = board[board.len() - 1];
        true
    });
    assert!(!last_placed.contains(&0));
    assert_eq!(bug(&text(&vec![last_placed; 92], 0)), Some("same-board"));
}

#[test]
fn one_board_is_enough_and_the_test_that_it_names_would_have_failed() {
    for (name, rejects) in FAULTY_TESTS {
        for side in 5..=10 {
            let board = StudentSearch { rejects, ..StudentSearch::sound(side) }.first_boards(1).remove(0);
            let diagnosis = report(&text(std::slice::from_ref(&board), 1)).diagnosis;
            assert_eq!(diagnosis.is_some(), !is_solution(&board), "{name} at size {side}");
            let Some(evidence) = diagnosis.map(|diagnosis| english(&diagnosis.evidence())) else { continue };
            let (_, test) = evidence.split_once("A test of").unwrap();
            let counted_from_zero: Vec<_> = numbers(test).iter().map(|&number| number as i32 - 1).collect();
            let [row, column, above, other] = counted_from_zero[..] else { panic!("{evidence}") };
            assert_eq!([board[row as usize], board[above as usize]].map(i32::from), [column, other]);
            assert!(above < row && SOUND(row, column, above, other), "{evidence}");
        }
    }
}

#[test]
fn a_whole_output_is_recognised_in_any_order_but_a_part_only_in_its_own() {
    let mut boards = StudentSearch { rejects: FAULTY_TESTS[0].1, ..StudentSearch::sound(6) }.boards();
    boards.reverse();
    assert_eq!(bug(&text(&boards, 1)), Some("one-diagonal"));
    boards.remove(3);
    assert_eq!(bug(&text(&boards, 1)), None);
}

#[test]
fn a_loop_that_goes_one_too_far_is_recognised() {
    for side in 5..=10 {
        let boards =
            StudentSearch { columns_tried: side as u8 + 1, ..StudentSearch::sound(side) }.first_boards(300);
        assert_eq!(bug(&text(&boards, 1)), Some("off-board"), "size {side}");

        let mut pairs_by_column = String::new();
        for board in &boards {
            for (column, row) in board.iter().enumerate() {
                pairs_by_column += &format!("({row},{column}) ");
            }
            pairs_by_column += "\n";
        }
        let mut marking = MarkingOptions::default();
        marking.options.size = Some(side);
        marking.options.base = Some(0);
        let diagnosis = report_with(&pairs_by_column, &marking).diagnosis.unwrap();
        assert!(english(&diagnosis.cause()).contains("one row too many"), "size {side}: {diagnosis:?}");
    }
}

#[test]
fn a_list_stored_without_a_copy_is_recognised() {
    for side in 5..=10 {
        let mut shared = vec![0; side];
        StudentSearch::sound(side).run(&mut Vec::new(), &mut |board| {
            shared[..board.len()].copy_from_slice(board);
            true
        });
        // At some sizes the list ends as a solution, and then no board is wrong.
        let expected = if is_solution(&shared) { None } else { Some("same-board") };
        let count = StudentSearch::sound(side).boards().len();
        let stored = vec![shared; count];
        assert_eq!(bug(&text(&stored, 1)), expected, "size {side}");
        assert_eq!(bug(&grids_by_column(&stored)), expected, "size {side}");
        let at_last_square = vec![vec![side as u8 - 1; side]; count];
        assert_eq!(bug(&text(&at_last_square, 0)), Some("same-board"), "size {side}");
    }
    // A program that prints one solution again and again has some other fault.
    assert_eq!(bug(&"1 5 8 6 3 7 2 4\n".repeat(92)), None);
}

#[test]
fn queens_that_are_never_taken_off_are_recognised() {
    for side in 5..=10 {
        let mut placed = vec![vec![false; side]; side];
        let mut by_row = String::new();
        let mut by_column = String::new();
        StudentSearch::sound(side).run(&mut Vec::new(), &mut |board| {
            let last_row = board.len() - 1;
            placed[last_row][usize::from(board[last_row])] = true;
            if board.len() == side {
                by_row += &grid(side, |row, column| placed[row][column]);
                by_column += &grid(side, |row, column| placed[column][row]);
            }
            true
        });
        assert_eq!(bug(&by_row), Some("extra-queens"), "size {side}");
        assert_eq!(bug(&by_column), Some("extra-queens"), "size {side}");
    }
}

#[test]
fn solutions_drawn_on_one_grid_are_recognised() {
    for side in 5..=10 {
        let all = StudentSearch::sound(side).first_boards(30);
        let so_far = |count: usize| {
            grid(side, |row, column| all[..count].iter().any(|board| usize::from(board[row]) == column))
        };
        let output: String = (1..=all.len()).map(so_far).collect();
        assert_eq!(bug(&output), Some("extra-queens"), "size {side}");
    }
}

#[test]
fn an_unused_first_slot_is_no_bug() {
    for side in 4..=8 {
        let lists = text(&reference::solutions(&empty(side)), 1);
        let output: String = lists.lines().map(|list| format!("0 {list}\n")).collect();
        assert_eq!(bug(&output), None, "size {side}");
    }
}

#[test]
fn a_square_never_tried_is_named_as_the_text_counts() {
    for (row, column, base) in [(0, 0, 0), (0, 0, 1), (7, 7, 1), (3, 0, 1)] {
        let boards =
            StudentSearch { skipped: Some((row.into(), column)), ..StudentSearch::sound(8) }.boards();
        let cause = english(&report(&text(&boards, base)).diagnosis.unwrap().cause());
        assert!(
            cause.ends_with(&format!("never tries row {}, column {}.", row + base, column + base)),
            "{cause}"
        );
    }
}

#[test]
fn a_sound_search_is_given_no_cause_wherever_it_is_stopped() {
    for side in 4..=8 {
        let all = reference::solutions(&empty(side));
        for count in 1..=all.len() {
            assert_eq!(bug(&text(&all[..count], 0)), None, "{count} of size {side}");
            assert_eq!(bug(&grids_by_column(&all[..count])), None, "{count} of size {side}");
        }
    }
}

fn attacking_pairs(board: &Columns) -> usize {
    let pairs = (0..board.len()).flat_map(|row| (0..row).map(move |above| (row, above)));
    pairs
        .filter(|&(row, above)| SOUND(row as i32, board[row].into(), above as i32, board[above].into()))
        .count()
}

/// Every board of a climb that swaps two rows or moves one queen, and keeps what is no worse.
fn climb(mut board: Columns, swaps: bool, random: &mut fastrand::Rng) -> Vec<Columns> {
    let side = board.len();
    let mut boards = vec![board.clone()];
    for _ in 0..300 {
        let mut next = board.clone();
        if swaps {
            next.swap(random.usize(..side), random.usize(..side));
        } else {
            next[random.usize(..side)] = random.u8(..side as u8);
        }
        if attacking_pairs(&board) > 0 && attacking_pairs(&next) <= attacking_pairs(&board) {
            board = next;
            boards.push(board.clone());
        }
    }
    boards
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_local_search_is_given_no_cause(side in 5..=10u8, swaps: bool, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut start = Vec::from_iter(0..side);
        random.shuffle(&mut start);
        let boards = climb(start, swaps, &mut random);
        prop_assert_eq!(bug(&text(&boards, 1)), None);
        prop_assert_eq!(bug(&grids_by_column(&boards)), None);
    }

    #[test]
    fn random_boards_are_given_no_cause(side in 5..=10u8, count in 2..40usize, seed: u64) {
        let mut random = fastrand::Rng::with_seed(seed);
        let boards: Vec<Columns> =
            (0..count).map(|_| (0..side).map(|_| random.u8(..side)).collect()).collect();
        prop_assert_eq!(bug(&grids_by_column(&boards)), None);
    }
}
