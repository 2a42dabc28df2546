//! Dates as people write them. A year is passed as text, so that its digits are not grouped.

use chrono::{Datelike, NaiveDate, Weekday};

use crate::message::{Message, message};

/// A date such as "Saturday 26 December".
pub fn with_weekday(date: NaiveDate) -> Message {
    let weekday = date.weekday().number_from_monday();
    message!("date-with-weekday", weekday, day = date.day(), month = date.month())
}

/// A date such as "26 December 2026".
pub fn with_year(date: NaiveDate) -> Message {
    message!("date-with-year", day = date.day(), month = date.month(), year = date.year().to_string())
}

/// A date such as "26 Dec".
pub fn short(date: NaiveDate) -> Message {
    message!("date-short", day = date.day(), month = date.month())
}

/// The month of a date, such as "December 2026".
pub fn month_of_year(date: NaiveDate) -> Message {
    message!("date-month-of-year", month = date.month(), year = date.year().to_string())
}

/// The head of a calendar's column, such as "Sa".
pub fn short_weekday(weekday: Weekday) -> Message {
    message!("date-short-weekday", weekday = weekday.number_from_monday())
}

#[test]
fn every_day_of_a_year_has_its_english_names() {
    let english = crate::language::Language::english();
    for date in NaiveDate::from_ymd_opt(2028, 1, 1).unwrap().iter_days().take(366) {
        let expected = |format| date.format(format).to_string();
        assert_eq!(english.say(with_weekday(date)), expected("%A %-d %B"));
        assert_eq!(english.say(with_year(date)), expected("%-d %B %Y"));
        assert_eq!(english.say(short(date)), expected("%-d %b"));
        assert_eq!(english.say(month_of_year(date)), expected("%B %Y"));
        assert_eq!(english.say(short_weekday(date.weekday())), expected("%a")[..2]);
    }
}
