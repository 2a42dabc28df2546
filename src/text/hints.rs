//! What each stage of a hint says.

use crate::board::{Labels, Square};
use crate::message::{Caption, Message, message};
use crate::play::{Deduction, Lane, RowReason, Statement};

impl Lane {
    pub(crate) fn name(self, labels: Labels) -> Message {
        match self {
            Self::Row(row) => labels.row_name(row),
            Self::Column(column) => labels.column_name(column),
        }
    }
}

impl Statement {
    pub fn caption(&self, labels: Labels) -> Caption {
        let name = |square: Square| labels.square_name(square);
        match *self {
            Self::LookAtRow { row, reason } => {
                first_press(message!("hint-look-at", lane = labels.row_name(row), reason))
            }
            Self::NoSafeSquare(lane) => {
                first_press(message!("hint-no-safe-square", lane = lane.name(labels)))
            }
            Self::SquaresLeft { lane, left } => {
                first_press(message!("hint-squares-left", lane = lane.name(labels), left))
            }
            Self::TakeOffAttacked { queen, attacker } => Caption::new(
                message!("hint-take-queen-off", square = name(queen)),
                message!("hint-take-queen-off.attacked", attacker = name(attacker)),
            ),
            Self::TakeOffQueen(queen) => Caption::new(
                message!("hint-take-queen-off", square = name(queen)),
                message!("hint-take-queen-off.in-the-way"),
            ),
            Self::TakeOffCross(cross) => Caption::new(
                message!("hint-take-cross-off", square = name(cross)),
                message!("hint-take-cross-off.detail"),
            ),
            Self::Choice { square, is_one_of_several } => Caption::new(
                message!("hint-place", square = name(square)),
                message!("hint-place.found", is_one_of_several),
            ),
            Self::Conclusion(ref deduction) => conclusion(deduction, labels),
            Self::Suppose { square, steps } => Caption::new(
                message!("hint-suppose", square = name(square)),
                message!("hint-suppose.detail", steps),
            ),
            Self::TrialStep { supposed, ref deduction, step, steps } => Caption::new(
                step_of_trial(deduction, labels),
                message!("hint-trial-step", step, steps, square = name(supposed)),
            ),
            Self::TrialFails { supposed, emptied } => Caption::new(
                message!("hint-trial-fails", lane = emptied.name(labels)),
                message!("hint-trial-fails.detail", square = name(supposed)),
            ),
        }
    }
}

/// It is the `$reason` by which a message chooses.
impl From<RowReason> for Message {
    fn from(reason: RowReason) -> Self {
        Self::from(match reason {
            RowReason::AttackedQueen => "attacked",
            RowReason::WrongQueen => "queen",
            RowReason::WrongCross => "cross",
            RowReason::NeedsQueen => "empty",
        })
    }
}

fn first_press(headline: Message) -> Caption {
    Caption::new(headline, message!("hint-press-again"))
}

/// Names the queen or the crosses that a deduction gives.
fn conclusion(deduction: &Deduction, labels: Labels) -> Caption {
    let lane = deduction.lane.name(labels);
    match deduction.forced() {
        Some(queen) => Caption::new(
            message!("hint-place", square = labels.square_name(queen)),
            message!("hint-place.forced", lane),
        ),
        None => Caption::new(
            why_crosses_hold(deduction, false, labels),
            message!("hint-crosses.detail", lane, crosses = deduction.ruled_out.len()),
        ),
    }
}

fn step_of_trial(deduction: &Deduction, labels: Labels) -> Message {
    match deduction.forced() {
        Some(queen) => {
            message!(
                "hint-trial-queen",
                lane = deduction.lane.name(labels),
                square = labels.square_name(queen)
            )
        }
        None => why_crosses_hold(deduction, true, labels),
    }
}

/// The deduction is one that forces no queen, and so rules out at least one square.
fn why_crosses_hold(deduction: &Deduction, is_supposed: bool, labels: Labels) -> Message {
    message!(
        "hint-crosses",
        is_supposed,
        lane = deduction.lane.name(labels),
        left = deduction.options.len(),
        crosses = deduction.ruled_out.len(),
        square = labels.square_name(deduction.ruled_out[0])
    )
}
