//! Play's state, and what it does with each command and action.

use std::time::Duration;

use super::command::{PlayAction, PlayCommand};
use crate::app::action::{Action, Request};
use crate::app::command::Command;
use crate::app::dialog::Offer;
use crate::app::game_board::{Aids, GameBoard, Help, Typed};
use crate::app::input::Gesture;
use crate::app::sheet::Sheet;
use crate::app::shell::Shell;
use crate::app::solutions::SolutionsAction;
use crate::app::start::{BoardOrigin, GivenBoard, StartAction};
use crate::app::view::View;
use crate::app::view_state::ViewState;
use crate::app::watch::WatchAction;
use crate::board::{Arrangement, Layout, Position, Size, Square};
use crate::jobs::Background;
use crate::jobs::export::Source;
use crate::message::{Caption, message};
use crate::play::{Collection, Game, HintDepth, Move};
use crate::scene::{Explanation, LegendEntry, Scene};
use crate::solve::Selection;

/// message!("found-by-you") gives the totals up to this size, where they cost nothing.
const LARGEST_TOTALLED: usize = 16;

/// What Play keeps across a restart.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredPlay {
    pub game: Game,
    pub aids: Aids,
    pub collection: Collection,
}

/// How many there are to find on the empty board.
#[derive(Clone, Copy)]
pub struct AllThereAre {
    pub solutions: u128,
    pub families: u128,
}

pub struct Play {
    board: GameBoard,
    collection: Collection,
    typed: Typed,
    totals: Background<Size, AllThereAre>,
}

impl Default for StoredPlay {
    fn default() -> Self {
        Self { game: Game::new(Size::EIGHT), aids: Aids::default(), collection: Collection::default() }
    }
}

impl Play {
    pub(in crate::app) fn new(stored: StoredPlay) -> Self {
        let mut board = GameBoard::new(stored.game);
        board.aids = stored.aids;
        Self { board, collection: stored.collection, typed: Typed::default(), totals: Background::default() }
    }

    pub(in crate::app) fn stored(&self) -> StoredPlay {
        StoredPlay {
            game: self.board.game().clone(),
            aids: self.board.aids,
            collection: self.collection.clone(),
        }
    }

    pub fn board(&self) -> &GameBoard {
        &self.board
    }

    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    pub(crate) fn typed(&self) -> &Typed {
        &self.typed
    }

    pub(crate) fn totals(&self) -> Option<AllThereAre> {
        self.totals.value().copied()
    }

    pub(crate) fn size(&self) -> Size {
        self.board.layout().size()
    }

    fn give_help(&mut self, help: Help, shell: &mut Shell) {
        match help {
            Help::Hint => self.board.give_hint(HintDepth::NextQueen, &shell.workers),
            Help::Solve => self.board.solve(&shell.workers),
            Help::Aid(aid) => self.board.toggle_aid(aid),
            Help::WatchItSolved => shell.send(WatchAction::Start(self.hand_over())),
            Help::ShowSolutions => shell.send(Action::Solutions(SolutionsAction::Start(self.hand_over()))),
        }
    }

    /// A copy of the board for a view that will show how it can be finished, which is help.
    fn hand_over(&mut self) -> StartAction {
        if !self.board.layout().position.is_empty() {
            self.board.note_aid();
        }
        let layout = self.board.game().shared_layout().clone();
        StartAction::Take(GivenBoard { origin: BoardOrigin::Play, layout })
    }

    pub(in crate::app) fn apply(&mut self, action: PlayAction, shell: &mut Shell) {
        match action {
            PlayAction::Take(layout) => self.take(*layout, shell),
            PlayAction::PlaceQueen(size, square) => self.place_queen(size, square, shell),
            PlayAction::GiveHelp(help) => self.give_help(help, shell),
            PlayAction::Type(typing) => self.typed.apply(typing, shell),
        }
    }

    fn place_queen(&mut self, size: Size, square: Square, shell: &mut Shell) {
        if size != self.size() {
            // The new board and its first queen are one move, so that one Undo brings the old game back.
            let mut position = Position::empty(size);
            position.queens.set(square, true);
            self.replace_board(position.into(), false, shell);
        } else if !self.board.layout().position.queens.contains(square) {
            self.board.gesture(Gesture::Click(square));
        }
        shell.show(View::Play);
    }

