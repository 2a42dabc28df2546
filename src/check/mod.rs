//! The report on someone's list: which boards are wrong, which are repeats, which solutions are missing.

mod checker;
mod coverage;
mod judgement;
mod mark;
mod pattern;
mod report;
mod report_text;
mod seen;

pub use checker::{Compare, Terms, check};
pub use coverage::Coverage;
pub use judgement::{Judgement, Ruling, fault};
pub use mark::{Field, Grade, Mark, write_table};
pub use report::{Report, blocked_offer, doubts};
pub use report_text::{Detail, write_report};
