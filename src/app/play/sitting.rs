//! The puzzle on the board: its grade, its clock and its win.

use crate::board::{Layout, Position, Verdict};
use crate::jobs::{Background, Workers};
use crate::play::{Attempt, Grade, Level, Records};
use crate::words::clock_time;

/// After this many seconds without a sign of them, the player is taken to be away.
const LONGEST_THOUGHT: f64 = 300.0;
/// The clock is read every second, so a longer gap is a machine that slept.
const LONGEST_TICK: f64 = 3.0;
/// A running clock is stored this often, in seconds.
const STORED_EVERY: u32 = 10;

pub struct Sitting {
    clues: Position,
    key: String,
    pub attempt: Attempt,
    /// The part of a second that `attempt` lacks.
    fraction: f64,
    /// When the clock was last read, while it runs.
    read_at: Option<f64>,
    grade: Background<Position, Grade>,
}

/// Whether the player is at the puzzle.
#[derive(Default)]
pub struct Presence {
    pub has_left_window: bool,
    pub last_seen: f64,
}

impl Presence {
    pub(in crate::app) fn is_here(&self, now: f64) -> bool {
        !self.has_left_window && now - self.last_seen < LONGEST_THOUGHT
    }
}

impl Sitting {
    /// Takes up the puzzle where it was left, if it has been seen before.
    pub(in crate::app) fn new(clues: Position, records: &Records) -> Self {
        let key = Records::key_of(&clues);
        let attempt =
            records.get(&key).cloned().unwrap_or(Attempt { size: clues.size().get(), ..Attempt::default() });
        Self { clues, key, attempt, fraction: 0.0, read_at: None, grade: Background::default() }
    }

    pub(in crate::app) fn is_for(&self, clues: &Position) -> bool {
        self.clues == *clues
    }

    pub(crate) fn grade(&self) -> Option<Grade> {
        self.grade.value().copied().or(self.attempt.level.map(Grade::Level))
    }

    pub(crate) fn is_clock_running(&self) -> bool {
        self.read_at.is_some()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.grade.is_busy()
    }

    pub(in crate::app) fn note_aid(&mut self) {
        self.attempt.aided |= !self.attempt.won;
    }

    pub(in crate::app) fn store(&self, records: &mut Records) {
        records.note(&self.key, &self.attempt);
    }

    /// Returns what to say of it.
    pub(in crate::app) fn win(&mut self, records: &mut Records) -> String {
        let Attempt { size, level, seconds, aided, won, .. } = self.attempt;
        let (time, best) = (clock_time(seconds), level.map(|level| (level, records.tally(size, level).best)));
        self.attempt.won = true;
        self.store(records);
        let kind = |level: Level| format!("{} {}", self.clues.size(), level.title());
        match best {
            _ if won => format!("You have solved this one before, in {time}."),
            _ if aided => format!("Solved in {time}, with help, so it sets no best time."),
            None => format!("Solved in {time}."),
            Some((level, None)) => format!("Solved in {time}: your first unaided win at {}.", kind(level)),
            Some((level, Some(best))) if seconds < best => {
                format!("Solved in {time}: a new best for {}. It was {}.", kind(level), clock_time(best))
            }
            Some((level, Some(best))) => {
                format!("Solved in {time}. Your best for {} is {}.", kind(level), clock_time(best))
            }
        }
    }

    /// `is_watched` while the player is looking at it. Returns the seconds until the clock moves on.
    pub(in crate::app) fn refresh(
        &mut self,
        layout: &Layout,
        is_watched: bool,
        now: f64,
        records: &mut Records,
        workers: &Workers,
    ) -> Option<f64> {
        self.grade.follow(Some(self.clues.clone()), workers, |clues, outbox| {
            Grade::of(&clues, &outbox.cancel).ok()
        });
        if let Some(Grade::Level(level)) = self.grade() {
            self.attempt.level = Some(level);
        }
        self.fraction += self
            .read_at
            .filter(|_| !self.attempt.won)
            .map_or(0.0, |then| (now - then).clamp(0.0, LONGEST_TICK));
        self.attempt.seconds = self.attempt.seconds.saturating_add(self.fraction as u32);
        self.fraction = self.fraction.fract();
        let is_open = !self.attempt.won && layout.position.verdict() != Verdict::Solution;
        self.read_at = (is_watched && is_open && self.grade() != Some(Grade::NoSolution)).then_some(now);
        let stored = records.get(&self.key);
        let is_due = |stored: &Attempt| {
            stored.aided != self.attempt.aided
                || self.attempt.seconds >= stored.seconds.saturating_add(STORED_EVERY)
        };
        if self.read_at.is_none() || stored.is_none_or(is_due) {
            self.store(records);
        }
        self.read_at.map(|_| 1.0 - self.fraction)
    }
}
