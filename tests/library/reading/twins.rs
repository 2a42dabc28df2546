//! A board that is printed twice, as a list and as a grid, counts once.

use super::support::{ONE, assert_reads, reading};

#[test]
fn a_board_printed_again_in_another_notation_is_one_board() {
    let text = "2 4 1 3\n.Q..\n...Q\nQ...\n..Q.";
    assert_eq!((reading(text).boards(), reading(text).twice), (1, 1));
    assert_eq!(reading("2 4 1 3\n2 4 1 3").boards(), 2);
}

#[test]
fn a_list_is_not_the_twin_of_the_grid_that_belongs_to_the_list_before() {
    let text = "2 4 1 1\n..Q.\nQ...\n...Q\n.Q..\n\n3 1 4 2\n.Q..\n...Q\nQ...\nQ...";
    assert_reads(&[(text, "4:2411 4:3142 4:3142 4:2411")]);
}

#[test]
fn a_list_by_column_and_its_grid_are_one_board() {
    assert_reads(&[("[2, 0, 3, 1]\n.Q..\n...Q\nQ...\n..Q.", ONE)]);
}
