//! Decides which drafts are boards, by how they agree with the others in the text.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::{BOARD_LIKE, Draft, Evidence, Form, Kind, Shape, Title, counts_up, fits};
use super::error::Cause;
use super::form::{Extra, Facts};
use super::options::Options;
use super::placing::place;
use super::reading::{Notation, ParsedBoard};

pub enum Outcome {
    Board(ParsedBoard),
    Heading,
    Chatter,
    /// It is passed over, though it looks like a board. The cause is the refusal if the text has no other.
    Doubtful(Option<Cause>),
}

/// What is known of each form met so far.
#[derive(Default)]
pub struct Agreement {
    forms: BTreeMap<Form, Facts>,
    /// The most evidence that any form has, but for those that are a search's working.
    best: Evidence,
    /// The sizes of the boards that have full evidence.
    sure_sides: BTreeSet<usize>,
    /// The sizes of all boards, strings of digits among them.
    sides: BTreeSet<usize>,
    /// Whether the text logs queens as they are placed and taken back.
    has_moves: bool,
    /// The first line of any form that has several strings of digits.
    first_of_many_strings: Option<u32>,
}

impl Agreement {
    /// Takes in all drafts of a stretch, before any of them is decided.
    pub fn learn(&mut self, drafts: &mut [Draft], options: &Options) {
        for at in 0..drafts.len() {
            mark_if_heading(drafts, at);
        }
        let mut by_form = BTreeMap::<_, Vec<_>>::new();
        for draft in
            drafts.iter_mut().filter(|draft| !matches!(draft.shape, Shape::Heading | Shape::Count(_)))
        {
            by_form.entry(draft.form).or_default().push(draft);
        }
        for (form, drafts) in by_form {
            if let [first, _, ..] = &drafts[..]
                && matches!(first.shape, Shape::Numbers(Kind::Digits, _))
            {
                self.first_of_many_strings =
                    Some(self.first_of_many_strings.unwrap_or(u32::MAX).min(first.lines[0]));
            }
            let facts = self.forms.entry(form).or_default();
            facts.add(drafts, options);
            if facts.are_moves(form) {
                self.has_moves = true;
            } else if !facts.grows() {
                self.best = self.best.max(facts.evidence);
                self.sides.extend(&facts.sides);
                if facts.evidence == Evidence::Full {
                    self.sure_sides.extend(&facts.sides);
                }
            }
        }
    }

    pub fn decide(&self, draft: Draft, options: &Options) -> Result<Outcome, Cause> {
        if let Shape::Count(digits) = &draft.shape {
            // `Total: 14200` beside boards of size 5 could be one of them.
            let is_like_a_board = fits(digits) && self.sides.contains(&digits.len());
            return Ok(if is_like_a_board { Outcome::Doubtful(None) } else { Outcome::Chatter });
        }
        let Some(facts) = self.forms.get(&draft.form) else { return Ok(Outcome::Heading) };
        let has_boards = self.best >= Evidence::Likely;
        let is_a_move = self.has_moves
            && draft.form.has_words
            && (facts.are_moves(draft.form) || facts.evidence < Evidence::Likely);
        if matches!(draft.shape, Shape::Heading) {
            return Ok(Outcome::Heading);
        }
        if has_boards && (is_a_move || facts.grows()) {
            return Ok(Outcome::Chatter);
        }
        if is_a_move {
            return Ok(Outcome::Doubtful(Some(Cause::OnlyMoves)));
        }
        let is_taken = facts.evidence >= self.best.max(Evidence::Lone);
        // A few squares are only what is left over, beside a line that looks like a board.
        let has_only_scraps = matches!(self.best, Evidence::Lone | Evidence::Few);
        match draft.shape {
            Shape::Faulty(cause) if is_taken || has_only_scraps => Err(cause),
            Shape::Faulty(cause) => Ok(Outcome::Doubtful(Some(cause))),
            Shape::Placed(notation, arrangement, layout) => {
                let found = arrangement.side();
                if !is_taken && !self.is_told_in_sentences(draft.evidence, found) {
                    return Ok(Outcome::Chatter);
                }
                if let Some(wanted) = options.size.filter(|&wanted| wanted != found) {
                    return Err(Cause::OtherSize { found, wanted });
                }
                let board =
                    ParsedBoard::new(draft.lines[0].into()..=draft.lines[1].into(), notation, arrangement);
                Ok(Outcome::Board(ParsedBoard { layout, ..board }))
            }
            Shape::Numbers(kind, ref numbers) => self.decide_numbers(&draft, kind, numbers, facts, options),
            Shape::Heading | Shape::Count(_) => Ok(Outcome::Chatter),
        }
    }

