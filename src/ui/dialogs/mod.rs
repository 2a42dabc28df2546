//! What is shown over the window, one thing at a time.

mod browser;
mod files;
mod help;
mod save_sheet;

use eframe::egui::{
    Align, Align2, Context, Frame, Id, Key, Label, Layout, Modal, Popup, ScrollArea, TextEdit, Ui, vec2,
};

pub use self::files::{FileDialogs, Picker, watch_for_missing_dialog};
use super::theme::CONTROL_HEIGHT;
use super::widgets::{self, Push};
use crate::app::command::Command;
use crate::app::{App, Dialog, Request};
use crate::jobs::opened::Input;
use crate::notation::puzzle_code;
use crate::notation::read::Options;
use crate::words::{capitalised, counted};

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Yes,
    No,
}

/// The buttons at a dialog's foot.
struct Choice<'a> {
    yes: Option<&'a str>,
    no: &'a str,
    is_allowed: bool,
    /// What Enter does. It is no for whatever would destroy something.
    default: Answer,
}

impl<'a> Choice<'a> {
    fn of(yes: &'a str) -> Self {
        Self { yes: Some(yes), no: "Cancel", is_allowed: true, default: Answer::Yes }
    }

    fn closing() -> Self {
        Self { yes: None, no: "Close", is_allowed: true, default: Answer::No }
    }
}

/// Shows `body`, which scrolls in a low window, between a title and the buttons that it returns.
fn modal<'a>(
    ctx: &Context,
    title: &str,
    width: f32,
    body: impl FnOnce(&mut Ui) -> Choice<'a>,
) -> Option<Answer> {
    let (room, had_popup) = (ctx.content_rect().size(), Popup::is_any_open(ctx));
    let frame = Frame::popup(&ctx.global_style()).inner_margin(18).corner_radius(12);
    let shown = Modal::new(Id::unique(("dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(room.x - 60.0).max(100.0));
        ui.add(Label::new(eframe::egui::RichText::new(title).heading()).wrap());
        ui.add_space(2.0);
        let tallest = (room.y - 150.0).max(60.0);
        let choice =
            ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).show(ui, body).inner;
        ui.add_space(8.0);
        let row = ui.allocate_ui_with_layout(
            vec2(ui.available_width(), CONTROL_HEIGHT),
            Layout::right_to_left(Align::Center),
            |ui| {
                let buttons = choice
                    .yes
                    .map(|yes| (Answer::Yes, yes, choice.is_allowed))
                    .into_iter()
                    .chain([(Answer::No, choice.no, true)]);
                let pressed = buttons.filter(|&(answer, name, is_allowed)| {
                    Push::new(name).primary(answer == choice.default).enabled(is_allowed).show(ui).clicked()
                });
                pressed.last().map(|(answer, ..)| answer)
            },
        );
        let is_entered = ui.input(|input| input.key_pressed(Key::Enter))
            && ui.memory(|memory| memory.focused().is_none())
            && !had_popup;
        row.inner.or((is_entered && choice.is_allowed).then_some(choice.default))
    });
    shown.inner.or(shown.should_close().then_some(Answer::No))
}

fn message(ctx: &Context, title: &str, text: &str, choice: Choice) -> Option<Answer> {
    modal(ctx, title, 420.0, |ui| {
        ui.add(Label::new(text).wrap());
        choice
    })
}

fn confirm_size(ctx: &Context, size: &str) -> Option<Answer> {
    let text = format!("{size}. That may take long and fill the disk. You can cancel it at any time.");
    message(
        ctx,
        "Save so large a file?",
        &text,
        Choice { no: "Back", default: Answer::No, ..Choice::of("Save anyway") },
    )
}

