//! The one way in: actions are applied in their order, and then what follows from them is worked out.

use super::action::{Action, Request};
use super::command::Command;
use super::dialog::Dialog;
use super::play::Typed;
use super::settings::View;
use super::solutions::Aside;
use super::state::App;
use super::store::News;
use super::stored_state::StoredState;
use crate::jobs::Transfer;
use crate::solve::Selection;

impl App {
    /// Call it once a frame, with the time in seconds, and whenever its workers wake it.
    pub fn update(&mut self, now: f64) -> Vec<Request> {
        for action in self.actions.take() {
            self.play.presence.last_seen = now;
            self.apply(action);
        }
        // Asked for only now, since an action may have called off the work.
        for action in self.finished_work() {
            self.apply(action);
        }
        self.refresh(now);
        std::mem::take(&mut self.requests)
    }

    /// Stops all work that has a file open, and waits for the state to be written.
    pub fn close(&mut self) {
        self.play.sitting.iter().for_each(|sitting| sitting.store(&mut self.records));
        self.keep_state();
        if let Some(saving) = self.files.saving.take() {
            saving.close();
        }
        self.solutions.close();
        if let Some(store) = self.store.take() {
            store.close();
        }
    }

    fn apply(&mut self, action: Action) {
        if action.outdates_notice() {
            self.notice = None;
        }
        match action {
            Action::Run(command) => self.run(command),
            Action::Set(setting) => self.settings.set(setting),
            Action::Resize(side) => self.resize(side),
            Action::Gesture(gesture) => self.gesture(gesture),
            Action::Hover(square) => self.play.hovered = square,
            Action::StayHere => self.stay_here(),
            Action::GoToStep(step) => self.watch.go_to(step, &self.workers),
            Action::Tune(tuning) => self.watch.tune(tuning),
            Action::ChangeComparison(choices) => self.watch.comparison.choices = choices,
            Action::ShowTab(tab) => self.watch.tab = tab,
            Action::PickTool(tool) => self.play.tool = Some(tool),
            Action::Type(text) => self.play.typed = Typed::new(text),
            Action::TakeTyped => self.take_typed(),
            Action::Attend(is_focused) => self.play.presence.has_left_window = !is_focused,
            Action::Choose(index) => self.solutions.choose(index),
            Action::ShowRelative(board) => self.solutions.show_aside(Aside::Relative, board),
            Action::ShowMissing(board) => self.solutions.show_aside(Aside::Missing, board),
            Action::GalleryShows { columns, indices } => self.solutions.gallery_shows(columns, indices),
            Action::ShowListTab(tab) => self.solutions.tab = tab,
            Action::ChooseLine(index) => self.solutions.choose_line(index),
            Action::ChangeTerms(terms) => self.change_terms(*terms),
            Action::SortClass(field) => {
                self.solutions.class.iter_mut().for_each(|class| class.sort_by(field))
            }
            Action::OpenMember(index) => self.open_member(index),
            Action::Open(paths) => self.open(paths),
            Action::Paste(text) => self.paste(&text),
            Action::FilesChosen { paths, has_asked } => self.files_chosen(paths, has_asked),
            Action::CancelSave => self.files.cancel_save(),
            Action::CancelOpen => self.files.opening = None,
            Action::ShowInFolder(path) => self.show_in_folder(&path),
            Action::DismissNotice => {}
            Action::EditSheet(_) | Action::EditPicture(_) => self.edit_dialog(action),
            Action::Accept => self.accept_dialog(),
            Action::Decline => drop(self.dialogs.pop()),
            Action::Answered(answer) => self.take_answer(answer),
            Action::Saved(outcome) => self.saved(outcome),
            Action::Opened(outcome) => self.opened(outcome),
            Action::Stored(News::Shared(collection, records)) => {
                self.collection.merge(&collection);
                self.records.merge(&records);
            }
            Action::Stored(News::Trouble(trouble)) => self.complain("About your stored state", trouble),
            Action::Crashed(cause) => self.complain(
                "Something went wrong",
                format!("Some background work failed: {cause}. Your board is safe."),
            ),
        }
        if self.shows_answers() {
            self.game.note_aid();
        }
        self.follow_puzzle();
    }

    fn edit_dialog(&mut self, edit: Action) {
        match (self.dialogs.last_mut(), edit) {
            (Some(Dialog::Sheet(sheet)), Action::EditSheet(choices)) => {
                if choices.format != sheet.choices.format {
                    self.settings.format = choices.format;
                }
                sheet.choices = choices;
            }
            (Some(Dialog::Picture(draft)), Action::EditPicture(choices)) => {
                (draft.choices, self.settings.picture) = (choices, choices.style);
                if draft.lists_solutions() && choices.use_position {
                    self.game.note_aid();
                }
            }
            _ => {}
        }
    }

    fn accept_dialog(&mut self) {
        match self.dialogs.pop() {
            Some(Dialog::Sheet(sheet)) => self.accept_sheet(sheet),
            Some(Dialog::Picture(draft)) => self.accept_picture(draft),
            Some(Dialog::LongSave { save, .. }) => {
                self.dialogs.pop_if(|dialog| matches!(dialog, Dialog::Sheet(_)));
                self.files.ask_where(save);
            }
            Some(Dialog::Overwrite(save)) => self.files.save(save, &self.workers),
            Some(Dialog::QuitInMidSave) => {
                self.close();
                self.requests.push(Request::Quit);
            }
            Some(Dialog::Problem { .. }) => self.review_last_input(),
            Some(Dialog::Help) => self.run(Command::Keys),
            Some(Dialog::Keys | Dialog::Licences) | None => {}
        }
    }

    fn finished_work(&mut self) -> Vec<Action> {
        let mut actions = Vec::new();
        actions.extend(self.play.answer().map(Action::Answered));
        actions.extend(Transfer::outcome(&mut self.files.opening).map(Action::Opened));
        actions.extend(Transfer::outcome(&mut self.files.saving).map(Action::Saved));
        actions.extend(self.store.iter_mut().flat_map(|store| store.news()).map(Action::Stored));
        actions.extend(self.workers.take_crash().map(Action::Crashed));
        actions
    }

    /// Brings what each view works out in line with the game and the settings, which it never changes.
    fn refresh(&mut self, now: f64) {
        let (view, position) = (self.view(), self.starting_position());
        let (settings, workers) = (&self.settings, &self.workers);
        let pause = self.watch.refresh((view == View::Watch).then_some(&position), now, settings, workers);
        self.requests.extend(pause.map(Request::UpdateAfter));
        self.play.refresh((view == View::Play).then_some(self.game.layout()), settings, workers);
        let selection = Selection { position, one_per_family: settings.one_per_family };
        let pause =
            self.solutions.refresh((view == View::Solutions).then_some(selection), now, settings, workers);
        self.requests.extend(pause.map(Request::UpdateAfter));
        if let Some(Dialog::Sheet(sheet)) = self.dialogs.last_mut() {
            sheet.refresh(|selection| self.solutions.counts().known(selection), workers);
        }
        if let Some(Dialog::Picture(draft)) = self.dialogs.last_mut() {
            draft.refresh(workers);
        }
        self.run_clock(now);
        self.keep_state();
    }

    fn keep_state(&mut self) {
        if let Some(store) = &mut self.store {
            store.keep(StoredState {
                settings: self.settings.clone(),
                game: self.game.clone(),
                collection: self.collection.clone(),
                records: self.records.clone(),
            });
        }
    }
}

/// Also after a crash, which must lose no state and leave no temporary file.
impl Drop for App {
    fn drop(&mut self) {
        self.close();
    }
}
