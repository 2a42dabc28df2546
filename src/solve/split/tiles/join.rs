//! The inner loops of the tiles' join, which count the pairs that some candidates make with one block.
//!
//! Few pairs fit, and no branch predictor could tell which. So the work is four short passes, each of which
//! packs what it keeps side by side for the next:
//!
//! 1. `test_candidates` finds, for each candidate, the bit set of the block's placements that fit it.
//! 2. `pack_words` keeps the 32-bit words of those sets that are not zero.
//! 3. `take_a_pair_from_each` takes one bit out of each word, and keeps the words that have more.
//! 4. `count_pairs` adds each of those bits to its cell. The last two repeat until no word is left.
//!
//! The passes read before they write, since a processor may hold up every load until it knows where earlier
//! stores go. A `%` or `min` with a buffer's length changes no index that matters: it shows the compiler that
//! no bounds check is needed.

use super::candidates::{Candidate, number_in_batch};
use super::sliced::{BLOCK, BlockBits, SlicedBlock, WORD_BITS};
use crate::board::bits;
use crate::solve::simd::{Kernel, Lanes, every_lane};
use crate::solve::split::bitset::Bitset;
use crate::solve::split::join_method::PairCounts;
use crate::solve::split::lines::MOST_LINES;
use crate::solve::split::listed::{ListedQuarter, RowPairTable, safe_from};

/// How many candidates are tested before their pairs are counted, so that all stays in the fastest cache.
const RUN: usize = 256;
const RUN_WORDS: usize = RUN * BlockBits::WORDS;
/// A vector may be written past the last value that counts.
const SLACK: usize = BlockBits::WORDS;
/// How many cells are looked up before any of them is written.
const READ_AHEAD: usize = 8;

/// A candidate and a placement of the block, in one number: [`BLOCK`] times the index at which the candidate's
/// row of counts starts, plus the placement's place in the block.
type PairCode = u32;

/// A candidate that some placement of the block fits.
#[derive(Clone, Copy)]
struct FittingCandidate {
    index_in_run: u8,
    nonzero_words: u8,
    /// Its pair with the block's first placement.
    first_pair: PairCode,
}

/// What the passes hand to each other.
pub(super) struct JoinBuffers {
    tables: [RowPairTable<BlockBits>; MOST_LINES / 2],
    /// For each candidate of a run, the block's placements that fit it.
    safe: [BlockBits; RUN],
    /// For each candidate of a run, a bit for each word of `safe` that is not zero.
    nonzero_words: [u8; RUN],
    fitting: [FittingCandidate; RUN],
    /// The words of `safe` that still hold a pair.
    words: [u32; RUN_WORDS + SLACK],
    /// For each of `words`, the pair that its bit 0 stands for.
    first_pairs: [PairCode; RUN_WORDS + SLACK],
    /// The pairs that were last taken out of `words`.
    pairs: [PairCode; RUN_WORDS + SLACK],
}

/// Adds the pairs that the candidates make with one block to `counts`.
pub(super) struct BlockJoin<'a, const ROW_PAIRS: usize> {
    pub buffers: &'a mut JoinBuffers,
    pub listed: &'a ListedQuarter,
    /// The index of the listed placement that the candidates are numbered from.
    pub batch_start: usize,
    pub candidates: &'a [Candidate],
    pub block: SlicedBlock<'a>,
    pub counts: PairCounts<'a>,
}

impl<const ROW_PAIRS: usize> Kernel for BlockJoin<'_, ROW_PAIRS> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { buffers, listed, batch_start, candidates, block, counts } = self;
        listed.fill_tables(&mut buffers.tables[..ROW_PAIRS], block.bitsets);
        let (codes, _) = listed.codes.as_chunks::<ROW_PAIRS>();
        let codes = &codes[batch_start..];
        let mask_indices = &listed.mask_indices[batch_start..];
        for run in candidates.chunks(RUN) {
            buffers.test_candidates::<L, ROW_PAIRS>(run, codes);
            let mut word_count = buffers.pack_words::<L>(run, mask_indices, counts.width);
            while word_count > 0 {
                let words_left = buffers.take_a_pair_from_each::<L>(word_count);
                count_pairs(&buffers.pairs[..word_count], block.mask_indices, counts.cells);
                word_count = words_left;
            }
        }
    }
}

impl JoinBuffers {
    pub const EMPTY: Self = Self {
        tables: [[BlockBits::EMPTY; _]; _],
        safe: [BlockBits::EMPTY; _],
        nonzero_words: [0; _],
        fitting: [FittingCandidate { index_in_run: 0, nonzero_words: 0, first_pair: 0 }; _],
        words: [0; _],
        first_pairs: [0; _],
        pairs: [0; _],
    };

