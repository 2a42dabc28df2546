//! The board of Watch, its legend, and the sentences under it.

use super::state::Watch;
use crate::app::scenes::{mark_fixed, scene_of};
use crate::app::settings::Settings;
use crate::app::shell::Shell;
use crate::board::{Labels, Position, Square, SquareSet};
use crate::play::Lane;
use crate::scene::{Arrow, LegendEntry, Piece, Sample, Scene};
use crate::trace::{Mark, Quiz, Search, Step, Tier, Turn, narration, tour};
use crate::words::{Caption, capitalised, counted};

impl Watch {
    /// Whether a click on the board would open Play, and place a queen there.
    pub(super) fn click_leads_to_play(&self, shell: &Shell) -> bool {
        !self.has_begun()
            && !shell.is_presenting
            && !shell.subject.play_keeps_its_size()
            && !shell.subject.is_puzzle()
    }

    pub(super) fn board_scene(&self, shell: &Shell) -> Scene {
        let search = self.search();
        let board = search.board();
        let mut scene = scene_of(&board, Some(search.position()));
        scene.labels = Some(shell.labels(board.size()));
        scene.is_solved = search.progress().solved;
        mark_fixed(&mut scene, &shell.subject.fixed_queens());

        // Only the rows that have yet to get a queen matter to the search.
        let empty_rows = board.empty_rows();
        let is_open = |square: &Square| empty_rows >> square.row & 1 == 1;
        scene.attacked = SquareSet::reach_of(board.queens(), board.size()).iter().filter(is_open).collect();

        if !scene.is_solved && search.subtree_depth().is_some() {
            scene.tried = search.tiers().iter().flat_map(Tier::tried).collect();
        }

        if let Some(square) = self.square_under_test(&shell.settings) {
            self.add_test(&mut scene, &board, square);
        }
        for mark in search.marks() {
            add_mark(&mut scene, mark);
        }
        if let Some(row) = self.tour.and_then(|stop| tour::STOPS[stop].row) {
            add_row_of_the_tour(&mut scene, &board, row);
        }
        if let Some(Turn::PlaceIn { row }) = self.quiz.as_ref().and_then(Quiz::turn) {
            scene.spotlights.push(Lane::Row(row).ends(board.size().get()));
        }
        scene
    }

    /// The square that the search is testing, or the one that the user has asked about or tried.
    fn square_under_test(&self, settings: &Settings) -> Option<Square> {
        if let Some(quiz) = &self.quiz {
            return quiz.mistake();
        }
        if self.inspected.is_some() {
            return self.inspected;
        }
        let progress = self.search().progress();
        match progress.last {
            Some(Step::Test { square, .. }) if settings.show_tests && progress.ending.is_none() => {
                Some(square)
            }
            _ => None,
        }
    }

    fn add_test(&self, scene: &mut Scene, board: &Position, square: Square) {
        scene.tested = Some(square);
        if board.queens.contains(square) || board.blocked.contains(square) {
            return;
        }
        // Hill climbing has a figure on each square of a full board, which a ghost would hide.
        if !self.strategy().climbs() || board.empty_rows() != 0 {
            scene.queens.push((square, Piece::Ghost));
        }
        // A local search tries a move, after which the queen of that row would be gone.
        let is_move = self.inspected.is_none() && !self.strategy().is_complete();
        let others = board.queens().filter(|queen| !is_move || queen.row != square.row);
        if let Some((attacker, _)) = square.attacker_among(others) {
            scene.attacks.push([square, attacker]);
        }
    }

