//! Ties the right panel to the board: the row that the pointer is on in one of them is lit in both.

use eframe::egui::{Response, Ui};

use crate::app::App;
use crate::play::Lane;
use crate::ui::board;
use crate::ui::theme::palette;

/// Its rows are those of the search's board, which by column are the columns on show.
#[derive(Default)]
pub struct Pointing {
    on_board: Option<usize>,
    in_panel: Option<usize>,
    is_panel_tied: bool,
}

impl Pointing {
    /// Looks where the pointer is, before the panel is drawn.
    pub fn at_start_of_frame(ui: &Ui, app: &App) -> Self {
        let square = board::square_under_pointer(ui, app.watch().search().position().size());
        let on_board = square.map(|square| app.settings().convention.turn_square(square).row);
        Self { on_board, ..Self::default() }
    }

    pub fn is_on_board_at(&self, row: usize) -> bool {
        self.on_board == Some(row)
    }

    /// Says that a widget of the panel is about this row, and lights it if either is pointed at.
    pub fn tie(&mut self, ui: &Ui, widget: &Response, row: usize) {
        self.is_panel_tied = true;
        if widget.hovered() {
            self.in_panel = Some(row);
        }
        let is_lit = widget.hovered() || self.is_on_board_at(row);
        ui.ctx().accesskit_node_builder(widget.id, |node| node.set_selected(is_lit));
        if is_lit {
            board::outline(ui.painter(), widget.rect, palette(ui).accent);
        }
    }

    /// Lights the row and its queen, once the board is drawn.
    pub fn light_board(&self, ui: &Ui, app: &App) {
        let search = app.watch().search();
        let size = search.position().size();
        let Some(row) = self.in_panel.or(self.on_board) else { return };
        if !self.is_panel_tied || row >= size.get() {
            return;
        }
        let turned = |square| app.settings().convention.turn_square(square);
        let queen = search.queens().into_iter().find(|queen| queen.row == row);
        board::light(ui, size, Lane::Row(row).ends(size.get()).map(turned), queen.map(turned));
    }
}
