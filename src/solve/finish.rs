//! Finds one solution of a position, or proves that it has none.

use std::ops::ControlFlow;

use super::grid::BitGrid;
use super::relaxation::Relaxation;
use super::simd::Backend;
use super::tightest::{BOARDS_PER_CHECK, SearchStatus, SquareWeights, TightestFirst};
use crate::board::{Position, Size, Solution};
use crate::cancel::{Cancel, Cancelled};

/// The boards that the search may visit before its first restart.
const FIRST_BOARD_LIMIT: u64 = 200;
/// The rounds of scaling that the relaxation does between two tries of the search.
const SCALING_ROUNDS: usize = 20;

/// How one try of the search ended.
enum TryResult {
    Solved(Solution),
    NoSolution,
    OutOfBoards,
}

/// Finds a solution, or `None` if there is none. Each seed leads to a solution of its own.
///
/// The search restarts with an ever higher limit, so it escapes an unlucky start and still ends. Between
/// tries, the relaxation either proves that there is no solution or says which squares to try first.
pub fn finish(position: &Position, seed: u64, cancel: &Cancel) -> Result<Option<Solution>, Cancelled> {
    let grid = BitGrid::new(position);
    if grid.is_dead() {
        return Ok(None);
    }
    if grid.empty_rows == 0 {
        return Ok(Some(Solution::from_indices(&grid.columns()[..grid.side])));
    }
    let mut random = fastrand::Rng::with_seed(seed);
    let mut search = TightestFirst::new(&grid, Backend::default());
    let mut relaxation = Relaxation::new(&grid);
    let mut weights = Box::new([[1.0; Size::LARGEST]; Size::LARGEST]);
    let mut board_limit = FIRST_BOARD_LIMIT;
    loop {
        add_noise(&mut weights, grid.side, &mut random);
        search.restart(Some(weights));
        match try_search(&mut search, grid.side, board_limit, cancel)? {
            TryResult::Solved(solution) => return Ok(Some(solution)),
            TryResult::NoSolution => return Ok(None),
            TryResult::OutOfBoards => {}
        }
        if relaxation.refutes_within(SCALING_ROUNDS) {
            return Ok(None);
        }
        weights = relaxation.weights();
        board_limit = next_board_limit(board_limit);
    }
}

fn try_search(
    search: &mut TightestFirst,
    side: usize,
    board_limit: u64,
    cancel: &Cancel,
) -> Result<TryResult, Cancelled> {
    let mut boards_left = board_limit;
    while boards_left > 0 {
        cancel.check()?;
        let boards = boards_left.min(BOARDS_PER_CHECK);
        let mut solution = None;
        let status = search.advance(boards, &mut |columns| {
            solution = Some(Solution::from_indices(&columns[..side]));
            ControlFlow::Break(())
        });
        if let Some(solution) = solution {
            return Ok(TryResult::Solved(solution));
        }
        if status == SearchStatus::Exhausted {
            return Ok(TryResult::NoSolution);
        }
        boards_left -= boards;
    }
    Ok(TryResult::OutOfBoards)
}

/// The limit grows slowly at first, since many short tries find the easy solutions. Then it grows fast, since
/// a restart only sets back a proof that there is none.
fn next_board_limit(limit: u64) -> u64 {
    const LONG_TRY: u64 = 1 << 14;
    if limit < LONG_TRY { limit + limit / 2 } else { limit.saturating_mul(4) }
}

/// Multiplies each weight by a random factor from 0.5 to 1.5.
fn add_noise(weights: &mut SquareWeights, side: usize, random: &mut fastrand::Rng) {
    for row in &mut weights[..side] {
        for weight in &mut row[..side] {
            *weight *= 0.5 + random.f32();
        }
    }
}
