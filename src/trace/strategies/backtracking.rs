use crate::trace::depth_first::DepthFirst;
use crate::trace::rule::{Event, Next, Rule};
use crate::trace::strategy::{Ability, Counter, Family, Sign, Strategy};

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
    counters: &[Counter::TESTS, Counter::PLACEMENTS, Counter::SOLUTIONS],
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

    fn code_lines(event: Event) -> &'static [usize] {
        match event {
            Event::FirstTest => &[0, 1, 2],
            Event::Test => &[2],
            Event::Solution => &[3, 4],
            Event::Descent | Event::DeadEnd => &[3, 5],
            Event::TakeBack => &[6],
            Event::Return => &[7],
            Event::Queued | Event::Arc | Event::Deletion | Event::Emptied | Event::Consistent => &[],
        }
    }
}
