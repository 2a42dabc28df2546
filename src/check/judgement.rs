//! What is right or wrong with one board.

use crate::board::{Labels, Position, Verdict, attacking_pairs};
use crate::notation::read::ParsedBoard;
use crate::words::{counted, grouped};

/// Of the rows without a queen, a sentence names this many.
const MOST_ROWS_NAMED: usize = 4;

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardPlace {
    pub board: u64,
    pub line: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    Solution,
    Partial,
    Conflict,
    OffBoard,
    IgnoresPosition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    pub place: BoardPlace,
    pub ruling: Ruling,
    pub repeat_of: Option<BoardPlace>,
    /// Whether it repeats only the family of that board, where one from each family is wanted.
    pub is_relative: bool,
}

impl Ruling {
    pub(crate) fn on(board: &ParsedBoard, position: Option<&Position>) -> Self {
        match board.arrangement.verdict() {
            _ if !board.strays.is_empty() => Self::OffBoard,
            Verdict::Conflict => Self::Conflict,
            Verdict::Partial => Self::Partial,
            Verdict::Solution
                if position.is_some_and(|position| disregard(board, position, board.labels()).is_some()) =>
            {
                Self::IgnoresPosition
            }
            Verdict::Solution => Self::Solution,
        }
    }
}

/// Why a board is no solution, or none of the position.
pub fn fault(board: &ParsedBoard, position: Option<&Position>, labels: Labels) -> Option<String> {
    let (queens, side) = (board.arrangement.queens(), board.arrangement.side());
    if let Some(stray) = board.strays.first() {
        let [row, column] = stray.map(|index| index + labels.first() as i64);
        let (first, last) = (labels.first(), side - 1 + labels.first());
        // The reader keeps no number beyond this.
        let is_huge = row.abs().max(column.abs()) >= i32::MAX.into();
        let what = if is_huge { "a huge number".into() } else { format!("row {row}, column {column}") };
        return Some(format!("{what} is off a board that counts from {first} to {last}"));
    }
    match board.arrangement.first_conflict() {
        Some(conflict) if conflict.first == conflict.second => {
            Some(format!("{} holds two queens", labels.square(conflict.first)))
        }
        Some(conflict) => Some(match attacking_pairs(queens, side).iter().sum() {
            ..2u64 => labels.conflict(conflict),
            pairs => format!("{}, one of {} attacking pairs", labels.conflict(conflict), grouped(pairs)),
        }),
        None if queens.len() == 0 => Some("it has no queen".into()),
        None if queens.len() < side => {
            let (lacking, count) = (side - queens.len(), grouped(queens.len() as u64));
            let is_empty = |row: &usize| {
                board.arrangement.pairs().binary_search_by_key(row, |queen| queen[0] as usize).is_err()
            };
            let rows: Vec<_> =
                (0..side).filter(is_empty).take(MOST_ROWS_NAMED).map(|row| labels.row_mark(row)).collect();
            let (noun, more) = (
                if lacking == 1 { "row" } else { "rows" },
                if lacking > MOST_ROWS_NAMED { ", …" } else { "" },
            );
            Some(format!(
                "it has only {count} of {}, and none in {noun} {}{more}",
                counted(side as u64, "queen"),
                rows.join(", ")
            ))
        }
        None => disregard(board, position?, labels),
    }
}

/// How a solution fails to keep to a position.
fn disregard(board: &ParsedBoard, position: &Position, labels: Labels) -> Option<String> {
    let (queens, side) = (board.arrangement.queens(), board.arrangement.side());
    if side != position.size().get() {
        Some(format!("it has size {}, and the position {}", grouped(side as u64), position.size().get()))
    } else if let Some(given) = position.queens().find(|&given| !queens.clone().any(|queen| queen == given)) {
        Some(format!("it lacks the given queen on {}", labels.square(given)))
    } else {
        let blocked = queens.into_iter().find(|&queen| position.blocked.contains(queen))?;
        Some(format!("it has a queen on {}, which is blocked", labels.square(blocked)))
    }
}
