//! The colours of boards and trees by purpose: in colour, and for a black-and-white printer.

use serde::{Deserialize, Serialize};

/// Red, green, blue and opacity.
pub type Colour = [u8; 4];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Tone {
    #[default]
    Colour,
    BlackAndWhite,
}

pub(super) struct BoardInks {
    pub light: Colour,
    pub dark: Colour,
    /// Stands in for the dark squares where the queens are dots, which it would drown.
    pub muted: Colour,
    pub attacked: Colour,
    /// The dash on an attacked square, and the line around it.
    pub dash: Colour,
    pub seam: Colour,
    pub tested: Colour,
    pub test_frame: Colour,
    pub blocked: Colour,
    pub hatch: Colour,
    pub plate: Colour,
    pub conflict: Colour,
    pub in_conflict: Colour,
    pub advice: Colour,
    pub spotlight: Colour,
    /// Its disc and its digits.
    pub number: (Colour, Colour),
    pub ink: Colour,
    pub paper: Colour,
    pub solved: Colour,
}

pub struct TreeInks {
    pub paper: Colour,
    /// Behind every other level.
    pub band: Colour,
    pub line: Colour,
    pub quiet: Colour,
    pub text: Colour,
    pub path: Colour,
    /// The fill of each of these marks, and the ink of its label.
    pub on_path: (Colour, Colour),
    pub testing: (Colour, Colour),
    pub dead_end: (Colour, Colour),
    pub solution: (Colour, Colour),
    /// The lines of the same marks.
    pub current: Colour,
    pub wrong: Colour,
    pub right: Colour,
}

const fn hex(rgb: u32) -> Colour {
    [(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255]
}

pub(super) const fn faded([red, green, blue, _]: Colour, opacity: u8) -> Colour {
    [red, green, blue, opacity]
}

const BLACK: Colour = hex(0x000000);
const WHITE: Colour = hex(0xffffff);
const GREY: Colour = hex(0xe4e4e4);
const AMBER: Colour = hex(0xc77400);
const RED: Colour = hex(0xd32f2f);
const BLUE: Colour = hex(0x245fc9);
const VIOLET: Colour = hex(0x7d3fd0);
const INK: Colour = hex(0x1d1f24);
const IVORY: Colour = hex(0xfbf8f1);

pub const SQUARES: [Colour; 2] = [BOARD.light, BOARD.dark];

const BOARD: BoardInks = BoardInks {
    light: hex(0xefe4cf),
    dark: hex(0xbd9a72),
    muted: hex(0xdcc7a8),
    attacked: hex(0x7e8b81),
    dash: hex(0x59655d),
    seam: hex(0x738077),
    tested: hex(0xf3cd72),
    test_frame: AMBER,
    blocked: hex(0x4b4f59),
    hatch: hex(0x7d8390),
    plate: hex(0x2b4574),
    conflict: RED,
    in_conflict: faded(RED, 70),
    advice: BLUE,
    spotlight: faded(BLUE, 22),
    number: (BLUE, IVORY),
    ink: INK,
    paper: IVORY,
    solved: hex(0x9a62e8),
};

const PLAIN_BOARD: BoardInks = BoardInks {
    light: WHITE,
    dark: GREY,
    muted: GREY,
    attacked: hex(0xc4c4c4),
    dash: BLACK,
    seam: WHITE,
    tested: WHITE,
    test_frame: BLACK,
    blocked: WHITE,
    hatch: BLACK,
    plate: WHITE,
    conflict: BLACK,
    in_conflict: faded(WHITE, 0),
    advice: BLACK,
    spotlight: faded(WHITE, 0),
    number: (WHITE, BLACK),
    ink: BLACK,
    paper: WHITE,
    solved: BLACK,
};

const TREE: TreeInks = TreeInks {
    paper: WHITE,
    band: hex(0xf3f4f7),
    line: hex(0xc2c7d1),
    quiet: hex(0x555b66),
    text: INK,
    path: BLUE,
    on_path: (BLUE, WHITE),
    testing: (AMBER, WHITE),
    dead_end: (RED, WHITE),
    solution: (VIOLET, WHITE),
    current: AMBER,
    wrong: RED,
    right: VIOLET,
};

const PLAIN_TREE: TreeInks = TreeInks {
    paper: WHITE,
    band: hex(0xf5f5f5),
    line: hex(0xaaaaaa),
    quiet: hex(0x333333),
    text: BLACK,
    path: BLACK,
    on_path: (BLACK, WHITE),
    testing: (WHITE, BLACK),
    dead_end: (WHITE, BLACK),
    solution: (BLACK, WHITE),
    current: BLACK,
    wrong: BLACK,
    right: BLACK,
};

impl Tone {
    pub(super) fn board(self) -> &'static BoardInks {
        if self == Self::Colour { &BOARD } else { &PLAIN_BOARD }
    }

    /// On white paper.
    pub(super) fn tree(self) -> &'static TreeInks {
        if self == Self::Colour { &TREE } else { &PLAIN_TREE }
    }
}
