//! Speaks through a screen reader. `narrator.rs` decides what is said and when, and `voice.rs` gets it spoken.

mod narrator;
mod throttle;
mod voice;

pub use self::narrator::Narrator;
pub use self::voice::rest_focus_on;
