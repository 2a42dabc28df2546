//! Decides which drafts are boards, by how they agree with the others in the text.

use std::collections::{BTreeMap, BTreeSet};

use super::draft::{Content, Draft, Evidence, Form, ListLabel, NumberKind};
use super::error::Cause;
use super::extra_number::ExtraNumber;
use super::form_facts::FormFacts;
use super::numbers::{MIN_CLEAR_SIZE, counts_up, fits};
use super::options::Options;
use super::placing::{PlacedNumbers, place};
use super::reading::{Notation, ParsedBoard};

pub enum Decision {
    Board(ParsedBoard),
    /// It belongs to the boards beside it, and does not count as passed over.
    Heading,
    PassedOver,
    /// It is passed over, though it looks like a board. The cause is the refusal if the text has no board.
    Doubtful(Option<Cause>),
}

/// What is known of each form met so far. Logs of moves and partial placements do not count as boards here.
#[derive(Default)]
pub struct Agreement {
    forms: BTreeMap<Form, FormFacts>,
    /// The most evidence that any form has.
    best: Evidence,
    /// The sizes of the boards that have full evidence.
    sure_sides: BTreeSet<usize>,
    /// The sizes of all boards, strings of digits among them.
    sides: BTreeSet<usize>,
    /// Whether the text logs queens as they are placed and taken back.
    has_moves: bool,
    /// The first line of any form that has several strings of digits.
    first_line_of_digits: Option<u32>,
}

impl Agreement {
    /// Takes in all drafts of a batch, before any of them is decided.
    pub fn learn(&mut self, drafts: &mut [Draft], options: &Options) {
        for at in 0..drafts.len() {
            mark_if_heading(drafts, at);
        }
        let mut by_form = BTreeMap::<_, Vec<_>>::new();
        for draft in drafts {
            if !matches!(draft.content, Content::Heading | Content::Count(_)) {
                by_form.entry(draft.form).or_default().push(draft);
            }
        }
        for (form, drafts) in by_form {
            self.learn_form(form, drafts, options);
        }
    }

    fn learn_form(&mut self, form: Form, drafts: Vec<&mut Draft>, options: &Options) {
        if drafts.len() > 1 && matches!(drafts[0].content, Content::Numbers(NumberKind::Digits, _)) {
            let line = drafts[0].lines.first;
            if self.first_line_of_digits.is_none_or(|known| line < known) {
                self.first_line_of_digits = Some(line);
            }
        }
        let facts = self.forms.entry(form).or_default();
        facts.add(drafts, options);
        if facts.are_moves(form) {
            self.has_moves = true;
        } else if !facts.are_partial_placements() {
            self.best = self.best.max(facts.evidence);
            self.sides.extend(&facts.sides);
            if facts.evidence == Evidence::Full {
                self.sure_sides.extend(&facts.sides);
            }
        }
    }

    /// An error refuses the whole text.
    pub fn decide(&self, draft: Draft, options: &Options) -> Result<Decision, Cause> {
        if let Content::Count(digits) = &draft.content {
            // `Total: 14200` beside boards of size 5 could be one of them.
            let looks_like_board = fits(digits) && self.sides.contains(&digits.len());
            return Ok(if looks_like_board { Decision::Doubtful(None) } else { Decision::PassedOver });
        }
        if matches!(draft.content, Content::Heading) {
            return Ok(Decision::Heading);
        }
        // `learn` has seen the form of every other draft.
        let facts = &self.forms[&draft.form];

        let has_boards = self.best >= Evidence::Likely;
        let is_move = self.has_moves
            && draft.form.has_words
            && (facts.are_moves(draft.form) || facts.evidence < Evidence::Likely);
        if has_boards && (is_move || facts.are_partial_placements()) {
            return Ok(Decision::PassedOver);
        }
        if is_move {
            return Ok(Decision::Doubtful(Some(Cause::OnlyMoves)));
        }

        match draft.content {
            Content::Faulty(cause) => {
                // Where only a few squares could be read, the faulty line is more likely to be the board.
                let has_only_scraps = matches!(self.best, Evidence::Lone | Evidence::Few);
                if self.is_best(facts) || has_only_scraps {
                    return Err(cause);
                }
                Ok(Decision::Doubtful(Some(cause)))
            }
            Content::Placed(notation, arrangement, layout) => {
                let found = arrangement.side();
                if !self.is_best(facts) && !self.is_told_in_sentences(draft.evidence, found) {
                    return Ok(Decision::PassedOver);
                }
                if let Some(wanted) = options.size
                    && wanted != found
                {
                    return Err(Cause::OtherSize { found, wanted });
                }
                let board = ParsedBoard::new(draft.lines.range(), notation, arrangement);
                Ok(Decision::Board(ParsedBoard { layout, ..board }))
            }
            Content::Numbers(kind, ref numbers) => self.decide_numbers(&draft, kind, numbers, facts, options),
            Content::Heading | Content::Count(_) => Ok(Decision::PassedOver),
        }
    }

