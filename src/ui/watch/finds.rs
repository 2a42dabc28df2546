//! The solutions that the search has found, as thumbnails. A click on one goes to its moment.

use eframe::egui::{Rect, Response, Sense, Ui, Vec2};

use crate::app::watch::WatchAction;
use crate::app::{Action, App};
use crate::board::Arrangement;
use crate::message::{Message, message};
use crate::ui::gallery::{Gallery, GalleryCell, Thumbnail};
use crate::ui::speaker::Speaker;
use crate::ui::widgets;

/// The width of a thumbnail with its gap, while solutions are arriving.
const PITCH: f32 = 66.0;
/// The height of the heading and one row of thumbnails.
pub const ONE_ROW: f32 = 122.0;

#[derive(Default)]
pub struct FindsView {
    gallery: Gallery,
}

impl FindsView {
    /// Fills the room that is left, and follows the search.
    pub fn show_arriving(&mut self, ui: &mut Ui, app: &App) {
        let finds = &app.watch().run().finds;
        heading(ui, app);
        if finds.total() == 0 {
            let has_ended = app.watch().search().progress().ending.is_some();
            widgets::note(ui, if has_ended { message!("finds-none") } else { message!("finds-none-yet") });
            return;
        }
        // A large window has larger thumbnails, and not only more of them.
        let most_columns = if ui.available_height() > 2.0 * ONE_ROW { 4 } else { 8 };
        let columns = ((ui.available_width() / PITCH) as u64).clamp(1, most_columns);
        let latest = app.watch().search().counters().solutions.saturating_sub(finds.dropped + 1);
        self.thumbnails(ui, app, columns, Some(latest));
    }

    /// Fills the room that is left with thumbnails as large as lets them all be seen.
    pub fn show_all(&mut self, ui: &mut Ui, app: &App) {
        let finds = &app.watch().run().finds;
        let count = finds.kept.len() as u64;
        heading(ui, app);
        let Vec2 { x: width, y: height } = ui.available_size();
        let height_with =
            |columns| count.div_ceil(columns) as f32 * GalleryCell::within(width, columns).row_height;
        let smallest_legible = (4.0 * app.side() as f32 + 10.0).max(42.0);
        let most_columns = ((width / smallest_legible) as u64).max(2);
        let columns = (count.min(2)..=most_columns)
            .find(|&columns| height_with(columns) <= height)
            .unwrap_or(most_columns);
        ui.add_space(((height - height_with(columns)) / 2.0).max(0.0));
        self.thumbnails(ui, app, columns, None);
    }

    fn thumbnails(&mut self, ui: &mut Ui, app: &App, columns: u64, follow: Option<u64>) {
        let count = app.watch().run().finds.kept.len() as u64;
        self.gallery.show(ui, count, columns, follow, |ui, rect, index, list| {
            thumbnail(ui, app, rect, index, list.sense(index, Sense::CLICK))
        });
    }
}

fn heading(ui: &mut Ui, app: &App) {
    let finds = &app.watch().run().finds;
    let so_far = app.watch().search().counters().solutions;
    let count = match (finds.total(), finds.dropped) {
        (0, _) => Message::NONE,
        (total, 0) if total > so_far => message!("finds-some-ahead", so_far, ahead = total - so_far),
        (total, 0) => message!("finds-total", total),
        _ => message!("finds-latest", count = finds.kept.len()),
    };
    widgets::heading_with(ui, message!("found-solutions"), count);
}

fn thumbnail(ui: &Ui, app: &App, rect: Rect, index: u64, sense: Sense) -> Response {
    let finds = &app.watch().run().finds;
    let search = app.watch().search();
    let find = &finds.kept[index as usize];
    let number = finds.dropped + index + 1;
    let convention = app.settings().convention;
    let board = convention.turn_board(&Arrangement::from_columns(find.columns()));
    let given = convention.turn(search.position());
    let columns = app.labels().numbers_of(&board);
    let is_ahead = find.step > search.counters().steps();
    let thumbnail = Thumbnail {
        board: Some(&board),
        given: Some(&given),
        name: ui.say(message!("finds-solution", number, is_ahead, columns)),
        label: ui.say(Message::from(number)),
        label_colour: None,
        is_chosen: find.step == search.counters().steps(),
        is_dimmed: is_ahead,
    };
    let response =
        thumbnail.show(ui, rect, sense).on_hover_text(ui.say(message!("watch-go-to-step", step = find.step)));
    if response.clicked() {
        app.send(Action::Watch(WatchAction::GoToStep(find.step)));
    }
    response
}
