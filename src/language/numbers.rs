//! Groups the digits of a number as its language does, which Fluent leaves undone.

use std::convert::Infallible;

use fluent_bundle::FluentValue;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use num_format::{Locale, ToFormattedString};
use unic_langid::LanguageIdentifier;

/// Fluent's numbers are floats, which would round a larger one. That is passed as text, and takes the default plural.
pub const LARGEST_EXACT: u128 = 1 << f64::MANTISSA_DIGITS;

/// A bundle keeps this for its formatter, which has no other way to learn the language.
struct Grouping(Locale);

impl Memoizable for Grouping {
    type Args = ();
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        Ok(Self(locale_of(&language)))
    }
}

/// A region's own way counts only if it groups digits in threes, since a field must read what it shows.
pub fn locale_of(tag: &LanguageIdentifier) -> Locale {
    let language = tag.language.as_str();
    let of_region = tag.region.and_then(|region| Locale::from_name(format!("{language}-{region}")).ok());
    match of_region {
        Some(locale) if locale.grouping() == num_format::Grouping::Standard => locale,
        _ => Locale::from_name(language).unwrap_or(Locale::en),
    }
}

pub fn grouped(number: u128, locale: Locale) -> String {
    number.to_formatted_string(&locale)
}

/// The formatter of a bundle. It leaves all but numbers to Fluent.
pub fn group_digits(value: &FluentValue, memory: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    memory.with_try_get((), |Grouping(locale): &Grouping| grouped(number.value as u128, *locale)).ok()
}
