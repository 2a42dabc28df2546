//! Makes a language up from English.

use std::borrow::Cow;

const ACCENTED: [char; 26] = [
    'à', 'ḃ', 'ç', 'ḋ', 'é', 'ḟ', 'ĝ', 'ĥ', 'í', 'ĵ', 'ķ', 'ĺ', 'ḿ', 'ñ', 'ó', 'ṕ', 'ɋ', 'ŕ', 'š', 'ţ', 'ú',
    'ṽ', 'ŵ', 'ẋ', 'ý', 'ž',
];
/// This letter lengthens the words.
const FILLER: char = 'ә';
const PERCENT_LONGER: usize = 40;

/// Accents each letter, and lengthens each word by as much as keeps the text so far 40% longer.
pub fn disguise(english: &str) -> Cow<'_, str> {
    let mut text = String::new();
    let mut fillers = 0;
    let mut characters = english.chars().zip(1_usize..).peekable();
    while let Some((character, count)) = characters.next() {
        text.push(accented(character));
        let has_next_letter = characters.peek().is_some_and(|(next, _)| next.is_ascii_alphabetic());
        if character.is_ascii_alphabetic() && !has_next_letter {
            while 100 * fillers < PERCENT_LONGER * count {
                text.push(FILLER);
                fillers += 1;
            }
        }
    }
    text.into()
}

fn accented(character: char) -> char {
    if !character.is_ascii_alphabetic() {
        return character;
    }
    let small = ACCENTED[character.to_ascii_lowercase() as usize - 'a' as usize];
    if character.is_ascii_uppercase() { small.to_uppercase().next().unwrap_or(small) } else { small }
}
