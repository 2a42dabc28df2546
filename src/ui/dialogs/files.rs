//! Asks for a file: with the system's dialog, or with our own where the system has none.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use eframe::egui::Context;

use super::browser::{Browser, BrowserAnswer, PathWanted};
use crate::app::{Action, App, FileRequest};
use crate::jobs::{Background, Workers};
use crate::language::Language;
use crate::message::message;
use crate::system::System;

/// No one cancels a dialog this quickly, so there was none.
const TOO_QUICK: Duration = Duration::from_millis(250);

/// Without a portal or zenity, rfd answers as if the user had cancelled, and only logs an error.
static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Watches the log for that error, and sets [`HAS_FAILED`].
struct FailureListener;

impl log::Log for FailureListener {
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
    if log::set_logger(&FailureListener).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileDialogs {
    System,
    BuiltIn,
}

enum SystemReply {
    Chosen(Vec<PathBuf>),
    NoDialog,
}

impl SystemReply {
    /// rfd gives no paths for Cancel, and also when zenity is missing or fails.
    fn of(paths: Vec<PathBuf>, waited: Duration, has_logged_failure: bool) -> Self {
        if paths.is_empty() && (has_logged_failure || waited < TOO_QUICK) {
            return Self::NoDialog;
        }
        Self::Chosen(paths)
    }
}

pub struct Picker {
    kind: FileDialogs,
    system: Background<(), SystemReply>,
    browser: Option<Browser>,
    workers: Workers,
}

impl Picker {
    pub fn new(kind: FileDialogs, workers: Workers) -> Self {
        Self { kind, system: Background::default(), browser: None, workers }
    }

    /// Closes the system's dialog. Where that is a program of its own, it would otherwise outlive ours.
    pub fn close(&mut self) {
        if System::HERE == System::Linux && self.system.is_busy() {
            let parent = std::process::id().to_string();
            std::process::Command::new("pkill")
                .args(["--parent", &parent, "--exact", "zenity"])
                .status()
                .ok();
        }
        self.system.forget();
    }

    /// Whether our own dialog is open over the window.
    pub fn is_modal(&self) -> bool {
        self.browser.is_some()
    }

    pub fn show(&mut self, ctx: &Context, app: &App, window: Option<&eframe::Frame>) {
        let Some(request) = &app.files().request else {
            self.browser = None;
            return;
        };
        let wanted = match request {
            FileRequest::Open => PathWanted::FileToOpen,
            FileRequest::OpenFolder => PathWanted::Folder { title: message!("chooser-folder-to-mark") },
            FileRequest::Save(save) => PathWanted::NewFile {
                suggested_name: save.path.to_string_lossy().into(),
                extension: save.extension(),
            },
            FileRequest::SaveReports(_) => {
                PathWanted::Folder { title: message!("chooser-folder-for-reports") }
            }
        };
        match self.system.take() {
            Some(((), SystemReply::Chosen(paths))) => {
                return app.send(Action::FilesChosen { paths, has_asked: true });
            }
            Some(((), SystemReply::NoDialog)) => self.kind = FileDialogs::BuiltIn,
            None if self.system.is_busy() => return,
            // Its thread crashed.
            None if self.system.key().is_some() => self.kind = FileDialogs::BuiltIn,
            None => {}
        }
        // zenity does not start in a folder that is gone.
        let folder = || app.files().last_folder.clone().filter(|folder| folder.is_dir());
        if self.kind == FileDialogs::System {
            self.ask_system(wanted, folder(), window, app.language());
            return;
        }
        let browser = self.browser.get_or_insert_with(|| Browser::new(wanted, folder()));
        let paths = match browser.show(ctx, &self.workers) {
            Some(BrowserAnswer::Chosen(path)) => vec![path],
            Some(BrowserAnswer::Cancelled) => Vec::new(),
            None => return,
        };
        self.browser = None;
        app.send(Action::FilesChosen { paths, has_asked: false });
    }

    /// The dialog is made on this thread, which macOS needs, and waited for on another.
    fn ask_system(
        &mut self,
        wanted: PathWanted,
        folder: Option<PathBuf>,
        window: Option<&eframe::Frame>,
        language: &Language,
    ) {
        let mut dialog = rfd::AsyncFileDialog::new();
        let started = Instant::now();
        if let Some(window) = window {
            dialog = dialog.set_parent(window);
        }
        if let Some(folder) = folder {
            dialog = dialog.set_directory(folder);
        }
        let answer: Pin<Box<dyn Future<Output = Option<Vec<rfd::FileHandle>>> + Send>> = match wanted {
            PathWanted::Folder { title } => {
                let folder = dialog.set_title(language.say(title)).pick_folder();
                Box::pin(async { folder.await.map(|folder| vec![folder]) })
            }
            PathWanted::NewFile { suggested_name, extension } => {
                // Windows and macOS add an extension only from a filter.
                let dialog = dialog.add_filter(format!("*.{extension}"), &[extension]);
                let title = language.say(message!("chooser-save"));
                let file = dialog.set_title(title).set_file_name(suggested_name).save_file();
                Box::pin(async { file.await.map(|file| vec![file]) })
            }
            PathWanted::FileToOpen => {
                let title = language.say(message!("chooser-open-several"));
                Box::pin(dialog.set_title(title).pick_files())
            }
        };
        self.system.start((), &self.workers, move |(), _| {
            let files = pollster::block_on(answer).unwrap_or_default();
            let paths = files.iter().map(|file| file.path().to_owned()).collect();
            Some(SystemReply::of(paths, started.elapsed(), HAS_FAILED.load(Ordering::Relaxed)))
        });
    }
}

#[test]
fn no_file_at_once_or_after_an_error_means_that_there_was_no_dialog() {
    let is_missing = |paths, milliseconds, has_failed| {
        matches!(
            SystemReply::of(paths, Duration::from_millis(milliseconds), has_failed),
            SystemReply::NoDialog
        )
    };
    assert!(is_missing(vec![], 20, false) && is_missing(vec![], 2000, true));
    assert!(!is_missing(vec![], 2000, false) && !is_missing(vec!["a.txt".into()], 20, true));
}
