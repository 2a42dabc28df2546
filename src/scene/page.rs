//! What pages and slides are put together from: boards, paragraphs, rules and legends.

use super::content::Scene;
use super::fonts::{bold_text_width, text_width};
use super::inks::Tone;
use super::legend::LegendEntry;
use super::picture::{Layer, Paper, Picture};
use super::shapes::{Anchor, Face, Point, Shape};
use crate::language::Language;

/// A page is laid out this much larger than its paper, so that the labels of a board come out in small print.
const UNITS_PER_POINT: f32 = 1.35;
pub(super) const PAGE_MARGIN: f32 = 58.0;
/// The distance from one line to the next, for the height of their type.
const LEADING: f32 = 1.35;
const SMALLEST_TYPE: f32 = 8.0;
const DETAIL_IN_PRINT: f32 = 1.22;

/// A text, and how it is set.
pub(super) struct Paragraph {
    text: String,
    height: f32,
    face: Face,
    anchor: Anchor,
    is_quiet: bool,
    width: f32,
}

impl Paragraph {
    /// It has type of this height, on lines of at most this width.
    pub fn new(text: String, height: f32, width: f32) -> Self {
        Self { text, height, face: Face::Regular, anchor: Anchor::Start, is_quiet: false, width }
    }

    pub fn bold(self) -> Self {
        Self { face: Face::Bold, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { is_quiet: true, ..self }
    }

    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Makes the type smaller, if it would need more than this height.
    pub fn within(mut self, room: f32) -> Self {
        while self.height > SMALLEST_TYPE && self.lines().len() as f32 * LEADING * self.height > room {
            self.height -= 0.5;
        }
        self
    }

    fn lines(&self) -> Vec<String> {
        wrapped(&self.text, self.height, self.face, self.width)
    }
}

/// Breaks a text into lines of at most this width, where Unicode's rules allow it.
pub(super) fn wrapped(text: &str, height: f32, face: Face, width: f32) -> Vec<String> {
    let width_of = if face == Face::Bold { bold_text_width } else { text_width };
    let mut lines: Vec<String> = Vec::new();
    let mut start = 0;
    for (end, _) in unicode_linebreak::linebreaks(text) {
        let word = &text[start..end];
        // A number stays with the word before it, as in "row 5".
        if word.trim_end().ends_with(|last: char| last.is_ascii_alphabetic())
            && text[end..].starts_with(char::is_numeric)
        {
            continue;
        }
        start = end;
        match lines.last_mut() {
            Some(line) if width_of(format!("{line}{word}").trim_end(), height) < width => {
                // The font's own space is too narrow between digits.
                let follows_a_number =
                    line.strip_suffix(' ').is_some_and(|line| line.ends_with(char::is_numeric));
                if follows_a_number && word.starts_with(char::is_numeric) {
                    line.replace_range(line.len() - 1.., "\u{2002}");
                }
                line.push_str(word);
            }
            _ => lines.push(word.into()),
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

impl Picture {
    pub(super) fn blank(title: String, size: Point, tone: Tone) -> Self {
        Self { title, size, tone, layers: Vec::new() }
    }

    /// An upright page, which [`Self::printed`] brings to the size of its paper.
    pub(super) fn blank_page(title: String, paper: Paper, tone: Tone) -> Self {
        Self::blank(title, paper.sides().map(|side| side * UNITS_PER_POINT), tone)
    }

    pub(super) fn printed(self, paper: Paper) -> Self {
        self.placed(paper.sides(), [0.0; 2], 1.0 / UNITS_PER_POINT)
    }

    pub(super) fn add_board(&mut self, scene: Scene, origin: Point, width: f32) {
        self.layers.push(Layer::board(scene, self.tone, origin, width));
    }

    /// Print is sharper than a screen, so a board on paper has the marks and the labels of a larger one.
    pub(super) fn add_printed_board(&mut self, scene: Scene, origin: Point, width: f32) {
        let layer = Layer::board(scene, self.tone, origin, width * DETAIL_IN_PRINT);
        self.layers.push(Layer { scale: layer.scale / DETAIL_IN_PRINT, ..layer });
    }

    pub(super) fn add_shapes(&mut self, origin: Point, shapes: Vec<Shape>) {
        self.layers.push(Layer::plain(origin, shapes));
    }

    /// Draws a thin line across, such as a student writes on.
    pub(super) fn add_rule(&mut self, from: Point, width: f32) {
        let colour = self.tone.page().line;
        self.add_shapes(from, vec![Shape::Line { ends: [[0.0; 2], [width, 0.0]], width: 1.0, colour }]);
    }

    /// Sets a paragraph in the column that has this top left corner. Returns where it ends.
    pub(super) fn add_paragraph(&mut self, paragraph: Paragraph, [left, top]: Point) -> f32 {
        let Paragraph { height, face, anchor, width, .. } = paragraph;
        let inks = self.tone.page();
        let colour = if paragraph.is_quiet { inks.quiet } else { inks.text };
        let across = match anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => width / 2.0,
            Anchor::End => width,
        };
        let mut shapes = Vec::new();
        for (index, text) in paragraph.lines().into_iter().enumerate() {
            let at = [across, (index as f32 + 0.5) * LEADING * height];
            shapes.push(Shape::Note { at, anchor, face, height, text, colour });
        }
        let bottom = top + shapes.len() as f32 * LEADING * height;
        self.add_shapes([left, top], shapes);
        bottom
    }

    /// Adds a legend in centred rows, with samples of this width that look as on `board`. Returns its height.
    pub(super) fn add_legend(
        &mut self,
        board: &Scene,
        legend: &[LegendEntry],
        top: f32,
        swatch: f32,
        language: &Language,
    ) -> f32 {
        let type_size = (swatch / 2.0).max(11.0);
        let width_of = |entry: &LegendEntry| {
            swatch + text_width(&language.say(&entry.name), type_size) + 1.6 * type_size
        };
        let mut rows = 1;
        let is_too_wide = |row: &[LegendEntry]| row.iter().map(width_of).sum::<f32>() > 0.92 * self.size[0];
        while rows < legend.len() && legend.chunks(legend.len().div_ceil(rows)).any(is_too_wide) {
            rows += 1;
        }
        let mut height = 0.0;
        for row in legend.chunks(legend.len().div_ceil(rows).max(1)) {
            let mut left = (self.size[0] - row.iter().map(width_of).sum::<f32>() + type_size) / 2.0;
            for entry in row {
                self.add_board(entry.sample.scene_like(board), [left, top + height], swatch);
                let name = Paragraph::new(language.say(&entry.name), type_size, f32::MAX).quiet();
                let name_top = top + height + (swatch - LEADING * type_size) / 2.0;
                self.add_paragraph(name, [left + swatch + 0.5 * type_size, name_top]);
                left += width_of(entry);
            }
            height += 1.4 * swatch;
        }
        height
    }
}

#[test]
fn a_text_without_spaces_wraps_and_no_line_starts_with_a_full_stop() {
    assert_eq!(wrapped("回溯算法。放置皇后", 10.0, Face::Regular, 45.0), ["回溯算", "法。放置", "皇后"]);
    assert_eq!(wrapped("rows 2 4 1 3", 10.0, Face::Regular, 500.0), ["rows 2\u{2002}4\u{2002}1\u{2002}3"]);
    assert_eq!(wrapped("on row 5", 10.0, Face::Regular, 36.0), ["on", "row 5"]);
    assert!(wrapped("", 10.0, Face::Regular, 45.0).is_empty());
}
