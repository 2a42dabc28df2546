//! Every answer in a key, checked against the printed question by plain programs that share no code with the app's.

use queens::Size;
use queens::internal::board::{Convention, Fill};
use queens::internal::cancel::Cancel;
use queens::internal::handout::{Exercise, Figure, Line, Question, Scene, Wording, variants};
use queens::internal::language::Language;
use queens::internal::trace::Fate;

use crate::plain_rules::{Place, attack};
use crate::user::numbers_in;

/// How the printed question says to go through the board.
#[derive(Clone, Copy)]
struct Reader {
    is_by_column: bool,
    first: usize,
}

fn pairs(queens: &[Place]) -> Vec<[Place; 2]> {
    let mut pairs = Vec::new();
    for (index, &one) in queens.iter().enumerate() {
        pairs.extend(queens[..index].iter().filter(|&&other| attack(one, other)).map(|&other| [other, one]));
    }
    pairs
}

/// Each board of an exercise, with its lines in English.
fn boards(exercise: &Exercise) -> Vec<(&Scene, Vec<String>)> {
    let Figure::Boards(boards) = &exercise.figure else { panic!("it has no boards") };
    let words = |(Line::Printed(words) | Line::Ruled(words)): &Line| Language::english().say(words);
    boards.iter().map(|board| (&board.board, board.lines.iter().map(words).collect())).collect()
}

impl Reader {
    /// The square at `along` in the row, or by column in the column, that is filled at `depth`.
    fn square(self, depth: usize, along: usize) -> Place {
        let [depth, along] = [depth, along].map(|index| index + self.first);
        if self.is_by_column { (along, depth) } else { (depth, along) }
    }

    fn place(self, square: queens::Square) -> Place {
        (square.row_number() - 1 + self.first, square.column_number() - 1 + self.first)
    }

    /// The queens of a board, in the order in which their lines are filled.
    fn queens(self, board: &Scene) -> Vec<Place> {
        let mut queens: Vec<_> = board.queens.iter().map(|&(square, _)| self.place(square)).collect();
        queens.sort_by_key(|&(row, column)| if self.is_by_column { column } else { row });
        queens
    }

    /// Calls `visit` after each move of backtracking, with whether it placed a queen, her square and the board.
    fn backtrack(self, side: usize, queens: &mut Vec<Place>, visit: &mut dyn FnMut(bool, Place, &[Place])) {
        for along in 0..side {
            let square = self.square(queens.len(), along);
            if queens.len() < side && queens.iter().all(|&queen| !attack(queen, square)) {
                queens.push(square);
                visit(true, square, queens);
                self.backtrack(side, queens, visit);
                queens.pop();
                visit(false, square, queens);
            }
        }
    }

    fn check_verdicts(self, question: &Exercise, answer: &Exercise) -> usize {
        let mut solutions = 0;
        for ((board, _), (_, lines)) in boards(question).into_iter().zip(boards(answer)) {
            let queens = self.queens(board);
            assert_eq!(queens.len(), board.size.get());
            let pairs = pairs(&queens);
            assert_eq!(lines[0], if pairs.is_empty() { "Yes." } else { "No." });
            let mut reasons = Vec::from_iter(pairs.iter().map(|&pair| self.reason(pair)));
            let mut given = lines[1..].to_vec();
            reasons.sort();
            given.sort();
            assert_eq!(given, reasons);
            solutions += usize::from(pairs.is_empty());
        }
        assert!(solutions < 3);
        solutions
    }

    fn reason(self, [(row, column), (other_row, other_column)]: [Place; 2]) -> String {
        let rows = format!("rows {} and {}", row.min(other_row), row.max(other_row));
        let columns = format!("columns {} and {}", column.min(other_column), column.max(other_column));
        let (queens, line) = if row == other_row {
            (columns, format!("row {row}"))
        } else if column == other_column {
            (rows, format!("column {column}"))
        } else {
            (if self.is_by_column { columns } else { rows }, "a diagonal".into())
        };
        format!("The queens in {queens} attack each other along {line}.")
    }

