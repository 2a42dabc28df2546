//! The line at the top of a page that says what the program was asked for.

use eframe::egui::{Align2, ComboBox, Label, RichText, TextEdit, Ui};

use crate::app::check::{CheckAction, CheckPage};
use crate::app::{Action, App};
use crate::check::{MarkingOptions, Sizes, Task, Wanted};
use crate::message::{Message, message};
use crate::ui::speaker::Speaker;
use crate::ui::theme::{CONTROL_HEIGHT, palette};
use crate::ui::widgets;

/// The field of sizes is wider than this where its hint needs it.
const SIZES_WIDTH: f32 = 64.0;

pub fn show(ui: &mut Ui, app: &App) {
    let Some(options) = app.check().marking_options() else { return };
    // All files of a class have one task, which is set above its table.
    if app.check().page() == CheckPage::Member {
        widgets::note(ui, message!("check-task-of-class", task = name(options.task)));
        return;
    }
    let mut task = options.task;
    ui.horizontal(|ui| {
        ui.set_min_height(CONTROL_HEIGHT);
        ui.spacing_mut().button_padding.y = 6.5;
        choose_wanted(ui, &mut task);
        if let Some(task) = &mut task {
            ui.label(ui.say(message!("check-sizes")));
            type_sizes(ui, &mut task.sizes);
        }
    });
    if task != options.task {
        app.send(Action::Check(CheckAction::ChangeMarking(
            MarkingOptions { task, ..options.clone() }.into(),
        )));
    }
}

fn name(task: Option<Task>) -> Message {
    task.map_or(message!("check-no-task"), Task::name)
}

fn choose_wanted(ui: &mut Ui, task: &mut Option<Task>) {
    let wanted = task.map_or(message!("check-no-task"), |task| task.wanted.name());
    let title = ui.say(message!("check-task", task = wanted));
    let sizes = task.and_then(|task| task.sizes);
    let choices = ComboBox::from_id_salt("task").selected_text(title).width(210.0);
    let shown = choices.show_ui(ui, |ui| {
        for wanted in [Wanted::One, Wanted::All, Wanted::Families] {
            ui.selectable_value(task, Some(Task { wanted, sizes }), ui.say(wanted.name()));
        }
        ui.selectable_value(task, None, ui.say(message!("check-no-task")));
    });
    shown.response.accessible_name(ui.say(message!("check-task", task = name(*task))));
}

/// What is typed counts once the field is left. A text that names no sizes stays there, beside the complaint.
fn type_sizes(ui: &mut Ui, sizes: &mut Option<Sizes>) {
    let id = ui.make_persistent_id(("sizes-of-the-task", sizes.map(|sizes| sizes.to_string())));
    let typed = ui.data_mut(|data| data.remove_temp::<String>(id));
    let mut text = typed.or(sizes.map(|sizes| sizes.to_string())).unwrap_or_default();
    let hint = ui.say(message!("check-sizes.hint"));
    let width = widgets::width_of_field(ui, &hint).max(SIZES_WIDTH);
    let field = TextEdit::singleline(&mut text).id(id).hint_text(hint);
    let response = ui.add_sized([width, CONTROL_HEIGHT], field.align(Align2::CENTER_CENTER));
    let response = response
        .accessible_name(ui.say(message!("check-sizes.name")))
        .on_hover_text(ui.say(message!("check-sizes.help")));
    if response.gained_focus() {
        widgets::select_all(&response, &text);
    }
    if !response.has_focus() {
        let meant = if text.trim().is_empty() { Ok(None) } else { text.parse::<Sizes>().map(Some) };
        match meant {
            Ok(meant) => {
                *sizes = meant;
                return;
            }
            Err(error) => {
                let advice = ui.say(message!("as-sentence", clause = error.message()));
                let complaint = RichText::new(advice).color(palette(ui).wrong);
                ui.add(Label::new(complaint.size(12.5)).wrap());
            }
        }
    }
    ui.data_mut(|data| data.insert_temp(id, text));
}
