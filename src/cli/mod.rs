//! `queens-cli`: arguments and printing. Results go to standard output, and all else to standard error.

mod arguments;
mod check;
mod count;
mod search;
mod streams;
pub mod usage;

use std::process::ExitCode;

use self::arguments::{Command, List, Puzzle, Solve};
use self::streams::{Failure, Outcome, note};
use crate::board::{Arrangement, BoardError, Size};
use crate::cancel::Cancel;
use crate::jobs::export::{Export, Source};
use crate::notation::position_file;
use crate::play::puzzle;
use crate::solve::{self, Engine, large};
use crate::words::{counted, grouped};

pub fn main() -> ExitCode {
    let outcome = match usage::parse() {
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
    let selection = streams::selection(&arguments.scope)?;
    let export =
        Export { source: Source::Listed(selection.into()), format: arguments.format, limit: arguments.limit };
    let bar = streams::bar("{spinner} {msg}", arguments.to.output.is_some());
    arguments.to.write(|out, cancel| {
        export.write(out, arguments.scope.engine(), cancel, |written| {
            bar.set_message(counted(written, "solution"))
        })
    })?;
    Ok(true)
}

fn solve(arguments: &Solve) -> Outcome {
    let cancel = Cancel::default();
    let solution = match arguments.start.size {
        Some(size @ 1..=Arrangement::LARGEST) => {
            arguments.format.check_fits(size)?;
            large::solution(size, arguments.seed, &cancel)?
        }
        Some(size) => {
            let largest = grouped(Arrangement::LARGEST as u64);
            return Err(Failure::Because(format!("the board size must be from 1 to {largest}, not {size}")));
        }
        None => solve::finish(&arguments.start.position()?, arguments.seed.unwrap_or(0), &cancel)?,
    };
    let Some(solution) = solution else {
        note("There is no solution.");
        return Ok(false);
    };
    let export = Export { source: Source::One(solution.into()), format: arguments.format, limit: None };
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
