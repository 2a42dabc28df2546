//! Moves the focus once a frame is drawn: to the board when that is asked for, and back after a dialog.

use eframe::egui::{Context, Id};

use super::{board, item_list};

/// Remembers what had the focus before a dialog opened.
#[derive(Default)]
pub struct FocusKeeper {
    outside_dialogs: Option<Id>,
    had_dialog: bool,
}

impl FocusKeeper {
    /// Call it at the end of each frame. A dialog blocks the focus for one frame after it has closed.
    pub fn follow(&mut self, ctx: &Context, has_dialog: bool) {
        let had_dialog = std::mem::replace(&mut self.had_dialog, has_dialog);
        if has_dialog {
            return;
        }
        if !had_dialog {
            self.outside_dialogs = ctx.memory(|memory| memory.focused());
        } else if let Some(widget) = self.outside_dialogs {
            give_to(ctx, widget);
        }
    }
}

/// A page that has no board has its last list in its place, such as a class's table. Returns false if there is neither.
pub fn go_to_board(ctx: &Context) -> bool {
    let places = [Some(board::id()), item_list::last_stop(ctx)];
    let Some(widget) = places.into_iter().flatten().find(|&id| ctx.read_response(id).is_some()) else {
        return false;
    };
    give_to(ctx, widget);
    true
}

fn give_to(ctx: &Context, widget: Id) {
    ctx.memory_mut(|memory| memory.request_focus(widget));
    ctx.request_repaint();
}
