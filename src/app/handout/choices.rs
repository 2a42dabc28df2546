//! What the user can choose for a handout.

use std::time::Duration;

use crate::app::picture::PictureStyle;
use crate::board::{Convention, Size};
use crate::scene::{Paper, Tone};

const MOST_PAGES: usize = 500;
const MOST_FRAMES: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HandoutChoices {
    pub recipe: Recipe,
    /// The page that the preview shows, counted from 0.
    pub page: usize,
}

/// All that decides what a handout holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recipe {
    Steps(StepChoices),
    Worksheet(WorksheetChoices),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StepChoices {
    pub form: Form,
    pub first: u64,
    /// With none, the range ends at its first solution, or with the search.
    pub last: Option<u64>,
    pub with_tests: bool,
    pub beside: Beside,
    pub pace: Pace,
    pub paper: Paper,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Slides,
    WalkThrough,
    Animation,
}

/// What a slide or a frame has beside its board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beside {
    Nothing,
    Code,
    /// A local search has its plot instead.
    Tree,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    Slow,
    Medium,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorksheetChoices {
    /// Whether each of [`Question::ALL`] is asked.
    pub is_asked: [bool; Question::ALL.len()],
    pub size: Size,
    pub variants: usize,
    pub seed: u64,
    pub convention: Convention,
    pub paper: Paper,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Judge,
    Puzzle,
    Climb,
    Moves,
    Tree,
}

impl Recipe {
    pub(in crate::app) fn paper(self) -> Paper {
        match self {
            Self::Steps(choices) => choices.paper,
            Self::Worksheet(choices) => choices.paper,
        }
    }
}

impl StepChoices {
    pub fn usual(with_tests: bool, beside: Beside, PictureStyle { paper, tone, .. }: PictureStyle) -> Self {
        Self { form: Form::Slides, first: 1, last: None, with_tests, beside, pace: Pace::Medium, paper, tone }
    }
}

impl Form {
    /// The most pages, or frames, that one file may have.
    pub(super) fn limit(self) -> usize {
        if self == Self::Animation { MOST_FRAMES } else { MOST_PAGES }
    }
}

impl Pace {
    pub(super) fn time_per_step(self) -> Duration {
        Duration::from_millis(match self {
            Self::Slow => 2000,
            Self::Medium => 700,
            Self::Fast => 120,
        })
    }
}

impl WorksheetChoices {
    pub(in crate::app) fn usual(convention: Convention, paper: Paper) -> Self {
        Self {
            is_asked: [true; Question::ALL.len()],
            size: Size::EIGHT,
            variants: 1,
            seed: 1,
            convention,
            paper,
        }
    }

    pub(super) fn questions(self) -> impl Iterator<Item = Question> {
        Question::ALL.into_iter().filter(move |&question| self.is_asked[question as usize])
    }
}

impl Question {
    /// In this order, all five fit on the two sides of one sheet.
    pub const ALL: [Self; 5] = [Self::Judge, Self::Puzzle, Self::Climb, Self::Moves, Self::Tree];
}
