//! Names a bug only if a search with that bug prints these very boards: its first ones in order, or all in any order.

use std::collections::BTreeMap;

use super::coverage::Coverage;
use super::faulty_search::{FAULTY_SEARCHES, FaultySearch, Prints, ReplayStop, SOUND, SearchReplay};
use super::judgement::BoardPlace;
use super::tally::{BoardCounts, ListOrder};
use crate::board::{Arrangement, Size};
use crate::cancel::{Cancel, Cancelled};
use crate::notation::read::ParsedBoard;
use crate::words::grouped;

/// A replay may test this many squares, and so many more for each board of the text. The first is enough for the whole
/// of a sound search of 11×11.
const TESTS: u64 = 2_000_000;
const TESTS_FOR_EACH_BOARD: u64 = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The name of the first bug that fits, as in the `pattern` column of a table.
    pub name: &'static str,
    /// A sentence for each bug that fits.
    pub causes: Vec<String>,
    /// The first wrong board, and the test that would have caught it.
    pub evidence: Option<String>,
}

/// The lines that a search fills one after the other.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fills {
    Rows,
    Columns,
}

/// A board as a text would have it, with any queens that are off its edge.
struct Printed {
    board: Arrangement,
    strays: Vec<[i64; 2]>,
}

impl Fills {
    /// Changes between a search's own (line, place) and the board's (row, column), in either direction.
    fn orient<T>(self, [line, place]: [T; 2]) -> [T; 2] {
        if self == Self::Rows { [line, place] } else { [place, line] }
    }

    /// What a search does wrong, in the words for this direction.
    fn fault_of(self, search: &FaultySearch) -> &'static str {
        let [by_rows, by_columns] = search.faults;
        match self {
            Self::Rows => by_rows,
            Self::Columns => by_columns,
        }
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

impl Diagnosis {
    /// `first_faulty` is the first board that is no solution of the empty board.
    pub(super) fn of(
        tallies: &BTreeMap<usize, BoardCounts>,
        first_faulty: Option<&(ParsedBoard, BoardPlace)>,
        coverage: &[Coverage],
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        if tallies.keys().any(|&side| side > Size::LARGEST) {
            return Ok(None);
        }
        let Some((board, place)) = first_faulty else {
            return Self::of_unused_square(tallies, coverage, cancel);
        };
        // The way that the text is read is the more likely, and gives its words to a bug that fits both ways.
        let ways = if board.notation.lists_by_column() {
            [Fills::Columns, Fills::Rows]
        } else {
            [Fills::Rows, Fills::Columns]
        };
        let mut fitting = Vec::new();
        for search in &FAULTY_SEARCHES {
            for fills in ways {
                if prints_all(search, fills, tallies, cancel)? {
                    fitting.push((search, fills));
                    break;
                }
            }
        }
        let Some(&(first, fills)) = fitting.first() else { return Ok(None) };
        let is_one_board = tallies.values().map(|tally| tally.boards).sum::<u64>() == 1;
        let mut causes = vec![first_cause(fills.fault_of(first), is_one_board)];
        for &(search, fills) in &fitting[1..] {
            causes.push(format!("A search prints the same if it {}.", fills.fault_of(search)));
        }
        Ok(Some(Self { name: first.name, causes, evidence: Some(evidence(first, fills, board, *place)) }))
    }

