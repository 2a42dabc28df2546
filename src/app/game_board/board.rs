//! A game with all that surrounds it on the screen: the cursor, the hint, the aids and the last remark.

use super::command::{Aid, Aids, Tool};
use crate::board::{Layout, Square, SquareSet, Symmetry, Verdict};
use crate::jobs::completions::{Completions, WantedFacts};
use crate::jobs::{Background, Workers};
use crate::message::{Message, message};
use crate::play::{Advice, Answer, Game, HintDepth, Move, Question};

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
    /// There is a tool only in the editor of puzzles.
    pub tool: Option<Tool>,
    pub aids: Aids,
    pub(super) completions: Background<(Layout, WantedFacts), Completions>,
    question: Background<Question, Answer>,
    pub(super) hint: Option<OpenHint>,
    /// Takes the place of the second sentence under the board, until the next change.
    pub(super) remark: Option<Message>,
    /// Whether the last move solved the board by hand, and its owner has yet to hear of that.
    has_new_win: bool,
    /// The same, for as long as the board stays as it is.
    pub(super) is_won: bool,
    /// The square of the supposed queen that has just been taken back, if her supposition proved it wrong.
    pub taken_back: Option<Square>,
}

impl GameBoard {
    pub(in crate::app) fn new(game: Game) -> Self {
        Self {
            game,
            cursor: Square::default(),
            shows_cursor: false,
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
        self.game.is_solved()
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

    pub(in crate::app) fn remark(&mut self, remark: Message) {
        self.remark = Some(remark);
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
    pub(in crate::app) fn give_hint(&mut self, depth: HintDepth, workers: &Workers) {
        let Some(open) = &mut self.hint else { return self.ask(Question::Hint(depth), workers) };
        let Advice::Hint(hint) = &open.advice else { return };
        if open.stage + 1 < hint.stages().len() {
            open.stage += 1;
        } else {
            let change = hint.change();
            self.make(change);
        }
    }

    pub(in crate::app) fn solve(&mut self, workers: &Workers) {
        self.ask(Question::Finish, workers);
    }

    /// Solves a puzzle from its clues, so that a wrong queen of the player's does not stand in the way.
    pub(in crate::app) fn show_answer(&mut self, workers: &Workers) {
        self.ask(Question::FinishClues, workers);
    }

    /// Turns or mirrors the game with all its history, which is no step of Undo.
    pub(in crate::app) fn turn_game(&mut self, symmetry: Symmetry) {
        self.game = self.game.image(symmetry);
        self.forget_words();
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
                self.remark(message!("play-unfinishable"));
            }
        }
    }
}
