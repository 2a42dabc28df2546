//! A board, a tree, a chart or a sheet of boards, laid out to be saved. All lengths are in points, as on a large screen.

use serde::{Deserialize, Serialize};

use super::chart::{Chart, ChartDrawing};
use super::shapes::text_width;
use super::{Anchor, Colour, LegendEntry, Point, Scene, Shape, Tone, TreeDrawing, TreeKey};
use crate::board::Labels;
use crate::trace::tree::Tree;
use crate::words::Caption;

const MARGIN: f32 = 30.0;
const BOARD_WIDTH: f32 = 640.0;
const SWATCH: f32 = 30.0;
/// Where what stands under a heading begins.
const HEADING_HEIGHT: f32 = 96.0;
const TREE: Point = [1040.0, 600.0];
/// The room for a sheet's boards, which with its heading has the shape of a page.
const SHEET: Point = [720.0, 950.0];
const LARGEST_ON_A_SHEET: f32 = 330.0;
/// In a PDF's points: a centimetre, to which the picture's own margin adds.
const PAPER_MARGIN: f32 = 28.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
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
    fn board(scene: Scene, tone: Tone, origin: Point, width: f32) -> Self {
        let scale = width / scene.size.get() as f32;
        Self { origin, scale, shapes: Scene { tone, ..scene }.shapes(scale) }
    }

    fn plain(origin: Point, shapes: Vec<Shape>) -> Self {
        Self { origin, scale: 1.0, shapes }
    }
}

impl Picture {
    /// The board, to go in a slide or a text. Its title is not drawn.
    pub fn board(scene: Scene, title: String, explanation: Option<&Explanation>, tone: Tone) -> Self {
        let width = BOARD_WIDTH + 2.0 * MARGIN;
        let mut picture = Self { title, size: [width; 2], tone, layers: Vec::new() };
        let legend = explanation.map(|explanation| scene.used_of(explanation.legend.iter().copied()));
        let notes = [scene.note_on_numbers(), scene.note_on_arrows().map(String::from)];
        picture.layers.push(Layer::board(scene, tone, [MARGIN; 2], BOARD_WIDTH));
        if let Some(Explanation { caption, .. }) = explanation {
            picture.add_sentence(&caption.headline, 19.0, Some(tone.page().text));
            picture.add_sentence(&caption.detail, 16.0, None);
            for note in notes.into_iter().flatten() {
                picture.add_sentence(&note, 15.0, None);
            }
            picture.add_legend(&legend.unwrap_or_default());
        }
        picture
    }

    /// Adds a sentence at the foot, on as many lines as it needs.
    fn add_sentence(&mut self, sentence: &str, height: f32, colour: Option<Colour>) {
        let mut lines: Vec<String> = Vec::new();
        for word in sentence.split_whitespace() {
            match lines.last_mut() {
                Some(line) if text_width(line, height) + text_width(word, height) < BOARD_WIDTH => {
                    // The font's own space is too narrow between digits.
                    let is_among_numbers =
                        word.starts_with(char::is_numeric) && line.ends_with(char::is_numeric);
                    line.push(if is_among_numbers { '\u{2002}' } else { ' ' });
                    *line += word;
                }
                _ => lines.push(word.into()),
            }
        }
        for text in lines {
            let centre = [self.size[0] / 2.0, self.size[1] - MARGIN + 1.3 * height];
            self.layers.push(Layer::plain([0.0; 2], vec![Shape::Text { centre, height, text, colour }]));
            self.size[1] += (1.5 * height).round();
        }
    }

    fn add_legend(&mut self, legend: &[LegendEntry]) {
        let type_size = 15.0;
        let width_of = |entry: &LegendEntry| SWATCH + text_width(entry.name, type_size) + 1.6 * type_size;
        for row in legend.chunks(4) {
            let top = self.size[1] - MARGIN + 18.0;
            let mut left = (self.size[0] - row.iter().map(width_of).sum::<f32>() + type_size) / 2.0;
            for entry in row {
                let at = [left + SWATCH + 0.5 * type_size, top + SWATCH / 2.0];
                let colour = self.tone.page().quiet;
                let name = Shape::Note {
                    at,
                    anchor: Anchor::Start,
                    height: type_size,
                    text: entry.name.into(),
                    colour,
                };
                self.layers.push(Layer::board(entry.sample.scene(), self.tone, [left, top], SWATCH));
                self.layers.push(Layer::plain([0.0; 2], vec![name]));
                left += width_of(entry);
            }
            self.size[1] += SWATCH + 12.0;
        }
    }

    pub fn chart(chart: &Chart, tone: Tone) -> Self {
        let layer = Layer::plain([MARGIN; 2], ChartDrawing::new(chart, TREE, 18.0).shapes(tone.page()));
        Self {
            title: chart.title.clone(),
            size: TREE.map(|length| length + 2.0 * MARGIN),
            tone,
            layers: vec![layer],
        }
    }

