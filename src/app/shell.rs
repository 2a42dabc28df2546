//! What the views share. It is all that a view can reach besides itself.

use std::collections::VecDeque;
use std::time::Duration;

use resvg::tiny_skia::Pixmap;

use super::action::{Action, Request};
use super::command::Command;
use super::dialog::{Dialog, Notice, Offer};
use super::files::Files;
use super::settings::Settings;
use super::view::View;
use crate::board::{Labels, Size};
use crate::jobs::input::Input;
use crate::jobs::{Background, Workers};
use crate::language::Language;
use crate::message::Message;

pub struct Shell {
    pub settings: Settings,
    pub language: Language,
    pub(super) system_languages: Vec<String>,
    /// The size that Watch, Play and Solutions share. Each keeps its own while it has a board at another.
    pub size: Size,
    pub files: Files,
    /// The pixels for the clipboard while they are drawn, or `None` if there is nothing to draw.
    pub(super) copying: Background<(), Option<Pixmap>>,
    /// The last is on show, so that trouble in the background costs no one an open question.
    pub dialogs: Vec<Dialog>,
    pub notice: Option<Notice>,
    pub is_presenting: bool,
    pub has_focus: bool,
    /// The time of the user's last action.
    pub last_active: Duration,
    pub workers: Workers,
    pub(super) requests: Vec<Request>,
    /// Actions that a view has sent, which are applied before the user's next.
    pub(super) follow_ups: VecDeque<Action>,
}

impl Shell {
    /// Starts to read a new text, in which a bare list follows the View menu.
    pub(super) fn read(&mut self, input: Input) {
        self.files.read(input, self.settings.convention, &self.workers);
    }

    pub(super) fn new(settings: Settings, size: Size, workers: Workers) -> Self {
        Self {
            language: Language::preferred(settings.language.as_deref(), &[]),
            system_languages: Vec::new(),
            settings,
            size,
            files: Files::default(),
            copying: Background::default(),
            dialogs: Vec::new(),
            notice: None,
            is_presenting: false,
            has_focus: true,
            last_active: Duration::ZERO,
            workers,
            requests: Vec::new(),
            follow_ups: VecDeque::new(),
        }
    }

    pub(super) fn choose_language(&mut self, tag: String) {
        self.language = Language::preferred(Some(&tag), &self.system_languages);
        self.settings.language = Some(tag);
    }

    pub(super) fn follow_system_languages(&mut self, tags: Vec<String>) {
        self.language = Language::preferred(self.settings.language.as_deref(), &tags);
        self.system_languages = tags;
    }

    pub(super) fn shows(&self, view: View) -> bool {
        self.settings.view == view
    }

    /// This is the only way from one view to another: a board that is handed over travels in an action.
    pub(super) fn send(&mut self, action: impl Into<Action>) {
        self.follow_ups.push_back(action.into());
    }

    pub(super) fn show(&mut self, view: View) {
        self.send(Command::Show(view));
    }

    pub(super) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(super) fn labels(&self, size: Size) -> Labels {
        self.settings.labels(size.get())
    }

    /// Adds to what has been said since the user's last action.
    pub(super) fn say(&mut self, text: Message, offer: Option<Offer>) {
        self.request(Request::Announce(text.clone()));
        match &mut self.notice {
            Some(notice) => {
                notice.text = std::mem::take(&mut notice.text).then(text);
                notice.offers.extend(offer);
            }
            None => self.notice = Some(Notice { text, offers: Vec::from_iter(offer) }),
        }
    }

    pub(super) fn complain(&mut self, title: Message, text: Message) {
        self.dialogs.push(Dialog::Problem { title, text, offer: None });
    }

    /// Whether a dialog hides the view.
    pub(super) fn is_covered(&self) -> bool {
        !self.dialogs.is_empty() || self.files.request.is_some()
    }
}
