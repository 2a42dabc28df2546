//! Our own SVG as a page of PDF: paths in plain colours, and text in the window's font.
//!
//! The crates that convert any SVG would bring a second, older copy of usvg.

use krilla::color::{luma, rgb};
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::metadata::Metadata;
use krilla::num::NormalizedF32;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use resvg::tiny_skia::PathSegment;
use resvg::usvg;

/// One of the drawing's units is one of the page's points.
pub(super) fn page(drawing: &usvg::Tree, title: &str) -> Option<Vec<u8>> {
    let mut document = krilla::Document::new();
    document.set_metadata(Metadata::new().title(title.into()).creator("Queens".into()));
    let mut page =
        document.start_page_with(PageSettings::from_wh(drawing.size().width(), drawing.size().height())?);
    let font = |weight| {
        Font::new_variable(damascene_fonts_inter::INTER_VARIABLE.into(), 0, &[(Tag::new(b"wght"), weight)])
    };
    Pen { surface: page.surface(), regular: font(400.0)?, bold: font(600.0)? }.group(drawing.root());
    page.finish();
    document.finish().ok()
}

struct Pen<'a> {
    surface: Surface<'a>,
    regular: Font,
    bold: Font,
}

impl Pen<'_> {
    fn group(&mut self, group: &usvg::Group) {
        let usvg::Transform { sx, ky, kx, sy, tx, ty } = group.transform();
        self.surface.push_transform(&Transform::from_row(sx, ky, kx, sy, tx, ty));
        self.surface.push_opacity(share(group.opacity()));
        for node in group.children() {
            match node {
                usvg::Node::Group(group) => self.group(group),
                usvg::Node::Path(path) => self.path(path),
                usvg::Node::Text(text) => text.layouted().iter().for_each(|span| self.text(span)),
                usvg::Node::Image(_) => {}
            }
        }
        self.surface.pop();
        self.surface.pop();
    }

    fn path(&mut self, path: &usvg::Path) {
        let mut builder = PathBuilder::new();
        for segment in path.data().segments() {
            match segment {
                PathSegment::MoveTo(to) => builder.move_to(to.x, to.y),
                PathSegment::LineTo(to) => builder.line_to(to.x, to.y),
                PathSegment::QuadTo(by, to) => builder.quad_to(by.x, by.y, to.x, to.y),
                PathSegment::CubicTo(by, then, to) => {
                    builder.cubic_to(by.x, by.y, then.x, then.y, to.x, to.y)
                }
                PathSegment::Close => builder.close(),
            }
        }
        let Some(outline) = builder.finish() else { return };
        let (fill, stroke) = (path.fill().map(fill), path.stroke().map(stroke));
        let passes = match path.paint_order() {
            usvg::PaintOrder::FillAndStroke => vec![(fill, stroke)],
            usvg::PaintOrder::StrokeAndFill => vec![(None, stroke), (fill, None)],
        };
        for (fill, stroke) in passes.into_iter().filter(|(fill, stroke)| fill.is_some() || stroke.is_some()) {
            self.surface.set_fill(fill);
            self.surface.set_stroke(stroke);
            self.surface.draw_path(&outline);
        }
    }

    /// As one run, so that it can be searched and copied.
    fn text(&mut self, span: &usvg::layout::Span) {
        let (placed, size) = (&span.positioned_glyphs, span.font_size.get());
        let Some(start) = placed.first().map(|glyph| glyph.transform()) else { return };
        let (mut text, mut glyphs) = (String::new(), Vec::new());
        for (index, glyph) in placed.iter().enumerate() {
            let advance =
                placed.get(index + 1).map_or(0.0, |next| next.transform().tx - glyph.transform().tx);
            let range = text.len()..text.len() + glyph.text.len();
            text += &glyph.text;
            glyphs.push(KrillaGlyph::new(
                GlyphId::new(glyph.id.0),
                advance / size,
                0.0,
                0.0,
                0.0,
                range,
                None,
            ));
        }
        let is_bold = span.variations.iter().any(|axis| &axis.tag == b"wght" && axis.value > 400.0);
        let font = if is_bold { &self.bold } else { &self.regular };
        self.surface.set_fill(span.fill.as_ref().map(fill));
        self.surface.set_stroke(None);
        self.surface.draw_glyphs(
            Point::from_xy(start.tx, start.ty),
            &glyphs,
            font.clone(),
            &text,
            size,
            false,
        );
    }
}

fn share(opacity: usvg::Opacity) -> NormalizedF32 {
    NormalizedF32::new(opacity.get()).unwrap_or(NormalizedF32::ONE)
}

/// A grey is given as one, so that a printer takes black ink alone for it.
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
    Fill { paint: paint(fill.paint()), opacity: share(fill.opacity()), ..Fill::default() }
}

fn stroke(stroke: &usvg::Stroke) -> Stroke {
    Stroke {
        paint: paint(stroke.paint()),
        opacity: share(stroke.opacity()),
        width: stroke.width().get(),
        line_cap: if stroke.linecap() == usvg::LineCap::Round { LineCap::Round } else { LineCap::Butt },
        line_join: if stroke.linejoin() == usvg::LineJoin::Round { LineJoin::Round } else { LineJoin::Miter },
        ..Stroke::default()
    }
}
