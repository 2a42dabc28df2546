//! "Predict the moves" takes just the moves that plain rules allow, and what it says against the others is
//! true.

use proptest::prelude::*;
use queens::Position;
use queens::internal::board::Labels;
use queens::internal::trace::{Ability, Quiz, Strategy};

use crate::plain_rules::{
    Place, all_places, attack, consistent, empty_rows, moved, numbers, pairs, places, safe_columns,
};
use crate::reference::{empty, positions, seeded};
use crate::tracing::{seed, start};
use crate::words;

/// How many of the other queens attack this place.
fn attackers(queens: &[Place], place: Place) -> usize {
    queens.iter().filter(|&&queen| queen != place && attack(queen, place)).count()
}

/// A student who knows the rules, and remembers what was tried.
struct Student<'a> {
    /// The name of the strategy.
    name: &'a str,
    position: &'a Position,
    /// The search's own queens, at each placement so far.
    tried: Vec<Vec<Place>>,
}

impl Student<'_> {
    fn squares(&self) -> Vec<Place> {
        all_places(self.position.size().get()).collect()
    }

    fn with_given(&self, own: &[Place]) -> Vec<Place> {
        [&places(self.position.queens()), own].concat()
    }

    fn options(&self, own: &[Place], row: usize) -> Vec<Place> {
        let queens = self.with_given(own);
        if self.name == "arc-consistency" && !own.is_empty() {
            return consistent(self.position, &queens).into_iter().filter(|place| place.0 == row).collect();
        }
        safe_columns(self.position, &queens, row).into_iter().map(|column| (row, column)).collect()
    }

    fn has_tried(&self, own: &[Place], place: Place) -> bool {
        self.tried.contains(&[own, &[place]].concat())
    }

    /// The rows in which the next queen of a tree search may go.
    fn next_rows(&self, own: &[Place]) -> Vec<usize> {
        // A search that has begun a row stays in it.
        if let Some((row, _)) = self.squares().into_iter().find(|&place| self.has_tried(own, place)) {
            return vec![row];
        }
        let mut rows: Vec<_> = empty_rows(self.position.size().get(), &self.with_given(own)).collect();
        let fewest = rows.iter().map(|&row| self.options(own, row).len()).min();
        let looks_ahead = matches!(self.name, "forward-checking" | "fewest-options" | "arc-consistency");
        if looks_ahead && fewest == Some(0) {
            rows.clear();
        } else if self.name == "fewest-options" {
            rows.retain(|&row| Some(self.options(own, row).len()) == fewest);
        } else {
            rows.truncate(1);
        }
        rows
    }

    fn first_untried(&self, own: &[Place], row: usize) -> Option<Place> {
        self.options(own, row).into_iter().find(|&place| !self.has_tried(own, place))
    }

    /// The right clicks in a tree search: a square for the next queen, or else the queen that comes back.
    fn moves_in_tree(&self, own: &[Place]) -> Vec<Place> {
        let rows = self.next_rows(own);
        let mut moves: Vec<_> = rows.into_iter().filter_map(|row| self.first_untried(own, row)).collect();
        if moves.is_empty() {
            moves.extend(own.last());
        }
        moves
    }

    /// The right clicks in a local search: the best squares, or in min-conflicts any queen to lift.
    fn local_moves(&self, own: &[Place]) -> Vec<Place> {
        let queens = self.with_given(own);
        let blocked = places(self.position.blocked());
        let mut open = self.squares();
        open.retain(|place| !blocked.contains(place) && !queens.contains(place));
        if let Some(row) = empty_rows(self.position.size().get(), &queens).next() {
            open.retain(|place| place.0 == row);
            return cheapest(open, |place| attackers(&queens, place));
        }
        if self.name == "min-conflicts" {
            return own.iter().copied().filter(|&queen| attackers(&queens, queen) > 0).collect();
        }
        open.retain(|place| own.iter().any(|queen| queen.0 == place.0));
        cheapest(open, |to| pairs(&moved(&queens, to)))
    }

    /// Whether the reason that the quiz gives against a click holds. One that is not known here does not.
    fn is_true(&self, reason: &str, own: &[Place], clicked: Place) -> bool {
        let queens = self.with_given(own);
        let said = numbers(reason);
        let empty: Vec<_> = empty_rows(self.position.size().get(), &queens).collect();
        let (row, column) = clicked;
        let best_move = || self.local_moves(own)[0];
        // The first of these phrases that the reason holds decides which claim it makes.
        let claims: &[(&str, &dyn Fn() -> bool)] = &[
            ("is blocked", &|| places(self.position.blocked()).contains(&clicked)),
            ("was given", &|| self.position.queens().any(|queen| queen.row_number() == row)),
            ("shares a row", &|| queens.contains(&(row, said[2]))),
            ("shares a column", &|| queens.contains(&(said[2], column))),
            ("shares a diagonal", &|| {
                queens
                    .iter()
                    .any(|queen| queen.0 == said[2] && queen.0.abs_diff(row) == queen.1.abs_diff(column))
            }),
            ("a square to try", &|| self.first_untried(own, said[0]).is_some()),
            ("no square left", &|| self.options(own, said[0]).is_empty()),
            ("no safe square left to try", &|| self.first_untried(own, said[0]).is_none()),
            ("placed last", &|| own.contains(&clicked)),
            ("never takes", &|| own.contains(&clicked)),
            ("tried already", &|| self.has_tried(own, clicked)),
            ("comes earlier", &|| self.first_untried(own, row).is_some_and(|place| place < clicked)),
            ("an arc has deleted", &|| !self.options(own, row).contains(&clicked)),
            ("from the top", &|| empty[0] < row),
            ("another has only", &|| {
                self.options(own, row).len() == said[0]
                    && empty.iter().any(|&other| self.options(own, other).len() == said[1])
            }),
            ("that move leaves", &|| said == [clicked, best_move()].map(|to| pairs(&moved(&queens, to)))),
            ("another square of its row", &|| {
                said[2..] == [clicked, best_move()].map(|place| attackers(&queens, place))
            }),
            ("a queen stands there", &|| own.contains(&clicked)),
            ("is not attacked", &|| own.contains(&clicked) && attackers(&queens, clicked) == 0),
            ("every row has its queen", &|| empty.is_empty()),
            ("it is the turn of", &|| empty[0] == said[0]),
        ];
        claims.iter().find(|(phrase, _)| reason.contains(*phrase)).is_some_and(|(_, holds)| holds())
    }
}

