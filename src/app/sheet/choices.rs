//! What the user can choose on the save sheet.

use crate::notation::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    All,
    OnePerFamily,
    /// Those that the search has found so far, or that the user has found by hand.
    Found,
}

/// How many solutions, and which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    All,
    First,
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SheetChoices {
    pub format: Format,
    pub which: Which,
    /// Whether the solutions must fit the board that the view starts from.
    pub use_position: bool,
    pub extent: Extent,
    pub limit: u64,
    pub seed: u64,
}

impl SheetChoices {
    /// Everything, in the usual format unless that cannot hold a board of this side.
    pub(in crate::app) fn everything(usual: Format, side: usize) -> Self {
        let format = if usual.check_fits(side).is_ok() { usual } else { Format::Columns };
        Self { format, which: Which::All, use_position: true, extent: Extent::All, limit: 100, seed: 0 }
    }
}
