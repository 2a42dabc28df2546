//! One window owns the stored state, and later starts hand their files to it. `.ci/real-window` tries real programs.

use std::fs;
use std::path::Path;
use std::thread;
use std::time::Duration;

use queens::internal::app::Action;
use queens::internal::one_window::{Launch, Owner, Role, claim};

use crate::user::User;

const PATIENT: Duration = Duration::from_secs(120);

fn owner_of(folder: &Path) -> Owner {
    let Role::Owner(owner) = claim(folder, &Launch::default(), PATIENT) else { panic!("it has an owner") };
    owner
}

#[test]
fn starts_that_come_together_all_have_their_files_opened_by_the_owner() {
    let folder = tempfile::tempdir().unwrap();
    let launch_of = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        Launch { size: None, language: None, files: vec![folder.path().join(name).into()] }
    };
    let own = launch_of("first.txt", "2 4 1 3\n3 1 4 2\n");
    let later = [launch_of("second.txt", "2 4 1 3\n2 4 1 3\n"), launch_of("board.txt", "1 3 5 2 4\n")];
    let owner = owner_of(folder.path());
    let starts = later.map(|launch| {
        let folder = folder.path().to_owned();
        thread::spawn(move || claim(&folder, &launch, PATIENT))
    });

    let mut user = User::with_state(Some(folder.path()));
    let ctx = user.harness.ctx.clone();
    user.harness.state_mut().as_mut().unwrap().launch(&ctx, own, Some(owner));
    user.until("all three files", |user| {
        user.app().check().texts().len() == 2 && user.app().play().board().layout().size().get() == 5
    });
    assert!(starts.into_iter().all(|start| matches!(start.join().unwrap(), Role::HandedOver)));
}

#[test]
fn a_start_whose_owner_does_not_answer_is_a_second_window_and_says_that_it_keeps_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let _silent = owner_of(folder.path());
    assert!(matches!(claim(folder.path(), &Launch::default(), Duration::from_millis(100)), Role::Second));

    let mut user = User::new();
    user.app().send(Action::BecomeSecondWindow);
    user.sees("This window keeps nothing").clicks("Close");
    user.places(&[(1, 1)]).presses("Ctrl+Q").sees("Your work is not stored");
}

#[test]
fn a_start_whose_owner_quits_without_taking_its_files_becomes_the_owner() {
    let folder = tempfile::tempdir().unwrap();
    let mut owner = owner_of(folder.path());
    let (woken, wakes) = std::sync::mpsc::channel();
    owner.listen(move || woken.send(()).unwrap_or_default());
    thread::scope(|scope| {
        let start = scope.spawn(|| owner_of(folder.path()));
        wakes.recv_timeout(PATIENT).unwrap();
        drop(owner);
        start.join().unwrap();
    });
}

#[cfg(unix)]
#[test]
fn only_this_user_can_reach_the_channel() {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt};

    let folder = tempfile::tempdir().unwrap();
    let _owner = owner_of(folder.path());
    let socket = fs::read_to_string(folder.path().join("window.address")).unwrap();
    assert!(fs::metadata(&socket).unwrap().file_type().is_socket());
    let mode = fs::metadata(Path::new(&socket).parent().unwrap()).unwrap().permissions().mode();
    assert_eq!(mode & 0o077, 0);
}
