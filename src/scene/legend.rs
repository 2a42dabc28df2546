//! What each mark on a board means, shown by a board of one square that carries just that mark.

use super::content::{Piece, Scene};
use crate::board::{Size, Square};

const SQUARE: Square = Square::at(0, 0);

/// A mark that a legend can explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sample {
    Queen(Piece),
    FixedQueen,
    QueenInConflict(Piece),
    Blocked,
    Attacked,
    Tested,
    Cross,
    NewCross,
    Spotlight,
    Grounds,
    ToTakeBack,
    Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegendEntry {
    pub sample: Sample,
    pub name: &'static str,
}

impl Sample {
    pub fn named(self, name: &'static str) -> LegendEntry {
        LegendEntry { sample: self, name }
    }

    pub fn scene(self) -> Scene {
        let mut scene = Scene::empty(Size::ONE);
        match self {
            Self::Queen(piece) => scene.queens.push((SQUARE, piece)),
            Self::FixedQueen => {
                scene.queens.push((SQUARE, Piece::White));
                scene.fixed.set(SQUARE, true);
            }
            Self::QueenInConflict(piece) => {
                scene.queens.push((SQUARE, piece));
                scene.attacks.push([SQUARE; 2]);
            }
            Self::Blocked => scene.blocked.set(SQUARE, true),
            Self::Attacked => scene.attacked.set(SQUARE, true),
            Self::Tested => scene.tested = Some(SQUARE),
            Self::Cross => scene.crosses.set(SQUARE, true),
            Self::NewCross => scene.new_crosses.push(SQUARE),
            Self::Spotlight => scene.spotlights.push([SQUARE; 2]),
            Self::Grounds => scene.grounds.push([SQUARE; 2]),
            Self::ToTakeBack => scene.to_take_back.push(SQUARE),
            Self::Number => scene.numbers.push((SQUARE, 2)),
        }
        scene
    }
}

impl Scene {
    /// The entries for what the user or a puzzle has put on this board.
    pub fn legend_of_givens(&self) -> Vec<LegendEntry> {
        let mut legend = Vec::new();
        if self.count_of(Piece::White) > self.fixed.len() {
            legend.push(Sample::Queen(Piece::White).named("Your queen"));
        }
        if !self.fixed.is_empty() {
            legend.push(Sample::FixedQueen.named("Fixed queen"));
        }
        if !self.blocked.is_empty() {
            legend.push(Sample::Blocked.named("Blocked"));
        }
        legend
    }

    /// The same, and the queens that a search adds, which need a name only beside those that were given.
    pub fn legend_of_givens_and_finds(&self) -> Vec<LegendEntry> {
        let mut legend = self.legend_of_givens();
        if self.count_of(Piece::White) > 0 {
            legend.push(Sample::Queen(Piece::Black).named("Found queen"));
        }
        legend
    }

    pub fn count_of(&self, piece: Piece) -> usize {
        self.queens.iter().filter(|(_, own)| *own == piece).count()
    }
}
