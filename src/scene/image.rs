//! A picture as a file, and SVG as pixels.

use std::io;
use std::path::Path;

use resvg::{tiny_skia, usvg};
use serde::{Deserialize, Serialize};

use super::fonts::parse_with_fonts;
use super::svg::svg;
use super::{Paper, Picture, pdf};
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
        let bytes = match self {
            Self::Png => png(picture),
            Self::Svg => Some(svg(picture).into()),
            Self::Pdf => {
                parse(&svg(&picture.on_page(paper))).and_then(|page| pdf::page(&page, &picture.title))
            }
        };
        bytes.ok_or_else(|| io::Error::other(FileFault::Undrawn))
    }

    /// What the file would look like, with this many pixels along its longer side.
    pub(crate) fn preview(self, picture: &Picture, paper: Paper, pixels: f32) -> Option<tiny_skia::Pixmap> {
        let picture = if self == Self::Pdf { &picture.on_page(paper) } else { picture };
        let [width, height] = picture.size;
        // A small drawing is better with soft edges than with uneven squares.
        rasterise(&svg(picture).replace("crispEdges", "auto"), (pixels * width / width.max(height)) as u32)
    }
}

fn png(picture: &Picture) -> Option<Vec<u8>> {
    let [width, _] = picture.size;
    let pixmap = rasterise(&svg(picture), (width * PNG_PIXELS_PER_POINT) as u32)?;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_pixel_dims(Some(PNG_RESOLUTION));
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(&pixmap.take_demultiplied()).ok()?;
    writer.finish().ok()?;
    Some(file)
}

fn parse(svg: &str) -> Option<usvg::Tree> {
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
