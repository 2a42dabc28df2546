//! What the drafts of one form have in common, which decides how each of them is read.

use std::collections::BTreeSet;

use super::draft::{BOARD_LIKE, Draft, EMPTY, Evidence, Form, Kind, Shape, Title, count_off, fits, own_base};
use super::options::Options;

/// A number at one end of each list that is no part of its board.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Extra {
    #[default]
    None,
    First,
    Last,
    Unclear,
}

/// Where size 4 is given, `[0, 2, 4, 1, 3]` and `[0, 3, 1, 4, 2]` are arrays whose first slot is not used.
fn spare_entry(lists: &[&[i32]], options: &Options) -> Option<Extra> {
    let first = *lists.first()?;
    let is_one_longer = |list: &&[i32]| options.expects(list.len().saturating_sub(1));
    if !lists.iter().all(is_one_longer) || lists.iter().all(|list| options.expects(list.len())) {
        return None;
    }
    // One list alone shows which entry is spare only by its being the usual filler.
    let is_spare = |entry: i32| lists.len() > 1 || matches!(entry, 0 | EMPTY);
    let is_board = |rest: &[i32]| lists.len() > 1 || fits(rest);
    if lists.iter().all(|list| list.first() == first.first()) && is_spare(first[0]) && is_board(&first[1..]) {
        return Some(Extra::First);
    }
    let (&last, rest) = first.split_last()?;
    (lists.iter().all(|list| list.last() == Some(&last)) && is_spare(last) && is_board(rest))
        .then_some(Extra::Last)
}

/// Whether the lists are numbered, or end with a total.
fn extra(drafts: &[&mut Draft], options: &Options) -> Option<Extra> {
    let lists = Vec::from_iter(drafts.iter().map_while(|draft| match &draft.shape {
        Shape::Numbers(Kind::List(_), list) => Some(&list[..]),
        _ => None,
    }));
    if let Some(spare) = spare_entry(&lists, options) {
        return Some(spare);
    }
    let (last, several) = (*lists.last()?, lists.len() > 1);
    let is_titled = matches!(drafts[0].shape, Shape::Numbers(Kind::List(Title::Board), _));
    let is_board = |rest: &[i32]| rest.len() >= BOARD_LIKE && fits(rest);
    let is_far = |list: &[i32], end: usize| list[end] > list.len() as i32 + 1;
    let ends_with_total = |list: &&[i32]| is_far(list, list.len() - 1) && is_board(&list[..list.len() - 1]);
    // The numbering may start again with another size.
    let follows =
        |[one, next]: &&[&[i32]; 2]| next[0] - 1 == one[0] || next[0] == 1 && one.len() != next.len();
    let numbered =
        if matches!(lists[0][0], 0 | 1) { 1 + lists.array_windows().take_while(follows).count() } else { 0 };
    let (do_count, are_far) = (numbered == lists.len(), lists.iter().all(|list| is_far(list, 0)));
    let rises = lists.is_sorted_by(|one, next| one[0] < next[0]);
    let can_spare_first = lists.iter().take_while(|list| is_board(&list[1..])).count();
    let starts_a_block = |at: usize| drafts[at].lines[0] > drafts[at - 1].lines[1] + 1;
    // With a number to a line, the first may be a heading, if the rest spans a board like any that follows.
    let (first, rest, [top, bottom]) = (lists[0], &lists[0][1..], drafts[0].lines);
    let has_rest = can_spare_first > 0 && count_off(rest, rest.len() - 1, own_base(rest)) > 0;
    let may_be_headed =
        (bottom - top) as usize == rest.len() && (first[0] == 1 || is_far(first, 0)) && has_rest;
    Some(match options.size {
        Some(size) if size + 1 == last.len() && (rises || are_far || do_count) => Extra::First,
        Some(_) => Extra::None,
        _ if several && rises && last.len() > BOARD_LIKE && is_far(last, 0) => Extra::First,
        _ if several && lists.iter().all(ends_with_total) => Extra::Last,
        // The numbering holds for a whole block, and fails only in the next.
        _ if !do_count && (2..=can_spare_first).contains(&numbered) && starts_a_block(numbered) => {
            Extra::Unclear
        }
        _ if may_be_headed && lists.get(1).is_none_or(|next| next.len() == rest.len()) => Extra::Unclear,
        _ if can_spare_first < lists.len() => Extra::None,
        _ if several && are_far || do_count && (several || is_titled) => Extra::First,
        _ if is_titled && !several => Extra::Unclear,
        _ => Extra::None,
    })
}

