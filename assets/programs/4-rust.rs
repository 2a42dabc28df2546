//@ name: Rust
//@ flag: rust
//@ file: queens.rs
//@ keywords: const fn let mut for in if return true false
const N: usize = 8;  //@ size

// `queens` has each row's column.
fn safe(queens: &[usize], row: usize, col: usize) -> bool {
    for r in (1..row).rev() {  //@ from 0: for r in (0..row).rev() {
        let c = queens[r - 1];  //@ from 0: let c = queens[r];
        if c == col {  //@ straight
            return false;  //@ straight
        }
        if c.abs_diff(col) == row - r {  //@ diagonal
            return false;  //@ diagonal
        }
    }
    true  //@ safe
}

fn solve(queens: &mut Vec<usize>, row: usize) {
    if row > N {  //@ from 0: if row == N {
        let words: Vec<_> = queens.iter().map(usize::to_string).collect();
        println!("{}", words.join(" "));  //@ print
        return;
    }
    for col in 1..=N {  //@ from 0: for col in 0..N {
        if safe(queens, row, col) {  //@ test
            queens.push(col);  //@ place
            solve(queens, row + 1);  //@ recurse
            queens.pop(); // Take her back.  //@ take-back
        }
    }
}

fn main() {
    solve(&mut Vec::new(), 1);  //@ from 0: solve(&mut Vec::new(), 0);
}
