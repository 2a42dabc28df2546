//! What the notations with one number, pair or square to a line have in common.

use crate::notation::read::draft::{Content, Draft, Evidence, Form};
use crate::notation::read::numbers::counts_up;
use crate::notation::read::segments::Segment;

/// The items at the start of the block that have the form of the first, and that form. `item_in` finds the item of a
/// segment. Either no blank lines part the items, or a blank line follows each.
pub fn items<T>(
    block: &[Segment],
    item_in: impl Fn(&Segment) -> Option<(Form, T)>,
) -> Option<(Form, Vec<T>)> {
    let (form, first) = item_in(&block[0])?;
    let item_like_first = |segment: &Segment, after_gap: bool| {
        let (its_form, item) = item_in(segment)?;
        (its_form == form && segment.after_gap == after_gap).then_some(item)
    };
    let is_double_spaced =
        block.len() > 2 && block[1..3].iter().all(|segment| item_like_first(segment, true).is_some());
    let mut items = vec![first];
    items.extend(block[1..].iter().map_while(|segment| item_like_first(segment, is_double_spaced)));
    Some((form, items))
}

/// The number of queens on each board, if the rows or the columns go through a whole board again and again. It is 4
/// for the rows 1, 2, 3, 4, 1, 2, 3, 4.
pub fn queens_per_board(pairs: &[[i32; 2]]) -> Option<usize> {
    for axis in [0, 1] {
        let numbers: Vec<_> = pairs.iter().map(|pair| pair[axis]).collect();
        let length = 1 + numbers[1..].iter().take_while(|&&number| number != numbers[0]).count();
        let mut sorted = numbers[..length].to_vec();
        sorted.sort_unstable();
        if length > 2 && counts_up(&sorted) && numbers.chunks(length).all(|part| numbers.starts_with(part)) {
            return Some(length);
        }
    }
    None
}

/// Sentences such as `Queen at (1, 2)` have less evidence than bare lines, and little unless they are in order, which
/// means that they name each row or each column once.
pub fn draft(segments: &[Segment], form: Form, content: Content, is_in_order: bool) -> Draft {
    let mut draft = Draft::across(segments, form, content);
    if form.has_words {
        let most = if is_in_order { Evidence::Likely } else { Evidence::Few };
        draft.evidence = draft.evidence.min(most);
    }
    draft
}
