//! Decides which drafts are boards, by how they agree with the others in the text.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::{BOARD_LIKE, Draft, Evidence, Form, Kind, Shape, Title, counts_up, fits};
use super::error::Cause;
use super::form::{Extra, Facts};
use super::options::Options;
use super::placing::place;
use super::reading::{Board, Notation};

pub enum Outcome {
    Board(Board),
    Heading,
    Chatter,
    /// Passed over, though it looks like a board. The cause is the refusal if the text has no other.
    Doubtful(Option<Cause>),
}

/// What is known of each form met so far.
#[derive(Default)]
pub struct Agreement {
    forms: BTreeMap<Form, Facts>,
    /// The most that any form has, but for those that grow; and the sizes of such forms' boards.
    best: Evidence,
    sides: BTreeSet<usize>,
    /// Of any board, strings of digits among them.
    largest: Option<usize>,
}

impl Agreement {
    /// Takes in all drafts of a stretch, before any of them is decided.
    pub fn learn(&mut self, drafts: &mut [Draft], options: &Options) {
        (0..drafts.len()).for_each(|at| mark_if_heading(drafts, at));
        let mut by_form = BTreeMap::<_, Vec<_>>::new();
        for draft in drafts.iter_mut().filter(|draft| !matches!(draft.shape, Shape::Heading)) {
            by_form.entry(draft.form).or_default().push(draft);
        }
        for (form, drafts) in by_form {
            let facts = self.forms.entry(form).or_default();
            facts.add(drafts, options.size);
            if !facts.grows(form) {
                self.best = self.best.max(facts.evidence);
                self.sides.extend(facts.sides.iter().filter(|_| facts.evidence == Evidence::Full));
                self.largest = self.largest.max(facts.sides.last().copied());
            } else if form.is_attempt {
                self.best = self.best.max(facts.evidence.min(Evidence::Lone));
            }
        }
    }

    pub fn decide(&self, draft: Draft, options: &Options) -> Result<Outcome, Cause> {
        let Draft { lines, form, evidence, shape } = draft;
        let Some(facts) = self.forms.get(&form) else { return Ok(Outcome::Heading) };
        let is_taken = facts.evidence >= self.best.max(Evidence::Lone);
        let is_search = facts.grows(form) && self.best >= Evidence::Likely;
        // A few squares are only what is left over, beside a line that looks like a board.
        let has_only_scraps = matches!(self.best, Evidence::Lone | Evidence::Few);
        let (kind, numbers) = match shape {
            Shape::Heading => return Ok(Outcome::Heading),
            _ if is_search => return Ok(Outcome::Chatter),
            Shape::Faulty(cause) if is_taken || has_only_scraps => return Err(cause),
            Shape::Faulty(cause) => return Ok(Outcome::Doubtful(Some(cause))),
            Shape::Placed(..) if !is_taken => return Ok(Outcome::Chatter),
            Shape::Placed(notation, arrangement, layout) => {
                let board = Board::new(lines[0].into()..=lines[1].into(), notation, arrangement);
                return match (board.arrangement.side(), options.size) {
                    (found, Some(wanted)) if found != wanted => Err(Cause::OtherSize { found, wanted }),
                    _ => Ok(Outcome::Board(Board { layout, ..board })),
                };
            }
            Shape::Numbers(kind, numbers) => (kind, numbers),
        };
        let (length, is_bare, is_only) = (numbers.len(), !form.has_words, facts.drafts == 1);
        let placed = place(lines, kind, &numbers, facts, options);
        let has_board_s_length = || length >= BOARD_LIKE && self.sides.contains(&length);
        let is_total = kind == Kind::Digits && !is_bare && is_only && self.largest > Some(length);
        if !is_taken || is_total || evidence == Evidence::None && !facts.sides.contains(&length) {
            let (stray, is_alone) = (placed.ok().and_then(|(_, stray)| stray), self.best == Evidence::None);
            let is_like_a_board = match kind {
                Kind::List(_) => is_bare && has_board_s_length() || is_alone && length >= BOARD_LIKE,
                Kind::Digits => is_bare && (has_board_s_length() && stray.is_none() || is_alone),
                Kind::Pairs { .. } => false,
            };
            return Ok(if is_like_a_board { Outcome::Doubtful(stray) } else { Outcome::Chatter });
        }
        let (board, stray) = placed?;
        match stray.filter(|_| is_only) {
            _ if facts.extra == Extra::Unclear => Err(Cause::WhichStart),
            _ if facts.beginnings > 2 && facts.is_off && options.size.is_none() => Err(Cause::Growing),
            Some(cause) if evidence == Evidence::Full && (is_bare || has_board_s_length()) => Err(cause),
            Some(cause) => Ok(Outcome::Doubtful(Some(cause))),
            None => Ok(Outcome::Board(board)),
        }
    }
}

/// A list that counts up is the labels of a grid beside it, or the header of the lists under it.
fn mark_if_heading(drafts: &mut [Draft], at: usize) {
    let (before, [draft, after @ ..]) = drafts.split_at_mut(at) else { return };
    let Shape::Numbers(Kind::List(title), header) = &draft.shape else { return };
    let is_near =
        |other: &Draft| other.lines[0] <= draft.lines[1] + 2 && draft.lines[0] <= other.lines[1] + 2;
    let is_headed = |other: &mut Draft, is_under: bool| match &mut other.shape {
        Shape::Placed(Notation::Grid { .. }, board, _) => header.len().is_multiple_of(board.side()),
        Shape::Numbers(Kind::List(next_title), list) if is_under && header.len() >= BOARD_LIKE => {
            let is_numbered = list.len() == header.len() + 1 && list[0] <= 1 && fits(&list[1..]);
            *next_title = if is_numbered { Title::Board } else { *next_title };
            let is_axis = *title == Title::Axis && (other.form != draft.form || !draft.form.has_words);
            is_numbered || is_axis && list.len() == header.len()
        }
        _ => false,
    };
    let mut others = before.last_mut().into_iter().zip([false]).chain(after.iter_mut().zip([true]));
    if counts_up(header) && others.any(|(other, is_under)| is_near(other) && is_headed(other, is_under)) {
        draft.shape = Shape::Heading;
    }
}
