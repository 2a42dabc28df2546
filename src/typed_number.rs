//! Reads a number as a person types it. It reads all that we print, and refuses what could be two numbers.

use std::str::FromStr;

/// These may stand between groups of three digits.
const SEPARATORS: [char; 8] = [',', ' ', '_', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberKind {
    Whole,
    /// It may have a fraction, after a point or a comma.
    Decimal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberError {
    /// It is no number of the kind wanted.
    Unreadable,
    /// It is like "1,500", which is 1500 in some countries and 1.5 in others.
    Ambiguous,
}

pub fn read_number<T: FromStr>(text: &str, kind: NumberKind) -> Result<T, NumberError> {
    let text = text.trim();
    let plain = match kind {
        NumberKind::Whole => ungrouped(text).ok_or(NumberError::Unreadable)?,
        NumberKind::Decimal => plain_decimal(text)?,
    };
    plain.parse().map_err(|_| NumberError::Unreadable)
}

fn plain_decimal(text: &str) -> Result<String, NumberError> {
    let has_one_comma = text.matches(',').count() == 1 && !text.contains('.');
    if has_one_comma && ungrouped(text).is_some() {
        return Err(NumberError::Ambiguous);
    }
    let mark = if has_one_comma { ',' } else { '.' };
    let (whole, fraction) = text.split_once(mark).unwrap_or((text, ""));
    // What has no groups is left as it is, so that ".5" and "1e9" are read too.
    let whole = ungrouped(whole).unwrap_or(whole.into());
    Ok(if fraction.is_empty() { whole } else { format!("{whole}.{fraction}") })
}

/// The digits of a whole number, if it is bare or properly grouped in threes.
fn ungrouped(text: &str) -> Option<String> {
    let groups: Vec<_> = text.split(SEPARATORS).collect();
    if !groups.iter().all(|group| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit())) {
        return None;
    }
    let (first, later) = groups.split_first()?;
    let is_in_threes =
        first.len() <= 3 && !first.starts_with('0') && later.iter().all(|group| group.len() == 3);
    if later.is_empty() || is_in_threes { Some(groups.concat()) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;
    use crate::message::Message;

    #[test]
    fn a_whole_number_is_read_as_we_print_it_and_never_as_another() {
        let read = |text: &str| read_number::<u64>(text, NumberKind::Whole);
        for number in [0, 7, 999, 1000, 14_772_512, u64::MAX] {
            assert_eq!(
                [read(&Language::english().say(Message::from(number))), read(&number.to_string())],
                [Ok(number); 2]
            );
        }
        assert_eq!([" 1 000 ", "1_000", "1'000"].map(read), [Ok(1000); 3]);
        for text in ["", "1,5", "2 5", "1.000", "0,500", "1,0000", "1000,000", ",100", "8x8", "-5"] {
            assert_eq!(read(text), Err(NumberError::Unreadable), "{text}");
        }
    }

    #[test]
    fn a_decimal_comma_is_read_unless_it_could_group_thousands() {
        let read = |text| read_number::<f64>(text, NumberKind::Decimal);
        for (text, number) in [
            ("2,5", 2.5),
            ("0,995", 0.995),
            ("1.005", 1.005),
            (".5", 0.5),
            ("1e9", 1e9),
            ("1 000", 1e3),
            ("1,000.5", 1000.5),
            ("1,000,000", 1e6),
        ] {
            assert_eq!(read(text), Ok(number), "{text}");
        }
        assert_eq!(["1,000", "12,500"].map(read), [Err(NumberError::Ambiguous); 2]);
        assert_eq!(["1.000,5", "1,2,3", "2 5"].map(read), [Err(NumberError::Unreadable); 3]);
    }
}
