//! The envelope of every JSON file that we store: its format's name, and a version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::outside_text::excerpt;

const LONGEST_QUOTED_CAUSE: usize = 200;
const LONGEST_QUOTED_FORMAT: usize = 40;

/// The body of a stored file.
pub trait Stored {
    const FORMAT: &'static str;
    const VERSION: u64;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoredError {
    /// The detail is for whoever mends the file, and is in English, as serde's are.
    Damaged(String),
    OtherFormat {
        found: String,
        expected: &'static str,
    },
    Newer {
        found: u64,
        known: u64,
    },
}

impl StoredError {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(excerpt(&cause.to_string(), LONGEST_QUOTED_CAUSE))
    }
}

#[derive(Serialize)]
struct Envelope<T> {
    format: String,
    version: u64,
    #[serde(flatten)]
    body: T,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

pub fn to_json<T: Stored + Serialize>(body: &T) -> String {
    let envelope = Envelope { format: T::FORMAT.to_owned(), version: T::VERSION, body };
    serde_json::to_string(&envelope).expect("stored types are plain data with text for keys") + "\n"
}

/// The file's version, if it has the format of `T` and is not too new. Only the envelope is read, since the body of a
/// newer version may have any shape.
pub fn version_of<T: Stored>(json: &[u8]) -> Result<u64, StoredError> {
    let header: Header = serde_json::from_slice(json).map_err(StoredError::damaged)?;
    if header.format != T::FORMAT {
        let found = excerpt(&header.format, LONGEST_QUOTED_FORMAT);
        return Err(StoredError::OtherFormat { found, expected: T::FORMAT });
    }
    if header.version == 0 {
        return Err(StoredError::damaged("there is no version 0"));
    }
    if header.version > T::VERSION {
        return Err(StoredError::Newer { found: header.version, known: T::VERSION });
    }
    Ok(header.version)
}

pub fn from_json<T: Stored + DeserializeOwned>(json: &[u8]) -> Result<T, StoredError> {
    version_of::<T>(json)?;
    serde_json::from_slice(json).map_err(StoredError::damaged)
}
