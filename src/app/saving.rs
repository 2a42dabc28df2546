//! The way to a saved file: the dialog before it, the choice of a name, and what the user is told afterwards.

use std::path::{Path, PathBuf};

use super::action::{Action, Request};
use super::dialog::{Dialog, Offer};
use super::files::{Contents, FileRequest, Save, SaveOutcome, Written};
use super::handout::{HandoutChoices, HandoutDraft, WorksheetChoices};
use super::picture::{PictureChoices, PictureDraft};
use super::sheet::{Sheet, SheetChoices};
use super::state::App;
use super::view::View;
use crate::jobs::export::ExportError;
use crate::jobs::input::name_of;
use crate::message::message;
use crate::notation::position_file::{self, SavedAs};

/// This is sharp on a slide, and small enough for any clipboard.
const COPIED_PIXELS_PER_POINT: f32 = 2.0;

impl App {
    pub(super) fn open_sheet(&mut self) {
        let mut sheet = self.shown().sheet(&self.shell);
        sheet.convention = self.shell.settings.convention;
        self.shell.dialogs.push(Dialog::Sheet(sheet.into()));
    }

    pub(super) fn edit_sheet(&mut self, choices: SheetChoices) {
        let Some(Dialog::Sheet(sheet)) = self.shell.dialogs.last_mut() else { return };
        // A format that the sheet had to choose for a huge board does not become the usual one.
        if choices.format != sheet.choices.format {
            self.shell.settings.format = choices.format;
        }
        sheet.choices = choices;
    }

    /// Goes on to the choice of a file, once enough is known and a huge one has had its second yes.
    pub(super) fn accept_sheet(&mut self, sheet: Box<Sheet>) {
        let Some(save) = sheet.save() else { return self.shell.dialogs.push(Dialog::Sheet(sheet)) };
        match sheet.second_question() {
            Some(why) => self.shell.dialogs.extend([Dialog::Sheet(sheet), Dialog::LongSave { why, save }]),
            None => self.shell.files.ask_where(save),
        }
    }

    fn picture_on_show(&self) -> Option<Box<PictureDraft>> {
        let mut draft = self.shown().picture(&self.shell)?;
        draft.offer_explanation(self.shown().explanation(&self.shell));
        Some(draft.into())
    }

    pub(super) fn open_picture(&mut self) {
        let draft = self.picture_on_show();
        self.shell.dialogs.extend(draft.map(Dialog::Picture));
    }

    pub(super) fn copy_picture(&mut self) {
        let draft = match self.shell.dialogs.pop_if(|dialog| matches!(dialog, Dialog::Picture(_))) {
            Some(Dialog::Picture(draft)) => Some(draft),
            _ => self.picture_on_show(),
        };
        let Some(draft) = draft else { return };
        let language = self.shell.language.clone();
        self.shell.copying.start((), &self.shell.workers, move |(), outbox| {
            let picture = draft.draw(&language, &outbox.cancel);
            Some(picture.and_then(|picture| picture.pixels(COPIED_PIXELS_PER_POINT)))
        });
    }

    pub(super) fn take_copied_picture(&mut self) {
        match self.shell.copying.take() {
            Some(((), Some(pixels))) => {
                self.shell.request(Request::CopyPicture(pixels));
                self.shell.say(message!("picture-copied"), None);
            }
            Some(((), None)) => self.shell.say(message!("picture-not-copied"), None),
            None => {}
        }
    }

    pub(super) fn open_worksheet(&mut self) {
        let settings = &self.shell.settings;
        let choices = WorksheetChoices::usual(settings.convention, settings.picture.paper);
        self.shell.dialogs.push(Dialog::Handout(HandoutDraft::of_worksheet(choices).into()));
    }

    pub(super) fn edit_handout(&mut self, choices: HandoutChoices) {
        if let Some(Dialog::Handout(draft)) = self.shell.dialogs.last_mut() {
            draft.choices = choices;
            self.shell.settings.picture.paper = choices.recipe.paper();
        }
    }

