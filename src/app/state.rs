//! The app, and what the window can read from it.

use std::cell::RefCell;
use std::path::PathBuf;

use chrono::NaiveDate;

use super::action::Action;
use super::check::Check;
use super::command::Command;
use super::dialog::{Dialog, Notice, Work};
use super::files::Files;
use super::game_board::GameBoard;
use super::play::Play;
use super::puzzles::Puzzles;
use super::settings::Settings;
use super::shell::Shell;
use super::solutions::SolutionsView;
use super::store::{Store, StoredState};
use super::view::View;
use super::view_state::ViewState;
use super::watch::Watch;
use crate::board::{Labels, Size};
use crate::jobs::Workers;
use crate::jobs::listed_board::ListedBoard;
use crate::language::Language;
use crate::message::{Caption, Message};
use crate::scene::{LegendEntry, Scene};

/// From outside, it is changed only by [`App::send`] and then [`App::update`].
pub struct App {
    pub(super) shell: Shell,
    pub(super) views: Views,
    pub(super) actions: RefCell<Vec<Action>>,
    pub(super) store: Option<Store>,
    pub(super) folder: Option<PathBuf>,
    pub(super) today: fn() -> NaiveDate,
    pub(super) has_closed: bool,
}

pub(super) struct Views {
    pub watch: Watch,
    pub play: Play,
    pub solutions: SolutionsView,
    pub puzzles: Puzzles,
    pub check: Check,
}

impl Views {
    pub fn get(&self, view: View) -> &dyn ViewState {
        match view {
            View::Watch => &self.watch,
            View::Play => &self.play,
            View::Solutions => &self.solutions,
            View::Puzzles => &self.puzzles,
            View::Check => &self.check,
        }
    }

