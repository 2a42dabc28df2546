//! The board that a view starts from. Watch has one, and so has Solutions.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::shell::Shell;
use crate::board::{BoardError, Layout, Position, Size, Square, Verdict};
use crate::notation::position_file::PositionRecord;

/// The column of each row, from 0, on the board with 17 attacking pairs in Russell and Norvig's "Artificial
/// Intelligence: A Modern Approach".
const TEXTBOOK_COLUMNS: [usize; 8] = [4, 5, 6, 3, 4, 5, 6, 5];

/// Where a board to start from has come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardOrigin {
    Play,
    Typed,
    Textbook,
    Puzzle,
    Moment,
}

/// A copy of a board, which nothing that happens to the original can change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "GivenRecord", into = "GivenRecord")]
pub struct GivenBoard {
    pub origin: BoardOrigin,
    pub layout: Arc<Layout>,
}

#[derive(Serialize, Deserialize)]
struct GivenRecord {
    origin: BoardOrigin,
    position: PositionRecord,
}

/// The empty board of the size that the views share, or a board that was given, which keeps its own size.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    /// It is kept while the empty board has its place, so that the user can go back to it.
    given: Option<GivenBoard>,
    uses_given: bool,
}

#[derive(Clone, Debug)]
pub enum StartAction {
    /// Shows the view, starting from this board.
    Take(GivenBoard),
    /// Goes back to the board that was given last, or with false to the empty one.
    UseGiven(bool),
}

impl GivenBoard {
    pub fn textbook() -> Self {
        let mut position = Position::empty(Size::EIGHT);
        position.queens =
            TEXTBOOK_COLUMNS.into_iter().enumerate().map(|(row, column)| Square::at(row, column)).collect();
        Self { origin: BoardOrigin::Textbook, layout: Arc::new(position.into()) }
    }
}

impl From<GivenBoard> for GivenRecord {
    fn from(given: GivenBoard) -> Self {
        Self { origin: given.origin, position: given.layout.as_ref().into() }
    }
}

impl TryFrom<GivenRecord> for GivenBoard {
    type Error = BoardError;

    fn try_from(record: GivenRecord) -> Result<Self, BoardError> {
        Ok(Self { origin: record.origin, layout: record.position.layout()?.into() })
    }
}

impl Start {
    pub(super) fn on(given: GivenBoard) -> Self {
        Self { given: Some(given), uses_given: true }
    }

    /// The board that was given last, whether or not it is in use.
    pub fn given(&self) -> Option<&GivenBoard> {
        self.given.as_ref()
    }

    pub fn in_use(&self) -> Option<&GivenBoard> {
        if self.uses_given { self.given() } else { None }
    }

    pub(super) fn size(&self, shell: &Shell) -> Size {
        self.in_use().map_or(shell.size, |given| given.layout.size())
    }

    pub(super) fn layout(&self, shell: &Shell) -> Layout {
        match self.in_use() {
            Some(given) => Layout { position: self.position(shell), ..Layout::clone(&given.layout) },
            None => self.position(shell).into(),
        }
    }

    pub(super) fn position(&self, shell: &Shell) -> Position {
        let Some(given) = self.in_use() else { return Position::empty(shell.size) };
        if given.origin == BoardOrigin::Textbook {
            // A climb needs one queen in each line that is filled.
            return shell.settings.convention.turn(&given.layout.position);
        }
        given.layout.position.clone()
    }

    /// The same, unless its queens attack each other. Those are there to be moved, and bind no solution.
    pub(super) fn position_to_finish(&self, shell: &Shell) -> Position {
        let position = self.position(shell);
        if position.verdict() == Verdict::Conflict { Position::empty(position.size()) } else { position }
    }

    /// The size that the user has in front of them afterwards is the one that the views share.
    pub(super) fn apply(&mut self, action: StartAction, shell: &mut Shell) {
        match action {
            StartAction::Take(given) => {
                shell.size = given.layout.size();
                if given.layout.position.is_empty() {
                    self.uses_given = false;
                } else {
                    *self = Self::on(given);
                }
            }
            StartAction::UseGiven(uses_given) => {
                if let Some(given) = &self.given
                    && (self.uses_given || uses_given)
                {
                    shell.size = given.layout.size();
                }
                self.uses_given = uses_given;
            }
        }
    }

    /// Another size means the empty board of that size.
    pub(super) fn resize(&mut self, size: Size, shell: &mut Shell) {
        if size != self.size(shell) {
            self.uses_given = false;
            shell.size = size;
        }
    }
}
