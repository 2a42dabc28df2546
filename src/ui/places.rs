//! Where the board, its sentences and the strip under them stand. None moves when the sentences change.

use eframe::egui::{Rect, Vec2, pos2, vec2};

/// An area narrower than this has its sentences in smaller type.
const NARROW_AREA: f32 = 480.0;
/// A board smaller than this takes room from the sentences and the strip.
const COMFORTABLE: f32 = 270.0;
/// A board smaller than this does without the strip, whose commands are all in the menus.
const CRAMPED: f32 = 130.0;
/// The least width of the sentences, where they stand beside the board.
const NARROWEST_COLUMN: f32 = 150.0;
/// The room for the labels around a small board.
pub const SMALL_MARGIN: f32 = 21.0;
const GAP_UNDER_BOARD: f32 = 10.0;
const LOWEST_STRIP: f32 = 30.0;

pub struct Places {
    pub board: Rect,
    pub caption: Rect,
    pub strip: Rect,
    /// The size of the first sentence's type.
    pub type_size: f32,
}

/// The room that is kept around a board with its sentences under it.
struct Spacing {
    type_size: f32,
    /// The room for the labels of the rows and columns.
    margin: f32,
    strip_height: f32,
}

impl Places {
    /// Makes the board as large as fits. In a small window the strip is lower than it asks to be, or is left out.
    pub fn within(area: Rect, strip_height: f32) -> Self {
        let type_size =
            if area.width() < NARROW_AREA { 13.5 } else { (area.height() / 48.0).clamp(16.0, 21.0).floor() };
        let usual = Self::stacked(area, Spacing { type_size, margin: 26.0, strip_height });
        if usual.board.width() >= COMFORTABLE {
            return usual;
        }
        let strip_height = strip_height.min(LOWEST_STRIP);
        let tight = Self::stacked(area, Spacing { type_size: 12.5, margin: SMALL_MARGIN, strip_height });
        let side_by_side = Self::side_by_side(area);
        if side_by_side.board.width() > tight.board.width().max(CRAMPED) {
            side_by_side
        } else if tight.board.width() >= CRAMPED {
            tight
        } else {
            Self::stacked(area, Spacing { type_size: 10.0, margin: SMALL_MARGIN, strip_height: 0.0 })
        }
    }

    pub fn presented(area: Rect, strip_height: f32) -> Self {
        let type_size = (area.height() / 30.0).clamp(13.0, 18.0);
        Self::stacked(area, Spacing { type_size, margin: 30.0, strip_height })
    }

    fn stacked(area: Rect, Spacing { type_size, margin, strip_height }: Spacing) -> Self {
        let sentences_wrap = area.width() < 30.0 * type_size && strip_height > 0.0;
        let caption_height = type_size * if sentences_wrap { 5.3 } else { 3.9 };
        let height = area.height() - margin - GAP_UNDER_BOARD - caption_height - strip_height;
        let side = height.min(area.width() - 2.0 * margin).max(40.0);
        let centred =
            |top: f32, size: Vec2| Rect::from_min_size(pos2(area.center().x - size.x / 2.0, top), size);

        let board = centred(area.top() + margin + (height - side).max(0.0) / 2.0, Vec2::splat(side));
        let caption = centred(board.bottom() + GAP_UNDER_BOARD, vec2(area.width() - 12.0, caption_height));
        let strip_width = side.max(area.width().min(460.0) - 12.0);
        let strip = centred(caption.bottom(), vec2(strip_width, strip_height));
        Self { board, caption, strip, type_size }
    }

    fn side_by_side(area: Rect) -> Self {
        let gap = 18.0;
        let height = area.height() - SMALL_MARGIN - 4.0;
        let side = height.min(area.width() - SMALL_MARGIN - gap - NARROWEST_COLUMN).max(0.0);
        let corner = area.min + vec2(SMALL_MARGIN, SMALL_MARGIN + (height - side) / 2.0);
        let board = Rect::from_min_size(corner, Vec2::splat(side));
        let column = Rect::from_x_y_ranges(board.right() + gap..=area.right(), board.y_range());
        let (caption, strip) = column.split_top_bottom_at_y(column.bottom() - 2.2 * LOWEST_STRIP);
        Self { board, caption, strip, type_size: 13.0 }
    }
}
