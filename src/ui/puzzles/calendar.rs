//! A month of daily puzzles, with the days won and the streak.

use chrono::{Datelike, Months, NaiveDate};
use eframe::egui::{Align, Align2, FontId, Layout, Rect, RichText, Sense, Ui, vec2};

use super::token::{Token, TokenLook};
use crate::app::puzzles::PuzzleAction;
use crate::app::{Action, App};
use crate::play::{Calendar, DayResult};
use crate::ui::button::{Button, Icon};
use crate::ui::theme::{CONTROL_HEIGHT, bold, palette};
use crate::ui::{page, widgets};
use crate::words::{counted, day_name};

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const WEEK_HEIGHT: f32 = 31.0;

#[derive(Default)]
pub struct CalendarView {
    /// How many months before the present one is on show.
    months_back: u32,
}

impl CalendarView {
    pub fn show(&mut self, ui: &mut Ui, app: &App) {
        let today = app.puzzles().today();
        let calendar = Calendar::of(app.puzzles().records());
        let this_month = today.with_day(1).unwrap_or(today);
        let first = this_month.checked_sub_months(Months::new(self.months_back)).unwrap_or(this_month);
        let title = match calendar.streak(today) {
            0 => "Daily puzzles".into(),
            days => format!("Streak: {}", counted(days, "day")),
        };
        page::card(ui, &title, |ui| {
            self.month_line(ui, first);
            days(ui, app, &calendar, first);
            best_streak(ui, &calendar);
            if days_of_month(first).any(|day| calendar.day(day) == Some(DayResult::WonLate)) {
                widgets::note(ui, "A ring is a day that you won later, which mends no streak.");
            }
        });
    }

    fn month_line(&mut self, ui: &mut Ui, first: NaiveDate) {
        let row = vec2(ui.available_width(), CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
            if Button::icon(Icon::Earlier, "Earlier month").show(ui).clicked() {
                self.months_back += 1;
            }
            let later = Button::icon(Icon::Later, "Later month").enabled(self.months_back > 0);
            if later.show(ui).clicked() {
                self.months_back -= 1;
            }
            ui.label(RichText::new(first.format("%B %Y").to_string()).font(bold(13.5)));
        });
    }
}

pub fn best_streak(ui: &mut Ui, calendar: &Calendar) {
    let days = calendar.best_streak();
    if days > 0 {
        widgets::figure(ui, "Best streak", &counted(days, "day"));
    }
}

fn days_of_month(first: NaiveDate) -> impl Iterator<Item = NaiveDate> {
    first.iter_days().take(first.num_days_in_month().into())
}

/// Shows the names of the weekdays, and under them the days of the month that begins on `first`.
fn days(ui: &mut Ui, app: &App, calendar: &Calendar, first: NaiveDate) {
    let today = app.puzzles().today();
    let blanks = first.weekday().num_days_from_monday() as usize;
    let length = usize::from(first.num_days_in_month());
    let rows = 1 + (blanks + length).div_ceil(7);
    let (grid, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), rows as f32 * WEEK_HEIGHT), Sense::hover());
    let size = vec2(grid.width() / 7.0, WEEK_HEIGHT);
    let cell = |index: usize| {
        Rect::from_min_size(grid.min + vec2((index % 7) as f32, (index / 7) as f32) * size, size)
    };
    for (index, name) in WEEKDAYS.into_iter().enumerate() {
        ui.painter().text(
            cell(index).center(),
            Align2::CENTER_CENTER,
            name,
            FontId::proportional(12.0),
            palette(ui).quiet,
        );
    }
    for (index, day) in days_of_month(first).enumerate() {
        let (look, state) = match calendar.day(day) {
            Some(DayResult::WonOnTheDay) => (TokenLook::Filled, "won"),
            Some(DayResult::WonLate) => (TokenLook::Ringed, "won later"),
            Some(DayResult::GivenUp) => (TokenLook::Open, "given up"),
            None if day > today => (TokenLook::Closed, "still to come"),
            None => (TokenLook::Open, "not won"),
        };
        let token = Token {
            number: index + 1,
            name: format!("{}: {state}", day_name(day)),
            look,
            is_current: day == today,
        };
        if token.show(ui, cell(7 + blanks + index)) {
            app.send(Action::Puzzles(PuzzleAction::OpenDay(day)));
        }
    }
}
