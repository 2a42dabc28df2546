//! The menu bar of macOS. The toolkit's own ends the program at Cmd+Q, with no chance to ask in mid-save.

use std::sync::Arc;

use eframe::egui::{Context, ViewportCommand};
use muda::accelerator::{CMD_OR_CTRL, Key, KeyAccelerator};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem as Item, Submenu};

use crate::language::Language;
use crate::message::message;

pub struct MacMenu {
    bar: Menu,
    edit: Submenu,
    has_edit: bool,
    /// The tag of the language that it is in.
    pub tag: &'static str,
}

impl MacMenu {
    /// Call it on the main thread. Every item is given its name, since muda has only English ones.
    pub fn install(ctx: Context, language: &Language) -> muda::Result<Self> {
        let quit = MenuItem::new(language.say(message!("mac-quit")), true, None);
        quit.set_key_accelerator(Some(KeyAccelerator::new(CMD_OR_CTRL, Key::Character("q".into()))))?;
        let application = Submenu::with_items(
            "Queens",
            true,
            &[
                &Item::about(Some(&language.say(message!("command-about"))), None),
                &Item::separator(),
                &Item::hide(Some(&language.say(message!("mac-hide")))),
                &Item::hide_others(Some(&language.say(message!("mac-hide-others")))),
                &Item::show_all(Some(&language.say(message!("mac-show-all")))),
                &Item::separator(),
                &quit,
            ],
        )?;
        let edit = Submenu::with_items(
            language.say(message!("menu-edit")),
            true,
            &[
                &Item::undo(Some(&language.say(message!("command-undo")))),
                &Item::cut(Some(&language.say(message!("mac-cut")))),
                &Item::copy(Some(&language.say(message!("mac-copy")))),
                &Item::paste(Some(&language.say(message!("mac-paste")))),
                &Item::select_all(Some(&language.say(message!("mac-select-all")))),
            ],
        )?;
        // Cmd+M and Cmd+W work only through this menu.
        let window = Submenu::with_items(
            language.say(message!("mac-window")),
            true,
            &[
                &Item::minimize(Some(&language.say(message!("mac-minimize")))),
                &Item::maximize(Some(&language.say(message!("mac-zoom")))),
                &Item::separator(),
                &Item::close_window(Some(&language.say(message!("mac-close-window")))),
            ],
        )?;
        let bar = Menu::with_items(&[&application, &window])?;
        bar.init_for_nsapp();
        window.set_as_windows_menu_for_nsapp();
        // Quit is the only item that the system does not see to. It does what the window's close button does.
        MenuEvent::set_event_handler(Some(Arc::new(move |_| ctx.send_viewport_cmd(ViewportCommand::Close))));
        Ok(Self { bar, edit, has_edit: false, tag: language.translation().tag })
    }

    /// Adds or removes the Edit menu. A file dialog's field has Cmd+V and the like only through that menu, but at
    /// other times it would take those keys from our window.
    pub fn show_edit(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.has_edit, is_wanted) != is_wanted {
            if is_wanted { self.bar.insert(&self.edit, 1) } else { self.bar.remove(&self.edit) }.ok();
        }
    }
}
