//! The report on a list of boards: its wrong, repeated and missing boards, and how it words them.

use proptest::prelude::*;
use queens::Position;
use queens::internal::board::Arrangement;
use queens::internal::cancel::Cancel;
use queens::internal::check::{self, CoverageMethod, MarkingOptions, Report};
use queens::internal::jobs::{Input, Opened};

use crate::plain_rules::{Place, pairs};
use crate::reference::{self, Columns, empty, positions, seeded};
use crate::words::english;

/// Writes each board as one line, with its columns counted from `base`.
pub fn text(boards: &[Columns], base: u8) -> String {
    let line = |board: &Columns| board.iter().map(|column| (column + base).to_string()).collect::<Vec<_>>();
    boards.iter().map(|board| line(board).join(" ") + "\n").collect()
}

fn marked(text: &str, position: Option<Position>, compare: CoverageMethod) -> Report {
    let marking = MarkingOptions { position, ..MarkingOptions::default() };
    check::check(text.as_bytes(), &marking, compare, &Cancel::default(), |_, _| Ok(())).unwrap()
}

pub fn report_with(text: &str, marking: &MarkingOptions) -> Report {
    check::check(text.as_bytes(), marking, CoverageMethod::Lists, &Cancel::default(), |_, _| Ok(())).unwrap()
}

pub fn report(text: &str) -> Report {
    marked(text, None, CoverageMethod::Lists)
}

fn findings(report: &Report) -> Vec<String> {
    report.findings().map(|finding| english(&finding.message())).collect()
}

fn arrangements(boards: &[Columns]) -> Vec<Arrangement> {
    boards.iter().map(|board| Arrangement::from_columns(board)).collect()
}

#[test]
fn wrong_repeated_and_missing_boards_are_named() {
    let mut all = reference::solutions(&empty(8));
    let missing = [all.remove(40), all.remove(70)];
    all.reverse();
    let report = report(&format!("Mine\n{}1 5 8 6 3 7 2 2\n{}", text(&all, 1), text(&all[2..3], 1)));
    assert_eq!(
        english(&report.summary()),
        "1 of 92 is not a solution. 1 of 92 is a repeat. 2 solutions are missing."
    );
    assert_eq!(
        findings(&report),
        [
            "Board 91 (line 92) is not a solution: the queens in rows 7 and 8 attack each other along column 2, \
             one of 2 attacking pairs.",
            "Board 92 (line 93) repeats board 3.",
        ]
    );
    assert_eq!(
        english(&report.coverage_message(&report.coverage[0])),
        "Size 8: 90 of 92. These 2 are missing:"
    );
    assert_eq!(report.coverage[0].named(), arrangements(&missing));
}

#[test]
fn one_from_each_family_is_told_from_any_twelve() {
    let all = reference::solutions(&empty(8));
    assert!(report(&text(&reference::one_per_family(&all), 1)).coverage[0].is_one_per_family);
    assert!(!report(&text(&all[..12], 1)).coverage[0].is_one_per_family);
    assert!(report(&text(&all, 1)).is_complete());
}

#[test]
fn a_lone_solution_is_told_the_rest_of_its_family() {
    let all = reference::solutions(&empty(6));
    assert_eq!(
        marked(&text(&all[..1], 1), None, CoverageMethod::Always).coverage[0].named(),
        arrangements(&all[1..])
    );
}

#[test]
fn a_line_cut_short_asks_for_no_solutions_of_its_own_size() {
    let all = reference::solutions(&empty(8));
    let report = marked(&(text(&all[..91], 1) + "8 4 1 3 6"), None, CoverageMethod::Always);
    assert_eq!(english(&report.summary()), "All 91 are solutions. 1 solution is missing.");
    assert_eq!(
        english(&report.headlines()[0].message),
        "The text is cut short: what is unfinished at line 92 is not marked."
    );
}

#[test]
fn a_report_counts_as_its_text_counts() {
    let boards = [vec![1, 3, 0, 2], vec![1, 3, 0, 0], vec![1, 3, 0, 4]];
    for base in [0, 1] {
        let findings = findings(&report(&text(&boards, base)));
        let last = base + 3;
        let clash = format!("rows {} and {last} attack each other along column {base}", base + 2);
        let stray =
            format!("row {last}, column {} is off a board that counts from {base} to {last}", base + 4);
        assert!(findings[0].contains(&clash) && findings[1].contains(&stray), "{findings:?}");
    }
    assert!(findings(&report("a2 b4 c1 d4"))[0].contains("on b4 and d4"));
    assert!(findings(&report("[-1, 3, 0, -1]"))[0].ends_with("only 2 of 4 queens, and none in rows 0, 3."));
}

