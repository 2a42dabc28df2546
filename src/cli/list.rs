//! The `list` command.

use super::arguments::ListArguments;
use super::failure::{CommandResult, Failure};
use super::input;
use super::output::{self, english, note};
use crate::board::Size;
use crate::jobs::export::{Export, Source};
use crate::jobs::outlook::{self, Outlook};
use crate::message::message;
use crate::solve::{Pool, Selection};

pub(super) fn run(arguments: &ListArguments) -> CommandResult {
    let limit = arguments.any.or(arguments.limit);
    let source = source(arguments)?;
    if let Source::Listed(selection) = &source
        && let Some(warning) = warning(selection, limit)
    {
        note(format!("warning: {warning} --any K gives K solutions at once."));
    }
    arguments.format.check_fits(source.side())?;
    let export = Export { source, format: arguments.format, limit, convention: arguments.convention.get() };
    let has_output_file = arguments.output.file().is_some();
    let bar = output::progress_bar("{spinner} {msg}", has_output_file);
    let report = |written| bar.set_message(english(message!("count-of-solutions", count = written)));
    output::to_destination(&arguments.output, |out, cancel| {
        export.write(out, arguments.selection.engine(), cancel, report)
    })?;
    Ok(true)
}

fn source(arguments: &ListArguments) -> Result<Source, Failure> {
    if arguments.any.is_none() {
        return Ok(Source::Listed(input::selection(&arguments.selection)?.into()));
    }
    let seed = arguments.seed.unwrap_or(0);
    if let Some(side) = arguments.selection.start.size
        && Size::new(side).is_err()
        && !arguments.selection.unique
    {
        input::check_large_side(side)?;
        return Ok(Source::Any { pool: Pool::Large(side), seed });
    }
    Ok(Source::Any { pool: Pool::Selected(input::selection(&arguments.selection)?.into()), seed })
}

fn warning(selection: &Selection, limit: Option<u64>) -> Option<Outlook> {
    outlook::of_list(selection, limit).or_else(|| outlook::of_order(selection))
}
