//! Our own SVG as pages of PDF: paths in plain colours, and text that can be searched.
//!
//! The crates that do more of this would each bring a second, older copy of the font crates.

mod file;
mod fonts;

use std::collections::BTreeSet;
use std::io;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::writers::{ExtGraphicsState, Resources};
use pdf_writer::{Content, Name, Rect, Ref, Str, TextStr};
use resvg::usvg::layout::Span;
use resvg::usvg::{self, Color, Opacity, Paint};

use self::file::{PdfFile, add_outline};
use self::fonts::Fonts;

use super::image::{parse, undrawn};
use super::picture::Picture;
use super::svg::svg;

const REGULAR_WEIGHT: f32 = 400.0;
const OPAQUE: u8 = u8::MAX;

/// Takes pages one by one, and gathers what they refer to by name.
pub struct Document {
    file: PdfFile,
    page_tree: Ref,
    pages: Vec<Ref>,
    resources: Ref,
    fonts: Fonts,
    opacities: BTreeSet<u8>,
    /// The groups that are faded as a whole, each after its drawing. All the ghosts of queens share one.
    faded_groups: Vec<(Vec<u8>, Ref)>,
}

impl Default for Document {
    fn default() -> Self {
        let mut file = PdfFile::new();
        Self {
            page_tree: file.new_id(),
            pages: Vec::new(),
            resources: file.new_id(),
            file,
            fonts: Fonts::default(),
            opacities: BTreeSet::new(),
            faded_groups: Vec::new(),
        }
    }
}

impl Document {
    /// Adds a page that has one point to each of the picture's units.
    pub fn add(&mut self, picture: &Picture) -> io::Result<()> {
        self.add_drawing(&parse(&svg(picture)).ok_or_else(undrawn)?);
        Ok(())
    }

