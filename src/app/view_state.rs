//! What the shell asks of every view.

use std::time::Duration;

use super::browsing::BrowseAction;
use super::command::Command;
use super::dialog::{Dialog, Work};
use super::game_board::GameBoard;
use super::input::Gesture;
use super::picture::PictureDraft;
use super::sheet::Sheet;
use super::shell::Shell;
use crate::board::{Layout, Position};
use crate::jobs::listed_board::ListedBoard;
use crate::message::{Caption, Message};
use crate::scene::{Explanation, LegendEntry, Scene};

/// A view is given only itself and the shell, so it cannot change what another view owns.
pub trait ViewState {
    /// Whether one of its own commands, or one for the view on show, can run now.
    fn can(&self, command: Command, shell: &Shell) -> bool;

    /// Runs a command that [`Self::can`] allows.
    fn run(&mut self, command: Command, shell: &mut Shell);

    /// Gives its board another side, if that is for the user to choose.
    fn resize(&mut self, _side: usize, _shell: &mut Shell) {}

    /// Answers what the pointer did on its board.
    fn gesture(&mut self, gesture: Gesture, shell: &mut Shell);

    /// Withdraws the offer to play from the board that was clicked.
    fn stay_here(&mut self) {}

    /// Moves about in its list of boards, if it has one.
    fn browse(&mut self, _action: BrowseAction) {}

    /// Is called when it comes on show.
    fn enter(&mut self, _shell: &mut Shell) {}

    /// Is called when another view takes its place.
    fn leave(&mut self) {}

    /// Answers Esc by stopping the nearest thing that is going on. Returns false if there is none.
    fn cancel(&mut self, shell: &mut Shell) -> bool;

    /// Is called after every action, so that the next one finds the view in step with the shell.
    fn follow(&mut self, _shell: &mut Shell) {}

    /// Takes what its work in the background has found, and starts what is wanted. Is called once a frame.
    fn refresh(&mut self, now: Duration, shell: &mut Shell);

    /// Whether some work in the background will still be heard from.
    fn has_work_in_hand(&self) -> bool;

    /// Long work that the window should show at its edge.
    fn work(&self, _shell: &Shell) -> Option<Work> {
        None
    }

    /// The question to ask before quitting, if that would lose something.
    fn question_before_quitting(&self) -> Option<Dialog> {
        None
    }

    /// Puts in order what is to be stored, and waits for work that has a file open.
    fn close(&mut self) {}

    /// The side of the board on show.
    fn side(&self, shell: &Shell) -> usize;

    /// The board on show, unless there is none or it is too large to draw square by square.
    fn scene(&self, shell: &Shell) -> Option<Scene>;

    /// The board on show if it comes from a list, where it may be of any size.
    fn entry(&self) -> Option<&ListedBoard> {
        None
    }

    /// The board on show as Play or a position file would hold it.
    fn layout(&self, shell: &Shell) -> Option<Layout>;

    /// The board on show if the user can play on it.
    fn game_board(&self) -> Option<&GameBoard> {
        None
    }

    fn caption(&self, shell: &Shell) -> Caption;

    /// The sentences that a screen reader says whenever they are new. They leave out the advice on how to play.
    fn commentary(&self, shell: &Shell) -> Vec<Message> {
        let Caption { headline, detail } = self.caption(shell);
        if self.game_board().is_some_and(|board| board.has_only_guidance(&shell.settings)) {
            vec![headline]
        } else {
            vec![headline, detail]
        }
    }

    /// Explains the marks of `scene`, which is the view's own.
    fn legend(&self, scene: &Scene, shell: &Shell) -> Vec<LegendEntry>;

    /// What a picture of the board can have under it.
    fn explanation(&self, shell: &Shell) -> Explanation {
        let legend = self.scene(shell).map(|scene| self.legend(&scene, shell)).unwrap_or_default();
        Explanation { caption: self.caption(shell), legend }
    }

    /// Whether the board was clicked, though it is not one to play on.
    fn offers_play_from_here(&self) -> bool {
        false
    }

    /// What Ctrl+S does.
    fn save_command(&self) -> Command {
        Command::SaveSolutions
    }

    /// The sheet of "Save solutions…", which unless the view says otherwise is for all of the size on show.
    fn sheet(&self, shell: &Shell) -> Sheet {
        Sheet::of_side(self.side(shell), shell.settings.format)
    }

    /// The dialog of "Save picture…", if there is anything to draw.
    fn picture(&self, shell: &Shell) -> Option<PictureDraft> {
        let scene = self.scene(shell)?;
        Some(PictureDraft::new(Position::empty(scene.size), Some(scene), &shell.settings))
    }
}
