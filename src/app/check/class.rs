//! The class that is open in Check: marking it, showing its files, and the marker's corrections.

use std::path::PathBuf;

use super::command::CheckAction;
use super::reading::{Finished, Purpose};
use super::state::Check;
use crate::app::action::Action;
use crate::app::dialog::{Dialog, Offer};
use crate::app::shell::Shell;
use crate::app::transfer::Transfer;
use crate::check::{MarkResult, MarkingOptions, StudentName};
use crate::jobs::Workers;
use crate::jobs::class::{Class, HandMark, Student};
use crate::jobs::input::Input;
use crate::jobs::opened::Opened;
use crate::message::{Caption, Message, message};
use crate::notation::read::Options;

/// The class is being marked again. Nothing else that is read meanwhile disturbs that.
pub(super) struct Remarking {
    pub transfer: Option<Transfer<Class>>,
    pub options: MarkingOptions,
    /// The file that was asked for meanwhile, which is shown with its new mark.
    then_show: Option<usize>,
}

impl Check {
    /// The index in the class of the file on show.
    pub(crate) fn shown_member(&self) -> Option<usize> {
        self.index_in_class(&self.member.as_ref()?.opened.input)
    }

    fn index_in_class(&self, input: &Input) -> Option<usize> {
        let Input::File(path) = input else { return None };
        self.class.as_ref()?.members.iter().position(|member| member.path == *path)
    }

    /// The student whose file is on show.
    pub fn student(&self) -> Option<&Student> {
        let class = self.class.as_ref()?;
        class.students.get(class.row_of(self.shown_member()?)?)
    }

    pub(crate) fn has_unsaved_corrections(&self) -> bool {
        self.corrections > self.settled_corrections
    }

    pub(super) fn open_class(&mut self, paths: Vec<PathBuf>, shell: &mut Shell) {
        if self.has_unsaved_corrections() {
            let offer =
                Offer::new(message!("check-replace"), Action::Check(CheckAction::ReplaceClass(paths)));
            return shell.dialogs.push(question_on_corrections(message!("check-replace.question"), offer));
        }
        self.mark_class(paths, shell);
    }

    pub(super) fn mark_class(&mut self, paths: Vec<PathBuf>, shell: &Shell) {
        let options = Options::following(shell.settings.convention);
        self.changed_options = None;
        self.reading =
            Some(Transfer::start(message!("check-marking-files"), &shell.workers, move |cancel, report| {
                Finished::NewClass(Class::mark(paths, options, cancel, report))
            }));
    }

    pub(super) fn show_member(&mut self, index: usize, shell: &mut Shell) {
        if let Some(remarking) = &mut self.remarking {
            remarking.then_show = Some(index);
            return;
        }
        let Some(member) = self.class.as_ref().and_then(|class| class.members.get(index)) else { return };
        let input = Input::File(member.path.clone());
        let marking_options = member.marking_options.clone();
        if let Some(why) = member.skip_reason() {
            let opened = Opened::skipped(input, marking_options, why.clone());
            self.reading = None;
            self.take_text(opened, Purpose::ShowMember, shell);
        } else {
            self.read(input, marking_options, Purpose::ShowMember, &shell.workers);
        }
        self.member_index = Some(index);
    }

    pub(super) fn mark_class_again(&mut self, class: Class, options: MarkingOptions, workers: &Workers) {
        let new_options = options.clone();
        let transfer = Transfer::start(message!("check-marking-files"), workers, move |cancel, report| {
            class.marked_again(new_options, cancel, report)
        });
        // A file that is being read to be shown would come with its old mark.
        let then_show = self.member_index.take();
        if then_show.is_some() {
            self.reading = None;
        }
        self.remarking = Some(Remarking { transfer: Some(transfer), options, then_show });
    }

    pub(super) fn take_new_marks(&mut self, shell: &mut Shell) {
        let Some(remarking) = &mut self.remarking else { return };
        let Some(class) = Transfer::outcome(&mut remarking.transfer) else { return };
        let then_show = remarking.then_show;
        self.remarking = None;
        self.class = Some(class);
        self.corrections += 1;
        if let Some(index) = then_show {
            self.show_member(index, shell);
        }
    }

    pub(super) fn mark_by_hand(&mut self, student: &StudentName, hand_mark: Option<HandMark>) {
        if let Some(class) = &mut self.class {
            class.mark_by_hand(student, hand_mark);
            self.corrections += 1;
        }
    }

    /// Puts a new reading of one of its files into the class's table.
    pub(super) fn mark_member(&mut self, opened: &Opened) {
        if let Some(index) = self.index_in_class(&opened.input)
            && let Some(class) = &mut self.class
        {
            class.take_reading(index, &opened.marking_options, &opened.outcome);
        }
    }

    pub(super) fn discard_class(&mut self) {
        self.class = None;
        self.reading = None;
        self.remarking = None;
        self.settled_corrections = self.corrections;
        self.turn_to_what_is_left();
    }
}

pub(super) fn question_on_corrections(title: Message, offer: Offer) -> Dialog {
    Dialog::Confirm { title, text: message!("check-unsaved-corrections"), offer }
}

pub(super) fn caption_of_class(class: &Class) -> Caption {
    let mut results = Vec::new();
    for result in MarkResult::ALL {
        let count = class.students.iter().filter(|student| student.mark.grade == result).count();
        if count > 0 {
            results.push(message!("class-with-result", count, result));
        }
    }
    let headline =
        message!("class-results", count = class.students.len(), results = Message::series(results));
    let detail = if class.marking_options.task.is_some() {
        message!("class-how")
    } else {
        message!("class-how-without-task")
    };
    Caption::new(headline, detail)
}
