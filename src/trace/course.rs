//! How the attacking pairs of a local search have gone up and down.

/// About one for each point of a plot's width.
const MOST_POINTS: usize = 512;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Course {
    /// A step and its attacking pairs, for the first of each `2 ^ thinnings` that were recorded.
    kept: Vec<(u64, u32)>,
    thinnings: u32,
    recorded: u64,
    latest: Option<(u64, u32)>,
    /// Of a queen along her row; or the crossovers of a genetic search.
    pub moves: u64,
    pub restarts: u64,
}

impl Course {
    pub(super) fn record(&mut self, step: u64, pairs: u32) {
        if self.recorded.trailing_zeros() >= self.thinnings {
            self.kept.push((step, pairs));
        }
        if self.kept.len() > MOST_POINTS {
            self.kept = self.kept.iter().copied().step_by(2).collect();
            self.thinnings += 1;
        }
        self.recorded += 1;
        self.latest = Some((step, pairs));
    }

    /// On the first full board.
    pub fn first_pairs(&self) -> Option<u32> {
        self.kept.first().map(|&(_, pairs)| pairs)
    }

    /// Steps with their attacking pairs. A long course is thinned, but keeps both its ends.
    pub fn points(&self) -> impl Iterator<Item = (u64, u32)> {
        self.kept.iter().copied().chain(self.latest.filter(|latest| Some(latest) != self.kept.last()))
    }
}
