//! The window: it draws the app's state and tells the app what was done. Only this knows egui.

mod board;
mod button;
mod controls;
mod dialogs;
mod field;
mod keys;
mod launch;
mod legend;
mod menu;
mod paint;
mod play;
mod solutions;
mod stage;
mod theme;
mod watch;
mod widgets;

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{CentralPanel, Context, Frame, Margin, Panel, ThemePreference, Ui, ViewportCommand};

pub use self::dialogs::FileDialogs;
pub use self::launch::main;
use crate::app::command::Command;
use crate::app::{App, Request, Theme, View};
use crate::jobs::Waker;
use crate::jobs::opened::Input;
use crate::notation::read::Options;

pub struct Window {
    pub app: App,
    keys: keys::Keys,
    stage: stage::Stage,
    watch_details: watch::Details,
    solution_details: solutions::Details,
    picker: dialogs::Picker,
}

impl Window {
    /// Call it before the first frame.
    pub fn prepare(ctx: &Context) {
        theme::install(ctx);
    }

    /// Keeps its state in `folder`, if there is one.
    pub fn new(ctx: &Context, folder: Option<PathBuf>, file_dialogs: FileDialogs) -> Self {
        let ctx = ctx.clone();
        let wake: Waker = Arc::new(move || ctx.request_repaint());
        Self {
            app: App::new(folder, wake.clone()),
            keys: keys::Keys::default(),
            stage: stage::Stage::default(),
            watch_details: watch::Details::default(),
            solution_details: solutions::Details::default(),
            picker: dialogs::Picker::new(file_dialogs, wake),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, frame: Option<&eframe::Frame>) {
        let ctx = &ui.ctx().clone();
        let has_input = ctx.input(|input| !input.events.is_empty());
        self.keys.handle(ctx, &mut self.app, self.picker.is_modal());
        if let Some(file) = ctx.input(|input| input.raw.dropped_files.first().cloned()) {
            self.app.open(Input::File(file.path().into()), Options::default());
        }
        self.tick(ctx);
        self.app.comparisons.is_shown = false;
        self.panels(ui);
        // A dialog opened by the last one's Enter must not hear that key too.
        if self.app.dialog.is_some() {
            dialogs::show(ctx, &mut self.app)
        } else {
            self.picker.show(ctx, &mut self.app, frame)
        }
        self.tick(ctx);
        // What a control has changed shows in the next frame.
        if has_input {
            ctx.request_repaint();
        }
    }

    /// Runs before the panels, so that they show the latest, and after, to act on what they changed.
    fn tick(&mut self, ctx: &Context) {
        if let Some(seconds) = self.app.tick(ctx.input(|input| input.time)) {
            ctx.request_repaint_after_secs(seconds as f32);
        }
        if ctx.input(|input| input.viewport().close_requested()) && self.app.is_saving() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.app.run(Command::Quit);
        }
        for request in self.app.requests.drain(..) {
            match request {
                Request::Copy(text) => ctx.copy_text(text),
                Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Request::FullScreen(is_on) => ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_on)),
                Request::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            }
        }
        ctx.set_zoom_factor(self.app.settings.zoom());
        ctx.set_theme(match self.app.settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }

    fn panels(&mut self, ui: &mut Ui) {
        let (app, palette, width) = (&mut self.app, theme::palette(ui), ui.available_width());
        let margin = if width < 1000.0 { 10 } else { 16 };
        let side = |panel: Panel, width: f32, margin: i8| {
            panel
                .exact_size(width.round())
                .resizable(false)
                .show_separator_line(false)
                .frame(Frame::new().fill(palette.panel).inner_margin(margin))
        };
        if app.is_presenting {
            side(Panel::right("presenter"), width * 0.34, 24).show(ui, |ui| watch::presenter(ui, app));
        } else {
            let bar = Frame::new().fill(palette.panel).inner_margin(Margin::symmetric(margin - 8, 4));
            Panel::top("menu").frame(bar).exact_size(34.0).show(ui, |ui| menu::show(ui, app));
            side(Panel::left("controls"), (width * 0.21).clamp(228.0, 264.0), 0)
                .show(ui, |ui| controls::show(ui, app, margin));
            if app.settings.show_details && width >= 720.0 {
                side(Panel::right("details"), (width * 0.26).clamp(232.0, 460.0), margin).show(ui, |ui| {
                    match app.settings.view {
                        View::Watch => self.watch_details.show(ui, app),
                        View::Play => play::details(ui, app),
                        View::Solutions => self.solution_details.show(ui, app),
                    }
                });
            }
        }
        CentralPanel::no_frame()
            .frame(Frame::new().fill(palette.stage))
            .show(ui, |ui| self.stage.show(ui, app));
    }
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.show(ui, Some(frame));
    }

    /// Keeps saves and counts going while the window is hidden.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.tick(ctx);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.close();
    }
}
