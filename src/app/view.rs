//! The five views, and the words that name a view or a command.

use serde::{Deserialize, Serialize};

use crate::message::{Message, message};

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
#[derive(Clone, Debug)]
pub struct Label {
    pub name: Message,
    /// What it does, where the name leaves something to say.
    pub help: Option<Message>,
}

impl Label {
    pub(super) fn plain(name: Message) -> Self {
        Self { name, help: None }
    }

    pub(super) fn explained(name: Message, help: Message) -> Self {
        Self { name, help: Some(help) }
    }
}

impl View {
    pub const ALL: [Self; 5] = [Self::Watch, Self::Play, Self::Solutions, Self::Puzzles, Self::Check];

    pub fn label(self) -> Label {
        match self {
            Self::Watch => Label::explained(message!("view-watch"), message!("view-watch.help")),
            Self::Play => Label::explained(message!("view-play"), message!("view-play.help")),
            Self::Solutions => Label::explained(message!("view-solutions"), message!("view-solutions.help")),
            Self::Puzzles => Label::explained(message!("view-puzzles"), message!("view-puzzles.help")),
            Self::Check => Label::explained(message!("view-check"), message!("view-check.help")),
        }
    }
}
