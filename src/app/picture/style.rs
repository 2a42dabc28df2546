//! The choices for a picture that are kept for the next.

use serde::{Deserialize, Serialize};

use crate::scene::image::Kind;
use crate::scene::{Paper, Tone};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PictureStyle {
    pub kind: Kind,
    pub tone: Tone,
    pub paper: Paper,
}
