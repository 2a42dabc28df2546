//! Gives every widget the window's language, as the toolkit gives it the style.

use std::borrow::Borrow;

use eframe::egui::{Context, Id};

use crate::language::Language;
use crate::message::Message;

/// A `Ui` has these too, since it leads to its context.
pub trait Speaker {
    fn language(&self) -> Language;

    fn say(&self, message: impl Borrow<Message>) -> String {
        self.language().say(message)
    }
}

impl Speaker for Context {
    fn language(&self) -> Language {
        self.data(|data| data.get_temp(id())).unwrap_or_else(Language::english)
    }
}

pub fn set_language(ctx: &Context, language: &Language) {
    ctx.data_mut(|data| data.insert_temp(id(), language.clone()));
}

fn id() -> Id {
    Id::unique("language")
}
