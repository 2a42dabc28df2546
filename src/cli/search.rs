//! What `trace` and `compare` share: the position that a search starts from, and its settings.

use std::path::Path;

use super::arguments::SearchArguments;
use super::failure::Failure;
use super::input;
use super::output::{english, note, path_text};
use super::settings::owners_of;
use crate::board::{Labels, Line, Position, Size};
use crate::trace::{Strategy, Tuning};

/// The position is returned as the user gave it. The caller transposes it for a search that fills by column.
pub(super) fn position_and_tuning(
    arguments: &SearchArguments,
    strategies: &[&Strategy],
) -> Result<(Position, Tuning), Failure> {
    let position = match &arguments.full_board {
        Some(path) => {
            check_all_are_local(strategies)?;
            read_full_board(path, arguments)?
        }
        None => input::start_position(&arguments.start)?,
    };
    check_settings(arguments, strategies, position.size())?;
    let tuning = Tuning {
        seed: arguments.seed,
        settings: arguments.settings.values.clone(),
        frees_queens: arguments.full_board.is_some(),
    };
    Ok((position, tuning))
}

pub(super) fn labels(arguments: &SearchArguments, size: Size) -> Labels {
    Labels::new(size, false).following(arguments.convention.get()).for_search()
}

/// Fails if a setting is out of range on this board, and notes each that none of the strategies has.
fn check_settings(arguments: &SearchArguments, strategies: &[&Strategy], size: Size) -> Result<(), Failure> {
    for (name, &value) in &arguments.settings.values {
        let Some(parameter) = strategies.iter().find_map(|strategy| strategy.parameter(name)) else {
            note(format!("--{name} changes nothing here: it is for {}.", owners_of(name)));
            continue;
        };
        if let Err(fault) = parameter.check(value, size.get()) {
            let wanted = english(fault.wanted());
            return Err(Failure::Because(format!("on the {size} board, --{name} must be {wanted}")));
        }
    }
    Ok(())
}

fn check_all_are_local(strategies: &[&Strategy]) -> Result<(), Failure> {
    match strategies.iter().find(|strategy| !strategy.is_local()) {
        Some(strategy) => Err(Failure::Because(format!(
            "--start is for a local search, and {} is none: choose one with --strategy",
            strategy.name
        ))),
        None => Ok(()),
    }
}

/// Reads the board of `--start`, which must have one queen in each line that the search fills.
fn read_full_board(path: &Path, arguments: &SearchArguments) -> Result<Position, Failure> {
    let board = input::position_in(path, &arguments.start.reading.options())?;
    let size = board.size();
    let name = path_text(path);
    if let Some(side) = arguments.start.size
        && side != size.get()
    {
        return Err(Failure::Because(format!("the board in {name} is {size}, and not of size {side}")));
    }
    let labels = labels(arguments, size);
    let turned = arguments.convention.get().turn(&board);
    for row in 0..size.get() {
        let queens = turned.queens.row(row).count_ones();
        if queens != 1 {
            let line = labels.true_line(Line::Row).name();
            return Err(Failure::Because(format!(
                "--start needs one queen in every {line}, and {} of {name} has {queens} queens",
                english(labels.row_name(row))
            )));
        }
    }
    Ok(board)
}
