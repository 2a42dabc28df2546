//! Someone's text, checked, with what became of each of its lines.

use std::io::{self, Read};
use std::ops::Range;

use super::entry::Entry;
use super::input::{Input, Metered};
use super::spool::Spool;
use crate::board::Layout;
use crate::cancel::Cancel;
use crate::check::{self, Compare, Report, Terms};
use crate::notation::read::{self, ReadError};

/// Of the text, this much is kept to be shown.
const SHOWN_LINES: usize = 100_000;
const SHOWN_BYTES: usize = 16_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Blank, a bracket, or a heading.
    Plain,
    /// Of the board with this index, which is the first if the line has several.
    Board(u64),
    PassedOver,
    /// Passed over, though it looks like a board.
    Doubtful,
    Refused,
}

pub struct Opened {
    pub input: Input,
    pub terms: Terms,
    pub outcome: Result<Report, ReadError>,
    /// The only board, if there is just one and it can be played.
    pub layout: Option<Layout>,
    pub first_side: Option<usize>,
    /// The first lines.
    pub lines: Vec<(String, Role)>,
    pub has_more_lines: bool,
    spool: Option<Spool>,
}

/// Keeps the start of what is read, since a pipe cannot be read again.
struct Keeping<'a, R> {
    input: R,
    start: &'a mut Vec<u8>,
}

impl<R: Read> Read for Keeping<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.start.extend_from_slice(&buffer[..count.min(SHOWN_BYTES - self.start.len())]);
        Ok(count)
    }
}

impl Opened {
    /// `report` is told the fraction read.
    pub fn read(
        input: Input,
        terms: Terms,
        compare: Compare,
        cancel: &Cancel,
        mut report: impl FnMut(f64),
    ) -> Self {
        let (mut start, mut roles, mut layout, mut first_side, mut spool) =
            (Vec::new(), vec![Role::Plain; SHOWN_LINES], None, None, None);
        let mut check = || {
            let ((reader, length), spool) = (input.reader()?, spool.insert(Spool::new()?));
            let reader =
                Metered::new(reader, cancel, |bytes| report(bytes as f64 / length.max(bytes).max(1) as f64));
            check::check(
                Keeping { input: reader, start: &mut start },
                &terms,
                compare,
                cancel,
                |board, judgement| {
                    layout = (judgement.place.board == 1).then(|| board.layout()).flatten();
                    first_side.get_or_insert(board.arrangement.side());
                    let own = roles
                        .iter_mut()
                        .take(*board.lines.end() as usize)
                        .skip(*board.lines.start() as usize - 1);
                    for role in own.filter(|role| **role == Role::Plain) {
                        *role = Role::Board(judgement.place.board - 1);
                    }
                    spool.add(&board)
                },
            )
        };
        let outcome = check();
        let mut mark = |lines: &[u64], role| {
            for &line in lines.iter().filter(|&&line| (1..=SHOWN_LINES as u64).contains(&line)) {
                roles[line as usize - 1] = role;
            }
        };
        match &outcome {
            Ok(Report { reading, .. }) => {
                mark(&reading.first_passed_over, Role::PassedOver);
                mark(&reading.first_doubtful, Role::Doubtful);
            }
            Err(error) => {
                (roles, layout, first_side) = (vec![Role::Plain; SHOWN_LINES], None, None);
                if let ReadError::At { line, .. } = error
                    && let Some(role) = roles.get_mut((*line as usize).wrapping_sub(1))
                {
                    *role = Role::Refused;
                }
            }
        }
        let mut texts = read::lines(&start[..]).map_while(Result::ok);
        let lines = roles.into_iter().zip(texts.by_ref()).map(|(role, text)| (text, role)).collect();
        let has_more_lines = texts.next().is_some() || start.len() == SHOWN_BYTES;
        Self { input, terms, outcome, layout, first_side, lines, has_more_lines, spool }
    }

    pub fn boards(&self) -> u64 {
        self.outcome.as_ref().map_or(0, |report| report.reading.boards())
    }

    pub fn page(&self, indices: Range<u64>) -> io::Result<Vec<Entry>> {
        let boards = self.spool.as_ref().map_or(Ok(Vec::new()), |spool| spool.page(indices))?;
        Ok(boards.into_iter().map(|board| Entry::judged(board, self.terms.position.as_ref())).collect())
    }
}
