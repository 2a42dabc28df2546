//! Made-up programs print right and wrong boards. Each text is read truly or not at all, and no wrong board passes.

use fastrand::Rng;
use queens::internal::cancel::Cancel;
use queens::internal::check::{self, CoverageMethod, MarkingOptions, Sizes, Task, Wanted};
use queens::internal::language::Language;
use queens::internal::text::Detail;

use crate::reference::{self, Columns, empty};

const TEXTS: u64 = 3000;

// In these patterns `@` is the board's number, `R` a row, `C` a column, and `%` the size.
const SYMBOLS: [[&str; 2]; 16] = [
    ["Q", "."],
    ["1", "0"],
    ["♛", "·"],
    ["X", "-"],
    ["*", "_"],
    ["Q", "#"],
    ["x", "o"],
    ["v", "-"],
    ["R", "0"],
    ["D", "."],
    ["👑", "⬜"],
    ["皇", "口"],
    ["■", "□"],
    ["Q", " "],
    ["True", "False"],
    ["q", "+"],
];
/// What stands before a row, between its squares, and after it.
const FRAMES: [[&str; 3]; 10] = [
    ["", " ", ""],
    ["", " ", " "],
    ["", "", ""],
    ["", "\t", ""],
    ["| ", " | ", " |"],
    [" ", " | ", " |"],
    ["[", ", ", "]"],
    ["[", "][", "]"],
    ["│ ", " │ ", " │"],
    ["  ", "  ", ""],
];
const LISTS: [[&str; 3]; 8] = [
    ["", " ", ""],
    ["[", ", ", "]"],
    ["(", ",", ")"],
    ["{", "; ", "}"],
    ["", "\t", ""],
    ["", " - ", ""],
    ["< ", " ", " >"],
    ["", ", ", "."],
];
const SQUARES: [&str; 13] = [
    "(R, C)",
    "[R][C]",
    "R -> C",
    "row R, column C",
    "column C, row R",
    "rank R <--- file C",
    "fila R, columna C",
    "columna C, fila R",
    "linha R coluna C",
    "coluna C linha R",
    "第R行第C列",
    "第C列第R行",
    "reina en (R,C)",
];
const HEADINGS: [&str; 9] = [
    "",
    "",
    "Solution @:",
    "Solución @",
    "Solução nº @:",
    "第@种解法：",
    "--- @ ---",
    "#@",
    "Board @ of size %",
];
const OPENINGS: [&str; 8] = [
    "",
    "",
    "%\n",
    "Enter the size: ",
    "How many queens? ",
    "Ingrese N: %\n",
    "请输入皇后个数：",
    "Solving % queens on a %x% board...\n\n",
];
const CLOSINGS: [&str; 12] = [
    "",
    "",
    "True\n",
    "None\n",
    "1\n",
    "@\n",
    "Total: @\n",
    "@ soluciones\n",
    "共有@种解法\n",
    "Done in 0.013 s after 876 steps\n",
    "Process finished with exit code 0\n",
    "Pressione qualquer tecla para continuar. . .\n",
];

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn is_solution(board: &Columns) -> bool {
    reference::is_solution(&Vec::from_iter(board.iter().map(|&column| usize::from(column) + 1)))
}

/// A solution, or one with a slip or with no diagonals checked. A queen stays in the first column and one in the last,
/// since a list could not otherwise tell where it counts from.
fn board(rng: &mut Rng, solutions: &[Columns]) -> Columns {
    let mut board = solutions[rng.usize(..solutions.len())].clone();
    let last = board.len() as u8 - 1;
    let row = rng.usize(..board.len());
    match rng.u8(..6) {
        0 if board[row] != 0 && board[row] != last => board[row] = rng.u8(..=last),
        1 => rng.shuffle(&mut board),
        _ => {}
    }
    board
}

/// Writes one board, with no line end after it.
type Style = Box<dyn Fn(&Columns) -> String>;

fn grid_style(rng: &mut Rng) -> Style {
    let [queen, blank] = pick(rng, &SYMBOLS);
    let [left, gap, right] = pick(rng, &FRAMES);
    let numbers_queens = rng.u8(..8) == 0;
    let has_rules = left.contains('|') && rng.bool();
    // Squares that are spaces need something between them, and words need a gap.
    let needs_bars = blank == " " && gap.trim().is_empty() || blank.len() > 4 && gap.is_empty();
    let gap = if needs_bars || numbers_queens && gap.is_empty() { "|" } else { gap };
    Box::new(move |board| {
        let mut lines = Vec::new();
        for (row, &own) in board.iter().enumerate() {
            let queen = if numbers_queens { (row + 1).to_string() } else { queen.into() };
            let cells: Vec<_> = (0..board.len())
                .map(|column| if column == usize::from(own) { &queen } else { blank })
                .collect();
            lines.push(format!("{left}{}{right}", cells.join(gap)));
            if has_rules {
                lines.push("+---".repeat(board.len()) + "+");
            }
        }
        lines.join("\n")
    })
}

fn list_style(rng: &mut Rng) -> Style {
    let [left, gap, right] = pick(rng, &LISTS);
    let base = rng.u8(..2);
    Box::new(move |board| {
        let numbers: Vec<_> = board.iter().map(|column| (column + base).to_string()).collect();
        format!("{left}{}{right}", numbers.join(gap))
    })
}

