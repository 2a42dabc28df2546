//! The time to build a frame, up to the triangles that the graphics driver gets, and to store the state.

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use eframe::egui::{ClippedPrimitive, Context, RawInput, Rect, pos2};
use queens::internal::app::{
    Action, App, BoardCommand, BrowseCommand, Command, Direction, Speed, View, WatchAction, WatchCommand,
    WatchSwitch,
};
use queens::internal::jobs::Workers;
use queens::internal::solve::large;
use queens::internal::ui::{FileDialogs, Window};

use crate::meter::{Meter, best, once};

const FRAMES: usize = 600;
/// The pause before each timed frame or change, in which the app's threads can work.
const PAUSE: Duration = Duration::from_millis(4);

/// A window with no display.
struct TimedWindow<'a> {
    meter: &'a Meter,
    ctx: Context,
    window: Window,
}

impl<'a> TimedWindow<'a> {
    fn new(meter: &'a Meter) -> Self {
        let ctx = Context::default();
        Window::prepare(&ctx);
        let window = Window::new(&ctx, None, FileDialogs::BuiltIn, NaiveDate::default);
        Self { meter, ctx, window }
    }

    fn app(&self) -> &App {
        self.window.app()
    }

    fn frame(&mut self) -> Vec<ClippedPrimitive> {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1240.0, 780.0))),
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| self.window.show(ui, None));
        output.textures_delta.clear();
        self.ctx.tessellate(output.shapes, output.pixels_per_point)
    }

    /// Times `FRAMES` frames, with `command` sent in each.
    fn time(&mut self, name: &str, command: Command) {
        let mut seconds = Vec::new();
        for _ in 0..FRAMES {
            std::thread::sleep(PAUSE);
            seconds.push(once(|| {
                self.window.app().send(command);
                self.frame()
            }));
        }
        self.meter.report_spread(name, seconds);
    }
}

/// Each case starts from the state that the one before it left.
pub fn frames(meter: &Meter) {
    meter.report("the first frame, which draws every glyph afresh", best(|| TimedWindow::new(meter).frame()));

    let mut window = TimedWindow::new(meter);
    window.app().send(Action::Resize(64));
    window.app().send(WatchAction::Speed(Speed::FULL));
    window.app().send(Command::Watch(WatchCommand::RunOrPause));
    window.time("Watch, N=64, at full speed", Command::Watch(WatchCommand::Faster));

    window.app().send(WatchAction::Switch(WatchSwitch::PauseAtSolution, false));
    window.app().send(Action::Resize(16));
    window.app().send(Command::Watch(WatchCommand::RunOrPause));
    window.time("Watch, N=16, solutions streaming in", Command::Watch(WatchCommand::Faster));

    window.app().send(Action::Resize(6));
    window.app().send(Command::Watch(WatchCommand::LargeTree));
    window.app().send(Command::Watch(WatchCommand::RunOrPause));
    window.time("Watch, N=6, the whole tree", Command::Watch(WatchCommand::Faster));

    let queens: Vec<_> = (1..=40).map(|row| [row, row * 2 % 65]).collect();
    let position = format!(r#"{{"format":"queens-position","version":1,"size":64,"queens":{queens:?}}}"#);
    window.app().send(Action::Paste(position));
    window.time("Play, N=64, 40 queens", Command::Board(BoardCommand::Cursor(Direction::Down)));

    window.app().send(Command::Show(View::Solutions));
    window.app().send(Command::Browse(BrowseCommand::Random));
    window.time("Solutions, N=64", Command::Show(View::Solutions));

    let mut list = String::new();
    for seed in 0..100 {
        let solution = large::at_random(64, seed, &Default::default()).unwrap().unwrap();
        list += &format!("{:?}\n", solution.columns().collect::<Vec<_>>());
    }
    window.app().send(Action::Paste(list));
    window.time("Check, a list of N=64", Command::Browse(BrowseCommand::Random));

    window.app().send(Command::Show(View::Solutions));
    window.app().send(Action::Resize(16));
    window.time("Solutions, N=16, moving", Command::Browse(BrowseCommand::Move(Direction::Down)));

    window.app().send(Action::Resize(1_000_000));
    window.time("Solutions, N=1,000,000", Command::Show(View::Solutions));
}

/// Times changes to a crowded board whose undo history is full, and storing and opening that state.
pub fn history(meter: &Meter) {
    let folder = tempfile::tempdir().unwrap();
    let start = || App::new(Some(folder.path().into()), Workers::new(Arc::new(|| {})), NaiveDate::default);
    let squares = (2..=64).flat_map(|row| (1..=64).map(move |column| [row, column]));
    let blocked: Vec<_> = squares.filter(|[row, column]| (row * row + 3 * column) % 9 != 0).collect();
    let mut app = start();
    app.send(Action::Paste(format!(
        r#"{{"format":"queens-position","version":1,"size":64,"queens":[],"blocked":{blocked:?}}}"#
    )));
    while app.is_busy() {
        app.update(Duration::ZERO);
    }
    let change = |app: &mut App| {
        app.send(Command::Board(BoardCommand::Mark));
        app.update(Duration::ZERO)
    };
    let mut changes = Vec::new();
    for _ in 0..1300 {
        std::thread::sleep(PAUSE);
        changes.push(once(|| change(&mut app)));
    }
    meter.report_spread("a change, after 1,050 on a crowded 64×64 board", changes[1050..].to_vec());
    drop(app);
    let stored = (0..20).map(|_| {
        let mut app = start();
        once(|| (change(&mut app), app.close()))
    });
    meter.report_spread("the same, until it is synced to the disk", stored.collect());
    meter.report("opening that state", once(start));
    println!(
        "  state.json has {} kB",
        std::fs::metadata(folder.path().join("state.json")).unwrap().len() / 1000
    );
}
