//! One step of a search as a slide, which is also a frame of an animation.

use super::chart::{Chart, ChartDrawing};
use super::content::Scene;
use super::fonts::FIXED_LETTER;
use super::inks::{PageInks, Tone, faded};
use super::legend::LegendEntry;
use super::page::Paragraph;
use super::picture::Picture;
use super::shapes::{Anchor, Face, Point, Shape};
use super::tree::TreeDrawing;
use super::tree_marks::TreeKey;
use crate::board::Labels;
use crate::language::Language;
use crate::message::{Caption, Message, message};
use crate::program::TokenKind;
use crate::text::listing::{LineState, ListingLine};
use crate::trace::tree::Tree;

/// This is 16:9, and the usual size of a slide in points.
const SIZE: Point = [960.0, 540.0];
const MARGIN: f32 = 36.0;
const BOARD_WIDTH: f32 = 352.0;
const BOARD_TOP: f32 = 66.0;
/// The top left corner and the size of what stands beside the board.
const COMPANION_ORIGIN: Point = [452.0, 48.0];
const COMPANION_SIZE: Point = [472.0, 380.0];
const SENTENCES_TOP: f32 = 443.0;
const LEGEND_TOP: f32 = 510.0;
const LARGEST_CODE: f32 = 19.0;
const CODE_LEADING: f32 = 1.35;

/// What every handout shows of a step.
pub struct StepPicture {
    pub number: u64,
    pub board: Scene,
    pub caption: Caption,
}

/// What stands beside the board.
pub enum Companion {
    Code(Vec<ListingLine>),
    Tree(Tree, Labels),
    Chart(Chart),
}

pub struct Slide<'a> {
    pub title: &'a Message,
    pub step: StepPicture,
    pub companion: Option<Companion>,
    pub legend: &'a [LegendEntry],
}

impl Slide<'_> {
    pub fn picture(self, language: &Language) -> Picture {
        let StepPicture { number, board, caption } = self.step;
        let width = SIZE[0] - 2.0 * MARGIN;
        let mut slide = Picture::blank(language.say(self.title), SIZE, Tone::Colour);
        let title = Paragraph::new(slide.title.clone(), 14.0, 0.8 * width).quiet().within(20.0);
        slide.add_paragraph(title, [MARGIN, 14.0]);
        let step = Paragraph::new(language.say(message!("steps-number", number)), 14.0, width);
        slide.add_paragraph(step.bold().anchored(Anchor::End), [MARGIN, 14.0]);

        let left = if self.companion.is_some() { MARGIN + 22.0 } else { (SIZE[0] - BOARD_WIDTH) / 2.0 };
        slide.add_board(board.clone(), [left, BOARD_TOP], BOARD_WIDTH);
        if let Some(companion) = self.companion {
            companion.add_to(&mut slide, language);
        }

        let headline = Paragraph::new(language.say(caption.headline), 19.0, width).bold().within(36.0);
        let bottom = slide.add_paragraph(headline.anchored(Anchor::Middle), [MARGIN, SENTENCES_TOP]);
        let detail = caption.detail.then(board.note_on_numbers.clone().unwrap_or_default());
        let detail =
            Paragraph::new(language.say(detail), 15.0, width).quiet().within(LEGEND_TOP - bottom - 3.0);
        slide.add_paragraph(detail.anchored(Anchor::Middle), [MARGIN, bottom]);
        slide.add_legend(&board, self.legend, LEGEND_TOP, 20.0, language);
        slide
    }
}

impl Companion {
    fn add_to(self, slide: &mut Picture, language: &Language) {
        let inks = slide.tone.page();
        let [left, top] = COMPANION_ORIGIN;
        let [width, height] = COMPANION_SIZE;
        match self {
            Self::Code(listing) => slide.add_shapes(COMPANION_ORIGIN, code(&listing, inks)),
            Self::Tree(tree, labels) => {
                let key = TreeKey::of(&tree, labels, language, inks, width, 11.0);
                let drawing = TreeDrawing::new(&tree, [width, height - key.height]);
                slide.add_shapes(COMPANION_ORIGIN, drawing.shapes(inks, labels, language));
                slide.add_shapes([left, top + height - key.height], key.shapes);
            }
            Self::Chart(chart) => {
                let drawing = ChartDrawing::new(&chart, COMPANION_SIZE, 13.0, language.clone());
                slide.add_shapes(COMPANION_ORIGIN, drawing.shapes(inks));
            }
        }
    }
}

/// Sets a listing as large as fits, in the middle of the room.
fn code(listing: &[ListingLine], inks: &PageInks) -> Vec<Shape> {
    let [width, height] = COMPANION_SIZE;
    let longest = listing.iter().map(ListingLine::columns).max().unwrap_or(1) + 2;
    let widest_type = width / (longest as f32 * FIXED_LETTER);
    let size = LARGEST_CODE.min(widest_type).min(height / (listing.len() as f32 * CODE_LEADING));
    let line_height = size * CODE_LEADING;
    let mut top = (height - listing.len() as f32 * line_height) / 2.0;
    let mut shapes = Vec::new();
    for line in listing {
        let band = |right, colour| Shape::Block { from: [0.0, top], to: [right, top + line_height], colour };
        match line.state {
            LineState::Idle => {}
            LineState::Waiting => shapes.push(band(3.0, inks.quiet)),
            LineState::Running => {
                shapes.extend([band(width, faded(inks.current, 56)), band(3.0, inks.current)])
            }
        }
        let mut column = 1 + line.indent();
        for run in line.tokens.chunk_by(|one, next| one.kind == next.kind) {
            let text: String = run.iter().map(|token| token.text.as_str()).collect();
            let colour = match run[0].kind {
                TokenKind::Keyword => inks.path,
                TokenKind::Literal => inks.right,
                TokenKind::Comment => inks.quiet,
                TokenKind::Plain | TokenKind::Prose => inks.text,
            };
            // SVG drops the spaces at the start of a text.
            let spaces = text.len() - text.trim_start().len();
            let at = [(column + spaces) as f32 * size * FIXED_LETTER, top + line_height / 2.0];
            column += text.chars().count();
            let text = text.trim().into();
            shapes.push(Shape::Note {
                at,
                anchor: Anchor::Start,
                face: Face::Fixed,
                height: size,
                text,
                colour,
            });
        }
        top += line_height;
    }
    shapes
}
