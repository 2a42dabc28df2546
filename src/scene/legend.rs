//! What each mark on a board means, shown by a board of one square that carries just that mark.

use super::content::{Piece, Scene};
use crate::board::{Size, Square};
use crate::message::{Message, message};

/// A mark that a legend can explain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sample {
    Queen(Piece),
    QueenInConflict(Piece),
    Blocked,
    Attacked,
    Tried,
    Tested,
    Passed,
    Failed,
    Cross,
    NewCross,
    Spotlight,
    Grounds,
    DeadEnd,
    ToTakeBack,
    Number,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LegendEntry {
    pub sample: Sample,
    pub name: Message,
}

impl Sample {
    pub fn named(self, name: Message) -> LegendEntry {
        LegendEntry { sample: self, name }
    }

    /// The mark as it looks on this board.
    pub fn scene_like(self, board: &Scene) -> Scene {
        let mut scene = Scene { has_green_attacks: board.has_green_attacks, ..Scene::empty(Size::ONE) };
        self.put_on(&mut scene, Square::at(0, 0));
        scene
    }

    fn put_on(self, scene: &mut Scene, square: Square) {
        match self {
            Self::Queen(piece) => scene.queens.push((square, piece)),
            Self::QueenInConflict(piece) => {
                scene.queens.push((square, piece));
                scene.attacks.push([square; 2]);
            }
            Self::Blocked => scene.blocked.set(square, true),
            Self::Attacked => scene.attacked.set(square, true),
            Self::Tried => scene.tried.set(square, true),
            Self::Tested => scene.tested = Some(square),
            Self::Passed | Self::Failed => {
                scene.tested = Some(square);
                scene.has_passed = Some(self == Self::Passed);
            }
            Self::Cross => scene.crosses.set(square, true),
            Self::NewCross => scene.new_crosses.push(square),
            Self::Spotlight => scene.spotlight = Some([square; 2]),
            Self::Grounds => scene.grounds.push([square; 2]),
            Self::DeadEnd => scene.dead_end = Some([square; 2]),
            Self::ToTakeBack => scene.to_take_back.push(square),
            Self::Number => scene.numbers.push((square, 2)),
        }
    }

    pub fn is_on(self, scene: &Scene) -> bool {
        match self {
            Self::Queen(Piece::Fixed) => !scene.fixed.is_empty(),
            Self::Queen(Piece::Own) => scene.count_of(Piece::Own) > scene.fixed.len(),
            Self::Queen(piece) => scene.count_of(piece) > 0,
            Self::QueenInConflict(_) => !scene.attacks.is_empty(),
            Self::Blocked => !scene.blocked.is_empty(),
            Self::Attacked => !scene.attacked.is_empty(),
            Self::Tried => !scene.tried.is_empty(),
            Self::Tested => scene.tested.is_some() && scene.has_passed.is_none(),
            Self::Passed => scene.has_passed == Some(true),
            Self::Failed => scene.has_passed == Some(false),
            Self::Cross => !scene.crosses.is_empty(),
            Self::NewCross => !scene.new_crosses.is_empty(),
            Self::Spotlight => scene.spotlight.is_some(),
            Self::Grounds => !scene.grounds.is_empty(),
            Self::DeadEnd => scene.dead_end.is_some(),
            Self::ToTakeBack => !scene.to_take_back.is_empty(),
            Self::Number => !scene.numbers.is_empty(),
        }
    }
}

impl Scene {
    /// Those of these entries whose marks are on this board.
    pub fn used_of(&self, entries: impl IntoIterator<Item = LegendEntry>) -> Vec<LegendEntry> {
        entries.into_iter().filter(|entry| entry.sample.is_on(self)).collect()
    }

    pub fn has_numbers(&self) -> bool {
        !(self.numbers.is_empty() && self.figures.is_empty() && self.row_numbers.is_empty())
    }

    pub(super) fn note_on_arrows(&self) -> Option<Message> {
        if self.arrows.first()?.is_made {
            Some(message!("arrow-made"))
        } else {
            Some(message!("arrow-turned-down"))
        }
    }

