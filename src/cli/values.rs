//! Parsers for the values that flags take.

use std::collections::BTreeMap;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::board::{Convention, Fill};
use crate::check::Wanted;
use crate::notation::Format;
use crate::play::Level;
use crate::trace::Strategy;

/// Reads an amount of memory. A unit is required, since a bare 500 is more likely meant as megabytes than as bytes.
pub(super) fn bytes(text: &str) -> Result<usize, &'static str> {
    const EXPECTED: &str = "a size is 0, or a number with K, M, G or T, such as 500M";
    let unit_start = text.find(char::is_alphabetic).unwrap_or(text.len());
    let (number, unit) = text.split_at(unit_start);
    let Ok(number @ 0.0..) = number.trim().parse::<f64>() else { return Err(EXPECTED) };
    let power = match unit.to_ascii_uppercase().as_str() {
        "" if number == 0.0 => 0,
        "K" | "KB" | "KIB" => 1,
        "M" | "MB" | "MIB" => 2,
        "G" | "GB" | "GIB" => 3,
        "T" | "TB" | "TIB" => 4,
        _ => return Err(EXPECTED),
    };
    Ok((number * 1024f64.powi(power)) as usize)
}

pub(super) fn strategy() -> impl TypedValueParser<Value = &'static Strategy> {
    let help = |strategy: &Strategy| Convention::default().wording(strategy.summary);
    one_of(Strategy::all().map(move |strategy| (strategy, strategy.name.into(), help(strategy))))
}

pub(super) fn fill() -> impl TypedValueParser<Value = Fill> {
    one_of([
        (Fill::Rows, "rows".into(), "From the top; a list gives the column of each row"),
        (Fill::Columns, "columns".into(), "From the left; a list gives the row of each column"),
    ])
}

pub(super) fn format() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL.map(|format| (format, format.name(), format.summary())))
}

pub(super) fn wanted() -> impl TypedValueParser<Value = Wanted> {
    one_of([
        (Wanted::One, "one".into(), "The last board is the answer, and those before it are working"),
        (Wanted::All, "all".into(), "Each solution once"),
        (Wanted::Families, "families".into(), "One solution of each family"),
    ])
}

pub(super) fn level() -> impl TypedValueParser<Value = Level> {
    one_of(Level::ALL.map(|level| (level, level.name(), level.summary())))
}

/// A parser for a fixed set of values. Each comes with its name and its line of help.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (T, String, impl Into<String>)>,
) -> impl TypedValueParser<Value = T> {
    let mut possible = Vec::new();
    let mut by_name = BTreeMap::new();
    for (value, name, help) in choices {
        possible.push(PossibleValue::new(&name).help(help.into()));
        by_name.insert(name, value);
    }
    PossibleValuesParser::new(possible)
        .try_map(move |typed| by_name.get(&typed).copied().ok_or("no such value"))
}
