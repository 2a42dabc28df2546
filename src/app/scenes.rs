//! Positions and boards as the scenes that every view starts from.

use crate::board::{Arrangement, Layout, Position, Size, SquareSet};
use crate::scene::{Piece, Scene};

/// The queens of `given` are white, and those that attack each other are joined.
pub fn scene_of(position: &Position, given: Option<&Position>) -> Scene {
    let piece_on = |queen| match given {
        Some(given) if given.queens.contains(queen) => Piece::Own,
        _ => Piece::Found,
    };
    Scene {
        queens: position.queens().map(|queen| (queen, piece_on(queen))).collect(),
        blocked: given.map(|given| given.blocked.clone()).unwrap_or_default(),
        attacks: position.conflicts().iter().map(|conflict| [conflict.first, conflict.second]).collect(),
        ..Scene::empty(position.size())
    }
}

/// A game's board with nothing on it but its clues, queens and crosses.
pub fn scene_of_layout(layout: &Layout) -> Scene {
    let position = &layout.position;
    Scene { fixed: layout.fixed.clone(), crosses: layout.marks.clone(), ..scene_of(position, Some(position)) }
}

/// Returns `None` for a board too large to draw square by square.
pub fn thumbnail(board: &Arrangement, given: Option<&Position>) -> Option<Scene> {
    let mut position = Position::empty(Size::new(board.side()).ok()?);
    position.queens = board.queens().collect();
    Some(scene_of(&position, given))
}

/// Whether a board has all the queens of a position, and none on its blocked squares.
pub(super) fn keeps_to(board: &Arrangement, given: &Position) -> bool {
    given.size().get() == board.side()
        && board.queens().filter(|&queen| given.queens.contains(queen)).count() == given.queens.len()
        && !board.queens().any(|queen| given.blocked.contains(queen))
}

/// The board of a scene, to play on or to save. Ghosts are left out.
pub(super) fn layout_of(scene: &Scene) -> Layout {
    let mut position = Position::empty(scene.size);
    position.queens =
        scene.queens.iter().filter(|(_, piece)| *piece != Piece::Ghost).map(|(square, _)| *square).collect();
    position.blocked = scene.blocked.clone();
    Layout { position, fixed: scene.fixed.clone(), marks: SquareSet::default() }
}

/// Marks those of a puzzle's fixed queens that the scene shows as given.
pub(super) fn mark_fixed(scene: &mut Scene, fixed: &SquareSet) {
    scene.fixed = fixed.iter().filter(|&queen| scene.piece_on(queen) == Some(Piece::Own)).collect();
}
