//! Turns keys, and the clipboard's events, into actions.

use eframe::egui::{Context, Event, FocusDirection, Key, Popup};

use super::{board, keymap};
use crate::app::{Action, App, Command};

/// These work a control that was reached by Tab.
const CONTROL_KEYS: [Key; 6] =
    [Key::Space, Key::Enter, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

#[derive(Default)]
pub struct Keys {
    /// Whether the focus was last moved by Tab, and not by the pointer.
    is_tabbing: bool,
}

impl Keys {
    pub fn begin_tabbing(&mut self) {
        self.is_tabbing = true;
    }

    /// For someone who came by Tab. The pointer's user needs no ring around the board.
    pub fn return_to_board(&self, ctx: &Context) {
        if self.is_tabbing {
            ctx.memory_mut(|memory| memory.request_focus(board::id()));
        }
    }

    /// Call it before any control is shown: it takes the events that it acts on.
    pub fn handle(&mut self, ctx: &Context, app: &App, has_file_dialog: bool) {
        let (is_typing, has_popup) = (ctx.text_edit_focused(), Popup::is_any_open(ctx));
        let is_modal = has_file_dialog || app.dialog().is_some();
        let is_on_control = ctx.memory(|memory| memory.focused()).is_some_and(|id| id != board::id());
        let mut view = app.view();
        for event in ctx.input_mut(|input| std::mem::take(&mut input.events)) {
            let action = match &event {
                Event::Key { key: Key::Tab, .. } | Event::PointerButton { .. } => {
                    self.is_tabbing = matches!(event, Event::Key { .. });
                    None
                }
                Event::Copy if !is_modal && !is_typing => Some(Command::Copy.into()),
                Event::Paste(text) if !is_modal && !is_typing => Some(Action::Paste(text.clone())),
                // An Enter that is held on the winning square must not also take the button of the win.
                Event::Key { key: Key::Enter, repeat: true, .. } => None,
                &Event::Key { key, pressed: true, modifiers, .. } => {
                    let is_for_control =
                        is_typing || is_on_control && self.is_tabbing && CONTROL_KEYS.contains(&key);
                    let is_ours = |command: &Command| match command {
                        Command::Quit | Command::ZoomIn | Command::ZoomOut | Command::ZoomReset => true,
                        _ if is_modal => false,
                        Command::Menus => true,
                        Command::Undo | Command::Redo | Command::Copy | Command::Paste => !is_typing,
                        _ => modifiers.command || !has_popup && !is_for_control,
                    };
                    keymap::command_for(key, modifiers, view, app.watch().is_asking())
                        .filter(is_ours)
                        .map(Action::Run)
                }
                _ => None,
            };
            let Some(action) = action else {
                ctx.input_mut(|input| input.events.push(event));
                continue;
            };
            if let Action::Run(Command::Show(next)) = action {
                view = next;
            }
            app.send(action);
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }
}
