//! A hint as the player sees it: a sentence and its marks at each press.

use super::candidates::Lane;
use super::deduction::{Deduction, Trial};
use super::hint::Hint;
use crate::board::{Labels, Square};
use crate::message::Caption;
use crate::words::counted;

#[derive(Clone, Debug, Default, PartialEq)]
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
    /// What each press of Hint shows. After the last stage, one more press plays the hint.
    pub fn stages(&self, labels: Labels) -> Vec<HintStage> {
        match self {
            Self::Attacked { queen, by } => attacked_stages(*queen, *by, labels),
            Self::InTheWay { queen, emptied } => in_the_way_stages(*queen, *emptied, labels),
            Self::WrongCross(square) => wrong_cross_stages(*square, labels),
            Self::Choice { square, is_one_of_several } => choice_stages(*square, *is_one_of_several, labels),
            Self::Deduction(deduction) => deduction_stages(deduction, labels),
            Self::Trial(trial) => trial_stages(trial, labels),
        }
    }
}

fn look_at(lane: Lane, headline: String) -> HintStage {
    HintStage {
        caption: Caption::new(headline, "Press Hint again for what follows."),
        lane: Some(lane),
        ..HintStage::default()
    }
}

fn look_at_row(square: Square, why: &str, labels: Labels) -> HintStage {
    look_at(Lane::Row(square.row), format!("Look at {}: {why}.", labels.row(square.row)))
}

/// `what` is "queen" or "cross".
fn take_off(square: Square, what: &str, why: &str, labels: Labels) -> HintStage {
    let caption = Caption::new(
        format!("Take the {what} off {}.", labels.square(square)),
        format!("{why} Press Hint to take the {what} off."),
    );
    HintStage { caption, wrong: Some(square), ..HintStage::default() }
}

fn attacked_stages(queen: Square, attacker: Square, labels: Labels) -> Vec<HintStage> {
    let why = format!("The queen on {} attacks her.", labels.square(attacker));
    vec![
        look_at_row(queen, "a queen there is attacked", labels),
        HintStage { grounds: vec![attacker], ..take_off(queen, "queen", &why, labels) },
    ]
}

fn in_the_way_stages(queen: Square, emptied: Option<Lane>, labels: Labels) -> Vec<HintStage> {
    let first = match emptied {
        Some(lane) => {
            look_at(lane, format!("{} has no safe square, so a queen must come off.", lane.name(labels)))
        }
        None => look_at_row(queen, "the queen there is in the way", labels),
    };
    let why = "A search shows that no solution has all these queens.";
    vec![first, take_off(queen, "queen", why, labels)]
}

fn wrong_cross_stages(square: Square, labels: Labels) -> Vec<HintStage> {
    let why = "A search shows that no solution avoids all your crosses, and one goes through here.";
    vec![look_at_row(square, "a cross there is in the way", labels), take_off(square, "cross", why, labels)]
}

fn choice_stages(square: Square, is_one_of_several: bool, labels: Labels) -> Vec<HintStage> {
    let why = if is_one_of_several {
        "Several solutions are left, and a search finds one"
    } else {
        "One solution is left, and a search finds it"
    };
    let caption = Caption::new(
        format!("Place a queen on {}.", labels.square(square)),
        format!("{why} through here. Press Hint to place her."),
    );
    vec![
        look_at_row(square, "it needs a queen", labels),
        HintStage { caption, ghosts: vec![square], ..HintStage::default() },
    ]
}

fn deduction_stages(deduction: &Deduction, labels: Labels) -> Vec<HintStage> {
    let mut first = look_at(deduction.lane, has_left(deduction, labels) + ".");
    // Pointing at a lane's only square would leave nothing to find.
    if deduction.forced().is_none() {
        first.grounds = deduction.options.clone();
    }
    vec![first, conclusion(deduction, labels)]
}

fn has_left(deduction: &Deduction, labels: Labels) -> String {
    format!("{} has {} left", deduction.lane.name(labels), counted(deduction.options.len() as u64, "square"))
}

/// Says why the crosses hold: "a queen on row 2, column 3 would attack both".
fn would_attack(Deduction { options, ruled_out, .. }: &Deduction, labels: Labels) -> String {
    let place = match ruled_out[..] {
        [only] => labels.square(only),
        [_, _] => "either of the 2 new crosses".into(),
        _ => format!("any of the {} new crosses", ruled_out.len()),
    };
    let targets = if options.len() == 2 { "both".into() } else { format!("all {}", options.len()) };
    format!("a queen on {place} would attack {targets}")
}

/// The stage that shows the queen or the crosses that a deduction gives.
fn conclusion(deduction: &Deduction, labels: Labels) -> HintStage {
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
        lane: Some(deduction.lane),
        grounds: deduction.options.clone(),
        ghosts: deduction.forced().into_iter().collect(),
        crosses: deduction.ruled_out.clone(),
        wrong: None,
    }
}

fn trial_stages(Trial { square, chain, emptied }: &Trial, labels: Labels) -> Vec<HintStage> {
    let name = labels.square(*square);
    let steps = chain.len() + 1;
    let caption = Caption::new(
        format!("Suppose that a queen stood on {name}."),
        format!("That goes wrong in {}. Press Hint for each.", counted(steps as u64, "step")),
    );
    let mut stage = HintStage { caption, ghosts: vec![*square], ..HintStage::default() };
    let mut stages = vec![stage.clone()];
    for (index, deduction) in chain.iter().enumerate() {
        let what_follows = match deduction.forced() {
            Some(queen) => format!("so a queen goes on {}", labels.square(queen)),
            None => format!("and {}", would_attack(deduction, labels)),
        };
        let place = format!("Step {} of {steps}, supposing a queen on {name}.", index + 1);
        stage.caption = Caption::new(format!("Then {}, {what_follows}.", has_left(deduction, labels)), place);
        stage.lane = Some(deduction.lane);
        stage.grounds = deduction.options.clone();
        stage.ghosts.extend(deduction.forced());
        stage.crosses.extend(&deduction.ruled_out);
        stages.push(stage.clone());
    }
    let caption = Caption::new(
        format!("Then {} has no square left.", emptied.name(labels)),
        format!("So no queen can stand on {name}. Press Hint to cross it out."),
    );
    stages.push(HintStage { caption, lane: Some(*emptied), grounds: Vec::new(), ..stage });
    stages
}
