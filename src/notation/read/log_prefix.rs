//! What a log or a comment puts before every line, be it a board or a sentence.

const LONGEST_PREFIX: usize = 100;
const LINES_COMPARED: usize = 1000;
/// Words that are no sentence, as they stand for a square or a row.
const VALUES: [&str; 6] = ["none", "null", "nil", "nothing", "true", "false"];

pub struct LogPrefix {
    start: Vec<u8>,
    is_timed: bool,
}

/// Whether a time of day stands here, so that the digits change from line to line.
fn has_time(text: &[u8]) -> bool {
    text.windows(5).any(|part| matches!(part, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', b':']))
}

fn shared_length(one: &[u8], other: &[u8], is_timed: bool) -> usize {
    let is_same = |&(a, b): &(&u8, &u8)| a == b || is_timed && a.is_ascii_digit() && b.is_ascii_digit();
    one.iter().zip(other).take_while(is_same).count()
}

fn is_sentence(text: &str) -> bool {
    let word = text.trim_start_matches(['$', ' ']).split([' ', ',', ':']).next().unwrap_or_default();
    let is_word = word.chars().all(char::is_alphabetic) && word.contains(|c| !"QqXxOo".contains(c));
    is_word && word.len() > 1 && !VALUES.contains(&&*word.to_lowercase())
}

impl LogPrefix {
    /// A start that only boards share may be a label or a part of them, and is left to the notations.
    pub fn of(opening: &[String]) -> Option<Self> {
        let lines = || opening.iter().filter(|line| !line.trim().is_empty()).take(LINES_COMPARED);
        let first = lines().next()?.as_bytes();
        let first = &first[..first.len().min(LONGEST_PREFIX)];
        let is_timed = has_time(first);
        let shared = lines().map(|line| shared_length(first, line.as_bytes(), is_timed)).min()?;
        let start = &first[..=first[..shared].iter().rposition(|byte| b" :".contains(byte))?];
        let mut words = str::from_utf8(start).ok()?.split([' ', '|', '-']).filter(|word| !word.is_empty());
        let ends_with_number = words.next_back()?.trim_end_matches([',', ';']).parse::<f64>().is_ok();
        let sentences = lines().filter(|line| is_sentence(&line[start.len()..])).count();
        // A bare word, such as "Column", may say how to read what follows.
        let has_mark = start.iter().any(u8::is_ascii_punctuation);
        let is_prefix = has_mark && !ends_with_number && (1..lines().count()).contains(&sentences);
        is_prefix.then(|| Self { start: start.into(), is_timed })
    }

    pub fn strip(&self, line: &mut String) {
        if shared_length(&self.start, line.as_bytes(), self.is_timed) == self.start.len() {
            line.drain(..self.start.len());
        }
    }
}
