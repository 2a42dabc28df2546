//! The state as JSON, in the version that is written today.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::check::CheckRecord;
use super::history::{GameRecord, read_collection, written_collection};
use super::upgrade;
use super::whole::StoredState;
use crate::app::game_board::Aids;
use crate::app::play::StoredPlay;
use crate::app::puzzles::StoredPuzzles;
use crate::app::settings::Settings;
use crate::app::solutions::StoredSolutions;
use crate::app::watch::StoredWatch;
use crate::board::Size;
use crate::notation::stored::{self, Stored, StoredError};
use crate::play::{Attempt, KeptGame, Level, puzzle};

#[derive(Serialize, Deserialize)]
struct StateRecord {
    settings: Settings,
    size: usize,
    watch: StoredWatch,
    play: GameRecord,
    aids: Aids,
    #[serde(default)]
    solutions: StoredSolutions,
    open_puzzle: Option<String>,
    draft: Option<GameRecord>,
    puzzle_size: usize,
    puzzle_level: Level,
    show_clock: bool,
    found: Vec<Vec<u8>>,
    puzzles: BTreeMap<String, Attempt>,
    /// The game that was changed last comes first.
    games: Vec<KeptGameRecord>,
    check: Option<CheckRecord>,
}

#[derive(Serialize, Deserialize)]
struct KeptGameRecord {
    key: String,
    game: GameRecord,
}

impl Stored for StateRecord {
    const FORMAT: &'static str = "queens-state";
    const VERSION: u64 = 5;
}

pub(super) fn to_json(state: &StoredState) -> String {
    let puzzles = &state.puzzles;
    let games = puzzles.games.latest_first().iter();
    let games = games.map(|kept| KeptGameRecord { key: kept.key.clone(), game: GameRecord::of(&kept.game) });
    stored::to_json(&StateRecord {
        settings: state.settings.clone(),
        size: state.size.get(),
        watch: state.watch.clone(),
        play: GameRecord::of(&state.play.game),
        aids: state.play.aids,
        solutions: state.solutions.clone(),
        open_puzzle: puzzles.open.clone(),
        draft: puzzles.draft.as_ref().map(GameRecord::of),
        puzzle_size: puzzles.size.get(),
        puzzle_level: puzzles.level,
        show_clock: puzzles.shows_clock,
        found: written_collection(&state.play.collection),
        puzzles: puzzles.records.attempts().clone(),
        games: games.collect(),
        check: state.check.as_ref().and_then(CheckRecord::of),
    })
}

pub(super) fn from_json(json: &[u8]) -> Result<StoredState, StoredError> {
    match stored::version_of::<StateRecord>(json)? {
        1 => upgrade::from_version_1(json),
        2 => upgrade::from_version_2(json),
        3 => upgrade::from_version_3(parse(json)?),
        4 => upgrade::from_version_4(parse(json)?),
        _ => from_fields(&parse(json)?),
    }
}

pub(super) fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, StoredError> {
    serde_json::from_slice(json).map_err(StoredError::damaged)
}

pub(super) fn read<T: DeserializeOwned>(fields: &Value) -> Result<T, StoredError> {
    T::deserialize(fields).map_err(StoredError::damaged)
}

/// Reads today's version, and the earlier ones that were put into its form.
pub(super) fn from_fields(fields: &Value) -> Result<StoredState, StoredError> {
    let record: StateRecord = read(fields)?;
    if !puzzle::SIDES.contains(&record.puzzle_size) {
        return Err(StoredError::damaged("no puzzles are made at its size"));
    }
    let play = StoredPlay {
        game: record.play.game()?,
        aids: record.aids,
        collection: read_collection(&record.found)?,
    };
    let mut games = Vec::new();
    for KeptGameRecord { key, game } in record.games {
        games.push(KeptGame { key, game: game.game()?.into() });
    }
    let puzzles = StoredPuzzles {
        games: games.into(),
        records: record.puzzles.into(),
        open: record.open_puzzle,
        draft: record.draft.as_ref().map(GameRecord::game).transpose()?,
        size: Size::new(record.puzzle_size).map_err(StoredError::damaged)?,
        level: record.puzzle_level,
        shows_clock: record.show_clock,
    };
    Ok(StoredState {
        settings: record.settings,
        size: Size::new(record.size).map_err(StoredError::damaged)?,
        watch: record.watch,
        play,
        solutions: record.solutions,
        puzzles,
        check: record.check.map(CheckRecord::stored).transpose()?,
    })
}
