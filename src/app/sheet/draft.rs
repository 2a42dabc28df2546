//! The save as the sheet has it so far.

use super::choices::{Extent, SheetChoices, Which};
use crate::app::files::{Contents, Save};
use crate::app::solutions::no_solutions;
use crate::board::{Convention, Position, Size, Verdict};
use crate::jobs::export::{Export, Source};
use crate::jobs::preview::{Amount, FileStart};
use crate::jobs::{Background, Workers, outlook};
use crate::message::{Message, message};
use crate::notation::Format;
use crate::outside_text::excerpt;
use crate::solve::{Pool, Selection};
use crate::text::amounts::{file_size, roughly};

const BYTES_WORTH_A_SMALLER_FORMAT: f64 = 20e6;
const BYTES_THAT_NEED_A_SECOND_YES: f64 = 1e9;
/// All the solutions of 16×16 are 15 million.
const MOST_ROWS_SAVED_WHOLE: u32 = 16;
const PREVIEW_LINES: usize = 10;
const PREVIEW_WIDTH: usize = 120;

/// Where the solutions come from. It is settled when the sheet opens, so that nothing behind it changes the save.
enum Origin {
    Position(Box<Position>),
    /// A board that no position can hold. The seed is that of the solution on show.
    Large {
        side: usize,
        seed: Option<u64>,
    },
}

pub struct Sheet {
    origin: Origin,
    /// Solutions that are at hand already, with the name of that choice.
    found: Option<(Message, Source)>,
    pub choices: SheetChoices,
    pub convention: Convention,
    amount: Background<Source, Amount>,
    sample: Background<Export, FileStart>,
}

impl Sheet {
    fn new(origin: Origin, choices: SheetChoices) -> Self {
        Self {
            origin,
            found: None,
            choices,
            convention: Convention::default(),
            amount: Background::default(),
            sample: Background::default(),
        }
    }

    /// Starts with a random few where all would be too many.
    pub(in crate::app) fn of_position(position: Position, mut choices: SheetChoices) -> Self {
        if position.empty_rows().count_ones() > MOST_ROWS_SAVED_WHOLE {
            choices.extent = Extent::Any;
        }
        Self::new(Origin::Position(position.into()), choices)
    }

    /// For all the solutions of the empty board of any side.
    pub(in crate::app) fn of_side(side: usize, format: Format) -> Self {
        match Size::new(side) {
            Ok(size) => Self::of_position(Position::empty(size), SheetChoices::everything(format, side)),
            Err(_) => Self::of_large_board(side, None, format),
        }
    }

    pub(in crate::app) fn of_large_board(side: usize, seed: Option<u64>, format: Format) -> Self {
        Self::new(Origin::Large { side, seed }, SheetChoices::everything(format, side))
    }

    pub(in crate::app) fn offer_found(&mut self, name: Message, found: Source) {
        self.found = Some((name, found));
    }

    /// By column, a plain list has the row of each column.
    pub(crate) fn name_of(&self, format: Format) -> Message {
        if format == Format::Columns && self.convention.is_by_column() {
            message!("format-rows")
        } else {
            format.name()
        }
    }

    /// The lists to choose from, with their names.
    pub(crate) fn lists(&self) -> Vec<(Which, Message)> {
        let mut lists =
            vec![(Which::All, message!("save-all")), (Which::OnePerFamily, message!("save-one-per-family"))];
        lists.extend(self.found.as_ref().map(|(name, _)| (Which::Found, name.clone())));
        lists
    }

    /// The extents to choose from, with their names.
    pub(crate) fn extents(&self) -> Vec<(Extent, Message)> {
        match self.origin {
            Origin::Position(_) => {
                vec![
                    (Extent::All, message!("save-no-limit")),
                    (Extent::First, message!("save-first-few")),
                    (Extent::Any, message!("save-random-few")),
                ]
            }
            Origin::Large { .. } => {
                vec![(Extent::All, message!("save-this-one")), (Extent::Any, message!("save-random-few"))]
            }
        }
    }

    /// The board that the view starts from, unless it is too large for a position.
    pub(crate) fn position(&self) -> Option<&Position> {
        match &self.origin {
            Origin::Position(position) => Some(position),
            Origin::Large { .. } => None,
        }
    }

    pub fn export(&self) -> Export {
        let limit = if self.choices.extent == Extent::All || self.choices.which == Which::Found {
            None
        } else {
            Some(self.choices.limit)
        };
        Export { source: self.source(), format: self.choices.format, limit, convention: self.convention }
    }

    fn source(&self) -> Source {
        let SheetChoices { which, use_position, extent, seed, .. } = self.choices;
        if let Some((_, found)) = &self.found
            && which == Which::Found
        {
            return found.clone();
        }
        let one_per_family = which == Which::OnePerFamily;
        match &self.origin {
            Origin::Position(given) => {
                let position =
                    if use_position { Position::clone(given) } else { Position::empty(given.size()) };
                let selection = Selection { position, one_per_family }.into();
                match extent {
                    Extent::Any => Source::Any { pool: Pool::Selected(selection), seed },
                    Extent::All | Extent::First => Source::Listed(selection),
                }
            }
            &Origin::Large { side, seed: seed_on_show } => match extent {
                Extent::Any => Source::Any { pool: Pool::Large(side), seed },
                Extent::All | Extent::First => Source::Large { side, seed: seed_on_show },
            },
        }
    }

    pub(in crate::app) fn is_busy(&self) -> bool {
        self.amount.is_busy() || self.sample.is_busy()
    }

