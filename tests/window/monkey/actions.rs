//! The random actions that the monkey takes.

use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, TouchPhase, pos2, vec2,
};
use fastrand::Rng;
use queens::internal::app::{
    Action, Aid, BoardCommand, BrowseCommand, CheckCommand, Command, Direction, GivenBoard, Help,
    PlayCommand, PuzzleCommand, Setting, SolutionsCommand, StartAction, Supposing, View, WatchAction,
    WatchCommand,
};
use queens::internal::board::{Convention, Fill};
use queens::internal::play::Level;
use queens::internal::program::Program;
use queens::internal::trace::STRATEGIES;

use crate::user::{User, button_event};

/// The folder that the monkey opens as a class.
pub const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored");

/// What the monkey pastes.
pub const TEXTS: [&str; 9] = [
    "2 4 1 3",
    "b4 d5",
    "1 1 1 1\n2 4 1 3\n3 1 4 2",
    "1 2 4 1 3",
    "(1,1)(1,1)",
    "Q #\n. Q",
    "(70,3)(2,71)",
    "[[",
    "Q1-2341-T82M-2C83-A",
];

const KEYS: [Key; 12] = [
    Key::Tab,
    Key::Space,
    Key::Enter,
    Key::Escape,
    Key::Escape,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowDown,
    Key::End,
    Key::H,
    Key::B,
    Key::N,
];

/// The commands that the monkey's keys do not reach, and that its clicks seldom would.
const COMMANDS: &[Command] = &[
    Command::Open,
    Command::Save,
    Command::SaveSolutions,
    Command::SavePosition,
    Command::SavePicture,
    Command::Undo,
    Command::Undo,
    Command::Redo,
    Command::Copy,
    Command::ZoomIn,
    Command::ZoomOut,
    Command::ZoomReset,
    Command::Present,
    Command::Menus,
    Command::GoToBoard,
    Command::ReadBoard,
    Command::Rules,
    Command::About,
    Command::Licences,
    Command::PlayFromHere,
    Command::Board(BoardCommand::Cursor(Direction::Up)),
    Command::Board(BoardCommand::CopyCode),
    Command::Help(Help::Aid(Aid::CanFinish)),
    Command::Help(Help::Aid(Aid::Retreat)),
    Command::Help(Help::Aid(Aid::Through)),
    Command::Help(Help::WatchItSolved),
    Command::Help(Help::ShowSolutions),
    Command::Browse(BrowseCommand::PageUp),
    Command::Browse(BrowseCommand::PageDown),
    Command::Browse(BrowseCommand::First),
    Command::Browse(BrowseCommand::Random),
    Command::Watch(WatchCommand::LargeTree),
    Command::Watch(WatchCommand::TypeBoard),
    Command::Watch(WatchCommand::PreviousSolution),
    Command::Watch(WatchCommand::SkipSubtree),
    Command::Watch(WatchCommand::Reset),
    Command::Watch(WatchCommand::Faster),
    Command::Watch(WatchCommand::Slower),
    Command::Watch(WatchCommand::Tour),
    Command::Watch(WatchCommand::EndTour),
    Command::Watch(WatchCommand::Quiz),
    Command::Watch(WatchCommand::ShowMove),
    Command::Watch(WatchCommand::EndQuiz),
    Command::Watch(WatchCommand::Answer),
    Command::Watch(WatchCommand::SaveMoment),
    Command::Watch(WatchCommand::SaveTrace),
    Command::Watch(WatchCommand::SaveSteps),
    Command::MakeWorksheet,
    Command::CopyPicture,
    Command::Watch(WatchCommand::CopyProgram),
    Command::Watch(WatchCommand::SaveProgram),
    Command::Play(PlayCommand::Type),
    Command::Solutions(SolutionsCommand::Count),
    Command::Solutions(SolutionsCommand::StopCounting),
    Command::Solutions(SolutionsCommand::Another),
    Command::Puzzles(PuzzleCommand::New(Level::Easy)),
    Command::Puzzles(PuzzleCommand::New(Level::Hard)),
    Command::Puzzles(PuzzleCommand::OfTheDay),
    Command::Puzzles(PuzzleCommand::Climb),
    Command::Puzzles(PuzzleCommand::Pause),
    Command::Puzzles(PuzzleCommand::CopyResult),
    Command::Board(BoardCommand::Suppose(Supposing::Begin)),
    Command::Board(BoardCommand::Suppose(Supposing::Keep)),
    Command::Board(BoardCommand::Suppose(Supposing::TakeBack)),
    Command::Board(BoardCommand::Suppose(Supposing::CrossOut)),
    Command::Check(CheckCommand::OpenExample),
    Command::Check(CheckCommand::NextFile),
    Command::Puzzles(PuzzleCommand::Restart),
    Command::Puzzles(PuzzleCommand::FrontPage),
    Command::Puzzles(PuzzleCommand::Make),
    Command::Puzzles(PuzzleCommand::EditCopy),
    Command::Puzzles(PuzzleCommand::FinishEditing),
    Command::Check(CheckCommand::ReadAs),
    Command::Check(CheckCommand::ShowClass),
    Command::Check(CheckCommand::Close),
    Command::Check(CheckCommand::SaveTable),
];

