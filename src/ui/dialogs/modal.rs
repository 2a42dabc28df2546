//! The frame that every dialog has.

use eframe::egui::{
    Align, Context, Frame, Id, Key, Label, Layout, Modal, Popup, RichText, Role, ScrollArea, Ui, vec2,
};

use crate::message::{Message, message};
use crate::ui::button::Button;
use crate::ui::speaker::Speaker;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::{screen_reader, widgets};

/// What a dialog leaves free of the window's width.
const ROOM_AT_THE_SIDES: f32 = 60.0;
/// What a dialog's body leaves free of the window's height, for the title, the buttons and the margins.
const ROOM_AROUND_BODY: f32 = 150.0;
const TEXT_DIALOG_WIDTH: f32 = 420.0;

#[derive(Clone, Copy, PartialEq)]
pub enum DialogAnswer {
    Yes,
    No,
}

/// The buttons at a dialog's foot.
pub struct Buttons {
    pub yes: Option<Message>,
    pub no: Message,
    pub is_yes_enabled: bool,
    /// What Enter does.
    pub default: DialogAnswer,
}

impl Buttons {
    pub fn or_cancel(yes: Message) -> Self {
        Self { yes: Some(yes), no: message!("cancel"), is_yes_enabled: true, default: DialogAnswer::Yes }
    }

    /// Makes No the default, for a Yes that would destroy something or take very long.
    pub fn cautious(yes: Message, no: Message) -> Self {
        Self { no, default: DialogAnswer::No, ..Self::or_cancel(yes) }
    }

    pub fn closing() -> Self {
        Self { yes: None, no: message!("close"), is_yes_enabled: true, default: DialogAnswer::No }
    }
}

/// Shows `body`, which scrolls in a low window, between a title and the buttons that it returns. `id` tells the
/// dialog from the others, whatever they are called.
pub fn modal(
    ctx: &Context,
    id: &str,
    title: Message,
    width: f32,
    body: impl FnOnce(&mut Ui) -> Buttons,
) -> Option<DialogAnswer> {
    let room = ctx.content_rect().size();
    let had_popup = Popup::is_any_open(ctx);
    let frame = Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(12);
    let id = Id::unique(("dialog", id));
    // For a screen reader the dialog is what the frame holds, and not the area with its backdrop.
    let area = Modal::default_area(id).role(Role::GenericContainer);
    let shown = Modal::new(id).area(area).frame(frame).show(ctx, |ui| {
        widgets::name_group(ui, Role::Dialog, title.clone());
        ctx.accesskit_node_builder(ui.unique_id(), |node| node.set_modal());
        screen_reader::rest_focus_on(ctx, ui.unique_id());
        ui.set_width(width.min(room.x - ROOM_AT_THE_SIDES).max(100.0));
        ui.add(Label::new(RichText::new(ui.say(title)).heading()).wrap());
        ui.add_space(2.0);
        let tallest = (room.y - ROOM_AROUND_BODY).max(60.0);
        let buttons =
            ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).show(ui, body).inner;
        ui.add_space(8.0);
        let is_entered = !had_popup
            && ui.input(|input| input.key_pressed(Key::Enter))
            && ui.memory(|memory| memory.focused().is_none());
        let clicked = show_buttons(ui, &buttons);
        if clicked.is_none() && is_entered && buttons.is_yes_enabled {
            return Some(buttons.default);
        }
        clicked
    });
    if shown.inner.is_none() && shown.should_close() {
        return Some(DialogAnswer::No);
    }
    shown.inner
}

/// Returns the answer of the button that was clicked.
fn show_buttons(ui: &mut Ui, buttons: &Buttons) -> Option<DialogAnswer> {
    let button = |name: &Message, answer| Button::new(name.clone()).primary(answer == buttons.default);
    let mut clicked = None;
    let row = vec2(ui.available_width(), CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        if let Some(yes) = &buttons.yes
            && button(yes, DialogAnswer::Yes).enabled(buttons.is_yes_enabled).show(ui).clicked()
        {
            clicked = Some(DialogAnswer::Yes);
        }
        if button(&buttons.no, DialogAnswer::No).show(ui).clicked() {
            clicked = Some(DialogAnswer::No);
        }
    });
    clicked
}

/// Shows a dialog whose body is only a text.
pub fn text_dialog(
    ctx: &Context,
    id: &str,
    title: Message,
    text: Message,
    buttons: Buttons,
) -> Option<DialogAnswer> {
    modal(ctx, id, title, TEXT_DIALOG_WIDTH, |ui| {
        ui.add(Label::new(ui.say(text)).wrap());
        buttons
    })
}
