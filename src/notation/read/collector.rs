//! The last stage of reading: hands over each board once, and counts the lines that were passed over.

use std::collections::VecDeque;

use super::agreement::{Agreement, Decision};
use super::draft::Draft;
use super::error::{Cause, ReadError};
use super::notations::is_our_heading;
use super::options::Options;
use super::reading::{Notation, ParsedBoard, Reading};
use super::segments::{LineSpan, is_blank};
use crate::board::Arrangement;

const MOST_PASSED_OVER_NAMED: usize = 100_000;
const MOST_DOUBTFUL_NAMED: usize = 100;

pub struct Collector<'a> {
    take: &'a mut dyn FnMut(ParsedBoard) -> Result<(), ReadError>,
    agreement: Agreement,
    reading: Reading,
    /// The lines that hold something, and are not yet known to be part of a board or passed over.
    undecided_lines: VecDeque<u32>,
    /// The latest board, which is held back since it may be printed again in another notation.
    pending: Option<ParsedBoard>,
    /// The notations that the pending board has come in so far.
    pending_notations: Vec<Notation>,
    /// The notation of the text's first board.
    first_notation: Option<Notation>,
    /// The error to give if the text turns out to have no board.
    refusal: Option<ReadError>,
    has_words: bool,
    has_brackets: bool,
    has_our_heading: bool,
}

impl<'a> Collector<'a> {
    pub fn new(take: &'a mut dyn FnMut(ParsedBoard) -> Result<(), ReadError>) -> Self {
        Self {
            take,
            agreement: Agreement::default(),
            reading: Reading::default(),
            undecided_lines: VecDeque::new(),
            pending: None,
            pending_notations: Vec::new(),
            first_notation: None,
            refusal: None,
            has_words: false,
            has_brackets: false,
            has_our_heading: false,
        }
    }

    pub fn note_line(&mut self, line: &str, number: u32) {
        if is_our_heading(line) {
            self.has_our_heading = true;
        } else if !is_blank(line) {
            self.undecided_lines.push_back(number);
            self.has_brackets |= line.ends_with(']');
            self.has_words = self.has_words || has_a_word(line);
        }
    }

    /// Decides the drafts of one batch.
    pub fn add_drafts(&mut self, mut drafts: Vec<Draft>, options: &Options) -> Result<(), ReadError> {
        self.agreement.learn(&mut drafts, options);
        for draft in drafts {
            let lines = draft.lines;
            let decision = self.agreement.decide(draft, options).map_err(|cause| cause.at(lines.first))?;
            self.pass_over_lines_before(lines.first);
            match decision {
                Decision::Board(board) if self.may_be_prose(&board, options) => {
                    self.add_doubt(lines.first, Some(Cause::LoneSymbol));
                }
                Decision::Board(board) => {
                    self.mark_as_read(lines);
                    self.add_board(board)?;
                }
                Decision::Heading => self.mark_as_read(lines),
                Decision::Doubtful(cause) => self.add_doubt(lines.first, cause),
                Decision::PassedOver => {}
            }
        }
        Ok(())
    }

    pub fn finish(mut self, options: &Options) -> Result<Reading, ReadError> {
        self.pass_over_lines_before(u32::MAX);
        let Some(board) = &self.pending else {
            return Err(self.refusal.unwrap_or(ReadError::NoBoard));
        };
        // One `(2, 3)` among lines that were not understood is unlikely to be what the text is about.
        let is_one_square =
            matches!(board.notation, Notation::Pairs { .. }) && board.arrangement.pairs().len() == 1;
        let is_scrap = is_one_square && board.arrangement.side() > 1 && options.size.is_none();
        if is_scrap && self.reading.boards() == 0 && self.reading.passed_over > 2 {
            return Err(Cause::LeftOver.at(*board.lines.start()));
        }
        self.hand_over_pending()?;
        Ok(self.reading)
    }

    /// A lone `Q` is the whole grid of size 1, but among words and without brackets it is more likely a legend's.
    fn may_be_prose(&self, board: &ParsedBoard, options: &Options) -> bool {
        let is_lone_symbol = board.arrangement.side() == 1 && is_grid(board);
        is_lone_symbol && !self.has_brackets && self.has_words && !self.has_our_heading && !options.expects(1)
    }