    pub fn tree(tree: &Tree, labels: Labels, heading: Caption, tone: Tone) -> Self {
        let (drawing, key) =
            (TreeDrawing::new(tree, TREE), TreeKey::of(tree, labels, tone.page(), TREE[0], 14.0));
        let key_top = HEADING_HEIGHT + TREE[1] + 12.0;
        let layers = vec![
            Layer::plain([MARGIN, HEADING_HEIGHT], drawing.shapes(tone.page(), labels)),
            Layer::plain([MARGIN, key_top], key.shapes),
        ];
        Self::headed(heading, [TREE[0], key_top + key.height], tone, layers)
    }

    /// Each board has a name under it, and a detail under that where there is room.
    pub fn sheet(boards: Vec<(Scene, Caption)>, heading: Caption, tone: Tone) -> Self {
        let count = boards.len().max(1);
        let grids = (1..=count).map(|columns| Grid::new(count, columns));
        let grid = grids.max_by(|one, two| one.board.total_cmp(&two.board)).unwrap_or(Grid::new(1, 1));
        let left =
            MARGIN + (SHEET[0] - grid.pitch[0] * grid.columns as f32 + grid.pitch[0] - grid.board) / 2.0;
        let mut layers = Vec::new();
        for (index, (scene, Caption { headline, detail })) in boards.into_iter().enumerate() {
            let (row, column) = ((index / grid.columns) as f32, (index % grid.columns) as f32);
            let origin = [left + column * grid.pitch[0], HEADING_HEIGHT + row * grid.pitch[1]];
            let line = |down: f32, text, colour| Shape::Text {
                centre: [grid.board / 2.0, grid.board + down * grid.type_size],
                height: grid.type_size,
                text,
                colour,
            };
            let has_room =
                grid.has_details && detail.chars().count() as f32 * 0.56 * grid.type_size < grid.pitch[0];
            let mut lines = vec![line(1.0, headline, Some(tone.page().text))];
            lines.extend(has_room.then(|| line(2.25, detail, None)));
            layers.extend([Layer::board(scene, tone, origin, grid.board), Layer::plain(origin, lines)]);
        }
        let bottom = HEADING_HEIGHT + count.div_ceil(grid.columns) as f32 * grid.pitch[1] - grid.type_size;
        Self::headed(heading, [SHEET[0], bottom], tone, layers)
    }

    fn headed(heading: Caption, [width, bottom]: Point, tone: Tone, mut layers: Vec<Layer>) -> Self {
        let line = |down, height: f32, text: &str, colour| Shape::Text {
            centre: [width / 2.0, down],
            height: height.min(width / (0.6 * text.chars().count() as f32)),
            text: text.into(),
            colour,
        };
        let lines = vec![
            line(10.0, 22.0, &heading.headline, Some(tone.page().text)),
            line(38.0, 14.0, &heading.detail, None),
        ];
        layers.insert(0, Layer::plain([MARGIN; 2], lines));
        Self { title: heading.headline, size: [width + 2.0 * MARGIN, (bottom + MARGIN).ceil()], tone, layers }
    }

    /// As large as fits at the top of a page, which lies on its side only for a tree's shape.
    pub(super) fn on(&self, paper: Paper) -> Self {
        let [short, long] = if paper == Paper::A4 { [595.28, 841.89] } else { [612.0, 792.0] };
        let size = if self.size[0] > TREE[0] { [long, short] } else { [short, long] };
        let fit = |axis: usize| (size[axis] - 2.0 * PAPER_MARGIN) / self.size[axis];
        let scale = fit(0).min(fit(1));
        let left = (size[0] - scale * self.size[0]) / 2.0;
        let mut page = Self { size, ..self.clone() };
        for layer in &mut page.layers {
            layer.origin = [left + layer.origin[0] * scale, PAPER_MARGIN + layer.origin[1] * scale];
            layer.scale *= scale;
        }
        page
    }
}

/// The places of a sheet's boards.
struct Grid {
    columns: usize,
    board: f32,
    pitch: Point,
    type_size: f32,
    has_details: bool,
}

impl Grid {
    fn new(count: usize, columns: usize) -> Self {
        let has_details = count <= 30;
        let (type_size, gap, under) = if has_details { (13.0, 28.0, 50.0) } else { (10.0, 12.0, 21.0) };
        let across = (SHEET[0] + gap) / columns as f32 - gap;
        let board =
            across.min(SHEET[1] / count.div_ceil(columns) as f32 - under).min(LARGEST_ON_A_SHEET).floor();
        let pitch = [(across + gap).min(board + 2.0 * gap).floor(), board + under];
        Self { columns, board, pitch, type_size, has_details }
    }
}
