//! A count that writes its state to a file, and goes on from there after a kill.
//!
//! A checkpoint can be finished only with the tasks that it was begun with. The first release counted every empty board
//! by strips, where we now use tiles from 21×21 on. The *former* count here is there to finish its checkpoints.

use std::fs::TryLockError;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::cancel::{Cancel, Cancelled};
use crate::files::{self, Claim};
use crate::notation::position_file::PositionRecord;
use crate::notation::stored::{self, Stored, StoredError};
use crate::outside_text::excerpt;
use crate::solve::{Count, CountProgress, Engine, Part, Selection, Tally};

/// The wait between writes doubles from the first of these to the second. A short count loses little, and hundreds of
/// long ones do not swamp the folder that they share.
const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// A count that was just stopped may need a moment to let go of its file.
const WAIT_FOR_CLAIM: Duration = Duration::from_secs(1);
const CLAIM_RETRY_DELAY: Duration = Duration::from_millis(20);
const LARGEST_FILE: u64 = 1 << 20;
/// An error quotes at most this many characters of a field of the file.
const LONGEST_QUOTE: usize = 40;

#[derive(Debug, thiserror::Error)]
pub enum CheckpointError {
    Read(io::Error),
    InUse,
    Stored(#[from] StoredError),
    Mismatch(OtherCount),
    Cancelled(#[from] Cancelled),
}

/// How the count that a checkpoint belongs to differs from the one that is wanted.
#[derive(Debug)]
pub enum OtherCount {
    Position,
    Unique(bool),
    Part(String),
    Method { found: String, wanted: String },
}

/// A problem with a checkpoint that does not stop the count.
#[derive(Debug, thiserror::Error)]
pub enum CheckpointWarning {
    Unwritten(io::Error),
    /// An earlier release began it, which cuts the count into other parts.
    FormerParts,
}

/// The contents of a checkpoint file: which count it belongs to, and how far that has got.
#[derive(Clone, Serialize, Deserialize)]
struct CheckpointRecord {
    position: PositionRecord,
    unique: bool,
    part: String,
    method: String,
    tasks: usize,
    tasks_done: usize,
    /// It is stored as text, since many JSON readers would round so large a number.
    sum: String,
    checksum: String,
}

impl Stored for CheckpointRecord {
    const FORMAT: &'static str = "queens-checkpoint";
    const VERSION: u64 = 1;
}

impl CheckpointRecord {
    /// FNV-1a over the record written with an empty checksum.
    fn checksum(&self) -> String {
        const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x100_0000_01b3;
        let json = serde_json::to_vec(&Self { checksum: String::new(), ..self.clone() }).unwrap_or_default();
        let mut hash = OFFSET_BASIS;
        for byte in json {
            hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        }
        format!("{hash:016x}")
    }

    fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("count-{}.json", self.checksum()))
    }

    /// Returns `None` if the file does not exist.
    fn read(path: &Path) -> Result<Option<Self>, CheckpointError> {
        match files::read_stored(path, LARGEST_FILE).map_err(CheckpointError::Read)? {
            Some(json) => Ok(Some(stored::from_json(&json)?)),
            None => Ok(None),
        }
    }

    /// The progress in this record, if it is intact and belongs to the same count as `wanted`.
    fn tally_for(&self, wanted: &Self) -> Result<Tally, CheckpointError> {
        if self.checksum != self.checksum() {
            return Err(StoredError::damaged("its checksum does not match").into());
        }
        if let Some(other_count) = self.mismatch(wanted) {
            return Err(CheckpointError::Mismatch(other_count));
        }
        match self.sum.parse() {
            Ok(sum) if self.tasks_done <= self.tasks => Ok(Tally { tasks: self.tasks_done, sum }),
            _ => Err(StoredError::damaged("its progress is out of range").into()),
        }
    }

    /// Describes the count that this record belongs to, if that is not the wanted one.
    fn mismatch(&self, wanted: &Self) -> Option<OtherCount> {
        if self.position != wanted.position {
            return Some(OtherCount::Position);
        }
        if self.unique != wanted.unique {
            return Some(OtherCount::Unique(self.unique));
        }
        if self.part != wanted.part {
            return Some(OtherCount::Part(excerpt(&self.part, LONGEST_QUOTE)));
        }
        if self.method != wanted.method || self.tasks != wanted.tasks {
            return Some(OtherCount::Method {
                found: excerpt(&self.method, LONGEST_QUOTE),
                wanted: wanted.method.clone(),
            });
        }
        None
    }
}

/// A count that can keep its progress in a checkpoint file.
pub struct ResumableCount {
    selection: Selection,
    part: Part,
    engine: Engine,
    count: Count,
    /// The record of this count before any work is done.
    record: CheckpointRecord,
}

impl ResumableCount {
    pub fn new(selection: &Selection, part: Part, engine: Engine) -> Self {
        Self::of(Count::new(selection, part, engine), selection, part, engine)
    }

