//! Which board Solutions has on show.

use std::ops::Range;
use std::path::PathBuf;

use super::counts::Counts;
use crate::app::settings::Settings;
use crate::board::{Arrangement, Position};
use crate::check::Coverage;
use crate::jobs::catalogue;
use crate::jobs::class::Class;
use crate::jobs::entry::Entry;
use crate::jobs::opened::{Opened, Role};
use crate::jobs::pages::Pages;
use crate::jobs::{Background, Workers};
use crate::solve::{Selection, large};

/// Up to this many solutions, the chosen one is also numbered in the other list: of families, or of all.
const MOST_CROSS_NUMBERED: u128 = 400_000;

/// All but the first are outside undo and the stored state.
pub enum Content {
    /// The solutions that Queens finds for the position.
    Own,
    List(Box<Pages>),
    /// The table of [`Solutions::class`].
    Class,
    /// Without a seed, the solution is by formula.
    Large {
        side: usize,
        seed: Option<u64>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListTab {
    Report,
    Text,
    Boards,
}

/// Why a board is shown that is not the chosen one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    Relative,
    AnySolution,
    Missing,
    Large { is_random: bool },
}

pub struct Solutions {
    content: Content,
    pub(super) own: Pages,
    pub(super) counts: Counts,
    pub(super) aside: Option<(Aside, Entry)>,
    pub(super) finding: Background<Aside, Entry>,
    /// The index of the chosen solution, by its columns, in the other list.
    pub(super) cross_number: Background<(Selection, Vec<u8>), u64>,
    pub is_inspected: bool,
    /// Of the gallery.
    pub columns: u64,
    /// Kept while one of its files is on show.
    pub class: Option<Class>,
    pub tab: ListTab,
    /// Whether the controls of "Read as…" are unfolded.
    pub shows_terms: bool,
    /// The index of the line of the text that was clicked.
    pub chosen_line: Option<usize>,
}

impl Solutions {
    /// Long counts keep their checkpoints in `folder`.
    pub fn new(position: &Position, folder: Option<PathBuf>) -> Self {
        Self {
            content: Content::Own,
            own: Pages::listed(Selection::all(position), 0),
            counts: Counts { job: Background::default(), folder },
            aside: None,
            finding: Background::default(),
            cross_number: Background::default(),
            is_inspected: false,
            columns: 3,
            class: None,
            tab: ListTab::Report,
            shows_terms: false,
            chosen_line: None,
        }
    }

    pub(crate) fn content(&self) -> &Content {
        &self.content
    }

    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    /// `None` while a class or a large board is shown.
    pub(crate) fn pages(&self) -> Option<&Pages> {
        match &self.content {
            Content::Own => Some(&self.own),
            Content::List(pages) => Some(pages),
            Content::Class | Content::Large { .. } => None,
        }
    }

    pub(crate) fn list(&self) -> Option<&Opened> {
        self.pages()?.list()
    }

    fn pages_mut(&mut self) -> &mut Pages {
        if let Content::List(pages) = &mut self.content { pages } else { &mut self.own }
    }

    /// The position whose solutions are shown, if any's are.
    pub fn given(&self) -> Option<&Position> {
        Some(&self.pages()?.selection()?.position)
    }

    /// The side of a large board, or of the board shown from a list.
    pub(crate) fn other_side(&self) -> Option<usize> {
        match &self.content {
            Content::Own | Content::Class => None,
            Content::List(_) => self.shown().map(|entry| entry.board.side()).or(self.list()?.first_side),
            Content::Large { side, .. } => Some(*side),
        }
    }

    pub fn shown(&self) -> Option<&Entry> {
        self.aside.as_ref().map(|(_, entry)| entry).or_else(|| self.chosen())
    }

    fn chosen(&self) -> Option<&Entry> {
        self.pages().and_then(|pages| pages.entry(pages.chosen()))
    }

    pub(crate) fn shows_chosen(&self) -> bool {
        self.aside.is_none()
    }

    /// The total of the list in the gallery, if it is known.
    pub fn total(&self) -> Option<u128> {
        let pages = self.pages()?;
        if pages.is_whole() { Some(pages.reached().into()) } else { self.counts.known(pages.selection()?) }
    }

    pub fn is_busy(&self) -> bool {
        self.finding.is_busy()
            || self.cross_number.is_busy()
            || self.counts.is_busy()
            || self.pages().is_some_and(Pages::is_busy)
    }

    /// Whether the chosen solution has yet to be reached.
    pub(crate) fn is_on_the_way(&self) -> bool {
        self.pages().is_some_and(|pages| pages.chosen() >= pages.reached().max(1))
    }

    pub(in crate::app) fn stop_on_the_way(&mut self) {
        self.choose(self.own.reached().saturating_sub(1));
    }

    pub(in crate::app) fn choose(&mut self, index: u64) {
        if self.pages().is_some() {
            self.put_aside_away();
            self.pages_mut().chosen = index;
        }
    }

