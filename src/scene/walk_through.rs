//! A page of small numbered boards with their sentences, as a textbook prints a search.

use super::inks::Tone;
use super::legend::LegendEntry;
use super::page::{PAGE_MARGIN, Paragraph};
use super::picture::{Paper, Picture};
use super::shapes::Anchor;
use super::slide::StepPicture;
use crate::language::Language;
use crate::message::{Message, message};

/// A larger board than this needs more room.
const LARGEST_SMALL_BOARD: usize = 8;
const HEADING_HEIGHT: f32 = 40.0;
const FOOT_HEIGHT: f32 = 44.0;
/// The room for the labels, above a board and at its left.
const LABELS: f32 = 22.0;
const SENTENCE_HEIGHT: f32 = 74.0;
const GAP: f32 = 18.0;

/// The columns and the rows of boards on a page.
fn grid(side: usize) -> [usize; 2] {
    if side <= LARGEST_SMALL_BOARD { [3, 4] } else { [2, 3] }
}

pub fn steps_to_a_page(side: usize) -> usize {
    grid(side).iter().product()
}

/// Lays out at most [`steps_to_a_page`] steps, in reading order. `number` says which page it is.
pub fn walk_through_page(
    title: &Message,
    number: Message,
    steps: &[StepPicture],
    legend: &[LegendEntry],
    paper: Paper,
    tone: Tone,
    language: &Language,
) -> Picture {
    let mut page = Picture::blank_page(language.say(title), paper, tone);
    let [width, height] = page.size.map(|length| length - 2.0 * PAGE_MARGIN);
    let heading = Paragraph::new(page.title.clone(), 16.0, 0.8 * width).bold().within(HEADING_HEIGHT);
    page.add_paragraph(heading, [PAGE_MARGIN, PAGE_MARGIN - 10.0]);
    let number = Paragraph::new(language.say(number), 13.0, width).quiet().anchored(Anchor::End);
    page.add_paragraph(number, [PAGE_MARGIN, PAGE_MARGIN - 8.0]);
    let Some(first) = steps.first() else { return page.printed(paper) };

    let [columns, rows] = grid(first.board.size.get());
    let column_pitch = (width + GAP) / columns as f32;
    let row_pitch = (height - HEADING_HEIGHT - FOOT_HEIGHT + 20.0) / rows as f32;
    let board_width = (row_pitch - LABELS - SENTENCE_HEIGHT).min(column_pitch - GAP - 2.0 * LABELS);
    for (index, StepPicture { number, board, caption }) in steps.iter().enumerate() {
        let left = PAGE_MARGIN + (index % columns) as f32 * column_pitch;
        let top = PAGE_MARGIN + HEADING_HEIGHT - 14.0 + (index / columns) as f32 * row_pitch + LABELS;
        page.add_printed_board(board.clone(), [left + LABELS, top], board_width);
        let has_numbers_below = board.is_by_column && !board.row_numbers.is_empty();
        let gap = if has_numbers_below { LABELS } else { 7.0 };
        let sentence = message!("steps-numbered", number = *number, sentence = &caption.headline);
        let sentence =
            Paragraph::new(language.say(sentence), 12.0, column_pitch - GAP).within(SENTENCE_HEIGHT - gap);
        page.add_paragraph(sentence, [left, top + board_width + gap]);
    }

    let mut foot = PAGE_MARGIN + height - FOOT_HEIGHT + 8.0;
    foot += page.add_legend(&first.board, legend, foot, 22.0, language);
    if let Some(note) = &first.board.note_on_numbers {
        let note = Paragraph::new(language.say(note), 11.0, width).quiet().anchored(Anchor::Middle);
        page.add_paragraph(note, [PAGE_MARGIN, foot - 4.0]);
    }
    page.printed(paper)
}
