//! Remembers boards by 16 bytes each, to find repeats.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use super::judgement::BoardPlace;
use crate::board::Arrangement;

/// Up to this size a board with a queen in each row is its own key, at five bits a row.
const LARGEST_EXACT: usize = 24;

type BoardKey = [u64; 2];

/// A [`BoardPlace`] in half the memory. The limit on a text's size keeps both numbers within 32 bits.
#[derive(Clone, Copy)]
struct CompactPlace {
    board: u32,
    line: u32,
}

#[derive(Default)]
pub(super) struct Seen {
    /// Most lists ascend, and then need no table.
    ascending: Vec<(BoardKey, CompactPlace)>,
    others: HashMap<BoardKey, CompactPlace>,
    /// These are random, so that no file can be made to collide. A collision by chance takes some 10^19 boards.
    hashers: [RandomState; 2],
}

impl Seen {
    /// Remembers a board. If it has come before, returns where it first came.
    pub fn add(&mut self, board: &Arrangement, strays: &[[i64; 2]], place: BoardPlace) -> Option<BoardPlace> {
        let key = self.key(board, strays);
        if let Some(first) = self.find(key) {
            return Some(first);
        }
        let place = CompactPlace { board: place.board as u32, line: place.line as u32 };
        if self.ascending.last().is_none_or(|(last, _)| *last < key) {
            self.ascending.push((key, place));
        } else {
            self.others.insert(key, place);
        }
        None
    }

    pub fn place_of(&self, board: &Arrangement, strays: &[[i64; 2]]) -> Option<BoardPlace> {
        self.find(self.key(board, strays))
    }

    pub fn contains(&self, board: &Arrangement) -> bool {
        self.place_of(board, &[]).is_some()
    }

    /// How many different boards there have been.
    pub fn len(&self) -> usize {
        self.ascending.len() + self.others.len()
    }

    fn find(&self, key: BoardKey) -> Option<BoardPlace> {
        if self.ascending.last().is_none_or(|(last, _)| *last < key) {
            return None;
        }
        let CompactPlace { board, line } = match self.ascending.binary_search_by_key(&key, |(key, _)| *key) {
            Ok(index) => self.ascending[index].1,
            Err(_) => *self.others.get(&key)?,
        };
        Some(BoardPlace { board: board.into(), line: line.into() })
    }

    /// The top bit is set in a key that holds the board itself, and clear in one that is a hash.
    fn key(&self, board: &Arrangement, strays: &[[i64; 2]]) -> BoardKey {
        let side = board.side();
        if side <= LARGEST_EXACT && strays.is_empty() && board.queens().map(|queen| queen.row).eq(0..side) {
            let key = board.queens().fold(1u128, |key, queen| key << 5 | queen.column as u128);
            return [(key >> 64) as u64 | 1 << 63, key as u64];
        }
        let [high, low] =
            self.hashers.each_ref().map(|hasher| hasher.hash_one((side, board.pairs(), strays)));
        [high >> 1, low]
    }
}