/// The places that tie for the lowest cost.
fn cheapest(mut places: Vec<Place>, cost: impl Fn(Place) -> usize) -> Vec<Place> {
    let lowest = places.iter().map(|&place| cost(place)).min();
    places.retain(|&place| Some(cost(place)) == lowest);
    places
}

/// Tries every wrong square at each turn, and then one of the right ones. Returns how many turns had a tie.
fn play(strategy: &Strategy, position: &Position, run: u64) -> usize {
    let size = position.size();
    let labels = Labels::new(position.size(), false);
    let mut student = Student { name: strategy.name, position, tried: Vec::new() };
    let mut quiz = Quiz::new((strategy.start)(position, seed(run).with("sideways", 2).with("restarts", 2)));
    let mut random = fastrand::Rng::with_seed(run);
    let mut ties = 0;
    while quiz.turn().is_some() && quiz.score().1 < 60 {
        let own = places(quiz.search().queens().into_iter());
        let (right_at_once, turns) = quiz.score();
        let right =
            if strategy.is_complete() { student.moves_in_tree(&own) } else { student.local_moves(&own) };
        for wrong in student.squares().into_iter().filter(|place| !right.contains(place)) {
            quiz.answer(size.square(wrong.0, wrong.1).unwrap());
            assert_eq!(
                quiz.score(),
                (right_at_once, turns + 1),
                "{} took {wrong:?} with {own:?}",
                strategy.name
            );
            let caption = words::said(&quiz.caption(labels));
            let reason = caption.headline.strip_prefix("No: ").unwrap();
            assert!(
                student.is_true(reason, &own, wrong),
                "{}: {reason} for {wrong:?} with {own:?}",
                strategy.name
            );
        }
        let chosen = right[random.usize(..right.len())];
        quiz.answer(size.square(chosen.0, chosen.1).unwrap());
        assert_eq!(
            (quiz.mistake(), quiz.score().1),
            (None, turns + 1),
            "{} refused {chosen:?} with {own:?}",
            strategy.name
        );
        let caption = words::said(&quiz.caption(labels));
        if quiz.turn().is_some() && strategy.name != "breadth-first" && !caption.detail.contains("restarted")
        {
            let is_taken = places(quiz.search().queens().into_iter()).contains(&chosen);
            assert_ne!(is_taken, own.contains(&chosen), "{} ignored {chosen:?}", strategy.name);
        }
        if !own.contains(&chosen) {
            student.tried.push([&own[..], &[chosen]].concat());
        }
        if right.len() > 1 {
            ties += 1;
        }
    }
    ties
}

#[test]
fn any_of_tied_moves_is_taken_and_the_search_goes_on_from_it() {
    for strategy in Strategy::all().filter(|strategy| strategy.can(Ability::TakesTurns)) {
        let ties: usize = (1..=7).map(|side| play(strategy, &empty(side), side as u64)).sum();
        assert_eq!(ties > 0, ["fewest-options", "hill-climbing", "min-conflicts"].contains(&strategy.name));
    }
}

#[test]
fn only_a_move_that_is_right_at_the_first_try_scores() {
    let size = empty(4).size();
    let mut quiz = Quiz::new(start("backtracking", &empty(4)));
    for (row, column) in [(1, 1), (2, 2), (2, 4), (2, 3), (2, 3)] {
        quiz.answer(size.square(row, column).unwrap());
    }
    assert_eq!(quiz.score(), (2, 3));
    while quiz.turn().is_some() {
        quiz.show_move();
    }
    let caption = words::said(&quiz.caption(Labels::new(size, false)));
    assert_eq!(caption.headline, "Your score: 2 of 12 moves right at the first try.");
    assert!(caption.detail.contains("completes solution 1") && quiz.search().progress().solved);
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_rules_hold_from_any_position(position in positions(4..=7), run in 0..1000u64) {
        for strategy in Strategy::all().filter(|strategy| strategy.can(Ability::TakesTurns)) {
            play(strategy, &position, run);
        }
    }
}
