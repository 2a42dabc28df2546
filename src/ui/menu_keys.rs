//! The arrow keys in the menus. The toolkit would move the focus to whatever is nearest, in a menu or not.

use eframe::egui::{Context, FocusDirection, Key, Popup, Response};

/// `items` are those of the menu that is open, if one is.
pub fn follow(ctx: &Context, titles: &[Response], items: &[Response]) {
    let is_open = |title: &Response| Popup::is_id_open(ctx, Popup::default_response_id(title));
    let item = items.iter().position(Response::has_focus);
    let (focused, opened) = (titles.iter().position(Response::has_focus), titles.iter().position(is_open));
    let Some(title) = opened.or(focused).filter(|_| focused.or(item).is_some()) else { return };
    // A menu that closes takes the focus back to its own title.
    if focused.is_some_and(|focused| focused != title) {
        titles[title].request_focus();
    }
    let arrows = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown];
    let Some(key) = arrows.into_iter().find(|&key| ctx.input(|input| input.key_pressed(key))) else { return };
    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    let is_onwards = matches!(key, Key::ArrowRight | Key::ArrowDown);
    let beside = |index: usize, count: usize| (index + if is_onwards { 1 } else { count - 1 }) % count;
    let open = |title: &Response| Popup::open_id(ctx, Popup::default_response_id(title));
    match key {
        Key::ArrowLeft | Key::ArrowRight => {
            let next = &titles[beside(title, titles.len())];
            if opened.is_some() {
                open(next);
            }
            next.request_focus();
        }
        _ if items.is_empty() => open(&titles[title]),
        _ => {
            let next = &items[item.map_or(0, |item| beside(item, items.len()))];
            next.request_focus();
            next.scroll_to_me(None);
        }
    }
    ctx.request_repaint();
}
