//! Forward checking with the rule of minimum remaining values (MRV): the row with the smallest domain is next.

use super::forward_checking::{self, ForwardChecking};
use crate::message::message;
use crate::trace::CodeLine;
use crate::trace::depth_first::{CodeEvent, DepthFirst, NextRow, RowDomain, Rule};
use crate::trace::remark::{Fact, Remark, remark};
use crate::trace::strategy::{Ability, Strategy};

/// Its lines are those of forward checking, which lights them, but for the choice of the next row.
const CODE: [CodeLine; forward_checking::CODE.len()] = {
    const RECURSE: &Remark = &remark!("fewest-options-code-recurse");
    let mut code = forward_checking::CODE;
    code[forward_checking::line::RECURSE].text = RECURSE;
    code
};

pub(super) static STRATEGY: Strategy = Strategy {
    name: "fewest-options",
    title: &message!("fewest-options"),
    summary: &remark!("fewest-options.summary"),
    code: &CODE,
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

    fn reason(row: usize, options: u32) -> Remark {
        remark!("fewest-options-descends", row = Fact::Row(row), options)
    }

    fn allows_row(wanted: RowDomain, chosen: RowDomain, _side: usize) -> Result<(), Remark> {
        let options = wanted.size();
        let fewest = chosen.size();
        if options == fewest {
            return Ok(());
        }
        Err(remark!("fewest-options-objection", options, fewest))
    }

    /// The pseudo-code matches that of forward checking line for line.
    fn code_lines(event: CodeEvent) -> &'static [usize] {
        ForwardChecking::code_lines(event)
    }
}
