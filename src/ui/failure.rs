//! Explains why the window did not open, or had to close.

use std::backtrace::Backtrace;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::message::has_display;
use crate::language::Language;
use crate::message::{Message, message};
use crate::outside_text::excerpt;
use crate::system::System;

/// Each is a word in the toolkit's message about a missing library, and the Debian packages that supply it.
const LINUX_LIBRARIES: [(&str, &[&str]); 4] = [
    ("libxkbcommon-x11", &["libxkbcommon-x11-0"]),
    ("libxkbcommon", &["libxkbcommon0"]),
    ("xlib", &["libx11-6", "libx11-xcb1", "libxcursor1", "libxi6"]),
    ("wayland library", &["libwayland-client0"]),
];
/// The toolkit's messages about the graphics driver have one of these words.
const GRAPHICS_WORDS: [&str; 4] = ["glutin", "opengl", "glow", "wgpu"];
const LONGEST_CAUSE: usize = 140;

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// Appends panics to a file, since most users have no terminal to see them in.
pub fn log_panics(log: PathBuf) {
    std::panic::set_hook(Box::new(move |panic| {
        *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) =
            panic.payload_as_str().unwrap_or_default().into();
        let version = env!("CARGO_PKG_VERSION");
        let backtrace = Backtrace::force_capture();
        std::fs::create_dir_all(log.parent().unwrap_or(Path::new("."))).ok();
        if let Ok(mut file) = std::fs::File::options().create(true).append(true).open(&log) {
            writeln!(file, "Queens {version}: {panic}\n{backtrace}").ok();
        }
    }));
}

pub fn last_panic() -> String {
    LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

/// The message for a window that did not open. `cause` is what the toolkit said.
pub fn cannot_start(cause: &str, language: &Language) -> String {
    explanation(cause, has_display(), System::HERE, language)
}

fn explanation(cause: &str, has_display: bool, system: System, language: &Language) -> String {
    let summary = message!("failure-no-window").then(advice(cause, has_display, system));
    let words: Vec<_> = without_source_location(cause).split_whitespace().collect();
    let quotation = message!("failure-system-said", cause = excerpt(&words.join(" "), LONGEST_CAUSE));
    format!("{}\n\n{}", language.say(summary), language.say(quotation))
}

fn advice(cause: &str, has_display: bool, system: System) -> Message {
    if !has_display {
        return message!("failure-no-display").then(message!("failure-use-desktop"));
    }
    let cause = cause.to_lowercase();
    if system == System::Linux
        && let Some((_, packages)) = LINUX_LIBRARIES.iter().find(|(word, _)| cause.contains(word))
    {
        return message!("failure-library", packages = Message::list(packages.iter().copied()));
    }
    if GRAPHICS_WORDS.iter().any(|word| cause.contains(word)) {
        let need = message!("failure-graphics");
        return need.then(match system {
            System::Windows => message!("failure-graphics.windows"),
            System::MacOs => message!("failure-graphics.macos"),
            System::Linux => message!("failure-graphics.linux"),
        });
    }
    message!("failure-display-unreached").then(message!("failure-use-desktop"))
}

/// Drops the start of a message such as "os error at src/x11.rs:12: Failed to load".
fn without_source_location(message: &str) -> &str {
    let Some((_, rest)) = message.rsplit_once(".rs:") else { return message };
    rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ':' || symbol == ' ')
}

#[cfg(test)]
mod tests {
    use super::{Language, System};

    #[test]
    fn the_advice_fits_the_cause() {
        let cases = [
            ("os error at src/x11.rs:12: Failed to load one of xlib's shared libraries", "libxcursor1"),
            ("Library libxkbcommon-x11.so could not be loaded.", "libxkbcommon-x11-0"),
            ("Found no glutin configs matching the template", "OpenGL"),
            ("WGPU error: No suitable graphics adapter found", "graphics driver"),
            ("Failed to open connection to X server", "could not reach the display"),
        ];
        let english = Language::english();
        for (cause, advice) in cases {
            let text = super::explanation(cause, true, System::Linux, &english);
            assert!(
                [System::Windows, System::MacOs]
                    .iter()
                    .all(|&system| !super::explanation(cause, true, system, &english).contains("Debian"))
            );
            assert!(text.contains(advice) && !text.contains(".rs"), "{text}");
        }
    }
}
