//! The keys of the commands, for the keyboard, the menus, the tooltips and the help alike.

use eframe::egui::{Context, Key, Modifiers};

use crate::app::Command::{Browse, Play, Watch};
use crate::app::{BrowseCommand as B, Command, Direction, PlayCommand as P, View, WatchCommand as W};
use crate::play::Level;

/// Ctrl stands for Cmd on macOS.
#[derive(Clone, Copy, PartialEq)]
enum Held {
    Nothing,
    Ctrl,
    CtrlShift,
}

const BINDINGS: &[(Held, Key, Command)] = &[
    (Held::Ctrl, Key::Num1, Command::Show(View::Watch)),
    (Held::Ctrl, Key::Num2, Command::Show(View::Play)),
    (Held::Ctrl, Key::Num3, Command::Show(View::Solutions)),
    (Held::Ctrl, Key::O, Command::Open),
    (Held::Ctrl, Key::S, Command::SaveSolutions),
    (Held::CtrlShift, Key::S, Command::SavePosition),
    (Held::Ctrl, Key::P, Command::SavePicture),
    (Held::Ctrl, Key::Q, Command::Quit),
    (Held::Ctrl, Key::Z, Command::Undo),
    (Held::CtrlShift, Key::Z, Command::Redo),
    (Held::Ctrl, Key::Y, Command::Redo),
    (Held::Ctrl, Key::C, Command::Copy),
    (Held::Ctrl, Key::V, Command::Paste),
    (Held::Ctrl, Key::Plus, Command::ZoomIn),
    (Held::Ctrl, Key::Equals, Command::ZoomIn),
    (Held::Ctrl, Key::Minus, Command::ZoomOut),
    (Held::Ctrl, Key::Num0, Command::ZoomReset),
    (Held::CtrlShift, Key::F, Command::Present),
    (Held::Nothing, Key::F11, Command::Present),
    (Held::Nothing, Key::Escape, Command::Cancel),
    (Held::Nothing, Key::F10, Command::Menus),
    (Held::Nothing, Key::F1, Command::Help),
    (Held::Nothing, Key::Space, Watch(W::RunOrPause)),
    (Held::Nothing, Key::ArrowRight, Watch(W::Step)),
    (Held::Nothing, Key::PageDown, Watch(W::Step)),
    (Held::Nothing, Key::ArrowLeft, Watch(W::StepBack)),
    (Held::Nothing, Key::PageUp, Watch(W::StepBack)),
    (Held::Nothing, Key::N, Watch(W::NextSolution)),
    (Held::Nothing, Key::P, Watch(W::PreviousSolution)),
    (Held::Nothing, Key::S, Watch(W::SkipSubtree)),
    (Held::Nothing, Key::T, Watch(W::LargeTree)),
    (Held::Nothing, Key::R, Watch(W::Reset)),
    (Held::Nothing, Key::Y, Watch(W::YourTurn)),
    (Held::Nothing, Key::Plus, Watch(W::Faster)),
    (Held::Nothing, Key::Equals, Watch(W::Faster)),
    (Held::Nothing, Key::Minus, Watch(W::Slower)),
    (Held::Nothing, Key::ArrowLeft, Play(P::Cursor(Direction::Left))),
    (Held::Nothing, Key::ArrowRight, Play(P::Cursor(Direction::Right))),
    (Held::Nothing, Key::ArrowUp, Play(P::Cursor(Direction::Up))),
    (Held::Nothing, Key::ArrowDown, Play(P::Cursor(Direction::Down))),
    (Held::Nothing, Key::Space, Play(P::Queen)),
    (Held::Nothing, Key::Enter, Play(P::Queen)),
    (Held::Nothing, Key::X, Play(P::Mark)),
    (Held::Nothing, Key::B, Play(P::Block)),
    (Held::Nothing, Key::H, Play(P::Hint)),
    (Held::Nothing, Key::N, Play(P::NextPuzzle)),
    (Held::Nothing, Key::Num1, Play(P::NewPuzzle(Level::Easy))),
    (Held::Nothing, Key::Num2, Play(P::NewPuzzle(Level::Medium))),
    (Held::Nothing, Key::Num3, Play(P::NewPuzzle(Level::Hard))),
    (Held::Nothing, Key::D, Play(P::TodaysPuzzle)),
    (Held::Nothing, Key::R, Play(P::Restart)),
    (Held::Nothing, Key::C, Play(P::Clear)),
    (Held::Nothing, Key::T, Play(P::Turn)),
    (Held::Nothing, Key::M, Play(P::Mirror)),
    (Held::Nothing, Key::ArrowLeft, Browse(B::Move(Direction::Left))),
    (Held::Nothing, Key::ArrowRight, Browse(B::Move(Direction::Right))),
    (Held::Nothing, Key::ArrowUp, Browse(B::Move(Direction::Up))),
    (Held::Nothing, Key::ArrowDown, Browse(B::Move(Direction::Down))),
    (Held::Nothing, Key::PageUp, Browse(B::PageUp)),
    (Held::Nothing, Key::PageDown, Browse(B::PageDown)),
    (Held::Nothing, Key::Home, Browse(B::First)),
    (Held::Nothing, Key::End, Browse(B::Last)),
];

