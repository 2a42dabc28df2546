//! The one way in: actions are applied in their order, and then what follows from them is worked out.

use std::time::Duration;

use super::action::{Action, Request};
use super::command::Command;
use super::dialog::{Dialog, Offer};
use super::state::App;
use super::store::{News, Store};
use super::transfer::Transfer;
use super::view::View;
use crate::message::message;

impl App {
    /// Call it once a frame, with the time since the start, and whenever its workers wake it.
    pub fn update(&mut self, now: Duration) -> Vec<Request> {
        for action in self.actions.take() {
            self.shell.last_active = now;
            if action.outdates_notice() {
                self.shell.notice = None;
            }
            self.apply(action);
            self.settle();
        }
        // This comes after the actions, since one of them may have called the work off.
        self.take_finished_work();
        self.settle();
        self.refresh(now);
        self.keep_state();
        std::mem::take(&mut self.shell.requests)
    }

    fn apply(&mut self, action: Action) {
        let shown = self.view();
        match action {
            Action::Run(command) => self.run(command),
            Action::Set(setting) => self.shell.settings.set(setting),
            Action::Speak(tag) => self.shell.choose_language(tag),
            Action::SystemSpeaks(tags) => self.shell.follow_system_languages(tags),
            Action::FocusChanged(has_focus) => self.shell.has_focus = has_focus,
            Action::Open(paths) => self.open(paths),
            Action::Paste(text) => self.paste(&text),
            Action::FilesChosen { paths, has_asked } => self.take_chosen_files(paths, has_asked),
            Action::CancelSave => self.shell.files.cancel_save(),
            Action::CancelOpen => self.shell.files.opening = None,
            Action::ShowInFolder(path) => self.show_in_folder(&path),
            Action::DismissNotice => {}
            Action::QuitAnyway => self.quit_after_saving(),
            Action::ReadStateAgain => {
                let tags = std::mem::take(&mut self.shell.system_languages);
                *self = Self::new(self.folder.clone(), self.shell.workers.clone(), self.today);
                self.shell.follow_system_languages(tags);
            }
            Action::BecomeSecondWindow => self.store = Some(Store::of_second_window()),
            Action::EditSheet(choices) => self.edit_sheet(choices),
            Action::EditPicture(choices) => self.edit_picture(choices),
            Action::EditHandout(choices) => self.edit_handout(choices),
            Action::Accept => self.accept_dialog(),
            Action::Decline => drop(self.shell.dialogs.pop()),
            Action::Resize(side) => self.views.get_mut(shown).resize(side, &mut self.shell),
            Action::Gesture(gesture) => self.views.get_mut(shown).gesture(gesture, &mut self.shell),
            Action::StayHere => self.views.get_mut(shown).stay_here(),
            Action::Browse(action) => self.views.get_mut(shown).browse(action),
            Action::Watch(action) => self.views.watch.apply(action, &mut self.shell),
            Action::Play(action) => self.views.play.apply(action, &mut self.shell),
            Action::Solutions(action) => self.views.solutions.apply(action, &mut self.shell),
            Action::Puzzles(action) => self.views.puzzles.apply(action, &mut self.shell),
            Action::Check(action) => self.views.check.apply(action, &mut self.shell),
        }
    }

    /// Brings the views in step with the shell, and applies the actions that they have sent each other.
    fn settle(&mut self) {
        loop {
            for view in View::ALL {
                self.views.get_mut(view).follow(&mut self.shell);
            }
            match self.shell.follow_ups.pop_front() {
                Some(action) => self.apply(action),
                None => return,
            }
        }
    }

    fn accept_dialog(&mut self) {
        let Some(dialog) = self.shell.dialogs.pop() else { return };
        match dialog {
            Dialog::Sheet(sheet) => self.accept_sheet(sheet),
            Dialog::Picture(draft) => self.accept_picture(draft),
            Dialog::Handout(draft) => self.accept_handout(draft),
            Dialog::LongSave { save, .. } => {
                self.shell.dialogs.pop_if(|dialog| matches!(dialog, Dialog::Sheet(_)));
                self.shell.files.ask_where(save);
            }
            Dialog::Overwrite(save) => {
                self.shell.files.save(save, self.shell.language.clone(), &self.shell.workers)
            }
            Dialog::QuitInMidSave => self.quit_once_kept(),
            Dialog::Confirm { offer, .. } | Dialog::Problem { offer: Some(offer), .. } => {
                self.shell.send(offer.action);
            }
            Dialog::QuitWithoutKeeping { .. } => self.quit_now(),
            Dialog::Rules => self.shell.send(Command::Keys),
            Dialog::Problem { offer: None, .. } | Dialog::Keys | Dialog::About | Dialog::Licences => {}
        }
    }

    fn take_finished_work(&mut self) {
        if let Some(opened) = Transfer::outcome(&mut self.shell.files.opening) {
            self.take_opened_text(opened);
        }
        if let Some(outcome) = Transfer::outcome(&mut self.shell.files.saving) {
            self.take_save_outcome(outcome);
        }
        self.take_copied_picture();
        self.take_news_of_store();
        if let Some(cause) = self.shell.workers.take_crash() {
            let text = message!("work-crashed.detail", cause);
            self.shell.complain(message!("work-crashed"), text);
        }
    }

    pub(super) fn take_news_of_store(&mut self) {
        let all_news = self.store.as_mut().map(|store| store.news()).unwrap_or_default();
        for news in all_news {
            self.tell_of_store(news);
        }
    }

    fn tell_of_store(&mut self, news: News) {
        let title = message!("state-title");
        match news {
            News::Unread(text) => {
                let offer = Some(Offer::new(message!("state-try-again"), Action::ReadStateAgain));
                self.shell.dialogs.push(Dialog::Problem { title, text, offer });
            }
            News::Trouble(text) => self.shell.dialogs.push(Dialog::Problem { title, text, offer: None }),
            News::WrittenAfterAll => self.shell.say(message!("state-kept-again"), None),
        }
    }

    fn refresh(&mut self, now: Duration) {
        for view in View::ALL {
            self.views.get_mut(view).refresh(now, &mut self.shell);
        }
        self.settle();
        let counts = self.views.solutions.counts();
        match self.shell.dialogs.last_mut() {
            Some(Dialog::Sheet(sheet)) => {
                sheet.refresh(|selection| counts.known(selection), &self.shell.workers)
            }
            Some(Dialog::Picture(draft)) => draft.refresh(&self.shell.workers, &self.shell.language),
            Some(Dialog::Handout(draft)) => draft.refresh(&self.shell.workers, &self.shell.language),
            _ => {}
        }
    }
}
