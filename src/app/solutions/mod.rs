//! Solutions: the gallery of a position's solutions, an opened list, or one solution of a huge board.

mod caption;
mod shelf;
mod totals;

use std::path::Path;
use std::sync::Arc;

pub(super) use caption::none as no_solutions;
pub use shelf::Shelf;
pub use totals::{Total, Totals};

use super::command::{BrowseCommand, Direction};
use crate::board::{Arrangement, Position, Solution, Symmetry};
use crate::jobs::catalogue::Milestone;
use crate::jobs::opened::Opened;
use crate::jobs::{Crashed, Task, Waker};
use crate::solve::{self, Selection, large};

/// Up to this many solutions, the chosen one is also numbered in the other list: of families, or of all.
const MOST_CROSS_NUMBERED: u128 = 400_000;

/// What is shown in place of the position's solutions, outside undo and the stored state.
pub enum Visitor {
    List { name: String, shelf: Box<Shelf> },
    Large { side: usize, solution: Option<Arc<Solution>>, is_random: bool },
}

/// Why a board is shown that is not the chosen one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    Relative,
    AnySolution,
    Missing,
    Large,
}

pub struct Solutions {
    listed: Shelf,
    pub totals: Option<Totals>,
    pub visitor: Option<Visitor>,
    aside: Option<(Aside, Arc<Arrangement>)>,
    finding: Option<Task<Option<(Solution, Arrangement)>>>,
    /// The chosen index, with the same board's index in the other list once that is known.
    cross_number: Option<(u64, Option<u64>)>,
    cross_numbering: Option<Task<u64>>,
    /// The board that was judged last, with what is wrong with it.
    judged: Option<(Arc<Arrangement>, Option<Option<caption::Fault>>)>,
    judging: Option<Task<Option<caption::Fault>>>,
    pub is_inspected: bool,
    /// The gallery's columns, set by the window.
    pub columns: u64,
    wake: Waker,
}

impl Solutions {
    pub(super) fn new(selection: Selection, wake: &Waker) -> Self {
        Self {
            listed: Shelf::listed(selection),
            totals: None,
            visitor: None,
            aside: None,
            finding: None,
            cross_number: None,
            cross_numbering: None,
            judged: None,
            judging: None,
            is_inspected: false,
            columns: 3,
            wake: wake.clone(),
        }
    }

    /// `None` while a large board is shown.
    pub fn shelf(&self) -> Option<&Shelf> {
        match &self.visitor {
            None => Some(&self.listed),
            Some(Visitor::List { shelf, .. }) => Some(shelf),
            Some(Visitor::Large { .. }) => None,
        }
    }

    pub fn shelf_mut(&mut self) -> &mut Shelf {
        if let Some(Visitor::List { shelf, .. }) = &mut self.visitor { shelf } else { &mut self.listed }
    }

    /// The position whose solutions are shown, unless a visitor is.
    pub fn given(&self) -> Option<&Position> {
        self.shelf()?.selection().map(|selection| &selection.position)
    }

    pub fn large_side(&self) -> Option<usize> {
        if let Some(Visitor::Large { side, .. }) = self.visitor { Some(side) } else { None }
    }

    pub fn shown(&self) -> Option<&Arc<Arrangement>> {
        self.aside
            .as_ref()
            .map(|(_, board)| board)
            .or_else(|| self.shelf().and_then(|shelf| shelf.board(shelf.chosen())))
    }

    /// The shown solution's turned and mirrored images, itself included.
    pub fn family(&self) -> Vec<Arrangement> {
        let columns = self.shown().filter(|_| self.given().is_some()).map(|board| board.small_columns());
        columns
            .iter()
            .flat_map(|columns| Symmetry::family(columns))
            .map(|image| Arrangement::from_columns(&image))
            .collect()
    }

    pub fn choose(&mut self, index: u64) {
        (self.aside, self.finding, self.is_inspected) = (None, None, false);
        self.shelf_mut().choose(index);
    }

    pub fn show_aside(&mut self, aside: Aside, board: Arrangement) {
        let is_chosen = self
            .shelf()
            .and_then(|shelf| shelf.board(shelf.chosen()))
            .is_some_and(|chosen| **chosen == board);
        self.aside = (!is_chosen).then(|| (aside, Arc::new(board)));
    }

