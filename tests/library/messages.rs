//! The files of messages, checked against the source. The build itself refuses an ID that they lack.

use std::path::Path;

use walkdir::WalkDir;

/// The text of all the files under a folder of the project.
fn text_under(folder: &str) -> String {
    let entries = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter();
    let files = entries.map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    files.map(|file| std::fs::read_to_string(file.path()).unwrap() + "\n").collect()
}

/// The IDs that no code names, and that no other message includes.
fn unused(messages: &str, code: &str) -> Vec<String> {
    let code: String = code.split_whitespace().collect();
    let mut unused = Vec::new();
    let mut parent = "";
    for line in messages.lines().filter(|line| !line.starts_with('#')) {
        let Some((name, _)) = line.split_once(" =") else { continue };
        let id = if name.starts_with(char::is_alphabetic) {
            parent = name;
            name.to_owned()
        } else if name.trim().starts_with('.') {
            format!("{parent}{}", name.trim())
        } else {
            continue;
        };
        // The second form is a line of `pseudo_code!`.
        let is_named = code.contains(&format!("!(\"{id}\"")) || code.contains(&format!("\"{id}\"=>"));
        let is_included = messages.contains(&format!("{{ {id} }}")) || messages.contains(&format!("({id})"));
        if !is_named && !is_included {
            unused.push(id);
        }
    }
    unused
}

#[test]
fn every_message_is_used() {
    // The build reads this one.
    assert_eq!(unused(&text_under("assets/locales/en"), &text_under("src")), ["language-name"]);
}

#[test]
fn the_search_for_unused_messages_finds_them() {
    let messages = "run = Run { word }\n    .help = Go on\nword = row\nspare = Nothing\n";
    assert_eq!(unused(messages, r#"message!("run"); let name = "spare";"#), ["run.help", "spare"]);
}
