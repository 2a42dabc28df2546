//! Counts that are stored in a checkpoint, and resumed from it.

use std::fs;

use queens::internal::cancel::Cancel;
use queens::internal::jobs::{CountOptions, ResumableCount, Totals, Workers};
use queens::internal::solve::{CountProgress, Engine, Part, Selection, Tally};

use crate::cli::{CliResult, run_in};
use crate::reference::{empty, with_queens};

const HALF_DONE: &str = include_str!("../stored/checkpoint-1.json");

/// What came of resuming a count.
#[derive(Debug, PartialEq)]
struct Resumed {
    total: Result<u128, String>,
    /// The text of the checkpoint afterwards.
    checkpoint: String,
}

fn resume(selection: &Selection, part: &str, checkpoint: &str) -> Resumed {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("count.json");
    fs::write(&path, checkpoint).unwrap();
    let count = ResumableCount::new(selection, part.parse().unwrap(), Engine::default());
    let total = count.run(Some(&path), &Cancel::default(), |_| {}, |_| {}).map_err(|error| error.to_string());
    Resumed { total, checkpoint: fs::read_to_string(path).unwrap() }
}

#[test]
fn a_checkpoint_of_the_first_version_goes_on_to_the_published_count() {
    let all = Selection::all(&empty(17));
    let finished = resume(&all, "1/1", HALF_DONE);
    assert_eq!(finished.total, Ok(95_815_104));
    assert_eq!(resume(&all, "1/1", &finished.checkpoint), finished);
}

/// The first release began these counts, and gave these totals.
#[test]
fn checkpoints_of_each_released_method_go_on_to_the_same_total() {
    let position = Selection::all(&with_queens(17, &[(2, 7)]));
    let subtrees = include_str!("../stored/checkpoint-1-subtrees.json");
    assert_eq!(resume(&position, "1/1", subtrees).total, Ok(6_696_728));

    let folder = tempfile::tempdir().unwrap();
    let name = "count-8ab2db6b4f2ee904.json";
    let path = folder.path().join(name);
    fs::write(&path, include_str!("../stored/checkpoint-1-part-of-21.json")).unwrap();
    let count = ResumableCount::new(&Selection::all(&empty(21)), "3/500".parse().unwrap(), Engine::default());
    assert_eq!(count.path_in(folder.path()), path);
    let CliResult { status, stdout: total, stderr: errors } =
        run_in(folder.path(), &format!("count 21 --part 3/500 --checkpoint {name}"), "");
    assert_eq!((status, total.trim().parse()), (0, Ok(710_231_112)));
    assert!(errors.contains("adds up only with parts that were begun by that release"), "{errors}");
    assert!(fs::read_to_string(path).unwrap().contains("quarter-join-1"));
}

/// The release that brought this method began the count, and gave this total for the part when it ran unbroken.
#[test]
fn a_checkpoint_of_the_second_quarter_join_goes_on_to_the_same_total() {
    let begun = include_str!("../stored/checkpoint-1-quarter-join-2.json");
    assert_eq!(resume(&Selection::all(&empty(21)), "2/200", begun).total, Ok(1_707_519_376));
}

#[test]
fn a_second_count_is_refused_until_the_first_has_ended() {
    let folder = tempfile::tempdir().unwrap();
    let second = || run_in(folder.path(), "count 8 --checkpoint count.json", "");
    let first = ResumableCount::new(&Selection::all(&empty(8)), Part::WHOLE, Engine::default());
    let mut meanwhile = None;
    let path = folder.path().join("count.json");
    let try_second_once = |_| {
        if meanwhile.is_none() {
            meanwhile = Some(second());
        }
    };
    let total = first.run(Some(&path), &Cancel::default(), try_second_once, |_| {});
    assert_eq!(total.unwrap(), 92);
    let refused = meanwhile.unwrap();
    assert_eq!((refused.status, refused.stdout.as_str()), (2, ""));
    assert!(refused.stderr.contains("another count is using it"), "{}", refused.stderr);
    assert_eq!(second(), CliResult { status: 0, stdout: "92\n".into(), stderr: String::new() });
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "the lock is left behind");
}