/// The commands that change a board.
pub const EDITS: &[Command] = &[
    Command::Board(BoardCommand::Queen),
    Command::Board(BoardCommand::Mark),
    Command::Board(BoardCommand::Block),
    Command::Board(BoardCommand::Clear),
    Command::Board(BoardCommand::Turn),
    Command::Board(BoardCommand::Mirror),
    Command::Help(Help::Solve),
];

pub fn pick<T: Copy>(choices: &[T], random: &mut Rng) -> T {
    choices[random.usize(..choices.len())]
}

/// Chooses one thing to do. It sends an action itself, or returns the events to give the window, a list for
/// each frame. `sides` are the sizes that it may ask for.
pub fn choose(user: &mut User, random: &mut Rng, sides: &[usize]) -> Vec<Vec<Event>> {
    let area = user.harness.ctx.content_rect();
    let from = pos2(random.f32() * area.width(), random.f32() * area.height());
    let to = pos2(random.f32() * area.width(), random.f32() * area.height());
    let button = if random.u8(..5) == 0 { PointerButton::Secondary } else { PointerButton::Primary };
    let modifiers = Modifiers::NONE;
    let press = |pos, pressed| button_event(pos, button, pressed);
    let mut events = Vec::new();
    // The width of each range is the chance of that action, in percent.
    match random.u8(..100) {
        ..28 => events = vec![Event::PointerMoved(from), press(from, true), press(from, false)],
        28..33 => {
            return vec![
                vec![Event::PointerMoved(from), press(from, true)],
                vec![Event::PointerMoved(to)],
                vec![press(to, false)],
            ];
        }
        33..54 => {
            let key = pick(&KEYS, random);
            events.extend([true, false].map(|pressed| Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            }));
        }
        54..56 => events.push(Event::Text(random.u32(..10).to_string())),
        56..59 => events.push(Event::Paste(pick(&TEXTS, random).into())),
        59 => user.app().send(Action::Open(vec![STORED.into()])),
        60..62 => events.push(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, from.y - to.y),
            phase: TouchPhase::Move,
            modifiers,
            source: MouseWheelSource::Wheel,
        }),
        62..65 => user.app().send(Action::Resize(pick(sides, random))),
        65 => {
            user.harness.set_size(pick(&[vec2(800.0, 500.0), vec2(1240.0, 800.0)], random));
        }
        66..72 => user.app().send(pick(EDITS, random)),
        72..79 => user.app().send(Command::Show(pick(&View::ALL, random))),
        79 => {
            let fill = pick(&[Fill::Rows, Fill::Columns], random);
            user.app().send(Setting::Convention(Convention { fill, counts_from_zero: random.bool() }));
        }
        80 => user.app().send(WatchAction::Strategy(pick(STRATEGIES, random))),
        81 if user.app().view() == View::Watch => {
            user.app().send(WatchAction::Start(StartAction::Take(GivenBoard::textbook())))
        }
        82 => user.app().send(WatchAction::ShowProgram(Program::all().get(random.usize(..6)))),
        _ => user.app().send(pick(COMMANDS, random)),
    }
    vec![events]
}
