//! Forward checking: backtracking that keeps the domain of each empty row, and backs up when one is empty.

use crate::trace::depth_first::{CodeEvent, DepthFirst, LEAST_CONSTRAINING, NextRow, RowDomain, Rule};
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};

pseudo_code! {
    "solve(<row>):"                 => SOLVE,
    "  for <column> in its domain:" => FOR_EACH_COLUMN,
    "    place a queen"             => PLACE,
    "    prune the other domains"   => PRUNE,
    "    if full: a solution"       => SOLUTION,
    "    elif no domain is empty:"  => IF_NONE_EMPTY,
    "      solve(next <row>)"       => RECURSE,
    "    take the queen back"       => TAKE_BACK,
    "  return"                      => RETURN,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "forward-checking",
    title: "Forward checking",
    summary: "Backtracking that looks ahead: it keeps the squares that each empty <row> has left (its domain), \
              and backs up as soon as any has none.",
    code: CODE,
    family: Family::LookingAhead,
    abilities: &[Ability::FindsAll, Ability::PrunesDepthFirst, Ability::GoesInOrder, Ability::TakesTurns],
    parameters: &[LEAST_CONSTRAINING],
    counters: &[PanelCounter::PLACEMENTS, PanelCounter::SOLUTIONS],
    legend: &[
        (Sign::Attacked, "Attacked"),
        (Sign::Passed, "Safe"),
        (Sign::Tried, "Tried"),
        (Sign::DeadEnd, "Dead end"),
    ],
    plot: None,
    colour: 2,
    start: DepthFirst::<ForwardChecking>::start,
};

#[derive(Clone)]
pub(super) struct ForwardChecking;

impl Rule for ForwardChecking {
    const LOOKS_AHEAD: bool = true;

    /// Takes the topmost empty row, unless some row has no square left.
    fn next_row(domains: impl Iterator<Item = RowDomain>, _side: usize) -> NextRow {
        let mut topmost = None;
        for domain in domains {
            if domain.columns == 0 {
                return NextRow::DeadEnd(domain.row);
            }
            topmost.get_or_insert(domain.row);
        }
        NextRow::Fill(topmost.unwrap_or(0))
    }

    fn reason(row: &str, _options: u32) -> String {
        format!("Every empty <row> still has a square, so the search goes <down> to {row}.")
    }

    fn code_lines(event: CodeEvent) -> &'static [usize] {
        match event {
            CodeEvent::FirstTest => &[line::SOLVE, line::FOR_EACH_COLUMN],
            CodeEvent::Test => &[line::FOR_EACH_COLUMN],
            CodeEvent::Solution => &[line::PLACE, line::SOLUTION],
            CodeEvent::Descent => &[line::PLACE, line::PRUNE, line::RECURSE],
            CodeEvent::DeadEnd => &[line::PLACE, line::PRUNE, line::IF_NONE_EMPTY],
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
