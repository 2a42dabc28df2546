//! What a screen reader is told: the news in the view on show, and the whole board when that is asked for.

use super::state::App;
use super::view::View;
use crate::board::{Labels, Size, Square, SquareSet};
use crate::message::{Message, message};
use crate::scene::Piece;

/// The sentences that hold of the view on show. What is spoken is the difference between two of these.
#[derive(Clone, PartialEq)]
pub struct Commentary {
    view: View,
    /// The step that Watch stands at, since two steps in a row may have the same words.
    step: u64,
    sentences: Vec<Message>,
}

impl Commentary {
    /// The sentences that someone who has heard `earlier` has yet to hear.
    pub fn news_since(&self, earlier: Option<&Self>) -> Message {
        let sentences = self.sentences.iter().cloned();
        let Some(earlier) = earlier.filter(|earlier| earlier.view == self.view) else {
            return message!("spoken-view", view = self.view.label().name).then(sentences.collect());
        };
        if earlier.step != self.step {
            return sentences.collect();
        }
        sentences.filter(|sentence| !earlier.sentences.contains(sentence)).collect()
    }
}

impl App {
    /// There is none while a dialog hides the view, or while a search runs faster than anyone could speak.
    pub(crate) fn commentary(&self) -> Option<Commentary> {
        let is_watching = self.view() == View::Watch;
        if self.shell.is_covered() || (is_watching && self.watch().is_running()) {
            return None;
        }
        let step = if is_watching { self.watch().search().counters().steps() } else { 0 };
        Some(Commentary { view: self.view(), step, sentences: self.shown().commentary(&self.shell) })
    }

    /// Whether the view on show is waiting for work that may change its commentary.
    pub(crate) fn is_commentary_provisional(&self) -> bool {
        self.has_actions() || self.shown().has_work_in_hand()
    }

    /// The queens of the board on show, and then the sentences under it.
    pub(super) fn reading_of_board(&self) -> Message {
        let caption = self.caption();
        self.reading_of_queens().then(caption.headline).then(caption.detail)
    }

    fn reading_of_queens(&self) -> Message {
        if let Some(scene) = self.scene() {
            let placed = scene.queens.iter().filter(|(_, piece)| *piece != Piece::Ghost);
            let queens: SquareSet = placed.map(|&(square, _)| square).collect();
            read_out(queens.iter(), scene.size.get(), scene.labels.unwrap_or(self.labels()))
        } else if let Some(entry) = self.entry() {
            read_out(entry.board.queens(), entry.board.side(), entry.labels)
        } else {
            message!("spoken-no-board")
        }
    }
}

/// Says how many queens there are, and where they stand. Of a huge board it names only the first.
fn read_out(queens: impl Iterator<Item = Square> + Clone, side: usize, labels: Labels) -> Message {
    let count = queens.clone().count();
    let mut sentences = vec![message!("spoken-queens", count, size = format!("{side}×{side}"))];
    if count > Size::LARGEST {
        sentences.push(message!("spoken-first-queens", count = Size::LARGEST));
    }
    for queen in queens.take(Size::LARGEST) {
        sentences.push(message!("as-sentence", clause = labels.square_name(queen)));
    }
    sentences.into_iter().collect()
}
