//! Long work: threads, channels, progress, cancellation, and the files that it reads and writes.

mod background;
mod budget;
pub mod catalogue;
pub mod checkpoint;
pub mod class;
pub mod class_files;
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
pub mod totals;
mod transfer;

pub use background::Background;
pub use job::{Job, Outbox, Workers};
pub use transfer::Transfer;
