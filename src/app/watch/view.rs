//! What Watch does with each command and action.

use std::time::Duration;

use super::command::{WatchAction, WatchCommand, WatchTab};
use super::pace::Pace;
use super::state::{Centre, Watch};
use crate::app::action::{Action, Request};
use crate::app::command::Command;
use crate::app::game_board::{TypeAction, Typed};
use crate::app::input::Gesture;
use crate::app::picture::PictureDraft;
use crate::app::play::PlayAction;
use crate::app::sheet::{Sheet, SheetChoices};
use crate::app::shell::Shell;
use crate::app::start::{BoardOrigin, GivenBoard, StartAction};
use crate::app::view::View;
use crate::app::view_state::ViewState;
use crate::board::{Layout, Size, SquareSet, Verdict};
use crate::jobs::export::Source;
use crate::jobs::runner::Order;
use crate::message::{Caption, Message, message};
use crate::scene::{Explanation, LegendEntry, Scene};
use crate::trace::{Ability, CLIMBER, Goal, Quiz, REPAIRER, STRATEGIES};

impl Watch {
    fn can_run(&self, command: WatchCommand, shell: &Shell) -> bool {
        if command == WatchCommand::Tour {
            return true;
        }
        if !shell.shows(View::Watch) {
            return false;
        }
        let progress = self.run.shown.progress();
        let goes_on = progress.ending.is_none();
        // An order in hand may end anywhere, so quick key presses are all let through.
        let is_moving = self.run.has_order_in_hand();
        let is_asking = self.is_asking();
        let is_free = self.quiz.is_none();
        match command {
            WatchCommand::RunOrPause | WatchCommand::NextSolution => is_free && (goes_on || is_moving),
            WatchCommand::Step => is_asking || is_free && (goes_on || is_moving || self.tour.is_some()),
            WatchCommand::StepBack => is_free && (progress.last.is_some() || is_moving),
            WatchCommand::PreviousSolution => {
                is_free && progress.last.is_some() && progress.counters.solutions > u64::from(progress.solved)
            }
            WatchCommand::SkipSubtree => is_free && goes_on && self.run.shown.subtree_depth() > Some(0),
            WatchCommand::Reset => self.has_begun(),
            WatchCommand::Faster
            | WatchCommand::Slower
            | WatchCommand::LargeTree
            | WatchCommand::TypeBoard
            | WatchCommand::Tour => true,
            WatchCommand::Compare => is_free,
            WatchCommand::EndTour => self.tour.is_some(),
            WatchCommand::Quiz => {
                self.strategy().can(Ability::TakesTurns) && self.run.can_take_a_step() && !is_asking
            }
            WatchCommand::ShowMove | WatchCommand::Cursor(_) | WatchCommand::Answer => is_asking,
            WatchCommand::UsualSettings => self.tunings.has_changed(self.strategy()),
            WatchCommand::SaveMoment => shell.files.can_save() && is_free && !self.run.is_replaying(),
            WatchCommand::EndQuiz => !is_free,
            WatchCommand::SaveTrace => shell.files.can_save() && self.run.furthest > 0,
            WatchCommand::SaveSteps => shell.files.can_save() && self.run.can_take_a_step(),
            WatchCommand::CopyProgram => self.program().is_some(),
            WatchCommand::SaveProgram => shell.files.can_save() && self.program().is_some(),
            WatchCommand::SaveComparison => shell.files.can_save() && self.comparison.table().is_some(),
        }
    }

