//! AC-3 (Mackworth, 1977) on the empty rows, one arc at a time.

use std::collections::VecDeque;

use super::Mark;
use crate::board::{Labels, Position, Square, SquareSet, bits};
use crate::words::{counted, grouped};

/// This many arcs from the front of the queue are named.
const MOST_NAMED: usize = 4;

#[derive(Clone, Default)]
pub(super) struct Arcs {
    deleted: SquareSet,
    /// Each deletion as a row and its columns, so that it can be undone.
    trail: Vec<(usize, u64)>,
    /// The length of the trail before each queen that stands.
    trail_at_queens: Vec<usize>,
    /// The empty rows, one bit each.
    rows: u64,
    /// Each arc is a row and the row that it is checked against.
    queue: VecDeque<[u8; 2]>,
    /// The same arcs, as if they were squares.
    queued: SquareSet,
    last: Revision,
    /// How many arcs the last step checked before its last one, and the checks that they took.
    skipped: u64,
    checks_skipped: u64,
}

/// One check of an arc.
#[derive(Clone, Copy, Default)]
struct Revision {
    row: usize,
    against: usize,
    /// The domains of the two, before.
    domain: u64,
    options: u64,
    deleted: u64,
}

impl Revision {
    /// The options that a queen in this column leaves safe.
    fn support(self, column: usize) -> u64 {
        self.options & !Square::at(self.row, column).reach_in_row(self.against)
    }
}

impl Arcs {
    pub fn deleted(&self, row: usize) -> u64 {
        self.deleted.row(row)
    }

    pub fn waiting(&self) -> u64 {
        self.queue.len() as u64
    }

    /// A queen has been placed, and these rows are still empty.
    pub fn begin(&mut self, rows: u64) {
        self.trail_at_queens.push(self.trail.len());
        self.rows = rows;
        for row in bits(rows) {
            bits(rows & !(1 << row)).for_each(|against| self.enqueue(row, against));
        }
    }

    /// The latest queen has been taken back.
    pub fn undo(&mut self) {
        for (row, columns) in self.trail.drain(self.trail_at_queens.pop().unwrap_or(0)..) {
            self.deleted.flip(row, columns);
        }
        self.queue.clear();
        self.queued = SquareSet::default();
    }

    fn enqueue(&mut self, row: usize, against: usize) {
        if !self.queued.contains(Square::at(row, against)) {
            self.queued.set(Square::at(row, against), true);
            self.queue.push_back([row as u8, against as u8]);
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

    fn revise(&mut self, safe_in: impl Fn(usize) -> u64) -> bool {
        let Some([row, against]) = self.queue.pop_front().map(|arc| arc.map(usize::from)) else {
            return false;
        };
        self.queued.set(Square::at(row, against), false);
        let [domain, options] = [row, against].map(|row| safe_in(row) & !self.deleted(row));
        let arc = Revision { row, against, domain, options, deleted: 0 };
        let deleted = bits(domain).filter(|&column| arc.support(column) == 0).map(|column| 1 << column).sum();
        self.last = Revision { deleted, ..arc };
        if deleted != 0 {
            self.deleted.flip(row, deleted);
            self.trail.push((row, deleted));
            bits(self.rows & !(1 << row | 1 << against)).for_each(|other| self.enqueue(other, row));
        }
        deleted != 0
    }

    /// For each arc of the last step, each square was compared with the options from the left, until one was safe.
    pub fn checks(&self) -> u64 {
        let up_to_first = |support: u64| self.last.options & (support ^ support.wrapping_sub(1));
        let checks_of = |column| u64::from(up_to_first(self.last.support(column)).count_ones());
        self.checks_skipped + bits(self.last.domain).map(checks_of).sum::<u64>()
    }

    /// Whether the last step only ran through the rest of the queue, with no one arc to show.
    fn has_only_skipped(&self) -> bool {
        self.skipped > 0 && self.last.deleted == 0
    }

    pub fn narrate(&self, labels: Labels) -> String {
        if self.has_only_skipped() {
            return format!("The {} in the queue change nothing.", counted(self.in_last_step(), "arc"));
        }
        let Revision { domain, deleted, .. } = self.last;
        let row = labels.row(self.last.row);
        let against = labels.row(self.last.against);
        let columns: Vec<_> = bits(deleted).map(|column| labels.column_mark(column)).collect();
        let (loss, there) = match &columns[..] {
            [] => return format!("Arc {row} → {against}: each square of {row} leaves {against} an option."),
            [column] => (format!("<column> {column}"), "there"),
            [others @ .., last] => (format!("<columns> {} and {last}", others.join(", ")), "on any of them"),
        };
        let end = if domain == deleted { format!(" That empties {row}.") } else { String::new() };
        labels.wording(&format!(
            "Arc {row} → {against}: {row} loses {loss}, since a queen {there} would leave {against} no option.{end}"
        ))
    }

    /// The queue's length and its front. The arcs of a queen that cannot stay are no longer `waiting`.
    pub fn queue_in_words(&self, are_waiting: bool, labels: Labels) -> Vec<(String, String)> {
        let waiting = if are_waiting { self.queue.len() } else { 0 };
        let name = |&[row, against]: &[u8; 2]| {
            format!("{}→{}", labels.row_mark(row.into()), labels.row_mark(against.into()))
        };
        let mut front: Vec<_> = self.queue.iter().take(waiting.min(MOST_NAMED)).map(name).collect();
        if waiting > MOST_NAMED {
            front.push("…".into());
        }
        vec![
            ("Queue".into(), if waiting == 0 { "empty".into() } else { front.join("  ") }),
            ("Arcs waiting".into(), grouped(waiting as u64)),
        ]
    }

    /// `shows_arc` if the last step checked one.
    pub fn marks(&self, board: &Position, shows_arc: bool) -> Vec<Mark> {
        let reach = SquareSet::reach_of(board.queens(), board.size());
        let mut marks: Vec<_> =
            self.deleted.iter().filter(|&square| !reach.contains(square)).map(Mark::Deleted).collect();
        if shows_arc && !self.has_only_skipped() {
            let Revision { row, against, options, deleted, .. } = self.last;
            marks.push(Mark::Arc { row, against });
            for square in bits(deleted).map(|column| Square::at(row, column)) {
                marks.extend(
                    bits(options)
                        .map(|column| Mark::Unsupported { square, option: Square::at(against, column) }),
                );
            }
        }
        marks
    }
}
