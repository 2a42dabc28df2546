//! What Solutions does with each command and action.

use std::time::Duration;

use super::command::{SolutionsAction, SolutionsCommand};
use super::state::SolutionsView;
use crate::app::action::Action;
use crate::app::browsing::{BrowseAction, BrowseCommand};
use crate::app::command::Command;
use crate::app::dialog::{Offer, Work};
use crate::app::input::Gesture;
use crate::app::picture::PictureDraft;
use crate::app::play::PlayAction;
use crate::app::scenes::layout_of;
use crate::app::sheet::{Sheet, SheetChoices, Which};
use crate::app::shell::Shell;
use crate::app::view::View;
use crate::app::view_state::ViewState;
use crate::board::{Arrangement, Layout, Size};
use crate::jobs::listed_board::ListedBoard;
use crate::jobs::totals::Total;
use crate::message::{Caption, message};
use crate::scene::{LegendEntry, Scene};

impl SolutionsView {
    fn can_run(&self, command: SolutionsCommand, shell: &Shell) -> bool {
        match command {
            SolutionsCommand::Count => {
                let is_worth_it =
                    self.counts.totals().is_some_and(|totals| totals.current().is_worth_counting());
                shell.shows(View::Solutions) && self.large.is_none() && !self.counts.is_busy() && is_worth_it
            }
            SolutionsCommand::StopCounting => self.counts.is_busy(),
            SolutionsCommand::Another => shell.shows(View::Solutions) && self.large.is_some(),
            SolutionsCommand::LeaveLargeBoard => self.large.is_some(),
        }
    }

    fn run_own(&mut self, command: SolutionsCommand, shell: &mut Shell) {
        match command {
            SolutionsCommand::Count => self.counts.insist(&shell.workers),
            SolutionsCommand::StopCounting => self.counts.stop(),
            SolutionsCommand::Another => self.show_large(self.side(shell), shell),
            SolutionsCommand::LeaveLargeBoard => self.leave_large_board(),
        }
    }

    pub(in crate::app) fn apply(&mut self, action: SolutionsAction, shell: &mut Shell) {
        match action {
            SolutionsAction::ShowRelative(board) => self.show_relative(&board),
            SolutionsAction::OnePerFamily(is_on) => self.one_per_family = is_on,
            SolutionsAction::Start(action) => {
                self.leave_large_board();
                self.start.apply(action, shell);
                shell.show(View::Solutions);
            }
        }
    }
}

impl ViewState for SolutionsView {
    fn can(&self, command: Command, shell: &Shell) -> bool {
        match command {
            Command::Solutions(command) => self.can_run(command, shell),
            Command::Browse(BrowseCommand::Random) => self.large.is_none() && self.total() != Some(0),
            Command::Browse(_) => self.pages().is_some_and(|pages| pages.reached() > 0),
            Command::Undo => self.large.is_some(),
            Command::PlayFromHere => self.large.is_none(),
            _ => false,
        }
    }

    fn run(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Solutions(command) => self.run_own(command, shell),
            Command::Browse(BrowseCommand::Random) if !self.pages.is_whole() => {
                self.find_random(&shell.workers)
            }
            Command::Browse(command) => self.choose(command.destination(&self.pages, self.total())),
            Command::Undo => self.leave_large_board(),
            Command::PlayFromHere => {
                self.was_clicked = false;
                if let Some(layout) = self.layout(shell) {
                    shell.send(Action::Play(PlayAction::Take(layout.into())));
                }
            }
            _ => {}
        }
    }

    fn resize(&mut self, side: usize, shell: &mut Shell) {
        if side == self.side(shell) {
            return;
        }
        if let Ok(size) = Size::new(side) {
            self.leave_large_board();
            self.start.resize(size, shell);
        } else if (1..=Arrangement::LARGEST).contains(&side) {
            self.show_large(side, shell);
        }
    }

    fn gesture(&mut self, _gesture: Gesture, _shell: &mut Shell) {
        self.was_clicked = true;
    }

    fn stay_here(&mut self) {
        self.was_clicked = false;
    }

    fn browse(&mut self, action: BrowseAction) {
        match action {
            BrowseAction::Choose(index) => self.choose(index),
            BrowseAction::GalleryShows { columns, indices } => {
                self.pages.columns = columns;
                self.pages.in_view = indices;
            }
        }
    }

    fn cancel(&mut self, shell: &mut Shell) -> bool {
        // A count costs more to stop than a save or an open, so they go first.
        let has_transfer = shell.files.saving.is_some() || shell.files.opening.is_some();
        if self.was_clicked {
            self.was_clicked = false;
        } else if self.is_on_the_way() {
            self.choose(self.pages.reached().saturating_sub(1));
        } else if self.large.is_none() && self.counts.is_busy() && !has_transfer {
            self.counts.stop();
        } else {
            return false;
        }
        true
    }

    fn refresh(&mut self, now: Duration, shell: &mut Shell) {
        if shell.shows(View::Solutions) {
            self.refresh_on_show(now, shell);
        } else {
            self.rest();
        }
        if let Some(found) = self.finding.take() {
            self.other_board = Some(found);
        }
    }

    fn has_work_in_hand(&self) -> bool {
        self.finding.is_busy() || self.cross_number.is_busy() || self.counts.is_busy() || self.pages.is_busy()
    }

    /// A count is shown at the window's edge only while the view's own panel does not show it.
    fn work(&self, shell: &Shell) -> Option<Work> {
        if shell.shows(View::Solutions) && self.large.is_none() {
            return None;
        }
        let Total::Counting { fraction, seconds_left } = self.counts.totals()?.current() else { return None };
        let title = message!("solutions-counting-size", size = self.counts.position()?.size());
        let stop = Command::Solutions(SolutionsCommand::StopCounting);
        Some(Work { title, fraction, seconds_left, stop: Offer::new(stop.name(), stop) })
    }

    /// Waits until a count's checkpoint is written.
    fn close(&mut self) {
        self.counts.job.close();
    }

    fn side(&self, shell: &Shell) -> usize {
        self.large.as_ref().map_or(self.start.size(shell).get(), |large| large.side)
    }

    fn scene(&self, shell: &Shell) -> Option<Scene> {
        self.board_scene(shell)
    }

    fn entry(&self) -> Option<&ListedBoard> {
        self.shown()
    }

    fn layout(&self, shell: &Shell) -> Option<Layout> {
        self.scene(shell).as_ref().map(layout_of)
    }

    fn caption(&self, shell: &Shell) -> Caption {
        self.sentences(&shell.settings)
    }

    fn legend(&self, scene: &Scene, _shell: &Shell) -> Vec<LegendEntry> {
        scene.legend_of_givens_and_finds()
    }

    fn offers_play_from_here(&self) -> bool {
        self.was_clicked
    }

    /// The sheet starts as the view is set.
    fn sheet(&self, shell: &Shell) -> Sheet {
        let format = shell.settings.format;
        if let Some(large) = &self.large {
            return Sheet::of_large_board(large.side, Some(large.seed), format);
        }
        let choices = SheetChoices {
            which: if self.one_per_family { Which::OnePerFamily } else { Which::All },
            ..SheetChoices::everything(format, self.side(shell))
        };
        Sheet::of_position(self.start.position(shell), choices)
    }

    fn picture(&self, shell: &Shell) -> Option<PictureDraft> {
        self.pages()?;
        let board = if self.shown().is_some() { self.scene(shell) } else { None };
        let mut draft = PictureDraft::new(self.start.position(shell), board, &shell.settings);
        draft.choices.one_per_family = self.one_per_family;
        Some(draft)
    }
}
