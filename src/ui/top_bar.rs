//! The top bar: the menus, and the tabs of the five views.

use eframe::egui::{Frame, Panel, Rect, Ui, UiBuilder, pos2, vec2};

use super::menu::{self, Menu};
use super::theme::palette;
use super::widgets;
use crate::app::{App, Command, View};

const HEIGHT: f32 = 44.0;
const HEIGHT_IN_A_LOW_WINDOW: f32 = 38.0;
/// The room that the menus take in any view, so that the tabs keep their place.
const MENUS_WIDTH: f32 = 290.0;
const MENUS_HEIGHT: f32 = 26.0;
const TABS_WIDTH: f32 = 460.0;
const TABS_HEIGHT: f32 = 32.0;
/// With less room than this beside the menus, the tabs have a line of their own.
const NARROWEST_TABS: f32 = 280.0;
const MARGIN: f32 = 8.0;

/// `takes_focus` if the keyboard is to go to the first menu.
pub fn show(ui: &mut Ui, app: &App, view_menu: Menu, takes_focus: bool) {
    let has_one_line = ui.available_width() >= MENUS_WIDTH + NARROWEST_TABS + MARGIN;
    let line = if widgets::is_low(ui) { HEIGHT_IN_A_LOW_WINDOW } else { HEIGHT };
    let height = if has_one_line { line } else { line + MENUS_HEIGHT };
    let panel = Panel::top("top bar").exact_size(height).show_separator_line(false);
    panel.frame(Frame::new().fill(palette(ui).panel)).show(ui, |ui| {
        let bar = ui.max_rect();
        let menus_top = if has_one_line { bar.center().y - MENUS_HEIGHT / 2.0 } else { bar.top() + 3.0 };
        let menus = Rect::from_min_size(
            pos2(bar.left() + MARGIN, menus_top),
            vec2(MENUS_WIDTH - MARGIN, MENUS_HEIGHT),
        );
        menu::show(
            &mut ui.new_child(UiBuilder::new().max_rect(menus).id_salt("menus")),
            app,
            view_menu,
            takes_focus,
        );

        let leftmost = bar.left() + if has_one_line { MENUS_WIDTH } else { MARGIN };
        let width = TABS_WIDTH.min(bar.right() - MARGIN - leftmost);
        let left = leftmost.max(bar.center().x - width / 2.0);
        let top = bar.bottom() - (line + TABS_HEIGHT) / 2.0;
        let place = Rect::from_min_size(pos2(left, top), vec2(width, TABS_HEIGHT));
        tabs(&mut ui.new_child(UiBuilder::new().max_rect(place).id_salt("tabs")), app);
    });
}

fn tabs(ui: &mut Ui, app: &App) {
    let views = View::ALL.map(|view| (view, view.label().name));
    if let Some(view) = widgets::segments(ui, app.view(), &views) {
        app.send(Command::Show(view));
    }
}
