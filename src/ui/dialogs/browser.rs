//! Our own file dialog. The one crate for this, egui-file-dialog, needs an older egui.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use eframe::egui::{self, Align2, Context, Label, ScrollArea, TextEdit, Ui};

use super::modal::{Buttons, DialogAnswer, modal};
use crate::jobs::{Background, Workers};
use crate::ui::button::Button;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::words::{capitalised, excerpt};

const ROW_HEIGHT: f32 = 27.0;

/// Folders sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    is_file: bool,
    name: OsString,
}

/// What the user is asked to choose.
#[derive(Clone, PartialEq, Eq)]
pub enum Choice {
    FileToOpen,
    NewFile { suggested_name: String },
    Folder { title: &'static str },
}

pub struct Browser {
    folder: PathBuf,
    name: String,
    choice: Choice,
    entries: Background<PathBuf, std::io::Result<Vec<Entry>>>,
    has_had_focus: bool,
}

impl Browser {
    pub fn new(choice: Choice, folder: Option<PathBuf>) -> Self {
        let home = directories::UserDirs::new()
            .map(|folders| folders.document_dir().unwrap_or(folders.home_dir()).to_owned());
        let name = match &choice {
            Choice::NewFile { suggested_name } => suggested_name.clone(),
            Choice::FileToOpen | Choice::Folder { .. } => String::new(),
        };
        Self {
            folder: folder.or(home).unwrap_or(".".into()),
            name,
            choice,
            entries: Background::default(),
            has_had_focus: false,
        }
    }

    /// Returns the answer once there is one: a path, or `None` for Cancel.
    pub fn show(&mut self, ctx: &Context, workers: &Workers) -> Option<Option<PathBuf>> {
        self.entries.follow(Some(self.folder.clone()), workers, |folder, _| Some(list(&folder)));
        let (title, verb) = match self.choice {
            Choice::FileToOpen => ("Open a file", "Open"),
            Choice::NewFile { .. } => ("Save as", "Save"),
            Choice::Folder { title } => (title, "Use this folder"),
        };
        let wants_folder = matches!(self.choice, Choice::Folder { .. });
        let answer = modal(ctx, title, 520.0, |ui| {
            self.body(ui);
            Buttons { is_allowed: wants_folder || !self.name.trim().is_empty(), ..Buttons::of(verb) }
        });
        let path = self.folder.join(self.name.trim());
        match answer? {
            DialogAnswer::No => Some(None),
            DialogAnswer::Yes if path.is_dir() && !wants_folder => {
                self.folder = path;
                self.name.clear();
                self.has_had_focus = false;
                ctx.request_repaint();
                None
            }
            DialogAnswer::Yes => Some(Some(path)),
        }
    }

    fn body(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            if Button::new("Up").enabled(self.folder.parent().is_some()).show(ui).clicked() {
                self.folder.pop();
            }
            ui.add(Label::new(excerpt(&self.folder.to_string_lossy(), 300)).truncate());
        });
        widgets::well(ui).inner_margin(4).show(ui, |ui| self.listing(ui));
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
    }

    fn listing(&mut self, ui: &mut Ui) {
        let entries = self.entries.value().and_then(|entries| entries.as_deref().ok()).unwrap_or_default();
        if let Some(Err(error)) = self.entries.value() {
            widgets::note(
                ui,
                format!("This folder cannot be read. {}.", capitalised(&crate::files::cause(error))),
            );
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().max_height(190.0).min_scrolled_height(190.0).auto_shrink(false);
        area.show_rows(ui, ROW_HEIGHT, entries.len(), |ui, shown| {
            for Entry { is_file, name } in &entries[shown] {
                let text = excerpt(&name.to_string_lossy(), 70) + if *is_file { "" } else { "/" };
                let button = egui::Button::selectable(*name == *self.name, text).right_text("");
                if !ui.add(button.min_size([ui.available_width(), ROW_HEIGHT].into())).clicked() {
                    continue;
                }
                if *is_file {
                    self.name = name.to_string_lossy().into();
                } else {
                    self.folder.push(name);
                }
            }
        });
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
