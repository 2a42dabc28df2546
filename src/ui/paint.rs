//! Paints the shapes of a board, a tree or a chart.

use std::collections::HashMap;

use eframe::egui::emath::GuiRounding;
use eframe::egui::{
    self, Align2, Color32, ColorImage, Context, CornerRadius, FontId, Mesh, Painter, Pos2, Rect, Stroke,
    StrokeKind, TextureHandle, TextureId, TextureOptions, Ui, Vec2, pos2, vec2,
};
use resvg::tiny_skia::Pixmap;

use super::theme::{bold, colour, palette};
use crate::board::Square;
use crate::scene::{Anchor, Corners, Face, Piece, Point, Scene, Shape, Tone, image, queen_svg};

const MOST_TEXTURES: usize = 32;
const LARGEST_TEXTURE: f32 = 2048.0;
/// The texture coordinates of a whole image.
pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// How a queen is drawn while she moves.
#[derive(Clone, Copy, PartialEq)]
pub struct Pose {
    /// How far she is from her square, in squares.
    pub offset: Vec2,
    pub size: f32,
    pub opacity: f32,
}

impl Pose {
    pub const STILL: Self = Self { offset: Vec2::ZERO, size: 1.0, opacity: 1.0 };
}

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

pub fn queen(painter: &Painter, rect: Rect, piece: Piece, pose: Pose) {
    let pixels = (rect.width() * painter.pixels_per_point()).round().clamp(1.0, LARGEST_TEXTURE) as u32;
    let texture = queen_texture(painter.ctx(), piece, pixels);
    let place = rect.scale_from_center(pose.size).translate(pose.offset * rect.width());
    painter.image(texture, place, WHOLE_TEXTURE, Color32::WHITE.gamma_multiply(pose.opacity));
}

pub fn scene(ui: &Ui, rect: Rect, scene: &Scene) {
    scene_in_motion(ui, rect, scene, &|_| Pose::STILL);
}

pub fn scene_in_motion(ui: &Ui, rect: Rect, scene: &Scene, pose_of: &dyn Fn(Square) -> Pose) {
    let scale = rect.width() / scene.size.get() as f32;
    Canvas { ui, origin: rect.min, scale, pose_of }.paint_all(scene.shapes(scale));
}

/// Paints shapes from `origin`, with `scale` points to each of their units.
pub fn shapes(ui: &Ui, origin: Pos2, scale: f32, shapes: Vec<Shape>) {
    Canvas { ui, origin, scale, pose_of: &|_| Pose::STILL }.paint_all(shapes);
}

/// Maps shapes from their own units to the screen.
struct Canvas<'a> {
    ui: &'a Ui,
    origin: Pos2,
    scale: f32,
    pose_of: &'a dyn Fn(Square) -> Pose,
}

impl Canvas<'_> {
    fn at(&self, [x, y]: Point) -> Pos2 {
        self.origin + vec2(x, y) * self.scale
    }

    /// The rectangle between two corners, with its edges on whole pixels.
    fn rect(&self, from: Point, to: Point, pixels_per_point: f32) -> Rect {
        Rect::from_min_max(self.at(from), self.at(to)).round_to_pixels(pixels_per_point)
    }

    fn paint_all(&self, shapes: Vec<Shape>) {
        let pixels_per_point = self.ui.pixels_per_point();
        // Blocks come by the thousand and need no smoothing, so each run of them becomes one mesh.
        let mut blocks = Mesh::default();
        for shape in shapes {
            if let Shape::Block { from, to, colour: fill } = shape {
                blocks.add_colored_rect(self.rect(from, to, pixels_per_point), colour(fill));
                continue;
            }
            if !blocks.is_empty() {
                self.ui.painter().add(std::mem::take(&mut blocks));
            }
            self.paint(shape, pixels_per_point);
        }
        self.ui.painter().add(blocks);
    }

    fn paint(&self, shape: Shape, pixels_per_point: f32) {
        let painter = self.ui.painter();
        let scale = self.scale;
        let at = |point| self.at(point);
        let between = |from, to| self.rect(from, to, pixels_per_point);
        let pen = |width: f32, ink| Stroke::new(width * scale, colour(ink));
        let radii = |corners: Corners| {
            let [nw, ne, se, sw] = corners.map(|radius| (radius * scale).round() as u8);
            CornerRadius { nw, ne, se, sw }
        };
        match shape {
            Shape::Block { from, to, colour: fill } => {
                painter.rect_filled(between(from, to), 0, colour(fill));
            }
            Shape::RoundedBlock { from, to, corners, colour: fill } => {
                painter.rect_filled(between(from, to), radii(corners), colour(fill));
            }
            Shape::Frame { from, to, corners, width, colour: ink } => {
                painter.rect_stroke(between(from, to), radii(corners), pen(width, ink), StrokeKind::Inside);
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
            Shape::Path { points, width, colour: ink } => {
                painter.line(points.into_iter().map(at).collect(), pen(width, ink));
            }
            Shape::Polygon { corners, colour: fill, edge: (width, ink) } => {
                let corners = corners.into_iter().map(at).collect();
                painter.add(egui::Shape::convex_polygon(corners, colour(fill), pen(width, ink)));
            }
            Shape::Queen { square, piece, size } => {
                let inset = (1.0 - size) / 2.0;
                let corner = at([square.column as f32 + inset, square.row as f32 + inset])
                    .round_to_pixels(pixels_per_point);
                let rect = Rect::from_min_size(
                    corner,
                    Vec2::splat((size * scale).round_to_pixels(pixels_per_point)),
                );
                let pose = if piece == Piece::Ghost { Pose::STILL } else { (self.pose_of)(square) };
                queen(painter, rect, piece, pose);
            }
            Shape::Text { centre, height, text, colour: ink } => {
                let size = (height * scale).round().max(1.0);
                let font = if ink.is_some() { bold(size) } else { FontId::proportional(size) };
                let ink = ink.map_or(palette(self.ui).quiet, colour);
                painter.text(at(centre), Align2::CENTER_CENTER, text, font, ink);
            }
            Shape::Note { at: place, anchor, face, height, text, colour: ink } => {
                let align = match anchor {
                    Anchor::Start => Align2::LEFT_CENTER,
                    Anchor::Middle => Align2::CENTER_CENTER,
                    Anchor::End => Align2::RIGHT_CENTER,
                };
                // The size is rounded to half a point.
                let size = ((2.0 * height * scale).round() / 2.0).max(1.0);
                let font = match face {
                    Face::Regular => FontId::proportional(size),
                    Face::Bold => bold(size),
                    Face::Fixed => FontId::monospace(size),
                };
                painter.text(at(place), align, text, font, colour(ink));
            }
        }
    }
}

pub fn image_of(pixels: &Pixmap) -> ColorImage {
    ColorImage::from_rgba_premultiplied([pixels.width() as usize, pixels.height() as usize], pixels.data())
}
