//! Writes a search in words.

use std::io::{BufWriter, Write};

use super::error::ExportError;
use crate::cancel::Cancel;
use crate::trace::{Remark, Search};

const BUFFER_BYTES: usize = 1 << 16;

/// Takes the search to its end or to step `last`, and writes each step's sentence on a line.
pub fn write_trace(
    search: &mut dyn Search,
    last: u64,
    sentence: impl Fn(Remark) -> String,
    out: impl Write,
    cancel: &Cancel,
    mut go_on: impl FnMut(&dyn Search) -> bool,
) -> Result<(), ExportError> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
    while search.progress().ending.is_none() && search.counters().steps() < last && go_on(search) {
        cancel.check()?;
        search.advance(1);
        if let Some(step) = search.progress().last {
            writeln!(out, "{}", sentence(search.narrate(step).headline))?;
        }
    }
    Ok(out.flush()?)
}
