//! Replaces a file so that a failure, a cancel or a kill leaves the old one as it was, and keeps it to one
//! writer. Bytes only.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A file being written. The target changes only on [`commit`](Self::commit); dropping this discards it.
pub struct Replacement(Destination);

enum Destination {
    Beside {
        temporary: NamedTempFile,
        target: PathBuf,
    },
    /// A device or a pipe, which is written to and never replaced.
    Stream(File),
}

impl Replacement {
    pub fn begin(path: &Path) -> io::Result<Self> {
        let existing = match fs::metadata(path) {
            Ok(metadata) => Some(metadata),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        if let Some(metadata) = &existing {
            if metadata.is_dir() {
                return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder"));
            }
            if metadata.is_file() && metadata.permissions().readonly() {
                return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
            }
            // Renaming needs no right to the file itself, so ask for one.
            let file = OpenOptions::new().write(true).open(path)?;
            if !metadata.is_file() {
                return Ok(Self(Destination::Stream(file)));
            }
        }
        let target = through_links(path);
        let folder =
            target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        if !folder.is_dir() {
            return Err(io::Error::new(io::ErrorKind::NotFound, "its folder does not exist"));
        }
        // Made by `File::create_new`, so that it has the usual mode rather than a private one.
        let temporary = tempfile::Builder::new()
            .prefix(".queens-")
            .suffix(".part")
            .make_in(folder, |path| File::create_new(path))?;
        if let Some(metadata) = existing {
            temporary.as_file().set_permissions(metadata.permissions())?;
        }
        Ok(Self(Destination::Beside { temporary, target }))
    }

    /// Waits until what was written is on the disk.
    pub fn sync(&mut self) -> io::Result<()> {
        match &self.0 {
            Destination::Beside { temporary, .. } => temporary.as_file().sync_all(),
            Destination::Stream(_) => Ok(()),
        }
    }

    pub fn commit(mut self) -> io::Result<()> {
        self.sync()?;
        if let Destination::Beside { temporary, target } = self.0 {
            temporary.persist(target)?;
        }
        Ok(())
    }

    fn file(&mut self) -> &mut File {
        match &mut self.0 {
            Destination::Beside { temporary, .. } => temporary.as_file_mut(),
            Destination::Stream(file) => file,
        }
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file().flush()
    }
}

pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = Replacement::begin(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// The sole use of a file, until this is dropped or its process ends. The lock is on a file beside it, since
/// one on the file itself would be lost with each replacement.
pub(crate) struct Claim {
    path: PathBuf,
    _locked: File,
}

impl Claim {
    /// Fails with [`TryLockError::WouldBlock`] while another has it.
    pub fn new(path: &Path) -> Result<Self, TryLockError> {
        let target = through_links(path);
        let mut name = std::ffi::OsString::from(".");
        name.extend([target.file_name().unwrap_or_default(), ".lock".as_ref()]);
        let path = target.with_file_name(name);
        let file = OpenOptions::new()
            .append(true)
            .read(true)
            .create(true)
            .open(&path)
            .map_err(TryLockError::Error)?;
        file.try_lock()?;
        // Its last holder may have removed it since it was opened.
        if path.exists() { Ok(Self { path, _locked: file }) } else { Err(TryLockError::WouldBlock) }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

/// Where a symbolic link leads, even to a file that does not exist yet.
fn through_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS).last().unwrap_or_default()
}

/// The cause of a failure without the system's error number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let mut characters = text.split(" (os error").next().unwrap_or_default().chars();
    characters.next().into_iter().flat_map(char::to_lowercase).chain(characters).collect()
}
