//! How the attacking pairs of a local search have gone up and down.

/// About this many measurements are kept, one for each point of a plot's width.
const MOST_POINTS: usize = 512;

/// The figures of a strategy's own [`Plot`](super::Plot), one for each of its lines.
pub type Readings = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
struct Measurement {
    step: u64,
    pairs: u32,
    readings: Readings,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ConflictHistory {
    /// The first measurement of each group of `2 ^ thinnings`.
    kept: Vec<Measurement>,
    /// How often every second measurement has been dropped.
    thinnings: u32,
    recorded: u64,
    latest: Option<Measurement>,
    /// The moves of a queen along her row, or the crossovers of a genetic search.
    pub moves: u64,
    pub restarts: u64,
}

impl ConflictHistory {
    pub(super) fn record(&mut self, step: u64, pairs: u32, readings: Readings) {
        let point = Measurement { step, pairs, readings };
        let is_first_of_group = self.recorded.trailing_zeros() >= self.thinnings;
        if is_first_of_group {
            self.kept.push(point);
        }
        if self.kept.len() > MOST_POINTS {
            self.kept = self.kept.iter().copied().step_by(2).collect();
            self.thinnings += 1;
        }
        self.recorded += 1;
        self.latest = Some(point);
    }

    /// The attacking pairs on the first full board.
    pub fn first_pairs(&self) -> Option<u32> {
        self.kept.first().map(|point| point.pairs)
    }

    /// The kept measurements and the latest, so that a long history still has both its ends.
    fn thinned(&self) -> impl Iterator<Item = &Measurement> {
        let unkept_end = self.latest.as_ref().filter(|latest| Some(*latest) != self.kept.last());
        self.kept.iter().chain(unkept_end)
    }

    /// Steps with their attacking pairs.
    pub fn points(&self) -> impl Iterator<Item = (u64, u32)> {
        self.thinned().map(|point| (point.step, point.pairs))
    }

    /// Steps with their readings. There are none before the first step.
    pub fn readings(&self) -> impl Iterator<Item = (u64, Readings)> {
        self.thinned().filter(|point| point.step > 0).map(|point| (point.step, point.readings))
    }
}
