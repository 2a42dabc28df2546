//! What a program was asked for.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::board::Arrangement;
use crate::typed_number::{NumberKind, read_number};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Wanted {
    /// The last board is the answer, and those before it are working.
    One,
    /// One solution of each family, whichever member it is.
    Families,
    /// Each solution once.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sizes {
    pub least: usize,
    pub most: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Task {
    pub wanted: Wanted,
    /// Without sizes, the task holds for those that the text has.
    pub sizes: Option<Sizes>,
}

/// What was typed is neither a size nor a rising range of sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SizesError;

impl Sizes {
    pub fn only(side: usize) -> Self {
        Self { least: side, most: side }
    }

    pub(crate) fn sides(self) -> RangeInclusive<usize> {
        self.least..=self.most
    }
}

impl FromStr for Sizes {
    type Err = SizesError;

    fn from_str(text: &str) -> Result<Self, SizesError> {
        let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
        match (read_number(least, NumberKind::Whole), read_number(most, NumberKind::Whole)) {
            (Ok(least), Ok(most)) if 1 <= least && least <= most && most <= Arrangement::LARGEST => {
                Ok(Self { least, most })
            }
            _ => Err(SizesError),
        }
    }
}

/// Writes them as they are typed.
impl Display for Sizes {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.least == self.most {
            write!(f, "{}", self.least)
        } else {
            write!(f, "{}-{}", self.least, self.most)
        }
    }
}
