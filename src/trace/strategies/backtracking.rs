use crate::trace::depth_first::DepthFirst;
use crate::trace::rule::{CodeEvent, Next, Rule};
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};

pub(super) static STRATEGY: Strategy = Strategy {
    name: "backtracking",
    title: "Backtracking",
    summary: "Fills the <rows> from the <top>. When a <row> has no safe square, it takes the last queen back.",
    code: &[
        "solve(<row>):",
        "  for <column> in <1 to N>:",
        "    if safe(row, column):",
        "      place a queen",
        "      if full: a solution",
        "      else: solve(next <row>)",
        "      take the queen back",
        "  return",
    ],
    family: Family::Blind,
    abilities: &[Ability::FindsAll, Ability::PrunesDepthFirst, Ability::GoesInOrder, Ability::TakesTurns],
    parameters: &[],
    counters: &[PanelCounter::TESTS, PanelCounter::PLACEMENTS, PanelCounter::SOLUTIONS],
    legend: &[
        (Sign::Attacked, "Attacked"),
        (Sign::Tested, "Under test"),
        (Sign::Tried, "Tried"),
        (Sign::Ring, "Attacker"),
    ],
    plot: None,
    colour: 0,
    start: DepthFirst::<Backtracking>::start,
};

#[derive(Clone)]
struct Backtracking;

impl Rule for Backtracking {
    const LOOKS_AHEAD: bool = false;

    fn next_row(mut rows: impl Iterator<Item = (usize, u64)>) -> Next {
        Next::Row(rows.next().map_or(0, |(row, _)| row))
    }

    fn reason(row: &str, _options: u32) -> String {
        format!("The search goes <down> to {row}.")
    }

    fn code_lines(event: CodeEvent) -> &'static [usize] {
        match event {
            CodeEvent::FirstTest => &[0, 1, 2],
            CodeEvent::Test => &[2],
            CodeEvent::Solution => &[3, 4],
            CodeEvent::Descent | CodeEvent::DeadEnd => &[3, 5],
            CodeEvent::TakeBack => &[6],
            CodeEvent::Return => &[7],
            CodeEvent::Queued
            | CodeEvent::Arc
            | CodeEvent::Deletion
            | CodeEvent::Emptied
            | CodeEvent::Consistent => &[],
        }
    }
}