#[test]
fn a_checkpoint_that_cannot_be_written_is_one_warning_and_costs_no_total() {
    let folder = tempfile::tempdir().unwrap();
    let CliResult { status, stdout: output, stderr: errors } =
        run_in(folder.path(), "count 8 --checkpoint absent/count.json", "");
    assert_eq!((status, &output[..], errors.matches("cannot write it").count()), (0, "92\n", 1), "{errors}");

    let path = folder.path().join("count.json");
    let mut warnings = 0;
    let put_a_folder_there = |_| {
        if fs::remove_file(&path).is_ok() {
            fs::create_dir(&path).ok();
        }
    };
    let count = ResumableCount::new(&Selection::all(&empty(8)), Part::WHOLE, Engine::default());
    let total = count.run(Some(&path), &Cancel::default(), put_a_folder_there, |_| warnings += 1);
    assert_eq!((total.unwrap(), warnings), (92, 1));
}

#[test]
fn a_damaged_or_mismatched_checkpoint_is_refused_and_left_untouched() {
    let all = Selection::all(&empty(17));
    let cases = [
        (Selection::all(&empty(9)), "1/1", HALF_DONE.to_owned(), "another board size"),
        (Selection::families(&empty(17)), "1/1", HALF_DONE.into(), "without --unique"),
        (all.clone(), "1/2", HALF_DONE.into(), "part 1/1"),
        (all.clone(), "1/1", HALF_DONE.replace("\"sum\":\"", "\"sum\":\"1"), "checksum"),
        (all.clone(), "1/1", HALF_DONE.replace("\"version\":1", "\"version\":9"), "version 9"),
        (all.clone(), "1/1", HALF_DONE[..80].into(), "damaged"),
        (
            all,
            "1/1",
            include_str!("../stored/checkpoint-other-method.json").into(),
            "counting method “retired-1”",
        ),
    ];
    for (selection, part, contents, cause) in cases {
        let Resumed { total, checkpoint } = resume(&selection, part, &contents);
        assert!(total.as_ref().is_err_and(|error| error.contains(cause)), "{cause}: {total:?}");
        assert_eq!(checkpoint, contents);
    }
}

#[test]
fn an_interrupted_count_keeps_what_it_has() {
    let folder = tempfile::tempdir().unwrap();
    let count = ResumableCount::new(&Selection::all(&empty(21)), Part::WHOLE, Engine::default());
    let path = count.path_in(folder.path());
    let cancel = Cancel::default();
    let mut last = Tally::default();
    let stop_after_a_task = |progress: CountProgress| {
        last = progress.tally;
        if last.tasks > 0 {
            cancel.raise();
        }
    };
    let outcome = count.run(Some(&path), &cancel, stop_after_a_task, |_| {});
    assert!(outcome.is_err());
    assert_eq!(count.load(&path).unwrap(), last);
}

#[test]
fn a_count_of_families_that_has_a_checkpoint_goes_on_by_itself() {
    let folder = tempfile::tempdir().unwrap();
    let position = empty(12);
    let families = ResumableCount::new(&Selection::families(&position), Part::WHOLE, Engine::default());
    let path = families.path_in(folder.path());
    families.store(&path, Tally::default()).unwrap();
    let options = CountOptions { folder: Some(folder.path().into()), insists: false, stopped: [false; 2] };
    let mut task = Workers::new(std::sync::Arc::new(|| {}))
        .spawn(move |outbox| outbox.send(Totals::default().complete(&position, &options, outbox)));
    while !task.is_over() {
        task.take();
    }
    assert_eq!(families.load(&path).unwrap().sum, 1787);
}
