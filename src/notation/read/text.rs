//! Bytes to lines, with only what can be seen in them.

use std::io::{BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::{Cause, ReadError};

/// Room for the largest board in the wordiest notation.
pub(super) const LONGEST: usize = 256_000_000;

/// The text is UTF-8, or what its byte-order mark says. A line ends with a return, a line feed, or both.
pub fn lines(input: impl Read) -> impl Iterator<Item = Result<String, ReadError>> {
    let decoded =
        DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(input);
    let (mut input, mut number, mut after_return) = (BufReader::with_capacity(1 << 16, decoded), 0u32, false);
    let mut next_line = move || loop {
        let (bytes, end) = up_to_end(&mut input, number + 1)?;
        let line = visible(String::from_utf8(bytes).map_err(std::io::Error::other)?);
        let is_second_end = std::mem::replace(&mut after_return, end == Some(b'\r')) && end == Some(b'\n');
        if !(is_second_end && line.is_empty()) {
            number += 1;
            return Ok((end.is_some() || !line.is_empty()).then_some(line));
        }
    };
    std::iter::from_fn(move || next_line().transpose())
}

fn up_to_end(input: &mut impl BufRead, number: u32) -> Result<(Vec<u8>, Option<u8>), ReadError> {
    let mut bytes = Vec::new();
    while bytes.len() <= LONGEST {
        let buffer = input.fill_buf()?;
        let at = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (length, end) = (at.unwrap_or(buffer.len()), at.map(|at| buffer[at]));
        bytes.extend_from_slice(&buffer[..length]);
        input.consume(length + usize::from(end.is_some()));
        if end.is_some() || length == 0 {
            return Ok((bytes, end));
        }
    }
    Err(Cause::TooLong(LONGEST / 1_000_000).at(number))
}

/// Drops a terminal's colours and what takes no room, and undoes a word processor's punctuation.
fn visible(line: String) -> String {
    // A fold looks at many bytes at once, which `all` cannot.
    if line.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~' | b'\t')) {
        return line;
    }
    let mut seen = String::new();
    for symbol in anstream::adapter::strip_str(&line).flat_map(str::chars) {
        match symbol {
            '\t' => seen.push('\t'),
            '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' => {}
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {}
            _ if symbol.is_control() => {}
            _ if symbol.is_whitespace() => seen.push(' '),
            '…' => seen.push_str("..."),
            '−' | '–' => seen.push('-'),
            '“' | '”' | '‘' | '’' => seen.push('"'),
            '！'..='～' => seen.extend(char::from_u32(symbol as u32 - 0xfee0)),
            _ => seen.push(symbol),
        }
    }
    seen
}
