//! The pages of a worksheet or of its key, in black and white.

use super::content::Scene;
use super::fonts::text_width;
use super::inks::Tone;
use super::page::{PAGE_MARGIN, Paragraph};
use super::picture::{Paper, Picture};
use super::shapes::Anchor;
use super::tree::TreeDrawing;
use super::tree_marks::TreeKey;
use crate::board::{Labels, Size};
use crate::language::Language;
use crate::message::{Message, message};
use crate::trace::tree::Tree;

const TYPE_SIZE: f32 = 14.0;
const TITLE_HEIGHT: f32 = 28.0;
/// The room for the labels, above a board and at its left.
const LABELS: f32 = 24.0;
const BOARD_WIDTH: f32 = 180.0;
const GAP: f32 = 20.0;
/// The height of a line that is written on by hand.
const RULED_LINE: f32 = 26.0;
const TREE_HEIGHT: f32 = 280.0;
const BLANK_BOARDS: usize = 6;

/// A question as it is printed, with room for its answer or with the answer.
pub struct Exercise {
    pub title: Message,
    /// A key leaves it out.
    pub instructions: Message,
    pub figure: Figure,
}

pub enum Figure {
    /// The words stand beside one board, or under each of several.
    Boards(Vec<BoardWithLines>),
    /// One with no nodes leaves room to draw it.
    Tree(Tree, Labels),
}

pub struct BoardWithLines {
    pub board: Scene,
    pub lines: Vec<Line>,
}

pub enum Line {
    Printed(Message),
    /// These words, and then a rule to write on.
    Ruled(Message),
}

/// What the pages of one variant say of themselves.
pub struct Heading {
    pub title: Message,
    /// Whether each page has room for the student's name.
    pub asks_for_name: bool,
    /// It stands on the first page alone.
    pub introduction: Message,
    pub foot: Message,
}

/// Lays out the exercises in their order, and starts a page whenever the next has no room.
pub fn worksheet_pages(
    heading: &Heading,
    exercises: &[Exercise],
    paper: Paper,
    language: &Language,
) -> Vec<Picture> {
    let mut pages = Vec::new();
    let mut sheet = Sheet::headed(heading, paper, language);
    sheet.add_introduction(&heading.introduction);
    for (index, exercise) in exercises.iter().enumerate() {
        let layers_before = sheet.page.layers.len();
        sheet.add_exercise(index + 1, exercise);
        if sheet.is_overfull() && index > 0 {
            sheet.page.layers.truncate(layers_before);
            pages.push(sheet.page.printed(paper));
            sheet = Sheet::headed(heading, paper, language);
            sheet.add_exercise(index + 1, exercise);
        }
    }
    pages.push(sheet.page.printed(paper));
    pages
}

/// A page that is being filled from the top.
struct Sheet<'a> {
    page: Picture,
    /// The width between the margins.
    width: f32,
    /// Where the next thing goes.
    top: f32,
    language: &'a Language,
}

impl<'a> Sheet<'a> {
    fn headed(heading: &Heading, paper: Paper, language: &'a Language) -> Self {
        let mut page = Picture::blank_page(language.say(&heading.title), paper, Tone::BlackAndWhite);
        let [width, height] = page.size.map(|length| length - 2.0 * PAGE_MARGIN);
        let title = Paragraph::new(page.title.clone(), 20.0, width / 2.0).bold().within(TITLE_HEIGHT);
        page.add_paragraph(title, [PAGE_MARGIN, PAGE_MARGIN - 10.0]);
        let foot = Paragraph::new(language.say(&heading.foot), 11.0, width).quiet().anchored(Anchor::Middle);
        page.add_paragraph(foot, [PAGE_MARGIN, PAGE_MARGIN + height + 2.0]);
        let mut sheet = Self { page, width, top: PAGE_MARGIN + 26.0, language };
        if heading.asks_for_name {
            let name = [Line::Ruled(message!("worksheet-name"))];
            sheet.add_lines(&name, PAGE_MARGIN + 0.53 * width, PAGE_MARGIN - 12.0, 0.47 * width);
        }
        sheet
    }

    fn is_overfull(&self) -> bool {
        self.top - GAP > self.page.size[1] - PAGE_MARGIN - 4.0
    }

    fn add_introduction(&mut self, introduction: &Message) {
        let text = Paragraph::new(self.language.say(introduction), 13.0, self.width).quiet();
        self.top = self.page.add_paragraph(text, [PAGE_MARGIN, self.top]) + 12.0;
    }

