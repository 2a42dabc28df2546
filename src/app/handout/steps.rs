//! A range of a search's steps, as slides, a walk-through or the frames of an animation.

use std::sync::Arc;
use std::time::Duration;

use super::choices::{Beside, Form, Recipe, StepChoices};
use super::draft::Refusal;
use crate::app::scenes::mark_fixed;
use crate::app::step_scene::{add_test, entry_of, note_on_numbers, scene_of_search, square_just_tested};
use crate::app::watch::charts_of;
use crate::board::{Labels, SquareSet};
use crate::cancel::Cancel;
use crate::language::Language;
use crate::message::{Caption, Message, message};
use crate::scene::{self, Companion, LegendEntry, Picture, Scene, Slide, StepPicture};
use crate::text;
use crate::text::listing::{Code, search_alone};
use crate::trace::tree::Tree;
use crate::trace::{Search, Sign, Step, Strategy, WholeTree};

/// An animation stays this much longer on a solution, and on its last frame.
const PAUSE: Duration = Duration::from_millis(2500);

/// The search of Watch and the way that it is shown, as they were when the dialog opened.
pub struct StepSource {
    pub title: Message,
    pub strategy: &'static Strategy,
    /// The search before its first step.
    pub start: Box<dyn Search>,
    pub code: Code,
    pub labels: Labels,
    pub fixed: SquareSet,
    pub has_green_attacks: bool,
}

struct ShownStep {
    number: u64,
    is_solution: bool,
}

pub struct Steps {
    source: Arc<StepSource>,
    pub(super) choices: StepChoices,
    /// The search just before the range.
    before: Box<dyn Search>,
    /// There is at least one.
    shown: Vec<ShownStep>,
    whole_tree: Option<WholeTree>,
}

impl Steps {
    /// Runs through the range, though never further than a file could hold. Returns `None` if it is cancelled.
    pub(super) fn plan(
        source: Arc<StepSource>,
        choices: StepChoices,
        cancel: &Cancel,
    ) -> Option<Result<Self, Refusal>> {
        let most = choices.form.limit() * steps_to_a_page(choices.form, &*source.start);
        let mut search = source.start.snapshot();
        while search.counters().steps() + 1 < choices.first && search.progress().ending.is_none() {
            cancel.check().ok()?;
            search.advance((choices.first - 1 - search.counters().steps()).min(search.steps_per_slice()));
        }
        if search.progress().ending.is_some() {
            return Some(Err(Refusal::plain(message!(
                "steps-past-the-end",
                last = search.counters().steps()
            ))));
        }

        let before = search.snapshot();
        let mut shown: Vec<ShownStep> = Vec::new();
        while search.progress().ending.is_none()
            && choices.last.is_none_or(|last| search.counters().steps() < last)
        {
            cancel.check().ok()?;
            search.advance(1);
            let progress = search.progress();
            // The last step says how the search has ended, so it is shown even if it is a test.
            if !choices.with_tests && progress.last.is_some_and(Step::is_look) && progress.ending.is_none() {
                continue;
            }
            if shown.len() == most {
                return Some(Err(too_long(choices, shown[most - 1].number)));
            }
            shown.push(ShownStep { number: progress.counters.steps(), is_solution: progress.solved });
            if progress.solved && choices.last.is_none() {
                break;
            }
        }
        if shown.is_empty() {
            return Some(Err(Refusal::plain(message!("steps-none"))));
        }
        let whole_tree = if source.strategy.is_complete() { WholeTree::of(&*source.start) } else { None };
        Some(Ok(Self { source, choices, before, shown, whole_tree }))
    }

    pub(super) fn last_step(&self) -> u64 {
        self.shown[self.shown.len() - 1].number
    }

    fn to_a_page(&self) -> usize {
        steps_to_a_page(self.choices.form, &*self.before)
    }

    pub(super) fn page_count(&self) -> usize {
        self.shown.len().div_ceil(self.to_a_page())
    }

    pub(super) fn summary(&self) -> Message {
        let count = self.page_count();
        let first = self.shown[0].number;
        let last = self.last_step();
        match self.choices.form {
            Form::Slides => message!("steps-summary-slides", count, first, last),
            Form::WalkThrough => message!("steps-summary-pages", count, first, last),
            Form::Animation => message!("steps-summary-frames", count, first, last),
        }
    }

