pub mod board;
pub mod cancel;
pub mod files;
pub mod solve;
pub mod trace;
pub mod words;