    pub fn get_mut(&mut self, view: View) -> &mut dyn ViewState {
        match view {
            View::Watch => &mut self.watch,
            View::Play => &mut self.play,
            View::Solutions => &mut self.solutions,
            View::Puzzles => &mut self.puzzles,
            View::Check => &mut self.check,
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &dyn ViewState> {
        View::ALL.into_iter().map(|view| self.get(view))
    }
}

impl App {
    /// Keeps its state in `folder`, if there is one, and asks `today` for the date.
    pub fn new(folder: Option<PathBuf>, workers: Workers, today: fn() -> NaiveDate) -> Self {
        let store = folder.as_deref().map(|folder| Store::open(folder, &workers));
        let stored = store.as_ref().map(Store::state).unwrap_or_default();
        let mut shell = Shell::new(stored.settings, stored.size, workers);
        let views = Views {
            watch: Watch::new(stored.watch, &shell),
            play: Play::new(stored.play),
            solutions: SolutionsView::new(
                stored.solutions,
                &shell,
                folder.as_ref().map(|own| own.join("counts")),
            ),
            puzzles: Puzzles::new(stored.puzzles, today),
            check: Check::new(stored.check),
        };
        views.puzzles.offer_todays(&mut shell);
        Self { shell, views, actions: RefCell::default(), store, folder, today, has_closed: false }
    }

    pub(super) fn state_to_store(&self) -> StoredState {
        StoredState {
            settings: self.shell.settings.clone(),
            size: self.shell.size,
            watch: self.views.watch.stored(),
            play: self.views.play.stored(),
            solutions: self.views.solutions.stored(&self.shell),
            puzzles: self.views.puzzles.stored(),
            check: self.views.check.stored(),
        }
    }

    /// The action waits for the next update.
    pub fn send(&self, action: impl Into<Action>) {
        self.actions.borrow_mut().push(action.into());
    }

    pub(crate) fn has_actions(&self) -> bool {
        !self.actions.borrow().is_empty()
    }

    pub fn watch(&self) -> &Watch {
        &self.views.watch
    }

    pub fn play(&self) -> &Play {
        &self.views.play
    }

    pub fn solutions(&self) -> &SolutionsView {
        &self.views.solutions
    }

    pub fn puzzles(&self) -> &Puzzles {
        &self.views.puzzles
    }

    pub fn check(&self) -> &Check {
        &self.views.check
    }

    pub fn language(&self) -> &Language {
        &self.shell.language
    }

    pub fn settings(&self) -> &Settings {
        &self.shell.settings
    }

    /// The size that Watch, Play and Solutions share.
    pub fn shared_size(&self) -> Size {
        self.shell.size
    }

    pub fn files(&self) -> &Files {
        &self.shell.files
    }

    pub(crate) fn is_presenting(&self) -> bool {
        self.shell.is_presenting
    }

    pub(crate) fn has_focus(&self) -> bool {
        self.shell.has_focus
    }

    pub(crate) fn dialog(&self) -> Option<&Dialog> {
        self.shell.dialogs.last()
    }

    /// The titles of the problems that have been reported, and not yet dismissed.
    pub fn problems(&self) -> impl Iterator<Item = &Message> {
        self.shell.dialogs.iter().filter_map(|dialog| match dialog {
            Dialog::Problem { title, .. } => Some(title),
            _ => None,
        })
    }

    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.shell.notice.as_ref()
    }

    pub fn view(&self) -> View {
        self.shell.settings.view
    }

    pub(super) fn shown(&self) -> &dyn ViewState {
        self.views.get(self.view())
    }

    /// The side of the board on show.
    pub fn side(&self) -> usize {
        self.shown().side(&self.shell)
    }

    /// How the rows and columns of a board of the side on show are named.
    pub(crate) fn labels(&self) -> Labels {
        self.shell.settings.labels(self.side())
    }

    /// The board on show, unless there is none or it is too large to draw square by square.
    pub fn scene(&self) -> Option<Scene> {
        self.shown().scene(&self.shell)
    }

    pub(crate) fn entry(&self) -> Option<&ListedBoard> {
        self.shown().entry()
    }

    pub fn game_board(&self) -> Option<&GameBoard> {
        self.shown().game_board()
    }

    pub fn caption(&self) -> Caption {
        self.shown().caption(&self.shell)
    }

    /// Explains the marks of `scene`, which is the board on show.
    pub(crate) fn legend(&self, scene: &Scene) -> Vec<LegendEntry> {
        self.shown().legend(scene, &self.shell)
    }

    pub(crate) fn offers_play_from_here(&self) -> bool {
        self.shown().offers_play_from_here() && self.shown().can(Command::PlayFromHere, &self.shell)
    }

    /// The command that Ctrl+S stands for.
    pub(crate) fn save_command(&self) -> Command {
        self.shown().save_command()
    }

    /// The long work that is going on.
    pub(crate) fn work(&self) -> Vec<Work> {
        let mut work = Vec::new();
        if let Some(saving) = &self.shell.files.saving {
            work.push(Work::of_transfer(saving, Action::CancelSave));
        }
        if let Some(opening) = &self.shell.files.opening {
            work.push(Work::of_transfer(opening, Action::CancelOpen));
        }
        work.extend(self.views.all().filter_map(|view| view.work(&self.shell)));
        work
    }

    /// Whether a file or a class is being read, or an action waits that may begin that.
    pub(crate) fn is_opening(&self) -> bool {
        self.has_actions() || self.shell.files.opening.is_some() || self.views.check.is_reading()
    }

    /// Until it has, closing the window may lead to a question.
    pub(crate) fn has_closed(&self) -> bool {
        self.has_closed
    }

    /// Whether some action or work will still be heard from, even if no time passes.
    pub fn has_work_in_hand(&self) -> bool {
        let is_dialog_busy = match self.dialog() {
            Some(Dialog::Sheet(sheet)) => sheet.is_busy(),
            Some(Dialog::Picture(draft)) => draft.is_busy(),
            Some(Dialog::Handout(draft)) => draft.is_busy(),
            _ => false,
        };
        self.has_actions()
            || is_dialog_busy
            || self.shell.copying.is_busy()
            || self.shell.files.saving.is_some()
            || self.shell.files.opening.is_some()
            || self.views.all().any(ViewState::has_work_in_hand)
    }

    /// Whether anything will change without the user's doing.
    pub fn is_busy(&self) -> bool {
        self.has_work_in_hand() || self.views.watch.is_running()
    }
}
