//! The drawing of a board, in units of one square from the board's top left corner.
//!
//! The eye should go to the queens first, and then to the free squares. So what is ruled out recedes, a square
//! carries one mark at most, and no state is told by colour alone.

use super::inks::{BoardInks, faded};
use super::shapes::dashes;
use super::{Arrow, Colour, Corners, Piece, Point, Scene, Shape, Tone};
use crate::board::{Square, SquareSet};

/// Below this many points a square, a queen is a dot.
const SMALLEST_QUEEN: f32 = 13.0;
/// Smaller squares than this, in points, would only shimmer if they were chequered.
const SMALLEST_CHEQUERED: f32 = 2.5;
const RING_RADIUS: f32 = 0.485;
/// How far across and down its square the centre of a badge is.
const BADGE: f32 = 0.77;
/// The size of the type around the board, in points.
const LABEL_SIZE: f32 = 12.0;
/// Below these many points a square, the figures, the numbers and the numbers of the rows are left out.
const SMALLEST_WITH_FIGURES: f32 = 16.0;
const SMALLEST_WITH_NUMBERS: f32 = 12.0;
const SMALLEST_WITH_ROW_NUMBERS: f32 = 8.0;

struct Drawing<'a> {
    scene: &'a Scene,
    inks: &'static BoardInks,
    /// The points that a square takes.
    scale: f32,
    /// The width of the usual line.
    line: f32,
    /// The radius of the board's corners.
    rounding: f32,
    shapes: Vec<Shape>,
}

fn at(square: Square, right: f32, down: f32) -> Point {
    [square.column as f32 + right, square.row as f32 + down]
}

fn centre(square: Square) -> Point {
    at(square, 0.5, 0.5)
}

/// What is drawn for a row serves for a column, with across and down swapped.
fn swapped_if(is_swapped: bool, [across, down]: Point) -> Point {
    if is_swapped { [down, across] } else { [across, down] }
}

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

/// The radius of the corners of a board of this width and side, in points.
pub fn rounding(width: f32, side: usize) -> f32 {
    (width * 0.016).clamp(3.0, 10.0).min(width / side as f32 * 0.45)
}

impl Scene {
    /// Lists them from the back to the front. `scale` is the points that a square takes, which sets the detail.
    pub fn shapes(&self, scale: f32) -> Vec<Shape> {
        let side = self.size.get();
        let mut drawing = Drawing {
            scene: self,
            inks: self.tone.board(),
            scale,
            line: (1.5 / scale).max(0.04),
            rounding: rounding(scale * side as f32, side) / scale,
            shapes: Vec::new(),
        };
        drawing.squares();
        drawing.marks();
        drawing.frames();
        drawing.lines_of_attack();
        drawing.queens();
        drawing.over_the_queens();
        drawing.numbers();
        drawing.labels();
        drawing.shapes
    }
}

