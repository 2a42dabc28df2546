//! The picture of a search's tree, and its heading.

use crate::board::{Labels, Position};
use crate::scene::{Picture, Tone};
use crate::trace::tree::{Tree, TreeExtent};
use crate::trace::{Counters, Strategy};
use crate::words::{Caption, counted};

#[derive(Clone)]
pub struct SearchTree {
    pub tree: Tree,
    pub counters: Counters,
    pub is_finished: bool,
    pub strategy: &'static Strategy,
    pub start: Position,
    pub labels: Labels,
}

impl SearchTree {
    pub fn picture(&self, tone: Tone) -> Picture {
        let Self { counters, strategy, start, .. } = self;
        let title = format!("{} on the {} board{}", strategy.title, start.size(), with_givens(start));
        let moment = if self.is_finished {
            "The whole search".into()
        } else {
            format!("After {}", counted(counters.steps(), "step"))
        };
        let figures = format!(
            "{}, {} and {}",
            counted(counters.tests, "test"),
            counted(counters.placements, "placement"),
            counted(counters.solutions, "solution")
        );
        let reading = match self.tree.extent {
            TreeExtent::Path => "Only the current path is unfolded.",
            TreeExtent::Placements | TreeExtent::Tests => "Each queen is labelled with her <column>.",
        };
        Picture::tree(
            &self.tree,
            self.labels,
            Caption::new(title, self.labels.wording(&format!("{moment}: {figures}. {reading}"))),
            tone,
        )
    }
}

/// ", with 2 queens given", or nothing for the empty board.
pub fn with_givens(position: &Position) -> String {
    let mut parts = Vec::new();
    if !position.queens.is_empty() {
        parts.push(format!("{} given", counted(position.queens.len() as u64, "queen")));
    }
    if !position.blocked.is_empty() {
        parts.push(format!("{} blocked", counted(position.blocked.len() as u64, "square")));
    }
    if parts.is_empty() { String::new() } else { format!(", with {}", parts.join(" and ")) }
}
