//! Maintaining arc consistency: forward checking that runs AC-3 after each placement.
//!
//! AC-3 itself is in `depth_first/arcs.rs`.

use super::forward_checking::ForwardChecking;
use crate::trace::depth_first::{
    CodeEvent, DepthFirst, LEAST_CONSTRAINING, NextRow, RowDomain, Rule, SKIP_IDLE_ARCS,
};
use crate::trace::pseudo_code::pseudo_code;
use crate::trace::strategy::{Ability, Family, PanelCounter, Sign, Strategy};

pseudo_code! {
    "solve(<row>):"                  => SOLVE,
    "  for <column> in its domain:"  => FOR_EACH_COLUMN,
    "    place a queen, and prune"   => PLACE,
    "    queue every arc"            => QUEUE_ARCS,
    "    while an arc A→B waits:"    => WHILE_ARC_WAITS,
    "      revise A against B"       => REVISE,
    "      if A is empty: fail"      => FAIL,
    "      if A shrank: requeue"     => REQUEUE,
    "    if full: a solution"        => SOLUTION,
    "    elif ok: solve(next <row>)" => RECURSE,
    "    take the queen back"        => TAKE_BACK,
    "  return"                       => RETURN,
}

pub(super) static STRATEGY: Strategy = Strategy {
    name: "arc-consistency",
    title: "Arc consistency",
    summary: "Forward checking that then runs AC-3: it deletes each square that attacks all that some other \
              empty <row> has left.",
    code: CODE,
    family: Family::LookingAhead,
    abilities: &[Ability::FindsAll, Ability::PrunesDepthFirst, Ability::GoesInOrder, Ability::TakesTurns],
    parameters: &[LEAST_CONSTRAINING, SKIP_IDLE_ARCS],
    counters: &[PanelCounter::PLACEMENTS, ARCS, PanelCounter::SOLUTIONS],
    legend: &[
        (Sign::Attacked, "Attacked"),
        (Sign::Passed, "Safe"),
        (Sign::Tried, "Tried"),
        (Sign::Cross, "Deleted"),
        (Sign::Frame, "Looked at"),
        (Sign::DashedFrame, "Checked against"),
        (Sign::DeadEnd, "Dead end"),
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

    fn next_row(domains: impl Iterator<Item = RowDomain>, side: usize) -> NextRow {
        ForwardChecking::next_row(domains, side)
    }

    fn reason(row: &str, _options: u32) -> String {
        format!("No arc waits, and every empty <row> has a square, so the search goes <down> to {row}.")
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
