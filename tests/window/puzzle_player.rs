//! The verbs with which a `User` plays puzzles.

use queens::internal::app::PuzzlePage;

use crate::plain_rules::{Place, all_places, place_of};
use crate::user::User;

/// The code of an 8×8 puzzle.
pub const CODE: &str = "Q1-2341-T82M-2C83-A";

impl User {
    /// The squares of the puzzle's answer that have no queen yet, found by a search.
    pub fn unplaced_answer(&mut self) -> Vec<Place> {
        let position = self.waits().layout().position;
        let solution = queens::finish(&position).unwrap();
        let filled_rows: Vec<_> = position.queens().map(|queen| queen.row_number()).collect();
        (1..).zip(solution.columns()).filter(|(row, _)| !filled_rows.contains(row)).collect()
    }

    /// Places the rest of the answer, with one click for each queen.
    pub fn wins(&mut self) -> &mut Self {
        let answer = self.unplaced_answer();
        self.places(&answer)
    }

    /// Reaches each square with the arrow keys, by way of the top left corner, and presses Enter there.
    pub fn places_by_key(&mut self, squares: &[Place]) -> &mut Self {
        let side = self.layout().size().get();
        for &(row, column) in squares {
            let to_corner = "Up Left ".repeat(side);
            let down = "Down ".repeat(row - 1);
            let right = "Right ".repeat(column - 1);
            self.presses(&format!("{to_corner}{down}{right}Enter"));
        }
        self
    }

    #[track_caller]
    pub fn has_had_no_help(&mut self) -> &mut Self {
        let PuzzlePage::Game(game) = self.waits().app().puzzles().page() else { panic!("no game is open") };
        assert!(!game.attempt().aided && !self.can_see("You have had help"));
        self
    }

    /// The time that stands after these words, in seconds.
    pub fn time(&self, words: &str) -> u32 {
        let texts = self.texts();
        let (_, time) = texts.iter().find_map(|text| text.split_once(words)).unwrap();
        let (minutes, seconds) = time.split_once(':').unwrap();
        60 * minutes.parse::<u32>().unwrap() + seconds[..2].parse::<u32>().unwrap()
    }

    /// The squares that have neither a queen nor a block.
    pub fn open_squares(&self) -> Vec<Place> {
        let position = self.layout().position;
        let taken: Vec<_> = position.queens().chain(position.blocked()).map(place_of).collect();
        all_places(position.size().get()).filter(|square| !taken.contains(square)).collect()
    }

    /// The squares whose label has these words, such as "marked".
    pub fn squares_that_are(&self, state: &str) -> Vec<Place> {
        let mut squares = Vec::new();
        for text in self.texts() {
            if let Some(rest) = text.strip_prefix("Row ")
                && let Some((row, rest)) = rest.split_once(", column ")
                && let Some((column, states)) = rest.split_once(": ")
                && states.contains(state)
            {
                squares.push((row.parse().unwrap(), column.parse().unwrap()));
            }
        }
        squares
    }

    /// Waits for the notice that a code was copied, and returns that code.
    pub fn copied_code(&mut self) -> String {
        let texts = self.sees("Copied the code Q1-").texts();
        let notice = texts.iter().find(|text| text.starts_with("Copied")).unwrap();
        notice.rsplit(' ').next().unwrap().into()
    }
}
