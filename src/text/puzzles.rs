//! The names of the levels of puzzles, and of the skills that the ladder teaches.

use crate::message::{Message, message};
use crate::play::{Grade, Level, Skill};

impl Level {
    pub(crate) fn title(self) -> Message {
        match self {
            Self::Easy => message!("level-easy"),
            Self::Medium => message!("level-medium"),
            Self::Hard => message!("level-hard"),
        }
    }

    pub(crate) fn summary(self) -> Message {
        match self {
            Self::Easy => message!("level-easy.help"),
            Self::Medium => message!("level-medium.help"),
            Self::Hard => message!("level-hard.help"),
        }
    }
}

impl Grade {
    pub(crate) fn title(self) -> Message {
        match self {
            Self::Level(level) => level.title(),
            Self::BeyondHard => message!("level-beyond-hard"),
            Self::SeveralSolutions => message!("level-several-solutions"),
            Self::NoSolution => message!("level-no-solution"),
        }
    }
}

/// Names a kind of puzzle, such as "8×8 Medium".
pub fn kind(side: usize, level: Option<Level>) -> Message {
    let size = Message::from(format!("{side}×{side}"));
    match level {
        Some(level) => message!("puzzles-kind", size, level = level.title()),
        None => size,
    }
}

impl Skill {
    pub(crate) fn title(self) -> Message {
        match self {
            Self::LastInRow => message!("skill-last-in-row"),
            Self::LastInColumn => message!("skill-last-in-column"),
            Self::AttackingTwo => message!("skill-attacking-two"),
            Self::AttackingMore => message!("skill-attacking-more"),
            Self::Trial => message!("skill-trial"),
            Self::TrialWithCrosses => message!("skill-trial-with-crosses"),
        }
    }

    pub(crate) fn lesson(self) -> Message {
        match self {
            Self::LastInRow => message!("skill-last-in-row.lesson"),
            Self::LastInColumn => message!("skill-last-in-column.lesson"),
            Self::AttackingTwo => message!("skill-attacking-two.lesson"),
            Self::AttackingMore => message!("skill-attacking-more.lesson"),
            Self::Trial => message!("skill-trial.lesson"),
            Self::TrialWithCrosses => message!("skill-trial-with-crosses.lesson"),
        }
    }
}
