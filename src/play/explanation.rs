//! A hint as the player sees it: a sentence and its marks at each press.

use super::candidates::Lane;
use super::deduction::{Deduction, Trial};
use super::hint::Hint;
use crate::board::{Labels, Square};
use crate::words::{Caption, counted};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HintStage {
    pub caption: Caption,
    pub lane: Option<Lane>,
    /// The squares that the sentence rests on.
    pub grounds: Vec<Square>,
    /// Queens that are tried or suggested.
    pub ghosts: Vec<Square>,
    /// Crosses that are suggested, or that hold during a trial.
    pub crosses: Vec<Square>,
    /// A queen or a cross to take off.
    pub wrong: Option<Square>,
}

impl Hint {
    /// After the last, one more press plays it.
    pub fn stages(&self, labels: Labels) -> Vec<HintStage> {
        let look = |lane: Lane, headline: String| HintStage {
            caption: Caption::new(headline, "Press Hint again for what follows."),
            lane: Some(lane),
            ..HintStage::default()
        };
        let take_off = |square, what, why: String| HintStage {
            caption: Caption::new(
                format!("Take the {what} off {}.", labels.square(square)),
                format!("{why} Press Hint to take the {what} off."),
            ),
            wrong: Some(square),
            ..HintStage::default()
        };
        let look_at_row = |square: Square, why| {
            look(Lane::Row(square.row), format!("Look at {}: {why}.", labels.row(square.row)))
        };
        match *self {
            Self::Attacked { queen, by } => vec![
                look_at_row(queen, "a queen there is attacked"),
                HintStage {
                    grounds: vec![by],
                    ..take_off(queen, "queen", format!("The queen on {} attacks her.", labels.square(by)))
                },
            ],
            Self::InTheWay { queen, emptied } => vec![
                match emptied {
                    Some(lane) => look(
                        lane,
                        format!("{} has no safe square, so a queen must come off.", lane.name(labels)),
                    ),
                    None => look_at_row(queen, "the queen there is in the way"),
                },
                take_off(queen, "queen", "A search shows that no solution has all these queens.".into()),
            ],
            Self::WrongCross(square) => vec![
                look_at_row(square, "a cross there is in the way"),
                take_off(
                    square,
                    "cross",
                    "A search shows that no solution avoids all your crosses, and one goes through here."
                        .into(),
                ),
            ],
            Self::Choice { square, is_one_of_several } => {
                let why = if is_one_of_several {
                    "Several solutions are left, and a search finds one"
                } else {
                    "No single trial decides it, but a search finds the solution"
                };
                let place = format!("Place a queen on {}.", labels.square(square));
                let caption = Caption::new(place, format!("{why} through here. Press Hint to place her."));
                vec![
                    look_at_row(square, "it needs a queen"),
                    HintStage { caption, ghosts: vec![square], ..HintStage::default() },
                ]
            }
            Self::Deduction(ref deduction) => {
                let first = HintStage {
                    grounds: deduction.options.clone(),
                    ..look(deduction.lane, has_left(deduction, labels) + ".")
                };
                let second = outcome(deduction, &first, labels);
                // Pointing at the one square would leave nothing to find.
                vec![
                    HintStage {
                        grounds: if deduction.forced().is_some() {
                            Vec::new()
                        } else {
                            first.grounds.clone()
                        },
                        ..first
                    },
                    second,
                ]
            }
            Self::Trial(ref trial) => walk_through(trial, labels),
        }
    }
}

fn has_left(deduction: &Deduction, labels: Labels) -> String {
    format!("{} has {} left", deduction.lane.name(labels), counted(deduction.options.len() as u64, "square"))
}

/// "a queen on row 2, column 3 would attack both".
fn would_attack(Deduction { options, ruled_out, .. }: &Deduction, labels: Labels) -> String {
    let place = match ruled_out[..] {
        [only] => labels.square(only),
        [_, _] => "either of the 2 new crosses".into(),
        _ => format!("any of the {} new crosses", ruled_out.len()),
    };
    format!(
        "a queen on {place} would attack {}",
        if options.len() == 2 { "both".into() } else { format!("all {}", options.len()) }
    )
}

fn outcome(deduction: &Deduction, shown: &HintStage, labels: Labels) -> HintStage {
    let lane = deduction.lane.name(labels);
    let caption = match deduction.forced() {
        Some(square) => Caption::new(
            format!("Place a queen on {}.", labels.square(square)),
            format!(
                "Every other square of {lane} is attacked, blocked or crossed out. Press Hint to place her."
            ),
        ),
        None => Caption::new(
            format!("{}, and {}.", has_left(deduction, labels), would_attack(deduction, labels)),
            format!(
                "That would leave {lane} no square. Press Hint to pencil {} in.",
                if deduction.ruled_out.len() == 1 { "that cross" } else { "them" }
            ),
        ),
    };
    HintStage {
        caption,
        ghosts: deduction.forced().into_iter().collect(),
        crosses: deduction.ruled_out.clone(),
        ..shown.clone()
    }
}

fn walk_through(Trial { square, chain, emptied }: &Trial, labels: Labels) -> Vec<HintStage> {
    let (name, steps) = (labels.square(*square), chain.len() + 1);
    let caption = Caption::new(
        format!("Suppose that a queen stood on {name}."),
        format!("That goes wrong in {}. Press Hint for each.", counted(steps as u64, "step")),
    );
    let mut now = HintStage { caption, ghosts: vec![*square], ..HintStage::default() };
    let mut stages = vec![now.clone()];
    for (index, deduction) in chain.iter().enumerate() {
        let what_follows = match deduction.forced() {
            Some(queen) => format!("so a queen goes on {}", labels.square(queen)),
            None => format!("and {}", would_attack(deduction, labels)),
        };
        let place = format!("Step {} of {steps}, supposing a queen on {name}.", index + 1);
        now.caption = Caption::new(format!("Then {}, {what_follows}.", has_left(deduction, labels)), place);
        (now.lane, now.grounds) = (Some(deduction.lane), deduction.options.clone());
        now.ghosts.extend(deduction.forced());
        now.crosses.extend(&deduction.ruled_out);
        stages.push(now.clone());
    }
    let caption = Caption::new(
        format!("Then {} has no square left.", emptied.name(labels)),
        format!("So no queen can stand on {name}. Press Hint to cross it out."),
    );
    stages.push(HintStage { caption, lane: Some(*emptied), grounds: Vec::new(), ..now });
    stages
}