    /// Returns the puzzle's one solution.
    fn check_puzzle(
        self,
        question: &Exercise,
        answer: &Exercise,
        all_solutions: &[Vec<Place>],
    ) -> Vec<Place> {
        let (board, _) = boards(question)[0];
        let given = self.queens(board);
        let blocked: Vec<_> = board.blocked.iter().map(|square| self.place(square)).collect();
        let fits = |solution: &&Vec<Place>| {
            given.iter().all(|queen| solution.contains(queen))
                && !blocked.iter().any(|square| solution.contains(square))
        };
        let [solution] = Vec::from_iter(all_solutions.iter().filter(fits))[..] else {
            panic!("it has not one solution")
        };
        let (solved, lines) = &boards(answer)[0];
        assert_eq!(self.queens(solved), *solution);
        let added = solution.iter().filter(|queen| !given.contains(queen));
        let expected =
            Vec::from_iter(added.map(|(row, column)| format!("A queen goes on row {row}, column {column}.")));
        assert_eq!(*lines, expected);
        assert_eq!(numbers_in(&Language::english().say(&question.instructions)), [expected.len()]);
        solution.clone()
    }

    fn check_moves(self, question: &Exercise, answer: &Exercise, all_moves: &[(bool, Place, Vec<Place>)]) {
        let start = self.queens(boards(question)[0].0);
        let index = all_moves.iter().position(|(is_placed, _, board)| *is_placed && *board == start).unwrap();
        let (_, (row, column), _) = all_moves[index];
        assert_eq!(numbers_in(&Language::english().say(&question.instructions)), [row, column]);
        let (after, lines) = &boards(answer)[0];
        for (number, (is_placed, (row, column), _)) in (1..=5).zip(&all_moves[index + 1..]) {
            let deed = if *is_placed { "place a queen" } else { "take back the queen" };
            assert_eq!(lines[number - 1], format!("Move {number}: {deed} on row {row}, column {column}."));
        }
        assert_eq!(self.queens(after), all_moves[index + 5].2);
    }

    fn check_climb(self, question: &Exercise, answer: &Exercise) {
        let queens = self.queens(boards(question)[0].0);
        let mut moves = Vec::new();
        for (depth, &from) in queens.iter().enumerate() {
            for to in (0..queens.len()).map(|along| self.square(depth, along)).filter(|&to| to != from) {
                let mut moved = queens.clone();
                moved[depth] = to;
                moves.push((pairs(&moved).len(), from, to));
            }
        }
        moves.sort();
        let (fewest, from, to) = moves[0];
        assert!(fewest < moves[1].0 && fewest < pairs(&queens).len());
        let (board, lines) = &boards(answer)[0];
        assert_eq!(numbers_in(&lines[0]), [pairs(&queens).len()]);
        assert_eq!(numbers_in(&lines[1]), [from.0, from.1, to.0, to.1, fewest]);
        assert_eq!([board.arrows[0].from, board.arrows[0].to].map(|square| self.place(square)), [from, to]);
        let written = board.numbers.iter().chain(&board.figures);
        let mut written =
            Vec::from_iter(written.map(|&(square, pairs)| (pairs as usize, self.place(square))));
        let mut expected = Vec::from_iter(moves.iter().map(|&(pairs, _, to)| (pairs, to)));
        written.sort();
        expected.sort();
        assert_eq!(written, expected);
    }
}

fn assert_gives_nothing_away(question: &Exercise) {
    match &question.figure {
        Figure::Tree(tree, _) => assert!(tree.nodes.is_empty()),
        Figure::Boards(boards) => {
            for board in boards {
                let Scene { size, labels, queens, blocked, is_by_column, .. } = board.board.clone();
                assert_eq!(
                    board.board,
                    Scene { labels, queens, blocked, is_by_column, ..Scene::empty(size) }
                );
                assert!(board.lines.iter().all(|line| matches!(line, Line::Ruled(_))));
            }
        }
    }
}

