//! The shell's own commands: whether each can run now, and what it does. The rest go on to a view.

use super::action::Request;
use super::command::Command;
use super::dialog::Dialog;
use super::files::FileRequest;
use super::state::App;
use super::view::View;
use crate::board::{Arrangement, columns_text};
use crate::message::message;
use crate::notation::grid_text;

/// The largest board that is copied: a megabyte or so, which any clipboard takes at once.
const LARGEST_COPIED: usize = 200_000;
const ZOOM_STEP_PERCENT: i16 = 10;

impl App {
    pub(crate) fn can(&self, command: Command) -> bool {
        let shell = &self.shell;
        match command {
            Command::Open | Command::OpenFolder => shell.files.request.is_none(),
            Command::Save => self.can(self.save_command()),
            Command::SaveSolutions | Command::MakeWorksheet => shell.files.can_save(),
            Command::CopyPicture => self.shown().picture(shell).is_some(),
            Command::SavePosition => shell.files.can_save() && self.shown().layout(shell).is_some(),
            Command::SavePicture => shell.files.can_save() && self.shown().picture(shell).is_some(),
            Command::Copy => match self.entry() {
                Some(entry) => entry.board.side() <= LARGEST_COPIED,
                None => self.shown().layout(shell).is_some(),
            },
            Command::Show(_)
            | Command::Quit
            | Command::Paste
            | Command::ZoomIn
            | Command::ZoomOut
            | Command::ZoomReset
            | Command::Present
            | Command::Cancel
            | Command::Menus
            | Command::GoToBoard
            | Command::ReadBoard
            | Command::Rules
            | Command::Keys
            | Command::About
            | Command::Licences => true,
            for_a_view => self.views.get(for_a_view.owner().unwrap_or(self.view())).can(for_a_view, shell),
        }
    }

    /// A command that cannot run now does nothing.
    pub(super) fn run(&mut self, command: Command) {
        if !self.can(command) {
            return;
        }
        match command {
            Command::Show(view) => self.show(view),
            Command::Open => self.shell.files.request = Some(FileRequest::Open),
            Command::OpenFolder => self.shell.files.request = Some(FileRequest::OpenFolder),
            Command::Save => self.run(self.save_command()),
            Command::SaveSolutions => self.open_sheet(),
            Command::SavePosition => self.save_position(),
            Command::SavePicture => self.open_picture(),
            Command::MakeWorksheet => self.open_worksheet(),
            Command::CopyPicture => self.copy_picture(),
            Command::Quit => self.quit(),
            Command::Copy => self.copy(),
            Command::Paste => self.shell.request(Request::Paste),
            Command::ZoomIn => self.shell.settings.zoom_by(ZOOM_STEP_PERCENT),
            Command::ZoomOut => self.shell.settings.zoom_by(-ZOOM_STEP_PERCENT),
            Command::ZoomReset => self.shell.settings.zoom_percent = 100,
            Command::Present => self.present(!self.shell.is_presenting),
            Command::Cancel => self.cancel(),
            Command::Menus => self.shell.request(Request::FocusMenus),
            Command::GoToBoard => self.shell.request(Request::GoToBoard),
            Command::ReadBoard => self.shell.request(Request::Announce(self.reading_of_board())),
            Command::Rules => self.shell.dialogs.push(Dialog::Rules),
            Command::Keys => self.shell.dialogs.push(Dialog::Keys),
            Command::About => self.shell.dialogs.push(Dialog::About),
            Command::Licences => self.shell.dialogs.push(Dialog::Licences),
            for_a_view => {
                let view = for_a_view.owner().unwrap_or(self.view());
                self.views.get_mut(view).run(for_a_view, &mut self.shell);
            }
        }
    }

    fn show(&mut self, view: View) {
        let before = self.view();
        if view != before {
            self.views.get_mut(before).leave();
            self.shell.settings.view = view;
            self.views.get_mut(view).enter(&mut self.shell);
        }
    }

    fn present(&mut self, is_on: bool) {
        self.shell.is_presenting = is_on;
        self.shell.request(Request::FullScreen(is_on));
    }

    /// Stops one thing: first what is in front of the user, and last what it would cost most to stop.
    fn cancel(&mut self) {
        if self.shell.is_presenting {
            return self.present(false);
        }
        if self.views.get_mut(self.shell.settings.view).cancel(&mut self.shell) {
            return;
        }
        if self.shell.files.opening.take().is_none() {
            self.shell.files.cancel_save();
        }
    }

    fn copy(&mut self) {
        let text = match (self.shown().layout(&self.shell), self.entry()) {
            (Some(layout), _) => grid_text(&layout.position),
            (None, Some(entry)) => huge_board_text(&entry.board),
            (None, None) => return,
        };
        self.shell.request(Request::Copy(text));
        self.shell.say(message!("copied-board"), None);
    }
}

/// A board that is too large for a grid: its columns if each row has one queen, and otherwise its squares.
fn huge_board_text(board: &Arrangement) -> String {
    if board.columns().is_some() {
        return columns_text(board.queens().map(|queen| queen.column)) + "\n";
    }
    board.queens().map(|queen| format!("({},{})", queen.row_number(), queen.column_number())).collect()
}
