//! Turns keys, and the clipboard's events, into commands.

use eframe::egui::{Context, Event, FocusDirection, Key, KeyboardShortcut, Modifiers, Popup};

use super::board;
use crate::app::App;
use crate::app::command::{COMMANDS, Command, Entry};

pub fn shortcuts(entry: &Entry) -> impl Iterator<Item = KeyboardShortcut> + use<> {
    entry.keys.iter().filter_map(|text| {
        let modifiers =
            Modifiers { command: text.contains("Ctrl+"), shift: text.contains("Shift+"), ..Modifiers::NONE };
        Some(KeyboardShortcut::new(modifiers, Key::from_name(text.rsplit('+').next()?)?))
    })
}

/// As this system writes them. The equals key only stands in for plus, and is not named.
pub fn names(ctx: &Context, entry: &Entry) -> impl Iterator<Item = String> + use<> {
    let command = if ctx.os().is_mac() { "Cmd+" } else { "Ctrl+" };
    let spellings = [
        ("Ctrl+", command),
        ("ArrowLeft", "←"),
        ("ArrowRight", "→"),
        ("ArrowUp", "↑"),
        ("ArrowDown", "↓"),
        ("Page", "Page "),
        ("Escape", "Esc"),
        ("Plus", "+"),
        ("Minus", "−"),
    ];
    let spelt = move |text: &&str| {
        spellings.iter().fold((*text).to_owned(), |text, (from, to)| text.replace(from, to))
    };
    entry.keys.iter().filter(|text| !text.ends_with("Equals")).map(spelt)
}

#[derive(Default)]
pub struct Keys {
    /// Whether the focus was last moved by Tab, in which case the focused control gets its own keys.
    is_tabbing: bool,
}

impl Keys {
    /// Call it before any control is shown: it takes the events that it acts on.
    pub fn handle(&mut self, ctx: &Context, app: &mut App, is_modal: bool) {
        let (is_typing, has_popup) = (ctx.text_edit_focused(), Popup::is_any_open(ctx));
        let is_on_control = ctx.memory(|memory| memory.focused()).is_some_and(|id| id != board::id());
        let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        events.retain(|event| {
            match event {
                Event::Key { key: Key::Tab, .. } => self.is_tabbing = true,
                Event::PointerButton { .. } => self.is_tabbing = false,
                _ => {}
            }
            let is_free = !is_modal && !is_typing && app.dialog.is_none();
            let command = match event {
                Event::Copy if is_free => Command::Copy,
                Event::Paste(text) if is_free => {
                    app.paste(text);
                    return false;
                }
                &Event::Key { key, pressed: true, modifiers, .. }
                    if let Some(command) = command_for(key, modifiers, app) =>
                {
                    let is_for_control = matches!(
                        key,
                        Key::Space
                            | Key::Enter
                            | Key::ArrowLeft
                            | Key::ArrowRight
                            | Key::ArrowUp
                            | Key::ArrowDown
                    );
                    let is_ours = match command {
                        Command::Quit | Command::ZoomIn | Command::ZoomOut | Command::ZoomReset => true,
                        _ if is_modal || app.dialog.is_some() || has_popup && !modifiers.command => false,
                        Command::Undo | Command::Redo | Command::Copy | Command::Paste => !is_typing,
                        _ => {
                            modifiers.command
                                || !(is_typing || is_for_control && is_on_control && self.is_tabbing)
                        }
                    };
                    if !is_ours {
                        return true;
                    }
                    command
                }
                _ => return true,
            };
            app.run(command);
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            false
        });
        ctx.input_mut(|input| input.events = events);
    }
}

fn command_for(key: Key, held: Modifiers, app: &App) -> Option<Command> {
    // Some keyboards need Shift for these.
    let ignores_shift =
        matches!(key, Key::Plus | Key::Equals | Key::Num0 | Key::Num1 | Key::Num2 | Key::Num3);
    let matches = |shortcut: KeyboardShortcut| {
        let wanted = shortcut.modifiers;
        shortcut.logical_key == key
            && wanted.command == held.command
            && (ignores_shift || wanted.shift == held.shift)
            && !held.alt
    };
    let mut in_reach =
        COMMANDS.iter().filter(|entry| entry.command.view().is_none_or(|view| view == app.settings.view));
    in_reach.find(|entry| shortcuts(entry).any(matches)).map(|entry| entry.command)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_exists_and_none_clashes() {
        for (index, entry) in COMMANDS.iter().enumerate() {
            assert_eq!(shortcuts(entry).count(), entry.keys.len(), "{}", entry.label);
            for other in &COMMANDS[..index] {
                let are_apart =
                    entry.command.view().zip(other.command.view()).is_some_and(|(one, two)| one != two);
                assert!(
                    are_apart || !entry.keys.iter().any(|key| other.keys.contains(key)),
                    "{}",
                    entry.label
                );
                assert_ne!(entry.command, other.command);
            }
        }
    }
}
