//! Plain backtracking. It fills the rows from the top, and tests each square of a row from the left.
//!
//! The recursion itself is in `depth_first`. This file describes the strategy, and gives the rule that steers it.

use crate::trace::depth_first::{CodeEvent, DepthFirst, NextRow, RowDomain, Rule};
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};

pseudo_code! {
    "solve(<row>):"                 => SOLVE,
    "  for <column> in <1 to N>:"   => FOR_EACH_COLUMN,
    "    if safe(row, column):"     => IF_SAFE,
    "      place a queen"           => PLACE,
    "      if full: a solution"     => SOLUTION,
    "      else: solve(next <row>)" => RECURSE,
    "      take the queen back"     => TAKE_BACK,
    "  return"                      => RETURN,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "backtracking",
    title: "Backtracking",
    summary: "Fills the <rows> from the <top>. When a <row> has no safe square, it takes the last queen back.",
    code: CODE,
    family: Family::Blind,
    abilities: &[Ability::FindsAll, Ability::PrunesDepthFirst, Ability::GoesInOrder, Ability::TakesTurns],
    parameters: &[],
    counters: &[PanelCounter::TESTS, PanelCounter::PLACEMENTS, PanelCounter::SOLUTIONS],
    legend: &[
        (Sign::Attacked, "Attacked"),
        (Sign::Passed, "Safe"),
        (Sign::Failed, "Ruled out"),
        (Sign::Tried, "Tried"),
        (Sign::Ring, "Attacker"),
        (Sign::DeadEnd, "Dead end"),
    ],
    plot: None,
    colour: 0,
    start: DepthFirst::<Backtracking>::start,
};

#[derive(Clone)]
struct Backtracking;

impl Rule for Backtracking {
    const LOOKS_AHEAD: bool = false;

    /// Takes the topmost empty row, even if it has no safe square: the tests will find that out.
    fn next_row(mut domains: impl Iterator<Item = RowDomain>, _side: usize) -> NextRow {
        NextRow::Fill(domains.next().map_or(0, |topmost| topmost.row))
    }

    fn reason(row: &str, _options: u32) -> String {
        format!("The search goes <down> to {row}.")
    }

    fn code_lines(event: CodeEvent) -> &'static [usize] {
        match event {
            CodeEvent::FirstTest => &[line::SOLVE, line::FOR_EACH_COLUMN, line::IF_SAFE],
            CodeEvent::Test => &[line::IF_SAFE],
            CodeEvent::Solution => &[line::PLACE, line::SOLUTION],
            CodeEvent::Descent | CodeEvent::DeadEnd => &[line::PLACE, line::RECURSE],
            CodeEvent::TakeBack => &[line::TAKE_BACK],
            CodeEvent::Return => &[line::RETURN],
            CodeEvent::Queued
            | CodeEvent::Arc
            | CodeEvent::Deletion
            | CodeEvent::Emptied
            | CodeEvent::Consistent => &[],
        }
    }
}
