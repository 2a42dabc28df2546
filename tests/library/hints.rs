//! Each hint's words and marks, checked as a player would: on the board as it stands, with no search.

use proptest::prelude::*;
use queens::internal::board::{Labels, Layout};
use queens::internal::cancel::Cancel;
use queens::internal::notation::puzzle_code;
use queens::internal::play::{Advice, Brush, Game, Hint, HintDepth, HintStage, Lane, Level, Move, puzzle};
use queens::{Size, Verdict};

use crate::plain_rules::{Place, attack, numbers, place_of, places};
use crate::reference::{self, has_queen_on, positions, seeded};
use crate::words;

/// The board as a player who follows the hints sees it.
#[derive(Clone, PartialEq)]
struct PlayerBoard {
    side: usize,
    queens: Vec<Place>,
    /// The squares that are blocked or crossed out.
    barred: Vec<Place>,
}

impl PlayerBoard {
    fn of(layout: &Layout) -> Self {
        let barred = places(layout.position.blocked().chain(layout.marks.iter()));
        Self { side: layout.size().get(), queens: places(layout.position.queens()), barred }
    }

    /// The same board with its lists in order, so that it can be compared.
    fn sorted(mut self) -> Self {
        self.queens.sort();
        self.barred.sort();
        self
    }

    /// What a stage says of this board, in English.
    fn said(&self, stage: &HintStage) -> words::Said {
        let labels = Labels::new(Size::new(self.side).unwrap(), false);
        words::said(&stage.statement.caption(labels))
    }

    /// Whether a queen could still go here.
    fn is_left(&self, place: Place) -> bool {
        !self.barred.contains(&place) && !self.queens.iter().any(|&queen| attack(queen, place))
    }

    /// The places of the row or column that the headline names first, which must be lit and lack a queen.
    fn line(&self, stage: &HintStage) -> Vec<Place> {
        let headline = self.said(stage).headline.to_lowercase();
        let number = numbers(&headline)[0];
        let is_row = headline.trim_start_matches("then ").starts_with("row");
        assert_eq!(stage.lane, Some(if is_row { Lane::Row(number - 1) } else { Lane::Column(number - 1) }));
        let line: Vec<_> =
            (1..=self.side).map(|other| if is_row { (number, other) } else { (other, number) }).collect();
        assert!(!self.queens.iter().any(|queen| line.contains(queen)), "{stage:?}");
        line
    }

    fn left_in(&self, line: &[Place]) -> Vec<Place> {
        line.iter().copied().filter(|&place| self.is_left(place)).collect()
    }

    /// Takes the step that a stage shows, if it holds. `counted` is the stage that counts the squares left.
    fn follow(&mut self, counted: &HintStage, stage: &HintStage) {
        let line = self.line(counted);
        let left = self.left_in(&line);
        assert_eq!(numbers(&self.said(counted).headline)[1], left.len(), "{counted:?}");
        assert_eq!(places(stage.grounds.iter().copied()), left, "{stage:?}");
        if let [only] = left[..] {
            self.follow_placement(stage, only);
        } else {
            self.follow_crosses(stage, &line, &left);
        }
    }

    /// Places a queen on the only square that is left in a line, which the stage must name and show.
    fn follow_placement(&mut self, stage: &HintStage, only: Place) {
        assert!(numbers(&self.said(stage).headline).ends_with(&[only.0, only.1]), "{stage:?}");
        assert_eq!(places(stage.ghosts.iter().copied()).last(), Some(&only), "{stage:?}");
        self.queens.push(only);
    }

    /// Adds the stage's new crosses, each of which must attack all the squares that are `left` in the line.
    fn follow_crosses(&mut self, stage: &HintStage, line: &[Place], left: &[Place]) {
        let mut new = places(stage.crosses.iter().copied());
        new.retain(|place| !self.barred.contains(place));
        for &cross in &new {
            assert!(self.is_left(cross) && !line.contains(&cross), "{stage:?}");
            assert!(left.iter().all(|&option| attack(cross, option)), "{stage:?}");
        }
        // The headline names a single cross and counts several. It counts the squares left from three on.
        let mut expected = if let [(row, column)] = new[..] { vec![row, column] } else { vec![new.len()] };
        if left.len() > 2 {
            expected.push(left.len());
        }
        assert_eq!(numbers(&self.said(stage).headline)[2..], expected, "{stage:?}");
        self.barred.extend(new);
    }

    /// Follows a supposed queen through `steps` to a line with no square left, and crosses her square out.
    fn follow_supposition(&mut self, first: &HintStage, steps: &[HintStage], last: &HintStage) {
        let [row, column] = numbers(&self.said(first).headline)[..] else { panic!("{first:?}") };
        assert!(self.is_left((row, column)));
        assert_eq!(numbers(&self.said(first).detail), [steps.len() + 1]);
        let mut trial = self.clone();
        trial.queens.push((row, column));
        for step in steps {
            trial.follow(step, step);
        }
        assert_eq!(places(last.ghosts.iter().copied()), trial.queens[self.queens.len()..]);
        assert!(trial.left_in(&trial.line(last)).is_empty(), "{last:?}");
        assert_eq!(numbers(&self.said(last).detail), [row, column], "{last:?}");
        self.barred.push((row, column));
    }

