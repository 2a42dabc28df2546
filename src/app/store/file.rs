//! Keeps the app's state in a file, written off the UI thread after every change.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};

use super::state;
use super::whole::{Shared, StoredState};
use crate::files;
use crate::jobs::{Job, Outbox, Workers};
use crate::notation::stored::StoredError;

const FILE: &str = "state.json";
/// In version 1, a full history of crowded 64×64 boards is half of this.
const LARGEST_FILE: u64 = 80_000_000;

/// What the writer learns while it writes.
pub enum News {
    OtherWindows(Shared),
    Trouble(String),
}

/// What was found where the state is kept.
enum Loaded<T> {
    Nothing,
    Read(T),
    /// The file was damaged or of a newer version, as the text explains.
    SetAside(String),
}

pub struct Store {
    kept: StoredState,
    states: Sender<StoredState>,
    writer: Job<News>,
    /// What the user should be told about the start.
    trouble: Option<String>,
}

impl Store {
    /// Starts clean if nothing usable is stored.
    pub fn open(folder: &Path, workers: &Workers) -> Self {
        let mut kept = StoredState::default();
        let mut trouble = None;
        match load(folder, state::from_json) {
            Ok(Loaded::Nothing) => {}
            Ok(Loaded::Read(state)) => kept = state,
            Ok(Loaded::SetAside(why)) => trouble = Some(why),
            Err(error) => {
                let cause = files::cause(&error);
                trouble = Some(format!(
                    "Your last board and settings could not be read from {}: {cause}.",
                    folder.display()
                ));
            }
        }
        let (states, inbox) = mpsc::channel();
        let folder = folder.to_owned();
        let writer = workers.spawn(move |outbox| write_each(&folder, &inbox, outbox));
        Self { kept, states, writer, trouble }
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
        let mut news = Vec::from_iter(self.trouble.take().map(News::Trouble));
        news.extend(self.writer.take());
        news
    }

    /// Waits for the last write.
    pub fn close(self) {
        drop(self.states);
        self.writer.close();
    }
}

/// Writes the latest of the states that are waiting, again and again. Only the first failure is reported.
fn write_each(folder: &Path, inbox: &Receiver<StoredState>, outbox: &Outbox<News>) {
    let mut has_failed = false;
    while let Ok(state) = inbox.recv() {
        let latest = inbox.try_iter().last().unwrap_or(state);
        match write(folder, latest) {
            Ok(Some(news)) => drop(outbox.offer(news)),
            Ok(None) => {}
            Err(error) => {
                if !has_failed {
                    outbox.offer(cannot_keep(folder, &error));
                }
                has_failed = true;
            }
        }
    }
}

fn cannot_keep(folder: &Path, error: &io::Error) -> News {
    let cause = files::cause(error);
    News::Trouble(format!(
        "Your board and settings cannot be kept in {}: {cause}. “Save position” keeps the board elsewhere.",
        folder.display()
    ))
}

fn load<T>(folder: &Path, parse: impl Fn(&[u8]) -> Result<T, StoredError>) -> io::Result<Loaded<T>> {
    let path = folder.join(FILE);
    let Some(json) = files::read_stored(&path, LARGEST_FILE)? else { return Ok(Loaded::Nothing) };
    match parse(&json) {
        Ok(state) => Ok(Loaded::Read(state)),
        Err(cause) => Ok(Loaded::SetAside(format!(
            "The stored state was not used, because {cause}. It was set aside as {}, and Queens started clean.",
            set_aside(&path)?.display()
        ))),
    }
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number: u64| path.with_file_name(format!("state-set-aside-{number}.json")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside)?;
    Ok(aside)
}

/// Writes under a lock, and merges with what is there, so that two windows keep each other's games and finds.
fn write(folder: &Path, mut state: StoredState) -> io::Result<Option<News>> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("state.lock"))?;
    // Some network drives have no locks, and are still worth writing to.
    lock.lock().ok();
    let own = state.clone();
    let news = match load(folder, |json| state::shared_in(json, &own.puzzles.games))? {
        Loaded::Nothing => None,
        Loaded::SetAside(why) => Some(News::Trouble(why)),
        Loaded::Read(shared) => {
            state.merge(&shared);
            if state == own { None } else { Some(News::OtherWindows(shared)) }
        }
    };
    files::replace(&folder.join(FILE), state::to_json(&state).as_bytes())?;
    Ok(news)
}
