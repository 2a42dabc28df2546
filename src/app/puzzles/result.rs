//! What is said of a win.

use crate::board::Position;
use crate::message::{Message, message};
use crate::notation::puzzle_code;
use crate::play::{Attempt, Records};
use crate::text::amounts::clock_time;
use crate::text::{dates, puzzles};

/// `records` do not have this win yet.
pub(super) fn sentence_on_winning(attempt: &Attempt, records: &Records) -> Message {
    let time = clock_time(attempt.seconds);
    if attempt.won {
        return message!("win-again", time);
    }
    if attempt.aided {
        return message!("win-with-help", time);
    }
    let Some(level) = attempt.level else { return message!("win-time", time) };
    let kind = puzzles::kind(attempt.size, attempt.level);
    match records.tally(attempt.size, level).best {
        None => message!("win-first", time, kind),
        Some(best) if attempt.seconds < best => message!("win-new-best", time, kind, best = clock_time(best)),
        Some(best) => message!("win-slower", time, kind, best = clock_time(best)),
    }
}

/// A line to send to a friend. Its code holds the clues and nothing of the answer.
pub(super) fn text_to_share(attempt: &Attempt, clues: &Position) -> Message {
    let day = attempt.day.or(attempt.won_on);
    message!(
        "win-to-share",
        has_date = day.is_some(),
        date = day.map(dates::with_year).unwrap_or_default(),
        kind = puzzles::kind(attempt.size, attempt.level),
        time = clock_time(attempt.seconds),
        is_aided = attempt.aided,
        code = puzzle_code::encode(clues)
    )
}
