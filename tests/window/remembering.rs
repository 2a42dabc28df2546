//! What the window remembers between runs, and the stored states of earlier versions.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::puzzle_player::CODE;
use crate::user::User;

fn started_with(state: &str, folder: &Path) -> User {
    fs::write(folder.join("state.json"), state).unwrap();
    User::with_state(Some(folder))
}

#[test]
fn everything_comes_back_after_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    user.clicks("Play")
        .enters("Size", "4")
        .places(&[(1, 2), (2, 4), (3, 1), (4, 3)])
        .presses("ArrowLeft X Ctrl+Z Ctrl+Z")
        .clicks("Aids…")
        .clicks("Solutions by square");
    let path = folder.path().join("state.json");
    user.until("the stored setting", |_| {
        fs::read_to_string(&path).is_ok_and(|state| state.contains(r#""show_through":true"#))
    });
    let mut again = User::with_state(Some(folder.path()));
    assert_eq!(again.app().settings(), user.app().settings());
    again.sees("3 of 4").sees("Solutions: 1 of 2").presses("Ctrl+Y Ctrl+Y").sees("Row 4, column 2: marked");
}

#[test]
fn each_version_of_the_state_opens_whole() {
    for state in [
        include_str!("../stored/state-1.json"),
        include_str!("../stored/state-2.json"),
        include_str!("../stored/state-3.json"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut user = started_with(state, folder.path());
        user.sees("It can be finished in 2 ways.").sees("Square d5: your queen");
        user.sees("Square a8: attacked, marked").sees("Solutions: 1 of 92");
        user.presses("Ctrl+Y").sees("3 of 8").presses("Ctrl+Z Ctrl+Z").sees("1 of 8");
        user.clicks("Watch").sees("Full speed").sees("Forward checking");
    }
}

#[test]
fn stored_puzzles_keep_their_wins() {
    for state in [include_str!("../stored/state-2.json"), include_str!("../stored/state-3.json")] {
        let folder = tempfile::tempdir().unwrap();
        started_with(state, folder.path())
            .clicks("Puzzles")
            .chooses("Puzzle", "Type a code")
            .sees("8×8 Hard: 1, best 4:07")
            .sees("Won in all: 1");
    }
}

/// The last release wrote this after two queens in Play, a cross in one puzzle, and two moves in another.
#[test]
fn a_puzzle_in_progress_goes_to_puzzles_with_its_moves_and_the_rest_stays_in_play() {
    let folder = tempfile::tempdir().unwrap();
    started_with(include_str!("../stored/state-2-in-mid-puzzle.json"), folder.path()).frames(2).quits();
    let mut user = User::with_state(Some(folder.path()));
    let game = user.sees("Level: Hard").has_had_no_help().layout();
    assert_eq!((game.position.queens().count() - game.fixed.len(), game.marks.len()), (1, 1));
    assert!(user.time("Clock: ") >= 3);
    assert_eq!(user.presses("Ctrl+Z Ctrl+Z Ctrl+Z").layout(), game.clues());
    assert_eq!(user.pastes(CODE).layout().marks.len(), 1);
    user.clicks("Play").sees("2 of 8").presses("Ctrl+Z").sees("1 of 8");
}

#[test]
fn a_puzzle_in_the_first_version_keeps_its_moves_and_its_help() {
    let moment = |queens: &str, aided: bool| {
        let position = format!(r#"{{"size":5,"queens":{queens},"blocked":[[1,1]],"fixed":[[3,3]]}}"#);
        format!(r#"{{"position":{position},"aided":{aided}}}"#)
    };
    let history = [moment("[[3,3]]", false), moment("[[1,2],[3,3]]", true)].join(",");
    let state = format!(
        r#"{{"format":"queens-state","version":1,"settings":{{"view":"play"}},"history":[{history}],"now":1,"found":[]}}"#
    );
    let folder = tempfile::tempdir().unwrap();
    let mut user = started_with(&state, folder.path());
    user.sees("Clock: ").sees("You have had help").sees("2 of 5").presses("Ctrl+Z").sees("1 of 5");
}

#[test]
fn the_third_version_keeps_its_run_and_its_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = started_with(include_str!("../stored/state-3.json"), folder.path());
    assert_eq!(user.clicks("Watch").waits().step(), 3);
    assert_eq!(user.clicks("Puzzles").sees("Level: Medium").layout().marks.len(), 1);
}

/// Release 1.0.0 wrote this after a run of each of these strategies, with the settings that its window started on.
#[test]
fn bookmarks_that_leave_settings_out_still_lead_to_their_steps() {
    let folder = tempfile::tempdir().unwrap();
    started_with(include_str!("../stored/state-3-with-runs.json"), folder.path()).frames(2).quits();
    let mut user = User::with_state(Some(folder.path()));
    for (title, step) in
        [("Arc consistency", 61), ("Simulated annealing", 62), ("Genetic algorithm", 63), ("Las Vegas", 32)]
    {
        assert_eq!(user.clicks_first("Strategy: ").clicks(title).waits().step(), step, "{title}");
    }
}

/// Unknown keys are ignored, so a field that was renamed would otherwise be lost without a word.
#[test]
fn every_value_of_the_last_three_versions_is_written_back() {
    let samples = [
        include_str!("../stored/state-3.json"),
        include_str!("../stored/state-4.json"),
        include_str!("../stored/state-5.json"),
    ];
    let [mut third, mut fourth, fifth] = samples.map(|sample| serde_json::from_str::<Value>(sample).unwrap());
    let key = third["open_puzzle"].clone();
    third["games"] = json!([{"key": key, "game": third["games"][key.as_str().unwrap()]["game"]}]);
    third["watch"]["bookmarks"][0]["run"]["tuning"]["settings"] = json!({"least-constraining": 0.0});
    take(&mut third, "starts_from_play");
    let given = json!({"origin": "moment", "position": take(&mut fourth, "start")["moment"]});
    for view in ["watch", "solutions"] {
        fourth[view]["start"] = json!({"given": given, "uses_given": true});
    }

    for (sample, mut expected) in
        samples.into_iter().zip([with_settings_in_views(third), with_settings_in_views(fourth), fifth])
    {
        let folder = tempfile::tempdir().unwrap();
        started_with(&format!(" {sample}"), folder.path()).clicks("Check").waits().clicks("Play").quits();
        let written = fs::read_to_string(folder.path().join("state.json")).unwrap();
        assert!(!written.starts_with(' '), "the state was not written again");
        // The window of the tests has a size of its own.
        expected["settings"]["window"] = json!({});
        assert_contains(&serde_json::from_str(&written).unwrap(), &expected, "state");
    }
}

fn take(object: &mut Value, name: &str) -> Value {
    object.as_object_mut().unwrap().remove(name).unwrap()
}

/// Moves the settings of version 3 or 4 to where version 5 has them.
fn with_settings_in_views(mut state: Value) -> Value {
    state["version"] = json!(5);
    let of_watch =
        "strategy speed is_speed_automatic pause_at_solution offer_tour show_tests show_quiz_aids large_tree";
    for name in of_watch.split(' ') {
        state["watch"]["settings"][name] = take(&mut state["settings"], name);
    }
    for name in ["one_per_family", "stopped_counts"] {
        state["solutions"][name] = take(&mut state["settings"], name);
    }
    state["show_clock"] = take(&mut state["settings"], "show_clock");
    state
}

fn assert_contains(whole: &Value, part: &Value, path: &str) {
    let Value::Object(fields) = part else { return assert_eq!(whole, part, "{path}") };
    for (key, value) in fields {
        assert_contains(&whole[key], value, &format!("{path}.{key}"));
    }
}

#[test]
fn a_damaged_or_newer_state_is_set_aside() {
    let stored = include_str!("../stored/state-1.json");
    let cases: [(String, &str); 4] = [
        (stored[..200].into(), "damaged"),
        (stored.replace("\"version\":1", "\"version\":99"), "version 99"),
        (stored.replace("\"now\":2", "\"now\":9"), "damaged"),
        (include_str!("../stored/state-2.json").replace(",,,8", ",,,800"), "off the board"),
    ];
    for (state, cause) in cases {
        let folder = tempfile::tempdir().unwrap();
        started_with(&state, folder.path())
            .sees(cause)
            .sees("started clean")
            .clicks("Close")
            .places(&[(1, 1)])
            .quits();
        assert_eq!(fs::read_to_string(folder.path().join("state-set-aside-1.json")).unwrap(), state);
    }
}

#[test]
fn a_long_count_resumes_by_itself() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::with_state(Some(folder.path()));
    user.clicks("Solutions")
        .enters("Size", "23")
        .clicks("Count anyway")
        .sees("Counting solutions: about")
        .quits();
    let checkpoint = fs::read_dir(folder.path().join("counts")).unwrap().next().unwrap().unwrap().path();
    let stopped_at = fs::read_to_string(&checkpoint).unwrap();
    let mut again = User::with_state(Some(folder.path()));
    again
        .until("the checkpoint to move on", |_| fs::read_to_string(&checkpoint).unwrap() != stopped_at)
        .sees("Stop counting")
        .quits();
}
