//! `User` drives the window with no display. Its verbs return the user, so that a test reads as a chain.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use chrono::NaiveDate;
use eframe::egui::{
    Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, Vec2, ViewportCommand, ViewportEvent,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use queens::internal::app::{Action, App, View};
use queens::internal::board::Layout;
use queens::internal::language::{Language, MADE_UP};
use queens::internal::ui::{FileDialogs, Window};

use crate::made_up;

/// The longest wait for anything. It is there only so that a failing test ends.
const PATIENCE: Duration = Duration::from_secs(120);
/// The time that passes for the app in each frame.
pub const FRAME_SECONDS: f32 = 0.05;

thread_local! {
    /// It starts as a Monday, whose puzzle is an easy 8×8.
    static TODAY: Cell<NaiveDate> = const { Cell::new(NaiveDate::from_ymd_opt(2026, 12, 21).unwrap()) };
}

pub fn today() -> NaiveDate {
    TODAY.get()
}

/// Changes the date for every window of this test.
pub fn set_today(date: &str) {
    TODAY.set(date.parse().unwrap());
}

/// The English name of a view's tab.
pub fn tab_of(view: View) -> String {
    Language::english().say(view.label().name)
}

/// What `queens-cli` prints.
pub fn printed(arguments: &[&str]) -> Vec<u8> {
    std::process::Command::new(env!("CARGO_BIN_EXE_queens-cli")).args(arguments).output().unwrap().stdout
}

/// The whole numbers in a text.
pub fn numbers_in(text: &str) -> Vec<usize> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// The press or the release of a mouse button.
pub fn button_event(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

pub struct User {
    pub harness: Harness<'static, Option<Window>>,
    /// Whether the window speaks the made-up language, which this user then reads as English.
    pub is_made_up: bool,
}

impl User {
    pub fn new() -> Self {
        Self::with_state(None)
    }

    /// Opens a window that keeps its state in this folder, or nowhere.
    pub fn with_state(folder: Option<&Path>) -> Self {
        let folder = folder.map(PathBuf::from);
        let builder = Harness::builder()
            .with_size([1240.0, 800.0])
            .with_step_dt(FRAME_SECONDS)
            .with_context_setup(Window::prepare);
        let show = move |ui: &mut eframe::egui::Ui, window: &mut Option<Window>| {
            window
                .get_or_insert_with(|| Window::new(ui.ctx(), folder.clone(), FileDialogs::BuiltIn, today))
                .show(ui, None);
        };
        Self { harness: builder.build_ui_state(show, None), is_made_up: false }
    }

    pub fn chooses_the_made_up_language(&mut self) -> &mut Self {
        self.app().send(Action::Speak(MADE_UP.into()));
        self.is_made_up = true;
        self.frames(2)
    }

    fn reads(&self, text: String) -> String {
        if self.is_made_up { made_up::in_english(&text) } else { text }
    }

    pub fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap().app()
    }

    /// The board on show, in Play or Puzzles.
    pub fn layout(&self) -> Layout {
        self.app().game_board().expect("there is no board to play on").layout().clone()
    }

    /// The step that Watch stands at.
    pub fn step(&self) -> u64 {
        self.app().watch().search().counters().steps()
    }

    /// Brings the app up to date, with no frame and with no time passing.
    pub fn updates(&mut self) -> &mut Self {
        let ctx = self.harness.ctx.clone();
        self.harness.state_mut().as_mut().unwrap().update(&ctx);
        self
    }

    /// Waits for all work in hand, with no frame and with no time passing.
    #[track_caller]
    pub fn finishes_work(&mut self) -> &mut Self {
        let started = Instant::now();
        while self.updates().app().has_work_in_hand() {
            assert!(started.elapsed() < PATIENCE, "some work never ended, among {:?}", self.texts());
            std::thread::sleep(Duration::from_micros(200));
        }
        self
    }

    pub fn rect(&self, label: &str) -> Rect {
        self.harness.get_by_label(&self.as_shown(label)).rect()
    }

    /// Gives the window this size in pixels, and lets its scale settle.
    pub fn resizes(&mut self, pixels: Vec2) -> &mut Self {
        // The harness keeps a margin around the window, and measures in points.
        let margins = Vec2::splat(16.0);
        self.harness.set_size((pixels + margins) / self.harness.ctx.zoom_factor());
        self.frames(4)
    }

    pub fn scroll_bars(&self) -> Vec<Rect> {
        self.harness.query_all_by_role(Role::ScrollBar).map(|bar| bar.rect()).collect()
    }

    pub fn quits(&mut self) {
        self.harness.state_mut().as_mut().unwrap().close();
    }

    #[track_caller]
    pub fn closes_with_ctrl_q(&mut self) {
        let modifiers = Modifiers::COMMAND;
        let key = Event::Key { key: Key::Q, physical_key: None, pressed: true, repeat: false, modifiers };
        self.harness.input_mut().events.push(key);
        self.closes();
    }

    pub fn presses_the_close_button(&mut self) -> &mut Self {
        let input = self.harness.input_mut();
        input.viewports.entry(input.viewport_id).or_default().events.push(ViewportEvent::Close);
        self.frames(1)
    }

    /// Waits until the window asks to be closed.
    #[track_caller]
    pub fn closes(&mut self) {
        self.until("the window to close", |user| {
            let mut viewports = user.harness.output().viewport_output.values();
            viewports.any(|viewport| viewport.commands.contains(&ViewportCommand::Close))
        });
    }

    /// All that a screen reader would find in the window, in English.
    pub fn texts(&self) -> Vec<String> {
        self.texts_as_shown().into_iter().map(|text| self.reads(text)).collect()
    }

    /// The text in the window that reads as this English one.
    fn as_shown(&self, english: &str) -> String {
        let shown = self.texts_as_shown().into_iter().find(|text| self.reads(text.clone()) == english);
        shown.unwrap_or_else(|| english.into())
    }

    pub fn texts_as_shown(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        nodes.filter_map(|node| node.label().or(node.value())).collect()
    }

    pub fn can_see(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    /// Draws frames until `holds` is true. `what` names it in the message of a failure.
    #[track_caller]
    pub fn until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        let mut last_busy = Instant::now();
        self.harness.step();
        while !holds(self) {
            if self.app().is_busy() {
                last_busy = Instant::now();
            }
            // Once nothing has been at work for a while, waiting cannot help.
            let is_over = last_busy.elapsed() > PATIENCE / 8 || started.elapsed() > PATIENCE;
            assert!(
                !is_over,
                "never saw {what:?} among {:?}",
                self.texts().into_iter().filter(|text| !text.ends_with(": empty")).collect::<Vec<_>>()
            );
            std::thread::sleep(Duration::from_millis(1));
            self.harness.step();
        }
        self
    }

    /// Waits for a text that holds this.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |user| user.can_see(text))
    }

    /// Draws frames until the app has no more work.
    #[track_caller]
    pub fn waits(&mut self) -> &mut Self {
        self.until("the end of all work", |user| !user.app().is_busy());
        self.frames(2)
    }

    pub fn frames(&mut self, count: usize) -> &mut Self {
        self.harness.run_steps(count);
        self
    }

    /// The topmost control with this label.
    #[track_caller]
    pub fn control(&self, label: &str) -> Node<'_> {
        let shown = self.as_shown(label);
        let mut controls = self
            .harness
            .query_all_by(move |node| node.role() != Role::Label && node.label().as_ref() == Some(&shown));
        controls.next_back().unwrap_or_else(|| panic!("no control {label:?} among {:?}", self.texts()))
    }

    #[track_caller]
    pub fn clicks(&mut self, label: &str) -> &mut Self {
        self.sees(label).frames(2).control(label).click();
        self.frames(3)
    }

    /// Clicks the first control whose label starts like this.
    #[track_caller]
    pub fn clicks_first(&mut self, start: &str) -> &mut Self {
        let label = self.sees(start).texts().into_iter().find(|text| text.starts_with(start)).unwrap();
        self.clicks(&label)
    }

    #[track_caller]
    pub fn chooses(&mut self, menu: &str, item: &str) -> &mut Self {
        self.clicks(menu).clicks(item)
    }

    /// Until a run begins, the offer of the tour stands where the field for the step does.
    #[track_caller]
    pub fn goes_to_step(&mut self, step: u64) -> &mut Self {
        if self.frames(1).can_see("No tour") {
            self.clicks("No tour");
        }
        self.enters("Go to step", &step.to_string())
    }

    /// The fields of Compare stand under its table, which grows until its last result is in.
    pub fn compares_up_to(&mut self, side: usize) -> &mut Self {
        self.until("the whole table", |user| !user.can_see(": …")).enters("Largest size", &side.to_string())
    }

    /// As if the file or folder were dropped on the window.
    pub fn opens(&mut self, path: &Path) -> &mut Self {
        self.app().send(Action::Open(vec![path.into()]));
        self.frames(2)
    }

    /// Crosses a square out, by a right click.
    pub fn pencils(&mut self, square: (usize, usize)) -> &mut Self {
        self.drags(PointerButton::Secondary, &[square])
    }

    /// Presses and lets go within one frame, as a touchpad may.
    pub fn taps(&mut self, label: &str) -> &mut Self {
        let pos = self.control(label).rect().center();
        let press = |pressed| button_event(pos, PointerButton::Primary, pressed);
        self.harness.input_mut().events.extend([Event::PointerMoved(pos), press(true), press(false)]);
        self.frames(3)
    }

    /// Replaces what the field holds, and presses Enter.
    #[track_caller]
    pub fn enters(&mut self, field: &str, text: &str) -> &mut Self {
        self.clicks(field).presses("Ctrl+A").types(text).presses("Enter")
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        self.harness.event(Event::Text(text.into()));
        self.frames(2)
    }

    /// Lets the app's time pass, a second to a frame.
    pub fn idles(&mut self, seconds: u32) -> &mut Self {
        for _ in 0..seconds {
            self.harness.input_mut().time = Some(self.harness.ctx.input(|input| input.time) + 1.0);
            self.frames(1);
        }
        self.harness.input_mut().time = None;
        self
    }

    /// Presses keys such as "Ctrl+Z", given with spaces between them.
    pub fn presses(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            let modifiers = Modifiers {
                command: key.contains("Ctrl+"),
                shift: key.contains("Shift+"),
                ..Modifiers::NONE
            };
            self.harness
                .key_press_modifiers(modifiers, Key::from_name(key.rsplit('+').next().unwrap()).unwrap());
            self.frames(2);
        }
        self
    }

    #[track_caller]
    pub fn tabs_to(&mut self, label: &str) -> &mut Self {
        for _ in 0..50 {
            if self.presses("Tab").control(label).is_focused() {
                return self;
            }
        }
        panic!("Tab never reaches {label:?}");
    }

    pub fn pastes(&mut self, text: &str) -> &mut Self {
        self.harness.event(Event::Paste(text.into()));
        self.frames(2)
    }

    fn square(&self, (row, column): (usize, usize)) -> Pos2 {
        let name = format!("Row {row}, column {column}:");
        self.harness
            .get_by(|node| node.label().is_some_and(|label| self.reads(label).starts_with(&name)))
            .rect()
            .center()
    }

    /// Presses on the first square and lets go on the last.
    pub fn drags(&mut self, button: PointerButton, squares: &[(usize, usize)]) -> &mut Self {
        let path: Vec<_> = squares.iter().map(|&square| self.square(square)).collect();
        self.drags_along(button, &path)
    }

    pub fn drags_along(&mut self, button: PointerButton, path: &[Pos2]) -> &mut Self {
        self.harness.event(Event::PointerMoved(path[0]));
        self.harness.event(button_event(path[0], button, true));
        for &pos in &path[1..] {
            self.harness.event(Event::PointerMoved(pos));
        }
        self.harness.event(button_event(path[path.len() - 1], button, false));
        self.frames(2)
    }

    /// Clicks each of these squares.
    pub fn places(&mut self, squares: &[(usize, usize)]) -> &mut Self {
        for &square in squares {
            self.drags(PointerButton::Primary, &[square]);
        }
        self
    }

    /// Enters a path in the file dialog.
    #[track_caller]
    pub fn names_file(&mut self, path: &Path) -> &mut Self {
        self.enters("File name", path.to_str().unwrap())
    }

    /// Presses Ctrl+C, and returns what reached the clipboard.
    pub fn copies(&mut self) -> String {
        self.harness.input_mut().events.push(Event::Copy);
        self.harness.step();
        self.just_copied().expect("nothing was copied")
    }

    /// Clicks a button, and returns what reached the clipboard.
    pub fn copies_with(&mut self, label: &str) -> String {
        self.sees(label).frames(2).control(label).click();
        (0..5).find_map(|_| self.frames(1).just_copied()).expect("nothing was copied")
    }

    fn just_copied(&self) -> Option<String> {
        self.harness.output().platform_output.commands.iter().find_map(|command| match command {
            eframe::egui::OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        })
    }
}
