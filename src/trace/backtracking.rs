use super::depth_first::{DepthFirst, Next, Rule};
use super::{Step, Strategy};

pub(super) static STRATEGY: Strategy = Strategy {
    name: "backtracking",
    title: "Backtracking",
    summary: "Fills the rows from the top. When a row has no safe square, it takes the last queen back.",
    code: &[
        "solve(row):",
        "  for column in 1 to N:",
        "    if safe(row, column):",
        "      place a queen",
        "      if full: a solution",
        "      else: solve(next row)",
        "      take the queen back",
    ],
    complete: true,
    start: DepthFirst::<Backtracking>::start,
};

#[derive(Clone)]
struct Backtracking;

impl Rule for Backtracking {
    const LOOKS_AHEAD: bool = false;

    fn next_row(mut rows: impl Iterator<Item = (usize, u64)>) -> Next {
        Next::Row(rows.next().map_or(0, |(row, _)| row))
    }

    fn reason(row: &str, _options: u32) -> String {
        format!("The search goes down to {row}.")
    }

    fn code_line(step: Step, solved: bool, _dead_end: bool) -> usize {
        match step {
            Step::Test { .. } => 2,
            Step::Place(_) if solved => 4,
            Step::Place(_) => 3,
            Step::TakeBack(_) => 6,
        }
    }
}
