//! The preview that the dialogs for pictures and for handouts have beside their choices.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Color32, Context, Id, Label, Layout, Rect, RichText, Sense, StrokeKind, TextStyle, TextWrapMode,
    TextureHandle, TextureOptions, Ui, UiBuilder, Vec2, WidgetText, vec2,
};

use crate::app::Drawn;
use crate::message::{Message, message};
use crate::ui::speaker::Speaker;
use crate::ui::theme::{RADIUS, palette};
use crate::ui::{paint, widgets};

pub const DIALOG_WIDTH: f32 = 740.0;
const CHOICES_WIDTH: f32 = 350.0;
/// This has room for every choice, so that the dialog keeps its size.
const HEIGHT: f32 = 330.0;
/// A preview that would be narrower than this stands under the choices.
const NARROWEST: f32 = 160.0;
const HEIGHT_UNDER_CHOICES: f32 = 200.0;
/// This has room for a title of two lines. A longer one takes room from the picture.
const LEAST_TITLE_HEIGHT: f32 = 32.0;
const GAP_ABOVE_TITLE: f32 = 4.0;

pub enum Preview<'a> {
    Refused(&'a Message),
    /// Some long work, which this names, comes before the drawing.
    Waiting(Message),
    /// While there is no drawing, the one before it stays on show.
    Drawing(Option<&'a Arc<Drawn>>),
}

#[derive(Clone)]
struct PreviewTexture {
    drawn: Arc<Drawn>,
    texture: TextureHandle,
}

/// Lays out a dialog's body. `preview` is given the size that it may take.
pub fn beside_choices(ui: &mut Ui, preview: impl FnOnce(&mut Ui, Vec2), choices: impl FnOnce(&mut Ui)) {
    let width = ui.available_width();
    if width < CHOICES_WIDTH + NARROWEST {
        choices(ui);
        preview(ui, vec2(width, HEIGHT_UNDER_CHOICES));
    } else {
        ui.horizontal_top(|ui| {
            ui.set_min_height(HEIGHT);
            let size = vec2(width - CHOICES_WIDTH - 16.0, HEIGHT);
            ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| preview(ui, size));
            ui.add_space(10.0);
            ui.vertical(choices);
        });
    }
}

/// Lets go of the picture, so that the next dialog does not open on it.
pub fn forget(ctx: &Context) {
    ctx.data_mut(|data| data.remove::<PreviewTexture>(texture_id()));
}

fn texture_id() -> Id {
    Id::unique("picture on show")
}

/// The texture of the latest picture that has been drawn. It is uploaded once, and kept in the toolkit's memory.
fn latest_texture(ctx: &Context, drawn: Option<&Arc<Drawn>>) -> Option<PreviewTexture> {
    let kept = ctx.data(|data| data.get_temp::<PreviewTexture>(texture_id()));
    let Some(drawn) = drawn else { return kept };
    if kept.as_ref().is_some_and(|kept| Arc::ptr_eq(&kept.drawn, drawn)) {
        return kept;
    }
    let texture =
        ctx.load_texture("picture", paint::image_of(drawn.preview.as_ref()?), TextureOptions::LINEAR);
    let latest = PreviewTexture { drawn: drawn.clone(), texture };
    ctx.data_mut(|data| data.insert_temp(texture_id(), latest.clone()));
    Some(latest)
}

/// Shows the picture with a title under it, since the one in the picture is too small to read. That is the
/// picture's own unless another is given.
pub fn show(ui: &mut Ui, preview: Preview, title: Option<Message>, size: Vec2) {
    let palette = palette(ui);
    let mut texture = None;
    let title = match preview {
        Preview::Refused(why) => RichText::new(ui.say(why)).color(palette.wrong),
        Preview::Waiting(work) => RichText::new(ui.say(work)).weak(),
        Preview::Drawing(drawn) => match latest_texture(ui.ctx(), drawn) {
            Some(latest) => {
                texture = Some(latest.texture);
                RichText::new(ui.say(title.unwrap_or_else(|| Message::from(&latest.drawn.picture.title))))
            }
            None => RichText::new(ui.say(message!("picture-dialog-drawing"))).weak(),
        },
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
