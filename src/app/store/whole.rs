//! The parts of the state, as the shell and the views hand them over.

use crate::app::check::StoredCheck;
use crate::app::play::StoredPlay;
use crate::app::puzzles::StoredPuzzles;
use crate::app::settings::Settings;
use crate::app::solutions::StoredSolutions;
use crate::app::watch::StoredWatch;
use crate::board::Size;

#[derive(Clone, Debug, PartialEq)]
pub struct StoredState {
    pub settings: Settings,
    /// The size that Watch, Play and Solutions share.
    pub size: Size,
    pub watch: StoredWatch,
    pub play: StoredPlay,
    pub solutions: StoredSolutions,
    pub puzzles: StoredPuzzles,
    pub check: Option<StoredCheck>,
}

impl Default for StoredState {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            size: Size::EIGHT,
            watch: StoredWatch::default(),
            play: StoredPlay::default(),
            solutions: StoredSolutions::default(),
            puzzles: StoredPuzzles::default(),
            check: None,
        }
    }
}

impl StoredState {
    /// Whether it holds anything that the user has played.
    pub(super) fn has_work(&self) -> bool {
        self.play != StoredPlay::default() || self.puzzles != StoredPuzzles::default()
    }
}
