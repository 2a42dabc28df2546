//! How many solutions and families there are, and how the count of them stands.

use eframe::egui::{RichText, Role, Ui};

use crate::app::solutions::SolutionsCommand;
use crate::app::{App, Command};
use crate::board::Verdict;
use crate::jobs::totals::{Total, Totals};
use crate::ui::theme::bold;
use crate::ui::{controls, widgets};
use crate::words::{grouped, roughly, time_span};

pub fn show(ui: &mut Ui, app: &App) {
    let totals = app.solutions().counts().totals().cloned().unwrap_or_default();
    ui.add_space(6.0);
    widgets::well(ui).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        if app.solutions().given().is_some_and(|given| given.verdict() == Verdict::Conflict) {
            ui.label("The given queens attack each other.");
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
    let what = if totals.is_at_families() { "families" } else { "solutions" };
    let count = Command::Solutions(SolutionsCommand::Count);
    let (note, command) = match totals.current() {
        Total::Counting { fraction, seconds_left } => {
            widgets::progress(ui, "Counting", fraction);
            let left =
                seconds_left.map_or("…".into(), |seconds| format!(": about {} left.", time_span(seconds)));
            (format!("Counting {what}{left}"), Command::Solutions(SolutionsCommand::StopCounting))
        }
        Total::TooSlow { seconds } => {
            (format!("An exact count would take about {} here.", time_span(seconds)), count)
        }
        Total::Stopped => (format!("You stopped the count of the {what}."), count),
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
            figure: format!("roughly {}", roughly(estimate)),
            noun: "solutions: an estimate, not a count".into(),
        },
        _ => TotalText::of(totals.solutions, "solution", "solutions", is_abandoned),
    };
    solutions.show(ui);
    ui.add_space(6.0);
    TotalText::of(totals.families, "family", "families", is_abandoned).show(ui);
}

/// A large figure, and the words under it.
struct TotalText {
    figure: String,
    noun: String,
}

impl TotalText {
    fn of(total: Total, singular: &str, plural: &str, is_abandoned: bool) -> Self {
        match total.known() {
            Some(1) => Self { figure: "1".into(), noun: singular.into() },
            Some(total) => Self { figure: grouped(total), noun: plural.into() },
            None if is_abandoned => Self { figure: "–".into(), noun: format!("{plural}: not counted") },
            None => Self { figure: "…".into(), noun: plural.into() },
        }
    }

    fn show(self, ui: &mut Ui) {
        let Self { figure, noun } = self;
        let size_that_fits = ui.available_width() / (0.6 * figure.chars().count() as f32);
        let response = ui.label(RichText::new(&figure).font(bold(size_that_fits.clamp(11.0, 24.0).floor())));
        widgets::describe(&response, Role::Label, format!("{figure} {noun}"));
        widgets::note(ui, noun);
    }
}
