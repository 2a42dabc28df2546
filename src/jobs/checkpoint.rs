//! A count that writes its state to a file, and goes on from there after a kill.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::cancel::{Cancel, Cancelled};
use crate::files;
use crate::notation::position_file::PositionRecord;
use crate::notation::stored::{self, Stored, StoredError};
use crate::solve::{Count, CountProgress, Engine, Part, Selection, Tally};
use crate::words::excerpt;

const WRITE_EVERY: Duration = Duration::from_secs(1);
const LARGEST_FILE: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum CheckpointError {
    #[error("cannot read it: {}", files::cause(.0))]
    Read(io::Error),
    #[error("cannot write it: {}", files::cause(.0))]
    Write(io::Error),
    #[error(transparent)]
    Stored(#[from] StoredError),
    #[error("it belongs to {0}")]
    Mismatch(String),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

#[derive(Clone, Serialize, Deserialize)]
struct Record {
    position: PositionRecord,
    unique: bool,
    part: String,
    method: String,
    tasks: usize,
    tasks_done: usize,
    /// As text, since it may pass what JSON readers take for a whole number.
    sum: String,
    checksum: String,
}

impl Stored for Record {
    const FORMAT: &'static str = "queens-checkpoint";
    const VERSION: u64 = 1;
}

impl Record {
    /// FNV-1a over the record written with an empty checksum.
    fn checksum(&self) -> String {
        let json = serde_json::to_vec(&Self { checksum: String::new(), ..self.clone() }).unwrap_or_default();
        let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        format!("{:016x}", json.iter().fold(0xcbf2_9ce4_8422_2325, mix))
    }

    fn tally_for(&self, wanted: &Self) -> Result<Tally, CheckpointError> {
        let mismatch = |what: String| Err(CheckpointError::Mismatch(what));
        match self.sum.parse() {
            _ if self.checksum != self.checksum() => {
                Err(StoredError::damaged("its checksum does not match").into())
            }
            _ if self.position != wanted.position => mismatch("another board size or position".into()),
            _ if self.unique != wanted.unique => {
                mismatch(format!("a count {} --unique", if self.unique { "with" } else { "without" }))
            }
            _ if self.part != wanted.part => mismatch(format!("part {}", excerpt(&self.part, 40))),
            _ if (&self.method, self.tasks) != (&wanted.method, wanted.tasks) => mismatch(format!(
                "the counting method “{}”, and this release counts by “{}”; finish it with the release that began it",
                excerpt(&self.method, 40),
                wanted.method
            )),
            Ok(sum) if self.tasks_done <= self.tasks => Ok(Tally { tasks: self.tasks_done, sum }),
            _ => Err(StoredError::damaged("its progress is out of range").into()),
        }
    }
}

pub struct ResumableCount {
    count: Count,
    record: Record,
}

impl ResumableCount {
    pub fn new(selection: &Selection, part: Part, engine: Engine) -> Self {
        let count = Count::new(selection, part, engine);
        let record = Record {
            position: PositionRecord::from(&selection.position.clone().into()),
            unique: selection.one_per_family,
            part: part.to_string(),
            method: count.method().into(),
            tasks: count.tasks(),
            tasks_done: 0,
            sum: String::new(),
            checksum: String::new(),
        };
        Self { count, record }
    }

    /// A file in this folder that no other count would choose.
    pub fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("count-{}.json", self.record.checksum()))
    }

    /// How far the file has got: nowhere, if it does not exist.
    pub fn load(&self, path: &Path) -> Result<Tally, CheckpointError> {
        let mut json = Vec::new();
        match std::fs::File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut json)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Tally::default()),
            Err(error) => Err(CheckpointError::Read(error)),
            Ok(_) => stored::from_json::<Record>(&json)?.tally_for(&self.record),
        }
    }

    pub fn store(&self, path: &Path, tally: Tally) -> Result<(), CheckpointError> {
        let mut record =
            Record { tasks_done: tally.tasks, sum: tally.sum.to_string(), ..self.record.clone() };
        record.checksum = record.checksum();
        files::replace(path, stored::to_json(&record).as_bytes()).map_err(CheckpointError::Write)
    }

    /// With a path, goes on from that file and writes it at the start, each second and at the end.
    pub fn run(
        &self,
        path: Option<&Path>,
        cancel: &Cancel,
        mut report: impl FnMut(CountProgress),
    ) -> Result<u128, CheckpointError> {
        let mut tally = path.map_or(Ok(Tally::default()), |path| self.load(path))?;
        let store = |tally| path.map_or(Ok(()), |path| self.store(path, tally));
        store(tally)?;
        let (stop, mut written, mut outcome) = (cancel.child(), Instant::now(), Ok(()));
        let total = self.count.run(tally, &stop, |progress| {
            tally = progress.tally;
            if written.elapsed() >= WRITE_EVERY && outcome.is_ok() {
                written = Instant::now();
                outcome = store(tally).inspect_err(|_| stop.raise());
            }
            report(progress);
        });
        outcome.and_then(|()| store(tally))?;
        Ok(total?)
    }
}
