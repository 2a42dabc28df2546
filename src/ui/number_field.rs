//! A field for a number, which says what it takes when it is given anything else.

use std::ops::RangeInclusive;

use eframe::egui::{Align2, Area, Event, Frame, Id, Key, Modifiers, Order, Rect, Role, TextEdit, Ui, Vec2};

use super::speaker::Speaker;
use super::theme::palette;
use super::widgets;
use crate::language::Language;
use crate::message::{Message, message};
use crate::typed_number::{NumberKind, read_number};

pub struct NumberField {
    /// Tells it from the fields beside it, whatever they are called.
    pub id: &'static str,
    pub name: Message,
    pub range: RangeInclusive<u64>,
    /// Follows the complaint about a number that is too large.
    pub advice: Message,
}

/// How a field stands, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FieldState {
    Read,
    /// It has gone back to its value, and says why.
    Complaining,
    /// What is being typed is no number that it takes.
    Unreadable,
}

impl NumberField {
    pub fn new(id: &'static str, name: Message, range: RangeInclusive<u64>) -> Self {
        Self { id, name, range, advice: Message::NONE }
    }

    /// Returns what was typed, once the field is left.
    pub fn show(&self, ui: &mut Ui, value: u64, size: Vec2) -> Option<u64> {
        let language = ui.language();
        checked_field(ui, self.id, &self.name, &value.into(), size, |text| self.parse(text, &language))
    }

    /// Changes the value at each key, for a dialog that must say what its fields say.
    pub fn edit(self, ui: &mut Ui, value: &mut u64, size: Vec2) -> FieldState {
        let entered = self.show(ui, *value, size);
        let id = ui.make_persistent_id(self.id);
        let typed =
            ui.data(|data| data.get_temp::<String>(id)).map(|text| self.parse(&text, &ui.language()).ok());
        *value = entered.or(typed.flatten()).unwrap_or(*value);
        if typed == Some(None) {
            FieldState::Unreadable
        } else if ui.data(|data| data.get_temp::<Message>(complaint_id(id))).is_some() {
            FieldState::Complaining
        } else {
            FieldState::Read
        }
    }

    pub fn parse(&self, text: &str, language: &Language) -> Result<u64, Message> {
        let least = *self.range.start();
        let most = *self.range.end();
        let takes = if most == u64::MAX {
            message!("field-takes-any", least)
        } else {
            message!("field-takes-range", least, most)
        };
        match read_number(&language.with_decimal_point(text), NumberKind::Whole) {
            Ok(number) if self.range.contains(&number) => Ok(number),
            Ok(number) if number > most => Err(takes.then(self.advice.clone())),
            _ => Err(takes),
        }
    }
}

/// Shows a value in a text field, and returns what was typed once the field is left. If `parse` refuses that, its
/// complaint is shown under the field until the next key or click.
pub fn checked_field<T>(
    ui: &mut Ui,
    id: &str,
    name: &Message,
    shown: &Message,
    size: Vec2,
    parse: impl Fn(&str) -> Result<T, Message>,
) -> Option<T> {
    let id = ui.make_persistent_id(id);
    let shown = ui.say(shown);
    let typed = ui.data_mut(|data| data.remove_temp::<String>(id));
    let mut text = typed.clone().unwrap_or_else(|| shown.clone());
    let field = TextEdit::singleline(&mut text).id(id).align(Align2::CENTER_CENTER);
    let response = ui.add_sized(size, field).accessible_name(ui.say(name));
    // Orca 43 says nothing of a plain text field whose text is selected, as this one's is when it gets the focus.
    ui.ctx().accesskit_node_builder(id, |node| node.set_role(Role::SpinButton));
    let complaint_id = complaint_id(id);
    let mut complaint = ui.data_mut(|data| data.remove_temp::<Message>(complaint_id));
    if ui.input(|input| input.raw.events.iter().any(is_press)) {
        complaint = None;
    }

    let mut value = None;
    if response.has_focus() {
        if typed.is_none() {
            widgets::select_all(&response, &text);
        }
        ui.data_mut(|data| data.insert_temp(id, text));
    } else if typed.is_some() {
        // The field has just been left.
        if text != shown && !ui.input(|input| input.key_pressed(Key::Escape)) {
            match parse(&text) {
                Ok(parsed) => value = Some(parsed),
                Err(cause) => complaint = Some(cause),
            }
        }
        // This Enter was for the field, and must not also answer a dialog.
        ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    }
    if let Some(complaint) = complaint {
        show_complaint(ui, complaint_id, response.rect, &complaint);
        ui.data_mut(|data| data.insert_temp(complaint_id, complaint));
    }
    value
}

fn complaint_id(field: Id) -> Id {
    field.with("complaint")
}

fn is_press(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. })
}

fn show_complaint(ui: &Ui, id: Id, field: Rect, complaint: &Message) {
    let area = Area::new(id).order(Order::Tooltip).interactable(false);
    area.fixed_pos(field.left_bottom() + Vec2::DOWN * 4.0).show(ui.ctx(), |ui| {
        ui.set_max_width(210.0);
        Frame::popup(ui.style()).stroke((1.5, palette(ui).wrong)).show(ui, |ui| ui.label(ui.say(complaint)));
    });
}
