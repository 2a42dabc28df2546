//! The check that `message!` makes while it is compiled. i18n-embed-fl makes the same one, but its crates would add a
//! fifth to the first build.

/// The ID and the variables of each English message, in the order of the IDs. `build.rs` writes it.
const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// Whether there is such a message, and its variables are those that are `given` and perhaps some that are `implied`.
pub const fn takes(id: &str, given: &[&str], implied: &[&str]) -> bool {
    let Some(variables) = variables_of(id) else { return false };
    let mut used = 0;
    let mut index = 0;
    while index < variables.len() {
        if contains(given, variables[index]) {
            used += 1;
        } else if !contains(implied, variables[index]) {
            return false;
        }
        index += 1;
    }
    used == given.len()
}

// A constant can use neither the standard library's searches nor its comparisons of text, so these are written out.

const fn variables_of(id: &str) -> Option<&'static [&'static str]> {
    let mut low = 0;
    let mut high = MESSAGES.len();
    while low < high {
        let middle = (low + high) / 2;
        let (known, variables) = MESSAGES[middle];
        match difference(known, id) {
            ..0 => low = middle + 1,
            0 => return Some(variables),
            1.. => high = middle,
        }
    }
    None
}

const fn contains(names: &[&str], name: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => difference(first, name) == 0 || contains(rest, name),
    }
}

/// It is negative if `one` sorts first, and 0 if the two are the same.
const fn difference(one: &str, other: &str) -> isize {
    let mut one = one.as_bytes();
    let mut other = other.as_bytes();
    while let ([first, rest @ ..], [other_first, other_rest @ ..]) = (one, other) {
        if *first != *other_first {
            return *first as isize - *other_first as isize;
        }
        one = rest;
        other = other_rest;
    }
    one.len() as isize - other.len() as isize
}

#[test]
fn a_wrong_id_and_a_missing_or_spare_argument_are_refused() {
    assert!(takes("part-of-whole", &["whole", "part"], &[]));
    assert!(takes("part-of-whole", &["whole"], &["part", "fill"]));
    assert!(!takes("part-of-hole", &["whole", "part"], &[]));
    assert!(!takes("part-of-whole", &["whole"], &[]));
    assert!(!takes("part-of-whole", &["whole", "part", "rest"], &[]));
    assert!(MESSAGES.iter().all(|(id, variables)| takes(id, variables, &[])));
}
