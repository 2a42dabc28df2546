use crate::trace::depth_first::DepthFirst;
use crate::trace::rule::{CodeEvent, LEAST_CONSTRAINING, Next, Rule};
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};

pub(super) static STRATEGY: Strategy = Strategy {
    name: "forward-checking",
    title: "Forward checking",
    summary: "Backtracking that looks ahead: it keeps the squares that each empty <row> has left (its domain), \
              and backs up as soon as any has none.",
    code: &[
        "solve(<row>):",
        "  for <column> in its domain:",
        "    place a queen",
        "    prune the other domains",
        "    if full: a solution",
        "    elif no domain is empty:",
        "      solve(next <row>)",
        "    take the queen back",
        "  return",
    ],
    family: Family::LookingAhead,
    abilities: &[Ability::FindsAll, Ability::PrunesDepthFirst, Ability::GoesInOrder, Ability::TakesTurns],
    parameters: &[LEAST_CONSTRAINING],
    counters: &[PanelCounter::PLACEMENTS, PanelCounter::SOLUTIONS],
    legend: &[
        (Sign::Attacked, "Attacked"),
        (Sign::Tested, "Under test"),
        (Sign::Tried, "Tried"),
        (Sign::Frame, "No square left"),
    ],
    plot: None,
    colour: 2,
    start: DepthFirst::<ForwardChecking>::start,
};

#[derive(Clone)]
pub(super) struct ForwardChecking;

impl Rule for ForwardChecking {
    const LOOKS_AHEAD: bool = true;

    fn next_row(rows: impl Iterator<Item = (usize, u64)>) -> Next {
        let mut top = None;
        for (row, open) in rows {
            if open == 0 {
                return Next::Dead(row);
            }
            top.get_or_insert(row);
        }
        Next::Row(top.unwrap_or(0))
    }

    fn reason(row: &str, _options: u32) -> String {
        format!("Every empty <row> still has a square, so the search goes <down> to {row}.")
    }

    fn code_lines(event: CodeEvent) -> &'static [usize] {
        match event {
            CodeEvent::FirstTest => &[0, 1],
            CodeEvent::Test => &[1],
            CodeEvent::Solution => &[2, 4],
            CodeEvent::Descent => &[2, 3, 6],
            CodeEvent::DeadEnd => &[2, 3, 5],
            CodeEvent::TakeBack => &[7],
            CodeEvent::Return => &[8],
            CodeEvent::Queued
            | CodeEvent::Arc
            | CodeEvent::Deletion
            | CodeEvent::Emptied
            | CodeEvent::Consistent => &[],
        }
    }
}
