//! Takes a text through the stages of reading, a batch of lines at a time.

use std::collections::HashSet;
use std::io::Read;

use super::collector::Collector;
use super::draft::Draft;
use super::error::{Cause, ReadError};
use super::log_prefix::LogPrefix;
use super::notations::{self, document};
use super::options::{IgnoredLines, Options};
use super::reading::{ParsedBoard, Reading};
use super::segments::{Segment, Segmenter};
use super::source::Source;
use super::text::{LONGEST_LINE, lines};
use crate::board::{Arrangement, Layout, Size};

/// How much text is decided at once, unless a block needs more. A later batch never changes an earlier one.
const BATCH_BYTES: usize = 8_000_000;
/// No notation looks at more segments than this past those that it takes.
const LOOK_AHEAD: usize = 8;

/// Passes the boards to `take` in their order, with the lines that they can be quoted from. A text without any is an
/// error.
pub fn boards(
    input: impl Read,
    options: &Options,
    mut take: impl FnMut(ParsedBoard, &Source) -> Result<(), ReadError>,
) -> Result<Reading, ReadError> {
    let mut lines = lines(input);
    let mut collector = Collector::new(&mut take, options);
    let opening = document::opening_lines(&mut lines)?;
    if let Some(draft) = document::read(&opening, options)? {
        opening.iter().for_each(|line| collector.add_line(line));
        collector.add_drafts(vec![draft], u64::MAX)?;
        return collector.finish(None);
    }

    let ignored = IgnoredLines::of(options);
    let log_prefix = LogPrefix::of(&opening);
    let mut segmenter = Segmenter::default();
    let mut undecided_bytes = 0;
    let mut is_block_unfinished = false;
    let mut batch_bytes = BATCH_BYTES;
    for (number, line) in (1u32..).zip(opening.into_iter().map(Ok).chain(lines)) {
        let mut line = line?;
        undecided_bytes += bytes_in_memory(&line);
        if ignored.contains(&line, number.into()) {
            collector.add_ignored_line(number.into());
            continue;
        }
        if document::is_named_in(&line) {
            return Err(Cause::BuriedPosition.at(number));
        }
        collector.add_line(&line);
        if let Some(prefix) = &log_prefix {
            prefix.strip(&mut line);
        }
        // A block that has outgrown a batch is not parsed again for as long as its lines stay alike.
        if is_block_unfinished {
            is_block_unfinished =
                segmenter.segments.first().is_some_and(|first| differ_only_in_digits(&first.text, &line));
        }
        segmenter.add(line, number)?;
        if is_block_unfinished {
            if segmenter.segments.len() > Arrangement::LARGEST {
                return Err(Cause::TooLarge.at(segmenter.segments[0].lines.first));
            }
            check_length_of_block(&segmenter.segments, undecided_bytes)?;
        } else if undecided_bytes >= batch_bytes {
            let drafts = take_drafts(&mut segmenter.segments, options, LOOK_AHEAD);
            collector.add_drafts(drafts, segmenter.first_waiting_line().unwrap_or(number).into())?;
            let segments = &segmenter.segments;
            undecided_bytes = segments.iter().map(|segment| bytes_in_memory(&segment.text)).sum();
            is_block_unfinished = undecided_bytes >= BATCH_BYTES;
            if is_block_unfinished && repeats_a_few_lines(segments) {
                return Err(Cause::Endless.at(segments[0].lines.first));
            }
            check_length_of_block(segments, undecided_bytes)?;
            // Any other unfinished block is parsed again with each batch, so the batches grow with it.
            batch_bytes = undecided_bytes + undecided_bytes.clamp(BATCH_BYTES, LONGEST_LINE / 4);
        }
    }
    let unclosed_line = segmenter.finish()?;
    collector.add_drafts(take_drafts(&mut segmenter.segments, options, 0), u64::MAX)?;
    collector.finish(unclosed_line.map(u64::from))
}

/// The position in a text that holds exactly one.
pub fn one_layout(input: impl Read, options: &Options) -> Result<(Layout, Reading), ReadError> {
    let mut only = None;
    let reading = boards(input, options, |board, _| {
        if only.is_some() {
            return Err(ReadError::SeveralBoards);
        }
        only = Some(board);
        Ok(())
    })?;
    let board = only.ok_or(ReadError::NoBoard)?;
    let unread_line = reading.unread.first().map(|unread| *unread.lines.start());
    if let Some(line) = unread_line.or(reading.cut_at_start).or(reading.cut_at_end) {
        return Err(Cause::MayBeMore.at(line));
    }
    if let Some(layout) = board.layout() {
        Ok((layout, reading))
    } else if board.arrangement.side() > Size::LARGEST {
        Err(ReadError::PositionTooLarge)
    } else {
        Err(ReadError::QueensOnOneSquare)
    }
}

fn bytes_in_memory(line: &str) -> usize {
    const OVERHEAD: usize = 32;
    line.len() + OVERHEAD
}

fn differ_only_in_digits(one: &str, other: &str) -> bool {
    let is_no_digit = |byte: &u8| !byte.is_ascii_digit();
    one.bytes().filter(is_no_digit).eq(other.bytes().filter(is_no_digit))
}

/// Refuses a block that would fill the memory before it ended.
fn check_length_of_block(block: &[Segment], bytes: usize) -> Result<(), ReadError> {
    if bytes > 2 * LONGEST_LINE {
        return Err(Cause::too_long(LONGEST_LINE).at(block[0].lines.first));
    }
    Ok(())
}

/// Whether a block is a few lines over and over, such as a million of `1`. A list with a number to a line can be as
/// long, but its lines differ.
fn repeats_a_few_lines(block: &[Segment]) -> bool {
    const SAMPLED_LINES: usize = 20_000;
    const FEWEST_DIFFERENT_LINES: usize = 30;
    if block.len() <= SAMPLED_LINES {
        return false;
    }
    let different: HashSet<_> = block[..SAMPLED_LINES].iter().map(|segment| &segment.text).collect();
    different.len() < FEWEST_DIFFERENT_LINES
}

/// Turns the segments into drafts, and removes them. A block that ends within `margin` segments of the last is left,
/// since it may go on in the text to come.
fn take_drafts(segments: &mut Vec<Segment>, options: &Options, margin: usize) -> Vec<Draft> {
    let mut drafts = Vec::new();
    let mut done = 0;
    while done + margin < segments.len() {
        let drafts_before = drafts.len();
        let taken = notations::read(&segments[done..], options, &mut drafts);
        let end = done + taken.segments;
        if end + margin > segments.len() {
            drafts.truncate(drafts_before);
            break;
        }
        if taken.table_goes_on {
            // The table's header takes the place of its latest row, and is read again with the rows after that.
            segments.swap(done, end - 1);
            done = end - 1;
        } else {
            done = end;
        }
    }
    segments.drain(..done);
    drafts
}
