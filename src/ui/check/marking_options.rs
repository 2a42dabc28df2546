//! How the list or the class on show is read, and what it is marked against. Each change applies at once.

use eframe::egui::{Align, Layout, Role, Sense, Ui, Vec2, vec2};

use crate::app::check::{CheckAction, CheckCommand};
use crate::app::{Action, App, Command, scene_of};
use crate::board::Arrangement;
use crate::check::MarkingOptions;
use crate::language::Language;
use crate::message::Message;
use crate::notation::read::Options;
use crate::ui::button::Button;
use crate::ui::number_field::{NumberField, checked_field};
use crate::ui::theme::palette;
use crate::ui::{paint, widgets};
use crate::words::grouped;

const POSITION_WIDTH: f32 = 132.0;
const FIELD: Vec2 = vec2(62.0, 26.0);
const AUTO: &str = "Auto";

pub fn show(ui: &mut Ui, app: &App) {
    let Some(before) = app.check().marking_options() else { return };
    let mut marking = before.clone();
    let read_as = Command::Check(CheckCommand::ReadAs);
    if app.check().shows_marking {
        widgets::well(ui).show(ui, |ui| reading_options(ui, &mut marking.options));
        Button::new("Done").width(ui.available_width()).runs(ui, app, read_as);
    } else {
        Button::new(read_as.name()).width(ui.available_width()).runs(ui, app, read_as);
    }
    let ignores_lines = !marking.options.ignored.is_empty() || !marking.options.ignored_lines.is_empty();
    if ignores_lines && Button::new("Stop ignoring lines").width(ui.available_width()).show(ui).clicked() {
        marking.options.ignored.clear();
        marking.options.ignored_lines.clear();
    }
    position(ui, app, &mut marking);
    if marking != *before {
        app.send(Action::Check(CheckAction::ChangeMarking(marking.into())));
    }
}

fn reading_options(ui: &mut Ui, options: &mut Options) {
    ui.spacing_mut().item_spacing.y = 5.0;
    ui.visuals_mut().extreme_bg_color = palette(ui).control;
    widgets::note(ui, "Lists and pairs count from");
    widgets::choose(ui, &mut options.base, &[(None, AUTO), (Some(0), "0"), (Some(1), "1")]);
    widgets::note(ui, "A list goes");
    // Until the user chooses, the text or the View menu decides.
    let choices = [(None, "As usual"), (Some(false), "By row"), (Some(true), "By column")];
    widgets::choose(ui, &mut options.by_column, &choices);
    let sizes = NumberField::new("size-of-the-boards", "Size of the boards", 1..=Arrangement::LARGEST as u64);
    let size = options.size.map(|size| grouped(size as u64));
    if let Some(size) = field(ui, "Size of the boards", size, |text| {
        sizes.parse(text).map_err(|why| Language::english().say(why))
    }) {
        options.size = size.map(|size| size as usize);
    }
    for (name, symbol) in
        [("Symbol of a queen", &mut options.queen), ("Symbol of a block", &mut options.blocked)]
    {
        let parse = |text: &str| text.parse().map_err(|_| "This takes one character, such as Q.".into());
        if let Some(typed) = field(ui, name, symbol.map(String::from), parse) {
            *symbol = typed;
        }
    }
}

/// Returns what was typed once the field is left. That is `None` for "Auto", and for an empty field.
fn field<T>(
    ui: &mut Ui,
    name: &str,
    shown: Option<String>,
    parse: impl Fn(&str) -> Result<T, String>,
) -> Option<Option<T>> {
    let parse = |text: &str| {
        let text = text.trim();
        if text.is_empty() || text.eq_ignore_ascii_case(AUTO) { Ok(None) } else { parse(text).map(Some) }
    };
    let row = vec2(ui.available_width(), FIELD.y);
    let shown = ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        let typed =
            checked_field(ui, name, &name.into(), &shown.as_deref().unwrap_or(AUTO).into(), FIELD, |text| {
                parse(text).map_err(Message::from)
            });
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| widgets::note(ui, name));
        typed
    });
    shown.inner
}

fn position(ui: &mut Ui, app: &App, marking: &mut MarkingOptions) {
    let own = &app.play().board().layout().position;
    let mut is_on = marking.position.is_some();
    if is_on || !own.is_empty() {
        let is_earlier = marking.position.as_ref().is_some_and(|position| position != own);
        let name = if is_earlier { "Mark against Play's earlier board" } else { "Mark against Play's board" };
        let help = "A solution must keep the queens of that board, and stay off its blocked squares";
        if widgets::checkbox(ui, &mut is_on, name).on_hover_text(help).changed() {
            marking.position = if is_on { Some(own.clone()) } else { None };
        }
    }
    if let Some(position) = &marking.position {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(POSITION_WIDTH), Sense::hover());
        widgets::describe(&response, Role::Image, "The position that is marked against");
        paint::scene(ui, rect, &scene_of(position, Some(position)));
    }
}
