//! The real programs in Watch's Code tab. `.ci/programs`  builds and runs them.

use std::process::Command;

use eframe::egui::{Event, Rect, Shape, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use queens::internal::app::{Action, Setting, WatchAction};
use queens::internal::board::{Convention, Fill};
use queens::internal::program::Program;
use serde::Deserialize;

use crate::printed_text;
use crate::user::{User, numbers_in, printed};

const CONVENTIONS: [Convention; 4] = [
    Convention { fill: Fill::Rows, counts_from_zero: false },
    Convention { fill: Fill::Rows, counts_from_zero: true },
    Convention { fill: Fill::Columns, counts_from_zero: false },
    Convention { fill: Fill::Columns, counts_from_zero: true },
];

/// What a program holds at one step.
#[derive(Debug, Default, PartialEq, Deserialize)]
struct Held {
    lit: Vec<String>,
    waiting: Vec<String>,
    queens: Vec<String>,
    calls: Vec<String>,
}

impl User {
    pub fn shows_program(&mut self, name: &str) -> &mut Self {
        self.clicks_first("Code: ").clicks(name)
    }

    fn jumps_to(&mut self, step: u64) -> &mut Self {
        self.app().send(WatchAction::GoToStep(step));
        self.finishes_work().frames(1)
    }

    /// What the window says that the program holds. What it shows as gone is left out.
    fn held(&self) -> Held {
        let mut held = Held::default();
        for text in self.texts() {
            let text = text.trim_start_matches("New: ");
            if let Some(line) = text.strip_prefix("Now: ") {
                held.lit.push(line.into());
            } else if let Some(line) = text.strip_prefix("Waiting: ") {
                held.waiting.push(line.into());
            } else if text.starts_with("queens[") {
                held.queens.push(text.into());
            } else if text.starts_with("solve ") || text.starts_with("safe ") {
                held.calls.push(text.into());
            }
        }
        held
    }

    fn points_at(&mut self, label: &str) -> &mut Self {
        self.harness.event(Event::PointerMoved(self.rect(label).center()));
        self.frames(3)
    }

    fn has_outlined(&self, place: Rect) -> bool {
        let is_outline = |shape: &Shape| match shape {
            Shape::Rect(outline) => {
                outline.stroke.width > 0.0 && (outline.rect.center() - place.center()).length() < 1.0
            }
            _ => false,
        };
        self.harness.output().shapes.iter().any(|clipped| is_outline(&clipped.shape))
    }
}

#[test]
#[ignore = "it needs Python, so .ci/run runs it"]
fn the_lit_line_the_variables_and_the_stack_are_those_of_python_s_own_tracer() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("queens.py");
    for convention in CONVENTIONS {
        let mut user = User::new();
        user.app().send(Setting::Convention(convention));
        user.enters("Size", "6").shows_program("Python");
        std::fs::write(&path, user.copies_with("Copy")).unwrap();
        let tracer = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/trace_program.py");
        let traced = Command::new("python3").arg(tracer).arg(&path).output().unwrap();
        assert!(traced.status.success(), "{}", String::from_utf8_lossy(&traced.stderr));
        let steps = String::from_utf8(traced.stdout).unwrap();
        for (step, line) in (1..).zip(steps.lines()) {
            let expected: Held = serde_json::from_str(line).unwrap();
            assert_eq!(user.jumps_to(step).held(), expected, "step {step}, {convention:?}");
        }
        assert_eq!(user.jumps_to(u64::MAX).step(), steps.lines().count() as u64);
    }
}

#[test]
fn safe_stops_at_the_queen_that_the_sentence_names_and_its_comparison_holds() {
    let mut user = User::new();
    user.shows_program("Python");
    let mut attacks = 0;
    for step in 1..300 {
        let texts = user.jumps_to(step).texts();
        let find = |part: &str| texts.iter().find(|text| text.contains(part));
        let Some(sentence) = find("the queen in row") else {
            assert_eq!(find("The comparison"), None);
            continue;
        };
        let [row, column, r, c] = numbers_in(find("safe row=").unwrap())[..] else { panic!("{texts:?}") };
        assert_eq!(numbers_in(sentence), [row, column, r], "{sentence}");
        assert!(user.can_see(&format!("Row {r}, column {c}: queen, in conflict")));
        if sentence.contains("diagonal") {
            assert_eq!(c.abs_diff(column), row - r);
            assert!(user.can_see(&format!("The comparison abs({c} - {column}) == {row} - {r} is true.")));
        } else {
            assert_eq!(c, column);
            assert!(user.can_see(&format!("The comparison {c} == {column} is true.")));
        }
        attacks += 1;
    }
    assert!(attacks > 150, "{attacks}");
}

#[test]
fn every_language_lights_a_line_at_every_step_and_holds_the_same() {
    let mut user = User::new();
    user.enters("Size", "4");
    for step in 1..=45 {
        let mut first = None;
        for program in Program::all() {
            user.app().send(WatchAction::ShowProgram(Some(program)));
            let Held { lit, waiting, queens, calls } = user.jumps_to(step).held();
            assert!(!lit.is_empty(), "{} at step {step}", program.name);
            let held = (lit.len(), waiting.len(), queens, calls);
            assert_eq!(*first.get_or_insert(held.clone()), held, "{} at step {step}", program.name);
        }
    }
}

#[test]
fn what_a_step_changed_stands_out_and_rewinds() {
    let mut user = User::new();
    user.enters("Size", "4").shows_program("C++");
    let changes = |user: &mut User| {
        let texts = user.waits().texts().into_iter();
        Vec::from_iter(texts.filter(|text| text.starts_with("New: ") || text.starts_with("Gone: ")))
    };
    assert_eq!(changes(user.jumps_to(6)), ["New: queens[1]=3"]);
    assert_eq!(changes(user.jumps_to(11)), ["Gone: queens[1]=3", "Gone: solve row=3"]);
    assert_eq!(user.held().lit, ["queens.pop_back();"]);
    assert_eq!(changes(user.presses("Left")), ["New: safe row=3 col=4 r=2 c=3"]);
}

