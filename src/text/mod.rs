//! Chooses the message for each fact that the modules below find. The window and `queens-cli` share these.

pub mod amounts;
pub mod dates;
pub mod faults;
mod hints;
pub mod listing;
mod lists;
mod names;
pub mod play;
pub mod puzzles;
mod quiz;
mod reading;
pub mod report;
pub mod search;

/// Gives a type that has a `message` its `Display`, in English, so that an error is worded in one place only.
macro_rules! display_in_english {
    ($($fact:ty),+) => {$(
        impl std::fmt::Display for $fact {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$crate::language::Language::english().say(self.message()))
            }
        }
    )+};
}

pub(crate) use display_in_english;
