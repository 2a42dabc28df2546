//! A hint as the player sees it: a statement and its marks at each press.

use super::candidates::Lane;
use super::deduction::{Deduction, Trial};
use super::hint::Hint;
use crate::board::Square;

/// What one press of Hint shows.
#[derive(Clone, Debug, PartialEq)]
pub struct HintStage {
    pub statement: Statement,
    pub lane: Option<Lane>,
    /// The squares that the statement rests on.
    pub grounds: Vec<Square>,
    /// Queens that are tried or suggested.
    pub ghosts: Vec<Square>,
    /// Crosses that are suggested, or that hold during a trial.
    pub crosses: Vec<Square>,
    /// A queen or a cross to take off.
    pub wrong: Option<Square>,
}

/// What a stage tells the player.
#[derive(Clone, Debug, PartialEq)]
pub enum Statement {
    LookAtRow {
        row: usize,
        reason: RowReason,
    },
    NoSafeSquare(Lane),
    SquaresLeft {
        lane: Lane,
        left: usize,
    },
    TakeOffAttacked {
        queen: Square,
        attacker: Square,
    },
    /// No solution has this queen together with the others.
    TakeOffQueen(Square),
    TakeOffCross(Square),
    /// A search has found a solution through this square.
    Choice {
        square: Square,
        is_one_of_several: bool,
    },
    Conclusion(Deduction),
    /// A trial begins, which will fail in so many steps.
    Suppose {
        square: Square,
        steps: usize,
    },
    /// `step` counts from 1.
    TrialStep {
        supposed: Square,
        deduction: Deduction,
        step: usize,
        steps: usize,
    },
    TrialFails {
        supposed: Square,
        emptied: Lane,
    },
}

/// Why a hint points to a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowReason {
    AttackedQueen,
    WrongQueen,
    WrongCross,
    NeedsQueen,
}

impl Hint {
    /// What each press of Hint shows. After the last stage, one more press plays the hint.
    pub fn stages(&self) -> Vec<HintStage> {
        match self {
            Self::Attacked { queen, by } => attacked_stages(*queen, *by),
            Self::InTheWay { queen, emptied } => in_the_way_stages(*queen, *emptied),
            Self::WrongCross(square) => wrong_cross_stages(*square),
            Self::Choice { square, is_one_of_several } => choice_stages(*square, *is_one_of_several),
            Self::Deduction(deduction) => deduction_stages(deduction),
            Self::Trial(trial) => trial_stages(trial),
        }
    }
}

impl HintStage {
    fn unmarked(statement: Statement) -> Self {
        Self {
            statement,
            lane: None,
            grounds: Vec::new(),
            ghosts: Vec::new(),
            crosses: Vec::new(),
            wrong: None,
        }
    }

    fn in_lane(lane: Lane, statement: Statement) -> Self {
        Self { lane: Some(lane), ..Self::unmarked(statement) }
    }

    fn look_at_row(row: usize, reason: RowReason) -> Self {
        Self::in_lane(Lane::Row(row), Statement::LookAtRow { row, reason })
    }

    fn take_off(square: Square, statement: Statement) -> Self {
        Self { wrong: Some(square), ..Self::unmarked(statement) }
    }
}

fn attacked_stages(queen: Square, attacker: Square) -> Vec<HintStage> {
    let mut second = HintStage::take_off(queen, Statement::TakeOffAttacked { queen, attacker });
    second.grounds.push(attacker);
    vec![HintStage::look_at_row(queen.row, RowReason::AttackedQueen), second]
}

fn in_the_way_stages(queen: Square, emptied: Option<Lane>) -> Vec<HintStage> {
    let first = match emptied {
        Some(lane) => HintStage::in_lane(lane, Statement::NoSafeSquare(lane)),
        None => HintStage::look_at_row(queen.row, RowReason::WrongQueen),
    };
    vec![first, HintStage::take_off(queen, Statement::TakeOffQueen(queen))]
}

fn wrong_cross_stages(square: Square) -> Vec<HintStage> {
    vec![
        HintStage::look_at_row(square.row, RowReason::WrongCross),
        HintStage::take_off(square, Statement::TakeOffCross(square)),
    ]
}

fn choice_stages(square: Square, is_one_of_several: bool) -> Vec<HintStage> {
    let mut second = HintStage::unmarked(Statement::Choice { square, is_one_of_several });
    second.ghosts.push(square);
    vec![HintStage::look_at_row(square.row, RowReason::NeedsQueen), second]
}

fn deduction_stages(deduction: &Deduction) -> Vec<HintStage> {
    let lane = deduction.lane;
    let mut first = HintStage::in_lane(lane, Statement::SquaresLeft { lane, left: deduction.options.len() });
    // Pointing at a lane's only square would leave nothing to find.
    if deduction.forced().is_none() {
        first.grounds = deduction.options.clone();
    }
    let second = HintStage {
        grounds: deduction.options.clone(),
        ghosts: deduction.forced().into_iter().collect(),
        crosses: deduction.ruled_out.clone(),
        ..HintStage::in_lane(lane, Statement::Conclusion(deduction.clone()))
    };
    vec![first, second]
}

/// Each stage keeps the queens and the crosses of those before it.
fn trial_stages(trial: &Trial) -> Vec<HintStage> {
    let supposed = trial.square;
    let steps = trial.chain.len() + 1;
    let mut stage = HintStage::unmarked(Statement::Suppose { square: supposed, steps });
    stage.ghosts.push(supposed);
    let mut stages = vec![stage.clone()];
    for (step, deduction) in (1..).zip(&trial.chain) {
        stage.statement = Statement::TrialStep { supposed, deduction: deduction.clone(), step, steps };
        stage.lane = Some(deduction.lane);
        stage.grounds = deduction.options.clone();
        stage.ghosts.extend(deduction.forced());
        stage.crosses.extend(&deduction.ruled_out);
        stages.push(stage.clone());
    }
    stage.statement = Statement::TrialFails { supposed, emptied: trial.emptied };
    stage.lane = Some(trial.emptied);
    stage.grounds.clear();
    stages.push(stage);
    stages
}
