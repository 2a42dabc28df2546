//! The one layout of a report, which the terminal, a saved file and the window all follow.

mod diagnosis;
mod doubts;
mod findings;
mod marks;
mod summary;

use crate::board::Arrangement;
use crate::check::{Choice, Exhibit, Report};
use crate::language::Language;
use crate::message::{Message, message};
use crate::notation::grid_text;
pub use summary::blocked_offer;

/// How much of a report is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Summary,
    /// The summary, and a line for each board that is wrong or repeated.
    Findings,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReportLine {
    pub kind: LineKind,
    pub message: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LineKind {
    Warning,
    Verdict {
        is_good: bool,
    },
    /// It stands in place of a verdict.
    Unsure,
    Cause,
    Plain,
    /// It is about the board with this index.
    Finding(u64),
    /// Lines of the text, beside the board that was made of them.
    Exhibit(Exhibit),
    /// What would settle the doubt above.
    Choices(Vec<Choice>),
    Missing(Arrangement),
    Remark,
}

impl LineKind {
    fn with(self, message: Message) -> ReportLine {
        ReportLine { kind: self, message }
    }
}

fn exhibit_line(exhibit: &Exhibit) -> ReportLine {
    LineKind::Exhibit(exhibit.clone()).with(exhibit.to_string().into())
}

/// Lists the first marks of so many, and trails off if they are not all.
fn first_of(marks: impl Iterator<Item = String>, count: usize) -> Message {
    let mut marks: Vec<_> = marks.map(Message::from).collect();
    if marks.len() < count {
        marks.push("…".into());
    }
    Message::series(marks)
}

impl Report {
    /// What matters most, in this order: warnings, the task's verdict, the bug, and the counts. Doubts take the place
    /// of them all.
    pub fn headlines(&self) -> Vec<ReportLine> {
        if self.is_unsure() {
            return self.lines_of_doubt();
        }
        let mut lines: Vec<_> =
            self.warnings().iter().map(|warning| LineKind::Warning.with(warning.message())).collect();
        if let Some(verdict) = self.verdict() {
            lines.push(LineKind::Verdict { is_good: self.passes() == Some(true) }.with(verdict));
        }
        if let Some(diagnosis) = &self.diagnosis {
            lines.push(LineKind::Cause.with(diagnosis.cause()));
            lines.extend(diagnosis.other_causes().into_iter().map(|cause| LineKind::Cause.with(cause)));
            lines.push(LineKind::Plain.with(diagnosis.evidence()));
        }
        let is_flawless = self.wrong == 0 && lines.is_empty() && self.is_complete();
        let kind = if self.task.is_none() && (is_flawless || self.wrong > 0) {
            LineKind::Verdict { is_good: is_flawless }
        } else {
            LineKind::Plain
        };
        lines.push(kind.with(self.summary()));
        if self.wrong > 0 {
            lines.extend(blocked_offer(&self.reading).map(|offer| LineKind::Plain.with(offer)));
        }
        lines
    }

    fn lines_of_doubt(&self) -> Vec<ReportLine> {
        let mut lines = vec![LineKind::Unsure.with(message!("report-unsure"))];
        for doubt in &self.doubts {
            lines.push(LineKind::Warning.with(doubt.message()));
            lines.extend(doubt.exhibits.iter().map(exhibit_line));
            lines.extend(doubt.advice().map(|advice| LineKind::Choices(doubt.choices.clone()).with(advice)));
        }
        lines
    }

    /// The boards that are wrong or repeated, if `detail` asks for them, and the solutions that are missing.
    pub(crate) fn particulars(&self, detail: Detail) -> Vec<ReportLine> {
        let mut lines = Vec::new();
        if self.is_unsure() {
            return lines;
        }
        if detail == Detail::Findings {
            for finding in self.findings() {
                lines.push(LineKind::Finding(finding.place.board - 1).with(finding.message()));
                lines.extend(finding.exhibit.as_ref().map(exhibit_line));
            }
            lines.extend(self.more_findings().map(|more| LineKind::Remark.with(more)));
        }
        for coverage in &self.coverage {
            lines.push(LineKind::Plain.with(self.coverage_message(coverage)));
            for solution in coverage.named().iter().take(self.most_missing()) {
                lines.push(LineKind::Missing(solution.clone()).with(coverage.spelt(solution).into()));
            }
            if !coverage.named().is_empty() && !coverage.is_spelt_as_the_list() {
                lines.push(LineKind::Remark.with(message!("coverage-legend")));
            }
        }
        lines
    }

    /// The whole report on the text that is called `name`, as it is printed, copied and saved.
    pub fn text(&self, name: Message, detail: Detail, language: &Language) -> String {
        let mut text =
            language.say(message!("report-heading", name, reading = self.reading.message())) + "\n";
        if let Some(position) = &self.position {
            text += &indented(&language.say(message!("report-position")), 1);
            text += &indented(&grid_text(position), 2);
        }
        for ReportLine { kind, message } in self.headlines().into_iter().chain(self.particulars(detail)) {
            let depth = if matches!(kind, LineKind::Missing(_) | LineKind::Exhibit(_)) { 2 } else { 1 };
            text += &indented(&language.say(message), depth);
        }
        text
    }
}

fn indented(text: &str, depth: usize) -> String {
    let indent = "  ".repeat(depth);
    text.lines().map(|line| format!("{indent}{line}\n")).collect()
}
