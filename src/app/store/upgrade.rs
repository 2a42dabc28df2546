//! Opens the states that earlier releases stored, so that nobody loses anything by upgrading.
//!
//! In versions 1 and 2, the free board and all puzzles shared one history. In version 3, the games were ordered by a
//! revision number, and a bookmark left out the settings that had their defaults. Up to version 4, the
//! settings of all views were kept together, and Watch and Solutions started from one board.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::history::{GameRecord, check_length, game_of, read_collection};
use super::state::{from_fields, parse, read};
use super::whole::StoredState;
use crate::app::play::StoredPlay;
use crate::app::puzzles::StoredPuzzles;
use crate::app::settings::Settings;
use crate::app::solutions::StoredSolutions;
use crate::app::start::{BoardOrigin, GivenBoard, Start};
use crate::app::view::View;
use crate::app::watch::{RunName, Speed, StoredWatch};
use crate::board::Size;
use crate::notation::position_file::PositionRecord;
use crate::notation::stored::StoredError;
use crate::notation::{add_first_defaults, puzzle_code};
use crate::play::{Attempt, Game, GameState, Games, KeptGame, Level, Records, puzzle};
use crate::trace::Strategy;

/// What versions 1 and 2 have besides their history. The first has no puzzles.
#[derive(Deserialize)]
struct EarlierRecord {
    settings: Value,
    found: Vec<Vec<u8>>,
    #[serde(default)]
    puzzles: BTreeMap<String, Attempt>,
}

/// The settings of versions 1 and 2 that are kept in another form now.
#[derive(Deserialize)]
struct EarlierSettings {
    #[serde(default)]
    use_position: bool,
    other_size: Option<usize>,
    level: Option<Level>,
}

#[derive(Deserialize)]
struct HistoryOfVersion1 {
    history: Vec<MomentOfVersion1>,
    now: usize,
}

#[derive(Deserialize)]
struct MomentOfVersion1 {
    position: PositionRecord,
    aided: bool,
}

#[derive(Deserialize)]
struct ChangedSinceVersion3 {
    starts_from_play: bool,
    games: BTreeMap<String, GameOfVersion3>,
}

#[derive(Deserialize)]
struct GameOfVersion3 {
    revision: u64,
    game: Value,
}

/// The board that Watch and Solutions both started from, in version 4.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum SharedStart {
    Empty,
    Play,
    Puzzle(PositionRecord),
    Moment(PositionRecord),
}

pub(super) fn from_version_1(json: &[u8]) -> Result<StoredState, StoredError> {
    let record: HistoryOfVersion1 = parse(json)?;
    check_length(record.history.len())?;
    let mut moments = Vec::new();
    for moment in record.history {
        let layout = moment.position.layout().map_err(StoredError::damaged)?;
        moments.push(GameState { layout: layout.into(), aided: moment.aided });
    }
    upgrade(parse(json)?, &game_of(moments, record.now)?)
}

pub(super) fn from_version_2(json: &[u8]) -> Result<StoredState, StoredError> {
    upgrade(parse(json)?, &parse::<GameRecord>(json)?.game()?)
}

pub(super) fn from_version_3(fields: Map<String, Value>) -> Result<StoredState, StoredError> {
    let mut fields = Value::Object(fields);
    let changed: ChangedSinceVersion3 = read(&fields)?;
    let mut games = Vec::from_iter(changed.games);
    games.sort_by_key(|(_, kept)| Reverse(kept.revision));
    fields["games"] = games.into_iter().map(|(key, kept)| json!({"key": key, "game": kept.game})).collect();
    fields["start"] = json!(if changed.starts_from_play { "play" } else { "empty" });
    let mut state = from_fields_of_version_4(fields)?;
    spell_out_bookmarks(&mut state.watch);
    Ok(state)
}

pub(super) fn from_version_4(fields: Map<String, Value>) -> Result<StoredState, StoredError> {
    from_fields_of_version_4(Value::Object(fields))
}

fn from_fields_of_version_4(mut fields: Value) -> Result<StoredState, StoredError> {
    fields["show_clock"] = true.into();
    let mut state = from_fields(&fields)?;
    share_out(&fields["settings"], read(&fields["start"])?, &mut state)?;
    Ok(state)
}

/// Gives each view its own settings, which have kept their names, and its own copy of the board to start from.
fn share_out(settings: &Value, start: SharedStart, state: &mut StoredState) -> Result<(), StoredError> {
    state.watch.settings = read(settings)?;
    state.watch.settings.has_seen_a_solution = true;
    let StoredSolutions { one_per_family, stopped_counts, .. } = read(settings)?;
    state.solutions.one_per_family = one_per_family;
    state.solutions.stopped_counts = stopped_counts;
    state.puzzles.shows_clock = settings["show_clock"] != false;

    let (origin, layout) = match start {
        SharedStart::Empty => return Ok(()),
        SharedStart::Play => (BoardOrigin::Play, Ok(state.play.game.layout().clone())),
        SharedStart::Puzzle(record) => (BoardOrigin::Puzzle, record.layout()),
        SharedStart::Moment(record) => (BoardOrigin::Moment, record.layout()),
    };
    let layout = layout.map_err(StoredError::damaged)?;
    // Those versions passed over a board of another size.
    if layout.size() == state.size && !layout.position.is_empty() {
        state.watch.start = Start::on(GivenBoard { origin, layout: layout.into() });
        state.solutions.start = state.watch.start.clone();
    }
    Ok(())
}

