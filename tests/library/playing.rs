//! Play and Puzzles below the window: moves and undo, counts of completions, and generated puzzles.

use proptest::prelude::*;
use queens::internal::board::{Layout, Symmetry};
use queens::internal::cancel::Cancel;
use queens::internal::jobs::{Completions, WantedFacts, Ways};
use queens::internal::notation::{LayoutChange, puzzle_code};
use queens::internal::play::{Brush, Collection, Game, Grade, Level, Move, Retreat, puzzle};
use queens::{Position, Size};

use crate::reference::{self, Columns, empty, has_queen_on, positions, seeded, with_queens};
use crate::words::english;

fn completions(position: Position) -> Completions {
    let wanted = WantedFacts { through: true, retreat: true };
    Completions::of(&position.into(), wanted, &Cancel::default(), |_| {}).unwrap()
}

fn moves() -> impl Strategy<Value = Move> {
    let square =
        || (1..=6usize, 1..=6usize).prop_map(|(row, column)| Size::EIGHT.square(row, column).unwrap());
    prop_oneof![
        4 => square().prop_map(Move::Queen),
        1 => square().prop_map(Move::FixedQueen),
        1 => (square(), square()).prop_map(|(from, to)| Move::Shift { from, to }),
        1 => square().prop_map(|square| Move::Paint(Brush::Cross, square)),
        1 => square().prop_map(|square| Move::Paint(Brush::Block, square)),
        1 => prop::sample::select(&Symmetry::ALL[..]).prop_map(Move::Turn),
        1 => Just(Move::Clear),
        1 => positions(6..=9).prop_map(|position| Move::replace(position, true)),
    ]
}

#[test]
fn solutions_through_each_square_and_nauck_s_position() {
    assert_eq!(completions(empty(8)).through.unwrap()[..8], [4, 8, 16, 18, 18, 16, 8, 4]);
    assert_eq!(completions(with_queens(8, &[(5, 2), (4, 4)])).ways, Ways::Exactly(2));
}

#[test]
fn a_board_too_large_to_count_says_at_least() {
    assert!(matches!(
        completions(with_queens(40, &[(1, 1)])),
        Completions { ways: Ways::AtLeast(1..), through: None, .. }
    ));
}

#[test]
fn every_puzzle_has_one_solution_its_level_and_three_queens_to_place() {
    for side in puzzle::SIDES {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            let seeds = if side < 10 { 5 } else { 1 };
            for seed in 0..seeds {
                let Layout { position, fixed, .. } =
                    puzzle::generate(Size::new(side).unwrap(), level, seed, &Cancel::default()).unwrap();
                assert_eq!(reference::solutions(&position).len(), 1, "{position:?}");
                assert_eq!(Grade::of(&position, &Cancel::default()), Ok(Grade::Level(level)));
                assert!(fixed.len() == position.queens().count() && fixed.len() + 3 <= side);
            }
        }
    }
}

#[test]
fn two_puzzles_in_a_row_have_different_answers() {
    let cancel = Cancel::default();
    for side in [5, 6, 8] {
        let size = Size::new(side).unwrap();
        for level in Level::ALL {
            let last = puzzle::generate(size, level, 1, &cancel).unwrap().position;
            let next = puzzle::unlike(Some(&last), size, level, 1, &cancel).unwrap().position;
            assert_ne!(reference::solutions(&last), reference::solutions(&next));
            assert_eq!(Grade::of(&next, &cancel), Ok(Grade::Level(level)));
        }
    }
}

/// Everyone must get these, with whichever release they have.
#[test]
fn the_puzzles_of_a_week_never_change() {
    let week = "2026-12-21".parse::<chrono::NaiveDate>().unwrap().iter_days().take(7);
    let line = |day| {
        let puzzle = puzzle::of_the_day(day, &Cancel::default()).unwrap();
        format!("{day} {}\n", puzzle_code::encode(&puzzle.position))
    };
    assert_eq!(week.map(line).collect::<String>(), include_str!("../stored/puzzles-of-the-day.txt"));
}

#[test]
fn a_repeat_is_recognised() {
    let mut collection = Collection::default();
    let sentences = [[0, 2, 4, 1, 3], [1, 4, 2, 0, 3], [3, 0, 2, 4, 1], [0, 2, 4, 1, 3]]
        .map(|solution| english(&collection.add(&solution).message()));
    assert_eq!(
        sentences[1..],
        [
            "This is your solution 2, and from a new family.",
            "New to you, and a mirror image of your solution 2.",
            "You have found this one before: it is your solution 1.",
        ]
    );
    let size = Size::new(5).unwrap();
    assert_eq!((collection.of_size(size).count(), collection.families(size)), (3, 2));
}

