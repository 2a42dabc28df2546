//! How far each recent run has got. A search is deterministic, so the step is all that it takes to bring one back.

use serde::{Deserialize, Serialize};

use crate::board::Position;
use crate::notation::puzzle_code;
use crate::trace::{Strategy, Tuning};

/// This many runs are remembered, and then the one that was left longest ago is forgotten.
const MOST_BOOKMARKS: usize = 32;

/// The part of a [`Tuning`] that the user sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredTuning {
    seed: u64,
    sideways: u32,
    restarts: u32,
}

/// Says which search is meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunName {
    /// The position that it starts from, as a puzzle code.
    position: String,
    strategy: String,
    tuning: StoredTuning,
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredWatch {
    pub tuning: StoredTuning,
    pub bookmarks: Bookmarks,
}

impl From<Tuning> for StoredTuning {
    fn from(tuning: Tuning) -> Self {
        Self { seed: tuning.seed, sideways: tuning.sideways, restarts: tuning.restarts }
    }
}

impl From<StoredTuning> for Tuning {
    fn from(stored: StoredTuning) -> Self {
        Self { seed: stored.seed, sideways: stored.sideways, restarts: stored.restarts, frees_queens: true }
    }
}

impl RunName {
    pub(super) fn new(position: &Position, strategy: &Strategy, tuning: Tuning) -> Self {
        Self {
            position: puzzle_code::encode(position),
            strategy: strategy.name.into(),
            tuning: tuning.into(),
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
    pub(super) fn note(&mut self, run: &RunName, step: u64, furthest: u64) {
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
