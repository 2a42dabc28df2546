//! Runs a faulty search, to see whether it prints the boards of a text.

use std::collections::BTreeMap;

use super::faulty_search::{FaultySearch, Prints, ReplayStop, SearchReplay};
use super::tally::{BoardCounts, ListOrder};
use crate::board::{Arrangement, Fill};
use crate::cancel::{Cancel, Cancelled};
use crate::notation::read::ParsedBoard;

/// A replay may test this many squares, and so many more for each board of the text. The first is enough for the whole
/// of a sound search of 11×11.
const TESTS: u64 = 2_000_000;
const TESTS_FOR_EACH_BOARD: u64 = 2_000;

/// A board as a text would have it, with any queens that are off its edge.
struct Printed {
    board: Arrangement,
    strays: Vec<[i64; 2]>,
}

impl Fill {
    /// Changes between a search's own (line, place) and the board's (row, column), in either direction.
    pub(super) fn orient<T>(self, [line, place]: [T; 2]) -> [T; 2] {
        if self == Self::Rows { [line, place] } else { [place, line] }
    }

    fn print(self, side: usize, queens: Vec<[usize; 2]>) -> Printed {
        let (on, off): (Vec<_>, Vec<_>) = queens.into_iter().partition(|[_, place]| *place < side);
        Printed {
            board: Arrangement::new(
                side,
                on.into_iter().map(|queen| self.orient(queen.map(|index| index as u32))).collect(),
            ),
            strays: off.into_iter().map(|queen| self.orient(queen.map(|index| index as i64))).collect(),
        }
    }

    fn print_list(self, side: usize, list: &[usize]) -> Printed {
        self.print(side, list.iter().enumerate().map(|(line, &place)| [line, place]).collect())
    }
}

fn replay_budget(tally: &BoardCounts) -> u64 {
    TESTS + TESTS_FOR_EACH_BOARD * tally.boards
}

/// Whether this search prints the text's boards of every size.
pub(super) fn prints_all(
    search: &FaultySearch,
    fill: Fill,
    tallies: &BTreeMap<usize, BoardCounts>,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    for (&side, tally) in tallies {
        let replay = SearchReplay::new(search, side, replay_budget(tally));
        let fits = match search.prints {
            Prints::OneListManyTimes => prints_one_list(replay, fill, tally),
            Prints::AllEverPlaced | Prints::AllSolutionsSoFar | Prints::OneRowEarly { .. } => {
                prints_the_boards(replay, search, fill, tally, cancel)?
            }
            Prints::EachSolution => {
                lets_pass(search, fill, &tally.first)
                    && prints_the_boards(replay, search, fill, tally, cancel)?
            }
        };
        if !fits {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the search's test lets each queen of this board pass. It is quick, and spares most replays.
fn lets_pass(search: &FaultySearch, fill: Fill, board: &ParsedBoard) -> bool {
    let on_board = board.arrangement.pairs().iter().map(|queen| queen.map(i64::from));
    let mut queens: Vec<_> =
        on_board.chain(board.strays.iter().copied()).map(|queen| fill.orient(queen)).collect();
    queens.sort_unstable();
    let places: Vec<_> = queens.iter().map_while(|&[_, place]| usize::try_from(place).ok()).collect();
    places.len() == board.arrangement.side()
        && (0..places.len()).all(|line| search.allows(&places[..line], places[line], places.len()))
}

fn prints_the_boards(
    mut replay: SearchReplay,
    search: &FaultySearch,
    fill: Fill,
    tally: &BoardCounts,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    let side = tally.first.arrangement.side();
    let mut order = ListOrder::default();
    for _ in 0..tally.boards {
        cancel.check()?;
        if replay.go_on() != ReplayStop::FullBoard {
            return Ok(false);
        }
        let printed = match search.prints {
            Prints::EachSolution => fill.print_list(side, &replay.columns),
            Prints::OneRowEarly { last } => {
                fill.print_list(side, &[&replay.columns, last.as_slice()].concat())
            }
            _ => {
                let mut queens = Vec::new();
                for line in 0..side {
                    let places = (0..side).filter(|&place| replay.uncleared[line][place]);
                    queens.extend(places.map(|place| [line, place]));
                }
                fill.print(side, queens)
            }
        };
        let Some(first_place) = tally.seen.place_of(&printed.board, &printed.strays) else {
            return Ok(false);
        };
        order.add(first_place);
    }
    // The search's boards all differ, so if the text has each of them and no more, it has them in some order.
    let may_be_shuffled = matches!(search.prints, Prints::EachSolution | Prints::OneRowEarly { .. })
        && !tally.has_exact_repeats;
    Ok(order == tally.order || (may_be_shuffled && replay.go_on() == ReplayStop::End))
}

fn prints_one_list(mut replay: SearchReplay, fill: Fill, tally: &BoardCounts) -> bool {
    if tally.boards < 2 || tally.seen.len() > 1 {
        return false;
    }
    let mut solutions = 0;
    let stop = loop {
        match replay.go_on() {
            ReplayStop::FullBoard => solutions += 1,
            stop => break stop,
        }
    };
    // The list ends up emptied, set back to 0, at the last square tried, swapped back into order, or as last placed.
    let side = tally.first.arrangement.side();
    let mut lists = vec![vec![0; side], vec![side - 1; side], Vec::from_iter(0..side)];
    if stop == ReplayStop::End {
        lists.push(replay.last_placed);
    }
    let mut endings = vec![fill.print(side, Vec::new())];
    for list in lists {
        endings.push(fill.print_list(side, &list));
        // `[7, 5, 3, 6, 4, 4, 2, 4]` has no 0 to show that it counts from 0, so it is read one square short.
        if tally.notation.base() == Some(1) && !list.contains(&0) {
            endings.push(fill.print_list(side, &Vec::from_iter(list.iter().map(|place| place - 1))));
        }
    }
    let has_enough = solutions >= tally.boards || stop == ReplayStop::OverBudget;
    has_enough && endings.iter().any(|ending| tally.seen.place_of(&ending.board, &ending.strays).is_some())
}
