use super::depth_first::{DepthFirst, Next, Rule};
use super::{Step, Strategy};

pub(super) static STRATEGY: Strategy = Strategy {
    name: "forward-checking",
    title: "Forward checking",
    summary: "Backtracking that looks ahead: it backs up as soon as any empty row has no square left.",
    code: &[
        "solve(row):",
        "  for column in 1 to N:",
        "    if safe(row, column):",
        "      place a queen",
        "      if full: a solution",
        "      elif no row is dead:",
        "        solve(next row)",
        "      take the queen back",
    ],
    complete: true,
    start: DepthFirst::<ForwardChecking>::start,
};

#[derive(Clone)]
pub(super) struct ForwardChecking;

impl Rule for ForwardChecking {
    const LOOKS_AHEAD: bool = true;

    fn next_row(rows: impl Iterator<Item = (usize, u64)>) -> Next {
        let mut top = None;
        for (row, open) in rows {
            if open == 0 {
                return Next::Dead(row);
            }
            top.get_or_insert(row);
        }
        Next::Row(top.unwrap_or(0))
    }

    fn reason(row: &str, _options: u32) -> String {
        format!("Every empty row still has a square, so the search goes down to {row}.")
    }

    fn code_line(step: Step, solved: bool, dead_end: bool) -> usize {
        match step {
            Step::Test { .. } => 2,
            Step::Place(_) if solved => 4,
            Step::Place(_) if dead_end => 5,
            Step::Place(_) => 3,
            Step::TakeBack(_) => 7,
        }
    }
}