#[test]
fn help_is_remembered_through_undo_until_the_board_is_empty() {
    let mut game = Game::new(Size::EIGHT);
    let queen = |row, column| Move::Queen(Size::EIGHT.square(row, column).unwrap());
    game.play(queen(1, 1));
    game.play(queen(2, 5));
    game.note_aid();
    game.undo();
    assert!(game.is_aided());
    game.play(Move::Clear);
    assert!(!game.is_aided());
    game.undo();
    assert!(game.is_aided());
}

#[test]
fn only_sizes_in_a_row_and_the_squares_of_one_stroke_share_a_step() {
    let square = |column| Size::EIGHT.square(1, column).unwrap();
    let resize = |side| Move::Resize(Size::new(side).unwrap());
    let steps = |moves: &[Move]| {
        let mut game = Game::new(Size::EIGHT);
        for change in moves {
            game.play(change.clone());
        }
        game.moments().1
    };
    let stroke = [Move::Paint(Brush::Cross, square(1)), Move::PaintOn(square(2)), Move::PaintOn(square(3))];
    assert_eq!(steps(&[resize(9), resize(10), resize(10), resize(11)]), 1);
    assert_eq!(steps(&[resize(9), resize(8)]), 0);
    assert_eq!(steps(&[resize(9), Move::replace(with_queens(9, &[(1, 1)]), false), resize(10)]), 3);
    assert_eq!(steps(&[stroke.clone(), stroke.clone()].concat()), 2);
    assert_eq!(steps(&[stroke[0].clone(), Move::Queen(square(8)), stroke[1].clone()]), 2);
    assert_eq!(steps(&[&[Move::Queen(square(1))], &stroke[..]].concat()), 2);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn undo_and_redo_are_inverse(moves in prop::collection::vec(moves(), 0..30)) {
        let mut game = Game::new(Size::EIGHT);
        let mut layouts = vec![game.layout().clone()];
        for change in moves {
            if game.play(change) {
                layouts.push(game.layout().clone());
            }
        }
        for layout in layouts.iter().rev() {
            prop_assert_eq!(game.layout(), layout);
            game.undo();
        }
        for layout in &layouts {
            prop_assert_eq!(game.layout(), layout);
            game.redo();
        }
        prop_assert!(!game.can_redo());
    }

    #[test]
    fn a_layout_comes_back_from_its_change(moves in prop::collection::vec(moves(), 0..30)) {
        let mut game = Game::new(Size::EIGHT);
        for change in moves {
            let before = game.layout().clone();
            game.play(change);
            let json = serde_json::to_string(&LayoutChange::between(Some(&before), game.layout())).unwrap();
            let change: LayoutChange = serde_json::from_str(&json).unwrap();
            prop_assert_eq!(&change.applied_to(Some(&before)).unwrap(), game.layout());
        }
    }

    #[test]
    fn a_grade_tells_how_many_solutions_there_are_however_the_board_is_turned(position in positions(4..=8)) {
        let grade = |position: &Position| Grade::of(position, &Cancel::default()).unwrap();
        let count = match grade(&position) {
            Grade::NoSolution => 0,
            Grade::Level(_) | Grade::BeyondHard => 1,
            Grade::SeveralSolutions => 2,
        };
        prop_assert_eq!(count, reference::solutions(&position).len().min(2));
        let mut game = Game::new(position.size());
        game.play(Move::replace(position.clone(), false));
        game.play(Move::Turn(Symmetry::QuarterTurn));
        prop_assert_eq!(grade(game.position()), grade(&position));
    }

    #[test]
    fn no_fewer_queens_would_do_than_those_to_take_back(position in positions(4..=9)) {
        if let Some(Retreat::TakeBack { queens, fewest }) = completions(position.clone()).retreat {
            let mut bare = position.clone();
            for queen in position.queens() {
                bare.clear(queen);
            }
            let misplaced = |solution: &Columns| {
                position.queens().filter(|&queen| !has_queen_on(solution, queen)).count()
            };
            prop_assert_eq!(reference::solutions(&bare).iter().map(misplaced).min(), Some(queens.len()));
            prop_assert!(fewest);
        }
    }
}
