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
        if app.subject().position().verdict() == Verdict::Conflict {
            ui.label("Your queens attack each other.");
        } else {
            figures(ui, &totals);
        }
    });
    if let Some(trouble) = &totals.trouble {
        widgets::note(ui, trouble);
    }
    let what = if totals.is_at_families() { "families" } else { "solutions" };
    let count = Command::Solutions(SolutionsCommand::Count);
    let (note, command) = match totals.current() {
        Total::Counting { fraction, seconds_left } => {
            widgets::progress(ui, "Counting", fraction, ui.available_width());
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
    let lines = [
        (totals.solutions, totals.estimate, ["solution", "solutions"]),
        (totals.families, None, ["family", "families"]),
    ];
    for (index, (total, estimate, nouns)) in lines.into_iter().enumerate() {
        let (figure, noun) = match (total.known(), estimate) {
            (Some(total), _) => (grouped(total), nouns[usize::from(total != 1)].to_owned()),
            (None, Some(estimate)) => {
                (format!("roughly {}", roughly(estimate)), format!("{}: an estimate, not a count", nouns[1]))
            }
            (None, None) if matches!(totals.current(), Total::Stopped | Total::TooSlow { .. }) => {
                ("–".into(), format!("{}: not counted", nouns[1]))
            }
            (None, None) => ("…".into(), nouns[1].to_owned()),
        };
        ui.add_space(6.0 * index as f32);
        let size = (ui.available_width() / (0.6 * figure.chars().count() as f32)).clamp(11.0, 24.0).floor();
        let response = ui.label(RichText::new(&figure).font(bold(size)));
        widgets::describe(&response, Role::Label, format!("{figure} {noun}"));
        widgets::note(ui, noun);
    }
}
