//! The commands and their flags, which are a contract: add to them, and change none.
//!
//! The doc comments on the commands and fields here are the text of `--help`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::RangedU64ValueParser;
use clap::{ArgGroup, Args, Parser};
use clap_complete::Shell;

use super::settings::SettingArguments;
use super::values;
use crate::board::{Arrangement, Convention, Fill};
use crate::check::{Sizes, Wanted};
use crate::jobs::compare;
use crate::notation::Format;
use crate::notation::read::{LineRange, Options};
use crate::play::Level;
use crate::program::Program;
use crate::solve::{Engine, Part};
use crate::trace::{STRATEGIES, Strategy};

/// The heading in the help for the flags of [`ReadingArguments`].
const READING: &str = "How a file is read";
const MOST_THREADS: NonZeroUsize = NonZeroUsize::new(1024).unwrap();

/// Counts, lists, solves and checks N-queens boards. The window is the program `queens`.
#[derive(Parser)]
#[command(
    name = "queens-cli",
    version,
    after_help = "Exit status: 0 done; 1 no solution, or a board that is not one; 2 an error."
)]
pub(super) enum CliCommand {
    /// Print the number of solutions
    Count(CountArguments),
    /// Print the solutions in ascending order, or any K of them
    List(ListArguments),
    /// Print one solution, for N up to 10,000,000
    Solve(SolveArguments),
    /// Print a search in words, a line a step
    Trace(TraceArguments),
    /// Print the work that each strategy takes, as CSV
    Compare(CompareArguments),
    /// Print the source of a backtracking program that lists the solutions
    Program(ProgramArguments),
    /// Write a position that has exactly one solution
    Puzzle(PuzzleArguments),
    /// Say which boards in some files are solutions
    Check(CheckArguments),
    /// Print a script with which a shell completes these commands and flags
    Completions(CompletionsArguments),
}

#[derive(Args)]
#[command(group = ArgGroup::new("board").args(["size", "from"]).required(true).multiple(true))]
#[command(group = ArgGroup::new("file").arg("from"))]
#[command(group = ArgGroup::new("reading").args(["stated_size", "base", "by_column", "by_row", "queen", "blocked", "ignore", "ignore_line"]).multiple(true).requires("file"))]
#[group(skip)]
pub(super) struct StartArguments {
    /// The size of an empty board
    #[arg(value_name = "N", conflicts_with = "from")]
    pub size: Option<usize>,
    /// Start from the position in this file, or from a puzzle code; - is standard input
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    pub reading: ReadingArguments,
}

#[derive(Args)]
pub(super) struct SelectionArguments {
    #[command(flatten)]
    pub start: StartArguments,
    /// One solution from each family of turned and mirrored images
    #[arg(long)]
    pub unique: bool,
    /// The number of threads [default: all cores]
    #[arg(long, value_name = "T")]
    threads: Option<NonZeroUsize>,
}

impl SelectionArguments {
    pub fn engine(&self) -> Engine {
        let mut engine = Engine::default();
        if let Some(threads) = self.threads {
            engine.threads = threads.min(MOST_THREADS);
        }
        engine
    }
}

#[derive(Args)]
pub(super) struct OutputArguments {
    /// Write to this file, which changes only if all goes well
    #[arg(short, long = "output", value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArguments {
    /// The file to write to, unless that is standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != Path::new("-"))
    }
}

#[derive(Args)]
pub(super) struct ConventionArguments {
    /// What a search fills, and what a list has a number for
    #[arg(long, default_value = "rows")]
    fill: Fill,
    /// The number of the first row and column, in what is printed
    #[arg(long, value_name = "0|1", default_value_t = 1, value_parser = clap::value_parser!(u8).range(0..=1))]
    count_from: u8,
}

impl ConventionArguments {
    pub fn get(&self) -> Convention {
        Convention { fill: self.fill, counts_from_zero: self.count_from == 0 }
    }
}

#[derive(Args)]
pub(super) struct CountArguments {
    #[command(flatten)]
    pub selection: SelectionArguments,
    /// Count one of K parts, which add up to the whole
    #[arg(long, value_name = "I/K", default_value = "1/1", value_parser = values::part)]
    pub part: Part,
    /// Keep the count's state in this file, and go on from it
    #[arg(long, value_name = "FILE")]
    pub checkpoint: Option<PathBuf>,
    /// The most memory for keeping lists, such as 500M or 4G; less is only slower [default: a quarter of
    /// the machine's]
    #[arg(long, value_name = "SIZE", value_parser = values::bytes)]
    pub memory: Option<usize>,
}

#[derive(Args)]
pub(super) struct ListArguments {
    #[command(flatten)]
    pub selection: SelectionArguments,
    /// How a solution is written
    #[arg(long, value_name = "F", default_value = "columns")]
    pub format: Format,
    /// Stop after K solutions
    #[arg(long, value_name = "K")]
    pub limit: Option<u64>,
    /// K different solutions in no order, for N up to 10,000,000
    #[arg(long, value_name = "K", conflicts_with = "limit")]
    pub any: Option<u64>,
    /// The same seed gives the same K
    #[arg(long, value_name = "S", requires = "any")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub convention: ConventionArguments,
    #[command(flatten)]
    pub output: OutputArguments,
}

#[derive(Args)]
pub(super) struct SolveArguments {
    #[command(flatten)]
    pub start: StartArguments,
    /// A random solution, the same for the same seed
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// How a solution is written
    #[arg(long, value_name = "F", default_value = "columns")]
    pub format: Format,
    #[command(flatten)]
    pub convention: ConventionArguments,
    #[command(flatten)]
    pub output: OutputArguments,
}

