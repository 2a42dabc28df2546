//! Collects the rows of grids from the start of a block, and leaves out the frames and rules between them.

use std::collections::BTreeSet;

use super::grid_columns::{self, GridLine};
use super::grid_labels::{self, BARS};
use super::grid_row::GridRow;
use super::scan::{Scan, whole_number};
use super::{inline_grid, pairs, vertical_list};
use crate::notation::LARGEST_DRAWN;
use crate::notation::read::numbers::MIN_CLEAR_SIZE;
use crate::notation::read::options::Options;
use crate::notation::read::segments::Segment;

/// A row of just one of these, such as `------`, may be a rule between boards.
pub const RULE_SIGNS: &str = "-=*~_+#/";
/// Grids with no blank line between them are taken this many rows at a time, so that they need not be held whole.
const MOST_ROWS: usize = 2 * LARGEST_DRAWN;

/// The rows at the start of the block, and how many segments they take with their frames.
pub fn collect<'a>(block: &'a [Segment], options: &Options) -> (Vec<GridLine<'a>>, usize) {
    let comment_mark = comment_mark(block);
    let is_size_2 = starts_with_grid_of_size_2(block);
    let mut lines = Vec::<GridLine>::new();
    let mut is_apart = true;
    for (at, segment) in block.iter().enumerate() {
        if lines.len() == MOST_ROWS {
            let whole_rows = grid_columns::rows_of_whole_boards(&lines).unwrap_or(lines.len());
            let taken = lines.get(whole_rows).map_or(at, |next| block.len() - next.block.len());
            lines.truncate(whole_rows);
            return (lines, taken);
        }
        if segment.after_gap {
            // A blank line ends the grid, unless the rows so far have had such lines between them.
            if matches!(&lines[..], [.., one, last] if !last.is_apart && one.row.is_like(&last.row)) {
                return (lines, at);
            }
            is_apart = true;
        }
        if grid_labels::is_frame(&segment.text, options) {
            is_apart = true;
            continue;
        }
        let text = if is_size_2 && let Some(bits) = row_of_two_bits(segment) {
            bits
        } else {
            comment_mark
                .and_then(|mark| segment.text.trim_start().strip_prefix(mark))
                .unwrap_or(&segment.text)
        };
        let Some(row) = GridRow::parse(text, options) else { return (lines, at) };
        if !is_size_2 && is_number_or_pair(&row, segment) || is_inline_grid(&row, segment, options) {
            return (lines, at);
        }
        lines.push(GridLine { row, block: &block[at..], is_apart });
        is_apart = false;
    }
    (lines, block.len())
}

/// The mark of a comment or a quotation that starts each line, as in `// . Q . .`.
fn comment_mark(block: &[Segment]) -> Option<&'static str> {
    const MARKS: [&str; 3] = ["// ", "> ", "% "];
    /// These count only before a tab or a row's number, as in `# 3 . Q . .`.
    const MARKS_LIKE_SQUARES: [&str; 4] = ["# ", "* ", "-- ", "; "];
    const LINES_COMPARED: usize = 10;

    let first_line = block[0].text.trim_start();
    let mark = MARKS.into_iter().chain(MARKS_LIKE_SQUARES).find(|mark| first_line.starts_with(mark))?;
    let starts_with_label = |rest: &str| {
        rest.starts_with('\t')
            || rest.split_whitespace().next().and_then(whole_number).is_some_and(|number| number > 1)
    };
    let marked_lines = block
        .iter()
        .take(LINES_COMPARED)
        .map_while(|segment| segment.text.trim_start().strip_prefix(mark))
        .filter(|rest| MARKS.contains(&mark) || starts_with_label(rest));
    (marked_lines.count() > 1).then_some(mark)
}

/// `1 0` over `0 1` is a grid if it is framed, or if no third pair follows.
fn starts_with_grid_of_size_2(block: &[Segment]) -> bool {
    if block.iter().take(2).any(|segment| ends_with_bar(segment) && row_of_two_bits(segment).is_some()) {
        return true;
    }
    block.iter().take(3).map_while(row_of_two_bits).count() == 2
        && block.get(2).and_then(pairs::only_pair).is_none()
}

fn ends_with_bar(segment: &Segment) -> bool {
    segment.text.trim_end().ends_with(BARS)
}

/// A row of the grid of size 2, without its number: the `0 1` of `2 | 0 1`, or the `| 0 | 1 |` of `2 | 0 | 1 |`.
fn row_of_two_bits(segment: &Segment) -> Option<&str> {
    const LONGEST: usize = 16;
    let text = &segment.text;
    let start =
        if ends_with_bar(segment) { text.find(BARS)? } else { text.rfind('|').map_or(0, |at| at + 1) };
    let row = text[start..].trim().trim_matches(['[', ']']);
    let inside = row.trim_matches(BARS).trim();
    // Every block is asked, so a longer row is turned down before it is copied.
    if inside.len() >= LONGEST {
        return None;
    }
    let bits = inside.replace(BARS, ",").replace(" , ", " ").replace(", ", " ");
    matches!(bits.as_str(), "0 0" | "0 1" | "1 0" | "1 1").then_some(row)
}

/// Whether the row is better read as one number or a pair, as `1` and `3 10` are. `3 0100` is a numbered row.
fn is_number_or_pair(row: &GridRow, segment: &Segment) -> bool {
    let width = row.cells.len();
    if width < 3 && vertical_list::only_number(segment).is_some() {
        return true;
    }
    if width < MIN_CLEAR_SIZE {
        return pairs::only_pair(segment).is_some();
    }
    row.is_packed
        && pairs::only_pair(segment).is_some()
        && row.is_numbers()
        && Scan::of(segment).word(1).len() < MIN_CLEAR_SIZE
}

/// Whether what looks like one row is a whole grid, as `.Q.. ...Q Q... ..Q.` is.
fn is_inline_grid(row: &GridRow, segment: &Segment, options: &Options) -> bool {
    (row.boards > 1 || row.is_packed) && inline_grid::rows(segment, options).is_some()
}

/// Drops each row of one sign that is a rule. `- - - -` is a row beside `- Q - -`, but a rule beside `. Q . .`.
pub fn drop_rules(lines: &mut Vec<GridLine>, options: &Options) {
    let mut drawn_styles = BTreeSet::new();
    for line in lines.iter().filter(|line| line.row.only_symbol().is_none()) {
        for same in line.row.cells[1..].chunk_by(char::eq) {
            drawn_styles.insert(RowStyle::of(&line.row, same[0]));
        }
    }
    if drawn_styles.is_empty() {
        return;
    }
    let mut is_after_rule = false;
    lines.retain_mut(|line| {
        let is_rule = line.row.only_symbol().is_some_and(|sign| {
            RULE_SIGNS.contains(sign)
                && Some(sign) != options.blocked
                && !drawn_styles.contains(&RowStyle::of(&line.row, sign))
        });
        line.is_apart |= is_after_rule;
        is_after_rule = is_rule;
        !is_rule
    });
}

/// A symbol, and the shape of a row that is drawn with it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RowStyle {
    symbol: char,
    width: usize,
    is_packed: bool,
}

impl RowStyle {
    fn of(row: &GridRow, symbol: char) -> Self {
        Self { symbol, width: row.cells.len(), is_packed: row.is_packed }
    }
}
