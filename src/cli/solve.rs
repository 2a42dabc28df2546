//! The `solve` command.

use super::arguments::SolveArguments;
use super::failure::{CommandResult, Failure};
use super::input;
use super::output::{self, note};
use crate::board::Solution;
use crate::cancel::Cancel;
use crate::jobs::export::{Export, Source};
use crate::solve::{self, Engine, large};

pub(super) fn run(arguments: &SolveArguments) -> CommandResult {
    let Some(solution) = find_solution(arguments)? else {
        note("There is no solution.");
        return Ok(false);
    };
    let export = Export {
        source: Source::One(solution.into()),
        format: arguments.format,
        limit: None,
        convention: arguments.convention.get(),
    };
    output::to_destination(&arguments.output, |out, cancel| {
        export.write(out, Engine::default(), cancel, |_| {})
    })?;
    Ok(true)
}

fn find_solution(arguments: &SolveArguments) -> Result<Option<Solution>, Failure> {
    let cancel = Cancel::default();
    if let Some(side) = arguments.start.size {
        input::check_large_side(side)?;
        arguments.format.check_fits(side)?;
        return Ok(large::solution(side, arguments.seed, &cancel)?);
    }
    let position = input::start_position(&arguments.start)?;
    Ok(solve::finish(&position, arguments.seed.unwrap_or(0), &cancel)?)
}
