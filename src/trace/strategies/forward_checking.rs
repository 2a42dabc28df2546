//! Forward checking: backtracking that keeps the domain of each empty row, and backs up when one is empty.

use crate::message::message;
use crate::trace::depth_first::{CodeEvent, DepthFirst, LEAST_CONSTRAINING, NextRow, RowDomain, Rule};
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::remark::{Fact, Remark, remark};
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};

pseudo_code! {
    0 "code-solve"                          => SOLVE,
    1 "code-for-each-option"                => FOR_EACH_COLUMN,
    2 "code-place"                          => PLACE,
    2 "forward-checking-code-prune"         => PRUNE,
    2 "code-if-full"                        => SOLUTION,
    2 "forward-checking-code-if-none-empty" => IF_NONE_EMPTY,
    3 "code-recurse"                        => RECURSE,
    2 "code-take-back"                      => TAKE_BACK,
    1 "code-return"                         => RETURN,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "forward-checking",
    title: &message!("forward-checking"),
    summary: &remark!("forward-checking.summary"),
    code: &CODE,
    family: Family::LookingAhead,
    abilities: &[Ability::FindsAll, Ability::PrunesDepthFirst, Ability::GoesInOrder, Ability::TakesTurns],
    parameters: &[LEAST_CONSTRAINING],
    counters: &[PanelCounter::PLACEMENTS, PanelCounter::SOLUTIONS],
    legend: &[Sign::Attacked, Sign::Passed, Sign::Tried, Sign::DeadEnd],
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

    fn reason(row: usize, _options: u32) -> Remark {
        remark!("forward-checking-descends", row = Fact::Row(row))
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
