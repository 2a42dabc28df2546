//! The sliced side of the tiles' join: a bit for each placement, in *blocks* of 256.
//!
//! The blocks are sorted into a tree by the diagonals that their placements take, so that a placement of the
//! other quarter can skip every branch that takes one of its own. A block mixes all the masks of columns.

use std::ops::Range;

use crate::board::bits;
use crate::cancel::{Cancel, Cancelled};
use crate::solve::split::bitset::Bitset;
use crate::solve::split::lines::{LineMask, Lines};
use crate::solve::split::quarter::{DiagonalKey, DiagonalMask, Quarter};

pub(super) const WORD_BITS: usize = u32::BITS as usize;
/// How many placements are tested at once.
pub(super) const BLOCK: usize = WORD_BITS * BlockBits::WORDS;
const KEY_BITS: usize = DiagonalKey::BITS as usize;

/// A bit for each placement of a block.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct BlockBits(pub [u32; BlockBits::WORDS]);

impl BlockBits {
    pub const WORDS: usize = 8;
}

impl Bitset for BlockBits {
    const EMPTY: Self = Self([0; _]);

    #[inline(always)]
    fn and(mut self, other: &Self) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
        self
    }
}

pub(super) struct SlicedBlock<'a> {
    /// The placements, sliced as [`Bitset`] describes.
    pub bitsets: &'a [BlockBits],
    /// For each placement, the index of its mask of columns.
    pub mask_indices: &'a [u16; BLOCK],
}

/// A node of the tree.
#[derive(Default)]
pub(super) struct KeyBranch {
    /// The diagonals that every placement in this branch takes.
    pub taken: DiagonalKey,
    pub children: Vec<KeyBranch>,
    /// The blocks of the placements that are in none of the children.
    pub blocks: Range<usize>,
}

pub(in crate::solve::split) struct SlicedTree {
    pub(super) root: KeyBranch,
    /// The bit sets of one block after another.
    bitsets: Vec<BlockBits>,
    mask_indices: Vec<[u16; BLOCK]>,
    diagonal_count: usize,
}

/// A placement while it is being sorted into the tree.
#[derive(Clone, Copy)]
struct KeyedPlacement {
    diagonals: DiagonalMask,
    key: DiagonalKey,
    mask_index: u16,
}

impl SlicedTree {
    pub(super) fn new(
        lines: Lines,
        quarter: Quarter,
        light_rows: LineMask,
        light_columns: &[LineMask],
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let mut placements = Vec::new();
        quarter.for_each_placement(lines, light_rows, light_columns, cancel, |placement| {
            placements.push(KeyedPlacement {
                diagonals: placement.diagonals,
                key: placement.key(lines.side),
                mask_index: placement.mask_index,
            })
        })?;
        let block_count = placements.len().div_ceil(BLOCK);
        let diagonal_count = 2 * lines.side;
        let mut tree = Self {
            root: KeyBranch::default(),
            bitsets: Vec::with_capacity(block_count * (diagonal_count + 1)),
            mask_indices: Vec::with_capacity(block_count),
            diagonal_count,
        };
        tree.root = tree.build_branch(&mut placements, 0, cancel)?;
        Ok(tree)
    }

    /// Makes the branch of these placements, which all take the `taken` diagonals.
    ///
    /// Those that take the commonest other diagonal become a child, and that is repeated with the rest. A child
    /// gets only whole blocks, so that no bit is wasted.
    fn build_branch(
        &mut self,
        mut placements: &mut [KeyedPlacement],
        taken: DiagonalKey,
        cancel: &Cancel,
    ) -> Result<KeyBranch, Cancelled> {
        let mut children = Vec::new();
        while let Some(diagonal) = commonest_diagonal(placements, taken) {
            cancel.check()?;
            let takers = move_takers_to_front(placements, diagonal);
            let (child, rest) = placements.split_at_mut(takers - takers % BLOCK);
            children.push(self.build_branch(child, taken | diagonal, cancel)?);
            placements = rest;
        }
        let first_block = self.block_count();
        for block in placements.chunks(BLOCK) {
            self.push_block(block);
        }
        Ok(KeyBranch { taken, children, blocks: first_block..self.block_count() })
    }

    fn push_block(&mut self, block: &[KeyedPlacement]) {
        let mut takers = [BlockBits::EMPTY; DiagonalMask::BITS as usize];
        let mut all = BlockBits::EMPTY;
        let mut mask_indices = [0; BLOCK];
        for (index, placement) in block.iter().enumerate() {
            let word = index / WORD_BITS;
            let bit = 1 << (index % WORD_BITS);
            for diagonal in bits(placement.diagonals) {
                takers[diagonal].0[word] |= bit;
            }
            all.0[word] |= bit;
            mask_indices[index] = placement.mask_index;
        }
        let leaving_it_free = |takers: &BlockBits| BlockBits(takers.0.map(|word| !word)).and(&all);
        self.bitsets.extend(takers[..self.diagonal_count].iter().map(leaving_it_free));
        self.bitsets.push(all);
        self.mask_indices.push(mask_indices);
    }

    fn block_count(&self) -> usize {
        self.mask_indices.len()
    }

    pub(super) fn block(&self, index: usize) -> SlicedBlock<'_> {
        let bitsets_per_block = self.diagonal_count + 1;
        SlicedBlock {
            bitsets: &self.bitsets[index * bitsets_per_block..][..bitsets_per_block],
            mask_indices: &self.mask_indices[index],
        }
    }

    /// The memory that the tree takes, allowing one branch for each block.
    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.bitsets[..])
            + size_of_val(&self.mask_indices[..])
            + self.block_count() * size_of::<KeyBranch>()
    }
}

/// Moves the placements that take this diagonal to the front, and returns how many they are. Every placement
/// is swapped, taker or not, so that there is no branch to mispredict.
fn move_takers_to_front(placements: &mut [KeyedPlacement], diagonal: DiagonalKey) -> usize {
    let mut takers = 0;
    for index in 0..placements.len() {
        placements.swap(index, takers);
        takers += usize::from(placements[takers].key & diagonal != 0);
    }
    takers
}

/// The bit of the key, outside `taken`, that most placements have. `None` if they would not fill a block.
fn commonest_diagonal(placements: &[KeyedPlacement], taken: DiagonalKey) -> Option<DiagonalKey> {
    let mut takers = [0; KEY_BITS];
    // Sixteen counters of 16 bits fit one vector, so they count as many placements as cannot overflow them.
    for chunk in placements.chunks(u16::MAX.into()) {
        let mut takers_in_chunk = [0u16; KEY_BITS];
        for placement in chunk {
            for (bit, count) in takers_in_chunk.iter_mut().enumerate() {
                *count += u16::from(placement.key & 1 << bit != 0);
            }
        }
        for (total, count) in takers.iter_mut().zip(takers_in_chunk) {
            *total += usize::from(count);
        }
    }
    let bit = bits((!taken).into()).max_by_key(|&bit| takers[bit])?;
    if takers[bit] >= BLOCK { Some(1 << bit) } else { None }
}
