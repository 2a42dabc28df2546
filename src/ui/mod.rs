//! The window: it draws the app's state and sends it actions. Only this knows egui.
//!
//! Each of the five views has a folder, and implements [`view_ui::ViewUi`]. Start reading at `window.rs`.

mod board;
mod browsing;
mod button;
mod check;
mod controls;
mod convention;
#[cfg(target_os = "linux")]
mod desktop_theme;
mod dialogs;
mod dot_board;
mod failure;
mod focus;
mod gallery;
mod game_controls;
mod item_list;
mod keymap;
mod keys;
mod launch;
mod launches;
mod legend;
#[cfg(target_os = "macos")]
mod mac_menu;
mod menu;
mod menu_keys;
mod message;
mod motion;
mod number_field;
mod page;
mod paint;
mod panels;
mod places;
mod play;
mod puzzles;
mod scale;
mod screen_reader;
mod solutions;
mod speaker;
mod stage;
mod start;
mod status;
mod theme;
mod top_bar;
mod view_ui;
mod watch;
mod widgets;
mod window;
mod window_shape;

pub use self::dialogs::FileDialogs;
pub use self::launch::main;
pub use self::window::Window;
