//! The commands and their flags, which are a contract: add to them, and change none.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser};

use super::settings::SettingFlags;
use crate::board::{Arrangement, Convention, Fill};
use crate::check::{Sizes, Wanted};
use crate::jobs::compare;
use crate::notation::Format;
use crate::notation::read::Options;
use crate::play::Level;
use crate::solve::{Engine, Part};
use crate::trace::{STRATEGIES, Strategy};

const READING: &str = "How a file is read";
const MOST_THREADS: usize = 1024;

/// Counts, lists, solves and checks N-queens boards. The window is the program `queens`.
#[derive(Parser)]
#[command(
    name = "queens-cli",
    version,
    after_help = "Exit status: 0 done; 1 no solution, or a board that is not one; 2 an error."
)]
pub(super) enum Command {
    /// Print the number of solutions
    Count(Count),
    /// Print the solutions in ascending order, or any K of them
    List(List),
    /// Print one solution, for N up to 10,000,000
    Solve(Solve),
    /// Print a search in words, a line a step
    Trace(Trace),
    /// Print the work that each strategy takes, as CSV
    Compare(Compare),
    /// Write a position that has exactly one solution
    Puzzle(Puzzle),
    /// Say which boards in some files are solutions
    Check(Check),
}

#[derive(Args)]
#[command(group = ArgGroup::new("board").args(["size", "from"]).required(true).multiple(true))]
#[command(group = ArgGroup::new("file").arg("from"))]
#[command(group = ArgGroup::new("reading").args(["stated_size", "base", "by_column", "queen", "blocked", "ignore"]).multiple(true).requires("file"))]
#[group(skip)]
pub(super) struct Start {
    /// The size of an empty board
    #[arg(value_name = "N", conflicts_with = "from")]
    pub size: Option<usize>,
    /// Start from the position in this file, or from a puzzle code; - is standard input
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub(super) struct Scope {
    #[command(flatten)]
    pub start: Start,
    /// One solution from each family of turned and mirrored images
    #[arg(long)]
    pub unique: bool,
    /// [default: all cores]
    #[arg(long, value_name = "T")]
    threads: Option<NonZeroUsize>,
}

impl Scope {
    pub fn engine(&self) -> Engine {
        let threads = self.threads.and_then(|threads| NonZeroUsize::new(threads.get().min(MOST_THREADS)));
        Engine { threads: threads.unwrap_or(Engine::default().threads), ..Engine::default() }
    }
}

#[derive(Args)]
pub(super) struct Output {
    /// Write to this file, which changes only if all goes well
    #[arg(short, long = "output", value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct ConventionFlags {
    /// What a search fills, and what a list has a number for
    #[arg(long, default_value = "rows", value_parser = fill())]
    fill: Fill,
    /// The number of the first row and column, in what is printed
    #[arg(long, value_name = "0|1", default_value_t = 1, value_parser = clap::value_parser!(u8).range(0..=1))]
    count_from: u8,
}

impl ConventionFlags {
    pub fn get(&self) -> Convention {
        Convention { fill: self.fill, counts_from_zero: self.count_from == 0 }
    }
}

#[derive(Args)]
pub(super) struct Count {
    #[command(flatten)]
    pub scope: Scope,
    /// Count one of K parts, which add up to the whole
    #[arg(long, value_name = "I/K", default_value = "1/1")]
    pub part: Part,
    /// Keep the count's state in this file, and go on from it
    #[arg(long, value_name = "FILE")]
    pub checkpoint: Option<PathBuf>,
    /// The most memory for keeping lists, such as 500M or 4G; less is only slower [default: a quarter of
    /// the machine's]
    #[arg(long, value_name = "SIZE", value_parser = bytes)]
    pub memory: Option<usize>,
}

/// A unit is required, since a bare 500 is more likely meant as megabytes than as bytes.
fn bytes(text: &str) -> Result<usize, &'static str> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.to_ascii_uppercase();
    let is_unit = |letter: &&str| ["", "B", "IB"].iter().any(|ending| unit == format!("{letter}{ending}"));
    match (number.trim().parse::<f64>(), ["K", "M", "G", "T"].iter().position(is_unit)) {
        (Ok(0.0), _) if unit.is_empty() => Ok(0),
        (Ok(number @ 0.0..), Some(index)) => Ok((number * 1024f64.powi(index as i32 + 1)) as usize),
        _ => Err("a size is 0, or a number with K, M, G or T, such as 500M"),
    }
}

#[derive(Args)]
pub(super) struct List {
    #[command(flatten)]
    pub scope: Scope,
    #[arg(long, value_name = "F", default_value = "columns", value_parser = format())]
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
    pub convention: ConventionFlags,
    #[command(flatten)]
    pub to: Output,
}

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    pub start: Start,
    /// A random solution, the same for the same seed
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    #[arg(long, value_name = "F", default_value = "columns", value_parser = format())]
    pub format: Format,
    #[command(flatten)]
    pub convention: ConventionFlags,
    #[command(flatten)]
    pub to: Output,
}

