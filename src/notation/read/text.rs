//! Bytes to lines, whatever the encoding and the line ends.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::ReadError;

/// Room for the largest board in the wordiest notation.
pub(super) const LONGEST_LINE: usize = 256_000_000;
const LARGEST_DOCUMENT: u64 = 4_000_000;
/// Past this, a line is handed on at each closing bracket, so that one line can hold any list.
const PIECE: usize = 1 << 16;

/// A line, or a part of a very long one.
pub(super) struct Piece<'a> {
    pub text: Cow<'a, str>,
    pub line: u64,
    pub ends_line: bool,
}

pub(super) struct Text<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    opening: Vec<u8>,
    bytes: Vec<u8>,
    line: u64,
    after_return: bool,
}

impl<'a> Text<'a> {
    pub fn new(mut input: impl Read + 'a) -> Result<Self, ReadError> {
        let start = peek(&mut input, 4)?;
        let unmarked = match start.as_slice() {
            [1..128, 0, _, 0] => Some(UTF_16LE),
            [0, 1..128, 0, _] => Some(UTF_16BE),
            _ => None,
        };
        let mut decoded = DecodeReaderBytesBuilder::new()
            .encoding(unmarked)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Cursor::new(start).chain(input));
        let opening = peek(&mut decoded, PIECE as u64)?;
        let input: Box<dyn Read> = Box::new(Cursor::new(opening.clone()).chain(decoded));
        let input = BufReader::with_capacity(PIECE, input);
        Ok(Self { input, opening, bytes: Vec::new(), line: 1, after_return: false })
    }

    pub fn opening(&self) -> &[u8] {
        &self.opening
    }

    pub fn whole(mut self) -> Result<String, ReadError> {
        let bytes = peek(&mut self.input, LARGEST_DOCUMENT + 1)?;
        if bytes.len() as u64 > LARGEST_DOCUMENT {
            return Err(ReadError::Whole("it is over 4 MB, which is too large for one position".into()));
        }
        Ok(decode(&bytes).into_owned())
    }

    pub fn next_piece(&mut self) -> Result<Option<Piece<'_>>, ReadError> {
        self.bytes.clear();
        let ends_line = loop {
            let buffer = self.input.fill_buf()?;
            if std::mem::take(&mut self.after_return) && buffer.first() == Some(&b'\n') {
                self.input.consume(1);
                continue;
            }
            if buffer.is_empty() && self.bytes.is_empty() {
                return Ok(None);
            }
            let is_long = self.bytes.len() >= PIECE;
            let end =
                buffer.iter().position(|&byte| matches!(byte, b'\n' | b'\r' | 0) || is_long && byte == b']');
            let (used, last) = end.map_or((buffer.len(), None), |end| (end + 1, Some(buffer[end])));
            self.bytes.extend_from_slice(&buffer[..used]);
            self.input.consume(used);
            match last {
                Some(0) => return Err(ReadError::at(self.line, "this is not a text file")),
                Some(b']') => break false,
                Some(end) => {
                    self.after_return = end == b'\r';
                    self.bytes.pop();
                    break true;
                }
                None if used == 0 => break true,
                None if self.bytes.len() > LONGEST_LINE => return Err(too_long(self.line)),
                None => {}
            }
        };
        let line = self.line;
        self.line += u64::from(ends_line);
        Ok(Some(Piece { text: decode(&self.bytes), line, ends_line }))
    }
}

pub(super) fn too_long(line: u64) -> ReadError {
    ReadError::at(line, "one line or list is longer than the limit of 256 MB")
}

fn peek(input: &mut impl Read, length: u64) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Drops what cannot be seen: marks of byte order and of emoji style, and a terminal's colours.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let text = std::str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed);
    if text.is_ascii() && !bytes.contains(&0x1b) {
        return text;
    }
    let mut in_escape = false;
    let is_seen = |&symbol: &char| {
        let was_in_escape = in_escape || symbol == '\x1b';
        in_escape = was_in_escape && !symbol.is_ascii_alphabetic();
        !was_in_escape && !matches!(symbol, '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{200b}')
    };
    text.chars().filter(is_seen).collect()
}
