//! The flags for the strategies' settings, which are made from what the strategies say of themselves.

use std::collections::BTreeMap;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::output::{english, in_usual_convention};
use crate::board::Size;
use crate::message::Message;
use crate::trace::{Parameter, ParameterKind, Strategy, Tuning};

const HEADING: &str = "Settings of the strategies";

pub(super) struct SettingArguments {
    /// The value of each flag that was given, by its name. A switch is 1 for on, and 0 for off.
    pub values: BTreeMap<String, f64>,
}

/// The names of the strategies that have this setting, such as "annealing and genetic".
pub(super) fn owners_of(name: &str) -> String {
    let owners = Strategy::all().filter(|strategy| strategy.parameter(name).is_some());
    english(Message::list(owners.map(|strategy| strategy.name)))
}

/// A number has one flag. A switch has a second, which turns it off.
fn flags(parameter: &'static Parameter) -> Vec<Arg> {
    let meaning = in_usual_convention(parameter.meaning);
    let flag = Arg::new(parameter.name)
        .long(parameter.name)
        .help(format!("{meaning}; for {}", owners_of(parameter.name)))
        .help_heading(HEADING);
    let placeholder = match parameter.kind {
        ParameterKind::Switch => return vec![flag.action(ArgAction::SetTrue), off_flag(parameter)],
        ParameterKind::Whole { .. } | ParameterKind::Queens => "K",
        ParameterKind::Decimal { placeholder, .. } => placeholder,
    };
    // The board's size is not known yet, so the value is checked again when it is.
    let parse = |text: &str| {
        parameter
            .parse(text, Size::LARGEST)
            .map_err(|fault| format!("it must be {}", english(fault.wanted())))
    };
    vec![flag.value_name(placeholder).allow_negative_numbers(true).value_parser(parse)]
}

/// Of a switch's two flags, the last that is given counts.
fn off_flag(switch: &Parameter) -> Arg {
    let default = if Tuning::default().is_on(switch) { "on" } else { "off" };
    Arg::new(off_name(switch.name))
        .long(off_name(switch.name))
        .help(format!("Turn off --{}, which is {default} by default", switch.name))
        .help_heading(HEADING)
        .action(ArgAction::SetTrue)
        .overrides_with(switch.name)
}

fn off_name(name: &str) -> String {
    format!("no-{name}")
}

impl Args for SettingArguments {
    fn augment_args(command: Command) -> Command {
        command.args(Parameter::all().into_iter().flat_map(flags))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for SettingArguments {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut values = BTreeMap::new();
        for &Parameter { name, kind, .. } in Parameter::all() {
            if matches!(kind, ParameterKind::Switch) {
                if matches.get_flag(name) {
                    values.insert(name.to_owned(), 1.0);
                } else if matches.get_flag(&off_name(name)) {
                    values.insert(name.to_owned(), 0.0);
                }
            } else if let Some(&value) = matches.get_one::<f64>(name) {
                values.insert(name.to_owned(), value);
            }
        }
        Ok(Self { values })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
