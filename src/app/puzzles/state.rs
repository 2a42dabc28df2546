//! The games that Puzzles keeps, and the ways between its front page, a game and the editor.

use chrono::NaiveDate;

use super::command::{Disclosure, PuzzleAction, PuzzleCommand};
use super::game::PuzzleGame;
use crate::app::action::{Action, Request};
use crate::app::command::Command;
use crate::app::dialog::Offer;
use crate::app::game_board::{GameBoard, Help, Tool, Typed};
use crate::app::shell::Shell;
use crate::app::view::View;
use crate::board::{Layout, Position, Size};
use crate::jobs::Background;
use crate::message::message;
use crate::play::{Calendar, Game, Games, KeptGame, LADDER, Level, Records, puzzle};

/// What Puzzles keeps across a restart.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredPuzzles {
    pub games: Games,
    pub records: Records,
    /// The key of the game that is open.
    pub open: Option<String>,
    /// The board of the editor, while that is open.
    pub draft: Option<Game>,
    /// The size and the level of the last new puzzle.
    pub size: Size,
    pub level: Level,
    pub shows_clock: bool,
}

/// A puzzle that is being made in the background.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PuzzleOrder {
    New,
    OfTheDay(NaiveDate),
}

/// What is on show.
pub enum PuzzlePage<'a> {
    Front,
    Game(&'a PuzzleGame),
    Editor(&'a GameBoard),
}

pub struct Puzzles {
    pub(super) games: Games,
    pub(super) records: Records,
    /// It stays open behind the editor while a copy of it is edited.
    pub(super) game: Option<PuzzleGame>,
    pub(super) editor: Option<GameBoard>,
    pub(super) size: Size,
    pub(super) level: Level,
    pub shows_clock: bool,
    pub(super) making: Background<PuzzleOrder, Layout>,
    /// The puzzle of today, for the front page and to know its code when that is pasted.
    pub(super) todays: Background<NaiveDate, Layout>,
    pub(super) typed: Typed,
    pub(super) today: fn() -> NaiveDate,
}

impl Default for StoredPuzzles {
    fn default() -> Self {
        Self {
            games: Games::default(),
            records: Records::default(),
            open: None,
            draft: None,
            size: Size::EIGHT,
            level: Level::Easy,
            shows_clock: true,
        }
    }
}

impl Puzzles {
    pub(in crate::app) fn new(stored: StoredPuzzles, today: fn() -> NaiveDate) -> Self {
        let mut puzzles = Self {
            games: stored.games,
            records: stored.records,
            game: None,
            editor: stored.draft.map(editor_of),
            size: stored.size,
            level: stored.level,
            shows_clock: stored.shows_clock,
            making: Background::default(),
            todays: Background::default(),
            typed: Typed::default(),
            today,
        };
        puzzles.game = stored.open.and_then(|key| puzzles.kept_game(&key));
        puzzles
    }

    pub(in crate::app) fn stored(&self) -> StoredPuzzles {
        StoredPuzzles {
            games: self.games.clone(),
            records: self.records.clone(),
            open: self.game.as_ref().map(|game| game.key().to_owned()),
            draft: self.editor.as_ref().map(|editor| editor.game().clone()),
            size: self.size,
            level: self.level,
            shows_clock: self.shows_clock,
        }
    }

    pub fn page(&self) -> PuzzlePage<'_> {
        match (&self.editor, &self.game) {
            (Some(editor), _) => PuzzlePage::Editor(editor),
            (None, Some(game)) => PuzzlePage::Game(game),
            (None, None) => PuzzlePage::Front,
        }
    }

    pub fn games(&self) -> &Games {
        &self.games
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub(crate) fn typed(&self) -> &Typed {
        &self.typed
    }

    pub(crate) fn today(&self) -> NaiveDate {
        (self.today)()
    }

    /// The board of today's game, or the puzzle that it will be played on.
    pub(crate) fn todays_board(&self) -> Option<&Layout> {
        let clues = self.todays.value()?;
        let key = self.records.key_for_day(&Records::key_of(&clues.position), *self.todays.key()?);
        Some(self.games.get(&key).map_or(clues, |game| game.layout()))
    }

    /// The games to resume, the latest first. A look at a puzzle does not make one, but a move does, and so does help,
    /// which is also what a puzzle that the player made has had.
    pub(crate) fn unfinished_games(&self) -> Vec<&KeptGame> {
        let is_unfinished = |KeptGame { key, game }: &&KeptGame| {
            let is_begun =
                game.has_had_a_move() || self.records.get(key).is_some_and(|attempt| attempt.aided);
            is_begun && !game.is_solved() && !self.has_won(key)
        };
        self.games.latest_first().iter().filter(is_unfinished).collect()
    }

    /// Whether today's puzzle is still to be won, and is not the game that is open.
    pub(crate) fn is_todays_waiting(&self) -> bool {
        let today = self.today();
        let is_open = self.game.as_ref().is_some_and(|game| game.attempt().day == Some(today));
        !is_open && Calendar::of(&self.records).day(today).is_none()
    }

    /// What follows a solved puzzle. After another day's, that is today's.
    pub(crate) fn way_on(&self) -> PuzzleCommand {
        let is_daily = self.game.as_ref().is_some_and(|game| game.attempt().day.is_some());
        if is_daily && self.is_todays_waiting() { PuzzleCommand::OfTheDay } else { PuzzleCommand::Next }
    }

    /// Tells of today's puzzle at the start, if the user has left a daily one open or has a streak to keep.
    pub(in crate::app) fn offer_todays(&self, shell: &mut Shell) {
        let shows_another_day = shell.shows(View::Puzzles) && self.way_on() == PuzzleCommand::OfTheDay;
        let has_streak = Calendar::of(&self.records).streak(self.today()) > 0;
        if shows_another_day || (has_streak && self.is_todays_waiting()) {
            let offer =
                Offer::new(message!("puzzles-new-day.offer"), Command::Puzzles(PuzzleCommand::OfTheDay));
            shell.say(message!("puzzles-new-day"), Some(offer));
        }
    }

    /// Its time and its help stay in the records, so that discarding a game is no way to a best time.
    pub(super) fn discard(&mut self, key: String, shell: &mut Shell) {
        let Some(game) = self.games.get(&key).cloned() else { return };
        self.games.discard(&key);
        let undo = Action::Puzzles(PuzzleAction::BringBack(KeptGame { key, game }));
        shell.say(message!("puzzles-discarded"), Some(Offer::new(message!("play-bring-back"), undo)));
    }

    pub(crate) fn has_won(&self, key: &str) -> bool {
        self.records.get(key).is_some_and(|attempt| attempt.won)
    }

    /// The index of the lowest rung of the ladder that is not won.
    pub(crate) fn next_rung(&self) -> Option<usize> {
        LADDER.iter().position(|rung| !self.has_won(&rung.key))
    }

    pub(crate) fn is_making_a_puzzle(&self) -> bool {
        self.making.is_busy()
    }

    /// The size of the next new puzzle: that of the open game, if puzzles are made at its size.
    pub(crate) fn next_size(&self) -> Size {
        match &self.game {
            Some(game) if puzzle::SIDES.contains(&game.attempt().size) => game.board().layout().size(),
            _ => self.size,
        }
    }

    /// Whether the puzzle that has these clues has been played here.
    pub(in crate::app) fn knows(&self, clues: &Position) -> bool {
        self.records.get(&Records::key_of(clues)).is_some()
    }

    /// If a position is a board of one of the games, returns it with that game's queens fixed again.
    /// A copied board loses that distinction, and must not come back as a free board with Solve at hand.
    pub(in crate::app) fn recognise(&self, position: &Position) -> Option<Layout> {
        let is_its_game = |kept: &&KeptGame| {
            let own = kept.game.layout();
            // With no blocked squares to go by, many boards hold a puzzle's queens by chance.
            if position.blocked.is_empty() {
                return own.position == *position && !kept.game.is_solved();
            }
            own.size() == position.size()
                && own.position.blocked == position.blocked
                && own.fixed.iter().all(|queen| position.queens.contains(queen))
        };
        let own = self.games.latest_first().iter().find(is_its_game)?.game.layout();
        if own.position == *position {
            return Some(own.clone());
        }
        Some(Layout { fixed: own.fixed.clone(), ..position.clone().into() })
    }

    fn kept_game(&self, key: &str) -> Option<PuzzleGame> {
        let game = Game::clone(self.games.get(key)?);
        Some(PuzzleGame::new(key.to_owned(), game, &self.records))
    }

    pub(super) fn make_new(&mut self, level: Level, shell: &mut Shell) {
        self.size = self.next_size();
        self.level = level;
        let size = self.size;
        let latest = self.games.latest_first().iter().map(|kept| kept.game.layout());
        let last_clues = latest.filter(|layout| layout.size() == size).find_map(Layout::puzzle_clues);
        let seed = fastrand::u64(..);
        self.making.start(PuzzleOrder::New, &shell.workers, move |_, outbox| {
            puzzle::unlike(last_clues.as_ref(), size, level, seed, &outbox.cancel).ok()
        });
        shell.show(View::Puzzles);
    }

    pub(super) fn make_of_the_day(&mut self, day: NaiveDate, shell: &mut Shell) {
        self.making.start(PuzzleOrder::OfTheDay(day), &shell.workers, move |_, outbox| {
            puzzle::of_the_day(day, &outbox.cancel).ok()
        });
        shell.show(View::Puzzles);
    }

    pub(super) fn take_made_puzzle(&mut self, wanted: PuzzleOrder, puzzle: Layout, shell: &mut Shell) {
        let (day, remark) = match wanted {
            PuzzleOrder::New => (None, message!("puzzles-is-new")),
            PuzzleOrder::OfTheDay(day) if day == self.today() => (Some(day), message!("puzzles-is-todays")),
            PuzzleOrder::OfTheDay(day) => (Some(day), message!("puzzles-is-earlier")),
        };
        self.open_clues(puzzle, day, shell);
        if let Some(game) = self.game.as_mut().filter(|game| !game.has_moves() && !game.attempt().won) {
            game.remark(remark);
        }
    }

    /// Opens the game of this board's puzzle, which is new only if the puzzle has never been opened.
    pub(super) fn open(&mut self, layout: Layout, shell: &mut Shell) {
        let clues = layout.clues();
        let has_moves = layout != clues;
        let is_todays =
            |todays: &Layout| Records::key_of(&todays.position) == Records::key_of(&clues.position);
        let day = if self.todays.value().is_some_and(is_todays) { self.todays.key().copied() } else { None };
        self.open_clues(clues, day, shell);
        let Some(game) = &mut self.game else { return };
        game.turn_to_fit(&layout);
        if has_moves {
            if game.has_moves() && *game.board().layout() != layout {
                shell.say(message!("puzzles-moves-replaced"), None);
            }
            game.take_moves(layout, shell);
        }
    }

    /// `day` is the one whose puzzle it is, if any.
    fn open_clues(&mut self, clues: Layout, day: Option<NaiveDate>, shell: &mut Shell) {
        let mut key = Records::key_of(&clues.position);
        if let Some(day) = day {
            key = self.records.key_for_day(&key, day);
        }
        let is_new = self.games.get(&key).is_none();
        if is_new {
            self.games.keep(&key, Game::starting_from(clues));
        }
        self.resume(&key, shell);
        let Some(game) = &mut self.game else { return };
        if let Some(day) = day {
            game.set_day(day);
        }
        // The moves of an old win are forgotten, but it still opens solved.
        if is_new && game.attempt().won {
            game.give_help(Disclosure::Help(Help::Solve), shell);
        }
    }

    pub(super) fn open_rung(&mut self, index: usize, shell: &mut Shell) {
        if let Some(rung) = LADDER.get(index) {
            self.open(Layout::puzzle(rung.clues.clone()), shell);
        }
    }

    pub(super) fn resume(&mut self, key: &str, shell: &mut Shell) {
        self.finish_editing(shell);
        self.switch_to(key);
        shell.request(Request::FocusBoard);
    }

    fn switch_to(&mut self, key: &str) {
        self.making.forget();
        if self.game.as_ref().is_none_or(|game| game.key() != key) {
            self.close_game();
            self.game = self.kept_game(key);
        }
    }

    fn close_game(&mut self) {
        if let Some(mut game) = self.game.take() {
            game.put_down(&mut self.games, &mut self.records);
        }
    }

    pub(super) fn show_front_page(&mut self, shell: &mut Shell) {
        self.finish_editing(shell);
        self.making.forget();
        self.close_game();
    }

    /// Opens the editor on a copy of the open game's clues, or on an empty board if no game is open.
    pub(super) fn start_editing(&mut self) {
        let layout = match &self.game {
            Some(game) => game.board().layout().clues(),
            None => Position::empty(self.size).into(),
        };
        self.making.forget();
        self.editor = Some(editor_of(Game::starting_from(layout)));
    }

    /// Closes the editor. What was made there becomes a game, so that no way out of the editor loses it.
    pub(super) fn finish_editing(&mut self, shell: &mut Shell) {
        let Some(editor) = self.editor.take() else { return };
        if !editor.game().can_undo() {
            return;
        }
        let Some(clues) = editor.layout().puzzle_clues() else { return };
        let key = Records::key_of(&clues);
        if self.games.get(&key).is_none() {
            self.games.keep(&key, Game::starting_from(Layout::puzzle(clues)));
        }
        self.switch_to(&key);
        if let Some(game) = &mut self.game {
            game.give_help(Disclosure::Editor, shell);
        }
    }
}

fn editor_of(game: Game) -> GameBoard {
    let mut editor = GameBoard::new(game);
    editor.tool = Some(Tool::Block);
    editor
}
