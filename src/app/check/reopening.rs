//! The page on show in Check comes back after a restart. Its files are read again, so the marks are never stale.

use std::path::PathBuf;
use std::sync::Arc;

use super::reading::{Finished, Purpose};
use super::state::{Check, CheckPage};
use crate::app::shell::Shell;
use crate::app::transfer::Transfer;
use crate::app::view::View;
use crate::check::MarkingOptions;
use crate::jobs::class::{Class, Corrections};
use crate::jobs::input::Input;
use crate::message::message;

/// What Check keeps across a restart.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredCheck {
    pub source: CheckSource,
    pub marking_options: MarkingOptions,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CheckSource {
    Text(Input),
    /// The files and folders that were opened, and what the marker has set for some of them.
    Class(Arc<[PathBuf]>, Corrections),
}

impl Check {
    pub(in crate::app) fn new(stored: Option<StoredCheck>) -> Self {
        Self { to_reopen: stored, ..Self::default() }
    }

    pub(in crate::app) fn stored(&self) -> Option<StoredCheck> {
        let (source, marking_options) = match self.page {
            CheckPage::Start => return self.to_reopen.clone(),
            CheckPage::Class | CheckPage::Member => {
                let class = self.class.as_ref()?;
                (CheckSource::Class(class.paths.clone(), class.corrections()), &class.marking_options)
            }
            CheckPage::Text(_) => {
                let opened = &self.text()?.opened;
                (CheckSource::Text(opened.input.clone()), &opened.marking_options)
            }
        };
        Some(StoredCheck { source, marking_options: marking_options.clone() })
    }

    /// Reads the stored page once Check is on show, unless something else has been opened by then.
    pub(super) fn reopen(&mut self, shell: &Shell) {
        if self.page != CheckPage::Start {
            self.to_reopen = None;
        }
        if !shell.shows(View::Check) || self.reading.is_some() || shell.files.opening.is_some() {
            return;
        }
        let Some(StoredCheck { source, marking_options }) = self.to_reopen.take() else { return };
        match source {
            CheckSource::Text(input) => self.read(input, marking_options, Purpose::Reopen, &shell.workers),
            CheckSource::Class(paths, corrections) => {
                let title = message!("check-marking-files");
                self.reading = Some(Transfer::start(title, &shell.workers, move |cancel, report| {
                    let mut class = Class::unmarked(paths, cancel);
                    class.restore(&marking_options.options, corrections);
                    Finished::ReopenedClass(class.marked_again(marking_options, cancel, report))
                }));
            }
        }
    }
}
