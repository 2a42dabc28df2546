//! Building a frame, up to the triangles that the graphics driver gets.

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use eframe::egui::{Context, RawInput, Rect, pos2};
use queens::internal::app::{
    Action, App, BoardCommand, BrowseCommand, Command, Direction, Setting, Speed, Switch, View, WatchCommand,
};
use queens::internal::jobs::Workers;
use queens::internal::ui::{FileDialogs, Window};

use crate::meter::{Meter, once};

const FRAMES: usize = 600;

pub fn frames(meter: &Meter) {
    let ctx = Context::default();
    Window::prepare(&ctx);
    let mut window = Window::new(&ctx, None, FileDialogs::BuiltIn, NaiveDate::default);
    let mut time = |name: &str, prepare: &dyn Fn(&App), each: Command| {
        prepare(window.app());
        let frame = |_| {
            std::thread::sleep(Duration::from_millis(4));
            once(|| {
                window.app().send(each);
                let input = RawInput {
                    screen_rect: Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1240.0, 780.0))),
                    ..RawInput::default()
                };
                let mut output = ctx.run_ui(input, |ui| window.show(ui, None));
                output.textures_delta.clear();
                ctx.tessellate(output.shapes, output.pixels_per_point)
            })
        };
        meter.report_spread(name, (0..FRAMES).map(frame).collect());
    };
    let watch = |app: &App| {
        app.send(Action::Resize(64));
        app.send(Setting::Speed(Speed::FULL));
        app.send(Command::Watch(WatchCommand::RunOrPause));
    };
    time("Watch, N=64, at full speed", &watch, Command::Watch(WatchCommand::Faster));
    let finding = |app: &App| {
        app.send(Setting::Switch(Switch::PauseAtSolution, false));
        app.send(Action::Resize(16));
        app.send(Command::Watch(WatchCommand::RunOrPause));
    };
    time("Watch, N=16, solutions streaming in", &finding, Command::Watch(WatchCommand::Faster));
    let tree = |app: &App| {
        app.send(Action::Resize(6));
        app.send(Command::Watch(WatchCommand::LargeTree));
        app.send(Command::Watch(WatchCommand::RunOrPause));
    };
    time("Watch, N=6, the whole tree", &tree, Command::Watch(WatchCommand::Faster));
    let play = |app: &App| {
        let queens: Vec<_> = (1..=40).map(|row| [row, row * 2 % 65]).collect();
        app.send(Action::Paste(format!(
            r#"{{"format":"queens-position","version":1,"size":64,"queens":{queens:?}}}"#
        )));
    };
    time("Play, N=64, 40 queens", &play, Command::Board(BoardCommand::Cursor(Direction::Down)));
    time(
        "Solutions, N=64",
        &|app| {
            app.send(Command::Show(View::Solutions));
            app.send(Command::Browse(BrowseCommand::Random));
        },
        Command::Show(View::Solutions),
    );
    let gallery = |app: &App| {
        let solution =
            |seed| queens::internal::solve::large::at_random(64, seed, &Default::default()).unwrap().unwrap();
        let list: String =
            (0..100).map(|seed| format!("{:?}\n", solution(seed).columns().collect::<Vec<_>>())).collect();
        app.send(Action::Paste(list));
    };
    time("Check, a list of N=64", &gallery, Command::Browse(BrowseCommand::Random));
    time(
        "Solutions, N=16, moving",
        &|app| {
            app.send(Command::Show(View::Solutions));
            app.send(Action::Resize(16));
        },
        Command::Browse(BrowseCommand::Move(Direction::Down)),
    );
    time(
        "Solutions, N=1,000,000",
        &|app| app.send(Action::Resize(1_000_000)),
        Command::Show(View::Solutions),
    );
}

/// A full history of a crowded board, with each change stored.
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
    let changes: Vec<_> = (0..1300)
        .map(|_| {
            std::thread::sleep(Duration::from_millis(4));
            once(|| change(&mut app))
        })
        .collect();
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
