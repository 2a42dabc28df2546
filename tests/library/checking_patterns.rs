//! The bug patterns, against searches that really have each bug.

use std::collections::BTreeSet;

use proptest::prelude::*;

use crate::checking::{report, text};
use crate::reference::{self, Columns, empty, seeded};

/// The direction in which two queens attack each other, from the upper one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Clash {
    Down,
    DownLeft,
    DownRight,
}

const ALL: [Clash; 3] = [Clash::Down, Clash::DownLeft, Clash::DownRight];

/// Of a queen in this column with the queens of all the rows above it.
fn clashes(above: &[u8], column: u8) -> impl Iterator<Item = Clash> {
    above.iter().rev().zip(1..).filter_map(move |(&other, rows)| match i32::from(column) - i32::from(other) {
        0 => Some(Clash::Down),
        shift if shift == rows => Some(Clash::DownRight),
        shift if shift == -rows => Some(Clash::DownLeft),
        _ => None,
    })
}

/// Backtracking as a student writes it, with room for the usual slips.
struct Search {
    side: usize,
    columns_tried: u8,
    checked: Vec<Clash>,
    skipped: Option<(usize, u8)>,
    /// Of the rows above, which the test for a safe square looks at.
    looks_at: fn(row: usize, above: usize) -> bool,
}

impl Search {
    fn right(side: usize) -> Self {
        Self { side, columns_tried: side as u8, checked: ALL.into(), skipped: None, looks_at: |_, _| true }
    }

    /// `visit` is given the queens after each placement.
    fn run(&self, board: &mut Columns, visit: &mut impl FnMut(&Columns)) {
        for column in 0..self.columns_tried {
            // A queen that is overlooked is moved out of every line.
            let seen = |(above, &other)| if (self.looks_at)(board.len(), above) { other } else { 100 };
            let seen: Columns = board.iter().enumerate().map(seen).collect();
            let is_safe = !clashes(&seen, column).any(|clash| self.checked.contains(&clash));
            if is_safe && board.len() < self.side && self.skipped != Some((board.len(), column)) {
                board.push(column);
                visit(board);
                self.run(board, visit);
                board.pop();
            }
        }
    }

    fn boards(&self) -> Vec<Columns> {
        let mut boards = Vec::new();
        self.run(&mut Vec::new(), &mut |board| {
            boards.extend((board.len() == self.side).then(|| board.clone()))
        });
        boards
    }

    /// As grids, from which no queen is ever taken.
    fn uncleared_grids(&self) -> Vec<String> {
        let (mut grid, mut grids) = (vec![vec!["."; self.side]; self.side], Vec::new());
        self.run(&mut Vec::new(), &mut |board| {
            grid[board.len() - 1][usize::from(board[board.len() - 1])] = "Q";
            if board.len() == self.side {
                grids.push(grid.iter().map(|row| row.join(" ") + "\n").collect());
            }
        });
        grids
    }
}

fn pattern(text: &str) -> &'static str {
    report(text).pattern.map_or("", |pattern| pattern.name())
}

#[track_caller]
fn assert_leads_with(text: &str, name: &str, evidence: &str) {
    let report = report(text);
    assert_eq!(pattern(text), name, "{:?}", report.headlines());
    assert!(report.headlines()[0].starts_with(evidence), "{:?}", report.headlines());
    assert!(report.findings().count() <= 3);
}

#[test]
fn a_right_search_has_no_pattern() {
    for side in 4..=8 {
        let text = text(&Search::right(side).boards(), 0);
        assert!(report(&text).is_complete() && pattern(&text).is_empty());
    }
}

#[test]
fn a_check_left_out_is_named() {
    let cases = [
        (vec![Clash::Down, Clash::DownLeft], "one-diagonal", "Every clash runs down to the right"),
        (vec![Clash::Down, Clash::DownRight], "one-diagonal", "Every clash runs down to the left"),
        (vec![Clash::Down], "no-diagonals", "Every clash is along a diagonal"),
        (vec![Clash::DownLeft, Clash::DownRight], "no-columns", "Every clash is along a column"),
    ];
    for (checked, name, evidence) in cases {
        for (side, base) in [(4, 1), (5, 0), (6, 0), (6, 1)] {
            let boards = Search { checked: checked.clone(), ..Search::right(side) }.boards();
            assert_leads_with(&text(&boards, base), name, evidence);
        }
    }
}

