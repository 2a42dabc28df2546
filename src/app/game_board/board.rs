//! What the user does to a game, by pointer and by command.

use super::command::{Aid, Aids, BoardCommand, Help, Tool};
use crate::app::action::{Action, Request};
use crate::app::command::Command;
use crate::app::input::{Direction, Gesture};
use crate::app::shell::Shell;
use crate::board::{Labels, Layout, Square, SquareSet, Symmetry, Verdict};
use crate::jobs::completions::{Completions, WantedFacts};
use crate::jobs::{Background, Workers};
use crate::notation::puzzle_code;
use crate::play::{Advice, Answer, Brush, Game, Move, Question};

/// A hint that is being given, a stage at each press.
pub(super) struct OpenHint {
    pub advice: Advice,
    pub stage: usize,
}

pub struct GameBoard {
    pub(super) game: Game,
    pub(super) cursor: Square,
    /// The cursor shows from the first key on, until the pointer is used.
    pub(super) shows_cursor: bool,
    pub hovered: Option<Square>,
    /// There is a tool only in the editor of puzzles.
    pub tool: Option<Tool>,
    pub aids: Aids,
    pub(super) completions: Background<(Layout, WantedFacts), Completions>,
    question: Background<Question, Answer>,
    pub(super) hint: Option<OpenHint>,
    /// Takes the place of the second sentence under the board, until the next change.
    pub(super) remark: Option<String>,
    /// Whether the last move solved the board by hand, and its owner has yet to hear of that.
    has_new_win: bool,
    /// The same, for as long as the board stays as it is.
    pub(super) is_won: bool,
    /// The square of the supposed queen that has just been taken back.
    pub taken_back: Option<Square>,
}

