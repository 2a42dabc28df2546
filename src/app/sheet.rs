//! The save sheet: what would be saved, how it starts, and how large it would be.

use super::files::{Contents, Save};
use super::solutions::no_solutions;
use crate::board::{Position, Size, Verdict};
use crate::jobs::export::{Export, Source};
use crate::jobs::preview::{Amount, Sample};
use crate::jobs::{Background, Workers, outlook};
use crate::notation::Format;
use crate::solve::{Pool, Selection};
use crate::words::{capitalised, counted, excerpt, file_size, roughly};

const WORTH_A_SMALLER_FORMAT: f64 = 20e6;
const NEEDS_A_SECOND_YES: f64 = 1e9;
/// All of 16×16 are 15 million.
const MOST_ROWS_SAVED_WHOLE: u32 = 16;
const PREVIEW_LINES: usize = 10;

/// Settled when the sheet opens, so that nothing behind it changes what is saved.
pub enum Subject {
    /// The empty board, or the user's own position on it.
    Board {
        size: Size,
        own: Option<Box<Position>>,
    },
    /// The solution on show of a board that no position can hold, or others.
    Large {
        side: usize,
        seed: Option<u64>,
    },
    Fixed(Source),
}

/// How many solutions, and which.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    All,
    First,
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SheetChoices {
    pub format: Format,
    pub one_per_family: bool,
    pub use_position: bool,
    pub extent: Extent,
    pub limit: u64,
    pub seed: u64,
}

pub struct Sheet {
    subject: Subject,
    pub choices: SheetChoices,
    amount: Background<Source, Amount>,
    sample: Background<Export, Sample>,
}

impl SheetChoices {
    /// Everything, in the usual format unless that cannot hold a board of this side.
    pub(super) fn new(usual: Format, side: usize) -> Self {
        let format = if usual.check_fits(side).is_ok() { usual } else { Format::Columns };
        Self { format, one_per_family: false, use_position: false, extent: Extent::All, limit: 100, seed: 0 }
    }
}

impl Sheet {
    /// Starts with any few where all would be too many.
    pub(super) fn new(subject: Subject, choices: SheetChoices) -> Self {
        let mut sheet =
            Self { subject, choices, amount: Background::default(), sample: Background::default() };
        if matches!(sheet.export().source, Source::Listed(all) if all.position.empty_rows().count_ones() > MOST_ROWS_SAVED_WHOLE)
        {
            sheet.choices.extent = Extent::Any;
        }
        sheet
    }

