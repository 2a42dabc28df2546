//! Finds an installed font for a character that ours lacks, by the same search that the window uses.

use std::sync::{Arc, LazyLock};

use eframe::epaint::text::{FallbackRequest, FontFamily, FontProvider};
use egui_system_font_provider::SystemFontProvider;

/// Listing the installed fonts takes a moment, so it waits until some text needs one.
static INSTALLED: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);

pub struct NamedFont {
    /// This tells one font from another.
    pub name: String,
    pub file: Arc<dyn AsRef<[u8]> + Send + Sync>,
    /// Which of the file's faces it is.
    pub index: u32,
}

pub fn font_with(character: char) -> Option<NamedFont> {
    let request = FallbackRequest { cluster: &character.to_string(), family: &FontFamily::Proportional };
    let found = INSTALLED.font_for(&request)?;
    Some(NamedFont { name: found.name, file: found.data.font, index: found.data.index })
}

/// The window's font for code, which comes with its toolkit.
pub fn fixed_font() -> NamedFont {
    let fonts = eframe::epaint::text::FontDefinitions::default();
    NamedFont { name: "Hack".into(), file: fonts.font_data["Hack"].font.clone(), index: 0 }
}
