//! Buttons with painted icons, and rows of them. A name that has no room wraps, and so does a row.

use eframe::egui::{
    self, Align, Atom, Atoms, Color32, FontId, Layout, Rect, Response, RichText, Role, Sense, Shape, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::speaker::Speaker;
use super::theme::{CONTROL_HEIGHT, TYPE_SIZE, bold, palette};
use super::widgets;
use crate::message::Message;

/// The room at the left and the right of a button's contents, together: as a rule, and where room is short.
const PADDING: f32 = 22.0;
const LEAST_PADDING: f32 = 10.0;
const ICON_WIDTH: f32 = 12.0;
const GAP_AFTER_ICON: f32 = 7.0;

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
    RightPanel { is_open: bool },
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
            Self::RightPanel { is_open } => {
                let window = Rect::from_two_pos(at(-8.0, -6.5), at(8.0, 6.5));
                let outline = Shape::rect_stroke(window, 2.5, Stroke::new(1.4, colour), StrokeKind::Inside);
                vec![outline, bar(1.5, if is_open { 7.0 } else { 2.9 })]
            }
        });
    }
}

pub struct Button {
    name: Message,
    icon: Option<Icon>,
    shows_name: bool,
    is_primary: bool,
    is_enabled: bool,
    is_tab_stop: bool,
    width: Option<f32>,
}

impl Button {
    pub fn new(name: Message) -> Self {
        Self {
            name,
            icon: None,
            shows_name: true,
            is_primary: false,
            is_enabled: true,
            is_tab_stop: true,
            width: None,
        }
    }

    pub fn icon(icon: Icon, name: Message) -> Self {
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

    pub fn tab_stop(self, is_tab_stop: bool) -> Self {
        Self { is_tab_stop, ..self }
    }

    pub fn width(self, width: f32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// The width of its icon and its name. That is the same whether or not it is primary.
    fn content_width(&self, ui: &Ui) -> f32 {
        if !self.shows_name {
            return ICON_WIDTH;
        }
        let icon = if self.icon.is_some() { ICON_WIDTH + GAP_AFTER_ICON } else { 0.0 };
        icon + widgets::width_of(ui, &ui.say(&self.name), &bold(TYPE_SIZE))
    }

    pub fn natural_width(&self, ui: &Ui) -> f32 {
        if self.shows_name { self.content_width(ui) + PADDING } else { CONTROL_HEIGHT }
    }

    /// The least width at which its name keeps to one line.
    pub fn least_width(&self, ui: &Ui) -> f32 {
        self.content_width(ui) + LEAST_PADDING
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let palette = palette(ui);
        let is_primary = self.is_primary && self.is_enabled;
        let ink = if is_primary { palette.on_accent } else { palette.text };
        let name = ui.say(&self.name);
        let mut atoms = Atoms::default();
        if let Some(icon) = self.icon {
            atoms.push_right(Atom::paint(Vec2::splat(ICON_WIDTH), move |ui, place| {
                icon.paint(ui, place.rect, ink)
            }));
        }
        if self.shows_name {
            let font = if is_primary { bold(TYPE_SIZE) } else { FontId::proportional(TYPE_SIZE) };
            atoms.push_right(RichText::new(&name).font(font).color(ink));
        }
        let width = self.width.unwrap_or_else(|| self.natural_width(ui).min(ui.max_rect().width()));
        let size = vec2(width, CONTROL_HEIGHT);
        let mut button = egui::Button::new(atoms).gap(GAP_AFTER_ICON).wrap().min_size(size);
        if is_primary {
            button = button.fill(palette.accent);
        }
        if !self.is_tab_stop {
            button = button.sense(Sense::CLICK);
        }
        let shown = ui.allocate_ui_with_layout(size, Layout::top_down_justified(Align::Center), |ui| {
            ui.spacing_mut().button_padding.x = LEAST_PADDING / 2.0 - 1.0;
            ui.add_enabled(self.is_enabled, button)
        });
        shown.inner.widget_info(|| WidgetInfo::labeled(Role::Button, self.is_enabled, &name));
        shown.inner
    }
}

/// Shows buttons across the whole width, on as few lines as they fit on. Those of a line are equally wide if they can be.
pub fn row(ui: &mut Ui, buttons: impl IntoIterator<Item = Button>) -> Vec<Response> {
    let mut buttons = buttons.into_iter().peekable();
    let mut responses = Vec::new();
    while let Some(first) = buttons.next() {
        let gap = ui.spacing().item_spacing.x;
        let mut spare = ui.available_width() - first.least_width(ui);
        let mut line = vec![first];
        while let Some(next) = buttons.next_if(|next| gap + next.least_width(ui) <= spare) {
            spare -= gap + next.least_width(ui);
            line.push(next);
        }
        let equal_width = widgets::equal_width(ui, line.len());
        let can_be_equal = line.iter().all(|button| button.least_width(ui) <= equal_width);
        let share_of_spare = spare / line.len() as f32;
        let size = vec2(ui.available_width(), CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Min), |ui| {
            for button in line {
                let width = if can_be_equal { equal_width } else { button.least_width(ui) + share_of_spare };
                responses.push(button.width(width).show(ui));
            }
        });
    }
    responses
}
