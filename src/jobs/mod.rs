//! Long work: threads, channels, progress, cancellation, and the files that it reads and writes.
//!
//! Start reading at `job.rs`, which runs a closure on a thread. `background.rs` and `transfer.rs` wrap it for the two
//! usual cases: a value that is computed for a key, and a save or an open with a progress bar. Each of the other files
//! is one kind of work. Most are plain functions that take a cancel flag, so the command line can call them too.

mod background;
mod budget;
pub mod catalogue;
pub mod checkpoint;
pub mod class;
pub mod class_files;
mod class_reports;
pub mod compare;
pub mod completions;
pub mod export;
pub mod first_boards;
pub mod input;
mod job;
pub mod listed_board;
pub mod opened;
pub mod outlook;
pub mod pages;
pub mod preview;
mod random_sample;
pub mod runner;
mod spool;
pub mod students;
pub mod totals;

pub use background::Background;
pub use job::{Job, Outbox, Workers};
