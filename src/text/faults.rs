//! Why a file could not be read or written. Each is a clause with no capital and no full stop, to follow a colon.

use std::io;

use super::amounts::file_size;
use super::display_in_english;
use crate::board::BoardError;
use crate::files::{self, FileFault};
use crate::jobs::checkpoint::{CheckpointError, CheckpointWarning, OtherCount};
use crate::jobs::export::ExportError;
use crate::jobs::totals::CheckpointTrouble;
use crate::message::{Message, message};
use crate::notation::stored::StoredError;
use crate::notation::{LARGEST_DRAWN, TooLargeToDraw};

display_in_english!(
    FileFault,
    BoardError,
    StoredError,
    TooLargeToDraw,
    ExportError,
    CheckpointError,
    CheckpointWarning
);

/// The cause of a failure. One that is neither ours nor common is in the system's own words.
pub fn cause_of(error: &io::Error) -> Message {
    if let Some(fault) = error.get_ref().and_then(|inner| inner.downcast_ref::<FileFault>()) {
        return fault.message();
    }
    match error.kind() {
        io::ErrorKind::NotFound => message!("fault-not-found"),
        io::ErrorKind::PermissionDenied => message!("fault-not-permitted"),
        io::ErrorKind::StorageFull => message!("fault-disk-full"),
        _ => files::cause(error).into(),
    }
}

impl FileFault {
    fn message(&self) -> Message {
        match self {
            Self::NoFolder => message!("fault-no-folder"),
            Self::Folder => message!("fault-folder"),
            Self::ReadOnly => message!("fault-read-only"),
            Self::Undrawn => message!("picture-undrawn"),
            Self::Stream => message!("fault-stream"),
            Self::Held => message!("fault-held"),
            Self::TooLarge { limit } => message!("fault-too-large", limit = file_size(*limit as f64)),
        }
    }
}

impl BoardError {
    pub(crate) fn message(&self) -> Message {
        match *self {
            Self::Size { size, largest } => {
                message!("fault-size", size = size.to_string(), largest = largest.to_string())
            }
            Self::OffBoard { row, column, size } => {
                message!(
                    "fault-off-board",
                    row = row.to_string(),
                    column = column.to_string(),
                    size = size.to_string()
                )
            }
            Self::QueenOnBlocked { row, column } => message!("fault-queen-on-blocked", row, column),
        }
    }
}

impl StoredError {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Damaged(detail) => message!("fault-damaged", detail),
            Self::OtherFormat { found, expected } => message!(
                "fault-other-format",
                found = format!("{found:?}"),
                expected = format!("{expected:?}")
            ),
            &Self::Newer { found, known } => message!("fault-newer", found = found.to_string(), known),
        }
    }
}

impl TooLargeToDraw {
    pub(crate) fn message(&self) -> Message {
        message!(
            "fault-too-large-to-draw",
            format = self.format.name(),
            side = self.side,
            squares = (self.side as u128).pow(2),
            largest = LARGEST_DRAWN
        )
    }
}

impl ExportError {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Io(error) => cause_of(error),
            Self::TooLarge(error) => error.message(),
            Self::Cancelled(_) => message!("fault-cancelled"),
        }
    }
}

impl CheckpointError {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Read(error) => message!("checkpoint-unread", cause = cause_of(error)),
            Self::InUse => message!("checkpoint-in-use"),
            Self::Stored(error) => error.message(),
            Self::Mismatch(OtherCount::Position) => message!("checkpoint-other-position"),
            &Self::Mismatch(OtherCount::Unique(is_unique)) => message!("checkpoint-other-kind", is_unique),
            Self::Mismatch(OtherCount::Part(part)) => message!("checkpoint-other-part", part),
            Self::Mismatch(OtherCount::Method { found, wanted }) => {
                message!("checkpoint-other-method", found, wanted)
            }
            Self::Cancelled(_) => message!("fault-cancelled"),
        }
    }
}

impl CheckpointWarning {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Unwritten(error) => message!("checkpoint-unwritten", cause = cause_of(error)),
            Self::FormerParts => message!("checkpoint-former-parts"),
        }
    }
}

impl CheckpointTrouble {
    /// Unlike the others, it is a whole sentence.
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Warning(warning) => message!("solutions-checkpoint-warning", warning = warning.message()),
            Self::Unusable(error) => message!("solutions-checkpoint-unusable", cause = error.message()),
        }
    }
}
