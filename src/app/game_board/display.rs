//! What a board to play on shows, and the sentences under it.

use super::board::GameBoard;
use super::verdict::verdict;
use crate::app::scenes::scene_of_layout;
use crate::app::settings::Settings;
use crate::app::solutions::no_solutions;
use crate::board::{Labels, Layout, Position, Square, SquareSet, Verdict, attacking_pairs};
use crate::jobs::completions::Ways;
use crate::message::{Caption, Message};
use crate::play::{Advice, Grade, Hint, HintStage, Lane, Retreat, dead_ends};
use crate::scene::{Explanation, LegendEntry, Piece, Sample, Scene};
use crate::words::counted;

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
        if let Some(stage) = self.hint_stage(labels) {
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
    fn dead_end(&self, settings: &Settings) -> Option<Lane> {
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

    fn hint_stage(&self, labels: Labels) -> Option<HintStage> {
        let open = self.hint.as_ref()?;
        let Advice::Hint(hint) = &open.advice else { return None };
        hint.stages(labels).into_iter().nth(open.stage)
    }

    /// Names the marks that a game's scene has now.
    pub(in crate::app) fn legend(&self, scene: &Scene) -> Vec<LegendEntry> {
        let mut legend = scene.legend_of_givens();
        legend.extend(scene.used_of([
            Sample::Attacked.named("Attacked"),
            Sample::QueenInConflict(Piece::Own).named("Conflict"),
            Sample::Cross.named("Your cross"),
            Sample::NewCross.named(if self.is_supposing() { "Supposed cross" } else { "New cross" }),
            Sample::Queen(Piece::Ghost).named(if self.is_supposing() {
                "Supposed queen"
            } else {
                "Hint's queen"
            }),
            Sample::DeadEnd.named("Dead end"),
            Sample::ToTakeBack.named("To take off"),
            Sample::Number.named("Solutions"),
        ]));
        legend
    }

    /// A picture has the verdict or the hint, and not the advice on where to click.
    pub(in crate::app) fn explanation(&self, settings: &Settings) -> Explanation {
        let mut caption = self.caption(settings, None);
        if caption.detail == self.guidance(None).into() {
            caption.detail = Message::NONE;
        }
        Explanation { caption, legend: self.legend(&self.scene(settings)) }
    }

    /// `grade` is that of the puzzle, if the board holds one and it is known.
    pub(in crate::app) fn caption(&self, settings: &Settings, grade: Option<Grade>) -> Caption {
        let layout = self.layout();
        let labels = settings.labels(layout.size().get());
        if let Some(stage) = self.hint_stage(labels) {
            return stage.caption;
        }
        let has_no_solution = grade == Some(Grade::NoSolution);
        if has_no_solution && layout.position.verdict() == Verdict::Partial {
            return Caption::new("This puzzle has no solution.", hopeless(layout));
        }
        let headline = verdict(&layout.position, labels, "Solved");
        if matches!(layout.size().get(), 2 | 3) && layout.puzzle_clues().is_none() {
            if layout.position.is_empty() {
                return no_solutions(&layout.position);
            }
            return Caption::new(headline, hopeless(layout));
        }
        if has_no_solution || self.hint.as_ref().is_some_and(|open| open.advice == Advice::Hopeless) {
            return Caption::new(headline, hopeless(layout));
        }
        if self.is_thinking() {
            return Caption::new(headline, "Thinking… Esc stops it.");
        }
        let dead_end = || Some(sentence_on_dead_end(self.dead_end(settings)?, labels));
        let detail = self.remark.clone().or_else(|| self.what_the_aids_say()).or_else(dead_end);
        Caption::new(headline, detail.unwrap_or_else(|| self.guidance(grade)))
    }

    fn what_the_aids_say(&self) -> Option<String> {
        self.completions.key()?;
        let layout = self.layout();
        let tells_ways = self.aids.show_can_finish || self.tool.is_some();
        let Some(known) = self.completions.value() else {
            return if tells_ways {
                Some("Whether it can be finished is not known yet…".into())
            } else {
                None
            };
        };
        if known.ways == Ways::Exactly(0) {
            return Some(way_out_of_dead_end(layout, known.retreat.as_ref()));
        }
        if tells_ways {
            return Some(match known.ways {
                Ways::Exactly(ways) => format!("It can be finished in {}.", counted(ways, "way")),
                Ways::AtLeast(ways) => format!("It can be finished, in at least {}.", counted(ways, "way")),
            });
        }
        if known.through.is_some() {
            return Some("Each number is how many solutions go through that square.".into());
        }
        if self.aids.show_through && !self.completions.is_busy() {
            return Some("There are too many solutions to count them by square.".into());
        }
        None
    }

    /// Says what to do next, where nothing more particular is to be said.
    fn guidance(&self, grade: Option<Grade>) -> String {
        let layout = self.layout();
        let position = &layout.position;
        let pairs: u64 = attacking_pairs(position.queens.iter(), position.size().get()).iter().sum();
        if pairs > 1 {
            let pairs = counted(pairs, "pair");
            return format!("{pairs} of queens share a row, a column or a diagonal: see the red lines.");
        }
        let guidance = if self.tool.is_some() {
            "Click a square to change it."
        } else if self.is_supposing() {
            "You are supposing: what you place now can be kept, or taken back all at once."
        } else if pairs == 1 {
            way_out_of_conflict(layout)
        } else if self.is_solved() && layout.puzzle_clues().is_some() {
            "These queens fit all the clues."
        } else if self.is_solved() {
            "Clear the board to look for another."
        } else if !layout.has_free_queens() && grade == Some(Grade::SeveralSolutions) {
            "This puzzle has more than one solution, and any will do."
        } else if !layout.has_free_queens() {
            "Click a square to place a queen. Right-click pencils a cross."
        } else if has_no_safe_square(position) {
            "No safe square is left. Move a queen, or take one off."
        } else {
            "Click a queen to take her off, or drag her to another square."
        };
        guidance.into()
    }
}

fn sentence_on_dead_end(lane: Lane, labels: Labels) -> String {
    let name = match lane {
        Lane::Row(row) => labels.row(row),
        Lane::Column(column) => labels.column(column),
    };
    format!("A dead end: {name} has no square left.")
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

fn has_no_safe_square(position: &Position) -> bool {
    position.options().iter().enumerate().all(|(row, &open)| open == position.queens.row(row))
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

fn way_out_of_dead_end(layout: &Layout, retreat: Option<&Retreat>) -> String {
    if !layout.has_free_queens() {
        return hopeless(layout);
    }
    match retreat {
        None => "A dead end: it cannot be finished.".into(),
        Some(Retreat::Impossible) => hopeless(layout),
        Some(Retreat::TakeBack { queens, fewest }) => {
            let queens = counted(queens.len() as u64, "marked queen");
            if *fewest {
                format!("A dead end. Take off the {queens}; no fewer will do.")
            } else {
                format!("A dead end. Take off the {queens}.")
            }
        }
    }
}

fn hopeless(layout: &Layout) -> String {
    if layout.puzzle_clues().is_some() {
        "No solution fits the fixed queens and blocked squares.".into()
    } else {
        format!("The {} board has no solution.", layout.size())
    }
}