impl GameBoard {
    pub(in crate::app) fn new(game: Game) -> Self {
        Self {
            game,
            cursor: Square::default(),
            shows_cursor: false,
            hovered: None,
            tool: None,
            aids: Aids::default(),
            completions: Background::default(),
            question: Background::default(),
            hint: None,
            remark: None,
            has_new_win: false,
            is_won: false,
            taken_back: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn layout(&self) -> &Layout {
        self.game.layout()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.game.position().verdict() == Verdict::Solution
    }

    pub(crate) fn can_drag(&self, square: Square) -> bool {
        self.tool.is_none() && self.layout().free_queens().any(|queen| queen == square)
    }

    pub(super) fn cursor(&self) -> Square {
        let last = self.layout().size().get() - 1;
        Square::at(self.cursor.row.min(last), self.cursor.column.min(last))
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.question.is_busy()
    }

    pub(in crate::app) fn is_busy(&self) -> bool {
        self.is_thinking() || self.completions.is_busy()
    }

    pub(in crate::app) fn can(&self, command: Command) -> bool {
        let layout = self.layout();
        match command {
            Command::Undo => self.game.can_undo(),
            Command::Redo => self.game.can_redo(),
            Command::Board(BoardCommand::Suppose(step)) => self.can_suppose(step),
            Command::Help(_) | Command::Board(BoardCommand::Turn | BoardCommand::Mirror)
                if self.is_supposing() =>
            {
                false
            }
            Command::Board(BoardCommand::Clear | BoardCommand::Turn | BoardCommand::Mirror) => {
                !layout.is_blank()
            }
            Command::Board(BoardCommand::CopyCode) => !layout.position.is_empty(),
            Command::Board(_) => true,
            Command::Help(Help::Hint | Help::Solve) => self.tool.is_none() && !self.is_solved(),
            Command::Help(_) => self.tool.is_none(),
            _ => false,
        }
    }

    /// Runs Undo, Redo or a [`BoardCommand`]. Help is for the board's owner to give.
    pub(in crate::app) fn run(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Undo => {
                self.game.undo();
                self.forget_words();
            }
            Command::Redo => {
                self.game.redo();
                self.forget_words();
            }
            Command::Board(command) => self.run_board_command(command, shell),
            _ => {}
        }
    }

    fn run_board_command(&mut self, command: BoardCommand, shell: &mut Shell) {
        if matches!(
            command,
            BoardCommand::Queen | BoardCommand::Enter | BoardCommand::Mark | BoardCommand::Block
        ) {
            self.shows_cursor = true;
        }
        let square = self.cursor();
        match command {
            BoardCommand::Cursor(direction) => self.move_cursor(direction),
            BoardCommand::Queen | BoardCommand::Enter => self.act_on(square),
            BoardCommand::Suppose(step) => self.suppose(step),
            BoardCommand::Mark => self.make(Move::Paint(Brush::Cross, square)),
            BoardCommand::Block if self.tool.is_some() => self.make(Move::Paint(Brush::Block, square)),
            BoardCommand::Block => self.remark("Squares are blocked and freed in Puzzle > Edit a copy."),
            BoardCommand::Clear => {
                // Once only the clues are left, they go too.
                let has_only_clues = self.layout().clues() == *self.layout();
                self.make(if has_only_clues { Move::Wipe } else { Move::Clear });
                shell.request(Request::FocusBoard);
            }
            BoardCommand::Turn => self.make(Move::Turn(Symmetry::QuarterTurn)),
            BoardCommand::Mirror => self.make(Move::Turn(Symmetry::MirrorLeftRight)),
            BoardCommand::CopyCode => {
                let clues = self.layout().puzzle_clues();
                let code = puzzle_code::encode(clues.as_ref().unwrap_or(self.game.position()));
                shell.say(format!("Copied the code {code}"), None);
                shell.request(Request::Copy(code));
            }
        }
    }

    fn move_cursor(&mut self, direction: Direction) {
        self.cursor = direction.step_from(self.cursor(), self.layout().size());
        self.shows_cursor = true;
    }

    /// Applies what the pointer did.
    pub(in crate::app) fn apply(&mut self, action: &Action) {
        match *action {
            Action::Gesture(gesture) => self.gesture(gesture),
            Action::Hover(square) => self.hovered = square,
            _ => {}
        }
    }

    fn gesture(&mut self, gesture: Gesture) {
        let square = gesture.square();
        let size = self.layout().size();
        // The size may have changed since the board was drawn.
        if !size.contains(square) {
            return;
        }
        self.cursor = square;
        self.shows_cursor = false;
        let brush = if self.tool == Some(Tool::Block) { Brush::Block } else { Brush::Cross };
        match gesture {
            Gesture::Click(_) => self.act_on(square),
            Gesture::SecondaryClick(_) => self.make(Move::Paint(Brush::Cross, square)),
            Gesture::BeginStroke(_) => self.make(Move::Paint(brush, square)),
            Gesture::Stroke(_) => self.make(Move::PaintOn(square)),
            Gesture::Drop { from, to: Some(to) } if size.contains(to) => self.make(Move::Shift { from, to }),
            Gesture::Drop { from, .. } => self.make(Move::Queen(from)),
        }
    }

    fn act_on(&mut self, square: Square) {
        let layout = self.layout();
        if self.tool == Some(Tool::Block) && !layout.position.queens.contains(square) {
            self.make(Move::Paint(Brush::Block, square));
        } else if self.tool.is_some() {
            self.make(Move::FixedQueen(square));
        } else if layout.position.blocked.contains(square) {
            self.remark("That square is blocked: no queen may stand on it.");
        } else if layout.fixed.contains(square) {
            self.remark("That queen is part of the puzzle, and stays where she is.");
        } else {
            self.make(Move::Queen(square));
        }
    }

    pub(in crate::app) fn make(&mut self, change: Move) {
        let is_by_hand = matches!(change, Move::Queen(_) | Move::Shift { .. });
        if is_by_hand && self.aids.any() {
            self.game.note_aid();
        }
        if self.game.play(change) {
            self.forget_words();
            self.is_won = is_by_hand && self.is_solved();
            self.has_new_win = self.is_won;
            if self.is_won {
                self.game.keep_supposition();
            }
        }
    }

    /// Returns true once after each move that solves the board by hand.
    pub(in crate::app) fn take_new_win(&mut self) -> bool {
        std::mem::take(&mut self.has_new_win)
    }

    pub(in crate::app) fn note_aid(&mut self) {
        self.game.note_aid();
    }

    pub(in crate::app) fn remark(&mut self, remark: impl Into<String>) {
        self.remark = Some(remark.into());
    }

    /// Drops all that was said of the board as it was.
    pub(super) fn forget_words(&mut self) {
        self.taken_back = None;
        self.question.forget();
        self.remark = None;
        self.hint = None;
        self.is_won = false;
    }

    /// Puts a hint away, or stops looking for one. Returns false if there is neither.
    pub(in crate::app) fn cancel(&mut self) -> bool {
        let has_hint = self.is_thinking() || self.hint.is_some();
        if has_hint {
            self.forget_words();
        }
        has_hint
    }

    /// Gives a hint's next stage, and plays its move once all have been given.
    pub(in crate::app) fn give_hint(&mut self, workers: &Workers) {
        let labels = Labels::new(self.layout().size(), false);
        let Some(open) = &mut self.hint else { return self.ask(Question::Hint, workers) };
        let Advice::Hint(hint) = &open.advice else { return };
        if open.stage + 1 < hint.stages(labels).len() {
            open.stage += 1;
        } else {
            let change = hint.change();
            self.make(change);
        }
    }

    pub(in crate::app) fn solve(&mut self, workers: &Workers) {
        self.ask(Question::Finish, workers);
    }

    pub(in crate::app) fn toggle_aid(&mut self, aid: Aid) {
        self.aids.toggle(aid);
        self.remark = None;
    }

    fn ask(&mut self, question: Question, workers: &Workers) {
        let layout = self.layout().clone();
        self.question
            .start(question, workers, move |question, outbox| question.answer(&layout, &outbox.cancel).ok());
    }

    /// Takes the answer to a question, and works out what the aids show while the board is on show.
    pub(in crate::app) fn refresh(&mut self, is_shown: bool, workers: &Workers) {
        if let Some((_, answer)) = self.question.take() {
            self.take_answer(answer);
        }
        let is_asked = self.aids.any() || self.tool.is_some();
        let key = if is_shown && is_asked && self.game.position().verdict() == Verdict::Partial {
            // Crosses make no difference to what can be finished.
            let layout = Layout { marks: SquareSet::default(), ..self.layout().clone() };
            Some((layout, WantedFacts { through: self.aids.show_through, retreat: self.aids.show_retreat }))
        } else {
            None
        };
        self.completions.follow(key, workers, |(layout, wanted), outbox| {
            Completions::of(&layout, wanted, &outbox.cancel, |so_far| outbox.send(so_far)).ok()
        });
    }

    fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Advice(advice) => {
                self.game.note_aid();
                self.hint = Some(OpenHint { advice, stage: 0 });
            }
            Answer::Finished(layout) => self.make(Move::replace(*layout, true)),
            Answer::Unfinishable => {
                self.game.note_aid();
                self.remark("This position cannot be finished. A hint shows which queen to take off.");
            }
        }
    }
}