#[test]
fn a_search_that_checks_only_one_diagonal_fits_no_pattern() {
    let boards = Search { checked: vec![Clash::DownLeft], ..Search::right(5) }.boards();
    assert_eq!(pattern(&text(&boards, 1)), "");
}

#[test]
fn a_loop_that_goes_one_too_far_is_named() {
    for (side, base) in [(5, 0), (6, 0), (6, 1), (7, 1)] {
        let boards = Search { columns_tried: side + 1, ..Search::right(side.into()) }.boards();
        let off = boards.iter().filter(|board| board.contains(&side)).count();
        assert_leads_with(&text(&boards, base), "off-board", &format!("{off} boards run off the edge"));
    }
}

#[test]
fn a_row_that_the_test_overlooks_is_named() {
    for side in [5, 6, 7] {
        let first = Search { looks_at: |_, above| above > 0, ..Search::right(side) }.boards();
        assert_leads_with(&text(&first, 1), "", "Every clash involves the first row");
        let previous = Search { looks_at: |row, above| above + 1 < row, ..Search::right(side) }.boards();
        assert_leads_with(&text(&previous, 0), "", "Every clash is between neighbouring rows");
        // Neither is claimed of both together, of another row, or of a few boards.
        let second = Search { looks_at: |_, above| above != 1, ..Search::right(side) }.boards();
        for boards in [[&first[..], &previous].concat(), second, first[..9].into()] {
            let lead = &report(&text(&boards, 1)).headlines()[0];
            assert!(!lead.contains("first row") && !lead.contains("neighbouring"), "{lead}");
        }
    }
}

#[test]
fn a_search_that_stops_a_row_early_is_named() {
    let mut short = Vec::new();
    Search::right(6)
        .run(&mut Vec::new(), &mut |board| short.extend((board.len() == 5).then(|| board.clone())));
    let lists = text(&short, 1);
    assert_leads_with(&lists.replace('\n', " -1\n"), "", "Every board lacks its last row");
    assert!(!report(&(lists.replace('\n', " -1\n") + "2 4 6 1 3 5")).headlines()[0].contains("lacks"));
    // Five numbers may as well be a board of size 5.
    let lead = &report(&lists).headlines()[0];
    assert!(lead.contains("too far, or the search stops one row early. If the size is 6,"), "{lead}");
}

#[test]
fn a_list_stored_without_a_copy_is_named() {
    let (search, mut shared) = (Search::right(6), vec![0; 6]);
    search.run(&mut Vec::new(), &mut |board| shared[..board.len()].copy_from_slice(board));
    let stored = vec![shared; search.boards().len()];
    assert_leads_with(&text(&stored, 1), "same-board", "Every board is the same");
    assert_eq!(pattern(&text(&stored[..2], 1)), "");
}

#[test]
fn queens_never_taken_back_are_named() {
    let grids = Search::right(5).uncleared_grids();
    let crowded: Vec<_> = grids.iter().filter(|grid| grid.matches('Q').count() > 5).cloned().collect();
    let evidence = format!("{} boards have more queens than rows", crowded.len());
    assert_leads_with(&grids.join("\n"), "extra-queens", &evidence);
    assert_eq!([2, 3].map(|boards| pattern(&crowded[..boards].join("\n"))), ["", "extra-queens"]);
}

#[test]
fn a_square_never_tried_is_named_as_the_text_counts() {
    for (row, column, base) in [(0, 0, 0), (0, 0, 1), (0, 7, 0), (7, 7, 1), (3, 0, 1)] {
        let boards = Search { skipped: Some((row.into(), column)), ..Search::right(8) }.boards();
        let evidence = format!(
            "The missing solutions are just those that use row {}, column {}:",
            row + base,
            column + base
        );
        assert_leads_with(&text(&boards, base), "unused-square", &evidence);
    }
}

