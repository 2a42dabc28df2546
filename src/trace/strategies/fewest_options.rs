//! Forward checking with the rule of minimum remaining values (MRV): the row with the smallest domain is next.

use super::forward_checking::{self, ForwardChecking};
use crate::trace::depth_first::{CodeEvent, DepthFirst, NextRow, RowDomain, Rule};
use crate::trace::strategy::{Ability, Strategy};
use crate::words::counted;

pub(super) static STRATEGY: Strategy = Strategy {
    name: "fewest-options",
    title: "Fewest options first",
    summary: "Forward checking that always goes on in the <row> with the fewest squares left: \
              the rule of minimum remaining values (MRV).",
    // Its lines are those of forward checking, which lights them, but for the choice of the next row.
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
    abilities: &[Ability::FindsAll, Ability::PrunesDepthFirst, Ability::TakesTurns],
    colour: 3,
    start: DepthFirst::<FewestOptions>::start,
    ..forward_checking::STRATEGY
};

#[derive(Clone)]
struct FewestOptions;

impl Rule for FewestOptions {
    const LOOKS_AHEAD: bool = true;

    /// Takes the row with the fewest squares left. Ties go to the topmost.
    fn next_row(domains: impl Iterator<Item = RowDomain>, _side: usize) -> NextRow {
        let smallest = domains.min_by_key(|domain| domain.size()).unwrap_or_default();
        if smallest.columns == 0 { NextRow::DeadEnd(smallest.row) } else { NextRow::Fill(smallest.row) }
    }

    fn reason(row: &str, options: u32) -> String {
        format!("Next is {row}, with only {} left: no <row> has fewer.", counted(options, "square"))
    }

    fn allows_row(wanted: RowDomain, chosen: RowDomain, _side: usize) -> Result<(), String> {
        let options = wanted.size();
        let fewest = chosen.size();
        if options == fewest {
            return Ok(());
        }
        Err(format!("that <row> has {} left, and another has only {fewest}.", counted(options, "square")))
    }

    /// The pseudo-code matches that of forward checking line for line.
    fn code_lines(event: CodeEvent) -> &'static [usize] {
        ForwardChecking::code_lines(event)
    }
}
