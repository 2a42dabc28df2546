//! Numbers, times and sentences as people write them. Knows nothing of the rest of the crate.

use std::time::Duration;

/// What the board shows: one plain sentence, and perhaps a quieter second.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Caption {
    pub headline: String,
    pub detail: String,
}

impl Caption {
    pub fn new(headline: impl AsRef<str>, detail: impl AsRef<str>) -> Self {
        Self { headline: capitalised(headline.as_ref()), detail: capitalised(detail.as_ref()) }
    }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Whether a character steers a terminal, or the direction of the text around it.
pub fn steers(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// For a cell of a spreadsheet, which would run text that starts like a formula.
pub fn as_cell(text: &str) -> String {
    let is_formula = text.len() > 1 && text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{}", if is_formula { "'" } else { "" }, excerpt(text, 4096))
}

/// Text from outside, made fit to show: at most `length` characters, and none that steers a terminal.
pub fn excerpt(text: &str, length: usize) -> String {
    let shown = text.chars().take(length).map(|symbol| if steers(symbol) { '?' } else { symbol });
    shown.chain(text.chars().nth(length).map(|_| '…')).collect()
}

/// With thousands separators.
pub fn grouped(number: impl Into<u128>) -> String {
    let digits = number.into().to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// "1 step", "2,056 steps".
pub fn counted(number: impl Into<u128>, noun: &str) -> String {
    let stem = noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u']));
    match (number.into(), stem) {
        (1, _) => format!("1 {noun}"),
        (number, Some(stem)) => format!("{} {stem}ies", grouped(number)),
        (number, _) => format!("{} {noun}s", grouped(number)),
    }
}

/// "second", "21st".
pub fn ordinal(number: usize) -> String {
    let words =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
    match (words.get(number.wrapping_sub(1)), number % 100, number % 10) {
        (Some(word), ..) => (*word).into(),
        (_, 11..=13, _) | (.., 0 | 4..) => format!("{number}th"),
        (.., last) => format!("{number}{}", ["st", "nd", "rd"][last - 1]),
    }
}

/// An estimate, to two significant digits: "15 million", "4.9 × 10²¹".
pub fn roughly(number: f64) -> String {
    let exponent = number.max(1.0).log10().floor() as i32;
    let unit = 10f64.powi((exponent - 1).max(0));
    let rounded = (number / unit).round() * unit;
    match [(1e15, ""), (1e12, "trillion"), (1e9, "billion"), (1e6, "million")]
        .iter()
        .find(|(from, _)| rounded >= *from)
    {
        None => grouped(rounded as u64),
        Some((_, "")) => {
            let raise = |digit: u8| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(usize::from(digit - b'0'));
            let power: String = exponent.to_string().bytes().filter_map(raise).collect();
            format!("{} × 10{power}", (number / unit).round() / 10.0)
        }
        Some((from, name)) => format!("{} {name}", (rounded / from * 10.0).round() / 10.0),
    }
}

/// In decimal units, as file managers show it.
pub fn file_size(bytes: f64) -> String {
    let units = [(1e15, "PB"), (1e12, "TB"), (1e9, "GB"), (1e6, "MB"), (1e3, "kB")];
    match units.iter().find(|(from, _)| bytes >= *from) {
        None => counted(bytes as u64, "byte"),
        Some((from, name)) if bytes < 10.0 * from => format!("{:.1} {name}", bytes / from),
        Some((from, name)) => format!("{} {name}", roughly(bytes / from)),
    }
}

/// In the one unit that suits it. Takes seconds, since a hopeless count outlasts any `Duration`.
pub fn time_span(seconds: f64) -> String {
    const YEAR: f64 = Duration::from_hours(8766).as_secs_f64();
    if seconds >= 100.0 * YEAR {
        return format!("{} years", roughly(seconds / YEAR));
    }
    let units = [(YEAR, "year"), (86_400.0, "day"), (3600.0, "hour"), (60.0, "minute")];
    let (length, name) =
        units.into_iter().find(|(length, _)| seconds >= 2.0 * length).unwrap_or((1.0, "second"));
    counted((seconds / length).round().max(1.0) as u64, name)
}

/// As a clock shows it: "4:07", "1:02:45".
pub fn clock_time(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// "Saturday 26 December".
pub fn day_name(day: chrono::NaiveDate) -> String {
    day.format("%A %-d %B").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!([0u32, 999, 1000, 14_772_512].map(grouped), ["0", "999", "1,000", "14,772,512"]);
        assert_eq!(
            [counted(1u8, "family"), counted(12u8, "family"), counted(2u8, "way")],
            ["1 family", "12 families", "2 ways"]
        );
        assert_eq!(
            [7.0, 14_249.0, 14_772_512.0, 4.94e21].map(roughly),
            ["7", "14,000", "15 million", "4.9 × 10²¹"]
        );
        assert_eq!([0, 247, 3765].map(clock_time), ["0:00", "4:07", "1:02:45"]);
        assert_eq!([1.0, 1472.0, 21e6].map(file_size), ["1 byte", "1.5 kB", "21 MB"]);
        assert_eq!(
            [0.2, 90.0, 7200.0, 1e12].map(time_span),
            ["1 second", "90 seconds", "2 hours", "32,000 years"]
        );
    }
}
