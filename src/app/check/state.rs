//! What is open in Check, and the reading and marking of it in the background.

use std::path::PathBuf;

use super::command::{CheckAction, TextTab};
use super::reopening::StoredCheck;
use super::text::OpenText;
use crate::app::action::Action;
use crate::app::dialog::{Dialog, Offer};
use crate::app::shell::Shell;
use crate::app::view::View;
use crate::check::{CoverageMethod, MarkingOptions, StudentName};
use crate::jobs::class::{Class, HandMark, Student};
use crate::jobs::input::Input;
use crate::jobs::opened::Opened;
use crate::jobs::{Transfer, Workers};
use crate::notation::read::{Options, ReadError};

/// When more texts than this are opened, the oldest is closed.
const MOST_TEXTS: usize = 10;

/// What is on show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CheckPage {
    /// Nothing is open.
    #[default]
    Start,
    Class,
    /// One of the files of the class.
    Member,
    /// The open text with this index.
    Text(usize),
}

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FileStep {
    Next,
    Previous,
}

/// The class is being marked again. Nothing else that is read meanwhile disturbs that.
pub(super) struct Remarking {
    pub transfer: Option<Transfer<Class>>,
    options: MarkingOptions,
    /// The file that was asked for meanwhile, which is shown with its new mark.
    then_show: Option<usize>,
}

#[derive(Default)]
pub struct Check {
    pub(super) page: CheckPage,
    /// The page that was on show at the last exit, until it is read again.
    pub(super) to_reopen: Option<StoredCheck>,
    pub(super) class: Option<Class>,
    /// The file of the class that is on show.
    pub(super) member: Option<OpenText>,
    /// Its index in the class, or that of the file that is being read to be shown next.
    member_index: Option<usize>,
    /// The texts that were opened on their own, the oldest first.
    pub(super) texts: Vec<OpenText>,
    pub tab: TextTab,
    /// Whether the controls of "Read as…" are unfolded.
    pub shows_marking: bool,
    pub(super) reading: Option<Transfer<Finished>>,
    pub(super) remarking: Option<Remarking>,
    /// The options that the text on show is being read again with.
    changed_options: Option<MarkingOptions>,
    /// How often the marking of a class has been changed, and how many of those changes are saved or given up.
    pub(super) corrections: u64,
    pub(super) settled_corrections: u64,
}

impl Check {
    pub fn page(&self) -> CheckPage {
        self.page
    }

    pub fn class(&self) -> Option<&Class> {
        self.class.as_ref()
    }

    pub fn texts(&self) -> &[OpenText] {
        &self.texts
    }

    /// The text on show, whether on its own or from the class.
    pub fn text(&self) -> Option<&OpenText> {
        match self.page {
            CheckPage::Start | CheckPage::Class => None,
            CheckPage::Member => self.member.as_ref(),
            CheckPage::Text(index) => self.texts.get(index),
        }
    }

    pub(super) fn text_mut(&mut self) -> Option<&mut OpenText> {
        match self.page {
            CheckPage::Start | CheckPage::Class => None,
            CheckPage::Member => self.member.as_mut(),
            CheckPage::Text(index) => self.texts.get_mut(index),
        }
    }

    /// The marking options of the text or the class on show, as the user last set them.
    pub(crate) fn marking_options(&self) -> Option<&MarkingOptions> {
        if self.page == CheckPage::Class {
            return match &self.remarking {
                Some(remarking) => Some(&remarking.options),
                None => Some(&self.class.as_ref()?.marking_options),
            };
        }
        if self.reading.is_some() && self.changed_options.is_some() {
            return self.changed_options.as_ref();
        }
        Some(&self.text()?.opened.marking_options)
    }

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

    pub(in crate::app) fn is_reading(&self) -> bool {
        self.reading.is_some() || self.remarking.is_some()
    }

    pub(crate) fn has_unsaved_corrections(&self) -> bool {
        self.corrections > self.settled_corrections
    }

    pub(super) fn turn_to(&mut self, page: CheckPage) {
        if let Some(text) = self.text_mut() {
            text.pages.rest();
        }
        if page != CheckPage::Member {
            self.member = None;
            self.member_index = None;
        }
        self.page = page;
        self.tab = self.text().map_or(TextTab::Text, OpenText::first_tab);
        self.shows_marking = false;
        self.changed_options = None;
    }

    /// Shows the lines of the text beside the controls for its reading.
    pub(super) fn unfold_options(&mut self) {
        self.shows_marking = true;
        self.tab = TextTab::Text;
    }

    /// Adds a text to those that are open, in place of any earlier reading of the same file.
    pub(in crate::app) fn show_new_text(&mut self, opened: Opened, shell: &mut Shell) {
        self.turn_to(CheckPage::Start);
        self.texts.retain(|text| text.opened.input != opened.input);
        if self.texts.len() == MOST_TEXTS {
            let oldest = self.texts.remove(0).opened.input.name();
            shell.say(format!("Check keeps {MOST_TEXTS} texts open, so it has closed {oldest}."), None);
        }
        self.texts.push(OpenText::new(opened));
        self.turn_to(CheckPage::Text(self.texts.len() - 1));
        shell.show(View::Check);
    }

