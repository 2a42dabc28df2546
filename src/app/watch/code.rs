//! The code that Watch shows: a strategy's pseudo-code, or a real program.

use super::state::Watch;
use crate::app::action::Request;
use crate::app::files::{Contents, Save};
use crate::app::shell::Shell;
use crate::message::message;
use crate::program::Program;
use crate::text::listing::Code;
use crate::trace::Ability;

impl Watch {
    /// Whether the search on show is the one that the programs make.
    pub(crate) fn follows_programs(&self) -> bool {
        self.strategy().can(Ability::FollowsPrograms) && self.search().position().is_empty()
    }

    /// Whether a program was chosen, which does not make the search on show.
    pub(crate) fn withholds_program(&self) -> bool {
        self.settings.program().is_some() && !self.follows_programs()
    }

    /// The program that is shown in place of the pseudo-code.
    pub(crate) fn program(&self) -> Option<&'static Program> {
        if self.follows_programs() { self.settings.program() } else { None }
    }

    pub(crate) fn code(&self) -> Code {
        match self.program() {
            Some(program) => Code::Real(program),
            None => Code::Pseudo(self.strategy().listing(self.run.tuning())),
        }
    }

    fn text_of(&self, program: &Program, shell: &Shell) -> String {
        program.source(self.start.size(shell), shell.settings.convention).to_string()
    }

    pub(super) fn copy_program(&self, shell: &mut Shell) {
        let Some(program) = self.program() else { return };
        shell.request(Request::Copy(self.text_of(program, shell)));
        shell.say(message!("program-copied"), None);
    }

    pub(super) fn save_program(&self, shell: &mut Shell) {
        let Some(program) = self.program() else { return };
        let text = self.text_of(program, shell);
        shell.files.ask_where(Save::new(program.file_name, Contents::Text(text)));
    }
}
