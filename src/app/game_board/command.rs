//! What can be asked of a board to play on.

use serde::{Deserialize, Serialize};

use crate::app::input::Direction;
use crate::app::view::Label;
use crate::message::message;

/// The commands that tell the player nothing about a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardCommand {
    Cursor(Direction),
    Queen,
    /// It acts as `Queen`, unless the board is won and its owner has something else to go on to.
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
            Self::Queen => Label::plain(message!("play-queen")),
            Self::Enter => Label::plain(message!("play-enter")),
            Self::Suppose(Supposing::Begin) => {
                Label::explained(message!("play-suppose"), message!("play-suppose.help"))
            }
            Self::Suppose(Supposing::Keep) => {
                Label::explained(message!("play-keep"), message!("play-keep.help"))
            }
            Self::Suppose(Supposing::TakeBack) => {
                Label::explained(message!("play-take-back"), message!("play-take-back.help"))
            }
            Self::Suppose(Supposing::CrossOut) => Label::plain(message!("play-cross-out")),
            Self::Mark => Label::plain(message!("play-mark")),
            Self::Block => Label::plain(message!("play-block")),
            Self::Clear => Label::explained(message!("play-clear"), message!("play-clear.help")),
            Self::Turn => Label::explained(message!("play-turn"), message!("play-turn.help")),
            Self::Mirror => Label::explained(message!("play-mirror"), message!("play-mirror.help")),
            Self::CopyCode => Label::explained(message!("play-copy-code"), message!("play-copy-code.help")),
        }
    }
}

impl Help {
    pub(in crate::app) fn label(self) -> Label {
        match self {
            Self::Hint => Label::explained(message!("play-hint"), message!("play-hint.help")),
            Self::Solve => Label::explained(message!("play-solve"), message!("play-solve.help")),
            Self::Aid(Aid::CanFinish) => Label::plain(message!("aid-can-finish")),
            Self::Aid(Aid::Retreat) => Label::plain(message!("aid-retreat")),
            Self::Aid(Aid::Through) => Label::plain(message!("aid-through")),
            Self::WatchItSolved => Label::plain(message!("aid-watch")),
            Self::ShowSolutions => Label::plain(message!("aid-solutions")),
        }
    }
}