    fn run_own(&mut self, command: WatchCommand, shell: &mut Shell) {
        match command {
            WatchCommand::Faster => self.settings.set_speed(self.speed().shifted(1)),
            WatchCommand::Slower => self.settings.set_speed(self.speed().shifted(-1)),
            WatchCommand::Cursor(direction) => self.move_cursor(direction, shell),
            WatchCommand::Answer => self.answer_at_cursor(shell),
            WatchCommand::UsualSettings => self.tunings.forget(self.run.strategy),
            WatchCommand::SaveMoment => self.save_moment(shell),
            WatchCommand::SaveTrace => self.save_trace(shell),
            WatchCommand::SaveComparison => self.save_comparison(shell),
            WatchCommand::SaveSteps => self.save_steps(shell),
            WatchCommand::CopyProgram => self.copy_program(shell),
            WatchCommand::SaveProgram => self.save_program(shell),
            WatchCommand::LargeTree => {
                self.leave_comparison();
                self.settings.large_tree = !self.settings.large_tree;
            }
            WatchCommand::Compare => self.show_tab(WatchTab::Compare),
            WatchCommand::TypeBoard => {
                self.typed = Some(Typed::default());
                shell.request(Request::FocusField);
            }
            WatchCommand::Step | WatchCommand::ShowMove => self.step_forward(shell),
            WatchCommand::StepBack => self.step_back(shell),
            WatchCommand::RunOrPause => self.run_or_pause(),
            WatchCommand::NextSolution => self.leave_tour_for(Order::NextSolution, shell),
            WatchCommand::PreviousSolution => self.leave_tour_for(Order::PreviousSolution, shell),
            WatchCommand::SkipSubtree => self.leave_tour_for(Order::SkipSubtree, shell),
            WatchCommand::Reset => self.start_over(),
            WatchCommand::Tour => self.start_tour(shell),
            WatchCommand::EndTour => {
                self.leave_comparison();
                self.end_tour(&shell.workers);
            }
            WatchCommand::Quiz => self.start_quiz(),
            WatchCommand::EndQuiz => self.end_quiz(),
        }
    }

    /// A quiz that is still asking starts over too, so that the next click on the board is an answer.
    fn start_over(&mut self) {
        let is_asking = self.is_asking();
        self.leave_comparison();
        self.reset();
        if is_asking {
            self.start_quiz();
        }
    }

    fn step_forward(&mut self, shell: &Shell) {
        self.leave_comparison();
        if let Some(stop) = self.tour {
            self.visit_stop(stop + 1, &shell.workers);
        } else if let Some(quiz) = &mut self.quiz {
            quiz.show_move();
        } else {
            let moves_only = !self.settings.show_tests;
            self.jump(Order::Forward { count: 1, moves_only, last_solution: u64::MAX }, &shell.workers);
        }
    }

    fn step_back(&mut self, shell: &Shell) {
        self.leave_comparison();
        match self.tour {
            Some(stop) => self.visit_stop(stop.saturating_sub(1), &shell.workers),
            None => self.jump(Order::Back { moves_only: !self.settings.show_tests }, &shell.workers),
        }
    }

    fn run_or_pause(&mut self) {
        self.leave_comparison();
        self.tour = None;
        if self.can_pause() {
            self.pause();
        } else {
            self.inspected = None;
            self.offers_the_others = false;
            self.pace = Some(Pace::default());
        }
    }

    fn leave_tour_for(&mut self, order: Order, shell: &Shell) {
        self.leave_comparison();
        self.tour = None;
        self.jump(order, &shell.workers);
    }

    /// The tour's words are about plain backtracking on the empty 8×8 board.
    fn start_tour(&mut self, shell: &mut Shell) {
        self.leave_comparison();
        self.start.apply(StartAction::UseGiven(false), shell);
        self.start.resize(Size::EIGHT, shell);
        self.settings.set_strategy(STRATEGIES[0]);
        self.settings.offer_tour = false;
        self.settings.large_tree = false;
        self.follow_choices(shell);
        self.quiz = None;
        self.step_before_tour = self.run.place();
        self.visit_stop(0, &shell.workers);
        shell.show(View::Watch);
    }

    /// The quiz starts from the step on show, or from the start if no move follows that.
    fn start_quiz(&mut self) {
        self.leave_comparison();
        self.tour = None;
        self.pause();
        self.inspected = None;
        let from_here = Quiz::new(self.run.shown.snapshot());
        self.quiz = Some(if from_here.turn().is_some() { from_here } else { Quiz::new(self.run.start()) });
    }

    /// A quiz in which moves were made shows its score first, and closes at the second asking.
    fn end_quiz(&mut self) {
        let Some(quiz) = &mut self.quiz else { return };
        let (_, turns) = quiz.score();
        if quiz.turn().is_some() && turns > 0 {
            quiz.finish();
        } else {
            self.quiz = None;
        }
    }

