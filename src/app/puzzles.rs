//! Keeps the puzzle that is being played in step with the board.

use chrono::NaiveDate;

use super::action::Request;
use super::play::Sitting;
use super::settings::View;
use super::state::App;
use crate::board::{Layout, Verdict};
use crate::play::{Level, Question};

fn today() -> NaiveDate {
    chrono::Local::now().date_naive()
}

impl App {
    pub(crate) fn has_won_today(&self) -> bool {
        self.records.has_won_on(&today().to_string())
    }

    /// Whether the board shows a puzzle solved.
    pub(crate) fn shows_solved_puzzle(&self) -> bool {
        self.play.sitting.is_some() && self.game.position().verdict() == Verdict::Solution
    }

    /// That of the puzzle on the board, or else the last that was asked for.
    pub(super) fn level(&self) -> Level {
        self.play.sitting.as_ref().and_then(|sitting| sitting.attempt.level).unwrap_or(self.settings.level)
    }

    pub(super) fn ask_for_puzzle(&mut self, level: Level) {
        self.settings.level = level;
        let question = Question::Puzzle(level, self.game.latest_clues().map(Box::new));
        self.play.ask(question, self.game.layout(), &self.workers);
    }

    pub(super) fn ask_for_todays_puzzle(&mut self) {
        self.play.ask(Question::PuzzleOf(today()), self.game.layout(), &self.workers);
    }

    pub(super) fn start_puzzle(&mut self, puzzle: Layout, day: Option<NaiveDate>) {
        // Asking for today's puzzle again must not cost the work done on it.
        if self.game.layout().clues() != puzzle {
            self.play_layout(puzzle);
        }
        self.play.tool = None;
        self.follow_puzzle();
        if let Some((sitting, day)) = self.play.sitting.as_mut().zip(day) {
            sitting.attempt.day = Some(day.to_string());
            sitting.store(&mut self.records);
        }
        if !self.game.layout().has_free_queens() {
            self.play.remark(if day.is_some() {
                "Today's puzzle, with exactly one solution."
            } else {
                "A new puzzle, with exactly one solution."
            });
        }
    }

    /// Call it after anything that may have changed the clues, or given help.
    pub(super) fn follow_puzzle(&mut self) {
        let clues = self.game.layout().puzzle_clues().filter(|_| self.play.tool.is_none());
        if let Some(left) =
            self.play.sitting.take_if(|sitting| !clues.as_ref().is_some_and(|clues| sitting.is_for(clues)))
        {
            left.store(&mut self.records);
        }
        if let Some(clues) = clues {
            let sitting = self.play.sitting.get_or_insert_with(|| Sitting::new(clues, &self.records));
            if self.game.is_aided() {
                sitting.note_aid();
            }
        }
    }

    pub(super) fn run_clock(&mut self, now: f64) {
        self.follow_puzzle();
        let is_covered = !self.dialogs.is_empty() || self.files.request.is_some();
        let is_watched = self.view() == View::Play && !is_covered && self.play.presence.is_here(now);
        if let Some(sitting) = &mut self.play.sitting {
            let pause =
                sitting.refresh(self.game.layout(), is_watched, now, &mut self.records, &self.workers);
            self.requests.extend(pause.map(Request::UpdateAfter));
        }
    }
}
