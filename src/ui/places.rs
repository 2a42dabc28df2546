//! Where the board, its sentences and the strip under them stand. None moves when the sentences change.

use eframe::egui::{Rangef, Rect, Vec2, pos2, vec2};

/// The room for the labels and the numbers around a board.
const MARGIN: f32 = 24.0;
const GAP_UNDER_BOARD: f32 = 8.0;
/// The height that the sentences have at least, and at most where the board cannot use the room.
const CAPTION_HEIGHT: Rangef = Rangef { min: 60.0, max: 104.0 };
const NARROWEST_STRIP: f32 = 480.0;
const SMALLEST_BOARD: f32 = 40.0;

pub struct Places {
    pub board: Rect,
    pub caption: Rect,
    pub strip: Rect,
}

/// The heights that are needed under a board, besides that of its sentences.
#[derive(Clone, Copy)]
pub struct UnderBoard {
    pub numbers: f32,
    pub strip: f32,
}

impl Places {
    /// Makes the board as large as fits above its sentences, with its centre as near to `middle` as it can be.
    pub fn stacked(area: Rect, middle: f32, under: UnderBoard) -> Self {
        let height =
            area.height() - MARGIN - under.numbers - GAP_UNDER_BOARD - CAPTION_HEIGHT.min - under.strip;
        let side = height.min(area.width() - 2.0 * MARGIN).max(SMALLEST_BOARD);
        let caption_height = CAPTION_HEIGHT.clamp(CAPTION_HEIGHT.min + height - side);
        let spare = (height - side - caption_height + CAPTION_HEIGHT.min).max(0.0);

        let strip_width = side.max(NARROWEST_STRIP).min(area.width());
        let half_width = (side / 2.0 + MARGIN).max(strip_width / 2.0);
        let middle = middle.min(area.right() - half_width).max(area.left() + half_width);
        let centred = |top: f32, size: Vec2| Rect::from_min_size(pos2(middle - size.x / 2.0, top), size);
        let board = centred(area.top() + MARGIN + spare / 2.0, Vec2::splat(side));
        let caption_width = 2.0 * (middle - area.left()).min(area.right() - middle);
        let caption_top = board.bottom() + under.numbers + GAP_UNDER_BOARD;
        let caption = centred(caption_top, vec2(caption_width, caption_height));
        Self { board, caption, strip: centred(caption.bottom(), vec2(strip_width, under.strip)) }
    }

    /// Puts the board at the left of a low area, and the rest beside it.
    pub fn side_by_side(area: Rect, under: UnderBoard) -> Self {
        let side =
            (area.height() - MARGIN - under.numbers - 4.0).min(area.width() * 0.35).max(SMALLEST_BOARD);
        let board = Rect::from_min_size(area.min + Vec2::splat(MARGIN), Vec2::splat(side));
        let beside = area.with_min_x(board.right() + MARGIN + GAP_UNDER_BOARD);
        let (caption, strip) = beside.split_top_bottom_at_y(beside.bottom() - under.strip);
        let spare = (caption.height() - CAPTION_HEIGHT.max).max(0.0);
        Self { board, caption: caption.with_min_y(caption.top() + 6.0 + spare / 2.0), strip }
    }
}
