//! The motion on a board: a queen settles, slides or lifts, and a win by hand is celebrated.

use std::f32::consts::{PI, TAU};

use eframe::egui::emath::easing::cubic_out;
use eframe::egui::{Rect, Ui, Vec2, vec2};

use super::paint::{self, Pose};
use super::theme::{colour, palette};
use crate::board::{Square, SquareSet};
use crate::scene::inks::GOLD;
use crate::scene::{Piece, Scene};

const MOVE_SECONDS: f64 = 0.16;
const CELEBRATION_SECONDS: f64 = 1.4;
/// Each queen has her turn for this share of the celebration.
const SHARE_OF_A_QUEEN: f32 = 0.45;
const SPARKS: usize = 8;
/// On smaller squares than this, in points, a queen's motion could not be seen.
const SMALLEST_SQUARE: f32 = 13.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Change {
    Settle(Square),
    Slide { from: Square, to: Square },
    Lift(Square, Piece),
}

#[derive(Default)]
pub struct Motion {
    /// The queens of the last frame.
    queens: Vec<(Square, Piece)>,
    changed_at: f64,
    change: Option<Change>,
    was_won: bool,
    won_at: Option<f64>,
    /// The time of this frame.
    now: f64,
}

impl Motion {
    /// Compares the scene with the last. `was_dropped` if the pointer has carried a queen to her square.
    pub fn follow(&mut self, scene: &Scene, now: f64, is_on: bool, was_dropped: bool) {
        self.now = now;
        let queens: Vec<_> =
            scene.queens.iter().copied().filter(|(_, piece)| *piece != Piece::Ghost).collect();
        if queens != self.queens {
            // Motion drops out when the board changes faster than it could be followed.
            let is_calm = now - self.changed_at >= MOVE_SECONDS;
            self.change =
                if is_on && is_calm && !was_dropped { change_between(&self.queens, &queens) } else { None };
            self.queens = queens;
            self.changed_at = now;
        }
        if scene.is_won != self.was_won {
            self.was_won = scene.is_won;
            self.won_at = if scene.is_won && is_on { Some(now) } else { None };
        }
        if now - self.changed_at >= MOVE_SECONDS {
            self.change = None;
        }
        if self.won_at.is_some_and(|won_at| now - won_at >= CELEBRATION_SECONDS) {
            self.won_at = None;
        }
    }

    pub fn is_moving(&self) -> bool {
        self.change.is_some() || self.won_at.is_some()
    }

    /// How much of the move is still to come, from 1 to 0.
    fn remaining(&self) -> f32 {
        1.0 - cubic_out(((self.now - self.changed_at) / MOVE_SECONDS) as f32)
    }

    /// How far this queen's part of the celebration has got. It runs as a wave from the top row down.
    fn celebration_progress(&self, square: Square) -> Option<f32> {
        let elapsed = ((self.now - self.won_at?) / CELEBRATION_SECONDS) as f32;
        let start = (1.0 - SHARE_OF_A_QUEEN) * (square.row + 1) as f32 / self.queens.len() as f32;
        Some((elapsed - start) / SHARE_OF_A_QUEEN).filter(|progress| (0.0..1.0).contains(progress))
    }

    pub fn pose_of(&self, square: Square) -> Pose {
        let remaining = self.remaining();
        match self.change {
            Some(Change::Settle(to)) if to == square => {
                // The caption already names her, and on a slow machine her first frame may be her only one.
                return Pose { opacity: 1.0 - remaining / 2.0, ..raised(remaining) };
            }
            Some(Change::Slide { from, to }) if to == square => {
                return Pose { offset: (corner(from) - corner(to)) * remaining, ..Pose::STILL };
            }
            _ => {}
        }
        let Some(progress) = self.celebration_progress(square) else { return Pose::STILL };
        let height = (progress * PI).sin();
        Pose { offset: vec2(0.0, -0.22 * height), size: 1.0 + 0.18 * height, opacity: 1.0 }
    }

    /// Paints what is not in the scene: a queen that is leaving, and the sparks of a win.
    pub fn paint_over(&self, ui: &Ui, board: Rect, side: usize) {
        let step = board.width() / side as f32;
        let rect_of = |square| Rect::from_min_size(board.min + corner(square) * step, Vec2::splat(step));
        if let Some(Change::Lift(square, piece)) = self.change
            && step >= SMALLEST_SQUARE
        {
            paint::queen(ui.painter(), rect_of(square), piece, raised(1.0 - self.remaining()));
        }
        for &(square, _) in &self.queens {
            let Some(progress) = self.celebration_progress(square) else { continue };
            for spark in 0..SPARKS {
                let direction = Vec2::angled(TAU * spark as f32 / SPARKS as f32);
                let centre = rect_of(square).center() + direction * step * (0.4 + 0.6 * cubic_out(progress));
                let ink = if spark % 2 == 0 { colour(GOLD) } else { palette(ui).right };
                ui.painter().circle_filled(centre, step * 0.09 * (1.0 - progress), ink);
            }
        }
    }
}

fn corner(square: Square) -> Vec2 {
    vec2(square.column as f32, square.row as f32)
}

/// A queen above her square, from 0 as she stands on it to 1 as she is out of sight.
fn raised(height: f32) -> Pose {
    Pose { offset: vec2(0.0, -0.25 * height), size: 1.0 + 0.2 * height, opacity: 1.0 - height }
}

/// There is a change to show only if no more than one queen has come and no more than one has gone.
fn change_between(before: &[(Square, Piece)], after: &[(Square, Piece)]) -> Option<Change> {
    let missing_from = |queens: &[(Square, Piece)], others: &[(Square, Piece)]| -> Vec<_> {
        let squares: SquareSet = others.iter().map(|(square, _)| *square).collect();
        queens.iter().copied().filter(|(square, _)| !squares.contains(*square)).collect()
    };
    match (missing_from(before, after).as_slice(), missing_from(after, before).as_slice()) {
        ([], &[(to, _)]) => Some(Change::Settle(to)),
        (&[(from, piece)], []) => Some(Change::Lift(from, piece)),
        (&[(from, _)], &[(to, _)]) => Some(Change::Slide { from, to }),
        _ => None,
    }
}

#[test]
fn a_queen_settles_slides_and_lifts_unless_the_board_is_too_quick_or_motion_is_off() {
    let [one, two] = [Square::at(0, 0), Square::at(0, 3)];
    let mut motion = Motion::default();
    let mut change_to = |squares: &[Square], now, is_on| {
        let queens = squares.iter().map(|&square| (square, Piece::Own)).collect();
        motion.follow(&Scene { queens, ..Scene::empty(crate::board::Size::EIGHT) }, now, is_on, false);
        motion.change
    };
    assert_eq!(change_to(&[one], 1.0, true), Some(Change::Settle(one)));
    assert_eq!(change_to(&[one], 1.5, true), None);
    assert_eq!(change_to(&[two], 2.0, true), Some(Change::Slide { from: one, to: two }));
    assert_eq!(change_to(&[], 3.0, true), Some(Change::Lift(two, Piece::Own)));
    assert_eq!(change_to(&[one], 3.05, true), None);
    assert_eq!(change_to(&[], 4.0, false), None);
}

#[test]
fn a_queen_is_seen_in_the_very_frame_that_places_her() {
    let square = Square::at(0, 0);
    let scene = Scene { queens: vec![(square, Piece::Own)], ..Scene::empty(crate::board::Size::EIGHT) };
    let mut motion = Motion::default();
    motion.follow(&scene, 1.0, true, false);
    assert!(motion.is_moving() && motion.pose_of(square).opacity >= 0.5);
}
