//! The sheet of solutions, or of the boards of an opened list, and what it says of them.

use std::sync::Arc;

use super::tree::name_of_board;
use crate::app::scenes::thumbnail;
use crate::app::solutions::no_solutions;
use crate::board::{Convention, Labels, Size};
use crate::cancel::Cancel;
use crate::check::Ruling;
use crate::jobs::first_boards::FirstBoards;
use crate::jobs::listed_board::ListedBoard;
use crate::jobs::opened::Opened;
use crate::language::Language;
use crate::message::{Caption, Message, message};
use crate::scene::{Picture, Tone, most_on_a_sheet};
use crate::solve::Selection;
use crate::text::faults::cause_of;

/// Where a sheet's boards come from.
#[derive(Clone)]
pub enum SheetSource {
    Solutions(Box<Selection>, Convention),
    Opened(Arc<Opened>),
}

impl SheetSource {
    /// As many as a page holds, or why there are none.
    pub fn first_boards(&self, cancel: &Cancel) -> Result<FirstBoards, Message> {
        match self {
            Self::Solutions(selection, convention) => {
                let most = most_on_a_sheet(selection.position.size().get());
                match FirstBoards::listed(selection, *convention, most, cancel) {
                    boards if !boards.entries.is_empty() => Ok(boards),
                    FirstBoards { has_given_up: true, .. } => Err(message!("solutions-first-too-far")),
                    _ => Err(no_solutions(&selection.position).headline),
                }
            }
            Self::Opened(opened) => {
                let mut entries = opened
                    .page(0..most_on_a_sheet(opened.first_side.unwrap_or(1)) as u64)
                    .map_err(|error| message!("boards-unreadable", cause = cause_of(&error)))?;
                // The largest board so far decides how many fit.
                let mut largest = 0;
                let mut count = 0;
                entries.retain(|entry| {
                    largest = largest.max(entry.board.side());
                    count += 1;
                    largest <= Size::LARGEST && count <= most_on_a_sheet(largest)
                });
                Ok(FirstBoards { entries, total: Some(opened.boards().into()), has_given_up: false })
            }
        }
    }

    pub fn picture(&self, boards: &FirstBoards, chess: bool, tone: Tone, language: &Language) -> Picture {
        let given = match self {
            Self::Solutions(selection, _) => Some(&selection.position),
            Self::Opened(_) => None,
        };
        let drawn = (1..).zip(&boards.entries).filter_map(|(number, entry)| {
            let name = Caption {
                headline: name_under(number, entry),
                detail: columns(entry, self.labels_of(entry).or_chess(chess)).into(),
            };
            Some((thumbnail(&entry.board, given)?, name))
        });
        Picture::sheet(drawn.collect(), self.heading(boards), tone, language)
    }

    /// A board of an opened list is named as that list counts.
    fn labels_of(&self, entry: &ListedBoard) -> Labels {
        match self {
            Self::Solutions(_, convention) => entry.labels.following(*convention),
            Self::Opened(_) => entry.labels,
        }
    }

    fn heading(&self, boards: &FirstBoards) -> Caption {
        let (kind, source) = match self {
            Self::Solutions(selection, _) => (
                if selection.one_per_family { "families" } else { "solutions" },
                name_of_board(&selection.position),
            ),
            Self::Opened(opened) => ("boards", opened.input.name()),
        };
        let shown = boards.entries.len() as u128;
        let (title, rest) = match boards.total {
            Some(total) if total == shown => {
                (message!("sheet-of-all", kind, source, count = total), Message::NONE)
            }
            Some(total) => {
                (message!("sheet-of-part", kind, source, shown, count = total), message!("sheet-is-full"))
            }
            None => {
                let rest =
                    if boards.has_given_up { message!("sheet-gave-up") } else { message!("sheet-has-more") };
                (message!("sheet-of-first", kind, source, count = shown), rest)
            }
        };
        let order = match self {
            Self::Solutions(selection, _) if selection.one_per_family => message!("sheet-by-family"),
            Self::Solutions(_, convention) => message!("sheet-in-order", fill = convention.fill),
            Self::Opened(_) => message!("sheet-as-listed"),
        };
        Caption::new(title, rest.then(order))
    }
}

/// Parted by en spaces, since the font's own is too narrow between digits.
fn columns(entry: &ListedBoard, labels: Labels) -> String {
    if entry.board.columns().is_none() {
        return String::new();
    }
    labels.marks_of(&entry.board).join("\u{2002}")
}

/// As in the gallery.
fn name_under(number: u64, entry: &ListedBoard) -> Message {
    match entry.fault.as_ref().map(|fault| fault.ruling) {
        Some(Ruling::Partial) => message!("sheet-partial", number),
        Some(_) => message!("sheet-wrong", number),
        None => number.into(),
    }
}
