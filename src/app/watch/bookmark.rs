//! How far each recent run has got. A search is deterministic, so the step is all that it takes to bring one back.

use serde::{Deserialize, Serialize};

use super::command::WatchTab;
use super::compare_choices::CompareChoices;
use super::settings::WatchSettings;
use super::tunings::Tunings;
use crate::app::start::Start;
use crate::board::Position;
use crate::notation::puzzle_code;
use crate::trace::{Strategy, Tuning};

/// This many runs are remembered, and then the one that was left longest ago is forgotten.
const MOST_BOOKMARKS: usize = 32;

/// Says which search is meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunName {
    /// The position that it starts from, as a puzzle code.
    pub position: String,
    pub strategy: String,
    /// It has a value for every setting of the strategy.
    pub tuning: Tuning,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub run: RunName,
    pub step: u64,
    /// The last step that was ever reached, which is where the timeline ends.
    pub furthest: u64,
}

/// The bookmarks, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmarks(Vec<Bookmark>);

/// What Watch keeps across a restart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredWatch {
    pub settings: WatchSettings,
    pub start: Start,
    pub tunings: Tunings,
    pub comparison: CompareChoices,
    pub bookmarks: Bookmarks,
    pub tab: WatchTab,
}

impl RunName {
    pub(in crate::app) fn new(position: &Position, strategy: &Strategy, tuning: &Tuning) -> Self {
        let tuning = tuning.spelt_out(strategy.parameters, position.size().get());
        Self {
            position: puzzle_code::encode(position),
            strategy: strategy.name.into(),
            // This is how it comes back from a file.
            tuning: Tuning { frees_queens: false, ..tuning },
        }
    }
}

impl Bookmarks {
    pub fn all(&self) -> &[Bookmark] {
        &self.0
    }

    pub(super) fn get(&self, run: &RunName) -> Option<&Bookmark> {
        self.0.iter().find(|bookmark| bookmark.run == *run)
    }

    /// Notes where a run stands. One that has not begun needs no bookmark.
    pub(in crate::app) fn note(&mut self, run: &RunName, step: u64, furthest: u64) {
        if self.get(run).is_some_and(|known| known.step == step && known.furthest == furthest) {
            return;
        }
        self.0.retain(|bookmark| bookmark.run != *run);
        if furthest > 0 {
            self.0.push(Bookmark { run: run.clone(), step, furthest });
        }
        if self.0.len() > MOST_BOOKMARKS {
            self.0.remove(0);
        }
    }
}
