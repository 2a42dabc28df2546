//! Backtracking as students write it, with each of their usual bugs.
//!
//! A search is written here as if it filled the rows. For one that fills the columns, its boards are flipped afterwards.

use super::bug::Bug;

/// A queen that is placed already, as seen from the square under test.
#[derive(Clone, Copy)]
pub(super) struct EarlierQueen {
    row: usize,
    is_in_first_column: bool,
    is_in_last_column: bool,
    /// How many rows above the square she is.
    distance: usize,
    same_column: bool,
    /// Whether she is on the square's diagonal that runs down to the right, or on the one down to the left.
    falling: bool,
    rising: bool,
}

pub(super) struct FaultySearch {
    /// Whether its test sees that this queen attacks the square.
    pub sees: fn(EarlierQueen) -> bool,
    /// How many squares it tries beyond the end of each row.
    pub extra_squares: usize,
    pub prints: Prints,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Prints {
    EachSolution,
    /// It prints a grid on which every queen that was ever placed still stands.
    AllEverPlaced,
    /// It draws each solution on a grid that still has the solutions before it.
    AllSolutionsSoFar,
    /// It stores the same list for each solution, and prints that as the search has left it.
    OneListManyTimes,
    /// It prints before it has filled the last row, which is empty or still has the column that its array began with.
    OneRowEarly {
        last: Option<usize>,
    },
}

impl EarlierQueen {
    fn on_a_diagonal(self) -> bool {
        self.falling || self.rising
    }

    fn attacks(self) -> bool {
        self.same_column || self.on_a_diagonal()
    }
}

pub(super) const SOUND: FaultySearch =
    FaultySearch { sees: EarlierQueen::attacks, extra_squares: 0, prints: Prints::EachSolution };

impl FaultySearch {
    pub fn with(bug: Bug) -> Self {
        match bug {
            Bug::SameList => Self { prints: Prints::OneListManyTimes, ..SOUND },
            Bug::OneSquareTooMany => Self { extra_squares: 1, ..SOUND },
            Bug::QueensNeverCleared => Self { prints: Prints::AllEverPlaced, ..SOUND },
            Bug::GridNeverCleared => Self { prints: Prints::AllSolutionsSoFar, ..SOUND },
            Bug::NoFallingDiagonal => Self { sees: |queen| queen.same_column || queen.rising, ..SOUND },
            Bug::NoRisingDiagonal => Self { sees: |queen| queen.same_column || queen.falling, ..SOUND },
            Bug::NoDiagonals => Self { sees: |queen| queen.same_column, ..SOUND },
            Bug::NoColumns => Self { sees: EarlierQueen::on_a_diagonal, ..SOUND },
            Bug::SkipsFirstRow => Self { sees: |queen| queen.row > 0 && queen.attacks(), ..SOUND },
            Bug::SkipsPreviousRow => Self { sees: |queen| queen.distance > 1 && queen.attacks(), ..SOUND },
            Bug::PreviousRowOnly => Self { sees: |queen| queen.distance == 1 && queen.attacks(), ..SOUND },
            Bug::DiagonalsSkipFirstRow => {
                Self { sees: |queen| queen.same_column || (queen.row > 0 && queen.on_a_diagonal()), ..SOUND }
            }
            Bug::DiagonalSkipsFirstColumn => Self {
                sees: |queen| {
                    queen.same_column || queen.rising || (queen.falling && !queen.is_in_first_column)
                },
                ..SOUND
            },
            Bug::DiagonalSkipsLastColumn => Self {
                sees: |queen| {
                    queen.same_column || queen.falling || (queen.rising && !queen.is_in_last_column)
                },
                ..SOUND
            },
            Bug::DiagonalsSkipOuterColumns => Self {
                sees: |queen| {
                    queen.same_column
                        || (queen.on_a_diagonal() && !queen.is_in_first_column && !queen.is_in_last_column)
                },
                ..SOUND
            },
            Bug::DiagonalSkipsFirstRowAndColumn => Self {
                sees: |queen| {
                    queen.same_column
                        || queen.rising
                        || (queen.falling && queen.row > 0 && !queen.is_in_first_column)
                },
                ..SOUND
            },
            Bug::StopsEarly => Self { prints: Prints::OneRowEarly { last: None }, ..SOUND },
            Bug::StopsEarlyWithFirstColumn => Self { prints: Prints::OneRowEarly { last: Some(0) }, ..SOUND },
        }
    }

    /// Whether it would put a queen in this column of the row under these queens.
    pub fn allows(&self, above: &[usize], column: usize, side: usize) -> bool {
        !above.iter().enumerate().any(|(row, &other)| {
            let distance = above.len() - row;
            (self.sees)(EarlierQueen {
                row,
                is_in_first_column: other == 0,
                is_in_last_column: other + 1 == side,
                distance,
                same_column: other == column,
                falling: other + distance == column,
                rising: column + distance == other,
            })
        })
    }
}

/// A search under way. It goes only as far as it is asked to, and gives up when its budget is spent.
pub(super) struct SearchReplay<'a> {
    search: &'a FaultySearch,
    side: usize,
    /// The column of each queen that stands, from the top.
    pub columns: Vec<usize>,
    next_column: usize,
    /// For each row, whether each of its squares has a queen on a grid that is never cleared.
    pub uncleared: Vec<Vec<bool>>,
    /// The column of each row's latest queen.
    pub last_placed: Vec<usize>,
    tests_left: u64,
}

/// Where a replay has stopped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ReplayStop {
    FullBoard,
    End,
    OverBudget,
}

impl<'a> SearchReplay<'a> {
    pub fn new(search: &'a FaultySearch, side: usize, tests: u64) -> Self {
        Self {
            search,
            side,
            columns: Vec::new(),
            next_column: 0,
            uncleared: vec![vec![false; side + search.extra_squares]; side],
            last_placed: vec![0; side],
            tests_left: tests,
        }
    }

    /// Runs to the next full board, to the end of the search, or until the budget is spent.
    pub fn go_on(&mut self) -> ReplayStop {
        let is_early = matches!(self.search.prints, Prints::OneRowEarly { .. });
        let rows_filled = if is_early { self.side - 1 } else { self.side };
        while self.tests_left > 0 {
            let row = self.columns.len();
            let column = self.next_column;
            if row == rows_filled || column == self.side + self.search.extra_squares {
                let Some(taken_back) = self.columns.pop() else { return ReplayStop::End };
                self.next_column = taken_back + 1;
                continue;
            }
            self.tests_left -= 1;
            self.next_column += 1;
            if self.search.allows(&self.columns, column, self.side) {
                self.columns.push(column);
                self.next_column = 0;
                self.uncleared[row][column] |= self.search.prints == Prints::AllEverPlaced;
                self.last_placed[row] = column;
                if row + 1 == rows_filled {
                    for (row, &column) in self.columns.iter().enumerate() {
                        self.uncleared[row][column] = true;
                    }
                    return ReplayStop::FullBoard;
                }
            }
        }
        ReplayStop::OverBudget
    }
}
