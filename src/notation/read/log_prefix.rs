//! Finds and strips what a log or a comment puts before every line, such as `[12:00:01] INFO - `.

const LONGEST_PREFIX: usize = 100;
const LINES_COMPARED: usize = 1000;
/// These words start no sentence, as they stand for a square or a row.
const VALUES: [&str; 6] = ["none", "null", "nil", "nothing", "true", "false"];

pub struct LogPrefix {
    /// The prefix as it stands on the first line.
    bytes: Vec<u8>,
    /// Whether it has a time of day, so that its digits change from line to line.
    has_time: bool,
}

impl LogPrefix {
    /// The prefix that the opening lines share, if a sentence follows it on some of them but not on all. A start that
    /// only boards share may be a label or a part of them, and is left to the notations.
    pub fn of(opening: &[String]) -> Option<Self> {
        let lines = || opening.iter().filter(|line| !line.trim().is_empty()).take(LINES_COMPARED);
        let first = lines().next()?.as_bytes();
        let first = &first[..first.len().min(LONGEST_PREFIX)];
        let has_time = contains_time(first);
        let shared = lines().map(|line| shared_length(first, line.as_bytes(), has_time)).min()?;
        let last_break = first[..shared].iter().rposition(|byte| b" :".contains(byte))?;
        let prefix = str::from_utf8(&first[..=last_break]).ok()?;

        // The 1 of `INFO - 1 ` may be a part of a board.
        let last_word = prefix.rsplit([' ', '|', '-']).find(|word| !word.is_empty())?;
        let ends_with_number = last_word.trim_end_matches([',', ';']).parse::<f64>().is_ok();
        // A bare word, such as `Column `, may say how to read what follows.
        let is_bare_word = !prefix.contains(|c: char| c.is_ascii_punctuation());
        let sentences = lines().filter(|line| starts_sentence(&line[prefix.len()..])).count();
        if ends_with_number || is_bare_word || sentences == 0 || sentences == lines().count() {
            return None;
        }
        Some(Self { bytes: prefix.into(), has_time })
    }

    pub fn strip(&self, line: &mut String) {
        if shared_length(&self.bytes, line.as_bytes(), self.has_time) == self.bytes.len() {
            line.drain(..self.bytes.len());
        }
    }
}

/// Whether the text has the middle of a time such as `12:00:01`.
fn contains_time(text: &[u8]) -> bool {
    text.windows(5).any(|part| matches!(part, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', b':']))
}

fn shared_length(one: &[u8], other: &[u8], any_digits_match: bool) -> usize {
    let is_same =
        |&(a, b): &(&u8, &u8)| a == b || any_digits_match && a.is_ascii_digit() && b.is_ascii_digit();
    one.iter().zip(other).take_while(is_same).count()
}

/// Whether the text starts with a word such as `Solving`, rather than with squares such as `xQxx` or `None`.
fn starts_sentence(text: &str) -> bool {
    let word = text.trim_start_matches(['$', ' ']).split([' ', ',', ':']).next().unwrap_or_default();
    let is_word = word.chars().all(char::is_alphabetic) && word.contains(|c| !"QqXxOo".contains(c));
    is_word && word.len() > 1 && !VALUES.contains(&word.to_lowercase().as_str())
}
