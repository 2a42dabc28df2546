//! `queens-cli`: arguments and printing. Results go to standard output, and all else to standard error.

mod arguments;
mod check;
mod count;
mod search;
mod settings;
mod streams;
pub mod usage;

use std::process::ExitCode;

use self::arguments::{Command, List, Puzzle, Solve};
use self::streams::{Failure, Outcome, note};
use crate::board::{Arrangement, BoardError, Size};
use crate::cancel::Cancel;
use crate::jobs::export::{Export, Source};
use crate::jobs::outlook;
use crate::notation::position_file;
use crate::play::puzzle;
use crate::solve::{self, Engine, Pool, large};
use crate::words::{counted, grouped};

pub fn main() -> ExitCode {
    let command = match usage::parse() {
        Ok(command) => command,
        Err(usage) => {
            note(usage);
            return ExitCode::from(2);
        }
    };
    let outcome = match command {
        Command::Count(arguments) => count::run(&arguments),
        Command::List(arguments) => list(&arguments),
        Command::Solve(arguments) => solve(&arguments),
        Command::Trace(arguments) => search::trace(&arguments),
        Command::Compare(arguments) => search::compare(&arguments),
        Command::Puzzle(arguments) => puzzle(&arguments),
        Command::Check(arguments) => check::run(&arguments),
    };
    ExitCode::from(outcome.map_or_else(Failure::tell, |yes| u8::from(!yes)))
}

fn list(arguments: &List) -> Outcome {
    let (limit, seed) = (arguments.any.or(arguments.limit), arguments.seed.unwrap_or(0));
    let source = match (arguments.any, arguments.scope.start.size) {
        (Some(_), Some(side)) if Size::new(side).is_err() && !arguments.scope.unique => {
            Source::Any { pool: Pool::Large(any_side(side)?), seed }
        }
        (Some(_), _) => {
            Source::Any { pool: Pool::Selected(streams::selection(&arguments.scope)?.into()), seed }
        }
        (None, _) => Source::Listed(streams::selection(&arguments.scope)?.into()),
    };
    if let Source::Listed(selection) = &source
        && let Some(warning) =
            outlook::of_list(selection, limit).or_else(|| Some(outlook::of_order(selection)?.into()))
    {
        note(format!("warning: {warning} --any K gives K solutions at once."));
    }
    let export = Export { source, format: arguments.format, limit, convention: arguments.convention.get() };
    export.format.check_fits(export.source.side())?;
    let bar = streams::bar("{spinner} {msg}", arguments.to.output.is_some());
    arguments.to.write(|out, cancel| {
        export.write(out, arguments.scope.engine(), cancel, |written| {
            bar.set_message(counted(written, "solution"))
        })
    })?;
    Ok(true)
}

fn any_side(side: usize) -> Result<usize, Failure> {
    if (1..=Arrangement::LARGEST).contains(&side) {
        return Ok(side);
    }
    Err(Failure::Because(format!(
        "the board size must be from 1 to {}, not {side}",
        grouped(Arrangement::LARGEST as u64)
    )))
}

fn solve(arguments: &Solve) -> Outcome {
    let cancel = Cancel::default();
    let solution = match arguments.start.size {
        Some(size) => {
            arguments.format.check_fits(any_side(size)?)?;
            large::solution(size, arguments.seed, &cancel)?
        }
        None => solve::finish(&arguments.start.position()?, arguments.seed.unwrap_or(0), &cancel)?,
    };
    let Some(solution) = solution else {
        note("There is no solution.");
        return Ok(false);
    };
    let export = Export {
        source: Source::One(solution.into()),
        format: arguments.format,
        limit: None,
        convention: arguments.convention.get(),
    };
    arguments.to.write(|out, cancel| export.write(out, Engine::default(), cancel, |_| {}))?;
    Ok(true)
}

fn puzzle(arguments: &Puzzle) -> Outcome {
    let size = Size::new(arguments.size).map_err(|_: BoardError| puzzle::PuzzleError::Size)?;
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..));
    let layout = puzzle::generate(size, arguments.difficulty, seed, &Cancel::default())?;
    arguments.to.write(|out, _| Ok(out.write_all(position_file::to_text(&layout).as_bytes())?))?;
    Ok(true)
}
