//! Which board Solutions has on show, and the work that finds it.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::counts::Counts;
use crate::app::action::Request;
use crate::app::shell::Shell;
use crate::app::start::Start;
use crate::app::view::View;
use crate::board::{Arrangement, Convention, Position, Size};
use crate::jobs::listed_board::ListedBoard;
use crate::jobs::pages::Pages;
use crate::jobs::{Background, Workers, catalogue};
use crate::solve::{self, Selection, large};

/// Up to this many solutions, the chosen one is also numbered in the other list: of families, or of all.
const MOST_CROSS_NUMBERED: u128 = 400_000;

/// What Solutions keeps across a restart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredSolutions {
    /// The index of the chosen solution in the gallery.
    chosen: u64,
    large: Option<LargeSolution>,
    pub start: Start,
    pub one_per_family: bool,
    pub stopped_counts: Vec<(String, bool)>,
}

/// All that it takes to find the solution of a large board again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct LargeSolution {
    side: usize,
    seed: u64,
}

/// A board too large for a position, which takes the place of the gallery.
pub(super) struct LargeBoard {
    pub side: usize,
    pub seed: u64,
    /// The size that the views shared when this came on show. It gives way when another view changes that.
    instead_of: Size,
}

/// Why a board is on show that is not the one chosen in the gallery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WhyShown {
    Relative,
    Random,
}

pub struct SolutionsView {
    pub start: Start,
    pub one_per_family: bool,
    pub(super) pages: Pages,
    pub(super) counts: Counts,
    pub(super) large: Option<LargeBoard>,
    pub(super) other_board: Option<(WhyShown, ListedBoard)>,
    pub(super) finding: Background<WhyShown, ListedBoard>,
    /// The index of the chosen solution, by its columns, in the other list.
    pub(super) cross_number: Background<(Selection, Vec<u8>), u64>,
    pub(super) was_clicked: bool,
}

impl SolutionsView {
    /// Long counts keep their checkpoints in `folder`.
    pub(in crate::app) fn new(stored: StoredSolutions, shell: &Shell, folder: Option<PathBuf>) -> Self {
        let selection =
            Selection { position: stored.start.position(shell), one_per_family: stored.one_per_family };
        let mut view = Self {
            start: stored.start,
            one_per_family: stored.one_per_family,
            pages: Pages::listed(selection, shell.settings.convention, stored.chosen),
            counts: Counts { job: Background::default(), folder, stopped: stored.stopped_counts },
            large: None,
            other_board: None,
            finding: Background::default(),
            cross_number: Background::default(),
            was_clicked: false,
        };
        if let Some(large) = stored.large
            && (1..=Arrangement::LARGEST).contains(&large.side)
        {
            view.show_seeded(large, shell);
        }
        view
    }

    pub(in crate::app) fn stored(&self, shell: &Shell) -> StoredSolutions {
        // Another view may have changed the size or the convention since the gallery was last on show.
        let is_same_list = self.pages.selection() == Some(&self.selection(shell))
            && self.pages.convention == shell.settings.convention;
        let large = self.large.as_ref().map(|&LargeBoard { side, seed, .. }| LargeSolution { side, seed });
        StoredSolutions {
            chosen: if is_same_list { self.pages.chosen() } else { 0 },
            // Finding it again may take seconds, which a start in another view should not spend.
            large: if shell.shows(View::Solutions) { large } else { None },
            start: self.start.clone(),
            one_per_family: self.one_per_family,
            stopped_counts: self.counts.stopped.clone(),
        }
    }

    fn selection(&self, shell: &Shell) -> Selection {
        Selection { position: self.start.position(shell), one_per_family: self.one_per_family }
    }

    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    /// The gallery, unless a large board has its place.
    pub fn pages(&self) -> Option<&Pages> {
        if self.large.is_none() { Some(&self.pages) } else { None }
    }

    /// The position whose solutions are in the gallery.
    pub fn given(&self) -> Option<&Position> {
        Some(&self.pages()?.selection()?.position)
    }

    pub fn shown(&self) -> Option<&ListedBoard> {
        match &self.other_board {
            Some((_, entry)) => Some(entry),
            None => self.chosen(),
        }
    }

    fn chosen(&self) -> Option<&ListedBoard> {
        let pages = self.pages()?;
        pages.entry(pages.chosen())
    }

    /// The length of the list in the gallery, if it is known.
    pub fn total(&self) -> Option<u128> {
        let pages = self.pages()?;
        if pages.is_whole() { Some(pages.reached().into()) } else { self.counts.known(pages.selection()?) }
    }

