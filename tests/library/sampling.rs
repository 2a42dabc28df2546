//! Random samples of solutions, estimates and warnings of hopeless work, and the public API.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::ops::ControlFlow;
use std::process::{Command, Stdio};

use proptest::prelude::*;
use queens::internal::cancel::Cancel;
use queens::internal::solve::{Pool, Selection};
use queens::{Counter, Position, Solution};

use crate::cli::{output, run};
use crate::plain_rules::{all_places, attack, numbers, pairs, places};
use crate::reference::{self, Columns, columns_of, empty, is_solution, positions, seeded};

fn all_drawn(selection: Selection, seed: u64) -> Vec<Columns> {
    let mut drawn = Vec::new();
    let visit = |columns: &[u32]| {
        drawn.push(columns.iter().map(|&column| column as u8).collect());
        ControlFlow::Continue(())
    };
    Pool::Selected(selection.into()).draw(seed, &Cancel::default(), visit).unwrap();
    drawn.sort();
    drawn
}

#[test]
fn any_k_are_different_solutions_and_the_same_for_a_seed() {
    for (side, wanted, expected) in [
        (1, 5, 1),
        (3, 5, 0),
        (8, 1000, 92),
        (13, 70_000, 70_000),
        (40, 200, 200),
        (65, 20, 20),
        (100_000, 2, 2),
    ] {
        let list = output(&format!("list {side} --any {wanted} --seed 4"));
        assert_eq!((list.lines().count(), list.lines().collect::<BTreeSet<_>>().len()), (expected, expected));
        assert!(list.lines().map(numbers).all(|columns| columns.len() == side && is_solution(&columns)));
    }
    let [one, again, other] = [1, 1, 2].map(|seed| output(&format!("list 20 --any 5 --seed {seed}")));
    assert!(one == again && one != other);
}

#[test]
fn a_sample_is_spread_over_the_whole_board() {
    for (arguments, input) in [("list 40 --any 1000", ""), ("list --from - --size 40 --any 1000", "(20,20)")]
    {
        let sample: Vec<_> = run(arguments, input).stdout.lines().map(numbers).collect();
        let used: BTreeSet<_> =
            sample.iter().flat_map(|columns| (1..).zip(columns.iter().copied())).collect();
        let given = (20, 20);
        let can_be_used =
            |&place: &(usize, usize)| input.is_empty() || place == given || !attack(place, given);
        assert_eq!(used.len(), all_places(40).filter(can_be_used).count());
        let shared =
            |pair: &[Vec<usize>]| pair[0].iter().zip(&pair[1]).filter(|(one, two)| one == two).count();
        assert!(sample.windows(2).map(shared).max() < Some(12));
    }
}

#[test]
fn hopeless_work_says_so_before_it_starts() {
    for (arguments, words) in [
        ("list 24", "solutions would take"),
        ("list 40 --limit 100", "may be years away"),
        ("trace 22 --summary", "--first stops at one"),
        ("trace 40 --first --summary", "may be years away"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_queens-cli"));
        let mut child =
            command.args(arguments.split(' ')).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let warning = BufReader::new(child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(warning.contains(words), "{arguments}: {warning}");
    }
    assert_eq!(
        ["list 12", "list 24 --limit 1", "trace 10 --summary"].map(|arguments| run(arguments, "").stderr),
        [""; 3]
    );
}

/// OEIS A000170.
#[test]
fn an_estimate_is_within_a_third_of_the_count() {
    for (side, total) in
        [(17, 9.58e7), (19, 4.97e9), (21, 3.15e11), (22, 2.69e12), (24, 2.28e14), (27, 2.35e17)]
    {
        let ratio = Selection::all(&empty(side)).estimate().unwrap() / total;
        assert!((0.67..1.33).contains(&ratio), "{side}: {ratio}");
    }
}

#[test]
fn the_iterator_goes_on_across_its_batches() {
    let mut listed = Vec::new();
    let position = empty(14);
    queens::for_each_solution(&position, |solution| {
        listed.push(solution);
        ControlFlow::Continue(())
    });
    assert!(listed.len() == 365_596 && queens::solutions(&position).eq(listed));
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn drawing_to_the_end_gives_each_solution_once(position in positions(1..=9), seed in 0..100u64) {
        for position in [empty(position.size().get()), position] {
            let expected = reference::solutions(&position);
            prop_assert_eq!(
                all_drawn(Selection::families(&position), seed),
                reference::one_per_family(&expected)
            );
            prop_assert_eq!(all_drawn(Selection::all(&position), seed), expected);
        }
    }

    #[test]
    fn the_library_agrees_with_the_plain_search_and_reads_what_it_writes(position in positions(1..=9)) {
        let solutions = Vec::from_iter(queens::solutions(&position));
        let expected = reference::solutions(&position);
        prop_assert_eq!(&solutions.iter().map(columns_of).collect::<Vec<_>>(), &expected);
        let count = Counter::new(&position).run(|_| ControlFlow::Continue(()));
        prop_assert_eq!(count, Some(expected.len() as u128));
        let families = Counter::of_families(&position).run(|_| ControlFlow::Continue(()));
        prop_assert_eq!(families, Some(reference::one_per_family(&expected).len() as u128));
        prop_assert_eq!(position.attacking_pairs().count(), pairs(&places(position.queens())));
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        for solution in solutions.iter().take(3) {
            let as_grid = Position::try_from(solution).unwrap().to_string();
            for text in [solution.to_string(), as_grid] {
                prop_assert!(text.parse::<Solution>().as_ref() == Ok(solution));
            }
        }
    }
}
