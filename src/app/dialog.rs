//! What the app says or asks, over the window or in its status line.

use std::path::PathBuf;

use super::files::Save;
use super::picture::PictureDraft;
use super::sheet::Sheet;

pub enum Dialog {
    Sheet(Box<Sheet>),
    Picture(Box<PictureDraft>),
    LongSave { why: String, save: Save },
    Overwrite(Save),
    QuitInMidSave,
    Problem { title: String, text: String, offers_read_as: bool },
    Help,
    Keys,
    Licences,
}

/// A line that says what has just happened.
pub struct Notice {
    pub text: String,
    pub offer: Option<Offer>,
}

pub enum Offer {
    ShowInFolder(PathBuf),
    ReadAs,
}
