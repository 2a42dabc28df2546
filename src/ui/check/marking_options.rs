//! How the list or the class on show is read, and what it is marked against. Each change applies at once.

use eframe::egui::{Align, Layout, Role, Sense, Ui, Vec2, vec2};

use crate::app::check::{CheckAction, CheckCommand};
use crate::app::{Action, App, Command, scene_of};
use crate::board::Arrangement;
use crate::check::MarkingOptions;
use crate::message::{Message, message};
use crate::notation::read::Options;
use crate::ui::button::Button;
use crate::ui::number_field::{NumberField, checked_field};
use crate::ui::speaker::Speaker;
use crate::ui::theme::palette;
use crate::ui::{paint, widgets};

const POSITION_WIDTH: f32 = 132.0;
/// A field is wider than this where its text needs it.
const FIELD: Vec2 = vec2(62.0, 26.0);

pub fn show(ui: &mut Ui, app: &App) {
    let Some(before) = app.check().marking_options() else { return };
    let mut marking = before.clone();
    let read_as = Command::Check(CheckCommand::ReadAs);
    if app.check().shows_marking {
        widgets::well(ui).show(ui, |ui| reading_options(ui, &mut marking.options));
        Button::new(message!("marking-done")).width(ui.available_width()).runs(ui, app, read_as);
    } else {
        Button::new(read_as.name()).width(ui.available_width()).runs(ui, app, read_as);
    }
    let ignores_lines = !marking.options.ignored.is_empty() || !marking.options.ignored_lines.is_empty();
    if ignores_lines
        && Button::new(message!("marking-stop-ignoring")).width(ui.available_width()).show(ui).clicked()
    {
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
    widgets::note(ui, message!("marking-base"));
    let bases = [
        (None, message!("marking-auto")),
        (Some(0), message!("convention-from-0")),
        (Some(1), message!("convention-from-1")),
    ];
    widgets::choose(ui, message!("choice-of-first-number"), &mut options.base, &bases);
    widgets::note(ui, message!("marking-direction"));
    // Until the user chooses, the text or the View menu decides.
    let directions = [
        (None, message!("marking-as-usual")),
        (Some(false), message!("convention-by-row")),
        (Some(true), message!("convention-by-column")),
    ];
    widgets::choose(ui, message!("choice-of-direction"), &mut options.by_column, &directions);
    let sizes =
        NumberField::new("size-of-the-boards", message!("marking-size"), 1..=Arrangement::LARGEST as u64);
    let language = ui.language();
    if let Some(size) = field(ui, sizes.id, sizes.name.clone(), options.size.map(Message::from), |text| {
        sizes.parse(text, &language)
    }) {
        options.size = size.map(|size| size as usize);
    }
    symbol_field(ui, "queen-symbol", message!("marking-queen"), &mut options.queen);
    symbol_field(ui, "blocked-symbol", message!("marking-blocked"), &mut options.blocked);
}

fn symbol_field(ui: &mut Ui, id: &str, name: Message, symbol: &mut Option<char>) {
    let shown = symbol.map(|symbol| symbol.to_string().into());
    let parse = |text: &str| text.parse().map_err(|_| message!("marking-takes-symbol"));
    if let Some(typed) = field(ui, id, name, shown, parse) {
        *symbol = typed;
    }
}

/// Returns what was typed once the field is left. That is `None` for "Auto", and for an empty field.
fn field<T>(
    ui: &mut Ui,
    id: &str,
    name: Message,
    shown: Option<Message>,
    parse: impl Fn(&str) -> Result<T, Message>,
) -> Option<Option<T>> {
    let auto = ui.say(message!("marking-auto"));
    // A field must take what it shows.
    let parse = |text: &str| {
        let text = text.trim();
        if text.is_empty() || text.to_lowercase() == auto.to_lowercase() {
            Ok(None)
        } else {
            parse(text).map(Some)
        }
    };
    let shown = shown.unwrap_or(message!("marking-auto"));
    let size = vec2(widgets::width_of_field(ui, &auto).max(FIELD.x), FIELD.y);
    let row = vec2(ui.available_width(), FIELD.y);
    let laid_out = ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
        let typed = checked_field(ui, id, &name, &shown, size, parse);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| widgets::note(ui, name));
        typed
    });
    laid_out.inner
}

fn position(ui: &mut Ui, app: &App, marking: &mut MarkingOptions) {
    let own = &app.play().board().layout().position;
    let mut is_on = marking.position.is_some();
    if is_on || !own.is_empty() {
        let is_earlier = marking.position.as_ref().is_some_and(|position| position != own);
        let name = if is_earlier {
            message!("marking-against-play.earlier")
        } else {
            message!("marking-against-play")
        };
        let help = message!("marking-against-play.help");
        if widgets::checkbox(ui, &mut is_on, name).on_hover_text(ui.say(help)).changed() {
            marking.position = if is_on { Some(own.clone()) } else { None };
        }
    }
    if let Some(position) = &marking.position {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(POSITION_WIDTH), Sense::hover());
        widgets::describe(&response, Role::Image, message!("marking-position"));
        paint::scene(ui, rect, &scene_of(position, Some(position)));
    }
}
