//! The puzzle that is open: its board, its grade, its clock, the help that it has had, and its win.

use std::time::Duration;

use chrono::NaiveDate;

use super::clock::Clock;
use super::command::Disclosure;
use super::help::question_on_solving;
use super::result::{sentence_on_winning, text_to_share};
use crate::app::action::{Action, Request};
use crate::app::command::Command;
use crate::app::game_board::{GameBoard, Help};
use crate::app::input::Gesture;
use crate::app::play::PlayAction;
use crate::app::shell::Shell;
use crate::app::solutions::SolutionsAction;
use crate::app::start::{BoardOrigin, GivenBoard, StartAction};
use crate::app::watch::WatchAction;
use crate::board::{Layout, Position, Symmetry};
use crate::jobs::Background;
use crate::message::Message;
use crate::play::{Attempt, Game, Games, Grade, HintDepth, LADDER, Move, Records};

/// After this long without a sign of them, the player is taken to be away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(300);
/// A running clock is stored this often, in seconds.
const STORED_EVERY: u32 = 10;

pub struct PuzzleGame {
    key: String,
    /// This is private, so that no hint and no aid can be had but through [`Self::give_help`].
    board: GameBoard,
    /// The game as it was last handed to [`Games`].
    kept: Game,
    attempt: Attempt,
    clock: Clock,
    /// The day on which the clock last started.
    playing_since: Option<NaiveDate>,
    is_paused: bool,
    grade: Background<Position, Grade>,
}

