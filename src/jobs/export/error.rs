//! Why an export failed.

use std::io;

use crate::cancel::Cancelled;
use crate::files;
use crate::notation::TooLargeToDraw;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{}", files::cause(.0))]
    Io(#[from] io::Error),
    #[error(transparent)]
    TooLarge(#[from] TooLargeToDraw),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