    fn add_drawing(&mut self, drawing: &usvg::Tree) {
        let size = drawing.size();
        let mut content = Content::new();
        // A PDF measures upwards from the foot of the page.
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, size.height()]);
        self.fonts.faces = drawing.fontdb().clone();
        self.group(drawing.root(), &mut content);

        let content = self.file.add_stream(&content.finish());
        let id = self.file.new_id();
        let paper = Rect::new(0.0, 0.0, size.width(), size.height());
        let mut page = self.file.pdf.page(id);
        page.parent(self.page_tree)
            .media_box(paper)
            .contents(content)
            .pair(Name(b"Resources"), self.resources);
        self.pages.push(id);
    }

    /// Returns the bytes of the file.
    pub fn finish(mut self, title: &str) -> io::Result<Vec<u8>> {
        self.write_resources().ok_or_else(undrawn)?;
        let Self { mut file, page_tree, pages, .. } = self;
        let [catalogue, info] = std::array::from_fn(|_| file.new_id());
        file.pdf.document_info(info).title(TextStr(title)).creator(TextStr("Queens"));
        file.pdf.catalog(catalogue).pages(page_tree);
        file.pdf.pages(page_tree).count(pages.len() as i32).kids(pages);
        Ok(file.pdf.finish())
    }

    fn group(&mut self, group: &usvg::Group, content: &mut Content) {
        let usvg::Transform { sx, ky, kx, sy, tx, ty } = group.transform();
        content.save_state().transform([sx, ky, kx, sy, tx, ty]);
        if group.opacity() == Opacity::ONE {
            self.children(group, content);
        } else {
            self.faded_children(group, content);
        }
        content.restore_state();
    }

    /// Were each child faded by itself, they would show through each other.
    fn faded_children(&mut self, group: &usvg::Group, content: &mut Content) {
        let Some(bounds) = group.layer_bounding_box() else { return };
        let mut children = Content::new();
        self.children(group, &mut children);
        let drawing = children.finish().into_vec();
        let known = self.faded_groups.iter().position(|(other, _)| *other == drawing);
        let index = known.unwrap_or(self.faded_groups.len());
        if known.is_none() {
            let id = self.file.new_id();
            let mut form = self.file.pdf.form_xobject(id, &drawing);
            form.bbox(Rect::new(bounds.left(), bounds.top(), bounds.right(), bounds.bottom()));
            form.pair(Name(b"Resources"), self.resources);
            form.group().transparency();
            drop(form);
            self.faded_groups.push((drawing, id));
        }
        self.set_opacity(group.opacity(), content);
        content.x_object(Name(group_name(index).as_bytes()));
    }

    fn children(&mut self, group: &usvg::Group, content: &mut Content) {
        for node in group.children() {
            match node {
                usvg::Node::Group(group) => self.group(group, content),
                usvg::Node::Path(path) => self.path(path, content),
                usvg::Node::Text(text) => {
                    for span in text.layouted() {
                        self.text(span, content);
                    }
                }
                usvg::Node::Image(_) => {}
            }
        }
    }

    fn path(&mut self, path: &usvg::Path, content: &mut Content) {
        match path.paint_order() {
            usvg::PaintOrder::FillAndStroke => {
                self.fill(path, content);
                self.stroke(path, content);
            }
            usvg::PaintOrder::StrokeAndFill => {
                self.stroke(path, content);
                self.fill(path, content);
            }
        }
    }

    fn fill(&mut self, path: &usvg::Path, content: &mut Content) {
        let Some(fill) = path.fill() else { return };
        content.save_state();
        self.set_ink(fill.paint(), fill.opacity(), content);
        add_outline(content, path.data());
        content.fill_nonzero().restore_state();
    }

    fn stroke(&mut self, path: &usvg::Path, content: &mut Content) {
        let Some(stroke) = path.stroke() else { return };
        content.save_state().set_line_width(stroke.width().get());
        if stroke.linecap() == usvg::LineCap::Round {
            content.set_line_cap(LineCapStyle::RoundCap);
        }
        if stroke.linejoin() == usvg::LineJoin::Round {
            content.set_line_join(LineJoinStyle::RoundJoin);
        }
        self.set_ink(stroke.paint(), stroke.opacity(), content);
        add_outline(content, path.data());
        content.stroke().restore_state();
    }

    fn text(&mut self, span: &Span, content: &mut Content) {
        let Some(fill) = &span.fill else { return };
        let weight_axis = span.variations.iter().find(|axis| &axis.tag == b"wght");
        let weight = weight_axis.map_or(REGULAR_WEIGHT, |axis| axis.value);
        content.save_state();
        self.set_ink(fill.paint(), fill.opacity(), content);
        content.begin_text();
        for placed in &span.positioned_glyphs {
            let Some(glyph) = self.fonts.code_of(placed, weight) else { continue };
            content.set_font(Name(font_name(glyph.font).as_bytes()), span.font_size.get());
            content.set_text_matrix([1.0, 0.0, 0.0, -1.0, placed.transform().tx, placed.transform().ty]);
            content.show(Str(&[glyph.code]));
        }
        content.end_text().restore_state();
    }

    /// Sets the colour of both fills and strokes.
    fn set_ink(&mut self, paint: &Paint, opacity: Opacity, content: &mut Content) {
        self.set_opacity(opacity, content);
        let &Paint::Color(Color { red, green, blue }) = paint else { return };
        let [red, green, blue] = [red, green, blue].map(fraction);
        // A grey is written as a grey and not as RGB, so that a printer takes black ink alone for it.
        if red == green && green == blue {
            content.set_fill_gray(red).set_stroke_gray(red);
        } else {
            content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
        }
    }

    fn set_opacity(&mut self, opacity: Opacity, content: &mut Content) {
        let opacity = opacity.to_u8();
        if opacity != OPAQUE {
            self.opacities.insert(opacity);
            content.set_parameters(Name(opacity_name(opacity).as_bytes()));
        }
    }

    fn write_resources(&mut self) -> Option<()> {
        let fonts = self.fonts.write(&mut self.file)?;
        let mut resources: Resources = self.file.pdf.indirect(self.resources).start();
        let mut list = resources.fonts();
        for (index, font) in fonts.into_iter().enumerate() {
            list.pair(Name(font_name(index).as_bytes()), font);
        }
        drop(list);
        let mut list = resources.x_objects();
        for (index, (_, group)) in self.faded_groups.iter().enumerate() {
            list.pair(Name(group_name(index).as_bytes()), group);
        }
        drop(list);
        let mut list = resources.ext_g_states();
        for &opacity in &self.opacities {
            let mut state: ExtGraphicsState = list.insert(Name(opacity_name(opacity).as_bytes())).start();
            state.non_stroking_alpha(fraction(opacity)).stroking_alpha(fraction(opacity));
        }
        Some(())
    }
}

fn fraction(byte: u8) -> f32 {
    f32::from(byte) / 255.0
}

fn font_name(index: usize) -> String {
    format!("font{index}")
}

fn group_name(index: usize) -> String {
    format!("group{index}")
}

fn opacity_name(opacity: u8) -> String {
    format!("opacity{opacity}")
}

#[test]
fn a_character_that_our_font_lacks_is_set_in_one_that_has_it() {
    use super::fonts::parse_with_fonts;
    use crate::system_fonts;

    // Inter has only the first of these two characters, and Hack only the second.
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="99" height="40">
        <text y="15">ǅ╬</text></svg>"#;
    let fonts_in = |find| {
        let mut document = Document::default();
        document.add_drawing(&parse_with_fonts(svg, find).unwrap());
        let pdf = document.finish("").unwrap();
        ["/Inter", "/Hack"].map(|name| String::from_utf8_lossy(&pdf).contains(name))
    };
    assert_eq!(fonts_in(|_| None), [true, false]);
    assert_eq!(fonts_in(|_| Some(system_fonts::fixed_font())), [true, true]);
}
