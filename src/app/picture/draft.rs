//! The picture as the dialog has it so far.

use std::sync::Arc;

use resvg::tiny_skia::Pixmap;

use super::solutions::List;
use super::style::PictureStyle;
use super::tree::SearchTree;
use crate::app::files::{Contents, Save};
use crate::board::{Position, Size};
use crate::jobs::first_boards::FirstBoards;
use crate::jobs::opened::Opened;
use crate::jobs::{Background, Workers};
use crate::scene::{Picture, Scene};
use crate::solve::Selection;

/// Twice the points that the dialog gives it.
const PREVIEW_PIXELS: f32 = 720.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Board,
    Tree,
    Sheet,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PictureChoices {
    pub topic: Topic,
    /// Whether the tree is that of the whole search, however far Watch has got.
    pub is_finished: bool,
    pub one_per_family: bool,
    pub use_position: bool,
    pub style: PictureStyle,
}

/// What can be drawn. It is settled when the dialog opens, so that nothing behind that changes it.
pub(super) struct Material {
    pub size: Size,
    pub chess_labels: bool,
    pub board: Option<Scene>,
    pub tree_so_far: Option<SearchTree>,
    pub finished_tree: Option<SearchTree>,
    pub own: Option<Position>,
    /// Takes the place of the solutions on a sheet.
    pub opened: Option<Arc<Opened>>,
}

pub struct Drawn {
    pub picture: Picture,
    pub preview: Option<Pixmap>,
}

pub struct PictureDraft {
    material: Arc<Material>,
    pub choices: PictureChoices,
    /// For `one_per_family` and `use_position`.
    boards: Background<(bool, bool), Result<Arc<FirstBoards>, String>>,
    drawn: Background<PictureChoices, Arc<Drawn>>,
}

impl Material {
    fn list(&self, choices: PictureChoices) -> List {
        let position =
            self.own.clone().filter(|_| choices.use_position).unwrap_or(Position::empty(self.size));
        let solutions =
            List::Solutions(Selection { position, one_per_family: choices.one_per_family }.into());
        self.opened.clone().map_or(solutions, List::Opened)
    }

    fn picture(&self, choices: PictureChoices, boards: Option<&FirstBoards>) -> Option<Picture> {
        let tone = choices.style.tone;
        Some(match choices.topic {
            Topic::Board => Picture::board(self.board.clone()?, format!("The {} board", self.size), tone),
            Topic::Tree => {
                let finished = self.finished_tree.as_ref().filter(|_| choices.is_finished);
                finished.or(self.tree_so_far.as_ref())?.picture(tone)
            }
            Topic::Sheet => self.list(choices).picture(boards?, self.chess_labels, tone),
        })
    }
}

impl PictureDraft {
    pub(super) fn new(material: Material, choices: PictureChoices) -> Self {
        Self {
            material: material.into(),
            choices,
            boards: Background::default(),
            drawn: Background::default(),
        }
    }

    /// Those that there is something to draw for.
    pub(crate) fn topics(&self) -> Vec<(Topic, &'static str)> {
        let Material { board, tree_so_far, opened, .. } = &*self.material;
        let topics = [
            board.as_ref().map(|_| (Topic::Board, "The board")),
            tree_so_far.as_ref().map(|_| (Topic::Tree, "The tree")),
            Some((Topic::Sheet, if opened.is_some() { "The list" } else { "The solutions" })),
        ];
        topics.into_iter().flatten().collect()
    }

    /// Whether there is a finished tree to choose, other than the one so far.
    pub(crate) fn can_finish_tree(&self) -> bool {
        self.material.finished_tree.is_some()
            && self.material.tree_so_far.as_ref().is_some_and(|tree| !tree.is_finished)
    }

    pub(crate) fn lists_solutions(&self) -> bool {
        self.choices.topic == Topic::Sheet && self.material.opened.is_none()
    }

    pub(crate) fn own_position(&self) -> Option<&Position> {
        self.material.own.as_ref()
    }

    pub(in crate::app) fn is_busy(&self) -> bool {
        self.boards.is_busy() || self.drawn.is_busy()
    }

    pub(in crate::app) fn refresh(&mut self, workers: &Workers) {
        let (choices, material) = (self.choices, self.material.clone());
        let (is_sheet, list) = (choices.topic == Topic::Sheet, material.list(choices));
        let wanted = is_sheet.then_some((choices.one_per_family, choices.use_position));
        self.boards
            .follow(wanted, workers, move |_, outbox| Some(list.first_boards(&outbox.cancel).map(Arc::new)));
        let boards = self.boards.value().and_then(|boards| boards.clone().ok());
        self.drawn.follow((!is_sheet || boards.is_some()).then_some(choices), workers, move |choices, _| {
            let picture = material.picture(choices, boards.as_deref())?;
            let preview = choices.style.kind.preview(&picture, choices.style.paper, PREVIEW_PIXELS);
            Some(Drawn { picture, preview }.into())
        });
    }

    /// `None` until it is drawn as it is set now.
    pub(crate) fn drawn(&self) -> Option<&Arc<Drawn>> {
        self.drawn.value_for(&self.choices)
    }

    pub(crate) fn is_listing(&self) -> bool {
        self.boards.is_busy()
    }

    /// Why there is nothing to draw.
    pub(crate) fn refusal(&self) -> Option<&str> {
        self.boards.value()?.as_ref().err().map(String::as_str)
    }

    /// Under a name such as "queens-8-families.pdf". `None` until it is drawn.
    pub(in crate::app) fn save(&self) -> Option<Save> {
        let (PictureChoices { topic, one_per_family, style, .. }, side) =
            (self.choices, self.material.size.get());
        let (which, what) = match topic {
            Topic::Board => ("", "the board"),
            Topic::Tree => ("-tree", "the tree"),
            Topic::Sheet if !self.lists_solutions() => ("-list", "the sheet"),
            Topic::Sheet => (if one_per_family { "-families" } else { "-solutions" }, "the sheet"),
        };
        let PictureStyle { kind, paper, .. } = style;
        let contents = Contents::Picture { picture: self.drawn()?.picture.clone().into(), kind, paper, what };
        Some(Save { path: format!("queens-{side}{which}.{}", kind.extension()).into(), contents })
    }
}