/// Where a search starts, and what steers it.
#[derive(Args)]
#[group(skip)]
pub(super) struct SearchArguments {
    #[command(flatten)]
    pub start: StartArguments,
    /// A local search begins with the full board in this file, every queen free to move
    #[arg(long = "start", value_name = "FILE", groups = ["board", "file"])]
    pub full_board: Option<PathBuf>,
    /// For a strategy that leaves something to chance
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub convention: ConventionArguments,
    #[command(flatten)]
    pub settings: SettingArguments,
}

#[derive(Args)]
pub(super) struct CompareArguments {
    #[command(flatten)]
    pub search: SearchArguments,
    /// May be repeated [default: all but the baselines]
    #[arg(long = "strategy", value_name = "S", value_parser = values::strategy())]
    pub strategies: Vec<&'static Strategy>,
    /// Of each strategy that follows a seed, each with the seed after the last
    #[arg(long, value_name = "R", default_value_t = compare::RUNS, value_parser = clap::value_parser!(u32).range(1..=compare::MOST_RUNS.into()))]
    pub runs: u32,
    /// Every size from N to this one
    #[arg(long, value_name = "M", conflicts_with = "file")]
    pub up_to: Option<usize>,
    /// Go on to all solutions, which leaves out the strategies that stop at one
    #[arg(long)]
    pub all: bool,
}

#[derive(Args)]
pub(super) struct TraceArguments {
    #[command(flatten)]
    pub search: SearchArguments,
    /// The way to search
    #[arg(long, value_name = "S", default_value = STRATEGIES[0].name, value_parser = values::strategy())]
    pub strategy: &'static Strategy,
    /// Stop at the first solution
    #[arg(long)]
    pub first: bool,
    /// Print only the counters, as JSON
    #[arg(long)]
    pub summary: bool,
}

#[derive(Args)]
pub(super) struct ProgramArguments {
    /// The size of the board
    #[arg(value_name = "N")]
    pub size: usize,
    /// The programming language
    #[arg(long, value_parser = values::program())]
    pub language: &'static Program,
    #[command(flatten)]
    pub convention: ConventionArguments,
    #[command(flatten)]
    pub output: OutputArguments,
}

#[derive(Args)]
pub(super) struct PuzzleArguments {
    /// The size of the board, from 5 to 20
    #[arg(value_name = "N")]
    pub size: usize,
    /// How hard the puzzle is
    #[arg(long, default_value = Level::Medium.name(), value_parser = values::level())]
    pub difficulty: Level,
    /// The same seed gives the same puzzle [default: a random one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub output: OutputArguments,
}

#[derive(Args)]
pub(super) struct CheckArguments {
    /// - is standard input, and a folder stands for all files under it
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Print a line of JSON for each board
    #[arg(long)]
    pub json: bool,
    /// The same as --task all
    #[arg(long, group = "any_task")]
    complete: bool,
    /// What the program was asked for
    #[arg(long, group = "any_task", default_value_if("complete", "true", "all"))]
    pub task: Option<Wanted>,
    /// The sizes that the task holds for: one, or a range such as 4-8
    #[arg(long, value_name = "N|A-B", requires = "any_task")]
    pub sizes: Option<Sizes>,
    /// Print CSV, a row for each file
    #[arg(long, conflicts_with = "json")]
    pub table: bool,
    /// Give the table a row for each student: a subfolder, or the files that Moodle or Canvas has named for one
    #[arg(long, requires = "table")]
    pub by_student: bool,
    /// Mark the boards against this position: a file, or a puzzle code
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    pub output: OutputArguments,
    #[command(flatten)]
    pub reading: ReadingArguments,
}

#[derive(Args)]
pub(super) struct CompletionsArguments {
    /// The shell that will read the script
    pub shell: Shell,
}

#[derive(Args)]
pub(super) struct ReadingArguments {
    /// The size of the boards
    #[arg(help_heading = READING, long = "size", value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=Arrangement::LARGEST as u64))]
    stated_size: Option<usize>,
    /// Lists and pairs count from 0 or from 1
    #[arg(help_heading = READING, long, value_name = "0|1", value_parser = clap::value_parser!(u32).range(0..=1))]
    base: Option<u32>,
    /// Lists give the row of each column
    #[arg(help_heading = READING, long)]
    by_column: bool,
    /// Lists give the column of each row, whatever a header says
    #[arg(help_heading = READING, long, conflicts_with = "by_column")]
    by_row: bool,
    /// The symbol for a queen in a grid
    #[arg(help_heading = READING, long, value_name = "SYMBOL", allow_hyphen_values = true)]
    queen: Option<char>,
    /// The symbol for a blocked square in a grid
    #[arg(help_heading = READING, long, value_name = "SYMBOL", allow_hyphen_values = true)]
    blocked: Option<char>,
    /// Pass over the lines that are like this one
    #[arg(help_heading = READING, long, value_name = "LINE", allow_hyphen_values = true)]
    ignore: Vec<String>,
    /// Pass over these very lines, such as 7 or 3,10-17
    #[arg(help_heading = READING, long, value_name = "N|A-B", value_delimiter = ',', value_parser = super::input::line_range)]
    ignore_line: Vec<LineRange>,
}

impl ReadingArguments {
    pub fn options(&self) -> Options {
        let Self { stated_size, base, by_column, by_row, queen, blocked, .. } = *self;
        Options {
            size: stated_size,
            base,
            by_column: (by_column || by_row).then_some(by_column),
            queen,
            blocked,
            ignored: self.ignore.clone(),
            ignored_lines: self.ignore_line.clone(),
            ..Options::default()
        }
    }
}
