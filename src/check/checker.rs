//! Judges each board of a text as it is read.

use std::collections::BTreeMap;
use std::io::Read;

use super::coverage::Coverage;
use super::judgement::{Judgement, Place, Ruling};
use super::pattern::{Pattern, Signs};
use super::report::Report;
use super::seen::Seen;
use crate::board::Position;
use crate::cancel::Cancel;
use crate::notation::read::{self, Board, Options, ReadError};

/// How a text is read, and what its boards are marked against.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub options: Options,
    pub position: Option<Position>,
}

/// Which sizes to compare with their full list of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compare {
    Never,
    /// Those with several boards, where that is quick.
    Lists,
    Always,
}

/// Tells `each` of every board.
pub fn check(
    input: impl Read,
    terms: &Terms,
    compare: Compare,
    cancel: &Cancel,
    mut each: impl FnMut(Board, Judgement) -> std::io::Result<()>,
) -> Result<Report, ReadError> {
    let (mut report, mut seen, mut signs, mut number) =
        (Report::default(), Seen::default(), Signs::default(), 0);
    let (mut sizes, position) = (BTreeMap::new(), terms.position.as_ref());
    report.reading = read::boards(input, &terms.options, |board| {
        cancel.check()?;
        number += 1;
        let place = Place { board: number, line: *board.lines.start() };
        let judgement =
            Judgement { place, ruling: Ruling::on(&board, position), repeat_of: seen.add(&board, place) };
        let (boards, different, _) =
            sizes.entry(board.arrangement.side()).or_insert((0u64, 0, board.notation));
        *boards += 1;
        *different += u64::from(judgement.ruling == Ruling::Solution && judgement.repeat_of.is_none());
        signs.add(&board, judgement);
        report.record(&board, judgement, position);
        Ok(each(board, judgement)?)
    })?;
    report.only_side = sizes.keys().next().copied().filter(|_| sizes.len() == 1);
    for (side, (boards, different, notation)) in sizes {
        // One wrong board among those of another size is a slip, such as a line cut short.
        let is_slip = report.only_side.is_none() && (boards, different) == (1, 0);
        let is_meant = position.map_or(!is_slip, |position| position.size().get() == side);
        let is_list = boards > 1 && Coverage::can_count(side, position);
        if is_meant && (compare == Compare::Always || compare == Compare::Lists && is_list) {
            let coverage = Coverage::of(side, position, notation, different, &seen, cancel)?;
            report.coverage.push(coverage.beside(report.wrong));
        }
    }
    let unused = match report.coverage.as_slice() {
        [only] if report.wrong == 0 => only.unused.map(|square| Pattern::UnusedSquare(square, only.labels())),
        _ => None,
    };
    let is_guessed = |side: &usize| {
        terms.options.size.is_none() && position.is_none_or(|position| position.size().get() != *side)
    };
    report.pattern = signs.pattern(report.only_side.filter(is_guessed)).or(unused);
    Ok(report)
}
