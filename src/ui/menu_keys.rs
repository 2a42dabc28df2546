//! The arrow keys in the menus. The toolkit would move the focus to whatever is nearest, in a menu or not.

use eframe::egui::{Context, FocusDirection, Key, Popup, Response};

const ARROWS: [Key; 4] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];

/// Moves the focus among the menus' titles, and among the `items` of the menu that is open, if one is.
pub fn follow(ctx: &Context, titles: &[Response], items: &[Response]) {
    let focused_item = items.iter().position(Response::has_focus);
    let focused_title = titles.iter().position(Response::has_focus);
    if focused_item.is_none() && focused_title.is_none() {
        return;
    }
    let open_title =
        titles.iter().position(|title| Popup::is_id_open(ctx, Popup::default_response_id(title)));
    let Some(current) = open_title.or(focused_title) else { return };
    // A menu that closes takes the focus back to its own title.
    if focused_title.is_some_and(|focused| focused != current) {
        titles[current].request_focus();
    }

    let Some(key) = ARROWS.into_iter().find(|&key| ctx.input(|input| input.key_pressed(key))) else { return };
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    if matches!(key, Key::ArrowLeft | Key::ArrowRight) {
        let next = &titles[neighbour(current, titles.len(), key)];
        if open_title.is_some() {
            open_menu(ctx, next);
        }
        next.request_focus();
    } else if items.is_empty() {
        open_menu(ctx, &titles[current]);
    } else {
        let next = &items[focused_item.map_or(0, |item| neighbour(item, items.len(), key))];
        next.request_focus();
        next.scroll_to_me(None);
    }
    ctx.request_repaint();
}

/// The index that an arrow key leads to, going round at the ends.
fn neighbour(index: usize, count: usize, key: Key) -> usize {
    if matches!(key, Key::ArrowRight | Key::ArrowDown) {
        (index + 1) % count
    } else {
        (index + count - 1) % count
    }
}

fn open_menu(ctx: &Context, title: &Response) {
    Popup::open_id(ctx, Popup::default_response_id(title));
}
