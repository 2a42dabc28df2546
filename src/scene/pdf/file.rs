//! The objects of a PDF, numbered as they are added.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Content, Filter, Pdf, Ref};
use resvg::tiny_skia::{Path, PathSegment, Point};

/// This is zlib's usual balance of size and time.
const COMPRESSION: u8 = 6;

pub(super) struct PdfFile {
    pub pdf: Pdf,
    next_id: Ref,
}

impl PdfFile {
    pub fn new() -> Self {
        Self { pdf: Pdf::new(), next_id: Ref::new(1) }
    }

    pub fn new_id(&mut self) -> Ref {
        self.next_id.bump()
    }

    pub fn add_stream(&mut self, bytes: &[u8]) -> Ref {
        let id = self.new_id();
        self.pdf.stream(id, &compress_to_vec_zlib(bytes, COMPRESSION)).filter(Filter::FlateDecode);
        id
    }
}

/// Adds an outline, which the next operator fills or strokes.
pub(super) fn add_outline(content: &mut Content, outline: &Path) {
    let mut from = Point::zero();
    for segment in outline.segments() {
        match segment {
            PathSegment::MoveTo(to) => content.move_to(to.x, to.y),
            PathSegment::LineTo(to) => content.line_to(to.x, to.y),
            PathSegment::QuadTo(control, to) => {
                // PDF has only cubic curves. This is the same curve as one of those.
                let [first, second] = [from, to].map(|end| {
                    Point::from_xy((end.x + 2.0 * control.x) / 3.0, (end.y + 2.0 * control.y) / 3.0)
                });
                content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
            }
            PathSegment::CubicTo(first, second, to) => {
                content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y)
            }
            PathSegment::Close => content.close_path(),
        };
        if let PathSegment::MoveTo(to)
        | PathSegment::LineTo(to)
        | PathSegment::QuadTo(_, to)
        | PathSegment::CubicTo(_, _, to) = segment
        {
            from = to;
        }
    }
}
