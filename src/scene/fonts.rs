//! The fonts of a picture: the window's own, so that it looks the same everywhere, and others only for the characters
//! that those lack, as in the name of a file.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use resvg::usvg::fontdb::{Database, ID, Source};
use resvg::usvg::{self, FontFamily, FontResolver};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

use crate::system_fonts::{self, NamedFont};

pub static INTER: &[u8] = include_bytes!("../../assets/fonts/InterVariable.ttf");

/// These have just the characters of our Chinese messages. `.ci/chinese-font` makes them.
pub static CHINESE: &[u8] = include_bytes!("../../assets/fonts/NotoSansCJKsc-Regular-subset.otf");
pub static CHINESE_BOLD: &[u8] = include_bytes!("../../assets/fonts/NotoSansCJKsc-Bold-subset.otf");
const LIGHTEST_BOLD: u16 = 600;

fn has_character(font: &[u8], character: char) -> bool {
    FontRef::new(font).is_ok_and(|font| font.charmap().map(character).is_some())
}

/// The width of this text in regular type of this height, with no kerning.
pub(super) fn text_width(text: &str, height: f32) -> f32 {
    static FONT: LazyLock<FontRef> = LazyLock::new(|| FontRef::new(INTER).expect("our own font is whole"));
    let glyphs = FONT.charmap();
    let metrics = FONT.glyph_metrics(Size::new(height), LocationRef::default());
    // A character that Inter lacks is taken to be square, as a Chinese one is.
    let width_of =
        |character| glyphs.map(character).and_then(|glyph| metrics.advance_width(glyph)).unwrap_or(height);
    text.chars().map(width_of).sum()
}

/// The width of a letter of the fixed font, for its height.
pub(super) const FIXED_LETTER: f32 = 0.602;

/// The same for bold type, which is at most this much wider.
pub(super) fn bold_text_width(text: &str, height: f32) -> f32 {
    1.08 * text_width(text, height)
}

/// Reads an SVG document, and sets its text in our own fonts. `find` looks for a font that has a character which those lack.
pub(super) fn parse_with_fonts(svg: &str, find: fn(char) -> Option<NamedFont>) -> Option<usvg::Tree> {
    let mut fonts = Arc::new(Database::new());
    let mut load_own = |file: &'static [u8]| {
        load(NamedFont { name: String::new(), file: Arc::new(file), index: 0 }, &mut fonts)
    };
    // Inter is loaded twice, since a fallback is told only which font has failed, and not at what weight.
    let inter = load_own(INTER)?;
    let inter_bold = load_own(INTER)?;
    let chinese = load_own(CHINESE)?;
    let chinese_bold = load_own(CHINESE_BOLD)?;
    let fixed = load(system_fonts::fixed_font(), &mut fonts)?;
    let loaded = Mutex::new(HashMap::new());
    let font_resolver = FontResolver {
        select_font: Box::new(|font, _| {
            if font.families() == [FontFamily::Monospace] {
                Some(fixed)
            } else if font.weight() >= LIGHTEST_BOLD {
                Some(inter_bold)
            } else {
                Some(inter)
            }
        }),
        select_fallback: Box::new(|character, tried, fonts| {
            let own_chinese = if tried.contains(&inter_bold) { chinese_bold } else { chinese };
            for (font, file) in [(inter, INTER), (own_chinese, CHINESE)] {
                if !tried.contains(&font) && has_character(file, character) {
                    return Some(font);
                }
            }
            let found = find(character)?;
            let mut loaded = loaded.lock().ok()?;
            let font = (*loaded.entry(found.name.clone()).or_insert_with(|| load(found, fonts)))?;
            // usvg would ask for ever if it were given a font that has failed it already.
            if tried.contains(&font) { None } else { Some(font) }
        }),
    };
    let options = usvg::Options { font_resolver, fontdb: fonts, ..usvg::Options::default() };
    usvg::Tree::from_str(svg, &options).ok()
}

/// A font's file may hold several faces, of which one is meant.
fn load(font: NamedFont, fonts: &mut Arc<Database>) -> Option<ID> {
    let fonts = Arc::make_mut(fonts);
    let faces = fonts.load_font_source(Source::Binary(font.file));
    faces.into_iter().find(|&id| fonts.face(id).is_some_and(|face| face.index == font.index))
}

#[test]
fn our_fonts_have_every_character_of_every_language() {
    for translation in crate::language::TRANSLATIONS {
        for character in translation.messages.chars().filter(|&character| character != '\n') {
            let is_chinese = has_character(CHINESE, character) && has_character(CHINESE_BOLD, character);
            assert!(
                is_chinese || has_character(INTER, character),
                "no font has {character}: run .ci/chinese-font"
            );
        }
    }
    assert!(!has_character(CHINESE, '龘'));
}
