//! What a player can do to a layout.

use crate::board::{Layout, Position, Size, Square, Symmetry};

/// What a square is painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Cross,
    Block,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Places a queen, or takes a free one off.
    Queen(Square),
    Shift {
        from: Square,
        to: Square,
    },
    /// Paints a square or erases it, and begins a stroke.
    Paint(Brush, Square),
    /// Goes on with the stroke: paints if that began by painting, and otherwise erases.
    PaintOn(Square),
    /// Places a puzzle's fixed queen, or takes any queen off.
    FixedQueen(Square),
    Cross(Vec<Square>),
    /// Takes off the player's queens and crosses.
    Clear,
    /// Takes off a puzzle's clues too.
    Wipe,
    Turn(Symmetry),
    /// Changes to an empty board of this size, unless the size is the same.
    Resize(Size),
    /// Replaces the whole layout. `aided` is set if its queens are not the player's own work.
    Replace {
        layout: Box<Layout>,
        aided: bool,
    },
}

/// One drag of a brush. It erases throughout if its first square was already painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stroke {
    brush: Brush,
    erases: bool,
}

impl Stroke {
    pub fn starting_on(square: Square, brush: Brush, layout: &Layout) -> Self {
        let painted = match brush {
            Brush::Cross => &layout.marks,
            Brush::Block => &layout.position.blocked,
        };
        Self { brush, erases: painted.contains(square) }
    }

    fn paint(self, square: Square, layout: &mut Layout) {
        if layout.position.queens.contains(square) {
            return;
        }
        match self.brush {
            Brush::Cross if layout.position.blocked.contains(square) => {}
            Brush::Cross => layout.marks.set(square, !self.erases),
            Brush::Block if self.erases => layout.position.blocked.set(square, false),
            Brush::Block => {
                layout.position.blocked.set(square, true);
                layout.marks.set(square, false);
            }
        }
    }
}

impl Move {
    pub fn replace(layout: impl Into<Layout>, aided: bool) -> Self {
        Self::Replace { layout: Box::new(layout.into()), aided }
    }

    /// A move that is not allowed changes nothing.
    pub(super) fn applied_to(self, before: &Layout, stroke: Option<Stroke>) -> Layout {
        let mut layout = before.clone();
        let position = &before.position;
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
            Self::Queen(_) | Self::Shift { .. } => {}
            Self::FixedQueen(square) if position.queens.contains(square) => layout.clear(square),
            Self::FixedQueen(square) => place(square, true),
            Self::Paint(_, square) | Self::PaintOn(square) => {
                if let Some(stroke) = stroke {
                    stroke.paint(square, &mut layout);
                }
            }
            Self::Cross(squares) => {
                for square in squares {
                    if is_free(square) {
                        layout.marks.set(square, true);
                    }
                }
            }
            Self::Wipe => return Position::empty(before.size()).into(),
            Self::Clear => return before.clues(),
            Self::Turn(symmetry) => return before.image(symmetry),
            Self::Resize(size) if size == before.size() => {}
            Self::Resize(size) => return Position::empty(size).into(),
            Self::Replace { layout, .. } => return *layout,
        }
        layout
    }
}
