//! Queens and blocked squares on a board.

use super::attack::{self, Conflict};
use super::{BoardError, Size, Solution, Square, SquareSet, Symmetry};

/// Queens and blocked squares on a board. The queens may attack each other.
///
/// ```
/// use queens::{Position, Size, Verdict};
///
/// // . Q . .
/// // . . . Q
/// // . . . .
/// // . . . .
/// let size = Size::new(4)?;
/// let mut position = Position::empty(size);
/// position.place(size.square(1, 2)?)?;
/// position.place(size.square(2, 4)?)?;
/// assert_eq!(position.verdict(), Verdict::Partial);
/// # Ok::<(), queens::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    pub(crate) queens: SquareSet,
    pub(crate) blocked: SquareSet,
}

/// What a placement of queens amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// As many queens as rows, and none attacks another.
    Solution,
    /// Too few queens, and none attacks another.
    Partial,
    /// Some queen attacks another.
    Conflict,
}

impl Position {
    pub fn empty(size: Size) -> Self {
        Self { size, queens: SquareSet::default(), blocked: SquareSet::default() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The queens, in reading order.
    pub fn queens(&self) -> impl Iterator<Item = Square> + '_ {
        self.queens.iter()
    }

    /// The blocked squares, in reading order.
    pub fn blocked(&self) -> impl Iterator<Item = Square> + '_ {
        self.blocked.iter()
    }

    /// Puts a queen on a square that is on the board and not blocked.
    pub fn place(&mut self, square: Square) -> Result<(), BoardError> {
        self.check_free_of(&self.blocked, square)?;
        self.queens.set(square, true);
        Ok(())
    }

    /// Forbids a square that is on the board and holds no queen.
    pub fn block(&mut self, square: Square) -> Result<(), BoardError> {
        self.check_free_of(&self.queens, square)?;
        self.blocked.set(square, true);
        Ok(())
    }

    /// Takes the queen or the block off a square, if it has one.
    pub fn clear(&mut self, square: Square) {
        self.queens.set(square, false);
        self.blocked.set(square, false);
    }

    pub fn verdict(&self) -> Verdict {
        if !self.conflicts().is_empty() {
            Verdict::Conflict
        } else if self.queens.len() == self.size.get() {
            Verdict::Solution
        } else {
            Verdict::Partial
        }
    }

    /// Each pair of queens on one row, column or diagonal, a queen between them or not, in reading order.
    ///
    /// ```
    /// let position: queens::Position = "1 1 4 2".parse()?;
    /// let rows: Vec<_> = position.attacking_pairs().map(|pair| pair.map(|queen| queen.row_number())).collect();
    /// assert_eq!(rows, [[1, 2]]);
    /// # Ok::<(), queens::ParseError>(())
    /// ```
    pub fn attacking_pairs(&self) -> impl Iterator<Item = [Square; 2]> + '_ {
        self.queens().flat_map(|first| {
            self.queens()
                .filter(move |&second| second > first && first.shared_line(second).is_some())
                .map(move |second| [first, second])
        })
    }

    /// Fails if the square is off the board, or is one of the `taken`.
    fn check_free_of(&self, taken: &SquareSet, square: Square) -> Result<(), BoardError> {
        let row = square.row_number();
        let column = square.column_number();
        self.size.square(row, column)?;
        if taken.contains(square) { Err(BoardError::QueenOnBlocked { row, column }) } else { Ok(()) }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.queens.is_empty() && self.blocked.is_empty()
    }

    pub(crate) fn conflicts(&self) -> Vec<Conflict> {
        attack::conflicts(self.queens(), self.size)
    }

    /// For each row, the columns that its queen may take in a solution: a placed queen's own, or the
    /// squares neither attacked nor blocked. All empty if queens attack each other.
    pub(crate) fn options(&self) -> Vec<u64> {
        if self.verdict() == Verdict::Conflict {
            return vec![0; self.size.get()];
        }
        let reach = SquareSet::reach_of(self.queens(), self.size);
        let safe_columns = |row| self.unblocked_columns(row) & !reach.row(row);
        (0..self.size.get()).map(|row| self.queens.row(row) | safe_columns(row)).collect()
    }

    /// The columns of a row that are not blocked, one bit each.
    pub(crate) fn unblocked_columns(&self, row: usize) -> u64 {
        self.size.full_row() & !self.blocked.row(row)
    }

    /// A copy with these queens added. Their squares must be on the board, and not blocked.
    pub(crate) fn with_queens(&self, queens: impl IntoIterator<Item = Square>) -> Self {
        let mut position = self.clone();
        for queen in queens {
            position.queens.set(queen, true);
        }
        position
    }

    /// The rows without a queen, one bit each.
    pub(crate) fn empty_rows(&self) -> u64 {
        self.queens().fold(self.size.full_row(), |rows, queen| rows & !(1 << queen.row))
    }

    pub(crate) fn has_one_queen_a_row(&self) -> bool {
        self.empty_rows() == 0 && self.queens.len() == self.size.get()
    }

    /// The position turned or mirrored.
    pub(crate) fn image(&self, symmetry: Symmetry) -> Self {
        let image = |set| symmetry.of_set(set, self.size);
        Self { size: self.size, queens: image(&self.queens), blocked: image(&self.blocked) }
    }
}

/// Fails only for a solution that is larger than any [`Size`].
///
/// ```
/// use queens::{Position, Solution, Verdict};
///
/// let mut position = Position::try_from(&"2 4 1 3".parse::<Solution>()?)?;
/// assert_eq!(position.verdict(), Verdict::Solution);
/// position.clear(position.size().square(1, 2)?);
/// assert_eq!(queens::count(&position), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl TryFrom<&Solution> for Position {
    type Error = BoardError;

    fn try_from(solution: &Solution) -> Result<Self, BoardError> {
        let size = Size::new(solution.indices().len())?;
        Ok(Self { queens: solution.queens().collect(), ..Self::empty(size) })
    }
}