    fn take(&mut self, layout: Layout, shell: &mut Shell) {
        let is_someone_elses_work = layout.has_free_queens();
        self.replace_board(layout, is_someone_elses_work, shell);
        shell.show(View::Play);
    }

    fn replace_board(&mut self, layout: Layout, is_aided: bool, shell: &mut Shell) {
        let before = self.board.layout();
        if !before.is_blank() && *before != layout {
            shell.say(
                message!("play-board-replaced"),
                Some(Offer::new(message!("play-bring-back"), Command::Undo)),
            );
        }
        shell.size = layout.size();
        self.board.make(Move::replace(layout, is_aided));
    }

    fn add_to_collection(&mut self) {
        let game = self.board.game();
        let remark = if game.is_aided() {
            message!("found-with-help")
        } else {
            self.collection.add(&Arrangement::from(game.position()).small_columns()).message()
        };
        self.board.remark(remark);
    }
}

impl ViewState for Play {
    fn can(&self, command: Command, shell: &Shell) -> bool {
        match command {
            Command::Play(PlayCommand::Type) => shell.shows(View::Play),
            _ => self.board.can(command),
        }
    }

    fn run(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Play(PlayCommand::Type) => shell.request(Request::FocusField),
            Command::Help(help) => self.give_help(help, shell),
            _ => {
                // Undo and Redo may bring back another size.
                let before = self.size();
                self.board.run(command, shell);
                if self.size() != before {
                    shell.size = self.size();
                }
            }
        }
    }

    fn resize(&mut self, side: usize, shell: &mut Shell) {
        if let Ok(size) = Size::new(side)
            && size != self.size()
        {
            self.board.make(Move::Resize(size));
            shell.size = size;
        }
    }

    fn gesture(&mut self, gesture: Gesture, _shell: &mut Shell) {
        self.board.gesture(gesture);
    }

    /// A board that has nothing on it and nothing to redo takes the size that the user last chose.
    fn enter(&mut self, shell: &mut Shell) {
        if self.board.layout().is_blank() && !self.board.game().can_redo() {
            self.resize(shell.size.get(), shell);
        }
    }

    fn cancel(&mut self, _shell: &mut Shell) -> bool {
        self.board.cancel()
    }

    fn follow(&mut self, shell: &mut Shell) {
        if self.board.take_new_win() {
            self.add_to_collection();
        }
        let shows_aids = shell.shows(View::Play) && self.board.aids.any();
        if shows_aids && !self.board.layout().position.is_empty() {
            self.board.note_aid();
        }
    }

    fn refresh(&mut self, _now: Duration, shell: &mut Shell) {
        let is_shown = shell.shows(View::Play);
        self.board.refresh(is_shown, &shell.workers);
        let size = if is_shown { Some(self.size()) } else { self.totals.key().copied() };
        self.totals.follow(
            size.filter(|size| size.get() <= LARGEST_TOTALLED),
            &shell.workers,
            |size, outbox| {
                let board = Position::empty(size);
                let solutions = Selection::all(&board).count(&outbox.cancel).ok()?;
                let families = Selection::families(&board).count(&outbox.cancel).ok()?;
                Some(AllThereAre { solutions, families })
            },
        );
    }

    fn has_work_in_hand(&self) -> bool {
        self.board.is_busy() || self.totals.is_busy()
    }

    fn side(&self, _shell: &Shell) -> usize {
        self.size().get()
    }

    fn scene(&self, shell: &Shell) -> Option<Scene> {
        Some(self.board.scene(&shell.settings))
    }

    fn layout(&self, _shell: &Shell) -> Option<Layout> {
        Some(self.board.layout().clone())
    }

    fn game_board(&self) -> Option<&GameBoard> {
        Some(&self.board)
    }

    fn caption(&self, shell: &Shell) -> Caption {
        self.board.caption(&shell.settings, None)
    }

    fn sheet(&self, shell: &Shell) -> Sheet {
        let mut sheet = Sheet::of_side(self.side(shell), shell.settings.format);
        let found: Vec<_> = self.collection.of_size(self.size()).map(Vec::from).collect();
        if !found.is_empty() {
            sheet.offer_found(message!("found-by-you"), Source::Collected(found.into_iter().collect()));
        }
        sheet
    }

    fn explanation(&self, shell: &Shell) -> Explanation {
        self.board.explanation(&shell.settings)
    }

    fn legend(&self, scene: &Scene, _shell: &Shell) -> Vec<LegendEntry> {
        self.board.legend(scene)
    }
}
