//! A month of daily puzzles, with the days won and the streak.

use chrono::{Datelike, Months, NaiveDate, Weekday, WeekdaySet};
use eframe::egui::{Align, Align2, FontId, Label, Layout, Rect, RichText, Sense, Ui, vec2};

use super::token::{Token, TokenLook};
use crate::app::puzzles::PuzzleAction;
use crate::app::{Action, App};
use crate::message::message;
use crate::play::{Calendar, DayResult};
use crate::text::dates;
use crate::ui::button::{Button, Icon};
use crate::ui::item_list::ItemList;
use crate::ui::speaker::Speaker;
use crate::ui::theme::{CONTROL_HEIGHT, bold, palette};
use crate::ui::{page, widgets};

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
            0 => message!("calendar-title"),
            days => message!(
                "name-and-value",
                name = message!("calendar-streak"),
                value = message!("calendar-days", days)
            ),
        };
        page::card(ui, title, |ui| {
            self.month_line(ui, first);
            ui.scope(|ui| days(ui, app, &calendar, first));
            best_streak(ui, &calendar);
            if days_of_month(first).any(|day| calendar.day(day) == Some(DayResult::WonLate)) {
                widgets::note(ui, message!("calendar-what-is-a-ring"));
            }
        });
    }

    fn month_line(&mut self, ui: &mut Ui, first: NaiveDate) {
        let row = vec2(ui.available_width(), CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
            if Button::icon(Icon::Earlier, message!("calendar-earlier")).show(ui).clicked() {
                self.months_back += 1;
            }
            let later = Button::icon(Icon::Later, message!("calendar-later")).enabled(self.months_back > 0);
            if later.show(ui).clicked() {
                self.months_back -= 1;
            }
            let month = ui.say(dates::month_of_year(first));
            ui.add(Label::new(RichText::new(month).font(bold(13.5))).wrap());
        });
    }
}

pub fn best_streak(ui: &mut Ui, calendar: &Calendar) {
    let days = calendar.best_streak();
    if days > 0 {
        widgets::figure(ui, message!("calendar-best-streak"), message!("calendar-days", days));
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
    for (index, weekday) in WeekdaySet::ALL.iter(Weekday::Mon).enumerate() {
        ui.painter().text(
            cell(index).center(),
            Align2::CENTER_CENTER,
            ui.say(dates::short_weekday(weekday)),
            FontId::proportional(12.0),
            palette(ui).quiet,
        );
    }
    let open_days = days_of_month(first).filter(|&day| day <= today).count() as u64;
    let mut list = ItemList::new(ui, message!("list-of-days"), open_days, 7, open_days.checked_sub(1));
    for (index, day) in days_of_month(first).enumerate() {
        let (look, state) = match calendar.day(day) {
            Some(DayResult::WonOnTheDay) => (TokenLook::Filled, "won"),
            Some(DayResult::WonLate) => (TokenLook::Ringed, "late"),
            Some(DayResult::GivenUp) => (TokenLook::Open, "given-up"),
            None if day > today => (TokenLook::Closed, "future"),
            None => (TokenLook::Open, "open"),
        };
        let token = Token {
            id: ui.make_persistent_id(("day", day)),
            number: index + 1,
            name: message!("calendar-day", date = dates::with_weekday(day), state),
            look,
            is_current: day == today,
        };
        if token.show(ui, cell(7 + blanks + index), &mut list) {
            app.send(Action::Puzzles(PuzzleAction::OpenDay(day)));
        }
    }
}
