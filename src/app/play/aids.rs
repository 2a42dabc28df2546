//! The cursor, the aids and the hints around the game.

use super::sitting::{Presence, Sitting};
use super::typed::Typed;
use crate::app::command::Direction;
use crate::app::settings::Settings;
use crate::board::{Labels, Layout, Position, Size, Square, SquareSet, Verdict};
use crate::jobs::completions::{Completions, Wanted};
use crate::jobs::{Background, Workers};
use crate::play::{Advice, Answer, Move, Question};
use crate::solve::Selection;

/// "Found by you" gives the totals up to this size, where they cost nothing.
const LARGEST_TOTALLED: usize = 16;

/// What a click places while a puzzle is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Block,
    FixedQueen,
}

#[derive(Default)]
pub struct Play {
    cursor: Square,
    /// From the first key on, until the pointer is used.
    pub shows_cursor: bool,
    pub hovered: Option<Square>,
    pub tool: Option<Tool>,
    /// The solutions and families of the empty board.
    totals: Background<Size, [u128; 2]>,
    pub(super) completions: Background<(Layout, Wanted), Completions>,
    question: Background<Question, Answer>,
    /// With the index of the stage on show.
    pub(super) advice: Option<(Advice, usize)>,
    /// While the board holds a puzzle that is not being edited.
    pub sitting: Option<Sitting>,
    pub presence: Presence,
    pub typed: Typed,
    /// Stands in for the second sentence.
    pub(super) remark: Option<String>,
}

impl Play {
    pub(crate) fn cursor(&self, size: Size) -> Square {
        Square::at(self.cursor.row.min(size.get() - 1), self.cursor.column.min(size.get() - 1))
    }

    pub(in crate::app) fn point_at(&mut self, square: Square) {
        (self.cursor, self.shows_cursor) = (square, false);
    }

    pub(in crate::app) fn move_cursor(&mut self, direction: Direction, size: Size) {
        let Square { row, column } = self.cursor(size);
        self.cursor = match direction {
            Direction::Left => Square::at(row, column.saturating_sub(1)),
            Direction::Right => Square::at(row, column + 1),
            Direction::Up => Square::at(row.saturating_sub(1), column),
            Direction::Down => Square::at(row + 1, column),
        };
        self.shows_cursor = true;
    }

    pub(crate) fn totals(&self) -> Option<[u128; 2]> {
        self.totals.value().copied()
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.question.is_busy()
    }

    pub fn is_busy(&self) -> bool {
        self.is_thinking()
            || self.completions.is_busy()
            || self.totals.is_busy()
            || self.sitting.as_ref().is_some_and(Sitting::is_busy)
    }

    /// Whether it is thinking, hinting or editing.
    pub(crate) fn has_aside(&self) -> bool {
        self.is_thinking() || self.advice.is_some() || self.tool.is_some()
    }

    pub(in crate::app) fn put_aside_away(&mut self) {
        if self.is_thinking() || self.advice.is_some() {
            self.forget_words();
        } else {
            self.tool = None;
        }
    }

    /// After a change, so that nothing about an earlier layout is shown.
    pub(in crate::app) fn forget_words(&mut self) {
        self.question.forget();
        (self.remark, self.advice) = (None, None);
    }

    pub(in crate::app) fn toggle_editing(&mut self) {
        self.forget_words();
        self.tool = self.tool.is_none().then_some(Tool::Block);
    }

    pub(in crate::app) fn remark(&mut self, remark: impl Into<String>) {
        self.remark = Some(remark.into());
    }

    pub(in crate::app) fn advise(&mut self, advice: Advice) {
        self.advice = Some((advice, 0));
    }

    /// Gives the hint's next step, and returns its move once all have been given.
    pub(in crate::app) fn hint(&mut self, layout: &Layout, workers: &Workers) -> Option<Move> {
        match &mut self.advice {
            Some((Advice::Hint(hint), stage))
                if *stage + 1 < hint.stages(Labels::new(layout.size(), false)).len() =>
            {
                *stage += 1
            }
            Some((Advice::Hint(hint), _)) => return Some(hint.change()),
            Some(_) => {}
            None => self.ask(Question::Hint, layout, workers),
        }
        None
    }

    pub(in crate::app) fn ask(&mut self, question: Question, layout: &Layout, workers: &Workers) {
        let layout = layout.clone();
        self.question
            .start(question, workers, move |question, outbox| question.answer(&layout, &outbox.cancel));
    }

    pub(in crate::app) fn answer(&mut self) -> Option<Answer> {
        self.question.take().map(|(_, answer)| answer)
    }

    /// `shown` is the layout, while Play is the view.
    pub(in crate::app) fn refresh(&mut self, shown: Option<&Layout>, settings: &Settings, workers: &Workers) {
        let wanted = Wanted { through: settings.show_through, retreat: settings.show_retreat };
        let is_asked = settings.gives_answers_away() || self.tool.is_some();
        let open = shown.filter(|layout| is_asked && layout.position.verdict() == Verdict::Partial);
        let key = open.map(|layout| (Layout { marks: SquareSet::default(), ..layout.clone() }, wanted));
        self.completions.follow(key, workers, |(layout, wanted), outbox| {
            Completions::of(&layout, wanted, &outbox.cancel, |so_far| outbox.send(so_far)).ok()
        });
        let size = shown.map(Layout::size).or(self.totals.key().copied());
        self.totals.follow(size.filter(|size| size.get() <= LARGEST_TOTALLED), workers, |size, outbox| {
            let (board, count) =
                (Position::empty(size), |selection: Selection| selection.count(&outbox.cancel).ok());
            Some([count(Selection::all(&board))?, count(Selection::families(&board))?])
        });
    }
}
