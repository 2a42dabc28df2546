//! Replaces a file so that a failure, a cancel or a kill leaves the old one as it was, and locks a file for one writer.

use std::fs::{self, File, Metadata, OpenOptions, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use crate::system::System;

/// How long a file that another program holds is waited for.
const RETRY_TIMEOUT: Duration = Duration::from_secs(2);
const RETRY_DELAY: Duration = Duration::from_millis(20);

/// A failure that we find ourselves. It travels inside an [`io::Error`].
#[derive(Debug, thiserror::Error)]
pub enum FileFault {
    NoFolder,
    /// The path is that of a folder.
    Folder,
    ReadOnly,
    /// The picture that the file was to hold could not be drawn.
    Undrawn,
    /// The path is that of a pipe or a device.
    Stream,
    /// Windows refuses, as it does while another program has the file open.
    Held,
    /// The file has more bytes than we read.
    TooLarge {
        limit: u64,
    },
}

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
            let file = retry_while_held(System::HERE, || {
                OpenOptions::new().write(true).append(is_inherited).open(path)
            })?;
            if is_inherited || !metadata.is_file() {
                return Ok(Self(Destination::Stream(file)));
            }
        }
        let target = final_target(path);
        let folder = folder_of(&target);
        if !folder.is_dir() {
            return Err(io::Error::new(io::ErrorKind::NotFound, FileFault::NoFolder));
        }
        // `File::create_new` gives it the usual mode rather than a private one.
        let temporary = tempfile::Builder::new()
            .prefix(".queens-")
            .suffix(".part")
            .make_in(folder, |path| File::create_new(path))?;
        if let Some(metadata) = existing {
            // Network shares and FAT refuse this, and have one mode for all their files.
            temporary.as_file().set_permissions(metadata.permissions()).ok();
        }
        Ok(Self(Destination::Beside { temporary, target }))
    }

    /// Waits until what was written is on the disk.
    pub fn sync(&mut self) -> io::Result<()> {
        match &self.0 {
            Destination::Beside { temporary, .. } => sync(temporary.as_file()),
            Destination::Stream(_) => Ok(()),
        }
    }

    pub fn commit(mut self) -> io::Result<()> {
        self.sync()?;
        if let Destination::Beside { temporary, target } = self.0 {
            let mut temporary = temporary.into_temp_path();
            retry_while_held(System::HERE, || fs::rename(&temporary, &target))?;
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

/// Waits until a file is on the disk, where the disk can tell. A network share may not, and is still worth saving to.
fn sync(file: &File) -> io::Result<()> {
    let outcome = file.sync_all();
    // On macOS that was the full sync, which shares refuse. The plain one still finds out whether the disk is full.
    #[cfg(target_os = "macos")]
    let outcome = match outcome {
        Err(error) if is_unsupported(&error, System::HERE) => {
            rustix::fs::fsync(file).map_err(io::Error::from)
        }
        outcome => outcome,
    };
    match outcome {
        Err(error) if is_unsupported(&error, System::HERE) => Ok(()),
        outcome => outcome,
    }
}

/// Whether an error means that the file system has no such call, and not that the call went wrong.
fn is_unsupported(error: &io::Error, system: System) -> bool {
    const WINDOWS_INVALID_FUNCTION: i32 = 1;
    const WINDOWS_NOT_SUPPORTED: i32 = 50;
    const MACOS_NOT_A_TERMINAL: i32 = 25;
    const MACOS_NOT_SUPPORTED: i32 = 45;
    if matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput) {
        return true;
    }
    let number = error.raw_os_error();
    match system {
        System::Windows => matches!(number, Some(WINDOWS_INVALID_FUNCTION | WINDOWS_NOT_SUPPORTED)),
        System::MacOs => matches!(number, Some(MACOS_NOT_A_TERMINAL | MACOS_NOT_SUPPORTED)),
        System::Linux => false,
    }
}

fn check_replaceable(metadata: &Metadata) -> io::Result<()> {
    if metadata.is_dir() {
        return Err(io::Error::new(io::ErrorKind::IsADirectory, FileFault::Folder));
    }
    if metadata.is_file() && metadata.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, FileFault::ReadOnly));
    }
    Ok(())
}

/// Whether the path is a pipe, a socket or a device, which even to open may mean to wait for ever.
pub fn is_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file() && !metadata.is_dir())
}

/// Reads a file that we stored, up to a limit in bytes. Returns `None` if it does not exist.
pub fn read_stored(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    if is_stream(path) {
        return Err(io::Error::other(FileFault::Stream));
    }
    let file = match File::open(path) {
        Ok(file) => file,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(error),
    };
    let mut bytes = Vec::new();
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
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
fn is_held(error: &io::Error, system: System) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    system == System::Windows && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
}

fn retry_while_held<T>(system: System, mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let started = Instant::now();
    loop {
        match attempt() {
            Err(error) if is_held(&error, system) => {
                if started.elapsed() >= RETRY_TIMEOUT {
                    return Err(io::Error::new(error.kind(), FileFault::Held));
                }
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
    fn only_a_file_that_windows_holds_is_waited_for() {
        let attempts = |system, error_number| {
            let mut count = 0;
            let outcome = retry_while_held(system, || {
                count += 1;
                if count < 3 { Err(io::Error::from_raw_os_error(error_number)) } else { Ok(()) }
            });
            (count, outcome.is_ok())
        };
        // On Windows, 32 is a sharing violation and 2 a missing file. Elsewhere, 32 is a broken pipe.
        assert_eq!(attempts(System::Windows, 32), (3, true));
        assert_eq!(attempts(System::Windows, 2), (1, false));
        assert_eq!(attempts(System::Linux, 32), (1, false));
    }

    #[test]
    fn a_file_that_stays_held_is_given_up_with_the_cause() {
        let outcome = retry_while_held(System::Windows, || Err::<(), _>(io::Error::from_raw_os_error(32)));
        assert!(cause(&outcome.unwrap_err()).starts_with("another program has it open"));
    }

    #[cfg(unix)]
    #[test]
    fn a_share_that_cannot_sync_is_told_from_a_disk_that_fails() {
        let is_excused = |system, number| is_unsupported(&io::Error::from_raw_os_error(number), system);
        assert!(is_excused(System::MacOs, 45) && is_excused(System::Windows, 1));
        // These are an I/O error and a full disk on macOS, and a refusal on Linux.
        assert!(
            !is_excused(System::MacOs, 5) && !is_excused(System::MacOs, 28) && !is_excused(System::Linux, 1)
        );
    }

    #[test]
    fn a_cause_ends_without_a_full_stop() {
        assert_eq!(cause(&io::Error::other("Access is denied. (os error 5)")), "access is denied");
    }
}
