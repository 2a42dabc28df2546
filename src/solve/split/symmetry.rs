//! Which choices are counted, and how many times.
//!
//! The board's eight turns and mirrors map a choice to its *images*, which all have as many solutions. Only
//! the greatest image is counted, and it stands for the others. The ranks of a choice's masks nearly always
//! show whether it is the greatest. Only on a tie are the eight images worked out.

use std::ops::Range;

use super::choice::LineChoice;
use super::lines::{LineMask, Lines};
use crate::board::{Square, Symmetry, bits};

/// The number of turns and mirrors of a square, the identity included.
pub(super) const SYMMETRIES: u64 = 8;

/// Whether a choice with these lines can be the greatest of its images.
pub(super) fn may_be_greatest(
    lines: Lines,
    even_rows: LineMask,
    odd_rows: LineMask,
    odd_columns: LineMask,
) -> bool {
    if lines.rank(even_rows) != even_rows {
        return false;
    }
    // Only on an even board can odd lines become the even rows of an image.
    !lines.has_even_side() || lines.rank(odd_rows).max(lines.rank(odd_columns)) <= even_rows
}

/// How some choices compare with their images, as ranges of a list of masks of odd columns. The choices that
/// are in neither range are less than one of their images, and are not counted.
pub(super) struct RankedChoices {
    /// These are greater than all seven of their other images.
    pub greatest: Range<usize>,
    /// Ranks alone do not decide these.
    pub tied: Range<usize>,
}

/// Ranks the choices that differ from `choice` only in having these odd columns, which ascend by rank.
pub(super) fn rank_choices(lines: Lines, choice: LineChoice, odd_columns: &[LineMask]) -> RankedChoices {
    let even_rows = choice.even_rows;
    let mut first_tied = odd_columns.len();
    let mut end = odd_columns.len();
    if lines.has_even_side() && odd_columns.last().is_some_and(|&mask| lines.rank(mask) >= even_rows) {
        first_tied = odd_columns.partition_point(|&mask| lines.rank(mask) < even_rows);
        let ties = odd_columns[first_tied..].iter().take_while(|&&mask| lines.rank(mask) == even_rows);
        end = first_tied + ties.count();
    }
    if ties_with_any_odd_columns(lines, choice) {
        first_tied = 0;
    }
    RankedChoices { greatest: 0..first_tied, tied: first_tied..end }
}

fn ties_with_any_odd_columns(lines: Lines, choice: LineChoice) -> bool {
    if lines.rank(choice.even_columns) == choice.even_rows {
        return true;
    }
    if lines.has_even_side() {
        return lines.rank(choice.odd_rows) == choice.even_rows;
    }
    let is_symmetric = |mask| lines.mirror_image(mask) == Some(mask);
    is_symmetric(choice.even_rows) || is_symmetric(choice.even_columns)
}

/// What a tied choice with this many solutions adds to the count of solutions, or of families.
pub(super) fn contribution_of_tie(
    lines: Lines,
    choice: LineChoice,
    solutions: u64,
    one_per_family: bool,
) -> u64 {
    const HALF_TURN_STEP: u64 = 4;
    let mut image = choice;
    let mut symmetries_keeping_it = 0;
    let mut half_turn_keeps_it = false;
    // Mirroring in turn across the middle and across a diagonal visits all eight images.
    for step in 1..=SYMMETRIES {
        image = if step % 2 == 1 { image.flipped(lines) } else { image.transposed() };
        // An image with another number of light queens is in a class that is not counted.
        if image > choice && image.even_rows.count_ones() == choice.even_rows.count_ones() {
            return 0;
        }
        if image == choice {
            symmetries_keeping_it += 1;
            half_turn_keeps_it |= step == HALF_TURN_STEP;
        }
    }
    if !one_per_family {
        return solutions * SYMMETRIES / symmetries_keeping_it;
    }
    // By Burnside's lemma, the families are the mean number of solutions that a symmetry of the choice keeps.
    // The identity keeps them all, and no mirror keeps any.
    let mut kept = solutions;
    if half_turn_keeps_it {
        kept += solutions_kept_by_turns(&choice.open_squares(lines), &mut Vec::new());
    }
    kept / symmetries_keeping_it
}

/// Counts the solutions that the half turn keeps, plus those that each of the two quarter turns keeps.
///
/// `open` has the open columns of each row, and the half turn must keep it. `queens` holds the queens placed
/// in the upper rows so far, each followed by its image.
fn solutions_kept_by_turns(open: &[u64], queens: &mut Vec<Square>) -> u64 {
    let side = open.len();
    let row = queens.len() / 2;
    if 2 * row >= side {
        let quarter_turns_keep_it =
            queens.iter().all(|&queen| queens.contains(&Symmetry::QuarterTurn.of_square(queen, side)));
        return if quarter_turns_keep_it { 3 } else { 1 };
    }
    let safe_columns = queens.iter().fold(open[row], |safe, queen| safe & !queen.reach_in_row(row));
    let mut total = 0;
    for column in bits(safe_columns) {
        let queen = Square::at(row, column);
        let image = Symmetry::HalfTurn.of_square(queen, side);
        if queen.shared_line(image).is_none() {
            queens.extend([queen, image]);
            total += solutions_kept_by_turns(open, queens);
            queens.truncate(2 * row);
        }
    }
    total
}
