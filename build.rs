//! Gathers the messages and the programs in `assets`, and puts the icon and the version into the Windows programs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const ENGLISH: &str = "assets/locales/en";
const PROGRAMS: &str = "assets/programs";
const ICON: &str = "assets/windows/queens.ico";

/// What the text of one message names.
#[derive(Default)]
struct Mentions {
    variables: BTreeSet<String>,
    messages: BTreeSet<String>,
}

fn main() {
    list_messages();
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

/// Writes all the English as one file, and a table of each message's ID and variables, which `src/message` includes.
fn list_messages() {
    let mut paths = paths_in(Path::new(ENGLISH));
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    let mut english = String::new();
    let mut messages = BTreeMap::new();
    for path in paths {
        let text = fs::read_to_string(&path).unwrap();
        for (id, mentions) in messages_in(&path, &text) {
            assert!(!messages.contains_key(&id), "{} defines {id} a second time", path.display());
            messages.insert(id, mentions);
        }
        english += &text;
        english += "\n";
    }
    let mut table = String::new();
    for id in messages.keys() {
        table += &format!("({id:?}, &{:?}),\n", Vec::from_iter(variables_of(id, &messages)));
    }
    write_output("en.ftl", &english);
    write_output("messages.rs", &format!("&[{table}]"));
}

/// An attribute counts as a message of its own, with an ID such as "undo.help".
fn messages_in(path: &Path, text: &str) -> Vec<(String, Mentions)> {
    let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(_, errors)| {
        let line = text[..errors[0].pos.start].lines().count();
        panic!("{}, line {line}: {}", path.display(), errors[0])
    });
    let mut messages = Vec::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        if let Some(pattern) = &message.value {
            messages.push((message.id.name.into(), Mentions::of(pattern)));
        }
        for attribute in &message.attributes {
            messages
                .push((format!("{}.{}", message.id.name, attribute.id.name), Mentions::of(&attribute.value)));
        }
    }
    messages
}

/// The variables of a message, with those of each message that it includes.
fn variables_of(id: &str, messages: &BTreeMap<String, Mentions>) -> BTreeSet<String> {
    let Some(mentions) = messages.get(id) else { panic!("a message includes {id}, which does not exist") };
    let mut variables = mentions.variables.clone();
    for included in &mentions.messages {
        variables.extend(variables_of(included, messages));
    }
    variables
}

impl Mentions {
    fn of(pattern: &Pattern<&str>) -> Self {
        let mut mentions = Self::default();
        mentions.add_pattern(pattern);
        mentions
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.messages.insert(id.name.into());
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                for argument in &arguments.positional {
                    self.add_inline(argument);
                }
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. }
            | InlineExpression::NumberLiteral { .. }
            | InlineExpression::TermReference { .. } => {}
        }
    }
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