const _: () = assert!(!has_clash(BINDINGS), "two commands have the same key in one view");

const fn has_clash(bindings: &[(Held, Key, Command)]) -> bool {
    let [(held, key, command), later @ ..] = bindings else { return false };
    let mut others = later;
    while let [(other_held, other_key, other), rest @ ..] = others {
        let share_a_view = match (command.view(), other.view()) {
            (Some(one), Some(two)) => one as u8 == two as u8,
            _ => true,
        };
        if share_a_view && *held as u8 == *other_held as u8 && *key as u16 == *other_key as u16 {
            return true;
        }
        others = rest;
    }
    has_clash(later)
}

pub fn command_for(key: Key, modifiers: Modifiers, view: View) -> Option<Command> {
    // Some keyboards need Shift for these.
    let needs_shift = matches!(key, Key::Plus | Key::Equals | Key::Num0 | Key::Num1 | Key::Num2 | Key::Num3);
    let held = match (modifiers.command, modifiers.shift && !needs_shift, modifiers.alt) {
        (false, false, false) => Held::Nothing,
        (true, false, false) => Held::Ctrl,
        (true, true, false) => Held::CtrlShift,
        (false, true, _) | (.., true) => return None,
    };
    let mut commands =
        BINDINGS.iter().filter(|binding| (binding.0, binding.1) == (held, key)).map(|binding| binding.2);
    commands.find(|command| command.view().is_none_or(|own| own == view))
}

/// Those that have a key, in the order of the help.
pub fn commands() -> Vec<Command> {
    let mut commands: Vec<_> = BINDINGS.iter().map(|binding| binding.2).collect();
    commands.dedup();
    commands
}

/// As this system writes them. The equals key only stands in for plus, and is not named.
pub fn names(ctx: &Context, command: Command) -> impl Iterator<Item = String> + use<> {
    let ctrl = if ctx.os().is_mac() { "Cmd" } else { "Ctrl" };
    let bindings = BINDINGS.iter().filter(move |binding| binding.2 == command && binding.1 != Key::Equals);
    bindings.map(move |(held, key, _)| {
        let key = match key {
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::PageUp => "Page Up",
            Key::PageDown => "Page Down",
            Key::Escape => "Esc",
            Key::Plus => "+",
            Key::Minus => "−",
            other => other.name(),
        };
        match held {
            Held::Nothing => key.into(),
            Held::Ctrl => format!("{ctrl}+{key}"),
            Held::CtrlShift => format!("{ctrl}+Shift+{key}"),
        }
    })
}

#[test]
fn a_key_clashes_within_a_view_or_with_one_for_everywhere() {
    let clashes =
        |other| has_clash(&[(Held::Nothing, Key::H, Play(P::Hint)), (Held::Nothing, Key::H, other)]);
    assert_eq!([Play(P::Solve), Command::Help, Watch(W::Step)].map(clashes), [true, true, false]);
}
