use super::forward_checking::ForwardChecking;
use crate::trace::depth_first::DepthFirst;
use crate::trace::rule::{CodeEvent, LEAST_CONSTRAINING, Next, Rule, SKIP_IDLE_ARCS};
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};

pub(super) static STRATEGY: Strategy = Strategy {
    name: "arc-consistency",
    title: "Arc consistency",
    summary: "Forward checking that then runs AC-3: it deletes each square that attacks all that some other \
              empty <row> has left.",
    code: &[
        "solve(<row>):",
        "  for <column> in its domain:",
        "    place a queen, and prune",
        "    queue every arc",
        "    while an arc A→B waits:",
        "      revise A against B",
        "      if A is empty: fail",
        "      if A shrank: requeue",
        "    if full: a solution",
        "    elif ok: solve(next <row>)",
        "    take the queen back",
        "  return",
    ],
    family: Family::LookingAhead,
    abilities: &[Ability::FindsAll, Ability::PrunesDepthFirst, Ability::GoesInOrder, Ability::TakesTurns],
    parameters: &[LEAST_CONSTRAINING, SKIP_IDLE_ARCS],
    counters: &[PanelCounter::PLACEMENTS, ARCS, PanelCounter::SOLUTIONS],
    legend: &[
        (Sign::Attacked, "Attacked"),
        (Sign::Tested, "Under test"),
        (Sign::Tried, "Tried"),
        (Sign::Cross, "Deleted"),
        (Sign::Frame, "Revised"),
        (Sign::DashedFrame, "Against"),
    ],
    plot: None,
    colour: 4,
    start: DepthFirst::<ArcConsistency>::start,
};

const ARCS: PanelCounter = PanelCounter { name: "Arcs checked", value: |search| search.counters().arcs };

#[derive(Clone)]
struct ArcConsistency;

impl Rule for ArcConsistency {
    const LOOKS_AHEAD: bool = true;
    const CHECKS_ARCS: bool = true;

    fn next_row(rows: impl Iterator<Item = (usize, u64)>) -> Next {
        ForwardChecking::next_row(rows)
    }

    fn reason(row: &str, _options: u32) -> String {
        format!("No arc waits, and every empty <row> has a square, so the search goes <down> to {row}.")
    }

    fn code_lines(event: CodeEvent) -> &'static [usize] {
        match event {
            CodeEvent::FirstTest => &[0, 1],
            CodeEvent::Test => &[1],
            CodeEvent::Solution => &[2, 8],
            CodeEvent::Descent => &[2, 9],
            CodeEvent::DeadEnd => &[2],
            CodeEvent::Queued => &[2, 3],
            CodeEvent::Arc => &[4, 5],
            CodeEvent::Emptied => &[4, 5, 6],
            CodeEvent::Deletion => &[4, 5, 7],
            CodeEvent::Consistent => &[9],
            CodeEvent::TakeBack => &[10],
            CodeEvent::Return => &[11],
        }
    }
}
