//! The basic use of each command of `queens-cli`, and the functions with which other tests run it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::reference::is_solution;

fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens-cli"));
    command
        .current_dir(folder)
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// How a run of `queens-cli` ended, and what it printed.
#[derive(Debug, PartialEq)]
pub struct CliResult {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Runs the program in `folder`, with `input` as its standard input. The arguments are split at spaces.
pub fn run_in(folder: &Path, arguments: &str, input: &str) -> CliResult {
    let mut child = command(folder, arguments).spawn().unwrap();
    // The write fails if the program ends without reading it.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    CliResult {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// Runs the program in an empty folder.
pub fn run(arguments: &str, input: &str) -> CliResult {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

/// The standard output of a command that must succeed.
pub fn output(arguments: &str) -> String {
    let result = run(arguments, "");
    assert_eq!(result.status, 0, "{arguments}: {}", result.stderr);
    result.stdout
}

#[test]
fn counts_and_lists() {
    assert_eq!(["count 8", "count 8 --unique", "count 3", "list 2"].map(output), ["92\n", "12\n", "0\n", ""]);
    let list = output("list 8 --threads 3");
    assert!(list.starts_with("1 5 8 6 3 7 2 4\n"));
    assert!(list.ends_with("8 4 1 3 6 2 7 5\n"));
    assert_eq!(list.lines().count(), 92);
    assert_eq!(output("list 8 --limit 1 --format algebraic"), "a8 b2 c4 d1 e7 f5 g3 h6\n");
    assert_eq!(run("count --from -", "b4 d5").stdout, "2\n");
}

#[test]
fn a_count_takes_its_memory_with_a_unit() {
    for size in ["0", "20k", "1.5G", "500MB", "2GiB", "99999999999T"] {
        assert_eq!(output(&format!("count 10 --memory {size}")), "724\n");
    }
    for size in ["500", "-1G", "G", "4X", "nanG", ""] {
        let CliResult { status, stderr: errors, .. } = run(&format!("count 10 --memory={size}"), "");
        assert!(status == 2 && errors.contains("such as 500M"), "{size}: {errors}");
    }
}

#[test]
fn traces() {
    assert!(
        output("trace 8 --first --summary").starts_with(r#"{"tests":876,"placements":113,"solutions":1"#)
    );
    let trace = output("trace 8 --first");
    assert!(trace.starts_with("Row 1, column 1 is safe.\n"));
    assert_eq!(trace.lines().count(), 876 + 113 + 105);
    assert!(run("trace 3", "").stderr.contains("has no solution"));
}

#[test]
fn solves() {
    let columns = |arguments| {
        output(arguments).split_whitespace().map(|column| column.parse().unwrap()).collect::<Vec<_>>()
    };
    assert!(is_solution(&columns("solve 1000")) && is_solution(&columns("solve 1000 --seed 4")));
    assert_ne!(columns("solve 50 --seed 1"), columns("solve 50 --seed 2"));
    assert_eq!([run("solve 3", "").status, run("solve --from -", "a1 b2").status], [1, 1]);
}

/// The puzzle is the same on every machine, and in every release until the generator changes.
#[test]
fn a_seed_gives_one_puzzle() {
    let puzzle = output("puzzle 8 --difficulty hard --seed 1");
    assert_eq!(puzzle, include_str!("../stored/puzzle-8-hard-1.queens"));
    assert_eq!(run("count --from -", &puzzle).stdout, "1\n");
}

/// Each case is a command, and the lines that it has always printed.
#[test]
fn seeded_results_never_change() {
    for case in include_str!("../stored/seeded.txt").split("$ ").skip(1) {
        let (arguments, expected) = case.split_once('\n').unwrap();
        assert_eq!(output(arguments), expected, "{arguments}");
    }
}

#[test]
fn checks() {
    let CliResult { status, stdout: lines, .. } = run("check - --json", "2 4 1 3\n\n2 4 1 3");
    let first = r#"{"file":"-","line":1,"size":4,"queens":[[1,2],[2,4],[3,1],[4,3]],"verdict":"solution"}"#;
    assert!(status == 0 && lines.starts_with(first) && lines.contains(r#""repeat_of":1"#), "{lines}");
    for (arguments, input, status) in [
        ("check -", "2 4 1 3", 0),
        ("check - --complete", "2 4 1 3", 1),
        ("check - --complete", "2413\n3142", 0),
        ("check -", "1 2 3 4", 1),
        ("check -", "", 2),
    ] {
        assert_eq!(run(arguments, input).status, status, "{arguments}: {input}");
    }
    let CliResult { status, stdout: report, stderr: errors } = run("check absent.txt -", "2 4 1 3");
    assert!(status == 2 && report.contains("It is a solution") && errors.contains("absent.txt"));
}

#[test]
fn bad_usage_is_status_2_with_the_cause() {
    let cases = [
        ("count 0", "from 1 to 64"),
        ("list 65", "from 1 to 64"),
        ("solve 10000001", "10,000,000"),
        ("count 8 --part 3/2", "I/K"),
        ("count", "required"),
        ("solve 6000 --format boards", "columns"),
        ("puzzle 4", "sizes 5 to"),
        ("count 8 --blocked x", "--from <FILE>"),
        ("check - --json --table", "cannot be used with"),
        ("list 4 -o absent/list.txt", "folder does not exist"),
        ("list 4 -o .", "is a folder"),
    ];
    for (arguments, cause) in cases {
        let CliResult { status, stdout: output, stderr: errors } = run(arguments, "");
        assert!(status == 2 && output.is_empty() && errors.contains(cause), "{arguments}: {errors}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in ["list 18", "trace 18"] {
        let mut child = command(Path::new("."), arguments).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn a_killed_save_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list.txt");
    fs::write(&path, "mine").unwrap();
    let mut child = command(folder.path(), "list 22 -o list.txt").spawn().unwrap();
    while fs::read_dir(folder.path()).unwrap().count() < 2 {
        assert_eq!(child.try_wait().unwrap(), None);
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "mine");
    run_in(folder.path(), "list 4 -o list.txt", "");
    assert_eq!(fs::read_to_string(&path).unwrap(), "2 4 1 3\n3 1 4 2\n");
}

#[test]
fn each_shell_s_completions_know_the_commands_the_flags_and_their_values() {
    for shell in ["bash", "zsh", "fish"] {
        let script = output(&format!("completions {shell}"));
        for word in ["puzzle", "checkpoint", "forward-checking", "algebraic"] {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
    let refused = run("completions dos", "");
    assert!(refused.status == 2 && refused.stderr.contains("powershell"), "{refused:?}");
}

/// For fish and zsh, the generator puts these between double quotes, and does not escape what is special there.
/// Both scripts have the same descriptions, and fish's is the easier to read.
#[test]
fn no_value_s_description_breaks_the_completions() {
    let script = output("completions fish");
    let descriptions: Vec<_> = script
        .lines()
        .filter_map(|line| line.split_once(r"\t'"))
        .map(|(_, description)| description.trim_end_matches('"'))
        .collect();
    assert!(descriptions.iter().any(|description| description.contains("Drawn boards")));
    for description in descriptions {
        assert!(!description.contains(['"', '$']), "{description}");
    }
}

/// A release wrote these. Each is still written so, and reads back as all four solutions.
#[test]
fn a_stored_list_of_each_format_opens_whole() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/lists");
    for name in
        ["boards.txt", "matrix.txt", "columns.txt", "algebraic.txt", "fen.txt", "csv.csv", "json.json"]
    {
        let (format, _) = name.split_once('.').unwrap();
        assert_eq!(
            output(&format!("list 6 --format {format}")),
            fs::read_to_string(folder.join(name)).unwrap()
        );
        let checked = run_in(&folder, &format!("check --complete {name}"), "");
        assert!(checked.status == 0 && checked.stdout.contains("4 of 4"), "{checked:?}");
    }
}
