//! What the window asks of every view.

use eframe::egui::Ui;

use super::menu::Menu;
use crate::app::App;

/// A view lays out all that is under the top bar. It keeps only what the app need not know, such as scrolling.
pub trait ViewUi {
    fn show(&mut self, ui: &mut Ui, app: &App);

    /// Whether it has a right panel that the user can fold away and bring back.
    fn has_details(&self, _app: &App) -> bool {
        false
    }

    /// The menu of its own, which stands between View and Help while it is on show.
    fn menu(&self) -> Menu;
}
