//! A game and a collection as they are written in the state.

use serde::{Deserialize, Serialize};

use crate::board::{Arrangement, Size, Verdict};
use crate::notation::LayoutChange;
use crate::notation::stored::StoredError;
use crate::play::{Collection, Game, GameState};

#[derive(Serialize, Deserialize)]
pub(super) struct MomentRecord {
    change: LayoutChange,
    aided: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct GameRecord {
    pub history: Vec<MomentRecord>,
    /// The index of the present in the history.
    pub now: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub supposed_from: Option<usize>,
}

impl GameRecord {
    pub fn of(game: &Game) -> Self {
        let (moments, now) = game.moments();
        let mut history = Vec::new();
        let mut before = None;
        for moment in moments {
            history.push(MomentRecord {
                change: LayoutChange::between(before, &moment.layout),
                aided: moment.aided,
            });
            before = Some(&*moment.layout);
        }
        Self { history, now, supposed_from: game.supposed_from() }
    }

    pub fn game(&self) -> Result<Game, StoredError> {
        check_length(self.history.len())?;
        let mut moments: Vec<GameState> = Vec::new();
        for record in &self.history {
            let layout = record.change.applied_to(moments.last().map(|moment| &*moment.layout))?;
            moments.push(GameState { layout: layout.into(), aided: record.aided });
        }
        Ok(game_of(moments, self.now)?.supposing_from(self.supposed_from))
    }
}

pub(super) fn check_length(moments: usize) -> Result<(), StoredError> {
    if moments > Game::MOST_MOMENTS {
        return Err(StoredError::damaged("its history is longer than any that Queens keeps"));
    }
    Ok(())
}

pub(super) fn game_of(moments: Vec<GameState>, now: usize) -> Result<Game, StoredError> {
    Game::resume(moments, now).ok_or(StoredError::damaged("its history lacks the present"))
}

/// Each solution as its columns, counted from 1.
pub(super) fn written_collection(collection: &Collection) -> Vec<Vec<u8>> {
    collection.all().map(|solution| solution.iter().map(|column| column + 1).collect()).collect()
}

pub(super) fn read_collection(found: &[Vec<u8>]) -> Result<Collection, StoredError> {
    let solution = |numbers: &Vec<u8>| {
        let columns: Vec<_> = numbers.iter().map(|number| number.wrapping_sub(1)).collect();
        let side = columns.len();
        let fits = Size::new(side).is_ok() && columns.iter().all(|&column| usize::from(column) < side);
        if fits && Arrangement::from_columns(&columns).verdict() == Verdict::Solution {
            Ok(columns)
        } else {
            Err(StoredError::damaged("a board in its collection is no solution"))
        }
    };
    found.iter().map(solution).collect()
}
