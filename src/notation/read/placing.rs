//! Puts the numbers of a list or of pairs on a board.

use super::draft::{EMPTY, Kind};
use super::error::Cause;
use super::form::{Extra, Facts};
use super::options::Options;
use super::reading::{Notation, ParsedBoard};
use crate::board::Arrangement;

/// The board, and why the first queen that is off it is so.
type Placed = Result<(ParsedBoard, Option<Cause>), Cause>;

pub fn place(lines: [u32; 2], kind: Kind, numbers: &[i32], facts: &Facts, options: &Options) -> Placed {
    let (base, is_numbered) = (options.base.unwrap_or(facts.base(numbers)), facts.extra == Extra::First);
    let by_column = options.by_column || kind == Kind::Pairs { column_first: true };
    let span = || numbers.iter().copied().fold(0, Ord::max) as usize + 1 - base as usize;
    let (notation, own_side, per_queen) = match kind {
        Kind::List(_) => (Notation::List { base, by_column, is_numbered }, numbers.len(), 1),
        Kind::Digits => (Notation::Digits { base, by_column }, numbers.len(), 1),
        Kind::Pairs { .. } => (Notation::Pairs { base, by_column }, span().max(numbers.len() / 2), 2),
    };
    let side = options.size.unwrap_or(own_side);
    if side > Arrangement::LARGEST {
        return Err(Cause::TooLarge);
    } else if own_side > side && per_queen == 1 {
        return Err(Cause::OtherSize { found: own_side, wanted: side });
    }
    let (mut queens, mut strays, mut cause) = (Vec::with_capacity(numbers.len()), Vec::new(), None);
    for (index, written) in (base as i32..).zip(numbers.chunks_exact(per_queen)) {
        let pair = if let &[row, column] = written { [row, column] } else { [index, written[0]] };
        let pair = if by_column { [pair[1], pair[0]] } else { pair };
        let is_on = |number: i32| (number as u32).wrapping_sub(base) < side as u32;
        if is_on(pair[0]) && is_on(pair[1]) {
            queens.push(pair.map(|number| number as u32 - base));
        } else if !pair.contains(&EMPTY) {
            strays.push(pair.map(|number| i64::from(number) - i64::from(base)));
            cause.get_or_insert(Cause::OffBoard { number: pair[usize::from(is_on(pair[0]))], side, base });
        }
    }
    let (lines, arrangement) = (lines[0].into()..=lines[1].into(), Arrangement::new(side, queens));
    Ok((ParsedBoard { lines, notation, arrangement, strays, layout: None }, cause))
}
