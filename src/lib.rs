//! The eight queens problem and its N×N form: count, list and finish positions.
//!
//! ```
//! use queens::{Position, Size};
//!
//! // Nauck's position of 1850, b4 and d5:
//! // . . . . . . . .
//! // . . . . . . . .
//! // . . . . . . . .
//! // . . . Q . . . .
//! // . Q . . . . . .
//! // . . . . . . . .
//! // . . . . . . . .
//! // . . . . . . . .
//! let size = Size::EIGHT;
//! let mut position = Position::empty(size);
//! assert_eq!((queens::count(&position), queens::count_families(&position)), (92, 12));
//! position.place(size.square(5, 2)?)?;
//! position.place(size.square(4, 4)?)?;
//! assert_eq!(queens::count(&position), 2);
//! # Ok::<(), queens::BoardError>(())
//! ```
//!
//! What is documented here keeps working in later releases. The one hidden module, `internal`, serves
//! this crate's own programs, tests and benchmarks, and may change at any time.

#![deny(unsafe_code)]
// Much of the lower modules is for the window alone. The build with it finds what is dead.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod api;
#[cfg(feature = "gui")]
mod app;
mod board;
mod cancel;
mod check;
mod cli;
mod files;
#[doc(hidden)]
pub mod internal;
mod jobs;
mod language;
mod message;
mod notation;
#[cfg(feature = "gui")]
mod one_window;
mod outside_text;
mod play;
mod program;
#[cfg(feature = "gui")]
mod scene;
mod signals;
mod solve;
mod system;
#[cfg(feature = "gui")]
mod system_fonts;
mod text;
mod trace;
mod typed_number;
#[cfg(feature = "gui")]
mod ui;
#[cfg(feature = "gui")]
mod worksheet;

use std::ops::ControlFlow;

pub use api::{Counter, ParseError, Progress, Solutions, solutions};
pub use board::{BoardError, Position, Size, Solution, Square, Verdict};

use self::cancel::Cancel;
use self::solve::{Engine, Selection};

const NEVER_CANCELLED: &str = "nothing else holds the flag that cancels";

/// The number of solutions that keep the position's queens and avoid its blocked squares.
///
/// Uses all cores. Each size takes about seven times as long as the one before it.
pub fn count(position: &Position) -> u128 {
    Selection::all(position).count(&Cancel::default()).expect(NEVER_CANCELLED)
}

/// As [`count`], but solutions that are turned or mirrored images of each other count once.
pub fn count_families(position: &Position) -> u128 {
    Selection::families(position).count(&Cancel::default()).expect(NEVER_CANCELLED)
}

/// Visits the solutions of a position in ascending order, until `visit` breaks.
pub fn for_each_solution(position: &Position, mut visit: impl FnMut(Solution) -> ControlFlow<()>) {
    let visit = |columns: &[u8]| visit(Solution::from_indices(columns));
    solve::list(&Selection::all(position), &[], Engine::default(), &Cancel::default(), visit)
        .expect(NEVER_CANCELLED);
}

/// Some solution of the position, or `None` if it has none.
pub fn finish(position: &Position) -> Option<Solution> {
    solve::finish(position, 0, &Cancel::default()).expect(NEVER_CANCELLED)
}
