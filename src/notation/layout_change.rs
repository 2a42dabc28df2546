//! A layout written as its difference from the one before, which keeps a long history small.

use serde::{Deserialize, Serialize};

use super::stored::StoredError;
use crate::board::{Layout, Position, Size, SquareSet, Symmetry};

/// A difference with more digits than this is worth trying as a turn.
const LONG: usize = 200;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ImageChange {
    Quarter,
    Mirror,
}

/// Each text has, for each row, the squares that changed as a hexadecimal mask, with commas between rows.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LayoutChange {
    size: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<ImageChange>,
    #[serde(skip_serializing_if = "String::is_empty")]
    queens: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    blocked: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    fixed: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    marks: String,
}

impl ImageChange {
    fn of(self, layout: &Layout) -> Layout {
        layout.image(match self {
            Self::Quarter => Symmetry::QuarterTurn,
            Self::Mirror => Symmetry::MirrorLeftRight,
        })
    }
}

impl LayoutChange {
    pub fn between(before: Option<&Layout>, after: &Layout) -> Self {
        let (size, base) = (after.size().get(), base(before, after.size()));
        let [queens, blocked, fixed, marks] = [
            difference(&base.position.queens, &after.position.queens),
            difference(&base.position.blocked, &after.position.blocked),
            difference(&base.fixed, &after.fixed),
            difference(&base.marks, &after.marks),
        ];
        if queens.len() + blocked.len() + marks.len() > LONG
            && let Some(turn) =
                [ImageChange::Quarter, ImageChange::Mirror].into_iter().find(|turn| turn.of(&base) == *after)
        {
            return Self { size, turn: Some(turn), ..Self::default() };
        }
        Self { size, turn: None, queens, blocked, fixed, marks }
    }

    pub fn applied_to(&self, before: Option<&Layout>) -> Result<Layout, StoredError> {
        let size = Size::new(self.size).map_err(StoredError::damaged)?;
        let mut layout = base(before, size);
        if let Some(turn) = self.turn {
            layout = turn.of(&layout);
        }
        flip(&mut layout.position.queens, &self.queens, size)?;
        flip(&mut layout.position.blocked, &self.blocked, size)?;
        flip(&mut layout.fixed, &self.fixed, size)?;
        flip(&mut layout.marks, &self.marks, size)?;
        let is_sound = |row| {
            let (queens, without_queen) =
                (layout.position.queens.row(row), layout.position.blocked.row(row) | layout.marks.row(row));
            queens & without_queen == 0 && layout.fixed.row(row) & !queens == 0
        };
        if (0..size.get()).all(is_sound) {
            Ok(layout)
        } else {
            Err(StoredError::damaged("a square in its history both has a queen and has none"))
        }
    }
}

/// What a change starts from: the layout before it, unless that has another size.
fn base(before: Option<&Layout>, size: Size) -> Layout {
    before.filter(|before| before.size() == size).cloned().unwrap_or_else(|| Position::empty(size).into())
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
