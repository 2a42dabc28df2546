//! Which of Watch's commands can run now, and what each does.

use super::pace::Pace;
use super::player::{Watch, WatchTab};
use crate::app::command::WatchCommand;
use crate::app::settings::Settings;
use crate::jobs::Workers;
use crate::jobs::runner::Order;
use crate::trace::Quiz;

impl Watch {
    pub(crate) fn can(&self, command: WatchCommand) -> bool {
        let (progress, is_touring) = (self.shown.progress(), self.tour.is_some());
        let goes_on = progress.ending.is_none();
        let is_asking = self.quiz.as_ref().is_some_and(|quiz| quiz.turn().is_some());
        match command {
            WatchCommand::YourTurn => {
                self.strategy.has_turns && self.start.progress().ending.is_none() && !is_asking
            }
            WatchCommand::ShowMove => is_asking,
            WatchCommand::EndTurns => self.quiz.is_some(),
            WatchCommand::Reset => self.has_begun(),
            WatchCommand::Faster | WatchCommand::Slower | WatchCommand::LargeTree => true,
            _ if self.quiz.is_some() => command == WatchCommand::Step && is_asking,
            WatchCommand::Step => goes_on || is_touring || self.has_order_in_hand(),
            WatchCommand::RunOrPause | WatchCommand::NextSolution => goes_on || self.has_order_in_hand(),
            WatchCommand::StepBack => progress.last.is_some() || self.has_order_in_hand(),
            WatchCommand::PreviousSolution => {
                progress.last.is_some() && progress.counters.solutions > u64::from(progress.solved)
            }
            WatchCommand::SkipSubtree => goes_on && self.shown.subtree_depth() > Some(0),
            WatchCommand::EndTour => is_touring,
        }
    }

    pub(in crate::app) fn run(&mut self, command: WatchCommand, settings: &mut Settings, workers: &Workers) {
        let (moves_only, stop) = (!settings.show_tests, self.tour);
        self.tour.take_if(|_| {
            !matches!(command, WatchCommand::Faster | WatchCommand::Slower | WatchCommand::LargeTree)
        });
        // Compare's chart would hide what the command does.
        if self.tab == WatchTab::Compare && !matches!(command, WatchCommand::Faster | WatchCommand::Slower) {
            self.tab = WatchTab::Code;
        }
        match (command, stop) {
            (WatchCommand::Faster, _) => settings.speed = settings.speed.shifted(1),
            (WatchCommand::Slower, _) => settings.speed = settings.speed.shifted(-1),
            (WatchCommand::YourTurn, _) => self.start_quiz(),
            (WatchCommand::ShowMove | WatchCommand::EndTurns, _) => self.run_in_quiz(command),
            (WatchCommand::Step, _) if self.quiz.is_some() => self.run_in_quiz(command),
            (WatchCommand::LargeTree, _) => settings.large_tree = !settings.large_tree,
            (WatchCommand::Step, Some(stop)) => self.visit_stop(stop + 1, workers),
            (WatchCommand::StepBack, Some(stop)) => self.visit_stop(stop.saturating_sub(1), workers),
            (WatchCommand::EndTour, _) => self.pause(),
            (WatchCommand::RunOrPause, _) if self.can_pause() => self.pause(),
            (WatchCommand::RunOrPause, _) => self.run = Some(Pace::default()),
            (WatchCommand::Step, None) => {
                self.jump(Order::Forward { count: 1, moves_only, last_solution: u64::MAX }, workers)
            }
            (WatchCommand::StepBack, None) => self.jump(Order::Back { moves_only }, workers),
            (WatchCommand::NextSolution, _) => self.jump(Order::NextSolution, workers),
            (WatchCommand::PreviousSolution, _) => self.jump(Order::PreviousSolution, workers),
            (WatchCommand::SkipSubtree, _) => self.jump(Order::SkipSubtree, workers),
            (WatchCommand::Reset, _) => self.tune(self.tuning),
        }
    }

    /// From the moment on show, or from the start if no move follows that.
    fn start_quiz(&mut self) {
        self.pause();
        let quiz = Some(Quiz::new(self.shown.snapshot())).filter(|quiz| quiz.turn().is_some());
        (self.quiz, self.inspected) = (quiz.or_else(|| Some(Quiz::new(self.start()))), None);
    }

    fn run_in_quiz(&mut self, command: WatchCommand) {
        let Some(quiz) = &mut self.quiz else { return };
        match command {
            WatchCommand::ShowMove | WatchCommand::Step => quiz.show_move(),
            _ if quiz.turn().is_some() && quiz.score().1 > 0 => quiz.finish(),
            _ => self.quiz = None,
        }
    }
}
