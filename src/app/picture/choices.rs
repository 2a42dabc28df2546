//! What the user can choose for a picture.

use serde::{Deserialize, Serialize};

use crate::scene::image::ImageKind;
use crate::scene::{Paper, Tone};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Board,
    Tree,
    Chart,
    SecondChart,
    Sheet,
}

/// The choices that are kept for the next picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PictureStyle {
    pub kind: ImageKind,
    pub tone: Tone,
    pub paper: Paper,
    /// Whether a board has its sentences and its legend under it.
    pub is_explained: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PictureChoices {
    pub topic: Topic,
    /// Whether the tree is that of the whole search, however far Watch has got.
    pub is_finished: bool,
    pub one_per_family: bool,
    pub use_position: bool,
    pub style: PictureStyle,
}
