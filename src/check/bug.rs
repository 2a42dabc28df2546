//! The usual bugs of a backtracking search. `faulty_search.rs` says exactly what each one does.

/// Each is named for a search that fills the rows. For one that fills the columns, rows and columns change places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    SameList,
    OneSquareTooMany,
    QueensNeverCleared,
    GridNeverCleared,
    NoFallingDiagonal,
    NoRisingDiagonal,
    NoDiagonals,
    NoColumns,
    SkipsFirstRow,
    SkipsPreviousRow,
    PreviousRowOnly,
    DiagonalsSkipFirstRow,
    DiagonalSkipsFirstColumn,
    DiagonalSkipsLastColumn,
    DiagonalsSkipOuterColumns,
    DiagonalSkipsFirstRowAndColumn,
    StopsEarly,
    StopsEarlyWithFirstColumn,
}

impl Bug {
    /// In the order in which a report names them.
    pub(super) const ALL: [Self; 18] = [
        Self::SameList,
        Self::OneSquareTooMany,
        Self::QueensNeverCleared,
        Self::GridNeverCleared,
        Self::NoFallingDiagonal,
        Self::NoRisingDiagonal,
        Self::NoDiagonals,
        Self::NoColumns,
        Self::SkipsFirstRow,
        Self::SkipsPreviousRow,
        Self::PreviousRowOnly,
        Self::DiagonalsSkipFirstRow,
        Self::DiagonalSkipsFirstColumn,
        Self::DiagonalSkipsLastColumn,
        Self::DiagonalsSkipOuterColumns,
        Self::DiagonalSkipsFirstRowAndColumn,
        Self::StopsEarly,
        Self::StopsEarlyWithFirstColumn,
    ];

    /// Its name in the `pattern` column of a table.
    pub(super) fn pattern(self) -> &'static str {
        match self {
            Self::SameList => "same-board",
            Self::OneSquareTooMany => "off-board",
            Self::QueensNeverCleared | Self::GridNeverCleared => "extra-queens",
            Self::NoFallingDiagonal | Self::NoRisingDiagonal => "one-diagonal",
            Self::NoDiagonals => "no-diagonals",
            Self::NoColumns => "no-columns",
            Self::SkipsFirstRow => "skips-first-row",
            Self::SkipsPreviousRow => "skips-previous-row",
            Self::PreviousRowOnly => "previous-row-only",
            Self::DiagonalsSkipFirstRow => "diagonals-skip-first-row",
            Self::DiagonalSkipsFirstColumn
            | Self::DiagonalSkipsLastColumn
            | Self::DiagonalsSkipOuterColumns
            | Self::DiagonalSkipsFirstRowAndColumn => "diagonal-stops-short",
            Self::StopsEarly | Self::StopsEarlyWithFirstColumn => "stops-early",
        }
    }
}
