//! What the user does to the game, by pointer and by command.

use super::action::{Gesture, Request};
use super::command::{Command, PlayCommand};
use super::play::{Tool, Typed};
use super::settings::{Setting, View};
use super::state::App;
use crate::board::{Arrangement, Layout, Size, Square, Symmetry, Verdict};
use crate::notation::puzzle_code;
use crate::play::{Answer, Brush, Game, Move, Question, puzzle};
use crate::trace::REPAIRER;

impl App {
    pub(crate) fn can_drag(&self, square: Square) -> bool {
        self.view() == View::Play
            && self.play.tool.is_none()
            && self.game.layout().free_queens().any(|queen| queen == square)
    }

    /// Whether the player can see what would solve their position.
    pub(super) fn shows_answers(&self) -> bool {
        let is_aid_on = match self.view() {
            View::Play => self.settings.gives_answers_away() || self.play.tool.is_some(),
            View::Watch | View::Solutions => self.uses_position(),
        };
        is_aid_on && !self.game.position().is_empty()
    }

    pub(super) fn gesture(&mut self, gesture: Gesture) {
        let (Gesture::Click(square)
        | Gesture::SecondaryClick(square)
        | Gesture::BeginStroke(square)
        | Gesture::Stroke(square)
        | Gesture::Drop { from: square, .. }) = gesture;
        match (self.view(), gesture) {
            (View::Solutions, _) => self.solutions.is_inspected = true,
            // The size may have changed since the board was drawn.
            _ if !self.size().contains(square) => {}
            (View::Play, _) => self.gesture_in_play(gesture, square),
            (View::Watch, Gesture::Click(_)) if self.click_leads_to_play() => {
                self.show(View::Play);
                if !self.game.position().queens.contains(square) {
                    self.gesture_in_play(gesture, square);
                }
            }
            (View::Watch, Gesture::Stroke(_) | Gesture::Drop { .. }) => {}
            (View::Watch, _) => self.watch.click(square),
        }
    }

    fn gesture_in_play(&mut self, gesture: Gesture, square: Square) {
        self.play.point_at(square);
        let brush = if self.play.tool == Some(Tool::Block) { Brush::Block } else { Brush::Cross };
        match gesture {
            Gesture::Click(_) => self.act_on(square),
            Gesture::SecondaryClick(_) => self.make(Move::Paint(Brush::Cross, square)),
            Gesture::BeginStroke(_) => self.make(Move::Paint(brush, square)),
            Gesture::Stroke(_) => self.make(Move::PaintOn(square)),
            Gesture::Drop { from, to: Some(to) } if self.size().contains(to) => {
                self.make(Move::Shift { from, to })
            }
            Gesture::Drop { from, .. } => self.make(Move::Queen(from)),
        }
    }

    fn act_on(&mut self, square: Square) {
        let layout = self.game.layout();
        match self.play.tool {
            Some(Tool::Block) if !layout.position.queens.contains(square) => {
                self.make(Move::Paint(Brush::Block, square))
            }
            Some(_) => self.make(Move::FixedQueen(square)),
            None if layout.position.blocked.contains(square) => {
                self.play.remark("That square is blocked: no queen may stand on it.")
            }
            None if layout.fixed.contains(square) => {
                self.play.remark("That queen is part of the puzzle, and stays where she is.")
            }
            None => self.make(Move::Queen(square)),
        }
    }

    /// Plays a move, and adds the board to the collection if the player has just solved it unaided.
    fn make(&mut self, change: Move) {
        let is_by_hand = matches!(change, Move::Queen(_) | Move::Shift { .. });
        if is_by_hand && self.settings.gives_answers_away() {
            self.game.note_aid();
        }
        let before = self.game.layout().clone();
        if !self.game.play(change) {
            return;
        }
        self.leave_behind(&before);
        if !is_by_hand || self.game.position().verdict() != Verdict::Solution {
            return;
        }
        self.follow_puzzle();
        let is_aided =
            self.game.is_aided() || self.play.sitting.as_ref().is_some_and(|sitting| sitting.attempt.aided);
        let find = (!is_aided)
            .then(|| self.collection.add(&Arrangement::from(self.game.position()).small_columns()));
        let remark = match (&mut self.play.sitting, find) {
            (Some(sitting), _) => sitting.win(&mut self.records),
            (None, Some(find)) => find.sentence(),
            (None, None) => "You had help with this one, so it is not among those found by you.".into(),
        };
        self.play.remark(remark);
    }

    /// Undoes or redoes. A change that this view would not show is shown where it happens.
    pub(super) fn retrace(&mut self, step: fn(&mut Game)) {
        let (before, was_seen) =
            (self.game.layout().clone(), self.game.position().size().get() == self.side());
        step(&mut self.game);
        self.leave_behind(&before);
        if !(was_seen && (self.settings.use_position || before.size() != self.game.position().size())) {
            self.settings.other_size = None;
            self.show(View::Play);
        }
    }

    /// Drops what was about the layout before a change.
    fn leave_behind(&mut self, before: &Layout) {
        let layout = self.game.layout();
        self.play.forget_words();
        self.settings.use_position &= !layout.position.is_empty();
        if layout.size() != before.size() {
            self.settings.other_size = None;
        }
    }

    pub(super) fn resize_game(&mut self, size: Size) {
        if size != self.game.position().size() {
            self.make(Move::Resize(size));
        }
    }

    pub(super) fn play_layout(&mut self, layout: Layout) {
        let aided = layout.has_free_queens();
        if !aided && layout.puzzle_clues().is_some() {
            // Or the win would be an aided one before the first move.
            self.settings.put_aids_away();
        }
        self.make(Move::replace(layout, aided));
        (self.play.tool, self.settings.use_position, self.settings.other_size) = (None, false, None);
        self.show(View::Play);
    }

