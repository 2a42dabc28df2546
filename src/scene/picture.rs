//! A board, a tree, a chart or a sheet of boards, laid out to be saved. All lengths are in points, as on a large screen.

use serde::{Deserialize, Serialize};

use super::chart::{Chart, ChartDrawing};
use super::fonts::{bold_text_width, text_width};
use super::page::wrapped;
use super::shapes::Face;
use super::{Colour, LegendEntry, Point, Scene, Shape, Tone, TreeDrawing, TreeKey};
use crate::board::Labels;
use crate::language::Language;
use crate::message::{Caption, Message};
use crate::trace::tree::Tree;

const MARGIN: f32 = 30.0;
const BOARD_WIDTH: f32 = 640.0;
const SWATCH: f32 = 30.0;

/// Where what stands under a heading begins.
const HEADING_HEIGHT: f32 = 96.0;
const TREE_OR_CHART: Point = [1040.0, 600.0];
/// The room for a sheet's boards, which with its heading has the shape of a page.
const SHEET_WIDTH: f32 = 720.0;
const SHEET_HEIGHT: f32 = 950.0;
const LARGEST_ON_A_SHEET: f32 = 330.0;
/// A sheet with more boards than this has smaller names under them, and no details.
const MOST_WITH_DETAILS: usize = 30;
/// A centimetre in a PDF's points. The picture's own margin adds to it.
const PAPER_MARGIN: f32 = 28.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// Its short side and its long one, in a PDF's points.
    pub(super) fn sides(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

/// What can stand under a board. The legend may name more marks than the board has.
#[derive(Clone, Default)]
pub struct Explanation {
    pub caption: Caption,
    pub legend: Vec<LegendEntry>,
}

/// Shapes in units of `scale` from `origin`.
#[derive(Clone)]
pub(super) struct Layer {
    pub origin: Point,
    pub scale: f32,
    pub shapes: Vec<Shape>,
}

#[derive(Clone)]
pub struct Picture {
    pub title: String,
    pub(super) size: Point,
    pub(super) tone: Tone,
    pub(super) layers: Vec<Layer>,
}

/// How many boards of this side one page holds, with squares that can still be told apart in print.
pub fn most_on_a_sheet(side: usize) -> usize {
    match side {
        ..=10 => 99,
        11..=16 => 48,
        17..=32 => 12,
        _ => 6,
    }
}

impl Layer {
    pub fn board(scene: Scene, tone: Tone, origin: Point, width: f32) -> Self {
        let scale = width / scene.size.get() as f32;
        Self { origin, scale, shapes: Scene { tone, ..scene }.shapes(scale) }
    }

    pub fn plain(origin: Point, shapes: Vec<Shape>) -> Self {
        Self { origin, scale: 1.0, shapes }
    }
}

impl Picture {
    /// The board, to go in a slide or a text. Its title is not drawn.
    pub fn board(
        scene: Scene,
        title: Message,
        explanation: Option<&Explanation>,
        tone: Tone,
        language: &Language,
    ) -> Self {
        let width = BOARD_WIDTH + 2.0 * MARGIN;
        let mut picture = Self::blank(language.say(title), [width; 2], tone);
        picture.add_board(scene.clone(), [MARGIN; 2], BOARD_WIDTH);
        if let Some(explanation) = explanation {
            picture.add_explanation(&scene, explanation, language);
        }
        picture
    }

    fn add_explanation(
        &mut self,
        scene: &Scene,
        Explanation { caption, legend }: &Explanation,
        language: &Language,
    ) {
        self.add_sentence(&language.say(&caption.headline), 19.0, Some(self.tone.page().text));
        self.add_sentence(&language.say(&caption.detail), 16.0, None);
        if let Some(note) = &scene.note_on_numbers
            && scene.has_numbers()
        {
            self.add_sentence(&language.say(note), 15.0, None);
        }
        if let Some(note) = scene.note_on_arrows() {
            self.add_sentence(&language.say(note), 15.0, None);
        }
        let top = self.size[1] - MARGIN + 18.0;
        self.size[1] += self.add_legend(scene, &scene.used_of(legend.iter().cloned()), top, SWATCH, language);
    }

    /// Adds a sentence at the foot, on as many lines as it needs.
    fn add_sentence(&mut self, sentence: &str, height: f32, colour: Option<Colour>) {
        for text in wrapped(sentence, height, Face::Bold, self.size[0] - 2.0 * MARGIN) {
            let centre = [self.size[0] / 2.0, self.size[1] - MARGIN + 1.3 * height];
            self.add_shapes([0.0; 2], vec![Shape::Text { centre, height, text, colour }]);
            self.size[1] += (1.5 * height).round();
        }
    }

    pub fn chart(chart: &Chart, tone: Tone, language: &Language) -> Self {
        let layer = Layer::plain(
            [MARGIN; 2],
            ChartDrawing::new(chart, TREE_OR_CHART, 18.0, language.clone()).shapes(tone.page()),
        );
        let mut picture = Self {
            title: language.say(&chart.title),
            size: TREE_OR_CHART.map(|length| length + 2.0 * MARGIN),
            tone,
            layers: vec![layer],
        };
        for note in &chart.notes {
            picture.add_sentence(&language.say(note), 16.0, None);
        }
        picture
    }

    pub fn tree(tree: &Tree, labels: Labels, heading: Caption, tone: Tone, language: &Language) -> Self {
        let drawing = TreeDrawing::new(tree, TREE_OR_CHART);
        let [width, height] = TREE_OR_CHART;
        let key = TreeKey::of(tree, labels, language, tone.page(), width, 14.0);
        let key_top = HEADING_HEIGHT + height + 12.0;
        let layers = vec![
            Layer::plain([MARGIN, HEADING_HEIGHT], drawing.shapes(tone.page(), labels, language)),
            Layer::plain([MARGIN, key_top], key.shapes),
        ];
        Self::headed(heading, [width, key_top + key.height], tone, layers, language)
    }

    /// Each board has a name under it, and a detail under that where there is room.
    pub fn sheet(boards: Vec<(Scene, Caption)>, heading: Caption, tone: Tone, language: &Language) -> Self {
        let count = boards.len().max(1);
        let grid = SheetGrid::with_largest_boards(count);
        let mut layers = Vec::new();
        for (index, (scene, caption)) in boards.into_iter().enumerate() {
            let origin = grid.origin_of(index);
            layers.push(Layer::board(scene, tone, origin, grid.board_width));
            layers.push(Layer::plain(origin, grid.lines_under_board(caption, tone, language)));
        }
        let rows = count.div_ceil(grid.columns);
        let bottom = HEADING_HEIGHT + rows as f32 * grid.row_pitch - grid.type_size;
        Self::headed(heading, [SHEET_WIDTH, bottom], tone, layers, language)
    }

    /// Puts a heading above layers that have this width, and end at this distance from the top.
    fn headed(
        heading: Caption,
        [width, bottom]: Point,
        tone: Tone,
        mut layers: Vec<Layer>,
        language: &Language,
    ) -> Self {
        let title = language.say(heading.headline);
        let line = |down, height: f32, text: &str, colour| Shape::Text {
            centre: [width / 2.0, down],
            height: height.min(width / bold_text_width(text, 1.0)),
            text: text.into(),
            colour,
        };
        let lines = vec![
            line(10.0, 22.0, &title, Some(tone.page().text)),
            line(38.0, 14.0, &language.say(heading.detail), None),
        ];
        layers.insert(0, Layer::plain([MARGIN; 2], lines));
        Self { title, size: [width + 2.0 * MARGIN, (bottom + MARGIN).ceil()], tone, layers }
    }

    /// Scales the picture to fit at the top of a page. The page lies on its side only for a tree or a chart.
    pub(super) fn on_page(&self, paper: Paper) -> Self {
        let [short, long] = paper.sides();
        let size = if self.size[0] > TREE_OR_CHART[0] { [long, short] } else { [short, long] };
        let fit = |axis: usize| (size[axis] - 2.0 * PAPER_MARGIN) / self.size[axis];
        let scale = fit(0).min(fit(1));
        let left = (size[0] - scale * self.size[0]) / 2.0;
        self.clone().placed(size, [left, PAPER_MARGIN], scale)
    }

    /// Scales the picture, and puts its top left corner at `origin` in one of this size.
    pub(super) fn placed(mut self, size: Point, [left, top]: Point, scale: f32) -> Self {
        for layer in &mut self.layers {
            layer.origin = [left + layer.origin[0] * scale, top + layer.origin[1] * scale];
            layer.scale *= scale;
        }
        Self { size, ..self }
    }
}

/// The places of a sheet's boards.
struct SheetGrid {
    columns: usize,
    board_width: f32,
    /// The distances from one board to the next, across and down.
    column_pitch: f32,
    row_pitch: f32,
    type_size: f32,
    has_details: bool,
}

impl SheetGrid {
    fn with_largest_boards(count: usize) -> Self {
        let grids = (1..=count).map(|columns| Self::new(count, columns));
        grids.max_by(|one, two| one.board_width.total_cmp(&two.board_width)).unwrap_or(Self::new(1, 1))
    }

    fn new(count: usize, columns: usize) -> Self {
        let has_details = count <= MOST_WITH_DETAILS;
        let type_size = if has_details { 13.0 } else { 10.0 };
        let gap = if has_details { 28.0 } else { 12.0 };
        let room_for_caption = if has_details { 50.0 } else { 21.0 };
        let room_across = (SHEET_WIDTH + gap) / columns as f32 - gap;
        let room_down = SHEET_HEIGHT / count.div_ceil(columns) as f32 - room_for_caption;
        let board_width = room_across.min(room_down).min(LARGEST_ON_A_SHEET).floor();
        let column_pitch = (room_across + gap).min(board_width + 2.0 * gap).floor();
        let row_pitch = board_width + room_for_caption;
        Self { columns, board_width, column_pitch, row_pitch, type_size, has_details }
    }

    /// The top left corner of a board. The grid is centred on the sheet.
    fn origin_of(&self, index: usize) -> Point {
        let spare =
            SHEET_WIDTH - self.column_pitch * self.columns as f32 + self.column_pitch - self.board_width;
        let left = MARGIN + spare / 2.0;
        let row = (index / self.columns) as f32;
        let column = (index % self.columns) as f32;
        [left + column * self.column_pitch, HEADING_HEIGHT + row * self.row_pitch]
    }

    /// The caption of a board, from the board's top left corner.
    fn lines_under_board(
        &self,
        Caption { headline, detail }: Caption,
        tone: Tone,
        language: &Language,
    ) -> Vec<Shape> {
        let detail = language.say(detail);
        let line = |down: f32, text, colour| Shape::Text {
            centre: [self.board_width / 2.0, self.board_width + down * self.type_size],
            height: self.type_size,
            text,
            colour,
        };
        let mut lines = vec![line(1.0, language.say(headline), Some(tone.page().text))];
        if self.has_details && text_width(&detail, self.type_size) < self.column_pitch {
            lines.push(line(2.25, detail, None));
        }
        lines
    }
}
