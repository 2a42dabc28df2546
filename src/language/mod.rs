//! Puts messages into words, with Fluent. The words themselves are in `assets/locales`.

mod made_up;
#[cfg(test)]
mod mentions;
mod numbers;
#[cfg(test)]
mod tests;
mod translation;

use std::borrow::Borrow;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use num_format::Locale;
use unic_langid::LanguageIdentifier;

use crate::message::{Message, message};

pub use translation::{TRANSLATIONS, Translation};

const ENGLISH: &str = "en";
/// This is English with every letter accented and every text 40% longer, which shows what is not translated or has no room.
pub const MADE_UP: &str = "en-XA";

/// A language with all its messages. A copy is cheap, and can go to any thread.
#[derive(Clone)]
pub struct Language {
    bundle: Arc<FluentBundle<FluentResource>>,
    numbers: Locale,
    translation: &'static Translation,
}

impl Language {
    /// The language of `queens-cli` and of the library's errors.
    pub fn english() -> Self {
        static LOADED: LazyLock<Language> =
            LazyLock::new(|| Language::named(ENGLISH).expect("it has a folder"));
        LOADED.clone()
    }

    /// The language that suits a tag, if we have one. It writes numbers as the tag's region does.
    pub fn named(tag: &str) -> Option<Self> {
        let wanted: LanguageIdentifier = tag.parse().ok()?;
        let translation = Translation::suiting(&wanted)?;
        let numbers = numbers::locale_of(&wanted);
        const IS_OURS: &str = "the build has checked our own messages";
        let mut bundle = FluentBundle::new_concurrent(vec![wanted]);
        bundle
            .add_resource(FluentResource::try_new(translation.messages.into()).expect(IS_OURS))
            .expect(IS_OURS);
        bundle.add_function("CAPITAL", capital).expect(IS_OURS);
        // The marks that isolate an argument would reach files and the clipboard.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(numbers::group_digits));
        if tag == MADE_UP {
            bundle.set_transform(Some(made_up::disguise));
        }
        Some(Self { bundle: bundle.into(), numbers, translation })
    }

    /// The language that the user has `chosen`, or else the first of the system's that we have, or else English.
    pub fn preferred(chosen: Option<&str>, of_system: &[String]) -> Self {
        let mut of_system = of_system.iter().filter_map(|tag| Self::named(tag));
        let Some(language) = chosen.and_then(Self::named) else {
            return of_system.next().unwrap_or_else(Self::english);
        };
        // The menu offers no regions, so the system's decides how numbers are written.
        if chosen == Some(language.translation.tag) {
            return of_system
                .find(|other| other.translation.tag == language.translation.tag)
                .unwrap_or(language);
        }
        language
    }

    pub fn translation(&self) -> &'static Translation {
        self.translation
    }

    /// Makes a number that was typed in this language one with a decimal point, and commas between its thousands.
    pub fn with_decimal_point(&self, typed: &str) -> String {
        if self.numbers.decimal() != "," {
            return typed.into();
        }
        let swap = |sign| match sign {
            ',' => '.',
            '.' => ',',
            other => other,
        };
        typed.chars().map(swap).collect()
    }

    pub fn say(&self, message: impl Borrow<Message>) -> String {
        self.words_of(message.borrow())
    }

    fn words_of(&self, message: &Message) -> String {
        match message {
            Message::Listed { id, arguments } => self.look_up(id, arguments),
            Message::Verbatim(text) => text.to_string(),
            Message::Number(number) => numbers::grouped(*number, self.numbers),
            Message::Decimal(digits) => digits.replace('.', self.numbers.decimal()),
            Message::Series(names) => self.series(names),
            Message::List(names) => match &names[..] {
                [] | [_] => self.series(names),
                [others @ .., last] => self.say(message!("list-ends", list = self.series(others), last)),
            },
            Message::Sentences(sentences) => {
                self.joined(sentences, |first, next| message!("two-sentences", first, next))
            }
        }
    }

    fn series(&self, names: &[Message]) -> String {
        self.joined(names, |list, next| message!("list-goes-on", list, next))
    }

    /// Words each part, and puts them together by halves, so that a long list is not copied for each of its parts.
    fn joined(&self, parts: &[Message], join: fn(String, String) -> Message) -> String {
        match parts {
            [] => String::new(),
            [only] => self.words_of(only),
            _ => {
                let (front, back) = parts.split_at(parts.len() / 2);
                self.say(join(self.joined(front, join), self.joined(back, join)))
            }
        }
    }

    /// An ID such as "undo.help" names an attribute of a message.
    fn look_up(&self, id: &str, arguments: &[(&'static str, Message)]) -> String {
        let (name, attribute) = id.split_once('.').unwrap_or((id, ""));
        let Some(message) = self.bundle.get_message(name) else { return id.into() };
        let pattern = if attribute.is_empty() {
            message.value()
        } else {
            message.get_attribute(attribute).map(|attribute| attribute.value())
        };
        let Some(pattern) = pattern else { return id.into() };
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            values.set(*name, self.value_of(argument));
        }
        let mut errors = Vec::new();
        let words = self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        words.into_owned()
    }

    fn value_of<'a>(&self, argument: &'a Message) -> FluentValue<'a> {
        match argument {
            Message::Number(number @ ..=numbers::LARGEST_EXACT) => (*number as f64).into(),
            Message::Verbatim(text) => text.as_ref().into(),
            other => self.words_of(other).into(),
        }
    }
}

/// Fluent's `CAPITAL($name)`, for a name that starts a sentence.
fn capital<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(name)] = arguments else { return FluentValue::Error };
    let mut letters = name.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    String::from_iter(first.chain(letters)).into()
}
