//! Makes a list or a grid one stop for Tab. Only its current item can take the focus, and the arrow keys choose which.

use std::ops::Range;

use eframe::egui::{Context, FocusDirection, Id, Key, Response, Role, Sense, Ui};

use super::widgets;
use crate::message::Message;

/// The keys that move within a list.
pub const KEYS: [Key; 6] =
    [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown, Key::Home, Key::End];

/// What a list remembers between frames.
#[derive(Clone, Copy, Default)]
struct Place {
    current: u64,
    /// The widget of the current item.
    widget: Option<Id>,
    followed: Option<u64>,
}

/// It lasts for a frame. Give each item [`Self::sense`], and then pass its response to [`Self::add`].
pub struct ItemList {
    id: Id,
    place: Place,
    has_focus: bool,
    was_moved_by_key: bool,
}

impl ItemList {
    /// `ui` holds the items, and gets the name. Whenever `follow` changes, that item becomes the current one.
    pub fn new(ui: &Ui, name: Message, count: u64, columns: u64, follow: Option<u64>) -> Self {
        let id = ui.make_persistent_id(("list", name.id()));
        if count > 0 {
            widgets::name_group(ui, Role::Group, name);
        }
        let mut place: Place = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        if follow != place.followed {
            place.followed = follow;
            place.current = follow.unwrap_or(place.current);
        }
        let last = count.saturating_sub(1);
        place.current = place.current.min(last);

        let has_focus = place.widget.is_some_and(|widget| ui.memory(|memory| memory.has_focus(widget)));
        let before = place.current;
        for key in KEYS {
            if has_focus && ui.input(|input| input.key_pressed(key)) {
                place.current = destination(key, place.current, columns, last);
                // The toolkit would move the focus to whatever is nearest.
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
        Self { id, place, has_focus, was_moved_by_key: place.current != before }
    }

    pub fn is_current(&self, index: u64) -> bool {
        index == self.place.current
    }

    /// The item that a key has led to in this frame.
    pub fn moved_to(&self) -> Option<u64> {
        if self.was_moved_by_key { Some(self.place.current) } else { None }
    }

    /// Keeps the current item among those that are drawn, for a list that draws only some.
    pub fn keep_within(&mut self, drawn: Range<u64>) {
        self.place.current = self.place.current.min(drawn.end.saturating_sub(1)).max(drawn.start);
    }

    /// Adds the focus to what the pointer can do with an item, if that is the current one.
    pub fn sense(&self, index: u64, pointer: Sense) -> Sense {
        if self.is_current(index) { pointer | Sense::FOCUSABLE } else { pointer }
    }

    pub fn add(&mut self, index: u64, item: &Response) {
        if self.is_current(index) {
            if self.has_focus && self.place.widget != Some(item.id) {
                item.request_focus();
            }
            if item.gained_focus() {
                item.scroll_to_me(None);
            }
            let has_focus = item.has_focus();
            item.ctx.data_mut(|data| {
                data.insert_temp(last_stop_id(), item.id);
                if has_focus {
                    data.insert_temp(focused_item_id(), item.id);
                }
            });
        } else if item.clicked() {
            self.place.current = index;
        } else {
            return;
        }
        self.place.widget = Some(item.id);
        item.ctx.data_mut(|data| data.insert_temp(self.id, self.place));
    }
}

/// Whether an item of some list has the focus.
pub fn has_focus(ctx: &Context) -> bool {
    let item = ctx.data(|data| data.get_temp::<Id>(focused_item_id()));
    item.is_some_and(|item| ctx.memory(|memory| memory.has_focus(item)))
}

/// The current item of the list that was drawn last. That list may have gone since.
pub fn last_stop(ctx: &Context) -> Option<Id> {
    ctx.data(|data| data.get_temp(last_stop_id()))
}

fn destination(key: Key, current: u64, columns: u64, last: u64) -> u64 {
    match key {
        Key::ArrowLeft => current.saturating_sub(1),
        Key::ArrowRight => (current + 1).min(last),
        Key::ArrowUp => current.checked_sub(columns).unwrap_or(current),
        Key::ArrowDown => (current + columns).min(last),
        Key::Home => 0,
        _ => last,
    }
}

fn focused_item_id() -> Id {
    Id::unique("focused-item")
}

fn last_stop_id() -> Id {
    Id::unique("last-list-stop")
}
