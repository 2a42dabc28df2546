//! What docs/architecture.md says of the modules, checked against the text of the source.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each file's code without its comments, by its module's path, such as "ui::watch::tree".
type Files = BTreeMap<String, String>;
/// The files that each file depends on.
type Needs = BTreeMap<String, BTreeSet<String>>;

fn read_folder(folder: &Path, module: &str, files: &mut Files) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = match path.file_stem().unwrap().to_str().unwrap() {
            "bin" | "main" | "lib" | "internal" if module.is_empty() => continue,
            "mod" => module.to_owned(),
            stem => within(module, stem),
        };
        if path.is_dir() {
            read_folder(&path, &name, files);
        } else {
            let text = std::fs::read_to_string(&path).unwrap();
            let code: Vec<_> = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
            files.insert(name, format!("\n{}\n", code.join("\n")));
        }
    }
}

fn within(module: &str, name: &str) -> String {
    if module.is_empty() { name.into() } else { format!("{module}::{name}") }
}

fn source_files() -> Files {
    let mut files = Files::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut files);
    files
}

/// The whole paths that are named by those of a file's own lines that start with `keyword`.
fn imports(module: &str, code: &str, keyword: &str) -> Vec<String> {
    let parent = module.rsplit_once("::").map_or("", |(parent, _)| parent);
    let mut paths = Vec::new();
    for rest in code.split(&format!("\n{keyword} ")).skip(1) {
        let (statement, _) = rest.split_once(';').unwrap();
        let Some((stem, names)) = statement.split_once("::{").or(statement.rsplit_once("::")) else {
            continue;
        };
        let stem = match stem.split_once("::").unwrap_or((stem, "")) {
            ("crate", rest) => rest.to_owned(),
            ("super", rest) => within(parent, rest),
            ("self", rest) => within(module, rest),
            _ => within(module, stem),
        };
        let names = names.trim_end_matches('}').split(',').filter_map(|name| name.split_whitespace().next());
        paths.extend(names.map(|name| within(stem.trim_end_matches(':'), name)));
    }
    paths
}

/// The file that defines an item, past any that only pass it on.
fn home(path: &str, files: &Files) -> Option<String> {
    if files.contains_key(path) {
        return Some(path.into());
    }
    let (module, name) = path.rsplit_once("::")?;
    let code = files.get(module).map_or("", String::as_str);
    let mut exports = ["pub use", "pub(super) use", "pub(crate) use"]
        .iter()
        .flat_map(|keyword| imports(module, code, keyword));
    let export = exports.find(|export| export.ends_with(&format!("::{name}")));
    home(export.as_deref().unwrap_or(module), files)
}

fn first_name(text: &str) -> &str {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').next().unwrap()
}

fn names_after<'a>(code: &'a str, marker: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(marker).skip(1).map(first_name)
}

/// An `impl` block, which may be in another file than its type.
struct Block<'a> {
    file: &'a str,
    /// The file that defines its type, and the type's name.
    owner: (String, &'a str),
    is_of_a_trait: bool,
    body: &'a str,
}

fn blocks(files: &Files) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    for (file, code) in files {
        for rest in code.split("\nimpl").skip(1) {
            let (header, rest) = rest.split_once('{').unwrap();
            let name = first_name(header.split(" where").next().unwrap().split_whitespace().last().unwrap());
            let import =
                imports(file, code, "use").into_iter().find(|path| path.ends_with(&format!("::{name}")));
            let owner = import.and_then(|path| home(&path, files)).unwrap_or(file.clone());
            let body = rest.split("\n}").next().unwrap();
            blocks.push(Block { file, owner: (owner, name), is_of_a_trait: header.contains(" for "), body });
        }
    }
    blocks
}

