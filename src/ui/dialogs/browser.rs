//! Our own file dialog. The one crate for this, egui-file-dialog, needs an older egui.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use eframe::egui::{Align2, Button, Context, Label, ScrollArea, TextEdit, Ui};

use super::{Answer, Choice, modal};
use crate::jobs::{Task, Waker};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets::{self, Push};
use crate::words::{capitalised, excerpt};

/// Folders sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    is_file: bool,
    name: OsString,
}

pub struct Browser {
    folder: PathBuf,
    name: String,
    is_save: bool,
    entries: Result<Vec<Entry>, String>,
    listing: Option<Task<Result<Vec<Entry>, String>>>,
    has_had_focus: bool,
    wake: Waker,
}

impl Browser {
    /// With a name to suggest, it saves; without, it opens.
    pub fn new(name: Option<String>, folder: Option<PathBuf>, wake: &Waker) -> Self {
        let home = directories::UserDirs::new()
            .map(|folders| folders.document_dir().unwrap_or(folders.home_dir()).to_owned());
        let (is_save, name) = (name.is_some(), name.unwrap_or_default());
        let mut browser = Self {
            folder: PathBuf::new(),
            name,
            is_save,
            entries: Ok(Vec::new()),
            listing: None,
            has_had_focus: false,
            wake: wake.clone(),
        };
        browser.enter(folder.or(home).unwrap_or_else(|| ".".into()));
        browser
    }

    fn enter(&mut self, folder: PathBuf) {
        (self.folder, self.entries) = (folder.clone(), Ok(Vec::new()));
        self.listing = Some(Task::compute(&self.wake, move |_| {
            Some(list(&folder).map_err(|error| capitalised(&crate::files::cause(&error))))
        }));
    }

    /// Returns the answer once there is one: a path, or `None` for Cancel.
    pub fn show(&mut self, ctx: &Context) -> Option<Option<PathBuf>> {
        if let Some(entries) =
            Task::take_from(&mut self.listing).unwrap_or_else(|crash| vec![Err(crash.to_string())]).pop()
        {
            self.entries = entries;
        }
        let (title, verb) = if self.is_save { ("Save as", "Save") } else { ("Open a file", "Open") };
        let answer = modal(ctx, title, 520.0, |ui| {
            self.body(ui);
            Choice { is_allowed: !self.name.trim().is_empty(), ..Choice::of(verb) }
        })?;
        let path = self.folder.join(self.name.trim());
        match answer {
            Answer::No => Some(None),
            Answer::Yes if path.is_dir() => {
                (self.name, self.has_had_focus) = (String::new(), false);
                self.enter(path);
                None
            }
            Answer::Yes => Some(Some(path)),
        }
    }

    fn body(&mut self, ui: &mut Ui) {
        let mut next = None;
        ui.horizontal(|ui| {
            let parent = self.folder.parent();
            next = parent.map(Path::to_owned).filter(|_| Push::new("Up").show(ui).clicked());
            ui.add(Label::new(excerpt(&self.folder.to_string_lossy(), 300)).truncate());
        });
        widgets::well(ui).inner_margin(4).show(ui, |ui| {
            let (area, entries) = (
                ScrollArea::vertical().max_height(190.0).min_scrolled_height(190.0).auto_shrink(false),
                self.entries.as_deref(),
            );
            ui.spacing_mut().item_spacing.y = 0.0;
            area.show_rows(ui, 27.0, entries.map_or(1, <[_]>::len), |ui, shown| match entries {
                Err(cause) => _ = widgets::note(ui, format!("This folder cannot be read. {cause}.")),
                Ok(entries) => {
                    for Entry { is_file, name } in &entries[shown] {
                        let text = excerpt(&name.to_string_lossy(), 70) + if *is_file { "" } else { "/" };
                        let button = Button::selectable(*name == *self.name, text)
                            .right_text("")
                            .min_size([ui.available_width(), 27.0].into());
                        match ui.add(button).clicked() {
                            true if *is_file => self.name = name.to_string_lossy().into(),
                            true => next = Some(self.folder.join(name)),
                            false => {}
                        }
                    }
                }
            });
        });
        let field = TextEdit::singleline(&mut self.name)
            .hint_text("A name, or a whole path")
            .align(Align2::LEFT_CENTER);
        let response =
            ui.add_sized([ui.available_width(), CONTROL_HEIGHT], field).accessible_name("File name");
        self.has_had_focus |= response.has_focus() && !ui.is_sizing_pass();
        if !self.has_had_focus {
            response.request_focus();
            widgets::select_all(&response, &self.name);
        }
        next.into_iter().for_each(|folder| self.enter(folder));
    }
}

fn list(folder: &Path) -> std::io::Result<Vec<Entry>> {
    let entries = folder
        .read_dir()?
        .filter_map(Result::ok)
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut entries: Vec<_> =
        entries.map(|entry| Entry { is_file: !entry.path().is_dir(), name: entry.file_name() }).collect();
    entries.sort();
    Ok(entries)
}