    /// Fills `safe` and `nonzero_words`.
    #[inline(always)]
    fn test_candidates<L: Lanes, const ROW_PAIRS: usize>(
        &mut self,
        run: &[Candidate],
        codes: &[[u8; ROW_PAIRS]],
    ) {
        for ((&candidate, safe), nonzero_words) in run.iter().zip(&mut self.safe).zip(&mut self.nonzero_words)
        {
            *safe = safe_from(&codes[number_in_batch(candidate)], &self.tables);
            let mut nonzero = 0;
            for word in (0..BlockBits::WORDS).step_by(L::WIDTH) {
                nonzero |= L::load(&safe.0[word..]).nonzero() << word;
            }
            *nonzero_words = nonzero as u8;
        }
        self.nonzero_words[run.len()..].fill(0);
    }

    /// Fills `words` and `first_pairs`, and returns how many words there are.
    #[inline(always)]
    fn pack_words<L: Lanes>(
        &mut self,
        run: &[Candidate],
        mask_indices: &[u16],
        counts_width: usize,
    ) -> usize {
        // Most candidates fit nothing, so the others are picked out first, from a bit mask of 64 at a time.
        let mut fitting_count = 0;
        for (group, nonzero_words) in self.nonzero_words.as_chunks::<64>().0.iter().enumerate() {
            let mut fitting_mask = 0;
            for (index, eight) in nonzero_words.as_chunks::<8>().0.iter().enumerate() {
                fitting_mask |= nonzero_bytes(u64::from_le_bytes(*eight)) << (8 * index);
            }
            for index in bits(fitting_mask).map(|index| 64 * group + index) {
                let row_start = usize::from(mask_indices[number_in_batch(run[index])]) * counts_width;
                self.fitting[fitting_count % RUN] = FittingCandidate {
                    index_in_run: index as u8,
                    nonzero_words: self.nonzero_words[index],
                    first_pair: (row_start * BLOCK) as u32,
                };
                fitting_count += 1;
            }
        }
        let mut packed = 0;
        for &FittingCandidate { index_in_run, nonzero_words, first_pair } in &self.fitting[..fitting_count] {
            for word in (0..BlockBits::WORDS).step_by(L::WIDTH) {
                let chosen = u32::from(nonzero_words) >> word & every_lane::<L>();
                let at = packed % RUN_WORDS;
                // Each chosen lane's number, times the bits of a word, is the place of that word's bit 0.
                let first_bits = L::chosen_lanes(chosen).shift_left(const { WORD_BITS.ilog2() });
                let words = L::load(&self.safe[usize::from(index_in_run)].0[word..]);
                words.store_chosen(chosen, &mut self.words[at..]);
                let first_pairs = first_bits.or(L::splat(first_pair + WORD_BITS as u32 * word as u32));
                first_pairs.store_chosen(every_lane::<L>(), &mut self.first_pairs[at..]);
                packed += chosen.count_ones() as usize;
            }
        }
        packed
    }

    /// Moves the lowest bit of each word to `pairs`, and returns how many words have more.
    #[inline(always)]
    fn take_a_pair_from_each<L: Lanes>(&mut self, word_count: usize) -> usize {
        // The lanes past the end must not be kept.
        self.words[word_count..word_count + L::WIDTH].fill(0);
        let mut kept = 0;
        for at in (0..word_count.min(RUN_WORDS)).step_by(L::WIDTH) {
            let words = L::load(&self.words[at..]);
            let first_pairs = L::load(&self.first_pairs[at..]);
            let lowest = words.lowest_bit();
            let rest = words.without(lowest);
            first_pairs.or(lowest.bit_position()).store_chosen(every_lane::<L>(), &mut self.pairs[at..]);
            let chosen = rest.nonzero();
            rest.store_chosen(chosen, &mut self.words[kept % RUN_WORDS..]);
            first_pairs.store_chosen(chosen, &mut self.first_pairs[kept % RUN_WORDS..]);
            kept += chosen.count_ones() as usize;
        }
        kept
    }
}

/// Returns a bit for each byte that is not zero.
#[inline(always)]
fn nonzero_bytes(bytes: u64) -> u64 {
    const LOW_SEVEN: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    /// Multiplying by this shifts the high bit of byte `i` to bit `56 + i`.
    const GATHER: u64 = 0x0002_0408_1020_4081;
    // Adding 0x7f carries into a byte's high bit if any of its low seven bits is set.
    let high_bits = (((bytes & LOW_SEVEN) + LOW_SEVEN) | bytes) & !LOW_SEVEN;
    high_bits.wrapping_mul(GATHER) >> 56
}

/// Adds 1 to each pair's cell: in the candidate's row, that of the block's placement's mask of columns.
#[inline(always)]
fn count_pairs(pairs: &[PairCode], mask_indices: &[u16; BLOCK], cells: &mut [u32]) {
    let cell_of = |pair: PairCode| pair as usize / BLOCK + usize::from(mask_indices[pair as usize % BLOCK]);
    let (groups, rest) = pairs.as_chunks::<READ_AHEAD>();
    for group in groups {
        group.map(cell_of).into_iter().for_each(|cell| cells[cell] += 1);
    }
    rest.iter().for_each(|&pair| cells[cell_of(pair)] += 1);
}
