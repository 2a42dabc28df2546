//! The five views, and the words that name a view or a command.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    #[default]
    Watch,
    Play,
    Solutions,
    Puzzles,
    Check,
}

/// The words for something that can be chosen.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub name: &'static str,
    /// What it does, where the name leaves something to say.
    pub help: Option<&'static str>,
}

impl Label {
    pub(super) const fn plain(name: &'static str) -> Self {
        Self { name, help: None }
    }

    pub(super) const fn explained(name: &'static str, help: &'static str) -> Self {
        Self { name, help: Some(help) }
    }
}

impl View {
    pub const ALL: [Self; 5] = [Self::Watch, Self::Play, Self::Solutions, Self::Puzzles, Self::Check];

    pub fn label(self) -> Label {
        match self {
            Self::Watch => Label::explained("Watch", "See how a search finds solutions"),
            Self::Play => Label::explained("Play", "Place queens by hand"),
            Self::Solutions => Label::explained("Solutions", "Count, browse and save all solutions"),
            Self::Puzzles => Label::explained("Puzzles", "Finish a board from its clues"),
            Self::Check => Label::explained("Check", "See whether a program's output is right"),
        }
    }
}
