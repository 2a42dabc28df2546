//! One list that R or MATLAB has wrapped over several lines, each of which says where it goes on.

use super::scan::Scan;
use crate::notation::read::draft::{Content, Draft, Form};
use crate::notation::read::options::Options;
use crate::notation::read::segments::Segment;

pub fn read(block: &[Segment], _: &Options, drafts: &mut Vec<Draft>) -> usize {
    let Some(first) = part_from(block, 1) else { return 0 };
    // `[1] 2` over `[2] 4` are numbered lines.
    if first.numbers.len() < 2 {
        return 0;
    }
    let mut list = first.numbers;
    let mut taken = first.segments;
    while let Some(part) = part_from(&block[taken..], list.len() + 1) {
        list.extend(part.numbers);
        taken += part.segments;
    }
    // A list in one part is left to the other notations.
    if taken == first.segments {
        return 0;
    }
    drafts.push(Draft::across(&block[..taken], Form::new("wrapped", ""), Content::list(list)));
    taken
}

struct WrappedPart {
    numbers: Vec<i32>,
    /// How many segments it takes.
    segments: usize,
}

/// The part at the start of the block, if it goes on from this place in the list, counted from 1.
fn part_from(block: &[Segment], place: usize) -> Option<WrappedPart> {
    let first_line = block.first()?.text.trim_start();
    // R writes `[26] 52 54 …`.
    if first_line.starts_with('[') && first_line.starts_with(&format!("[{place}] ")) {
        return Some(WrappedPart { numbers: Scan::of(&block[0]).values.split_off(1), segments: 1 });
    }
    // MATLAB writes `Columns 14 through 26`, and the numbers on the next line.
    let next = block.get(1)?;
    let is_matlab = first_line.starts_with("Column")
        && !next.text.contains(char::is_alphabetic)
        && Scan::of(&block[0]).values.first() == Some(&(place as i32));
    is_matlab.then(|| WrappedPart { numbers: Scan::of(next).values, segments: 2 })
}