    pub(super) fn play_from_here(&mut self) {
        let only = self.content().and(self.solutions.list()).and_then(|list| list.layout.clone());
        if let Some(layout) = only.filter(|_| self.solutions.shows_chosen()) {
            self.stay_here();
            return self.play_layout(layout);
        }
        let Some(position) = self.shown_position() else { return };
        let was_given = self.uses_position() && position.size() == self.size();
        let fixed =
            self.game.layout().fixed.iter().filter(|&queen| was_given && position.queens.contains(queen));
        let fixed = fixed.collect();
        self.stay_here();
        self.play_layout(Layout { fixed, ..position.into() });
    }

    pub(super) fn take_answer(&mut self, answer: Answer) {
        match answer {
            Answer::Advice(advice) => {
                self.game.note_aid();
                self.play.advise(advice);
            }
            Answer::Finished(layout) => self.make(Move::replace(*layout, true)),
            Answer::Unfinishable => {
                self.game.note_aid();
                self.play.remark("This position cannot be finished. A hint shows which queen to take off.");
            }
            Answer::Puzzle(layout, day) => self.start_puzzle(*layout, day),
        }
    }

    pub(super) fn can_play(&self, command: PlayCommand) -> bool {
        let layout = self.game.layout();
        match command {
            PlayCommand::Hint | PlayCommand::Solve => layout.position.verdict() != Verdict::Solution,
            PlayCommand::Clear if self.play.tool.is_none() => layout.clues() != *layout,
            PlayCommand::Restart => self.play.sitting.is_some() && layout.clues() != *layout,
            PlayCommand::LeavePuzzle => self.play.sitting.is_some(),
            PlayCommand::Clear | PlayCommand::Turn | PlayCommand::Mirror => !layout.is_blank(),
            PlayCommand::SaveCollection => {
                self.can(Command::SaveSolutions) && self.collection.of_size(layout.size()).next().is_some()
            }
            PlayCommand::CopyCode => !layout.position.is_empty(),
            PlayCommand::NewPuzzle(_) | PlayCommand::NextPuzzle => {
                puzzle::SIDES.contains(&layout.size().get())
            }
            _ => true,
        }
    }

    pub(super) fn run_play(&mut self, command: PlayCommand) {
        if command != PlayCommand::CopyCode {
            self.show(View::Play);
        }
        let (layout, square) = (self.game.layout(), self.play.cursor(self.game.position().size()));
        self.play.shows_cursor |=
            matches!(command, PlayCommand::Queen | PlayCommand::Mark | PlayCommand::Block);
        match command {
            PlayCommand::Cursor(direction) => self.play.move_cursor(direction, layout.size()),
            PlayCommand::Queen => self.act_on(square),
            PlayCommand::Mark => self.make(Move::Paint(Brush::Cross, square)),
            PlayCommand::Block if self.play.tool.is_none() => {
                self.play.remark("Squares are blocked and freed in Puzzle > Edit puzzle.")
            }
            PlayCommand::Block => self.make(Move::Paint(Brush::Block, square)),
            PlayCommand::Hint => {
                if let Some(change) = self.play.hint(layout, &self.workers) {
                    self.make(change);
                }
            }
            PlayCommand::Solve => self.play.ask(Question::Finish, layout, &self.workers),
            PlayCommand::NewPuzzle(level) => self.ask_for_puzzle(level),
            PlayCommand::NextPuzzle => self.ask_for_puzzle(self.level()),
            PlayCommand::TodaysPuzzle => self.ask_for_todays_puzzle(),
            PlayCommand::Clear | PlayCommand::Restart if self.play.tool.is_none() => self.make(Move::Clear),
            PlayCommand::Clear | PlayCommand::Restart | PlayCommand::LeavePuzzle => self.make(Move::Wipe),
            PlayCommand::Turn => self.make(Move::Turn(Symmetry::QuarterTurn)),
            PlayCommand::Mirror => self.make(Move::Turn(Symmetry::MirrorLeftRight)),
            PlayCommand::WatchFromHere => self.show_position_in(View::Watch),
            PlayCommand::ShowSolutions => self.show_position_in(View::Solutions),
            PlayCommand::SaveCollection => self.open_sheet_of_collection(),
            PlayCommand::EditPuzzle => self.play.toggle_editing(),
            PlayCommand::CopyCode => {
                let clues = Some(layout.clues()).filter(|clues| !clues.is_blank());
                let code = puzzle_code::encode(&clues.as_ref().unwrap_or(layout).position);
                self.say(format!("Copied the code {code}"));
                self.requests.push(Request::Copy(code));
            }
            PlayCommand::Type => self.requests.push(Request::FocusField),
        }
        if command.starts_afresh() {
            self.requests.push(Request::FocusBoard);
        }
    }

    pub(super) fn take_typed(&mut self) {
        let Typed { text, .. } = std::mem::take(&mut self.play.typed);
        self.paste(&text);
        self.requests.push(Request::FocusBoard);
    }

    fn show_position_in(&mut self, view: View) {
        (self.settings.use_position, self.settings.other_size) = (!self.game.position().is_empty(), None);
        let position = self.game.position();
        let needs_repair = position.has_one_queen_a_row() && position.verdict() == Verdict::Conflict;
        if view == View::Watch && needs_repair && self.settings.strategy().is_complete() {
            self.settings.set(Setting::Strategy(REPAIRER));
        }
        self.solutions.show_own();
        self.show(view);
    }
}
