//! The sentences under a board to play on.

use super::board::GameBoard;
use crate::app::settings::Settings;
use crate::app::solutions::no_solutions;
use crate::board::{Labels, Layout, Position, Square, Verdict, attacking_pairs};
use crate::jobs::completions::Ways;
use crate::message::{Caption, Message, message};
use crate::play::{Advice, Grade, Retreat};
use crate::text::play::verdict;

impl GameBoard {
    /// `grade` is that of the puzzle, if the board holds one and it is known.
    pub(in crate::app) fn caption(&self, settings: &Settings, grade: Option<Grade>) -> Caption {
        let mut caption = self.caption_without_guidance(settings, grade);
        if caption.detail.is_none() {
            caption.detail = self.guidance(grade);
        }
        caption
    }

    /// Whether the second sentence only says what to do next.
    pub(in crate::app) fn has_only_guidance(&self, settings: &Settings) -> bool {
        self.caption_without_guidance(settings, None).detail.is_none()
    }

    /// The hint, or else the verdict with whatever else is known of the board.
    pub(super) fn caption_without_guidance(&self, settings: &Settings, grade: Option<Grade>) -> Caption {
        let layout = self.layout();
        let labels = settings.labels(layout.size().get());
        if let Some(stage) = self.hint_stage() {
            return stage.statement.caption(labels);
        }
        let has_no_solution = grade == Some(Grade::NoSolution);
        if has_no_solution && layout.position.verdict() == Verdict::Partial {
            return Caption::new(message!("play-puzzle-has-no-solution"), hopeless(layout));
        }
        let is_hopeless_size = matches!(layout.size().get(), 2 | 3) && layout.puzzle_clues().is_none();
        if is_hopeless_size && layout.position.is_empty() {
            return no_solutions(&layout.position);
        }
        let headline = verdict(&layout.position, labels);
        let has_hopeless_hint = self.hint.as_ref().is_some_and(|open| open.advice == Advice::Hopeless);
        if has_no_solution || is_hopeless_size || has_hopeless_hint {
            return Caption::new(headline, hopeless(layout));
        }
        Caption::new(headline, self.detail(settings, labels).unwrap_or_default())
    }

    fn detail(&self, settings: &Settings, labels: Labels) -> Option<Message> {
        if self.is_thinking() {
            return Some(message!("play-thinking"));
        }
        if let Some(remark) = self.remark.clone().or_else(|| self.what_the_aids_say()) {
            return Some(remark);
        }
        let lane = self.dead_end(settings)?.name(labels);
        Some(message!("play-empty-lane", lane))
    }

    fn what_the_aids_say(&self) -> Option<Message> {
        self.completions.key()?;
        let tells_ways = self.aids.show_can_finish || self.tool.is_some();
        let Some(known) = self.completions.value() else {
            return if tells_ways { Some(message!("play-ways-unknown")) } else { None };
        };
        if known.ways == Ways::Exactly(0) {
            return Some(way_out_of_dead_end(self.layout(), known.retreat.as_ref()));
        }
        if tells_ways {
            return Some(match known.ways {
                Ways::Exactly(ways) => message!("play-ways", ways),
                Ways::AtLeast(ways) => message!("play-ways-at-least", ways),
            });
        }
        if known.through.is_some() {
            return Some(message!("play-numbers"));
        }
        if self.aids.show_through && !self.completions.is_busy() {
            return Some(message!("play-too-many-for-numbers"));
        }
        None
    }

    /// Says what to do next, where nothing more particular is to be said.
    fn guidance(&self, grade: Option<Grade>) -> Message {
        let layout = self.layout();
        let position = &layout.position;
        let pairs: u64 = attacking_pairs(position.queens.iter(), position.size().get()).iter().sum();
        if pairs > 1 {
            message!("play-many-pairs", pairs)
        } else if self.tool.is_some() {
            message!("play-how-to-edit")
        } else if self.is_supposing() {
            message!("play-supposing")
        } else if pairs == 1 {
            way_out_of_conflict(layout)
        } else if self.is_solved() && layout.puzzle_clues().is_some() {
            message!("play-fits-clues")
        } else if self.is_solved() {
            message!("play-look-for-another")
        } else if !layout.has_free_queens() && grade == Some(Grade::SeveralSolutions) {
            message!("play-any-will-do")
        } else if !layout.has_free_queens() {
            message!("play-how-to-place")
        } else if has_no_safe_square(position) {
            message!("play-no-safe-square")
        } else {
            message!("play-how-to-move")
        }
    }
}

fn way_out_of_dead_end(layout: &Layout, retreat: Option<&Retreat>) -> Message {
    if !layout.has_free_queens() {
        return hopeless(layout);
    }
    match retreat {
        None => message!("play-dead-end"),
        Some(Retreat::Impossible) => hopeless(layout),
        Some(Retreat::TakeBack { queens, fewest }) => {
            message!("play-retreat", queens = queens.len(), is_fewest = *fewest)
        }
    }
}

fn hopeless(layout: &Layout) -> Message {
    if layout.puzzle_clues().is_some() {
        message!("play-nothing-fits")
    } else {
        message!("solutions-none-of-size", size = layout.size())
    }
}

fn has_no_safe_square(position: &Position) -> bool {
    position.options().iter().enumerate().all(|(row, &open)| open == position.queens.row(row))
}

/// The advice for a board with one attacking pair.
fn way_out_of_conflict(layout: &Layout) -> Message {
    let is_attacked = |queen: &Square| {
        queen.attacker_among(layout.position.queens().filter(|other| other != queen)).is_some()
    };
    match layout.free_queens().filter(is_attacked).count() {
        0 => message!("play-both-fixed"),
        1 => message!("play-one-fixed"),
        _ => message!("play-move-either"),
    }
}