#[derive(Default)]
pub struct Facts {
    pub extra: Extra,
    pub drafts: usize,
    pub evidence: Evidence,
    /// The sizes of its boards, but for lists that run off theirs.
    pub sides: BTreeSet<usize>,
    has_zero: bool,
    /// Whether some list is off its board counted from 0, and whether some is off by its own base too.
    is_off_from_zero: bool,
    pub is_off: bool,
    changes_length: bool,
    /// How many of its lists are off their board.
    lists_off: usize,
    /// Whether some list is too short for a board of size 4.
    has_short_list: bool,
    /// Whether it has a few squares that are no whole board, in sentences of their own.
    has_stray_squares: bool,
    /// How many of its drafts are the start of the next.
    pub beginnings: usize,
}

impl Facts {
    /// Takes in the form's drafts of one stretch, and drops their extra numbers.
    pub fn add(&mut self, drafts: Vec<&mut Draft>, options: &Options) {
        if self.drafts < 2 {
            self.extra = extra(&drafts, options).unwrap_or_default();
        }
        self.drafts += drafts.len();
        let mut previous: &[i32] = &[];
        for Draft { shape, evidence, .. } in drafts {
            if let (Shape::Numbers(_, list), Extra::First | Extra::Last) = (&mut *shape, self.extra)
                && list.len() > 1
            {
                list.remove(if self.extra == Extra::First { 0 } else { list.len() - 1 });
                *evidence = shape.evidence();
            }
            self.evidence = self.evidence.max(*evidence);
            if let Shape::Placed(_, board, _) = shape {
                self.sides.insert(board.side());
            }
            let Shape::Numbers(kind, numbers) = shape else { continue };
            let (length, base) = (numbers.len(), own_base(numbers));
            self.has_zero |= base == 0;
            if matches!(kind, Kind::Pairs { .. }) {
                self.has_stray_squares |=
                    *evidence < Evidence::Likely && !matches!(numbers[..], [0, 0] | [1, 1]);
            } else {
                self.lists_off += usize::from(!fits(numbers));
                self.has_short_list |= length < BOARD_LIKE;
            }
            if !previous.is_empty() && previous.len() != length {
                self.changes_length = true;
                self.beginnings += usize::from(numbers.starts_with(previous));
            }
            // What is no board by itself has no say in where the others count from.
            if !matches!(kind, Kind::Pairs { .. }) && *evidence > Evidence::None {
                let is_off = count_off(numbers, length, base) > 0;
                self.is_off |= is_off;
                self.is_off_from_zero = self.is_off_from_zero || count_off(numbers, length, 0) > 0;
                self.sides.extend((!is_off).then_some(length));
            }
            previous = numbers;
        }
    }

    /// From 0 if any holds a 0, unless that puts some off the board while each fits a base of its own.
    pub fn base(&self, numbers: &[i32]) -> u32 {
        let are_mixed = self.has_zero && self.is_off_from_zero && !self.is_off;
        if are_mixed { own_base(numbers) } else { u32::from(!self.has_zero) }
    }

    /// Whether these are the partial placements that a search prints on its way: `[0]`, `[0, 2]`, `[0, 2, 4]`. The
    /// solutions of several sizes change their length too, but seldom run off their boards.
    pub fn grows(&self) -> bool {
        let starts_small = self.beginnings > 0 && (self.has_short_list || self.has_stray_squares);
        self.changes_length && (starts_small || self.lists_off > 1 && 2 * self.lists_off >= self.drafts)
    }

    /// Whether these are lines like `Placing queen at (1, 2)`, which come in runs of changing length.
    pub fn are_moves(&self, form: Form) -> bool {
        form.has_words && self.has_stray_squares && self.changes_length
    }
}