/// Where a search starts, and what steers it.
#[derive(Args)]
#[group(skip)]
pub(super) struct Setup {
    #[command(flatten)]
    pub start: Start,
    /// A local search begins with the full board in this file, every queen free to move
    #[arg(long = "start", value_name = "FILE", groups = ["board", "file"])]
    pub full_board: Option<PathBuf>,
    /// For a strategy that leaves something to chance
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    pub convention: ConventionFlags,
    #[command(flatten)]
    pub settings: SettingFlags,
}

#[derive(Args)]
pub(super) struct Compare {
    #[command(flatten)]
    pub setup: Setup,
    /// May be repeated [default: all but the baselines]
    #[arg(long = "strategy", value_name = "S", value_parser = strategy())]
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
pub(super) struct Trace {
    #[command(flatten)]
    pub setup: Setup,
    #[arg(long, value_name = "S", default_value = STRATEGIES[0].name, value_parser = strategy())]
    pub strategy: &'static Strategy,
    /// Stop at the first solution
    #[arg(long)]
    pub first: bool,
    /// Print only the counters, as JSON
    #[arg(long)]
    pub summary: bool,
}

#[derive(Args)]
pub(super) struct Puzzle {
    /// The size of the board, from 5 to 20
    #[arg(value_name = "N")]
    pub size: usize,
    #[arg(long, default_value = "medium", value_parser = level())]
    pub difficulty: Level,
    /// The same seed gives the same puzzle [default: a random one]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub to: Output,
}

#[derive(Args)]
pub(super) struct Check {
    /// - is standard input, and a folder stands for all files under it
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Print a line of JSON for each board
    #[arg(long)]
    pub json: bool,
    /// Repeats and missing solutions are faults too
    #[arg(long)]
    pub complete: bool,
    /// What the program was asked for
    #[arg(long, value_parser = wanted(), conflicts_with = "complete")]
    pub task: Option<Wanted>,
    /// The sizes that the task holds for: one, or a range such as 4-8
    #[arg(long, value_name = "N|A-B", requires = "task")]
    pub sizes: Option<Sizes>,
    /// Print CSV, a row for each file
    #[arg(long, conflicts_with = "json")]
    pub table: bool,
    /// Mark the boards against this position: a file, or a puzzle code
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub(super) struct Reading {
    /// The size of the boards
    #[arg(help_heading = READING, long = "size", value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=Arrangement::LARGEST as u64))]
    stated_size: Option<usize>,
    /// Lists and pairs count from 0 or from 1
    #[arg(help_heading = READING, long, value_name = "0|1", value_parser = clap::value_parser!(u32).range(0..=1))]
    base: Option<u32>,
    /// Lists give the row of each column
    #[arg(help_heading = READING, long)]
    by_column: bool,
    /// The symbol for a queen in a grid
    #[arg(help_heading = READING, long, value_name = "SYMBOL", allow_hyphen_values = true)]
    queen: Option<char>,
    /// The symbol for a blocked square in a grid
    #[arg(help_heading = READING, long, value_name = "SYMBOL", allow_hyphen_values = true)]
    blocked: Option<char>,
    /// Pass over the lines that are like this one
    #[arg(help_heading = READING, long, value_name = "LINE", allow_hyphen_values = true)]
    ignore: Vec<String>,
}

impl Reading {
    pub fn options(&self) -> Options {
        let Self { stated_size, base, by_column, queen, blocked, .. } = *self;
        Options {
            size: stated_size,
            base,
            by_column,
            queen,
            blocked,
            ignored: self.ignore.clone(),
            expected_sizes: None,
        }
    }
}

fn strategy() -> impl TypedValueParser<Value = &'static Strategy> {
    let help = |strategy: &Strategy| Convention::default().wording(strategy.summary);
    one_of(Strategy::all().map(move |strategy| (strategy, strategy.name.into(), help(strategy))))
}

fn fill() -> impl TypedValueParser<Value = Fill> {
    one_of([
        (Fill::Rows, "rows".into(), "From the top; a list gives the column of each row"),
        (Fill::Columns, "columns".into(), "From the left; a list gives the row of each column"),
    ])
}

fn format() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL.map(|format| (format, format.name(), format.summary())))
}

fn wanted() -> impl TypedValueParser<Value = Wanted> {
    one_of([
        (Wanted::One, "one".into(), "The last board is the answer, and those before it are working"),
        (Wanted::All, "all".into(), "Each solution once"),
        (Wanted::Families, "families".into(), "One solution of each family"),
    ])
}

fn level() -> impl TypedValueParser<Value = Level> {
    one_of(Level::ALL.map(|level| (level, level.name(), level.summary())))
}

/// Takes values with their names and what the help says of them.
fn one_of<T: Copy + Send + Sync + 'static>(
    values: impl IntoIterator<Item = (T, String, impl Into<String>)>,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<(T, String, String)> =
        values.into_iter().map(|(value, name, help)| (value, name, help.into())).collect();
    let names: Vec<_> = values.iter().map(|(_, name, help)| PossibleValue::new(name).help(help)).collect();
    PossibleValuesParser::new(names).try_map(move |typed| {
        values.iter().find(|(_, name, _)| *name == typed).map(|(value, ..)| *value).ok_or("no such value")
    })
}
