//! The board of Watch, its legend, and the sentences under it.

use super::state::Watch;
use crate::app::scenes::{mark_fixed, scene_of};
use crate::app::shell::Shell;
use crate::board::{Convention, Fill, Labels, Position, Square, SquareSet};
use crate::message::{Caption, Message, message};
use crate::play::Lane;
use crate::scene::{Arrow, LegendEntry, Piece, Sample, Scene};
use crate::text;
use crate::trace::{Family, Mark, Quiz, Search, Sign, Step, Tier, Turn, tour};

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
            scene.note_on_numbers = self.note_on_numbers(shell.settings.convention.fill);
        }
        mark_fixed(&mut scene, &self.start.layout(shell).fixed);
        if self.is_asking() {
            scene.cursor = self.cursor;
        }
        scene
    }

    fn note_on_numbers(&self, fill: Fill) -> Option<Message> {
        if self.strategy().family == Family::LookingAhead {
            Some(message!("numbers-are-domains", fill))
        } else if self.uses(Sign::FewestAttacks) {
            Some(message!("numbers-are-attackers"))
        } else if self.uses(Sign::FewestPairs) {
            Some(message!("numbers-are-pairs", fill))
        } else {
            None
        }
    }

    /// The board as the search has it.
    fn scene_of_search(&self, convention: Convention) -> Scene {
        let search = self.search();
        let board = search.board();
        let mut scene = scene_of(&board, Some(search.position()));
        scene.is_solved = search.progress().solved;
        let hides_answers = self.hides_answers();
        if !hides_answers {
            // Only the rows that have yet to get a queen matter to the search.
            let empty_rows = board.empty_rows();
            let is_open = |square: &Square| empty_rows >> square.row & 1 == 1;
            scene.attacked =
                SquareSet::reach_of(board.queens(), board.size()).iter().filter(is_open).collect();
        }
        // A student must know which squares have had their turn, even where the search keeps no note of them.
        if !scene.is_solved && (self.uses(Sign::Tried) || self.is_asking()) {
            scene.tried = search.tiers().iter().flat_map(Tier::tried).collect();
        }
        for mark in search.marks() {
            if !(hides_answers && mark.gives_move_away()) {
                add_mark(&mut scene, mark);
            }
        }
        quieten_all_but_the_lowest(&mut scene);
        if let Some(square) = self.square_under_test(convention) {
            self.add_test(&mut scene, &board, square);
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

    fn uses(&self, sign: Sign) -> bool {
        self.strategy().legend.contains(&sign)
    }

    /// The square that the search is testing, or the one that the user has asked about or tried.
    fn square_under_test(&self, convention: Convention) -> Option<Square> {
        if let Some(quiz) = &self.quiz {
            return quiz.mistake();
        }
        if let Some(square) = self.inspected {
            return Some(convention.turn_square(square));
        }
        let progress = self.search().progress();
        match progress.last {
            Some(Step::Test { square, .. }) if self.settings.show_tests && progress.ending.is_none() => {
                Some(square)
            }
            _ => None,
        }
    }

    fn add_test(&self, scene: &mut Scene, board: &Position, square: Square) {
        scene.tested = Some(square);
        let has_queen = board.queens.contains(square);
        // A local search weighs a move, after which the queen of that row would be gone.
        let is_move = self.inspected.is_none() && self.strategy().is_local();
        let others = board.queens().filter(|queen| !is_move || queen.row != square.row);
        let attacker = if has_queen { None } else { square.attacker_among(others) };
        scene.attacks.extend(attacker.map(|(attacker, _)| [square, attacker]));
        if self.quiz.is_some() {
            // A quiz shows only the tries that were wrong.
            scene.has_passed = Some(false);
        } else if !has_queen && !is_move {
            scene.has_passed = Some(attacker.is_none() && !board.blocked.contains(square));
        }
        // A ghost would hide the square's number.
        if scene.has_passed == Some(true) && scene.figures.is_empty() && scene.numbers.is_empty() {
            scene.queens.push((square, Piece::Ghost));
        }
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

/// In every strategy, a number on a disc is one that the search prefers.
fn quieten_all_but_the_lowest(scene: &mut Scene) {
    let Some(lowest) = scene.numbers.iter().map(|&(_, number)| number).min() else { return };
    scene.figures.extend(scene.numbers.extract_if(.., |&mut (_, number)| number > lowest));
}

fn entry_of(sign: Sign) -> LegendEntry {
    let ringed = Sample::QueenInConflict(Piece::Found);
    match sign {
        Sign::Attacked => Sample::Attacked.named(message!("legend-attacked")),
        Sign::Tested => Sample::Tested.named(message!("legend-tested")),
        Sign::Passed => Sample::Passed.named(message!("legend-safe")),
        Sign::Failed => Sample::Failed.named(message!("legend-ruled-out")),
        Sign::Tried => Sample::Tried.named(message!("legend-tried")),
        Sign::Attacker => ringed.named(message!("legend-attacker")),
        Sign::Conflict => ringed.named(message!("legend-conflict")),
        Sign::Deleted => Sample::Cross.named(message!("legend-deleted")),
        Sign::LookedAt => Sample::Spotlight.named(message!("legend-looked-at")),
        Sign::CheckedAgainst => Sample::Grounds.named(message!("legend-checked-against")),
        Sign::DeadEnd => Sample::DeadEnd.named(message!("legend-dead-end")),
        Sign::FewestPairs => Sample::Number.named(message!("legend-fewest-pairs")),
        Sign::FewestAttacks => Sample::Number.named(message!("legend-fewest-attacks")),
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

fn add_mark(scene: &mut Scene, mark: Mark) {
    let side = scene.size.get();
    let whole_row = |row| Lane::Row(row).ends(side);
    match mark {
        Mark::Options { row, count } => scene.row_numbers.push((row, count)),
        Mark::DeadEnd(row) => scene.dead_end = Some(whole_row(row)),
        Mark::Attackers { square, count } => scene.numbers.push((square, count.into())),
        Mark::Pairs { square, count, is_lowest: true } => scene.numbers.push((square, count.into())),
        Mark::Pairs { square, count, .. } => scene.figures.push((square, count.into())),
        Mark::Row(row) => scene.spotlight = Some(whole_row(row)),
        Mark::Deleted(square) => scene.crosses.set(square, true),
        Mark::Arc { row, against } => {
            scene.grounds.push(whole_row(against));
            scene.spotlight = Some(whole_row(row));
        }
        Mark::Unsupported { square, option } => scene.attacks.push([square, option]),
        Mark::Move { from, to, is_made } => scene.arrows.push(Arrow { from, to, is_made }),
        Mark::Cut { row } => scene.cut = Some(row),
    }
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
