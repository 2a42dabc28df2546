//! A list of one or two numbers. Only a bracket that is not round, or a colon, may set it off from a label.

use super::draft::fits;
use super::scan::Scan;
use super::{Draft, Form, Options, Shape};

const CLOSERS: [char; 3] = [']', '}', '>'];

pub fn read(&Scan { piece, .. }: &Scan, _: &Options) -> Vec<Draft> {
    // A remark such as `[3 ms]` may follow.
    let is_list = |&(at, _): &(usize, _)| {
        !piece.text[at..].split(CLOSERS).take(1).any(|inside| inside.contains(char::is_alphabetic))
    };
    let opener = piece.text.rmatch_indices(['[', '{', '<']).take(2).find(is_list);
    let (form, (inside, rest)) = match opener.map(|(at, _)| (&piece.text[..at], &piece.text[at + 1..])) {
        Some((label, _)) if label.ends_with(|c: char| c.is_alphanumeric() || c == ']') => return Vec::new(),
        Some((label, rest)) => {
            (Form::list(true, b','.into(), label), rest.split_once(CLOSERS).unwrap_or_default())
        }
        None if piece.text.trim() == "0" => return Vec::new(),
        None => match piece.text.rsplit_once(':') {
            Some((label, rest)) if rest.contains(',') => (Form::new("smallest", label), (rest, label)),
            _ => (Form::new("smallest", ""), (&piece.text[..], "")),
        },
    };
    let words = inside.split(|c| " \t\n,;|()\"'".contains(c)).filter(|word| !word.is_empty());
    let list: Option<Vec<_>> = words.map(|word| word.trim_end_matches(".0").parse().ok()).take(3).collect();
    let lengths = if rest.contains(char::is_alphanumeric) { 2..=2 } else { 1..=2 };
    let list = list.filter(|list| lengths.contains(&list.len()) && fits(list));
    Vec::from_iter(list.map(|list| Draft::new(piece, form, Shape::list(list))))
}
