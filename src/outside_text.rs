//! Makes text from outside safe to show in a terminal, the window or a spreadsheet.

/// The most characters that are printed of a path, an argument or a cell.
pub const LONGEST_EXCERPT: usize = 4096;

/// Whether a character controls a terminal, or the direction of the text around it.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Makes text safe for a cell of a spreadsheet, which would run it if it starts like a formula.
pub fn as_cell(text: &str) -> String {
    let is_formula = text.len() > 1 && text.trim_start().starts_with(['=', '+', '-', '@']);
    let cell = excerpt(text, LONGEST_EXCERPT);
    if is_formula { format!("'{cell}") } else { cell }
}

/// As [`as_cell`], for a cell that does not begin its line. A spreadsheet that splits at semicolons does not see the
/// quotes around such a cell, so each piece of it must be safe.
pub fn as_later_cell(text: &str) -> String {
    let pieces: Vec<_> = excerpt(text, LONGEST_EXCERPT).split(';').map(as_cell).collect();
    pieces.join(";")
}

/// Makes text from outside safe to show: control characters become `?`, and all past `length` characters becomes `…`.
pub fn excerpt(text: &str, length: usize) -> String {
    let mut shown = String::new();
    for (index, character) in text.chars().enumerate() {
        if index == length {
            shown.push('…');
            break;
        }
        shown.push(if is_control(character) { '?' } else { character });
    }
    shown
}
