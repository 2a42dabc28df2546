//! The texts that describe one position as a whole: our position file, and CSPLib's parameters.

use super::Notation;
use super::ReadError;
use super::build::Builder;
use crate::board::{Layout, Position, Size};
use crate::notation::position_file;
use crate::words::excerpt;

pub(super) enum Kind {
    PositionFile,
    Param,
}

impl Kind {
    pub fn of(opening: &[u8]) -> Option<Self> {
        let opening = String::from_utf8_lossy(opening);
        let has_envelope = opening.contains("\"format\"") && opening.contains("\"version\"");
        if opening.contains("\"queens-position\"") || opening.trim_start().starts_with('{') && has_envelope {
            return Some(Self::PositionFile);
        }
        statements(&opening).iter().any(|statement| statement.name == "n").then_some(Self::Param)
    }

    pub fn read(self, text: &str, builder: &mut Builder) -> Result<(), ReadError> {
        let (layout, notation) = match self {
            Self::PositionFile => {
                // As pasted from a chat or a source file. The lines stay, for the numbers in errors.
                let is_dress =
                    |line: &str| ["```", "//", "#"].iter().any(|mark| line.trim_start().starts_with(mark));
                let lines: Vec<_> = text.lines().map(|line| if is_dress(line) { "" } else { line }).collect();
                let layout = position_file::from_text(lines.join("\n").as_bytes());
                (layout.map_err(|error| ReadError::Whole(error.to_string()))?, Notation::PositionFile)
            }
            Self::Param => param(text, builder.options.base)?,
        };
        builder.layout(1, layout, notation)
    }
}

/// `letting name = value`, or with `be`.
struct Statement {
    line: u64,
    name: String,
    value: String,
}

fn statements(text: &str) -> Vec<Statement> {
    let mut statements: Vec<Statement> = Vec::new();
    for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let code = text.split('$').next().unwrap_or_default().trim();
        if let Some(rest) = code.strip_prefix("letting ").map(str::trim) {
            let (name, value) = rest.split_once([' ', '\t', '=']).unwrap_or((rest, ""));
            let value = value.trim().trim_start_matches("be").replacen('=', "", 1);
            statements.push(Statement { line, name: name.to_lowercase(), value });
        } else if let Some(last) = statements.last_mut() {
            last.value.extend([" ", code]);
        }
    }
    statements
}

impl Statement {
    fn numbers(&self) -> Result<Vec<usize>, ReadError> {
        if self.value.matches('[').count() != self.value.matches(']').count() {
            return Err(ReadError::at(
                self.line,
                "the brackets of this list do not match; it may be cut short",
            ));
        }
        let words = self.value.split(|c: char| c.is_whitespace() || "[](){},".contains(c));
        let number = |word: &str| {
            word.parse().map_err(|_| {
                ReadError::at(self.line, format!("“{}” is not a row, a column or a size", excerpt(word, 20)))
            })
        };
        words.filter(|word| !word.is_empty()).map(number).collect()
    }
}

fn param(text: &str, base: Option<u32>) -> Result<(Layout, Notation), ReadError> {
    let (mut size, mut lists) = (None, Vec::new());
    for statement in statements(text) {
        let (line, numbers) = (statement.line, statement.numbers()?);
        match (statement.name.as_str(), numbers.as_slice()) {
            ("n", &[side]) if size.is_none() => {
                size = Some(Size::new(side).map_err(|error| ReadError::at(line, error.to_string()))?);
            }
            (name @ ("blocks" | "blocked" | "init" | "queens"), pairs) if pairs.len().is_multiple_of(2) => {
                lists.push((line, name.starts_with("block"), numbers));
            }
            _ => {
                return Err(ReadError::at(
                    line,
                    "expected one size n, and lists of pairs named blocks or init",
                ));
            }
        }
    }
    let size = size.ok_or_else(|| ReadError::Whole("it does not give the size n".into()))?;
    let base = base.unwrap_or(lists.iter().all(|(.., numbers)| !numbers.contains(&0)).into());
    let from_one = |number: usize| number.saturating_add(1 - base as usize);
    let mut position = Position::empty(size);
    for (line, blocks, numbers) in lists {
        for pair in numbers.chunks_exact(2) {
            size.square(from_one(pair[0]), from_one(pair[1]))
                .and_then(|square| if blocks { position.block(square) } else { position.place(square) })
                .map_err(|error| ReadError::at(line, error.to_string()))?;
        }
    }
    Ok((position.into(), Notation::Param { base }))
}
