//! Estimates, sizes and times as people write them.

use std::time::Duration;

use bytesize::ByteSize;

use crate::message::{Message, message};

/// An estimate, to two significant digits: "15 million", "4.9 × 10²¹".
pub fn roughly(number: f64) -> Message {
    let exponent = number.max(1.0).log10().floor() as i32;
    let unit = 10f64.powi((exponent - 1).max(0));
    let rounded = (number / unit).round() * unit;
    if rounded < 1e6 {
        return Message::from(rounded as u64);
    }
    // Rounding may have carried into another digit.
    let power = rounded.log10().floor() as u32;
    let tens = (rounded / 10f64.powi(power as i32 - 1)).round();
    if power < 15 {
        message!("amount-large", power, ones = tens / 10.0, tens = tens as u32)
    } else {
        message!("amount-scientific", digits = tens / 10.0, power = superscript(power))
    }
}

fn superscript(exponent: u32) -> String {
    const DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    exponent.to_string().bytes().map(|digit| DIGITS[usize::from(digit - b'0')]).collect()
}

/// A size in decimal units, as file managers show it: "1.5 kB". A hopeless list outgrows every unit.
pub fn file_size(bytes: f64) -> Message {
    if bytes >= u64::MAX as f64 {
        return message!("amount-bytes", amount = roughly(bytes));
    }
    // Most sizes are estimates, so only one that has a single digit gets a decimal.
    let decimals = if bytes.log10() % 3.0 < 1.0 { 1 } else { 0 };
    Message::Decimal(format!("{:.decimals$}", ByteSize(bytes as u64).display().si()))
}

/// A time in the one unit that suits it: "2 hours". It takes seconds, since a hopeless count outlasts any `Duration`.
pub fn time_span(seconds: f64) -> Message {
    const YEAR: f64 = Duration::from_hours(8766).as_secs_f64();
    if seconds >= 100.0 * YEAR {
        return message!("time-span", count = roughly(seconds / YEAR), unit = "years");
    }
    let units = [(YEAR, "years"), (86_400.0, "days"), (3600.0, "hours"), (60.0, "minutes")];
    let (length, unit) =
        units.into_iter().find(|(length, _)| seconds >= 2.0 * length).unwrap_or((1.0, "seconds"));
    message!("time-span", count = (seconds / length).round().max(1.0) as u64, unit)
}

/// A time as a clock shows it: "4:07", "1:02:45".
pub fn clock_time(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[test]
fn numbers_read_as_people_write_them() {
    let said = |message: Message| crate::language::Language::english().say(message);
    assert_eq!(
        [0_u64, 999, 1000, 14_772_512].map(Message::from).map(said),
        ["0", "999", "1,000", "14,772,512"]
    );
    // This is the number of solutions of 27×27, which a float would round.
    let exact = message!("part-of-whole", part = 1000_u64, whole = 234_907_967_154_122_528_u64);
    assert_eq!(said(exact), "1,000 of 234,907,967,154,122,528");
    assert_eq!(
        [7.0, 14_249.0, 14_772_512.0, 4.94e21].map(roughly).map(said),
        ["7", "14,000", "15 million", "4.9 × 10²¹"]
    );
    assert_eq!([0, 247, 3765].map(clock_time), ["0:00", "4:07", "1:02:45"]);
    assert_eq!(
        [1.0, 1472.0, 21e6, 4.9e21].map(file_size).map(said),
        ["1 B", "1.5 kB", "21 MB", "4.9 × 10²¹ bytes"]
    );
    assert_eq!(
        [0.2, 90.0, 7200.0, 1e12].map(time_span).map(said),
        ["1 second", "90 seconds", "2 hours", "32,000 years"]
    );
}

#[test]
fn each_language_counts_large_amounts_in_its_own_steps() {
    for (tag, expected) in [
        ("en", ["1.5 million", "150 million", "1 billion", "1.5 trillion"]),
        ("es", ["1,5 millones", "150 millones", "1000 millones", "1,5 billones"]),
        ("pt-BR", ["1,5 milhão", "150 milhões", "1 bilhão", "1,5 trilhão"]),
        ("zh-CN", ["150万", "1.5亿", "10亿", "1.5万亿"]),
    ] {
        let language = crate::language::Language::named(tag).unwrap();
        assert_eq!([1.5e6, 1.5e8, 9.99e8, 1.5e12].map(|amount| language.say(roughly(amount))), expected);
    }
}
