//! The table of modules in docs/architecture.md, and the rule that keeps prose out of the code, checked against the
//! text of the source.

use std::path::Path;

use walkdir::WalkDir;

/// These files are the crate's doors, and stand outside the table.
const DOORS: [&str; 4] = ["bin", "main", "lib", "internal"];

struct SourceFile {
    path: String,
    /// The top module that it belongs to, such as "ui".
    module: String,
    /// Its text without the lines of comment, and without its tests.
    code: String,
}

/// The tests of a file come last.
fn code_of(text: &str) -> String {
    let is_test = |line: &str| line == "#[test]" || line == "mod tests {";
    let lines = text.lines().take_while(|line| !is_test(line));
    lines.filter(|line| !line.trim().starts_with("//")).map(|line| format!("{line}\n")).collect()
}

fn source_files() -> Vec<SourceFile> {
    let mut files = Vec::new();
    for entry in WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")) {
        let entry = entry.unwrap();
        if entry.file_type().is_file() {
            let top = Path::new(entry.relative_path().iter().next().unwrap());
            let text = std::fs::read_to_string(entry.path()).unwrap();
            files.push(SourceFile {
                path: entry.relative_path().display().to_string(),
                module: top.file_stem().unwrap().to_str().unwrap().into(),
                code: code_of(&text),
            });
        }
    }
    files.retain(|file| !DOORS.contains(&file.module.as_str()));
    files
}

/// The table names what each module may use of the crate, and the words that its code must not hold.
#[test]
fn the_table_of_modules_is_true() {
    let page = include_str!("../../docs/architecture.md");
    let quoted = |cell: &'static str| cell.split('`').skip(1).step_by(2).collect::<Vec<_>>();
    let rows = page.lines().map(|line| line.split(" | ").map(quoted).collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|cells| cells.len() == 4 && !cells[0].is_empty()).collect();
    let files = source_files();
    assert!(files.iter().any(|file| file.module == "board"));
    for SourceFile { path, module, code } in files {
        let Some(row) = rows.iter().position(|cells| cells[0].contains(&module.as_str())) else {
            panic!("{module} has no row");
        };
        for later in rows[row + 1..].iter().flat_map(|cells| &cells[0]) {
            assert!(!code.contains(&format!("crate::{later}")), "{path} uses {later}, which is below it");
        }
        // This type is usvg's, and has nothing to do with our positions.
        let code = code.replace("PositionedGlyph", "");
        for word in &rows[row][3] {
            assert!(!code.contains(word), "{path} must not know {word}");
        }
    }
}

/// The command line and the library speak English. The other two modules say only what is wrong with a message.
const IN_ENGLISH: [&str; 4] = ["cli", "api", "message", "language"];
/// These hold no sentences: the words that the reader looks for in people's files, the keywords of a PDF, and tests.
const FILES_WITHOUT_SENTENCES: [&str; 3] = ["notation/read/words.rs", "scene/pdf", "solve/split/tests.rs"];
/// Only programmers read the string that follows one of these.
const FOR_PROGRAMMERS: [&str; 5] = ["expect(", "unreachable!(", "damaged(", "unique(", "request_discard("];
/// These are names, or the words of lists that programs print.
const NOT_OURS: [&str; 14] = [
    "Queens",
    "MIT License: Queens",
    "Inter",
    "Inter Bold",
    "Hack",
    "None",
    "Nothing",
    "True",
    "False",
    "Column",
    "Solution ",
    "Read",
    "with zenity",
    "wayland library",
];

/// The strings in some code, each with the code before it.
fn strings_in(code: &str) -> Vec<(String, String)> {
    let code = code.replace("\\\\", "").replace("\\\"", "").replace("'\"'", "");
    let pieces: Vec<_> = code.split('"').collect();
    pieces.chunks_exact(2).map(|pair| (pair[0].trim_end().into(), pair[1].into())).collect()
}

/// Whether a string has two words in a row, or is one word with a capital.
fn is_prose(string: &str) -> bool {
    let is_word = |word: &str| {
        let word = word.trim_end_matches([',', '.', ':', '…', '?']);
        word.len() > 1
            && word.chars().skip(1).all(|letter| letter.is_ascii_lowercase())
            && word.starts_with(char::is_alphabetic)
    };
    let words: Vec<_> = string.split_whitespace().collect();
    match words[..] {
        [only] => is_word(only) && only.starts_with(char::is_uppercase),
        _ => words.windows(2).any(|pair| is_word(pair[0]) && is_word(pair[1])),
    }
}

/// The prose in some code, but for that which only programmers read.
fn prose_in(code: &str) -> Vec<String> {
    let mut strings = strings_in(code);
    strings.retain(|(before, string)| {
        is_prose(string) && !FOR_PROGRAMMERS.iter().any(|call| before.ends_with(call))
    });
    strings.retain(|(_, string)| !NOT_OURS.contains(&string.as_str()));
    strings.into_iter().map(|(_, string)| string).collect()
}

#[test]
fn prose_stays_out_of_the_code() {
    let mut found = Vec::new();
    for SourceFile { path, module, code } in source_files() {
        let is_exempt = FILES_WITHOUT_SENTENCES.iter().any(|exempt| Path::new(&path).starts_with(exempt));
        if !is_exempt && !IN_ENGLISH.contains(&module.as_str()) {
            found.extend(prose_in(&code).into_iter().map(|prose| format!("{path}: {prose}")));
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn the_search_for_prose_finds_it() {
    let code =
        r#"note('"', "Solved"); say(format!("{row} is used up.")); id("dead-end"); x.expect("it is there");"#;
    assert_eq!(prose_in(code), ["Solved", "{row} is used up."]);
}
