//! The algorithm AC-3 (Mackworth, 1977) on the empty rows, one arc at a time.
//!
//! An arc is an ordered pair of rows. Revising it deletes each square of the first row that attacks all the
//! squares that the second has left.

use std::collections::VecDeque;

use crate::board::{Position, Square, SquareSet, bits};
use crate::message::message;
use crate::trace::Mark;
use crate::trace::remark::{Fact, Remark, Variable, remark};

/// This many arcs from the front of the queue are named.
const MOST_NAMED: usize = 3;

#[derive(Clone, Default)]
pub(super) struct Ac3 {
    deleted: SquareSet,
    /// The deletions in the order made, so that they can be undone.
    trail: Vec<Deletion>,
    /// The length of the trail before each queen that stands.
    trail_at_queens: Vec<usize>,
    /// The empty rows, one bit each.
    rows: u64,
    /// The arcs that wait to be checked, oldest first.
    queue: VecDeque<QueuedArc>,
    /// The same arcs as a set, in which the square (A, B) stands for the arc from row A to row B.
    queued: SquareSet,
    last: Revision,
    /// How many arcs the last step checked before its final one.
    skipped: u64,
    /// The checks that those arcs took.
    checks_skipped: u64,
}

/// An arc in the queue. Its rows are bytes, which keeps a snapshot small.
#[derive(Clone, Copy)]
struct QueuedArc {
    row: u8,
    against: u8,
}

/// The columns that one revision deleted from a row.
#[derive(Clone, Copy)]
struct Deletion {
    row: usize,
    columns: u64,
}

/// One check of an arc.
#[derive(Clone, Copy, Default)]
struct Revision {
    row: usize,
    against: usize,
    /// The domain of `row` before the check.
    domain: u64,
    /// The domain of `against`.
    options: u64,
    /// The columns that `row` lost.
    deleted: u64,
}

impl Revision {
    /// The options that a queen in this column leaves safe.
    fn support(self, column: usize) -> u64 {
        self.options & !Square::at(self.row, column).reach_in_row(self.against)
    }
}

impl Ac3 {
    pub fn deleted(&self, row: usize) -> u64 {
        self.deleted.row(row)
    }

    pub fn waiting(&self) -> u64 {
        self.queue.len() as u64
    }

    /// Queues every arc between the rows that are still empty after a queen was placed.
    pub fn begin(&mut self, rows: u64) {
        self.trail_at_queens.push(self.trail.len());
        self.rows = rows;
        for row in bits(rows) {
            for against in bits(rows & !(1 << row)) {
                self.enqueue(row, against);
            }
        }
    }

    /// Restores the squares that were deleted since the latest queen was placed.
    pub fn undo(&mut self) {
        let kept = self.trail_at_queens.pop().unwrap_or(0);
        for Deletion { row, columns } in self.trail.drain(kept..) {
            self.deleted.flip(row, columns);
        }
        self.queue.clear();
        self.queued = SquareSet::default();
    }

    fn enqueue(&mut self, row: usize, against: usize) {
        if !self.queued.contains(Square::at(row, against)) {
            self.queued.set(Square::at(row, against), true);
            self.queue.push_back(QueuedArc { row: row as u8, against: against as u8 });
        }
    }

    /// Checks the oldest arc, and if `skips_idle`, goes on until one deletes a square or none is left. `safe_in`
    /// gives the squares of a row that no queen attacks. Returns whether it deleted any.
    pub fn step(&mut self, skips_idle: bool, safe_in: impl Fn(usize) -> u64) -> bool {
        self.skipped = 0;
        self.checks_skipped = 0;
        loop {
            let has_deleted = self.revise(&safe_in);
            if has_deleted || !skips_idle || self.queue.is_empty() {
                return has_deleted;
            }
            self.skipped += 1;
            self.checks_skipped = self.checks();
        }
    }

    /// How many arcs the last step checked.
    pub fn in_last_step(&self) -> u64 {
        self.skipped + 1
    }

