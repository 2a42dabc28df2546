//! A quarter's placements side by side, a bit each: the side of a join that is tested hundreds at a time.
//!
//! They are sorted into a tree by the diagonals that they take, so that a placement of the other quarter
//! passes over every branch that takes one of its own.

use std::ops::Range;

use crate::board::bits;
use crate::cancel::{Cancel, Cancelled};
use crate::solve::split::bitset::Bitset;
use crate::solve::split::choice::Lines;
use crate::solve::split::quarter::Quarter;

/// A bit for each placement of a block.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Bits(pub [u32; Bits::WORDS]);

impl Bits {
    pub const WORDS: usize = 8;
}

impl Bitset for Bits {
    const EMPTY: Self = Self([0; _]);

    #[inline(always)]
    fn and(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
        self
    }
}

/// How many placements are tested at once.
pub(super) const BLOCK: usize = 32 * Bits::WORDS;

pub(super) struct Block<'a> {
    pub bits: &'a [Bits],
    pub sets: &'a [u16; BLOCK],
}

#[derive(Default)]
pub(super) struct Branch {
    /// Diagonals of the key that every placement in this branch takes.
    pub taken: u16,
    pub branches: Vec<Branch>,
    /// Those that are in none of `branches`.
    pub blocks: Range<usize>,
}

pub(in crate::solve::split) struct Sliced {
    pub(super) root: Branch,
    bits: Vec<Bits>,
    sets: Vec<[u16; BLOCK]>,
    diagonals: usize,
}

#[derive(Clone, Copy)]
struct Entry {
    diagonals: u64,
    key: u16,
    set: u16,
}

impl Sliced {
    pub(super) fn new(
        lines: Lines,
        quarter: Quarter,
        rows: u16,
        column_sets: &[u16],
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut entries = Vec::new();
        quarter.each_placement(lines, rows, column_sets, cancel, |placement| {
            entries.push(Entry {
                diagonals: placement.diagonals,
                key: placement.key(lines.side),
                set: placement.set,
            })
        })?;
        let (blocks, diagonals) = (entries.len().div_ceil(BLOCK), 2 * lines.side);
        let (bits, sets) = (Vec::with_capacity(blocks * (diagonals + 1)), Vec::with_capacity(blocks));
        let mut sliced = Self { root: Branch::default(), bits, sets, diagonals };
        sliced.root = sliced.grow(&mut entries, 0, cancel)?;
        Ok(sliced)
    }

    /// Branches off those that take the most taken diagonal, again and again. Only whole blocks go, and the
    /// rest stay behind, so that no bit is wasted.
    fn grow(&mut self, mut entries: &mut [Entry], taken: u16, cancel: &Cancel) -> Result<Branch, Cancelled> {
        let mut branches = Vec::new();
        while let Some(diagonal) = most_taken(entries, taken) {
            cancel.check()?;
            let mut takers = 0;
            for index in 0..entries.len() {
                entries.swap(index, takers);
                takers += usize::from(entries[takers].key & diagonal != 0);
            }
            let (branch, rest) = entries.split_at_mut(takers - takers % BLOCK);
            branches.push(self.grow(branch, taken | diagonal, cancel)?);
            entries = rest;
        }
        let first = self.sets.len();
        entries.chunks(BLOCK).for_each(|block| self.push(block));
        Ok(Branch { taken, branches, blocks: first..self.sets.len() })
    }

    fn push(&mut self, block: &[Entry]) {
        let (mut takers, mut existing, mut sets) = ([Bits::EMPTY; 64], Bits::EMPTY, [0; BLOCK]);
        for (index, entry) in block.iter().enumerate() {
            let (word, bit) = (index / 32, 1 << (index % 32));
            bits(entry.diagonals).for_each(|diagonal| takers[diagonal].0[word] |= bit);
            existing.0[word] |= bit;
            sets[index] = entry.set;
        }
        let free = |takers: &Bits| Bits(takers.0.map(|word| !word)).and(&existing);
        self.bits.extend(takers[..self.diagonals].iter().map(free).chain([existing]));
        self.sets.push(sets);
    }

    pub(super) fn block(&self, index: usize) -> Block<'_> {
        let stride = self.diagonals + 1;
        Block { bits: &self.bits[index * stride..][..stride], sets: &self.sets[index] }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.bits[..]) + size_of_val(&self.sets[..]) + self.sets.len() * size_of::<Branch>()
    }
}

/// The bit of the key, other than these, that most entries have, if they fill a block.
fn most_taken(entries: &[Entry], taken: u16) -> Option<u16> {
    let mut takers = [0; 16];
    for entries in entries.chunks(u16::MAX.into()) {
        let mut some = [0u16; 16];
        for entry in entries {
            for (bit, some) in some.iter_mut().enumerate() {
                *some += u16::from(entry.key & 1 << bit != 0);
            }
        }
        takers.iter_mut().zip(some).for_each(|(takers, some)| *takers += usize::from(some));
    }
    let bit = bits((!taken).into()).max_by_key(|&bit| takers[bit])?;
    (takers[bit] >= BLOCK).then_some(1 << bit)
}
