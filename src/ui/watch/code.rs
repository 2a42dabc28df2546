//! The Code tab: the strategy's pseudo-code or a real program, and what the search is holding in mind.

use eframe::egui::{Role, ScrollArea, Shape, Ui, vec2};

use super::pointing::Pointing;
use super::{listing, population, stack};
use crate::app::watch::{Watch, WatchAction, WatchCommand};
use crate::app::{App, Command};
use crate::board::Labels;
use crate::message::message;
use crate::program::{CallStack, Program};
use crate::trace::{Fact, Variable};
use crate::ui::speaker::Speaker;
use crate::ui::theme::{CONTROL_HEIGHT, palette};
use crate::ui::{controls, widgets};

/// The share of the panel's height that a real program may take, above its variables and calls.
const PROGRAM_SHARE: f32 = 0.58;
/// A deeper stack than this needs more of the height.
const DEEPEST_SHALLOW_STACK: usize = 12;
const PROGRAM_SHARE_OVER_DEEP_STACK: f32 = 0.42;
const CHOOSER_WIDTH: f32 = 100.0;

/// Shows the pseudo-code, and under it what the search holds or, before it begins, what it will do.
pub fn pseudo_code(ui: &mut Ui, app: &App, pointing: &mut Pointing) {
    let watch = app.watch();
    if watch.follows_programs() {
        chooser(ui, app);
    } else if watch.withholds_program() {
        widgets::note(ui, message!("program-withheld"));
    }
    let has_stepped = has_stepped(ui, app);
    let lines = watch.code().listing(watch.search(), app.labels(), &ui.language());
    widgets::well(ui).inner_margin(vec2(2.0, 8.0)).show(ui, |ui| listing::show(ui, &lines, has_stepped));
    if watch.has_begun() {
        memory(ui, watch, app.labels(), pointing);
    } else {
        widgets::note(ui, message!("watch-rule"));
        widgets::note(ui, watch.strategy().summary.message(app.labels()));
    }
}

/// Fills the room that is left with a real program, its variables and its calls.
pub fn real_program(ui: &mut Ui, app: &App, program: &Program, pointing: &mut Pointing) {
    let search = app.watch().search();
    let size = search.position().size();
    let convention = app.settings().convention;
    ui.horizontal_top(|ui| {
        ui.allocate_ui(vec2(CHOOSER_WIDTH, CONTROL_HEIGHT), |ui| chooser(ui, app));
        let commands = [WatchCommand::CopyProgram, WatchCommand::SaveProgram].map(Command::Watch);
        ui.vertical(|ui| controls::commands(ui, app, &commands));
    });

    let has_stepped = has_stepped(ui, app);
    let lines = app.watch().code().listing(search, app.labels(), &ui.language());
    let share =
        if size.get() > DEEPEST_SHALLOW_STACK { PROGRAM_SHARE_OVER_DEEP_STACK } else { PROGRAM_SHARE };
    let area = ScrollArea::vertical().max_height(share * ui.available_height()).min_scrolled_height(0.0);
    widgets::well(ui).inner_margin(vec2(2.0, 4.0)).show(ui, |ui| {
        area.id_salt(program.flag).show(ui, |ui| listing::show(ui, &lines, has_stepped));
    });

    let Some(call_stack) = CallStack::of(search, convention) else {
        widgets::note(ui, message!("program-not-started"));
        return;
    };
    let comparison = program.source(size, convention).comparison(&call_stack);
    ui.spacing_mut().item_spacing.y = 2.0;
    stack::queens(ui, &call_stack, pointing);
    stack::calls(ui, &call_stack, comparison, has_stepped, pointing);
}

fn chooser(ui: &mut Ui, app: &App) {
    let name_of = |program: Option<&Program>| match program {
        Some(program) => program.name.into(),
        None => message!("program-pseudo-code"),
    };
    let current = app.watch().program();
    let list = widgets::drop_down(ui, "program", name_of(current), |ui| {
        for program in [None].into_iter().chain(Program::all().iter().map(Some)) {
            if ui.selectable_label(program == current, ui.say(name_of(program))).clicked() {
                app.send(WatchAction::ShowProgram(program));
            }
        }
    });
    widgets::describe(&list, Role::ComboBox, message!("program-chooser", choice = name_of(current)));
}

/// Whether the step, the code or the panel's size is another than in the last frame.
fn has_stepped(ui: &Ui, app: &App) -> bool {
    let id = ui.make_persistent_id("code-shown-at");
    let flag = app.watch().program().map(|program| program.flag);
    let shown = (app.watch().search().counters().steps(), flag, ui.ctx().content_rect());
    let before = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, shown));
    before != Some(shown)
}

/// Shows what the search holds that its board does not show.
fn memory(ui: &mut Ui, watch: &Watch, labels: Labels, pointing: &mut Pointing) {
    let search = watch.search();
    let memory = search.memory();
    if memory.is_empty() {
        return;
    }
    if let Some(population) = search.population()
        && !population.members.is_empty()
    {
        let shown = population::MEMBERS_SHOWN;
        let members = population.members.len();
        let title = if members > shown {
            message!("genetic-population-shown", shown, members)
        } else {
            message!("setting-population")
        };
        widgets::heading_with(ui, title, message!("genetic-fitness"));
        return population::show(ui, population, labels.for_search(), 13.0);
    }
    widgets::heading(ui, message!("watch-memory"));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 16.0;
        for Variable { name, value, is_new } in memory {
            let background = ui.painter().add(Shape::Noop);
            let figure = ui.scope(|ui| widgets::figure(ui, name.message(labels), value.message(labels)));
            if is_new {
                let light = palette(ui).current.gamma_multiply(0.2);
                ui.painter().set(background, Shape::rect_filled(figure.response.rect, 3, light));
            }
            if let Fact::Row(row) = name {
                pointing.tie(ui, &figure.response, row);
            }
        }
    });
}
