//! The window's state. Knows no toolkit: the window reads an [`App`] and sends it [`Action`]s.

mod action;
mod checking;
mod command;
mod dialog;
mod dispatch;
mod editing;
mod exchange;
mod files;
mod picture;
mod play;
mod puzzles;
mod scenes;
mod settings;
mod sheet;
mod solutions;
mod state;
mod store;
mod stored_state;
mod update;
mod watch;

pub use action::{Action, Gesture, Request};
pub use command::{BrowseCommand, Command, Direction, PlayCommand, WatchCommand};
pub use dialog::{Dialog, Notice, Offer};
pub use picture::{Drawn, PictureChoices, PictureDraft, Topic};
pub use play::{Sitting, Tool, Typed};
pub use scenes::thumbnail;
pub use settings::{Setting, Side, Speed, Switch, Theme, View, WindowShape};
pub use sheet::{Extent, Sheet, SheetChoices};
pub use solutions::{Content, ListTab};
pub use state::App;
pub use watch::{CompareChoices, Watch, WatchTab};
