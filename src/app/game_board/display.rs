//! What a board to play on shows, and the legend of its marks.

use super::board::GameBoard;
use crate::app::scenes::scene_of_layout;
use crate::app::settings::Settings;
use crate::board::{Position, Square, SquareSet, Verdict};
use crate::message::message;
use crate::play::{Advice, Hint, HintStage, Lane, Retreat, dead_ends};
use crate::scene::{Explanation, LegendEntry, Piece, Sample, Scene};

impl GameBoard {
    pub(in crate::app) fn scene(&self, settings: &Settings) -> Scene {
        let layout = self.layout();
        let position = &layout.position;
        let labels = settings.labels(layout.size().get());
        let mut scene = scene_of_layout(layout);
        scene.labels = Some(labels);
        scene.has_green_attacks = settings.green_attacks;
        scene.is_solved = self.is_solved();
        scene.is_won = self.is_won;
        if self.shows_cursor {
            scene.cursor = Some(self.cursor());
        }
        if let Some(stage) = self.hint_stage() {
            self.add_hint(&mut scene, stage);
        } else if !scene.is_solved {
            if settings.show_attacked {
                scene.attacked = attacked_squares(position, &[]);
            }
            let side = scene.size.get();
            scene.dead_end = self.dead_end(settings).map(|lane| lane.ends(side));
            self.add_supposition(&mut scene);
            self.add_aids(&mut scene);
        }
        scene
    }

    /// It says no more than the attacked squares do, and so comes and goes with those. A conflict comes first.
    pub(super) fn dead_end(&self, settings: &Settings) -> Option<Lane> {
        if !settings.show_attacked || self.layout().position.verdict() != Verdict::Partial {
            return None;
        }
        dead_ends(self.layout()).first().copied()
    }

    fn add_aids(&self, scene: &mut Scene) {
        let Some(known) = self.completions.value() else { return };
        let position = &self.layout().position;
        if let Some(through) = &known.through {
            let reach = SquareSet::reach_of(position.queens(), scene.size);
            let numbers = scene.size.squares().zip(through.iter().copied());
            scene.numbers =
                numbers.filter(|&(square, _)| is_bare(position, square) && !reach.contains(square)).collect();
        }
        if let Some(Retreat::TakeBack { queens, .. }) = &known.retreat {
            scene.to_take_back.clone_from(queens);
        }
    }

    fn add_hint(&self, scene: &mut Scene, stage: HintStage) {
        let is_trial =
            self.hint.as_ref().is_some_and(|open| matches!(open.advice, Advice::Hint(Hint::Trial(_))));
        let supposed: &[Square] = if is_trial { &stage.ghosts } else { &[] };
        // A hint speaks of the squares that are left, so it shows which are attacked.
        scene.attacked = attacked_squares(&self.layout().position, supposed);
        for &ghost in &stage.ghosts {
            scene.attacked.set(ghost, false);
            scene.queens.push((ghost, Piece::Ghost));
        }
        scene.to_take_back = Vec::from_iter(stage.wrong);
        scene.spotlight = stage.lane.map(|lane| lane.ends(scene.size.get()));
        scene.grounds = stage.grounds.iter().map(|&square| [square; 2]).collect();
        scene.new_crosses = stage.crosses;
    }

    pub(super) fn hint_stage(&self) -> Option<HintStage> {
        let open = self.hint.as_ref()?;
        let Advice::Hint(hint) = &open.advice else { return None };
        hint.stages().into_iter().nth(open.stage)
    }

    /// Names the marks that a game's scene has now.
    pub(in crate::app) fn legend(&self, scene: &Scene) -> Vec<LegendEntry> {
        let mut legend = scene.legend_of_givens();
        legend.extend(scene.used_of([
            Sample::Attacked.named(message!("legend-attacked")),
            Sample::QueenInConflict(Piece::Own).named(message!("legend-conflict")),
            Sample::Cross.named(message!("legend-own-cross")),
            Sample::NewCross.named(if self.is_supposing() {
                message!("legend-supposed-cross")
            } else {
                message!("legend-new-cross")
            }),
            Sample::Queen(Piece::Ghost).named(if self.is_supposing() {
                message!("legend-supposed-queen")
            } else {
                message!("legend-hint-queen")
            }),
            Sample::DeadEnd.named(message!("legend-dead-end")),
            Sample::ToTakeBack.named(message!("legend-to-take-off")),
            Sample::Number.named(message!("found-solutions")),
        ]));
        legend
    }

    /// A picture has the verdict or the hint, and not the advice on where to click.
    pub(in crate::app) fn explanation(&self, settings: &Settings) -> Explanation {
        Explanation {
            caption: self.caption_without_guidance(settings, None),
            legend: self.legend(&self.scene(settings)),
        }
    }
}

fn is_bare(position: &Position, square: Square) -> bool {
    !position.queens.contains(square) && !position.blocked.contains(square)
}

/// The squares that the position's queens attack, or those that are supposed to stand there too. Blocked squares
/// are among them, since an attack passes through.
fn attacked_squares(position: &Position, supposed: &[Square]) -> SquareSet {
    let reach = SquareSet::reach_of(position.queens().chain(supposed.iter().copied()), position.size());
    reach.iter().filter(|&square| !position.queens.contains(square)).collect()
}