    pub(in crate::app) fn apply(&mut self, action: WatchAction, shell: &mut Shell) {
        match action {
            WatchAction::GoToStep(step) => {
                if self.quiz.is_none() {
                    self.tour = None;
                    self.jump(Order::To(Goal::Steps(step)), &shell.workers);
                }
            }
            WatchAction::Seed(seed) => self.tunings.seed = seed,
            WatchAction::Tune(name, value) => {
                self.tunings.set(self.run.strategy, name, value, self.side(shell))
            }
            WatchAction::OpenMoment { start, strategy, moment } => {
                self.open_moment(*start, strategy, &moment, shell)
            }
            WatchAction::ChangeComparison(choices) => self.comparison.choices = choices,
            WatchAction::ShowTab(tab) => self.show_tab(tab),
            WatchAction::Strategy(strategy) => {
                self.settings.set_strategy(strategy);
                self.show_tab(self.tab);
            }
            WatchAction::ShowProgram(program) => self.settings.set_program(program),
            WatchAction::Speed(speed) => self.settings.set_speed(speed),
            WatchAction::Switch(switch, is_on) => self.settings.set(switch, is_on),
            WatchAction::Start(action) => self.change_start(action, shell),
            WatchAction::Type(typing) => self.type_board(typing, shell),
        }
    }

    /// Compare always begins with the strategy that is being watched.
    fn show_tab(&mut self, tab: WatchTab) {
        self.tab = tab;
        if tab == WatchTab::Compare {
            self.comparison.choices.tick(self.settings.strategy(), true);
        }
    }

    /// A full board with conflicts can only be repaired, so it brings a local search with it.
    fn change_start(&mut self, action: StartAction, shell: &mut Shell) {
        self.typed = None;
        self.leave_comparison();
        self.start.apply(action, shell);
        let position = shell.settings.convention.turn(&self.start.position(shell));
        let needs_repair = position.has_one_queen_a_row() && position.verdict() == Verdict::Conflict;
        if needs_repair && !self.settings.strategy().is_local() {
            let is_textbooks = self.start.in_use().is_some_and(|given| given.origin == BoardOrigin::Textbook);
            self.settings.set_strategy(if is_textbooks { CLIMBER } else { REPAIRER });
        }
        shell.show(View::Watch);
    }

    /// Only plain queens are started from. A list or a puzzle goes to its own view, as it would from any other field.
    fn type_board(&mut self, typing: TypeAction, shell: &mut Shell) {
        let Some(typed) = &mut self.typed else { return };
        if matches!(typing, TypeAction::Enter)
            && let Some(layout) = typed.board.take_if(|layout| layout.puzzle_clues().is_none())
        {
            let given = GivenBoard { origin: BoardOrigin::Typed, layout: layout.into() };
            self.change_start(StartAction::Take(given), shell);
        } else {
            typed.apply(typing, shell);
        }
    }
}

impl ViewState for Watch {
    fn can(&self, command: Command, shell: &Shell) -> bool {
        match command {
            Command::Watch(command) => self.can_run(command, shell),
            Command::PlayFromHere => self.centre() != Centre::Finds,
            _ => false,
        }
    }

