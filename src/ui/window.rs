//! One frame: the app is updated, and then drawn.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use eframe::egui::{Context, ThemePreference, Ui, ViewportCommand};

use super::check::CheckUi;
use super::dialogs::{self, FileDialogs, Picker};
use super::focus::{self, FocusKeeper};
use super::launches::{self, Launches};
use super::play::PlayUi;
use super::puzzles::PuzzlesUi;
use super::screen_reader::Narrator;
use super::solutions::SolutionsUi;
use super::top_bar::TopBar;
use super::view_ui::ViewUi;
use super::watch::WatchUi;
use super::{game_controls, keys, paint, scale, speaker, theme, window_shape};
use crate::app::{Action, App, Command, Request, Theme, View};
use crate::cancel::Cancel;
use crate::jobs::Workers;
use crate::message::message;
use crate::one_window::{Launch, Owner};

/// The app, with all that the toolkit needs to remember about it between frames.
pub struct Window {
    app: App,
    /// Raised when the system asks the program to end, which no question may hold up.
    pub(super) interruption: Cancel,
    #[cfg(target_os = "macos")]
    mac_menu: Option<super::mac_menu::MacMenu>,
    launches: Launches,
    keys: keys::Keys,
    views: ViewUis,
    /// This is set for one frame, after F10.
    opens_menus: bool,
    /// This is set for one frame, after the key for the board.
    goes_to_board: bool,
    focus: FocusKeeper,
    narrator: Narrator,
    picker: Picker,
    shape: window_shape::ShapeTracker,
}

#[derive(Default)]
struct ViewUis {
    watch: WatchUi,
    play: PlayUi,
    solutions: SolutionsUi,
    puzzles: PuzzlesUi,
    check: CheckUi,
}

impl ViewUis {
    fn get_mut(&mut self, view: View) -> &mut dyn ViewUi {
        match view {
            View::Watch => &mut self.watch,
            View::Play => &mut self.play,
            View::Solutions => &mut self.solutions,
            View::Puzzles => &mut self.puzzles,
            View::Check => &mut self.check,
        }
    }
}

impl Window {
    /// Installs the fonts and the styles. Call it before the first frame.
    pub fn prepare(ctx: &Context) {
        theme::install(ctx);
    }

    /// Keeps its state in `folder`, if there is one, and asks `today` for the date.
    pub fn new(
        ctx: &Context,
        folder: Option<PathBuf>,
        file_dialogs: FileDialogs,
        today: fn() -> NaiveDate,
    ) -> Self {
        let ctx = ctx.clone();
        let workers = Workers::new(Arc::new(move || ctx.request_repaint()));
        Self {
            app: App::new(folder, workers.clone(), today),
            interruption: Cancel::default(),
            #[cfg(target_os = "macos")]
            mac_menu: None,
            launches: Launches::default(),
            keys: keys::Keys::default(),
            views: ViewUis::default(),
            shape: window_shape::ShapeTracker::default(),
            opens_menus: false,
            goes_to_board: false,
            focus: FocusKeeper::default(),
            narrator: Narrator::default(),
            picker: Picker::new(file_dialogs, workers),
        }
    }

