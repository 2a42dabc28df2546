//! Looks at the text that a frame paints, for any that is cut, broken within a word or printed over other text.

use eframe::egui::epaint::{ClippedShape, TextShape};
use eframe::egui::{Pos2, Rangef, Rect, Shape};

use crate::user::User;

/// The soft edge of a glyph may stray this far, in points.
const SLACK: f32 = 1.0;
/// A scroll bar ends at most this far from the edge of its area.
const BAR_INSET: f32 = 12.0;

/// One line of a text, as far as it is in sight.
struct Line {
    text: String,
    ink: Rect,
    /// Where its whole text starts. The lines of one text are spaced by the font, and their accents may touch.
    origin: Pos2,
    /// Its index among the lines of that text.
    row: usize,
}

struct Proofreader {
    window: Rect,
    scroll_bars: Vec<Rect>,
    lines: Vec<Line>,
    faults: Vec<String>,
}

/// Describes each fault in the last frame.
pub fn faults(user: &User) -> Vec<String> {
    let mut reader = Proofreader {
        window: user.harness.ctx.content_rect(),
        scroll_bars: user.scroll_bars(),
        lines: Vec::new(),
        faults: Vec::new(),
    };
    for ClippedShape { clip_rect, shape, .. } in &user.harness.output().shapes {
        reader.read(shape, clip_rect.intersect(reader.window));
    }
    assert!(reader.lines.len() > 2, "no text was painted");
    for (index, line) in reader.lines.iter().enumerate() {
        for other in &reader.lines[..index] {
            let is_same_text = line.origin == other.origin && line.row != other.row;
            if !is_same_text && line.ink.shrink(SLACK).intersects(other.ink.shrink(SLACK)) {
                reader.faults.push(format!("{:?} is printed over {:?}", line.text, other.text));
            }
        }
    }
    reader.faults
}

/// Chinese may be broken between any two characters.
fn is_in_a_word(character: char) -> bool {
    character.is_alphanumeric() && character < '\u{2e80}'
}

impl Proofreader {
    fn read(&mut self, shape: &Shape, clip: Rect) {
        match shape {
            Shape::Vec(shapes) => {
                for shape in shapes {
                    self.read(shape, clip);
                }
            }
            // A dialog or a menu has a shadow, and hides what is under it.
            Shape::Rect(shadow) if shadow.blur_width > 0.0 && clip.contains_rect(self.window) => {
                self.lines.clear()
            }
            Shape::Text(text) => self.read_text(text, clip),
            _ => {}
        }
    }

    fn read_text(&mut self, TextShape { pos, galley, .. }: &TextShape, clip: Rect) {
        let text = galley.text();
        if galley.elided {
            self.faults.push(format!("{text:?} is cut short"));
        }
        for pair in galley.rows.windows(2) {
            let ends_in_a_letter = pair[0].glyphs.last().is_some_and(|glyph| is_in_a_word(glyph.chr));
            let goes_on = pair[1].glyphs.first().is_some_and(|glyph| is_in_a_word(glyph.chr));
            if ends_in_a_letter && goes_on && !pair[0].ends_with_newline {
                self.faults.push(format!("{text:?} is broken within a word"));
            }
        }
        let reach = self.reach_of(clip).expand(SLACK);
        for (index, row) in
            galley.rows.iter().enumerate().filter(|(_, row)| row.visuals.mesh_bounds.is_positive())
        {
            let ink = row.visuals.mesh_bounds.translate(pos.to_vec2() + row.pos.to_vec2());
            if !reach.contains_rect(ink) {
                self.faults.push(format!("{text:?} at {ink} is clipped to {clip}"));
            }
            if ink.intersect(clip).shrink(SLACK).is_positive() {
                self.lines.push(Line {
                    text: row.text(),
                    ink: ink.intersect(clip),
                    origin: *pos,
                    row: index,
                });
            }
        }
    }

    /// All that can be brought into an area, by the scroll bars whose ends are level with its own.
    fn reach_of(&self, clip: Rect) -> Rect {
        let is_level = |bar: Rangef, area: Rangef| {
            (bar.min - area.min).abs() < BAR_INSET || (bar.max - area.max).abs() < BAR_INSET
        };
        let mut across = clip.x_range();
        let mut down = clip.y_range();
        for bar in &self.scroll_bars {
            if bar.height() > bar.width()
                && bar.right() > clip.left()
                && is_level(bar.y_range(), clip.y_range())
            {
                down = Rangef::EVERYTHING;
            }
            if bar.width() > bar.height()
                && bar.bottom() > clip.top()
                && is_level(bar.x_range(), clip.x_range())
            {
                across = Rangef::EVERYTHING;
            }
        }
        Rect::from_x_y_ranges(across, down)
    }
}

/// Each text that the last frame painted, in sight or not.
pub fn texts(user: &User) -> Vec<String> {
    let mut shapes: Vec<_> = user.harness.output().shapes.iter().map(|clipped| &clipped.shape).collect();
    let mut texts = Vec::new();
    while let Some(shape) = shapes.pop() {
        match shape {
            Shape::Vec(inner) => shapes.extend(inner),
            Shape::Text(text) => texts.push(text.galley.text().into()),
            _ => {}
        }
    }
    texts
}
