//! Cuts a line of one of our programs into the pieces that have a colour.

use super::Program;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Keyword,
    /// A number or a string.
    Literal,
    Comment,
    Plain,
    /// A whole line of pseudo-code.
    Prose,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub kind: TokenKind,
    pub text: String,
}

/// Cuts a text into whole words, and single other characters.
fn pieces_of(mut text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some(first) = text.chars().next() {
        let word_length =
            text.find(|next: char| !next.is_alphanumeric() && next != '_').unwrap_or(text.len());
        let (piece, rest) = text.split_at(word_length.max(first.len_utf8()));
        pieces.push(piece);
        text = rest;
    }
    pieces
}

impl Program {
    /// A comment is cut into words too, so that those can be changed like any others.
    pub(super) fn tokens_of(&self, line: &str) -> Vec<Token> {
        let (code, comment) = line.split_at(line.find(self.comment_sign).unwrap_or(line.len()));
        let mut tokens = Vec::new();
        let mut is_in_string = false;
        for piece in pieces_of(code) {
            let is_quote = piece == "\"";
            let kind = if is_in_string || is_quote || piece.starts_with(char::is_numeric) {
                TokenKind::Literal
            } else if self.keywords.contains(&piece) {
                TokenKind::Keyword
            } else {
                TokenKind::Plain
            };
            if is_quote {
                is_in_string = !is_in_string;
            }
            tokens.push(Token { kind, text: piece.into() });
        }
        for piece in pieces_of(comment) {
            tokens.push(Token { kind: TokenKind::Comment, text: piece.into() });
        }
        tokens
    }
}
