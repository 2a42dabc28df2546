//! What comes back after a restart, and each version of its format.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::settings::Settings;
use crate::board::{Arrangement, Layout, Size, Verdict};
use crate::notation::LayoutChange;
use crate::notation::position_file::PositionRecord;
use crate::notation::stored::{self, Stored, StoredError};
use crate::play::{Attempt, Collection, Game, Moment, Records};

#[derive(Clone, Debug, PartialEq)]
pub struct StoredState {
    pub settings: Settings,
    pub game: Game,
    pub collection: Collection,
    pub records: Records,
}

impl Default for StoredState {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            game: Game::new(Size::EIGHT),
            collection: Collection::default(),
            records: Records::default(),
        }
    }
}

/// The versions differ in their moments, and the first has no puzzles.
#[derive(Serialize, Deserialize)]
struct Record<M> {
    settings: Settings,
    history: Vec<M>,
    now: usize,
    /// Columns counted from 1.
    found: Vec<Vec<u8>>,
    #[serde(default)]
    puzzles: BTreeMap<String, Attempt>,
}

#[derive(Deserialize)]
struct MomentOfVersion1 {
    position: PositionRecord,
    aided: bool,
}

#[derive(Serialize, Deserialize)]
struct MomentOfVersion2 {
    change: LayoutChange,
    aided: bool,
}

impl<M> Stored for Record<M> {
    const FORMAT: &'static str = "queens-state";
    const VERSION: u64 = 2;
}

impl StoredState {
    pub fn to_json(&self) -> String {
        let ((moments, now), mut before, mut history) = (self.game.moments(), None, Vec::new());
        for Moment { layout, aided } in moments {
            history.push(MomentOfVersion2 { change: LayoutChange::between(before, layout), aided: *aided });
            before = Some(layout);
        }
        let found = self.collection.all().map(|solution| solution.iter().map(|column| column + 1).collect());
        stored::to_json(&Record {
            settings: self.settings.clone(),
            history,
            now,
            found: found.collect(),
            puzzles: self.records.attempts().clone(),
        })
    }

    pub fn from_json(json: &[u8]) -> Result<Self, StoredError> {
        match stored::version_of::<Record<IgnoredAny>>(json)? {
            1 => Self::read(json, |moment: MomentOfVersion1, _| {
                Ok((moment.position.layout().map_err(StoredError::damaged)?, moment.aided))
            }),
            _ => Self::read(json, |moment: MomentOfVersion2, before| {
                Ok((moment.change.applied_to(before)?, moment.aided))
            }),
        }
    }

    fn read<M: DeserializeOwned>(
        json: &[u8],
        read_moment: impl Fn(M, Option<&Layout>) -> Result<(Layout, bool), StoredError>,
    ) -> Result<Self, StoredError> {
        let Record { settings, history, now, found, puzzles } = stored::from_json(json)?;
        if history.len() > Game::MOST_MOMENTS {
            return Err(StoredError::damaged("its history is longer than any that Queens keeps"));
        }
        let mut moments: Vec<Moment> = Vec::new();
        for record in history {
            let (layout, aided) = read_moment(record, moments.last().map(|moment| &*moment.layout))?;
            moments.push(Moment { layout: Arc::new(layout), aided });
        }
        let game = Game::resume(moments, now).ok_or(StoredError::damaged("its history lacks the present"))?;
        Ok(Self { settings, game, collection: collection(found)?, records: puzzles.into() })
    }
}

/// What all windows share. Passes over the history, which is most of the work of reading.
pub fn shared_in(json: &[u8]) -> Result<(Collection, Records), StoredError> {
    let Record::<IgnoredAny> { found, puzzles, .. } = stored::from_json(json)?;
    Ok((collection(found)?, puzzles.into()))
}

fn collection(found: Vec<Vec<u8>>) -> Result<Collection, StoredError> {
    let solution = |numbers: Vec<u8>| {
        let columns: Vec<_> = numbers.iter().map(|number| number.wrapping_sub(1)).collect();
        let fits = Size::new(columns.len()).is_ok()
            && columns.iter().all(|&column| usize::from(column) < columns.len());
        (fits && Arrangement::from_columns(&columns).verdict() == Verdict::Solution).then_some(columns)
    };
    let solutions: Option<_> = found.into_iter().map(solution).collect();
    solutions.ok_or(StoredError::damaged("a board in its collection is no solution"))
}
