//! Long work: threads, channels, progress, cancellation, and the files that it reads and writes.

mod background;
mod budget;
pub mod catalogue;
pub mod checkpoint;
pub mod class;
pub mod class_files;
pub mod compare;
pub mod completions;
mod drawing;
pub mod entry;
pub mod export;
pub mod first_boards;
pub mod input;
pub mod opened;
pub mod outlook;
pub mod pages;
pub mod preview;
pub mod runner;
mod spool;
mod task;
pub mod totals;
mod transfer;

pub use background::Background;
pub use task::{Outbox, Task, Workers};
pub use transfer::Transfer;
