//! Blocks with one item to a line, and the plainest of them: a list with a number to a line.

use super::draft::{counts_up, fits, is_far_off};
use super::scan::Scan;
use super::{BOARD_LIKE, Cause, Draft, Evidence, Form, Options, Piece, Shape, digits, symbols};

/// The form of the first piece, and what `item` finds in each that has it. They stand together, or all apart.
pub fn items<T>(block: &[Piece], item: impl Fn(&Piece) -> Option<(Form, T)>) -> Option<(Form, Vec<T>)> {
    let (form, first) = item(&block[0])?;
    let alike = |piece: &Piece, after_gap| {
        item(piece).filter(|found| found.0 == form && piece.after_gap == after_gap)
    };
    let is_spaced = block.len() > 2 && block[1..3].iter().all(|piece| alike(piece, true).is_some());
    let others = block[1..].iter().map_while(|piece| Some(alike(piece, is_spaced)?.1));
    Some((form, [first].into_iter().chain(others).collect()))
}

/// Boards follow each other where the rows, or the columns, count up again and again. Also whether they do.
pub fn board_length(pairs: &[[i32; 2]]) -> (usize, bool) {
    for axis in [0, 1] {
        let numbers: Vec<_> = pairs.iter().map(|pair| pair[axis]).collect();
        let length = 1 + numbers[1..].iter().take_while(|&&number| number != numbers[0]).count();
        let mut sorted = numbers[..length].to_vec();
        sorted.sort_unstable();
        if length > 2 && counts_up(&sorted) && numbers.chunks(length).all(|part| numbers.starts_with(part)) {
            return (length, true);
        }
    }
    (pairs.len(), false)
}

/// Sentences that each name a square or a column are a board only by their order, and never as surely.
pub fn draft(pieces: &[Piece], form: Form, shape: Shape, is_orderly: bool) -> Draft {
    let draft = Draft::across(pieces, form, shape);
    let most = if is_orderly { Evidence::Likely } else { Evidence::Few };
    Draft { evidence: if form.has_words { draft.evidence.min(most) } else { draft.evidence }, ..draft }
}

pub fn only_number(piece: &Piece) -> Option<(Form, i32)> {
    let scan = (piece.text.len() < 100).then(|| Scan::of(piece)).filter(|scan| scan.values.len() == 1)?;
    let body = piece.text.rsplit(": ").next()?;
    let signs = body.chars().filter(|c| !c.is_alphanumeric() && !" ,\t:[]".contains(*c)).count();
    // A symbol by itself after the number is a square, and the number its row's.
    let is_drawn = signs > 2
        || ['\t', ',', '['].iter().any(|&partition| body.matches(partition).count() > 2)
        || symbols::shows_queen(scan.before(1))
        || scan.before(1).split(|c| " \t,;.)[]}\"'|".contains(c)).any(|word| word.chars().count() == 1);
    // A heading such as `#1` is not one of the numbers under it, whose lines start in another way.
    let start: String = scan.before(0).matches(|c: char| c.is_ascii_punctuation()).collect();
    (!is_drawn).then(|| (Form::new(&("a number a line".to_owned() + &start), &piece.text), scan.values[0]))
}

/// Numbers that count up or down beside something that moves from line to line, as `  o 4` over `o   3`, label the
/// rows of a drawing.
fn are_row_labels(pieces: &[Piece], numbers: &[i32]) -> bool {
    let reversed: Vec<_> = numbers.iter().rev().copied().collect();
    let drawing = |piece: &Piece| piece.text.replace(char::is_numeric, "").trim_end().to_owned();
    (counts_up(numbers) || counts_up(&reversed))
        && pieces.iter().all(|piece| drawing(piece).trim().chars().count() == 1)
        && pieces.iter().any(|piece| drawing(piece) != drawing(&pieces[0]))
}

pub fn read(block: &[Piece], options: &Options, drafts: &mut Vec<Draft>) -> usize {
    // Strings of digits, and rows of 0s and 1s, are left to their own notations.
    let is_bits = |word: &str| word.len() >= BOARD_LIKE && word.bytes().all(|byte| b"01".contains(&byte));
    let is_string = |word: &str| is_bits(word) || digits::of(word).is_some_and(|list| fits(&list));
    let mut words =
        block.iter().take(BOARD_LIKE).map_while(|piece| only_number(piece).map(|_| Scan::of(piece).word(0)));
    if words.clone().any(|word| word.starts_with('0') && is_string(word)) || words.all(is_string) {
        return 0;
    }
    let Some((form, list)) = items(block, only_number) else { return 0 };
    let (pieces, count) = (&block[..list.len()], list.len());
    let may_start_with_size = list[0] == count as i32 - 1 && count > BOARD_LIKE && !list.contains(&0);
    let has_comma = |piece: &Piece| piece.text.trim_end().ends_with([',', ';']);
    let is_small = !form.has_words && fits(&list) && list.iter().any(|&number| number != list[0]);
    if count < BOARD_LIKE && !is_small
        || count > 2 && !has_comma(&pieces[0]) && pieces[1..count - 1].iter().all(has_comma)
    {
        return 0;
    } else if are_row_labels(pieces, &list) {
        drafts.push(Draft::faulty(&pieces[0], Evidence::Full, Cause::OnlySpaces));
    } else if is_far_off(&list) {
        drafts.extend(pieces.iter().flat_map(|piece| digits::read(&Scan::of(piece), options)));
    } else if may_start_with_size && fits(&list[1..]) && options.size.is_none() {
        drafts.push(draft(pieces, form, Shape::Faulty(Cause::WhichStart), false));
    } else if !form.has_words || fits(&list) {
        drafts.push(draft(pieces, form, Shape::list(list), false));
    }
    count
}
