//! A text that has been checked, with its boards and the role of each of its lines.

use std::io::{self, Read};
use std::ops::Range;

use super::class_files::why_no_text;
use super::input::{Input, Metered};
use super::listed_board::ListedBoard;
use super::spool::Spool;
use crate::board::Layout;
use crate::cancel::Cancel;
use crate::check::{Checker, CoverageMethod, MarkingOptions, Report};
use crate::notation::Moment;
use crate::notation::position_file::SavedAs;
use crate::notation::read::{self, Notation, Options, ParsedBoard, ReadError, SkipReason};
use crate::notation::stored::StoredError;

/// Of the text, this much is kept to be shown.
const SHOWN_LINES: usize = 100_000;
const SHOWN_BYTES: usize = 16_000_000;

/// What the reader made of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The line is blank, a bracket, or a heading.
    Plain,
    /// It belongs to the board with this index, which is the first if the line has several.
    Board(u64),
    /// It was not read as part of any board.
    PassedOver,
    /// It was passed over, though it looks like a board.
    Unread,
    /// The user has asked to ignore it.
    Ignored,
    /// The reader stopped at it with an error.
    Refused,
}

pub struct Opened {
    pub input: Input,
    pub marking_options: MarkingOptions,
    pub outcome: Result<Report, ReadError>,
    /// The only board, if there is just one and it can be played.
    pub layout: Option<Layout>,
    /// The moment of a search, if it is a position file that holds one.
    pub moment: Option<Result<Moment, StoredError>>,
    pub saved_as: Option<SavedAs>,
    pub first_side: Option<usize>,
    /// The first lines.
    pub lines: Vec<(String, Role)>,
    pub has_more_lines: bool,
    /// All the boards, if there are any.
    spool: Option<Spool>,
}

/// Keeps the start of what is read, since a pipe cannot be read again.
struct RecordingReader<'a, R> {
    input: R,
    start: &'a mut Vec<u8>,
}

/// Collects what the window shows of a text, while its boards stream past.
#[derive(Default)]
struct BoardCollector {
    roles: Vec<Role>,
    layout: Option<Layout>,
    first_side: Option<usize>,
    spool: Option<Spool>,
}

impl<R: Read> Read for RecordingReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.input.read(buffer)?;
        self.start.extend_from_slice(&buffer[..count.min(SHOWN_BYTES - self.start.len())]);
        Ok(count)
    }
}

impl BoardCollector {
    fn add(&mut self, board: &ParsedBoard, number: u64) -> io::Result<()> {
        self.layout = if number == 1 { board.layout() } else { None };
        if self.first_side.is_none() {
            self.first_side = Some(board.arrangement.side());
        }
        for line in board.lines.clone().take_while(|&line| line <= SHOWN_LINES as u64) {
            if self.roles.get(line as usize - 1).is_none_or(|role| *role == Role::Plain) {
                self.set_role(line, Role::Board(number - 1));
            }
        }
        match &mut self.spool {
            Some(spool) => spool.add(board),
            None => self.spool.insert(Spool::new()?).add(board),
        }
    }

    /// Lines count from 1.
    fn set_role(&mut self, line: u64, role: Role) {
        if (1..=SHOWN_LINES as u64).contains(&line) {
            self.roles.resize(self.roles.len().max(line as usize), Role::Plain);
            self.roles[line as usize - 1] = role;
        }
    }

    fn note_outcome(&mut self, outcome: &Result<Report, ReadError>) {
        match outcome {
            Ok(Report { reading, .. }) => {
                for &line in &reading.first_passed_over {
                    self.set_role(line, Role::PassedOver);
                }
                for &line in &reading.first_ignored {
                    self.set_role(line, Role::Ignored);
                }
                let unread = reading.unread.iter().flat_map(|quote| quote.lines.clone());
                for line in unread.chain(reading.lookalikes.iter().copied()) {
                    self.set_role(line, Role::Unread);
                }
            }
            Err(error) => {
                *self = Self::default();
                if let ReadError::At { line, .. } = error {
                    self.set_role(*line, Role::Refused);
                }
            }
        }
    }
}

fn is_position_file(report: &Report) -> bool {
    matches!(report.reading.notations[..], [(Notation::PositionFile, _)])
}

