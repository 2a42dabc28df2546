//! A numbered list of boards, of which only those in view are held.

use std::collections::BTreeMap;
use std::io;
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
use crate::solve::Selection;

/// How far past the place in view the solutions are numbered without being asked for.
const LOOK_AHEAD: u64 = 20_000_000;
/// The same on boards where each solution takes long to find.
const SLOW_LOOK_AHEAD: u64 = 2_000;
/// After this long without a new solution, the search for the next is given up.
const SURVEY_TIMEOUT: Duration = Duration::from_secs(15);
/// Boards with a longer side than this are fetched only while they are in view.
const LARGEST_PREFETCHED_SIDE: usize = 10_000;

enum PageSource {
    Listed { selection: Arc<Selection>, catalogue: Catalogue },
    Drawn { selection: Arc<Selection>, sample: RandomSample },
    Opened(Arc<Opened>),
}

/// The job that numbers the solutions.
struct Survey {
    job: Job<Surveyed>,
    /// The time when it last got further.
    last_progress: Duration,
}

/// The boards of the gallery, which are fetched in the background as they come into view.
pub struct Pages {
    source: PageSource,
    /// It sets the order of a list of solutions.
    pub convention: Convention,
    /// The index of the selected board. It may be beyond those reached so far.
    pub chosen: u64,
    pub in_view: Range<u64>,
    /// How many boards the gallery has side by side.
    pub columns: u64,
    entries: BTreeMap<u64, ListedBoard>,
    fetch: Background<Range<u64>, io::Result<Vec<ListedBoard>>>,
    survey: Option<Survey>,
    pub trouble: Option<io::Error>,
    pub has_given_up: bool,
}

impl Pages {
    fn new(source: PageSource, convention: Convention, chosen: u64) -> Self {
        Self {
            source,
            convention,
            chosen,
            in_view: 0..0,
            columns: 3,
            entries: BTreeMap::new(),
            fetch: Background::default(),
            survey: None,
            trouble: None,
            has_given_up: false,
        }
    }

    /// The solutions of a selection in order, or a random sample of them where the order is out of reach.
    pub fn listed(selection: Selection, convention: Convention, chosen: u64) -> Self {
        let selection = Arc::new(selection);
        if selection.is_order_out_of_reach() {
            Self::new(PageSource::Drawn { selection, sample: RandomSample::default() }, convention, 0)
        } else {
            Self::new(PageSource::Listed { selection, catalogue: Catalogue::default() }, convention, chosen)
        }
    }

    /// Whether the boards are a random sample.
    pub(crate) fn is_drawn(&self) -> bool {
        matches!(self.source, PageSource::Drawn { .. })
    }

    /// The boards of a checked text, with its first wrong board chosen.
    pub(crate) fn opened(opened: Arc<Opened>) -> Self {
        let chosen =
            opened.outcome.as_ref().ok().and_then(Report::board_of_interest).map_or(0, |number| number - 1);
        Self::new(PageSource::Opened(opened), Convention::default(), chosen)
    }

    pub fn selection(&self) -> Option<&Selection> {
        if let PageSource::Listed { selection, .. } | PageSource::Drawn { selection, .. } = &self.source {
            Some(selection)
        } else {
            None
        }
    }

    /// How many boards can be reached so far.
    pub(crate) fn reached(&self) -> u64 {
        match &self.source {
            PageSource::Listed { catalogue, .. } => catalogue.known(),
            PageSource::Drawn { sample, .. } => sample.solutions.len() as u64,
            PageSource::Opened(opened) => opened.boards(),
        }
    }

