//! What a screen reader says, and where the keyboard can go.

use eframe::egui::accesskit::Live;
use eframe::egui::os::OperatingSystem;
use eframe::egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::checking::{SIX, class_in};
use crate::user::User;

/// News waits for fewer frames than this after the focus has moved.
const QUIET_FRAMES: usize = 20;

impl User {
    /// The name of what a screen reader has the focus on.
    fn focus(&self) -> String {
        self.harness.root().accesskit_node().tree_state.focus().unwrap().label().unwrap_or_default()
    }

    /// The text that a screen reader would speak if it changed: the live region's, or else the focus's description.
    fn voice(&self) -> String {
        let text = match self.harness.query_by(|node| node.live() == Live::Polite) {
            Some(region) => region.accesskit_node().value(),
            None => self.harness.root().accesskit_node().tree_state.focus().unwrap().description(),
        };
        text.unwrap_or_default()
    }

    /// Presses one key, and returns all that is spoken until the app has come to rest.
    fn hears_after(&mut self, key: Key, modifiers: Modifiers) -> Vec<String> {
        let mut last = self.waits().frames(QUIET_FRAMES).voice();
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.harness.input_mut().events.extend([event(true), event(false)]);
        let mut heard = Vec::new();
        let mut quiet_frames = 0;
        while quiet_frames < QUIET_FRAMES {
            // No time passes during work, so what is heard does not depend on the speed of the machine.
            let text = self.frames(1).finishes_work().voice();
            if text != last && !text.is_empty() {
                heard.push(text.trim().to_owned());
            }
            last = text;
            quiet_frames = if self.app().is_busy() { 0 } else { quiet_frames + 1 };
        }
        heard
    }

    fn hears(&mut self, key: Key) -> Vec<String> {
        self.hears_after(key, Modifiers::NONE)
    }

    /// Presses one key, which must have exactly one text spoken.
    #[track_caller]
    fn hears_once(&mut self, key: Key) -> String {
        let heard = self.hears(key);
        assert_eq!(heard.len(), 1, "{heard:?}");
        heard.concat()
    }

    /// The names of the stops of Tab, once round the window.
    fn tab_stops(&mut self) -> Vec<String> {
        self.presses("F10");
        let mut stops = Vec::new();
        while self.presses("Tab").focus() != "File" {
            stops.push(self.focus());
            assert!(stops.len() < 100, "{stops:?}");
        }
        stops
    }

    fn headline(&self) -> String {
        self.app().language().say(self.app().caption().headline)
    }
}

#[test]
fn each_move_has_its_verdict_spoken_once_on_every_system() {
    for system in [OperatingSystem::Nix, OperatingSystem::Windows, OperatingSystem::Mac] {
        let mut user = User::new();
        user.harness.ctx.set_os(system);
        user.presses("Ctrl+2");
        assert_eq!(user.hears_once(Key::Space), user.headline());
        assert_eq!(user.hears(Key::ArrowRight), [""; 0]);
        assert!(user.focus().starts_with("Board, at Row 1, column 2"));
        assert!(user.hears_once(Key::Space).contains("attack"));

        let has_live_region = user.harness.query_by(|node| node.live() == Live::Polite).is_some();
        let has_description = user.control(&user.focus()).accesskit_node().description().is_some();
        assert_eq!(has_description, system == OperatingSystem::Nix);
        assert_ne!(has_live_region, has_description);
    }
}

#[test]
fn a_step_and_a_hint_are_spoken_while_their_buttons_have_the_focus() {
    let mut user = User::new();
    user.tabs_to("Step");
    for _ in 0..5 {
        assert_eq!(user.hears_once(Key::Space), user.headline());
    }
    assert_eq!(user.step(), 5);
    assert_eq!(user.focus(), "Step");
    user.presses("Ctrl+2").tabs_to("Hint");
    let goal = user.headline();
    let hint = user.hears_once(Key::Space);
    assert!(hint.starts_with(&user.headline()) && !hint.starts_with(&goal), "{hint}");
}

#[test]
fn a_run_speaks_only_its_solutions_and_its_end() {
    let mut user = User::new();
    user.enters("Size", "4");
    let first_stop = user.hears_once(Key::Space);
    assert!(first_stop.contains("2 4 1 3"), "{first_stop}");
    let heard = user.hears(Key::Space);
    assert_eq!(heard.len(), 2, "{heard:?}");
    assert_eq!(heard[0], "Solution 2: 3 1 4 2.");
    assert!(heard[1].starts_with(&user.headline()));
}

#[test]
fn a_run_changes_what_a_screen_reader_finds_only_now_and_then() {
    let mut user = User::new();
    user.presses("Space").frames(5);
    let first_step = user.step();
    let mut snapshots: Vec<_> = (0..100).map(|_| user.frames(1).finishes_work().texts()).collect();
    snapshots.dedup();
    assert!(user.step() > first_step + 12 && (2..=7).contains(&snapshots.len()), "{}", snapshots.len());
}

