//! Puts what the library reports into English, for the tests that check its claims.

use queens::internal::board::Labels;
use queens::internal::language::{Caption, Language, Message};
use queens::internal::text::search;
use queens::internal::trace::Search;

/// A caption in English.
#[derive(Debug, PartialEq)]
pub struct Said {
    pub headline: String,
    pub detail: String,
}

pub fn english(message: &Message) -> String {
    Language::english().say(message)
}

pub fn said(caption: &Caption) -> Said {
    Said { headline: english(&caption.headline), detail: english(&caption.detail) }
}

pub fn step(search: &dyn Search, labels: Labels) -> Option<Said> {
    search::step(search, labels).as_ref().map(said)
}

pub fn ending(search: &dyn Search, labels: Labels) -> Option<Said> {
    search::ending(search, labels).as_ref().map(said)
}
