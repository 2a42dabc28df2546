//! The games that Puzzles keeps, and the ways between its front page, a game and the editor.

use chrono::NaiveDate;

use super::game::{Disclosure, PuzzleGame};
use crate::app::action::Request;
use crate::app::game_board::{GameBoard, Tool, Typed};
use crate::app::shell::Shell;
use crate::app::view::View;
use crate::board::{Layout, Position, Size};
use crate::jobs::Background;
use crate::play::{Game, Games, KeptGame, Level, Records, puzzle};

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
}

/// A puzzle that is being made in the background.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    New,
    OfTheDay(NaiveDate),
}

/// What is on show.
pub enum Page<'a> {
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
    pub(super) making: Background<Wanted, Layout>,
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
            making: Background::default(),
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
        }
    }

    /// Takes in what another window has played and won.
    pub(in crate::app) fn merge(&mut self, records: &Records, games: &Games) {
        self.records.merge(records);
        self.games.merge(games);
    }

    pub fn page(&self) -> Page<'_> {
        match (&self.editor, &self.game) {
            (Some(editor), _) => Page::Editor(editor),
            (None, Some(game)) => Page::Game(game),
            (None, None) => Page::Front,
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

    pub(crate) fn has_won_today(&self) -> bool {
        self.records.has_won_on(&self.today().to_string())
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

    /// If a position is a board of one of the games, returns it with that game's queens fixed again.
    /// A copied board loses that distinction, and must not come back as a free board with Solve at hand.
    pub(in crate::app) fn recognise(&self, position: &Position) -> Option<Layout> {
        let is_its_game = |kept: &&KeptGame| {
            let own = kept.game.layout();
            // With no blocked squares to go by, many boards hold a puzzle's queens by chance.
            if position.blocked.is_empty() {
                return own.position == *position && !kept.is_solved();
            }
            own.size() == position.size()
                && own.position.blocked == position.blocked
                && own.fixed.iter().all(|queen| position.queens.contains(queen))
        };
        let own =
            self.games.latest_first().into_iter().map(|(_, kept)| kept).find(is_its_game)?.game.layout();
        if own.position == *position {
            return Some(own.clone());
        }
        Some(Layout { fixed: own.fixed.clone(), ..position.clone().into() })
    }

    fn kept_game(&self, key: &str) -> Option<PuzzleGame> {
        let game = Game::clone(&self.games.get(key)?.game);
        Some(PuzzleGame::new(key.to_owned(), game, &self.records))
    }

    pub(super) fn make_new(&mut self, level: Level, shell: &mut Shell) {
        self.size = self.next_size();
        self.level = level;
        let size = self.size;
        let latest = self.games.latest_first().into_iter().map(|(_, kept)| kept.game.layout());
        let last_clues = latest.filter(|layout| layout.size() == size).find_map(Layout::puzzle_clues);
        let seed = fastrand::u64(..);
        self.making.start(Wanted::New, &shell.workers, move |_, outbox| {
            puzzle::unlike(last_clues.as_ref(), size, level, seed, &outbox.cancel).ok()
        });
        shell.show(View::Puzzles);
    }

    pub(super) fn make_todays(&mut self, shell: &mut Shell) {
        let today = self.today();
        self.making.start(Wanted::OfTheDay(today), &shell.workers, move |_, outbox| {
            puzzle::of_the_day(today, &outbox.cancel).ok()
        });
        shell.show(View::Puzzles);
    }

    pub(super) fn take_made_puzzle(&mut self, wanted: Wanted, puzzle: Layout, shell: &mut Shell) {
        self.open(puzzle, shell);
        let Some(game) = &mut self.game else { return };
        if let Wanted::OfTheDay(day) = wanted {
            game.set_day(day.to_string());
        }
        if !game.has_moves() {
            game.remark(match wanted {
                Wanted::New => "A new puzzle, with exactly one solution.",
                Wanted::OfTheDay(_) => "Today's puzzle, with exactly one solution.",
            });
        }
    }

    /// Opens the game of this board's puzzle, which is new only if the puzzle has never been opened.
    pub(super) fn open(&mut self, layout: Layout, shell: &mut Shell) {
        let clues = layout.clues();
        let key = Records::key_of(&clues.position);
        let has_moves = layout != clues;
        if self.games.get(&key).is_none() {
            self.games.keep(&key, Game::starting_from(clues));
        }
        self.resume(&key, shell);
        if has_moves && let Some(game) = &mut self.game {
            if game.has_moves() && *game.board().layout() != layout {
                shell.say("This replaces your moves in this puzzle, and Undo brings them back.", None);
            }
            game.take_moves(layout, shell);
        }
    }

    pub(super) fn resume(&mut self, key: &str, shell: &mut Shell) {
        self.finish_editing(shell);
        self.switch_to(key, shell);
        shell.request(Request::FocusBoard);
    }

    fn switch_to(&mut self, key: &str, shell: &mut Shell) {
        self.making.forget();
        if self.game.as_ref().is_none_or(|game| game.key() != key) {
            self.close_game();
            shell.subject.drop_puzzle();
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
        self.switch_to(&key, shell);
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
