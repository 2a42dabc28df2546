//! A picture as a file, and SVG as pixels.

use std::io;
use std::path::Path;

use resvg::{tiny_skia, usvg};
use serde::{Deserialize, Serialize};

use super::fonts::parse_with_fonts;
use super::pdf::Document;
use super::svg::svg;
use super::{Paper, Picture};
use crate::files::FileFault;
use crate::system_fonts;

pub const ICON: &str = include_str!("../../assets/icon.svg");
/// The pixels of a PNG for each point of a picture, which makes it as wide as a page at its resolution.
const PNG_PIXELS_PER_POINT: f32 = 3.0;
/// This is 300 pixels to the inch.
const PNG_RESOLUTION: png::PixelDimensions =
    png::PixelDimensions { xppu: 11_811, yppu: 11_811, unit: png::Unit::Meter };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ImageKind {
    #[default]
    Png,
    Svg,
    Pdf,
}

impl ImageKind {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
        }
    }

    pub(crate) fn named_by(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Png, Self::Svg, Self::Pdf]
            .into_iter()
            .find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
    }

    /// The bytes of the picture's file. Only a PDF heeds `paper`.
    pub(crate) fn file(self, picture: &Picture, paper: Paper) -> io::Result<Vec<u8>> {
        match self {
            Self::Png => png(picture).ok_or_else(undrawn),
            Self::Svg => Ok(svg(picture).into()),
            Self::Pdf => {
                let mut document = Document::default();
                document.add(&picture.on_page(paper))?;
                document.finish(&picture.title)
            }
        }
    }

    /// What the file would look like, with this many pixels along its longer side.
    pub(crate) fn preview(self, picture: &Picture, paper: Paper, pixels: f32) -> Option<tiny_skia::Pixmap> {
        if self == Self::Pdf { picture.on_page(paper).preview(pixels) } else { picture.preview(pixels) }
    }
}

impl Picture {
    /// A likeness with this many pixels along its longer side.
    pub(crate) fn preview(&self, pixels: f32) -> Option<tiny_skia::Pixmap> {
        let [width, height] = self.size;
        // A small drawing is better with soft edges than with uneven squares.
        rasterise(&svg(self).replace("crispEdges", "auto"), (pixels * width / width.max(height)) as u32)
    }

    /// Draws it with this many pixels to a point.
    pub(crate) fn pixels(&self, scale: f32) -> Option<tiny_skia::Pixmap> {
        let [width, _] = self.size;
        rasterise(&svg(self), (width * scale) as u32)
    }
}

pub(super) fn undrawn() -> io::Error {
    io::Error::other(FileFault::Undrawn)
}

fn png(picture: &Picture) -> Option<Vec<u8>> {
    let pixmap = picture.pixels(PNG_PIXELS_PER_POINT)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_pixel_dims(Some(PNG_RESOLUTION));
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(&pixmap.take_demultiplied()).ok()?;
    writer.finish().ok()?;
    Some(file)
}

pub(super) fn parse(svg: &str) -> Option<usvg::Tree> {
    parse_with_fonts(svg, system_fonts::font_with)
}

/// Renders an SVG document at a width of this many pixels.
pub fn rasterise(svg: &str, pixels: u32) -> Option<tiny_skia::Pixmap> {
    let tree = parse(svg)?;
    let scale = pixels as f32 / tree.size().width();
    // The small addition keeps a rounding error from costing a whole row of pixels.
    let height = (tree.size().height() * scale + 0.01) as u32;
    let mut pixmap = tiny_skia::Pixmap::new(pixels, height)?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Some(pixmap)
}
