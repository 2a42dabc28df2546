//! What the page of a class's file has about its student: the other files, and the marker's own verdict.

use eframe::egui::{Align2, TextEdit, Ui, vec2};

use crate::app::check::CheckAction;
use crate::app::{Action, App};
use crate::jobs::class::HandMark;
use crate::message::message;
use crate::ui::speaker::Speaker;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;

/// The verdicts take more than this where their names need it.
const VERDICTS_WIDTH: f32 = 290.0;

pub fn files(ui: &mut Ui, app: &App) {
    let check = app.check();
    let (Some(class), Some(student)) = (check.class(), check.student()) else { return };
    widgets::heading(ui, message!("student-files"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for &index in &student.files {
            let member = &class.members[index];
            let name =
                message!("student-file", result = member.mark.grade, name = member.name_within_its_folder());
            if super::row(ui, name, check.shown_member() == Some(index)) {
                app.send(Action::Check(CheckAction::ShowMember(index)));
            }
        }
    });
}

pub fn hand_mark(ui: &mut Ui, app: &App) {
    let Some(student) = app.check().student() else { return };
    let mut verdict = student.hand_mark.as_ref().map(|mark| mark.has_passed);
    let mut comment = student.hand_mark.as_ref().map(|mark| mark.comment.clone()).unwrap_or_default();
    let verdicts = [
        (None, message!("student-by-the-files")),
        (Some(true), message!("student-pass")),
        (Some(false), message!("student-fail")),
    ];
    ui.horizontal(|ui| {
        let width = widgets::width_of_segments(ui, &verdicts).max(VERDICTS_WIDTH);
        ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| {
            widgets::choose(ui, message!("choice-of-mark"), &mut verdict, &verdicts)
        });
        if verdict.is_some() {
            let field = TextEdit::singleline(&mut comment)
                .hint_text(ui.say(message!("student-comment")))
                .align(Align2::LEFT_CENTER);
            ui.add_sized([ui.available_width(), CONTROL_HEIGHT], field)
                .accessible_name(ui.say(message!("student-comment.name")));
        } else if student.files.len() > 1 {
            // The report under this is on one file only.
            widgets::note(ui, message!("student-result", result = student.mark.grade));
        }
    });
    let hand_mark = verdict.map(|has_passed| HandMark { has_passed, comment });
    if hand_mark != student.hand_mark {
        app.send(Action::Check(CheckAction::MarkByHand(student.name.clone(), hand_mark)));
    }
}
