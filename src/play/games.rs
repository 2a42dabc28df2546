//! The game of each puzzle that a player has opened, with its moves and its undo.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::game::Game;
use crate::board::Verdict;

/// This many games are kept of those that are under way, and as many of those that are solved or untouched.
const MOST_GAMES: usize = 50;
/// All the games together keep this many steps of undo.
const MOST_MOMENTS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptGame {
    pub game: Arc<Game>,
    /// A later change has a higher number. It is a count and not a time, since clocks can be set back.
    pub revision: u64,
}

/// The games by [`super::Records::key_of`]. They are shared, so that they are quick to clone and to compare.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Games(Arc<BTreeMap<String, KeptGame>>);

impl KeptGame {
    pub fn is_solved(&self) -> bool {
        self.game.position().verdict() == Verdict::Solution
    }

    fn is_under_way(&self) -> bool {
        self.history_length() > 1 && !self.is_solved()
    }

    fn history_length(&self) -> usize {
        let (history, _) = self.game.moments();
        history.len()
    }
}

impl Games {
    pub fn get(&self, key: &str) -> Option<&KeptGame> {
        self.0.get(key)
    }

    /// Each game with its key, the one that was changed last first.
    pub fn latest_first(&self) -> Vec<(&str, &KeptGame)> {
        let mut games: Vec<_> = self.0.iter().map(|(key, kept)| (key.as_str(), kept)).collect();
        games.sort_by_key(|(_, kept)| Reverse(kept.revision));
        games
    }

    /// Keeps this game as the latest of all.
    pub fn keep(&mut self, key: &str, game: Game) {
        let latest = self.0.values().map(|kept| kept.revision).max().unwrap_or(0);
        let kept = KeptGame { game: game.into(), revision: latest.saturating_add(1) };
        Arc::make_mut(&mut self.0).insert(key.into(), kept);
        self.forget_the_excess();
    }

    /// Whether the kept game is older than this revision, or there is none.
    pub fn is_older_than(&self, key: &str, revision: u64) -> bool {
        self.get(key).is_none_or(|kept| kept.revision < revision)
    }

    /// Takes in what another window has played. Of two games of one puzzle, the later stands.
    pub fn merge(&mut self, other: &Self) {
        for (key, kept) in other.0.iter() {
            if self.is_older_than(key, kept.revision) {
                Arc::make_mut(&mut self.0).insert(key.clone(), kept.clone());
            }
        }
        self.forget_the_excess();
    }

    /// Drops the games beyond the limits: solved or untouched ones first, and then the oldest. The latest always stays.
    fn forget_the_excess(&mut self) {
        let (under_way, others): (Vec<_>, Vec<_>) =
            self.latest_first().into_iter().partition(|(_, kept)| kept.is_under_way());
        let latest = self.0.values().map(|kept| kept.revision).max();
        let mut moments = 0;
        let mut excess = Vec::new();
        for (rank, (key, kept)) in under_way.into_iter().enumerate().chain(others.into_iter().enumerate()) {
            moments += kept.history_length();
            if (rank >= MOST_GAMES || moments > MOST_MOMENTS) && Some(kept.revision) != latest {
                excess.push(key.to_owned());
            }
        }
        for key in excess {
            Arc::make_mut(&mut self.0).remove(&key);
        }
    }
}

impl From<BTreeMap<String, KeptGame>> for Games {
    fn from(games: BTreeMap<String, KeptGame>) -> Self {
        Self(games.into())
    }
}
