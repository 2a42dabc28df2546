//! Random commands, clicks and keys. `QUEENS_MONKEY_STEPS` sets their number, which is also the seed.

use eframe::egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, TouchPhase, pos2, vec2};
use queens::internal::app::Command::{Browse, Play, Show, Watch};
use queens::internal::app::{
    Action, BrowseCommand as B, Command, Direction, Gesture, PlayCommand as P, View, WatchCommand as W,
};
use queens::internal::play::Level;

use crate::user::User;

const TEXTS: [&str; 7] =
    ["2 4 1 3", "b4 d5", "1 1 1\n2 4 1 3\n2 4 1 3", "(1,1)(1,1)", "Q #\n. Q", "(70,3)(2,71)", "[["];

/// What the keys that the monkey presses do not reach, and what its clicks seldom would.
#[rustfmt::skip]
const COMMANDS: &[Command] = &[
    Show(View::Watch), Show(View::Play), Show(View::Solutions), Command::Open, Command::ReadAs,
    Command::SaveSolutions, Command::SavePosition, Command::SavePicture, Watch(W::LargeTree), Command::SaveTrace,
    Command::Undo, Command::Redo, Command::Copy, Command::ZoomIn, Command::ZoomOut, Command::ZoomReset,
    Command::Present, Command::Help, Command::Keys, Command::Licences, Command::Tour, Command::PlayFromHere, Command::StopCounting,
    Watch(W::PreviousSolution), Watch(W::SkipSubtree), Watch(W::Reset), Watch(W::Faster), Watch(W::Faster),
    Watch(W::Slower), Watch(W::EndTour), Watch(W::YourTurn), Watch(W::ShowMove), Watch(W::EndTurns),
    Play(P::Cursor(Direction::Up)), Play(P::WatchFromHere),
    Play(P::ShowSolutions), Play(P::EditPuzzle), Play(P::CopyCode), Play(P::Type), Command::Menus,
    Play(P::SaveCollection), Browse(B::PageUp),
    Browse(B::PageDown), Browse(B::First), Browse(B::Random), Browse(B::AnySolution), Browse(B::Count),
    Browse(B::Back), Command::SaveFound, Command::SaveTable,
];

#[rustfmt::skip]
const EDITS: &[P] = &[
    P::Queen, P::Mark, P::Block, P::Hint, P::Solve, P::Clear, P::Turn, P::Mirror, P::NewPuzzle(Level::Easy),
    P::NewPuzzle(Level::Hard), P::NextPuzzle, P::TodaysPuzzle, P::Restart, P::LeavePuzzle,
];

const SIDES: [usize; 15] = [1, 2, 3, 4, 5, 6, 8, 8, 8, 9, 12, 27, 64, 65, 3000];

fn pick<T: Copy>(choices: &[T], random: &mut fastrand::Rng) -> T {
    choices[random.usize(..choices.len())]
}

/// Makes one change in Play. Undo must bring back the board before it, and Redo the board after.
/// Returns whether the board changed.
fn assert_undo_is_exact(user: &mut User, random: &mut fastrand::Rng) -> bool {
    let layout_after = |user: &mut User, action: Action| {
        user.app().send(action);
        // A search on a large board may take for ever, and is cancelled.
        for _ in 0..20 {
            if user.frames(1).app().is_busy() {
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
        }
        user.app().send(Action::CancelOpen);
        user.app().send(Command::Cancel);
        user.frames(1).app().game().layout().clone()
    };
    layout_after(user, Show(View::Play).into());
    let before = layout_after(user, Show(View::Play).into());
    let square = before.size().square(1, random.usize(1..=before.size().get())).unwrap();
    let change = match random.u8(..6) {
        // Sizes in a row are one step, so a blank board may not be one to come back to.
        0 if !before.is_blank() => Action::Resize(pick(&SIDES, random)),
        1 => Action::Paste(pick(&TEXTS[..2], random).into()),
        2 => Action::Gesture(Gesture::Click(square)),
        _ => Play(pick(EDITS, random)).into(),
    };
    let after = layout_after(user, change);
    if after != before {
        assert_eq!(layout_after(user, Command::Undo.into()), before);
        assert_eq!(layout_after(user, Command::Redo.into()), after);
    }
    after != before
}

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
            for event in [Event::PointerMoved(from), press(from, true), Event::PointerMoved(to)] {
                user.harness.event(event);
            }
            return user.harness.event(press(to, false));
        }
        36..58 => return user.harness.key_press(pick(&keys, random)),
        58..60 => vec![Event::Text(random.u32(..20).to_string())],
        60 => vec![Event::Paste(pick(&TEXTS, random).into())],
        61 if random.bool() => vec![Event::Paste(pick(&TEXTS, random).into())],
        61 => {
            return user
                .app()
                .send(Action::Open(vec![concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored").into()]));
        }
        62..64 => vec![Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, from.y - to.y),
            phase: TouchPhase::Move,
            modifiers: Modifiers::NONE,
            source: eframe::egui::MouseWheelSource::Wheel,
        }],
        64..67 => return user.app().send(Action::Resize(pick(&SIDES, random))),
        67 => {
            user.harness.set_size([vec2(800.0, 500.0), vec2(1240.0, 800.0)][random.usize(..2)]);
            return;
        }
        68..74 => return user.app().send(Play(pick(EDITS, random))),
        _ => return user.app().send(pick(COMMANDS, random)),
    };
    user.harness.input_mut().events.extend(events);
}

