//! The marks of a class, and the report that each student is handed.

use super::Detail;
use crate::check::{Diagnosis, FileMark, MarkResult, Note, Report, Warning};
use crate::jobs::class::{Class, Student};
use crate::language::Language;
use crate::message::{Message, message};
use crate::outside_text::excerpt;
use crate::text::display_in_english;

// A table that is saved as CSV has its notes in English.
display_in_english!(Note);

/// It is the `$result` by which a message chooses.
impl From<MarkResult> for Message {
    fn from(result: MarkResult) -> Self {
        Self::Verbatim(result.name().into())
    }
}

impl MarkResult {
    pub(crate) fn message(self) -> Message {
        message!("mark-result", result = self)
    }
}

impl Note {
    pub(crate) fn message(&self) -> Message {
        match self {
            Self::Checked(report) => report.note(),
            Self::Unreadable(error) => message!("as-sentence", clause = error.message()),
            Self::Skipped(why) => message!("as-sentence", clause = why.message()),
            Self::Disagreement { one, other } => {
                message!("mark-disagreement", one = one.message(), other = other.message())
            }
            Self::ByHand { has_passed, comment } => {
                let verdict = message!("mark-by-hand", has_passed = *has_passed);
                match comment.trim() {
                    "" => verdict,
                    comment => verdict.then(excerpt(comment, usize::MAX).into()),
                }
            }
        }
    }
}

impl Report {
    /// The name of the text, its result and its note, on one line.
    pub(crate) fn result_of(&self, name: Message) -> Message {
        message!("mark-of-student", name, result = MarkResult::of(self), note = self.note())
    }

    fn note(&self) -> Message {
        if let Some(doubt) = self.doubts.first() {
            return doubt.message();
        }
        let outcome = self.summary().then(self.diagnosis.as_ref().map(Diagnosis::cause).unwrap_or_default());
        let warnings: Message = self.warnings().iter().map(Warning::message).collect();
        // A note leads with what has failed, but a warning must come before good news.
        if MarkResult::of(self).is_a_failure() { outcome.then(warnings) } else { warnings.then(outcome) }
    }
}

impl Student {
    /// The student's name, result and note, on one line.
    pub(crate) fn message(&self) -> Message {
        message!(
            "mark-of-student",
            name = &self.name.name,
            result = self.mark.grade,
            note = self.mark.note.message()
        )
    }
}

impl Class {
    /// The student's mark, and then the report on each of the student's files.
    pub fn report_for(&self, student: &Student, language: &Language) -> String {
        let mut text = language.say(student.message()) + "\n";
        if matches!(student.mark.grade, MarkResult::Skipped | MarkResult::Unreadable) {
            text += &language.say(message!("mark-what-to-hand-in"));
            text += "\n";
        }
        for &index in &student.files {
            text += "\n";
            text += &report_on(&self.members[index].mark, language);
        }
        text
    }
}

fn report_on(mark: &FileMark, language: &Language) -> String {
    let name = Message::from(&mark.file);
    let line = match &mark.note {
        Note::Checked(report) => return report.text(name, Detail::Findings, language),
        Note::Unreadable(error) => message!("report-unreadable", name, cause = error.message()),
        Note::Skipped(why) => message!("report-skipped", name, why = why.message()),
        note @ (Note::Disagreement { .. } | Note::ByHand { .. }) => {
            message!("name-and-value", name, value = note.message())
        }
    };
    language.say(line) + "\n"
}
