//! The board of Watch, its legend, and the sentences under it.

use super::state::Watch;
use crate::app::scenes::mark_fixed;
use crate::app::shell::Shell;
use crate::app::step_scene::{
    add_test, entry_of, mark_tried, note_on_numbers, scene_of_search, square_just_tested,
};
use crate::board::{Convention, Labels, Position, Square, SquareSet};
use crate::message::{Caption, Message, message};
use crate::play::Lane;
use crate::scene::{LegendEntry, Piece, Sample, Scene};
use crate::text;
use crate::trace::{Quiz, Search, Sign, Turn, tour};

impl Watch {
    /// Whether a click on the board would open Play, and place a queen there.
    pub(super) fn click_leads_to_play(&self) -> bool {
        !self.has_begun() && self.start.in_use().is_none()
    }

    pub(super) fn board_scene(&self, shell: &Shell) -> Scene {
        let mut scene = self.scene_of_search(shell.settings.convention).turned(shell.settings.convention);
        scene.labels = Some(shell.labels(scene.size));
        scene.has_green_attacks = shell.settings.green_attacks;
        // Numbers come and go with the steps, and their note stays, so that the panel keeps still.
        if scene.has_numbers() || (self.has_begun() && !self.hides_answers()) {
            scene.note_on_numbers = note_on_numbers(self.strategy(), shell.settings.convention.fill);
        }
        mark_fixed(&mut scene, &self.start.layout(shell).fixed);
        if self.is_asking() {
            scene.cursor = self.cursor;
        }
        scene
    }

    /// The board as the search has it.
    fn scene_of_search(&self, convention: Convention) -> Scene {
        let search = self.search();
        let board = search.board();
        let mut scene = scene_of_search(search, self.strategy(), self.hides_answers());
        // A student must know which squares have had their turn, even where the search keeps no note of them.
        if self.is_asking() {
            mark_tried(&mut scene, search);
        }
        if let Some(square) = self.square_under_test(convention) {
            let is_move = self.inspected.is_none() && self.strategy().is_local();
            add_test(&mut scene, &board, square, is_move);
            if self.quiz.is_some() {
                // A quiz shows only the tries that were wrong.
                scene.has_passed = Some(false);
                scene.queens.retain(|&(_, piece)| piece != Piece::Ghost);
            }
        }
        if let Some(row) = self.tour.and_then(|stop| tour::STOPS[stop].row) {
            add_row_of_the_tour(&mut scene, &board, row);
        }
        if let Some(Turn::PlaceIn { row }) = self.quiz.as_ref().and_then(Quiz::turn) {
            scene.spotlight = Some(Lane::Row(row).ends(board.size().get()));
        }
        scene
    }

    fn hides_answers(&self) -> bool {
        self.is_asking() && !self.settings.show_quiz_aids
    }

    /// The square that the search is testing, or the one that the user has asked about or tried.
    fn square_under_test(&self, convention: Convention) -> Option<Square> {
        if let Some(quiz) = &self.quiz {
            return quiz.mistake();
        }
        if let Some(square) = self.inspected {
            return Some(convention.turn_square(square));
        }
        if self.settings.show_tests { square_just_tested(self.search()) } else { None }
    }

    /// Names the marks that come and go with each step too, so that the legend keeps still during a run.
    pub(super) fn legend_of(&self, scene: &Scene) -> Vec<LegendEntry> {
        let mut legend = scene.legend_of_givens_and_finds();
        if !self.has_begun() {
            return legend;
        }
        for &sign in self.strategy().legend {
            let is_hidden = match sign {
                Sign::Tested | Sign::Passed | Sign::Failed => {
                    self.quiz.is_some() || !self.settings.show_tests
                }
                Sign::Attacked | Sign::DeadEnd | Sign::FewestPairs | Sign::FewestAttacks => {
                    self.hides_answers()
                }
                _ => false,
            };
            if !is_hidden {
                legend.push(entry_of(sign));
            }
        }
        if self.quiz.is_some() {
            legend.push(Sample::Failed.named(message!("legend-wrong-try")));
        }
        // The quiz and a question about a square add marks that are not the strategy's own.
        let mut others = vec![entry_of(Sign::Tried)];
        if self.inspected.is_some() || self.quiz.is_some() {
            others.push(entry_of(Sign::Attacker));
        }
        for entry in scene.used_of(others) {
            if legend.iter().all(|known| known.sample != entry.sample) {
                legend.push(entry);
            }
        }
        legend
    }

    pub(super) fn sentences(&self, shell: &Shell) -> Caption {
        let search = self.search();
        let labels = shell.labels(search.position().size());
        if let Some(quiz) = &self.quiz {
            return quiz.caption(labels);
        }
        if let Some(square) = self.inspected {
            let detail =
                if self.has_begun() { message!("watch-is-paused") } else { message!("watch-run-starts") };
            let square = shell.settings.convention.turn_square(square);
            return Caption::new(explain(&search.board(), square, labels.for_search()), detail);
        }
        if let Some(stop) = self.tour {
            return (tour::STOPS[stop].narration)().caption(labels);
        }
        if self.run.is_replaying() {
            return Caption::brief(message!("watch-replaying"));
        }
        if let Some(caption) =
            text::search::ending(search, labels).or_else(|| text::search::step(search, labels))
        {
            return caption;
        }
        if self.click_leads_to_play() {
            Caption::new(goal(search), message!("watch-run-or-play"))
        } else {
            Caption::new(goal(search), message!("watch-press-run"))
        }
    }
}

fn goal(search: &dyn Search) -> Message {
    if !search.queens().is_empty() {
        return message!("watch-goal-no-pairs", pairs = search.attacking_pairs());
    }
    let side = search.position().size().get();
    let given = search.position().queens.len();
    if side == 1 || given == 0 {
        message!("watch-goal-place", queens = side)
    } else {
        message!("watch-goal-add", queens = side.saturating_sub(given))
    }
}

/// The tour says why a queen stands where she does, so her row shows what the queens above it attack.
fn add_row_of_the_tour(scene: &mut Scene, board: &Position, row: usize) {
    let reach = SquareSet::reach_of(board.queens().filter(|queen| queen.row < row), board.size());
    for square in reach.iter().filter(|square| square.row == row) {
        scene.attacked.set(square, true);
    }
    scene.spotlight = Some(Lane::Row(row).ends(board.size().get()));
}

/// Says what stands on a square, or what rules it out.
fn explain(board: &Position, square: Square, labels: Labels) -> Message {
    let name = labels.square_name(square);
    if board.queens.contains(square) {
        return message!("watch-square-has-queen", square = name);
    }
    if board.blocked.contains(square) {
        return message!("step-blocked", square = name);
    }
    match square.attacker_among(board.queens()) {
        Some((queen, line)) => message!(
            "watch-square-attacked",
            square = name,
            queen = labels.attacker_name(queen, line),
            line = labels.true_line(line)
        ),
        None => message!("watch-square-safe", square = name),
    }
}
