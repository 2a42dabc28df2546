//! The days whose puzzles have been won, and the streak that they make.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use super::records::Records;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DayWon {
    /// Its puzzle was won on a later day, which does not count towards a streak.
    Late,
    OnTheDay,
}

/// The days that have been won. It is derived from the records each time, so no change of the clock can damage it.
pub struct Calendar(BTreeMap<NaiveDate, DayWon>);

impl Calendar {
    pub fn of(records: &Records) -> Self {
        let mut days = BTreeMap::new();
        for attempt in records.attempts().values().filter(|attempt| attempt.won) {
            let Some(day) = attempt.day else { continue };
            // Version 2 of the state did not note when a puzzle was won, and could open only today's.
            let is_late = attempt.won_on.is_some_and(|won_on| won_on > day);
            let won = if is_late { DayWon::Late } else { DayWon::OnTheDay };
            let best = days.entry(day).or_insert(won);
            *best = won.max(*best);
        }
        Self(days)
    }

    pub fn day(&self, day: NaiveDate) -> Option<DayWon> {
        self.0.get(&day).copied()
    }

    /// The days in a row that were each won on the day. Until today is over, a streak that ends yesterday stands.
    pub fn streak(&self, today: NaiveDate) -> u64 {
        let counts = |day: &NaiveDate| self.day(*day) == Some(DayWon::OnTheDay);
        let last = if counts(&today) { Some(today) } else { today.pred_opt() };
        std::iter::successors(last, NaiveDate::pred_opt).take_while(counts).count() as u64
    }
}