    pub(in crate::app) fn choose_line(&mut self, index: usize) {
        if let Some(&(_, Role::Board(board))) = self.list().and_then(|list| list.lines.get(index)) {
            self.choose(board);
        }
        self.chosen_line = Some(index);
    }

    pub(in crate::app) fn gallery_shows(&mut self, columns: u64, indices: Range<u64>) {
        (self.columns, self.pages_mut().in_view) = (columns, indices);
    }

    pub(in crate::app) fn show_aside(&mut self, aside: Aside, board: Arrangement) {
        let entry = if aside == Aside::Relative {
            Entry::with_family(&board.small_columns())
        } else {
            let labels = self.coverage(board.side()).map(Coverage::labels);
            let entry = Entry::plain(board);
            Entry { labels: labels.unwrap_or(entry.labels), ..entry }
        };
        self.aside = self.chosen().is_none_or(|chosen| chosen.board != entry.board).then_some((aside, entry));
    }

    /// How the opened list compares with all solutions of this size.
    pub(super) fn coverage(&self, side: usize) -> Option<&Coverage> {
        self.list()?.outcome.as_ref().ok()?.coverage.iter().find(|coverage| coverage.side == side)
    }

    fn put_aside_away(&mut self) {
        self.finding.forget();
        (self.aside, self.is_inspected, self.chosen_line) = (None, false, None);
    }

    pub(in crate::app) fn show_own(&mut self) {
        if !matches!(self.content, Content::Own) {
            (self.content, self.class) = (Content::Own, None);
            self.put_aside_away();
        }
    }

    pub(in crate::app) fn show_list(&mut self, opened: Opened) {
        self.content = Content::List(Pages::opened(opened).into());
        self.put_aside_away();
    }

    pub(in crate::app) fn show_class(&mut self, class: Class) {
        (self.content, self.class) = (Content::Class, Some(class));
        self.put_aside_away();
    }

    pub(in crate::app) fn go_back(&mut self) {
        match self.class.take().filter(|_| self.list().is_some()) {
            Some(class) => self.show_class(class),
            None => self.show_own(),
        }
        self.shows_terms = false;
    }

    pub(in crate::app) fn show_large(&mut self, side: usize, seed: Option<u64>, workers: &Workers) {
        if !(1..=Arrangement::LARGEST).contains(&side) {
            return;
        }
        self.aside.take_if(|(_, entry)| entry.board.side() != side);
        (self.content, self.class) = (Content::Large { side, seed }, None);
        self.finding.start(Aside::Large { is_random: seed.is_some() }, workers, move |_, outbox| {
            Some(Entry::plain((&large::solution(side, seed, &outbox.cancel).ok()??).into()))
        });
    }

    pub(crate) fn stop_counting(&self, settings: &mut Settings) {
        self.counts.stop(settings);
    }

    /// Waits until a count's checkpoint is written.
    pub(in crate::app) fn close(&mut self) {
        self.counts.job.close();
    }

    /// `shown` is what to list, while Solutions is the view; out of sight, only a count goes on.
    /// Returns the seconds until it must be called again.
    pub(in crate::app) fn refresh(
        &mut self,
        shown: Option<Selection>,
        now: f64,
        settings: &Settings,
        workers: &Workers,
    ) -> Option<f64> {
        let shown = shown.filter(|_| matches!(self.content, Content::Own));
        self.counts.refresh(shown.as_ref().map(|selection| &selection.position), settings, workers);
        match &shown {
            None => self.own.rest(),
            Some(selection) if self.own.selection() == Some(selection) => {}
            Some(selection) => {
                // A change between all and families keeps the board, where its number is known.
                let is_other_list = self.cross_number.key().is_some_and(|(other, _)| other == selection);
                let kept = self.cross_number.value().filter(|_| is_other_list);
                self.own = Pages::listed(selection.clone(), kept.copied().unwrap_or(0));
                self.put_aside_away();
            }
        }
        if let Some(found) = self.finding.take() {
            self.aside = Some(found);
        }
        let has_pages = shown.is_some() || matches!(self.content, Content::List(_));
        let pause = if has_pages { self.pages_mut().refresh(now, workers) } else { None };
        self.cross_number.follow(self.in_other_list(), workers, |(other, columns), outbox| {
            catalogue::number_in(&other, &columns, &outbox.cancel)
        });
        pause
    }

    fn in_other_list(&self) -> Option<(Selection, Vec<u8>)> {
        let Selection { position, one_per_family } = self.own.selection().filter(|_| !self.own.is_drawn())?;
        self.counts.known(&Selection::all(position)).filter(|&total| total <= MOST_CROSS_NUMBERED)?;
        let other = Selection { position: position.clone(), one_per_family: !one_per_family };
        Some((other, self.own.entry(self.own.chosen())?.board.small_columns()))
    }
}
