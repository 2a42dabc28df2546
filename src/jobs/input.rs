//! The text that is to be checked: a file, a paste or the example.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::cancel::Cancel;
use crate::files::FileFault;
use crate::outside_text::excerpt;

/// The limit on a text, in bytes. It is low enough for every line number to fit in 32 bits.
pub const LARGEST_INPUT: u64 = 4_000_000_000;

const LONGEST_NAME: usize = 60;

const EXAMPLE: &[u8] = include_bytes!("../../assets/example-output.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    File(PathBuf),
    Pasted(Arc<str>),
    /// What a program with a common bug prints, for those who have no output of their own at hand.
    Example,
}

impl Input {
    /// Opens the text. Returns it with its length in bytes, which is 0 for a pipe.
    pub(crate) fn reader(&self) -> io::Result<(Box<dyn Read + '_>, u64)> {
        match self {
            Self::Pasted(text) => Ok((Box::new(text.as_bytes()), text.len() as u64)),
            Self::Example => Ok((Box::new(EXAMPLE), EXAMPLE.len() as u64)),
            Self::File(path) if path.is_dir() => Err(io::Error::other(FileFault::Folder)),
            Self::File(path) => {
                let file = File::open(path)?;
                let length = file.metadata()?.len();
                if length > LARGEST_INPUT { Err(too_large()) } else { Ok((Box::new(file), length)) }
            }
        }
    }
}

/// The last part of a path, made fit to show.
pub fn name_of(path: &Path) -> String {
    excerpt(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), LONGEST_NAME)
}

fn too_large() -> io::Error {
    io::Error::other(FileFault::TooLarge { limit: LARGEST_INPUT })
}

/// A reader that reports how many bytes it has read. It fails when it is cancelled, or passes [`LARGEST_INPUT`].
pub struct Metered<'a, R, F> {
    input: R,
    bytes: u64,
    cancel: &'a Cancel,
    report: F,
}

impl<'a, R: Read, F: FnMut(u64)> Metered<'a, R, F> {
    pub fn new(input: R, cancel: &'a Cancel, report: F) -> Self {
        Self { input, bytes: 0, cancel, report }
    }
}

impl<R: Read, F: FnMut(u64)> Read for Metered<'_, R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.cancel.check().map_err(io::Error::other)?;
        let count = self.input.read(buffer)?;
        self.bytes += count as u64;
        (self.report)(self.bytes);
        if self.bytes > LARGEST_INPUT { Err(too_large()) } else { Ok(count) }
    }
}
