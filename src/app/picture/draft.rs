//! The picture as the dialog has it so far.

use std::sync::Arc;

use resvg::tiny_skia::Pixmap;

use super::choices::{PictureChoices, PictureStyle, Topic};
use super::solutions::SheetSource;
use super::tree::SearchTree;
use crate::app::files::{Contents, Save};
use crate::app::settings::Settings;
use crate::board::{Convention, Position};
use crate::cancel::Cancel;
use crate::jobs::first_boards::FirstBoards;
use crate::jobs::opened::Opened;
use crate::jobs::{Background, Workers};
use crate::language::Language;
use crate::message::{Message, message};
use crate::scene::chart::Chart;
use crate::scene::{Explanation, Picture, Scene};
use crate::solve::Selection;

/// What can be drawn. It is settled when the dialog opens, so that nothing behind that changes it.
#[derive(Clone)]
struct Material {
    /// The board that the view starts from.
    position: Position,
    chess_labels: bool,
    convention: Convention,
    board: Option<Scene>,
    explanation: Explanation,
    charts: Vec<Chart>,
    tree_so_far: Option<SearchTree>,
    finished_tree: Option<SearchTree>,
    /// An opened list takes the place of the solutions on a sheet.
    opened: Option<Arc<Opened>>,
}

pub struct Drawn {
    pub picture: Picture,
    pub preview: Option<Pixmap>,
}

impl Drawn {
    /// The preview has twice as many pixels as the dialog gives it points.
    pub(in crate::app) const PIXELS: f32 = 720.0;
}

/// The choices that decide which boards a sheet has.
#[derive(Clone, Copy, PartialEq)]
struct Listing {
    one_per_family: bool,
    use_position: bool,
}

pub struct PictureDraft {
    material: Arc<Material>,
    pub choices: PictureChoices,
    boards: Background<Listing, Result<Arc<FirstBoards>, Message>>,
    drawn: Background<PictureChoices, Arc<Drawn>>,
}

impl Material {
    fn list(&self, choices: PictureChoices) -> SheetSource {
        if let Some(opened) = &self.opened {
            return SheetSource::Opened(opened.clone());
        }
        let position =
            if choices.use_position { self.position.clone() } else { Position::empty(self.position.size()) };
        SheetSource::Solutions(
            Selection { position, one_per_family: choices.one_per_family }.into(),
            self.convention,
        )
    }

    fn picture(
        &self,
        choices: PictureChoices,
        boards: Option<&FirstBoards>,
        language: &Language,
    ) -> Option<Picture> {
        let tone = choices.style.tone;
        match choices.topic {
            Topic::Board => {
                let board = self.board.clone()?;
                let title = message!("picture-title", size = board.size);
                Some(Picture::board(
                    board,
                    title,
                    choices.style.is_explained.then_some(&self.explanation),
                    tone,
                    language,
                ))
            }
            Topic::Chart => Some(Picture::chart(self.charts.first()?, tone, language)),
            Topic::SecondChart => Some(Picture::chart(self.charts.get(1)?, tone, language)),
            Topic::Tree => match &self.finished_tree {
                Some(finished) if choices.is_finished => Some(finished.picture(tone, language)),
                _ => Some(self.tree_so_far.as_ref()?.picture(tone, language)),
            },
            Topic::Sheet => Some(self.list(choices).picture(boards?, self.chess_labels, tone, language)),
        }
    }
}

impl PictureDraft {
    /// Offers the board, if there is one, and a sheet of the position's solutions.
    pub(in crate::app) fn new(position: Position, board: Option<Scene>, settings: &Settings) -> Self {
        let choices = PictureChoices {
            topic: if board.is_some() { Topic::Board } else { Topic::Sheet },
            is_finished: false,
            one_per_family: board.is_some(),
            use_position: true,
            style: settings.picture,
        };
        let material = Material {
            position,
            chess_labels: settings.chess_labels,
            convention: settings.convention,
            // The keyboard's cursor is no part of a picture.
            board: board.map(|board| Scene { cursor: None, ..board }),
            explanation: Explanation::default(),
            charts: Vec::new(),
            tree_so_far: None,
            finished_tree: None,
            opened: None,
        };
        Self {
            material: material.into(),
            choices,
            boards: Background::default(),
            drawn: Background::default(),
        }
    }

    pub(in crate::app) fn offer_trees(&mut self, so_far: SearchTree, finished: Option<SearchTree>) {
        let material = Arc::make_mut(&mut self.material);
        material.tree_so_far = Some(so_far);
        material.finished_tree = finished;
    }

