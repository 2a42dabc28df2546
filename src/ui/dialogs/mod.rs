//! The dialogs, which are shown over the window one at a time.
//!
//! [`show`] picks the one that the app asks for, and `modal.rs` is the frame that they share. `files.rs` asks for a
//! file or a folder.

mod about;
mod browser;
mod files;
mod handout;
mod help;
mod key_list;
mod licences;
mod modal;
mod picture;
mod preview;
mod save_sheet;

use eframe::egui::Context;

pub use self::files::{FileDialogs, Picker, watch_for_missing_dialog};
use self::modal::{Buttons, DialogAnswer, modal, text_dialog};
use crate::app::{Action, App, Dialog};
use crate::jobs::input::name_of;
use crate::message::{Message, message};

pub fn show(ctx: &Context, dialog: &Dialog, app: &App) {
    let answer = match dialog {
        Dialog::Sheet(sheet) => save_sheet::show(ctx, sheet, app),
        Dialog::Picture(draft) => picture::show(ctx, draft, app),
        Dialog::Handout(draft) => handout::show(ctx, draft, app),
        Dialog::LongSave { why, .. } => {
            let title = message!("long-save");
            let text = why.clone().then(message!("long-save.detail"));
            let buttons = Buttons::cautious(message!("long-save.yes"), message!("long-save.no"));
            text_dialog(ctx, "long-save", title, text, buttons)
        }
        Dialog::Overwrite(save) => {
            let title = message!("overwrite");
            let text = message!("overwrite.detail", name = name_of(&save.path));
            let buttons = Buttons::cautious(message!("overwrite.yes"), message!("cancel"));
            text_dialog(ctx, "overwrite", title, text, buttons)
        }
        Dialog::QuitInMidSave => {
            let title = message!("quit-in-mid-save");
            let text = message!("quit-in-mid-save.detail");
            let buttons = Buttons::cautious(message!("quit-in-mid-save.yes"), message!("do-not-quit"));
            text_dialog(ctx, "quit-in-mid-save", title, text, buttons)
        }
        Dialog::QuitWithoutKeeping { why } => {
            let title = message!("quit-unstored");
            let text = why.clone().then(message!("quit-unstored.detail"));
            let buttons = Buttons::cautious(message!("quit-unstored.yes"), message!("do-not-quit"));
            text_dialog(ctx, "quit-unstored", title, text, buttons)
        }
        Dialog::Confirm { title, text, offer } => {
            let buttons = Buttons::cautious(offer.name.clone(), message!("cancel"));
            text_dialog(ctx, "confirm", title.clone(), text.clone(), buttons)
        }
        Dialog::Problem { title, text, offer } => {
            let buttons =
                Buttons { yes: offer.as_ref().map(|offer| offer.name.clone()), ..Buttons::closing() };
            text_dialog(ctx, "problem", title.clone(), text.clone(), buttons)
        }
        Dialog::Rules => modal(ctx, "rules", message!("command-rules"), 520.0, help::show),
        Dialog::Keys => modal(ctx, "keys", message!("command-keys"), 720.0, key_list::show),
        Dialog::About => modal(ctx, "about", Message::from("Queens"), 420.0, about::show),
        Dialog::Licences => modal(ctx, "licences", message!("command-licences"), 640.0, licences::show),
    };
    match answer {
        Some(DialogAnswer::Yes) => app.send(Action::Accept),
        Some(DialogAnswer::No) => app.send(Action::Decline),
        None => {}
    }
}
