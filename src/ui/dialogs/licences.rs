//! Our licence, and the notices of the fonts and crates inside the program.

use eframe::egui::{CollapsingHeader, Label, RichText, Ui};

use super::modal::Buttons;

/// Written by `.ci/notices`: an introduction, and then a heading and a text after each rule.
const NOTICES: &str = include_str!("../../../assets/notices/NOTICES.txt");
const RULE: &str = "\n########################################\n";

pub fn show(ui: &mut Ui) -> Buttons {
    let mut sections = NOTICES.split(RULE);
    ui.add(Label::new(sections.next().unwrap_or_default().trim()).wrap());
    let ours = ("MIT License: Queens", include_str!("../../../LICENSE"));
    let others = sections.filter_map(|section| section.split_once('\n'));
    ui.spacing_mut().item_spacing.y = 0.0;
    for (index, (heading, text)) in [ours].into_iter().chain(others).enumerate() {
        CollapsingHeader::new(crate::outside_text::excerpt(heading, 76)).id_salt(index).show(ui, |ui| {
            ui.add(Label::new(RichText::new(format!("{heading}\n\n{}\n", text.trim())).small()).wrap());
        });
    }
    Buttons::closing()
}
