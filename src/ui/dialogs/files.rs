//! Asks for a file: with the system's dialog, or with our own where the system has none.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use eframe::egui::Context;

use super::browser::{Browser, Choice};
use crate::app::{Action, App, FileRequest};
use crate::jobs::{Background, Workers};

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
    Chosen(Vec<PathBuf>),
    NoDialog,
}

pub struct Picker {
    kind: FileDialogs,
    system: Background<(), Reply>,
    browser: Option<Browser>,
    workers: Workers,
}

impl Picker {
    pub fn new(kind: FileDialogs, workers: Workers) -> Self {
        Self { kind, system: Background::default(), browser: None, workers }
    }

    /// Where the dialog is a program of its own, it would outlive us.
    pub fn close(&mut self) {
        if cfg!(target_os = "linux") && self.system.is_busy() {
            let parent = std::process::id().to_string();
            std::process::Command::new("pkill")
                .args(["--parent", &parent, "--exact", "zenity"])
                .status()
                .ok();
        }
        self.system.forget();
    }

    pub fn is_modal(&self) -> bool {
        self.browser.is_some()
    }

    pub fn show(&mut self, ctx: &Context, app: &App, window: Option<&eframe::Frame>) {
        self.browser.take_if(|_| app.files().request.is_none());
        let Some(request) = &app.files().request else { return };
        let choice = match request {
            FileRequest::Open => Choice::FileToOpen,
            FileRequest::OpenFolder => Choice::Folder { title: "Mark a folder" },
            FileRequest::Save(save) => Choice::NewFile { suggested_name: save.path.to_string_lossy().into() },
            FileRequest::SaveReports(_) => Choice::Folder { title: "Where to put the folder of reports" },
        };
        let folder = app.files().last_folder.clone();
        match self.system.take() {
            Some(((), Reply::Chosen(paths))) => {
                return app.send(Action::FilesChosen { paths, has_asked: true });
            }
            Some(((), Reply::NoDialog)) => self.kind = FileDialogs::BuiltIn,
            None if self.system.is_busy() => return,
            // Its thread crashed.
            None if self.system.key().is_some() => self.kind = FileDialogs::BuiltIn,
            None => {}
        }
        if self.kind == FileDialogs::System {
            self.ask_system(choice, folder, window);
        } else if let Some(path) =
            self.browser.get_or_insert_with(|| Browser::new(choice, folder)).show(ctx, &self.workers)
        {
            self.browser = None;
            app.send(Action::FilesChosen { paths: Vec::from_iter(path), has_asked: false });
        }
    }

    /// The dialog is made on this thread, which macOS needs, and waited for on another.
    fn ask_system(&mut self, choice: Choice, folder: Option<PathBuf>, window: Option<&eframe::Frame>) {
        let mut dialog = rfd::AsyncFileDialog::new();
        let started = Instant::now();
        if let Some(window) = window {
            dialog = dialog.set_parent(window);
        }
        if let Some(folder) = folder {
            dialog = dialog.set_directory(folder);
        }
        let answer: Pin<Box<dyn Future<Output = Option<Vec<rfd::FileHandle>>> + Send>> = match choice {
            Choice::Folder { title } => {
                let folder = dialog.set_title(title).pick_folder();
                Box::pin(async { folder.await.map(|folder| vec![folder]) })
            }
            Choice::NewFile { suggested_name } => {
                let file = dialog.set_title("Save").set_file_name(suggested_name).save_file();
                Box::pin(async { file.await.map(|file| vec![file]) })
            }
            Choice::FileToOpen => Box::pin(
                dialog.set_title("Open a position, a list of boards, or several to mark").pick_files(),
            ),
        };
        self.system.start((), &self.workers, move |(), _| {
            Some(match pollster::block_on(answer) {
                None if HAS_FAILED.load(Ordering::Relaxed) || started.elapsed() < TOO_QUICK => {
                    Reply::NoDialog
                }
                files => Reply::Chosen(files.iter().flatten().map(|file| file.path().to_owned()).collect()),
            })
        });
    }
}