impl Drawing<'_> {
    fn side(&self) -> f32 {
        self.scene.size.get() as f32
    }

    /// The corners of this block of squares, which are round where they are the board's.
    fn corners(&self, [first, last]: [Square; 2]) -> Corners {
        let end = self.scene.size.get() - 1;
        let is_top = first.row == 0;
        let is_left = first.column == 0;
        let is_bottom = last.row == end;
        let is_right = last.column == end;
        [is_top && is_left, is_top && is_right, is_bottom && is_right, is_bottom && is_left]
            .map(|is_round| if is_round { self.rounding } else { 0.0 })
    }

    fn fill(&mut self, [first, last]: [Square; 2], colour: Colour) {
        let from = at(first, 0.0, 0.0);
        let to = at(last, 1.0, 1.0);
        let corners = self.corners([first, last]);
        if corners == [0.0; 4] {
            self.shapes.push(Shape::Block { from, to, colour });
        } else {
            self.shapes.push(Shape::RoundedBlock { from, to, corners, colour });
        }
    }

    fn frame(&mut self, [first, last]: [Square; 2], width: f32, colour: Colour) {
        let corners = self.corners([first, last]);
        self.shapes.push(Shape::Frame {
            from: at(first, 0.0, 0.0),
            to: at(last, 1.0, 1.0),
            corners,
            width,
            colour,
        });
    }

    /// Draws a frame around the whole board, this many points outside it.
    fn border(&mut self, gap: f32, width: f32, colour: Colour) {
        let reach = (gap + width) / self.scale;
        self.shapes.push(Shape::Frame {
            from: [-reach; 2],
            to: [self.side() + reach; 2],
            corners: [self.rounding + reach; 4],
            width: width / self.scale,
            colour,
        });
    }

    fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Disc { centre, radius, colour });
    }

    fn stroke(&mut self, ends: [Point; 2], width: f32, colour: Colour) {
        self.shapes.push(Shape::Line { ends, width, colour });
    }

    fn cross(&mut self, square: Square, reach: f32, width: f32, colour: Colour) {
        let near = 0.5 - reach;
        let far = 0.5 + reach;
        self.stroke([at(square, near, near), at(square, far, far)], width, colour);
        self.stroke([at(square, near, far), at(square, far, near)], width, colour);
    }

    fn colour_of(&self, square: Square) -> Colour {
        let Self { scene, inks, .. } = self;
        let is_dark = !square.is_light() && self.scale >= SMALLEST_CHEQUERED;
        if scene.tested == Some(square) && scene.has_passed != Some(false) {
            inks.tested
        } else if scene.attacked.contains(square) {
            let [light, dark] = if scene.has_green_attacks { inks.attacked_green } else { inks.attacked };
            if is_dark { dark } else { light }
        } else if !is_dark {
            inks.light
        } else if self.scale < SMALLEST_QUEEN {
            inks.muted
        } else {
            inks.dark
        }
    }

    fn squares(&mut self) {
        let Self { scene, inks, .. } = *self;
        let last = scene.size.get() - 1;
        self.fill([Square::at(0, 0), Square::at(last, last)], inks.light);
        for square in scene.size.squares() {
            let colour = self.colour_of(square);
            if colour != inks.light {
                self.fill([square; 2], colour);
            }
        }
        if scene.is_solved {
            self.border(2.0, 2.5, inks.solved);
        }
        // With no colour to set it off, the board needs an outline.
        if scene.tone == Tone::BlackAndWhite {
            self.border(0.0, 1.0, inks.ink);
        }
    }

    /// Each square gets the first of these marks that it has.
    fn marks(&mut self) {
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

    fn frames(&mut self) {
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

    /// Rings the queens that attack, and joins each pair from ring to ring.
    fn lines_of_attack(&mut self) {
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

    fn queens(&mut self) {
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

    fn over_the_queens(&mut self) {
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

    fn numbers(&mut self) {
        let Self { scene, inks, scale, .. } = *self;
        if scale >= SMALLEST_WITH_FIGURES {
            for &(square, figure) in &scene.figures {
                let text = figure.to_string();
                let height = (12.0 / scale).clamp(0.26, 0.55).min(1.4 / text.len() as f32);
                // The disc has the square's own colour, so that no line runs through the figure.
                self.disc(centre(square), (0.8 * height).min(0.44), self.colour_of(square));
                self.shapes.push(Shape::Text {
                    centre: centre(square),
                    height,
                    text,
                    colour: Some(inks.pencil),
                });
            }
        }
        if scale >= SMALLEST_WITH_NUMBERS {
            for &(square, number) in &scene.numbers {
                self.number(square, number);
            }
        }
    }

    fn number(&mut self, square: Square, number: u64) {
        let text = match number {
            ..10_000 => number.to_string(),
            10_000..1_000_000 => format!("{}k", number / 1000),
            _ => format!("{:.1}M", number as f64 / 1e6),
        };
        let mut radius = (10.0 / self.scale).clamp(0.25, 0.48);
        let mut centre = centre(square);
        if self.scene.piece_on(square).is_some() {
            centre = at(square, 0.78, 0.78);
            radius *= 0.75;
        }
        let inks = self.inks;
        let back = if number == 0 { inks.paper } else { inks.advice };
        let ink = if number == 0 { inks.ink } else { inks.paper };
        let height = radius * if text.len() > 2 { 2.7 / text.len() as f32 } else { 1.1 };
        self.disc(centre, radius, back);
        self.shapes.push(Shape::Text { centre, height, text, colour: Some(ink) });
    }

    fn labels(&mut self) {
        let Self { scene, scale, .. } = *self;
        let Some(labels) = scene.labels else { return };
        let side = scene.size.get();
        let gap = (LABEL_SIZE + 3.0) / scale;
        let mut write = |centre, points: f32, text| {
            self.shapes.push(Shape::Text { centre, height: points / scale, text, colour: None });
        };
        let room_needed = LABEL_SIZE * if side < 10 { 1.1 } else { 1.65 };
        let every = [1, 2, 4, 8].into_iter().find(|&every| every as f32 * scale >= room_needed).unwrap_or(16);
        let is_labelled =
            |index: &usize| (index + labels.first()).is_multiple_of(every) || (*index == 0 && every > 2);
        for index in (0..side).filter(is_labelled) {
            write([index as f32 + 0.5, -gap], LABEL_SIZE, labels.column_mark(index));
            write([-gap, index as f32 + 0.5], LABEL_SIZE, labels.row_mark(index));
        }
        if scale >= SMALLEST_WITH_ROW_NUMBERS {
            for &(row, count) in &scene.row_numbers {
                let text = count.to_string();
                // Under the columns, the numbers stand side by side.
                let room = if scene.is_by_column { 1.5 * scale / text.len() as f32 } else { scale };
                let centre = swapped_if(scene.is_by_column, [side as f32 + gap, row as f32 + 0.5]);
                write(centre, room.min(scale).min(LABEL_SIZE + 2.0), text);
            }
        }
    }
}