    fn of(count: Count, selection: &Selection, part: Part, engine: Engine) -> Self {
        let record = CheckpointRecord {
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

    /// The same count by the method of an earlier release, if that release used another one.
    fn former(&self) -> Option<Self> {
        let Self { selection, part, engine, .. } = self;
        Count::former(selection, *part, *engine).map(|count| Self::of(count, selection, *part, *engine))
    }

    /// A file in this folder that no other count would choose. An earlier release's file is preferred if it exists.
    pub fn path_in(&self, folder: &Path) -> PathBuf {
        if let Some(former) = self.former() {
            let path = former.record.path_in(folder);
            if path.exists() {
                return path;
            }
        }
        self.record.path_in(folder)
    }

    /// The earlier release's count, if it was that which began this file.
    fn former_that_began(&self, path: &Path) -> Result<Option<Self>, CheckpointError> {
        let Some(record) = CheckpointRecord::read(path)? else { return Ok(None) };
        if record.method == self.record.method {
            return Ok(None);
        }
        Ok(self.former().filter(|former| former.record.method == record.method))
    }

    /// The progress in a file. A file that does not exist has none.
    pub fn load(&self, path: &Path) -> Result<Tally, CheckpointError> {
        match CheckpointRecord::read(path)? {
            Some(record) => record.tally_for(&self.record),
            None => Ok(Tally::default()),
        }
    }

    pub fn store(&self, path: &Path, tally: Tally) -> io::Result<()> {
        let mut record =
            CheckpointRecord { tasks_done: tally.tasks, sum: tally.sum.to_string(), ..self.record.clone() };
        record.checksum = record.checksum();
        files::replace(path, stored::to_json(&record).as_bytes())
    }

    /// Counts to the end. With a path, it resumes from that file by the method that began it.
    pub fn run(
        &self,
        path: Option<&Path>,
        cancel: &Cancel,
        report: impl FnMut(CountProgress),
        mut warn: impl FnMut(CheckpointWarning),
    ) -> Result<u128, CheckpointError> {
        let Some(path) = path else { return Ok(self.count.run(Tally::default(), cancel, report)?) };
        let _claim = claim(path, cancel)?;
        let former = self.former_that_began(path)?;
        let count = former.as_ref().unwrap_or(self);
        let tally = count.load(path)?;
        if former.is_some() && self.part != Part::WHOLE {
            warn(CheckpointWarning::FormerParts);
        }
        Ok(count.run_from(tally, path, cancel, report, warn)?)
    }

    /// Writes the file at the start, now and then and at the end, and warns whenever that begins to fail.
    fn run_from(
        &self,
        mut tally: Tally,
        path: &Path,
        cancel: &Cancel,
        mut report: impl FnMut(CountProgress),
        mut warn: impl FnMut(CheckpointWarning),
    ) -> Result<u128, Cancelled> {
        let mut is_failing = false;
        let mut store = |tally| match self.store(path, tally) {
            Ok(()) => is_failing = false,
            Err(error) => {
                if !is_failing {
                    warn(CheckpointWarning::Unwritten(error));
                }
                is_failing = true;
            }
        };
        store(tally);
        let mut schedule = WriteSchedule::default();
        let started = Instant::now();
        let total = self.count.run(tally, cancel, |progress| {
            tally = progress.tally;
            if schedule.is_due(started.elapsed()) {
                store(tally);
            }
            report(progress);
        });
        store(tally);
        total
    }
}

#[derive(Default)]
struct WriteSchedule {
    /// How long the count had run when it was last written.
    last_write: Duration,
}

impl WriteSchedule {
    fn is_due(&mut self, running_for: Duration) -> bool {
        let wait = self.last_write.clamp(FIRST_WAIT, LONGEST_WAIT);
        let is_due = running_for >= self.last_write + wait;
        if is_due {
            self.last_write = running_for;
        }
        is_due
    }
}

/// Locks the checkpoint. Returns `None` where nothing can be locked, as in a read-only folder, so that the count can
/// still run.
fn claim(path: &Path, cancel: &Cancel) -> Result<Option<Claim>, CheckpointError> {
    let started = Instant::now();
    loop {
        match Claim::new(path) {
            Err(TryLockError::WouldBlock) if started.elapsed() > WAIT_FOR_CLAIM => {
                return Err(CheckpointError::InUse);
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(CLAIM_RETRY_DELAY),
            claim => return Ok(claim.ok()),
        }
        cancel.check()?;
    }
}

#[test]
fn writes_grow_rarer_until_there_are_two_a_minute() {
    let mut schedule = WriteSchedule::default();
    let writes: Vec<_> = (0..130).filter(|&second| schedule.is_due(Duration::from_secs(second))).collect();
    assert_eq!(writes, [1, 2, 4, 8, 16, 32, 62, 92, 122]);
}
