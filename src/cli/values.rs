//! Parsers for the values that flags take, where clap has none.

use bytesize::ByteSize;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::output::in_usual_convention;
use crate::language::Language;
use crate::play::Level;
use crate::program::Program;
use crate::solve::Part;
use crate::trace::Strategy;

/// Reads an amount of memory. A unit is required, since a bare 500 is more likely meant as megabytes than as bytes.
pub(super) fn bytes(text: &str) -> Result<usize, &'static str> {
    let has_unit = text.contains(char::is_alphabetic);
    match text.parse() {
        Ok(ByteSize(bytes)) if has_unit || bytes == 0 => Ok(bytes.try_into().unwrap_or(usize::MAX)),
        _ => Err("a size is 0, or a number with K, M, G or T, such as 500M"),
    }
}

pub(super) fn part(text: &str) -> Result<Part, &'static str> {
    text.parse().map_err(|()| "a part is written I/K, with I from 1 to K, such as 3/8")
}

pub(super) fn level() -> impl TypedValueParser<Value = Level> {
    let values = Level::ALL
        .map(|level| PossibleValue::new(level.name()).help(Language::english().say(level.summary())));
    PossibleValuesParser::new(values)
        .try_map(|name| Level::ALL.into_iter().find(|level| level.name() == name).ok_or("no such level"))
}

pub(super) fn strategy() -> impl TypedValueParser<Value = &'static Strategy> {
    let values = Strategy::all()
        .map(|strategy| PossibleValue::new(strategy.name).help(in_usual_convention(strategy.summary)));
    PossibleValuesParser::new(values).try_map(|name| Strategy::named(&name).ok_or("no such strategy"))
}

pub(super) fn program() -> impl TypedValueParser<Value = &'static Program> {
    PossibleValuesParser::new(Program::all().iter().map(|program| program.flag))
        .try_map(|flag| Program::named(&flag).ok_or("no such language"))
}
