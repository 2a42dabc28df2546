//! What the window asks of every view.

use eframe::egui::Ui;

use super::menu::Menu;
use crate::app::App;

/// A view lays out all that is under the top bar. It keeps only what the app need not know, such as scrolling.
pub trait ViewUi {
    fn show(&mut self, ui: &mut Ui, app: &App);

    /// Lays out the whole screen for a talk.
    fn present(&mut self, ui: &mut Ui, app: &App);

    /// The menu of its own, which stands between View and Help while it is on show.
    fn menu(&self) -> Menu;
}