pub fn show(ctx: &Context, app: &mut App) {
    let Some(mut dialog) = app.dialog.take() else { return };
    let answer = match &mut dialog {
        Dialog::Save(sheet) => save_sheet::show(ctx, sheet, app),
        Dialog::Overwrite(overwrite) => {
            let text = format!(
                "{} exists already. Replacing it cannot be undone.",
                Input::File(overwrite.path.clone()).name()
            );
            message(ctx, "Replace the file?", &text, Choice { default: Answer::No, ..Choice::of("Replace") })
        }
        Dialog::QuitInMidSave if !app.is_saving() => Some(Answer::Yes),
        Dialog::QuitInMidSave => {
            let text = "If you quit now, the save is cancelled and no file is changed. If you wait here, Queens quits when it is done.";
            message(
                ctx,
                "A file is being saved",
                text,
                Choice { no: "Do not quit", default: Answer::No, ..Choice::of("Quit now") },
            )
        }
        Dialog::LongTrace => confirm_size(
            ctx,
            &format!("{}, a line each, take a gigabyte or more", counted(app.watch.furthest, "step")),
        ),
        Dialog::ReadAs(options) => modal(ctx, "Read as", 380.0, |ui| read_as(ui, options)),
        Dialog::EnterCode(code) => modal(ctx, "Enter a puzzle's code", 420.0, |ui| enter_code(ui, code)),
        Dialog::Problem { title, text, offers_read_as } => message(
            ctx,
            title,
            text,
            Choice { yes: offers_read_as.then_some("Read as…"), ..Choice::closing() },
        ),
        Dialog::Help => modal(ctx, "Queens", 520.0, help::rules),
        Dialog::Keys => modal(ctx, "Keys", 720.0, help::keys),
    };
    match (answer, dialog) {
        (None, dialog) => app.dialog = Some(dialog),
        (Some(Answer::No), _) => {}
        (_, dialog @ Dialog::Save(_)) => {
            app.dialog = Some(dialog);
            app.accept_sheet();
        }
        (_, Dialog::Overwrite(overwrite)) => app.save(overwrite),
        (_, Dialog::QuitInMidSave) => {
            app.close();
            app.requests.push(Request::Quit);
        }
        (_, Dialog::LongTrace) => app.request_save(Command::SaveTrace),
        (_, Dialog::ReadAs(options)) => {
            app.last_input.clone().into_iter().for_each(|(input, _)| app.open(input, options))
        }
        (_, Dialog::EnterCode(code)) => _ = app.enter_code(&code),
        (_, Dialog::Problem { .. }) => app.run(Command::ReadAs),
        (_, Dialog::Help | Dialog::Keys) => app.dialog = Some(Dialog::Keys),
    }
}

fn read_as(ui: &mut Ui, options: &mut Options) -> Choice<'static> {
    widgets::heading(ui, "Lists and pairs count");
    widgets::choose(
        ui,
        &mut options.base,
        &[(None, "From 0 if there is one"), (Some(0), "From 0"), (Some(1), "From 1")],
    );
    widgets::heading(ui, "A list gives");
    widgets::choose(
        ui,
        &mut options.by_column,
        &[(false, "The column of each row"), (true, "The row of each column")],
    );
    let mut texts = [options.size.map(|size| size.to_string()), options.queen.map(String::from)]
        .map(Option::unwrap_or_default);
    ui.columns(2, |columns| {
        for ((ui, text), (name, limit)) in
            columns.iter_mut().zip(&mut texts).zip([("Size of the boards", 7), ("Symbol of a queen", 1)])
        {
            widgets::heading(ui, name);
            let field = TextEdit::singleline(text)
                .hint_text("Automatic")
                .char_limit(limit)
                .align(Align2::LEFT_CENTER);
            ui.add_sized([ui.available_width(), CONTROL_HEIGHT], field)
                .accessible_name(format!("{name}, or empty"));
        }
    });
    options.size =
        texts[0].replace(|symbol: char| !symbol.is_ascii_digit(), "").parse().ok().filter(|&size| size > 0);
    options.queen = texts[1].trim().chars().next();
    Choice::of("Read again")
}

fn enter_code(ui: &mut Ui, code: &mut String) -> Choice<'static> {
    let field = TextEdit::singleline(code).hint_text("Q1-…").char_limit(10_000).align(Align2::LEFT_CENTER);
    let response = ui.add_sized([ui.available_width(), CONTROL_HEIGHT], field).accessible_name("Code");
    let decoded = puzzle_code::decode(code);
    if code.is_empty() || response.lost_focus() && decoded.is_err() {
        response.request_focus();
    }
    widgets::note(
        ui,
        match &decoded {
            _ if code.trim().len() < 3 => "Type or paste the code that “Copy code” made.".into(),
            Ok(position) => format!("A puzzle on the {} board.", position.size()),
            Err(error) => format!("{}.", capitalised(&error.to_string())),
        },
    );
    Choice { is_allowed: decoded.is_ok(), ..Choice::of("Open puzzle") }
}
