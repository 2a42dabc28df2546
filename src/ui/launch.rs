//! Starts the window, and explains it when that fails.

use std::backtrace::Backtrace;
use std::env::consts::OS;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use clap::Parser;
use clap::builder::RangedU64ValueParser;
use eframe::egui::{IconData, ViewportBuilder};

use super::dialogs::{self, FileDialogs};
use super::shape;
use super::window::Window;
use crate::app::{Action, Command, View};
use crate::board::{Arrangement, Size};
use crate::scene::image;
use crate::signals;

const ICON_PIXELS: u32 = 128;

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// Watch, play and list the solutions of the eight queens problem and its N×N form.
#[derive(Parser)]
#[command(name = "queens", version)]
struct Arguments {
    /// The size of the board; above 64, one solution is shown
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=Arrangement::LARGEST as u64))]
    size: Option<usize>,
    /// A position, a list of boards to check, or several lists to mark
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn main() -> ExitCode {
    let arguments = match crate::cli::usage::parse::<Arguments>() {
        Ok(arguments) => arguments,
        // A Windows program with a window has no console.
        Err(usage) => return fail(&usage, cfg!(windows)),
    };
    let folder =
        directories::ProjectDirs::from("", "", "Queens").map(|folders| folders.data_dir().to_owned());
    let log = folder.clone().unwrap_or_else(std::env::temp_dir).join("crash.log");
    log_panics(log.clone());
    dialogs::watch_for_missing_dialog();
    let mut has_started = false;
    let outcome = catch_unwind(AssertUnwindSafe(|| run(arguments, folder, &mut has_started)));
    let panic = LAST_PANIC.lock().unwrap_or_else(PoisonError::into_inner).clone();
    let text = match outcome {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) if has_started => {
            format!("Queens had to stop: {error}. Your board and settings are kept.")
        }
        Ok(Err(error)) => cannot_start(&error.to_string(), has_display(), OS),
        Err(_) if has_started => format!(
            "Queens has crashed. Your board and settings are kept. The details are in {}.",
            log.display()
        ),
        Err(_) => cannot_start(&panic, has_display(), OS),
    };
    fail(&text, true)
}

fn fail(text: &str, needs_dialog: bool) -> ExitCode {
    writeln!(std::io::stderr(), "{text}").ok();
    if needs_dialog && has_display() {
        let message = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Queens");
        catch_unwind(AssertUnwindSafe(|| message.set_description(text).show())).ok();
    }
    ExitCode::from(2)
}

fn run(arguments: Arguments, folder: Option<PathBuf>, has_started: &mut bool) -> eframe::Result {
    let mut viewport = ViewportBuilder::default().with_title("Queens").with_app_id("queens");
    if let Some(icon) = image::rasterise(image::ICON, ICON_PIXELS) {
        viewport = viewport.with_icon(IconData {
            rgba: icon.take_demultiplied(),
            width: ICON_PIXELS,
            height: ICON_PIXELS,
        });
    }
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        "Queens",
        options,
        Box::new(|creation| {
            *has_started = true;
            Window::prepare(&creation.egui_ctx);
            let (mut window, ctx) =
                (Window::new(&creation.egui_ctx, folder, FileDialogs::System), creation.egui_ctx.clone());
            window.interruption = signals::interruption(move || ctx.request_repaint());
            if let Some(native) = creation.winit_window() {
                shape::restore(native, window.app().settings().window);
            }
            if let Some(side) = arguments.size {
                if side > Size::LARGEST {
                    window.app().send(Command::Show(View::Solutions));
                }
                window.app().send(Action::Resize(side));
            }
            window.app().send(Action::Open(arguments.files));
            Ok(Box::new(window))
        }),
    )
}

/// To a file and not to a terminal, which most users do not have.
fn log_panics(log: PathBuf) {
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

fn has_display() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos")) || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

fn cannot_start(cause: &str, has_display: bool, system: &str) -> String {
    let libraries = [
        ("libxkbcommon-x11", "libxkbcommon-x11-0"),
        ("libxkbcommon", "libxkbcommon0"),
        ("xlib", "libx11-6, libx11-xcb1, libxcursor1 and libxi6"),
        ("wayland library", "libwayland-client0"),
    ];
    let lower = cause.to_lowercase();
    let is_graphics = ["glutin", "opengl", "glow"].into_iter().any(|name| lower.contains(name));
    let advice = match libraries.into_iter().find(|(library, _)| system == "linux" && lower.contains(library))
    {
        _ if !has_display => {
            "There is no display. Start it from a desktop, or use queens-cli, which needs none.".into()
        }
        Some((_, packages)) => format!("A library is missing. On Debian or Ubuntu, install {packages}."),
        None if is_graphics => {
            let remedy = match system {
                "windows" => {
                    "Install your graphics card's driver; in a virtual machine, switch on 3D acceleration."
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
        crate::words::excerpt(cause, 140)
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
            ("Failed to open connection to X server", "could not reach the display"),
        ];
        for (cause, advice) in cases {
            let text = super::cannot_start(cause, true, "linux");
            assert!(
                ["windows", "macos"]
                    .iter()
                    .all(|system| !super::cannot_start(cause, true, system).contains("Debian"))
            );
            assert!(text.contains(advice) && !text.contains(".rs"), "{text}");
        }
    }
}
