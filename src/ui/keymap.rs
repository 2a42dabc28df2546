//! The keys of the commands, for the keyboard, the menus, the tooltips and the help alike.

use eframe::egui::{Context, Key, Modifiers};

use crate::app::check::CheckCommand;
use crate::app::game_board::{BoardCommand, Help, Supposing};
use crate::app::puzzles::PuzzleCommand;
use crate::app::watch::WatchCommand;
use crate::app::{BrowseCommand, Command, Direction, View};
use crate::message::{Message, message};
use crate::play::Level;

/// Ctrl stands for Cmd on macOS.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Held {
    Nothing,
    Ctrl,
    CtrlShift,
}

struct Binding {
    held: Held,
    key: Key,
    command: Command,
}

/// The keys that work in some of the views.
pub struct Group {
    pub title: &'static Message,
    views: &'static [View],
    bindings: &'static [Binding],
}

const fn plain(key: Key, command: Command) -> Binding {
    Binding { held: Held::Nothing, key, command }
}

const fn ctrl(key: Key, command: Command) -> Binding {
    Binding { held: Held::Ctrl, key, command }
}

const fn ctrl_shift(key: Key, command: Command) -> Binding {
    Binding { held: Held::CtrlShift, key, command }
}

pub const EVERYWHERE: Group = Group {
    title: &message!("keys-everywhere"),
    views: &View::ALL,
    bindings: &[
        ctrl(Key::Num1, Command::Show(View::Watch)),
        ctrl(Key::Num2, Command::Show(View::Play)),
        ctrl(Key::Num3, Command::Show(View::Solutions)),
        ctrl(Key::Num4, Command::Show(View::Puzzles)),
        ctrl(Key::Num5, Command::Show(View::Check)),
        ctrl(Key::O, Command::Open),
        ctrl(Key::S, Command::Save),
        ctrl_shift(Key::S, Command::SavePosition),
        ctrl(Key::P, Command::SavePicture),
        ctrl(Key::Q, Command::Quit),
        ctrl(Key::Z, Command::Undo),
        ctrl_shift(Key::Z, Command::Redo),
        ctrl(Key::Y, Command::Redo),
        ctrl(Key::C, Command::Copy),
        ctrl(Key::V, Command::Paste),
        ctrl(Key::Plus, Command::ZoomIn),
        ctrl(Key::Equals, Command::ZoomIn),
        ctrl(Key::Minus, Command::ZoomOut),
        ctrl(Key::Num0, Command::ZoomReset),
        ctrl_shift(Key::F, Command::Present),
        plain(Key::F11, Command::Present),
        plain(Key::Escape, Command::Cancel),
        plain(Key::F10, Command::Menus),
        ctrl(Key::B, Command::GoToBoard),
        ctrl(Key::R, Command::ReadBoard),
        plain(Key::F1, Command::Rules),
    ],
};

pub const IN_WATCH: Group = Group {
    title: &message!("keys-in-watch"),
    views: &[View::Watch],
    bindings: &[
        plain(Key::Space, Command::Watch(WatchCommand::RunOrPause)),
        plain(Key::ArrowRight, Command::Watch(WatchCommand::Step)),
        plain(Key::PageDown, Command::Watch(WatchCommand::Step)),
        plain(Key::ArrowLeft, Command::Watch(WatchCommand::StepBack)),
        plain(Key::PageUp, Command::Watch(WatchCommand::StepBack)),
        plain(Key::N, Command::Watch(WatchCommand::NextSolution)),
        plain(Key::P, Command::Watch(WatchCommand::PreviousSolution)),
        plain(Key::S, Command::Watch(WatchCommand::SkipSubtree)),
        plain(Key::T, Command::Watch(WatchCommand::LargeTree)),
        plain(Key::R, Command::Watch(WatchCommand::Reset)),
        plain(Key::Y, Command::Watch(WatchCommand::Quiz)),
        plain(Key::Plus, Command::Watch(WatchCommand::Faster)),
        plain(Key::Equals, Command::Watch(WatchCommand::Faster)),
        plain(Key::Minus, Command::Watch(WatchCommand::Slower)),
    ],
};

