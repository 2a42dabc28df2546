//! "Save steps…" and "Make a worksheet…": files of many pages, which are chosen in one kind of dialog.
//!
//! `draft.rs` is that dialog's state. `steps.rs` and `worksheet.rs` each make a [`Handout`], which `pages.rs` writes.

mod choices;
mod draft;
mod pages;
mod steps;
mod wording;
mod worksheet;

pub use choices::{Beside, Form, HandoutChoices, Pace, Question, Recipe, StepChoices, WorksheetChoices};
pub use draft::HandoutDraft;
pub use pages::Handout;
pub use steps::StepSource;
pub use wording::Wording;
