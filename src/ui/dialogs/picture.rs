//! "Save picture…": the choices, beside a preview of what they give.

use std::sync::Arc;

use eframe::egui::{
    self, Color32, ColorImage, Context, Label, Rect, RichText, Role, Sense, StrokeKind, TextStyle,
    TextWrapMode, TextureHandle, TextureOptions, Ui, UiBuilder, Vec2, WidgetText, vec2,
};

use super::modal::{Buttons, DialogAnswer, modal};
use crate::app::{Action, App, Drawn, PictureChoices, PictureDraft, Topic};
use crate::message::message;
use crate::scene::image::ImageKind;
use crate::scene::{Paper, Tone};
use crate::ui::speaker::Speaker;
use crate::ui::theme::{RADIUS, palette};
use crate::ui::{paint, widgets};

const CHOICES_WIDTH: f32 = 350.0;
/// This has room for every choice, so that the dialog keeps its size.
const HEIGHT: f32 = 330.0;
/// The room for the choices that depend on what the picture is of.
const TOPIC_CHOICES_HEIGHT: f32 = 66.0;
/// A preview that would be narrower than this stands under the choices.
const NARROWEST_PREVIEW: f32 = 160.0;
const HEIGHT_UNDER_CHOICES: f32 = 200.0;
/// This has room for a title of two lines. A longer one takes room from the picture.
const LEAST_TITLE_HEIGHT: f32 = 32.0;
const GAP_ABOVE_TITLE: f32 = 4.0;

/// The picture on show, which stays until the next is drawn.
#[derive(Clone)]
struct PreviewTexture {
    drawn: Arc<Drawn>,
    texture: TextureHandle,
}

pub fn show(ctx: &Context, draft: &PictureDraft, app: &App) -> Option<DialogAnswer> {
    let mut choices = draft.choices;
    let answer = modal(ctx, "picture", message!("picture-dialog-title"), 740.0, |ui| {
        let width = ui.available_width();
        if width < CHOICES_WIDTH + NARROWEST_PREVIEW {
            choose(ui, draft, &mut choices);
            preview(ui, draft, vec2(width, HEIGHT_UNDER_CHOICES));
        } else {
            ui.horizontal_top(|ui| {
                preview(ui, draft, vec2(width - CHOICES_WIDTH - 16.0, HEIGHT));
                ui.add_space(10.0);
                ui.vertical(|ui| choose(ui, draft, &mut choices));
            });
        }
        Buttons { is_yes_enabled: draft.drawn().is_some(), ..Buttons::or_cancel(message!("command-save")) }
    });
    if choices != draft.choices {
        app.send(Action::EditPicture(choices));
    }
    if answer.is_some() {
        ctx.data_mut(|data| data.remove::<PreviewTexture>(texture_id()));
    }
    answer
}

fn choose(ui: &mut Ui, draft: &PictureDraft, choices: &mut PictureChoices) {
    widgets::choose(ui, &mut choices.topic, &draft.topics());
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
        widgets::choose(ui, &mut choices.is_finished, &extents);
    } else if draft.choices.topic == Topic::Board {
        widgets::checkbox(ui, &mut choices.style.is_explained, message!("picture-dialog-explained"));
    } else if draft.lists_solutions() {
        let lists = [(false, message!("save-all")), (true, message!("save-one-per-family"))];
        widgets::choose(ui, &mut choices.one_per_family, &lists);
        super::save_sheet::fitting_the_start(ui, draft.position(), &mut choices.use_position);
    }
}

