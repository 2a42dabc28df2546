//! Building a frame, up to the triangles that the graphics driver gets.

use eframe::egui::{Context, RawInput, Rect, pos2};
use queens::app::command::{BrowseCommand, Command, Direction, PlayCommand, WatchCommand};
use queens::app::{Speed, View};
use queens::ui::{FileDialogs, Window};

use crate::meter::{Meter, once};

const FRAMES: usize = 600;

pub fn frames(meter: &Meter) {
    let ctx = Context::default();
    Window::prepare(&ctx);
    let mut window = Window::new(&ctx, None, FileDialogs::BuiltIn);
    let mut time = |name: &str, prepare: &dyn Fn(&mut Window), each: Command| {
        prepare(&mut window);
        let frame = |_| {
            std::thread::sleep(std::time::Duration::from_millis(4));
            once(|| {
                window.app.run(each);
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
    let watch = |window: &mut Window| {
        window.app.set_side(64);
        window.app.settings.speed = Speed::FULL;
        window.app.run(Command::Watch(WatchCommand::RunOrPause));
    };
    time("Watch, N=64, at full speed", &watch, Command::Watch(WatchCommand::Faster));
    let play = |window: &mut Window| {
        let diagonal = (1..=40).map(|row| format!("({row},{})", row * 2 % 65)).collect::<String>();
        let options = queens::notation::read::Options { size: Some(64), ..Default::default() };
        window.app.open(queens::jobs::opened::Input::Pasted(diagonal.into()), options);
    };
    time("Play, N=64, 40 queens", &play, Command::Play(PlayCommand::Cursor(Direction::Down)));
    let any_solution = Command::Browse(BrowseCommand::AnySolution);
    time(
        "Solutions, N=64",
        &|window| {
            [Command::Show(View::Solutions), any_solution]
                .into_iter()
                .for_each(|command| window.app.run(command))
        },
        Command::Show(View::Solutions),
    );
    let gallery = |window: &mut Window| {
        let solution =
            |seed| queens::solve::large::at_random(64, seed, &Default::default()).unwrap().unwrap();
        let list: String =
            (0..100).map(|seed| format!("{:?}\n", solution(seed).columns().collect::<Vec<_>>())).collect();
        window.app.paste(&list);
    };
    time("Solutions, a list of N=64", &gallery, Command::Browse(BrowseCommand::Random));
    time(
        "Solutions, N=16, moving",
        &|window| window.app.set_side(16),
        Command::Browse(BrowseCommand::Move(Direction::Down)),
    );
    time("Solutions, N=1,000,000", &|window| window.app.set_side(1_000_000), Command::Show(View::Solutions));
}
