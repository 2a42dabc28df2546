//! The glyphs that a PDF uses, as fonts of outlines (Type 3) that say which text each stands for.
//!
//! Any kind of font can be embedded so, at any weight, with no subsetter.

use std::sync::Arc;

use pdf_writer::types::{SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Name, Rect, Ref, Str};
use resvg::tiny_skia::PathBuilder;
use resvg::usvg::fontdb;
use resvg::usvg::layout::PositionedGlyph;
use skrifa::instance::Size;
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::file::{PdfFile, add_outline};

/// A glyph's code is one byte.
const MOST_GLYPHS: usize = 256;
const UNITS_PER_EM: f32 = 1000.0;
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };

#[derive(PartialEq)]
struct Glyph {
    id: GlyphId,
    text: String,
}

struct Font {
    /// The face's name, which is the same on every page, and its ID among the faces of the first page that used it.
    name: String,
    face: fontdb::ID,
    faces: Arc<fontdb::Database>,
    weight: f32,
    /// The index of each is its code.
    glyphs: Vec<Glyph>,
}

#[derive(Default)]
pub(super) struct Fonts {
    /// Those of the page that is being drawn.
    pub faces: Arc<fontdb::Database>,
    used: Vec<Font>,
}

/// Where a glyph is to be found.
pub(super) struct GlyphCode {
    /// The index of its font, in the order in which [`Fonts::write`] returns them.
    pub font: usize,
    pub code: u8,
}

impl Fonts {
    /// Adds the glyph if it is new.
    pub fn code_of(&mut self, placed: &PositionedGlyph, weight: f32) -> Option<GlyphCode> {
        let name = &self.faces.face(placed.font)?.post_script_name;
        let glyph = Glyph { id: GlyphId::new(placed.id.0), text: placed.text.clone() };
        let can_hold_it = |font: &Font| {
            let is_same_type = font.name == *name && font.weight == weight;
            is_same_type && (font.glyphs.len() < MOST_GLYPHS || font.glyphs.contains(&glyph))
        };
        let font = self.used.iter().position(can_hold_it).unwrap_or_else(|| {
            self.used.push(Font {
                name: name.clone(),
                face: placed.font,
                faces: self.faces.clone(),
                weight,
                glyphs: Vec::new(),
            });
            self.used.len() - 1
        });
        let glyphs = &mut self.used[font].glyphs;
        let code = glyphs.iter().position(|known| *known == glyph).unwrap_or_else(|| {
            glyphs.push(glyph);
            glyphs.len() - 1
        });
        Some(GlyphCode { font, code: code as u8 })
    }

    /// Returns `None` if the file of some font cannot be read.
    pub fn write(&self, file: &mut PdfFile) -> Option<Vec<Ref>> {
        let mut ids = Vec::new();
        for font in &self.used {
            let id = font.faces.with_face_data(font.face, |bytes, index| {
                Some(font.write(file, &FontRef::from_index(bytes, index).ok()?))
            });
            ids.push(id??);
        }
        Some(ids)
    }
}

impl Font {
    fn write(&self, file: &mut PdfFile, source: &FontRef) -> Ref {
        let size = Size::new(UNITS_PER_EM);
        let location = source.axes().location([("wght", self.weight)]);
        let metrics = source.glyph_metrics(size, &location);
        let outlines = source.outline_glyphs();
        let mut texts = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        let mut widths = Vec::new();
        let mut drawings = Vec::new();
        for (code, glyph) in (0..=u8::MAX).zip(&self.glyphs) {
            let width = metrics.advance_width(glyph.id).unwrap_or_default();
            let mut pen = Pen::default();
            if let Some(outline) = outlines.get(glyph.id) {
                // A damaged glyph is drawn as far as it goes.
                _ = outline.draw((size, &location), &mut pen);
            }
            texts.pair_with_multiple(code, glyph.text.chars());
            widths.push(width);
            drawings.push((format!("g{code}"), file.add_stream(&pen.into_glyph(width).finish())));
        }
        let texts = file.add_stream(&texts.finish());

        let id = file.new_id();
        let names = drawings.iter().map(|(name, _)| Name(name.as_bytes()));
        let mut font = file.pdf.type3_font(id);
        font.name(Name(self.name.as_bytes()));
        font.matrix([1.0 / UNITS_PER_EM, 0.0, 0.0, 1.0 / UNITS_PER_EM, 0.0, 0.0]);
        // A box of zeros leaves the bounds to each glyph.
        font.bbox(Rect::new(0.0, 0.0, 0.0, 0.0));
        font.first_char(0).last_char((widths.len() - 1) as u8).widths(widths).to_unicode(texts);
        font.encoding_custom().differences().consecutive(0, names.clone());
        font.char_procs().pairs(names.zip(drawings.iter().map(|&(_, drawing)| drawing)));
        id
    }
}

#[derive(Default)]
struct Pen(PathBuilder);

impl Pen {
    fn into_glyph(self, width: f32) -> Content {
        let mut glyph = Content::new();
        let Some(outline) = self.0.finish() else {
            glyph.start_shape_glyph(width, 0.0, 0.0, 0.0, 0.0);
            return glyph;
        };
        let bounds = outline.bounds();
        glyph.start_shape_glyph(width, bounds.left(), bounds.top(), bounds.right(), bounds.bottom());
        add_outline(&mut glyph, &outline);
        glyph.fill_nonzero();
        glyph
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.0.quad_to(control_x, control_y, x, y);
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, second_x: f32, second_y: f32, x: f32, y: f32) {
        self.0.cubic_to(first_x, first_y, second_x, second_y, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
