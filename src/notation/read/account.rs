//! Hands over the boards, each once, and keeps the account of the other lines.

use std::collections::VecDeque;

use super::agreement::{Agreement, Outcome};
use super::draft::Draft;
use super::error::{Cause, ReadError};
use super::notations::is_our_heading;
use super::options::Options;
use super::pieces::is_blank;
use super::reading::{Notation, ParsedBoard, Reading};
use crate::board::Arrangement;

const MOST_PASSED_OVER_NAMED: usize = 100_000;
const MOST_DOUBTFUL_NAMED: usize = 100;

/// The latest board, which may yet be printed again.
struct Latest {
    board: ParsedBoard,
    /// The notations that it has come in so far.
    notations: Vec<Notation>,
}

pub struct Account<'a> {
    take: &'a mut dyn FnMut(ParsedBoard) -> Result<(), ReadError>,
    agreement: Agreement,
    reading: Reading,
    /// The lines that hold something, and are not yet known to be part of a board or passed over.
    written: VecDeque<u32>,
    latest: Option<Latest>,
    /// The notation of the text's first board.
    opening: Option<Notation>,
    refusal: Option<ReadError>,
    has_words: bool,
    has_brackets: bool,
    has_our_heading: bool,
}

impl<'a> Account<'a> {
    pub fn new(take: &'a mut dyn FnMut(ParsedBoard) -> Result<(), ReadError>) -> Self {
        Self {
            take,
            agreement: Agreement::default(),
            reading: Reading::default(),
            written: VecDeque::new(),
            latest: None,
            opening: None,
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
            self.written.push_back(number);
            self.has_brackets |= line.ends_with(']');
            self.has_words = self.has_words || has_a_word(line);
        }
    }

    pub fn settle(&mut self, mut drafts: Vec<Draft>, options: &Options) -> Result<(), ReadError> {
        self.agreement.learn(&mut drafts, options);
        for draft in drafts {
            let lines = draft.lines;
            let outcome = match self.agreement.decide(draft, options).map_err(|cause| cause.at(lines[0]))? {
                Outcome::Board(board) if self.may_be_prose(&board, options) => {
                    Outcome::Doubtful(Some(Cause::LoneSymbol))
                }
                outcome => outcome,
            };
            self.note(lines, outcome)?;
        }
        Ok(())
    }

    /// A lone `Q` is the whole grid of size 1, but among words and without brackets it is more likely a legend's.
    fn may_be_prose(&self, board: &ParsedBoard, options: &Options) -> bool {
        let is_lone_symbol = board.arrangement.side() == 1 && matches!(board.notation, Notation::Grid { .. });
        is_lone_symbol && !self.has_brackets && self.has_words && !self.has_our_heading && !options.expects(1)
    }

    fn pass_over_before(&mut self, line: u32) {
        while let Some(passed) = self.written.pop_front_if(|written| *written < line) {
            self.reading.passed_over += 1;
            if self.reading.first_passed_over.len() < MOST_PASSED_OVER_NAMED {
                self.reading.first_passed_over.push(passed.into());
            }
        }
    }

    fn note(&mut self, [first, last]: [u32; 2], outcome: Outcome) -> Result<(), ReadError> {
        self.pass_over_before(first);
        if matches!(outcome, Outcome::Board(_) | Outcome::Heading) {
            while self.written.pop_front_if(|line| *line <= last).is_some() {}
        }
        match outcome {
            Outcome::Board(board) => self.add_board(board)?,
            Outcome::Doubtful(cause) => self.add_doubt(first, cause),
            Outcome::Chatter | Outcome::Heading => {}
        }
        Ok(())
    }

    fn add_board(&mut self, board: ParsedBoard) -> Result<(), ReadError> {
        let opening = *self.opening.get_or_insert(board.notation);
        if let Some(latest) = &mut self.latest {
            // After a gap, the notation that the text began with begins another board.
            let is_at_once =
                board.notation != opening || *board.lines.start() <= latest.board.lines.end() + 1;
            if is_at_once && !latest.notations.contains(&board.notation) && latest.joins(&board) {
                self.reading.twice += u64::from(latest.notations.len() == 1);
                latest.board.lines = *latest.board.lines.start()..=*board.lines.end();
                latest.notations.push(board.notation);
                return Ok(());
            }
        }
        let mut notations = self.hand_over()?;
        notations.clear();
        notations.push(board.notation);
        self.latest = Some(Latest { board, notations });
        Ok(())
    }

    fn add_doubt(&mut self, line: u32, cause: Option<Cause>) {
        if self.reading.first_doubtful.last() == Some(&line.into()) {
            return;
        }
        self.reading.doubtful += 1;
        self.reading.first_doubtful.push(line.into());
        self.reading.first_doubtful.truncate(MOST_DOUBTFUL_NAMED);
        if self.refusal.is_none() {
            self.refusal = cause.map(|cause| cause.at(line));
        }
    }

    /// Returns the latest board's list of notations, whose memory the next can use.
    fn hand_over(&mut self) -> Result<Vec<Notation>, ReadError> {
        let Some(Latest { board, notations }) = self.latest.take() else { return Ok(Vec::new()) };
        match self.reading.notations.iter_mut().find(|(known, _)| *known == board.notation) {
            Some((_, boards)) => *boards += 1,
            None => self.reading.notations.push((board.notation, 1)),
        }
        (self.take)(board)?;
        Ok(notations)
    }

    pub fn finish(mut self, options: &Options) -> Result<Reading, ReadError> {
        self.pass_over_before(u32::MAX);
        let Some(Latest { board, .. }) = &self.latest else {
            return Err(self.refusal.unwrap_or(ReadError::NoBoard));
        };
        let is_one_square =
            matches!(board.notation, Notation::Pairs { .. }) && board.arrangement.pairs().len() == 1;
        let is_scrap = is_one_square && board.arrangement.side() > 1 && options.size.is_none();
        if is_scrap && self.reading.boards() == 0 && self.reading.passed_over > 2 {
            return Err(Cause::LeftOver.at(*board.lines.start()));
        }
        self.hand_over()?;
        Ok(self.reading)
    }
}

impl Latest {
    /// Whether `again` is the same board. `[2, 0, 3, 1]` beside the grid of `[1, 3, 0, 2]` is so too, if it lists the
    /// row of each column. The grid then shows how the board stands.
    fn joins(&mut self, again: &ParsedBoard) -> bool {
        let board = &mut self.board;
        if board.arrangement == again.arrangement && board.strays == again.strays {
            return true;
        }
        let is_grid = |board: &ParsedBoard| matches!(board.notation, Notation::Grid { .. });
        let list = if is_grid(board) { again } else { &*board };
        let Some(other_way) = list.notation.the_other_way() else { return false };
        let flipped = again.arrangement.pairs().iter().map(|&[row, column]| [column, row]).collect();
        let are_a_pair = (is_grid(board) || is_grid(again)) && list.strays.is_empty();
        if !are_a_pair || board.arrangement != Arrangement::new(again.arrangement.side(), flipped) {
            return false;
        }
        if is_grid(again) {
            board.arrangement = again.arrangement.clone();
            board.notation = other_way;
        }
        true
    }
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
