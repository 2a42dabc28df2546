//! A report as plain text, for the terminal and for a saved file alike.

use std::io::{self, Write};

use super::report::Report;

/// How much of a report is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Summary,
    /// The summary, and a line for each board that is wrong or repeated.
    Findings,
}

/// Writes the report on the text that is called `name`.
pub fn write_report(name: &str, report: &Report, detail: Detail, mut out: impl Write) -> io::Result<()> {
    writeln!(out, "{name}: {}.", report.reading)?;
    for headline in report.headlines() {
        writeln!(out, "  {headline}")?;
    }
    if detail == Detail::Findings {
        for finding in report.findings() {
            writeln!(out, "  {finding}")?;
        }
        if let Some(more) = report.unnamed() {
            writeln!(out, "  {more}")?;
        }
    }
    for coverage in &report.coverage {
        writeln!(out, "  {}", coverage.sentence(report.most_missing()))?;
        for solution in coverage.named().iter().take(report.most_missing()) {
            writeln!(out, "    {}", coverage.spelt(solution))?;
        }
        if let Some(legend) = coverage.legend() {
            writeln!(out, "  {legend}")?;
        }
    }
    Ok(())
}
