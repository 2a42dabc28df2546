//! Keeps the app's state in a file, written off the UI thread after every change.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};

use super::stored_state::{self, StoredState};
use crate::files;
use crate::jobs::{Task, Workers};
use crate::notation::stored::StoredError;
use crate::play::{Collection, Records};

const FILE: &str = "state.json";
/// In version 1, a full history of crowded 64×64 boards is half of this.
const LARGEST_FILE: u64 = 80_000_000;

pub enum News {
    /// With what other windows have found and won.
    Shared(Collection, Records),
    Trouble(String),
}

pub(super) struct Store {
    kept: StoredState,
    states: Sender<StoredState>,
    writer: Task<News>,
    /// What the user should be told about the start.
    trouble: Option<String>,
}

impl Store {
    /// Starts clean if nothing usable is stored.
    pub fn open(folder: &Path, workers: &Workers) -> Self {
        let (state, trouble) = load(folder, StoredState::from_json).unwrap_or_else(|error| {
            let (folder, cause) = (folder.display(), files::cause(&error));
            (None, Some(format!("Your last board and settings could not be read from {folder}: {cause}.")))
        });
        let ((states, inbox), folder) = (mpsc::channel::<StoredState>(), folder.to_owned());
        let writer = workers.spawn(move |outbox| {
            let mut has_failed = false;
            while let Ok(state) = inbox.recv() {
                let outcome = write(&folder, inbox.try_iter().last().unwrap_or(state));
                let is_first_failure = outcome.is_err() && !has_failed;
                has_failed |= is_first_failure;
                if let Some(news) =
                    outcome.unwrap_or_else(|error| is_first_failure.then(|| cannot_keep(&folder, &error)))
                {
                    outbox.offer(news);
                }
            }
        });
        Self { kept: state.unwrap_or_default(), states, writer, trouble }
    }

    pub fn state(&self) -> StoredState {
        self.kept.clone()
    }

    pub fn keep(&mut self, state: StoredState) {
        if state != self.kept {
            self.kept = state;
            self.states.send(self.state()).ok();
        }
    }

    pub fn news(&mut self) -> Vec<News> {
        self.trouble.take().map(News::Trouble).into_iter().chain(self.writer.take()).collect()
    }

    /// Waits for the last write.
    pub fn close(self) {
        drop(self.states);
        self.writer.close();
    }
}

fn cannot_keep(folder: &Path, error: &io::Error) -> News {
    let (folder, cause) = (folder.display(), files::cause(error));
    News::Trouble(format!(
        "Your board and settings cannot be kept in {folder}: {cause}. “Save position” keeps the board elsewhere."
    ))
}

/// A file that is damaged or newer is set aside, which the text explains.
fn load<T>(
    folder: &Path,
    parse: fn(&[u8]) -> Result<T, StoredError>,
) -> io::Result<(Option<T>, Option<String>)> {
    let (path, mut json) = (folder.join(FILE), Vec::new());
    match File::open(&path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut json)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok((None, None)),
        outcome => outcome?,
    };
    match parse(&json) {
        Ok(state) => Ok((Some(state), None)),
        Err(cause) => {
            let aside = set_aside(&path)?.display().to_string();
            let text = format!(
                "The stored state was not used, because {cause}. It was set aside as {aside}, and Queens started clean."
            );
            Ok((None, Some(text)))
        }
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number: u64| path.with_file_name(format!("state-set-aside-{number}.json")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside).map(|()| aside)
}

/// Under a lock, and merged with what is there, so that two windows keep each other's collection and records.
fn write(folder: &Path, mut state: StoredState) -> io::Result<Option<News>> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("state.lock"))?;
    // Some network drives have no locks, and are still worth writing to.
    lock.lock().ok();
    let (stored, trouble) = load(folder, stored_state::shared_in)?;
    let ((collection, records), before) = (stored.unwrap_or_default(), state.clone());
    state.collection.merge(&collection);
    state.records.merge(&records);
    files::replace(&folder.join(FILE), state.to_json().as_bytes())?;
    Ok(trouble
        .map(News::Trouble)
        .or((state != before).then_some(News::Shared(state.collection, state.records))))
}
