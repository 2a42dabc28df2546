//! Random choices that a seed repeats on every machine.

use fastrand::Rng;

/// Picks one of the items, each with the same chance. If there are none, it draws no number.
pub(super) fn pick<T>(random: &mut Rng, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
    // Drawing a `usize` would give other numbers on a 32-bit machine.
    let count = items.clone().count() as u32;
    if count == 0 {
        return None;
    }
    items.nth(random.u32(..count) as usize)
}
