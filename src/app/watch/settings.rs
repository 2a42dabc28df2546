//! The user's choices in Watch, which come back after a restart.

use serde::{Deserialize, Serialize};

use super::speed::Speed;
use crate::program::Program;
use crate::trace::{STRATEGIES, Strategy};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WatchSettings {
    strategy: String,
    /// The speed that was last set by hand, and whether the automatic one has its place.
    pub speed: Speed,
    pub is_speed_automatic: bool,
    pub pause_at_solution: bool,
    /// Until the user has seen a solution arrive, a run stops at its first.
    pub has_seen_a_solution: bool,
    pub offer_tour: bool,
    pub show_tests: bool,
    /// Whether the quiz shows the attacked squares and the scores, which give its answers away.
    pub show_quiz_aids: bool,
    /// Whether the tree has the middle of the window, in place of the board.
    pub large_tree: bool,
    /// The flag of the program that is shown in place of backtracking's pseudo-code.
    #[serde(skip_serializing_if = "Option::is_none")]
    program: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchSwitch {
    AutomaticSpeed,
    PauseAtSolution,
    OfferTour,
    ShowTests,
    ShowQuizAids,
}

impl Default for WatchSettings {
    fn default() -> Self {
        Self {
            strategy: STRATEGIES[0].name.into(),
            speed: Speed::USUAL,
            is_speed_automatic: true,
            pause_at_solution: false,
            has_seen_a_solution: false,
            offer_tour: true,
            show_tests: true,
            show_quiz_aids: false,
            large_tree: false,
            program: None,
        }
    }
}

impl WatchSettings {
    pub(super) fn strategy(&self) -> &'static Strategy {
        Strategy::named(&self.strategy).unwrap_or(STRATEGIES[0])
    }

    pub(super) fn set_strategy(&mut self, strategy: &Strategy) {
        self.strategy = strategy.name.into();
    }

    pub(super) fn program(&self) -> Option<&'static Program> {
        Program::named(self.program.as_ref()?)
    }

    pub(super) fn set_program(&mut self, program: Option<&Program>) {
        self.program = program.map(|program| program.flag.into());
    }

    pub(super) fn speed_set_by_hand(&self) -> Option<Speed> {
        if self.is_speed_automatic { None } else { Some(self.speed) }
    }

    pub(super) fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        self.is_speed_automatic = false;
    }

    pub(super) fn set(&mut self, switch: WatchSwitch, is_on: bool) {
        match switch {
            WatchSwitch::AutomaticSpeed => self.is_speed_automatic = is_on,
            WatchSwitch::PauseAtSolution => self.pause_at_solution = is_on,
            WatchSwitch::OfferTour => self.offer_tour = is_on,
            WatchSwitch::ShowTests => self.show_tests = is_on,
            WatchSwitch::ShowQuizAids => self.show_quiz_aids = is_on,
        }
    }
}
