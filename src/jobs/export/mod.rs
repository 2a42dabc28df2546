//! Streams lists and traces to a writer or a file, in memory that does not grow with them.
//!
//! Start reading at `list.rs`, which writes the solutions of a [`Source`].

mod error;
mod file;
mod list;
mod source;
mod trace;

pub use error::ExportError;
pub use file::to_file;
pub use list::Export;
pub use source::{Found, Source};
pub use trace::write_trace;
