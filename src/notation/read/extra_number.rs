//! Decides whether the lists of one form have a number at one end that is no part of the board.

use super::draft::{Content, Draft, ListLabel, NumberKind};
use super::numbers::{EMPTY_ROW, MIN_CLEAR_SIZE, count_off_board, fits, own_base};
use super::options::Options;
use super::segments::LineSpan;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum ExtraNumber {
    #[default]
    None,
    /// The lists are numbered: `1,2,4,1,3` over `2,3,1,4,2`.
    First,
    /// Each list ends with a total: `2 4 1 3 26` over `3 1 4 2 42`.
    Last,
    /// The first number could be either, so the text is refused.
    Unclear,
}

impl ExtraNumber {
    /// All of the drafts have one form.
    pub fn of(drafts: &[&mut Draft], options: &Options) -> Self {
        let lists = Vec::from_iter(drafts.iter().map_while(|draft| match &draft.content {
            Content::Numbers(NumberKind::List(_), list) => Some(list.as_slice()),
            _ => None,
        }));
        if lists.is_empty() {
            return Self::None;
        }
        if let Some(slot) = unused_slot(&lists, options) {
            return slot;
        }
        match options.size {
            Some(size) => with_known_size(&lists, size),
            None => with_unknown_size(&lists, drafts),
        }
    }
}

/// Where size 4 is given, `[0, 2, 4, 1, 3]` and `[0, 3, 1, 4, 2]` are arrays whose first slot is not used.
fn unused_slot(lists: &[&[i32]], options: &Options) -> Option<ExtraNumber> {
    let are_one_longer = lists.iter().all(|list| options.expects(list.len().saturating_sub(1)));
    if !are_one_longer || lists.iter().all(|list| options.expects(list.len())) {
        return None;
    }
    // One list alone shows which slot is unused only by the usual filler in it.
    let may_be_unused =
        |slot: i32, rest: &[i32]| lists.len() > 1 || matches!(slot, 0 | EMPTY_ROW) && fits(rest);
    let (&first, rest) = lists[0].split_first()?;
    if lists.iter().all(|list| list.first() == Some(&first)) && may_be_unused(first, rest) {
        return Some(ExtraNumber::First);
    }
    let (&last, rest) = lists[0].split_last()?;
    if lists.iter().all(|list| list.last() == Some(&last)) && may_be_unused(last, rest) {
        return Some(ExtraNumber::Last);
    }
    None
}

fn with_known_size(lists: &[&[i32]], size: usize) -> ExtraNumber {
    let is_one_longer = lists[lists.len() - 1].len() == size + 1;
    let are_numbered = count_numbered(lists) == lists.len();
    if is_one_longer && (are_numbered || first_numbers_rise(lists) || all_start_too_large(lists)) {
        ExtraNumber::First
    } else {
        ExtraNumber::None
    }
}

fn with_unknown_size(lists: &[&[i32]], drafts: &[&mut Draft]) -> ExtraNumber {
    let are_several = lists.len() > 1;
    let last = lists[lists.len() - 1];
    // The numbering has outgrown the board, as in `92 8 4 1 3 6 2 7 5`.
    if are_several && first_numbers_rise(lists) && last.len() > MIN_CLEAR_SIZE && is_too_large(last[0], last)
    {
        return ExtraNumber::First;
    }
    if are_several && lists.iter().all(|list| ends_with_total(list)) {
        return ExtraNumber::Last;
    }

    let numbered = count_numbered(lists);
    let are_all_numbered = numbered == lists.len();
    let boards_after_first = lists.iter().take_while(|list| is_clear_board(&list[1..])).count();
    // The numbering holds for a whole paragraph, and fails only after a blank line.
    if !are_all_numbered
        && (2..=boards_after_first).contains(&numbered)
        && drafts[numbered].lines.first > drafts[numbered - 1].lines.last + 1
    {
        return ExtraNumber::Unclear;
    }
    if may_start_with_heading(lists, drafts[0].lines) {
        return ExtraNumber::Unclear;
    }
    if boards_after_first < lists.len() {
        return ExtraNumber::None;
    }

    if are_several {
        let has_numbering = are_all_numbered || all_start_too_large(lists);
        return if has_numbering { ExtraNumber::First } else { ExtraNumber::None };
    }
    // `Solution 1 2 4 1 3` is the first solution, but `Solution 3 2 4 1 3` may be a board of size 5.
    let has_label = matches!(drafts[0].content, Content::Numbers(NumberKind::List(ListLabel::Board), _));
    match (has_label, are_all_numbered) {
        (true, true) => ExtraNumber::First,
        (true, false) => ExtraNumber::Unclear,
        (false, _) => ExtraNumber::None,
    }
}

/// How many of the lists, from the first on, start with 1, 2, 3, … or with 0, 1, 2, …
fn count_numbered(lists: &[&[i32]]) -> usize {
    if !matches!(lists[0][0], 0 | 1) {
        return 0;
    }
    // The numbering may start again with another size.
    let follows =
        |[one, next]: &&[&[i32]; 2]| next[0] - 1 == one[0] || next[0] == 1 && one.len() != next.len();
    1 + lists.array_windows().take_while(follows).count()
}

/// With a number to a line, the 1 of `1`, `2`, `4`, `1`, `3` may be a heading. The rest must then reach the edge of its
/// board, and be as long as the next list.
fn may_start_with_heading(lists: &[&[i32]], lines: LineSpan) -> bool {
    let first = lists[0][0];
    let rest = &lists[0][1..];
    let has_a_number_to_a_line = (lines.last - lines.first) as usize == rest.len();
    has_a_number_to_a_line
        && (first == 1 || is_too_large(first, lists[0]))
        && is_clear_board(rest)
        && count_off_board(rest, rest.len() - 1, own_base(rest)) > 0
        && lists.get(1).is_none_or(|next| next.len() == rest.len())
}

fn first_numbers_rise(lists: &[&[i32]]) -> bool {
    lists.is_sorted_by(|one, next| one[0] < next[0])
}

fn all_start_too_large(lists: &[&[i32]]) -> bool {
    lists.iter().all(|list| is_too_large(list[0], list))
}

fn ends_with_total(list: &[i32]) -> bool {
    list.split_last().is_some_and(|(&last, rest)| is_too_large(last, list) && is_clear_board(rest))
}

/// Whether a number of the list is too large to be a column, even a wrong one that is off by one.
fn is_too_large(number: i32, list: &[i32]) -> bool {
    number > list.len() as i32 + 1
}

fn is_clear_board(list: &[i32]) -> bool {
    list.len() >= MIN_CLEAR_SIZE && fits(list)
}
