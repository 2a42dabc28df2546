//! What the window is asked to open: by its own start, and by the later ones that hand their files over.

use std::collections::VecDeque;
use std::path::PathBuf;

use eframe::egui::{Context, UserAttentionType, ViewportCommand};

use crate::app::{Action, App, Command, View};
use crate::board::Size;
use crate::one_window::{Launch, Owner};

#[derive(Default)]
pub struct Launches {
    owner: Option<Owner>,
    waiting: VecDeque<Launch>,
}

impl Launches {
    /// Only the window that owns the stored state hears of later starts.
    pub fn new(own: Launch, mut owner: Option<Owner>, ctx: &Context) -> Self {
        if let Some(owner) = &mut owner {
            let ctx = ctx.clone();
            owner.listen(move || ctx.request_repaint());
        }
        Self { owner, waiting: [own].into() }
    }

    /// Sends the app the next launch, unless that would call off the reading of the one before.
    pub fn follow(&mut self, ctx: &Context, app: &App) {
        if app.has_closed() {
            return;
        }
        for launch in self.owner.iter().flat_map(Owner::take_launches) {
            raise(ctx);
            self.waiting.push_back(launch);
        }
        if !app.is_opening()
            && let Some(launch) = self.waiting.pop_front()
        {
            send(launch, app);
            ctx.request_repaint();
        }
    }
}

/// Wayland lets no window raise itself, so there the desktop is asked to point it out.
pub fn raise(ctx: &Context) {
    ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
    ctx.send_viewport_cmd(ViewportCommand::Focus);
    if !ctx.input(|input| input.raw.focused) {
        ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Informational));
    }
}

fn send(launch: Launch, app: &App) {
    if let Some(tag) = launch.language {
        app.send(Action::Speak(tag));
    }
    if let Some(side) = launch.size {
        if side > Size::LARGEST {
            app.send(Command::Show(View::Solutions));
        } else if matches!(app.view(), View::Puzzles | View::Check) {
            // `--size` means the size that Watch, Play and Solutions share.
            app.send(Command::Show(View::Watch));
        }
        app.send(Action::Resize(side));
    }
    if !launch.files.is_empty() {
        app.send(Action::Open(launch.files.into_iter().map(PathBuf::from).collect()));
    }
}
