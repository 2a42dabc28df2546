//! The window: it draws the app's state and sends it actions. Only this knows egui.

mod board;
mod button;
mod controls;
mod dialogs;
mod failure;
mod field;
mod gallery;
mod keymap;
mod keys;
mod launch;
mod left_panel;
mod legend;
#[cfg(target_os = "macos")]
mod mac_menu;
mod menu;
mod menu_keys;
mod number_field;
mod paint;
mod panel_widths;
mod play;
mod present;
mod shape;
mod solutions;
mod stage;
mod status;
mod theme;
mod watch;
mod widgets;
mod window;

pub use self::dialogs::FileDialogs;
pub use self::launch::main;
pub use self::window::Window;