    /// Whether the chosen solution has yet to be reached.
    pub(super) fn is_on_the_way(&self) -> bool {
        self.pages().is_some_and(|pages| pages.chosen() >= pages.reached().max(1))
    }

    pub(super) fn choose(&mut self, index: u64) {
        if self.large.is_none() {
            self.show_chosen();
            self.pages.chosen = index;
        }
    }

    fn show_chosen(&mut self) {
        self.finding.forget();
        self.other_board = None;
        self.was_clicked = false;
    }

    pub(super) fn show_relative(&mut self, board: &Arrangement) {
        if self.large.is_some() {
            return;
        }
        self.show_chosen();
        if self.chosen().is_none_or(|chosen| chosen.board != *board) {
            self.other_board = Some((WhyShown::Relative, entry_of(board, self.pages.convention)));
        }
    }

    /// Finds a solution that the gallery may never reach.
    pub(super) fn find_random(&mut self, workers: &Workers) {
        let Some(position) = self.given().cloned() else { return };
        let seed = fastrand::u64(..);
        let convention = self.pages.convention;
        self.finding.start(WhyShown::Random, workers, move |_, outbox| {
            let solution = solve::finish(&position, seed, &outbox.cancel).ok()??;
            Some(entry_of(&Arrangement::from(&solution), convention))
        });
    }

    /// The solution is a random one, since the formula's two slanting lines look like queens that attack.
    pub(super) fn show_large(&mut self, side: usize, shell: &Shell) {
        self.show_seeded(LargeSolution { side, seed: fastrand::u64(..) }, shell);
    }

    fn show_seeded(&mut self, LargeSolution { side, seed }: LargeSolution, shell: &Shell) {
        // The last solution of this side stays on show until the next is found.
        self.other_board.take_if(|(_, entry)| entry.board.side() != side);
        self.large = Some(LargeBoard { side, seed, instead_of: shell.size });
        self.finding.start(WhyShown::Random, &shell.workers, move |_, outbox| {
            let solution = large::solution(side, Some(seed), &outbox.cancel).ok()??;
            Some(ListedBoard::plain((&solution).into()))
        });
    }

    pub(super) fn leave_large_board(&mut self) {
        if self.large.take().is_some() {
            self.show_chosen();
        }
    }

    pub(super) fn refresh_on_show(&mut self, now: Duration, shell: &mut Shell) {
        if self.large.as_ref().is_some_and(|large| large.instead_of != shell.size) {
            self.leave_large_board();
        }
        if self.large.is_some() {
            return self.rest();
        }
        let selection = self.selection(shell);
        self.counts.follow(&selection.position, &shell.workers);
        self.list(selection, shell.settings.convention);
        if let Some(wait) = self.pages.refresh(now, &shell.workers) {
            shell.request(Request::UpdateAfter(wait));
        }
        self.cross_number.follow(self.chosen_in_other_list(), &shell.workers, |(other, columns), outbox| {
            catalogue::number_in(&other, &columns, &outbox.cancel)
        });
    }

    /// While the gallery is out of sight, only a count goes on.
    pub(super) fn rest(&mut self) {
        self.pages.rest();
        self.counts.job.poll();
        self.cross_number.poll();
    }

    fn list(&mut self, selection: Selection, convention: Convention) {
        let is_same_order = self.pages.convention == convention;
        if is_same_order && self.pages.selection() == Some(&selection) {
            return;
        }
        // A change between all and families keeps the board, where its number is known.
        let chosen = match (self.cross_number.key(), self.cross_number.value()) {
            (Some((other, _)), Some(&index)) if is_same_order && *other == selection.turned(convention) => {
                index
            }
            _ => 0,
        };
        self.pages = Pages::listed(selection, convention, chosen);
        self.show_chosen();
    }

    /// The list that the gallery does not show, and the solution to look for there, both as a search has them.
    fn chosen_in_other_list(&self) -> Option<(Selection, Vec<u8>)> {
        let Selection { position, one_per_family } = self.pages.selection()?;
        let total = self.counts.known(&Selection::all(position))?;
        if self.pages.is_drawn() || total > MOST_CROSS_NUMBERED {
            return None;
        }
        let other = Selection { position: position.clone(), one_per_family: !one_per_family };
        let convention = self.pages.convention;
        Some((other.turned(convention), convention.turn_board(&self.chosen()?.board).small_columns()))
    }
}

fn entry_of(solution: &Arrangement, convention: Convention) -> ListedBoard {
    ListedBoard::with_family(&convention.turn_board(solution).small_columns(), convention)
}
