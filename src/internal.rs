//! The one door for this crate's own programs, tests and benchmarks. Nothing behind it is promised.
//!
//! Items are let through one by one, so that whatever nobody uses is still found dead.

#[cfg(feature = "gui")]
pub mod app {
    pub use crate::app::check::{CheckCommand, CheckPage};
    pub use crate::app::game_board::{Aid, BoardCommand, Help, Supposing};
    pub use crate::app::play::PlayCommand;
    pub use crate::app::puzzles::{PuzzleCommand, PuzzlePage};
    pub use crate::app::solutions::SolutionsCommand;
    pub use crate::app::watch::{Speed, WatchAction, WatchCommand, WatchSwitch};
    pub use crate::app::{
        Action, App, BoardOrigin, BrowseCommand, Command, Direction, FileRequest, Gesture, GivenBoard,
        Request, Setting, Start, StartAction, View,
    };
}

pub mod board {
    pub use crate::board::{Arrangement, Convention, Fill, Labels, Layout, Symmetry, columns_text};
}

pub mod cancel {
    pub use crate::cancel::{Cancel, Cancelled};
}

pub mod check {
    pub use crate::check::{CoverageMethod, MarkingOptions, Report, Sizes, Task, Wanted, check};
}

pub mod cli {
    pub use crate::cli::main;
}

#[cfg(feature = "gui")]
pub mod handout {
    pub use crate::app::handout::{Beside, Form, HandoutChoices, Question, Recipe, StepChoices, Wording};
    pub use crate::scene::{Exercise, Figure, Line, Scene};
    pub use crate::worksheet::variants;
}

pub mod jobs {
    pub use crate::jobs::Workers;
    pub use crate::jobs::catalogue::{Catalogue, Milestone};
    pub use crate::jobs::checkpoint::ResumableCount;
    pub use crate::jobs::class::Class;
    pub use crate::jobs::compare::Experiment;
    pub use crate::jobs::completions::{Completions, WantedFacts, Ways};
    pub use crate::jobs::export::{Export, Source};
    pub use crate::jobs::input::Input;
    pub use crate::jobs::opened::Opened;
    pub use crate::jobs::totals::{CountOptions, Totals};
}

pub mod language {
    pub use crate::language::{Language, MADE_UP, TRANSLATIONS};
    pub use crate::message::{Caption, Message};
}

pub mod notation {
    pub use crate::notation::{
        Format, LayoutChange, ListWriter, grid_text, position_file, puzzle_code, read,
    };
}

#[cfg(feature = "gui")]
pub mod one_window {
    pub use crate::one_window::{Launch, Owner, Role, claim};
}

pub mod play {
    pub use crate::play::{
        Advice, Attempt, Brush, Calendar, Collection, Game, Games, Grade, Hint, HintDepth, HintStage, LADDER,
        Lane, Level, Move, Records, Retreat, puzzle,
    };
}

pub mod program {
    pub use crate::program::Program;
}

pub mod solve {
    pub use crate::solve::{
        Backend, Count, CountProgress, Engine, Part, Pool, Selection, Tally, finish, large, list,
    };
}

pub mod text {
    pub use crate::text::report::Detail;
    pub use crate::text::search;
}

pub mod trace {
    pub use crate::trace::WholeTree;
    pub use crate::trace::tree::{Tree, TreeExtent};
    pub use crate::trace::{
        Ability, Ending, Fact, Family, Fate, Goal, History, Impasse, Mark, Quiz, STRATEGIES, Search, Step,
        Strategy, Tuning, tour,
    };
}

#[cfg(feature = "gui")]
pub mod ui {
    pub use crate::ui::{FileDialogs, Window, main};
}
