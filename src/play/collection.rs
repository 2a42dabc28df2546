//! The solutions that the player has found unaided.

use std::collections::BTreeSet;

use crate::board::{Size, Symmetry};

/// The solutions in the order found. Each is the column of every row, counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection(Vec<Vec<u8>>);

/// How a solution relates to those of its size that were found before. The numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discovery {
    NewFamily { number: usize },
    Image { of: usize, symmetry: Symmetry },
    Again { number: usize },
}

impl Collection {
    pub fn all(&self) -> impl Iterator<Item = &[u8]> {
        self.0.iter().map(Vec::as_slice)
    }

    pub fn of_size(&self, size: Size) -> impl Iterator<Item = &[u8]> {
        self.all().filter(move |solution| solution.len() == size.get())
    }

    pub fn families(&self, size: Size) -> usize {
        let representative = |solution| Symmetry::family(solution).into_iter().next();
        self.of_size(size).filter_map(representative).collect::<BTreeSet<_>>().len()
    }

    /// Adds a solution unless it is there already.
    pub fn add(&mut self, solution: &[u8]) -> Discovery {
        let discovery = self.classify(solution);
        if !matches!(discovery, Discovery::Again { .. }) {
            self.0.push(solution.to_vec());
        }
        discovery
    }

    fn classify(&self, solution: &[u8]) -> Discovery {
        let earlier: Vec<_> = self.all().filter(|known| known.len() == solution.len()).collect();
        if let Some(index) = earlier.iter().position(|known| *known == solution) {
            return Discovery::Again { number: index + 1 };
        }
        for (index, known) in earlier.iter().enumerate() {
            for symmetry in Symmetry::ALL {
                if symmetry.of_columns(known).starts_with(solution) {
                    return Discovery::Image { of: index + 1, symmetry };
                }
            }
        }
        Discovery::NewFamily { number: earlier.len() + 1 }
    }
}

impl FromIterator<Vec<u8>> for Collection {
    fn from_iter<I: IntoIterator<Item = Vec<u8>>>(solutions: I) -> Self {
        Self(solutions.into_iter().collect())
    }
}
