//! The settings of a strategy: what each one is, and the values that a run is given.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::message::{Message, message};
use crate::trace::remark::{Remark, remark};
use crate::typed_number::{NumberError, NumberKind, read_number};

/// One setting. The flag, the field in the panel and the stored value are all made from this.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// The flag, and the key in stored files.
    pub name: &'static str,
    /// What is written at its field.
    pub title: &'static Message,
    /// What it is, in a few words.
    pub meaning: &'static Remark,
    pub kind: ParameterKind,
    /// Its value when it is left out, given the other settings and the board's side.
    pub default: fn(&Tuning, usize) -> f64,
    /// Whether it changes only how the search is shown, and not the work that it does.
    pub is_only_for_show: bool,
    /// The lines of the pseudo-code that read differently while this setting is not 0.
    pub rewrites: &'static [Rewrite],
}

/// A line of the pseudo-code that a setting changes.
#[derive(Clone, Copy, Debug)]
pub struct Rewrite {
    pub usual: &'static Remark,
    pub instead: &'static Remark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ParameterKind {
    /// 1 for on, and 0 for off.
    Switch,
    Whole {
        least: u32,
        most: u32,
    },
    /// A whole number from 0 to the board's side.
    Queens,
    Decimal {
        /// What the help calls the value.
        placeholder: &'static str,
        least: f64,
        most: f64,
    },
}

/// Why a value does not suit a setting.
#[derive(Clone, Debug)]
pub enum ValueFault {
    OutOfRange {
        least: Message,
        most: Message,
        is_whole: bool,
    },
    /// Its comma may part the thousands or the decimals.
    Ambiguous,
}

/// What a search needs besides its position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tuning {
    pub seed: u64,
    /// The values that were given, by their parameters' names.
    pub settings: BTreeMap<String, f64>,
    /// Whether a position with one queen in every row is the board to begin with, each queen free to move.
    #[serde(skip)]
    pub frees_queens: bool,
}

// Neither a parameter's range nor JSON lets a NaN in.
impl Eq for Tuning {}

/// The number of restarts, which several strategies have as a setting.
pub(super) const RESTARTS: Parameter = Parameter {
    name: "restarts",
    title: &message!("setting-restarts"),
    meaning: &remark!("setting-restarts.meaning"),
    kind: ParameterKind::Whole { least: 0, most: u32::MAX },
    ..Parameter::OFF
};

impl Parameter {
    /// A switch that is off. Other parameters take from it the fields that they leave out.
    pub(super) const OFF: Self = Self {
        name: "",
        title: &Message::NONE,
        meaning: &Remark { id: "", facts: Vec::new() },
        kind: ParameterKind::Switch,
        default: |_, _| 0.0,
        is_only_for_show: false,
        rewrites: &[],
    };

    pub(crate) fn range(&self, side: usize) -> RangeInclusive<f64> {
        match self.kind {
            ParameterKind::Switch => 0.0..=1.0,
            ParameterKind::Whole { least, most } => least.into()..=most.into(),
            ParameterKind::Queens => 0.0..=side as f64,
            ParameterKind::Decimal { least, most, .. } => least..=most,
        }
    }

    fn is_whole(&self) -> bool {
        !matches!(self.kind, ParameterKind::Decimal { .. })
    }

    /// Passes a value that suits a board of this side.
    pub(crate) fn check(&self, value: f64, side: usize) -> Result<f64, ValueFault> {
        if self.range(side).contains(&value) && (value.fract() == 0.0 || !self.is_whole()) {
            return Ok(value);
        }
        Err(self.out_of_range(side))
    }

    /// Reads a typed value, and checks it in the same way.
    pub(crate) fn parse(&self, text: &str, side: usize) -> Result<f64, ValueFault> {
        let kind = if self.is_whole() { NumberKind::Whole } else { NumberKind::Decimal };
        match read_number(text, kind) {
            Ok(value) => self.check(value, side),
            Err(NumberError::Unreadable) => Err(self.out_of_range(side)),
            Err(NumberError::Ambiguous) => Err(ValueFault::Ambiguous),
        }
    }

    fn out_of_range(&self, side: usize) -> ValueFault {
        let range = self.range(side);
        ValueFault::OutOfRange {
            least: self.shown(*range.start()),
            most: self.shown(*range.end()),
            is_whole: self.is_whole(),
        }
    }

    /// A value as its field shows it.
    pub(crate) fn shown(&self, value: f64) -> Message {
        const SEVEN_DECIMALS: f64 = 1e7;
        if self.is_whole() {
            return Message::from(value as u64);
        }
        Message::from((value * SEVEN_DECIMALS).round() / SEVEN_DECIMALS)
    }
}

impl Tuning {
    pub fn with(mut self, name: &str, value: impl Into<f64>) -> Self {
        self.settings.insert(name.into(), value.into());
        self
    }

    /// The value that was given, or else the default. It is in range even if a stored file has another.
    pub(crate) fn value(&self, parameter: &Parameter, side: usize) -> f64 {
        let range = parameter.range(side);
        match self.settings.get(parameter.name) {
            Some(value) => value.clamp(*range.start(), *range.end()),
            None => (parameter.default)(self, side),
        }
    }

    /// The same, with a value for each of these parameters and for no other. What is stored is spelt out like this, so
    /// that it keeps its meaning if a default changes.
    pub(crate) fn spelt_out(&self, parameters: &[Parameter], side: usize) -> Self {
        let values = parameters.iter().map(|parameter| (parameter.name.into(), self.value(parameter, side)));
        Self { settings: values.collect(), ..self.clone() }
    }

    pub(crate) fn is_on(&self, switch: &Parameter) -> bool {
        // A switch does not depend on the side, so any will do.
        self.value(switch, 1) != 0.0
    }
}
