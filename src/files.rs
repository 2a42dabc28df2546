//! Replaces a file so that a failure, a cancel or a kill leaves the old one as it was, and locks a file for one writer.

use std::fs::{self, File, Metadata, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

/// How long a file that another program holds is waited for.
const RETRY_TIMEOUT: Duration = Duration::from_secs(2);
const RETRY_DELAY: Duration = Duration::from_millis(20);

/// A file being written. The target changes only on [`commit`](Self::commit); dropping this discards it.
pub struct Replacement(Destination);

enum Destination {
    Beside {
        temporary: NamedTempFile,
        target: PathBuf,
    },
    /// A device, a pipe or a stream that the shell has opened, which is written to and never replaced.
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
            check_replaceable(metadata)?;
            let is_inherited = is_inherited_stream(path);
            // Renaming needs no permission on the file itself, so opening it is what checks for that.
            let file = retry_while_held(|| OpenOptions::new().write(true).append(is_inherited).open(path))?;
            if is_inherited || !metadata.is_file() {
                return Ok(Self(Destination::Stream(file)));
            }
        }
        let target = final_target(path);
        let folder = folder_of(&target);
        if !folder.is_dir() {
            return Err(io::Error::new(io::ErrorKind::NotFound, "its folder does not exist"));
        }
        // `File::create_new` gives it the usual mode rather than a private one.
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
            let mut temporary = temporary.into_temp_path();
            retry_while_held(|| fs::rename(&temporary, &target))?;
            temporary.disable_cleanup(true);
            // Syncing the folder makes the new name outlast a power cut. Not every system can do it.
            File::open(folder_of(&target)).and_then(|folder| folder.sync_all()).ok();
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

fn check_replaceable(metadata: &Metadata) -> io::Result<()> {
    if metadata.is_dir() {
        return Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder"));
    }
    if metadata.is_file() && metadata.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    Ok(())
}

/// Whether the path stands for a stream that the shell has opened, as `/dev/stdout` does.
fn is_inherited_stream(path: &Path) -> bool {
    links_from(path).any(|link| link.starts_with("/dev/fd") || link.starts_with("/proc/self/fd"))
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

/// An exclusive lock for a file, held until this is dropped or its process ends. The lock is on a hidden file beside
/// it, since one on the file itself would be lost with each replacement.
pub(crate) struct Claim {
    path: PathBuf,
    _locked: File,
}

impl Claim {
    /// Fails with [`TryLockError::WouldBlock`] while another has it.
    pub fn new(path: &Path) -> Result<Self, TryLockError> {
        let target = final_target(path);
        let mut name = std::ffi::OsString::from(".");
        name.push(target.file_name().unwrap_or_default());
        name.push(".lock");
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

/// Whether Windows refuses because another program, such as a virus scanner or a sync client, has the file open.
fn is_held(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

fn retry_while_held<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    match with_retries(is_held, attempt) {
        Err(error) if is_held(&error) => {
            Err(io::Error::new(error.kind(), "another program has it open, or you may not change it"))
        }
        outcome => outcome,
    }
}

fn with_retries<T>(
    is_temporary: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    let started = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_temporary(&error) && started.elapsed() < RETRY_TIMEOUT => {
                std::thread::sleep(RETRY_DELAY);
            }
            outcome => return outcome,
        }
    }
}

/// The path at the end of any chain of symbolic links.
fn final_target(path: &Path) -> PathBuf {
    links_from(path).last().unwrap_or_default()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The path, and where each symbolic link leads, even to a file that does not exist yet.
fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    const MOST_LINKS: usize = 40;
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS)
}

/// The cause of a failure without the system's error number, or the full stop that Windows gives it.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let message = text.split(" (os error").next().unwrap_or_default();
    let mut characters = message.trim_end_matches('.').chars();
    let Some(first) = characters.next() else { return String::new() };
    first.to_lowercase().chain(characters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_error_that_will_pass_is_waited_out() {
        let attempts = |kind: io::ErrorKind| {
            let mut count = 0;
            let outcome = with_retries(
                |error| error.kind() == io::ErrorKind::ResourceBusy,
                || {
                    count += 1;
                    if count < 3 { Err(kind.into()) } else { Ok(()) }
                },
            );
            (count, outcome.is_ok())
        };
        assert_eq!(
            [io::ErrorKind::ResourceBusy, io::ErrorKind::NotFound].map(attempts),
            [(3, true), (1, false)]
        );
    }

    #[test]
    fn a_cause_ends_without_a_full_stop() {
        assert_eq!(cause(&io::Error::other("Access is denied. (os error 5)")), "access is denied");
    }
}
