//! What a student is asked, when the next move of a search is theirs.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A depth-first search adds a queen, or takes the latest back.
    PlaceOrTakeBack,
    /// A copy of the board on show gets a queen. That board is the oldest in the queue that can still take one.
    Extend,
    /// A queen of a full board moves along her row.
    Shift,
    /// An attacked queen comes off a full board.
    Lift,
    /// This row gets its queen.
    PlaceIn { row: usize },
}