fn squares_style(rng: &mut Rng) -> Style {
    let pattern = pick(rng, &SQUARES);
    let gap = pick(rng, &["\n", "\n", "; "]);
    let base = rng.u8(..2);
    Box::new(move |board| {
        let square = |(row, column): (u8, &u8)| {
            pattern.replace('R', &row.to_string()).replace('C', &(column + base).to_string())
        };
        Vec::from_iter((base..).zip(board).map(square)).join(gap)
    })
}

fn print(rng: &mut Rng, boards: &[Columns]) -> String {
    let styles: [fn(&mut Rng) -> Style; 4] = [grid_style, grid_style, list_style, squares_style];
    let style = pick(rng, &styles)(rng);
    let filled = |pattern: &str, number: usize| {
        pattern.replace('@', &number.to_string()).replace('%', &boards[0].len().to_string())
    };
    let heading = pick(rng, &HEADINGS);
    let is_one_line = !style(&boards[0]).contains('\n');
    let after_heading = if is_one_line && heading.ends_with([':', '：']) && rng.bool() { " " } else { "\n" };
    let mut text = filled(pick(rng, &OPENINGS), 0);
    for (index, board) in boards.iter().enumerate() {
        if !heading.is_empty() {
            text += &(filled(heading, index + 1) + after_heading);
        }
        text += &style(board);
        text += if is_one_line || index + 1 == boards.len() { "\n" } else { "\n\n" };
    }
    text + &filled(pick(rng, &CLOSINGS), boards.len())
}

/// The marked boards and whether they are all right, or `None` if the text is refused or the result is unsure.
fn verdict(text: &str, task: Option<Task>) -> Option<(Vec<Option<Columns>>, bool)> {
    let mut boards = Vec::new();
    let options = MarkingOptions { task, ..MarkingOptions::default() };
    let report =
        check::check(text.as_bytes(), &options, CoverageMethod::Never, &Cancel::default(), |board, _| {
            let columns = board.arrangement.columns().filter(|_| board.strays.is_empty());
            boards.push(columns.map(|columns| columns.iter().map(|&column| column as u8).collect()));
            Ok(())
        });
    let report = report.ok().filter(|report| !report.is_unsure())?;
    Some((boards, report.wrong == 0))
}

#[test]
fn the_reading_is_the_truth_or_unsure_and_a_wrong_board_never_passes() {
    let solutions: Vec<_> = (4..=10).map(|side| reference::solutions(&empty(side))).collect();
    let last_board = Some(Task { wanted: Wanted::One, sizes: None });
    let mut misread = Vec::new();
    let mut unread = Vec::new();
    for seed in 0..TEXTS {
        let rng = &mut Rng::with_seed(seed);
        let of_one_size = &solutions[rng.usize(..solutions.len())];
        let boards: Vec<_> = (0..rng.usize(1..=4)).map(|_| board(rng, of_one_size)).collect();
        let text = print(rng, &boards);
        for (task, marked) in [(None, &boards[..]), (last_board, &boards[boards.len() - 1..])] {
            let truth = (marked.iter().cloned().map(Some).collect(), marked.iter().all(is_solution));
            match verdict(&text, task) {
                Some(verdict) if verdict != truth => misread.push(format!("seed {seed}, {task:?}:\n{text}")),
                None if task.is_none() => unread.push(format!("seed {seed}:\n{text}")),
                _ => {}
            }
        }
    }
    let some = |texts: &[String]| texts[..texts.len().min(30)].join("\n");
    assert!(misread.is_empty(), "{} were misread:\n{}", misread.len(), some(&misread));
    println!("{} of {TEXTS} were not read.", unread.len());
    assert!(10 * unread.len() as u64 <= TEXTS, "{}", some(&unread));
}

/// Cuts the text short, or takes a piece out of it, or repeats one.
fn damaged(rng: &mut Rng, text: &str) -> String {
    let start = text.floor_char_boundary(rng.usize(..=text.len()));
    let end = text.floor_char_boundary(start + rng.usize(..30));
    match rng.u8(..4) {
        0 => text[..start].into(),
        1 => text[start..].into(),
        2 => [&text[..start], &text[end..]].concat(),
        _ => [&text[..end], &text[start..]].concat(),
    }
}

#[test]
fn no_damage_makes_a_panic_or_a_doubt_with_nothing_to_show() {
    let solutions: Vec<_> = (4..=6).map(|side| reference::solutions(&empty(side))).collect();
    let mut doubts = 0;
    for seed in 0..TEXTS {
        let rng = &mut Rng::with_seed(seed);
        let of_one_size = &solutions[rng.usize(..solutions.len())];
        let boards: Vec<_> = (0..rng.usize(1..=4)).map(|_| board(rng, of_one_size)).collect();
        let mut text = print(rng, &boards);
        for _ in 0..rng.u8(1..4) {
            text = damaged(rng, &text);
        }
        let sizes = rng.bool().then(|| Sizes::only(rng.usize(1..=6)));
        let task =
            pick(rng, &[None, Some(Wanted::One), Some(Wanted::All)]).map(|wanted| Task { wanted, sizes });
        let options = MarkingOptions { task, ..MarkingOptions::default() };
        let outcome =
            check::check(text.as_bytes(), &options, CoverageMethod::Lists, &Cancel::default(), |_, _| Ok(()));
        if let Ok(report) = outcome
            && report.is_unsure()
        {
            let said = report.text("it".into(), Detail::Findings, &Language::english());
            assert!(said.contains(" |") && report.passes().is_none(), "seed {seed}: {said}");
            doubts += 1;
        }
    }
    assert!(doubts > 0);
}
