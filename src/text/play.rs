//! What is said of a player's board, and of a solution that they have found.

use crate::board::{Labels, Position};
use crate::message::{Message, message};
use crate::play::Discovery;

/// The verdict on a placement, in a sentence.
pub fn verdict(position: &Position, labels: Labels) -> Message {
    if let Some(&conflict) = position.conflicts().first() {
        return message!("as-sentence", clause = labels.conflict_clause(conflict));
    }
    let side = position.size().get();
    let queens = position.queens.len();
    if queens == side {
        message!("play-solved", queens)
    } else if queens == 0 {
        message!("play-goal", side)
    } else {
        message!("play-partial", queens, side)
    }
}

impl Discovery {
    pub fn message(self) -> Message {
        match self {
            Self::NewFamily { number: 1 } => message!("found-first"),
            Self::NewFamily { number } => message!("found-new-family", number),
            Self::Image { of, symmetry } => {
                message!("found-image", is_turned = symmetry.is_turn(), number = of)
            }
            Self::Again { number } => message!("found-again", number),
        }
    }
}
