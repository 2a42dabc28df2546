//! Writes a list of solutions, and reports its progress.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::error::ExportError;
use super::source::Source;
use crate::board::{Convention, transposed_solution};
use crate::cancel::Cancel;
use crate::notation::{Format, ListWriter};
use crate::solve::{self, Engine, large};

const REPORT_EVERY: Duration = Duration::from_millis(50);
/// Where solutions come quickly, the clock is read once for this many.
const SOLUTIONS_PER_CLOCK_READ: u64 = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    pub source: Source,
    pub format: Format,
    pub limit: Option<u64>,
    pub convention: Convention,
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
            per_clock_read: if self.source.is_slow() { 1 } else { SOLUTIONS_PER_CLOCK_READ },
            report,
            reported: Instant::now(),
            outcome: Ok(()),
        };
        if sink.limit > 0 {
            self.fill(&mut sink, engine, cancel)?;
        }
        sink.finish()
    }

    fn fill(
        &self,
        sink: &mut Sink<impl Write, impl FnMut(u64)>,
        engine: Engine,
        cancel: &Cancel,
    ) -> Result<(), ExportError> {
        match &self.source {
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
            Source::Collected(solutions) => {
                for columns in solutions.iter() {
                    if sink.add(columns).is_break() {
                        break;
                    }
                }
            }
            Source::One(solution) => sink.writer.write(solution.indices())?,
            &Source::Large { side, seed } => {
                if let Some(solution) = large::solution(side, seed, cancel)? {
                    sink.writer.write(solution.indices())?;
                }
            }
        }
        Ok(())
    }
}

/// Takes solutions up to a limit or a failed write.
struct Sink<W, R> {
    writer: ListWriter<W>,
    limit: u64,
    /// The clock is read once for this many solutions. It must be a power of two.
    per_clock_read: u64,
    report: R,
    reported: Instant,
    outcome: io::Result<()>,
}

impl<W: Write, R: FnMut(u64)> Sink<W, R> {
    /// Adds a solution from a search, which is transposed if the search fills by column.
    fn add_turned(&mut self, columns: &[u8], convention: Convention) -> ControlFlow<()> {
        if convention.is_by_column() { self.add(&transposed_solution(columns)) } else { self.add(columns) }
    }

    fn add<T: Copy + Into<u32>>(&mut self, columns: &[T]) -> ControlFlow<()> {
        self.outcome = self.writer.write(columns);
        let written = self.writer.written();
        if written & (self.per_clock_read - 1) == 0
            && self.reported.elapsed() >= REPORT_EVERY
            && self.outcome.is_ok()
        {
            self.reported = Instant::now();
            self.outcome = self.writer.flush();
            (self.report)(written);
        }
        if self.outcome.is_ok() && written < self.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }

    /// Ends the list, and returns the number of solutions in it.
    fn finish(self) -> Result<u64, ExportError> {
        self.outcome?;
        let written = self.writer.written();
        self.writer.finish()?;
        Ok(written)
    }
}
