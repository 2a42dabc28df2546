//! The solutions that the player has found unaided.

use std::collections::BTreeSet;

use crate::board::{Size, Symmetry};
use crate::words::ordinal;

/// In the order found, each as the columns of its rows, counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection(Vec<Vec<u8>>);

/// How a solution stands to those of its size found before. The numbers count from 1.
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
        let leader = |solution| Symmetry::family(solution).into_iter().next();
        self.of_size(size).filter_map(leader).collect::<BTreeSet<_>>().len()
    }

    pub fn add(&mut self, solution: &[u8]) -> Discovery {
        let earlier = || (1..).zip(self.all().filter(|known| known.len() == solution.len()));
        if let Some((number, _)) = earlier().find(|(_, known)| *known == solution) {
            return Discovery::Again { number };
        }
        let image = earlier().find_map(|(of, known)| {
            let leads_here = |symmetry: &Symmetry| symmetry.of_columns(known).starts_with(solution);
            Symmetry::ALL.into_iter().find(leads_here).map(|symmetry| Discovery::Image { of, symmetry })
        });
        let find = image.unwrap_or(Discovery::NewFamily { number: earlier().count() + 1 });
        self.0.push(solution.to_vec());
        find
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        let known: BTreeSet<_> = self.0.iter().cloned().collect();
        self.0.extend(other.0.iter().filter(|solution| !known.contains(*solution)).cloned());
    }
}

impl FromIterator<Vec<u8>> for Collection {
    fn from_iter<I: IntoIterator<Item = Vec<u8>>>(solutions: I) -> Self {
        Self(solutions.into_iter().collect())
    }
}

impl Discovery {
    pub fn sentence(self) -> String {
        match self {
            Self::NewFamily { number: 1 } => "Your first on this board, and all your own work.".into(),
            Self::NewFamily { number } => format!("Your {}, and from a new family.", ordinal(number)),
            Self::Image { of, symmetry } => {
                let kind = if symmetry.is_turn() { "turned" } else { "mirror" };
                format!("New to you, and a {kind} image of your {}.", ordinal(of))
            }
            Self::Again { number } => {
                format!("You have found this one before: it is your {}.", ordinal(number))
            }
        }
    }
}
