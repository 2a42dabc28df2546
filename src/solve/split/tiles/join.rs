//! The inner loops. Each packs what it keeps, with no branch to mispredict. They are short passes that read
//! before they write, since a processor may hold up every load until it knows where earlier stores go.

use super::sliced::{BLOCK, Bits, Block};
use crate::board::bits;
use crate::solve::simd::{Kernel, Lanes};
use crate::solve::split::bitset::Bitset;
use crate::solve::split::cut::Counts;
use crate::solve::split::listed::{Listed, PairTable, safe_from};
use crate::solve::split::quarter::MOST_LINES;

/// How many candidates are tested before their pairs are counted, so that all stays in the fastest cache.
const RUN: usize = 256;
const RUN_WORDS: usize = RUN * Bits::WORDS;
/// A vector may be written past the last value that counts.
const SLACK: usize = Bits::WORDS;
/// How many values are read before any of them is written.
const GROUP: usize = 4;

/// A listed placement on its way down the tree: its key, and its number in the batch.
pub(super) fn candidate(key: u16, number: u16) -> u32 {
    u32::from(key) << 16 | u32::from(number)
}

/// Keeps the candidates that take none of these diagonals, and says how many they are.
pub(super) struct Thin<'a> {
    pub from: &'a [u32],
    pub to: &'a mut [u32],
    pub taken: u16,
}

impl Kernel for Thin<'_> {
    type Output = usize;

    #[inline(always)]
    fn run<L: Lanes>(self) -> usize {
        let (taken, mut kept) = (candidate(self.taken, 0), 0);
        let groups = self.from.chunks_exact(GROUP * L::WIDTH);
        for &candidate in groups.remainder() {
            self.to[kept] = candidate;
            kept += usize::from(candidate & taken == 0);
        }
        for group in groups {
            let mut vectors = [L::splat(0); GROUP];
            for (index, vector) in vectors.iter_mut().enumerate() {
                *vector = L::load(&group[index * L::WIDTH..]);
            }
            for candidates in vectors {
                let clear = candidates.and(L::splat(taken)).nonzero() ^ every_lane::<L>();
                candidates.store_chosen(clear, &mut self.to[kept..]);
                kept += clear.count_ones() as usize;
            }
        }
        kept
    }
}

fn every_lane<L: Lanes>() -> u32 {
    (1 << L::WIDTH) - 1
}

pub(super) struct Room {
    tables: [PairTable<Bits>; MOST_LINES / 2],
    /// For each candidate of a run, the block's placements that fit it, and which words of that are not zero.
    safe: [Bits; RUN],
    nonzero: [u8; RUN],
    /// The candidates that any fits: the place in the run, `nonzero`, and the origin of the first word.
    passed: [(u8, u8, u32); RUN],
    /// The words that still hold a pair. An origin is [`BLOCK`] times the start of the candidate's row of
    /// counts, plus the word's first bit; a pair is the same with its own bit.
    words: [u32; RUN_WORDS + SLACK],
    origins: [u32; RUN_WORDS + SLACK],
    pairs: [u32; RUN_WORDS + SLACK],
}

/// Counts the pairs that the candidates make with one block.
pub(super) struct Join<'a, const PAIRS: usize> {
    pub room: &'a mut Room,
    pub listed: &'a Listed,
    pub first: usize,
    pub candidates: &'a [u32],
    pub block: Block<'a>,
    pub counts: Counts<'a>,
}

impl<const PAIRS: usize> Kernel for Join<'_, PAIRS> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { room, listed, first, candidates, block, counts } = self;
        listed.fill(&mut room.tables[..PAIRS], block.bits);
        let (codes, sets) = (&listed.codes.as_chunks::<PAIRS>().0[first..], &listed.sets[first..]);
        for run in candidates.chunks(RUN) {
            room.test::<L, PAIRS>(run, codes);
            let mut words = room.pack_words::<L>(run, sets, counts.width);
            while words > 0 {
                let left = room.take_a_pair_from_each::<L>(words);
                count(&room.pairs[..words], block.sets, counts.cells);
                words = left;
            }
        }
    }
}

