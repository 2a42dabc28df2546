//! The languages that have a folder in `assets/locales`, and which of them suits a tag such as "es-MX".

use unic_langid::LanguageIdentifier;

pub struct Translation {
    /// The name of its folder.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    /// The text of all its files.
    pub(crate) messages: &'static str,
}

/// `build.rs` writes the list.
pub const TRANSLATIONS: &[Translation] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

impl Translation {
    /// The one for this language and region, or else any for this language.
    pub(super) fn suiting(wanted: &LanguageIdentifier) -> Option<&'static Self> {
        let mut suiting = None;
        for translation in TRANSLATIONS {
            let Ok(offered) = translation.tag.parse::<LanguageIdentifier>() else { continue };
            let is_readable = offered.language == wanted.language
                && is_traditional_chinese(&offered) == is_traditional_chinese(wanted);
            if is_readable && (suiting.is_none() || offered.region == wanted.region) {
                suiting = Some(translation);
            }
        }
        suiting
    }
}

/// Taiwan's words for a row and a column are the mainland's the other way round, so one cannot stand in for the other.
fn is_traditional_chinese(tag: &LanguageIdentifier) -> bool {
    if let Some(script) = tag.script {
        return script == "Hant";
    }
    tag.language == "zh" && tag.region.is_some_and(|region| ["TW", "HK", "MO"].contains(&region.as_str()))
}