#[test]
fn a_number_too_large_to_keep_is_not_misquoted() {
    assert!(findings(&report("2 4 1 3\n2 4 1 99999999999999"))[0].contains("a huge number is off"));
}

#[test]
fn the_textbook_s_board_has_17_attacking_pairs() {
    assert!(findings(&report("5 6 7 4 5 6 7 6"))[0].contains(" 17 attacking pairs"));
}

#[test]
fn a_million_queens_in_one_column_are_one_finding() {
    let report = report(&"1 ".repeat(1_000_000));
    assert_eq!((report.wrong, report.findings().count()), (1, 1));
    assert!(findings(&report)[0].contains(" 499,999,500,000 attacking pairs"));
}

#[test]
fn huge_boards_of_two_queens_are_judged_and_not_counted() {
    let report = marked(&"(1,1)(10000000,2)\n".repeat(20), None, CoverageMethod::Always);
    assert_eq!((report.wrong, report.coverage[0].total, report.is_complete()), (20, None, false));
}

#[test]
fn any_page_of_an_opened_list_can_be_fetched() {
    let all = reference::solutions(&empty(11));
    let opened = Opened::read(
        Input::Pasted(text(&all, 1).into()),
        MarkingOptions::default(),
        CoverageMethod::Lists,
        &Cancel::default(),
        |_| {},
    );
    for start in [0, 1365, 1366, 2678] {
        let page = opened.page(start as u64..start as u64 + 5).unwrap();
        let boards: Vec<_> = page.into_iter().map(|entry| entry.board).collect();
        assert_eq!(boards, arrangements(&all[start..all.len().min(start + 5)]));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_linear_verdict_is_the_position_s(position in positions(1..=9)) {
        prop_assert_eq!(Arrangement::from(&position).verdict(), position.verdict());
    }

    #[test]
    fn attacking_pairs_are_counted_with_a_queen_between_them_or_not(
        board in prop::collection::vec(0..8u8, 8),
    ) {
        let queens: Vec<Place> = board.iter().map(|&column| usize::from(column)).enumerate().collect();
        let pairs = pairs(&queens);
        prop_assume!(pairs > 1);
        let finding = findings(&report(&text(std::slice::from_ref(&board), 1))).remove(0);
        prop_assert!(finding.contains(&format!(" {pairs} attacking pairs")), "{}", finding);
    }

    #[test]
    fn a_short_list_names_just_what_it_lacks(picks in prop::collection::vec(0..40usize, 2..80)) {
        let all = reference::solutions(&empty(7));
        let listed: Vec<_> = picks.iter().map(|&pick| all[pick].clone()).collect();
        let missing: Vec<_> = all.iter().filter(|solution| !listed.contains(solution)).cloned().collect();
        let report = report(&text(&listed, 0));
        prop_assume!(!report.coverage[0].is_one_per_family);
        prop_assert_eq!(report.coverage[0].named(), arrangements(&missing));
        prop_assert_eq!(report.repeats as usize, listed.len() + missing.len() - all.len());
    }

    #[test]
    fn only_the_solutions_of_a_position_pass_against_it(position in positions(5..=8)) {
        let all = reference::solutions(&empty(position.size().get()));
        let own = reference::solutions(&position);
        let report = marked(&text(&all, 1), Some(position), CoverageMethod::Always);
        prop_assert_eq!(report.wrong as usize, all.len() - own.len());
        prop_assert_eq!(report.coverage[0].total, Some(own.len() as u64));
        prop_assert!(report.findings().all(|finding| !own.contains(&all[finding.place.board as usize - 1])));
    }
}

#[test]
fn boards_of_another_size_than_the_position_are_said_to_be() {
    let said = |text| english(&marked(text, Some(empty(6)), CoverageMethod::Lists).summary());
    assert!(said("2 4 1 3").contains("the position has size 6, and the board has size 4."));
    assert!(said("2 4 1 3\n3 1 4 2").contains("the position has size 6, and the boards have size 4."));
    assert!(said("2 4 1 3\n2 4 6 1 3 5").contains("the position has size 6, and 1 board does not."));
    assert!(!said("2 4 6 1 3 5").contains("sizes differ"));
}