    /// Names the marks that come and go with each step too, so that the legend keeps still during a run.
    pub(super) fn legend_of(&self, scene: &Scene, settings: &Settings) -> Vec<LegendEntry> {
        let mut legend = scene.legend_of_givens_and_finds();
        if !self.has_begun() {
            return legend;
        }
        let strategy = self.strategy();
        if strategy.fills_rows() || !scene.attacked.is_empty() {
            legend.push(Sample::Attacked.named("Attacked"));
        }
        if strategy.fills_rows() && settings.show_tests {
            legend.push(Sample::Tested.named(if self.quiz.is_some() { "Your try" } else { "Under test" }));
        }
        if self.search().subtree_depth().is_some() {
            legend.push(Sample::Tried.named("Tried"));
        }
        let ringed = Sample::QueenInConflict(Piece::Found);
        legend.push(ringed.named(if strategy.is_complete() { "Attacker" } else { "Conflict" }));
        if strategy.checks_arcs() {
            legend.push(Sample::Cross.named("Deleted"));
            legend.push(Sample::Spotlight.named("Row revised"));
            legend.push(Sample::Grounds.named("Other row"));
        }
        if strategy.fills_rows() && !strategy.is_complete() {
            legend.push(Sample::Number.named("Attacks on it"));
        }
        if strategy.climbs() {
            legend.push(Sample::Number.named("Best move"));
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
            let detail = if self.has_begun() {
                "The search is paused. Run goes on with it."
            } else {
                "Run starts the search."
            };
            return Caption::new(explain(&search.board(), square, labels), detail);
        }
        if let Some(stop) = self.tour {
            return (tour::STOPS[stop].caption)(labels);
        }
        if self.run.is_replaying() {
            return Caption::new("Going back to the step where you left this search…", "");
        }
        if let Some(caption) = narration::ending(search).or_else(|| narration::step(search, labels)) {
            return caption;
        }
        if self.click_leads_to_play(shell) {
            Caption::new(goal(search), "Press Run to watch the search, or click a square to play.")
        } else {
            Caption::new(goal(search), "Press Run to watch the search.")
        }
    }
}

fn goal(search: &dyn Search) -> String {
    if !search.queens().is_empty() {
        return format!(
            "Your board has {}, and the goal is none.",
            counted(search.attacking_pairs(), "attacking pair")
        );
    }
    let side = search.position().size().get() as u64;
    let given = search.position().queens.len() as u64;
    if side == 1 {
        "The goal: place 1 queen on the board.".into()
    } else if given == 0 {
        format!("The goal: place {side} queens so that none attacks another.")
    } else {
        format!(
            "The goal: add {} so that none attacks another.",
            counted(side.saturating_sub(given), "queen")
        )
    }
}

/// The tour says why a queen stands where she does, so her row shows what the queens above it attack.
fn add_row_of_the_tour(scene: &mut Scene, board: &Position, row: usize) {
    let reach = SquareSet::reach_of(board.queens().filter(|queen| queen.row < row), board.size());
    for square in reach.iter().filter(|square| square.row == row) {
        scene.attacked.set(square, true);
    }
    scene.spotlights.push(Lane::Row(row).ends(board.size().get()));
}

fn add_mark(scene: &mut Scene, mark: Mark) {
    let side = scene.size.get();
    let whole_row = |row| Lane::Row(row).ends(side);
    match mark {
        Mark::Options { row, count } => {
            scene.row_numbers.push((row, count));
            if count == 0 {
                scene.spotlights.push(whole_row(row));
            }
        }
        Mark::Attackers { square, count } | Mark::Pairs { square, count, is_lowest: true } => {
            scene.numbers.push((square, count.into()));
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

/// Says what stands on a square, or what rules it out.
fn explain(board: &Position, square: Square, labels: Labels) -> String {
    let name = capitalised(&labels.square(square));
    if board.queens.contains(square) {
        return format!("{name} holds a queen.");
    }
    if board.blocked.contains(square) {
        return format!("{name} is blocked.");
    }
    match square.attacker_among(board.queens()) {
        Some((queen, line)) => {
            format!("{name} is attacked by {}, along a {}.", labels.attacker(queen, line), line.name())
        }
        None => format!("{name} is safe: no queen attacks it."),
    }
}
