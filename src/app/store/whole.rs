//! The parts of the state, as the shell and the views hand them over.

use crate::app::play::StoredPlay;
use crate::app::puzzles::StoredPuzzles;
use crate::app::settings::Settings;
use crate::app::watch::StoredWatch;
use crate::board::Size;
use crate::play::{Collection, Games, Records};

#[derive(Clone, Debug, PartialEq)]
pub struct StoredState {
    pub settings: Settings,
    /// The size that Watch and Solutions are at.
    pub size: Size,
    /// Whether they start from the board of Play.
    pub starts_from_play: bool,
    pub watch: StoredWatch,
    pub play: StoredPlay,
    pub puzzles: StoredPuzzles,
}

/// What all windows add to, so that each must merge its own with what is in the file.
#[derive(Default)]
pub struct Shared {
    pub collection: Collection,
    pub records: Records,
    pub games: Games,
}

impl Default for StoredState {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            size: Size::EIGHT,
            starts_from_play: false,
            watch: StoredWatch::default(),
            play: StoredPlay::default(),
            puzzles: StoredPuzzles::default(),
        }
    }
}

impl StoredState {
    pub(super) fn merge(&mut self, shared: &Shared) {
        self.play.collection.merge(&shared.collection);
        self.puzzles.records.merge(&shared.records);
        self.puzzles.games.merge(&shared.games);
    }
}