impl Room {
    pub const EMPTY: Self = Self {
        tables: [[Bits::EMPTY; _]; _],
        safe: [Bits::EMPTY; _],
        nonzero: [0; _],
        passed: [(0, 0, 0); _],
        words: [0; _],
        origins: [0; _],
        pairs: [0; _],
    };

    #[inline(always)]
    fn test<L: Lanes, const PAIRS: usize>(&mut self, run: &[u32], codes: &[[u8; PAIRS]]) {
        for ((&candidate, safe), nonzero) in run.iter().zip(&mut self.safe).zip(&mut self.nonzero) {
            *safe = safe_from(&codes[usize::from(candidate as u16)], &self.tables);
            let mut words = 0;
            for word in (0..Bits::WORDS).step_by(L::WIDTH) {
                words |= L::load(&safe.0[word..]).nonzero() << word;
            }
            *nonzero = words as u8;
        }
        self.nonzero[run.len()..].fill(0);
    }

    #[inline(always)]
    fn pack_words<L: Lanes>(&mut self, run: &[u32], sets: &[u16], width: usize) -> usize {
        let (mut packed, mut length) = (0, 0);
        for (group, nonzero) in self.nonzero.as_chunks::<64>().0.iter().enumerate() {
            let mut any = 0;
            for (index, eight) in nonzero.as_chunks::<8>().0.iter().enumerate() {
                any |= nonzero_bytes(u64::from_le_bytes(*eight)) << (8 * index);
            }
            for index in bits(any).map(|index| 64 * group + index) {
                let row = usize::from(sets[usize::from(run[index] as u16)]) * width;
                self.passed[length % RUN] = (index as u8, self.nonzero[index], (row * BLOCK) as u32);
                length += 1;
            }
        }
        for &(index, nonzero, row) in &self.passed[..length] {
            for word in (0..Bits::WORDS).step_by(L::WIDTH) {
                let (chosen, at) = (u32::from(nonzero) >> word & every_lane::<L>(), packed % RUN_WORDS);
                let first_bits = L::chosen_lanes(chosen).shift_left(5);
                L::load(&self.safe[usize::from(index)].0[word..]).store_chosen(chosen, &mut self.words[at..]);
                first_bits
                    .or(L::splat(row + 32 * word as u32))
                    .store_chosen(every_lane::<L>(), &mut self.origins[at..]);
                packed += chosen.count_ones() as usize;
            }
        }
        packed
    }

    /// Moves the lowest bit of each word to `pairs`, and says how many words have more.
    #[inline(always)]
    fn take_a_pair_from_each<L: Lanes>(&mut self, words: usize) -> usize {
        self.words[words..words + L::WIDTH].fill(0);
        let mut kept = 0;
        for at in (0..words.min(RUN_WORDS)).step_by(L::WIDTH) {
            let (bits, origins) = (L::load(&self.words[at..]), L::load(&self.origins[at..]));
            let (lowest, rest) = (bits.lowest_bit(), bits.without(bits.lowest_bit()));
            origins.or(lowest.bit_position()).store_chosen(every_lane::<L>(), &mut self.pairs[at..]);
            let chosen = rest.nonzero();
            rest.store_chosen(chosen, &mut self.words[kept % RUN_WORDS..]);
            origins.store_chosen(chosen, &mut self.origins[kept % RUN_WORDS..]);
            kept += chosen.count_ones() as usize;
        }
        kept
    }
}

/// A bit for each byte that is not zero.
#[inline(always)]
fn nonzero_bytes(bytes: u64) -> u64 {
    const LOW: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let high_bits = (((bytes & LOW) + LOW) | bytes) & !LOW;
    high_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56
}

#[inline(always)]
fn count(pairs: &[u32], sets: &[u16; BLOCK], cells: &mut [u32]) {
    let cell = |pair: u32| pair as usize / BLOCK + usize::from(sets[pair as usize % BLOCK]);
    let (groups, rest) = pairs.as_chunks::<{ 2 * GROUP }>();
    for group in groups {
        group.map(cell).into_iter().for_each(|cell| cells[cell] += 1);
    }
    rest.iter().for_each(|&pair| cells[cell(pair)] += 1);
}
