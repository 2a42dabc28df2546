//! What Puzzles does with each command and action, and what it shows.

use std::time::Duration;

use super::command::{Disclosure, PuzzleAction, PuzzleCommand};
use super::game::PuzzleGame;
use super::state::{PuzzlePage, Puzzles};
use crate::app::action::Request;
use crate::app::command::Command;
use crate::app::game_board::{BoardCommand, GameBoard};
use crate::app::input::Gesture;
use crate::app::shell::Shell;
use crate::app::view::View;
use crate::app::view_state::ViewState;
use crate::board::{Layout, Size};
use crate::message::{Caption, message};
use crate::play::{Game, LADDER, Move, puzzle};
use crate::scene::{Explanation, LegendEntry, Scene};

impl Puzzles {
    fn can_run(&self, command: PuzzleCommand) -> bool {
        let page = self.page();
        match command {
            PuzzleCommand::New(_) | PuzzleCommand::Next | PuzzleCommand::OfTheDay => true,
            PuzzleCommand::TypeCode | PuzzleCommand::Make => true,
            PuzzleCommand::Climb => self.next_rung().is_some(),
            PuzzleCommand::Pause => {
                matches!(page, PuzzlePage::Game(game) if game.is_timed() || game.is_paused())
            }
            PuzzleCommand::CopyResult => matches!(page, PuzzlePage::Game(game) if game.attempt().won),
            PuzzleCommand::Restart => {
                matches!(page, PuzzlePage::Game(game) if game.has_moves() && !game.is_paused())
            }
            PuzzleCommand::FrontPage => !matches!(page, PuzzlePage::Front),
            PuzzleCommand::EditCopy => matches!(page, PuzzlePage::Game(game) if !game.is_paused()),
            PuzzleCommand::FinishEditing => matches!(page, PuzzlePage::Editor(_)),
        }
    }

    fn run_own(&mut self, command: PuzzleCommand, shell: &mut Shell) {
        match command {
            PuzzleCommand::New(level) => self.make_new(level, shell),
            PuzzleCommand::Next => self.open_next(shell),
            PuzzleCommand::OfTheDay => self.make_of_the_day(self.today(), shell),
            PuzzleCommand::Climb => self.open_rung(self.next_rung().unwrap_or(0), shell),
            PuzzleCommand::Pause => {
                if let Some(game) = &mut self.game {
                    game.toggle_pause();
                    shell.request(Request::FocusBoard);
                }
            }
            PuzzleCommand::CopyResult => {
                if let Some(game) = &self.game {
                    shell.request(Request::Copy(shell.language.say(game.text_to_share())));
                    shell.say(message!("puzzles-copied-result"), None);
                }
            }
            PuzzleCommand::Restart => self.run(Command::Board(BoardCommand::Clear), shell),
            PuzzleCommand::FrontPage => self.show_front_page(shell),
            PuzzleCommand::TypeCode => {
                self.show_front_page(shell);
                shell.request(Request::FocusField);
            }
            PuzzleCommand::Make => {
                self.show_front_page(shell);
                self.start_editing();
            }
            PuzzleCommand::EditCopy if self.game.as_ref().is_some_and(PuzzleGame::must_ask_before_help) => {
                shell.dialogs.push(Disclosure::Editor.question());
            }
            PuzzleCommand::EditCopy => self.start_editing(),
            PuzzleCommand::FinishEditing => self.finish_editing(shell),
        }
        shell.show(View::Puzzles);
    }

    fn open_next(&mut self, shell: &mut Shell) {
        let game = self.game.as_ref();
        match game.and_then(PuzzleGame::rung) {
            Some(index) if index + 1 < LADDER.len() => self.open_rung(index + 1, shell),
            _ => self.make_new(game.and_then(|game| game.attempt().level).unwrap_or(self.level), shell),
        }
    }

    pub(in crate::app) fn apply(&mut self, action: PuzzleAction, shell: &mut Shell) {
        match action {
            PuzzleAction::Open(layout) => {
                self.open(*layout, shell);
                shell.show(View::Puzzles);
            }
            PuzzleAction::Resume(key) => self.resume(&key, shell),
            PuzzleAction::Discard(key) => self.discard(key, shell),
            PuzzleAction::BringBack(kept) => self.games.keep(&kept.key, Game::clone(&kept.game)),
            PuzzleAction::OpenDay(day) => self.make_of_the_day(day, shell),
            PuzzleAction::OpenRung(index) => self.open_rung(index, shell),
            PuzzleAction::EditCopy => self.start_editing(),
            PuzzleAction::TakeHelp(disclosure) => {
                if let Some(game) = &mut self.game {
                    game.give_help(disclosure, shell);
                }
            }
            PuzzleAction::PickTool(tool) => {
                if let Some(editor) = &mut self.editor {
                    editor.tool = Some(tool);
                }
            }
            PuzzleAction::ShowClock(is_on) => self.shows_clock = is_on,
            PuzzleAction::Type(typing) => self.typed.apply(typing, shell),
        }
    }
}

