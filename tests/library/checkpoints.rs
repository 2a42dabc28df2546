use std::fs;

use queens::internal::cancel::Cancel;
use queens::internal::jobs::ResumableCount;
use queens::internal::jobs::Workers;
use queens::internal::jobs::{CountOptions, Totals};
use queens::internal::solve::{CountProgress, Engine, Part, Selection, Tally};

use crate::cli::run_in;
use crate::reference::{empty, with_queens};

const HALF_DONE: &str = include_str!("../stored/checkpoint-1.json");

fn resume(selection: &Selection, part: &str, contents: &str) -> (Result<u128, String>, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("count.json");
    fs::write(&path, contents).unwrap();
    let count = ResumableCount::new(selection, part.parse().unwrap(), Engine::default());
    (
        count.run(Some(&path), &Cancel::default(), |_| {}, |_| {}).map_err(|error| error.to_string()),
        fs::read_to_string(path).unwrap(),
    )
}

#[test]
fn a_checkpoint_of_the_first_version_goes_on_to_the_published_count() {
    let (total, finished) = resume(&Selection::all(&empty(17)), "1/1", HALF_DONE);
    assert_eq!(total, Ok(95_815_104));
    assert_eq!(resume(&Selection::all(&empty(17)), "1/1", &finished), (total, finished));
}

/// The first release began these, and gave these totals.
#[test]
fn checkpoints_of_each_released_method_go_on_to_the_same_total() {
    let position = Selection::all(&with_queens(17, &[(2, 7)]));
    assert_eq!(
        resume(&position, "1/1", include_str!("../stored/checkpoint-1-subtrees.json")).0,
        Ok(6_696_728)
    );

    let (folder, name) = (tempfile::tempdir().unwrap(), "count-8ab2db6b4f2ee904.json");
    let path = folder.path().join(name);
    fs::write(&path, include_str!("../stored/checkpoint-1-part-of-21.json")).unwrap();
    let count = ResumableCount::new(&Selection::all(&empty(21)), "3/500".parse().unwrap(), Engine::default());
    assert_eq!(count.path_in(folder.path()), path);
    let (status, total, errors) =
        run_in(folder.path(), &format!("count 21 --part 3/500 --checkpoint {name}"), "");
    assert_eq!((status, total.trim().parse()), (0, Ok(710_231_112)));
    assert!(errors.contains("adds up only with parts that were begun by that release"), "{errors}");
    assert!(fs::read_to_string(path).unwrap().contains("quarter-join-1"));
}

#[test]
fn a_second_count_is_refused_until_the_first_has_ended() {
    let folder = tempfile::tempdir().unwrap();
    let second = || run_in(folder.path(), "count 8 --checkpoint count.json", "");
    let first = ResumableCount::new(&Selection::all(&empty(8)), Part::WHOLE, Engine::default());
    let mut meanwhile = None;
    let path = folder.path().join("count.json");
    let total =
        first.run(Some(&path), &Cancel::default(), |_| _ = meanwhile.get_or_insert_with(second), |_| {});
    let (status, output, errors) = meanwhile.unwrap();
    assert_eq!((total.unwrap(), status, &output[..]), (92, 2, ""));
    assert!(errors.contains("another count is using it"), "{errors}");
    assert_eq!(second(), (0, "92\n".into(), String::new()));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "the lock is left behind");
}

#[test]
fn a_checkpoint_that_cannot_be_written_is_one_warning_and_costs_no_total() {
    let folder = tempfile::tempdir().unwrap();
    let (status, output, errors) = run_in(folder.path(), "count 8 --checkpoint absent/count.json", "");
    assert_eq!((status, &output[..], errors.matches("cannot write it").count()), (0, "92\n", 1), "{errors}");

    let (path, mut warnings) = (folder.path().join("count.json"), 0);
    let put_a_folder_there = |_| _ = fs::remove_file(&path).and_then(|()| fs::create_dir(&path));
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
        let (total, after) = resume(&selection, part, &contents);
        assert!(total.as_ref().is_err_and(|error| error.contains(cause)), "{cause}: {total:?}");
        assert_eq!(after, contents);
    }
}

#[test]
fn an_interrupted_count_keeps_what_it_has() {
    let folder = tempfile::tempdir().unwrap();
    let count = ResumableCount::new(&Selection::all(&empty(21)), Part::WHOLE, Engine::default());
    let (path, cancel) = (count.path_in(folder.path()), Cancel::default());
    let mut last = Default::default();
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
    let (folder, position) = (tempfile::tempdir().unwrap(), empty(12));
    let families = ResumableCount::new(&Selection::families(&position), Part::WHOLE, Engine::default());
    let path = families.path_in(folder.path());
    families.store(&path, Tally::default()).unwrap();
    let terms = CountOptions { folder: Some(folder.path().into()), insists: false, stopped: [false; 2] };
    let mut task = Workers::new(std::sync::Arc::new(|| {}))
        .spawn(move |outbox| outbox.send(Totals::default().complete(&position, &terms, outbox)));
    while !task.is_over() {
        task.take();
    }
    assert_eq!(families.load(&path).unwrap().sum, 1787);
}
