//! One frame: the app is updated, and then drawn.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{CentralPanel, Context, Frame, Margin, Panel, ThemePreference, Ui, ViewportCommand};

use super::dialogs::{self, FileDialogs, Picker};
use super::gallery::Gallery;
use super::stage::NARROWEST_WITH_DETAILS;
use super::{keys, left_panel, menu, panel_widths, play, present, shape, solutions, stage, theme, watch};
use crate::app::{Action, App, Command, Content, Request, Side, Theme, View, WatchTab};
use crate::cancel::Cancel;
use crate::jobs::Workers;

/// In a narrower window, the large tree needs the right panel's room too.
const NARROWEST_WITH_TREE_AND_DETAILS: f32 = 1180.0;
const TALL_SCREEN: f32 = 590.0;

pub struct Window {
    app: App,
    /// Raised when the system asks the program to end, which no question may hold up.
    pub(super) interruption: Cancel,
    #[cfg(target_os = "macos")]
    pub(super) mac_menu: Option<super::mac_menu::MacMenu>,
    keys: keys::Keys,
    stage: stage::Stage,
    details: Details,
    magnifier: present::Magnifier,
    /// For one frame, after F10.
    opens_menus: bool,
    picker: Picker,
    shape: shape::Keeper,
}

/// What the right panel shows in each view.
#[derive(Default)]
struct Details {
    watch: watch::Details,
    collection: Gallery,
    solutions: solutions::Details,
}

impl Details {
    fn show(&mut self, ui: &mut Ui, app: &App) {
        match app.view() {
            View::Watch => self.watch.show(ui, app),
            View::Play => play::details(ui, app, &mut self.collection),
            View::Solutions => self.solutions.show(ui, app),
        }
    }
}

impl Window {
    /// Call it before the first frame.
    pub fn prepare(ctx: &Context) {
        theme::install(ctx);
    }

