//! The numbers of one piece. Where the gaps between them repeat, they are a list; where they alternate, pairs.

use std::collections::BTreeSet;
use std::ops::Range;

use super::draft::{count_off, counts_up, fits};
use super::scan::Scan;
use super::symbols::{is_queen, shows_queen};
use super::{BOARD_LIKE, Cause, Draft, Evidence, Form, Kind, Options, Piece, Shape, Title};
use super::{CLOSERS, digits, excerpt, pairs, row};

const LONGEST_PLAIN_LIST: usize = 100;
/// After these, a number may be the board's own.
const TITLES: [&str; 9] = ["solution", "sol", "board", "answer", "case", "no", "nr", "result", "#"];
/// Before a list that counts up, these make it a header.
const AXES: [&str; 8] = ["row", "rows", "col", "column", "columns", "rank", "index", "#"];

/// Reads the common cases quickly: `2 4 1 3`, and `[1, 3, 0, 2]` as Python prints it. A row of a grid is not one.
pub fn read_plain(piece: &Piece) -> Option<Draft> {
    let (mut rest, gap, form) = match piece.text.trim_ascii_end().as_bytes() {
        [b'[', inside @ .., b']'] | [b'(', inside @ .., b')'] => {
            (inside, &b", "[..], Form::list(true, b','.into(), ""))
        }
        bare => (bare, &b" "[..], Form::list(false, 0, "")),
    };
    let mut list = Vec::with_capacity(16);
    while list.len() <= LONGEST_PLAIN_LIST {
        let (number, after) = match *rest {
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9', ref after @ ..] => {
                (10 * (tens - b'0') + (ones - b'0'), after)
            }
            [ones @ b'0'..=b'9', ref after @ ..] => (ones - b'0', after),
            _ => return None,
        };
        list.push(i32::from(number));
        if after.is_empty() {
            let is_list = list.get(1..list.len() - 1)?.iter().any(|&number| number > 1);
            let draft = Draft::new(piece, form, Shape::list(list));
            return (is_list && draft.evidence == Evidence::Full).then_some(draft);
        }
        rest = after.strip_prefix(gap)?;
    }
    None
}

pub fn read(scan: &Scan, _: &Options) -> Vec<Draft> {
    let (gaps, count, mut at, mut label, mut drafts) = (scan.gaps(), scan.values.len(), 0, None, Vec::new());
    // How many numbers from this one on have gaps that repeat with this period.
    let reach = |at: usize, period: usize| {
        let repeats = (at + period..gaps.len()).take_while(|&gap| gaps[gap] == gaps[gap - period]).count();
        (1 + period + repeats).min(count - at)
    };
    while at + 2 < count {
        let (listed, paired) = (reach(at, 1), reach(at, 2));
        let is_pairs = listed == 2
            && paired >= BOARD_LIKE
            && (paired % 2 == 0 || pairs::is_tighter(scan.before(at + 1), scan.before(at + 2)));
        let run = if is_pairs { at..at + paired / 2 * 2 } else { at..at + listed };
        // A label may be joined to its list or its pairs by the same gap as an earlier one.
        let is_label = || run.end < count && (reach(run.end - 1, 1) > 3 || reach(at + 1, 2) > 5);
        if run.len() < 3 || run.len() == 3 && is_label() {
            at += 1;
            continue;
        }
        let run = if is_pairs { run } else { widened(scan, run) };
        let label = *label.get_or_insert(scan.label(run.start));
        let form = Form::list(scan.is_bracketed(&run), gaps[run.end - 2], label);
        if let Some((cause, evidence)) = fault(scan, &run, is_pairs) {
            drafts.push(Draft { lines: scan.piece.lines, form, evidence, shape: Shape::Faulty(cause) });
            break;
        } else if is_pairs {
            drafts.extend(pairs::of_run(scan, &run, label));
        } else if digits::are_strings(scan, &run) {
            drafts.extend(run.clone().filter_map(|index| digits::draft(scan, index, label)));
        } else {
            drafts.extend(list(scan, &run, form));
        }
        at = run.end;
    }
    drafts
}

/// A list that is typed with uneven gaps is one list, if only that keeps it on its board.
fn widened(scan: &Scan, run: Range<usize>) -> Range<usize> {
    if fits(&scan.values[run.clone()]) || scan.values.len() > 10_000 {
        return run;
    }
    let is_plain = |index: &usize| scan.before(*index).bytes().all(|byte| b" ,;\t\n".contains(&byte));
    let start = run.start - (1..=run.start).rev().take_while(is_plain).count();
    let end = run.end + (run.end..scan.values.len()).take_while(is_plain).count();
    let whole = &scan.values[start..end];
    let reaches_edge = whole.iter().any(|&number| number >= whole.len() as i32 - 1);
    if fits(whole) && reaches_edge { start..end } else { run }
}