#[test]
fn pointing_at_a_call_lights_its_row_and_pointing_at_the_row_lights_the_call() {
    let mut user = User::new();
    user.enters("Size", "4").shows_program("Java").jumps_to(7).frames(2);
    let board = user.rect("4×4 board");
    let second_row =
        Rect::from_min_size(board.min + vec2(0.0, 0.25) * board.size(), vec2(1.0, 0.25) * board.size());
    assert!(!user.has_outlined(second_row));
    assert!(user.points_at("solve row=2 col=3").has_outlined(second_row));
    assert!(user.points_at("queens[1]=3").has_outlined(second_row));
    assert!(!user.points_at("queens[0]=1").has_outlined(second_row));

    user.points_at("Row 2, column 1: empty");
    let lit = user.harness.query_all_by(|node| node.is_selected() == Some(true));
    let names = lit.filter_map(|node| node.accesskit_node().value().or(node.accesskit_node().label()));
    assert_eq!(Vec::from_iter(names.filter(|name| name.contains('='))), ["queens[1]=3", "solve row=2 col=3"]);
}

#[test]
fn on_a_projector_the_lit_line_and_the_newest_call_are_in_sight_however_deep() {
    for (side, least_depth) in [(12, 4), (64, 35)] {
        let mut user = User::new();
        user.app().send(Action::Resize(side));
        user.resizes(vec2(1024.0, 768.0)).presses("F11").shows_program("Java");
        for step in 1_000_000..1_000_040 {
            let Held { lit, calls, .. } = user.jumps_to(step).frames(3).held();
            assert!(calls.len() >= least_depth, "{calls:?}");
            let variables = user.rect("Variables");
            for line in lit {
                let place = user.rect(&format!("Now: {line}"));
                assert!(
                    place.top() > user.rect("Copy").bottom() && place.bottom() < variables.top(),
                    "{line}"
                );
            }
            let newest = user.texts().into_iter().find(|text| text.ends_with(&calls[calls.len() - 1]));
            let place = user.rect(&newest.unwrap());
            assert!(place.top() > user.rect("Call stack").bottom(), "{place}");
            assert!(user.harness.ctx.content_rect().contains_rect(place), "{place}");
            assert_eq!(printed_text::faults(&user), [""; 0]);
        }
    }
}

#[test]
fn the_program_is_copied_saved_and_printed_alike_and_the_choice_is_remembered() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    assert!(user.can_see("solve(row):") && !user.can_see("Save program…"));
    user.app().send(Setting::Convention(CONVENTIONS[3]));
    let copied = user.enters("Size", "12").shows_program("Java").copies_with("Copy");
    assert!(copied.contains("N = 12;") && copied.contains("void solve(int col)") && !copied.contains('@'));
    let arguments = ["program", "12", "--language", "java", "--fill", "columns", "--count-from", "0"];
    assert_eq!(printed(&arguments), copied.as_bytes());
    for name in ["Queens.java", "Other"] {
        user.clicks("Save program…").names_file(&folder.path().join(name)).sees("Saved").waits();
    }
    for name in ["Queens.java", "Other.java"] {
        assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), copied);
    }
    user.quits();
    drop(user);
    User::with_state(Some(folder.path())).sees("class Queens {");
}

#[test]
fn no_program_is_shown_for_a_search_that_it_does_not_make() {
    let mut user = User::new();
    user.shows_program("Rust").clicks("Play").places(&[(4, 4)]).clicks("Watch");
    user.clicks_first("Start: ")
        .clicks("Copy Play's board")
        .sees("Only backtracking from the empty board has");
    assert!(user.can_see("solve(row):") && !user.can_see("fn main"));
    user.clicks("Back to the empty board").sees("fn main");
    assert!(!user.clicks_first("Strategy: ").clicks("Forward checking").can_see("fn main"));
}

#[test]
fn each_domain_is_the_set_of_squares_that_no_queen_attacks() {
    let mut user = User::new();
    user.clicks_first("Strategy: ").clicks("Forward checking");
    for step in 1..120 {
        let queens = user.jumps_to(step).app().watch().search().queens();
        for row in queens.len() + 1..=8 {
            let is_free = |&column: &usize| {
                queens.iter().all(|queen| {
                    let across = queen.column_number().abs_diff(column);
                    across != 0 && across != row - queen.row_number()
                })
            };
            let free = Vec::from_iter((1..=8).filter(is_free).map(|column| column.to_string()));
            assert!(user.can_see(&format!("row {row}: {{{}}}", free.join(", "))), "row {row} at step {step}");
        }
    }
    user.enters("Size", "20").jumps_to(2).sees("row 5: {2–4, 6–20}");
}

#[test]
fn annealing_shows_the_chance_that_its_other_values_give() {
    let mut user = User::new();
    user.clicks_first("Strategy: ").clicks("Simulated annealing");
    let mut worse_moves = 0;
    for step in 2..40 {
        let texts = user.jumps_to(step).texts();
        let value =
            |name: &str| texts.iter().find_map(|text| text.strip_prefix(name)?.parse::<f64>().ok()).unwrap();
        let added = value("Pairs added, d: ");
        assert!((value("Chance exp(-d/T): ") - (-added / value("Temperature T: ")).exp()).abs() < 0.002);
        worse_moves += usize::from(added > 0.0);
    }
    assert!(worse_moves > 5);
}
