//! Hands over the boards, each once, and keeps the account of the other lines.

use std::collections::VecDeque;

use super::agreement::{Agreement, Outcome};
use super::draft::Draft;
use super::error::{Cause, ReadError};
use super::options::Options;
use super::reading::{Board, Notation, Reading};

const MOST_LINES_NAMED: usize = 100_000;

pub struct Account<'a> {
    take: &'a mut dyn FnMut(Board) -> Result<(), ReadError>,
    agreement: Agreement,
    reading: Reading,
    /// The lines that hold something, and are not yet known to be part of a board or passed over.
    pub written: VecDeque<u32>,
    /// The latest board, which may yet be printed again, and the notations that it has come in again.
    latest: Option<(Board, Vec<Notation>)>,
    refusal: Option<ReadError>,
}

impl<'a> Account<'a> {
    pub fn new(take: &'a mut dyn FnMut(Board) -> Result<(), ReadError>) -> Self {
        let (agreement, reading, written) = Default::default();
        Self { take, agreement, reading, written, latest: None, refusal: None }
    }

    pub fn settle(&mut self, mut drafts: Vec<Draft>, options: &Options) -> Result<(), ReadError> {
        self.agreement.learn(&mut drafts, options);
        drafts.into_iter().try_for_each(|draft @ Draft { lines, .. }| {
            self.note(lines, self.agreement.decide(draft, options).map_err(|cause| cause.at(lines[0]))?)
        })
    }

    fn pass_over_before(&mut self, line: u32) {
        while let Some(passed) = self.written.pop_front_if(|written| *written < line) {
            self.reading.passed_over += 1;
            if self.reading.first_passed_over.len() < MOST_LINES_NAMED {
                self.reading.first_passed_over.push(passed.into());
            }
        }
    }

    fn note(&mut self, [first, last]: [u32; 2], outcome: Outcome) -> Result<(), ReadError> {
        self.pass_over_before(first);
        if matches!(outcome, Outcome::Board(_) | Outcome::Heading) {
            while self.written.pop_front_if(|line| *line <= last).is_some() {}
        }
        // After a gap, the notation that the text began with begins another board.
        let opening = self.reading.notations.first().map(|(notation, _)| *notation);
        match (outcome, &mut self.latest) {
            (Outcome::Board(board), Some((latest, again)))
                if latest.notation != board.notation
                    && !again.contains(&board.notation)
                    && (opening != Some(board.notation) || u64::from(first) <= latest.lines.end() + 1)
                    && (&latest.arrangement, &latest.strays) == (&board.arrangement, &board.strays) =>
            {
                self.reading.twice += u64::from(again.is_empty());
                latest.lines = *latest.lines.start()..=last.into();
                again.push(board.notation);
            }
            (Outcome::Board(board), _) => {
                self.hand_over()?;
                self.latest = Some((board, Vec::new()));
            }
            (Outcome::Doubtful(cause), _) if self.reading.first_doubtful.last() != Some(&first.into()) => {
                self.reading.doubtful += 1;
                self.reading.first_doubtful.push(first.into());
                self.reading.first_doubtful.truncate(100);
                self.refusal = self.refusal.take().or(cause.map(|cause| cause.at(first)));
            }
            (Outcome::Doubtful(_) | Outcome::Chatter | Outcome::Heading, _) => {}
        }
        Ok(())
    }

    fn hand_over(&mut self) -> Result<(), ReadError> {
        let Some((board, _)) = self.latest.take() else { return Ok(()) };
        match self.reading.notations.iter_mut().find(|(known, _)| *known == board.notation) {
            Some((_, boards)) => *boards += 1,
            None => self.reading.notations.push((board.notation, 1)),
        }
        (self.take)(board)
    }

    pub fn finish(mut self, options: &Options) -> Result<Reading, ReadError> {
        self.pass_over_before(u32::MAX);
        let Some((last, _)) = &self.latest else { return Err(self.refusal.unwrap_or(ReadError::NoBoard)) };
        let is_pair = matches!(last.notation, Notation::Pairs { .. }) && last.arrangement.pairs().len() == 1;
        let is_scrap = is_pair && last.arrangement.side() > 1 && options.size.is_none();
        if is_scrap && self.reading.boards() == 0 && self.reading.passed_over > 2 {
            return Err(Cause::LeftOver.at(*last.lines.start()));
        }
        self.hand_over().map(|()| self.reading)
    }
}
