//! The sheet of solutions, or of the boards of an opened list, and what it says of them.

use std::sync::Arc;

use super::tree::with_givens;
use crate::app::scenes::thumbnail;
use crate::app::solutions::no_solutions;
use crate::board::{Convention, Labels, Size};
use crate::cancel::Cancel;
use crate::check::Ruling;
use crate::files;
use crate::jobs::first_boards::FirstBoards;
use crate::jobs::listed_board::ListedBoard;
use crate::jobs::opened::Opened;
use crate::scene::{Picture, Tone, most_on_a_sheet};
use crate::solve::Selection;
use crate::words::{Caption, counted, grouped};

/// Where a sheet's boards come from.
#[derive(Clone)]
pub enum SheetSource {
    Solutions(Box<Selection>, Convention),
    Opened(Arc<Opened>),
}

impl SheetSource {
    /// As many as a page holds, or why there are none.
    pub fn first_boards(&self, cancel: &Cancel) -> Result<FirstBoards, String> {
        match self {
            Self::Solutions(selection, convention) => {
                let most = most_on_a_sheet(selection.position.size().get());
                match FirstBoards::listed(selection, *convention, most, cancel) {
                    boards if !boards.entries.is_empty() => Ok(boards),
                    FirstBoards { has_given_up: true, .. } => {
                        Err("The first solution in order is too far off to wait for.".into())
                    }
                    _ => Err(no_solutions(&selection.position).headline),
                }
            }
            Self::Opened(opened) => {
                let mut entries = opened
                    .page(0..most_on_a_sheet(opened.first_side.unwrap_or(1)) as u64)
                    .map_err(|error| format!("The boards cannot be read: {}.", files::cause(&error)))?;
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

    pub fn picture(&self, boards: &FirstBoards, chess: bool, tone: Tone) -> Picture {
        let given = match self {
            Self::Solutions(selection, _) => Some(&selection.position),
            Self::Opened(_) => None,
        };
        let drawn = (1..).zip(&boards.entries).filter_map(|(number, entry)| {
            let name = Caption {
                headline: name_under(number, entry),
                detail: columns(entry, self.labels_of(entry).or_chess(chess)),
            };
            Some((thumbnail(&entry.board, given)?, name))
        });
        Picture::sheet(drawn.collect(), self.heading(boards), tone)
    }

    /// A board of an opened list is named as that list counts.
    fn labels_of(&self, entry: &ListedBoard) -> Labels {
        match self {
            Self::Solutions(_, convention) => entry.labels.following(*convention),
            Self::Opened(_) => entry.labels,
        }
    }

    fn heading(&self, boards: &FirstBoards) -> Caption {
        let (noun, whose) = match self {
            Self::Solutions(selection, _) => (
                if selection.one_per_family { "family" } else { "solution" },
                format!("the {} board{}", selection.position.size(), with_givens(&selection.position)),
            ),
            Self::Opened(opened) => ("board", opened.input.name()),
        };
        let shown = boards.entries.len() as u128;
        let (which, rest) = match boards.total {
            Some(1) => (format!("The one {noun}"), ""),
            Some(total) if total == shown => (format!("The {}", counted(total, noun)), ""),
            Some(total) => (
                format!("The first {} of the {}", grouped(shown), counted(total, noun)),
                "No more fit on this page. ",
            ),
            None if boards.has_given_up => {
                (format!("The first {}", counted(shown, noun)), "Looking for more took too long. ")
            }
            None => (format!("The first {}", counted(shown, noun)), "There are more than fit on this page. "),
        };
        let reading = match self {
            Self::Solutions(selection, _) if selection.one_per_family => {
                "One solution of each, from which turning and mirroring give the others.".into()
            }
            Self::Solutions(_, convention) => {
                convention.wording("In the order of their <columns>, from the <top> <row> <down>.")
            }
            Self::Opened(_) => "In the order of the list.".into(),
        };
        Caption::new(format!("{which} of {whose}"), format!("{rest}{reading}"))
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
fn name_under(number: u64, entry: &ListedBoard) -> String {
    match entry.fault.as_ref().map(|fault| fault.ruling) {
        Some(Ruling::Partial) => format!("{number} · partial"),
        Some(_) => format!("{number} · wrong"),
        None => number.to_string(),
    }
}