    /// Follows all the stages of a hint, and returns the level of their reasoning.
    fn follow_hint(&mut self, stages: &[HintStage]) -> Level {
        match stages {
            [first, steps @ .., last] if self.said(first).headline.starts_with("Suppose") => {
                self.follow_supposition(first, steps, last);
                Level::Hard
            }
            [first, second] => {
                self.follow(first, second);
                if second.crosses.is_empty() { Level::Easy } else { Level::Medium }
            }
            _ => panic!("{stages:?}"),
        }
    }
}

/// Plays the hint, and returns the level of its reasoning, or `None` if it appeals to a search.
fn check_and_play(game: &mut Game, hint: &Hint) -> Option<Level> {
    let mut board = PlayerBoard::of(game.layout());
    let stages = hint.stages();
    assert!(game.play(hint.change()), "{hint:?}");
    if stages.iter().any(|stage| board.said(stage).detail.contains("search") || stage.wrong.is_some()) {
        return None;
    }
    let level = board.follow_hint(&stages);
    assert!(PlayerBoard::of(game.layout()).sorted() == board.sorted(), "{stages:?}");
    Some(level)
}

fn game_of(layout: impl Into<Layout>) -> Game {
    let mut game = Game::new(Size::EIGHT);
    game.play(Move::replace(layout, false));
    game
}

fn hint_on(game: &Game) -> Option<Hint> {
    match Advice::on(game.layout(), HintDepth::Reasoning, &Cancel::default()).unwrap() {
        Advice::Hint(hint) => Some(hint),
        _ => None,
    }
}

/// Plays hints until the puzzle is solved, and returns the hardest level among them.
fn solve_by_hints(mut game: Game) -> Level {
    let mut hardest = Level::Easy;
    while let Some(hint) = hint_on(&game) {
        let Some(level) = check_and_play(&mut game, &hint) else { panic!("{hint:?} proves nothing") };
        hardest = hardest.max(level);
    }
    assert_eq!(game.position().verdict(), Verdict::Solution);
    hardest
}

#[test]
fn hints_alone_solve_a_puzzle_of_every_size_with_the_reasoning_of_its_level() {
    for side in puzzle::SIDES {
        for level in Level::ALL {
            let layout = puzzle::generate(Size::new(side).unwrap(), level, 13, &Cancel::default()).unwrap();
            assert_eq!(solve_by_hints(game_of(layout)), level, "size {side}");
        }
    }
}

#[test]
fn a_hint_skips_no_step() {
    let layout = Layout::puzzle(puzzle_code::decode("Q1-2341-T82M-2C83-A").unwrap());
    assert!(solve_by_hints(game_of(layout)) > Level::Easy);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn hints_build_on_right_crosses_and_first_point_out_a_wrong_one(
        side in 5..=11usize,
        level in prop::sample::select(&Level::ALL[..]),
        seed in 0..100_000u64,
        crosses in prop::collection::vec((0..11usize, 0..11usize), 0..12),
    ) {
        let layout = puzzle::generate(Size::new(side).unwrap(), level, seed, &Cancel::default()).unwrap();
        let answer = reference::solutions(&layout.position).remove(0);
        let mut game = game_of(layout);
        for (row, column) in crosses {
            let square = game.layout().size().square(row % side + 1, column % side + 1).unwrap();
            game.play(Move::Paint(Brush::Cross, square));
        }
        let wrong = |game: &Game| -> Vec<_> {
            game.layout().marks.iter().filter(|&cross| has_queen_on(&answer, cross)).collect()
        };
        while !wrong(&game).is_empty() {
            let before = wrong(&game);
            let hint = hint_on(&game).unwrap();
            prop_assert!(matches!(hint, Hint::WrongCross(cross) if before.contains(&cross)));
            game.play(hint.change());
            prop_assert_eq!(wrong(&game).len() + 1, before.len());
        }
        prop_assert!(solve_by_hints(game) <= level);
    }

    #[test]
    fn on_any_board_hints_are_true_and_end_in_a_solution_if_there_is_one(position in positions(1..=9)) {
        let mut game = game_of(position);
        let is_possible = !reference::solutions(&game.layout().clues().position).is_empty();
        while let Some(hint) = hint_on(&game) {
            let solutions = reference::solutions(game.position());
            let board = PlayerBoard::of(game.layout());
            let first = &hint.stages()[0];
            if board.said(first).headline.contains("no safe square") {
                let uncrossed = PlayerBoard { barred: places(game.position().blocked()), ..board.clone() };
                prop_assert!(uncrossed.left_in(&board.line(first)).is_empty());
            }
            match hint {
                Hint::Attacked { queen, by } => {
                    let queen = place_of(queen);
                    let attacker = place_of(by);
                    prop_assert!(queen != attacker && attack(queen, attacker));
                    prop_assert!(board.queens.contains(&queen) && board.queens.contains(&attacker));
                }
                Hint::InTheWay { .. } => prop_assert!(solutions.is_empty()),
                Hint::Choice { square, is_one_of_several } => {
                    prop_assert_eq!(is_one_of_several, solutions.len() > 1);
                    prop_assert!(solutions.iter().any(|columns| has_queen_on(columns, square)));
                }
                _ => {}
            }
            check_and_play(&mut game, &hint);
        }
        prop_assert_eq!(game.position().verdict() == Verdict::Solution, is_possible);
    }
}