#[test]
fn a_notice_and_the_queens_are_spoken_as_often_as_they_are_asked_for() {
    let mut user = User::new();
    user.presses("Ctrl+2").places(&[(3, 2), (1, 5)]);
    for _ in 0..3 {
        let heard = user.hears_after(Key::R, Modifiers::COMMAND).concat();
        assert!(
            heard.starts_with("The 8×8 board has 2 queens. Row 1, column 5. Row 3, column 2."),
            "{heard}"
        );
    }
    for _ in 0..2 {
        let heard = user.hears_after(Key::C, Modifiers::COMMAND);
        assert_eq!(heard.len(), 1);
        assert!(heard[0].contains("opied") && user.can_see(&heard[0]), "{heard:?}");
    }
}

#[test]
fn a_dialog_has_a_name_takes_the_focus_and_gives_it_back() {
    let mut user = User::new();
    assert_eq!(user.harness.root().accesskit_node().label().as_deref(), Some("Queens"));
    for key in ["Escape", "Enter"] {
        user.tabs_to("Step").presses("F1").frames(2);
        let dialog = user.harness.get_by_role(Role::Dialog).accesskit_node();
        assert!(dialog.is_focused() && dialog.label().is_some());
        assert_eq!(user.presses(key).frames(2).focus(), "Step");
        assert_eq!(user.step(), 0);
    }
}

#[test]
fn check_speaks_the_student_and_the_result() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = class_in(folder.path());
    let heard: Vec<_> = (0..4).map(|_| user.hears_once(Key::N)).collect();
    for result in ["whole: passed.", "bad: failed.", "essay: unreadable."] {
        assert!(heard.iter().any(|text| text.starts_with(result)), "{heard:?}");
    }
}

#[test]
fn check_speaks_the_bug_that_it_names() {
    let mut user = User::new();
    user.presses("Ctrl+5").tabs_to("See an example");
    let heard = user.hears(Key::Enter).concat();
    let cause = "stops before the first row";
    assert!(heard.contains(": failed.") && heard.contains(cause), "{heard}");
}

#[test]
fn the_arrow_keys_reach_every_row_of_a_class() {
    let folder = tempfile::tempdir().unwrap();
    for number in 10..50 {
        std::fs::write(folder.path().join(format!("s{number}.txt")), SIX.join("\n")).unwrap();
    }
    let mut user = User::new();
    let stops = user.opens(folder.path()).sees("40 students").tab_stops();
    assert_eq!(stops.iter().filter(|stop| stop.contains(": passed.")).count(), 1);
    user.presses("Ctrl+B");
    for number in 10..50 {
        assert!(user.focus().starts_with(&format!("s{number}")), "{}", user.focus());
        user.presses("Down");
    }
    user.frames(20);
    let last_row = user.rect(&user.focus());
    assert!(user.harness.ctx.content_rect().contains(last_row.center()));
    assert!(user.presses("Home Down").hears_once(Key::Enter).starts_with("s11"));
    assert!(user.presses("Escape Ctrl+B").focus().starts_with("s11"));
}

#[test]
fn a_grid_is_one_stop_with_the_arrow_keys_inside() {
    let mut user = User::new();
    let stops = user.presses("Ctrl+4").waits().tab_stops();
    assert_eq!(stops.iter().filter(|stop| stop.starts_with("Rung ")).count(), 1, "{stops:?}");
    let days: Vec<_> = stops.iter().filter(|stop| stop.contains("December")).collect();
    assert_eq!(days.len(), 1, "{stops:?}");
    assert!(user.tabs_to(days[0]).presses("Down Up Left").focus().contains("13 December"));

    user.presses("Ctrl+3").waits().tabs_to("Solution 1");
    assert!(user.hears_once(Key::ArrowRight).starts_with("Solution 2 of 92"));
    assert_eq!(user.focus(), "Solution 2");
    assert_eq!(user.presses("End").waits().focus(), "Solution 92");
    assert!(!user.presses("Tab").focus().starts_with("Solution "));
}

#[test]
fn one_key_leads_to_the_board_and_choices_are_a_named_group() {
    let mut user = User::new();
    user.pastes(&SIX.join("\n")).waits();
    for view in ["Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+4 D", "Ctrl+5"] {
        assert_eq!(user.presses(view).waits().presses("F10").focus(), "File");
        let focus = user.presses("Ctrl+B").focus();
        assert!(focus.ends_with(" board") || focus.starts_with("Board, at"), "{view}: {focus}");
    }
    user.harness
        .get_by_role_and_label(Role::RadioGroup, "Views")
        .get_by_role_and_label(Role::RadioButton, "Play");
}