    pub(super) fn follow(&mut self, selection: Selection) {
        if self.listed.selection() != Some(&selection) {
            self.totals.take_if(|totals| !totals.is_for(&selection.position));
            // A change between all and families keeps the board, where its number is known.
            let kept =
                self.cross_number.take().and_then(|(_, other)| other).filter(|_| self.totals.is_some());
            (self.listed, self.cross_numbering) = (Shelf::listed(selection), None);
            self.listed.choose(kept.unwrap_or(0));
            if self.visitor.is_none() {
                (self.aside, self.finding, self.is_inspected) = (None, None, false);
            }
        }
    }

    pub(super) fn close_visitor(&mut self) {
        if self.visitor.take().is_some() {
            (self.aside, self.finding, self.is_inspected) = (None, None, false);
        }
    }

    pub(super) fn show_list(&mut self, name: String, opened: Opened) {
        let first_wrong = opened.report.wrong.first().map_or(0, |finding| finding.place.board - 1);
        self.visitor = Some(Visitor::List { name, shelf: Shelf::opened(opened).into() });
        self.choose(first_wrong);
    }

    pub(super) fn show_large(&mut self, side: usize, seed: Option<u64>) {
        self.aside.take_if(|(_, board)| board.side() != side);
        self.visitor = Some(Visitor::Large { side, solution: None, is_random: seed.is_some() });
        self.find(move |cancel| large::solution(side, seed, cancel));
    }

    fn find(
        &mut self,
        work: impl FnOnce(&crate::cancel::Cancel) -> Result<Option<Solution>, crate::cancel::Cancelled>
        + Send
        + 'static,
    ) {
        self.finding = Some(Task::compute(&self.wake, |cancel| {
            Some(work(cancel).ok()?.map(|solution| (solution.clone(), Arrangement::from(&solution))))
        }));
    }

    pub(super) fn is_busy(&self) -> bool {
        let tasks = [self.finding.is_some(), self.cross_numbering.is_some(), self.judging.is_some()];
        tasks.contains(&true)
            || self.shelf().is_some_and(Shelf::is_busy)
            || self.totals.as_ref().is_some_and(Totals::is_busy)
    }

    /// The total of the list in the gallery, if it is known.
    pub fn total(&self) -> Option<u128> {
        let (shelf, totals) = (self.shelf()?, self.totals.as_ref());
        match (shelf.extent(), shelf.selection()) {
            ((known, true), _) => Some(known.into()),
            (_, Some(Selection { one_per_family: true, .. })) => totals?.families.known(),
            _ => totals?.solutions.known(),
        }
    }

    pub(super) fn can(&self, command: BrowseCommand) -> bool {
        let count = self.totals.as_ref().filter(|_| self.visitor.is_none());
        match command {
            BrowseCommand::AnySolution => {
                self.large_side().is_some() || self.visitor.is_none() && self.total() != Some(0)
            }
            BrowseCommand::Count => {
                count.is_some_and(|totals| !totals.is_busy() && totals.open().known().is_none())
            }
            BrowseCommand::StopCounting => count.is_some_and(Totals::is_busy),
            BrowseCommand::Back => self.visitor.is_some(),
            _ => self.shelf().is_some_and(|shelf| shelf.extent().0 > 0),
        }
    }

    pub(super) fn run(&mut self, command: BrowseCommand) {
        let (columns, total) = (self.columns, self.total());
        let shelf = self.shelf_mut();
        let (last, page) = (
            shelf.extent().0.saturating_sub(1),
            (shelf.in_view.end - shelf.in_view.start).saturating_sub(columns).max(columns),
        );
        let chosen = shelf.chosen().min(last);
        match command {
            BrowseCommand::Move(Direction::Left) => self.choose(chosen.saturating_sub(1)),
            BrowseCommand::Move(Direction::Right) => self.choose((chosen + 1).min(last)),
            BrowseCommand::Move(Direction::Up) => self.choose(chosen.checked_sub(columns).unwrap_or(chosen)),
            BrowseCommand::Move(Direction::Down) => self.choose((chosen + columns).min(last)),
            BrowseCommand::PageUp => self.choose(chosen.saturating_sub(page)),
            BrowseCommand::PageDown => self.choose((chosen + page).min(last)),
            BrowseCommand::First => self.choose(0),
            BrowseCommand::Last => self
                .choose(total.map_or(last, |total| u64::try_from(total.saturating_sub(1)).unwrap_or(last))),
            BrowseCommand::Random => self.choose(fastrand::u64(0..=last)),
            BrowseCommand::AnySolution => match (self.large_side(), self.given().cloned()) {
                (Some(side), _) => self.show_large(side, Some(fastrand::u64(..))),
                (None, position) => position.into_iter().for_each(|position| {
                    self.find(move |cancel| solve::finish(&position, fastrand::u64(..), cancel))
                }),
            },
            BrowseCommand::Count => self.totals.iter_mut().for_each(|totals| totals.start(true, &self.wake)),
            BrowseCommand::StopCounting => self.totals.iter().for_each(Totals::stop),
            BrowseCommand::Back => self.close_visitor(),
        }
    }

