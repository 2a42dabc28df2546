//! A numbered list of boards, of which only those in view are held.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use super::catalogue::{Catalogue, Surveyed};
use super::listed_board::ListedBoard;
use super::opened::Opened;
use super::random_sample::RandomSample;
use super::{Background, Job, Workers};
use crate::board::Convention;
use crate::check::Report;
use crate::files;
use crate::solve::Selection;

/// How far past the place in view the solutions are numbered without being asked for.
const LOOK_AHEAD: u64 = 20_000_000;
/// The same on boards where each solution takes long to find.
const SLOW_LOOK_AHEAD: u64 = 2_000;
/// After this long without a new solution, the search for the next is given up.
const PATIENCE: Duration = Duration::from_secs(15);

enum Source {
    Listed { selection: Arc<Selection>, catalogue: Catalogue },
    Drawn { selection: Arc<Selection>, drawing: RandomSample },
    Opened(Arc<Opened>),
}

pub struct Pages {
    source: Source,
    /// It sets the order of a list of solutions.
    pub convention: Convention,
    /// May be beyond those reached so far.
    pub chosen: u64,
    pub in_view: Range<u64>,
    /// How many boards the gallery has side by side.
    pub columns: u64,
    entries: BTreeMap<u64, ListedBoard>,
    fetch: Background<Range<u64>, Result<Vec<ListedBoard>, String>>,
    /// The numbering of the solutions, with the time when it last got further.
    survey: Option<(Job<Surveyed>, Duration)>,
    pub trouble: Option<String>,
    pub has_given_up: bool,
}

impl Pages {
    fn new(source: Source, convention: Convention, chosen: u64) -> Self {
        let (entries, fetch) = Default::default();
        Self {
            source,
            convention,
            chosen,
            in_view: 0..0,
            columns: 3,
            entries,
            fetch,
            survey: None,
            trouble: None,
            has_given_up: false,
        }
    }

    pub fn listed(selection: Selection, convention: Convention, chosen: u64) -> Self {
        if selection.is_order_out_of_reach() {
            return Self::new(
                Source::Drawn { selection: selection.into(), drawing: RandomSample::default() },
                convention,
                0,
            );
        }
        Self::new(
            Source::Listed { selection: selection.into(), catalogue: Catalogue::default() },
            convention,
            chosen,
        )
    }

    /// Whether they are a sample in no order.
    pub(crate) fn is_drawn(&self) -> bool {
        matches!(self.source, Source::Drawn { .. })
    }

    /// With its first wrong board chosen.
    pub(crate) fn opened(opened: Arc<Opened>) -> Self {
        let chosen =
            opened.outcome.as_ref().ok().and_then(Report::board_of_interest).map_or(0, |number| number - 1);
        Self::new(Source::Opened(opened), Convention::default(), chosen)
    }

    pub fn selection(&self) -> Option<&Selection> {
        if let Source::Listed { selection, .. } | Source::Drawn { selection, .. } = &self.source {
            Some(selection)
        } else {
            None
        }
    }

    /// How many boards can be reached so far.
    pub(crate) fn reached(&self) -> u64 {
        match &self.source {
            Source::Listed { catalogue, .. } => catalogue.known(),
            Source::Drawn { drawing, .. } => drawing.solutions.len() as u64,
            Source::Opened(opened) => opened.boards(),
        }
    }

    pub fn is_whole(&self) -> bool {
        match &self.source {
            Source::Listed { catalogue, .. } => catalogue.is_whole(),
            Source::Drawn { drawing, .. } => drawing.is_whole,
            Source::Opened(_) => true,
        }
    }

    pub(crate) fn chosen(&self) -> u64 {
        if self.is_whole() || self.is_drawn() {
            self.chosen.min(self.reached().saturating_sub(1))
        } else {
            self.chosen
        }
    }

    pub(crate) fn entry(&self, index: u64) -> Option<&ListedBoard> {
        self.entries.get(&index)
    }

    pub fn is_busy(&self) -> bool {
        self.fetch.is_busy()
            || self.survey.is_some()
            || matches!(&self.source, Source::Drawn { drawing, .. } if drawing.is_busy())
    }

