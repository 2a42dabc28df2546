//! The lines that our own formats write around their boards.

/// Says what the symbols mean, where a grid alone could be taken another way.
pub const LEGEND: &str = "(Q is a queen, # is blocked)";

/// Whether a line is `Solution 7`, `92 solutions`, a line of asterisks from the `matrix` format, or the legend.
pub fn is_our_heading(line: &str) -> bool {
    let line = line.trim_ascii_end();
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let count =
        line.strip_prefix("Solution ").or(line.strip_suffix(" solutions")).or(line.strip_suffix(" solution"));
    let is_matrix_rule =
        line.starts_with("**********************") && line.len() > 43 && is_number(line.trim_matches('*'));
    count.is_some_and(is_number) || is_matrix_rule || line == LEGEND
}
