//! What is open in Check, and which page of it is on show.

use super::class::{Remarking, question_on_corrections};
use super::command::{CheckAction, TextTab};
use super::reading::Finished;
use super::reopening::StoredCheck;
use super::text::OpenText;
use crate::app::action::Action;
use crate::app::dialog::Offer;
use crate::app::shell::Shell;
use crate::app::transfer::Transfer;
use crate::app::view::View;
use crate::check::MarkingOptions;
use crate::jobs::class::Class;
use crate::jobs::opened::Opened;
use crate::message::{Message, message};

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FileStep {
    Next,
    Previous,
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
    pub(super) member_index: Option<usize>,
    /// The texts that were opened on their own, the oldest first.
    pub(super) texts: Vec<OpenText>,
    pub tab: TextTab,
    /// Whether the controls of "Read as…" are unfolded.
    pub shows_marking: bool,
    pub(super) reading: Option<Transfer<Finished>>,
    pub(super) remarking: Option<Remarking>,
    /// The options that the text on show is being read again with.
    pub(super) changed_options: Option<MarkingOptions>,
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

    pub(in crate::app) fn is_reading(&self) -> bool {
        self.reading.is_some() || self.remarking.is_some()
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
            shell.say(message!("check-closed-oldest", count = MOST_TEXTS, name = oldest), None);
        }
        self.texts.push(OpenText::new(opened));
        self.turn_to(CheckPage::Text(self.texts.len() - 1));
        shell.show(View::Check);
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
    pub(crate) fn name_of_text(&self) -> Option<Message> {
        if let (Some(class), Some(index)) = (&self.class, self.shown_member()) {
            return Some(Message::from(&class.members[index].mark.file));
        }
        Some(self.text()?.opened.input.title())
    }

    pub(super) fn close_page(&mut self, shell: &mut Shell) {
        match self.page {
            CheckPage::Start => {}
            CheckPage::Member => self.turn_to(CheckPage::Class),
            CheckPage::Class if self.has_unsaved_corrections() => {
                let offer = Offer::new(message!("check-discard"), Action::Check(CheckAction::DiscardClass));
                shell.dialogs.push(question_on_corrections(message!("check-discard.question"), offer));
            }
            CheckPage::Class => self.discard_class(),
            CheckPage::Text(index) => {
                self.turn_to(CheckPage::Start);
                self.texts.remove(index);
                self.turn_to_what_is_left();
            }
        }
    }

    pub(super) fn turn_to_what_is_left(&mut self) {
        let page = match (&self.class, self.texts.len()) {
            (Some(_), _) => CheckPage::Class,
            (None, 0) => CheckPage::Start,
            (None, count) => CheckPage::Text(count - 1),
        };
        self.turn_to(page);
    }
}
