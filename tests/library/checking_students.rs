//! A class is students, not files.

use std::fs;
use std::path::Path;

use queens::internal::cancel::Cancel;
use queens::internal::jobs::Class;
use queens::internal::language::Language;
use queens::internal::notation::read::Options;
use tempfile::TempDir;

use crate::cli::{CliResult, run_in};

const BOTH: &str = "2 4 1 3\n3 1 4 2\n";
const ONE: &str = "2 4 1 3\n";
const README: &str = "I wrote this in Python (version 3).\nI tried the sizes 4, 6, 8, 10.\n";

fn class(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

/// The exit status, and each row as its student, id, file name and result.
fn table(folder: &TempDir) -> (i32, Vec<String>) {
    let CliResult { status, stdout, .. } =
        run_in(folder.path(), "check class --task all --table --by-student", "");
    assert!(
        stdout
            .starts_with("student,id,file,size,boards,solutions,repeats,wrong,missing,result,pattern,note\n")
    );
    let mut rows = Vec::new();
    for record in csv::Reader::from_reader(stdout.as_bytes()).into_records() {
        let record = record.unwrap();
        let file = Path::new(&record[2]).file_name().unwrap().to_str().unwrap();
        rows.push([&record[0], &record[1], file, &record[9]].join("|"));
    }
    (status, rows)
}

#[test]
fn a_moodle_folder_is_a_student_and_files_without_boards_do_not_count() {
    let folder = class(&[
        ("Ada King_1815_assignsubmission_file/README.txt", README),
        ("Ada King_1815_assignsubmission_file/out/run.txt", BOTH),
        ("Ada King_1815_assignsubmission_file/queens.py", "print()"),
        ("Ada King_1852_assignsubmission_file_/out.txt", BOTH),
        ("bo_li/queens.py", "print()"),
        ("__MACOSX/junk", ONE),
        (".DS_Store", ""),
    ]);
    let rows = ["Ada King|1815|run.txt|passed", "Ada King|1852|out.txt|passed", "bo_li||queens.py|skipped"];
    assert_eq!(table(&folder), (0, rows.map(String::from).into()));
}

#[test]
fn canvas_names_its_files_for_their_students_and_the_unsure_come_first() {
    let folder = class(&[
        ("kingada_1815_501_out.txt", BOTH),
        ("kingada_1815_502_notes_2_3_.txt", README),
        ("libo_LATE_77_503_out.txt", ONE),
        ("zhouyu_90_504_first.txt", ONE),
        ("zhouyu_LATE_90_505_second.txt", BOTH),
    ]);
    let rows = [
        "zhouyu|90|zhouyu_LATE_90_505_second.txt|unsure",
        "kingada|1815|kingada_1815_501_out.txt|passed",
        "libo|77|libo_LATE_77_503_out.txt|failed",
    ];
    assert_eq!(table(&folder), (2, rows.map(String::from).into()));
}

#[test]
fn a_board_that_cannot_be_read_counts_against_one_that_can() {
    let folder = class(&[
        ("ada/example.txt", BOTH),
        ("ada/out.txt", ".Q..\n...Q\nQ..\n..Q.\n"),
        ("bo.txt", README),
        ("cy/a.txt", BOTH),
        ("cy/b.txt", "2 4 1 5"),
    ]);
    assert_eq!(
        table(&folder),
        (
            2,
            ["ada||example.txt|unsure", "cy||a.txt|unsure", "bo||bo.txt|unreadable"].map(String::from).into()
        )
    );
}

#[test]
fn a_note_leads_with_what_has_failed() {
    let folder = class(&[("ada.txt", &ONE.repeat(92))]);
    let table = run_in(folder.path(), "check class --task all --table", "").stdout;
    assert!(
        table.ends_with(",failed,,91 of 92 are repeats. 1 solution is missing. No board is wrong.\n"),
        "{table}"
    );
}

#[test]
fn every_student_gets_a_report_whatever_the_name() {
    let long_names = ["1", "2"].map(|last| format!("{}{last}/out.txt", "é".repeat(126)));
    let folder = class(&[(&long_names[0], BOTH), (&long_names[1], ONE), ("bo/queens.py", "print()")]);
    let class =
        Class::mark(vec![folder.path().join("class")], Options::default(), &Cancel::default(), |_| {});
    let english = Language::english();
    let (reports, count) = class
        .save_reports(folder.path(), |student| class.report_for(student, &english), &Cancel::default())
        .unwrap();
    assert_eq!((count, fs::read_dir(&reports).unwrap().count()), (3, 3));
    let report = fs::read_to_string(reports.join("bo.report.txt")).unwrap();
    assert!(
        report.contains("It is source code") && report.contains("Hand in what your program prints"),
        "{report}"
    );
}
