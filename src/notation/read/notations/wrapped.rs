//! One list that R or MATLAB has wrapped over several lines, each of which says where it goes on.

use super::scan::Scan;
use super::{Draft, Form, Options, Piece, Shape};

/// The numbers that go on from this place, counted from 1, and how many pieces they take.
fn part(block: &[Piece], place: usize) -> Option<(Vec<i32>, usize)> {
    let first = block.first()?.text.trim_start();
    if first.starts_with('[') && first.starts_with(&format!("[{place}] ")) {
        return Some((Scan::of(&block[0]).values.split_off(1), 1));
    }
    let is_numbers = |next: &&Piece| first.starts_with("Column") && !next.text.contains(char::is_alphabetic);
    let numbers = block.get(1).filter(is_numbers)?;
    (Scan::of(&block[0]).values.first() == Some(&(place as i32))).then(|| (Scan::of(numbers).values, 2))
}

pub fn read(block: &[Piece], _: &Options, drafts: &mut Vec<Draft>) -> usize {
    // Numbered lines of one number each would look the same.
    let Some((mut list, first)) = part(block, 1).filter(|(list, _)| list.len() > 1) else { return 0 };
    let mut taken = first;
    while let Some((numbers, pieces)) = part(&block[taken..], list.len() + 1) {
        list.extend(numbers);
        taken += pieces;
    }
    if taken == first {
        return 0;
    }
    drafts.push(Draft::across(&block[..taken], Form::new("wrapped", ""), Shape::list(list)));
    taken
}
