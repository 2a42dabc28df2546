//! Streams lists and traces to a writer or a file, in memory that does not grow with them.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::board::{Convention, Labels, Position, Solution, transposed_solution};
use crate::cancel::{Cancel, Cancelled};
use crate::files::{self, Replacement};
use crate::notation::{Format, ListWriter, TooLargeToDraw};
use crate::solve::{self, Engine, Pool, Selection, large};
use crate::trace::{Find, Finds, Search, Strategy, Tuning, narration};

const REPORT_EVERY: Duration = Duration::from_millis(50);
const STEPS_PER_LOOK: u64 = 1 << 20;
/// Syncing as it goes keeps the last sync, which cannot be cancelled, short.
const SYNC_EVERY: usize = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{}", files::cause(.0))]
    Io(#[from] io::Error),
    #[error(transparent)]
    TooLarge(#[from] TooLargeToDraw),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Listed(Box<Selection>),
    /// In no order.
    Any {
        pool: Pool,
        seed: u64,
    },
    Found(Arc<Found>),
    /// Those that a player has found, all of one size, as columns counted from 0.
    Collected(Arc<[Vec<u8>]>),
    One(Arc<Solution>),
    /// The one that [`large::solution`] gives.
    Large {
        side: usize,
        seed: Option<u64>,
    },
}

/// What a search of Watch has found so far.
#[derive(Debug, PartialEq, Eq)]
pub struct Found {
    pub strategy: &'static Strategy,
    /// As the search has it, like the finds.
    pub position: Position,
    pub tuning: Tuning,
    pub finds: Finds,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    pub source: Source,
    pub format: Format,
    pub limit: Option<u64>,
    pub convention: Convention,
}

impl Source {
    /// Whether each solution takes so long that it is worth a look at the clock.
    pub(crate) fn is_slow(&self) -> bool {
        match self {
            Self::Listed(selection) => selection.is_slow_to_list(),
            Self::Any { pool, .. } => {
                !matches!(pool, Pool::Selected(selection) if selection.position.is_empty())
            }
            _ => false,
        }
    }

    pub(crate) fn selection(&self) -> Option<&Selection> {
        match self {
            Self::Listed(selection) | Self::Any { pool: Pool::Selected(selection), .. } => Some(selection),
            _ => None,
        }
    }

    pub fn side(&self) -> usize {
        match self {
            Self::Listed(selection) => selection.position.size().get(),
            Self::Any { pool, .. } => pool.side(),
            Self::Found(found) => found.position.size().get(),
            Self::Collected(solutions) => solutions.first().map_or(1, Vec::len),
            Self::One(solution) => solution.indices().len(),
            Self::Large { side, .. } => *side,
        }
    }
}

impl Export {
    /// Reports the number written now and then, and returns it at the end.
    pub fn write(
        &self,
        out: impl Write,
        engine: Engine,
        cancel: &Cancel,
        report: impl FnMut(u64),
    ) -> Result<u64, ExportError> {
        self.format.check_fits(self.source.side())?;
        let mut sink = Sink {
            writer: ListWriter::new(self.format, self.convention, self.source.side(), out),
            limit: self.limit.unwrap_or(u64::MAX),
            look_every: if self.source.is_slow() { 1 } else { 1024 },
            report,
            reported: Instant::now(),
            outcome: Ok(()),
        };
        match &self.source {
            _ if sink.limit == 0 => {}
            Source::Listed(selection) => {
                let turned = selection.turned(self.convention);
                solve::list(&turned, &[], engine, cancel, |columns| {
                    sink.add_turned(columns, self.convention)
                })?
            }
            Source::Any { pool, seed } => pool.draw(*seed, cancel, |columns| sink.add(columns))?,
            Source::Found(found) => {
                found.list(cancel, |columns| sink.add_turned(columns, self.convention))?
            }
            Source::Collected(solutions) => _ = solutions.iter().try_for_each(|columns| sink.add(columns)),
            Source::One(solution) => sink.writer.write(solution.indices())?,
            &Source::Large { side, seed } => {
                if let Some(solution) = large::solution(side, seed, cancel)? {
                    sink.writer.write(solution.indices())?;
                }
            }
        }
        let Sink { writer, outcome, .. } = sink;
        let written = writer.written();
        outcome.and_then(|()| writer.finish())?;
        Ok(written)
    }
}

/// Takes solutions up to a limit or a failed write.
struct Sink<W, R> {
    writer: ListWriter<W>,
    limit: u64,
    /// At the clock; a power of two.
    look_every: u64,
    report: R,
    reported: Instant,
    outcome: io::Result<()>,
}

impl<W: Write, R: FnMut(u64)> Sink<W, R> {
    /// Adds a solution as a search has it.
    fn add_turned(&mut self, columns: &[u8], convention: Convention) -> ControlFlow<()> {
        if convention.is_by_column() { self.add(&transposed_solution(columns)) } else { self.add(columns) }
    }

    fn add<T: Copy + Into<u32>>(&mut self, columns: &[T]) -> ControlFlow<()> {
        self.outcome = self.writer.write(columns);
        let written = self.writer.written();
        if written & (self.look_every - 1) == 0
            && self.reported.elapsed() >= REPORT_EVERY
            && self.outcome.is_ok()
        {
            (self.reported, self.outcome) = (Instant::now(), self.writer.flush());
            (self.report)(written);
        }
        if self.outcome.is_ok() && written < self.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

impl Found {
    /// In the order found. Those that were not kept are searched for again.
    fn list(
        &self,
        cancel: &Cancel,
        mut visit: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<(), Cancelled> {
        let mut search = (self.strategy.start)(&self.position, self.tuning.clone());
        while search.counters().solutions < self.finds.dropped {
            cancel.check()?;
            search.advance(STEPS_PER_LOOK);
            if search.progress().solved && visit(Find::of(&*search).columns()).is_break() {
                return Ok(());
            }
        }
        for find in &self.finds.kept {
            if visit(find.columns()).is_break() {
                break;
            }
        }
        Ok(())
    }
}

/// Takes the search to its end or to step `last`, and writes each step's sentence on a line.
pub fn write_trace(
    search: &mut dyn Search,
    last: u64,
    labels: Labels,
    out: impl Write,
    cancel: &Cancel,
    mut go_on: impl FnMut(&dyn Search) -> bool,
) -> Result<(), ExportError> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    while search.progress().ending.is_none() && search.counters().steps() < last && go_on(search) {
        cancel.check()?;
        search.advance(1);
        if let Some(caption) = narration::step(search, labels) {
            writeln!(out, "{}", caption.headline)?;
        }
    }
    Ok(out.flush()?)
}

/// The file changes only if `write` succeeds and nothing is cancelled.
pub fn to_file<T>(
    path: &Path,
    cancel: &Cancel,
    write: impl FnOnce(&mut dyn Write) -> Result<T, ExportError>,
) -> Result<T, ExportError> {
    let mut file = Syncing { file: Replacement::begin(path)?, unsynced: 0 };
    let result = write(&mut file)?;
    cancel.check()?;
    file.file.commit()?;
    Ok(result)
}

struct Syncing {
    file: Replacement,
    unsynced: usize,
}

impl Write for Syncing {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.unsynced > SYNC_EVERY {
            self.unsynced = 0;
            self.file.sync()?;
        }
        self.file.write(bytes).inspect(|written| self.unsynced += written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