/// Gives the bookmarks of version 3 all their settings, so that each still names the run that it was set in.
fn spell_out_bookmarks(watch: &mut StoredWatch) {
    for bookmark in std::mem::take(&mut watch.bookmarks).all() {
        let RunName { position, strategy, mut tuning } = bookmark.run.clone();
        let Some(strategy) = Strategy::named(&strategy) else { continue };
        let Ok(position) = puzzle_code::decode(&position) else { continue };
        add_first_defaults(strategy.name, &mut tuning.settings);
        watch.bookmarks.note(&RunName::new(&position, strategy, &tuning), bookmark.step, bookmark.furthest);

        // That window gave Las Vegas 50 restarts unasked. Whoever ran it keeps them, or its runs would be out of reach.
        if strategy.name == "las-vegas" && !watch.tunings.of(strategy).settings.contains_key("restarts") {
            watch.tunings.set(strategy, "restarts", 50.0, position.size().get());
        }
    }
}

fn upgrade(record: EarlierRecord, history: &Game) -> Result<StoredState, StoredError> {
    let EarlierSettings { use_position, other_size, level } = read(&record.settings)?;
    let mut settings: Settings = read(&record.settings)?;
    let aids = read(&record.settings)?;
    let records = Records::from(record.puzzles);
    let parted = part(history, &records);
    if parted.open.is_some() && settings.view == View::Play {
        settings.view = View::Puzzles;
    }
    let starts_from_play = use_position && parted.open.is_none();
    let size_of_board = history.layout().size();
    let mut state = StoredState {
        settings,
        size: other_size.and_then(|side| Size::new(side).ok()).unwrap_or(size_of_board),
        play: StoredPlay { game: parted.play, aids, collection: read_collection(&record.found)? },
        puzzles: StoredPuzzles {
            games: parted.games,
            records,
            open: parted.open,
            size: if puzzle::SIDES.contains(&size_of_board.get()) { size_of_board } else { Size::EIGHT },
            level: level.unwrap_or(Level::Easy),
            ..StoredPuzzles::default()
        },
        ..StoredState::default()
    };
    let start = if starts_from_play { SharedStart::Play } else { SharedStart::Empty };
    share_out(&record.settings, start, &mut state)?;
    // These versions had no automatic speed. Their usual speed is taken to be one that the user never chose.
    state.watch.settings.is_speed_automatic = state.watch.settings.speed == Speed::USUAL;
    Ok(state)
}

/// One history, parted among those that it was about.
struct Parted {
    play: Game,
    games: Games,
    /// The key of the puzzle that was on the board.
    open: Option<String>,
}

/// The moments of one board, as they are gathered from the shared history.
#[derive(Default)]
struct Strand {
    moments: Vec<GameState>,
    /// The index of the last of them that is not in the future.
    now: Option<usize>,
    /// Where in the shared history the last of them stood.
    last_seen: usize,
}

impl Strand {
    fn add(&mut self, moment: &GameState, index: usize, present: usize) {
        // Where another board came between two equal moments, they are one step now.
        match self.moments.last_mut() {
            Some(last) if last.layout == moment.layout => last.aided |= moment.aided,
            _ => self.moments.push(moment.clone()),
        }
        if index <= present {
            self.now = Some(self.moments.len() - 1);
        }
        self.last_seen = index;
    }

    /// A board that lay wholly in the steps to redo stands at its last move, so that its moves can be seen.
    fn into_game(self) -> Option<Game> {
        let now = self.now.unwrap_or(self.moments.len().saturating_sub(1));
        Game::resume(self.moments, now)
    }
}

fn part(history: &Game, records: &Records) -> Parted {
    let (moments, present) = history.moments();
    let keys: Vec<_> =
        moments.iter().map(|moment| moment.layout.puzzle_clues().as_ref().map(Records::key_of)).collect();

    // Each click in the editor made new clues. Only those that were played on are puzzles.
    let mut puzzles: BTreeMap<&str, Strand> = BTreeMap::new();
    for (index, (moment, key)) in moments.iter().zip(&keys).enumerate() {
        if let Some(key) = key
            && (index == present || records.get(key).is_some() || *moment.layout != moment.layout.clues())
        {
            puzzles.entry(key).or_default();
        }
    }
    let mut play = Strand::default();
    for (index, (moment, key)) in moments.iter().zip(&keys).enumerate() {
        let strand = key.as_deref().and_then(|key| puzzles.get_mut(key)).unwrap_or(&mut play);
        strand.add(moment, index, present);
    }

    let mut puzzles = Vec::from_iter(puzzles);
    puzzles.sort_by_key(|(_, strand)| Reverse(strand.last_seen));
    let mut games = Vec::new();
    for (key, strand) in puzzles {
        if let Some(game) = strand.into_game() {
            games.push(KeptGame { key: key.to_owned(), game: game.into() });
        }
    }
    Parted {
        play: play.into_game().unwrap_or_else(|| Game::new(history.layout().size())),
        games: games.into(),
        open: keys[present].clone(),
    }
}
