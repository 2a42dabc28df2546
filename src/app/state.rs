//! The app, and what can be read from it.

use std::cell::RefCell;
use std::path::PathBuf;

use super::action::{Action, Request};
use super::dialog::{Dialog, Notice};
use super::files::Files;
use super::play::Play;
use super::settings::{Settings, View};
use super::solutions::{Content, Solutions};
use super::store::Store;
use super::stored_state::StoredState;
use super::watch::{Watch, WatchTab};
use crate::board::{Labels, Position, Size};
use crate::jobs::Workers;
use crate::play::{Collection, Game, Records};
use crate::scene::{Piece, Scene};
use crate::words::{Caption, counted};

/// From outside, it is changed only by [`App::send`] and then [`App::update`].
pub struct App {
    pub(super) settings: Settings,
    pub(super) game: Game,
    pub(super) collection: Collection,
    pub(super) records: Records,
    pub(super) watch: Watch,
    pub(super) play: Play,
    pub(super) solutions: Solutions,
    pub(super) files: Files,
    pub(super) is_presenting: bool,
    /// The last is on show, so that trouble in the background costs no one an open question.
    pub(super) dialogs: Vec<Dialog>,
    pub(super) notice: Option<Notice>,
    pub(super) actions: RefCell<Vec<Action>>,
    pub(super) requests: Vec<Request>,
    pub(super) store: Option<Store>,
    pub(super) workers: Workers,
}

impl App {
    /// Keeps its state in `folder`, if there is one.
    pub fn new(folder: Option<PathBuf>, workers: Workers) -> Self {
        let store = folder.as_deref().map(|folder| Store::open(folder, &workers));
        let StoredState { settings, game, collection, records } =
            store.as_ref().map(Store::state).unwrap_or_default();
        Self {
            watch: Watch::new(game.position(), settings.strategy(), Default::default()),
            solutions: Solutions::new(game.position(), folder.map(|folder| folder.join("counts"))),
            settings,
            game,
            collection,
            records,
            play: Play::default(),
            files: Files::default(),
            is_presenting: false,
            dialogs: Vec::new(),
            notice: None,
            actions: RefCell::default(),
            requests: Vec::new(),
            store,
            workers,
        }
    }

    /// It waits for the next update.
    pub fn send(&self, action: impl Into<Action>) {
        self.actions.borrow_mut().push(action.into());
    }

