//! What Check does with each command and action, and what it shows.

use std::time::Duration;

use super::class::{caption_of_class, question_on_corrections};
use super::command::{CheckAction, CheckCommand};
use super::reading::Purpose;
use super::state::{Check, CheckPage, FileStep};
use super::text::OpenText;
use crate::app::action::{Action, Request};
use crate::app::browsing::BrowseAction;
use crate::app::command::Command;
use crate::app::dialog::{Dialog, Offer, Work};
use crate::app::files::{Contents, FileRequest, Save};
use crate::app::input::Gesture;
use crate::app::picture::PictureDraft;
use crate::app::play::PlayAction;
use crate::app::shell::Shell;
use crate::app::transfer::Transfer;
use crate::app::view::View;
use crate::app::view_state::ViewState;
use crate::board::{Layout, Position, Size};
use crate::check::{MarkingOptions, Report};
use crate::jobs::class::Student;
use crate::jobs::input::Input;
use crate::jobs::listed_board::ListedBoard;
use crate::message::{Caption, Message, message};
use crate::notation::read::Options;
use crate::scene::{LegendEntry, Scene};
use crate::text::report::Detail;

impl Check {
    fn can_run(&self, command: CheckCommand, shell: &Shell) -> bool {
        let is_possible = match command {
            CheckCommand::ReadAs | CheckCommand::Close => self.page != CheckPage::Start,
            CheckCommand::ShowClass => self.class.is_some() && self.page != CheckPage::Class,
            CheckCommand::SaveTable | CheckCommand::SaveAllReports => {
                shell.files.can_save() && self.class.is_some() && self.remarking.is_none()
            }
            CheckCommand::SaveReport => shell.files.can_save() && self.report().is_some(),
            CheckCommand::CopyReport => self.report().is_some(),
            CheckCommand::NextFile => self.neighbour(FileStep::Next).is_some(),
            CheckCommand::PreviousFile => self.neighbour(FileStep::Previous).is_some(),
            CheckCommand::OpenExample => true,
        };
        is_possible && shell.shows(View::Check)
    }

    fn report(&self) -> Option<&Report> {
        self.text()?.opened.outcome.as_ref().ok()
    }

    fn run_own(&mut self, command: CheckCommand, shell: &mut Shell) {
        match command {
            CheckCommand::ReadAs if self.shows_marking => self.shows_marking = false,
            CheckCommand::ReadAs => self.unfold_options(),
            CheckCommand::ShowClass => self.turn_to(CheckPage::Class),
            CheckCommand::Close => self.close_page(shell),
            CheckCommand::SaveTable => self.save_table(shell),
            CheckCommand::SaveReport => self.save_report(shell),
            CheckCommand::SaveAllReports => {
                shell.files.request = self.class.clone().map(|class| FileRequest::SaveReports(class.into()));
            }
            CheckCommand::CopyReport => self.copy_report(shell),
            CheckCommand::NextFile => self.turn_file(FileStep::Next, shell),
            CheckCommand::PreviousFile => self.turn_file(FileStep::Previous, shell),
            CheckCommand::OpenExample => shell.read(Input::Example),
        }
    }

    /// Stops the work whose progress is on show.
    fn stop_reading(&mut self) {
        if self.reading.take().is_none() {
            self.remarking = None;
        }
    }

    fn turn_file(&mut self, turn: FileStep, shell: &mut Shell) {
        if let Some(action) = self.neighbour(turn) {
            self.apply(action, shell);
        }
    }

    fn save_table(&self, shell: &mut Shell) {
        let Some(class) = &self.class else { return };
        let mut save = Save::new("queens-marks.csv", Contents::Marks(class.rows()));
        save.afterwards = Some(Action::Check(CheckAction::TableSaved { corrections: self.corrections }));
        shell.files.ask_where(save);
    }

    fn save_report(&self, shell: &mut Shell) {
        let (Some(name), Some(report)) = (self.name_of_text(), self.report()) else { return };
        let contents = Contents::Report { name, report: report.clone().into() };
        shell.files.ask_where(Save::new("queens-report.txt", contents));
    }

    fn copy_report(&self, shell: &mut Shell) {
        let (Some(name), Some(report)) = (self.name_of_text(), self.report()) else { return };
        shell.request(Request::Copy(report.text(name, Detail::Findings, &shell.language)));
        shell.say(message!("check-copied-report"), None);
    }

    pub(in crate::app) fn apply(&mut self, action: CheckAction, shell: &mut Shell) {
        match action {
            CheckAction::OpenClass(paths) => self.open_class(paths, shell),
            CheckAction::ReplaceClass(paths) => self.mark_class(paths, shell),
            CheckAction::DiscardClass => self.discard_class(),
            CheckAction::Review(input) => {
                let options = Options::following(shell.settings.convention);
                self.read(
                    input,
                    MarkingOptions { options, ..MarkingOptions::default() },
                    Purpose::Review,
                    &shell.workers,
                )
            }
            CheckAction::ShowText(index) => {
                if index < self.texts.len() {
                    self.turn_to(CheckPage::Text(index));
                }
            }
            CheckAction::ShowMember(index) => self.show_member(index, shell),
            CheckAction::MarkByHand(student, hand_mark) => self.mark_by_hand(&student, hand_mark),
            CheckAction::ShowTab(tab) => self.tab = tab,
            CheckAction::ChooseLine(index) => {
                if let Some(text) = self.text_mut() {
                    text.choose_line(index);
                }
            }
            CheckAction::ShowMissing(board) => {
                if let Some(text) = self.text_mut() {
                    text.show_missing(board);
                }
            }
            CheckAction::ChangeMarking(marking_options) => {
                self.change_options(*marking_options, &shell.workers)
            }
            CheckAction::SortClass(field) => {
                if let Some(class) = &mut self.class {
                    class.sort_by(field);
                }
            }
            CheckAction::StopReading => self.stop_reading(),
            CheckAction::TableSaved { corrections } => {
                self.settled_corrections = self.settled_corrections.max(corrections);
            }
        }
    }
}

