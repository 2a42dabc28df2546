//! Buttons, with painted icons.

use eframe::egui::{
    self, Align2, Color32, FontId, Rect, Response, Role, Shape, Stroke, TextStyle, Ui, Vec2, WidgetInfo, vec2,
};

use super::theme::{CONTROL_HEIGHT, bold, palette};

/// The size of the type in a button of the usual height.
const USUAL_TYPE_SIZE: f32 = 14.0;
/// The room at the left and the right of a button's contents, together.
const PADDING: f32 = 22.0;
/// The width of an icon for the size of the type: alone, and with the gap before a name.
const ICON_WIDTH: f32 = 0.85;
const ICON_WIDTH_WITH_GAP: f32 = 1.35;

#[derive(Clone, Copy)]
pub enum Icon {
    Run,
    Pause,
    Step,
    StepBack,
    Minus,
    Plus,
    Close,
    Earlier,
    Later,
}

impl Icon {
    /// Paints the icon on a grid of 12 by 12 units, whose origin is the centre of `rect`.
    fn paint(self, ui: &Ui, rect: Rect, colour: Color32) {
        let flip = if matches!(self, Self::StepBack | Self::Earlier) { -1.0 } else { 1.0 };
        let at = |x: f32, y: f32| rect.center() + vec2(flip * x, y) * rect.height() / 12.0;
        let triangle = |left, tip| {
            Shape::convex_polygon(vec![at(left, -5.5), at(tip, 0.0), at(left, 5.5)], colour, Stroke::NONE)
        };
        let bar =
            |left, right| Shape::rect_filled(Rect::from_two_pos(at(left, -5.5), at(right, 5.5)), 0.5, colour);
        let line = |x: f32, y: f32| Shape::line_segment([at(-x, -y), at(x, y)], Stroke::new(1.6, colour));
        ui.painter().extend(match self {
            Self::Run => vec![triangle(-4.0, 5.5)],
            Self::Pause => vec![bar(-4.5, -1.3), bar(1.3, 4.5)],
            Self::Step | Self::StepBack => vec![triangle(-5.5, 3.0), bar(3.3, 5.3)],
            Self::Earlier | Self::Later => {
                vec![Shape::line(vec![at(-2.5, -5.0), at(2.5, 0.0), at(-2.5, 5.0)], Stroke::new(1.6, colour))]
            }
            Self::Minus => vec![line(5.0, 0.0)],
            Self::Plus => vec![line(5.0, 0.0), line(0.0, 5.0)],
            Self::Close => vec![line(4.0, 4.0), line(4.0, -4.0)],
        });
    }
}

/// A button of the usual height.
pub struct Button<'a> {
    name: &'a str,
    icon: Option<Icon>,
    shows_name: bool,
    is_primary: bool,
    is_enabled: bool,
    width: Option<f32>,
}

impl<'a> Button<'a> {
    pub fn new(name: &'a str) -> Self {
        Self { name, icon: None, shows_name: true, is_primary: false, is_enabled: true, width: None }
    }

    pub fn icon(icon: Icon, name: &'a str) -> Self {
        Self { icon: Some(icon), shows_name: false, ..Self::new(name) }
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled: self.is_enabled && is_enabled, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let palette = palette(ui);
        let type_size = TextStyle::Button.resolve(ui.style()).size;
        let is_primary = self.is_primary && self.is_enabled;
        let font = if is_primary { bold(type_size) } else { FontId::proportional(type_size) };
        let ink = if is_primary {
            palette.on_accent
        } else if self.is_enabled {
            palette.text
        } else {
            palette.text.gamma_multiply(0.4)
        };
        let shown_name = if self.shows_name { self.name } else { "" };
        let text = ui.painter().layout_no_wrap(shown_name.into(), font, ink);
        let icon_width = match self.icon {
            Some(_) if self.shows_name => type_size * ICON_WIDTH_WITH_GAP,
            Some(_) => type_size * ICON_WIDTH,
            None => 0.0,
        };
        let content_width = text.size().x + icon_width;
        let width = self.width.unwrap_or(content_width + PADDING);
        let response =
            self.show_blank(ui, vec2(width, CONTROL_HEIGHT * type_size / USUAL_TYPE_SIZE), is_primary);

        let left = response.rect.center() - vec2(content_width / 2.0, 0.0);
        if let Some(icon) = self.icon {
            icon.paint(ui, Align2::LEFT_CENTER.anchor_size(left, Vec2::splat(type_size * ICON_WIDTH)), ink);
        }
        ui.painter().galley(left + vec2(icon_width, -text.size().y / 2.0), text, ink);
        response
    }

    /// Shows the toolkit's button with nothing on it, for the icon and the name to be painted over.
    fn show_blank(&self, ui: &mut Ui, size: Vec2, is_primary: bool) -> Response {
        let mut button = egui::Button::new("").min_size(size);
        if is_primary {
            button = button.fill(palette(ui).accent);
        }
        let usual_padding = std::mem::take(&mut ui.spacing_mut().button_padding);
        let response = ui.add_enabled(self.is_enabled, button);
        ui.spacing_mut().button_padding = usual_padding;
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.is_enabled, self.name));
        response
    }
}
