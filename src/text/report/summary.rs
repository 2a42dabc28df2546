//! The warnings, the verdict and the summary of a report.

use super::first_of;
use crate::board::Arrangement;
use crate::check::{Coverage, Report, Sizes, SizesError, Task, Wanted, Warning, perhaps_blocked_symbol};
use crate::message::{Message, message};
use crate::notation::read::Reading;
use crate::text::display_in_english;
use crate::text::reading::shown_symbol;

const MOST_LOOKALIKES_NAMED: usize = 5;

display_in_english!(SizesError);

impl Wanted {
    pub(crate) fn name(self) -> Message {
        match self {
            Self::One => message!("task-one"),
            Self::All => message!("task-all"),
            Self::Families => message!("task-families"),
        }
    }
}

impl Task {
    /// Its name, such as "All solutions of 8×8".
    pub fn name(self) -> Message {
        let wanted = self.wanted.name();
        let Some(Sizes { least, most }) = self.sizes else { return wanted };
        if least == most {
            message!("task-of-size", wanted, size = least.to_string())
        } else {
            message!("task-of-sizes", wanted, least = least.to_string(), most = most.to_string())
        }
    }
}

impl SizesError {
    pub(crate) fn message(&self) -> Message {
        message!("task-sizes-refused", largest = Arrangement::LARGEST)
    }
}

impl Warning {
    pub(crate) fn message(&self) -> Message {
        match *self {
            Self::Lookalikes(ref lines) => {
                let count = lines.len();
                let lines = first_of(lines.iter().take(MOST_LOOKALIKES_NAMED).map(u64::to_string), count);
                message!("warning-lookalikes", count, lines)
            }
            Self::CutAtStart { line } => message!("warning-cut-at-start", line = line.to_string()),
            Self::CutAtEnd { line } => message!("warning-cut-at-end", line = line.to_string()),
            Self::OtherTotal { stated, boards } => {
                message!("warning-other-total", line = stated.line.to_string(), total = stated.total, boards)
            }
            Self::HopelessPosition => message!("warning-hopeless-position"),
            Self::OnlyTheLastIsRight => message!("warning-only-the-last"),
        }
    }
}

/// Suggests reading a lone grid's symbol as a blocked square, unless it is a usual symbol for a queen.
pub fn blocked_offer(reading: &Reading) -> Option<Message> {
    let symbol = shown_symbol(perhaps_blocked_symbol(reading)?);
    Some(message!("warning-perhaps-blocked", symbol))
}

impl Report {
    pub(super) fn verdict(&self) -> Option<Message> {
        let task = self.task?.name();
        Some(if self.passes()? { message!("task-passed", task) } else { message!("task-failed", task) })
    }

    /// It leads with what has failed.
    pub fn summary(&self) -> Message {
        let fails_without_a_wrong_board =
            self.wrong == 0 && (self.repeats > 0 || self.passes() == Some(false));
        let mut sentences = Vec::new();
        if !fails_without_a_wrong_board {
            sentences.push(self.right_or_wrong());
        }
        sentences.extend(self.difference_of_size());
        sentences.extend(self.what_is_repeated());
        sentences.extend(self.what_is_missing());
        sentences.extend(self.sizes_without_a_board());
        if fails_without_a_wrong_board && self.marked > 0 {
            sentences.push(message!("summary-none-wrong"));
        }
        if self.working > 0 {
            sentences.push(message!("summary-working", count = self.working));
        }
        if self.of_other_sizes > 0 {
            sentences.push(message!("summary-other-sizes", count = self.of_other_sizes));
        }
        sentences.into_iter().collect()
    }

    fn right_or_wrong(&self) -> Message {
        let of_position = self.ignores_position;
        let is_last = self.working > 0;
        match (self.marked, self.wrong) {
            (0, _) => message!("summary-nothing-to-print"),
            (1, 0) => message!("summary-one-right", is_last),
            (1, _) => message!("summary-one-wrong", is_last, of_position),
            (boards, 0) => message!("summary-all-right", boards),
            (boards, wrong) if wrong == boards => message!("summary-all-wrong", boards, of_position),
            (boards, wrong) => message!("summary-some-wrong", wrong, boards, of_position),
        }
    }

    fn difference_of_size(&self) -> Option<Message> {
        let wanted = self.position.as_ref()?.size().get();
        match (self.only_side(), self.not_of_its_size) {
            (_, 0) => None,
            (Some(size), count) => Some(message!("summary-one-other-size", wanted, count, size)),
            (None, count) => Some(message!("summary-some-other-sizes", wanted, count)),
        }
    }

    fn what_is_repeated(&self) -> Option<Message> {
        let boards = self.marked;
        match self.repeats {
            0 => None,
            count if self.wants_families() => Some(message!("summary-repeated-families", count, boards)),
            count => Some(message!("summary-repeats", count, boards)),
        }
    }

    fn what_is_missing(&self) -> Vec<Message> {
        let mut sentences = Vec::new();
        match self.coverage.iter().map(Coverage::shortfall).sum::<u64>() {
            0 => {}
            count if self.wants_families() => sentences.push(message!("summary-missing-families", count)),
            count => sentences.push(message!("summary-missing-solutions", count)),
        }
        if self.coverage.iter().any(|coverage| coverage.is_one_per_family) {
            sentences.push(message!("summary-one-per-family"));
        }
        if self.task.is_some() && self.coverage.iter().any(|coverage| coverage.total.is_none()) {
            sentences.push(message!("summary-uncounted"));
        }
        sentences
    }

    fn sizes_without_a_board(&self) -> Option<Message> {
        let named: Vec<Message> = self.absent_sizes.iter().map(|size| size.to_string().into()).collect();
        let sizes = Message::series(named.clone());
        match self.absent_count {
            0 if self.has_only_other_sizes() => Some(message!("summary-only-other-sizes")),
            0 => None,
            count if count == named.len() as u64 => Some(message!("summary-absent-sizes", count, sizes)),
            count => Some(message!("summary-many-absent-sizes", count, sizes)),
        }
    }
}