fn choose_style(ui: &mut Ui, choices: &mut PictureChoices) {
    let style = &mut choices.style;
    widgets::heading(ui, message!("picture-dialog-ink"));
    let tones = [
        (Tone::Colour, message!("picture-dialog-colour")),
        (Tone::BlackAndWhite, message!("picture-dialog-black-and-white")),
    ];
    widgets::choose(ui, &mut style.tone, &tones);
    widgets::heading(ui, message!("picture-dialog-file-type"));
    let kinds = [
        (ImageKind::Png, message!("picture-dialog-png")),
        (ImageKind::Svg, message!("picture-dialog-svg")),
        (ImageKind::Pdf, message!("picture-dialog-pdf")),
    ];
    widgets::choose(ui, &mut style.kind, &kinds);
    match style.kind {
        ImageKind::Png => {
            widgets::note(ui, message!("picture-dialog-png.help"));
        }
        ImageKind::Svg => {
            widgets::note(ui, message!("picture-dialog-svg.help"));
        }
        ImageKind::Pdf => {
            let papers = [
                (Paper::A4, message!("picture-dialog-a4")),
                (Paper::Letter, message!("picture-dialog-letter")),
            ];
            widgets::choose(ui, &mut style.paper, &papers);
        }
    }
}

fn texture_id() -> egui::Id {
    egui::Id::unique("picture on show")
}

/// The texture of the latest picture that has been drawn. It is uploaded once, and kept in the toolkit's memory.
fn latest_texture(ctx: &Context, draft: &PictureDraft) -> Option<PreviewTexture> {
    let kept = ctx.data(|data| data.get_temp::<PreviewTexture>(texture_id()));
    let Some(drawn) = draft.drawn() else { return kept };
    if kept.as_ref().is_some_and(|kept| Arc::ptr_eq(&kept.drawn, drawn)) {
        return kept;
    }
    let pixels = drawn.preview.as_ref()?;
    let size = [pixels.width() as usize, pixels.height() as usize];
    let image = ColorImage::from_rgba_premultiplied(size, pixels.data());
    let texture = ctx.load_texture("picture", image, TextureOptions::LINEAR);
    let latest = PreviewTexture { drawn: drawn.clone(), texture };
    ctx.data_mut(|data| data.insert_temp(texture_id(), latest.clone()));
    Some(latest)
}

/// Shows the picture with its title under it, since the title in the picture is too small to read.
fn preview(ui: &mut Ui, draft: &PictureDraft, size: Vec2) {
    let palette = palette(ui);
    let latest = latest_texture(ui.ctx(), draft);
    let mut texture = None;
    let title = if let Some(refusal) = draft.refusal() {
        RichText::new(ui.say(refusal)).color(palette.wrong)
    } else if draft.is_listing() {
        RichText::new(ui.say(message!("picture-dialog-looking"))).weak()
    } else if let Some(latest) = latest {
        texture = Some(latest.texture);
        RichText::new(&latest.drawn.picture.title)
    } else {
        RichText::new(ui.say(message!("picture-dialog-drawing"))).weak()
    };
    let title = title.size(12.5);
    let wrapped =
        WidgetText::from(title.clone()).into_galley(ui, Some(TextWrapMode::Wrap), size.x, TextStyle::Body);
    let title_height = wrapped.size().y.max(LEAST_TITLE_HEIGHT);

    let (whole, response) = ui.allocate_exact_size(size, Sense::hover());
    let foot = whole.with_min_y(whole.bottom() - title_height);
    let frame = whole.with_max_y(foot.top() - GAP_ABOVE_TITLE);
    ui.painter().rect_filled(frame, RADIUS + 1, palette.control);
    if let Some(texture) = texture {
        let scale = (frame.shrink(8.0).size() / texture.resolution_vec2()).min_elem();
        let place = Rect::from_center_size(frame.center(), texture.resolution_vec2() * scale);
        ui.painter().image(texture.id(), place, paint::WHOLE_TEXTURE, Color32::WHITE);
        ui.painter().rect_stroke(place, 0, (1.0, palette.line), StrokeKind::Outside);
        widgets::describe(&response, Role::Image, message!("picture-dialog-preview"));
    }
    let mut under = ui.new_child(UiBuilder::new().max_rect(foot));
    under.vertical_centered(|ui| ui.add(Label::new(title).wrap()));
}
