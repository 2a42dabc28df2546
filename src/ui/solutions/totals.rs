//! How many solutions and families there are, and how the count of them stands.

use eframe::egui::{RichText, Role, Ui};

use crate::app::solutions::SolutionsCommand;
use crate::app::{App, Command};
use crate::board::Verdict;
use crate::jobs::totals::{Total, Totals};
use crate::message::{Message, message};
use crate::text::amounts::{roughly, time_span};
use crate::ui::speaker::Speaker;
use crate::ui::theme::bold;
use crate::ui::{controls, widgets};

const LARGEST_TYPE_SIZE: f32 = 24.0;
const SMALLEST_TYPE_SIZE: f32 = 11.0;

pub fn show(ui: &mut Ui, app: &App) {
    let totals = app.solutions().counts().totals().cloned().unwrap_or_default();
    ui.add_space(6.0);
    widgets::well(ui).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        if app.solutions().given().is_some_and(|given| given.verdict() == Verdict::Conflict) {
            ui.label(ui.say(message!("givens-attack")));
        } else {
            figures(ui, &totals);
        }
    });
    if let Some(trouble) = &totals.trouble {
        widgets::note(ui, trouble.message());
    }
    progress_of_count(ui, app, &totals);
}

/// Says how the count stands unless it is done, and offers to start or stop it.
fn progress_of_count(ui: &mut Ui, app: &App, totals: &Totals) {
    let of_families = totals.is_at_families();
    let count = Command::Solutions(SolutionsCommand::Count);
    let (note, command) = match totals.current() {
        Total::Counting { fraction, seconds_left } => {
            widgets::progress(ui, message!("totals-progress"), fraction);
            let note = match seconds_left {
                Some(seconds) => message!("totals-time-left", of_families, time = time_span(seconds)),
                None => message!("totals-counting", of_families),
            };
            (note, Command::Solutions(SolutionsCommand::StopCounting))
        }
        Total::TooSlow { seconds } => (message!("totals-too-slow", time = time_span(seconds)), count),
        Total::Stopped => (message!("totals-stopped", of_families), count),
        Total::Waiting | Total::Known(_) => return,
    };
    widgets::note(ui, note);
    if totals.current().is_worth_counting() {
        controls::commands(ui, app, &[command]);
    }
}

fn figures(ui: &mut Ui, totals: &Totals) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let is_abandoned = matches!(totals.current(), Total::Stopped | Total::TooSlow { .. });
    let solutions = match totals.estimate {
        Some(estimate) if totals.solutions.known().is_none() => TotalText {
            figure: message!("totals-estimate", amount = roughly(estimate)),
            unit: message!("totals-estimate.unit"),
        },
        _ => TotalText::of(totals.solutions, Counted::Solutions, is_abandoned),
    };
    solutions.show(ui);
    ui.add_space(6.0);
    TotalText::of(totals.families, Counted::Families, is_abandoned).show(ui);
}

#[derive(PartialEq)]
enum Counted {
    Solutions,
    Families,
}

/// A large figure, and the words under it.
struct TotalText {
    figure: Message,
    unit: Message,
}

impl TotalText {
    fn of(total: Total, counted: Counted, is_abandoned: bool) -> Self {
        let of_families = counted == Counted::Families;
        if total.known().is_none() && is_abandoned {
            return Self { figure: "–".into(), unit: message!("totals-not-counted", of_families) };
        }
        let figure = total.known().map_or("…".into(), Message::from);
        let unit = message!("totals-unit", of_families, figure = figure.clone());
        Self { figure, unit }
    }

    fn show(self, ui: &mut Ui) {
        let Self { figure, unit } = self;
        let text = ui.say(&figure);
        let share_that_fits = ui.available_width() / widgets::width_of(ui, &text, &bold(LARGEST_TYPE_SIZE));
        let size = (share_that_fits * LARGEST_TYPE_SIZE).clamp(SMALLEST_TYPE_SIZE, LARGEST_TYPE_SIZE).floor();
        let response = ui.label(RichText::new(text).font(bold(size)));
        widgets::describe(&response, Role::Label, message!("totals-spoken", figure, unit = unit.clone()));
        widgets::note(ui, unit);
    }
}
