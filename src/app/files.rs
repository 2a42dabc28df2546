//! Saving and opening, from the request for a file to the end of the work on its thread.

use std::io::Write;
use std::path::{Path, PathBuf};

use crate::board::{Labels, Layout};
use crate::cancel::Cancel;
use crate::check::{self, Compare, Mark, Terms};
use crate::jobs::class::Class;
use crate::jobs::compare::{self, Outcome};
use crate::jobs::export::{self, Export, ExportError};
use crate::jobs::input::{Input, name_of};
use crate::jobs::opened::Opened;
use crate::jobs::{Transfer, Workers};
use crate::notation::position_file;
use crate::scene::image::Kind;
use crate::scene::{Paper, Picture};
use crate::solve::Engine;
use crate::trace::Search;
use crate::words::counted;

/// The file, and what was written to it: "92 solutions".
pub type SaveOutcome = (PathBuf, Result<String, ExportError>);

pub enum OpenOutcome {
    Text(Box<Opened>, Purpose),
    Class(Box<Class>),
}

/// Why a text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// One board goes to Play, and a refusal changes nothing.
    Open,
    /// The text is shown, whatever comes of it.
    Review,
    /// The same for a file of the class on show.
    Member,
}

pub enum Contents {
    /// With about how many they are.
    Solutions(Export, f64),
    Trace {
        start: Box<dyn Search>,
        steps: u64,
        labels: Labels,
    },
    Position(Box<Layout>),
    /// `what` it is of: "the board".
    Picture {
        picture: Box<Picture>,
        kind: Kind,
        paper: Paper,
        what: &'static str,
    },
    Marks(Vec<Mark>),
    Comparison(Vec<Outcome>),
}

pub struct Save {
    /// A name to suggest, until the user has chosen.
    pub path: PathBuf,
    pub contents: Contents,
}

/// What the user is being asked to choose a file for.
pub enum FileRequest {
    Open,
    Save(Save),
}

/// A save and an open can be under way together, and neither disturbs the other.
#[derive(Default)]
pub struct Files {
    pub request: Option<FileRequest>,
    pub saving: Option<Transfer<SaveOutcome>>,
    pub opening: Option<Transfer<OpenOutcome>>,
    pub last_folder: Option<PathBuf>,
    pub last_input: Option<Input>,
    /// Those that the list or the class on show is being read again by, while `opening` lasts.
    pub changed_terms: Option<Terms>,
}

impl Contents {
    fn write(
        self,
        out: &mut dyn Write,
        cancel: &Cancel,
        report: &mut dyn FnMut(f64),
    ) -> Result<String, ExportError> {
        Ok(match self {
            Self::Solutions(export, total) => {
                let report = |written| report(written as f64 / total);
                counted(export.write(out, Engine::default(), cancel, report)?, "solution")
            }
            Self::Trace { mut start, steps, labels } => {
                export::write_trace(&mut *start, steps, labels, out, cancel, |search| {
                    report(search.counters().steps() as f64 / steps as f64);
                    true
                })?;
                counted(steps, "step")
            }
            Self::Position(layout) => {
                out.write_all(position_file::to_text(&layout).as_bytes())?;
                "the position".into()
            }
            Self::Picture { picture, kind, paper, what } => {
                out.write_all(&kind.file(&picture, paper)?)?;
                what.into()
            }
            Self::Comparison(outcomes) => {
                compare::write_table(&outcomes, out)?;
                "the comparison".into()
            }
            Self::Marks(marks) => {
                check::write_table(marks, out)?;
                "the table".into()
            }
        })
    }
}

impl FileRequest {
    pub fn suggested_name(&self) -> Option<&Path> {
        match self {
            Self::Open => None,
            Self::Save(save) => Some(&save.path),
        }
    }
}

impl Files {
    pub(super) fn ask_where(&mut self, save: Save) {
        self.request = Some(FileRequest::Save(save));
    }

    pub(super) fn save(&mut self, Save { path, mut contents }: Save, workers: &Workers) {
        // A file that the user has named "tree.pdf" must not hold a PNG.
        if let (Contents::Picture { kind, .. }, Some(named)) = (&mut contents, Kind::named_by(&path)) {
            *kind = named;
        }
        let title = format!("Saving {}", name_of(&path));
        self.saving = Some(Transfer::start(title, workers, move |cancel, report| {
            let outcome = export::to_file(&path, cancel, |out| contents.write(out, cancel, report));
            (path, outcome)
        }));
    }

    pub(super) fn cancel_save(&self) {
        if let Some(saving) = &self.saving {
            saving.cancel();
        }
    }

    pub(super) fn read(&mut self, input: Input, terms: Terms, purpose: Purpose, workers: &Workers) {
        // A file of a class is compared as in the table, even if it holds one board.
        let compare = if purpose == Purpose::Member { Compare::Always } else { Compare::Lists };
        let title = format!("Checking {}", input.name());
        self.changed_terms = None;
        self.opening = Some(Transfer::start(title, workers, move |cancel, report| {
            OpenOutcome::Text(Opened::read(input, terms, compare, cancel, report).into(), purpose)
        }));
    }

    pub(super) fn mark(&mut self, paths: Vec<PathBuf>, terms: Terms, workers: &Workers) {
        self.changed_terms = None;
        self.opening = Some(Transfer::start("Marking the files".into(), workers, move |cancel, report| {
            OpenOutcome::Class(Class::mark(paths, terms, cancel, report).into())
        }));
    }
}