    /// Checks the oldest arc, and returns whether that deleted a square.
    fn revise(&mut self, safe_in: impl Fn(usize) -> u64) -> bool {
        let Some(arc) = self.queue.pop_front() else { return false };
        let row = usize::from(arc.row);
        let against = usize::from(arc.against);
        self.queued.set(Square::at(row, against), false);

        let mut revision = Revision {
            row,
            against,
            domain: safe_in(row) & !self.deleted(row),
            options: safe_in(against) & !self.deleted(against),
            deleted: 0,
        };
        for column in bits(revision.domain) {
            if revision.support(column) == 0 {
                revision.deleted |= 1 << column;
            }
        }
        self.last = revision;
        if revision.deleted == 0 {
            return false;
        }

        self.deleted.flip(row, revision.deleted);
        self.trail.push(Deletion { row, columns: revision.deleted });
        // A deleted square may have been the only support of a square in another row.
        for other in bits(self.rows & !(1 << row | 1 << against)) {
            self.enqueue(other, row);
        }
        true
    }

    /// The checks of the last step. For each arc, each square is compared with the options from the left, until
    /// one is safe.
    pub fn checks(&self) -> u64 {
        let mut checks = self.checks_skipped;
        for column in bits(self.last.domain) {
            let support = self.last.support(column);
            // These are the bits up to and including the lowest of `support`, or all bits if it has none.
            let up_to_first_support = support ^ support.wrapping_sub(1);
            checks += u64::from((self.last.options & up_to_first_support).count_ones());
        }
        checks
    }

    /// Whether the last step only ran through the rest of the queue, with no one arc to show.
    fn has_only_skipped(&self) -> bool {
        self.skipped > 0 && self.last.deleted == 0
    }

    pub fn narrate(&self) -> Remark {
        if self.has_only_skipped() {
            return remark!("arc-consistency-idle", arcs = self.in_last_step());
        }
        let Revision { domain, deleted, .. } = self.last;
        let row = Fact::Row(self.last.row);
        let against = Fact::Row(self.last.against);
        if deleted == 0 {
            return remark!("arc-consistency-supported", row, against);
        }
        remark!(
            "arc-consistency-deleted",
            row,
            against,
            count = deleted.count_ones(),
            columns = Fact::Columns(bits(deleted).collect()),
            is_emptied = domain == deleted
        )
    }

    /// The queue's front and its length. Unless its arcs `are_waiting`, it counts as empty, since the queen that they
    /// belong to cannot stay.
    pub fn queue_variables(&self, are_waiting: bool) -> Vec<Variable> {
        let waiting = if are_waiting { self.queue.len() } else { 0 };
        let front = self.queue.iter().take(MOST_NAMED).map(|arc| [arc.row.into(), arc.against.into()]);
        let queue = match waiting {
            0 => Fact::Plain(message!("arc-consistency-queue-empty")),
            _ => Fact::Arcs { front: front.collect(), has_more: waiting > MOST_NAMED },
        };
        vec![
            Variable::new(message!("arc-consistency-queue"), queue),
            Variable::new(message!("arc-consistency-queue-length"), waiting as u64),
        ]
    }

    /// Marks the deleted squares that no queen on the board attacks.
    pub fn deletion_marks(&self, board: &Position) -> Vec<Mark> {
        let reach = SquareSet::reach_of(board.queens(), board.size());
        self.deleted.iter().filter(|&square| !reach.contains(square)).map(Mark::Deleted).collect()
    }

    /// The row whose domain the last arc was checked for.
    pub fn last_row(&self) -> usize {
        self.last.row
    }

    /// Marks the arc that was checked last, and the reasons for what it deleted.
    pub fn last_arc_marks(&self) -> Vec<Mark> {
        if self.has_only_skipped() {
            return Vec::new();
        }
        let Revision { row, against, options, deleted, .. } = self.last;
        let mut marks = vec![Mark::Arc { row, against }];
        for column in bits(deleted) {
            let square = Square::at(row, column);
            for option in bits(options) {
                marks.push(Mark::Unsupported { square, option: Square::at(against, option) });
            }
        }
        marks
    }
}
