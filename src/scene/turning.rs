//! A search by columns runs on the transposed board. This turns its scenes back to the board that the user sees.

use super::{Arrow, Scene};
use crate::board::{Convention, Square, SquareSet};

impl Scene {
    /// Takes a scene as the search has it, and returns it as the user sees it.
    pub fn turned(mut self, convention: Convention) -> Self {
        if !convention.is_by_column() {
            return self;
        }
        self.is_by_column = true;
        for set in
            [&mut self.attacked, &mut self.blocked, &mut self.crosses, &mut self.fixed, &mut self.tried]
        {
            *set = set.iter().map(Square::transposed).collect::<SquareSet>();
        }
        let pairs = [
            self.spotlight.as_mut_slice(),
            &mut self.grounds,
            self.dead_end.as_mut_slice(),
            &mut self.attacks,
        ];
        let squares = pairs
            .into_iter()
            .flat_map(|pairs| pairs.as_flattened_mut())
            .chain(self.queens.iter_mut().map(|(square, _)| square))
            .chain(self.numbers.iter_mut().chain(&mut self.figures).map(|(square, _)| square))
            .chain(self.arrows.iter_mut().flat_map(|Arrow { from, to, .. }| [from, to]))
            .chain(&mut self.new_crosses)
            .chain(&mut self.to_take_back)
            .chain(&mut self.tested)
            .chain(&mut self.cursor);
        for square in squares {
            *square = square.transposed();
        }
        self
    }
}