    pub(super) fn time_on_show(&self, frame: usize) -> Duration {
        let usual = self.choices.pace.time_per_step();
        if self.shown[frame].is_solution || frame + 1 == self.shown.len() { usual + PAUSE } else { usual }
    }

    pub(super) fn pages<'a>(
        &'a self,
        first: usize,
        language: &'a Language,
    ) -> Box<dyn Iterator<Item = Picture> + 'a> {
        let mut search = self.before.snapshot();
        let pages = self.shown.chunks(self.to_a_page()).enumerate().skip(first);
        Box::new(pages.map(move |(index, shown)| {
            let StepChoices { form, paper, tone, .. } = self.choices;
            let title = &self.source.title;
            if form == Form::WalkThrough {
                let steps: Vec<_> = shown.iter().map(|step| self.picture_at(step, &mut *search)).collect();
                let number = message!("handout-page", page = index + 1, pages = self.page_count());
                let legend = self.legend(&steps[0].board);
                return scene::walk_through_page(title, number, &steps, &legend, paper, tone, language);
            }
            let step = self.picture_at(&shown[0], &mut *search);
            let legend = &self.legend(&step.board);
            Slide { title, step, companion: self.companion(&*search, language), legend }.picture(language)
        }))
    }

    /// Takes the search on to this step.
    fn picture_at(&self, &ShownStep { number, .. }: &ShownStep, search: &mut dyn Search) -> StepPicture {
        while search.counters().steps() < number {
            search.advance(number - search.counters().steps());
        }
        let StepSource { strategy, labels, .. } = *self.source;
        let mut board = scene_of_search(search, strategy, false);
        if let Some(square) = square_just_tested(search) {
            add_test(&mut board, &search.board(), square, strategy.is_local());
        }
        let mut board = board.turned(labels.convention());
        board.labels = Some(labels);
        board.has_green_attacks = self.source.has_green_attacks;
        board.note_on_numbers = note_on_numbers(strategy, labels.fill());
        mark_fixed(&mut board, &self.source.fixed);

        let Caption { headline, mut detail } = text::search::step(search, labels).unwrap_or_default();
        if let Some(ending) = text::search::ending(search, labels) {
            detail = ending.headline;
        }
        StepPicture { number, board, caption: Caption::new(headline, detail) }
    }

    /// It is the same on every page, so that it keeps still in an animation.
    fn legend(&self, board: &Scene) -> Vec<LegendEntry> {
        let is_of_a_test =
            |sign: &Sign| matches!(sign, Sign::Tested | Sign::Passed | Sign::Failed | Sign::Attacker);
        let signs =
            self.source.strategy.legend.iter().filter(|sign| self.choices.with_tests || !is_of_a_test(sign));
        board.legend_of_givens_and_finds().into_iter().chain(signs.copied().map(entry_of)).collect()
    }

    fn companion(&self, search: &dyn Search, language: &Language) -> Option<Companion> {
        let StepSource { strategy, labels, ref code, .. } = *self.source;
        match self.choices.beside {
            Beside::Nothing => None,
            Beside::Code => Some(Companion::Code(search_alone(&code.listing(search, labels, language)))),
            Beside::Tree => match Tree::of(search, self.whole_tree.as_ref()) {
                Some(tree) => Some(Companion::Tree(tree, labels.for_search())),
                None => {
                    charts_of(search, strategy, self.last_step()).into_iter().next().map(Companion::Chart)
                }
            },
        }
    }
}

fn steps_to_a_page(form: Form, search: &dyn Search) -> usize {
    if form == Form::WalkThrough { scene::steps_to_a_page(search.position().size().get()) } else { 1 }
}

/// `last` is the last step that there is room for.
fn too_long(choices: StepChoices, last: u64) -> Refusal {
    let most = choices.form.limit();
    let why = if choices.form == Form::Animation {
        message!("steps-too-many-frames", most)
    } else {
        message!("steps-too-many-pages", most)
    };
    let shorter = Recipe::Steps(StepChoices { last: Some(last), ..choices });
    Refusal { why, offer: Some((message!("steps-shorten", last), shorter)) }
}
