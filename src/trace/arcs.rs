//! AC-3 (Mackworth, 1977) on the empty rows, one arc at a time.

use std::collections::VecDeque;

use super::Mark;
use crate::board::{Labels, Position, Square, SquareSet, bits};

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

    /// Checks the oldest arc, given the squares of each row that no queen attacks. Returns whether it deleted any.
    pub fn revise(&mut self, safe_in: impl Fn(usize) -> u64) -> bool {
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

    /// For the last arc, each square was compared with the options from the left, until one was safe.
    pub fn checks(&self) -> u64 {
        let up_to_first = |support: u64| self.last.options & (support ^ support.wrapping_sub(1));
        bits(self.last.domain)
            .map(|column| u64::from(up_to_first(self.last.support(column)).count_ones()))
            .sum()
    }

    pub fn narrate(&self, labels: Labels) -> String {
        let Revision { domain, deleted, .. } = self.last;
        let (row, against) = (labels.row(self.last.row), labels.row(self.last.against));
        let columns: Vec<_> = bits(deleted).map(|column| labels.column_mark(column)).collect();
        let loss = match &columns[..] {
            [] => return format!("Arc {row} → {against}: each square of {row} leaves {against} an option."),
            [column] => format!("column {column}"),
            [others @ .., last] => format!("columns {} and {last}", others.join(", ")),
        };
        let end = if domain == deleted { ", and is empty" } else { "" };
        format!("Arc {row} → {against}: {row} loses {loss}, which would leave {against} no option{end}.")
    }

    /// `shows_arc` if the last step checked one.
    pub fn marks(&self, board: &Position, shows_arc: bool) -> Vec<Mark> {
        let reach = SquareSet::reach_of(board.queens(), board.size());
        let mut marks: Vec<_> =
            self.deleted.iter().filter(|&square| !reach.contains(square)).map(Mark::Deleted).collect();
        if shows_arc {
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
