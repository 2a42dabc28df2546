//! Twenty fixed puzzles to learn by. Each needs a new kind of deduction, or has a larger board than the one before.

use std::sync::LazyLock;

use super::records::Records;
use crate::board::Position;
use crate::notation::puzzle_code;

/// The kinds of deduction, in the order in which the ladder brings them in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    LastInRow,
    LastInColumn,
    AttackingTwo,
    AttackingMore,
    Trial,
    TrialWithCrosses,
}

/// One puzzle of the ladder.
pub struct Rung {
    /// The hardest skill that it needs.
    pub skill: Skill,
    pub clues: Position,
    /// Its key in the [`Records`].
    pub key: String,
}

const CODES: [(Skill, &str); 20] = [
    (Skill::LastInRow, "Q1-5C40-GHR0-2"),
    (Skill::LastInRow, "Q1-6D08-A1JG-1"),
    (Skill::LastInColumn, "Q1-6C48-TGAG-FR"),
    (Skill::LastInColumn, "Q1-7DGB-338A-G90"),
    (Skill::LastInColumn, "Q1-210A-18AC-M2CQ-5"),
    (Skill::LastInColumn, "Q1-2H8M-7GK7-40KG-BV9M"),
    (Skill::AttackingTwo, "Q1-6826-GD09-G"),
    (Skill::AttackingTwo, "Q1-7820-87M3-0SF"),
    (Skill::AttackingTwo, "Q1-2360-S214-80N0-TE"),
    (Skill::AttackingTwo, "Q1-2B40-GH46-M5A6-4CFB-S"),
    (Skill::AttackingMore, "Q1-782E-A6J4-4GDJ"),
    (Skill::AttackingMore, "Q1-2350-X650-80QJ"),
    (Skill::AttackingMore, "Q1-2KG5-45GV-C50W-8HH0-YRW2"),
    (Skill::AttackingMore, "Q1-3198-AG4Y-3GG1-C4AV-X"),
    (Skill::Trial, "Q1-782E-869G-YY"),
    (Skill::Trial, "Q1-230W-2M50-G0"),
    (Skill::Trial, "Q1-2B60-8HHG-WD5"),
    (Skill::Trial, "Q1-2KG5-44GG-2V0K-CA3R-G7"),
    (Skill::TrialWithCrosses, "Q1-2340-WP20-2291"),
    (Skill::TrialWithCrosses, "Q1-2K60-QH0E-1E1B-934V-4"),
];

pub static LADDER: LazyLock<Vec<Rung>> = LazyLock::new(|| {
    let rung = |(skill, code)| {
        let clues = puzzle_code::decode(code).ok()?;
        Some(Rung { skill, key: Records::key_of(&clues), clues })
    };
    CODES.into_iter().filter_map(rung).collect()
});