    /// Those to choose from.
    pub(crate) fn extents(&self) -> &'static [(Extent, &'static str)] {
        match self.subject {
            Subject::Board { .. } => {
                &[(Extent::All, "None"), (Extent::First, "The first"), (Extent::Any, "A random")]
            }
            Subject::Large { .. } => &[(Extent::All, "This one"), (Extent::Any, "A random")],
            Subject::Fixed(_) => &[],
        }
    }

    pub(crate) fn has_families(&self) -> bool {
        matches!(self.subject, Subject::Board { .. })
    }

    pub fn export(&self) -> Export {
        let SheetChoices { format, one_per_family, use_position, extent, limit, seed } = self.choices;
        let source = match &self.subject {
            Subject::Board { size, .. } => {
                let position =
                    self.own_position().filter(|_| use_position).cloned().unwrap_or(Position::empty(*size));
                let selection = Selection { position, one_per_family }.into();
                if extent == Extent::Any {
                    Source::Any { pool: Pool::Selected(selection), seed }
                } else {
                    Source::Listed(selection)
                }
            }
            &Subject::Large { side, .. } if extent == Extent::Any => {
                Source::Any { pool: Pool::Large(side), seed }
            }
            &Subject::Large { side, seed } => Source::Large { side, seed },
            Subject::Fixed(source) => source.clone(),
        };
        Export { source, format, limit: (extent != Extent::All).then_some(limit) }
    }

    pub(crate) fn own_position(&self) -> Option<&Position> {
        match &self.subject {
            Subject::Board { own, .. } => own.as_deref(),
            Subject::Large { .. } | Subject::Fixed(_) => None,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.amount.is_busy() || self.sample.is_busy()
    }

    /// `known` gives a total that has been counted elsewhere.
    pub(super) fn refresh(&mut self, known: impl Fn(&Selection) -> Option<u128>, workers: &Workers) {
        let export = self.export();
        let total = export.source.selection().and_then(known);
        self.amount.follow(Some(export.source.clone()), workers, move |source, outbox| {
            total
                .map(Amount::Exactly)
                .or_else(|| Amount::of(&source, &outbox.cancel, |about| outbox.send(about)))
        });
        self.sample.follow(Some(export), workers, |export, outbox| Sample::of(export, &outbox.cancel));
    }

    /// How many solutions would be written.
    fn amount(&self) -> Option<Amount> {
        let Export { source, limit, .. } = self.export();
        self.amount.value_for(&source).map(|&amount| limit.map_or(amount, |limit| amount.at_most(limit)))
    }

    /// From the sample, or from the format alone until the first solution is found.
    fn bytes(&self) -> Option<f64> {
        let (export, solutions) = (self.export(), self.amount()?.value());
        Some(match self.sample.value_for(&export) {
            Some(sample) if sample.solutions as f64 >= solutions => sample.bytes as f64,
            Some(sample) => sample.bytes as f64 / sample.solutions.max(1) as f64 * solutions,
            None => {
                export.format.bytes_of_one(Size::new(export.source.side()).ok()?.get()) as f64 * solutions
            }
        })
    }

    /// Why it may never be finished as it is set.
    pub(crate) fn warning(&self) -> Option<String> {
        let export = self.export();
        let order = match &export.source {
            Source::Listed(selection) if self.sample.value_for(&export).is_none() => {
                outlook::of_order(selection)
            }
            _ => None,
        };
        let amount = self.amount().and_then(|amount| outlook::of_amount(amount.value()));
        amount.or(order.map(|order| format!("{order} “Any” is quick.")))
    }

    /// What the user must agree to once more.
    pub(super) fn second_question(&self) -> Option<String> {
        let is_huge = self.bytes().is_some_and(|bytes| bytes > NEEDS_A_SECOND_YES);
        self.warning()
            .or(is_huge.then(|| format!("{}. That may take long and fill the disk.", self.summary())))
    }

    /// Why it cannot be saved as it is set.
    pub(crate) fn refusal(&self) -> Option<String> {
        let source = self.export().source;
        if let Some(selection) =
            source.selection().filter(|selection| selection.position.verdict() == Verdict::Conflict)
        {
            return Some(no_solutions(&selection.position).headline);
        }
        self.choices.format.check_fits(source.side()).err().map(|error| capitalised(&format!("{error}.")))
    }

    /// Whether enough is known to go on: a huge file must not slip past its second yes.
    pub(crate) fn is_ready(&self) -> bool {
        let has_given_up = self.amount.key() == Some(&self.export().source) && !self.amount.is_busy();
        self.refusal().is_none() && (self.amount().is_some() || has_given_up)
    }

    pub fn summary(&self) -> String {
        let solutions = match self.amount() {
            None if self.is_ready() && self.choices.extent != Extent::All => {
                return format!("Up to {}", counted(self.choices.limit, "solution"));
            }
            None if self.is_ready() => return "Too many to count here".into(),
            None => return "Counting…".into(),
            Some(Amount::Exactly(total)) => counted(total, "solution"),
            Some(Amount::About(total)) => format!("An estimated {} solutions", roughly(total)),
        };
        let sampled = self.sample.value().map(|sample| Amount::Exactly(sample.solutions.into()));
        match self.bytes().map(file_size) {
            None => solutions,
            Some(size) if sampled == self.amount() => format!("{solutions}, {size}"),
            Some(size) => format!("{solutions}, about {size}"),
        }
    }

    pub(crate) fn suggests_columns(&self) -> bool {
        self.choices.format != Format::Columns
            && self.bytes().is_some_and(|bytes| bytes > WORTH_A_SMALLER_FORMAT)
    }

    pub(crate) fn preview(&self) -> Option<String> {
        let text = String::from_utf8_lossy(&self.sample.value()?.start);
        Some(text.lines().take(PREVIEW_LINES).map(|line| excerpt(line, 120)).collect::<Vec<_>>().join("\n"))
    }

    /// Under a name such as "queens-8-all.txt". `None` until it is ready.
    pub(super) fn save(&self) -> Option<Save> {
        let export = self.is_ready().then(|| self.export())?;
        let which = match (&export.source, export.limit) {
            (Source::One(_) | Source::Large { .. }, _) => "one".into(),
            (Source::Found(found), _) => format!("found-{}", found.finds.total()),
            (Source::Collected(_), _) => "found-by-you".into(),
            (Source::Any { .. }, _) => format!("any-{}", self.choices.limit),
            (_, Some(limit)) => format!("first-{limit}"),
            (Source::Listed(selection), _) if selection.one_per_family => "families".into(),
            (Source::Listed(selection), _) if selection.position.is_empty() => "all".into(),
            (Source::Listed(_), _) => "from-position".into(),
        };
        let path = format!("queens-{}-{which}.{}", export.source.side(), export.format.extension()).into();
        Some(Save {
            path,
            contents: Contents::Solutions(export, self.amount().map_or(f64::INFINITY, Amount::value)),
        })
    }
}
