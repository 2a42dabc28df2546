//! Long work: threads, channels, progress, cancellation, and the files that it reads and writes.

pub mod catalogue;
pub mod checkpoint;
pub mod compare;
pub mod export;
pub mod opened;
pub mod runner;
mod task;

pub use task::{Crashed, Outbox, Task, Waker};