/// While a quiz is waiting for a move, these go before the other keys of Watch.
pub const IN_A_QUIZ: Group = Group {
    title: &message!("keys-in-quiz"),
    views: &[],
    bindings: &[
        plain(Key::ArrowLeft, Command::Watch(WatchCommand::Cursor(Direction::Left))),
        plain(Key::ArrowRight, Command::Watch(WatchCommand::Cursor(Direction::Right))),
        plain(Key::ArrowUp, Command::Watch(WatchCommand::Cursor(Direction::Up))),
        plain(Key::ArrowDown, Command::Watch(WatchCommand::Cursor(Direction::Down))),
        plain(Key::Enter, Command::Watch(WatchCommand::Answer)),
        plain(Key::Space, Command::Watch(WatchCommand::Answer)),
        plain(Key::H, Command::Watch(WatchCommand::ShowMove)),
    ],
};

pub const ON_A_BOARD: Group = Group {
    title: &message!("keys-on-a-board"),
    views: &[View::Play, View::Puzzles],
    bindings: &[
        plain(Key::ArrowLeft, Command::Board(BoardCommand::Cursor(Direction::Left))),
        plain(Key::ArrowRight, Command::Board(BoardCommand::Cursor(Direction::Right))),
        plain(Key::ArrowUp, Command::Board(BoardCommand::Cursor(Direction::Up))),
        plain(Key::ArrowDown, Command::Board(BoardCommand::Cursor(Direction::Down))),
        plain(Key::Space, Command::Board(BoardCommand::Queen)),
        plain(Key::Enter, Command::Board(BoardCommand::Enter)),
        plain(Key::X, Command::Board(BoardCommand::Mark)),
        plain(Key::H, Command::Help(Help::Hint)),
        plain(Key::C, Command::Board(BoardCommand::Clear)),
        plain(Key::Num1, Command::Puzzles(PuzzleCommand::New(Level::Easy))),
        plain(Key::Num2, Command::Puzzles(PuzzleCommand::New(Level::Medium))),
        plain(Key::Num3, Command::Puzzles(PuzzleCommand::New(Level::Hard))),
        plain(Key::N, Command::Puzzles(PuzzleCommand::Next)),
        plain(Key::D, Command::Puzzles(PuzzleCommand::OfTheDay)),
    ],
};

pub const IN_PLAY: Group = Group {
    title: &message!("keys-in-play"),
    views: &[View::Play],
    bindings: &[
        plain(Key::T, Command::Board(BoardCommand::Turn)),
        plain(Key::M, Command::Board(BoardCommand::Mirror)),
    ],
};

pub const IN_PUZZLES: Group = Group {
    title: &message!("keys-in-puzzles"),
    views: &[View::Puzzles],
    bindings: &[
        plain(Key::S, Command::Board(BoardCommand::Suppose(Supposing::Begin))),
        plain(Key::K, Command::Board(BoardCommand::Suppose(Supposing::Keep))),
        plain(Key::Backspace, Command::Board(BoardCommand::Suppose(Supposing::TakeBack))),
        plain(Key::P, Command::Puzzles(PuzzleCommand::Pause)),
        plain(Key::L, Command::Puzzles(PuzzleCommand::Climb)),
        plain(Key::A, Command::Puzzles(PuzzleCommand::FrontPage)),
        plain(Key::R, Command::Puzzles(PuzzleCommand::Restart)),
        plain(Key::B, Command::Board(BoardCommand::Block)),
    ],
};

pub const IN_A_LIST: Group = Group {
    title: &message!("keys-in-a-list"),
    views: &[View::Solutions, View::Check],
    bindings: &[
        plain(Key::ArrowLeft, Command::Browse(BrowseCommand::Move(Direction::Left))),
        plain(Key::ArrowRight, Command::Browse(BrowseCommand::Move(Direction::Right))),
        plain(Key::ArrowUp, Command::Browse(BrowseCommand::Move(Direction::Up))),
        plain(Key::ArrowDown, Command::Browse(BrowseCommand::Move(Direction::Down))),
        plain(Key::PageUp, Command::Browse(BrowseCommand::PageUp)),
        plain(Key::PageDown, Command::Browse(BrowseCommand::PageDown)),
        plain(Key::Home, Command::Browse(BrowseCommand::First)),
        plain(Key::End, Command::Browse(BrowseCommand::Last)),
    ],
};

