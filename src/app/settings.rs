//! The user's choices, which come back after a restart.

use serde::{Deserialize, Serialize};

use super::picture::PictureStyle;
use super::view::View;
use crate::board::{Convention, Labels};
use crate::notation::Format;
use crate::trace::{STRATEGIES, Strategy};
use crate::words::grouped;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub view: View,
    pub theme: Theme,
    pub zoom_percent: u16,
    pub chess_labels: bool,
    pub convention: Convention,
    pub show_details: bool,
    pub offer_tour: bool,
    pub animate: bool,
    pub strategy: String,
    /// The speed that was last set by hand, and whether the automatic one has its place.
    pub speed: Speed,
    pub is_speed_automatic: bool,
    pub pause_at_solution: bool,
    pub show_tests: bool,
    /// Whether the quiz shows the attacked squares and the scores, which give its answers away.
    pub show_quiz_aids: bool,
    pub show_attacked: bool,
    pub green_attacks: bool,
    pub show_clock: bool,
    pub one_per_family: bool,
    pub format: Format,
    pub picture: PictureStyle,
    /// Whether Watch has the tree in the middle of the window, in place of the board.
    pub large_tree: bool,
    /// The counts that the user has stopped: each position's puzzle code, and whether it was of families.
    pub stopped_counts: Vec<(String, bool)>,
    pub window: WindowShape,
    /// Of the left panel and the right, in points, once they have been dragged.
    pub panel_widths: [Option<u16>; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowShape {
    /// When it is not maximised, in points at a zoom of 100%.
    pub size: [u16; 2],
    pub is_maximised: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

/// A change to one of the settings that the window shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Switch(Switch, bool),
    Theme(Theme),
    Convention(Convention),
    Strategy(&'static Strategy),
    Speed(Speed),
    Window(WindowShape),
    PanelWidth(Side, u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    ChessLabels,
    ShowDetails,
    OfferTour,
    Animate,
    AutomaticSpeed,
    PauseAtSolution,
    ShowTests,
    ShowQuizAids,
    ShowAttacked,
    GreenAttacks,
    ShowClock,
    OnePerFamily,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            view: View::Watch,
            theme: Theme::System,
            zoom_percent: 100,
            chess_labels: false,
            convention: Convention::default(),
            show_details: true,
            offer_tour: true,
            animate: true,
            strategy: STRATEGIES[0].name.into(),
            speed: Speed::USUAL,
            is_speed_automatic: true,
            pause_at_solution: false,
            show_tests: true,
            show_quiz_aids: false,
            show_attacked: true,
            green_attacks: false,
            show_clock: true,
            one_per_family: false,
            format: Format::Boards,
            picture: PictureStyle::default(),
            large_tree: false,
            stopped_counts: Vec::new(),
            window: WindowShape { size: [1240, 780], is_maximised: false },
            panel_widths: [None; 2],
        }
    }
}

impl Settings {
    pub(crate) fn strategy(&self) -> &'static Strategy {
        Strategy::named(&self.strategy).unwrap_or(STRATEGIES[0])
    }

    /// How the rows and columns of a board of this side are named.
    pub(crate) fn labels(&self, side: usize) -> Labels {
        Labels::of_side(side, self.chess_labels).following(self.convention)
    }

    pub(super) fn speed_set_by_hand(&self) -> Option<Speed> {
        if self.is_speed_automatic { None } else { Some(self.speed) }
    }

    pub(crate) fn zoom(&self) -> f32 {
        f32::from(self.zoom_percent.clamp(50, 300)) / 100.0
    }

    pub(super) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Switch(Switch::ChessLabels, is_on) => self.chess_labels = is_on,
            Setting::Switch(Switch::ShowDetails, is_on) => self.show_details = is_on,
            Setting::Switch(Switch::OfferTour, is_on) => self.offer_tour = is_on,
            Setting::Switch(Switch::Animate, is_on) => self.animate = is_on,
            Setting::Switch(Switch::AutomaticSpeed, is_on) => self.is_speed_automatic = is_on,
            Setting::Switch(Switch::PauseAtSolution, is_on) => self.pause_at_solution = is_on,
            Setting::Switch(Switch::ShowTests, is_on) => self.show_tests = is_on,
            Setting::Switch(Switch::ShowAttacked, is_on) => self.show_attacked = is_on,
            Setting::Switch(Switch::GreenAttacks, is_on) => self.green_attacks = is_on,
            Setting::Switch(Switch::ShowClock, is_on) => self.show_clock = is_on,
            Setting::Switch(Switch::OnePerFamily, is_on) => self.one_per_family = is_on,
            Setting::Switch(Switch::ShowQuizAids, is_on) => self.show_quiz_aids = is_on,
            Setting::Convention(convention) => self.convention = convention,
            Setting::Window(shape) => self.window = shape,
            Setting::PanelWidth(side, width) => self.panel_widths[side as usize] = Some(width),
            Setting::Theme(theme) => self.theme = theme,
            Setting::Strategy(strategy) => self.strategy = strategy.name.into(),
            Setting::Speed(speed) => {
                self.speed = speed;
                self.is_speed_automatic = false;
            }
        }
    }

    pub(super) fn zoom_by(&mut self, percent: i16) {
        self.zoom_percent = self.zoom_percent.saturating_add_signed(percent).clamp(50, 300);
    }
}

/// A notch of the speed control. Stored as steps a second, or null for as fast as the machine goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Option<f64>", into = "Option<f64>")]
pub struct Speed(pub usize);

const RATES: [f64; 14] = [0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 200.0, 1e3, 1e4, 1e5, 1e6, 1e7];

impl Speed {
    /// Four steps a second.
    pub const USUAL: Self = Self(3);
    pub const FULL: Self = Self(RATES.len());

    pub(crate) fn steps_a_second(self) -> Option<f64> {
        RATES.get(self.0).copied()
    }

    pub fn shifted(self, notches: isize) -> Self {
        Self(self.0.saturating_add_signed(notches).min(Self::FULL.0))
    }

    pub fn name(self) -> String {
        match self.steps_a_second() {
            None => "Full speed".into(),
            Some(..1.0) => "A step in 2 seconds".into(),
            Some(1.0) => "A step a second".into(),
            Some(rate @ 1e4..) => format!("{} a second", crate::words::roughly(rate)),
            Some(rate) => format!("{} steps a second", grouped(rate as u64)),
        }
    }
}

impl From<Option<f64>> for Speed {
    fn from(rate: Option<f64>) -> Self {
        rate.map_or(Self::FULL, |rate| Self(RATES.partition_point(|&notch| notch < rate)))
    }
}

impl From<Speed> for Option<f64> {
    fn from(speed: Speed) -> Self {
        speed.steps_a_second()
    }
}