    pub(crate) fn rest(&mut self) {
        self.fetch.forget();
        if let Source::Drawn { drawing, .. } = &mut self.source {
            drawing.rest();
        }
        self.survey = None;
    }

    /// Returns how soon it must be called again.
    pub(crate) fn refresh(&mut self, now: Duration, workers: &Workers) -> Option<Duration> {
        if let Source::Drawn { selection, drawing } = &mut self.source {
            drawing.refresh(selection, workers);
        }
        self.number_solutions(now, workers);
        self.fetch_what_is_in_view(workers);
        self.survey.as_ref().map(|(_, heard_at)| (*heard_at + PATIENCE).saturating_sub(now))
    }

    fn number_solutions(&mut self, now: Duration, workers: &Workers) {
        let Source::Listed { selection, catalogue } = &mut self.source else { return };
        if let Some((task, heard_at)) = &mut self.survey {
            for surveyed in task.take() {
                catalogue.add(surveyed);
                *heard_at = now;
            }
            self.has_given_up = !catalogue.is_whole() && (now >= *heard_at + PATIENCE || task.is_over());
        }
        let ahead = if selection.is_slow_to_list() { SLOW_LOOK_AHEAD } else { LOOK_AHEAD };
        let lead = catalogue.known().saturating_sub(self.chosen.max(self.in_view.end));
        if self.has_given_up || catalogue.is_whole() || lead > ahead {
            self.survey = None;
        } else if self.survey.is_none() && lead <= ahead / 2 {
            let selection = selection.turned(self.convention);
            let start = catalogue.before_index(u64::MAX);
            let task = workers.spawn(move |outbox| {
                start.survey(&selection, &outbox.cancel, |surveyed| outbox.send(surveyed)).ok();
            });
            self.survey = Some((task, now));
        }
    }

    fn fetch_what_is_in_view(&mut self, workers: &Workers) {
        match self.fetch.take() {
            Some((indices, Ok(entries))) => self.entries.extend(indices.zip(entries)),
            Some((_, Err(trouble))) => self.trouble = Some(trouble),
            None => {}
        }
        let (reached, chosen) = (self.reached(), self.chosen());
        // A screenful either way is ready before it is scrolled to, unless boards are huge.
        let is_huge = self.entries.values().any(|entry| entry.board.side() > 10_000);
        let margin = if is_huge { 0 } else { self.in_view.end - self.in_view.start };
        let near =
            self.in_view.start.saturating_sub(margin)..self.in_view.end.saturating_add(margin).min(reached);
        self.entries.retain(|index, _| near.contains(index) || *index == chosen);
        let is_missing = |index: &u64| *index < reached && !self.entries.contains_key(index);
        let missing = match (near.clone().find(is_missing), near.clone().rfind(is_missing)) {
            _ if self.fetch.key().is_some() || self.trouble.is_some() => return,
            _ if is_missing(&chosen) && !near.contains(&chosen) => chosen..chosen + 1,
            (Some(first), Some(last)) => first..last + 1,
            _ => return,
        };
        match &self.source {
            Source::Listed { selection, catalogue } => {
                let convention = self.convention;
                let selection = selection.turned(convention);
                let milestone = catalogue.before_index(missing.start);
                self.fetch.start(missing, workers, move |indices, outbox| {
                    let page = milestone.page(&selection, indices, &outbox.cancel).ok()?;
                    Some(Ok(page
                        .iter()
                        .map(|columns| ListedBoard::with_family(columns, convention))
                        .collect()))
                });
            }
            Source::Drawn { drawing, .. } => {
                let page = drawing.solutions[missing.start as usize..missing.end as usize].to_vec();
                self.fetch.start(missing, workers, move |_, _| {
                    Some(Ok(page
                        .iter()
                        .map(|columns| ListedBoard::with_family(columns, Convention::default()))
                        .collect()))
                });
            }
            Source::Opened(opened) => {
                let opened = opened.clone();
                self.fetch.start(missing, workers, move |indices, _| {
                    Some(
                        opened.page(indices).map_err(|error| {
                            format!("The boards cannot be shown: {}.", files::cause(&error))
                        }),
                    )
                });
            }
        }
    }
}
