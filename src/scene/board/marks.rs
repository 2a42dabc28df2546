//! The marks on single squares, and the frames around rows and columns.

use super::{Drawing, SMALLEST_QUEEN, at, centre, swapped_if};
use crate::board::{Square, SquareSet};
use crate::scene::shapes::dashes;
use crate::scene::{Piece, Shape};

/// Returns those of the squares that are not `taken`, and adds them to it.
fn claim(taken: &mut SquareSet, squares: impl Iterator<Item = Square>) -> Vec<Square> {
    let mut claimed = Vec::new();
    for square in squares {
        if !taken.contains(square) {
            taken.set(square, true);
            claimed.push(square);
        }
    }
    claimed
}

impl Drawing<'_> {
    /// Each square gets the first of these marks that it has.
    pub(super) fn marks(&mut self) {
        let Self { scene, inks, line, .. } = *self;
        let queens = scene.queens.iter().map(|(square, _)| *square);
        let numbered = scene.numbers.iter().chain(&scene.figures).map(|(square, _)| *square);
        let mut taken: SquareSet = queens.chain(numbered).collect();
        for square in claim(&mut taken, scene.blocked.iter()) {
            self.no_entry_sign(square);
        }
        if scene.has_passed == Some(false) {
            for square in claim(&mut taken, scene.tested.into_iter()) {
                self.cross(square, 0.24, 2.4 * line, inks.conflict);
            }
        }
        for square in claim(&mut taken, scene.new_crosses.iter().copied()) {
            self.cross(square, 0.22, 2.0 * line, inks.advice);
        }
        for square in claim(&mut taken, scene.crosses.iter()) {
            self.cross(square, 0.17, 1.2 * line, inks.pencil);
        }
        for square in claim(&mut taken, scene.tried.iter()) {
            self.footprint(square);
        }
        for square in claim(&mut taken, scene.attacked.iter()) {
            self.faint_cross(square);
        }
    }

    /// Crosses an attacked square, faintly. A dot would be taken for a chess program's sign of a legal move.
    fn faint_cross(&mut self, square: Square) {
        let colour = self.inks.faint_cross;
        if self.scale >= 1.5 * SMALLEST_QUEEN {
            return self.cross(square, 0.08, (1.1 / self.scale).max(0.022), colour);
        }
        // Small squares come by the thousand, and a block is far quicker to draw than a line.
        let half = 0.5 / self.scale;
        self.shapes.push(Shape::Block {
            from: at(square, 0.35, 0.5 - half),
            to: at(square, 0.65, 0.5 + half),
            colour,
        });
    }

    /// A sign, and not a wall, since attacks pass through a blocked square.
    fn no_entry_sign(&mut self, square: Square) {
        if self.scale < SMALLEST_QUEEN {
            let colour = self.inks.blocked;
            return self.shapes.push(Shape::Block {
                from: at(square, 0.2, 0.36),
                to: at(square, 0.8, 0.64),
                colour,
            });
        }
        self.disc(centre(square), 0.25, self.inks.blocked);
        self.stroke([at(square, 0.35, 0.5), at(square, 0.65, 0.5)], 0.075, self.inks.paper);
    }

    /// Shows where a queen has stood, and has been taken back.
    fn footprint(&mut self, square: Square) {
        if self.scale >= 1.5 * SMALLEST_QUEEN {
            self.shapes.push(Shape::Queen { square, piece: Piece::Ghost, size: 0.5 });
            self.stroke([at(square, 0.27, 0.73), at(square, 0.73, 0.29)], self.line, self.inks.pencil);
        } else {
            self.stroke([at(square, 0.25, 0.75), at(square, 0.75, 0.25)], self.line, self.inks.pencil);
        }
    }

    pub(super) fn frames(&mut self) {
        let Self { scene, inks, line, .. } = *self;
        if let Some(lane) = scene.spotlight {
            self.frame(lane, line, inks.advice);
        }
        if let Some(lane) = scene.dead_end {
            self.frame(lane, 2.0 * line, inks.conflict);
        }
        for &[first, last] in &scene.grounds {
            let [left, top] = at(first, 0.09, 0.09);
            let [right, bottom] = at(last, 0.91, 0.91);
            let corners = [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]];
            for ends in corners.windows(2) {
                self.shapes.extend(dashes([ends[0], ends[1]], 0.16, line, inks.advice));
            }
        }
        if let Some(row) = scene.cut {
            let ends = [[0.0, row as f32], [self.side(), row as f32]];
            self.stroke(ends.map(|end| swapped_if(scene.is_by_column, end)), 2.0 * line, inks.advice);
        }
        if let Some(square) = scene.tested {
            self.frame([square; 2], line, inks.test_frame);
        }
    }
}
