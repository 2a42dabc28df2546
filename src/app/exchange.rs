//! What goes to files and the clipboard, and what the user is told of it.

use std::path::{Path, PathBuf};

use super::action::Request;
use super::dialog::{Dialog, Notice, Offer};
use super::files::{Contents, FileRequest, Save, SaveOutcome};
use super::sheet::{Sheet, SheetChoices, Subject};
use super::solutions::Content;
use super::state::App;
use crate::board::{Labels, Size, columns_text};
use crate::files;
use crate::jobs::export::{ExportError, Source};
use crate::jobs::input::name_of;
use crate::notation::{grid_text, position_file};
use crate::words::{capitalised, counted};

/// About a gigabyte.
const LONGEST_UNQUESTIONED_TRACE: u64 = 15_000_000;

impl App {
    /// For the size on show. It starts as Solutions is set, and elsewhere with all of the empty board.
    pub(super) fn open_sheet(&mut self) {
        let subject = match (Size::new(self.side()), self.content()) {
            (Ok(size), _) => Subject::Board { size, own: self.own_position().cloned().map(Box::new) },
            (Err(_), Some(&Content::Large { side, seed })) => Subject::Large { side, seed },
            (Err(_), _) => Subject::Large { side: self.side(), seed: None },
        };
        let is_browsing = matches!(self.content(), Some(Content::Own));
        let choices = SheetChoices {
            one_per_family: is_browsing && self.settings.one_per_family,
            use_position: is_browsing && self.uses_position(),
            ..SheetChoices::new(self.settings.format, self.side())
        };
        self.dialogs.push(Dialog::Sheet(Sheet::new(subject, choices).into()));
    }

    pub(super) fn open_sheet_of_finds(&mut self) {
        self.open_sheet_of(Source::Found(self.watch.found().into()));
    }

    pub(super) fn open_sheet_of_collection(&mut self) {
        self.open_sheet_of(Source::Collected(self.collection.of_size(self.size()).map(Vec::from).collect()));
    }

    fn open_sheet_of(&mut self, source: Source) {
        let choices = SheetChoices::new(self.settings.format, self.side());
        self.dialogs.push(Dialog::Sheet(Sheet::new(Subject::Fixed(source), choices).into()));
    }

    /// Goes on to the choice of a file, once enough is known and a huge one has had its second yes.
    pub(super) fn accept_sheet(&mut self, sheet: Box<Sheet>) {
        match (sheet.save(), sheet.second_question()) {
            (None, _) => self.dialogs.push(Dialog::Sheet(sheet)),
            (Some(save), Some(why)) => {
                self.dialogs.extend([Dialog::Sheet(sheet), Dialog::LongSave { why, save }])
            }
            (Some(save), None) => self.files.ask_where(save),
        }
    }

    pub(super) fn save_position(&mut self) {
        let layout = self.game.layout().clone();
        let path = format!("queens-{}.{}", layout.size().get(), position_file::EXTENSION).into();
        self.files.ask_where(Save { path, contents: Contents::Position(layout.into()) });
    }

    pub(super) fn save_table(&mut self) {
        let members = self.solutions.class.iter().flat_map(|class| &class.members);
        let contents = Contents::Marks(members.map(|member| member.mark.clone()).collect());
        self.files.ask_where(Save { path: "queens-marks.csv".into(), contents });
    }

    pub(super) fn save_comparison(&mut self) {
        let outcomes = self.watch.comparison.table().into_iter().flatten().cloned().collect();
        self.files.ask_where(Save {
            path: "queens-comparison.csv".into(),
            contents: Contents::Comparison(outcomes),
        });
    }

    pub(super) fn save_trace(&mut self) {
        let (start, steps) = (self.watch.start(), self.watch.furthest);
        let size = start.position().size();
        let path = format!("queens-{}-{}.txt", size.get(), self.watch.strategy.name).into();
        let labels = Labels::new(size, self.settings.chess_labels);
        let save = Save { path, contents: Contents::Trace { start, steps, labels } };
        if steps > LONGEST_UNQUESTIONED_TRACE {
            let why = format!("{}, a line each, take a gigabyte or more.", counted(steps, "step"));
            self.dialogs.push(Dialog::LongSave { why, save });
        } else {
            self.files.ask_where(save);
        }
    }

    pub(super) fn files_chosen(&mut self, paths: Vec<PathBuf>, has_asked: bool) {
        let Some((request, mut path)) = self.files.request.take().zip(paths.first().cloned()) else { return };
        self.files.last_folder = path.parent().map(Path::to_owned);
        let FileRequest::Save(Save { path: suggested, contents }) = request else { return self.open(paths) };
        // A device or a pipe keeps its name.
        let is_special = path.exists() && !path.is_file();
        let lacks_extension = path.extension().is_none() && !is_special;
        if lacks_extension {
            path.set_extension(suggested.extension().unwrap_or_default());
        }
        if (lacks_extension || !has_asked) && path.is_file() {
            self.dialogs.push(Dialog::Overwrite(Save { path, contents }));
        } else {
            self.files.save(Save { path, contents }, &self.workers);
        }
    }

    pub(super) fn saved(&mut self, (path, outcome): SaveOutcome) {
        let (name, dialogs) = (name_of(&path), self.dialogs.len());
        self.dialogs.retain(|dialog| !matches!(dialog, Dialog::QuitInMidSave));
        match outcome {
            Ok(_) if self.dialogs.len() < dialogs => self.requests.push(Request::Quit),
            Ok(what) => {
                let text = format!("Saved {what} to {name}");
                self.notice = Some(Notice { text, offer: Some(Offer::ShowInFolder(path)) });
            }
            Err(ExportError::Cancelled(_)) => self.say("The save was cancelled. No file was changed."),
            Err(error) => self.complain(
                format!("Could not save {name}"),
                format!(
                    "{}. No file was changed. Try another name or folder.",
                    capitalised(&error.to_string())
                ),
            ),
        }
    }

    pub(super) fn show_in_folder(&mut self, path: &Path) {
        if let Err(error) =
            std::path::absolute(path).and_then(|path| open::that_detached(path.with_file_name("")))
        {
            let text = format!(
                "No file manager answered: {}. The file is {}.",
                files::cause(&error),
                path.display()
            );
            self.complain("Could not show the folder", text);
        }
    }

    pub(super) fn copy(&mut self) {
        let text = match (self.shown_position(), self.solutions.shown().map(|entry| &entry.board)) {
            (Some(position), _) => grid_text(&position),
            (None, Some(board)) if board.columns().is_some() => {
                columns_text(board.queens().map(|queen| queen.column)) + "\n"
            }
            (None, Some(board)) => board
                .queens()
                .map(|queen| format!("({},{})", queen.row_number(), queen.column_number()))
                .collect(),
            (None, None) => return,
        };
        self.requests.push(Request::Copy(text));
        self.say("Copied the board as text");
    }
}
