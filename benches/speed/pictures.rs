//! The time to draw a picture: its preview in the dialog, and then each kind of file.

use std::sync::Arc;
use std::time::Duration;

use chrono::NaiveDate;
use queens::internal::app::{Action, App, Command, WatchAction, WatchCommand};
use queens::internal::handout::{Beside, Form, HandoutChoices, Recipe, StepChoices};
use queens::internal::jobs::Workers;
use queens::internal::program::Program;

use crate::meter::{Meter, best, once};

const KINDS: [&str; 3] = ["png", "svg", "pdf"];

pub fn pictures(meter: &Meter) {
    let mut app = App::new(None, Workers::new(Arc::new(|| {})), NaiveDate::default);
    app.send(Action::Paste("1 5 8 6 3 7 2 4".into()));
    finish_work(&mut app);
    let preview = best(|| {
        open_dialog(&mut app);
        app.send(Action::Decline);
    });
    meter.report("a board, the preview", preview);

    let folder = tempfile::tempdir().unwrap();
    for kind in KINDS {
        let path = folder.path().join(format!("picture.{kind}"));
        let saves = (0..5).map(|_| {
            open_dialog(&mut app);
            app.send(Action::Accept);
            app.send(Action::FilesChosen { paths: vec![path.clone()], has_asked: true });
            once(|| finish_work(&mut app))
        });
        let quickest = saves.fold(f64::INFINITY, f64::min);
        let kilobytes = std::fs::metadata(&path).unwrap().len() / 1000;
        meter.report(&format!("a board, as {kind} ({kilobytes} kB)"), quickest);
    }
}

/// Each handout is timed from the choice of its file until that is written.
pub fn handouts(meter: &Meter) {
    let folder = tempfile::tempdir().unwrap();
    for (job, side, form, beside, last) in [
        ("500 slides of 8×8, with Python", 8, Form::Slides, Beside::Code, Some(500)),
        ("500 slides of 8×8, with the tree", 8, Form::Slides, Beside::Tree, Some(500)),
        ("a walk-through of 8×8 to its first solution", 8, Form::WalkThrough, Beside::Nothing, None),
        ("the GIF of 4×4, with Python", 4, Form::Animation, Beside::Code, None),
    ] {
        let mut app = App::new(None, Workers::new(Arc::new(|| {})), NaiveDate::default);
        app.send(Action::Resize(side));
        app.send(WatchAction::ShowProgram(Program::all().first()));
        app.send(Command::Watch(WatchCommand::SaveSteps));
        let choices = StepChoices { form, last, ..StepChoices::usual(true, beside, Default::default()) };
        app.send(Action::EditHandout(HandoutChoices { recipe: Recipe::Steps(choices), page: 0 }));
        finish_work(&mut app);
        let path = folder
            .path()
            .join(format!("{side}-{beside:?}.{}", if form == Form::Animation { "gif" } else { "pdf" }));
        app.send(Action::Accept);
        app.send(Action::FilesChosen { paths: vec![path.clone()], has_asked: true });
        let seconds = once(|| finish_work(&mut app));
        let kilobytes = std::fs::metadata(&path).unwrap().len() / 1000;
        meter.report(&format!("{job} ({kilobytes} kB)"), seconds);
    }
}

fn open_dialog(app: &mut App) {
    app.send(Command::SavePicture);
    finish_work(app);
}

fn finish_work(app: &mut App) {
    while app.is_busy() {
        std::thread::sleep(Duration::from_micros(200));
        app.update(Duration::ZERO);
    }
}
