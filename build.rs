//! Gathers the messages and the programs in `assets`, and puts the icon and the version into the Windows programs.

#[path = "src/language/mentions.rs"]
mod mentions;

use std::fs;
use std::path::{Path, PathBuf};

use mentions::Messages;

const LOCALES: &str = "assets/locales";
const PROGRAMS: &str = "assets/programs";
const ICON: &str = "assets/windows/queens.ico";

fn main() {
    list_languages();
    list_programs();
    add_windows_resources();
}

/// What a folder holds, in the order of the names. The hidden files that editors and systems leave are not among it.
fn paths_in(folder: &Path) -> Vec<PathBuf> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !path.file_name().unwrap().to_string_lossy().starts_with('.'));
    paths.sort();
    paths
}

fn write_output(name: &str, text: &str) {
    fs::write(Path::new(&std::env::var_os("OUT_DIR").unwrap()).join(name), text).unwrap();
}

/// Writes the text of each program into a list, which `src/program` includes.
fn list_programs() {
    let paths = paths_in(Path::new(PROGRAMS));
    let texts: Vec<_> = paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    write_output("programs.rs", &format!("&{texts:?}"));
}

/// Writes the messages of each language as one file, and a list of those, which `src/language` includes. Also writes
/// the ID and the variables of each English message, which `src/message` includes.
fn list_languages() {
    let mut list = String::new();
    for folder in paths_in(Path::new(LOCALES)) {
        let tag = folder.file_name().unwrap().to_str().unwrap();
        let mut paths = paths_in(&folder);
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
        let mut whole_text = String::new();
        let mut messages = Messages::default();
        for path in paths {
            let text = fs::read_to_string(&path).unwrap();
            messages.add(&text).unwrap_or_else(|fault| panic!("{}: {fault}", path.display()));
            whole_text += &text;
            whole_text += "\n";
        }
        write_output(&format!("{tag}.ftl"), &whole_text);

        let name = whole_text.lines().find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(tag);
        let text = format!(r#"include_str!(concat!(env!("OUT_DIR"), "/{tag}.ftl"))"#);
        list += &format!("Translation {{ tag: {tag:?}, name: {name:?}, messages: {text} }},\n");
        if tag == "en" {
            let rows = messages
                .ids()
                .map(|id| format!("({id:?}, &{:?}),\n", Vec::from_iter(messages.of(id).variables)));
            write_output("messages.rs", &format!("&[{}]", String::from_iter(rows)));
        }
    }
    write_output("translations.rs", &format!("&[{list}]"));
}

fn add_windows_resources() {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    let compiled = winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Queens")
        .set("FileDescription", "Queens")
        .compile();
    // The programs run without these, and the library has no use for them.
    if let Err(error) = compiled {
        println!("cargo::warning=The programs get no icon, since the resource compiler failed: {error}");
    }
}
