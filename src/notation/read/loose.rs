//! Lone numbers, which only their neighbours explain: totals, strings of digits, or one long list.

use super::ReadError;
use super::build::Builder;
use super::numbers::is_permutation;
use crate::board::Arrangement;

/// So many strings in a row are boards, and wait no longer for a neighbour to say so.
const MOST_DOUBTFUL: usize = 1000;

#[derive(Default)]
pub(super) struct Loose {
    /// Short numbers on consecutive lines, and the first of those lines.
    column: (u64, Vec<u32>),
    /// Strings that are boards unless the text turns out to hold boards of another kind.
    doubtful: Vec<(u64, Vec<u32>)>,
    /// The lines of those that follow a label and are no solution, as a count of steps might.
    unlikely: Vec<u64>,
}

impl Loose {
    pub fn add(
        &mut self,
        line: u64,
        digits: &str,
        labelled: bool,
        builder: &mut Builder,
    ) -> Result<(), ReadError> {
        let (start, column) = &mut self.column;
        let continues =
            !labelled && line == *start + column.len() as u64 && column.len() <= Arrangement::LARGEST;
        if continues && (digits.len() < 4 || column.len() > 1) {
            column.push(digits.parse().unwrap_or(u32::MAX));
            return Ok(());
        }
        self.end_column(builder)?;
        let list: Vec<_> = digits.chars().take(11).filter_map(|digit| digit.to_digit(10)).collect();
        let is_right = list.len() > 3 && is_permutation(&list);
        match builder.last_side {
            _ if list.len() < 4 && !labelled => self.column = (line, vec![digits.parse().unwrap_or(0)]),
            _ if !(4..=10).contains(&list.len()) => {}
            Some(side) if builder.last_was_digits && (!labelled || is_right || side == list.len()) => {
                builder.digits(line, &list)?
            }
            Some(side) if is_right && !labelled && side <= list.len() => builder.digits(line, &list)?,
            Some(_) => {}
            None => {
                self.unlikely.extend((labelled && !is_right).then_some(line));
                self.doubtful.push((line, list));
            }
        }
        if self.doubtful.len() > MOST_DOUBTFUL { self.settle(builder) } else { Ok(()) }
    }

    /// Numbers one under another are a list if there are enough of them. A 1 alone may be a board.
    pub fn end_column(&mut self, builder: &mut Builder) -> Result<(), ReadError> {
        let (line, column) = std::mem::take(&mut self.column);
        if column.len() > 3 && column.iter().all(|&number| number as usize <= column.len()) {
            (line..).take(column.len()).for_each(|line| builder.use_line(line));
            return builder.list(line, &column);
        }
        if column == [1] && builder.last_side.is_none() && self.doubtful.is_empty() {
            self.doubtful.push((line, column));
        }
        Ok(())
    }

    /// A board of another kind and of this size follows, so smaller strings were totals.
    pub fn before_board(&mut self, side: usize, builder: &mut Builder) -> Result<(), ReadError> {
        self.end_column(builder)?;
        self.doubtful.retain(|(_, list)| list.len() >= side.max(2) && is_permutation(list));
        self.settle(builder)
    }

    pub fn settle(&mut self, builder: &mut Builder) -> Result<(), ReadError> {
        let unlikely = std::mem::take(&mut self.unlikely);
        let likely = self.doubtful.iter().filter(|(line, _)| !unlikely.contains(line));
        let lengths: Vec<_> = likely.map(|(_, list)| list.len()).collect();
        self.doubtful.retain(|(_, list)| lengths.contains(&list.len()));
        let is_alone = self.doubtful.len() == 1 && builder.last_side.is_none();
        self.doubtful.drain(..).try_for_each(|(line, list)| match list.len() {
            1 if is_alone => builder.list(line, &list),
            1 => Ok(()),
            _ => builder.digits(line, &list),
        })
    }
}
