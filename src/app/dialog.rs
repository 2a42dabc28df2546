//! What the app says or asks, over the window or at its edge.

use super::action::Action;
use super::files::Save;
use super::handout::HandoutDraft;
use super::picture::PictureDraft;
use super::sheet::Sheet;
use super::transfer::Transfer;
use crate::message::{Message, message};

pub enum Dialog {
    Sheet(Box<Sheet>),
    Picture(Box<PictureDraft>),
    Handout(Box<HandoutDraft>),
    LongSave {
        why: Message,
        save: Save,
    },
    Overwrite(Save),
    QuitInMidSave,
    /// The state is not written, for this reason.
    QuitWithoutKeeping {
        why: Message,
    },
    /// Asks before something is lost. `offer` is the button that goes ahead.
    Confirm {
        title: Message,
        text: Message,
        offer: Offer,
    },
    Problem {
        title: Message,
        text: Message,
        offer: Option<Offer>,
    },
    Rules,
    Keys,
    About,
    Licences,
}

/// A button, and what it does.
#[derive(Clone)]
pub struct Offer {
    pub name: Message,
    pub action: Action,
}

/// A line that says what has just happened.
pub struct Notice {
    pub text: Message,
    pub offers: Vec<Offer>,
}

/// A line that says what is going on in the background.
pub struct Work {
    pub title: Message,
    pub fraction: f64,
    pub seconds_left: Option<f64>,
    pub stop: Offer,
}

impl Offer {
    pub(super) fn new(name: Message, action: impl Into<Action>) -> Self {
        Self { name, action: action.into() }
    }
}

impl Work {
    pub(super) fn of_transfer<T: Send + 'static>(transfer: &Transfer<T>, cancel: Action) -> Self {
        Self {
            title: transfer.title.clone(),
            fraction: transfer.fraction,
            seconds_left: transfer.seconds_left(),
            stop: Offer::new(message!("cancel"), cancel),
        }
    }
}
