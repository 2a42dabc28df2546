//! Reads the made-up language, whose words are English ones with accents and with filler at their ends.

use std::sync::LazyLock;

use queens::Size;
use queens::internal::board::Convention;
use queens::internal::program::Program;

const ACCENTED: &str = "àḃçḋéḟĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýž";
const FILLER: char = 'ә';

pub fn in_english(text: &str) -> String {
    text.chars().filter(|&character| character != FILLER).map(without_accent).collect()
}

fn without_accent(character: char) -> char {
    for (accented, plain) in ACCENTED.chars().zip('a'..='z') {
        if character == accented {
            return plain;
        }
        if accented.to_uppercase().eq([character]) {
            return plain.to_ascii_uppercase();
        }
    }
    character
}

/// The words of a text that have no accents, and so have come from no message. A letter alone is a key or a file of
/// the chessboard.
pub fn plain_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_ascii_alphabetic()).filter(|word| word.len() > 1)
}

/// Whether all the plain words of a text are from the real programs, which are the same in every language.
pub fn is_code(text: &str) -> bool {
    static SOURCES: LazyLock<String> = LazyLock::new(|| {
        let source_of = |program: &Program| program.source(Size::EIGHT, Convention::default()).to_string();
        Program::all().iter().map(|program| format!("{} {}", program.name, source_of(program))).collect()
    });
    plain_words(text).all(|word| plain_words(&SOURCES).any(|known| known == word))
}
