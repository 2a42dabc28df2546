//! Why an export failed.

use std::io;

use crate::cancel::Cancelled;
use crate::notation::TooLargeToDraw;

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    Io(#[from] io::Error),
    TooLarge(#[from] TooLargeToDraw),
    Cancelled(#[from] Cancelled),
}