/// A file needs what it imports, and the files that hold the methods that it calls. A call is traced if it is on
/// `self`, or if no other function has its name.
fn needs_of(files: &Files) -> Needs {
    let mut needs = Needs::new();
    for (file, code) in files {
        needs.insert(
            file.clone(),
            imports(file, code, "use").iter().filter_map(|path| home(path, files)).collect(),
        );
    }
    let blocks = blocks(files);
    let all_functions: Vec<_> = files.values().flat_map(|code| names_after(code, "fn ")).collect();
    let without_spaces = |code: &str| code.split_whitespace().collect::<String>();
    for block in blocks.iter().filter(|block| !block.is_of_a_trait && block.owner.0 != block.file) {
        let siblings = blocks.iter().filter(|other| other.owner == block.owner);
        let siblings: Vec<_> = siblings.map(|other| (other.file, without_spaces(other.body))).collect();
        for method in names_after(block.body, "fn ") {
            let mut callers = Vec::new();
            for (file, body) in &siblings {
                if body.contains(&format!("self.{method}(")) || body.contains(&format!("Self::{method}(")) {
                    callers.push(*file);
                }
            }
            if all_functions.iter().filter(|&&name| name == method).count() == 1 {
                let call = format!(".{method}(");
                let layer = block.file.split("::").next().unwrap();
                let calling =
                    files.iter().filter(|(file, code)| file.starts_with(layer) && code.contains(&call));
                callers.extend(calling.map(|(file, _)| file.as_str()));
            }
            for caller in callers {
                needs.get_mut(caller).unwrap().insert(block.file.into());
            }
        }
    }
    for (file, needed) in &mut needs {
        needed.remove(file);
    }
    needs
}

/// Takes away every file that needs none of those left, or that none of them needs. Only circles remain.
fn circles_in(mut needs: Needs) -> Needs {
    loop {
        let before = needs.clone();
        needs.retain(|file, needed| {
            needed.retain(|other| before.contains_key(other));
            !needed.is_empty() && before.values().any(|needed| needed.contains(file))
        });
        if needs == before {
            return needs;
        }
    }
}

#[test]
fn no_files_depend_on_each_other_in_a_circle() {
    let needs = needs_of(&source_files());
    assert!(needs["board::position"].contains("board::square"));
    assert!(needs["app::update"].contains("app::dispatch"));
    assert_eq!(circles_in(needs), Needs::new());
}

#[test]
fn a_circle_that_runs_through_impl_blocks_is_found() {
    let with_call = |call: &str| {
        let block = |name, call| {
            format!("\nuse super::state::App;\nimpl App {{\n    fn {name}(&self) {{ {call} }}\n}}\n")
        };
        let files = Files::from([
            ("app::state".into(), "\npub struct App;\n".into()),
            ("app::saving".into(), block("save", "self.quit()")),
            ("app::quitting".into(), block("quit", call)),
        ]);
        circles_in(needs_of(&files)).len()
    };
    assert_eq!([with_call(""), with_call("self.save()")], [0, 2]);
}

/// The table names what each module may use of the crate, and the words that its code must not hold.
#[test]
fn the_table_of_modules_is_true() {
    let page = include_str!("../../docs/architecture.md");
    let quoted = |cell: &'static str| cell.split('`').skip(1).step_by(2).collect::<Vec<_>>();
    let rows = page.lines().map(|line| line.split(" | ").map(quoted).collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|cells| cells.len() == 4 && !cells[0].is_empty()).collect();
    for (module, code) in &source_files() {
        let top = module.split("::").next().unwrap();
        let Some(row) = rows.iter().position(|cells| cells[0].contains(&top)) else {
            panic!("{top} has no row");
        };
        for later in rows[row + 1..].iter().flat_map(|cells| &cells[0]) {
            assert!(!code.contains(&format!("crate::{later}")), "{module} uses {later}, which is below it");
        }
        // This type is usvg's, and has nothing to do with our positions.
        let code = code.replace("PositionedGlyph", "");
        for word in &rows[row][3] {
            assert!(!code.contains(word), "{module} must not know {word}");
        }
    }
}