    pub(super) fn open_class(&mut self, paths: Vec<PathBuf>, shell: &mut Shell) {
        if self.has_unsaved_corrections() {
            let offer = Offer::new("Replace the class", Action::Check(CheckAction::ReplaceClass(paths)));
            return shell.dialogs.push(question_on_corrections("Replace the class?", offer));
        }
        self.mark_class(paths, shell);
    }

    pub(super) fn mark_class(&mut self, paths: Vec<PathBuf>, shell: &Shell) {
        let options = Options::following(shell.settings.convention);
        self.changed_options = None;
        self.reading = Some(Transfer::start("Marking the files", &shell.workers, move |cancel, report| {
            Finished::NewClass(Class::mark(paths, options, cancel, report))
        }));
    }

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
        let title = format!("Checking {}", input.name());
        self.changed_options = None;
        self.reading = Some(Transfer::start(title, workers, move |cancel, report| {
            Finished::Text(Opened::read(input, marking_options, compare, cancel, report).into(), purpose)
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
        if member.is_skipped() {
            let opened = Opened::skipped(input, marking_options, member.mark.note.clone());
            self.reading = None;
            self.take_text(opened, Purpose::ShowMember, shell);
        } else {
            self.read(input, marking_options, Purpose::ShowMember, &shell.workers);
        }
        self.member_index = Some(index);
    }

    /// The action that shows the report beside the one on show: in the table's order, or in that of the open texts.
    pub(super) fn neighbour(&self, turn: FileStep) -> Option<CheckAction> {
        if let CheckPage::Text(index) = self.page {
            let beside = if turn == FileStep::Next { index + 1 } else { index.checked_sub(1)? };
            return (beside < self.texts.len()).then_some(CheckAction::ShowText(beside));
        }
        let class = self.class.as_ref()?;
        let row = self.member_index.and_then(|index| class.row_of(index));
        let beside = match turn {
            FileStep::Next => row.map_or(0, |row| row + 1),
            FileStep::Previous => row?.checked_sub(1)?,
        };
        Some(CheckAction::ShowMember(class.students.get(beside)?.deciding_file))
    }

    /// The name of the text on show. In a class it is the one in the table, which tells the file from its namesakes.
    pub(crate) fn name_of_text(&self) -> Option<String> {
        if let (Some(class), Some(index)) = (&self.class, self.shown_member()) {
            return Some(class.members[index].mark.file.clone());
        }
        Some(self.text()?.opened.input.title())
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
            let new_options = options.clone();
            let transfer = Transfer::start("Marking the files", workers, move |cancel, report| {
                class.marked_again(new_options, cancel, report)
            });
            // A file that is being read to be shown would come with its old mark.
            let then_show = self.member_index.take();
            if then_show.is_some() {
                self.reading = None;
            }
            self.remarking = Some(Remarking { transfer: Some(transfer), options, then_show });
        }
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

    pub(super) fn take_finished(&mut self, finished: Finished, shell: &mut Shell) {
        match finished {
            Finished::NewClass(class) if class.students.is_empty() => {
                shell.complain("Nothing to mark", "That folder holds no files.");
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

    fn take_text(&mut self, opened: Opened, purpose: Purpose, shell: &mut Shell) {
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

    /// Puts a new reading of one of its files into the class's table.
    fn mark_member(&mut self, opened: &Opened) {
        if let Some(index) = self.index_in_class(&opened.input)
            && let Some(class) = &mut self.class
        {
            class.take_reading(index, &opened.marking_options, &opened.outcome);
        }
    }

    pub(super) fn close_page(&mut self, shell: &mut Shell) {
        match self.page {
            CheckPage::Start => {}
            CheckPage::Member => self.turn_to(CheckPage::Class),
            CheckPage::Class if self.has_unsaved_corrections() => {
                let offer = Offer::new("Close the class", Action::Check(CheckAction::DiscardClass));
                shell.dialogs.push(question_on_corrections("Close the class?", offer));
            }
            CheckPage::Class => self.discard_class(),
            CheckPage::Text(index) => {
                self.turn_to(CheckPage::Start);
                self.texts.remove(index);
                self.turn_to_what_is_left();
            }
        }
    }

    pub(super) fn discard_class(&mut self) {
        self.class = None;
        self.reading = None;
        self.remarking = None;
        self.settled_corrections = self.corrections;
        self.turn_to_what_is_left();
    }

    fn turn_to_what_is_left(&mut self) {
        let page = match (&self.class, self.texts.len()) {
            (Some(_), _) => CheckPage::Class,
            (None, 0) => CheckPage::Start,
            (None, count) => CheckPage::Text(count - 1),
        };
        self.turn_to(page);
    }
}

pub(super) fn question_on_corrections(title: &'static str, offer: Offer) -> Dialog {
    let text = "You have changed how the class is marked, and have not saved the table since. \
                Those corrections would be lost. “Save table…” in Check keeps the marks.";
    Dialog::Confirm { title: title.into(), text: text.into(), offer }
}
