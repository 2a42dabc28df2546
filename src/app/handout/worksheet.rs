//! The pages of a worksheet: those of every variant, and after them those of every key.

use super::choices::WorksheetChoices;
use super::draft::Refusal;
use super::pages::Handout;
use super::wording::Wording;
use crate::cancel::Cancel;
use crate::language::Language;
use crate::message::{Message, message};
use crate::scene::{Heading, worksheet_pages};
use crate::worksheet::variants;

/// Returns `None` if it is cancelled.
pub(super) fn make(
    choices: WorksheetChoices,
    language: &Language,
    cancel: &Cancel,
) -> Option<Result<Handout, Refusal>> {
    if choices.questions().next().is_none() {
        return Some(Err(Refusal::plain(message!("worksheet-nothing-asked"))));
    }
    let WorksheetChoices { size, seed, convention, paper, .. } = choices;
    let mut pages = Vec::new();
    let mut keys = Vec::new();
    for (number, variant) in (1_usize..).zip(variants(size, seed, choices.variants, cancel).ok()?) {
        cancel.check().ok()?;
        let wording = Wording { variant: &variant, convention };
        let foot = message!("worksheet-foot", number, seed, size, convention = convention.name());

        let heading = Heading {
            title: message!("worksheet-title", number),
            asks_for_name: true,
            introduction: message!("worksheet-introduction", first = convention.first()),
            foot: foot.clone(),
        };
        let questions: Vec<_> = choices.questions().map(|question| wording.question(question)).collect();
        pages.extend(worksheet_pages(&heading, &questions, paper, language));

        let title = message!("worksheet-key-title", number);
        let heading = Heading { title, asks_for_name: false, introduction: Message::NONE, foot };
        let answers: Vec<_> = choices.questions().map(|question| wording.answer(question)).collect();
        keys.extend(worksheet_pages(&heading, &answers, paper, language));
    }
    let key_pages = keys.len();
    pages.extend(keys);
    Some(Ok(Handout::Worksheet { pages, key_pages }))
}
