//! The Help menu, and the program's own flags.

use std::process::Command;

use crate::user::{User, printed};

#[test]
fn the_licences_of_the_fonts_can_be_read() {
    let mut user = User::new();
    user.clicks("Help").clicks("Licences").sees("Its fonts are Inter");
    assert!(!user.can_see("Copyright 2020 The Inter Project Authors"));
    let inter = "SIL Open Font License 1.1: Inter, Noto Sans CJK";
    user.control(inter).scroll_to_me();
    user.idles(2).clicks(inter).sees("Copyright 2020 The Inter Project Authors");
}

#[test]
fn about_shows_the_version_that_the_command_line_prints() {
    let printed = String::from_utf8(printed(&["--version"])).unwrap();
    let version = printed.trim().strip_prefix("queens-cli ").unwrap();
    User::new().chooses("Help", "About Queens").sees(&format!("Version {version}"));
}

#[test]
fn the_program_prints_its_help_and_its_version_to_a_pipe_without_opening_a_window() {
    let run = |flag| Command::new(env!("CARGO_BIN_EXE_queens")).arg(flag).output().unwrap();
    for (flag, text) in [("--help", "--size <N>"), ("--version", env!("CARGO_PKG_VERSION"))] {
        let output = run(flag);
        assert!(
            output.status.success() && String::from_utf8(output.stdout).unwrap().contains(text),
            "{flag}"
        );
    }
    assert_eq!(run("--sise").status.code(), Some(2));
}

#[test]
fn a_language_that_the_program_lacks_is_refused_with_those_that_it_has() {
    // With `--version` at its end, no command here can open a window.
    let run = |tag| {
        Command::new(env!("CARGO_BIN_EXE_queens")).args(["--language", tag, "--version"]).output().unwrap()
    };
    assert!(["en", "en-XA", "es-MX", "zh-CN"].iter().all(|tag| run(tag).status.success()));
    let refusal = run("fr");
    assert_eq!(refusal.status.code(), Some(2));
    assert!(String::from_utf8(refusal.stderr).unwrap().contains("the languages are en, es,"));
}