/// By comparing every pair of queens.
fn assert_verdict_is_true(user: &mut User) {
    let app = user.app();
    let queens: Vec<_> =
        app.game().position().queens().map(|queen| (queen.row_number(), queen.column_number())).collect();
    let attack = |one: &(usize, usize), two: &(usize, usize)| {
        one.0 == two.0 || one.1 == two.1 || one.0.abs_diff(two.0) == one.1.abs_diff(two.1)
    };
    let has_conflict =
        queens.iter().enumerate().any(|(index, one)| queens[..index].iter().any(|two| attack(one, two)));
    let (caption, is_full) = (app.caption(), queens.len() == app.side());
    let is_hint = caption.detail.contains("Hint again")
        || ["Place a queen", "Take the queen"].iter().any(|start| caption.headline.starts_with(start));
    if app.settings().view == View::Play && !is_hint {
        let said = (caption.headline.contains("attack each other"), caption.headline.starts_with("Solved"));
        assert_eq!(said, (has_conflict, is_full && !has_conflict), "{caption:?} of {queens:?}");
    }
    if app.settings().view == View::Play
        && app.side() <= 9
        && caption.detail.contains("be finished")
        && !caption.detail.contains("not known")
    {
        let ways = queens::count(app.game().position());
        let is_exact = caption.detail.contains("finished in");
        assert_eq!(caption.detail.contains("cannot"), ways == 0, "{caption:?}");
        assert!(!is_exact || caption.detail.contains(&format!("in {ways} way")), "{caption:?}: {ways}");
    }
}

#[test]
fn nothing_panics_the_verdict_is_true_and_undo_is_exact() {
    let steps = std::env::var("QUEENS_MONKEY_STEPS").map_or(3000, |steps| steps.parse().unwrap());
    let (mut user, mut random, folder) =
        (User::new(), fastrand::Rng::with_seed(steps), tempfile::tempdir().unwrap());
    let (mut lists_seen, mut undone) = (0, 0);
    for step in 0..steps {
        act(&mut user, &mut random);
        let app = user.frames(1).app();
        // Files are answered for at once, so that no stray click reaches any outside this folder.
        let is_small = app.side() < 10 && app.watch().furthest < 100_000;
        if let Some(request) = &app.files().request {
            let name = request.suggested_name().unwrap_or("queens-8.queens".as_ref());
            app.send(Action::FilesChosen {
                paths: Vec::from_iter(is_small.then(|| folder.path().join(name))),
                has_asked: false,
            });
        }
        if user.can_see("Show in folder") {
            user.app().send(Action::DismissNotice);
        }
        assert!(!user.can_see("work failed"));
        lists_seen += usize::from(user.can_see("Back to all solutions"));
        assert_verdict_is_true(&mut user);
        if step % 40 == 0 {
            undone += usize::from(assert_undo_is_exact(&mut user, &mut random));
        }
    }
    assert!(lists_seen > 0, "no paste got through, so something was holding the keyboard");
    assert!(undone > 0, "no change was there to undo");
}
