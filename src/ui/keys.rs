//! Turns keys, and the clipboard's events, into actions.

use eframe::egui::{Context, Event, FocusDirection, Key, Modifiers, Popup};

use super::{board, item_list, keymap};
use crate::app::game_board::Typed;
use crate::app::{Action, App, Command, View};

/// These work a control that was reached by Tab.
const CONTROL_KEYS: [Key; 6] =
    [Key::Space, Key::Enter, Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

#[derive(Default)]
pub struct Keys {
    /// Whether the focus was last moved by Tab or a screen reader, and not by the pointer.
    is_tabbing: bool,
}

impl Keys {
    pub fn begin_tabbing(&mut self) {
        self.is_tabbing = true;
    }

    /// Focuses the board if the user has been moving by Tab. Someone with a pointer needs no ring around it.
    pub fn return_to_board(&self, ctx: &Context) {
        if self.is_tabbing {
            ctx.memory_mut(|memory| memory.request_focus(board::id()));
        }
    }

    /// Sends an action for each event that has one, and removes that event. Call it before any control is shown.
    pub fn handle(&mut self, ctx: &Context, app: &App, has_file_dialog: bool) {
        let focus = KeyboardFocus {
            is_in_dialog: has_file_dialog || app.dialog().is_some(),
            is_in_text: ctx.text_edit_focused(),
            is_in_popup: Popup::is_any_open(ctx),
            is_in_list: item_list::has_focus(ctx),
            is_on_control: ctx.memory(|memory| memory.focused()).is_some_and(|id| id != board::id()),
        };
        let mut view = app.view();
        for event in ctx.input_mut(|input| std::mem::take(&mut input.events)) {
            match event {
                Event::Key { key: Key::Tab, .. } | Event::AccessKitActionRequest(_) => self.is_tabbing = true,
                Event::PointerButton { .. } => self.is_tabbing = false,
                _ => {}
            }
            let Some(action) = self.action_for(&event, focus, app, view) else {
                ctx.input_mut(|input| input.events.push(event));
                continue;
            };
            // The keys that follow in this frame are meant for the new view.
            if let Action::Run(Command::Show(next)) = action {
                view = next;
            }
            app.send(action);
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }

    fn action_for(&self, event: &Event, focus: KeyboardFocus, app: &App, view: View) -> Option<Action> {
        let has_clipboard = !focus.is_in_dialog && !focus.is_in_text;
        match *event {
            Event::Copy if has_clipboard => Some(Command::Copy.into()),
            Event::Paste(ref text) if has_clipboard => Some(Action::Paste(text.clone())),
            // No field has a use for so much, and laying it out there would hold the window up.
            Event::Paste(ref text) if !focus.is_in_dialog && text.len() > Typed::LONGEST => {
                Some(Action::Paste(text.clone()))
            }
            // An Enter that is held on the winning square must not also take the button of the win.
            Event::Key { key: Key::Enter, repeat: true, .. } => None,
            Event::Key { key, pressed: true, modifiers, .. } => {
                let command = keymap::command_for(key, modifiers, view, app.watch().is_asking())?;
                if self.may_run(command, key, modifiers, focus) { Some(Action::Run(command)) } else { None }
            }
            _ => None,
        }
    }

    /// Whether a key runs its command, and is not left to whatever has the focus.
    fn may_run(&self, command: Command, key: Key, modifiers: Modifiers, focus: KeyboardFocus) -> bool {
        if matches!(command, Command::Quit | Command::ZoomIn | Command::ZoomOut | Command::ZoomReset) {
            return true;
        }
        if focus.is_in_dialog {
            return false;
        }
        match command {
            Command::Menus => true,
            Command::Undo | Command::Redo | Command::Copy | Command::Paste => !focus.is_in_text,
            _ => {
                let is_control_key =
                    CONTROL_KEYS.contains(&key) || (focus.is_in_list && item_list::KEYS.contains(&key));
                let works_a_control = focus.is_on_control && self.is_tabbing && is_control_key;
                modifiers.command || !(focus.is_in_popup || focus.is_in_text || works_a_control)
            }
        }
    }
}

/// What has the keyboard at the start of a frame.
#[derive(Clone, Copy)]
struct KeyboardFocus {
    is_in_dialog: bool,
    is_in_text: bool,
    is_in_popup: bool,
    is_in_list: bool,
    /// Whether it is on any widget but the board.
    is_on_control: bool,
}
