//! The variables and the open calls of the programs, at one step of backtracking.
//!
//! Nothing is run for this: it all follows from the search's queens and its last step, and so it rewinds with them.

use super::source::{Duty, name_in};
use crate::board::{Convention, Line, Square};
use crate::trace::{Search, Step};

/// What the last step did to an entry, a call or a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Kept,
    New,
    /// It is no longer there, and is shown for this one step.
    Gone,
}

/// One number in the list `queens`.
pub struct Entry {
    pub queen: Square,
    pub number: usize,
    pub change: Change,
}

pub struct Value {
    pub name: &'static str,
    pub number: usize,
    pub change: Change,
}

/// One call of `solve` or of `safe`.
pub struct Frame {
    pub function: &'static str,
    /// The row of the search's board that it works on. For the call that prints, this is just off the board.
    pub row: usize,
    pub values: Vec<Value>,
    pub change: Change,
}

pub struct CallStack {
    pub queens: Vec<Entry>,
    /// The outermost call is first.
    pub frames: Vec<Frame>,
    /// What the innermost call has just done.
    pub running: Duty,
    pub side: usize,
    convention: Convention,
}

impl CallStack {
    /// The search must be backtracking from the empty board. There is no stack before its first step.
    pub fn of(search: &dyn Search, convention: Convention) -> Option<Self> {
        let queens = search.queens();
        let side = search.position().size().get();
        let mut stack =
            Self { queens: Vec::new(), frames: Vec::new(), running: Duty::Place, side, convention };
        for &queen in &queens {
            stack.add_entry(queen, Change::Kept);
            stack.add_loop(queen, Change::Kept);
        }
        match search.progress().last? {
            Step::Test { square, .. } => stack.add_test(square, &queens),
            Step::Place(queen) => {
                stack.queens.last_mut()?.change = Change::New;
                if search.progress().solved {
                    stack.add_call(queen.row + 1, Change::New);
                    stack.running = Duty::Print;
                }
            }
            Step::TakeBack(queen) => {
                stack.add_entry(queen, Change::Gone);
                stack.add_loop(queen, Change::Kept);
                stack.add_call(queen.row + 1, Change::Gone);
                stack.running = Duty::TakeBack;
            }
            Step::Look | Step::Change => return None,
        }
        Some(stack)
    }

    /// Whether some call waits at a line with this duty, for the call that it has made.
    pub(crate) fn is_waiting_at(&self, duty: Duty) -> bool {
        let is_in_safe = matches!(self.running, Duty::Straight | Duty::Diagonal | Duty::Safe);
        let open_calls = self.frames.iter().filter(|frame| frame.change != Change::Gone).count();
        match duty {
            Duty::Test => is_in_safe,
            Duty::Recurse => open_calls - usize::from(is_in_safe) > 1,
            _ => false,
        }
    }

    /// `index` counts from 0, as the board does inside the crate.
    fn value(&self, name: &'static str, index: usize, change: Change) -> Value {
        Value { name: name_in(self.convention, name), number: index + self.convention.first(), change }
    }

    fn add_entry(&mut self, queen: Square, change: Change) {
        self.queens.push(Entry { queen, number: queen.column + self.convention.first(), change });
    }

    /// Adds a call of `solve` that is not in its loop.
    fn add_call(&mut self, row: usize, change: Change) {
        let values = vec![self.value("row", row, change)];
        self.frames.push(Frame { function: "solve", row, values, change });
    }

    /// Adds a call of `solve` whose loop is at this square. `change` is that of the loop's column.
    fn add_loop(&mut self, Square { row, column }: Square, change: Change) {
        let call_change = if column == 0 { change } else { Change::Kept };
        let values = vec![self.value("row", row, call_change), self.value("col", column, change)];
        self.frames.push(Frame { function: "solve", row, values, change: call_change });
    }

    /// `safe` asks the nearest queen first, so the one that it stops at is the attacker that Watch names.
    fn add_test(&mut self, square: Square, queens: &[Square]) {
        self.add_loop(square, Change::New);
        let mut values =
            vec![self.value("row", square.row, Change::Kept), self.value("col", square.column, Change::Kept)];
        self.running = Duty::Safe;
        if let Some((attacker, line)) = square.attacker_among(queens.iter().copied()) {
            values.push(self.value("r", attacker.row, Change::New));
            values.push(self.value("c", attacker.column, Change::New));
            self.running = if line == Line::Column { Duty::Straight } else { Duty::Diagonal };
        }
        self.frames.push(Frame { function: "safe", row: square.row, values, change: Change::New });
    }
}