/// Dots that stand for more of the run, or one word in the place of a number at either end of it.
fn fault(scan: &Scan, run: &Range<usize>, is_pairs: bool) -> Option<(Cause, Evidence)> {
    let (gap, after) = (scan.before(run.start + 1), scan.before(run.end));
    let (list, goes_on) = (&scan.values[run.clone()], run.end < scan.values.len());
    if let Some((between, rest)) = after.split_once("...") {
        let has_ended = between.contains(char::is_alphabetic) || !is_pairs && between.contains(CLOSERS);
        let has_more = goes_on && !rest.contains(char::is_alphabetic) || rest.trim().starts_with(CLOSERS);
        if !has_ended && (has_more || between.contains(',')) {
            return Some((Cause::CutShort, Evidence::Full));
        }
    }
    let before = scan.before(run.start).strip_suffix(gap);
    let leading = match run.start {
        0 => before.filter(|word| !fits(list) && word.contains('.') && word.parse::<f64>().is_ok()),
        1 if fits(list) || scan.before(0).contains(char::is_alphabetic) => None,
        2.. if scan.before(run.start - 1) != gap => None,
        _ => before.and_then(|rest| rest.strip_prefix(gap)),
    };
    let in_bracket = after.strip_prefix(gap).and_then(|rest| Some(rest.split_once([']', ')'])?.0));
    let trailing = after.strip_prefix(gap).and_then(|rest| rest.strip_suffix(gap)).filter(|_| goes_on);
    let is_joint = |word: &str| matches!(word, "" | "," | "-" | "->" | "or" | "and");
    let is_word = |word: &&str| !word.contains([' ', ':', '(', '[', '|', ';']) && !is_joint(word);
    let word = [trailing, in_bracket, leading].into_iter().flatten().find(is_word)?;
    let is_list = !is_pairs && list.iter().all(|&number| number <= 2 * scan.values.len() as i32);
    is_list.then(|| (Cause::NotANumber(excerpt(word, 20)), Evidence::None))
}

fn list(scan: &Scan, run: &Range<usize>, form: Form) -> Option<Draft> {
    let (list, before, gap) = (&scan.values[run.clone()], scan.before(run.start), scan.before(run.start + 1));
    let label = before.trim_end_matches([' ', '\t', '|', ',', ';', '.', ':']);
    let is_joined = matches!(gap.trim(), "" | "->") && !before.trim_end().ends_with(['|', ',', ';', ':']);
    let title = match &*label.rsplit([' ', '\t', '|']).next()?.to_lowercase() {
        word if AXES.contains(&word) && counts_up(list) && !before.ends_with('#') => Title::Axis,
        word if TITLES.contains(&word) && is_joined => Title::Board,
        _ => Title::None,
    };
    let draft = Draft::new(scan.piece, form, Shape::Numbers(Kind::List(title), list.into()));
    // Dates, times and sentences have such gaps.
    let is_prose = gap.contains(|c: char| c.is_alphabetic() || ":/-.".contains(c));
    let is_enclosed = scan.is_bracketed(run) || before.ends_with(['"', '|']);
    let stands_out = scan.values.len() <= 4 || is_enclosed && fits(list);
    let is_among_others = draft.evidence == Evidence::Few && (!stands_out || scan.is_garbled());
    (draft.evidence == Evidence::Full || !is_prose && !is_among_others).then_some(draft)
}

/// Names a piece in no notation that has several small numbers, a queen among signs, or a long drawing.
pub fn doubt(scan: &Scan, options: &Options) -> Option<Draft> {
    let text = scan.piece.text.trim();
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !is_queen(c)).count();
    let signs = text.chars().filter(|c| !c.is_alphanumeric() && !" (),?".contains(*c)).count();
    // One letter may stand in the place of a number.
    let items = scan.values.len() + usize::from(letters == 1);
    let is_list = items >= BOARD_LIKE && count_off(&scan.values, items + 1, 0) == 0 && letters < 3 * items;
    let is_smallest = letters == 0 && scan.values.len() == 2 && count_off(&scan.values, 3, 0) == 0;
    // Few symbols and many changes between them, unlike a word or a rule.
    let changes =
        |word: &str| word.chars().zip(word.chars().skip(1)).filter(|(one, next)| one != next).count();
    let is_drawing = |word: &str| changes(word) > 5 && BTreeSet::from_iter(word.chars()).len() < 5;
    let has_drawing = text.split([' ', '=']).filter(|word| word.len() >= 16).any(is_drawing);
    let is_drawn =
        shows_queen(text) && signs > letters.max(2) || has_drawing && !row::is_frame(text, options);
    let cause = || Cause::NotUnderstood(excerpt(text, 40));
    (is_list || is_smallest || is_drawn).then(|| Draft::faulty(scan.piece, Evidence::None, cause()))
}
