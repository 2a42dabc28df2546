//! The queens, the lines between those that attack, and the arrows and badges over them.

use super::{Drawing, SMALLEST_QUEEN, at, centre, swapped_if};
use crate::board::{Square, SquareSet};
use crate::scene::inks::faded;
use crate::scene::{Arrow, Colour, Piece, Point, Shape};

const RING_RADIUS: f32 = 0.485;
/// How far across and down its square the centre of a badge is.
const BADGE: f32 = 0.77;

impl Drawing<'_> {
    /// Rings the queens that attack, and joins each pair from ring to ring.
    pub(super) fn lines_of_attack(&mut self) {
        let Self { scene, inks, line, .. } = *self;
        let standing: SquareSet = scene
            .queens
            .iter()
            .filter(|(_, piece)| *piece != Piece::Ghost)
            .map(|(square, _)| *square)
            .collect();
        let end_at = |square: Square, other: Square| {
            let [x, y] = centre(square);
            let [other_x, other_y] = centre(other);
            let inset = if standing.contains(square) { RING_RADIUS } else { 0.38 };
            // Neighbours keep a stretch of line between them.
            let share = (inset / (other_x - x).hypot(other_y - y)).min(0.42);
            [x + (other_x - x) * share, y + (other_y - y) * share]
        };
        for &[one, other] in scene.attacks.iter().filter(|[one, other]| one != other) {
            self.stroke([end_at(one, other), end_at(other, one)], line, inks.conflict);
        }
        let ringed: SquareSet = scene.attacks.as_flattened().iter().copied().collect();
        for square in ringed.iter().filter(|&square| standing.contains(square)) {
            self.disc(centre(square), RING_RADIUS, inks.in_conflict);
            self.shapes.push(Shape::Ring {
                centre: centre(square),
                radius: RING_RADIUS,
                width: line,
                colour: inks.conflict,
            });
        }
    }

    pub(super) fn queens(&mut self) {
        let Self { scene, inks, scale, .. } = *self;
        for &(square, piece) in &scene.queens {
            if scene.is_won {
                self.disc(centre(square), 0.48, inks.halo);
            }
            let piece = if scene.fixed.contains(square) { Piece::Fixed } else { piece };
            if scale >= SMALLEST_QUEEN {
                self.shapes.push(Shape::Queen { square, piece, size: 0.92 });
                continue;
            }
            let radius = (0.8 / scale).max(0.38);
            match piece {
                Piece::Found | Piece::Fixed => self.disc(centre(square), radius, inks.ink),
                Piece::Ghost => self.disc(centre(square), 0.8 * radius, faded(inks.ink, 110)),
                Piece::Own => {
                    self.disc(centre(square), 1.15 * radius, inks.advice);
                    self.disc(centre(square), 0.45 * radius, inks.paper);
                }
            }
        }
    }

    pub(super) fn over_the_queens(&mut self) {
        let Self { scene, inks, line, .. } = *self;
        for &arrow in &scene.arrows {
            self.arrow(arrow);
        }
        // An arrow that points up and away says "lift her".
        for &square in &scene.to_take_back {
            self.badge(square, inks.advice, [[-0.08, -0.01], [0.0, -0.09], [0.08, -0.01]]);
            self.stroke([at(square, BADGE, BADGE + 0.1), at(square, BADGE, BADGE - 0.07)], 0.04, inks.paper);
        }
        if let Some(square) = scene.tested
            && scene.has_passed == Some(true)
        {
            self.badge(square, inks.test_frame, [[-0.09, 0.0], [-0.025, 0.07], [0.09, -0.07]]);
        }
        if let Some(square) = scene.cursor {
            self.frame([square; 2], 2.2 * line, inks.paper);
            self.frame([square; 2], 1.3 * line, inks.ink);
        }
    }

    /// Draws a disc in the corner of a square, with a sign on it through these points from its centre.
    fn badge(&mut self, square: Square, colour: Colour, sign: [Point; 3]) {
        self.disc(at(square, BADGE, BADGE), 0.2, self.inks.paper);
        self.disc(at(square, BADGE, BADGE), 0.175, colour);
        let points = sign.map(|[right, down]| at(square, BADGE + right, BADGE + down)).into();
        self.shapes.push(Shape::Path { points, width: 0.04, colour: self.inks.paper });
    }

    /// The arrow runs low in its row, or at the right of its column, clear of the numbers there.
    fn arrow(&mut self, Arrow { from, to, is_made }: Arrow) {
        let way = if to > from { 1.0 } else { -1.0 };
        let colour = if is_made { self.inks.advice } else { self.inks.conflict };
        let place = |square, along: f32, aside: f32| {
            let [right, down] = swapped_if(from.column == to.column, [0.5 + along * way, 0.85 + aside]);
            at(square, right, down)
        };
        let tail = place(from, if is_made { 0.0 } else { 0.4 }, 0.0);
        let barb = |aside| place(to, -0.58, aside);
        self.stroke([tail, barb(0.0)], 1.3 * self.line, colour);
        let corners = vec![place(to, -0.36, 0.0), barb(0.12), barb(-0.12)];
        self.shapes.push(Shape::Polygon { corners, colour, edge: (0.0, colour) });
        if is_made {
            self.disc(tail, 0.07, colour);
        } else {
            self.cross(to, 0.25, 1.8 * self.line, colour);
        }
    }
}
