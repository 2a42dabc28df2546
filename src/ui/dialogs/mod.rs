//! The dialogs, which are shown over the window one at a time.
//!
//! [`show`] picks the one that the app asks for, and `modal.rs` is the frame that they share. `files.rs` asks for a
//! file or a folder.

mod about;
mod browser;
mod files;
mod help;
mod licences;
mod modal;
mod picture;
mod save_sheet;

use eframe::egui::Context;

pub use self::files::{FileDialogs, Picker, watch_for_missing_dialog};
use self::modal::{Buttons, DialogAnswer, message, modal};
use crate::app::{Action, App, Dialog};
use crate::jobs::input::name_of;
use crate::ui::speaker::Speaker;

pub fn show(ctx: &Context, dialog: &Dialog, app: &App) {
    let answer = match dialog {
        Dialog::Sheet(sheet) => save_sheet::show(ctx, sheet, app),
        Dialog::Picture(draft) => picture::show(ctx, draft, app),
        Dialog::LongSave { why, .. } => {
            let why = ctx.say(why);
            let text = format!("{why} You can cancel it at any time.");
            message(ctx, "Start so long a save?", &text, Buttons::cautious("Save anyway", "Back"))
        }
        Dialog::Overwrite(save) => {
            let name = name_of(&save.path);
            let text = format!("{name} exists already. Replacing it cannot be undone.");
            message(ctx, "Replace the file?", &text, Buttons::cautious("Replace", "Cancel"))
        }
        Dialog::QuitInMidSave => {
            let text = "If you quit now, the save is cancelled and no file is changed. If you wait here, Queens quits when it is done.";
            message(ctx, "A file is being saved", text, Buttons::cautious("Quit now", "Do not quit"))
        }
        Dialog::QuitWithoutKeeping { why } => {
            let why = ctx.say(why);
            let text = format!(
                "{why} If you quit now, your latest changes are lost. File > Save position keeps a board elsewhere."
            );
            message(ctx, "Your work is not stored", &text, Buttons::cautious("Quit anyway", "Do not quit"))
        }
        Dialog::Confirm { title, text, offer } => {
            message(ctx, &ctx.say(title), &ctx.say(text), Buttons::cautious(&ctx.say(&offer.name), "Cancel"))
        }
        Dialog::Problem { title, text, offer } => {
            let yes = offer.as_ref().map(|offer| ctx.say(&offer.name));
            let buttons = Buttons { yes: yes.as_deref(), ..Buttons::closing() };
            message(ctx, &ctx.say(title), &ctx.say(text), buttons)
        }
        Dialog::Rules => modal(ctx, "Rules and history", 520.0, help::rules),
        Dialog::Keys => modal(ctx, "Keys", 720.0, help::keys),
        Dialog::About => modal(ctx, "Queens", 420.0, about::show),
        Dialog::Licences => modal(ctx, "Licences", 640.0, licences::show),
    };
    match answer {
        Some(DialogAnswer::Yes) => app.send(Action::Accept),
        Some(DialogAnswer::No) => app.send(Action::Decline),
        None => {}
    }
}