    fn of_unused_square(
        tallies: &BTreeMap<usize, BoardCounts>,
        coverage: &[Coverage],
        cancel: &Cancel,
    ) -> Result<Option<Self>, Cancelled> {
        let [only] = coverage else { return Ok(None) };
        let Some(square) = only.unused else { return Ok(None) };
        // A sound search that was stopped before its last first square lacks just the same solutions.
        if prints_all(&SOUND, Fills::Rows, tallies, cancel)?
            || prints_all(&SOUND, Fills::Columns, tallies, cancel)?
        {
            return Ok(None);
        }
        let cause = format!(
            "These very boards are what a search prints if it never tries {}.",
            only.labels().square(square)
        );
        let evidence = "Every missing solution has a queen there, and none of those printed has.".into();
        Ok(Some(Self { name: "unused-square", causes: vec![cause], evidence: Some(evidence) }))
    }
}

fn first_cause(fault: &str, is_one_board: bool) -> String {
    if is_one_board {
        format!("This very board is what a search prints first if it {fault}.")
    } else {
        format!("These very boards are what a search prints if it {fault}.")
    }
}

fn replay_budget(tally: &BoardCounts) -> u64 {
    TESTS + TESTS_FOR_EACH_BOARD * tally.boards
}

/// Whether this search prints the text's boards of every size.
fn prints_all(
    search: &FaultySearch,
    fills: Fills,
    tallies: &BTreeMap<usize, BoardCounts>,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    for (&side, tally) in tallies {
        let replay = SearchReplay::new(search, side, replay_budget(tally));
        let fits = match search.prints {
            Prints::OneListManyTimes => prints_one_list(replay, fills, tally),
            Prints::AllEverPlaced | Prints::AllSolutionsSoFar | Prints::OneRowEarly { .. } => {
                prints_the_boards(replay, search, fills, tally, cancel)?
            }
            Prints::EachSolution => {
                lets_pass(search, fills, &tally.first)
                    && prints_the_boards(replay, search, fills, tally, cancel)?
            }
        };
        if !fits {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the search's test lets each queen of this board pass. It is quick, and spares most replays.
fn lets_pass(search: &FaultySearch, fills: Fills, board: &ParsedBoard) -> bool {
    let on_board = board.arrangement.pairs().iter().map(|queen| queen.map(i64::from));
    let mut queens: Vec<_> =
        on_board.chain(board.strays.iter().copied()).map(|queen| fills.orient(queen)).collect();
    queens.sort_unstable();
    let places: Vec<_> = queens.iter().map_while(|&[_, place]| usize::try_from(place).ok()).collect();
    places.len() == board.arrangement.side()
        && (0..places.len()).all(|line| search.allows(&places[..line], places[line], places.len()))
}

fn prints_the_boards(
    mut replay: SearchReplay,
    search: &FaultySearch,
    fills: Fills,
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
            Prints::EachSolution => fills.print_list(side, &replay.columns),
            Prints::OneRowEarly { last } => {
                fills.print_list(side, &[&replay.columns, last.as_slice()].concat())
            }
            _ => {
                let mut queens = Vec::new();
                for line in 0..side {
                    let places = (0..side).filter(|&place| replay.uncleared[line][place]);
                    queens.extend(places.map(|place| [line, place]));
                }
                fills.print(side, queens)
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

fn prints_one_list(mut replay: SearchReplay, fills: Fills, tally: &BoardCounts) -> bool {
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
    let mut endings = vec![fills.print(side, Vec::new())];
    for list in lists {
        endings.push(fills.print_list(side, &list));
        // `[7, 5, 3, 6, 4, 4, 2, 4]` has no 0 to show that it counts from 0, so it is read one square short.
        if tally.notation.base() == Some(1) && !list.contains(&0) {
            endings.push(fills.print_list(side, &Vec::from_iter(list.iter().map(|place| place - 1))));
        }
    }
    let has_enough = solutions >= tally.boards || stop == ReplayStop::OverBudget;
    has_enough && endings.iter().any(|ending| tally.seen.place_of(&ending.board, &ending.strays).is_some())
}

fn evidence(search: &FaultySearch, fills: Fills, board: &ParsedBoard, place: BoardPlace) -> String {
    let labels = board.labels();
    let first = format!("The first wrong one is board {} (line {}).", grouped(place.board), place.line);
    let last = board.arrangement.side() - 1;
    let remedy = match (search.prints, board.arrangement.first_conflict()) {
        (Prints::OneListManyTimes, _) => "Storing a copy of the list would have kept each solution.".into(),
        (Prints::AllEverPlaced, _) => {
            "Clearing a queen's square when she is taken back would have mended it.".into()
        }
        (Prints::AllSolutionsSoFar, _) => "A new grid for each solution would have mended it.".into(),
        (Prints::OneRowEarly { .. }, _) => {
            let line = if fills == Fills::Rows { labels.row(last) } else { labels.column(last) };
            format!("A search that goes on to {line} would have filled it.")
        }
        (Prints::EachSolution, Some(conflict)) => {
            let mut queens = [conflict.first, conflict.second];
            queens.sort_by_key(|queen| fills.orient([queen.row, queen.column]));
            let [earlier, later] = queens.map(|queen| labels.square(queen));
            format!("A test of {later} against the queen on {earlier} would have caught it.")
        }
        (Prints::EachSolution, None) => {
            let edge = if fills == Fills::Rows { labels.column(last) } else { labels.row(last) };
            format!(
                "A loop that ends at {edge} would have kept to the board, unless the size is meant to be {}.",
                last + 2
            )
        }
    };
    format!("{first} {remedy}")
}
