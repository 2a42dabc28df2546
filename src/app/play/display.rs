//! The board of Play, and the sentences under it.

use super::aids::{Play, Tool};
use crate::app::scenes::scene_of;
use crate::app::settings::Settings;
use crate::board::{Labels, Layout, Position, Square, SquareSet, Verdict, attacking_pairs};
use crate::jobs::completions::Ways;
use crate::play::{Advice, Retreat};
use crate::scene::{Piece, Scene};
use crate::words::{Caption, counted, grouped};

impl Play {
    pub fn scene(&self, layout: &Layout, settings: &Settings) -> Scene {
        let (position, size) = (&layout.position, layout.size());
        let mut scene = scene_of(position, Some(position));
        let known = self.completions.value();
        let is_bare =
            |square: &Square| !position.queens.contains(*square) && !position.blocked.contains(*square);
        let reach = SquareSet::reach_of(position.queens(), size);
        scene.is_solved = position.verdict() == Verdict::Solution;
        scene.crosses = layout.marks.clone();
        scene.cursor = self.shows_cursor.then(|| self.cursor(size));
        if settings.show_attacked && !scene.is_solved {
            scene.attacked = reach.iter().filter(is_bare).collect();
        }
        let pointed = scene
            .cursor
            .or(self.hovered)
            .filter(|&square| size.contains(square) && !position.blocked.contains(square));
        if let Some(from) = pointed.filter(|_| !scene.is_solved && self.tool != Some(Tool::Block)) {
            scene.rays = from.ray_ends(size).into_iter().map(|end| [from, end]).collect();
        }
        if let Some(through) = known.and_then(|known| known.through.as_ref()) {
            let open = size
                .squares()
                .zip(through.iter().copied())
                .filter(|(square, _)| is_bare(square) && !reach.contains(*square));
            scene.numbers = open.collect();
        }
        if let Some(Retreat::TakeBack { queens, .. }) = known.and_then(|known| known.retreat.as_ref()) {
            scene.to_take_back.clone_from(queens);
        }
        if let Some((Advice::Hint(hint), shows_move)) = self.advice {
            scene.spotlights.push(hint.lane.ends(size.get()));
            match (shows_move, hint.takes_back()) {
                (false, _) => {}
                (true, true) => scene.to_take_back = vec![hint.square],
                (true, false) => scene.queens.push((hint.square, Piece::Ghost)),
            }
        }
        scene
    }

    pub fn caption(&self, layout: &Layout, settings: &Settings, labels: Labels) -> Caption {
        match self.advice {
            Some((Advice::Hint(hint), false)) => hint.where_to_look(labels),
            Some((Advice::Hint(hint), true)) => hint.the_move(labels),
            Some((Advice::Hopeless, _)) => Caption::new(verdict(&layout.position, labels), hopeless(layout)),
            _ => {
                let detail = self
                    .remark
                    .clone()
                    .or_else(|| self.aid(layout, settings))
                    .unwrap_or_else(|| self.guidance(layout));
                Caption::new(verdict(&layout.position, labels), detail)
            }
        }
    }

    fn aid(&self, layout: &Layout, settings: &Settings) -> Option<String> {
        self.completions.key()?;
        let known = self.completions.value();
        let tells_ways = settings.show_can_finish || self.tool.is_some();
        Some(match (known.map(|known| known.ways), known.and_then(|known| known.retreat.as_ref())) {
            (Some(Ways::Exactly(0)), _) if !layout.has_free_queens() => hopeless(layout),
            (_, Some(Retreat::Impossible)) => hopeless(layout),
            (_, Some(Retreat::TakeBack { queens, fewest })) => {
                let queens = counted(queens.len() as u64, "marked queen");
                format!(
                    "A dead end. Take back the {queens}{}.",
                    if *fewest { "; no fewer will do" } else { "" }
                )
            }
            (Some(Ways::Exactly(0)), _) => "A dead end: it cannot be finished.".into(),
            (Some(Ways::Exactly(ways)), _) if tells_ways => {
                format!("It can be finished in {}.", counted(ways, "way"))
            }
            (Some(Ways::AtLeast(ways)), _) if tells_ways => {
                format!("It can be finished, in at least {}.", counted(ways, "way"))
            }
            (None, _) if tells_ways => "Whether it can be finished is not known yet…".into(),
            _ if known.is_some_and(|known| known.through.is_some()) => {
                "Each number is how many solutions go through that square.".into()
            }
            _ if settings.show_through && !self.completions.is_busy() => {
                "There are too many solutions to count them by square.".into()
            }
            _ => return None,
        })
    }

    fn guidance(&self, layout: &Layout) -> String {
        let position = &layout.position;
        match (
            position.verdict(),
            attacking_pairs(position.queens.iter(), position.size().get()).iter().sum(),
        ) {
            (Verdict::Solution, _) if !layout.clues().is_blank() => "The puzzle is done.".into(),
            (Verdict::Solution, _) => "Clear the board to look for another.".into(),
            (_, 1) => "Drag one of them away, or click it to take it off.".into(),
            (_, pairs @ 2u64..) => format!(
                "{} of queens share a row, a column or a diagonal: see the red lines.",
                counted(pairs, "pair")
            ),
            _ if !layout.has_free_queens() => {
                "Click a square to place a queen. Right-click pencils a cross.".into()
            }
            _ if position.options().iter().zip(0..).all(|(&open, row)| open == position.queens.row(row)) => {
                "No safe square is left. Move a queen, or take one off.".into()
            }
            _ => "Click a queen to take her off, or drag her to another square.".into(),
        }
    }
}

fn hopeless(layout: &Layout) -> String {
    if layout.clues().is_blank() {
        format!("The {} board has no solution.", layout.size())
    } else {
        "No solution fits the fixed queens and blocked squares.".into()
    }
}

fn verdict(position: &Position, labels: Labels) -> String {
    let (side, queens) = (position.size().get() as u64, position.queens.len() as u64);
    match position.conflicts().first() {
        Some(&conflict) => format!("{}.", labels.conflict(conflict)),
        None if queens == side => format!("Solved: {}, and none attacks another.", counted(side, "queen")),
        None if queens == 0 => format!("Place {} so that none attacks another.", counted(side, "queen")),
        None => format!("{} of {side}, none attacks another.", grouped(queens)),
    }
}
