//! Sends what is opened, pasted or dropped to its view: a puzzle to Puzzles, one board to Play, a moment to
//! Watch, and a list or a class to Check.

use std::path::PathBuf;

use super::action::Action;
use super::check::CheckAction;
use super::dialog::{Dialog, Offer};
use super::play::PlayAction;
use super::puzzles::PuzzleAction;
use super::state::App;
use super::watch::{WatchAction, strategy_of};
use crate::board::Layout;
use crate::jobs::input::Input;
use crate::jobs::opened::Opened;
use crate::message::message;
use crate::notation::position_file::SavedAs;
use crate::notation::puzzle_code;
use crate::notation::read::Notation;

/// A longer text is not tried as a puzzle code, since that is done on the UI thread.
const LONGEST_CODE: usize = 10_000;

impl App {
    pub(super) fn open(&mut self, paths: Vec<PathBuf>) {
        match paths.as_slice() {
            [] => {}
            [path] if !path.is_dir() => self.shell.read(Input::File(path.clone())),
            _ => self.shell.send(Action::Check(CheckAction::OpenClass(paths))),
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        if text.len() <= LONGEST_CODE
            && let Ok(clues) = puzzle_code::decode(text)
        {
            return self.hand_over_board(Layout::puzzle(clues), Some(SavedAs::Puzzle));
        }
        self.shell.read(Input::Pasted(text.into()));
    }

    pub(super) fn take_opened_text(&mut self, opened: Opened) {
        self.shell.notice = None;
        let name = opened.input.name();
        let read_as =
            Offer::new(message!("read-as"), Action::Check(CheckAction::Review(opened.input.clone())));
        let report = match &opened.outcome {
            Ok(report) => report,
            Err(error) => {
                return self.shell.dialogs.push(Dialog::Problem {
                    title: message!("open-failed", name),
                    text: message!("open-failed.detail", cause = error.message()),
                    offer: if opened.lines.is_empty() { None } else { Some(read_as) },
                });
            }
        };
        let reading = &report.reading;
        // Only Check has a place for a doubt or a warning.
        let only_board =
            if !report.is_unsure() && report.warnings().is_empty() { opened.layout.clone() } else { None };
        let Some(layout) = only_board else {
            return self.views.check.show_new_text(opened, &mut self.shell);
        };
        if let Some(moment) = opened.moment.clone() {
            let moment = moment.map_err(|error| error.message());
            match moment.and_then(|moment| Ok((strategy_of(&moment, &layout)?, moment))) {
                Ok((strategy, moment)) => {
                    self.shell.say(message!("opened-file", name), None);
                    return self.shell.send(Action::Watch(WatchAction::OpenMoment {
                        start: layout.into(),
                        strategy,
                        moment,
                    }));
                }
                Err(why) => self.shell.complain(
                    message!("opened-only-board", name = &name),
                    message!("opened-only-board.detail", why),
                ),
            }
        }
        let is_our_own =
            matches!(reading.notations[..], [(Notation::PositionFile | Notation::PuzzleCode, _)]);
        if is_our_own {
            self.shell.say(message!("opened-file", name), None);
        } else {
            self.shell.say(message!("opened-text", reading = reading.message()), Some(read_as));
        }
        let saved_as = if is_our_own { opened.saved_as.or(self.likely_use_of(&layout)) } else { None };
        self.hand_over_board(layout, saved_as);
    }

    /// For a file or a code that does not say what it was saved as. Clues make it a puzzle, but queens among blocked
    /// squares are a board of Play's unless that puzzle is known.
    fn likely_use_of(&self, layout: &Layout) -> Option<SavedAs> {
        let clues = layout.puzzle_clues()?;
        let is_like_a_board = layout.fixed.is_empty() && layout.has_free_queens();
        Some(if is_like_a_board && !self.views.puzzles.knows(&clues) {
            SavedAs::Board
        } else {
            SavedAs::Puzzle
        })
    }

    fn hand_over_board(&mut self, layout: Layout, saved_as: Option<SavedAs>) {
        let puzzle = match saved_as {
            Some(SavedAs::Board) => None,
            Some(SavedAs::Puzzle) if layout.puzzle_clues().is_some() => Some(layout.clone()),
            _ => self.views.puzzles.recognise(&layout.position),
        };
        match puzzle {
            Some(puzzle) => self.shell.send(Action::Puzzles(PuzzleAction::Open(puzzle.into()))),
            None => self.shell.send(Action::Play(PlayAction::Take(layout.into()))),
        }
    }
}
