//! Makes puzzles: fixed queens and blocked squares that leave exactly one solution.

use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};

use super::candidates::Candidates;
use super::level::Level;
use crate::board::{Layout, Position, Size, Square};
use crate::cancel::{Cancel, Cancelled};
use crate::solve::{self, large};

pub const SIDES: RangeInclusive<usize> = 5..=20;
const FEWEST_TO_PLACE: usize = 3;
/// The puzzles that [`unlike`] tries before it accepts a repeated solution.
const MOST_DRAWS: u64 = 50;
/// After this many failed attempts, one queen fewer is fixed.
const ATTEMPTS_PER_FIXED_QUEEN: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    /// The side is not one of [`SIDES`].
    Size,
    Cancelled(#[from] Cancelled),
}

/// Makes a puzzle of exactly this level. It uses only whole numbers, so a seed gives the same puzzle on every machine.
pub fn generate(size: Size, level: Level, seed: u64, cancel: &Cancel) -> Result<Layout, PuzzleError> {
    let side = size.get();
    if !SIDES.contains(&side) {
        return Err(PuzzleError::Size);
    }
    let mut random = fastrand::Rng::with_seed(seed);
    for attempt in 0.. {
        let Some(solution) = large::at_random(side, random.u64(..), cancel)? else { break };
        let queens = shuffled(solution.queens().collect(), &mut random);
        // On a small board a fixed queen may leave too little to reason about.
        let fixed = usual_fixed_queens(side, level).saturating_sub(attempt / ATTEMPTS_PER_FIXED_QUEEN);
        let mut position = with_all_else_blocked(size, &queens, fixed);
        unblock_within_level(&mut position, level, &mut random, cancel)?;
        if Candidates::new(&position).level(level.into(), cancel)? == Some(level) {
            return Ok(Layout::puzzle(position));
        }
    }
    Err(PuzzleError::Size)
}

fn usual_fixed_queens(side: usize, level: Level) -> usize {
    let for_easy = side * 2 / 5;
    let fixed = match level {
        Level::Easy => for_easy,
        Level::Medium | Level::Hard => side.saturating_sub(8).max(side / 4).min(for_easy),
    };
    fixed.min(side - FEWEST_TO_PLACE)
}

/// A board that gives the answer away: the first `fixed` queens stand, and only the squares of the others are open.
fn with_all_else_blocked(size: Size, queens: &[Square], fixed: usize) -> Position {
    let mut position = Position::empty(size);
    position.queens = queens[..fixed].iter().copied().collect();
    let options = position.options();
    let is_safe = |square: &Square| options[square.row] >> square.column & 1 == 1;
    position.blocked = size.squares().filter(|square| is_safe(square) && !queens.contains(square)).collect();
    position
}

/// Opens the blocked squares in random order, except those that would make the puzzle too hard for the level.
fn unblock_within_level(
    position: &mut Position,
    level: Level,
    random: &mut fastrand::Rng,
    cancel: &Cancel,
) -> Result<(), Cancelled> {
    for square in shuffled(position.blocked().collect(), random) {
        cancel.check()?;
        position.blocked.set(square, false);
        if Candidates::new(position).level(level.into(), cancel)?.is_none() {
            position.blocked.set(square, true);
        }
    }
    Ok(())
}

/// Makes a puzzle whose solution is not that of the `last` one, from this seed or one of the next.
pub fn unlike(
    last: Option<&Position>,
    size: Size,
    level: Level,
    seed: u64,
    cancel: &Cancel,
) -> Result<Layout, PuzzleError> {
    let answer = |clues: &Position| solve::finish(clues, 0, cancel);
    let mut puzzle = generate(size, level, seed, cancel)?;
    let last_answer = match last {
        Some(last) => answer(last)?,
        None => None,
    };
    for later in 1..MOST_DRAWS {
        if answer(&puzzle.position)? != last_answer {
            break;
        }
        puzzle = generate(size, level, seed.wrapping_add(later), cancel)?;
    }
    Ok(puzzle)
}

/// The side and the level of a day's puzzle, which grows harder through the week.
pub(crate) fn kind_of_the_day(day: NaiveDate) -> (usize, Level) {
    use Level::{Easy, Hard, Medium};
    let week = [(8, Easy), (8, Medium), (10, Medium), (8, Hard), (12, Medium), (10, Hard), (12, Hard)];
    week[day.weekday().num_days_from_monday() as usize]
}

/// The puzzle of a day, which is the same for everyone.
pub fn of_the_day(day: NaiveDate, cancel: &Cancel) -> Result<Layout, PuzzleError> {
    let (side, level) = kind_of_the_day(day);
    generate(Size::new(side).map_err(|_| PuzzleError::Size)?, level, day.num_days_from_ce() as u64, cancel)
}

fn shuffled(mut squares: Vec<Square>, random: &mut fastrand::Rng) -> Vec<Square> {
    for last in 1..squares.len() {
        squares.swap(last, random.u32(..=last as u32) as usize);
    }
    squares
}
