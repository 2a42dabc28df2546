//! What each message of a language mentions. `build.rs` and the tests of the translations read the files with this.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

#[derive(Clone, Default)]
pub struct Mentions {
    pub variables: BTreeSet<String>,
    /// Those of the variables that are put into the text, and do not only choose a variant.
    pub printed: BTreeSet<String>,
    /// The names of its variants, such as "columns" and "one".
    pub keys: BTreeSet<String>,
    messages: BTreeSet<String>,
}

/// The messages by their IDs. An attribute counts as a message of its own, with an ID such as "undo.help".
#[derive(Default)]
pub struct Messages(BTreeMap<String, Mentions>);

impl Messages {
    /// Adds those of one file.
    pub fn add(&mut self, text: &str) -> Result<(), String> {
        let resource = fluent_syntax::parser::parse(text).map_err(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            format!("line {line}: {}", errors[0])
        })?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            if let Some(pattern) = &message.value {
                self.insert(message.id.name.into(), pattern)?;
            }
            for attribute in &message.attributes {
                self.insert(format!("{}.{}", message.id.name, attribute.id.name), &attribute.value)?;
            }
        }
        Ok(())
    }

    fn insert(&mut self, id: String, pattern: &Pattern<&str>) -> Result<(), String> {
        if self.0.contains_key(&id) {
            return Err(format!("{id} is defined a second time"));
        }
        self.0.entry(id).or_default().add_pattern(pattern);
        Ok(())
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// What a message mentions, with all that those which it includes do.
    pub fn of(&self, id: &str) -> Mentions {
        let Some(own) = self.0.get(id) else { panic!("the message {id} is missing") };
        let mut mentions = own.clone();
        for included in own.messages.iter().map(|id| self.of(id)) {
            mentions.variables.extend(included.variables);
            mentions.printed.extend(included.printed);
            mentions.keys.extend(included.keys);
        }
        mentions
    }
}

impl Mentions {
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
                if let InlineExpression::VariableReference { id } = selector {
                    self.variables.insert(id.name.into());
                }
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key {
                        self.keys.insert(name.into());
                    }
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
                self.printed.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, attribute } => {
                let suffix =
                    attribute.as_ref().map_or(String::new(), |attribute| format!(".{}", attribute.name));
                self.messages.insert(format!("{}{suffix}", id.name));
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
