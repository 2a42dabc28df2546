//! Which commands can run now, and what each does.

use super::action::Request;
use super::command::{BrowseCommand, Command, WatchCommand};
use super::dialog::Dialog;
use super::files::FileRequest;
use super::settings::{Setting, View};
use super::solutions::Content;
use super::state::App;
use super::watch::Watch;
use crate::board::{Position, Size};
use crate::play::Game;
use crate::trace::STRATEGIES;

/// The largest board that is copied: a megabyte or so, which any clipboard takes at once.
const LARGEST_COPIED: usize = 200_000;

impl App {
    pub(crate) fn can(&self, command: Command) -> bool {
        let (view, can_open) = (self.view(), self.files.request.is_none());
        let can_save = can_open && self.files.saving.is_none();
        let shows_board_up_to = |largest| match view {
            View::Watch => !self.shows_finds(),
            View::Play => true,
            View::Solutions => self.solutions.shown().is_some_and(|entry| entry.board.side() <= largest),
        };
        match command {
            Command::Open => can_open,
            Command::ReadAs => can_open && (self.terms().is_some() || self.files.last_input.is_some()),
            Command::SaveTable => can_save && self.solutions.class.is_some(),
            Command::SaveComparison => can_save && self.watch.comparison.table().is_some(),
            Command::SaveSolutions | Command::SavePosition => can_save,
            Command::SavePicture => can_save && self.can_draw_picture(),
            Command::SaveFound => can_save && view == View::Watch && self.watch.finds.total() > 0,
            Command::SaveTrace => can_save && self.watch.furthest > 0,
            Command::Undo => self.game.can_undo() || self.looks_elsewhere(),
            Command::Redo => self.game.can_redo(),
            Command::Copy => shows_board_up_to(LARGEST_COPIED),
            Command::PlayFromHere => view != View::Play && self.shown_position().is_some(),
            Command::StopCounting => self.solutions.counts().is_busy(),
            Command::Watch(command) => view == View::Watch && self.watch.can(command),
            Command::Play(command) => self.can_play(command),
            Command::Browse(command) => view == View::Solutions && self.solutions.can(command),
            Command::Show(_) | Command::Present | Command::Cancel | Command::Quit | Command::Paste => true,
            Command::ZoomIn | Command::ZoomOut | Command::ZoomReset => true,
            Command::Help | Command::Keys | Command::Licences | Command::Tour => true,
            Command::Menus => !self.is_presenting,
        }
    }

    /// A command that cannot run now does nothing.
    pub(super) fn run(&mut self, command: Command) {
        if !self.can(command) {
            return;
        }
        match command {
            Command::Show(view) => self.show(view),
            Command::Open => self.files.request = Some(FileRequest::Open),
            Command::ReadAs => self.read_as(),
            Command::SaveTable => self.save_table(),
            Command::SaveComparison => self.save_comparison(),
            Command::SaveSolutions => self.open_sheet(),
            Command::SaveFound => self.open_sheet_of_finds(),
            Command::SavePosition => self.save_position(),
            Command::SavePicture => self.open_picture(),
            Command::SaveTrace => self.save_trace(),
            Command::Quit if self.files.saving.is_none() => self.requests.push(Request::Quit),
            Command::Quit => {
                self.dialogs.retain(|dialog| !matches!(dialog, Dialog::QuitInMidSave));
                self.dialogs.push(Dialog::QuitInMidSave);
            }
            Command::Undo if self.looks_elsewhere() => self.look_back(),
            Command::Undo => self.retrace(Game::undo),
            Command::Redo => self.retrace(Game::redo),
            Command::Copy => self.copy(),
            Command::Paste => self.requests.push(Request::Paste),
            Command::ZoomIn => self.settings.zoom_by(10),
            Command::ZoomOut => self.settings.zoom_by(-10),
            Command::ZoomReset => self.settings.zoom_percent = 100,
            Command::Present => self.present(!self.is_presenting),
            Command::Cancel => self.cancel(),
            Command::Menus => self.requests.push(Request::FocusMenus),
            Command::Help => self.dialogs.push(Dialog::Help),
            Command::Keys => self.dialogs.push(Dialog::Keys),
            Command::Licences => self.dialogs.push(Dialog::Licences),
            Command::Tour => self.start_tour(),
            Command::PlayFromHere => self.play_from_here(),
            Command::StopCounting => self.solutions.stop_counting(&mut self.settings),
            Command::Watch(command) => {
                // An action just before this one may have changed which search is meant.
                self.watch.follow(&self.starting_position(), self.settings.strategy());
                self.watch.run(command, &mut self.settings, &self.workers);
            }
            Command::Play(command) => self.run_play(command),
            Command::Browse(BrowseCommand::Back) => self.go_back(),
            Command::Browse(command) => self.solutions.run(command, &mut self.settings, &self.workers),
        }
    }

