//! "Save picture…": the choices, beside a preview of what they give.

use std::sync::Arc;

use eframe::egui::{
    self, Color32, ColorImage, Context, Label, Rect, RichText, Role, Sense, StrokeKind, TextureHandle,
    TextureOptions, Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::modal::{Buttons, DialogAnswer, modal};
use crate::app::{Action, App, Drawn, PictureChoices, PictureDraft, Topic};
use crate::scene::image::ImageKind;
use crate::scene::{Paper, Tone};
use crate::ui::theme::{RADIUS, palette};
use crate::ui::widgets;

const CHOICES_WIDTH: f32 = 350.0;
/// With room for every choice, so that the dialog keeps its size.
const HEIGHT: f32 = 330.0;

/// The picture on show, which stays until the next is drawn.
#[derive(Clone)]
struct Shown(Arc<Drawn>, TextureHandle);

pub fn show(ctx: &Context, draft: &PictureDraft, app: &App) -> Option<DialogAnswer> {
    let mut choices = draft.choices;
    let answer = modal(ctx, "Save picture", 740.0, |ui| {
        let width = ui.available_width();
        if width < CHOICES_WIDTH + 160.0 {
            choose(ui, draft, &mut choices);
            preview(ui, draft, vec2(width, 200.0));
        } else {
            ui.horizontal_top(|ui| {
                preview(ui, draft, vec2(width - CHOICES_WIDTH - 16.0, HEIGHT));
                ui.add_space(10.0);
                ui.vertical(|ui| choose(ui, draft, &mut choices));
            });
        }
        Buttons { is_allowed: draft.drawn().is_some(), ..Buttons::of("Save…") }
    });
    if choices != draft.choices {
        app.send(Action::EditPicture(choices));
    }
    if answer.is_some() {
        ctx.data_mut(|data| data.remove::<Shown>(shown_id()));
    }
    answer
}

fn choose(ui: &mut Ui, draft: &PictureDraft, choices: &mut PictureChoices) {
    widgets::choose(ui, &mut choices.topic, &draft.topics());
    let top = ui.cursor().top();
    if draft.choices.topic == Topic::Tree && draft.can_finish_tree() {
        widgets::choose(ui, &mut choices.is_finished, &[(false, "So far"), (true, "The whole search")]);
    } else if draft.choices.topic == Topic::Board {
        widgets::check(ui, &mut choices.style.is_explained, "With its sentence and legend");
    } else if draft.lists_solutions() {
        widgets::choose(
            ui,
            &mut choices.one_per_family,
            &[(false, "All solutions"), (true, "One per family")],
        );
        if let Some(name) = draft.subject().offer_name() {
            widgets::check(ui, &mut choices.use_position, &name);
        }
    }
    // What follows keeps its place, whatever the picture is of.
    ui.add_space((top + 66.0 - ui.cursor().top()).max(0.0));
    let style = &mut choices.style;
    widgets::heading(ui, "Ink");
    widgets::choose(
        ui,
        &mut style.tone,
        &[(Tone::Colour, "Colour"), (Tone::BlackAndWhite, "Black and white")],
    );
    widgets::heading(ui, "File");
    widgets::choose(
        ui,
        &mut style.kind,
        &[(ImageKind::Png, "PNG"), (ImageKind::Svg, "SVG"), (ImageKind::Pdf, "PDF")],
    );
    match style.kind {
        ImageKind::Png => drop(widgets::note(ui, "Pixels, for slides and documents.")),
        ImageKind::Svg => drop(widgets::note(ui, "A drawing that is sharp at any size, and can be edited.")),
        ImageKind::Pdf => {
            widgets::choose(ui, &mut style.paper, &[(Paper::A4, "A4"), (Paper::Letter, "US Letter")])
        }
    }
}

fn shown_id() -> egui::Id {
    egui::Id::unique("picture on show")
}

fn shown(ctx: &Context, draft: &PictureDraft) -> Option<Shown> {
    let kept = ctx.data(|data| data.get_temp::<Shown>(shown_id()));
    let Some(drawn) =
        draft.drawn().filter(|drawn| kept.as_ref().is_none_or(|kept| !Arc::ptr_eq(&kept.0, drawn)))
    else {
        return kept;
    };
    let pixels = drawn.preview.as_ref()?;
    let image = ColorImage::from_rgba_premultiplied(
        [pixels.width() as usize, pixels.height() as usize],
        pixels.data(),
    );
    let shown = Shown(drawn.clone(), ctx.load_texture("picture", image, TextureOptions::LINEAR));
    ctx.data_mut(|data| data.insert_temp(shown_id(), shown.clone()));
    Some(shown)
}

/// With the picture's title under it, since that is too small to read in the picture.
fn preview(ui: &mut Ui, draft: &PictureDraft, size: Vec2) {
    let (palette, (whole, response)) = (palette(ui), ui.allocate_exact_size(size, Sense::hover()));
    let (frame, foot) = whole.split_top_bottom_at_y(whole.bottom() - 36.0);
    ui.painter().rect_filled(frame, RADIUS + 1, palette.control);
    let title = match (draft.refusal(), shown(ui.ctx(), draft).filter(|_| !draft.is_listing())) {
        (Some(refusal), _) => RichText::new(refusal).color(palette.wrong),
        (None, Some(Shown(drawn, texture))) => {
            let fit = (frame.shrink(8.0).size() / texture.resolution_vec2()).min_elem();
            let place = Rect::from_center_size(frame.center(), texture.resolution_vec2() * fit);
            ui.painter().image(
                texture.id(),
                place,
                Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
                Color32::WHITE,
            );
            ui.painter().rect_stroke(place, 0, (1.0, palette.line), StrokeKind::Outside);
            widgets::describe(&response, Role::Image, "Preview");
            RichText::new(&drawn.picture.title)
        }
        (None, None) => {
            RichText::new(if draft.is_listing() { "Looking for the solutions…" } else { "Drawing…" }).weak()
        }
    };
    let mut under = ui.new_child(UiBuilder::new().max_rect(foot.with_min_y(foot.top() + 4.0)));
    under.vertical_centered(|ui| ui.add(Label::new(title.size(12.5)).wrap()));
}
