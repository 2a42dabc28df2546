//! What is said of a win.

use crate::board::Position;
use crate::notation::puzzle_code;
use crate::play::{Attempt, Records};
use crate::words::clock_time;

/// "8×8 Medium", or the size alone for a puzzle that has no level.
pub fn kind_of(attempt: &Attempt) -> String {
    let size = format!("{0}×{0}", attempt.size);
    match attempt.level {
        Some(level) => format!("{size} {}", level.title()),
        None => size,
    }
}

/// `records` do not have this win yet.
pub(super) fn sentence_on_winning(attempt: &Attempt, records: &Records) -> String {
    let time = clock_time(attempt.seconds);
    if attempt.won {
        return format!("You have solved this one before, in {time}.");
    }
    if attempt.aided {
        return format!("Solved in {time}, with help, so it sets no best time.");
    }
    let Some(level) = attempt.level else { return format!("Solved in {time}.") };
    let kind = kind_of(attempt);
    match records.tally(attempt.size, level).best {
        None => format!("Solved in {time}: your first unaided win at {kind}."),
        Some(best) if attempt.seconds < best => {
            format!("Solved in {time}: a new best for {kind}. It was {}.", clock_time(best))
        }
        Some(best) => format!("Solved in {time}. Your best for {kind} is {}.", clock_time(best)),
    }
}

/// A line to send to a friend. Its code holds the clues and nothing of the answer.
pub(super) fn text_to_share(attempt: &Attempt, clues: &Position) -> String {
    let date = attempt.day.or(attempt.won_on).map(|day| day.format(" of %-d %B %Y").to_string());
    format!(
        "Queens{}: {}, solved in {}{}. Try it: {}",
        date.unwrap_or_default(),
        kind_of(attempt),
        clock_time(attempt.seconds),
        if attempt.aided { " with help" } else { "" },
        puzzle_code::encode(clues),
    )
}