    pub(in crate::app) fn offer_charts(&mut self, charts: Vec<Chart>) {
        Arc::make_mut(&mut self.material).charts = charts;
    }

    pub(in crate::app) fn offer_explanation(&mut self, explanation: Explanation) {
        Arc::make_mut(&mut self.material).explanation = explanation;
    }

    pub(in crate::app) fn offer_list(&mut self, opened: Arc<Opened>) {
        Arc::make_mut(&mut self.material).opened = Some(opened);
    }

    /// The topics that there is something to draw for, with their names.
    pub(crate) fn topics(&self) -> Vec<(Topic, Message)> {
        let mut topics = Vec::new();
        if self.material.board.is_some() {
            topics.push((Topic::Board, message!("picture-of-board")));
        }
        if self.material.tree_so_far.is_some() {
            topics.push((Topic::Tree, message!("picture-of-tree")));
        }
        let charts = [
            (Topic::Chart, message!("picture-of-chart")),
            (Topic::SecondChart, message!("picture-of-curve")),
        ];
        topics.extend(charts.into_iter().take(self.material.charts.len()));
        topics.push((
            Topic::Sheet,
            if self.material.opened.is_some() {
                message!("picture-of-list")
            } else {
                message!("picture-of-solutions")
            },
        ));
        topics
    }

    /// Whether there is a finished tree to choose, other than the one so far.
    pub(crate) fn can_finish_tree(&self) -> bool {
        self.material.finished_tree.is_some()
            && self.material.tree_so_far.as_ref().is_some_and(|tree| !tree.is_finished)
    }

    pub(crate) fn lists_solutions(&self) -> bool {
        self.choices.topic == Topic::Sheet && self.material.opened.is_none()
    }

    pub(crate) fn position(&self) -> &Position {
        &self.material.position
    }

    pub(in crate::app) fn is_busy(&self) -> bool {
        self.boards.is_busy() || self.drawn.is_busy()
    }

    pub(in crate::app) fn refresh(&mut self, workers: &Workers, language: &Language) {
        let choices = self.choices;
        let is_sheet = choices.topic == Topic::Sheet;
        let listing = Listing { one_per_family: choices.one_per_family, use_position: choices.use_position };
        let list = self.material.list(choices);
        self.boards.follow(is_sheet.then_some(listing), workers, move |_, outbox| {
            Some(list.first_boards(&outbox.cancel).map(Arc::new))
        });

        let boards = self.boards.value().and_then(|boards| boards.clone().ok());
        let can_draw = !is_sheet || boards.is_some();
        let material = self.material.clone();
        let language = language.clone();
        self.drawn.follow(can_draw.then_some(choices), workers, move |choices, _| {
            let picture = material.picture(choices, boards.as_deref(), &language)?;
            let preview = choices.style.kind.preview(&picture, choices.style.paper, Drawn::PIXELS);
            Some(Drawn { picture, preview }.into())
        });
    }

    /// Draws the picture as it is set now, whether or not the dialog has. It may search, so it is for another thread.
    pub(in crate::app) fn draw(&self, language: &Language, cancel: &Cancel) -> Option<Picture> {
        let mut boards = None;
        if self.choices.topic == Topic::Sheet {
            boards = Some(self.material.list(self.choices).first_boards(cancel).ok()?);
        }
        self.material.picture(self.choices, boards.as_ref(), language)
    }

    /// The picture, once it is drawn as it is set now.
    pub(crate) fn drawn(&self) -> Option<&Arc<Drawn>> {
        self.drawn.value_for(&self.choices)
    }

    pub(crate) fn is_listing(&self) -> bool {
        self.boards.is_busy()
    }

    /// Why there is nothing to draw.
    pub(crate) fn refusal(&self) -> Option<&Message> {
        self.boards.value()?.as_ref().err()
    }

    /// The save, under a name such as "queens-8-families.pdf". There is none until the picture is drawn.
    pub(in crate::app) fn save(&self) -> Option<Save> {
        let picture = self.drawn()?.picture.clone().into();
        let which = match self.choices.topic {
            Topic::Board => "",
            Topic::Tree => "-tree",
            Topic::Chart => "-chart",
            Topic::SecondChart => "-curve",
            Topic::Sheet if !self.lists_solutions() => "-list",
            Topic::Sheet if self.choices.one_per_family => "-families",
            Topic::Sheet => "-solutions",
        };
        let PictureStyle { kind, paper, .. } = self.choices.style;
        let name = format!("queens-{}{which}.{}", self.position().size().get(), kind.extension());
        Some(Save::new(name, Contents::Picture { picture, kind, paper }))
    }
}
