//! Which of the commands of Solutions can run now, and what each does.

use super::browser::{Aside, Content, Solutions};
use crate::app::command::{BrowseCommand, Direction};
use crate::app::settings::Settings;
use crate::board::Arrangement;
use crate::jobs::Workers;
use crate::jobs::entry::Entry;
use crate::solve;

impl Solutions {
    pub(crate) fn can(&self, command: BrowseCommand) -> bool {
        let is_own = matches!(*self.content(), Content::Own);
        match command {
            BrowseCommand::AnySolution => matches!(*self.content(), Content::Large { .. }),
            BrowseCommand::Random if is_own => self.total() != Some(0),
            BrowseCommand::Count => {
                is_own
                    && !self.counts.is_busy()
                    && self.counts.totals().is_some_and(|totals| totals.current().is_worth_counting())
            }
            BrowseCommand::Back => !is_own,
            _ => self.pages().is_some_and(|pages| pages.reached() > 0),
        }
    }

    pub(in crate::app) fn run(&mut self, command: BrowseCommand, settings: &mut Settings, workers: &Workers) {
        let (columns, pages) = (self.columns, self.pages().unwrap_or(&self.own));
        let last = pages.reached().saturating_sub(1);
        let page = (pages.in_view.end - pages.in_view.start).saturating_sub(columns).max(columns);
        let chosen = pages.chosen().min(last);
        match command {
            BrowseCommand::Move(Direction::Left) => self.choose(chosen.saturating_sub(1)),
            BrowseCommand::Move(Direction::Right) => self.choose((chosen + 1).min(last)),
            BrowseCommand::Move(Direction::Up) => self.choose(chosen.checked_sub(columns).unwrap_or(chosen)),
            BrowseCommand::Move(Direction::Down) => self.choose((chosen + columns).min(last)),
            BrowseCommand::PageUp => self.choose(chosen.saturating_sub(page)),
            BrowseCommand::PageDown => self.choose((chosen + page).min(last)),
            BrowseCommand::First => self.choose(0),
            BrowseCommand::Last => {
                let total = self.total().and_then(|total| u64::try_from(total).ok());
                self.choose(total.map_or(last, |total| total.saturating_sub(1)));
            }
            BrowseCommand::Random if pages.is_whole() => self.choose(fastrand::u64(0..=last)),
            BrowseCommand::Random | BrowseCommand::AnySolution => self.find_any(workers),
            BrowseCommand::Count => self.counts.insist(settings, workers),
            BrowseCommand::Back => self.go_back(),
        }
    }

    fn find_any(&mut self, workers: &Workers) {
        if let Content::Large { side, .. } = *self.content() {
            self.show_large(side, Some(fastrand::u64(..)), workers);
        } else if let Some(position) = self.given().cloned() {
            self.finding.start(Aside::AnySolution, workers, move |_, outbox| {
                let solution = solve::finish(&position, fastrand::u64(..), &outbox.cancel).ok()??;
                Some(Entry::with_family(&Arrangement::from(&solution).small_columns()))
            });
        }
    }
}
