//! What tells one depth-first strategy from another.

pub(super) trait Rule: Clone + Send + 'static {
    /// Whether it keeps the squares that each empty row has left, and tries only those.
    const LOOKS_AHEAD: bool;

    /// Whether it also checks the arcs between those rows after each placement.
    const CHECKS_ARCS: bool = false;

    /// Where to go on, given each empty row from the top with its safe columns.
    fn next_row(rows: impl Iterator<Item = (usize, u64)>) -> Next;

    /// Why the search goes on in this row, which has `options` safe squares.
    fn reason(row: &str, options: u32) -> String;

    /// Whether a row with this many safe squares would do as well as the chosen one with its own, or else why not.
    fn allows_row(_options: u32, _chosen: u32) -> Result<(), String> {
        Err("the rows are filled from the top, and this is not the first empty one.".into())
    }

    fn code_lines(event: Event) -> &'static [usize];
}

/// What a step did, as far as the code tells steps apart.
#[derive(Clone, Copy)]
pub(super) enum Event {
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
