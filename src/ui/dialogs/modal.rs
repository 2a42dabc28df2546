//! The frame that every dialog has.

use eframe::egui::{
    Align, Context, Frame, Id, Key, Label, Layout, Modal, Popup, RichText, ScrollArea, Ui, vec2,
};

use crate::ui::button::Button;
use crate::ui::theme::CONTROL_HEIGHT;

#[derive(Clone, Copy, PartialEq)]
pub enum DialogAnswer {
    Yes,
    No,
}

/// The buttons at a dialog's foot.
pub struct Buttons<'a> {
    pub yes: Option<&'a str>,
    pub no: &'a str,
    pub is_allowed: bool,
    /// What Enter does.
    pub default: DialogAnswer,
}

impl<'a> Buttons<'a> {
    pub fn of(yes: &'a str) -> Self {
        Self { yes: Some(yes), no: "Cancel", is_allowed: true, default: DialogAnswer::Yes }
    }

    /// For what would destroy something, or take very long.
    pub fn wary(yes: &'a str, no: &'a str) -> Self {
        Self { no, default: DialogAnswer::No, ..Self::of(yes) }
    }

    pub fn closing() -> Self {
        Self { yes: None, no: "Close", is_allowed: true, default: DialogAnswer::No }
    }
}

/// Shows `body`, which scrolls in a low window, between a title and the buttons that it returns.
pub fn modal<'a>(
    ctx: &Context,
    title: &str,
    width: f32,
    body: impl FnOnce(&mut Ui) -> Buttons<'a>,
) -> Option<DialogAnswer> {
    let (room, had_popup) = (ctx.content_rect().size(), Popup::is_any_open(ctx));
    let frame = Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(12);
    let shown = Modal::new(Id::unique(("dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(room.x - 60.0).max(100.0));
        ui.add(Label::new(RichText::new(title).heading()).wrap());
        ui.add_space(2.0);
        let tallest = (room.y - 150.0).max(60.0);
        let buttons =
            ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).show(ui, body).inner;
        ui.add_space(8.0);
        let is_entered = !had_popup
            && ui.input(|input| input.key_pressed(Key::Enter))
            && ui.memory(|memory| memory.focused().is_none());
        let mut answer = (is_entered && buttons.is_allowed).then_some(buttons.default);
        let row = vec2(ui.available_width(), CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            for (own, name) in [(DialogAnswer::Yes, buttons.yes), (DialogAnswer::No, Some(buttons.no))] {
                let Some(name) = name else { continue };
                let button = Button::new(name).primary(own == buttons.default);
                if button.enabled(own == DialogAnswer::No || buttons.is_allowed).show(ui).clicked() {
                    answer = Some(own);
                }
            }
        });
        answer
    });
    shown.inner.or(shown.should_close().then_some(DialogAnswer::No))
}

pub fn message(ctx: &Context, title: &str, text: &str, buttons: Buttons) -> Option<DialogAnswer> {
    modal(ctx, title, 420.0, |ui| {
        ui.add(Label::new(text).wrap());
        buttons
    })
}
