//! The layout that the player edits, and its history.

use crate::board::{Layout, Position, Size, Square, Symmetry};

const MOST_UNDONE: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Places a queen, or takes a free one off.
    Queen(Square),
    Shift {
        from: Square,
        to: Square,
    },
    Mark {
        square: Square,
        present: bool,
    },
    Block {
        square: Square,
        present: bool,
    },
    /// Places a puzzle's fixed queen, or takes any queen off.
    FixedQueen(Square),
    /// Takes off the player's queens and crosses; if there are none, the puzzle's clues.
    Clear,
    Turn(Symmetry),
    /// `aided` if the queens are not the player's own work.
    Replace {
        layout: Box<Layout>,
        aided: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub layout: Layout,
    /// Whether the player has had help since the board last had none of their queens.
    pub aided: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Oldest first. Those after `now` can be redone.
    moments: Vec<Moment>,
    now: usize,
}

impl Move {
    pub fn replace(layout: impl Into<Layout>, aided: bool) -> Self {
        Self::Replace { layout: Box::new(layout.into()), aided }
    }

    /// A move that is not allowed changes nothing.
    fn applied_to(self, before: &Layout) -> Layout {
        let (mut layout, position) = (before.clone(), &before.position);
        let is_free = |square| !position.queens.contains(square) && !position.blocked.contains(square);
        let is_movable = |square| position.queens.contains(square) && !before.fixed.contains(square);
        let mut place = |square, fixed| {
            layout.clear(square);
            layout.position.queens.set(square, true);
            layout.fixed.set(square, fixed);
        };
        match self {
            Self::Queen(square) if is_free(square) => place(square, false),
            Self::Queen(square) if is_movable(square) => layout.clear(square),
            Self::Shift { from, to } if is_movable(from) && is_free(to) => {
                place(to, false);
                layout.clear(from);
            }
            Self::FixedQueen(square) if position.queens.contains(square) => layout.clear(square),
            Self::FixedQueen(square) => place(square, true),
            Self::Mark { square, present } if is_free(square) => layout.marks.set(square, present),
            Self::Block { square, present } if !position.queens.contains(square) => {
                layout.position.blocked.set(square, present);
                layout.marks.set(square, !present && before.marks.contains(square));
            }
            Self::Clear if before.clues() == *before => return Position::empty(before.size()).into(),
            Self::Clear => return before.clues(),
            Self::Turn(symmetry) => return before.image(symmetry),
            Self::Replace { layout, .. } => return *layout,
            _ => {}
        }
        layout
    }
}

impl Game {
    pub fn new(size: Size) -> Self {
        Self { moments: vec![Moment { layout: Position::empty(size).into(), aided: false }], now: 0 }
    }

    pub fn resume(moments: Vec<Moment>, now: usize) -> Option<Self> {
        (now < moments.len()).then_some(Self { moments, now })
    }

    /// The whole history, and the index of the present in it.
    pub fn moments(&self) -> (&[Moment], usize) {
        (&self.moments, self.now)
    }

    /// Quicker than `==`, and as good for telling whether a game has changed since it was cloned.
    pub fn is_at_same_moment(&self, other: &Self) -> bool {
        let glance = |game: &Self| (game.now, game.moments.len());
        glance(self) == glance(other) && self.moments[self.now] == other.moments[other.now]
    }

    pub fn layout(&self) -> &Layout {
        &self.moments[self.now].layout
    }

    pub fn position(&self) -> &Position {
        &self.layout().position
    }

    pub fn is_aided(&self) -> bool {
        self.moments[self.now].aided
    }

    pub fn note_aid(&mut self) {
        self.moments[self.now].aided = true;
    }

    /// Returns whether anything changed.
    pub fn play(&mut self, change: Move) -> bool {
        let Some(moment) = self.after(change) else { return false };
        self.moments.truncate(self.now + 1);
        self.moments.drain(..self.moments.len().saturating_sub(MOST_UNDONE));
        self.now = self.moments.len();
        self.moments.push(moment);
        true
    }

    /// As [`Self::play`], but undone together with the move before: for the squares of one stroke.
    pub fn extend(&mut self, change: Move) -> bool {
        self.after(change).map(|moment| self.moments[self.now] = moment).is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.now > 0
    }

    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.moments.len()
    }

    pub fn undo(&mut self) {
        self.go_to(self.now.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to((self.now + 1).min(self.moments.len() - 1));
    }

    /// Help once given is not forgotten by taking the move back.
    fn go_to(&mut self, index: usize) {
        let was_aided = self.is_aided();
        self.now = index;
        if was_aided && self.layout().free_queens().next().is_some() {
            self.note_aid();
        }
    }

    fn after(&self, change: Move) -> Option<Moment> {
        let imported = if let Move::Replace { aided, .. } = change { Some(aided) } else { None };
        let layout = change.applied_to(self.layout());
        let has_queens = |layout: &Layout| layout.free_queens().next().is_some();
        let aided = match imported {
            Some(aided) => aided && !layout.position.queens.is_empty(),
            None => self.is_aided() && (has_queens(&layout) || !has_queens(self.layout())),
        };
        (layout != *self.layout()).then_some(Moment { layout, aided })
    }
}