    /// The entries for what the user or a puzzle has put on this board.
    pub fn legend_of_givens(&self) -> Vec<LegendEntry> {
        self.legend_with_own_queens_as(message!("legend-own-queen"))
    }

    fn legend_with_own_queens_as(&self, name: Message) -> Vec<LegendEntry> {
        self.used_of([
            Sample::Queen(Piece::Own).named(name),
            Sample::Queen(Piece::Fixed).named(message!("legend-fixed-queen")),
            Sample::Blocked.named(message!("legend-blocked")),
        ])
    }

    /// The same, and the queens that a search adds, which need a name only beside those that were given.
    pub fn legend_of_givens_and_finds(&self) -> Vec<LegendEntry> {
        let mut legend = self.legend_with_own_queens_as(message!("legend-given-queen"));
        if self.count_of(Piece::Own) > 0 {
            legend.push(Sample::Queen(Piece::Found).named(message!("legend-found-queen")));
        }
        legend
    }

    fn count_of(&self, piece: Piece) -> usize {
        self.queens.iter().filter(|(_, own)| *own == piece).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::image::ImageKind;
    use crate::scene::inks::contrast;
    use crate::scene::{Colour, Paper, Picture, Tone};

    const SAMPLES: [Sample; 19] = [
        Sample::Queen(Piece::Found),
        Sample::Queen(Piece::Own),
        Sample::Queen(Piece::Fixed),
        Sample::Queen(Piece::Ghost),
        Sample::QueenInConflict(Piece::Found),
        Sample::QueenInConflict(Piece::Own),
        Sample::Blocked,
        Sample::Attacked,
        Sample::Tried,
        Sample::Tested,
        Sample::Passed,
        Sample::Failed,
        Sample::Cross,
        Sample::NewCross,
        Sample::Spotlight,
        Sample::Grounds,
        Sample::DeadEnd,
        Sample::ToTakeBack,
        Sample::Number,
    ];

    /// The pixels of a board with squares of about 50, as a small print has them.
    fn printed(scene: Scene) -> Vec<Colour> {
        let picture = Picture::board(
            scene,
            Message::NONE,
            None,
            Tone::BlackAndWhite,
            &crate::language::Language::english(),
        );
        let pixels = ImageKind::Png.preview(&picture, Paper::A4, 220.0).unwrap();
        pixels.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), 255]).collect()
    }

    fn can_be_told_apart(one: &[Colour], other: &[Colour]) -> bool {
        one.iter().zip(other).filter(|&(&one, &other)| contrast(one, other) >= 2.5).count() >= 10
    }

    #[test]
    fn in_black_and_white_each_mark_stands_out_on_both_colours_and_differs_from_the_others() {
        for square in [Square::at(1, 1), Square::at(1, 2)] {
            let bare = Scene::empty(Size::new(4).unwrap());
            let mut earlier = vec![(None, printed(bare.clone()))];
            for sample in SAMPLES {
                let mut scene = bare.clone();
                sample.put_on(&mut scene, square);
                let pixels = printed(scene);
                // A frame around one square is amber in colour, and otherwise the same whatever it is for.
                let is_comparable = |other| (sample, other) != (Sample::Spotlight, Some(Sample::Tested));
                for (other, other_pixels) in earlier.iter().filter(|(other, _)| is_comparable(*other)) {
                    assert!(
                        can_be_told_apart(&pixels, other_pixels),
                        "{sample:?} and {other:?} on {square:?}"
                    );
                }
                earlier.push((Some(sample), pixels));
            }
        }
    }

    #[test]
    fn in_black_and_white_a_best_move_stands_out_among_the_figures() {
        for square in [Square::at(1, 1), Square::at(1, 2)] {
            let bare = Scene::empty(Size::new(4).unwrap());
            let best = printed(Scene { numbers: vec![(square, 2)], ..bare.clone() });
            let other = printed(Scene { figures: vec![(square, 2)], ..bare });
            let darker =
                best.iter().zip(&other).filter(|(best, other)| best[0] < 64 && other[0] > 192).count();
            assert!(darker > 200, "{darker}");
        }
    }
}