impl ViewState for Puzzles {
    fn can(&self, command: Command, _shell: &Shell) -> bool {
        match (command, self.page()) {
            (Command::Puzzles(command), _) => self.can_run(command),
            (_, PuzzlePage::Front) | (Command::Board(BoardCommand::Turn | BoardCommand::Mirror), _) => false,
            // Help would be asked for in a game that is about to give way.
            (Command::Help(_) | Command::PlayFromHere, _) if self.making.is_busy() => false,
            (_, PuzzlePage::Editor(editor)) => editor.can(command),
            (_, PuzzlePage::Game(game)) if game.is_paused() => command == Command::Board(BoardCommand::Enter),
            // The clues of a game can never be cleared.
            (Command::Board(BoardCommand::Clear), PuzzlePage::Game(game)) => game.has_moves(),
            (Command::PlayFromHere, PuzzlePage::Game(_)) => true,
            (_, PuzzlePage::Game(game)) => game.board().can(command),
        }
    }

    fn run(&mut self, command: Command, shell: &mut Shell) {
        if let Command::Puzzles(command) = command {
            self.run_own(command, shell);
        } else if let Some(editor) = &mut self.editor {
            editor.run(command, shell);
        } else if let Some(game) = &mut self.game {
            // Enter takes the default button, where there is one in sight.
            match command {
                Command::Board(BoardCommand::Enter) if game.is_paused() => {
                    self.run_own(PuzzleCommand::Pause, shell)
                }
                Command::Board(BoardCommand::Enter) if game.board().is_solved() => {
                    self.run_own(self.way_on(), shell)
                }
                _ => game.run(command, shell),
            }
        }
    }

    /// A game keeps its size. The editor's board changes, and on the front page the next puzzle's size does.
    fn resize(&mut self, side: usize, _shell: &mut Shell) {
        let Ok(size) = Size::new(side) else { return };
        if let Some(editor) = &mut self.editor {
            editor.make(Move::Resize(size));
        } else if self.game.is_none() && puzzle::SIDES.contains(&side) {
            self.size = size;
        }
    }

    fn gesture(&mut self, gesture: Gesture, _shell: &mut Shell) {
        if let Some(editor) = &mut self.editor {
            editor.gesture(gesture);
        } else if let Some(game) = &mut self.game {
            game.gesture(gesture);
        }
    }

    fn cancel(&mut self, shell: &mut Shell) -> bool {
        if self.making.is_busy() {
            self.making.forget();
            return true;
        }
        if self.editor.is_some() {
            self.finish_editing(shell);
            return true;
        }
        self.game.as_mut().is_some_and(|game| game.cancel())
    }

    fn follow(&mut self, shell: &mut Shell) {
        let Some(game) = &mut self.game else { return };
        if self.editor.as_ref().is_some_and(|editor| editor.game().can_undo()) {
            game.give_help(Disclosure::Editor, shell);
        }
        game.follow(&mut self.games, &mut self.records);
    }

    fn refresh(&mut self, now: Duration, shell: &mut Shell) {
        let today = self.today();
        self.todays
            .follow(Some(today), &shell.workers, |day, outbox| puzzle::of_the_day(day, &outbox.cancel).ok());
        if let Some((wanted, puzzle)) = self.making.take() {
            self.take_made_puzzle(wanted, puzzle, shell);
        }
        let is_shown = shell.shows(View::Puzzles);
        if let Some(editor) = &mut self.editor {
            editor.refresh(is_shown, &shell.workers);
        }
        if let Some(game) = &mut self.game {
            game.refresh(is_shown && self.editor.is_none(), now, today, shell);
        }
    }

    fn has_work_in_hand(&self) -> bool {
        self.making.is_busy()
            || self.todays.is_busy()
            || self.editor.as_ref().is_some_and(GameBoard::is_busy)
            || self.game.as_ref().is_some_and(|game| game.is_busy())
    }

    fn close(&mut self) {
        if let Some(game) = &mut self.game {
            game.put_down(&mut self.games, &mut self.records);
        }
    }

    fn side(&self, _shell: &Shell) -> usize {
        let board = self.editor.as_ref().or(self.game.as_ref().map(PuzzleGame::board));
        board.map_or(self.size, |board| board.layout().size()).get()
    }

    fn scene(&self, shell: &Shell) -> Option<Scene> {
        Some(self.game_board()?.scene(&shell.settings))
    }

    fn layout(&self, _shell: &Shell) -> Option<Layout> {
        Some(self.game_board()?.layout().clone())
    }

    fn game_board(&self) -> Option<&GameBoard> {
        match self.page() {
            PuzzlePage::Front => None,
            PuzzlePage::Game(game) if game.is_paused() => None,
            PuzzlePage::Game(game) => Some(game.board()),
            PuzzlePage::Editor(editor) => Some(editor),
        }
    }

    fn caption(&self, shell: &Shell) -> Caption {
        if self.making.is_busy() {
            return Caption::new(message!("puzzles-making"), message!("puzzles-making.detail"));
        }
        match self.page() {
            PuzzlePage::Front => Caption::default(),
            PuzzlePage::Game(game) => game.board().caption(&shell.settings, game.grade()),
            PuzzlePage::Editor(editor) => editor.caption(&shell.settings, None),
        }
    }

    fn legend(&self, scene: &Scene, _shell: &Shell) -> Vec<LegendEntry> {
        self.game_board().map(|board| board.legend(scene)).unwrap_or_default()
    }

    fn explanation(&self, shell: &Shell) -> Explanation {
        self.game_board().map(|board| board.explanation(&shell.settings)).unwrap_or_default()
    }

    fn save_command(&self) -> Command {
        if matches!(self.page(), PuzzlePage::Front) { Command::SaveSolutions } else { Command::SavePosition }
    }
}
