//! What tells one depth-first strategy from another.

use crate::message::message;
use crate::trace::remark::{Remark, remark};
use crate::trace::tuning::{Parameter, Rewrite};

/// Every strategy that looks ahead has this setting.
pub const LEAST_CONSTRAINING: Parameter = Parameter {
    name: "least-constraining",
    title: &message!("setting-least-constraining"),
    meaning: &remark!("setting-least-constraining.meaning"),
    rewrites: &[Rewrite { usual: &remark!("code-for-each-option"), instead: &remark!("code-in-lcv-order") }],
    ..Parameter::OFF
};

/// The setting of a strategy that checks arcs.
pub const SKIP_IDLE_ARCS: Parameter = Parameter {
    name: "skip-idle-arcs",
    title: &message!("setting-skip-idle-arcs"),
    meaning: &remark!("setting-skip-idle-arcs.meaning"),
    default: |_, _| 1.0,
    is_only_for_show: true,
    ..Parameter::OFF
};

/// The part of a depth-first search that a strategy supplies.
pub trait Rule: Clone + Send + Sync + 'static {
    /// Whether it keeps the squares that each empty row has left, and tries only those.
    const LOOKS_AHEAD: bool;

    /// Whether it also checks the arcs between those rows after each placement.
    const CHECKS_ARCS: bool = false;

    /// Decides where to go on, given the domain of each empty row from the top, and the side of the board.
    fn next_row(domains: impl Iterator<Item = RowDomain>, side: usize) -> NextRow;

    /// Says why the search goes on in this row, which has `options` safe squares.
    fn reason(row: usize, options: u32) -> Remark;

    /// Decides whether a student may fill the row `wanted` in place of the one that the rule chose. The error says
    /// why not. A rule that does not go from the top must write its own.
    fn allows_row(_wanted: RowDomain, _chosen: RowDomain, _side: usize) -> Result<(), Remark> {
        Err(remark!("objection-not-topmost"))
    }

    /// The lines of the strategy's pseudo-code that this event runs.
    fn code_lines(event: CodeEvent) -> &'static [usize];
}

/// What a step did, in as much detail as the pseudo-code shows.
#[derive(Clone, Copy)]
pub enum CodeEvent {
    /// A call began, and tested its first square.
    FirstTest,
    Test,
    Solution,
    /// A queen was placed, and the search goes on to another row.
    Descent,
    /// A queen was placed, and left some row no square.
    DeadEnd,
    /// A queen was placed, and arcs wait to be checked.
    Queued,
    /// An arc was checked, and deleted nothing.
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

/// An empty row, with the squares that it has left.
#[derive(Clone, Copy, Default)]
pub struct RowDomain {
    pub row: usize,
    /// One bit for each column that can still take the row's queen.
    pub columns: u64,
}

impl RowDomain {
    pub fn size(self) -> u32 {
        self.columns.count_ones()
    }
}

/// A rule's decision on where to go on.
#[derive(Clone, Copy)]
pub enum NextRow {
    /// This row gets the next queen.
    Fill(usize),
    /// This row has no square left, so going on is pointless.
    DeadEnd(usize),
}
