//! Maintaining arc consistency: forward checking that runs AC-3 after each placement.
//!
//! AC-3 itself is in `depth_first/arcs.rs`.

use super::forward_checking::ForwardChecking;
use crate::message::message;
use crate::trace::depth_first::{
    CodeEvent, DepthFirst, LEAST_CONSTRAINING, NextRow, RowDomain, Rule, SKIP_IDLE_ARCS,
};
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::remark::{Fact, Remark, remark};
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};

pseudo_code! {
    0 "code-solve"                           => SOLVE,
    1 "code-for-each-option"                 => FOR_EACH_COLUMN,
    2 "arc-consistency-code-place"           => PLACE,
    2 "arc-consistency-code-queue-arcs"      => QUEUE_ARCS,
    2 "arc-consistency-code-while-arc-waits" => WHILE_ARC_WAITS,
    3 "arc-consistency-code-revise"          => REVISE,
    3 "arc-consistency-code-fail"            => FAIL,
    3 "arc-consistency-code-requeue"         => REQUEUE,
    2 "code-if-full"                         => SOLUTION,
    2 "arc-consistency-code-recurse"         => RECURSE,
    2 "code-take-back"                       => TAKE_BACK,
    1 "code-return"                          => RETURN,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "arc-consistency",
    title: &message!("arc-consistency"),
    summary: &remark!("arc-consistency.summary"),
    code: &CODE,
    family: Family::LookingAhead,
    abilities: &[Ability::FindsAll, Ability::PrunesDepthFirst, Ability::GoesInOrder, Ability::TakesTurns],
    parameters: &[LEAST_CONSTRAINING, SKIP_IDLE_ARCS],
    counters: &[PanelCounter::PLACEMENTS, ARCS, PanelCounter::SOLUTIONS],
    legend: &[
        Sign::Attacked,
        Sign::Passed,
        Sign::Tried,
        Sign::Deleted,
        Sign::LookedAt,
        Sign::CheckedAgainst,
        Sign::DeadEnd,
    ],
    plot: None,
    colour: 4,
    start: DepthFirst::<ArcConsistency>::start,
};

const ARCS: PanelCounter =
    PanelCounter { name: &message!("arc-consistency-counter"), value: |search| search.counters().arcs };

#[derive(Clone)]
struct ArcConsistency;

impl Rule for ArcConsistency {
    const LOOKS_AHEAD: bool = true;
    const CHECKS_ARCS: bool = true;

    fn next_row(domains: impl Iterator<Item = RowDomain>, side: usize) -> NextRow {
        ForwardChecking::next_row(domains, side)
    }

    fn reason(row: usize, _options: u32) -> Remark {
        remark!("arc-consistency-descends", row = Fact::Row(row))
    }

    fn code_lines(event: CodeEvent) -> &'static [usize] {
        match event {
            CodeEvent::FirstTest => &[line::SOLVE, line::FOR_EACH_COLUMN],
            CodeEvent::Test => &[line::FOR_EACH_COLUMN],
            CodeEvent::Solution => &[line::PLACE, line::SOLUTION],
            CodeEvent::Descent => &[line::PLACE, line::RECURSE],
            CodeEvent::DeadEnd => &[line::PLACE],
            CodeEvent::Queued => &[line::PLACE, line::QUEUE_ARCS],
            CodeEvent::Arc => &[line::WHILE_ARC_WAITS, line::REVISE],
            CodeEvent::Emptied => &[line::WHILE_ARC_WAITS, line::REVISE, line::FAIL],
            CodeEvent::Deletion => &[line::WHILE_ARC_WAITS, line::REVISE, line::REQUEUE],
            CodeEvent::Consistent => &[line::RECURSE],
            CodeEvent::TakeBack => &[line::TAKE_BACK],
            CodeEvent::Return => &[line::RETURN],
        }
    }
}