    /// Keeps its state in `folder`, if there is one.
    pub fn new(ctx: &Context, folder: Option<PathBuf>, file_dialogs: FileDialogs) -> Self {
        let ctx = ctx.clone();
        let workers = Workers::new(Arc::new(move || ctx.request_repaint()));
        Self {
            app: App::new(folder, workers.clone()),
            interruption: Cancel::default(),
            #[cfg(target_os = "macos")]
            mac_menu: None,
            keys: keys::Keys::default(),
            stage: stage::Stage::default(),
            details: Details::default(),
            magnifier: present::Magnifier::default(),
            shape: shape::Keeper::default(),
            opens_menus: false,
            picker: Picker::new(file_dialogs, workers),
        }
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn show(&mut self, ui: &mut Ui, frame: Option<&eframe::Frame>) {
        let ctx = &ui.ctx().clone();
        self.keys.handle(ctx, &self.app, self.picker.is_modal());
        let dropped: Vec<_> =
            ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().into()).collect());
        if !dropped.is_empty() {
            self.app.send(Action::Open(dropped));
        }
        self.shape.follow(ctx, &self.app);
        self.update(ctx);
        self.panels(ui);
        match self.app.dialog() {
            Some(dialog) => dialogs::show(ctx, dialog, &self.app),
            None => self.picker.show(ctx, &self.app, frame),
        }
        #[cfg(target_os = "macos")]
        if let Some(menu) = &mut self.mac_menu {
            menu.show_edit(self.app.files().request.is_some() && !self.picker.is_modal());
        }
        if self.app.has_actions() {
            ctx.request_repaint();
        }
    }

    pub fn close(&mut self) {
        self.app.update(0.0);
        self.app.close();
        self.picker.close();
    }

    fn update(&mut self, ctx: &Context) {
        if self.interruption.is_raised() {
            self.close();
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        if ctx.input(|input| input.viewport().close_requested()) && self.app.files().saving.is_some() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.app.send(Command::Quit);
        }
        let is_attended = ctx.input(|input| input.focused && input.viewport().visible() != Some(false));
        if is_attended == self.app.play().presence.has_left_window {
            self.app.send(Action::Attend(is_attended));
        }
        for request in self.app.update(ctx.input(|input| input.time)) {
            match request {
                Request::Copy(text) => ctx.copy_text(text),
                Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Request::FocusBoard => self.keys.return_to_board(ctx),
                Request::FocusField => ctx.memory_mut(|memory| memory.request_focus(play::field_id())),
                Request::FocusMenus => {
                    self.keys.begin_tabbing();
                    self.opens_menus = true;
                }
                Request::FullScreen(is_on) => ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_on)),
                Request::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
                Request::UpdateAfter(seconds) => ctx.request_repaint_after_secs(seconds as f32),
            }
        }
        ctx.set_zoom_factor(self.magnifier.zoom(ctx, &self.app));
        let theme = match self.app.settings().theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        };
        if ctx.options(|options| options.theme_preference) != theme {
            ctx.set_theme(theme);
            ctx.request_repaint();
        }
    }

    fn panels(&mut self, ui: &mut Ui) {
        let (app, palette, width) = (&self.app, theme::palette(ui), ui.available_width());
        let margin = if width < 1000.0 { 10 } else { 16 };
        let panel = |panel: Panel, width: f32, margin: i8| {
            let frame = Frame::new().fill(palette.panel).inner_margin(margin);
            panel.exact_size(width.round()).resizable(false).show_separator_line(false).frame(frame)
        };
        let ([left, right], mut edges) =
            (panel_widths::fitted(width, app.settings().panel_widths), Vec::new());
        let is_large_tree = app.shows_large_tree();
        let has_details = app.settings().show_details && !matches!(app.content(), Some(Content::Class));
        let mut stage_has_board = true;
        // A projector of 4 to 3 has the height, and not the width, for the controls to make way for the tree.
        let is_tree_on_top = is_large_tree && app.is_presenting() && ui.available_height() >= TALL_SCREEN;
        if is_tree_on_top {
            self.stage.large_tree(ui, app, present::foot(app));
        }
        if app.is_presenting() {
            let has_details = has_details && !is_tree_on_top;
            let is_wide = is_tree_on_top || has_details && !is_large_tree;
            let share = if is_wide { (width * 0.39).min(420.0) } else { 230.0 };
            panel(Panel::right("presenter"), share, 10).show(ui, |ui| {
                present::controls_at_foot(ui, app);
                if has_details {
                    self.details.show(ui, app);
                }
            });
        } else {
            menu::show(
                ui,
                app,
                Frame::new().fill(palette.panel).inner_margin(Margin::symmetric(margin - 8, 4)),
                std::mem::take(&mut self.opens_menus),
            );
            let shown =
                panel(Panel::left("controls"), left, 0).show(ui, |ui| left_panel::show(ui, app, margin));
            edges.push((Side::Left, shown.response.rect));
            let narrowest =
                if is_large_tree { NARROWEST_WITH_TREE_AND_DETAILS } else { NARROWEST_WITH_DETAILS };
            if has_details && width >= narrowest {
                let shown = panel(Panel::right("details"), right, margin).show(ui, |ui| {
                    if is_large_tree {
                        self.stage.small_board(ui, app);
                        stage_has_board = false;
                    }
                    self.details.show(ui, app);
                });
                edges.push((Side::Right, shown.response.rect));
            } else if app.shows_comparison() {
                // Without the tabs there would be no way back to the board.
                app.send(Action::ShowTab(WatchTab::Code));
            }
        }
        if is_large_tree && !is_tree_on_top {
            let foot =
                if stage_has_board { (ui.available_height() * 0.28).clamp(118.0, 220.0) } else { 104.0 };
            self.stage.large_tree(ui, app, foot);
        }
        CentralPanel::no_frame()
            .frame(Frame::new().fill(palette.stage))
            .show(ui, |ui| self.stage.show(ui, app, stage_has_board));
        for (side, panel) in edges {
            panel_widths::drag_edge(ui, app, side, panel);
        }
    }
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.show(ui, Some(frame));
    }

    /// Keeps saves and counts going while the window is hidden.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().visible()) == Some(false) {
            self.update(ctx);
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }
}