    /// Goes on to the choice of a file, once the handout is made.
    pub(super) fn accept_handout(&mut self, draft: Box<HandoutDraft>) {
        match draft.save() {
            Some(save) => self.shell.files.ask_where(save),
            None => self.shell.dialogs.push(Dialog::Handout(draft)),
        }
    }

    pub(super) fn edit_picture(&mut self, choices: PictureChoices) {
        if let Some(Dialog::Picture(draft)) = self.shell.dialogs.last_mut() {
            draft.choices = choices;
            self.shell.settings.picture = choices.style;
        }
    }

    /// Goes on to the choice of a file, once the picture is drawn.
    pub(super) fn accept_picture(&mut self, draft: Box<PictureDraft>) {
        match draft.save() {
            Some(save) => self.shell.files.ask_where(save),
            None => self.shell.dialogs.push(Dialog::Picture(draft)),
        }
    }

    pub(super) fn save_position(&mut self) {
        let Some(layout) = self.shown().layout(&self.shell) else { return };
        let name = format!("queens-{}.{}", layout.size().get(), position_file::EXTENSION);
        let saved_as = if self.view() == View::Puzzles { SavedAs::Puzzle } else { SavedAs::Board };
        self.shell.files.ask_where(Save::new(name, Contents::Position(layout.into(), saved_as)));
    }

    pub(super) fn take_chosen_files(&mut self, paths: Vec<PathBuf>, has_asked: bool) {
        let Some(request) = self.shell.files.request.take() else { return };
        let Some(first) = paths.first().cloned() else { return };
        self.shell.files.last_folder = first.parent().map(Path::to_owned);
        match request {
            FileRequest::Open | FileRequest::OpenFolder => self.open(paths),
            FileRequest::SaveReports(class) => {
                self.shell.files.save_reports(class, first, self.shell.language.clone(), &self.shell.workers)
            }
            FileRequest::Save(save) => self.save_as(*save, first, has_asked),
        }
    }

    fn save_as(&mut self, mut save: Save, mut path: PathBuf, has_asked: bool) {
        // A device or a pipe keeps its name.
        let is_special = path.exists() && !path.is_file();
        let lacks_extension = !save.suits(&path) && !is_special;
        if lacks_extension {
            path.add_extension(save.extension());
        }
        let must_ask = (lacks_extension || !has_asked) && path.is_file();
        save.path = path;
        if must_ask {
            self.shell.dialogs.push(Dialog::Overwrite(save));
        } else {
            self.shell.files.save(save, self.shell.language.clone(), &self.shell.workers);
        }
    }

    pub(super) fn take_save_outcome(&mut self, outcome: SaveOutcome) {
        let is_quit_dialog = |dialog: &Dialog| matches!(dialog, Dialog::QuitInMidSave);
        let waits_to_quit = self.shell.dialogs.iter().any(is_quit_dialog);
        self.shell.dialogs.retain(|dialog| !is_quit_dialog(dialog));
        self.shell.notice = None;
        let name = name_of(&outcome.path);
        match outcome.written {
            Ok(_) if waits_to_quit => self.quit_once_kept(),
            Ok(written) => {
                let text = match written {
                    Written::Solutions(count) => message!("saved-solutions", count, name),
                    Written::Steps(count) => message!("saved-steps", count, name),
                    Written::Reports(count) => message!("saved-reports", count, name),
                    Written::File => message!("saved-file", name),
                };
                let offer = Offer::new(message!("saved-show-in-folder"), Action::ShowInFolder(outcome.path));
                self.shell.say(text, Some(offer));
                self.shell.follow_ups.extend(outcome.afterwards);
            }
            Err(ExportError::Cancelled(_)) => self.shell.say(message!("save-cancelled"), None),
            Err(error) => {
                let text = message!("save-failed.detail", cause = error.message());
                self.shell.complain(message!("save-failed", name), text);
            }
        }
    }

    pub(super) fn show_in_folder(&mut self, path: &Path) {
        let shown = std::path::absolute(path).and_then(|path| open::that_detached(path.with_file_name("")));
        if shown.is_err() {
            let text = message!("folder-not-shown.detail", path = path.display().to_string());
            self.shell.complain(message!("folder-not-shown"), text);
        }
    }
}
