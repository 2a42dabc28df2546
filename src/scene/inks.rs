//! The colours of boards, trees and charts by purpose: in colour, and for a black-and-white printer.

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
    /// A light square and a dark one that are attacked, as usual and for those who prefer green.
    pub attacked: [Colour; 2],
    pub attacked_green: [Colour; 2],
    /// The cross on an attacked square.
    pub faint_cross: Colour,
    pub tested: Colour,
    pub test_frame: Colour,
    pub blocked: Colour,
    pub pencil: Colour,
    pub conflict: Colour,
    pub in_conflict: Colour,
    pub advice: Colour,
    pub ink: Colour,
    pub paper: Colour,
    pub solved: Colour,
    /// Lies behind each queen of a board that was solved by hand.
    pub halo: Colour,
}

/// The colours of a filled mark in a tree, and of the label on it.
#[derive(Clone, Copy)]
pub struct MarkInks {
    pub fill: Colour,
    pub label: Colour,
}

/// The colours of trees and charts, which stand on the page itself.
pub struct PageInks {
    pub paper: Colour,
    /// Lies behind every other level of a tree.
    pub band: Colour,
    pub line: Colour,
    pub quiet: Colour,
    pub text: Colour,
    pub path: Colour,
    pub on_path: MarkInks,
    pub testing: MarkInks,
    pub dead_end: MarkInks,
    pub solution: MarkInks,
    /// The outlines of the last three marks.
    pub current: Colour,
    pub wrong: Colour,
    pub right: Colour,
    /// The lines of a chart, which take these in turn.
    pub series: &'static [Colour],
}

pub const fn hex(rgb: u32) -> Colour {
    [(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255]
}

pub(super) const fn faded([red, green, blue, _]: Colour, opacity: u8) -> Colour {
    [red, green, blue, opacity]
}

const BLACK: Colour = hex(0x000000);
const WHITE: Colour = hex(0xffffff);
const AMBER: Colour = hex(0xad6100);
const RED: Colour = hex(0xd32f2f);
const BLUE: Colour = hex(0x245fd0);
const VIOLET: Colour = hex(0x7d3fd0);
const INK: Colour = hex(0x1d1f24);
const IVORY: Colour = hex(0xfbf8f1);

pub const SQUARES: [Colour; 2] = [BOARD.light, BOARD.dark];
pub const GOLD: Colour = hex(0xffc93c);

/// Each can be read as text on white.
pub const SERIES_ON_LIGHT: [Colour; 11] = [
    BLUE,
    hex(0x596170),
    hex(0xa85c00),
    hex(0x00758f),
    VIOLET,
    hex(0xc62828),
    hex(0x2b7a3a),
    hex(0xbb2a80),
    hex(0x7a5528),
    INK,
    hex(0x6b6b00),
];

const BOARD: BoardInks = BoardInks {
    light: hex(0xfcf4e2),
    dark: hex(0xefd7ab),
    muted: hex(0xeedcb9),
    attacked: [hex(0xcfc6b4), hex(0xbcad93)],
    attacked_green: [hex(0x9eaf9b), hex(0x8b9e89)],
    faint_cross: faded(hex(0x45413a), 125),
    tested: hex(0xfbd36b),
    test_frame: AMBER,
    blocked: hex(0x59605c),
    pencil: hex(0x45413a),
    conflict: RED,
    in_conflict: hex(0xf6c3bb),
    advice: BLUE,
    ink: INK,
    paper: IVORY,
    solved: hex(0x9a62e8),
    halo: GOLD,
};

const PLAIN_ATTACKED: [Colour; 2] = [hex(0xcfcfcf), hex(0xbebebe)];

const PLAIN_BOARD: BoardInks = BoardInks {
    light: WHITE,
    dark: hex(0xe8e8e8),
    muted: hex(0xe8e8e8),
    attacked: PLAIN_ATTACKED,
    attacked_green: PLAIN_ATTACKED,
    faint_cross: BLACK,
    tested: WHITE,
    test_frame: BLACK,
    blocked: BLACK,
    pencil: BLACK,
    conflict: BLACK,
    in_conflict: WHITE,
    advice: BLACK,
    ink: BLACK,
    paper: WHITE,
    solved: BLACK,
    halo: faded(WHITE, 0),
};

const PAGE: PageInks = PageInks {
    paper: WHITE,
    band: hex(0xf3f4f7),
    line: hex(0xc2c7d1),
    quiet: hex(0x555b66),
    text: INK,
    path: BLUE,
    on_path: MarkInks { fill: BLUE, label: WHITE },
    testing: MarkInks { fill: AMBER, label: WHITE },
    dead_end: MarkInks { fill: RED, label: WHITE },
    solution: MarkInks { fill: VIOLET, label: WHITE },
    current: AMBER,
    wrong: RED,
    right: VIOLET,
    series: &SERIES_ON_LIGHT,
};

const PLAIN_PAGE: PageInks = PageInks {
    paper: WHITE,
    band: hex(0xf5f5f5),
    line: hex(0xaaaaaa),
    quiet: hex(0x333333),
    text: BLACK,
    path: BLACK,
    on_path: MarkInks { fill: BLACK, label: WHITE },
    testing: MarkInks { fill: WHITE, label: BLACK },
    dead_end: MarkInks { fill: WHITE, label: BLACK },
    solution: MarkInks { fill: BLACK, label: WHITE },
    current: BLACK,
    wrong: BLACK,
    right: BLACK,
    series: &[BLACK],
};

impl Tone {
    pub(super) fn board(self) -> &'static BoardInks {
        if self == Self::Colour { &BOARD } else { &PLAIN_BOARD }
    }

    /// The inks for white paper.
    pub(super) fn page(self) -> &'static PageInks {
        if self == Self::Colour { &PAGE } else { &PLAIN_PAGE }
    }
}

/// The ratio of two colours' contrast, as the Web Content Accessibility Guidelines define it.
#[cfg(test)]
pub fn contrast(one: Colour, other: Colour) -> f32 {
    let luminance = |[red, green, blue, _]: Colour| {
        let linear = |value: u8| match f32::from(value) / 255.0 {
            share @ ..=0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    };
    let ratio = luminance(one) / luminance(other);
    ratio.max(1.0 / ratio)
}

#[test]
fn all_text_in_a_drawing_has_a_contrast_of_4_5() {
    assert_eq!(contrast(BLACK, WHITE).round(), 21.0);
    for tone in [Tone::Colour, Tone::BlackAndWhite] {
        let board = tone.board();
        let page = tone.page();
        let mut pairs = vec![(board.advice, board.paper), (board.paper, board.ink), (page.band, page.quiet)];
        pairs.extend([board.light, board.dark, board.tested].map(|square| (square, board.pencil)));
        pairs.extend(
            [page.on_path, page.testing, page.dead_end, page.solution].map(|mark| (mark.fill, mark.label)),
        );
        pairs.extend(page.series.iter().map(|&series| (page.paper, series)));
        for (back, ink) in pairs {
            assert!(contrast(back, ink) >= 4.5, "{ink:?} on {back:?}");
        }
    }
}

#[test]
fn each_strategy_has_a_colour_of_its_own() {
    let mut used = Vec::new();
    for strategy in crate::trace::Strategy::all() {
        let colour = SERIES_ON_LIGHT.get(strategy.colour);
        assert!(colour.is_some() && !used.contains(&colour), "add a colour for {}", strategy.name);
        used.push(colour);
    }
}
