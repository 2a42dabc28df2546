//! The texts that describe one position as a whole: our position file, and CSPLib's parameters.

use super::{Cause, Draft, Evidence, Form, Notation, Options, ReadError, Shape, excerpt};
use crate::board::{Layout, Position, Size};
use crate::notation::position_file;

const LARGEST: usize = 4_000_000;

/// Returns the draft of a document, or else the lines that it has read to find out.
pub fn read(
    lines: impl Iterator<Item = Result<String, ReadError>>,
    options: &Options,
) -> Result<(Vec<String>, Option<Draft>), ReadError> {
    let (mut text, mut length) = (Vec::new(), 0);
    for line in lines {
        length += 1 + text.push_mut(line?).len();
        if length > LARGEST {
            break;
        }
    }
    let holds = |word| text.iter().take(1000).any(|line| line.len() < LARGEST && line.contains(word));
    let is_ours = holds("\"queens-position\"")
        || holds("\"format\"") && holds("\"version\"") && text[0].trim_start().starts_with('{');
    let is_param = holds("letting") && statements(&text).iter().any(|(_, name, _)| name == "n");
    let shape = if !is_ours && !is_param {
        return Ok((text, None));
    } else if length > LARGEST {
        return Err(Cause::TooLong(LARGEST / 1_000_000).at(1u32));
    } else if is_ours {
        let json = position_file::json_in(text.iter().map(String::as_str));
        Shape::layout(Notation::PositionFile, position_file::from_text(json.as_bytes())?)
    } else {
        Shape::layout(Notation::Param, parameters(&text, options.base)?)
    };
    let (lines, form) = ([1, text.len() as u32], Form::new("document", ""));
    Ok((Vec::new(), Some(Draft { lines, form, evidence: Evidence::Full, shape })))
}

/// Each `letting name = value`, or with `be`, and its line.
fn statements(text: &[String]) -> Vec<(u32, String, String)> {
    let mut statements: Vec<(u32, String, String)> = Vec::new();
    for (line, text) in (1..).zip(text) {
        let code = text.split('$').next().unwrap_or_default().trim();
        if let Some(rest) = code.strip_prefix("letting ").map(str::trim) {
            let (name, value) = rest.split_once([' ', '\t', '=']).unwrap_or((rest, ""));
            let value = value.trim().trim_start_matches("be").replacen('=', "", 1);
            statements.push((line, name.to_lowercase(), value));
        } else if let Some((.., value)) = statements.last_mut() {
            value.extend([" ", code]);
        }
    }
    statements
}

fn numbers(value: &str) -> Result<Vec<usize>, Cause> {
    if value.matches('[').count() != value.matches(']').count() {
        return Err(Cause::Unclosed);
    }
    let words =
        value.split(|c: char| c.is_whitespace() || "[](){},".contains(c)).filter(|word| !word.is_empty());
    words.map(|word| word.parse().map_err(|_| Cause::NotANumber(excerpt(word, 20)))).collect()
}

/// The `init` of problem 79 counts from 0, and the `blocks` of problem 80 from 1.
fn parameters(text: &[String], base: Option<u32>) -> Result<Layout, ReadError> {
    let mut statements = statements(text);
    statements.sort_by_key(|(_, name, _)| name != "n");
    let mut position: Option<Position> = None;
    for (line, name, value) in statements {
        let numbers = numbers(&value).map_err(|cause| cause.at(line))?;
        let base = base.unwrap_or(u32::from(name != "init" && !numbers.contains(&0))) as usize;
        let outcome = match (name.as_str(), numbers.as_chunks(), &mut position) {
            ("n", ([], &[side]), None) => Size::new(side).map(|size| position = Some(Position::empty(size))),
            ("blocks" | "blocked" | "init" | "queens", (pairs, []), Some(position)) => {
                pairs.iter().try_for_each(|pair: &[usize; 2]| {
                    let [row, column] = pair.map(|number| number.saturating_add(1 - base));
                    let square = position.size().square(row, column)?;
                    if name.starts_with("block") { position.block(square) } else { position.place(square) }
                })
            }
            _ => return Err(Cause::BadParameter.at(line)),
        };
        outcome.map_err(|error| Cause::from(error).at(line))?;
    }
    position.map(Layout::from).ok_or(ReadError::NoBoard)
}
