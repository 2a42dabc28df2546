//! Clocks, and the unit that makes times on different machines comparable.

use std::hint::black_box;
use std::time::Instant;

use queens::{Position, Size};

pub struct Meter {
    /// The seconds that the textbook recursion takes to count N=15.
    unit: f64,
}

/// Counts solutions by the usual recursion on bit masks.
fn textbook(full: u32, columns: u32, left: u32, right: u32) -> u64 {
    let mut open = full & !(columns | left | right);
    let mut total = u64::from(columns == full);
    while open != 0 {
        let queen = open & open.wrapping_neg();
        total += textbook(full, columns | queen, (left | queen) << 1, (right | queen) >> 1);
        open ^= queen;
    }
    total
}

impl Meter {
    pub fn calibrate() -> Self {
        let unit = best(|| textbook(black_box((1 << 15) - 1), 0, 0, 0));
        println!("1 unit = {unit:.3} s, the textbook recursion counting N=15");
        Self { unit }
    }

    pub fn report(&self, job: &str, seconds: f64) {
        println!("  {job:<58} {:>10.2} ms {:>9.4} units", seconds * 1e3, seconds / self.unit);
    }

    pub fn report_spread(&self, job: &str, mut seconds: Vec<f64>) {
        seconds.sort_by(f64::total_cmp);
        for (name, share) in [("median", 0.5), ("99th percentile", 0.99), ("worst", 1.0)] {
            self.report(&format!("{job}, {name}"), seconds[((seconds.len() - 1) as f64 * share) as usize]);
        }
    }
}

/// The seconds that one run takes.
pub fn once<T>(job: impl FnOnce() -> T) -> f64 {
    let started = Instant::now();
    black_box(job());
    started.elapsed().as_secs_f64()
}

/// The seconds that the fastest of three runs takes.
pub fn best<T>(mut job: impl FnMut() -> T) -> f64 {
    (0..3).map(|_| once(&mut job)).fold(f64::INFINITY, f64::min)
}

pub fn empty(side: usize) -> Position {
    Position::empty(Size::new(side).unwrap())
}

/// Memory is measured on Linux only.
pub fn forget_peak_memory() {
    std::fs::write("/proc/self/clear_refs", "5").ok();
}

pub fn peak_megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let (_, rest) = status.split_once("VmHWM:")?;
    let kilobytes: u64 = rest.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024)
}