    /// Out of sight, only a count goes on. Returns the seconds until it must be called again.
    pub(super) fn tick(
        &mut self,
        now: f64,
        is_shown: bool,
        folder: Option<&Path>,
    ) -> Result<Option<f64>, Crashed> {
        self.totals.iter_mut().try_for_each(Totals::tick)?;
        if let Some((solution, board)) = Task::take_from(&mut self.finding)?.pop().flatten() {
            self.aside = Some((
                if self.visitor.is_some() { Aside::Large } else { Aside::AnySolution },
                Arc::new(board),
            ));
            if let Some(Visitor::Large { solution: kept, .. }) = &mut self.visitor {
                *kept = Some(Arc::new(solution));
            }
        }
        if !is_shown || self.visitor.is_some() {
            self.listed.rest();
        }
        if let Some(position) = self.given().filter(|_| is_shown && self.totals.is_none()) {
            self.totals = Some(Totals::new(position, folder, &self.wake));
        }
        let (wake, has_shelf) =
            (self.wake.clone(), self.large_side().is_none() && (is_shown || self.visitor.is_some()));
        let pause = if has_shelf { self.shelf_mut().tick(now, &wake)? } else { None };
        self.number_in_other_list()?;
        self.judge().map(|()| pause)
    }

    fn number_in_other_list(&mut self) -> Result<(), Crashed> {
        let is_short = self
            .totals
            .as_ref()
            .and_then(|totals| totals.solutions.known())
            .is_some_and(|total| total <= MOST_CROSS_NUMBERED);
        let (chosen, selection) = (self.listed.chosen(), self.listed.selection().filter(|_| is_short));
        if self.cross_number.is_none_or(|(index, _)| index != chosen) {
            (self.cross_number, self.cross_numbering) = (None, None);
            if let Some((selection, board)) = selection.zip(self.listed.board(chosen)) {
                let other = Selection {
                    position: selection.position.clone(),
                    one_per_family: !selection.one_per_family,
                };
                // The first image that is a solution of the position stands for the family.
                let images = if other.one_per_family {
                    Symmetry::family(&board.small_columns())
                } else {
                    vec![board.small_columns()]
                };
                self.cross_number = Some((chosen, None));
                self.cross_numbering = Some(Task::compute(&self.wake, move |cancel| {
                    images
                        .iter()
                        .find_map(|image| Milestone::default().index_of(&other, image, cancel).ok()?)
                }));
            }
        }
        if let Some(other) = Task::take_from(&mut self.cross_numbering)?.pop() {
            self.cross_number = Some((chosen, Some(other)));
        }
        Ok(())
    }

    /// A board from a file may be huge, so even its verdict is found off the UI thread.
    fn judge(&mut self) -> Result<(), Crashed> {
        let board = self.shown().filter(|_| matches!(self.visitor, Some(Visitor::List { .. }))).cloned();
        if board.as_ref().map(Arc::as_ptr) != self.judged.as_ref().map(|(board, _)| Arc::as_ptr(board)) {
            self.judged = board.clone().map(|board| (board, None));
            self.judging =
                board.map(|board| Task::compute(&self.wake, move |_| Some(caption::Fault::of(&board))));
        }
        if let Some((fault, (_, verdict))) =
            Task::take_from(&mut self.judging)?.pop().zip(self.judged.as_mut())
        {
            *verdict = Some(fault);
        }
        Ok(())
    }
}
