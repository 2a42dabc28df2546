//! The top bar: the menus, the tabs of the five views, and the buttons that change the window.

use eframe::egui::{Align, Frame, Layout, Panel, Rect, Ui, UiBuilder, pos2, vec2};

use super::button::{Button, Icon};
use super::menu::{self, Menu};
use super::speaker::Speaker;
use super::theme::{CONTROL_HEIGHT, palette};
use super::view_ui::ViewUi;
use super::{panels, widgets};
use crate::app::{App, Command, Setting, View};
use crate::message::message;

const LINE_HEIGHT: f32 = 42.0;
const USUAL_TABS_WIDTH: f32 = 460.0;
const TABS_HEIGHT: f32 = CONTROL_HEIGHT + 4.0;
const MARGIN: f32 = 8.0;

pub struct TopBar<'a> {
    pub view: &'a dyn ViewUi,
    /// The menus of all views. There is room for the widest, so that the tabs keep their place.
    pub menus: [Menu; View::ALL.len()],
    /// Whether the keyboard is to go to the first menu.
    pub takes_focus: bool,
}

impl TopBar<'_> {
    pub fn show(self, ui: &mut Ui, app: &App) {
        let views = View::ALL.map(|view| (view, view.label().name));
        let menus_width = self.menus.map(|own| menu::width(ui, own)).into_iter().fold(0.0, f32::max);
        let mut buttons_width = CONTROL_HEIGHT;
        if app.is_presenting() {
            buttons_width += leave_button().natural_width(ui) + ui.spacing().item_spacing.x;
        }
        let room_between = ui.available_width() - menus_width - buttons_width - 4.0 * MARGIN;
        let least_tabs_width = widgets::width_of_segments(ui, &views);
        // Where the tabs have no room beside the menus, they have a line of their own.
        let has_one_line = room_between >= least_tabs_width;

        let height = if has_one_line { LINE_HEIGHT } else { 2.0 * LINE_HEIGHT - MARGIN };
        panels::fixed(Panel::top("top-bar"), height).frame(Frame::new().fill(palette(ui).panel)).show(
            ui,
            |ui| {
                let bar = ui.max_rect().shrink2(vec2(MARGIN, 0.0));
                let first_line = Rect::from_min_size(bar.min, vec2(bar.width(), LINE_HEIGHT));
                let menus = first_line.with_max_x(bar.left() + menus_width).shrink2(vec2(0.0, MARGIN));
                menu::show(&mut child(ui, "menus", menus), app, self.view.menu(), self.takes_focus);

                let mut room = bar.x_range();
                if has_one_line {
                    room = (menus.right() + MARGIN..=bar.right() - buttons_width - MARGIN).into();
                }
                let width = USUAL_TABS_WIDTH.max(least_tabs_width).min(room.span());
                let left = (bar.center().x - width / 2.0).min(room.max - width).max(room.min);
                let top = bar.bottom() - (LINE_HEIGHT + TABS_HEIGHT) / 2.0;
                let tabs = Rect::from_min_size(pos2(left, top), vec2(width, TABS_HEIGHT));
                let mut tabs = child(ui, "tabs", tabs);
                if let Some(view) =
                    widgets::segments(&mut tabs, message!("choice-of-view"), app.view(), &views)
                {
                    app.send(Command::Show(view));
                }

                let buttons = first_line.shrink2(vec2(0.0, (LINE_HEIGHT - CONTROL_HEIGHT) / 2.0));
                child(ui, "buttons", buttons)
                    .with_layout(Layout::right_to_left(Align::Min), |ui| self.buttons(ui, app));
            },
        );
    }

    fn buttons(&self, ui: &mut Ui, app: &App) {
        // The command's own tip speaks of entering, so this button has none.
        if app.is_presenting() && leave_button().show(ui).clicked() {
            app.send(Command::Present);
        }
        if !self.view.has_details(app) {
            return;
        }
        let (switch, is_open) = panels::details_switch(ui, app);
        let name = if is_open { message!("top-hide-panel") } else { message!("top-show-panel") };
        if Button::icon(Icon::RightPanel { is_open }, name.clone())
            .show(ui)
            .on_hover_text(ui.say(&name))
            .clicked()
        {
            app.send(Setting::Switch(switch, !is_open));
        }
    }
}

fn leave_button() -> Button {
    Button::new(message!("top-leave"))
}

fn child(ui: &mut Ui, name: &str, place: Rect) -> Ui {
    ui.new_child(UiBuilder::new().max_rect(place).id_salt(name))
}
