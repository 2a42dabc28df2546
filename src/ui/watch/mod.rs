//! The panels of Watch.

mod charts;
mod code;
mod tree;

use eframe::egui::{Align, ComboBox, FontId, Label, Layout, RichText, ScrollArea, TextStyle, Ui, vec2};

use self::tree::TreeView;
use super::controls::position_switch;
use super::widgets::{self, Icon, Push};
use crate::app::command::{Command, WatchCommand as W};
use crate::app::{App, Speed, tour};
use crate::trace::STRATEGIES;
use crate::words::grouped;

/// With less room than this, the tree is left to its own tab.
const SMALLEST_TREE: f32 = 170.0;

pub fn controls(ui: &mut Ui, app: &mut App) {
    position_switch(ui, app.position_switch(), &mut app.settings.use_position);
    widgets::heading(ui, "Strategy");
    let current = app.settings.strategy();
    ui.scope(|ui| {
        ui.spacing_mut().button_padding.y = 6.5;
        let choices = ComboBox::from_id_salt("strategy")
            .selected_text(current.title)
            .width(ui.available_width())
            .show_ui(ui, |ui| {
                for strategy in STRATEGIES {
                    if ui
                        .selectable_label(strategy == current, strategy.title)
                        .on_hover_text(strategy.summary)
                        .clicked()
                    {
                        app.settings.strategy = strategy.name.into();
                    }
                }
            });
        choices.response.accessible_name(format!("Strategy: {}", current.title));
    });
    if !current.complete {
        ui.horizontal(|ui| {
            ui.weak("Seed");
            let width = ui.available_width();
            widgets::number_field(ui, "Random seed", app.watch.seed, vec2(width, 24.0))
                .into_iter()
                .for_each(|seed| app.watch.reseed(seed));
        });
    }
    widgets::heading_with(ui, "Speed", &app.settings.speed.name());
    if let Some(notch) =
        widgets::slider(ui, "Speed slider", app.settings.speed.0 as u64, 0..=Speed::FULL.0 as u64, &[])
    {
        app.settings.speed = Speed(notch as usize);
    }
    ui.add_space(2.0);
    run_buttons(ui, app);
    ui.add_space(4.0);
    widgets::check(ui, &mut app.settings.pause_at_solution, "Pause at each solution");
    widgets::check(ui, &mut app.settings.show_tests, "Show every square tested");
    ui.add_space(4.0);
    let counters = app.watch.search().counters();
    let figures = [
        ("Squares tested", counters.tests),
        ("Queens placed", counters.placements),
        ("Backtracks", counters.backtracks),
        ("Solutions found", counters.solutions),
    ];
    figures.into_iter().for_each(|(name, value)| widgets::figure(ui, name, &grouped(value)));
}

fn run_buttons(ui: &mut Ui, app: &mut App) {
    let (quarter, gap) = (widgets::share(ui, 4), ui.spacing().item_spacing.x);
    let (icon, name) = if app.watch.can_pause() { (Icon::Pause, "Pause") } else { (Icon::Run, "Run") };
    ui.horizontal(|ui| {
        Push::icon(Icon::StepBack, "Step back").width(quarter).runs(ui, app, Command::Watch(W::StepBack));
        Push::new(name).with_icon(icon).primary(true).width(ui.available_width() - quarter - gap).runs(
            ui,
            app,
            Command::Watch(W::RunOrPause),
        );
        Push::icon(Icon::Step, "Step").width(quarter).runs(ui, app, Command::Watch(W::Step));
    });
    ui.horizontal(|ui| {
        Push::new("Next solution").width(ui.available_width() - 1.5 * quarter - gap).runs(
            ui,
            app,
            Command::Watch(W::NextSolution),
        );
        Push::new("Reset").width(1.5 * quarter).runs(ui, app, Command::Watch(W::Reset));
    });
}

fn tour_buttons(ui: &mut Ui, app: &mut App, stop: usize) {
    let (third, stops) = (widgets::share(ui, 3), tour::STOPS.len());
    let next = if stop + 1 == stops { "Finish" } else { "Next" };
    ui.horizontal(|ui| {
        Push::new("Back").width(third).enabled(stop > 0).runs(ui, app, Command::Watch(W::StepBack));
        let place = RichText::new(format!("{} of {stops}", stop + 1)).text_style(TextStyle::Button);
        ui.add_sized([third, ui.min_rect().height()], Label::new(place));
        Push::new(next).primary(true).width(third).runs(ui, app, Command::Watch(W::Step));
    });
}

