//! What the menus, the buttons and the keys can ask for, and the words for each.

use super::settings::View;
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
    SaveFound,
    SavePosition,
    SavePicture,
    SaveTrace,
    SaveTable,
    SaveComparison,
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
    Menus,
    Help,
    Keys,
    Licences,
    Tour,
    PlayFromHere,
    StopCounting,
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
    LargeTree,
    Reset,
    Faster,
    Slower,
    EndTour,
    YourTurn,
    ShowMove,
    EndTurns,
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
    Type,
    NextPuzzle,
    TodaysPuzzle,
    Restart,
    LeavePuzzle,
    SaveCollection,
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
    Back,
}

impl PlayCommand {
    /// Whether the next thing that a player does after it is on the board.
    pub(super) fn starts_afresh(self) -> bool {
        matches!(
            self,
            Self::Clear
                | Self::Restart
                | Self::LeavePuzzle
                | Self::NewPuzzle(_)
                | Self::NextPuzzle
                | Self::TodaysPuzzle
        )
    }
}

impl Command {
    pub fn label(self) -> &'static str {
        self.words().0
    }

    /// What it does, where the label leaves something to say.
    pub(crate) fn help(self) -> Option<&'static str> {
        Some(self.words().1).filter(|help| !help.is_empty())
    }

    /// The view whose keys it is among, or `None` for everywhere.
    pub(crate) const fn view(self) -> Option<View> {
        match self {
            Self::Watch(_) => Some(View::Watch),
            Self::Play(_) => Some(View::Play),
            Self::Browse(_) => Some(View::Solutions),
            _ => None,
        }
    }

    fn words(self) -> (&'static str, &'static str) {
        use {BrowseCommand as B, PlayCommand as P, WatchCommand as W};
        match self {
            Self::Show(View::Watch) => ("Watch", "See how a search finds solutions"),
            Self::Show(View::Play) => ("Play", "Place queens by hand"),
            Self::Show(View::Solutions) => ("Solutions", "Count and browse all solutions"),
            Self::Open => ("Open…", "Open a position, check a list of boards, or mark several"),
            Self::ReadAs => ("Read as…", "See how the text was read, and overrule that"),
            Self::SaveSolutions => ("Save solutions…", "Write the solutions to a text file"),
            Self::SaveFound => {
                ("Save solutions found…", "Write those that this search has found to a text file")
            }
            Self::SavePosition => ("Save position…", "Keep the board of Play in a file"),
            Self::SavePicture => ("Save picture…", "The board, the tree or a sheet of solutions"),
            Self::SaveTrace => ("Save trace…", "The steps of Watch so far, a sentence to a line"),
            Self::SaveTable => ("Save table…", "The marks of a class, as CSV for a spreadsheet"),
            Self::SaveComparison => ("Save as CSV…", "Every strategy at every size, for a spreadsheet"),
            Self::Quit => ("Quit", ""),
            Self::Undo => ("Undo", ""),
            Self::Redo => ("Redo", ""),
            Self::Copy => ("Copy board", "Copy the board as text"),
            Self::Paste => ("Paste boards", "Check the boards on the clipboard"),
            Self::ZoomIn => ("Zoom in", ""),
            Self::ZoomOut => ("Zoom out", ""),
            Self::ZoomReset => ("Actual size", ""),
            Self::Present => ("Present", "This view on the whole screen, in large type"),
            Self::Cancel => ("Cancel", "Stop what is going on"),
            Self::Menus => ("Menus", ""),
            Self::Help => ("Rules and history", ""),
            Self::Keys => ("Keys", ""),
            Self::Licences => ("Licences", ""),
            Self::Tour => ("Take the tour", "The first steps of the search, explained"),
            Self::PlayFromHere => ("Play from here", "Take this board to Play"),
            Self::Watch(W::RunOrPause) => ("Run or pause", ""),
            Self::Watch(W::Step) => ("Step", ""),
            Self::Watch(W::StepBack) => ("Step back", ""),
            Self::Watch(W::NextSolution) => ("Next solution", ""),
            Self::Watch(W::PreviousSolution) => ("Previous solution", ""),
            Self::Watch(W::SkipSubtree) => ("Skip subtree", "Jump to where the latest queen is taken back"),
            Self::Watch(W::LargeTree) => ("Large tree", "Swap the board and the tree"),
            Self::Watch(W::Reset) => ("Reset", "Go back to the start"),
            Self::Watch(W::YourTurn) => ("Your turn", "The search stops before each move, and you make it"),
            Self::Watch(W::ShowMove) => ("Show me", "The search makes this move, which earns no point"),
            Self::Watch(W::EndTurns) => ("Finish", "Stop making the moves"),
            Self::Watch(W::Faster) => ("Faster", ""),
            Self::Watch(W::Slower) => ("Slower", ""),
            Self::Play(P::Cursor(Direction::Left)) => ("Move left", ""),
            Self::Play(P::Cursor(Direction::Right)) => ("Move right", ""),
            Self::Play(P::Cursor(Direction::Up)) => ("Move up", ""),
            Self::Play(P::Cursor(Direction::Down)) => ("Move down", ""),
            Self::Play(P::Queen) => ("Place or remove", ""),
            Self::Play(P::Mark) => ("Pencil a cross", ""),
            Self::Play(P::Block) => ("Block, in editing", ""),
            Self::Play(P::Hint) => ("Hint", "One deduction, a step at each press"),
            Self::Play(P::Solve) => ("Solve", "Finish the board"),
            Self::Play(P::Clear) => ("Clear", "Take off your queens and crosses"),
            Self::Play(P::Turn) => ("Turn", "Turn the position a quarter clockwise"),
            Self::Play(P::Mirror) => ("Mirror", "Swap left and right"),
            Self::Play(P::WatchFromHere) => ("Watch it solved from here", ""),
            Self::Play(P::ShowSolutions) => ("Show these solutions", ""),
            Self::Play(P::EditPuzzle) => ("Edit puzzle", "Block squares and fix queens"),
            Self::Play(P::CopyCode) => ("Copy code", "A short code that holds this puzzle"),
            Self::Play(P::Type) => ("Type a board or code", "Test a placement from paper, or open a puzzle"),
            Self::Play(P::NextPuzzle) => ("Next puzzle", "A new puzzle of the same size and level"),
            Self::Play(P::TodaysPuzzle) => ("Puzzle of the day", "The same for everyone today"),
            Self::Play(P::Restart) => ("Restart", "Back to the clues. The clock goes on"),
            Self::Play(P::LeavePuzzle) => {
                ("Leave puzzle", "To an empty board. Undo brings it back, with its time")
            }
            Self::Play(P::SaveCollection) => {
                ("Save these…", "Write the solutions found by you to a text file")
            }
            Self::Browse(B::Move(Direction::Left)) => ("Previous board", ""),
            Self::Browse(B::Move(Direction::Right)) => ("Next board", ""),
            Self::Browse(B::Move(Direction::Up)) => ("Board above", ""),
            Self::Browse(B::Move(Direction::Down)) => ("Board below", ""),
            Self::Browse(B::PageUp) => ("Previous page", ""),
            Self::Browse(B::PageDown) => ("Next page", ""),
            Self::Browse(B::First) => ("First board", ""),
            Self::Browse(B::Last) => ("Last board", ""),
            Self::Browse(B::Random) => ("Random", "Any one of all the solutions"),
            Self::Browse(B::AnySolution) => ("Another", "A random solution"),
            Self::Browse(B::Count) => {
                ("Count anyway", "After a restart, it resumes when Solutions shows this board")
            }
            Self::Browse(B::Back) => ("Back to all solutions", ""),
            Self::Watch(W::EndTour) => ("End the tour", ""),
            Self::Play(P::NewPuzzle(level)) => (level.title(), level.summary()),
            Self::StopCounting => ("Stop counting", ""),
        }
    }
}