    fn run(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Watch(command) => self.run_own(command, shell),
            Command::PlayFromHere => {
                self.inspected = None;
                if let Some(layout) = self.layout(shell) {
                    shell.send(Action::Play(PlayAction::Take(layout.into())));
                }
            }
            _ => {}
        }
    }

    fn resize(&mut self, side: usize, shell: &mut Shell) {
        if let Ok(size) = Size::new(side) {
            self.start.resize(size, shell);
        }
    }

    /// A click is an answer in a quiz, a first move before the search begins, and otherwise a question.
    fn gesture(&mut self, gesture: Gesture, shell: &mut Shell) {
        let square = gesture.square();
        let size = self.start.size(shell);
        // The size may have changed since the board was drawn.
        if !size.contains(square) || matches!(gesture, Gesture::Stroke(_) | Gesture::Drop { .. }) {
            return;
        }
        if matches!(gesture, Gesture::Click(_)) && self.click_leads_to_play() {
            return shell.send(Action::Play(PlayAction::PlaceQueen(size, square)));
        }
        self.pause();
        self.cursor = None;
        match &mut self.quiz {
            Some(quiz) => quiz.answer(shell.settings.convention.turn_square(square)),
            None => self.inspected = Some(square),
        }
    }

    fn stay_here(&mut self) {
        self.inspected = None;
    }

    fn leave(&mut self) {
        self.pause_to_leave();
    }

    fn cancel(&mut self, shell: &mut Shell) -> bool {
        if self.inspected.is_some() {
            self.inspected = None;
        } else if self.quiz.is_some() {
            self.end_quiz();
        } else if self.tour.is_some() {
            self.end_tour(&shell.workers);
        } else if self.is_running() {
            self.pause();
        } else if self.typed.is_some() {
            self.typed = None;
        } else {
            return false;
        }
        true
    }

    fn follow(&mut self, shell: &mut Shell) {
        if shell.shows(View::Watch) {
            self.follow_choices(shell);
        }
    }

    fn refresh(&mut self, now: Duration, shell: &mut Shell) {
        let solutions_before = self.search().counters().solutions;
        self.take_reports(now);
        if self.search().counters().solutions > solutions_before {
            self.announce_solution(now, shell);
        }
        let is_shown = shell.shows(View::Watch);
        if is_shown {
            self.run.go_on_replaying(&shell.workers);
            self.keep_pace(now, shell);
        }
        self.count_the_others(&shell.workers);
        if is_shown && self.tab == WatchTab::Compare {
            self.comparison.refresh(self.start.position_to_finish(shell), &self.tunings, shell);
        } else {
            self.comparison.call_off();
        }
    }

    fn has_work_in_hand(&self) -> bool {
        self.is_any_job_busy() || self.comparison.is_busy()
    }

    fn close(&mut self) {
        self.set_bookmark();
    }

    fn side(&self, shell: &Shell) -> usize {
        self.start.size(shell).get()
    }

    fn scene(&self, shell: &Shell) -> Option<Scene> {
        Some(self.board_scene(shell))
    }

    fn layout(&self, shell: &Shell) -> Option<Layout> {
        if self.centre() == Centre::Finds {
            return None;
        }
        let position = shell.settings.convention.turn(&self.search().board());
        let fixed =
            self.start.layout(shell).fixed.iter().filter(|&queen| position.queens.contains(queen)).collect();
        Some(Layout { position, fixed, marks: SquareSet::default() })
    }

    fn caption(&self, shell: &Shell) -> Caption {
        if self.centre() == Centre::Comparison { self.comparison.caption() } else { self.sentences(shell) }
    }

    fn commentary(&self, shell: &Shell) -> Vec<Message> {
        self.spoken_sentences(shell)
    }

    fn legend(&self, scene: &Scene, _shell: &Shell) -> Vec<LegendEntry> {
        // The tree has a legend of its own, and the solutions and Compare's chart need none.
        if self.centre() == Centre::Board { self.legend_of(scene) } else { Vec::new() }
    }

    fn explanation(&self, shell: &Shell) -> Explanation {
        Explanation { caption: self.sentences(shell), legend: self.legend_of(&self.board_scene(shell)) }
    }

    fn offers_play_from_here(&self) -> bool {
        self.inspected.is_some()
    }

    /// The sheet starts with all the solutions that the search is after, however far it has got.
    fn sheet(&self, shell: &Shell) -> Sheet {
        let choices = SheetChoices::everything(shell.settings.format, self.side(shell));
        let mut sheet = Sheet::of_position(self.start.position_to_finish(shell), choices);
        if self.run.finds.total() > 0 {
            sheet.offer_found(message!("save-found"), Source::Found(self.run.found().into()));
        }
        sheet
    }

    fn picture(&self, shell: &Shell) -> Option<PictureDraft> {
        Some(self.picture_draft(shell))
    }
}
