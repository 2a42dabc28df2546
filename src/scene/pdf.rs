//! Our own SVG as a page of PDF: paths in plain colours, and text in the window's font.
//!
//! The crates that convert any SVG would bring a second, older copy of usvg.

use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use resvg::tiny_skia::PathSegment;
use resvg::usvg;

const REGULAR_WEIGHT: f32 = 400.0;
const BOLD_WEIGHT: f32 = 600.0;

/// Makes a PDF of one page, with one point to each of the drawing's units.
pub(super) fn page(drawing: &usvg::Tree, title: &str) -> Option<Vec<u8>> {
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(title.into()).creator("Queens".into()));
    let mut page =
        document.start_page_with(PageSettings::from_wh(drawing.size().width(), drawing.size().height())?);
    let font = |weight| {
        Font::new_variable(damascene_fonts_inter::INTER_VARIABLE.into(), 0, &[(Tag::new(b"wght"), weight)])
    };
    PdfWriter { surface: page.surface(), regular: font(REGULAR_WEIGHT)?, bold: font(BOLD_WEIGHT)? }
        .group(drawing.root());
    page.finish();
    document.finish().ok()
}

struct PdfWriter<'a> {
    surface: Surface<'a>,
    regular: Font,
    bold: Font,
}

impl PdfWriter<'_> {
    fn group(&mut self, group: &usvg::Group) {
        let usvg::Transform { sx, ky, kx, sy, tx, ty } = group.transform();
        self.surface.push_transform(&Transform::from_row(sx, ky, kx, sy, tx, ty));
        self.surface.push_opacity(opacity(group.opacity()));
        for node in group.children() {
            match node {
                usvg::Node::Group(group) => self.group(group),
                usvg::Node::Path(path) => self.path(path),
                usvg::Node::Text(text) => {
                    for span in text.layouted() {
                        self.text(span);
                    }
                }
                usvg::Node::Image(_) => {}
            }
        }
        self.surface.pop();
        self.surface.pop();
    }

    fn path(&mut self, path: &usvg::Path) {
        let Some(outline) = outline(path) else { return };
        let fill = path.fill().map(fill);
        let stroke = path.stroke().map(stroke);
        match path.paint_order() {
            usvg::PaintOrder::FillAndStroke => self.draw(&outline, fill, stroke),
            usvg::PaintOrder::StrokeAndFill => {
                self.draw(&outline, None, stroke);
                self.draw(&outline, fill, None);
            }
        }
    }

    fn draw(&mut self, outline: &Path, fill: Option<Fill>, stroke: Option<Stroke>) {
        if fill.is_some() || stroke.is_some() {
            self.surface.set_fill(fill);
            self.surface.set_stroke(stroke);
            self.surface.draw_path(outline);
        }
    }

    /// Writes a span as one run of glyphs, so that it can be searched and copied.
    fn text(&mut self, span: &usvg::layout::Span) {
        let placed = &span.positioned_glyphs;
        let size = span.font_size.get();
        let Some(first) = placed.first() else { return };
        let start = Point::from_xy(first.transform().tx, first.transform().ty);
        let mut text = String::new();
        let mut glyphs = Vec::new();
        for (index, glyph) in placed.iter().enumerate() {
            let advance =
                placed.get(index + 1).map_or(0.0, |next| next.transform().tx - glyph.transform().tx);
            let bytes = text.len()..text.len() + glyph.text.len();
            text += &glyph.text;
            // The zeros are its two offsets and its vertical advance.
            glyphs.push(KrillaGlyph::new(
                GlyphId::new(glyph.id.0),
                advance / size,
                0.0,
                0.0,
                0.0,
                bytes,
                None,
            ));
        }
        let is_bold = span.variations.iter().any(|axis| &axis.tag == b"wght" && axis.value > REGULAR_WEIGHT);
        let font = if is_bold { &self.bold } else { &self.regular };
        self.surface.set_fill(span.fill.as_ref().map(fill));
        self.surface.set_stroke(None);
        self.surface.draw_glyphs(start, &glyphs, font.clone(), &text, size, false);
    }
}

fn outline(path: &usvg::Path) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for segment in path.data().segments() {
        match segment {
            PathSegment::MoveTo(to) => builder.move_to(to.x, to.y),
            PathSegment::LineTo(to) => builder.line_to(to.x, to.y),
            PathSegment::QuadTo(control, to) => builder.quad_to(control.x, control.y, to.x, to.y),
            PathSegment::CubicTo(first, second, to) => {
                builder.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
            }
            PathSegment::Close => builder.close(),
        }
    }
    builder.finish()
}

fn opacity(opacity: usvg::Opacity) -> NormalizedF32 {
    NormalizedF32::new(opacity.get()).unwrap_or(NormalizedF32::ONE)
}

/// A grey is written as a grey and not as RGB, so that a printer takes black ink alone for it.
fn paint(paint: &usvg::Paint) -> Paint {
    match *paint {
        usvg::Paint::Color(usvg::Color { red, green, blue }) if red == green && green == blue => {
            luma::Color::new(red).into()
        }
        usvg::Paint::Color(usvg::Color { red, green, blue }) => rgb::Color::new(red, green, blue).into(),
        _ => luma::Color::black().into(),
    }
}

fn fill(fill: &usvg::Fill) -> Fill {
    Fill { paint: paint(fill.paint()), opacity: opacity(fill.opacity()), ..Fill::default() }
}

fn stroke(stroke: &usvg::Stroke) -> Stroke {
    Stroke {
        paint: paint(stroke.paint()),
        opacity: opacity(stroke.opacity()),
        width: stroke.width().get(),
        line_cap: if stroke.linecap() == usvg::LineCap::Round { LineCap::Round } else { LineCap::Butt },
        line_join: if stroke.linejoin() == usvg::LineJoin::Round { LineJoin::Round } else { LineJoin::Miter },
        ..Stroke::default()
    }
}
