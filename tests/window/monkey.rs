//! Random commands, clicks and keys. `QUEENS_MONKEY_STEPS` sets their number, which is also the seed.

use eframe::egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, TouchPhase, pos2, vec2};
use queens::app::command::{COMMANDS, Command};
use queens::app::{Dialog, Offer, View};

use crate::user::User;

const TEXTS: [&str; 7] =
    ["2 4 1 3", "b4 d5", "1 1 1\n2 4 1 3\n2 4 1 3", "(1,1)(1,1)", "Q #\n. Q", "(70,3)(2,71)", "[["];

fn act(user: &mut User, random: &mut fastrand::Rng) {
    let area = user.harness.ctx.content_rect();
    let mut point = || pos2(random.f32() * area.width(), random.f32() * area.height());
    let (from, to) = (point(), point());
    let button = if random.u8(..5) == 0 { PointerButton::Secondary } else { PointerButton::Primary };
    let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    let keys = [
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
    let events = match random.u8(..100) {
        ..30 => vec![Event::PointerMoved(from), press(from, true), press(from, false)],
        30..36 => {
            [Event::PointerMoved(from), press(from, true), Event::PointerMoved(to)]
                .into_iter()
                .for_each(|event| user.harness.event(event));
            return user.harness.event(press(to, false));
        }
        36..58 => return user.harness.key_press(keys[random.usize(..keys.len())]),
        58..60 => vec![Event::Text(random.u32(..20).to_string())],
        60..62 => vec![Event::Paste(TEXTS[random.usize(..TEXTS.len())].into())],
        62..64 => vec![Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, from.y - to.y),
            phase: TouchPhase::Move,
            modifiers: Modifiers::NONE,
            source: eframe::egui::MouseWheelSource::Wheel,
        }],
        64..67 => {
            return user
                .app()
                .set_side([1, 2, 3, 4, 5, 6, 8, 8, 8, 9, 12, 27, 64, 65, 3000][random.usize(..15)]);
        }
        67 => {
            user.harness.set_size([vec2(800.0, 500.0), vec2(1240.0, 800.0)][random.usize(..2)]);
            return;
        }
        _ => {
            let command = COMMANDS[random.usize(..COMMANDS.len())].command;
            return user.app().run(if command == Command::Quit { Command::Cancel } else { command });
        }
    };
    user.harness.input_mut().events.extend(events);
}

/// By comparing every pair of queens.
fn assert_verdict_is_true(user: &mut User) {
    let app = user.app();
    let queens: Vec<_> =
        app.game.position().queens().map(|queen| (queen.row_number(), queen.column_number())).collect();
    let attack = |one: &(usize, usize), two: &(usize, usize)| {
        one.0 == two.0 || one.1 == two.1 || one.0.abs_diff(two.0) == one.1.abs_diff(two.1)
    };
    let has_conflict =
        queens.iter().enumerate().any(|(index, one)| queens[..index].iter().any(|two| attack(one, two)));
    let (caption, is_full) = (app.caption(), queens.len() == app.size().get());
    let is_hint = caption.detail.contains("Hint again")
        || ["Place a queen", "Take the queen"].iter().any(|start| caption.headline.starts_with(start));
    if app.settings.view == View::Play && !is_hint {
        let said = (caption.headline.contains("attack each other"), caption.headline.starts_with("Solved"));
        assert_eq!(said, (has_conflict, is_full && !has_conflict), "{caption:?} of {queens:?}");
    }
    if app.settings.view == View::Play
        && app.size().get() <= 9
        && caption.detail.contains("be finished")
        && !caption.detail.contains("not known")
    {
        let ways = queens::count(app.game.position());
        let is_exact = caption.detail.contains("finished in");
        assert_eq!(caption.detail.contains("cannot"), ways == 0, "{caption:?}");
        assert!(!is_exact || caption.detail.contains(&format!("in {ways} way")), "{caption:?}: {ways}");
    }
}

#[test]
fn nothing_panics_and_the_verdict_is_true() {
    let steps = std::env::var("QUEENS_MONKEY_STEPS").map_or(3000, |steps| steps.parse().unwrap());
    let (mut user, mut random, folder) =
        (User::new(), fastrand::Rng::with_seed(steps), tempfile::tempdir().unwrap());
    let mut lists_seen = 0;
    for _ in 0..steps {
        act(&mut user, &mut random);
        user.frames(1);
        let app = user.app();
        // Files are answered for at once, so that no stray click reaches any outside this folder.
        let name = app
            .file_request
            .as_ref()
            .map(|request| request.suggested_name().unwrap_or("queens-8.queens".as_ref()).to_owned());
        app.file_chosen(
            name.filter(|_| app.side() < 10 && app.watch.furthest < 100_000)
                .map(|name| folder.path().join(name)),
            false,
        );
        app.notice.take_if(|notice| matches!(notice.offer, Some(Offer::ShowInFolder(_))));
        assert!(!matches!(&app.dialog, Some(Dialog::Problem { text, .. }) if text.contains("work failed")));
        lists_seen += usize::from(app.shows_list());
        assert_verdict_is_true(&mut user);
    }
    assert!(lists_seen > 0, "no paste got through, so something was holding the keyboard");
}
