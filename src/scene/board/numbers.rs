//! The numbers on the squares, and the labels around the board.

use super::{Drawing, at, centre, swapped_if};
use crate::board::Square;
use crate::scene::Shape;

/// The size of the type around the board, in points.
const LABEL_SIZE: f32 = 12.0;
/// Below these many points a square, the figures, the numbers and the numbers of the rows are left out.
const SMALLEST_WITH_FIGURES: f32 = 16.0;
const SMALLEST_WITH_NUMBERS: f32 = 12.0;
const SMALLEST_WITH_ROW_NUMBERS: f32 = 8.0;

impl Drawing<'_> {
    pub(super) fn numbers(&mut self) {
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

    pub(super) fn labels(&mut self) {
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
