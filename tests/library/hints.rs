//! Each hint's words and marks, checked as a player would: on the board as it stands, with no search.

use proptest::prelude::*;
use queens::internal::board::{Labels, Layout};
use queens::internal::cancel::Cancel;
use queens::internal::notation::puzzle_code;
use queens::internal::play::{Advice, Brush, Game, Hint, HintStage, Lane, Level, Move, puzzle};
use queens::{Size, Verdict};

use crate::plain_rules::{Place, attack, numbers, places};
use crate::reference::{self, positions, seeded};

#[derive(Clone)]
struct Board {
    side: usize,
    queens: Vec<Place>,
    /// Blocked or crossed out.
    barred: Vec<Place>,
}

impl Board {
    fn of(layout: &Layout) -> Self {
        let barred = places(layout.position.blocked().chain(layout.marks.iter()));
        Self { side: layout.size().get(), queens: places(layout.position.queens()), barred }
    }

    fn is_left(&self, place: Place) -> bool {
        !self.barred.contains(&place) && !self.queens.iter().any(|&queen| attack(queen, place))
    }

    /// The places of the row or column that the headline names first, which must be lit and lack a queen.
    fn line(&self, stage: &HintStage) -> Vec<Place> {
        let headline = stage.caption.headline.to_lowercase();
        let (number, is_row) =
            (numbers(&headline)[0], headline.trim_start_matches("then ").starts_with("row"));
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
        let (line, said) = (self.line(counted), numbers(&stage.caption.headline));
        let left = self.left_in(&line);
        assert_eq!(numbers(&counted.caption.headline)[1], left.len(), "{counted:?}");
        assert_eq!(places(stage.grounds.iter().copied()), left, "{stage:?}");
        if let [only] = left[..] {
            assert!(
                said.ends_with(&[only.0, only.1])
                    && places(stage.ghosts.iter().copied()).last() == Some(&only),
                "{stage:?}"
            );
            return self.queens.push(only);
        }
        let new: Vec<_> = places(stage.crosses.iter().copied())
            .into_iter()
            .filter(|place| !self.barred.contains(place))
            .collect();
        for &cross in &new {
            assert!(
                self.is_left(cross)
                    && !line.contains(&cross)
                    && left.iter().all(|&option| attack(cross, option)),
                "{stage:?}"
            );
        }
        let named = if let [(row, column)] = new[..] { vec![row, column] } else { vec![new.len()] };
        assert_eq!(
            said[2..],
            [named, Vec::from_iter((left.len() > 2).then_some(left.len()))].concat(),
            "{stage:?}"
        );
        self.barred.extend(new);
    }
}

/// Plays the hint, and returns the level of its reasoning, or `None` if it appeals to a search.
fn check_and_play(game: &mut Game, hint: &Hint) -> Option<Level> {
    let (mut board, stages) =
        (Board::of(game.layout()), hint.stages(Labels::new(game.layout().size(), false)));
    let appeals = stages.iter().any(|stage| stage.caption.detail.contains("search") || stage.wrong.is_some());
    let level = match &stages[..] {
        _ if appeals => None,
        [first, steps @ .., last] if first.caption.headline.starts_with("Suppose") => {
            let [row, column] = numbers(&first.caption.headline)[..] else { panic!("{first:?}") };
            assert!(board.is_left((row, column)) && numbers(&first.caption.detail) == [steps.len() + 1]);
            let mut trial = Board { queens: [&board.queens[..], &[(row, column)]].concat(), ..board.clone() };
            steps.iter().for_each(|step| trial.follow(step, step));
            assert_eq!(places(last.ghosts.iter().copied()), trial.queens[board.queens.len()..]);
            assert!(
                trial.left_in(&trial.line(last)).is_empty() && numbers(&last.caption.detail) == [row, column],
                "{last:?}"
            );
            board.barred.push((row, column));
            Some(Level::Hard)
        }
        [first, second] => {
            board.follow(first, second);
            Some(if second.crosses.is_empty() { Level::Easy } else { Level::Medium })
        }
        _ => panic!("{stages:?}"),
    };
    assert!(game.play(hint.change()), "{hint:?}");
    let sorted = |Board { mut queens, mut barred, .. }| (queens.sort(), barred.sort(), queens, barred);
    assert!(appeals || sorted(Board::of(game.layout())) == sorted(board), "{stages:?}");
    level
}

fn game_of(layout: impl Into<Layout>) -> Game {
    let mut game = Game::new(Size::EIGHT);
    game.play(Move::replace(layout, false));
    game
}

fn hint_on(game: &Game) -> Option<Hint> {
    if let Advice::Hint(hint) = Advice::on(game.layout(), &Cancel::default()).unwrap() {
        Some(hint)
    } else {
        None
    }
}

/// The hardest reasoning that it takes.
fn solve_by_hints(mut game: Game) -> Level {
    let mut hardest = Level::Easy;
    while let Some(hint) = hint_on(&game) {
        hardest = hardest
            .max(check_and_play(&mut game, &hint).unwrap_or_else(|| panic!("{hint:?} proves nothing")));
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
        let (answer, mut game) = (reference::solutions(&layout.position).remove(0), game_of(layout));
        for (row, column) in crosses {
            game.play(Move::Paint(Brush::Cross, game.layout().size().square(row % side + 1, column % side + 1).unwrap()));
        }
        let wrong = |game: &Game| -> Vec<_> {
            game.layout().marks.iter().filter(|cross| usize::from(answer[cross.row_number() - 1]) + 1 == cross.column_number()).collect()
        };
        while !wrong(&game).is_empty() {
            let (before, hint) = (wrong(&game), hint_on(&game).unwrap());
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
            let (solutions, board) = (reference::solutions(game.position()), Board::of(game.layout()));
            let first = &hint.stages(Labels::new(game.layout().size(), false))[0];
            let uncrossed = Board { barred: places(game.position().blocked()), ..board.clone() };
            prop_assert!(!first.caption.headline.contains("no safe square") || uncrossed.left_in(&board.line(first)).is_empty());
            match hint {
                Hint::Attacked { queen, by } => {
                    let ends = places([queen, by].into_iter());
                    prop_assert!(ends[0] != ends[1] && attack(ends[0], ends[1]) && ends.iter().all(|end| board.queens.contains(end)));
                }
                Hint::InTheWay { .. } => prop_assert!(solutions.is_empty()),
                Hint::Choice { square, is_one_of_several } => {
                    prop_assert_eq!(is_one_of_several, solutions.len() > 1);
                    prop_assert!(solutions.iter().any(|columns| usize::from(columns[square.row_number() - 1]) + 1 == square.column_number()));
                }
                _ => {}
            }
            check_and_play(&mut game, &hint);
        }
        prop_assert_eq!(game.position().verdict() == Verdict::Solution, is_possible);
    }
}
