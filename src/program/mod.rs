//! Backtracking as a real program, in each language that has a file in `assets/programs`.
//!
//! Such a file runs as it stands, for eight queens by row and from 1. Its comments that start with `@` are marks,
//! which no user sees. `docs/architecture.md` lists them. `source.rs` fits a program to a size and a convention, and
//! `stack.rs` says what it holds at a step of the search.

mod source;
mod stack;
mod tokens;

use std::sync::LazyLock;

pub use stack::{CallStack, Change, Frame};
pub use tokens::{Token, TokenKind};

/// The text of each file in `assets/programs`. `build.rs` writes the list.
const FILES: &[&str] = include!(concat!(env!("OUT_DIR"), "/programs.rs"));

#[derive(Debug, PartialEq)]
pub struct Program {
    /// The name of its language, such as "C++".
    pub name: &'static str,
    /// Its name on the command line and in stored state.
    pub flag: &'static str,
    pub file_name: &'static str,
    keywords: Vec<&'static str>,
    /// What starts a comment.
    comment_sign: &'static str,
    /// The lines after the header, with their marks.
    lines: Vec<&'static str>,
}

impl Program {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Program>> = LazyLock::new(|| {
            FILES.iter().map(|file| Program::read(file).expect("its header is whole")).collect()
        });
        &ALL
    }

    pub(crate) fn named(flag: &str) -> Option<&'static Self> {
        Self::all().iter().find(|program| program.flag == flag)
    }

    fn read(file: &'static str) -> Option<Self> {
        let (comment_sign, _) = file.split_once('@')?;
        let mut lines = file.lines();
        let mut header = |key: &str| Some(lines.next()?.split_once(key)?.1.trim());
        Some(Self {
            name: header("name:")?,
            flag: header("flag:")?,
            file_name: header("file:")?,
            keywords: header("keywords:")?.split(' ').collect(),
            comment_sign,
            lines: lines.collect(),
        })
    }
}
