//! Numbers, times and sentences as people write them.

use std::time::Duration;

use bytesize::ByteSize;

/// The most characters that are printed of a path, an argument or a cell.
pub const LONGEST_EXCERPT: usize = 4096;

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let Some(first) = characters.next() else { return String::new() };
    first.to_uppercase().chain(characters).collect()
}

/// Whether a character controls a terminal, or the direction of the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes text safe for a cell of a spreadsheet, which would run it if it starts like a formula.
pub fn as_cell(text: &str) -> String {
    let is_formula = text.len() > 1 && text.trim_start().starts_with(['=', '+', '-', '@']);
    let cell = excerpt(text, LONGEST_EXCERPT);
    if is_formula { format!("'{cell}") } else { cell }
}

/// As [`as_cell`], for a cell that does not begin its line. A spreadsheet that splits at semicolons does not see the
/// quotes around such a cell, so each piece of it must be safe.
pub fn as_later_cell(text: &str) -> String {
    let pieces: Vec<_> = excerpt(text, LONGEST_EXCERPT).split(';').map(as_cell).collect();
    pieces.join(";")
}

/// Makes text from outside safe to show: control characters become `?`, and all past `length` characters becomes `…`.
pub fn excerpt(text: &str, length: usize) -> String {
    let mut shown = String::new();
    for (index, character) in text.chars().enumerate() {
        if index == length {
            shown.push('…');
            break;
        }
        shown.push(if is_control(character) { '?' } else { character });
    }
    shown
}

/// A number with thousands separators: "14,772,512".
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

/// A number with its noun: "1 step", "2,056 steps".
pub fn counted(number: impl Into<u128>, noun: &str) -> String {
    let number = number.into();
    if number == 1 {
        return format!("1 {noun}");
    }
    match noun.strip_suffix('y') {
        Some(stem) if !stem.ends_with(['a', 'e', 'o', 'u']) => format!("{} {stem}ies", grouped(number)),
        _ => format!("{} {noun}s", grouped(number)),
    }
}

/// An ordinal, in words up to ten: "second", "21st".
pub fn ordinal(number: usize) -> String {
    const WORDS: [&str; 10] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
    if (1..=WORDS.len()).contains(&number) {
        return WORDS[number - 1].into();
    }
    if (11..=13).contains(&(number % 100)) {
        return format!("{number}th");
    }
    let suffix = match number % 10 {
        1 => "st",
        2 => "nd",
        3 => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

/// An estimate, to two significant digits: "15 million", "4.9 × 10²¹".
pub fn roughly(number: f64) -> String {
    const SCIENTIFIC_FROM: f64 = 1e15;
    let exponent = number.max(1.0).log10().floor() as i32;
    let unit = 10f64.powi((exponent - 1).max(0));
    let two_digits = (number / unit).round();
    let rounded = two_digits * unit;
    if rounded >= SCIENTIFIC_FROM {
        return format!("{} × 10{}", two_digits / 10.0, superscript(exponent));
    }
    for (size, name) in [(1e12, "trillion"), (1e9, "billion"), (1e6, "million")] {
        if rounded >= size {
            return format!("{} {name}", (rounded / size * 10.0).round() / 10.0);
        }
    }
    grouped(rounded as u64)
}

fn superscript(exponent: i32) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    exponent.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
}

/// A size in decimal units, as file managers show it: "1.5 kB". A hopeless list outgrows every unit.
pub fn file_size(bytes: f64) -> String {
    if bytes >= u64::MAX as f64 {
        return format!("{} bytes", roughly(bytes));
    }
    // Most sizes are estimates, so only one that has a single digit gets a decimal.
    let decimals = if bytes.log10() % 3.0 < 1.0 { 1 } else { 0 };
    format!("{:.decimals$}", ByteSize(bytes as u64).display().si())
}

/// A time in the one unit that suits it: "2 hours". It takes seconds, since a hopeless count outlasts any `Duration`.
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

/// A time as a clock shows it: "4:07", "1:02:45".
pub fn clock_time(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A date without its year: "Saturday 26 December".
pub fn day_name(day: chrono::NaiveDate) -> String {
    day.format("%A %-d %B").to_string()
}
