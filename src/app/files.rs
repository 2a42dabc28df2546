//! Saving and opening, from the request for a file to the end of the work on its thread.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::action::Action;
use super::handout::Handout;
use super::transfer::Transfer;
use crate::board::{Convention, Labels, Layout};
use crate::cancel::Cancel;
use crate::check::{self, FileMark, Report, StudentName};
use crate::jobs::Workers;
use crate::jobs::class::Class;
use crate::jobs::compare::{self, StrategyResult};
use crate::jobs::export::{self, Export, ExportError};
use crate::jobs::input::{Input, name_of};
use crate::jobs::opened::Opened;
use crate::language::Language;
use crate::message::{Message, message};
use crate::notation::position_file::SavedAs;
use crate::notation::read::Options;
use crate::notation::{Format, position_file};
use crate::scene::image::ImageKind;
use crate::scene::{Paper, Picture};
use crate::solve::Engine;
use crate::text::report::Detail;
use crate::trace::{Remark, Search};

/// What a file is to hold.
pub enum Contents {
    Solutions {
        export: Export,
        /// About how many they are, for the progress bar.
        expected: f64,
    },
    Trace {
        start: Box<dyn Search>,
        steps: u64,
        labels: Labels,
    },
    Position(Box<Layout>, SavedAs),
    /// The whole text of the file.
    Text(String),
    Picture {
        picture: Box<Picture>,
        kind: ImageKind,
        paper: Paper,
    },
    Handout(Arc<Handout>),
    Report {
        name: Message,
        report: Box<Report>,
    },
    Marks(Vec<(StudentName, FileMark)>),
    Comparison(Vec<StrategyResult>),
}

pub struct Save {
    /// A name to suggest, until the user has chosen.
    pub path: PathBuf,
    pub contents: Contents,
    /// Tells a view that its work is safe, once the file is written.
    pub afterwards: Option<Action>,
}

/// What a save has written.
pub enum Written {
    Solutions(u64),
    Steps(u64),
    Reports(u64),
    /// It is a file with nothing to count.
    File,
}

pub struct SaveOutcome {
    pub path: PathBuf,
    pub written: Result<Written, ExportError>,
    pub afterwards: Option<Action>,
}

/// What the user is being asked to choose a file for.
pub enum FileRequest {
    Open,
    OpenFolder,
    Save(Box<Save>),
    /// A folder to save the reports of this class in.
    SaveReports(Box<Class>),
}

/// A save and an open can be under way together, and neither disturbs the other.
#[derive(Default)]
pub struct Files {
    pub request: Option<FileRequest>,
    pub saving: Option<Transfer<SaveOutcome>>,
    pub opening: Option<Transfer<Opened>>,
    pub last_folder: Option<PathBuf>,
}

impl Contents {
    ///  `report_progress` is told the fraction done.
    fn write(
        self,
        out: &mut dyn Write,
        language: &Language,
        cancel: &Cancel,
        report_progress: &mut dyn FnMut(f64),
    ) -> Result<Written, ExportError> {
        match self {
            Self::Solutions { export, expected } => {
                let report_written = |written| report_progress(written as f64 / expected);
                let written = export.write(out, Engine::default(), cancel, report_written)?;
                Ok(Written::Solutions(written))
            }
            Self::Trace { mut start, steps, labels } => {
                let sentence = |step: Remark| language.say(step.message(labels));
                export::write_trace(&mut *start, steps, sentence, out, cancel, |search| {
                    report_progress(search.counters().steps() as f64 / steps as f64);
                    true
                })?;
                Ok(Written::Steps(steps))
            }
            Self::Position(layout, saved_as) => {
                out.write_all(saved_as.text_of(&layout).as_bytes())?;
                Ok(Written::File)
            }
            Self::Text(text) => {
                out.write_all(text.as_bytes())?;
                Ok(Written::File)
            }
            Self::Picture { picture, kind, paper } => {
                out.write_all(&kind.file(&picture, paper)?)?;
                Ok(Written::File)
            }
            Self::Handout(handout) => {
                handout.write(out, language, cancel, report_progress)?;
                Ok(Written::File)
            }
            Self::Report { name, report } => {
                out.write_all(report.text(name, Detail::Findings, language).as_bytes())?;
                Ok(Written::File)
            }
            Self::Comparison(outcomes) => {
                compare::write_table(&outcomes, out)?;
                Ok(Written::File)
            }
            Self::Marks(marks) => {
                out.write_all(check::BYTE_ORDER_MARK)?;
                check::write_table_by_student(marks, out)?;
                Ok(Written::File)
            }
        }
    }
}

impl Save {
    pub(super) fn new(suggested_name: impl Into<PathBuf>, contents: Contents) -> Self {
        Self { path: suggested_name.into(), contents, afterwards: None }
    }

    /// The extension of the suggested name.
    pub(crate) fn extension(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().into()
    }

    /// Whether a name ends as such a file may. The "2" of "Class 3.2" is no extension.
    pub(super) fn suits(&self, path: &Path) -> bool {
        if matches!(self.contents, Contents::Picture { .. }) {
            return ImageKind::named_by(path).is_some();
        }
        let ending = path.extension().unwrap_or_default();
        let own = self.extension();
        if matches!(self.contents, Contents::Handout(_)) {
            return ending.eq_ignore_ascii_case(own);
        }
        let lists = Format::ALL.map(Format::extension);
        lists.iter().chain(&[position_file::EXTENSION, &own]).any(|ours| ending.eq_ignore_ascii_case(ours))
    }
}

impl Files {
    pub(super) fn can_save(&self) -> bool {
        self.request.is_none() && self.saving.is_none()
    }

    pub(super) fn ask_where(&mut self, save: Save) {
        self.request = Some(FileRequest::Save(save.into()));
    }

    pub(super) fn save(&mut self, save: Save, language: Language, workers: &Workers) {
        let Save { path, mut contents, afterwards } = save;
        // A file that the user has named "tree.pdf" must not hold a PNG.
        if let Contents::Picture { kind, .. } = &mut contents
            && let Some(named) = ImageKind::named_by(&path)
        {
            *kind = named;
        }
        let title = message!("saving-file", name = name_of(&path));
        self.saving = Some(Transfer::start(title, workers, move |cancel, report| {
            let written =
                export::to_file(&path, cancel, |out| contents.write(out, &language, cancel, report));
            SaveOutcome { path, written, afterwards }
        }));
    }

    pub(super) fn save_reports(
        &mut self,
        class: Box<Class>,
        parent: PathBuf,
        language: Language,
        workers: &Workers,
    ) {
        self.saving =
            Some(Transfer::start(message!("saving-reports"), workers, move |cancel, _| {
                match class.save_reports(&parent, |student| class.report_for(student, &language), cancel) {
                    Ok((path, count)) => {
                        SaveOutcome { path, written: Ok(Written::Reports(count)), afterwards: None }
                    }
                    Err(error) => {
                        let error = cancel.check().map_or_else(ExportError::from, |()| error.into());
                        SaveOutcome { path: parent, written: Err(error), afterwards: None }
                    }
                }
            }));
    }

    pub(super) fn cancel_save(&self) {
        if let Some(saving) = &self.saving {
            saving.cancel();
        }
    }

    /// Reads a text for the first time, to see which view it is for.
    pub(super) fn read(&mut self, input: Input, convention: Convention, workers: &Workers) {
        let title = message!("opening-file", name = input.name());
        self.opening = Some(Transfer::start(title, workers, move |cancel, report| {
            Opened::read_first(input, Options::following(convention), cancel, report)
        }));
    }
}
