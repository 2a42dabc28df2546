//! Moving about in a numbered list of boards, which Solutions and Check both do.

use std::ops::Range;

use super::input::Direction;
use super::view::Label;
use crate::jobs::pages::Pages;
use crate::message::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrowseCommand {
    Move(Direction),
    PageUp,
    PageDown,
    First,
    Last,
    Random,
}

#[derive(Clone, Debug)]
pub enum BrowseAction {
    /// Chooses the board with this index.
    Choose(u64),
    /// Tells which boards are in view, so that those are fetched.
    GalleryShows { columns: u64, indices: Range<u64> },
}

impl BrowseCommand {
    pub(super) fn label(self) -> Label {
        match self {
            Self::Move(Direction::Left) => Label::plain(message!("browse-move-left")),
            Self::Move(Direction::Right) => Label::plain(message!("browse-move-right")),
            Self::Move(Direction::Up) => Label::plain(message!("browse-move-up")),
            Self::Move(Direction::Down) => Label::plain(message!("browse-move-down")),
            Self::PageUp => Label::plain(message!("browse-page-up")),
            Self::PageDown => Label::plain(message!("browse-page-down")),
            Self::First => Label::plain(message!("browse-first")),
            Self::Last => Label::plain(message!("browse-last")),
            Self::Random => Label::explained(message!("browse-random"), message!("browse-random.help")),
        }
    }

    /// The index of the board that it leads to. `total` may be known before the pages reach that far.
    pub(super) fn destination(self, pages: &Pages, total: Option<u128>) -> u64 {
        let columns = pages.columns;
        let last_reached = pages.reached().saturating_sub(1);
        let chosen = pages.chosen().min(last_reached);
        let in_view = pages.in_view.end - pages.in_view.start;
        // A page keeps one row of the last in sight.
        let page = in_view.saturating_sub(columns).max(columns);
        match self {
            Self::Move(Direction::Left) => chosen.saturating_sub(1),
            Self::Move(Direction::Right) => (chosen + 1).min(last_reached),
            Self::Move(Direction::Up) => chosen.checked_sub(columns).unwrap_or(chosen),
            Self::Move(Direction::Down) => (chosen + columns).min(last_reached),
            Self::PageUp => chosen.saturating_sub(page),
            Self::PageDown => (chosen + page).min(last_reached),
            Self::First => 0,
            Self::Last => match total.and_then(|total| u64::try_from(total).ok()) {
                Some(total) => total.saturating_sub(1),
                None => last_reached,
            },
            Self::Random => fastrand::u64(0..=last_reached),
        }
    }
}
