//! Reads a text in the background, and takes in what that work comes back with.

use super::state::{Check, CheckPage};
use super::text::OpenText;
use crate::app::shell::Shell;
use crate::app::transfer::Transfer;
use crate::app::view::View;
use crate::check::{CoverageMethod, MarkingOptions};
use crate::jobs::Workers;
use crate::jobs::class::Class;
use crate::jobs::input::Input;
use crate::jobs::opened::Opened;
use crate::message::message;
use crate::notation::read::ReadError;

/// Why a text is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Review,
    /// An open text is read with other options.
    Reread,
    /// The text that was on show at the last exit is read again.
    Reopen,
    ShowMember,
    /// A file of the class is read with other options.
    CorrectMember,
}

/// What the work in the background comes back with.
pub(super) enum Finished {
    NewClass(Class),
    ReopenedClass(Class),
    Text(Box<Opened>, Purpose),
}

impl Check {
    pub(super) fn read(
        &mut self,
        input: Input,
        marking_options: MarkingOptions,
        purpose: Purpose,
        workers: &Workers,
    ) {
        // A file of a class is compared as in the table, even if it holds one board.
        let compare = match purpose {
            Purpose::ShowMember | Purpose::CorrectMember => CoverageMethod::Always,
            Purpose::Review | Purpose::Reread | Purpose::Reopen => CoverageMethod::Lists,
        };
        let title = message!("opening-file", name = input.name());
        self.changed_options = None;
        self.reading = Some(Transfer::start(title, workers, move |cancel, report| {
            Finished::Text(Opened::read(input, marking_options, compare, cancel, report).into(), purpose)
        }));
    }

    pub(super) fn change_options(&mut self, options: MarkingOptions, workers: &Workers) {
        if let Some(text) = self.text() {
            if matches!(text.opened.outcome, Err(ReadError::Skipped(_))) {
                return;
            }
            let purpose =
                if self.page == CheckPage::Member { Purpose::CorrectMember } else { Purpose::Reread };
            self.read(text.opened.input.clone(), options.clone(), purpose, workers);
            self.changed_options = Some(options);
        } else if let Some(class) = self.class.clone() {
            self.mark_class_again(class, options, workers);
        }
    }

    pub(super) fn take_finished(&mut self, finished: Finished, shell: &mut Shell) {
        match finished {
            Finished::NewClass(class) if class.students.is_empty() => {
                shell.complain(message!("check-nothing-to-mark"), message!("check-nothing-to-mark.detail"));
            }
            Finished::NewClass(class) => {
                self.class = Some(class);
                self.remarking = None;
                self.settled_corrections = self.corrections;
                self.turn_to(CheckPage::Class);
                shell.show(View::Check);
            }
            Finished::ReopenedClass(class) => {
                if self.page == CheckPage::Start && !class.students.is_empty() {
                    self.class = Some(class);
                    self.turn_to(CheckPage::Class);
                }
            }
            Finished::Text(opened, purpose) => self.take_text(*opened, purpose, shell),
        }
    }

    pub(super) fn take_text(&mut self, opened: Opened, purpose: Purpose, shell: &mut Shell) {
        match purpose {
            Purpose::Review => {
                self.show_new_text(opened, shell);
                self.unfold_options();
            }
            Purpose::Reread => {
                if let Some(text) = self.texts.iter_mut().find(|text| text.opened.input == opened.input) {
                    *text = OpenText::new(opened);
                }
            }
            Purpose::Reopen => {
                if self.page == CheckPage::Start {
                    self.texts.push(OpenText::new(opened));
                    self.turn_to_what_is_left();
                }
            }
            Purpose::ShowMember => {
                let is_unreadable = opened.outcome.is_err() && !opened.lines.is_empty();
                self.mark_member(&opened);
                self.member = Some(OpenText::new(opened));
                self.turn_to(CheckPage::Member);
                if is_unreadable {
                    self.unfold_options();
                }
            }
            Purpose::CorrectMember => {
                self.mark_member(&opened);
                self.corrections += 1;
                if self.page == CheckPage::Member {
                    self.member = Some(OpenText::new(opened));
                }
            }
        }
    }
}
