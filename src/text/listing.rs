//! Pseudo-code or a real program, as the lines that are shown at one step of a search.

use crate::board::Labels;
use crate::language::Language;
use crate::program::{CallStack, Program, Token, TokenKind};
use crate::trace::{CodeLine, Ending, Search};

const LETTERS_PER_LEVEL: usize = 2;
const FIRST_WIDE_CHARACTER: char = '\u{2e80}';

#[derive(Clone)]
pub enum Code {
    Pseudo(Vec<CodeLine>),
    Real(&'static Program),
}

#[derive(Clone, Copy, PartialEq)]
pub enum LineState {
    Idle,
    /// A call waits here for the one that it has made.
    Waiting,
    /// The last step ran it.
    Running,
}

#[derive(Clone)]
pub struct ListingLine {
    /// How many levels it is indented by.
    pub depth: usize,
    pub tokens: Vec<Token>,
    pub state: LineState,
    /// Whether some step of the search may run it.
    pub can_run: bool,
}

impl ListingLine {
    /// The letters that it is indented by. They are fewer than in a file, since a panel and a slide are narrow.
    pub fn indent(&self) -> usize {
        LETTERS_PER_LEVEL * self.depth
    }

    /// The width that it takes in the fixed font, in letters. A Chinese character takes nearly two.
    pub fn columns(&self) -> usize {
        let width_of = |character: char| if character >= FIRST_WIDE_CHARACTER { 2 } else { 1 };
        self.indent() + self.text().chars().map(width_of).sum::<usize>()
    }

    pub fn text(&self) -> String {
        self.tokens.iter().map(|token| token.text.as_str()).collect()
    }
}

impl Code {
    /// `labels` are those of the true board.
    pub fn listing(&self, search: &dyn Search, labels: Labels, language: &Language) -> Vec<ListingLine> {
        match self {
            Self::Pseudo(code) => pseudo_code(code, search, labels, language),
            Self::Real(program) => real_code(program, search, labels),
        }
    }
}

fn pseudo_code(
    code: &[CodeLine],
    search: &dyn Search,
    labels: Labels,
    language: &Language,
) -> Vec<ListingLine> {
    let progress = search.progress();
    let is_in_the_code = matches!(progress.ending, None | Some(Ending::Stuck(_))) || progress.solved;
    let running = match progress.last {
        Some(step) if is_in_the_code => search.code_lines(step),
        _ => Vec::new(),
    };
    let mut listing = Vec::new();
    for (index, line) in code.iter().enumerate() {
        let token = Token { kind: TokenKind::Prose, text: language.say(line.text.message(labels)) };
        let state = if running.contains(&index) { LineState::Running } else { LineState::Idle };
        listing.push(ListingLine { depth: line.depth, tokens: vec![token], state, can_run: true });
    }
    listing
}

fn real_code(program: &Program, search: &dyn Search, labels: Labels) -> Vec<ListingLine> {
    let stack = CallStack::of(search, labels.convention());
    let mut listing = Vec::new();
    for line in program.source(search.position().size(), labels.convention()).lines {
        let mut state = LineState::Idle;
        if let (Some(stack), Some(duty)) = (&stack, line.duty) {
            if stack.running == duty {
                state = LineState::Running;
            } else if stack.is_waiting_at(duty) {
                state = LineState::Waiting;
            }
        }
        listing.push(ListingLine {
            depth: line.depth,
            tokens: line.tokens,
            state,
            can_run: line.duty.is_some(),
        });
    }
    // A panel has no room for two blank lines in a row.
    listing.dedup_by(|line, above| line.tokens.is_empty() && above.tokens.is_empty());
    listing
}

/// Leaves out the parts of a program, between its blank lines, of which no step runs a line.
pub fn search_alone(listing: &[ListingLine]) -> Vec<ListingLine> {
    let is_blank = |line: &&ListingLine| line.tokens.is_empty();
    let parts = listing.chunk_by(|_, next| !is_blank(&next));
    let running_parts = parts.filter(|part| part.iter().any(|line| line.can_run));
    running_parts.flatten().skip_while(is_blank).cloned().collect()
}