    /// Opens what the program was started with. An `owner` brings what later starts hand over, too.
    pub fn launch(&mut self, ctx: &Context, launch: Launch, owner: Option<Owner>) {
        self.launches = Launches::new(launch, owner, ctx);
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Runs one frame. Tests have no `frame`, which is the parent of the system's file dialog.
    pub fn show(&mut self, ui: &mut Ui, frame: Option<&eframe::Frame>) {
        let ctx = &ui.ctx().clone();
        self.keys.handle(ctx, &self.app, self.picker.is_modal());
        self.open_dropped_files(ctx);
        self.shape.follow(ctx, &self.app);
        self.update(ctx);
        speaker::set_language(ctx, self.app.language());
        self.show_view(ui);
        match self.app.dialog() {
            Some(dialog) => dialogs::show(ctx, dialog, &self.app),
            None => self.picker.show(ctx, &self.app, frame),
        }
        self.focus.follow(ctx, self.app.dialog().is_some() || self.picker.is_modal());
        if std::mem::take(&mut self.goes_to_board) && !focus::go_to_board(ctx) {
            self.narrator.announce(message!("spoken-no-board"));
        }
        self.narrator.narrate(ctx, &self.app);
        #[cfg(target_os = "macos")]
        if frame.is_some() {
            self.update_mac_menu(ctx);
        }
        if self.app.has_actions() {
            ctx.request_repaint();
        }
    }

    /// Installs the system's menu bar, and again whenever the language changes.
    #[cfg(target_os = "macos")]
    fn update_mac_menu(&mut self, ctx: &Context) {
        let language = self.app.language();
        if self.mac_menu.as_ref().is_none_or(|menu| menu.tag != language.translation().tag) {
            self.mac_menu = super::mac_menu::MacMenu::install(ctx.clone(), language).ok();
        }
        if let Some(menu) = &mut self.mac_menu {
            menu.show_edit(self.app.files().request.is_some() && !self.picker.is_modal());
        }
    }

    pub fn close(&mut self) {
        self.app.update(Duration::ZERO);
        self.app.close();
        self.picker.close();
    }

    fn open_dropped_files(&self, ctx: &Context) {
        let dropped: Vec<_> =
            ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().into()).collect());
        if !dropped.is_empty() {
            self.app.send(Action::Open(dropped));
        }
    }

    fn show_view(&mut self, ui: &mut Ui) {
        let takes_focus = std::mem::take(&mut self.opens_menus);
        let menus = View::ALL.map(|view| self.views.get_mut(view).menu());
        let view = self.views.get_mut(self.app.view());
        TopBar { view, menus, takes_focus }.show(ui, &self.app);
        view.show(ui, &self.app);
    }

    /// Brings the app up to date without drawing it.
    pub fn update(&mut self, ctx: &Context) {
        let is_asked_to_close = ctx.input(|input| input.viewport().close_requested());
        self.handle_closing(ctx, is_asked_to_close);
        let has_focus = ctx.input(|input| input.focused && input.viewport().visible() != Some(false));
        if has_focus != self.app.has_focus() {
            self.app.send(Action::FocusChanged(has_focus));
        }
        let now = Duration::try_from_secs_f64(ctx.input(|input| input.time)).unwrap_or_default();
        for request in self.app.update(now) {
            self.fulfil(request, ctx);
        }
        self.launches.follow(ctx, &self.app);
        // A question is of no use in a window that cannot be seen.
        if is_asked_to_close && !self.app.has_closed() {
            launches::raise(ctx);
        }
        ctx.set_zoom_factor(scale::zoom(ctx, &self.app));
        self.apply_theme(ctx);
    }

    /// Closes at once if the system demands it. The close button may first lead to a question.
    fn handle_closing(&mut self, ctx: &Context, is_asked_to_close: bool) {
        if self.interruption.is_raised() {
            self.close();
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        if is_asked_to_close && !self.app.has_closed() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.app.send(Command::Quit);
        }
    }

    fn apply_theme(&self, ctx: &Context) {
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

    fn fulfil(&mut self, request: Request, ctx: &Context) {
        match request {
            Request::Copy(text) => ctx.copy_text(text),
            Request::CopyPicture(pixels) => ctx.copy_image(paint::image_of(&pixels)),
            Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Request::FocusBoard => self.keys.return_to_board(ctx),
            Request::Announce(text) => self.narrator.announce(text),
            Request::GoToBoard => {
                self.keys.begin_tabbing();
                self.goes_to_board = true;
            }
            Request::FocusField => ctx.memory_mut(|memory| memory.request_focus(game_controls::field_id())),
            Request::FocusMenus => {
                self.keys.begin_tabbing();
                self.opens_menus = true;
            }
            Request::FullScreen(is_on) => ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_on)),
            Request::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Request::UpdateAfter(wait) => ctx.request_repaint_after(wait),
        }
    }
}

impl eframe::App for Window {
    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        self.show(ui, Some(frame));
    }

    /// Keeps saves, counts and closing going while the window is hidden. Wayland does not say when it is, so this runs
    /// before every frame too.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.update(ctx);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.close();
    }
}
