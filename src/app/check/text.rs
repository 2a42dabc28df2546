//! One opened text: which of its boards is on show, and what is said of that.

use std::sync::Arc;

use super::command::TextTab;
use crate::app::scenes::{keeps_to, layout_of, thumbnail};
use crate::app::solutions::quoted_columns;
use crate::board::{Arrangement, Labels, Layout, Position, Size};
use crate::check::{Coverage, Report, Ruling};
use crate::jobs::listed_board::ListedBoard;
use crate::jobs::opened::{Opened, Role};
use crate::jobs::pages::Pages;
use crate::message::{Caption, Message, message};
use crate::play::Lane;
use crate::scene::Scene;
use crate::text::faults::cause_of;

pub struct OpenText {
    pub opened: Arc<Opened>,
    pub pages: Pages,
    /// A solution that the text lacks, which is on show in place of the chosen board.
    missing: Option<ListedBoard>,
    /// The index of the line that was clicked.
    pub chosen_line: Option<usize>,
    pub(super) was_clicked: bool,
}

impl OpenText {
    pub(super) fn new(opened: Opened) -> Self {
        let opened = Arc::new(opened);
        // Lines in doubt that gave no board are shown first.
        let in_doubt =
            opened.outcome.as_ref().ok().and_then(|report| report.doubts.first()?.exhibits.first());
        let line_in_doubt =
            in_doubt.filter(|exhibit| exhibit.number.is_none()).map(|exhibit| *exhibit.quote.lines.start());
        Self {
            pages: Pages::opened(opened.clone()),
            chosen_line: line_in_doubt.map(|line| line as usize - 1),
            opened,
            missing: None,
            was_clicked: false,
        }
    }

    /// What is wrong with a text comes before the text itself.
    pub(super) fn first_tab(&self) -> TextTab {
        match &self.opened.outcome {
            Ok(report) if report.has_findings() && !report.is_unsure() => TextTab::Findings,
            _ => TextTab::Text,
        }
    }

    pub fn shown(&self) -> Option<&ListedBoard> {
        self.missing.as_ref().or_else(|| self.pages.entry(self.pages.chosen()))
    }

    pub(crate) fn shows_chosen(&self) -> bool {
        self.missing.is_none()
    }

    pub(super) fn side(&self) -> Option<usize> {
        self.shown().map(|entry| entry.board.side()).or(self.opened.first_side)
    }

    pub(super) fn choose(&mut self, index: u64) {
        self.pages.chosen = index;
        self.missing = None;
        self.chosen_line = None;
        self.was_clicked = false;
    }

    pub(super) fn choose_line(&mut self, index: usize) {
        if let Some(&(_, Role::Board(board))) = self.opened.lines.get(index) {
            self.choose(board);
        }
        self.chosen_line = Some(index);
    }

    /// The solution is labelled as the text counts.
    pub(super) fn show_missing(&mut self, board: Arrangement) {
        let mut entry = ListedBoard::plain(board);
        if let Some(coverage) = self.coverage(entry.board.side()) {
            entry.labels = coverage.labels();
        }
        self.missing = Some(entry);
    }

    /// How the text compares with all the solutions of this side.
    fn coverage(&self, side: usize) -> Option<&Coverage> {
        self.opened.outcome.as_ref().ok()?.coverage.iter().find(|coverage| coverage.side == side)
    }

    /// The position that the boards are marked against, or else the blocked squares of the text's only board.
    fn given(&self) -> Option<&Position> {
        let own = self.opened.layout.as_ref().map(|layout| &layout.position);
        self.opened.marking_options.position.as_ref().or(own.filter(|own| !own.blocked.is_empty()))
    }

    pub(super) fn scene(&self, chess_labels: bool) -> Option<Scene> {
        let Some(entry) = self.shown() else {
            let size = Size::new(self.opened.first_side?).ok()?;
            return Some(Scene { labels: Some(Labels::new(size, chess_labels)), ..Scene::empty(size) });
        };
        let given = self.given().filter(|given| keeps_to(&entry.board, given));
        let mut scene = thumbnail(&entry.board, given)?;
        scene.labels = Some(entry.labels.or_chess(chess_labels));
        let side = entry.board.side();
        let stray_row = entry.fault.iter().flat_map(|fault| &fault.stray_rows).find(|&&row| row < side);
        scene.spotlight = stray_row.map(|&row| Lane::Row(row).ends(side));
        Some(scene)
    }

    pub(super) fn layout(&self) -> Option<Layout> {
        if self.shows_chosen() && self.opened.layout.is_some() {
            return self.opened.layout.clone();
        }
        self.shown()?;
        self.scene(false).as_ref().map(layout_of)
    }

    pub(super) fn caption(&self, chess_labels: bool) -> Caption {
        if let Err(error) = &self.opened.outcome {
            return Caption::new(
                message!("check-unreadable"),
                message!("as-sentence", clause = error.message()),
            );
        }
        if let Some(missing) = &self.missing {
            return Caption::new(self.name_of_missing(missing, chess_labels), message!("check-not-in-list"));
        }
        let Some(entry) = self.shown() else {
            return Caption::brief(match &self.pages.trouble {
                Some(error) => message!("boards-unreadable", cause = cause_of(error)),
                None => message!("solutions-one-moment"),
            });
        };
        let number = self.pages.chosen() + 1;
        let total = self.pages.reached();
        if self.opened.outcome.as_ref().is_ok_and(Report::is_unsure) {
            return Caption::new(
                message!("check-board-in-doubt", number, total),
                message!("check-board-in-doubt.detail"),
            );
        }
        if !entry.is_marked {
            return Caption::new(
                message!("check-board-unmarked", number, total),
                message!("check-board-unmarked.detail", is_solution = entry.fault.is_none()),
            );
        }
        let Some(fault) = &entry.fault else {
            return Caption::new(
                message!("check-board-right", number, total),
                message!("check-board-right.detail", count = entry.board.side()),
            );
        };
        let headline = if fault.ruling == Ruling::IgnoresPosition {
            message!("check-board-ignores-position", number, total)
        } else {
            message!("check-board-wrong", number, total)
        };
        Caption::new(headline, message!("as-sentence", clause = fault.why.or_chess(chess_labels).message()))
    }

    fn name_of_missing(&self, missing: &ListedBoard, chess_labels: bool) -> Message {
        let board = &missing.board;
        let Some(columns) = quoted_columns(board, missing.labels.or_chess(chess_labels)) else {
            return message!("check-missing");
        };
        // It is spelt as the text spells its own boards, where that is known.
        let spelt = self.coverage(board.side()).map_or(columns, |coverage| coverage.spelt(board));
        message!("check-missing-spelt", solution = spelt)
    }
}
