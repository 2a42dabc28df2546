//! The `.queens` file. Its body is also how checkpoints and the app's state hold a position.

use serde::{Deserialize, Serialize};

use super::stored::{self, Stored, StoredError};
use crate::board::{BoardError, Layout, Position, Size, SquareSet};

pub const EXTENSION: &str = "queens";

/// Each square is its row and its column, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PositionRecord {
    size: usize,
    queens: Vec<[usize; 2]>,
    #[serde(default)]
    blocked: Vec<[usize; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fixed: Vec<[usize; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    marks: Vec<[usize; 2]>,
}

impl Stored for PositionRecord {
    const FORMAT: &'static str = "queens-position";
    const VERSION: u64 = 1;
}

pub fn to_text(layout: &Layout) -> String {
    stored::to_json(&PositionRecord::from(layout))
}

pub fn from_text(json: &[u8]) -> Result<Layout, StoredError> {
    stored::from_json::<PositionRecord>(json)?.layout().map_err(StoredError::damaged)
}

/// Blanks the fences and comments that come with a paste from a chat or a source file. The lines stay, so that
/// an error has the right line number.
pub(super) fn json_in<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let is_comment = |line: &str| ["```", "//", "#"].iter().any(|mark| line.trim_start().starts_with(mark));
    lines.map(|line| if is_comment(line) { "" } else { line }).collect::<Vec<_>>().join("\n")
}

impl From<&Layout> for PositionRecord {
    fn from(layout: &Layout) -> Self {
        let pairs = |set: &SquareSet| {
            set.iter().map(|square| [square.row_number(), square.column_number()]).collect()
        };
        Self {
            size: layout.size().get(),
            queens: pairs(&layout.position.queens),
            blocked: pairs(&layout.position.blocked),
            fixed: pairs(&layout.fixed),
            marks: pairs(&layout.marks),
        }
    }
}

impl PositionRecord {
    /// A fixed square without a queen, and a mark on a queen, are dropped.
    pub fn layout(&self) -> Result<Layout, BoardError> {
        let size = Size::new(self.size)?;
        let squares = |pairs: &[[usize; 2]]| -> Result<SquareSet, BoardError> {
            pairs.iter().map(|&[row, column]| size.square(row, column)).collect()
        };
        let mut position = Position::empty(size);
        position.queens = squares(&self.queens)?;
        for square in squares(&self.blocked)?.iter() {
            position.block(square)?;
        }
        let fixed = squares(&self.fixed)?.iter().filter(|&square| position.queens.contains(square)).collect();
        let marks =
            squares(&self.marks)?.iter().filter(|&square| !position.queens.contains(square)).collect();
        Ok(Layout { position, fixed, marks })
    }
}