    /// Eight lines like `Queen at (1, 5)` beside a grid of size 8 are a board too, and most often the same one.
    fn is_told_in_sentences(&self, evidence: Evidence, side: usize) -> bool {
        evidence == Evidence::Likely && self.sure_sides.contains(&side)
    }

    fn decide_numbers(
        &self,
        draft: &Draft,
        kind: Kind,
        numbers: &[i32],
        facts: &Facts,
        options: &Options,
    ) -> Result<Outcome, Cause> {
        let length = numbers.len();
        let is_bare = !draft.form.has_words;
        let is_only = facts.drafts == 1;
        let placed = place(draft.lines, kind, numbers, facts, options);
        let has_board_s_length = length >= BOARD_LIKE && self.sure_sides.contains(&length);
        let is_taken = facts.evidence >= self.best.max(Evidence::Lone)
            || matches!(kind, Kind::Pairs { .. }) && self.is_told_in_sentences(draft.evidence, length / 2);

        let is_labelled_number = kind == Kind::Digits && !is_bare && is_only;
        // `ID 21437658` above several strings of digits is a heading, and `Found 1420` beside longer ones a total.
        let is_heading =
            is_labelled_number && self.first_of_many_strings.is_some_and(|line| draft.lines[0] < line);
        let is_total = is_labelled_number && self.sides.last() > Some(&length);
        let is_far_off = draft.evidence == Evidence::None && !facts.sides.contains(&length);
        if !is_taken || is_heading || is_total || is_far_off {
            let stray = placed.ok().and_then(|(_, stray)| stray);
            let is_alone = self.best == Evidence::None;
            let is_like_a_board = match kind {
                Kind::List(_) => {
                    (is_bare || stray.is_none()) && has_board_s_length || is_alone && length >= BOARD_LIKE
                }
                Kind::Digits => {
                    stray.is_none() && (has_board_s_length || is_heading && !is_total) || is_bare && is_alone
                }
                Kind::Pairs { .. } => false,
            };
            return Ok(if is_like_a_board { Outcome::Doubtful(stray) } else { Outcome::Chatter });
        }

        let (board, stray) = placed?;
        if facts.extra == Extra::Unclear {
            return Err(Cause::WhichStart);
        }
        if facts.beginnings > 2 && facts.is_off && options.size.is_none() {
            return Err(Cause::Growing);
        }
        match stray {
            Some(cause) if is_only && draft.evidence == Evidence::Full && (is_bare || has_board_s_length) => {
                Err(cause)
            }
            Some(cause) if is_only => Ok(Outcome::Doubtful(Some(cause))),
            _ => Ok(Outcome::Board(board)),
        }
    }
}

/// A list that counts up, as `1 2 3 4`, is the labels of a grid beside it, or the header of the lists under it.
fn mark_if_heading(drafts: &mut [Draft], at: usize) {
    let (before, [draft, after @ ..]) = drafts.split_at_mut(at) else { return };
    let Shape::Numbers(Kind::List(title), header) = &draft.shape else { return };
    if !counts_up(header) {
        return;
    }
    let is_near =
        |other: &Draft| other.lines[0] <= draft.lines[1] + 2 && draft.lines[0] <= other.lines[1] + 2;
    let labels_a_grid = |other: &Draft| match &other.shape {
        Shape::Placed(Notation::Grid { .. }, board, _) => header.len().is_multiple_of(board.side()),
        _ => false,
    };
    let heads_a_list = |other: &mut Draft| {
        let Shape::Numbers(Kind::List(next_title), list) = &mut other.shape else { return false };
        if list.len() == header.len() + 1 && list[0] <= 1 && fits(&list[1..]) {
            // The list under a header has its own number first.
            *next_title = Title::Board;
            return true;
        }
        *title == Title::Axis
            && (other.form != draft.form || !draft.form.has_words)
            && list.len() == header.len()
    };
    let is_heading = before.last().is_some_and(|other| is_near(other) && labels_a_grid(other))
        || after.first_mut().is_some_and(|other| {
            is_near(other) && (labels_a_grid(other) || header.len() >= BOARD_LIKE && heads_a_list(other))
        });
    if is_heading {
        draft.shape = Shape::Heading;
    }
}
