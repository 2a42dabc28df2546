//! A placement or a code that is being typed, and the verdict on it.

use crate::app::action::{Action, Request};
use crate::app::shell::Shell;
use crate::board::{Convention, Labels, Layout, Position, Size, Verdict};
use crate::message::{Message, message};
use crate::notation::puzzle_code;
use crate::notation::read::{self, Notation, Options, ParsedBoard, ReadError};
use crate::outside_text::excerpt;
use crate::text::play::verdict;

/// So many characters of a mistyped word are quoted.
const LONGEST_SLIP: usize = 12;

#[derive(Clone, Debug)]
pub enum TypeAction {
    /// The field holds this now.
    Edit(String),
    /// Opens what it holds, as if that were pasted.
    Enter,
}

#[derive(Default)]
pub struct Typed {
    pub text: String,
    /// What the text is, or why it cannot be read. It says nothing of an empty text.
    pub remark: Message,
    /// There is a board only if the text is one placement.
    pub board: Option<Layout>,
    pub is_readable: bool,
}

impl Typed {
    /// So little is read within a frame. A longer text is opened whole, as if it were pasted onto the board.
    pub const LONGEST: usize = 10_000;

    pub(in crate::app) fn apply(&mut self, action: TypeAction, shell: &mut Shell) {
        match action {
            TypeAction::Edit(text) if text.len() > Self::LONGEST => {
                *self = Self::default();
                shell.send(Action::Paste(text));
            }
            TypeAction::Edit(text) => *self = Self::new(text, shell.settings.convention),
            TypeAction::Enter => {
                shell.send(Action::Paste(std::mem::take(self).text));
                shell.request(Request::FocusBoard);
            }
        }
    }

    fn new(text: String, convention: Convention) -> Self {
        let mut typed = Self { text, ..Self::default() };
        if typed.text.trim().is_empty() {
            return typed;
        }
        if let Ok(clues) = puzzle_code::decode(&typed.text) {
            return Self { remark: puzzle_remark(clues.size()), is_readable: true, ..typed };
        }
        match boards_in(&typed.text, &Options::following(convention)) {
            Ok(boards) => typed.describe(&boards, convention),
            Err(ReadError::NoBoard) => typed.remark = no_board_remark(&typed.text),
            Err(ReadError::At { cause, .. }) => {
                typed.remark = message!("typed-unreadable", cause = cause.message())
            }
            Err(error) => typed.remark = message!("typed-unreadable", cause = error.message()),
        }
        typed
    }

    fn describe(&mut self, boards: &[ParsedBoard], convention: Convention) {
        self.is_readable = true;
        if let [board] = boards
            && let Some(layout) = board.layout()
        {
            if board.notation == Notation::PuzzleCode {
                self.remark = puzzle_remark(layout.size());
            } else {
                // The verdict counts as the text does. One that has no numbers of its own leaves that to the setting.
                let own = board.labels();
                let counts_from_zero =
                    board.notation.base().map_or(convention.counts_from_zero, |base| base == 0);
                let labels = own.following(Convention { counts_from_zero, ..convention });
                self.remark = placement_remark(&layout.position, labels);
                self.board = Some(layout);
            }
        } else {
            self.remark = message!("typed-list", boards = boards.len());
        }
    }
}

fn boards_in(text: &str, options: &Options) -> Result<Vec<ParsedBoard>, ReadError> {
    let mut boards = Vec::new();
    read::boards(text.as_bytes(), options, |board, _| {
        boards.push(board);
        Ok(())
    })?;
    Ok(boards)
}

/// The reader passes over a line with a word among its numbers, as prose. In this field, that word is a slip.
fn no_board_remark(text: &str) -> Message {
    let words: Vec<_> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let is_number = |word: &str| word.chars().all(|character| character.is_ascii_digit());
    let has_letter = |word: &str| word.chars().any(char::is_alphabetic);
    let slip =
        words.windows(3).find(|three| is_number(three[0]) && has_letter(three[1]) && is_number(three[2]));
    match slip {
        Some(three) => message!("typed-not-a-number", word = excerpt(three[1], LONGEST_SLIP)),
        None => message!("typed-no-board"),
    }
}

/// The user has only copied the placement, so it is called a solution and not solved.
fn placement_remark(position: &Position, labels: Labels) -> Message {
    if position.verdict() == Verdict::Solution {
        return message!("typed-solution", queens = position.queens.len());
    }
    verdict(position, labels)
}

fn puzzle_remark(size: Size) -> Message {
    message!("typed-puzzle", size)
}
