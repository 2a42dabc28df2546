//! The window's state. It knows no toolkit: the window reads an [`App`] and sends it [`Action`]s.
//!
//! Each of the five views has a folder, and implements [`view_state::ViewState`]. What they share is the
//! [`shell::Shell`]. Start reading at `update.rs`, which follows an action from the queue to its view.

mod action;
mod browsing;
pub mod check;
mod command;
mod commentary;
mod dialog;
mod dispatch;
mod files;
pub mod game_board;
pub mod handout;
mod input;
mod opening;
mod picture;
pub mod play;
pub mod puzzles;
mod quitting;
mod saving;
mod scenes;
mod settings;
mod sheet;
mod shell;
pub mod solutions;
mod start;
mod state;
mod step_scene;
mod store;
mod transfer;
mod update;
mod view;
mod view_state;
pub mod watch;

pub use action::{Action, Request};
pub use browsing::{BrowseAction, BrowseCommand};
pub use command::Command;
pub use commentary::Commentary;
pub use dialog::{Dialog, Notice, Offer, Work};
pub use files::FileRequest;
pub use input::{Direction, Gesture};
pub use picture::{Drawn, PictureChoices, PictureDraft, Topic};
pub use scenes::{scene_of, scene_of_layout, thumbnail};
pub use settings::{Setting, Side, Switch, Theme, WindowShape};
pub use sheet::{Extent, Sheet, SheetChoices, Which};
pub use start::{BoardOrigin, GivenBoard, Start, StartAction};
pub use state::App;
pub use view::View;
