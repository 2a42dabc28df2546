//! Keeps the app's state in a file, written off the UI thread after every change.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::board::{Arrangement, Size, Verdict};
use crate::files;
use crate::jobs::{Task, Waker};
use crate::notation::position_file::PositionRecord;
use crate::notation::stored::{self, Stored, StoredError};
use crate::play::{Collection, Game, Moment};

const FILE: &str = "state.json";
/// A full history of crowded 64×64 boards is half of this.
const LARGEST_FILE: u64 = 80_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub settings: Settings,
    pub game: Game,
    pub collection: Collection,
}

impl Default for State {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            game: Game::new(Size::EIGHT),
            collection: Collection::default(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    settings: Settings,
    history: Vec<MomentRecord>,
    now: usize,
    /// Columns counted from 1.
    found: Vec<Vec<u8>>,
}

#[derive(Serialize, Deserialize)]
struct MomentRecord {
    position: PositionRecord,
    aided: bool,
}

impl Stored for Record {
    const FORMAT: &'static str = "queens-state";
    const VERSION: u64 = 1;
}

impl State {
    fn to_json(&self) -> String {
        let (moments, now) = self.game.moments();
        let history = moments
            .iter()
            .map(|moment| MomentRecord { position: (&moment.layout).into(), aided: moment.aided });
        let found = self.collection.all().map(|solution| solution.iter().map(|column| column + 1).collect());
        stored::to_json(&Record {
            settings: self.settings.clone(),
            history: history.collect(),
            now,
            found: found.collect(),
        })
    }

    fn from_json(json: &[u8]) -> Result<Self, StoredError> {
        let Record { settings, history, now, found } = stored::from_json(json)?;
        let moment = |record: MomentRecord| {
            record.position.layout().map(|layout| Moment { layout, aided: record.aided })
        };
        let moments =
            history.into_iter().map(moment).collect::<Result<_, _>>().map_err(StoredError::damaged)?;
        let solution = |numbers: Vec<u8>| {
            let columns: Vec<_> = numbers.iter().map(|number| number.wrapping_sub(1)).collect();
            let fits = Size::new(columns.len()).is_ok()
                && columns.iter().all(|&column| usize::from(column) < columns.len());
            (fits && Arrangement::from_columns(&columns).verdict() == Verdict::Solution).then_some(columns)
        };
        let collection = found.into_iter().map(solution).collect::<Option<_>>();
        Ok(Self {
            settings,
            game: Game::resume(moments, now).ok_or(StoredError::damaged("its history lacks the present"))?,
            collection: collection.ok_or(StoredError::damaged("a board in its collection is no solution"))?,
        })
    }
}

pub(super) enum News {
    /// With what other windows have found.
    Collection(Collection),
    Trouble(String),
}

pub(super) struct Store {
    states: Sender<State>,
    writer: Task<News>,
}

impl Store {
    /// Also returns the stored state, or a clean one, and what the user should be told about that.
    pub fn open(folder: &Path, wake: &Waker) -> (Self, State, Option<String>) {
        let (state, trouble) = load(folder).unwrap_or_else(|error| {
            (
                None,
                Some(format!(
                    "Your last board and settings could not be read from {}: {}.",
                    folder.display(),
                    files::cause(&error)
                )),
            )
        });
        let ((states, inbox), folder) = (mpsc::channel::<State>(), folder.to_owned());
        let writer = Task::spawn(wake, move |outbox| {
            let mut has_failed = false;
            while let Ok(state) = inbox.recv() {
                match write(&folder, inbox.try_iter().last().unwrap_or(state)) {
                    Ok(news) => news.into_iter().for_each(|news| outbox.offer(news)),
                    Err(_) if std::mem::replace(&mut has_failed, true) => {}
                    Err(error) => outbox.offer(News::Trouble(format!(
                        "Your board and settings cannot be kept in {}: {}. “Save position” keeps the board elsewhere.",
                        folder.display(),
                        files::cause(&error)
                    ))),
                }
            }
        });
        (Self { states, writer }, state.unwrap_or_default(), trouble)
    }

    pub fn keep(&self, state: State) {
        self.states.send(state).ok();
    }

    pub fn news(&mut self) -> Vec<News> {
        self.writer.take().unwrap_or_else(|crash| vec![News::Trouble(crash.to_string())])
    }

    /// Waits for the last write.
    pub fn close(self) {
        drop(self.states);
        self.writer.stop();
    }
}

/// A file that is damaged or newer is set aside, which the text explains.
fn load(folder: &Path) -> io::Result<(Option<State>, Option<String>)> {
    let (path, mut json) = (folder.join(FILE), Vec::new());
    match File::open(&path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut json)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok((None, None)),
        outcome => outcome?,
    };
    match State::from_json(&json) {
        Ok(state) => Ok((Some(state), None)),
        Err(cause) => {
            let aside = set_aside(&path)?;
            Ok((
                None,
                Some(format!(
                    "The stored state was not used, because {cause}. It was set aside as {}, and Queens started clean.",
                    aside.display()
                )),
            ))
        }
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number: u64| path.with_file_name(format!("state-set-aside-{number}.json")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside).map(|()| aside)
}

/// Under a lock, and merged with what is there, so that two windows keep each other's collection.
fn write(folder: &Path, mut state: State) -> io::Result<Option<News>> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("state.lock"))?;
    // Some network drives have no locks, and are still worth writing to.
    lock.lock().ok();
    let ((stored, trouble), before) = (load(folder)?, state.collection.all().count());
    stored.iter().for_each(|stored| state.collection.merge(&stored.collection));
    files::replace(&folder.join(FILE), state.to_json().as_bytes())?;
    let has_grown = state.collection.all().count() > before;
    Ok(trouble.map(News::Trouble).or(has_grown.then_some(News::Collection(state.collection))))
}