    /// Adds an exercise's title and its instructions, in a column of this width. Returns where they end.
    fn add_wording(&mut self, number: usize, exercise: &Exercise, width: f32) -> f32 {
        let title = message!("steps-numbered", number, sentence = &exercise.title);
        let title = Paragraph::new(self.language.say(title), TYPE_SIZE + 1.0, width).bold();
        let top = self.page.add_paragraph(title, [PAGE_MARGIN, self.top]);
        let instructions = Paragraph::new(self.language.say(&exercise.instructions), TYPE_SIZE, width);
        self.page.add_paragraph(instructions, [PAGE_MARGIN, top + 2.0]) + 4.0
    }

    fn add_exercise(&mut self, number: usize, exercise: &Exercise) {
        let bottom = match &exercise.figure {
            Figure::Boards(boards) if boards.len() == 1 => {
                let width = self.width - BOARD_WIDTH - LABELS - GAP;
                let top = self.add_wording(number, exercise, width);
                let origin = [PAGE_MARGIN + self.width - BOARD_WIDTH, self.top + LABELS];
                self.page.add_printed_board(boards[0].board.clone(), origin, BOARD_WIDTH);
                self.add_lines(&boards[0].lines, PAGE_MARGIN, top, width).max(origin[1] + BOARD_WIDTH)
            }
            Figure::Boards(boards) => {
                let top = self.add_wording(number, exercise, self.width);
                self.add_row_of_boards(boards, top)
            }
            Figure::Tree(tree, labels) => {
                let top = self.add_wording(number, exercise, self.width);
                self.add_tree(tree, *labels, top)
            }
        };
        self.top = bottom + GAP;
    }

    fn add_row_of_boards(&mut self, boards: &[BoardWithLines], top: f32) -> f32 {
        let pitch = (self.width + GAP) / boards.len() as f32;
        let board_width = (pitch - GAP - LABELS).min(BOARD_WIDTH);
        let mut bottom = top;
        for (index, BoardWithLines { board, lines }) in boards.iter().enumerate() {
            let left = PAGE_MARGIN + index as f32 * pitch;
            self.page.add_printed_board(board.clone(), [left + LABELS, top + LABELS], board_width);
            bottom = bottom.max(self.add_lines(lines, left, top + LABELS + board_width + 4.0, pitch - GAP));
        }
        bottom
    }

    fn add_tree(&mut self, tree: &Tree, labels: Labels, top: f32) -> f32 {
        let inks = self.page.tone.page();
        let drawing = TreeDrawing::new(tree, [self.width, TREE_HEIGHT]);
        self.page.add_shapes([PAGE_MARGIN, top], drawing.shapes(inks, labels, self.language));
        if tree.nodes.is_empty() {
            return self.add_blank_boards(tree.levels.len(), top + TREE_HEIGHT + GAP / 2.0);
        }
        let key = TreeKey::of(tree, labels, self.language, inks, self.width, 13.0);
        self.page.add_shapes([PAGE_MARGIN, top + TREE_HEIGHT + 4.0], key.shapes);
        top + TREE_HEIGHT + 4.0 + key.height
    }

    /// Adds a row of small boards to try things out on.
    fn add_blank_boards(&mut self, side: usize, top: f32) -> f32 {
        let Ok(size) = Size::new(side) else { return top };
        let pitch = (self.width + GAP) / BLANK_BOARDS as f32;
        for index in 0..BLANK_BOARDS {
            self.page.add_printed_board(
                Scene::empty(size),
                [PAGE_MARGIN + index as f32 * pitch, top],
                pitch - GAP,
            );
        }
        top + pitch - GAP
    }

    /// Returns where the last line ends.
    fn add_lines(&mut self, lines: &[Line], left: f32, mut top: f32, width: f32) -> f32 {
        for line in lines {
            match line {
                Line::Printed(words) => {
                    let text = Paragraph::new(self.language.say(words), TYPE_SIZE, width);
                    top = self.page.add_paragraph(text, [left, top + 4.0]);
                }
                Line::Ruled(words) => {
                    let words = self.language.say(words);
                    let taken = if words.is_empty() { 0.0 } else { text_width(&words, TYPE_SIZE) + 8.0 };
                    self.page.add_paragraph(Paragraph::new(words, TYPE_SIZE, f32::MAX), [left, top + 9.0]);
                    top += RULED_LINE;
                    self.page.add_rule([left + taken, top - 2.0], width - taken);
                }
            }
        }
        top
    }
}
