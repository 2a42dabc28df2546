//! A handout as the dialog has it so far.

use std::sync::Arc;

use super::choices::{Form, HandoutChoices, Recipe, StepChoices, WorksheetChoices};
use super::pages::Handout;
use super::steps::{StepSource, Steps};
use super::worksheet;
use crate::app::files::{Contents, Save};
use crate::app::picture::Drawn;
use crate::jobs::{Background, Workers};
use crate::language::Language;
use crate::message::Message;
use crate::trace::Strategy;

/// Why there is no handout to these choices.
pub struct Refusal {
    pub why: Message,
    /// The name of a button, and choices that would do.
    pub offer: Option<(Message, Recipe)>,
}

impl Refusal {
    pub(super) fn plain(why: Message) -> Self {
        Self { why, offer: None }
    }
}

pub struct HandoutDraft {
    /// A worksheet has none.
    source: Option<Arc<StepSource>>,
    pub choices: HandoutChoices,
    made: Background<Recipe, Result<Arc<Handout>, Refusal>>,
    drawn: Background<HandoutChoices, Arc<Drawn>>,
}

impl HandoutDraft {
    pub(in crate::app) fn of_steps(source: StepSource, choices: StepChoices) -> Self {
        Self::new(Some(source.into()), Recipe::Steps(choices))
    }

    pub(in crate::app) fn of_worksheet(choices: WorksheetChoices) -> Self {
        Self::new(None, Recipe::Worksheet(choices))
    }

    fn new(source: Option<Arc<StepSource>>, recipe: Recipe) -> Self {
        let choices = HandoutChoices { recipe, page: 0 };
        Self { source, choices, made: Background::default(), drawn: Background::default() }
    }

    pub(crate) fn strategy(&self) -> Option<&'static Strategy> {
        Some(self.source.as_ref()?.strategy)
    }

    pub(in crate::app) fn is_busy(&self) -> bool {
        self.made.is_busy() || self.drawn.is_busy()
    }

    pub(in crate::app) fn refresh(&mut self, workers: &Workers, language: &Language) {
        let source = self.source.clone();
        let own_language = language.clone();
        self.made.follow(Some(self.choices.recipe), workers, move |recipe, outbox| {
            let made = match recipe {
                Recipe::Steps(choices) => Steps::plan(source?, choices, &outbox.cancel)?.map(Handout::Steps),
                Recipe::Worksheet(choices) => worksheet::make(choices, &own_language, &outbox.cancel)?,
            };
            Some(made.map(Arc::new))
        });

        let Some(handout) = self.handout().cloned() else { return self.drawn.forget() };
        self.choices.page = self.choices.page.min(handout.page_count() - 1);
        let language = language.clone();
        self.drawn.follow(Some(self.choices), workers, move |choices, _| {
            let picture = handout.pages(choices.page, &language).next()?;
            Some(Drawn { preview: picture.preview(Drawn::PIXELS), picture }.into())
        });
    }

    /// The handout, once it is made as it is set now.
    pub(crate) fn handout(&self) -> Option<&Arc<Handout>> {
        self.made.value_for(&self.choices.recipe)?.as_ref().ok()
    }

    pub(crate) fn refusal(&self) -> Option<&Refusal> {
        self.made.value_for(&self.choices.recipe)?.as_ref().err()
    }

    /// The page for the preview, once it is drawn.
    pub(crate) fn drawn(&self) -> Option<&Arc<Drawn>> {
        self.drawn.value_for(&self.choices)
    }

    /// The last of the steps that the handout has, if that is known.
    pub(crate) fn last_step(&self) -> Option<u64> {
        match &**self.handout()? {
            Handout::Steps(steps) => Some(steps.last_step()),
            Handout::Worksheet { .. } => None,
        }
    }

    /// The save, under a name such as "queens-4-backtracking-slides.pdf". There is none until the handout is made.
    pub(in crate::app) fn save(&self) -> Option<Save> {
        let name = match self.choices.recipe {
            Recipe::Worksheet(choices) => format!("queens-worksheet-{}.pdf", choices.seed),
            Recipe::Steps(choices) => {
                let source = self.source.as_ref()?;
                let ending = match choices.form {
                    Form::Slides => "-slides.pdf",
                    Form::WalkThrough => "-steps.pdf",
                    Form::Animation => ".gif",
                };
                format!("queens-{}-{}{ending}", source.start.position().size().get(), source.strategy.name)
            }
        };
        Some(Save::new(name, Contents::Handout(self.handout()?.clone())))
    }
}