    /// Whether every board of the list has been reached.
    pub fn is_whole(&self) -> bool {
        match &self.source {
            PageSource::Listed { catalogue, .. } => catalogue.is_whole(),
            PageSource::Drawn { sample, .. } => sample.is_whole,
            PageSource::Opened(_) => true,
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
            || matches!(&self.source, PageSource::Drawn { sample, .. } if sample.is_busy())
    }

    /// Stops all background work until the next [`Self::refresh`].
    pub(crate) fn rest(&mut self) {
        self.fetch.forget();
        if let PageSource::Drawn { sample, .. } = &mut self.source {
            sample.rest();
        }
        self.survey = None;
    }

    /// Takes the results of the background work, and starts what is needed. Returns how soon it must be called again.
    pub(crate) fn refresh(&mut self, now: Duration, workers: &Workers) -> Option<Duration> {
        if let PageSource::Drawn { selection, sample } = &mut self.source {
            sample.refresh(selection, workers);
        }
        self.number_solutions(now, workers);
        self.fetch_what_is_in_view(workers);
        let survey = self.survey.as_ref()?;
        Some((survey.last_progress + SURVEY_TIMEOUT).saturating_sub(now))
    }

    fn number_solutions(&mut self, now: Duration, workers: &Workers) {
        let PageSource::Listed { selection, catalogue } = &mut self.source else { return };
        if let Some(survey) = &mut self.survey {
            for surveyed in survey.job.take() {
                catalogue.add(surveyed);
                survey.last_progress = now;
            }
            let has_timed_out = now >= survey.last_progress + SURVEY_TIMEOUT;
            self.has_given_up = !catalogue.is_whole() && (has_timed_out || survey.job.is_over());
        }
        let ahead = if selection.is_slow_to_list() { SLOW_LOOK_AHEAD } else { LOOK_AHEAD };
        let lead = catalogue.known().saturating_sub(self.chosen.max(self.in_view.end));
        if self.has_given_up || catalogue.is_whole() || lead > ahead {
            self.survey = None;
        } else if self.survey.is_none() && lead <= ahead / 2 {
            let selection = selection.turned(self.convention);
            let start = catalogue.before_index(u64::MAX);
            let job = workers.spawn(move |outbox| {
                start.survey(&selection, &outbox.cancel, |surveyed| outbox.send(surveyed)).ok();
            });
            self.survey = Some(Survey { job, last_progress: now });
        }
    }

    fn fetch_what_is_in_view(&mut self, workers: &Workers) {
        match self.fetch.take() {
            Some((indices, Ok(entries))) => self.entries.extend(indices.zip(entries)),
            Some((_, Err(trouble))) => self.trouble = Some(trouble),
            None => {}
        }
        let near = self.indices_near_view();
        let chosen = self.chosen();
        self.entries.retain(|index, _| near.contains(index) || *index == chosen);
        if self.fetch.key().is_some() || self.trouble.is_some() {
            return;
        }
        if let Some(missing) = self.next_to_fetch(near) {
            self.start_fetch(missing, workers);
        }
    }

    /// The boards in view and, unless they are huge, a screenful before and after them.
    fn indices_near_view(&self) -> Range<u64> {
        let is_huge = self.entries.values().any(|entry| entry.board.side() > LARGEST_PREFETCHED_SIDE);
        let margin = if is_huge { 0 } else { self.in_view.end - self.in_view.start };
        let start = self.in_view.start.saturating_sub(margin);
        let end = self.in_view.end.saturating_add(margin).min(self.reached());
        start..end
    }

    /// The chosen board if it is missing and far away, or else the missing boards near the view.
    fn next_to_fetch(&self, near: Range<u64>) -> Option<Range<u64>> {
        let reached = self.reached();
        let chosen = self.chosen();
        let is_missing = |index: &u64| *index < reached && !self.entries.contains_key(index);
        if is_missing(&chosen) && !near.contains(&chosen) {
            return Some(chosen..chosen + 1);
        }
        let first = near.clone().find(is_missing)?;
        let last = near.clone().rfind(is_missing)?;
        Some(first..last + 1)
    }

    fn start_fetch(&mut self, indices: Range<u64>, workers: &Workers) {
        match &self.source {
            PageSource::Listed { selection, catalogue } => {
                let convention = self.convention;
                let selection = selection.turned(convention);
                let milestone = catalogue.before_index(indices.start);
                self.fetch.start(indices, workers, move |indices, outbox| {
                    let page = milestone.page(&selection, indices, &outbox.cancel).ok()?;
                    Some(Ok(with_families(&page, convention)))
                });
            }
            PageSource::Drawn { sample, .. } => {
                let page = sample.solutions[indices.start as usize..indices.end as usize].to_vec();
                self.fetch.start(indices, workers, move |_, _| {
                    Some(Ok(with_families(&page, Convention::default())))
                });
            }
            PageSource::Opened(opened) => {
                let opened = opened.clone();
                self.fetch.start(indices, workers, move |indices, _| Some(opened.page(indices)));
            }
        }
    }
}

fn with_families(solutions: &[Vec<u8>], convention: Convention) -> Vec<ListedBoard> {
    solutions.iter().map(|columns| ListedBoard::with_family(columns, convention)).collect()
}