    fn pass_over_lines_before(&mut self, end: u32) {
        while let Some(line) = self.undecided_lines.pop_front_if(|line| *line < end) {
            self.reading.passed_over += 1;
            if self.reading.first_passed_over.len() < MOST_PASSED_OVER_NAMED {
                self.reading.first_passed_over.push(line.into());
            }
        }
    }

    fn mark_as_read(&mut self, lines: LineSpan) {
        while self.undecided_lines.front().is_some_and(|&line| line <= lines.last) {
            self.undecided_lines.pop_front();
        }
    }

    fn add_board(&mut self, board: ParsedBoard) -> Result<(), ReadError> {
        let notation = board.notation;
        if !self.merge_into_pending(&board) {
            self.hand_over_pending()?;
            self.pending = Some(board);
        }
        self.pending_notations.push(notation);
        Ok(())
    }

    /// Returns whether the board is the pending one again, in another notation, and has been merged into it.
    fn merge_into_pending(&mut self, board: &ParsedBoard) -> bool {
        let first_notation = *self.first_notation.get_or_insert(board.notation);
        let Some(pending) = &mut self.pending else { return false };
        // After a gap, the notation that the text began with begins another board.
        let is_after_gap = *board.lines.start() > pending.lines.end() + 1;
        if is_after_gap && board.notation == first_notation
            || self.pending_notations.contains(&board.notation)
        {
            return false;
        }
        let is_same = pending.arrangement == board.arrangement && pending.strays == board.strays;
        if !is_same {
            // `[2, 0, 3, 1]` is the grid of `[1, 3, 0, 2]` too, if it lists the row of each column. The grid then
            // shows how the board stands.
            if let Some(by_column) = notation_if_transposed(pending, board) {
                pending.arrangement = board.arrangement.clone();
                pending.notation = by_column;
            } else if notation_if_transposed(board, pending).is_none() {
                return false;
            }
        }
        if self.pending_notations.len() == 1 {
            self.reading.twice += 1;
        }
        pending.lines = *pending.lines.start()..=*board.lines.end();
        true
    }

    fn add_doubt(&mut self, line: u32, cause: Option<Cause>) {
        if self.reading.first_doubtful.last() == Some(&line.into()) {
            return;
        }
        self.reading.doubtful += 1;
        if self.reading.first_doubtful.len() < MOST_DOUBTFUL_NAMED {
            self.reading.first_doubtful.push(line.into());
        }
        if self.refusal.is_none() {
            self.refusal = cause.map(|cause| cause.at(line));
        }
    }

    fn hand_over_pending(&mut self) -> Result<(), ReadError> {
        let Some(board) = self.pending.take() else { return Ok(()) };
        self.pending_notations.clear();
        match self.reading.notations.iter_mut().find(|(known, _)| *known == board.notation) {
            Some((_, boards)) => *boards += 1,
            None => self.reading.notations.push((board.notation, 1)),
        }
        (self.take)(board)
    }
}

fn is_grid(board: &ParsedBoard) -> bool {
    matches!(board.notation, Notation::Grid { .. })
}

/// The true notation of `list`, if it gives the board of `grid` once its rows and columns change places.
fn notation_if_transposed(list: &ParsedBoard, grid: &ParsedBoard) -> Option<Notation> {
    let notation = list.notation.transposed()?;
    if !is_grid(grid) || !list.strays.is_empty() {
        return None;
    }
    let queens = list.arrangement.pairs().iter().map(|&[row, column]| [column, row]).collect();
    (Arrangement::new(list.arrangement.side(), queens) == grid.arrangement).then_some(notation)
}

/// Whether a line has three letters in a row that are neither squares, as in `QQx`, nor a value, as in `None`.
fn has_a_word(line: &str) -> bool {
    let is_word = |word: &str| {
        word.chars().count() > 2
            && word.contains(|letter| !"QqXxOo".contains(letter))
            && !["none", "null", "nil", "true", "false"].iter().any(|value| word.eq_ignore_ascii_case(value))
    };
    // Most lines have no letter at all, which this tells quickly.
    line.bytes().any(|byte| byte >= b'a') && line.split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
}