#[test]
fn every_answer_is_right_and_no_question_shows_one() {
    let mut right_boards = 0;
    for side in 5..=10 {
        for (fill, first) in [(Fill::Rows, 1), (Fill::Rows, 0), (Fill::Columns, 1), (Fill::Columns, 0)] {
            let reader = Reader { is_by_column: fill == Fill::Columns, first };
            let mut all_moves = Vec::new();
            reader.backtrack(side, &mut Vec::new(), &mut |is_placed, square, board| {
                all_moves.push((is_placed, square, board.to_vec()));
            });
            let boards_of_moves = all_moves.iter().map(|(_, _, board)| board.clone());
            let all_solutions = Vec::from_iter(boards_of_moves.filter(|board| board.len() == side));
            for seed in 0..25 {
                let seed = seed + 100 * first as u64 + 1000 * u64::from(reader.is_by_column);
                for variant in &variants(Size::new(side).unwrap(), seed, 2, &Cancel::default()).unwrap() {
                    let wording =
                        Wording { variant, convention: Convention { fill, counts_from_zero: first == 0 } };
                    let [judge, puzzle, climb, moves, _] = Question::ALL.map(|question| {
                        assert_gives_nothing_away(&wording.question(question));
                        (wording.question(question), wording.answer(question))
                    });
                    right_boards += reader.check_verdicts(&judge.0, &judge.1);
                    let secret = reader.check_puzzle(&puzzle.0, &puzzle.1, &all_solutions);
                    assert!(boards(&judge.0).iter().all(|(board, _)| reader.queens(board) != secret));
                    reader.check_moves(&moves.0, &moves.1, &all_moves);
                    reader.check_climb(&climb.0, &climb.1);
                }
            }
        }
    }
    // Of the 3,600 boards to judge, two in five should be solutions.
    assert!((1200..1700).contains(&right_boards), "{right_boards}");
}

#[test]
fn the_tree_in_the_key_has_each_placement_with_its_fate() {
    let reader = Reader { is_by_column: false, first: 1 };
    let mut expected = Vec::new();
    reader.backtrack(4, &mut Vec::new(), &mut |is_placed, _, board| {
        let mut next_row = (0..4).map(|along| reader.square(board.len(), along));
        let fate = if board.len() == 4 {
            Fate::Solution
        } else if next_row.all(|square| board.iter().any(|&queen| attack(queen, square))) {
            Fate::DeadEnd
        } else {
            Fate::Visited
        };
        if is_placed {
            expected.push((board.to_vec(), fate));
        }
    });
    let variant = &variants(Size::EIGHT, 0, 1, &Cancel::default()).unwrap()[0];
    let answer = Wording { variant, convention: Convention::default() }.answer(Question::Tree);
    let Figure::Tree(tree, _) = answer.figure else { panic!("it has no tree") };
    let mut drawn: Vec<(Vec<Place>, Fate)> = Vec::new();
    for node in &tree.nodes {
        let above = node.parent.map_or(Vec::new(), |parent| drawn[parent].0.clone());
        drawn.push(([above, vec![reader.place(node.square)]].concat(), node.fate));
    }
    assert_eq!(drawn, expected);
}

#[test]
fn neighbours_differ_in_every_answer_and_a_seed_makes_the_same_sheets_again() {
    for side in 5..=10 {
        let make = |seed, count| variants(Size::new(side).unwrap(), seed, count, &Cancel::default()).unwrap();
        let class = make(7, 40);
        assert!(make(7, 3) == class[..3] && make(8, 3) != class[..3]);
        for question in [Question::Judge, Question::Puzzle, Question::Moves, Question::Climb] {
            let answer = |variant| Wording { variant, convention: Convention::default() }.answer(question);
            for pair in class.windows(2) {
                assert_ne!(boards(&answer(&pair[0])), boards(&answer(&pair[1])));
            }
        }
    }
}
