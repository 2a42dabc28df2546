//! The user's choices that hold in all views, which come back after a restart. Each view has its own besides.

use serde::{Deserialize, Serialize};

use super::picture::PictureStyle;
use super::view::View;
use crate::board::{Convention, Labels};
use crate::notation::Format;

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
    /// The tag of the language that the user has chosen. With none, it is the system's.
    pub language: Option<String>,
    pub theme: Theme,
    pub zoom_percent: u16,
    pub chess_labels: bool,
    pub convention: Convention,
    /// Whether the right panel is open in a window that has room for it, and in one that has not.
    pub show_details: bool,
    pub show_details_when_narrow: bool,
    pub animate: bool,
    pub show_attacked: bool,
    pub green_attacks: bool,
    pub format: Format,
    pub picture: PictureStyle,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    Window(WindowShape),
    PanelWidth(Side, u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    ChessLabels,
    ShowDetails,
    ShowDetailsWhenNarrow,
    Animate,
    ShowAttacked,
    GreenAttacks,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            view: View::Watch,
            language: None,
            theme: Theme::System,
            zoom_percent: 100,
            chess_labels: false,
            convention: Convention::default(),
            show_details: true,
            show_details_when_narrow: false,
            animate: true,
            show_attacked: true,
            green_attacks: false,
            format: Format::Boards,
            picture: PictureStyle::default(),
            window: WindowShape { size: [1240, 780], is_maximised: false },
            panel_widths: [None; 2],
        }
    }
}

impl Settings {
    /// How the rows and columns of a board of this side are named.
    pub(crate) fn labels(&self, side: usize) -> Labels {
        Labels::of_side(side, self.chess_labels).following(self.convention)
    }

    pub(crate) fn zoom(&self) -> f32 {
        f32::from(self.zoom_percent.clamp(50, 300)) / 100.0
    }

    pub(super) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Switch(Switch::ChessLabels, is_on) => self.chess_labels = is_on,
            Setting::Switch(Switch::ShowDetails, is_on) => self.show_details = is_on,
            Setting::Switch(Switch::ShowDetailsWhenNarrow, is_on) => self.show_details_when_narrow = is_on,
            Setting::Switch(Switch::Animate, is_on) => self.animate = is_on,
            Setting::Switch(Switch::ShowAttacked, is_on) => self.show_attacked = is_on,
            Setting::Switch(Switch::GreenAttacks, is_on) => self.green_attacks = is_on,
            Setting::Convention(convention) => self.convention = convention,
            Setting::Window(shape) => self.window = shape,
            Setting::PanelWidth(side, width) => self.panel_widths[side as usize] = Some(width),
            Setting::Theme(theme) => self.theme = theme,
        }
    }

    pub(super) fn zoom_by(&mut self, percent: i16) {
        self.zoom_percent = self.zoom_percent.saturating_add_signed(percent).clamp(50, 300);
    }
}
