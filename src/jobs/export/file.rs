//! Writes an export to a file, which is replaced only once the export is whole.

use std::io::{self, Write};
use std::path::Path;

use super::error::ExportError;
use crate::cancel::Cancel;
use crate::files::Replacement;

/// The bytes between syncs. Frequent syncs shorten the last one, which cannot be cancelled.
const SYNC_EVERY: usize = 16 << 20;

/// The file changes only if `write` succeeds and nothing is cancelled.
pub fn to_file<T>(
    path: &Path,
    cancel: &Cancel,
    write: impl FnOnce(&mut dyn Write) -> Result<T, ExportError>,
) -> Result<T, ExportError> {
    let mut writer = SyncingWriter { file: Replacement::begin(path)?, unsynced: 0 };
    let result = write(&mut writer)?;
    cancel.check()?;
    writer.file.commit()?;
    Ok(result)
}

struct SyncingWriter {
    file: Replacement,
    unsynced: usize,
}

impl Write for SyncingWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.unsynced > SYNC_EVERY {
            self.unsynced = 0;
            self.file.sync()?;
        }
        let written = self.file.write(bytes)?;
        self.unsynced += written;
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}
