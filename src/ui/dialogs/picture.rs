//! "Save picture…": the choices, beside a preview of what they give.

use eframe::egui::{Context, Ui};

use super::modal::{Buttons, DialogAnswer, modal};
use super::preview::{self, Preview};
use crate::app::{Action, App, Command, PictureChoices, PictureDraft, Topic};
use crate::message::message;
use crate::scene::image::ImageKind;
use crate::scene::{Paper, Tone};
use crate::ui::button::Button;
use crate::ui::widgets;

/// The room for the choices that depend on what the picture is of.
const TOPIC_CHOICES_HEIGHT: f32 = 66.0;

pub fn show(ctx: &Context, draft: &PictureDraft, app: &App) -> Option<DialogAnswer> {
    let mut choices = draft.choices;
    let mut is_copied = false;
    let answer = modal(ctx, "picture", message!("picture-dialog-title"), preview::DIALOG_WIDTH, |ui| {
        let state = match draft.refusal() {
            Some(why) => Preview::Refused(why),
            None if draft.is_listing() => Preview::Waiting(message!("picture-dialog-looking")),
            None => Preview::Drawing(draft.drawn()),
        };
        preview::beside_choices(
            ui,
            |ui, size| preview::show(ui, state, None, size),
            |ui| {
                choose(ui, draft, &mut choices);
                ui.add_space(8.0);
                let copy = Button::new(Command::CopyPicture.name()).enabled(draft.drawn().is_some());
                is_copied = copy.width(ui.available_width()).show(ui).clicked();
            },
        );
        Buttons { is_yes_enabled: draft.drawn().is_some(), ..Buttons::or_cancel(message!("command-save")) }
    });
    if choices != draft.choices {
        app.send(Action::EditPicture(choices));
    }
    if is_copied {
        app.send(Command::CopyPicture);
    }
    if answer.is_some() || is_copied {
        preview::forget(ctx);
    }
    answer
}

fn choose(ui: &mut Ui, draft: &PictureDraft, choices: &mut PictureChoices) {
    widgets::choose(ui, message!("choice-of-topic"), &mut choices.topic, &draft.topics());
    let top = ui.cursor().top();
    choose_for_topic(ui, draft, choices);
    // What follows keeps its place, whatever the picture is of.
    ui.add_space((top + TOPIC_CHOICES_HEIGHT - ui.cursor().top()).max(0.0));
    choose_style(ui, choices);
}

fn choose_for_topic(ui: &mut Ui, draft: &PictureDraft, choices: &mut PictureChoices) {
    if draft.choices.topic == Topic::Tree && draft.can_finish_tree() {
        let extents =
            [(false, message!("picture-dialog-so-far")), (true, message!("picture-dialog-whole-search"))];
        widgets::choose(ui, message!("choice-of-tree-extent"), &mut choices.is_finished, &extents);
    } else if draft.choices.topic == Topic::Board {
        widgets::checkbox(ui, &mut choices.style.is_explained, message!("picture-dialog-explained"));
    } else if draft.lists_solutions() {
        let lists = [(false, message!("save-all")), (true, message!("save-one-per-family"))];
        widgets::choose(ui, message!("choice-of-solutions"), &mut choices.one_per_family, &lists);
        super::save_sheet::fitting_the_start(ui, draft.position(), &mut choices.use_position);
    }
}

fn choose_style(ui: &mut Ui, choices: &mut PictureChoices) {
    let style = &mut choices.style;
    widgets::heading(ui, message!("picture-dialog-ink"));
    choose_tone(ui, &mut style.tone);
    widgets::heading(ui, message!("picture-dialog-file-type"));
    let kinds = [
        (ImageKind::Png, message!("picture-dialog-png")),
        (ImageKind::Svg, message!("picture-dialog-svg")),
        (ImageKind::Pdf, message!("picture-dialog-pdf")),
    ];
    widgets::choose(ui, message!("choice-of-format"), &mut style.kind, &kinds);
    match style.kind {
        ImageKind::Png => {
            widgets::note(ui, message!("picture-dialog-png.help"));
        }
        ImageKind::Svg => {
            widgets::note(ui, message!("picture-dialog-svg.help"));
        }
        ImageKind::Pdf => choose_paper(ui, &mut style.paper),
    }
}

pub fn choose_tone(ui: &mut Ui, tone: &mut Tone) {
    let tones = [
        (Tone::Colour, message!("picture-dialog-colour")),
        (Tone::BlackAndWhite, message!("picture-dialog-black-and-white")),
    ];
    widgets::choose(ui, message!("choice-of-tone"), tone, &tones);
}

pub fn choose_paper(ui: &mut Ui, paper: &mut Paper) {
    let papers =
        [(Paper::A4, message!("picture-dialog-a4")), (Paper::Letter, message!("picture-dialog-letter"))];
    widgets::choose(ui, message!("choice-of-paper"), paper, &papers);
}
