//! What is remembered of the marked boards of one size.

use super::judgement::{BoardPlace, Judgement, Ruling};
use super::seen::Seen;
use crate::board::{Arrangement, Position, Size, Symmetry};
use crate::notation::read::{Notation, ParsedBoard};

pub(super) struct BoardCounts {
    /// The notation of the first board.
    pub notation: Notation,
    pub boards: u64,
    /// The different solutions, or the different families if those are asked for.
    pub found: u64,
    pub seen: Seen,
    /// Holds the least member of each family met, if families are asked for.
    pub families: Option<Seen>,
    pub first: ParsedBoard,
    /// Sums up the order of the boards. See [`ListOrder`].
    pub order: ListOrder,
    /// Whether any board, right or wrong, has come twice.
    pub has_exact_repeats: bool,
}

/// A digest of a sequence of boards, each known by the place where it first came. It tells whether a replayed search
/// prints the same boards in the same order, with no need to keep them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ListOrder(u128);

impl ListOrder {
    pub fn add(&mut self, first_place: BoardPlace) {
        // This is the prime of the 128-bit Fowler–Noll–Vo hash.
        const PRIME: u128 = 0x0100_0000_0000_0000_0000_013b;
        self.0 = (self.0 ^ u128::from(first_place.board)).wrapping_mul(PRIME);
    }
}

/// The member of a solution's family that comes first in order.
pub(super) fn least_of_family(columns: &[u8]) -> Arrangement {
    let least = Symmetry::ALL
        .into_iter()
        .map(|symmetry| symmetry.of_columns(columns)[..columns.len()].to_vec())
        .min();
    Arrangement::from_columns(&least.unwrap_or_default())
}

impl BoardCounts {
    pub fn new(first: &ParsedBoard, counts_families: bool) -> Self {
        let counts_families = counts_families && first.arrangement.side() <= Size::LARGEST;
        Self {
            notation: first.notation,
            boards: 0,
            found: 0,
            seen: Seen::default(),
            families: if counts_families { Some(Seen::default()) } else { None },
            first: first.clone(),
            order: ListOrder::default(),
            has_exact_repeats: false,
        }
    }

    pub fn judge(
        &mut self,
        board: &ParsedBoard,
        place: BoardPlace,
        position: Option<&Position>,
    ) -> Judgement {
        let ruling = Ruling::on(board, position);
        let identical = self.seen.add(&board.arrangement, &board.strays, place);
        let mut relative = None;
        if ruling == Ruling::Solution
            && let Some(families) = &mut self.families
        {
            relative = families.add(&least_of_family(&board.arrangement.small_columns()), &[], place);
        }
        let repeat_of = identical.or(relative);
        self.boards += 1;
        if ruling == Ruling::Solution && repeat_of.is_none() {
            self.found += 1;
        }
        self.order.add(identical.unwrap_or(place));
        self.has_exact_repeats |= identical.is_some();
        Judgement { place, ruling, repeat_of, is_relative: identical.is_none() && relative.is_some() }
    }
}
