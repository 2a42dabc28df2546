//! Our own file dialog. The one crate for this, egui-file-dialog, needs an older egui.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use eframe::egui::{self, Align2, Context, Label, ScrollArea, TextEdit, Ui};

use super::modal::{Buttons, DialogAnswer, modal};
use crate::jobs::{Background, Workers};
use crate::message::{Message, message};
use crate::outside_text::excerpt;
use crate::text::faults::cause_of;
use crate::ui::button::Button;
use crate::ui::speaker::Speaker;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;

const ROW_HEIGHT: f32 = 27.0;
const LIST_HEIGHT: f32 = 190.0;

/// A file or a folder in the list. The order of the fields makes folders sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FolderEntry {
    is_file: bool,
    name: OsString,
}

/// What the user is asked to choose.
pub enum PathWanted {
    FileToOpen,
    NewFile { suggested_name: String, extension: String },
    Folder { title: Message },
}

pub enum BrowserAnswer {
    Chosen(PathBuf),
    Cancelled,
}

pub struct Browser {
    folder: PathBuf,
    name: String,
    wanted: PathWanted,
    entries: Background<PathBuf, std::io::Result<Vec<FolderEntry>>>,
    has_had_focus: bool,
}

impl Browser {
    pub fn new(wanted: PathWanted, folder: Option<PathBuf>) -> Self {
        let home = directories::UserDirs::new()
            .map(|folders| folders.document_dir().unwrap_or(folders.home_dir()).to_owned());
        let name = match &wanted {
            PathWanted::NewFile { suggested_name, .. } => suggested_name.clone(),
            PathWanted::FileToOpen | PathWanted::Folder { .. } => String::new(),
        };
        Self {
            folder: folder.or(home).unwrap_or(".".into()),
            name,
            wanted,
            entries: Background::default(),
            has_had_focus: false,
        }
    }

    /// Returns the answer once there is one.
    pub fn show(&mut self, ctx: &Context, workers: &Workers) -> Option<BrowserAnswer> {
        self.entries.follow(Some(self.folder.clone()), workers, |folder, _| Some(list(&folder)));
        let (title, yes) = match &self.wanted {
            PathWanted::FileToOpen => (message!("chooser-open"), message!("chooser-open.yes")),
            PathWanted::NewFile { .. } => (message!("chooser-save"), message!("chooser-save.yes")),
            PathWanted::Folder { title } => (title.clone(), message!("chooser-use-folder")),
        };
        let wants_folder = matches!(self.wanted, PathWanted::Folder { .. });
        let answer = modal(ctx, "browser", title, 520.0, |ui| {
            self.body(ui);
            Buttons {
                is_yes_enabled: wants_folder || !self.name.trim().is_empty(),
                ..Buttons::or_cancel(yes)
            }
        });
        let path = self.folder.join(self.name.trim());
        match answer? {
            DialogAnswer::No => Some(BrowserAnswer::Cancelled),
            DialogAnswer::Yes if path.is_dir() && !wants_folder => {
                self.folder = path;
                self.name.clear();
                self.has_had_focus = false;
                ctx.request_repaint();
                None
            }
            DialogAnswer::Yes => Some(BrowserAnswer::Chosen(path)),
        }
    }

    fn body(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let up = Button::new(message!("chooser-up")).enabled(self.folder.parent().is_some());
            if up.show(ui).clicked() {
                self.folder.pop();
            }
            ui.add(Label::new(excerpt(&self.folder.to_string_lossy(), 300)).wrap());
        });
        widgets::well(ui).inner_margin(4).show(ui, |ui| self.listing(ui));
        let field = TextEdit::singleline(&mut self.name)
            .hint_text(ui.say(message!("chooser-name.hint")))
            .align(Align2::LEFT_CENTER);
        let response = ui
            .add_sized([ui.available_width(), CONTROL_HEIGHT], field)
            .accessible_name(ui.say(message!("chooser-name")));
        self.has_had_focus |= response.has_focus() && !ui.is_sizing_pass();
        if !self.has_had_focus {
            response.request_focus();
            widgets::select_all(&response, &self.name);
        }
    }

    fn listing(&mut self, ui: &mut Ui) {
        let entries = self.entries.value().and_then(|entries| entries.as_deref().ok()).unwrap_or_default();
        if let Some(Err(error)) = self.entries.value() {
            widgets::note(ui, message!("chooser-unreadable", cause = cause_of(error)));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical()
            .max_height(LIST_HEIGHT)
            .min_scrolled_height(LIST_HEIGHT)
            .auto_shrink(false);
        area.show_rows(ui, ROW_HEIGHT, entries.len(), |ui, shown| {
            for FolderEntry { is_file, name } in &entries[shown] {
                let mut text = excerpt(&name.to_string_lossy(), 70);
                if !is_file {
                    text.push('/');
                }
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

/// Lists a folder in order, without its hidden files.
fn list(folder: &Path) -> std::io::Result<Vec<FolderEntry>> {
    let mut entries = Vec::new();
    for entry in folder.read_dir()?.flatten() {
        let name = entry.file_name();
        if !name.as_encoded_bytes().starts_with(b".") {
            entries.push(FolderEntry { is_file: !entry.path().is_dir(), name });
        }
    }
    entries.sort_unstable();
    Ok(entries)
}
