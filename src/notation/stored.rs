//! The envelope of every JSON file that we store: its format's name, and a version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The body of a stored file.
pub trait Stored: Serialize + DeserializeOwned {
    const FORMAT: &'static str;
    const VERSION: u64;
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoredError {
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("its format is {found:?}, not {expected:?}")]
    OtherFormat { found: String, expected: &'static str },
    #[error(
        "it has version {found}, and this release of Queens reads up to version {known}; a newer one opens it"
    )]
    Newer { found: u64, known: u64 },
}

impl StoredError {
    pub fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(crate::words::excerpt(&cause.to_string(), 200))
    }
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u64,
    #[serde(flatten)]
    body: T,
}

#[derive(Deserialize)]
struct Unread {}

pub fn to_json<T: Stored>(body: &T) -> String {
    let envelope = Envelope { format: T::FORMAT.to_owned(), version: T::VERSION, body };
    serde_json::to_string(&envelope).expect("stored types are plain data with text for keys") + "\n"
}

/// The envelope is read first, since a newer version's body may have any shape.
pub fn from_json<T: Stored>(json: &[u8]) -> Result<T, StoredError> {
    let envelope: Envelope<Unread> = serde_json::from_slice(json).map_err(StoredError::damaged)?;
    match envelope.version {
        _ if envelope.format != T::FORMAT => Err(StoredError::OtherFormat {
            found: crate::words::excerpt(&envelope.format, 40),
            expected: T::FORMAT,
        }),
        0 => Err(StoredError::damaged("there is no version 0")),
        found if found > T::VERSION => Err(StoredError::Newer { found, known: T::VERSION }),
        _ => serde_json::from_slice(json).map_err(StoredError::damaged),
    }
}
