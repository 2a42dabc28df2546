//! Explains why the window did not open, or had to close.

use std::backtrace::Backtrace;
use std::env::consts::OS;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

pub fn report(text: &str, needs_dialog: bool) -> ExitCode {
    writeln!(std::io::stderr(), "{text}").ok();
    if needs_dialog && has_display() {
        let message = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Queens");
        catch_unwind(AssertUnwindSafe(|| message.set_description(text).show())).ok();
    }
    ExitCode::from(2)
}

/// To a file and not to a terminal, which most users do not have.
pub fn log_panics(log: PathBuf) {
    std::panic::set_hook(Box::new(move |panic| {
        *LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner) =
            panic.payload_as_str().unwrap_or_default().into();
        let (version, backtrace) = (env!("CARGO_PKG_VERSION"), Backtrace::force_capture());
        std::fs::create_dir_all(log.parent().unwrap_or(Path::new("."))).ok();
        if let Ok(mut file) = std::fs::File::options().create(true).append(true).open(&log) {
            writeln!(file, "Queens {version}: {panic}\n{backtrace}").ok();
        }
    }));
}

pub fn last_panic() -> String {
    LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

pub fn cannot_start(cause: &str) -> String {
    advice(cause, has_display(), OS)
}

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

fn advice(cause: &str, has_display: bool, system: &str) -> String {
    let libraries = [
        ("libxkbcommon-x11", "libxkbcommon-x11-0"),
        ("libxkbcommon", "libxkbcommon0"),
        ("xlib", "libx11-6, libx11-xcb1, libxcursor1 and libxi6"),
        ("wayland library", "libwayland-client0"),
    ];
    let lower = cause.to_lowercase();
    let is_graphics = ["glutin", "opengl", "glow", "wgpu"].into_iter().any(|name| lower.contains(name));
    let advice = match libraries.into_iter().find(|(library, _)| system == "linux" && lower.contains(library))
    {
        _ if !has_display => {
            "There is no display. Start it from a desktop, or use queens-cli, which needs none.".into()
        }
        Some((_, packages)) => format!("A library is missing. On Debian or Ubuntu, install {packages}."),
        None if is_graphics => {
            let remedy = match system {
                "windows" => {
                    "Direct3D 12 would do too. Install your graphics card's driver, or update Windows."
                }
                "macos" => "Every Mac has that, so this is probably a virtual machine without graphics.",
                _ => "Install or update yours; on Debian or Ubuntu, the packages libgl1 and libgl1-mesa-dri.",
            };
            format!("It needs a graphics driver with OpenGL 2.1 or later. {remedy}")
        }
        None => {
            "It could not reach the display. Start it from a desktop, or use queens-cli, which needs none."
                .to_owned()
        }
    };
    // The toolkit's messages begin with a place in its source.
    let cause = cause
        .rsplit_once(".rs:")
        .map_or(cause, |(_, rest)| rest.trim_start_matches(|c: char| c.is_ascii_digit() || ": ".contains(c)));
    format!(
        "Queens cannot open its window. {advice}\n\nThe system said: {}",
        crate::words::excerpt(&cause.split_whitespace().collect::<Vec<_>>().join(" "), 140)
    )
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_advice_fits_the_cause() {
        let cases = [
            ("os error at src/x11.rs:12: Failed to load one of xlib's shared libraries", "libxcursor1"),
            ("Library libxkbcommon-x11.so could not be loaded.", "libxkbcommon-x11-0"),
            ("Found no glutin configs matching the template", "OpenGL"),
            ("WGPU error: No suitable graphics adapter found", "graphics driver"),
            ("Failed to open connection to X server", "could not reach the display"),
        ];
        for (cause, advice) in cases {
            let text = super::advice(cause, true, "linux");
            assert!(
                ["windows", "macos"]
                    .iter()
                    .all(|system| !super::advice(cause, true, system).contains("Debian"))
            );
            assert!(text.contains(advice) && !text.contains(".rs"), "{text}");
        }
    }
}
