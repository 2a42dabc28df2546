//! A count that writes its state to a file, and goes on from there after a kill.

use std::fs::TryLockError;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::cancel::{Cancel, Cancelled};
use crate::files::{self, Claim};
use crate::notation::position_file::PositionRecord;
use crate::notation::stored::{self, Stored, StoredError};
use crate::solve::{Count, CountProgress, Engine, Part, Selection, Tally};
use crate::words::excerpt;

const WRITE_EVERY: Duration = Duration::from_secs(1);
/// A count that was just stopped may need a moment to let go of its file.
const WAIT_FOR_CLAIM: Duration = Duration::from_secs(1);
const LARGEST_FILE: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum CheckpointError {
    #[error("cannot read it: {}", files::cause(.0))]
    Read(io::Error),
    #[error("another count is using it")]
    InUse,
    #[error(transparent)]
    Stored(#[from] StoredError),
    #[error("it belongs to {0}")]
    Mismatch(String),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// What a count says of its checkpoint as it goes on.
#[derive(Debug, thiserror::Error)]
pub enum CheckpointWarning {
    #[error("cannot write it: {}. The count goes on, but what it does now is lost if it stops", files::cause(.0))]
    Unwritten(io::Error),
    #[error(
        "an earlier release began it, which cuts this count into other parts. Its number adds up only with \
         parts that were begun by that release"
    )]
    FormerParts,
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

    fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("count-{}.json", self.checksum()))
    }

    fn read(path: &Path) -> Result<Option<Self>, CheckpointError> {
        let mut json = Vec::new();
        match std::fs::File::open(path).and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut json)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(CheckpointError::Read(error)),
            Ok(_) => Ok(Some(stored::from_json(&json)?)),
        }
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
    selection: Selection,
    part: Part,
    engine: Engine,
    count: Count,
    record: Record,
}

impl ResumableCount {
    pub fn new(selection: &Selection, part: Part, engine: Engine) -> Self {
        Self::of(Count::new(selection, part, engine), selection, part, engine)
    }

    fn of(count: Count, selection: &Selection, part: Part, engine: Engine) -> Self {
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
        Self { selection: selection.clone(), part, engine, count, record }
    }

    fn former(&self) -> Option<Self> {
        let Self { selection, part, engine, .. } = self;
        Count::former(selection, *part, *engine).map(|count| Self::of(count, selection, *part, *engine))
    }

    /// A file in this folder that no other count would choose: that of an earlier release, if it is there.
    pub fn path_in(&self, folder: &Path) -> PathBuf {
        let former = self.former().map(|former| former.record.path_in(folder));
        former.filter(|path| path.exists()).unwrap_or_else(|| self.record.path_in(folder))
    }

    /// How far the file has got: nowhere, if it does not exist.
    pub fn load(&self, path: &Path) -> Result<Tally, CheckpointError> {
        Record::read(path)?.map_or(Ok(Tally::default()), |record| record.tally_for(&self.record))
    }

    pub fn store(&self, path: &Path, tally: Tally) -> io::Result<()> {
        let mut record =
            Record { tasks_done: tally.tasks, sum: tally.sum.to_string(), ..self.record.clone() };
        record.checksum = record.checksum();
        files::replace(path, stored::to_json(&record).as_bytes())
    }

    /// With a path, goes on from that file, by the method that began it.
    pub fn run(
        &self,
        path: Option<&Path>,
        cancel: &Cancel,
        report: impl FnMut(CountProgress),
        mut warn: impl FnMut(CheckpointWarning),
    ) -> Result<u128, CheckpointError> {
        let Some(path) = path else { return Ok(self.count.run(Tally::default(), cancel, report)?) };
        let _claim = claim(path, cancel)?;
        let other_method =
            Record::read(path)?.map(|record| record.method).filter(|method| *method != self.record.method);
        let former =
            other_method.and_then(|method| self.former().filter(|former| former.record.method == method));
        let count = former.as_ref().unwrap_or(self);
        let tally = count.load(path)?;
        if former.is_some() && self.part != Part::WHOLE {
            warn(CheckpointWarning::FormerParts);
        }
        Ok(count.run_from(tally, path, cancel, report, warn)?)
    }

    /// Writes the file at the start, each second and at the end, and warns whenever that begins to fail.
    fn run_from(
        &self,
        mut tally: Tally,
        path: &Path,
        cancel: &Cancel,
        mut report: impl FnMut(CountProgress),
        mut warn: impl FnMut(CheckpointWarning),
    ) -> Result<u128, Cancelled> {
        let mut is_failing = false;
        let mut store = |tally| {
            let outcome = self.store(path, tally);
            let was_failing = std::mem::replace(&mut is_failing, outcome.is_err());
            if let (Err(error), false) = (outcome, was_failing) {
                warn(CheckpointWarning::Unwritten(error));
            }
        };
        store(tally);
        let mut written = Instant::now();
        let total = self.count.run(tally, cancel, |progress| {
            tally = progress.tally;
            if written.elapsed() >= WRITE_EVERY {
                written = Instant::now();
                store(tally);
            }
            report(progress);
        });
        store(tally);
        total
    }
}

/// `None` where nothing can be locked, as in a read-only folder: that is no reason not to count.
fn claim(path: &Path, cancel: &Cancel) -> Result<Option<Claim>, CheckpointError> {
    let started = Instant::now();
    loop {
        match Claim::new(path) {
            Err(TryLockError::WouldBlock) if started.elapsed() > WAIT_FOR_CLAIM => {
                return Err(CheckpointError::InUse);
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(WAIT_FOR_CLAIM / 50),
            claim => return Ok(claim.ok()),
        }
        cancel.check()?;
    }
}