/// Under the caption: the timeline, or the tour's buttons.
pub fn strip(ui: &mut Ui, app: &mut App) {
    if let Some(stop) = app.watch.tour {
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            let margin = (ui.available_width() - 320.0).max(0.0) / 2.0;
            ui.add_space(margin);
            ui.allocate_ui(vec2(ui.available_width() - margin - 36.0, 30.0), |ui| {
                tour_buttons(ui, app, stop)
            });
            Push::icon(Icon::Close, "End the tour").width(30.0).runs(ui, app, Command::Cancel);
        });
        return;
    }
    let (step, watch) = (app.watch.search().counters().steps(), &mut app.watch);
    ui.spacing_mut().item_spacing.y = 2.0;
    let slid = ui
        .add_enabled_ui(watch.furthest > 0, |ui| {
            widgets::slider(ui, "Timeline", step, 0..=watch.furthest, &watch.solution_steps)
        })
        .inner;
    let typed = ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 24.0),
        Layout::right_to_left(Align::Center),
        |ui| {
            ui.visuals_mut().extreme_bg_color = super::theme::palette(ui).panel;
            let width = 30.0 + 9.0 * grouped(watch.furthest).len().max(3) as f32;
            let typed = widgets::number_field(ui, "Go to step", step, vec2(width, 24.0));
            widgets::note(ui, "Step");
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                widgets::note(ui, if watch.furthest > 0 { "Drag to rewind" } else { "" })
            });
            typed
        },
    );
    slid.or(typed.inner).into_iter().for_each(|step| watch.go_to(step));
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Code,
    Tree,
    Compare,
}

#[derive(Default)]
pub struct Details {
    tab: Tab,
    tree: TreeView,
}

impl Details {
    pub fn show(&mut self, ui: &mut Ui, app: &mut App) {
        widgets::choose(
            ui,
            &mut self.tab,
            &[(Tab::Code, "Code"), (Tab::Tree, "Tree"), (Tab::Compare, "Compare")],
        );
        ui.add_space(2.0);
        app.comparisons.is_shown = self.tab == Tab::Compare;
        match self.tab {
            Tab::Code => {
                code::listing(ui, &app.watch, 13.0);
                code::calls(ui, &app.watch, app.labels());
                if ui.available_height() > SMALLEST_TREE {
                    widgets::heading(ui, "Search tree");
                    self.tree.show(ui, app, ui.available_height());
                }
            }
            Tab::Tree => {
                let chart = (ui.available_height() * 0.22).clamp(70.0, 150.0);
                self.tree.show(ui, app, ui.available_height() - chart - 124.0);
                tree::key(ui);
                widgets::commands(ui, app, &[Command::Watch(W::SkipSubtree)]);
                widgets::heading(ui, "Queens placed in each row");
                charts::placements(ui, app.watch.search(), app.labels());
            }
            Tab::Compare => {
                _ = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| charts::comparison(ui, app))
            }
        }
    }
}

/// Beside the board on the whole screen: the code and the run buttons, in large type.
pub fn presenter(ui: &mut Ui, app: &mut App) {
    let size = (ui.available_width() / 17.0).clamp(14.0, 34.0);
    ui.style_mut().text_styles.insert(TextStyle::Button, FontId::proportional(size * 0.9));
    ui.spacing_mut().item_spacing = vec2(size * 0.4, size * 0.4);
    ui.add_space(
        ((ui.available_height() - size * (1.55 * app.watch.strategy.code.len() as f32 + 10.0)) / 2.0)
            .max(0.0),
    );
    code::listing(ui, &app.watch, size);
    ui.add_space(size);
    match app.watch.tour {
        Some(stop) => tour_buttons(ui, app, stop),
        None => run_buttons(ui, app),
    }
    Push::new("Leave (Esc)").width(ui.available_width()).runs(ui, app, Command::Present);
}
