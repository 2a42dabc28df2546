//! The picture of a search's tree, and its heading.

use crate::board::{Labels, Position};
use crate::language::Language;
use crate::message::{Caption, Message, message};
use crate::scene::{Picture, Tone};
use crate::trace::tree::{Tree, TreeExtent};
use crate::trace::{Counters, Strategy};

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
    pub fn picture(&self, tone: Tone, language: &Language) -> Picture {
        let Self { counters, strategy, start, .. } = self;
        let title = message!("picture-tree-title", strategy = strategy.title, board = name_of_board(start));
        let figures = message!(
            "picture-tree-figures",
            is_finished = self.is_finished,
            steps = counters.steps(),
            tests = counters.tests,
            placements = counters.placements,
            solutions = counters.solutions
        );
        let reading = match self.tree.extent {
            TreeExtent::Path => message!("picture-tree-path"),
            TreeExtent::Placements | TreeExtent::Tests => {
                message!("picture-tree-labels", fill = self.labels.fill())
            }
        };
        Picture::tree(&self.tree, self.labels, Caption::new(title, figures.then(reading)), tone, language)
    }
}

/// Such as "the 8×8 board, with 2 queens given".
pub fn name_of_board(position: &Position) -> Message {
    let size = position.size();
    match (position.queens.len(), position.blocked.len()) {
        (0, 0) => message!("picture-board", size),
        (queens, 0) => message!("picture-board-with-queens", size, queens),
        (0, blocked) => message!("picture-board-with-blocked", size, blocked),
        (queens, blocked) => message!("picture-board-with-both", size, queens, blocked),
    }
}
