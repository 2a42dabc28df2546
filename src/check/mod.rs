//! The report on someone's list: whether it does its task, which boards are wrong or repeated, which solutions are
//! missing, and which bug would print just these boards.
//!
//! Start reading at `checker.rs`, which takes the boards from the reader and makes the report.
//! `diagnosis.rs` names the bug that explains a wrong list, and `audit` asks whether the reading can be trusted.
//! It holds facts only, which `text::report` puts into words.

mod audit;
mod bug;
mod checker;
mod coverage;
mod diagnosis;
mod doubt;
mod exhibit;
mod fault;
mod faulty_search;
mod findings;
mod judgement;
mod mark;
mod replay;
mod report;
mod seen;
mod table;
mod tally;
mod task;
mod totals;
mod warning;

pub use bug::Bug;
pub use checker::{Checker, CoverageMethod, MarkingOptions, check};
pub use coverage::Coverage;
pub use diagnosis::{Diagnosis, Remedy, Suspect};
pub use doubt::{Choice, Doubt, Reason};
pub use exhibit::Exhibit;
pub use fault::{BoardFault, FaultKind};
pub use findings::{Finding, FindingKind};
pub use judgement::{Judgement, Ruling};
pub use mark::{FileMark, MarkResult, Note, StudentName};
pub use report::Report;
pub use table::{BYTE_ORDER_MARK, TableField, write_table, write_table_by_student};
pub use task::{Sizes, SizesError, Task, Wanted};
pub use warning::{Warning, perhaps_blocked_symbol};