    /// `known` gives a total that has been counted elsewhere.
    pub(in crate::app) fn refresh(&mut self, known: impl Fn(&Selection) -> Option<u128>, workers: &Workers) {
        let export = self.export();
        let total = export.source.selection().and_then(known);
        self.amount.follow(Some(export.source.clone()), workers, move |source, outbox| match total {
            Some(total) => Some(Amount::Exactly(total)),
            None => Amount::of(&source, &outbox.cancel, |about| outbox.send(about)),
        });
        self.sample.follow(Some(export), workers, |export, outbox| FileStart::of(export, &outbox.cancel));
    }

    /// How many solutions would be written.
    fn amount(&self) -> Option<Amount> {
        let export = self.export();
        let all = *self.amount.value_for(&export.source)?;
        Some(export.limit.map_or(all, |limit| all.at_most(limit)))
    }

    /// The size of the file: from the sample, or from the format alone until the first solution is found.
    fn bytes(&self) -> Option<f64> {
        let export = self.export();
        let solutions = self.amount()?.value();
        let Some(sample) = self.sample.value_for(&export) else {
            let size = Size::new(export.source.side()).ok()?;
            return Some(export.format.bytes_of_one(size.get()) as f64 * solutions);
        };
        if sample.solutions as f64 >= solutions {
            return Some(sample.bytes as f64);
        }
        Some(sample.bytes as f64 / sample.solutions.max(1) as f64 * solutions)
    }

    /// Why the save may never be finished as it is set.
    pub(crate) fn warning(&self) -> Option<Message> {
        if let Some(warning) = self.amount().and_then(|amount| outlook::of_amount(amount.value())) {
            return Some(warning.message());
        }
        let export = self.export();
        let Source::Listed(selection) = &export.source else { return None };
        if self.sample.value_for(&export).is_some() {
            return None;
        }
        outlook::of_order(selection).map(|warning| warning.message().then(message!("save-random-is-quick")))
    }

    /// What the user must agree to once more.
    pub(in crate::app) fn second_question(&self) -> Option<Message> {
        if let Some(warning) = self.warning() {
            return Some(warning);
        }
        if self.bytes()? > BYTES_THAT_NEED_A_SECOND_YES {
            return Some(message!("save-is-huge", summary = self.summary()));
        }
        None
    }

    /// Why it cannot be saved as it is set.
    pub(crate) fn refusal(&self) -> Option<Message> {
        let source = self.source();
        if let Some(selection) = source.selection()
            && selection.position.verdict() == Verdict::Conflict
        {
            return Some(no_solutions(&selection.position).headline);
        }
        let error = self.choices.format.check_fits(source.side()).err()?;
        Some(message!("as-sentence", clause = error.message()))
    }

    /// Whether enough is known to go on: a huge file must not slip past its second yes.
    pub(crate) fn is_ready(&self) -> bool {
        let has_given_up = self.amount.key() == Some(&self.source()) && !self.amount.is_busy();
        self.refusal().is_none() && (self.amount().is_some() || has_given_up)
    }

    pub fn summary(&self) -> Message {
        let Some(amount) = self.amount() else { return self.summary_without_amount() };
        let solutions = match amount {
            Amount::Exactly(total) => message!("count-of-solutions", count = total),
            Amount::About(total) => message!("save-estimate", amount = roughly(total)),
        };
        let Some(size) = self.bytes().map(file_size) else { return solutions };
        let is_all_sampled =
            self.sample.value().is_some_and(|sample| Amount::Exactly(sample.solutions.into()) == amount);
        message!("save-summary", solutions, size, is_exact = is_all_sampled)
    }

    fn summary_without_amount(&self) -> Message {
        if !self.is_ready() {
            return message!("save-counting");
        }
        match self.choices.extent {
            Extent::All => message!("save-too-many"),
            Extent::First | Extent::Any => message!("save-up-to", count = self.choices.limit),
        }
    }

    /// Says what the numbers of the list mean, where that is not the usual.
    pub(crate) fn note_on_numbers(&self) -> Option<Message> {
        if !self.choices.format.follows_convention() || self.convention == Convention::default() {
            return None;
        }
        Some(message!("save-convention", fill = self.convention.fill, first = self.convention.first()))
    }

    pub(crate) fn suggests_columns(&self) -> bool {
        self.choices.format != Format::Columns
            && self.bytes().is_some_and(|bytes| bytes > BYTES_WORTH_A_SMALLER_FORMAT)
    }

    pub(crate) fn preview(&self) -> Option<String> {
        let text = String::from_utf8_lossy(&self.sample.value()?.start);
        let lines: Vec<_> =
            text.lines().take(PREVIEW_LINES).map(|line| excerpt(line, PREVIEW_WIDTH)).collect();
        Some(lines.join("\n"))
    }

    /// The save, under a name such as "queens-8-all.txt". There is none until the sheet is ready.
    pub(in crate::app) fn save(&self) -> Option<Save> {
        if !self.is_ready() {
            return None;
        }
        let export = self.export();
        let name =
            format!("queens-{}-{}.{}", export.source.side(), which(&export), export.format.extension());
        let expected = self.amount().map_or(f64::INFINITY, Amount::value);
        Some(Save::new(name, Contents::Solutions { export, expected }))
    }
}

/// The part of a file's name that says which solutions it holds.
fn which(export: &Export) -> String {
    match (&export.source, export.limit) {
        (Source::One(_) | Source::Large { .. }, _) => "one".into(),
        (Source::Found(found), _) => format!("found-{}", found.finds.total()),
        (Source::Collected(_), _) => "found-by-you".into(),
        (Source::Any { .. }, limit) => format!("any-{}", limit.unwrap_or_default()),
        (Source::Listed(_), Some(limit)) => format!("first-{limit}"),
        (Source::Listed(selection), None) if selection.one_per_family => "families".into(),
        (Source::Listed(selection), None) if selection.position.is_empty() => "all".into(),
        (Source::Listed(_), None) => "from-position".into(),
    }
}
