//! Each question of a worksheet and its answer, in words and on the true board.

use super::choices::Question;
use crate::app::scenes::scene_of;
use crate::board::{Convention, Labels, Position, Size, Square};
use crate::message::{Message, message};
use crate::scene::{Arrow, BoardWithLines, Exercise, Figure, Line, Scene};
use crate::trace::tree::Tree;
use crate::trace::{Step, WholeTree};
use crate::worksheet::{MOVES_ASKED_FOR, Variant, backtracking};

const SIDE_OF_TREE: usize = 4;

pub struct Wording<'a> {
    pub variant: &'a Variant,
    pub convention: Convention,
}

impl Question {
    pub(crate) fn title(self) -> Message {
        match self {
            Self::Judge => message!("worksheet-judge"),
            Self::Puzzle => message!("worksheet-puzzle"),
            Self::Moves => message!("worksheet-moves"),
            Self::Tree => message!("worksheet-tree"),
            Self::Climb => message!("worksheet-climb"),
        }
    }
}

impl Wording<'_> {
    pub fn question(&self, question: Question) -> Exercise {
        let fill = self.convention.fill;
        let Variant { to_judge, puzzle, moves, climb } = self.variant;
        let (instructions, figure) = match question {
            Question::Judge => {
                let lines = || {
                    let labels =
                        [message!("worksheet-is-solution"), message!("worksheet-why-not"), Message::NONE];
                    labels.map(Line::Ruled).into()
                };
                let boards =
                    to_judge.iter().map(|board| BoardWithLines { board: self.bare(board), lines: lines() });
                (message!("worksheet-judge.how"), Figure::Boards(boards.collect()))
            }
            Question::Puzzle => {
                let queens = puzzle.clues.size().get() - puzzle.clues.queens.len();
                (message!("worksheet-puzzle.how", queens), alone(self.bare(&puzzle.clues), Vec::new()))
            }
            Question::Moves => {
                let latest = moves.board.queens().last().unwrap_or_default();
                let square = self.name_of(latest, &moves.board);
                let lines = (1..=MOVES_ASKED_FOR)
                    .map(|number| Line::Ruled(message!("worksheet-move-number", number)));
                (
                    message!("worksheet-moves.how", fill, square),
                    alone(self.bare(&moves.board), lines.collect()),
                )
            }
            Question::Tree => {
                let (tree, labels) = self.tree();
                (
                    message!("worksheet-tree.how", fill),
                    Figure::Tree(Tree { nodes: Vec::new(), ..tree }, labels),
                )
            }
            Question::Climb => {
                let labels = [
                    message!("worksheet-pairs-now"),
                    message!("worksheet-best-from"),
                    message!("worksheet-best-to"),
                    message!("worksheet-pairs-after"),
                ];
                (
                    message!("worksheet-climb.how", fill),
                    alone(self.bare(&climb.board), labels.map(Line::Ruled).into()),
                )
            }
        };
        Exercise { title: question.title(), instructions, figure }
    }

    pub fn answer(&self, question: Question) -> Exercise {
        let figure = match question {
            Question::Judge => {
                Figure::Boards(self.variant.to_judge.iter().map(|board| self.verdict(board)).collect())
            }
            Question::Puzzle => self.solved_puzzle(),
            Question::Moves => self.next_moves(),
            Question::Tree => {
                let (tree, labels) = self.tree();
                Figure::Tree(tree, labels)
            }
            Question::Climb => self.best_move(),
        };
        Exercise { title: question.title(), instructions: Message::NONE, figure }
    }

    fn labels(&self, size: Size) -> Labels {
        Labels::new(size, false).following(self.convention)
    }

    fn name_of(&self, square: Square, board: &Position) -> Message {
        self.labels(board.size()).for_search().square_name(square)
    }

    /// Turns a scene of the search's board into the one that is printed.
    fn printed(&self, scene: Scene) -> Scene {
        Scene { labels: Some(self.labels(scene.size)), ..scene.turned(self.convention) }
    }

    /// The queens and the blocked squares, with no mark that would give anything away.
    fn bare(&self, board: &Position) -> Scene {
        self.printed(Scene { attacks: Vec::new(), blocked: board.blocked.clone(), ..scene_of(board, None) })
    }

    fn verdict(&self, board: &Position) -> BoardWithLines {
        let mut lines = Vec::new();
        for conflict in self.convention.turn(board).conflicts() {
            lines.push(message!("as-sentence", clause = self.labels(board.size()).conflict_clause(conflict)));
        }
        lines.insert(0, if lines.is_empty() { message!("worksheet-yes") } else { message!("worksheet-no") });
        BoardWithLines { board: self.printed(scene_of(board, None)), lines: printed(lines) }
    }

    fn solved_puzzle(&self) -> Figure {
        let puzzle = &self.variant.puzzle;
        let added = puzzle.solution.queens().filter(|&queen| !puzzle.clues.queens.contains(queen));
        let lines =
            added.map(|queen| message!("worksheet-queen-on", square = self.name_of(queen, &puzzle.clues)));
        alone(self.bare(&puzzle.solution), printed(lines))
    }

    fn next_moves(&self) -> Figure {
        let moves = &self.variant.moves;
        let mut lines = Vec::new();
        for (number, step) in (1_usize..).zip(&moves.moves) {
            lines.extend(match *step {
                Step::Place(to) => {
                    Some(message!("worksheet-place", number, square = self.name_of(to, &moves.board)))
                }
                Step::TakeBack(from) => {
                    Some(message!("worksheet-take-back", number, square = self.name_of(from, &moves.board)))
                }
                Step::Test { .. } | Step::Look | Step::Change => None,
            });
        }
        lines.push(message!("worksheet-board-after"));
        alone(self.bare(&moves.board_after), printed(lines))
    }

    /// The tree of every queen placed, and the labels for it.
    fn tree(&self) -> (Tree, Labels) {
        let size = Size::new(SIDE_OF_TREE).expect("the side is small");
        let whole =
            WholeTree::of_placements(&*backtracking(size)).expect("so small a tree is laid out whole");
        (whole.finished(), self.labels(size).for_search())
    }

    fn best_move(&self) -> Figure {
        let climb = &self.variant.climb;
        let (to, fewest) = climb.best;
        let from = climb.board.queens().find(|queen| queen.row == to.row).unwrap_or(to);
        let scene = Scene {
            attacks: Vec::new(),
            numbers: vec![climb.best],
            figures: climb.pairs_after.iter().copied().filter(|&weighed| weighed != climb.best).collect(),
            arrows: vec![Arrow { from, to, is_made: true }],
            ..scene_of(&climb.board, None)
        };
        let [from, to] = [from, to].map(|square| self.name_of(square, &climb.board));
        let lines = [
            message!("worksheet-has-pairs", pairs = climb.board.attacking_pairs().count()),
            message!("worksheet-best-is", from, to, pairs = fewest),
            message!("numbers-are-pairs", fill = self.convention.fill),
        ];
        alone(self.printed(scene), printed(lines))
    }
}

fn alone(board: Scene, lines: Vec<Line>) -> Figure {
    Figure::Boards(vec![BoardWithLines { board, lines }])
}

fn printed(lines: impl IntoIterator<Item = Message>) -> Vec<Line> {
    lines.into_iter().map(Line::Printed).collect()
}