    pub(super) fn show(&mut self, view: View) {
        if view != View::Watch {
            self.watch.pause();
        }
        if view == View::Play && self.view() != View::Play && !self.play_keeps_its_size() {
            self.resize_game(self.size());
        }
        self.settings.view = view;
    }

    fn present(&mut self, is_on: bool) {
        if self.is_presenting != is_on {
            self.is_presenting = is_on;
            self.requests.push(Request::FullScreen(is_on));
        }
    }

    /// Only in Play does it touch the game. A side that the view does not take changes nothing.
    pub(super) fn resize(&mut self, side: usize) {
        match (Size::new(side), self.view()) {
            _ if side == self.side() => {}
            (Ok(size), view) => {
                self.solutions.show_own();
                if view == View::Play { self.resize_game(size) } else { self.look_at(size) }
            }
            (Err(_), View::Solutions) => self.solutions.show_large(side, None, &self.workers),
            (Err(_), View::Watch | View::Play) => {}
        }
    }

    fn look_at(&mut self, size: Size) {
        self.settings.other_size = (size != self.game.position().size()).then_some(size.get());
    }

    /// Whether this view shows a list, or another size than Play. Undo first comes back from that.
    fn looks_elsewhere(&self) -> bool {
        self.content().is_some_and(|content| !matches!(content, Content::Own))
            || self.size() != self.game.position().size()
    }

    fn look_back(&mut self) {
        match self.content() {
            Some(Content::List(_) | Content::Class | Content::Large { .. }) => self.go_back(),
            Some(Content::Own) | None => self.settings.other_size = None,
        }
    }

    fn start_tour(&mut self) {
        self.show(View::Watch);
        self.look_at(Size::EIGHT);
        self.settings.set(Setting::Strategy(STRATEGIES[0]));
        (self.settings.use_position, self.settings.offer_tour) = (false, false);
        self.watch = Watch::new(&Position::empty(Size::EIGHT), STRATEGIES[0], self.watch.tuning);
        self.settings.large_tree = false;
        self.watch.visit_stop(0, &self.workers);
    }

    pub(super) fn stay_here(&mut self) {
        (self.watch.inspected, self.solutions.is_inspected) = (None, false);
    }

    /// Stops one thing: first what is in front of the user, and last what it would cost most to stop.
    fn cancel(&mut self) {
        let view = self.view();
        if self.is_presenting {
            self.present(false);
        } else if self.offers_play_from_here() {
            self.stay_here();
        } else if self.can(Command::Watch(WatchCommand::EndTour)) {
            self.run(Command::Watch(WatchCommand::EndTour));
        } else if self.can(Command::Watch(WatchCommand::EndTurns)) {
            self.run(Command::Watch(WatchCommand::EndTurns));
        } else if self.watch.is_running() {
            self.watch.pause();
        } else if view == View::Play && self.play.has_aside() {
            self.play.put_aside_away();
        } else if view == View::Solutions && self.solutions.is_on_the_way() {
            self.solutions.stop_on_the_way();
        } else if self.files.opening.is_some() {
            self.files.opening = None;
        } else if self.files.saving.is_some() {
            self.files.cancel_save();
        } else if matches!(self.content(), Some(Content::List(_))) && self.solutions.class.is_some() {
            self.go_back();
        } else if matches!(self.content(), Some(Content::Own)) {
            self.run(Command::StopCounting);
        }
    }

    /// After a click on a board that is not Play's.
    pub(crate) fn offers_play_from_here(&self) -> bool {
        match self.view() {
            View::Watch => self.watch.inspected.is_some(),
            View::Play => false,
            View::Solutions => self.solutions.is_inspected && self.can(Command::PlayFromHere),
        }
    }
}
