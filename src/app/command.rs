//! The one table of commands, from which come the menus, the tooltips, the keys and their help.

use super::View;
use crate::play::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Show(View),
    Open,
    ReadAs,
    SaveSolutions,
    SavePosition,
    SaveSvg,
    SavePng,
    SaveTrace,
    Quit,
    Undo,
    Redo,
    Copy,
    Paste,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Present,
    Cancel,
    Help,
    Keys,
    Tour,
    PlayFromHere,
    Watch(WatchCommand),
    Play(PlayCommand),
    Browse(BrowseCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchCommand {
    RunOrPause,
    Step,
    StepBack,
    NextSolution,
    PreviousSolution,
    SkipSubtree,
    Reset,
    Faster,
    Slower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayCommand {
    Cursor(Direction),
    Queen,
    Mark,
    Block,
    Hint,
    Solve,
    Clear,
    Turn,
    Mirror,
    WatchFromHere,
    ShowSolutions,
    NewPuzzle(Level),
    EditPuzzle,
    CopyCode,
    EnterCode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrowseCommand {
    Move(Direction),
    PageUp,
    PageDown,
    First,
    Last,
    Random,
    AnySolution,
    Count,
    StopCounting,
    Back,
}

pub struct Entry {
    pub command: Command,
    pub label: &'static str,
    /// Such as "Ctrl+Shift+S". Ctrl stands for Cmd on macOS.
    pub keys: &'static [&'static str],
    pub help: &'static str,
}

const fn entry(
    command: Command,
    label: &'static str,
    keys: &'static [&'static str],
    help: &'static str,
) -> Entry {
    Entry { command, label, keys, help }
}

use BrowseCommand as B;
use Command::{Browse, Play, Watch};
use PlayCommand as P;
use WatchCommand as W;

#[rustfmt::skip]
pub const COMMANDS: &[Entry] = &[
    entry(Command::Show(View::Watch), "Watch", &["Ctrl+1"], "See how a search finds solutions"),
    entry(Command::Show(View::Play), "Play", &["Ctrl+2"], "Place queens by hand"),
    entry(Command::Show(View::Solutions), "Solutions", &["Ctrl+3"], "Count and browse all solutions"),
    entry(Command::Open, "Open…", &["Ctrl+O"], "Open a position, or check a list of boards"),
    entry(Command::ReadAs, "Read as…", &[], "Read the last file or paste in another way"),
    entry(Command::SaveSolutions, "Save solutions…", &["Ctrl+S"], "Write the solutions to a text file"),
    entry(Command::SavePosition, "Save position…", &["Ctrl+Shift+S"], "Keep the board of Play in a file"),
    entry(Command::SaveSvg, "Save board as SVG…", &[], "A drawing that is sharp at any size"),
    entry(Command::SavePng, "Save board as PNG…", &[], "A picture for slides and homework"),
    entry(Command::SaveTrace, "Save trace…", &[], "The steps of Watch so far, a sentence to a line"),
    entry(Command::Quit, "Quit", &["Ctrl+Q"], ""),
    entry(Command::Undo, "Undo", &["Ctrl+Z"], ""),
    entry(Command::Redo, "Redo", &["Ctrl+Shift+Z", "Ctrl+Y"], ""),
    entry(Command::Copy, "Copy board", &["Ctrl+C"], "Copy the board as text"),
    entry(Command::Paste, "Paste boards", &["Ctrl+V"], "Check the boards on the clipboard"),
    entry(Command::ZoomIn, "Zoom in", &["Ctrl+Plus", "Ctrl+Equals"], ""),
    entry(Command::ZoomOut, "Zoom out", &["Ctrl+Minus"], ""),
    entry(Command::ZoomReset, "Actual size", &["Ctrl+0"], ""),
    entry(Command::Present, "Present", &["F11"], "The search alone, on the whole screen"),
    entry(Command::Cancel, "Cancel", &["Escape"], "Stop what is going on"),
    entry(Command::Help, "Rules and history", &["F1"], ""),
    entry(Command::Keys, "Keys", &[], ""),
    entry(Command::Tour, "Take the tour", &[], "The first steps of the search, explained"),
    entry(Command::PlayFromHere, "Play from here", &[], "Take this board to Play"),

    entry(Watch(W::RunOrPause), "Run or pause", &["Space"], ""),
    entry(Watch(W::Step), "Step", &["ArrowRight", "PageDown"], ""),
    entry(Watch(W::StepBack), "Step back", &["ArrowLeft", "PageUp"], ""),
    entry(Watch(W::NextSolution), "Next solution", &["N"], ""),
    entry(Watch(W::PreviousSolution), "Previous solution", &["P"], ""),
    entry(Watch(W::SkipSubtree), "Skip subtree", &["S"], "Jump to where the latest queen is taken back"),
    entry(Watch(W::Reset), "Reset", &["R"], "Go back to the start"),
    entry(Watch(W::Faster), "Faster", &["Plus", "Equals"], ""),
    entry(Watch(W::Slower), "Slower", &["Minus"], ""),

    entry(Play(P::Cursor(Direction::Left)), "Move left", &["ArrowLeft"], ""),
    entry(Play(P::Cursor(Direction::Right)), "Move right", &["ArrowRight"], ""),
    entry(Play(P::Cursor(Direction::Up)), "Move up", &["ArrowUp"], ""),
    entry(Play(P::Cursor(Direction::Down)), "Move down", &["ArrowDown"], ""),
    entry(Play(P::Queen), "Place or remove", &["Space", "Enter"], ""),
    entry(Play(P::Mark), "Pencil a cross", &["X"], ""),
    entry(Play(P::Block), "Block a square", &["B"], ""),
    entry(Play(P::Hint), "Hint", &["H"], "First where to look, then the move"),
    entry(Play(P::Solve), "Solve", &[], "Finish the board"),
    entry(Play(P::Clear), "Clear", &[], "Take off your queens and crosses; once more, the puzzle too"),
    entry(Play(P::Turn), "Turn", &["T"], "Turn the position a quarter clockwise"),
    entry(Play(P::Mirror), "Mirror", &["M"], "Swap left and right"),
    entry(Play(P::WatchFromHere), "Watch it solved from here", &[], ""),
    entry(Play(P::ShowSolutions), "Show these solutions", &[], ""),
    entry(Play(P::NewPuzzle(Level::Easy)), "Easy", &[], "Some row or column always has one square left"),
    entry(Play(P::NewPuzzle(Level::Medium)), "Medium", &[], "Takes ruling out squares that would empty a line"),
    entry(Play(P::NewPuzzle(Level::Hard)), "Hard", &[], "Takes a trial placement"),
    entry(Play(P::EditPuzzle), "Edit puzzle", &[], "Block squares and fix queens"),
    entry(Play(P::CopyCode), "Copy code", &[], "A short code that holds this puzzle"),
    entry(Play(P::EnterCode), "Enter code…", &[], "Open a puzzle from its code"),

    entry(Browse(B::Move(Direction::Left)), "Previous board", &["ArrowLeft"], ""),
    entry(Browse(B::Move(Direction::Right)), "Next board", &["ArrowRight"], ""),
    entry(Browse(B::Move(Direction::Up)), "Board above", &["ArrowUp"], ""),
    entry(Browse(B::Move(Direction::Down)), "Board below", &["ArrowDown"], ""),
    entry(Browse(B::PageUp), "Previous page", &["PageUp"], ""),
    entry(Browse(B::PageDown), "Next page", &["PageDown"], ""),
    entry(Browse(B::First), "First board", &["Home"], ""),
    entry(Browse(B::Last), "Last board", &["End"], ""),
    entry(Browse(B::Random), "Random", &[], ""),
    entry(Browse(B::AnySolution), "Show any solution", &[], "A random solution, out of order"),
    entry(Browse(B::Count), "Count anyway", &[], "It goes on by itself after a restart"),
    entry(Browse(B::StopCounting), "Stop counting", &[], ""),
    entry(Browse(B::Back), "Back to all solutions", &[], ""),
];

impl Command {
    pub fn entry(self) -> &'static Entry {
        COMMANDS.iter().find(|entry| entry.command == self).expect("every command is in the table")
    }

    /// The view whose keys it is among, or `None` for everywhere.
    pub fn view(self) -> Option<View> {
        match self {
            Watch(_) => Some(View::Watch),
            Play(_) => Some(View::Play),
            Browse(_) => Some(View::Solutions),
            _ => None,
        }
    }
}
