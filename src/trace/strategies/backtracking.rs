//! Plain backtracking. It fills the rows from the top, and tests each square of a row from the left.
//!
//! The recursion itself is in `depth_first`. This file describes the strategy, and gives the rule that steers it.

use crate::message::message;
use crate::trace::depth_first::{CodeEvent, DepthFirst, NextRow, RowDomain, Rule};
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::remark::{Fact, Remark, remark};
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};

pseudo_code! {
    0 "code-solve"                => SOLVE,
    1 "code-for-each-column"      => FOR_EACH_COLUMN,
    2 "code-if-safe"              => IF_SAFE,
    3 "code-place"                => PLACE,
    3 "code-if-full"              => SOLUTION,
    3 "backtracking-code-recurse" => RECURSE,
    3 "code-take-back"            => TAKE_BACK,
    1 "code-return"               => RETURN,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "backtracking",
    title: &message!("backtracking"),
    summary: &remark!("backtracking.summary"),
    code: &CODE,
    family: Family::Blind,
    abilities: &[
        Ability::FindsAll,
        Ability::PrunesDepthFirst,
        Ability::GoesInOrder,
        Ability::TakesTurns,
        Ability::FollowsPrograms,
    ],
    parameters: &[],
    counters: &[PanelCounter::TESTS, PanelCounter::PLACEMENTS, PanelCounter::SOLUTIONS],
    legend: &[Sign::Attacked, Sign::Passed, Sign::Failed, Sign::Tried, Sign::Attacker, Sign::DeadEnd],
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

    fn reason(row: usize, _options: u32) -> Remark {
        remark!("backtracking-descends", row = Fact::Row(row))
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
