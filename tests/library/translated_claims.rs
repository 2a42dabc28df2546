//! Each translation of a search's sentences names the very rows, columns and numbers that the English does. Other tests
//! check the English against the board.

use std::collections::BTreeSet;

use queens::internal::board::{Convention, Fill, Labels};
use queens::internal::language::{Language, Message};
use queens::internal::text::search;
use queens::internal::trace::{Ability, Quiz, STRATEGIES, Tuning};
use queens::{Position, Size};

/// How each language writes the row and the column with the number #. These are from a glossary, and not from our files.
const GLOSSARY: [(&str, [&str; 2]); 3] =
    [("es", ["fila #", "columna #"]), ("pt-BR", ["linha #", "coluna #"]), ("zh-CN", ["第#行", "第#列"])];
const IN_ENGLISH: [&str; 2] = ["row #", "column #"];
const SIDE: usize = 6;

/// The rows and columns that a text names, each as its index in `patterns` and its number.
fn lines_named(text: &str, patterns: [&str; 2]) -> BTreeSet<(usize, usize)> {
    let text = text.to_lowercase();
    let lines = (0..2).flat_map(|kind| (0..=SIDE).map(move |number| (kind, number)));
    lines.filter(|&(kind, number)| text.contains(&patterns[kind].replace('#', &number.to_string()))).collect()
}

fn numbers_in(text: &str) -> BTreeSet<&str> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect()
}

/// What the strategies say of their first steps, and what their quizzes say against each square.
fn sentences(labels: Labels) -> Vec<Message> {
    let size = Size::new(SIDE).unwrap();
    let mut sentences = Vec::new();
    for strategy in STRATEGIES {
        let mut search = (strategy.start)(&Position::empty(size), Tuning::default());
        for step in 0..250 {
            search.advance(1);
            for caption in
                [search::step(&*search, labels), search::ending(&*search, labels)].into_iter().flatten()
            {
                sentences.extend([caption.headline, caption.detail]);
            }
            if search.progress().ending.is_some() {
                break;
            }
            if step % 20 == 0 && strategy.can(Ability::TakesTurns) {
                let quiz = Quiz::new(search.snapshot());
                for index in 0..SIDE * SIDE {
                    let objection = quiz.objection(size.square(index / SIDE + 1, index % SIDE + 1).unwrap());
                    sentences.extend(objection.map(|remark| remark.message(labels)));
                }
            }
        }
    }
    sentences
}

#[test]
fn rows_columns_and_numbers_are_the_same_in_every_language_and_convention() {
    let languages = GLOSSARY.map(|(tag, patterns)| (Language::named(tag).unwrap(), patterns));
    let mut with_lines = 0;
    for (fill, counts_from_zero) in
        [(Fill::Rows, false), (Fill::Rows, true), (Fill::Columns, false), (Fill::Columns, true)]
    {
        let labels =
            Labels::new(Size::new(SIDE).unwrap(), false).following(Convention { fill, counts_from_zero });
        for sentence in sentences(labels) {
            let english = Language::english().say(&sentence);
            let lines = lines_named(&english, IN_ENGLISH);
            with_lines += usize::from(!lines.is_empty());
            for (language, patterns) in &languages {
                let translated = language.say(&sentence);
                assert_eq!(lines_named(&translated, *patterns), lines, "{english} {translated}");
                assert!(numbers_in(&translated).is_superset(&numbers_in(&english)), "{english} {translated}");
            }
        }
    }
    assert!(with_lines > 10_000, "{with_lines}");
}
