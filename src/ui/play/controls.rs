//! Play's part of the left panel.

use eframe::egui::{
    Id, Key, KeyboardShortcut, Label, Modifiers, Popup, PopupCloseBehavior, RichText, ScrollArea, TextEdit,
    TextStyle, Ui,
};

use crate::app::{Action, App, Command, PlayCommand as P, Switch, Tool, Typed};
use crate::board::Verdict;
use crate::ui::button::Button;
use crate::ui::theme::palette;
use crate::ui::{controls, widgets};

pub fn field_id() -> Id {
    Id::unique("typed board")
}

pub fn controls(ui: &mut Ui, app: &App) {
    ui.add_space(6.0);
    controls::commands(ui, app, &[Command::Undo, Command::Redo, Command::Play(P::Clear)]);
    match app.play().tool {
        Some(tool) => editing(ui, app, tool),
        None => playing(ui, app),
    }
}

fn editing(ui: &mut Ui, app: &App, tool: Tool) {
    widgets::heading(ui, "A click places");
    if let Some(tool) =
        widgets::segments(ui, tool, &[(Tool::Block, "Block"), (Tool::FixedQueen, "Fixed queen")])
    {
        app.send(Action::PickTool(tool));
    }
    widgets::note(
        ui,
        "A good puzzle can be finished in exactly one way. Unless queens attack each other, the line under the board counts the ways.",
    );
    controls::commands(ui, app, &[Command::Play(P::CopyCode)]);
    Button::new("Done editing").primary(true).width(ui.available_width()).runs(
        ui,
        app,
        Command::Play(P::EditPuzzle),
    );
}

fn playing(ui: &mut Ui, app: &App) {
    let third = widgets::share(ui, 3);
    ui.horizontal(|ui| {
        Button::new("Hint").primary(true).width(third).runs(ui, app, Command::Play(P::Hint));
        Button::new("Solve").width(third).runs(ui, app, Command::Play(P::Solve));
        let more = Button::new("Aids…").width(third).show(ui);
        Popup::from_toggle_button_response(&more)
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
            .show(|ui| aids(ui, app));
    });
    controls::switch(ui, app, Switch::ShowAttacked, app.settings().show_attacked, "Attacked squares");
    widgets::heading(ui, "Test a placement, or a code");
    field(ui, app);
}

fn aids(ui: &mut Ui, app: &App) {
    let settings = app.settings();
    ui.set_width(220.0);
    widgets::note(ui, "These give answers away, so what you solve with them counts as aided.");
    controls::switch(ui, app, Switch::ShowCanFinish, settings.show_can_finish, "Whether it can be finished");
    controls::switch(ui, app, Switch::ShowRetreat, settings.show_retreat, "Queens to take off");
    controls::switch(ui, app, Switch::ShowThrough, settings.show_through, "Solutions by square");
    controls::commands(ui, app, &[Command::Play(P::WatchFromHere)]);
    controls::commands(ui, app, &[Command::Play(P::ShowSolutions)]);
}

/// It has several lines only so that a grid can be pasted into it.
fn field(ui: &mut Ui, app: &App) {
    let Typed { text, is_readable, .. } = &app.play().typed;
    let (remark, verdict) = app.play().typed.judged(app.game().layout().puzzle_clues().as_ref());
    let mut text = text.clone();
    let field = TextEdit::multiline(&mut text)
        .id(field_id())
        .desired_rows(1)
        .desired_width(f32::INFINITY)
        .margin(6.0);
    let field = field.font(TextStyle::Monospace).hint_text("such as 2 4 1 3").char_limit(Typed::LONGEST);
    let field = field.return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter));
    let area = ScrollArea::vertical().max_height(82.0).min_scrolled_height(0.0);
    let response = area.show(ui, |ui| ui.add(field)).inner.accessible_name("Placement or code");
    if response.changed() {
        app.send(Action::Type(text));
    }
    if *is_readable
        && response.has_focus()
        && ui.input(|input| input.key_pressed(Key::Enter) && !input.modifiers.shift)
    {
        response.surrender_focus();
        app.send(Action::TakeTyped);
    }
    let colour = match verdict {
        Some(Verdict::Solution) => palette(ui).right,
        Some(Verdict::Conflict) => palette(ui).wrong,
        Some(Verdict::Partial) | None => palette(ui).quiet,
    };
    if !remark.is_empty() {
        ui.add(Label::new(RichText::new(remark).size(12.5).color(colour)).wrap())
            .on_hover_text("Enter puts it on the board");
    }
}
