//! Checks each translation against the English.

use std::collections::BTreeSet;

use super::mentions::Messages;
use super::{Language, TRANSLATIONS};
use crate::message::Message;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn messages_in(text: &str) -> Messages {
    let mut messages = Messages::default();
    messages.add(text).unwrap();
    messages
}

fn english() -> Messages {
    messages_in(Language::english().translation.messages)
}

/// A translation may leave out a variable that only chooses a variant, such as a plural.
fn faults_of(translated: &Messages, english: &Messages) -> Vec<String> {
    let all_keys: BTreeSet<_> = english.ids().flat_map(|id| english.of(id).keys).collect();
    let translated_ids: BTreeSet<_> = translated.ids().collect();
    let mut faults = Vec::new();
    for id in english.ids() {
        if !translated_ids.contains(id) {
            faults.push(format!("{id} is missing"));
            continue;
        }
        let wanted = english.of(id);
        let given = translated.of(id);
        for unknown in given.variables.difference(&wanted.variables) {
            faults.push(format!("{id} is given no ${unknown}"));
        }
        for left_out in wanted.printed.difference(&given.variables) {
            faults.push(format!("{id} leaves out ${left_out}"));
        }
        // Where the English chooses nothing, a language may choose by a word, as Spanish does before "i".
        if wanted.keys.is_empty() {
            continue;
        }
        for key in given.keys.difference(&all_keys).filter(|key| !PLURALS.contains(&key.as_str())) {
            faults.push(format!("{id} can never choose [{key}]"));
        }
    }
    faults
}

#[test]
fn no_language_lacks_a_message_or_has_a_wrong_variable() {
    let english = english();
    for translation in TRANSLATIONS {
        assert_eq!(faults_of(&messages_in(translation.messages), &english), [""; 0], "{}", translation.tag);
    }
}

#[test]
fn the_search_for_faults_finds_each_kind() {
    let english = messages_in("a = { $size }\nb = x\nc = { $fill ->\n *[rows] r\n  [columns] c\n}\n");
    let translated = messages_in("a = { $side }\nc = { $fill ->\n *[rows] r\n  [colunas] c\n}\n");
    let faults =
        ["a is given no $side", "a leaves out $size", "b is missing", "c can never choose [colunas]"];
    assert_eq!(faults_of(&translated, &english), faults);
}

/// By column, a message says "column" where it said "row". This is how much more it then speaks of columns than of rows.
fn shift_to_columns(language: &Language, id: &'static str, variables: &'static BTreeSet<String>) -> isize {
    let word =
        |line: &str| language.say(Message::Listed { id: "line", arguments: vec![("line", line.into())] });
    let leaning = |fill: &str| {
        let value_of = |name: &str| Message::from(if name == "fill" { fill } else { "2" });
        let arguments = variables.iter().map(|name| (name.as_str(), value_of(name))).collect();
        let text = language.say(Message::Listed { id, arguments }).to_lowercase();
        text.matches(&word("column")).count() as isize - text.matches(&word("row")).count() as isize
    };
    leaning("columns") - leaning("rows")
}

#[test]
fn by_column_each_language_turns_rows_into_columns_where_the_english_does() {
    let english: &'static Messages = Box::leak(english().into());
    let mut faults = Vec::new();
    let mut turned = 0;
    for translation in TRANSLATIONS {
        let language = Language::named(translation.tag).unwrap();
        for id in english.ids().filter(|id| english.of(id).variables.contains("fill")) {
            let variables = Box::leak(english.of(id).variables.into());
            let expected = shift_to_columns(&Language::english(), id, variables);
            let shift = shift_to_columns(&language, id, variables);
            // A translation may say it with fewer or more such words, but never with the opposite ones.
            if shift * expected < 0 {
                faults.push(format!("{}: {id}", translation.tag));
            }
            turned += usize::from(shift * expected > 0);
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(turned > 40 * TRANSLATIONS.len(), "{turned}");
}

#[test]
fn the_system_s_first_language_that_we_have_is_spoken_unless_another_is_chosen() {
    let spoken = |chosen, of_system: &str| {
        let of_system: Vec<_> = of_system.split(' ').map(String::from).collect();
        let language = Language::preferred(chosen, &of_system);
        format!(
            "{} {} {}",
            language.translation.tag,
            language.say(Message::from(14_772_512_u32)),
            language.say(Message::from(1.5))
        )
    };
    assert_eq!(spoken(None, "de-DE es-ES en"), "es 14.772.512 1,5");
    assert_eq!(spoken(None, "es-MX"), "es 14,772,512 1.5");
    assert_eq!(spoken(None, "pt-BR"), "pt-BR 14.772.512 1,5");
    assert_eq!(spoken(Some("es"), "en-GB es-MX"), "es 14,772,512 1.5");
    assert_eq!(spoken(Some("es-MX"), "es-ES"), "es 14,772,512 1.5");
    for tag in ["zh", "zh-CN", "zh-SG", "zh-Hans-HK"] {
        assert_eq!(spoken(None, tag), "zh-CN 14,772,512 1.5");
    }
    for tag in ["C", "", "de-DE", "en-IN", "zh-TW", "zh-HK", "zh-Hant-CN"] {
        assert_eq!(spoken(None, tag), "en 14,772,512 1.5", "{tag}");
    }
    assert_eq!(spoken(Some("zh-CN"), "zh-TW"), "zh-CN 14,772,512 1.5");
    assert_eq!(spoken(Some("no longer known"), "pt"), "pt-BR 14.772.512 1,5");
}
