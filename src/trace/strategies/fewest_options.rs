use super::forward_checking::ForwardChecking;
use crate::trace::depth_first::DepthFirst;
use crate::trace::rule::{CodeEvent, LEAST_CONSTRAINING, Next, Rule};
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};
use crate::words::counted;

pub(super) static STRATEGY: Strategy = Strategy {
    name: "fewest-options",
    title: "Fewest options first",
    summary: "Forward checking that always goes on in the <row> with the fewest squares left: \
              the rule of minimum remaining values (MRV).",
    code: &[
        "solve(<row>):",
        "  for <column> in its domain:",
        "    place a queen",
        "    prune the other domains",
        "    if full: a solution",
        "    elif no domain is empty:",
        "      solve(tightest <row>)",
        "    take the queen back",
        "  return",
    ],
    family: Family::LookingAhead,
    abilities: &[Ability::FindsAll, Ability::PrunesDepthFirst, Ability::TakesTurns],
    parameters: &[LEAST_CONSTRAINING],
    counters: &[PanelCounter::PLACEMENTS, PanelCounter::SOLUTIONS],
    legend: &[
        (Sign::Attacked, "Attacked"),
        (Sign::Tested, "Under test"),
        (Sign::Tried, "Tried"),
        (Sign::Frame, "No square left"),
    ],
    plot: None,
    colour: 3,
    start: DepthFirst::<FewestOptions>::start,
};

#[derive(Clone)]
struct FewestOptions;

impl Rule for FewestOptions {
    const LOOKS_AHEAD: bool = true;

    fn next_row(rows: impl Iterator<Item = (usize, u64)>) -> Next {
        match rows.min_by_key(|(_, open)| open.count_ones()).unwrap_or_default() {
            (row, 0) => Next::Dead(row),
            (row, _) => Next::Row(row),
        }
    }

    fn reason(row: &str, options: u32) -> String {
        format!("Next is {row}, with only {} left: no <row> has fewer.", counted(options, "square"))
    }

    fn allows_row(options: u32, chosen: u32) -> Result<(), String> {
        if options == chosen {
            return Ok(());
        }
        Err(format!("that <row> has {} left, and another has only {chosen}.", counted(options, "square")))
    }

    fn code_lines(event: CodeEvent) -> &'static [usize] {
        ForwardChecking::code_lines(event)
    }
}
