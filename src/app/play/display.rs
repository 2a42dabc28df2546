//! The board of Play, and the sentences under it.

use super::aids::{Play, Tool};
use super::sitting::Sitting;
use super::verdict::verdict;
use crate::app::scenes::scene_of;
use crate::app::settings::Settings;
use crate::board::{Labels, Layout, Square, SquareSet, Verdict, attacking_pairs};
use crate::jobs::completions::Ways;
use crate::play::{Advice, Grade, Hint, Retreat, Stage};
use crate::scene::{Piece, Scene};
use crate::words::{Caption, counted};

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
        if let Some(stage) = self.stage(Labels::new(size, false)) {
            // A hint speaks of the squares that are left, so it shows which are attacked.
            let is_supposed = matches!(self.advice, Some((Advice::Hint(Hint::Trial(_)), _)));
            let ghosts = stage.ghosts.iter().copied().filter(|_| is_supposed);
            let reach = SquareSet::reach_of(position.queens().chain(ghosts), size);
            scene.attacked =
                reach.iter().filter(|square| is_bare(square) && !stage.ghosts.contains(square)).collect();
            (scene.rays, scene.numbers, scene.to_take_back) =
                (Vec::new(), Vec::new(), Vec::from_iter(stage.wrong));
            scene.spotlights.extend(stage.lane.map(|lane| lane.ends(size.get())));
            scene.grounds = stage.grounds.iter().map(|&square| [square; 2]).collect();
            scene.queens.extend(stage.ghosts.iter().map(|&square| (square, Piece::Ghost)));
            scene.new_crosses = stage.crosses;
        }
        scene
    }

    fn stage(&self, labels: Labels) -> Option<Stage> {
        let (Advice::Hint(hint), index) = self.advice.as_ref()? else { return None };
        hint.stages(labels).into_iter().nth(*index)
    }

    pub fn caption(&self, layout: &Layout, settings: &Settings, labels: Labels) -> Caption {
        let (headline, grade) =
            (verdict(&layout.position, labels, "Solved"), self.sitting.as_ref().and_then(Sitting::grade));
        match self.stage(labels) {
            Some(stage) => stage.caption,
            None if grade == Some(Grade::NoSolution) && layout.position.verdict() == Verdict::Partial => {
                Caption::new("This puzzle has no solution.", hopeless(layout))
            }
            None if grade == Some(Grade::NoSolution)
                || matches!(self.advice, Some((Advice::Hopeless, _))) =>
            {
                Caption::new(headline, hopeless(layout))
            }
            None => {
                let detail = self.remark.clone().or_else(|| self.aid(layout, settings));
                Caption::new(headline, detail.unwrap_or_else(|| self.guidance(layout)))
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
                    "A dead end. Take off the {queens}{}.",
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
            (_, 1) if self.tool.is_none() => way_out_of_conflict(layout).into(),
            (_, pairs @ 2u64..) => format!(
                "{} of queens share a row, a column or a diagonal: see the red lines.",
                counted(pairs, "pair")
            ),
            _ if self.tool.is_some() => "Click a square to change it.".into(),
            _ if !layout.has_free_queens()
                && self.sitting.as_ref().and_then(Sitting::grade) == Some(Grade::SeveralSolutions) =>
            {
                "This puzzle has more than one solution, and any will do.".into()
            }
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

/// For a board with one attacking pair.
fn way_out_of_conflict(layout: &Layout) -> &'static str {
    let is_attacked = |queen: &Square| {
        queen.attacker_among(layout.position.queens().filter(|other| other != queen)).is_some()
    };
    match layout.free_queens().filter(is_attacked).count() {
        0 => "Both are fixed, so only editing the puzzle can part them.",
        1 => "The fixed queen stays. Move yours, or take her off.",
        _ => "Move one of them, or take her off.",
    }
}

fn hopeless(layout: &Layout) -> String {
    if layout.clues().is_blank() {
        format!("The {} board has no solution.", layout.size())
    } else {
        "No solution fits the fixed queens and blocked squares.".into()
    }
}
