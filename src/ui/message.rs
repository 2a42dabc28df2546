//! Says something where there is no window to say it in: on the terminal, or in a dialog of the system's.

use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

use rfd::{MessageDialog, MessageLevel};

use crate::cli::usage::Usage;
use crate::system::System;

const ERROR_STATUS: u8 = 2;

/// Answers `--help` or `--version`, or says what is wrong with the arguments.
pub fn show_usage(usage: Usage) -> ExitCode {
    let (text, level, status) = match usage {
        Usage::Answer(answer) => {
            answer.print().ok();
            (answer.to_string(), MessageLevel::Info, ExitCode::SUCCESS)
        }
        Usage::Mistake(text) => {
            writeln!(std::io::stderr(), "{text}").ok();
            (text, MessageLevel::Error, ExitCode::from(ERROR_STATUS))
        }
    };
    if !is_printing_seen(System::HERE, has_standard_output()) {
        show_dialog(&text, level);
    }
    status
}

/// Prints the text, and shows it in a dialog too, since most users have no terminal.
pub fn show_failure(text: &str) -> ExitCode {
    writeln!(std::io::stderr(), "{text}").ok();
    if has_display() {
        show_dialog(text, MessageLevel::Error);
    }
    ExitCode::from(ERROR_STATUS)
}

fn show_dialog(text: &str, level: MessageLevel) {
    let dialog = MessageDialog::new().set_level(level).set_title("Queens").set_description(text);
    catch_unwind(AssertUnwindSafe(|| dialog.show())).ok();
}

/// A Windows program with a window has no console. A script may still give it a pipe or a file to print to, and must
/// not then be held up by a dialog.
fn is_printing_seen(system: System, has_standard_output: bool) -> bool {
    system != System::Windows || has_standard_output
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn has_standard_output() -> bool {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType};

    // SAFETY: the call only looks at the handle, and answers "unknown" for one that is not valid.
    let kind = unsafe { GetFileType(std::io::stdout().as_raw_handle()) };
    kind == FILE_TYPE_DISK || kind == FILE_TYPE_PIPE
}

#[cfg(not(windows))]
fn has_standard_output() -> bool {
    true
}

pub fn has_display() -> bool {
    has_display_on(System::HERE, |name| std::env::var_os(name).is_some_and(|value| !value.is_empty()))
}

/// `is_set` looks up a variable of the environment.
fn has_display_on(system: System, is_set: impl Fn(&str) -> bool) -> bool {
    system != System::Linux || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

#[cfg(test)]
mod tests {
    use super::*;

    const SYSTEMS: [System; 3] = [System::Linux, System::MacOs, System::Windows];

    #[test]
    fn only_windows_without_a_pipe_needs_a_dialog_for_the_help() {
        assert_eq!(SYSTEMS.map(|system| is_printing_seen(system, false)), [true, true, false]);
        assert!(is_printing_seen(System::Windows, true));
    }

    #[test]
    fn only_linux_may_lack_a_display() {
        assert_eq!(SYSTEMS.map(|system| has_display_on(system, |_| false)), [false, true, true]);
        assert!(has_display_on(System::Linux, |name| name == "WAYLAND_DISPLAY"));
    }
}
