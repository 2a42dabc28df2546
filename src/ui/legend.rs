//! Explains the marks on the board, each drawn by the board's own code.

use eframe::egui::{Label, RichText, Sense, Ui, Vec2};

use super::{paint, widgets};
use crate::app::{App, View};
use crate::board::{Size, Square};
use crate::scene::{Piece, Scene};
use crate::trace::Mark;

const SQUARE: Square = Square::at(0, 0);
const SWATCH: f32 = 20.0;

/// Puts a mark on a board of one square.
type Draw = fn(&mut Scene);

pub fn show(ui: &mut Ui, app: &App) {
    ui.add_space(8.0);
    for pair in entries(app).chunks(2) {
        ui.columns(2, |columns| {
            for (ui, &(name, draw)) in columns.iter_mut().zip(pair) {
                ui.horizontal(|ui| entry(ui, RichText::new(name).size(12.5).weak(), draw));
            }
        });
    }
    if !widgets::is_low(ui) {
        note_on_numbers(ui, app);
    }
}

/// In as few lines as it can, and in the usual type.
pub fn in_a_row(ui: &mut Ui, app: &App) {
    let (entries, per_line) = (entries(app), ((ui.available_width() / 96.0) as usize).max(1));
    for line in entries.chunks(per_line) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for &(name, draw) in line {
                entry(ui, RichText::new(name), draw);
                ui.add_space(6.0);
            }
        });
    }
}

fn marks(app: &App) -> Vec<Mark> {
    if app.view() == View::Watch && !app.shows_comparison() {
        app.watch().search().marks()
    } else {
        Vec::new()
    }
}

/// What the board holds now; and in Watch, the marks that come and go with each step.
fn entries(app: &App) -> Vec<(&'static str, Draw)> {
    let Some(scene) = app.scene().filter(|_| !app.shows_comparison()) else { return Vec::new() };
    let (is_watch, is_play, strategy) =
        (app.view() == View::Watch, app.view() == View::Play, app.watch().strategy);
    let (has_arcs, fills_rows) = (is_watch && strategy.checks_arcs(), is_watch && strategy.fills_rows());
    let tested = if app.watch().quiz.is_some() { "Your try" } else { "Under test" };
    let count = |piece| scene.queens.iter().filter(|queen| queen.1 == piece).count();
    let entries: [(bool, &str, Draw); 18] = [
        (count(Piece::White) > scene.fixed.len(), "Your queen", |scene| {
            scene.queens.push((SQUARE, Piece::White))
        }),
        (!scene.fixed.is_empty(), "Fixed queen", |scene| {
            scene.queens.push((SQUARE, Piece::White));
            scene.fixed.set(SQUARE, true);
        }),
        (count(Piece::White) > 0 && !is_play, "Found queen", |scene| {
            scene.queens.push((SQUARE, Piece::Black))
        }),
        (!scene.blocked.is_empty(), "Blocked", |scene| scene.blocked.set(SQUARE, true)),
        (fills_rows || !scene.attacked.is_empty(), "Attacked", |scene| scene.attacked.set(SQUARE, true)),
        (fills_rows && app.settings().show_tests, tested, |scene| scene.tested = Some(SQUARE)),
        (is_watch, if strategy.is_complete() { "Attacker" } else { "Conflict" }, |scene| {
            ring(scene, Piece::Black)
        }),
        (is_play && !scene.attacks.is_empty(), "Conflict", |scene| ring(scene, Piece::White)),
        (has_arcs, "Deleted", |scene| scene.crosses.set(SQUARE, true)),
        (has_arcs, "Row revised", |scene| scene.spotlights.push([SQUARE; 2])),
        (has_arcs, "Other row", |scene| scene.grounds.push([SQUARE; 2])),
        (is_play && !scene.crosses.is_empty(), "Your cross", |scene| scene.crosses.set(SQUARE, true)),
        (!scene.new_crosses.is_empty(), "New cross", |scene| scene.new_crosses.push(SQUARE)),
        (is_play && count(Piece::Ghost) > 0, "Hint's queen", |scene| {
            scene.queens.push((SQUARE, Piece::Ghost))
        }),
        (is_play && !scene.to_take_back.is_empty(), "To take off", |scene| scene.to_take_back.push(SQUARE)),
        (is_play && !scene.numbers.is_empty(), "Solutions", |scene| scene.numbers.push((SQUARE, 4))),
        (fills_rows && !strategy.is_complete(), "Attacks on it", |scene| scene.numbers.push((SQUARE, 2))),
        (is_watch && strategy.climbs(), "Best move", |scene| scene.numbers.push((SQUARE, 2))),
    ];
    entries.into_iter().filter_map(|(is_shown, name, draw)| is_shown.then_some((name, draw))).collect()
}

fn ring(scene: &mut Scene, piece: Piece) {
    scene.queens.push((SQUARE, piece));
    scene.attacks.push([SQUARE; 2]);
}

fn note_on_numbers(ui: &mut Ui, app: &App) {
    let note = |mark| match mark {
        Mark::Options { .. } => Some("Right of each row: how many squares its domain has left."),
        Mark::Pairs { .. } => Some("Each number: the attacking pairs if its row's queen moved there."),
        _ => None,
    };
    if let Some(note) = marks(app).into_iter().find_map(note) {
        widgets::note(ui, note);
    }
}

fn entry(ui: &mut Ui, name: RichText, draw: Draw) {
    let Ok(mut scene) = Size::new(1).map(Scene::empty) else { return };
    draw(&mut scene);
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(SWATCH), Sense::hover());
    paint::shapes(ui, rect.min, SWATCH, scene.shapes(SWATCH - 1.0), None);
    ui.add(Label::new(name).truncate());
}
