//! Paints a scene's shapes.

use std::collections::HashMap;

use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    self, Align2, Color32, ColorImage, Context, FontId, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind,
    TextureHandle, TextureId, TextureOptions, Ui, Vec2, pos2, vec2,
};

use super::theme::{bold, palette};
use crate::board::Square;
use crate::scene::{Colour, Piece, Point, Scene, Shape, Tone, image, queen_svg};

const MOST_TEXTURES: usize = 32;

/// The queen's drawing, made afresh for each size in pixels so that it is always sharp.
#[derive(Clone, Default)]
struct Textures(HashMap<(Piece, u32), TextureHandle>);

fn queen_texture(ctx: &Context, piece: Piece, pixels: u32) -> TextureId {
    let id = egui::Id::unique("queen textures");
    let mut textures = ctx.data_mut(|data| data.remove_temp::<Textures>(id)).unwrap_or_default();
    let draw = || {
        let image = match image::rasterise(&queen_svg(piece, Tone::Colour), pixels) {
            Some(drawn) => ColorImage::from_rgba_premultiplied([pixels as usize; 2], drawn.data()),
            None => ColorImage::filled([1, 1], Color32::BLACK),
        };
        ctx.load_texture("queen", image, TextureOptions::LINEAR)
    };
    let texture = textures.0.entry((piece, pixels)).or_insert_with(draw).id();
    // A texture is freed only after the frame that may still show it.
    if textures.0.len() > MOST_TEXTURES {
        textures.0.retain(|key, _| *key == (piece, pixels));
    }
    ctx.data_mut(|data| data.insert_temp(id, textures));
    texture
}

/// `growth` is 1 for its full size.
pub fn queen(painter: &Painter, rect: Rect, piece: Piece, growth: f32) {
    let pixels = (rect.width() * painter.pixels_per_point()).round().clamp(1.0, 2048.0) as u32;
    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    let texture = queen_texture(painter.ctx(), piece, pixels);
    painter.image(
        texture,
        rect.scale_from_center(0.7 + 0.3 * growth),
        whole,
        Color32::WHITE.gamma_multiply(growth),
    );
}

fn colour([red, green, blue, opacity]: Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

/// `arriving` is a queen that has just been placed, with how far she has grown.
pub fn scene(ui: &Ui, rect: Rect, scene: &Scene, arriving: Option<(Square, f32)>) {
    let scale = rect.width() / scene.size.get() as f32;
    shapes(ui, rect.min, scale, scene.shapes(scale), arriving);
}

pub fn shapes(ui: &Ui, origin: Pos2, scale: f32, shapes: Vec<Shape>, arriving: Option<(Square, f32)>) {
    let (painter, pixels) = (ui.painter(), ui.pixels_per_point());
    let at = |[x, y]: Point| origin + vec2(x, y) * scale;
    let between = |from, to| Rect::from_min_max(at(from), at(to)).round_to_pixels(pixels);
    let pen = |width: f32, ink| Stroke::new(width * scale, colour(ink));
    // Blocks come by the thousand, and need no smoothing.
    let mut blocks = Mesh::default();
    for shape in shapes {
        if !matches!(shape, Shape::Block { .. }) && !blocks.is_empty() {
            painter.add(std::mem::take(&mut blocks));
        }
        match shape {
            Shape::Block { from, to, colour: fill } => {
                blocks.add_colored_rect(between(from, to), colour(fill))
            }
            Shape::Frame { from, to, width, colour: ink } => {
                painter.rect_stroke(between(from, to), 0, pen(width, ink), StrokeKind::Inside);
            }
            Shape::Disc { centre, radius, colour: fill } => {
                painter.circle_filled(at(centre), radius * scale, colour(fill));
            }
            Shape::Ring { centre, radius, width, colour: ink } => {
                painter.circle_stroke(at(centre), (radius - width / 2.0) * scale, pen(width, ink));
            }
            Shape::Line { ends, width, colour: ink } => {
                painter.line_segment(ends.map(at), pen(width, ink));
            }
            Shape::Polygon { corners, colour: fill, edge: (width, ink) } => {
                let corners = corners.into_iter().map(at).collect();
                painter.add(egui::Shape::convex_polygon(corners, colour(fill), pen(width, ink)));
            }
            Shape::Note { start, height, text, colour: ink } => {
                painter.text(
                    at(start),
                    Align2::LEFT_CENTER,
                    text,
                    FontId::proportional(height * scale),
                    colour(ink),
                );
            }
            Shape::Queen { square, piece } => {
                let corner = at([square.column as f32, square.row as f32]).round_to_pixels(pixels);
                let growth = arriving.filter(|(queen, _)| *queen == square).map_or(1.0, |(_, growth)| growth);
                queen(
                    painter,
                    Rect::from_min_size(corner, Vec2::splat(scale.round_to_pixels(pixels))),
                    piece,
                    growth,
                );
            }
            Shape::Text { centre, height, text, colour: ink } => {
                let size = (height * scale).round().max(1.0);
                let (font, ink) = ink
                    .map_or((FontId::proportional(size), palette(ui).quiet), |ink| (bold(size), colour(ink)));
                painter.text(at(centre), Align2::CENTER_CENTER, text, font, ink);
            }
        }
    }
    painter.add(blocks);
}