    pub(crate) fn has_actions(&self) -> bool {
        !self.actions.borrow().is_empty()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn collection(&self) -> &Collection {
        &self.collection
    }

    pub(crate) fn records(&self) -> &Records {
        &self.records
    }

    pub fn watch(&self) -> &Watch {
        &self.watch
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn solutions(&self) -> &Solutions {
        &self.solutions
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    pub(crate) fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    pub(crate) fn shows_large_tree(&self) -> bool {
        self.view() == View::Watch && self.settings.large_tree && !self.shows_comparison()
    }

    /// Whether Compare's chart takes the middle of the window.
    pub(crate) fn shows_comparison(&self) -> bool {
        self.view() == View::Watch && self.watch.tab == WatchTab::Compare && self.settings.show_details
    }

    /// Whether the solutions that Watch has found take the middle of the window.
    pub(crate) fn shows_finds(&self) -> bool {
        self.view() == View::Watch && self.watch.shows_finds() && !self.settings.large_tree
    }

    pub(crate) fn dialog(&self) -> Option<&Dialog> {
        self.dialogs.last()
    }

    pub(crate) fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub(crate) fn view(&self) -> View {
        self.settings.view
    }

    /// Of the view's own board. Play keeps its game while the other views look at another size.
    pub fn size(&self) -> Size {
        let other = self.settings.other_size.filter(|_| self.view() != View::Play);
        other.and_then(|side| Size::new(side).ok()).unwrap_or(self.game.position().size())
    }

    /// What Solutions has on show, while that is the view.
    pub(crate) fn content(&self) -> Option<&Content> {
        (self.view() == View::Solutions).then(|| self.solutions.content())
    }

    /// Of the board on show, which in Solutions may be a huge one or from a list.
    pub fn side(&self) -> usize {
        self.content().and(self.solutions.other_side()).unwrap_or(self.size().get())
    }

    pub(crate) fn labels(&self) -> Labels {
        let of_entry = self.content().and(self.solutions.shown()).map(|entry| entry.labels);
        of_entry.unwrap_or(Labels::of_side(self.side(), false)).or_chess(self.settings.chess_labels)
    }

    /// Play's position, if there is one to start from at the size on show.
    pub(crate) fn own_position(&self) -> Option<&Position> {
        Some(self.game.position())
            .filter(|position| !position.is_empty() && position.size().get() == self.side())
    }

    /// For the switch that starts from it: "With my 2 queens".
    pub(crate) fn position_name(&self) -> String {
        let layout = self.game.layout();
        match (layout.puzzle_clues(), layout.free_queens().count() as u64) {
            (None, own) => format!("With my {}", counted(own, "queen")),
            (Some(_), 0) => "With the puzzle's clues".into(),
            (Some(_), own) => format!("With the clues and my {}", counted(own, "queen")),
        }
    }

    pub(crate) fn uses_position(&self) -> bool {
        self.settings.use_position && self.game.position().size() == self.size()
    }

    /// Where Watch and Solutions start from.
    pub(crate) fn starting_position(&self) -> Position {
        if self.uses_position() { self.game.position().clone() } else { Position::empty(self.size()) }
    }

    /// Whether Play is at another size than this view, and has a game there that it will not give up.
    pub(crate) fn play_keeps_its_size(&self) -> bool {
        self.game.position().size() != self.size() && (!self.game.layout().is_blank() || self.game.can_redo())
    }

    pub(super) fn click_leads_to_play(&self) -> bool {
        !self.watch.has_begun() && !self.is_presenting && !self.play_keeps_its_size()
    }

    /// `None` for a board too large to draw square by square.
    pub fn scene(&self) -> Option<Scene> {
        let scene = match self.view() {
            View::Watch => self.watch.scene(&self.settings),
            View::Play => self.play.scene(self.game.layout(), &self.settings),
            View::Solutions => self.solutions.scene()?,
        };
        let is_list = matches!(self.content(), Some(Content::List(_)));
        let is_given = |queen: &_| !is_list && scene.piece_on(*queen) == Some(Piece::White);
        let fixed = self.game.layout().fixed.iter().filter(is_given).collect();
        Some(Scene { labels: Some(self.labels()), fixed, ..scene })
    }

    /// The board in the middle of the window, if it is a position.
    pub(super) fn shown_position(&self) -> Option<Position> {
        match self.view() {
            View::Watch => (!self.shows_finds()).then(|| self.watch.search().board()),
            View::Play => Some(self.game.position().clone()),
            View::Solutions => self.solutions.shown_position(),
        }
    }

    pub fn caption(&self) -> Caption {
        match self.view() {
            View::Watch if self.shows_comparison() => self.watch.comparison.caption(),
            View::Watch => self.watch.caption(self.labels(), self.click_leads_to_play()),
            View::Play => self.play.caption(self.game.layout(), &self.settings, self.labels()),
            View::Solutions => self.solutions.caption(self.settings.chess_labels),
        }
    }

    /// Whether some action or work will still be heard from.
    pub fn is_busy(&self) -> bool {
        self.has_actions()
            || self.watch.is_busy()
            || self.play.is_busy()
            || self.solutions.is_busy()
            || self.files.saving.is_some()
            || self.files.opening.is_some()
            || matches!(self.dialog(), Some(Dialog::Sheet(sheet)) if sheet.is_busy())
            || matches!(self.dialog(), Some(Dialog::Picture(draft)) if draft.is_busy())
    }

    pub(super) fn say(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), offer: None });
    }

    pub(super) fn complain(&mut self, title: impl Into<String>, text: String) {
        self.dialogs.push(Dialog::Problem { title: title.into(), text, offers_read_as: false });
    }
}
