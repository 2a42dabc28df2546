//! Pictures of one size as a GIF that loops.

use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use resvg::tiny_skia::{IntRect, Pixmap, PremultipliedColorU8};

use super::image::undrawn;
use super::picture::Picture;

/// The choice of a frame's colours looks at one pixel in this many.
const SAMPLING: i32 = 5;

pub struct Animation<W: Write> {
    encoder: Encoder<W>,
    /// The frame before, from which only the differences are stored.
    shown: Pixmap,
}

impl<W: Write> Animation<W> {
    /// Starts a file for pictures as large as this one, with a pixel to each point.
    pub fn new(out: W, like: &Picture) -> io::Result<Self> {
        let [width, height] = like.size.map(|length| length as u16);
        let mut encoder = Encoder::new(out, width, height, &[]).map_err(failure)?;
        encoder.set_repeat(Repeat::Infinite).map_err(failure)?;
        Ok(Self { encoder, shown: Pixmap::new(width.into(), height.into()).ok_or_else(undrawn)? })
    }

    pub fn add(&mut self, picture: &Picture, time_on_show: Duration) -> io::Result<()> {
        let whole = picture.pixels(1.0).ok_or_else(undrawn)?;
        let mut changes = whole.clone();
        for (pixel, before) in changes.pixels_mut().iter_mut().zip(self.shown.pixels()) {
            if pixel == before {
                *pixel = PremultipliedColorU8::TRANSPARENT;
            }
        }
        self.shown = whole;

        let bounds = bounds_of_ink(&changes).ok_or_else(undrawn)?;
        let mut changes = changes.clone_rect(bounds).ok_or_else(undrawn)?;
        let frame = Frame::from_rgba_speed(
            bounds.width() as u16,
            bounds.height() as u16,
            changes.data_mut(),
            SAMPLING,
        );
        let frame = Frame {
            left: bounds.left() as u16,
            top: bounds.top() as u16,
            delay: (time_on_show.as_millis() / 10) as u16,
            dispose: DisposalMethod::Keep,
            ..frame
        };
        self.encoder.write_frame(&frame).map_err(failure)
    }

    pub fn finish(self) -> io::Result<W> {
        self.encoder.into_inner().map_err(failure)
    }
}

/// The least rectangle around all that is not transparent. It holds the first pixel if there is none.
fn bounds_of_ink(pixmap: &Pixmap) -> Option<IntRect> {
    let width = pixmap.width() as i32;
    let mut inked = (0..).zip(pixmap.pixels()).filter(|(_, pixel)| pixel.alpha() > 0).map(|(index, _)| index);
    let first = inked.next().unwrap_or(0);
    let mut left = first % width;
    let mut right = left;
    let mut last = first;
    for index in inked {
        left = left.min(index % width);
        right = right.max(index % width);
        last = index;
    }
    IntRect::from_ltrb(left, first / width, right + 1, last / width + 1)
}

/// A failed write keeps its own cause, such as a full disk.
fn failure(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        _ => undrawn(),
    }
}
