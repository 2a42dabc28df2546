//! How a command ends, and the exit status that says so.

use std::io;

use crate::jobs::export::ExportError;
use crate::signals;

/// The exit status for any error, including one in the arguments.
pub(super) const ERROR_STATUS: u8 = 2;

/// A command that runs to its end answers yes or no: whether there is a solution, or all the boards are right.
pub(super) type CommandResult = Result<bool, Failure>;

pub(super) enum Failure {
    /// An error with this message, which has not been printed yet.
    Because(String),
    AlreadyReported,
    /// Whatever reads the output has had enough, which is no error.
    ClosedPipe,
    Interrupted,
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Because(error.to_string())
    }
}

impl Failure {
    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Because(_) | Self::AlreadyReported => ERROR_STATUS,
            Self::ClosedPipe => 0,
            Self::Interrupted => signals::INTERRUPTED_STATUS,
        }
    }

    /// `target` names what was being written.
    pub fn of_write(error: impl Into<ExportError>, target: &str) -> Self {
        match error.into() {
            ExportError::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            ExportError::Cancelled(_) => Self::Interrupted,
            error => Self::Because(format!("cannot write {target}: {error}")),
        }
    }
}