pub const IN_CHECK: Group = Group {
    title: &message!("keys-in-check"),
    views: &[View::Check],
    bindings: &[
        plain(Key::N, Command::Check(CheckCommand::NextFile)),
        plain(Key::P, Command::Check(CheckCommand::PreviousFile)),
    ],
};

const GROUPS: &[Group] =
    &[EVERYWHERE, IN_WATCH, IN_A_QUIZ, ON_A_BOARD, IN_PLAY, IN_PUZZLES, IN_A_LIST, IN_CHECK];

impl Group {
    /// Each command once, in the order of the help.
    pub fn commands(&self) -> Vec<Command> {
        let mut commands: Vec<_> = self.bindings.iter().map(|binding| binding.command).collect();
        commands.dedup();
        commands
    }
}

fn bindings_in(view: View) -> impl Iterator<Item = &'static Binding> {
    GROUPS.iter().filter(move |group| group.views.contains(&view)).flat_map(|group| group.bindings)
}

pub fn command_for(key: Key, modifiers: Modifiers, view: View, is_quiz_asking: bool) -> Option<Command> {
    // Some keyboards need Shift for these.
    let needs_shift = matches!(
        key,
        Key::Plus | Key::Equals | Key::Num0 | Key::Num1 | Key::Num2 | Key::Num3 | Key::Num4 | Key::Num5
    );
    let held = match (modifiers.command, modifiers.shift && !needs_shift, modifiers.alt) {
        (false, false, false) => Held::Nothing,
        (true, false, false) => Held::Ctrl,
        (true, true, false) => Held::CtrlShift,
        (false, true, _) | (.., true) => return None,
    };
    let for_quiz = if view == View::Watch && is_quiz_asking { IN_A_QUIZ.bindings } else { &[] };
    for_quiz
        .iter()
        .chain(bindings_in(view))
        .find(|binding| binding.held == held && binding.key == key)
        .map(|binding| binding.command)
}

/// A command's keys as this system writes them. The equals key only stands in for plus, and is not named.
pub fn names(ctx: &Context, command: Command) -> impl Iterator<Item = Message> + use<> {
    let is_mac = ctx.os().is_mac();
    let bindings = GROUPS.iter().flat_map(|group| group.bindings);
    bindings
        .filter(move |binding| binding.command == command && binding.key != Key::Equals)
        .map(move |binding| binding.name(is_mac))
}

impl Binding {
    fn name(&self, is_mac: bool) -> Message {
        let key = key_name(self.key);
        let ctrl = if is_mac { message!("key-cmd") } else { message!("key-ctrl") };
        match self.held {
            Held::Nothing => key,
            Held::Ctrl => message!("key-with-ctrl", ctrl, key),
            Held::CtrlShift => message!("key-with-ctrl-shift", ctrl, key),
        }
    }
}

fn key_name(key: Key) -> Message {
    match key {
        Key::Space => message!("key-space"),
        Key::Enter => message!("key-enter"),
        Key::Escape => message!("key-escape"),
        Key::Backspace => message!("key-backspace"),
        Key::Home => message!("key-home"),
        Key::End => message!("key-end"),
        Key::PageUp => message!("key-page-up"),
        Key::PageDown => message!("key-page-down"),
        Key::ArrowLeft => "←".into(),
        Key::ArrowRight => "→".into(),
        Key::ArrowUp => "↑".into(),
        Key::ArrowDown => "↓".into(),
        Key::Plus => "+".into(),
        Key::Minus => "−".into(),
        // Letters, digits and F-keys are the same in every language.
        other => other.name().into(),
    }
}

#[test]
fn no_key_has_two_meanings_in_one_view() {
    for view in View::ALL {
        let keys: Vec<_> = bindings_in(view).map(|binding| (binding.held, binding.key)).collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key:?} in {view:?}");
        }
    }
}
