//! What can be asked of a board to play on.

use serde::{Deserialize, Serialize};

use crate::app::input::Direction;
use crate::app::view::Label;

/// The commands that tell the player nothing about a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardCommand {
    Cursor(Direction),
    Queen,
    /// The same, unless the board is won and its owner has something else to go on to.
    Enter,
    Suppose(Supposing),
    Mark,
    Block,
    Clear,
    Turn,
    Mirror,
    CopyCode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Supposing {
    Begin,
    Keep,
    TakeBack,
    /// Crosses out the square of the queen that was supposed first, once she is taken back.
    CrossOut,
}

/// The commands that tell of a solution, after which a solution is not the player's own work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    Solve,
    /// Switches an aid on or off.
    Aid(Aid),
    WatchItSolved,
    ShowSolutions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    CanFinish,
    Retreat,
    Through,
}

/// The aids that are switched on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Aids {
    pub show_can_finish: bool,
    pub show_retreat: bool,
    pub show_through: bool,
}

/// What a click places while a puzzle is edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Block,
    FixedQueen,
}

impl Aid {
    pub const ALL: [Self; 3] = [Self::CanFinish, Self::Retreat, Self::Through];
}

impl Aids {
    pub fn has(self, aid: Aid) -> bool {
        match aid {
            Aid::CanFinish => self.show_can_finish,
            Aid::Retreat => self.show_retreat,
            Aid::Through => self.show_through,
        }
    }

    pub(in crate::app) fn any(self) -> bool {
        self != Self::default()
    }

    pub(super) fn toggle(&mut self, aid: Aid) {
        let switch = match aid {
            Aid::CanFinish => &mut self.show_can_finish,
            Aid::Retreat => &mut self.show_retreat,
            Aid::Through => &mut self.show_through,
        };
        *switch = !*switch;
    }
}

impl BoardCommand {
    pub(in crate::app) fn label(self) -> Label {
        match self {
            Self::Cursor(direction) => direction.label(),
            Self::Queen => Label::plain("Place or remove"),
            Self::Enter => Label::plain("The same, or go on"),
            Self::Suppose(Supposing::Begin) => Label::explained(
                "Suppose",
                "Try queens and crosses that you can take back all at once. It is not help",
            ),
            Self::Suppose(Supposing::Keep) => {
                Label::explained("Keep", "Make all that you have supposed real")
            }
            Self::Suppose(Supposing::TakeBack) => {
                Label::explained("Take back", "Take off all that you have supposed")
            }
            Self::Suppose(Supposing::CrossOut) => Label::plain("Cross out the supposed square"),
            Self::Mark => Label::plain("Pencil a cross"),
            Self::Block => Label::plain("Block, in editing"),
            Self::Clear => Label::explained("Clear", "Take off your queens and crosses"),
            Self::Turn => Label::explained("Turn", "Turn the position a quarter clockwise"),
            Self::Mirror => Label::explained("Mirror", "Swap left and right"),
            Self::CopyCode => Label::explained("Copy code", "A short code that holds this puzzle"),
        }
    }
}

impl Help {
    pub(in crate::app) fn label(self) -> Label {
        match self {
            Self::Hint => {
                Label::explained("Hint", "It says a little more at each press, and then makes the move")
            }
            Self::Solve => Label::explained("Solve", "Show a finished board"),
            Self::Aid(Aid::CanFinish) => Label::plain("Whether it can be finished"),
            Self::Aid(Aid::Retreat) => Label::plain("Queens to take off"),
            Self::Aid(Aid::Through) => Label::plain("Solutions by square"),
            Self::WatchItSolved => Label::plain("Watch it solved from here"),
            Self::ShowSolutions => Label::plain("Show these solutions"),
        }
    }
}