    /// Whether a form has some evidence, and no other has more.
    fn is_best(&self, facts: &FormFacts) -> bool {
        facts.evidence > Evidence::None && facts.evidence >= self.best
    }

    /// Eight lines like `Queen at (1, 5)` beside a grid of size 8 are a board too, and most often the same one.
    fn is_told_in_sentences(&self, evidence: Evidence, side: usize) -> bool {
        evidence == Evidence::Likely && self.sure_sides.contains(&side)
    }

    fn decide_numbers(
        &self,
        draft: &Draft,
        kind: NumberKind,
        numbers: &[i32],
        facts: &FormFacts,
        options: &Options,
    ) -> Result<Decision, Cause> {
        let length = numbers.len();
        let placed = place(draft.lines, kind, numbers, facts, options);
        let is_bare = !draft.form.has_words;
        let is_alone_in_form = facts.drafts == 1;
        let is_as_long_as_boards = length >= MIN_CLEAR_SIZE && self.sure_sides.contains(&length);
        let are_pairs = matches!(kind, NumberKind::Pairs { .. });
        let has_evidence =
            self.is_best(facts) || are_pairs && self.is_told_in_sentences(draft.evidence, length / 2);

        // `ID 21437658` above several strings of digits is a heading, and `Found 1420` beside longer ones a total.
        let is_labelled_number = kind == NumberKind::Digits && !is_bare && is_alone_in_form;
        let is_heading =
            is_labelled_number && self.first_line_of_digits.is_some_and(|line| draft.lines.first < line);
        let is_total = is_labelled_number && self.sides.last().is_some_and(|&largest| largest > length);
        // `8 92 2057` under `2 4 1 3` is no wrong board, as it has another length.
        let is_statistics = draft.evidence == Evidence::None && !facts.sides.contains(&length);

        if !has_evidence || is_heading || is_total || is_statistics {
            let off_board = placed.ok().and_then(|placed| placed.off_board);
            let fits = off_board.is_none();
            let has_no_boards = self.best == Evidence::None;
            let looks_like_board = match kind {
                NumberKind::List(_) => {
                    (is_bare || fits) && is_as_long_as_boards || has_no_boards && length >= MIN_CLEAR_SIZE
                }
                NumberKind::Digits => {
                    fits && (is_as_long_as_boards || is_heading && !is_total) || is_bare && has_no_boards
                }
                NumberKind::Pairs { .. } => false,
            };
            return Ok(if looks_like_board { Decision::Doubtful(off_board) } else { Decision::PassedOver });
        }

        let PlacedNumbers { board, off_board } = placed?;
        if facts.extra_number == ExtraNumber::Unclear {
            return Err(Cause::WhichStart);
        }
        if facts.grow_off_board() && options.size.is_none() {
            return Err(Cause::Growing);
        }
        // `2 4 1 5` is a wrong board among others of its form. Alone, it may be no board at all.
        if is_alone_in_form && let Some(cause) = off_board {
            if draft.evidence == Evidence::Full && (is_bare || is_as_long_as_boards) {
                return Err(cause);
            }
            return Ok(Decision::Doubtful(Some(cause)));
        }
        Ok(Decision::Board(board))
    }
}

/// Makes a heading of a list that counts up, as `1 2 3 4` does, if it labels a grid beside it or the lists under it.
fn mark_if_heading(drafts: &mut [Draft], at: usize) {
    let (before, [draft, after @ ..]) = drafts.split_at_mut(at) else { return };
    let Content::Numbers(NumberKind::List(label), header) = &draft.content else { return };
    if !counts_up(header) {
        return;
    }
    let previous = before.last().filter(|previous| are_near(draft, previous));
    let next = after.first_mut().filter(|next| are_near(draft, next));

    let labels_grid = |other: &Draft| match &other.content {
        Content::Placed(Notation::Grid { .. }, board, _) => header.len().is_multiple_of(board.side()),
        _ => false,
    };
    if previous.is_some_and(labels_grid) || next.as_deref().is_some_and(labels_grid) {
        draft.content = Content::Heading;
        return;
    }

    let Some(next) = next else { return };
    let Content::Numbers(NumberKind::List(next_label), list) = &mut next.content else { return };
    if header.len() < MIN_CLEAR_SIZE {
        return;
    }
    // `1 2 3 4` over `1 2 4 1 3`: the list has its own number first.
    let is_numbered = list.len() == header.len() + 1 && list[0] <= 1 && fits(&list[1..]);
    if is_numbered {
        *next_label = ListLabel::Board;
    }
    // `Row: 1 2 3 4` over `Col: 2 4 1 3`. With the same word before both, they are two boards.
    let have_same_words = next.form == draft.form && draft.form.has_words;
    let is_other_axis = *label == ListLabel::Axis && !have_same_words && list.len() == header.len();
    if is_numbered || is_other_axis {
        draft.content = Content::Heading;
    }
}

/// Whether at most one line stands between two drafts.
fn are_near(one: &Draft, other: &Draft) -> bool {
    other.lines.first <= one.lines.last + 2 && one.lines.first <= other.lines.last + 2
}
