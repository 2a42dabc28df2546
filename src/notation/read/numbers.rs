//! Questions about a list of numbers that all stages of reading ask.

/// In a list or a pair, the number that stands for a row without a queen.
pub const EMPTY_ROW: i32 = -1;
/// The smallest size at which a board is plainly one. Two or three numbers turn up in any sentence.
pub const MIN_CLEAR_SIZE: usize = 4;
pub const CHESSBOARD_SIDE: usize = 8;

/// Whether a row or column with this number is on a board that counts from `base`.
pub fn is_on_board(number: i32, side: usize, base: u32) -> bool {
    (number as u32).wrapping_sub(base) < side as u32
}

pub fn count_off_board(numbers: &[i32], side: usize, base: u32) -> usize {
    numbers.iter().filter(|&&number| number != EMPTY_ROW && !is_on_board(number, side, base)).count()
}

/// Where the numbers count from, judged by themselves: 0 for `1 3 0 2`, and 1 for `2 4 1 3`.
pub fn own_base(numbers: &[i32]) -> u32 {
    if numbers.contains(&0) { 0 } else { 1 }
}

/// Whether a list stays on a board as large as it is long. `2 4 1 3` does, and `2 4 1 5` does not.
pub fn fits(list: &[i32]) -> bool {
    count_off_board(list, list.len(), own_base(list)) == 0
}

/// Whether most of a list is off its board from either base, as with the statistics `8 92 2057 15`.
pub fn is_mostly_off_board(list: &[i32]) -> bool {
    2 * count_off_board(list, list.len() + 1, 0) > list.len()
}

/// Whether a list is `0 1 2 …` or `1 2 3 …`, with at least two numbers.
pub fn counts_up(list: &[i32]) -> bool {
    matches!(list, [0 | 1, _, ..]) && list.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1))
}
