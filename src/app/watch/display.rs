//! The board of Watch, and the sentences under it.

use super::player::Watch;
use crate::app::scenes::scene_of;
use crate::app::settings::Settings;
use crate::board::{Labels, Position, Square, SquareSet};
use crate::play::Lane;
use crate::scene::{Arrow, Piece, Scene};
use crate::trace::tour;
use crate::trace::{Mark, Quiz, Step, Turn, narration};
use crate::words::{Caption, capitalised, counted};

impl Watch {
    pub fn scene(&self, settings: &Settings) -> Scene {
        let (search, board) = (self.search(), self.search().board());
        let mut scene = scene_of(&board, Some(search.position()));
        let (reach, empty_rows) = (SquareSet::reach_of(board.queens(), board.size()), board.empty_rows());
        scene.attacked = reach
            .iter()
            .filter(|&square| empty_rows >> square.row & 1 == 1 && !board.blocked.contains(square))
            .collect();
        scene.is_solved = search.progress().solved;
        let tested = match search.progress().last {
            Some(Step::Test { square, .. }) if settings.show_tests && search.progress().ending.is_none() => {
                Some(square)
            }
            _ => None,
        };
        scene.tested = self.quiz.as_ref().map_or(self.inspected.or(tested), Quiz::mistake);
        if let Some(square) =
            scene.tested.filter(|&square| !board.queens.contains(square) && !board.blocked.contains(square))
        {
            // Hill climbing has a figure there, which a ghost would hide.
            scene
                .queens
                .extend((!self.strategy.climbs() || empty_rows != 0).then_some((square, Piece::Ghost)));
            // On a full board it is a move that is tried, and the queen of its row would be gone.
            let others = board.queens().filter(|queen| {
                queen.row != square.row || self.inspected.is_some() || self.strategy.is_complete()
            });
            scene.attacks.extend(square.attacker_among(others).map(|(queen, _)| [square, queen]));
        }
        for mark in search.marks() {
            add_mark(&mut scene, mark);
        }
        let row = match (self.tour, self.quiz.as_ref().and_then(Quiz::turn)) {
            (Some(stop), _) => tour::STOPS[stop].row.filter(|&row| row < board.size().get()),
            (_, Some(Turn::PlaceIn { row })) => Some(row),
            _ => None,
        };
        // The tour says why a queen stands where she does in her row.
        if let Some(row) = row.filter(|_| self.tour.is_some()) {
            let reach = SquareSet::reach_of(board.queens().filter(|queen| queen.row < row), board.size());
            reach
                .iter()
                .filter(|square| square.row == row)
                .for_each(|square| scene.attacked.set(square, true));
        }
        scene.spotlights.extend(row.map(|row| Lane::Row(row).ends(board.size().get())));
        scene
    }

    /// `leads_to_play` if a click on the board would open Play.
    pub fn caption(&self, labels: Labels, leads_to_play: bool) -> Caption {
        let search = self.search();
        if let Some(quiz) = &self.quiz {
            return quiz.caption(labels);
        }
        if let Some(square) = self.inspected {
            return Caption::new(
                explain(&search.board(), square, labels),
                if self.has_begun() {
                    "The search is paused. Run goes on with it."
                } else {
                    "Run starts the search."
                },
            );
        }
        if let Some(stop) = self.tour {
            return (tour::STOPS[stop].caption)(labels);
        }
        narration::ending(search).or_else(|| narration::step(search, labels)).unwrap_or_else(|| {
            let goal = match (search.position().size().get() as u64, search.position().queens.len() as u64) {
                _ if !search.queens().is_empty() => {
                    format!(
                        "Your board has {}, and the goal is none.",
                        counted(search.attacking_pairs(), "attacking pair")
                    )
                }
                (1, _) => "The goal: place 1 queen on the board.".into(),
                (side, 0) => format!("The goal: place {side} queens so that none attacks another."),
                (side, given) => {
                    format!("The goal: add {} so that none attacks another.", counted(side - given, "queen"))
                }
            };
            let or_play = if leads_to_play { ", or click a square to play" } else { "" };
            Caption::new(goal, format!("Press Run to watch the search{or_play}."))
        })
    }
}

fn add_mark(scene: &mut Scene, mark: Mark) {
    let whole_row = |row| Lane::Row(row).ends(scene.size.get());
    match mark {
        Mark::Options { row, count } => {
            scene.row_numbers.push((row, count));
            scene.spotlights.extend((count == 0).then(|| whole_row(row)));
        }
        Mark::Attackers { square, count } | Mark::Pairs { square, count, is_lowest: true } => {
            scene.numbers.push((square, count.into()))
        }
        Mark::Pairs { square, count, .. } => scene.figures.push((square, count.into())),
        Mark::Deleted(square) => scene.crosses.set(square, true),
        Mark::Arc { row, against } => {
            scene.grounds.push(whole_row(against));
            scene.spotlights = vec![whole_row(row)];
        }
        Mark::Unsupported { square, option } => scene.attacks.push([square, option]),
        Mark::Move { from, to, is_made } => scene.arrows.push(Arrow { from, to, is_made }),
        Mark::Cut { row } => scene.cut = Some(row),
    }
}

/// What stands on a square, or what rules it out.
fn explain(board: &Position, square: Square, labels: Labels) -> String {
    let name = capitalised(&labels.square(square));
    match square.attacker_among(board.queens()) {
        _ if board.queens.contains(square) => format!("{name} holds a queen."),
        _ if board.blocked.contains(square) => format!("{name} is blocked."),
        Some((queen, line)) => {
            format!("{name} is attacked by {}, along a {}.", labels.attacker(queen, line), line.name())
        }
        None => format!("{name} is safe: no queen attacks it."),
    }
}