#[test]
fn no_square_is_blamed_for_one_missing_solution_or_beside_a_wrong_board() {
    let skipping = |side, square| text(&Search { skipped: Some(square), ..Search::right(side) }.boards(), 1);
    assert_eq!(pattern(&skipping(6, (0, 1))), "");
    assert_eq!(pattern(&(skipping(8, (0, 0)) + "1 2 3 4 5 6 7 8")), "");
}

/// The pattern by the documented rules, for lists with a queen in each row.
fn expected(boards: &[Columns], all: &[Columns]) -> &'static str {
    let side = all[0].len();
    let is_on = |column: &u8| usize::from(*column) < side;
    let kinds = |board: &Columns| -> BTreeSet<Clash> {
        // A queen that is off the board is moved out of every line.
        let board: Columns = board
            .iter()
            .zip(1..)
            .map(|(column, row)| if is_on(column) { *column } else { 30 * row })
            .collect();
        (0..side).flat_map(|row| clashes(&board[..row], board[row])).collect()
    };
    let clashing = boards.iter().filter(|board| !kinds(board).is_empty()).count();
    let missing: Vec<_> = all.iter().filter(|solution| !boards.contains(solution)).collect();
    let explains = |(row, column): &(usize, u8)| {
        all.iter().filter(|solution| solution[*row] == *column).eq(missing.iter().copied())
    };
    let squares = (0..side).flat_map(|row| (0..side as u8).map(move |column| (row, column)));
    match Vec::from_iter(boards.iter().flat_map(kinds).collect::<BTreeSet<_>>())[..] {
        _ if boards.len() >= 3 && boards.iter().all(|board| *board == boards[0]) => "same-board",
        _ if boards.iter().filter(|board| !board.iter().all(is_on)).count() >= 3 => "off-board",
        [Clash::DownLeft | Clash::DownRight] if clashing >= 3 => "one-diagonal",
        [Clash::DownLeft, Clash::DownRight] if clashing >= 3 => "no-diagonals",
        [Clash::Down] if clashing >= 3 => "no-columns",
        _ if boards.iter().any(|board| !all.contains(board)) || missing.len() < 2 => "",
        _ if squares.filter(explains).count() == 1 => "unused-square",
        _ => "",
    }
}

/// Most or none of the solutions, and a few boards from one or two faulty searches.
#[test]
fn a_pattern_is_claimed_just_when_its_evidence_holds() {
    let (mut random, mut met) = (fastrand::Rng::with_seed(1848), BTreeSet::new());
    let all = reference::solutions(&empty(7));
    let unchecked = |left_out: &[Clash]| Search {
        checked: ALL.into_iter().filter(|clash| !left_out.contains(clash)).collect(),
        ..Search::right(7)
    };
    let faulty = [
        unchecked(&ALL[..1]),
        unchecked(&ALL[1..2]),
        unchecked(&ALL[2..]),
        unchecked(&ALL[1..]),
        Search { columns_tried: 8, ..Search::right(7) },
    ]
    .map(|search| search.boards());
    for _ in 0..1500 {
        let (row, column, loss) =
            (random.usize(..7), random.u8(..14), [0.0, 0.0, 0.05, 0.5, 1.0][random.usize(..5)]);
        let is_kept = |solution: &&Columns| solution[row] != column && random.f64() >= loss;
        let mut boards: Vec<_> = all.iter().filter(is_kept).cloned().collect();
        for _ in 0..random.usize(..3) {
            let source = &faulty[random.usize(..faulty.len())];
            for _ in 0..random.usize(..5) {
                let board = source[random.usize(..source.len())].clone();
                boards.extend(vec![board; if random.u8(..8) == 0 { 3 } else { 1 }]);
            }
        }
        if boards.len() > 1 {
            random.shuffle(&mut boards);
            let text = text(&boards, 1);
            assert_eq!(pattern(&text), expected(&boards, &all), "{text}");
            met.insert(pattern(&text));
        }
    }
    assert_eq!(met.len(), 7, "{met:?}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn two_wrong_boards_are_no_pattern(wrong in prop::collection::vec(prop::collection::vec(0..7u8, 6), 1..=2)) {
        prop_assert_eq!(pattern(&text(&[reference::solutions(&empty(6)), wrong].concat(), 1)), "");
    }
}