impl ViewState for Check {
    fn can(&self, command: Command, shell: &Shell) -> bool {
        match command {
            Command::Check(command) => self.can_run(command, shell),
            Command::Browse(_) => self.text().is_some_and(|text| text.pages.reached() > 0),
            Command::PlayFromHere => self.layout(shell).is_some(),
            _ => false,
        }
    }

    fn run(&mut self, command: Command, shell: &mut Shell) {
        if let Command::Check(command) = command {
            return self.run_own(command, shell);
        }
        let Some(text) = self.text_mut() else { return };
        match command {
            Command::Browse(command) => text.choose(command.destination(&text.pages, None)),
            Command::PlayFromHere => {
                text.was_clicked = false;
                if let Some(layout) = text.layout() {
                    shell.send(Action::Play(PlayAction::Take(layout.into())));
                }
            }
            _ => {}
        }
    }

    fn gesture(&mut self, _gesture: Gesture, _shell: &mut Shell) {
        if let Some(text) = self.text_mut() {
            text.was_clicked = true;
        }
    }

    fn stay_here(&mut self) {
        if let Some(text) = self.text_mut() {
            text.was_clicked = false;
        }
    }

    fn browse(&mut self, action: BrowseAction) {
        let Some(text) = self.text_mut() else { return };
        match action {
            BrowseAction::Choose(index) => text.choose(index),
            BrowseAction::GalleryShows { columns, indices } => {
                text.pages.columns = columns;
                text.pages.in_view = indices;
            }
        }
    }

    fn cancel(&mut self, shell: &mut Shell) -> bool {
        if let Some(text) = self.text_mut()
            && text.was_clicked
        {
            text.was_clicked = false;
        } else if self.is_reading() {
            self.stop_reading();
        } else if self.page == CheckPage::Member && shell.files.opening.is_none() {
            self.turn_to(CheckPage::Class);
        } else {
            return false;
        }
        true
    }

    fn refresh(&mut self, now: Duration, shell: &mut Shell) {
        if let Some(finished) = Transfer::outcome(&mut self.reading) {
            self.take_finished(finished, shell);
        }
        self.take_new_marks(shell);
        self.reopen(shell);
        if let Some(text) = self.text_mut()
            && let Some(wait) = text.pages.refresh(now, &shell.workers)
        {
            shell.request(Request::UpdateAfter(wait));
        }
    }

    fn has_work_in_hand(&self) -> bool {
        self.is_reading() || self.text().is_some_and(|text| text.pages.is_busy())
    }

    fn work(&self, _shell: &Shell) -> Option<Work> {
        let stop = Action::Check(CheckAction::StopReading);
        match &self.reading {
            Some(reading) => Some(Work::of_transfer(reading, stop)),
            None => Some(Work::of_transfer(self.remarking.as_ref()?.transfer.as_ref()?, stop)),
        }
    }

    fn question_before_quitting(&self) -> Option<Dialog> {
        if !self.has_unsaved_corrections() {
            return None;
        }
        Some(question_on_corrections(
            message!("check-quit.question"),
            Offer::new(message!("check-quit"), Action::QuitAnyway),
        ))
    }

    fn side(&self, shell: &Shell) -> usize {
        self.text().and_then(OpenText::side).unwrap_or(shell.size.get())
    }

    fn scene(&self, shell: &Shell) -> Option<Scene> {
        self.text()?.scene(shell.settings.chess_labels)
    }

    fn entry(&self) -> Option<&ListedBoard> {
        self.text()?.shown()
    }

    fn layout(&self, _shell: &Shell) -> Option<Layout> {
        self.text()?.layout()
    }

    fn caption(&self, shell: &Shell) -> Caption {
        match (self.text(), &self.class) {
            (Some(text), _) => text.caption(shell.settings.chess_labels),
            (None, Some(class)) => caption_of_class(class),
            (None, None) => Caption::default(),
        }
    }

    /// The result comes before the board on show. A student with one file has the result of that file.
    fn commentary(&self, shell: &Shell) -> Vec<Message> {
        let mut sentences = Vec::from_iter(self.student().map(Student::message));
        if self.student().is_none_or(|student| student.files.len() > 1)
            && let Some(name) = self.name_of_text()
            && let Some(report) = self.report()
        {
            sentences.push(report.result_of(name));
        }
        let caption = self.caption(shell);
        sentences.push(caption.headline.then(caption.detail));
        sentences
    }

    fn legend(&self, scene: &Scene, _shell: &Shell) -> Vec<LegendEntry> {
        scene.legend_of_givens()
    }

    fn offers_play_from_here(&self) -> bool {
        self.text().is_some_and(|text| text.was_clicked)
    }

    fn save_command(&self) -> Command {
        match self.page {
            CheckPage::Start => Command::SaveSolutions,
            CheckPage::Class => Command::Check(CheckCommand::SaveTable),
            CheckPage::Member | CheckPage::Text(_) => Command::Check(CheckCommand::SaveReport),
        }
    }

    /// There is no picture of a table of marks, nor of boards too large to draw square by square.
    fn picture(&self, shell: &Shell) -> Option<PictureDraft> {
        let opened = &self.text()?.opened;
        Size::new(opened.first_side?).ok()?;
        let scene = self.scene(shell)?;
        let mut draft = PictureDraft::new(Position::empty(scene.size), Some(scene), &shell.settings);
        draft.offer_list(opened.clone());
        Some(draft)
    }
}
