//! Starts the window.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use clap::builder::RangedU64ValueParser;
use eframe::Renderer;
use eframe::egui::{IconData, ViewportBuilder};

use super::dialogs::{self, FileDialogs};
use super::window::Window;
use super::{failure, message, window_shape};
use crate::app::Action;
use crate::board::Arrangement;
use crate::cli::{usage, wildcards};
use crate::language::{Language, TRANSLATIONS};
use crate::message::{Message, message};
use crate::one_window::{self, Launch, Role};
use crate::scene::image;
use crate::signals;
use crate::system::System;

const ICON_PIXELS: u32 = 128;
/// How long the window that is open has to take this start's files.
const PATIENCE: Duration = Duration::from_secs(8);

/// These are tried in turn. Windows without a graphics driver has only OpenGL 1.1, but draws Direct3D 12 in software.
const RENDERERS: &[Renderer] = &[
    Renderer::Glow,
    #[cfg(windows)]
    Renderer::Wgpu,
];

/// Watch, play and list solutions of the eight queens problem and its N×N form.
#[derive(Parser)]
#[command(name = "queens", version)]
struct Arguments {
    /// The size of the board; above 64, one solution is shown
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=Arrangement::LARGEST as u64))]
    size: Option<usize>,
    /// The language, such as en, es, pt-BR or zh-CN [default: the last one chosen, or the system's]
    #[arg(long, value_name = "TAG", value_parser = known_language)]
    language: Option<String>,
    /// A position, a list of boards to check, or several lists to mark
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

/// The error lists the tags that would do.
fn known_language(tag: &str) -> Result<String, String> {
    if Language::named(tag).is_some() {
        return Ok(tag.into());
    }
    let tags = TRANSLATIONS.iter().map(|translation| translation.tag);
    Err(Language::english().say(message!("failure-language", tags = Message::list(tags))))
}

impl Arguments {
    fn launch(&self) -> Launch {
        let absolute = |path: PathBuf| std::path::absolute(&path).unwrap_or(path).into();
        let files = wildcards::expand(&self.files, System::HERE).into_iter().map(absolute).collect();
        Launch { size: self.size, language: self.language.clone(), files }
    }
}

pub fn main() -> ExitCode {
    let arguments = match usage::parse::<Arguments>() {
        Ok(arguments) => arguments,
        Err(usage) => return message::show_usage(usage),
    };
    let folder =
        directories::ProjectDirs::from("", "", "Queens").map(|folders| folders.data_dir().to_owned());
    let launch = arguments.launch();
    let mut ownership = match folder.as_deref().map(|folder| one_window::claim(folder, &launch, PATIENCE)) {
        Some(Role::HandedOver) => return ExitCode::SUCCESS,
        role => role,
    };
    let log = folder.clone().unwrap_or_else(std::env::temp_dir).join("crash.log");
    failure::log_panics(log.clone());
    dialogs::watch_for_missing_dialog();

    // This is loaded only to say that the window has failed, which may be before the stored choice is read.
    let language = || Language::preferred(arguments.language.as_deref(), &system_languages());
    let mut cause = String::new();
    for &renderer in RENDERERS {
        let mut has_started = false;
        let attempt = AssertUnwindSafe(|| {
            run(renderer, |creation| {
                has_started = true;
                create_window(creation, folder.clone(), ownership.take(), launch.clone())
            })
        });
        match catch_unwind(attempt) {
            Ok(Ok(())) => {
                signals::end_if_interrupted();
                return ExitCode::SUCCESS;
            }
            Ok(Err(error)) if has_started => {
                let text = message!("failure-stopped", cause = error.to_string());
                return message::show_failure(&language().say(text));
            }
            Err(_) if has_started => {
                let text = message!("failure-crashed", path = log.display().to_string());
                return message::show_failure(&language().say(text));
            }
            Ok(Err(error)) => cause = error.to_string(),
            Err(_) => cause = failure::last_panic(),
        }
    }
    message::show_failure(&failure::cannot_start(&cause, &language()))
}

fn system_languages() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// Runs the window until it closes. `create` is called once the renderer has proved to work.
fn run(renderer: Renderer, create: impl FnOnce(&eframe::CreationContext) -> Window) -> eframe::Result {
    let icon = icon(System::HERE, &std::env::current_exe().unwrap_or_default());
    let viewport = ViewportBuilder::default().with_title("Queens").with_app_id("queens").with_icon(icon);
    let options = eframe::NativeOptions { viewport, renderer, ..Default::default() };
    eframe::run_native("Queens", options, Box::new(|creation| Ok(Box::new(create(creation)))))
}

/// In a macOS bundle the icon is empty, since any other would hide the bundle's own, which has every size.
fn icon(system: System, program: &Path) -> IconData {
    let is_bundled = program.parent().is_some_and(|folder| folder.ends_with("Contents/MacOS"));
    if system == System::MacOs && is_bundled {
        return IconData::default();
    }
    let Some(pixmap) = image::rasterise(image::ICON, ICON_PIXELS) else { return IconData::default() };
    IconData { rgba: pixmap.take_demultiplied(), width: ICON_PIXELS, height: ICON_PIXELS }
}

fn create_window(
    creation: &eframe::CreationContext,
    folder: Option<PathBuf>,
    role: Option<Role>,
    launch: Launch,
) -> Window {
    let ctx = creation.egui_ctx.clone();
    Window::prepare(&ctx);
    #[cfg(target_os = "linux")]
    super::desktop_theme::follow(ctx.clone());

    let is_second = matches!(role, Some(Role::Second));
    let owner = if let Some(Role::Owner(owner)) = role { Some(owner) } else { None };
    let today = || chrono::Local::now().date_naive();
    let mut window = Window::new(&ctx, if is_second { None } else { folder }, FileDialogs::System, today);
    window.app().send(Action::SystemSpeaks(system_languages()));
    if is_second {
        window.app().send(Action::BecomeSecondWindow);
    }
    window.launch(&ctx, launch, owner);
    window.interruption = signals::interruption(move || ctx.request_repaint());
    if let Some(native) = creation.winit_window() {
        window_shape::restore(native, window.app().settings().window);
    }
    window
}

#[test]
fn only_a_macos_bundle_leaves_the_icon_to_the_system() {
    let bundled = Path::new("/Applications/Queens.app/Contents/MacOS/queens");
    assert!(icon(System::MacOs, bundled).is_empty());
    assert!(!icon(System::MacOs, Path::new("target/debug/queens")).is_empty());
    assert!(!icon(System::Linux, bundled).is_empty());
}
