//! The fonts of a picture: the window's own, so that it looks the same everywhere, and others only for the characters
//! that this lacks, as in a Chinese file name.

use std::sync::Mutex;

use resvg::usvg::{self, FontData, FontKey};

use crate::system_fonts::NamedFont;

pub(super) struct PictureFonts {
    find: fn(char) -> Option<NamedFont>,
    /// A font's key is its place in this list, and ours is the first.
    known: Mutex<Vec<NamedFont>>,
}

impl PictureFonts {
    /// `find` looks for a font that has a character.
    pub fn new(find: fn(char) -> Option<NamedFont>) -> Self {
        let data = FontData::new(damascene_fonts_inter::INTER_VARIABLE, 0);
        Self { find, known: Mutex::new(vec![NamedFont { name: "Inter".into(), data }]) }
    }

    /// Reads an SVG document, and sets its text in these fonts.
    pub fn parse(&self, svg: &str) -> Option<usvg::Tree> {
        let resolvers = usvg::Resolvers { font: self, ..usvg::Resolvers::default() };
        usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).ok()
    }
}

impl usvg::FontResolver for PictureFonts {
    fn select_font(&self, _: &usvg::Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, character: char, _: &usvg::Font, _: &[FontKey]) -> Option<FontKey> {
        let found = (self.find)(character)?;
        let mut known = self.known.lock().ok()?;
        if let Some(place) = known.iter().position(|font| font.name == found.name) {
            return Some(FontKey(place as u64));
        }
        known.push(found);
        Some(FontKey(known.len() as u64 - 1))
    }

    fn load(&self, FontKey(place): FontKey) -> Option<FontData> {
        Some(self.known.lock().ok()?.get(place as usize)?.data.clone())
    }
}
