//! The board of a search at one step, for Watch and for the handouts. It is as the search has it, which fills rows.

use super::scenes::scene_of;
use crate::board::{Fill, Position, Square, SquareSet};
use crate::message::{Message, message};
use crate::play::Lane;
use crate::scene::{Arrow, LegendEntry, Piece, Sample, Scene};
use crate::trace::{Family, Mark, Search, Sign, Step, Strategy, Tier};

/// The queens and the strategy's marks, but not the square under test. A quiz `hides_answers`.
pub(super) fn scene_of_search(search: &dyn Search, strategy: &Strategy, hides_answers: bool) -> Scene {
    let board = search.board();
    let mut scene = scene_of(&board, Some(search.position()));
    scene.is_solved = search.progress().solved;
    if !hides_answers {
        // Only the rows that have yet to get a queen matter to the search.
        let empty_rows = board.empty_rows();
        let is_open = |square: &Square| empty_rows >> square.row & 1 == 1;
        scene.attacked = SquareSet::reach_of(board.queens(), board.size()).iter().filter(is_open).collect();
    }
    if strategy.legend.contains(&Sign::Tried) {
        mark_tried(&mut scene, search);
    }
    for mark in search.marks() {
        if !(hides_answers && mark.gives_move_away()) {
            add_mark(&mut scene, mark);
        }
    }
    quieten_all_but_the_lowest(&mut scene);
    scene
}

pub(super) fn mark_tried(scene: &mut Scene, search: &dyn Search) {
    if !scene.is_solved {
        scene.tried = search.tiers().iter().flat_map(Tier::tried).collect();
    }
}

pub(super) fn square_just_tested(search: &dyn Search) -> Option<Square> {
    match search.progress().last {
        Some(Step::Test { square, .. }) if search.progress().ending.is_none() => Some(square),
        _ => None,
    }
}

/// A local search weighs a square as a move, after which the queen of that row would be gone.
pub(super) fn add_test(scene: &mut Scene, board: &Position, square: Square, is_move: bool) {
    scene.tested = Some(square);
    if board.queens.contains(square) {
        return;
    }
    let others = board.queens().filter(|queen| !is_move || queen.row != square.row);
    let attacker = square.attacker_among(others);
    scene.attacks.extend(attacker.map(|(attacker, _)| [square, attacker]));
    if !is_move {
        scene.has_passed = Some(attacker.is_none() && !board.blocked.contains(square));
    }
    // A ghost would hide the square's number.
    if scene.has_passed == Some(true) && scene.figures.is_empty() && scene.numbers.is_empty() {
        scene.queens.push((square, Piece::Ghost));
    }
}

pub(super) fn note_on_numbers(strategy: &Strategy, fill: Fill) -> Option<Message> {
    if strategy.family == Family::LookingAhead {
        Some(message!("numbers-are-domains", fill))
    } else if strategy.legend.contains(&Sign::FewestAttacks) {
        Some(message!("numbers-are-attackers"))
    } else if strategy.legend.contains(&Sign::FewestPairs) {
        Some(message!("numbers-are-pairs", fill))
    } else {
        None
    }
}

/// In every strategy, a number on a disc is one that the search prefers.
fn quieten_all_but_the_lowest(scene: &mut Scene) {
    let Some(lowest) = scene.numbers.iter().map(|&(_, number)| number).min() else { return };
    scene.figures.extend(scene.numbers.extract_if(.., |&mut (_, number)| number > lowest));
}

pub(super) fn entry_of(sign: Sign) -> LegendEntry {
    let ringed = Sample::QueenInConflict(Piece::Found);
    match sign {
        Sign::Attacked => Sample::Attacked.named(message!("legend-attacked")),
        Sign::Tested => Sample::Tested.named(message!("legend-tested")),
        Sign::Passed => Sample::Passed.named(message!("legend-safe")),
        Sign::Failed => Sample::Failed.named(message!("legend-ruled-out")),
        Sign::Tried => Sample::Tried.named(message!("legend-tried")),
        Sign::Attacker => ringed.named(message!("legend-attacker")),
        Sign::Conflict => ringed.named(message!("legend-conflict")),
        Sign::Deleted => Sample::Cross.named(message!("legend-deleted")),
        Sign::LookedAt => Sample::Spotlight.named(message!("legend-looked-at")),
        Sign::CheckedAgainst => Sample::Grounds.named(message!("legend-checked-against")),
        Sign::DeadEnd => Sample::DeadEnd.named(message!("legend-dead-end")),
        Sign::FewestPairs => Sample::Number.named(message!("legend-fewest-pairs")),
        Sign::FewestAttacks => Sample::Number.named(message!("legend-fewest-attacks")),
    }
}

fn add_mark(scene: &mut Scene, mark: Mark) {
    let side = scene.size.get();
    let whole_row = |row| Lane::Row(row).ends(side);
    match mark {
        Mark::Options { row, count } => scene.row_numbers.push((row, count)),
        Mark::DeadEnd(row) => scene.dead_end = Some(whole_row(row)),
        Mark::Attackers { square, count } => scene.numbers.push((square, count.into())),
        Mark::Pairs { square, count, is_lowest: true } => scene.numbers.push((square, count.into())),
        Mark::Pairs { square, count, .. } => scene.figures.push((square, count.into())),
        Mark::Row(row) => scene.spotlight = Some(whole_row(row)),
        Mark::Deleted(square) => scene.crosses.set(square, true),
        Mark::Arc { row, against } => {
            scene.grounds.push(whole_row(against));
            scene.spotlight = Some(whole_row(row));
        }
        Mark::Unsupported { square, option } => scene.attacks.push([square, option]),
        Mark::Move { from, to, is_made } => scene.arrows.push(Arrow { from, to, is_made }),
        Mark::Cut { row } => scene.cut = Some(row),
    }
}
