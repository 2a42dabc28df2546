//! Asks for a file: with the system's dialog, or with our own where the system has none.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use eframe::egui::Context;

use super::browser::Browser;
use crate::app::App;
use crate::jobs::{Task, Waker};

/// No one cancels a dialog this quickly, so there was none.
const TOO_QUICK: Duration = Duration::from_millis(250);

/// Without a portal or zenity, rfd answers as if the user had cancelled, and only logs an error.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

struct Listener;

impl log::Log for Listener {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("with zenity") {
            HAS_FAILED.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

pub fn watch_for_missing_dialog() {
    if log::set_logger(&Listener).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileDialogs {
    System,
    BuiltIn,
}

enum Reply {
    Chosen(Option<PathBuf>),
    NoDialog,
}

pub struct Picker {
    kind: FileDialogs,
    system: Option<Task<Reply>>,
    browser: Option<Browser>,
    wake: Waker,
}

impl Picker {
    pub fn new(kind: FileDialogs, wake: Waker) -> Self {
        Self { kind, system: None, browser: None, wake }
    }

    pub fn is_modal(&self) -> bool {
        self.browser.is_some()
    }

    pub fn show(&mut self, ctx: &Context, app: &mut App, window: Option<&eframe::Frame>) {
        match Task::take_from(&mut self.system).unwrap_or(vec![Reply::NoDialog]).pop() {
            Some(Reply::Chosen(path)) => {
                self.system = None;
                app.file_chosen(path, true);
            }
            Some(Reply::NoDialog) => (self.kind, self.system) = (FileDialogs::BuiltIn, None),
            None => {}
        }
        self.browser.take_if(|_| app.file_request.is_none());
        let Some(request) = app.file_request.as_ref().filter(|_| self.system.is_none()) else { return };
        let name = request.suggested_name().map(|name| name.to_string_lossy().into_owned());
        if self.kind == FileDialogs::System {
            self.system = Some(ask_system(name, app.last_folder.clone(), window, &self.wake));
        } else if let Some(path) = self
            .browser
            .get_or_insert_with(|| Browser::new(name, app.last_folder.clone(), &self.wake))
            .show(ctx)
        {
            self.browser = None;
            app.file_chosen(path, false);
        }
    }
}

/// The dialog is made on this thread, which macOS needs, and waited for on another.
fn ask_system(
    name: Option<String>,
    folder: Option<PathBuf>,
    window: Option<&eframe::Frame>,
    wake: &Waker,
) -> Task<Reply> {
    let dialog =
        window.into_iter().fold(rfd::AsyncFileDialog::new(), |dialog, window| dialog.set_parent(window));
    let dialog = folder.into_iter().fold(dialog, rfd::AsyncFileDialog::set_directory);
    let started = Instant::now();
    let answer: std::pin::Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match name {
        Some(name) => Box::pin(dialog.set_title("Save").set_file_name(name).save_file()),
        None => Box::pin(dialog.set_title("Open a position or a list of boards").pick_file()),
    };
    Task::compute(wake, move |_| {
        Some(match pollster::block_on(answer) {
            None if HAS_FAILED.load(Ordering::Relaxed) || started.elapsed() < TOO_QUICK => Reply::NoDialog,
            file => Reply::Chosen(file.map(|file| file.path().to_owned())),
        })
    })
}