impl PuzzleGame {
    /// Takes up a game where it was left, with the time and the help that the records have for it.
    pub(super) fn new(key: String, game: Game, records: &Records) -> Self {
        let untried = Attempt { size: game.layout().size().get(), ..Attempt::default() };
        let mut attempt = records.get(&key).cloned().unwrap_or(untried);
        // The first version of the stored state has no records, and notes help in the game alone.
        attempt.aided |= game.is_aided() && !attempt.won;
        let clock = Clock::stopped_at(attempt.seconds);
        Self {
            key,
            board: GameBoard::new(game.clone()),
            kept: game,
            attempt,
            clock,
            playing_since: None,
            is_paused: false,
            grade: Background::default(),
        }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    pub fn board(&self) -> &GameBoard {
        &self.board
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub(crate) fn grade(&self) -> Option<Grade> {
        self.grade.value().copied().or(self.attempt.level.map(Grade::Level))
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.clock.is_running()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(crate) fn shows_its_win(&self) -> bool {
        self.attempt.won && self.board.is_solved()
    }

    /// Its index in the ladder, if it is a puzzle of that.
    pub(crate) fn rung(&self) -> Option<usize> {
        LADDER.iter().position(|rung| rung.key == self.key)
    }

    pub(super) fn is_timed(&self) -> bool {
        !self.attempt.won && !self.board.is_solved() && self.grade() != Some(Grade::NoSolution)
    }

    /// Whether help would cost the player an unaided win.
    pub(super) fn must_ask_before_help(&self) -> bool {
        !self.attempt.won && !self.attempt.aided && self.grade() != Some(Grade::NoSolution)
    }

    /// Whether Solve would show an answer that the player has neither found nor seen.
    fn would_be_given_up(&self) -> bool {
        !self.attempt.won && !self.attempt.given_up && self.grade() != Some(Grade::NoSolution)
    }

    pub(super) fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
    }

    pub(super) fn text_to_share(&self) -> Message {
        text_to_share(&self.attempt, &self.board.layout().clues().position)
    }

    fn ask_for_help(&mut self, disclosure: Disclosure, shell: &mut Shell) {
        if matches!(disclosure, Disclosure::Help(Help::Solve)) && self.would_be_given_up() {
            shell.dialogs.push(question_on_solving(self.attempt.day.is_some()));
        } else if self.must_ask_before_help() {
            shell.dialogs.push(disclosure.question());
        } else {
            self.give_help(disclosure, shell);
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.grade.is_busy() || self.board.is_busy()
    }

    /// This is the one function that shows a puzzle's answer, or any part of it, and it counts as help.
    pub(super) fn give_help(&mut self, disclosure: Disclosure, shell: &mut Shell) {
        // A win stands as it was made.
        if !self.attempt.won {
            self.attempt.aided = true;
        }
        let layout = self.board.game().shared_layout().clone();
        let take_copy = StartAction::Take(GivenBoard { origin: BoardOrigin::Puzzle, layout: layout.clone() });
        match disclosure {
            Disclosure::Help(Help::Hint) => self.board.give_hint(HintDepth::Reasoning, &shell.workers),
            Disclosure::Help(Help::Solve) => {
                self.attempt.given_up |= self.would_be_given_up();
                self.board.show_answer(&shell.workers);
            }
            Disclosure::Help(Help::Aid(aid)) => self.board.toggle_aid(aid),
            Disclosure::Help(Help::WatchItSolved) => shell.send(WatchAction::Start(take_copy)),
            Disclosure::Help(Help::ShowSolutions) => {
                shell.send(Action::Solutions(SolutionsAction::Start(take_copy)))
            }
            Disclosure::CopyToPlay => {
                shell.send(Action::Play(PlayAction::Take(Layout::clone(&layout).into())))
            }
            Disclosure::Moves(moves) => self.board.make(Move::replace(*moves, true)),
            Disclosure::Editor => {}
        }
    }

    pub(super) fn run(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Help(help) => self.ask_for_help(Disclosure::Help(help), shell),
            Command::PlayFromHere => self.ask_for_help(Disclosure::CopyToPlay, shell),
            _ => self.board.run(command, shell),
        }
    }

    pub(super) fn gesture(&mut self, gesture: Gesture) {
        if !self.is_paused {
            self.board.gesture(gesture);
        }
    }

    pub(super) fn cancel(&mut self) -> bool {
        self.board.cancel()
    }

    pub(super) fn remark(&mut self, remark: Message) {
        self.board.remark(remark);
    }

    pub(super) fn set_day(&mut self, day: NaiveDate) {
        self.attempt.day = Some(day);
    }

    /// Whether the player has put anything on the board.
    pub(super) fn has_moves(&self) -> bool {
        self.board.layout().clues() != *self.board.layout()
    }

    /// Turns the game so that its clues lie as this board's do. Symmetric clues fit in several ways, and then one is
    /// preferred in which the board is one that the game has had.
    pub(super) fn turn_to_fit(&mut self, layout: &Layout) {
        let (moments, _) = self.board.game().moments();
        let clues = self.board.layout().clues();
        let fitting: Vec<_> =
            Symmetry::ALL.into_iter().filter(|&symmetry| clues.image(symmetry) == layout.clues()).collect();
        let has_had_it = |symmetry: &&Symmetry| {
            let position = layout.position.image(symmetry.inverse());
            moments.iter().any(|moment| moment.layout.position == position)
        };
        if let Some(&symmetry) = fitting.iter().find(has_had_it).or(fitting.first())
            && symmetry != Symmetry::Identity
        {
            self.board.turn_game(symmetry);
        }
    }

    /// Takes the queens and crosses of a board with the same clues, as one step of Undo.
    pub(super) fn take_moves(&mut self, layout: Layout, shell: &mut Shell) {
        let (moments, _) = self.board.game().moments();
        let is_own_work = moments.iter().any(|moment| moment.layout.position == layout.position);
        if is_own_work || !layout.has_free_queens() {
            self.board.make(Move::replace(layout, false));
        } else {
            self.ask_for_help(Disclosure::Moves(layout.into()), shell);
        }
    }

    /// Notes a win, and keeps whatever has changed.
    pub(super) fn follow(&mut self, games: &mut Games, records: &mut Records) {
        if self.board.take_new_win() {
            self.board.remark(sentence_on_winning(&self.attempt, records));
            if !self.attempt.won {
                self.attempt.won = true;
                self.attempt.won_on = self.playing_since;
            }
            self.clock.stop();
        }
        if *self.board.game() != self.kept {
            self.kept = self.board.game().clone();
            games.keep(&self.key, self.kept.clone());
        }
        let is_due = records.get(&self.key).is_none_or(|stored| {
            stored.aided != self.attempt.aided
                || stored.given_up != self.attempt.given_up
                || stored.day != self.attempt.day
                || self.attempt.seconds >= stored.seconds.saturating_add(STORED_EVERY)
        });
        if is_due || !self.clock.is_running() {
            records.note(&self.key, &self.attempt);
        }
    }

    /// Stops the clock, and keeps the game as it stands.
    pub(super) fn put_down(&mut self, games: &mut Games, records: &mut Records) {
        self.clock.stop();
        self.follow(games, records);
    }

    /// Grades the puzzle, and runs the clock while the player is looking at the board.
    pub(super) fn refresh(&mut self, is_shown: bool, now: Duration, today: NaiveDate, shell: &mut Shell) {
        self.board.refresh(is_shown, &shell.workers);
        // Turning the board does not change the grade.
        let clues = self.grade.key().cloned().unwrap_or_else(|| self.board.layout().clues().position);
        self.grade
            .follow(Some(clues), &shell.workers, |clues, outbox| Grade::of(&clues, &outbox.cancel).ok());
        if let Some(Grade::Level(level)) = self.grade() {
            self.attempt.level = Some(level);
        }

        let is_player_here = shell.has_focus && now < shell.last_active + LONGEST_THOUGHT;
        let is_board_in_sight = is_shown && !self.is_paused && !shell.is_covered();
        if !self.clock.is_running() {
            self.playing_since = Some(today);
        }
        self.clock.tick(now, is_board_in_sight && is_player_here && self.is_timed());
        self.attempt.seconds = self.clock.seconds();
        if self.clock.is_running() {
            shell.request(Request::UpdateAfter(self.clock.until_next_second()));
        }
    }
}
