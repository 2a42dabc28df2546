//! Chess squares and FEN.

use super::item::{Item, words};
use crate::board::Size;
use crate::words::excerpt;

/// The file and the rank, from 0. May follow a queen's letter, as in `Qd4`.
fn square(word: &str) -> Option<[u32; 2]> {
    let word = word.trim_end_matches('.').trim_start_matches(['♛', '♕']);
    let word = word.strip_prefix('Q').filter(|rest| rest.starts_with(char::is_lowercase)).unwrap_or(word);
    let (letters, rank) = word.split_at(word.find(|symbol: char| !symbol.is_ascii_alphabetic())?);
    if !(1..=5).contains(&letters.len()) || !rank.starts_with(|symbol: char| symbol.is_ascii_digit()) {
        return None;
    }
    let file =
        letters.bytes().fold(0, |file, letter| file * 26 + u32::from(letter.to_ascii_lowercase() - b'a') + 1);
    Some([file - 1, rank.parse::<u32>().ok()?.wrapping_sub(1)])
}

/// Parts squares that run together, as in `a2b4c1d3`, and leaves any other word whole.
fn parted(word: &str) -> impl Iterator<Item = &str> + Clone {
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'i', b'1'..=b'9']);
    let length = if word.len() >= 8 && word.as_bytes().chunks(2).all(is_square) { 2 } else { word.len() };
    (0..word.len()).step_by(length).map(move |start| &word[start..start + length])
}

pub(super) fn squares(text: &str) -> Option<Result<Item, String>> {
    let is_label = |word: &&str| {
        square(word).is_none() && (word.len() > 2 || !word.contains(char::is_alphabetic) || *word == "is")
    };
    let words =
        words(text).flat_map(parted).skip_while(is_label).filter(|&word| !matches!(word, "and" | "&" | "-"));
    let squares: Vec<_> = words.clone().filter_map(square).collect();
    let (count, reach) = (words.clone().count(), squares.len().max(Size::LARGEST) as u32);
    let stray =
        words.clone().find(|word| square(word).is_none_or(|square| square.iter().any(|&at| at >= reach)));
    match stray {
        None if count > 1 || count == 1 && super::item::words(text).count() == 1 => {
            Some(Ok(Item::Squares(squares)))
        }
        Some(word) if squares.len() >= 3 && 2 * squares.len() > count => {
            Some(Err(format!("“{}” is not a square of this board", excerpt(word, 20))))
        }
        _ => None,
    }
}

pub(super) fn fen(text: &str) -> Option<Result<Item, String>> {
    let is_alone = |word: &str| matches!(word, "Q" | "1") && text.trim()[1..].starts_with(" w ");
    let is_fen = |word: &&str| {
        let is_ranks = word.matches('/').count() >= 3 || word.contains('/') && word.contains(['Q', 'q']);
        is_ranks && word.chars().all(|c| c.is_ascii_digit() || "/.QqKkRrBbNnPp".contains(c))
    };
    let mut boards: Vec<_> = words(text).filter(is_fen).collect();
    boards.extend(words(text).next().filter(|word| text.trim().starts_with(word) && is_alone(word)));
    (!boards.is_empty()).then(|| boards.into_iter().map(ranks).collect::<Result<_, _>>().map(Item::Several))
}

fn ranks(fen: &str) -> Result<Item, String> {
    let ranks = fen.trim_end_matches('/').split('/');
    let (side, mut queens) = (ranks.clone().count(), Vec::new());
    for (row, rank) in (0..).zip(ranks) {
        let (mut column, mut gap) = (0u32, 0u32);
        for symbol in rank.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                gap = gap.saturating_mul(10).saturating_add(digit);
                continue;
            }
            column = column.saturating_add(std::mem::take(&mut gap));
            match symbol {
                'Q' | 'q' => queens.push([row, column]),
                '.' => {}
                _ => return Err(format!("this FEN holds “{symbol}”, a piece that is not a queen")),
            }
            column = column.saturating_add(1);
        }
        let width = column.saturating_add(gap);
        if width as usize != side {
            return Err(format!("this FEN has {side} rows, but row {} has {width} squares", row + 1));
        }
    }
    Ok(Item::Fen { side, queens })
}