/// Opens the input, unless it is a file that does not hold text. Returns it with its length in bytes.
fn open_text(input: &Input) -> Result<(Box<dyn Read + '_>, u64), ReadError> {
    if let Input::File(path) = input
        && let Some(why) = why_no_text(path)
    {
        return Err(ReadError::NoText(why));
    }
    Ok(input.reader()?)
}

impl Opened {
    /// Reads and checks a text. `report` is told the fraction read.
    pub fn read(
        input: Input,
        marking_options: MarkingOptions,
        compare: CoverageMethod,
        cancel: &Cancel,
        mut report: impl FnMut(f64),
    ) -> Self {
        let mut start = Vec::new();
        let mut collector = BoardCollector::default();
        let outcome = open_text(&input).and_then(|(reader, length)| {
            let report_bytes = |bytes: u64| report(bytes as f64 / length.max(bytes).max(1) as f64);
            let reader =
                RecordingReader { input: Metered::new(reader, cancel, report_bytes), start: &mut start };
            let mut checker = Checker::new(compare, cancel);
            checker.check(
                reader,
                &marking_options,
                |board, number| collector.add(board, number),
                |_, _| Ok(()),
            )
        });
        collector.note_outcome(&outcome);
        let BoardCollector { roles, layout, first_side, spool } = collector;

        let mut texts = read::lines(&start[..]).map_while(Result::ok);
        let roles = roles.into_iter().chain(std::iter::repeat(Role::Plain));
        let lines: Vec<_> = texts.by_ref().take(SHOWN_LINES).zip(roles).collect();
        let has_more_lines = texts.next().is_some() || start.len() == SHOWN_BYTES;

        let json = if outcome.as_ref().is_ok_and(is_position_file) { &lines[..] } else { &[] };
        let json = json.iter().map(|(line, _)| line.as_str());
        let moment = Moment::in_lines(json.clone());
        let saved_as = SavedAs::in_lines(json);
        Self {
            input,
            marking_options,
            outcome,
            layout,
            moment,
            saved_as,
            first_side,
            lines,
            has_more_lines,
            spool,
        }
    }

    /// Reads a text that is new, and marks it for the task that it looks like an answer to. That takes a second
    /// reading, so a pipe or a huge file is left without a task.
    pub(crate) fn read_first(
        input: Input,
        options: Options,
        cancel: &Cancel,
        mut report: impl FnMut(f64),
    ) -> Self {
        let options = MarkingOptions { options, ..MarkingOptions::default() };
        let without_task =
            Self::read(input.clone(), options.clone(), CoverageMethod::Lists, cancel, &mut report);
        let is_pipe = matches!(&input, Input::File(path) if !path.is_file());
        if is_pipe || without_task.has_more_lines || without_task.boards() <= 1 {
            return without_task;
        }
        let Some(task) = without_task.outcome.as_ref().ok().and_then(Report::likely_task) else {
            return without_task;
        };
        Self::read(
            input,
            MarkingOptions { task: Some(task), ..options },
            CoverageMethod::Lists,
            cancel,
            report,
        )
    }

    /// A file of a class that is not read, for the reason given.
    pub(crate) fn skipped(input: Input, marking_options: MarkingOptions, why: SkipReason) -> Self {
        Self {
            input,
            marking_options,
            outcome: Err(ReadError::Skipped(why)),
            layout: None,
            moment: None,
            saved_as: None,
            first_side: None,
            lines: Vec::new(),
            has_more_lines: false,
            spool: None,
        }
    }

    pub fn boards(&self) -> u64 {
        self.outcome.as_ref().map_or(0, |report| report.reading.boards())
    }

    /// The boards with these indices, or those of them that exist.
    pub fn page(&self, indices: Range<u64>) -> io::Result<Vec<ListedBoard>> {
        let Some(spool) = &self.spool else { return Ok(Vec::new()) };
        let Ok(report) = &self.outcome else { return Ok(Vec::new()) };
        let numbers = indices.start + 1..;
        let mut page = Vec::new();
        for (number, board) in numbers.zip(spool.page(indices)?) {
            let is_marked = report.marks(number, board.arrangement.side());
            page.push(ListedBoard {
                is_marked,
                ..ListedBoard::judged(board, self.marking_options.position.as_ref())
            });
        }
        Ok(page)
    }
}
