//! What tells one depth-first strategy from another.

use super::tuning::Parameter;

/// Every strategy that looks ahead has this setting.
pub(super) const LEAST_CONSTRAINING: Parameter = Parameter {
    name: "least-constraining",
    title: "Least constraining first",
    meaning: "Try first the square that leaves the empty <rows> the most squares",
    rewrites: &[("  for <column> in its domain:", "  for <column>, in LCV order:")],
    ..Parameter::OFF
};

/// The setting of a strategy that checks arcs.
pub(super) const SKIP_IDLE_ARCS: Parameter = Parameter {
    name: "skip-idle-arcs",
    title: "Skip idle arcs",
    meaning: "Give an arc a step of its own only if it deletes a square",
    in_window: Some(1.0),
    is_only_for_show: true,
    ..Parameter::OFF
};

pub(super) trait Rule: Clone + Send + 'static {
    /// Whether it keeps the squares that each empty row has left, and tries only those.
    const LOOKS_AHEAD: bool;

    /// Whether it also checks the arcs between those rows after each placement.
    const CHECKS_ARCS: bool = false;

    /// Where to go on, given each empty row from the top with its safe columns.
    fn next_row(rows: impl Iterator<Item = (usize, u64)>) -> Next;

    /// Why the search goes on in this row, which has `options` safe squares. This and the next may hold the
    /// placeholders of a convention.
    fn reason(row: &str, options: u32) -> String;

    /// Whether a row with this many safe squares would do as well as the chosen one with its own, or else why not.
    fn allows_row(_options: u32, _chosen: u32) -> Result<(), String> {
        Err("the <rows> are filled from the <top>, and this is not the first empty one.".into())
    }

    fn code_lines(event: CodeEvent) -> &'static [usize];
}

/// What a step did, as far as the code tells steps apart.
#[derive(Clone, Copy)]
pub(super) enum CodeEvent {
    FirstTest,
    Test,
    Solution,
    Descent,
    /// A queen was placed, and left some row no square.
    DeadEnd,
    /// A queen was placed, and arcs wait to be checked.
    Queued,
    Arc,
    /// An arc deleted squares, and left its row some.
    Deletion,
    /// An arc deleted the last squares of its row.
    Emptied,
    /// The last arc was checked, and every row has a square.
    Consistent,
    TakeBack,
    Return,
}

#[derive(Clone, Copy)]
pub(super) enum Next {
    Row(usize),
    /// This row has no square left, so going on is pointless.
    Dead(usize),
}
