//! A layout written as its difference from the one before, which keeps a long history small.

use serde::{Deserialize, Serialize};

use super::stored::StoredError;
use crate::board::{Layout, Position, Size, SquareSet, Symmetry};

/// A difference with more characters than this is stored as a turn, if it is one.
const LONGEST_PLAIN_DIFFERENCE: usize = 200;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredTurn {
    Quarter,
    Mirror,
}

/// Each text holds the squares that changed, as a hexadecimal mask for each row with commas between the rows. `,,4` is
/// the third square of the third row.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LayoutChange {
    size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<StoredTurn>,
    #[serde(skip_serializing_if = "String::is_empty")]
    queens: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    blocked: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    fixed: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    marks: String,
}

impl StoredTurn {
    fn applied_to(self, layout: &Layout) -> Layout {
        layout.image(match self {
            Self::Quarter => Symmetry::QuarterTurn,
            Self::Mirror => Symmetry::MirrorLeftRight,
        })
    }
}

impl LayoutChange {
    pub fn between(before: Option<&Layout>, after: &Layout) -> Self {
        let size = after.size().get();
        let before = starting_layout(before, after.size());
        let queens = difference(&before.position.queens, &after.position.queens);
        let blocked = difference(&before.position.blocked, &after.position.blocked);
        let fixed = difference(&before.fixed, &after.fixed);
        let marks = difference(&before.marks, &after.marks);
        if queens.len() + blocked.len() + marks.len() > LONGEST_PLAIN_DIFFERENCE {
            for turn in [StoredTurn::Quarter, StoredTurn::Mirror] {
                if turn.applied_to(&before) == *after {
                    return Self { size, turn: Some(turn), ..Self::default() };
                }
            }
        }
        Self { size, turn: None, queens, blocked, fixed, marks }
    }

    pub fn applied_to(&self, before: Option<&Layout>) -> Result<Layout, StoredError> {
        let size = Size::new(self.size).map_err(StoredError::damaged)?;
        let mut layout = starting_layout(before, size);
        if let Some(turn) = self.turn {
            layout = turn.applied_to(&layout);
        }
        flip(&mut layout.position.queens, &self.queens, size)?;
        flip(&mut layout.position.blocked, &self.blocked, size)?;
        flip(&mut layout.fixed, &self.fixed, size)?;
        flip(&mut layout.marks, &self.marks, size)?;
        if !is_consistent(&layout) {
            return Err(StoredError::damaged("a square in its history both has a queen and has none"));
        }
        Ok(layout)
    }
}

/// Whether no queen is on a blocked or marked square, and every fixed square has a queen.
fn is_consistent(layout: &Layout) -> bool {
    (0..layout.size().get()).all(|row| {
        let queens = layout.position.queens.row(row);
        let without_queen = layout.position.blocked.row(row) | layout.marks.row(row);
        queens & without_queen == 0 && layout.fixed.row(row) & !queens == 0
    })
}

/// What a change starts from: the layout before it, or an empty board if that has another size.
fn starting_layout(before: Option<&Layout>, size: Size) -> Layout {
    match before {
        Some(before) if before.size() == size => before.clone(),
        _ => Position::empty(size).into(),
    }
}

fn difference(before: &SquareSet, after: &SquareSet) -> String {
    let mut text = String::new();
    for row in 0..Size::LARGEST {
        let changed = before.row(row) ^ after.row(row);
        if changed != 0 {
            text += &format!("{changed:x}");
        }
        text.push(',');
    }
    text.trim_end_matches(',').into()
}

fn flip(squares: &mut SquareSet, difference: &str, size: Size) -> Result<(), StoredError> {
    for (row, digits) in difference.split(',').enumerate().filter(|(_, digits)| !digits.is_empty()) {
        match u64::from_str_radix(digits, 16) {
            Ok(columns) if row < size.get() && columns <= size.full_row() => squares.flip(row, columns),
            _ => return Err(StoredError::damaged("a square in its history is off the board")),
        }
    }
    Ok(())
}
