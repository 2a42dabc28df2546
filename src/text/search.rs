//! Gives a search's remarks the names of the true board, and says how it has ended.

use crate::board::{Labels, bits};
use crate::message::{Caption, Message, message};
use crate::trace::{Ending, Fact, Family, Impasse, Narration, Remark, Search, ValueFault};

const LARGEST_SET_IN_FULL: usize = 8;

impl Remark {
    /// `labels` are those of the true board.
    pub fn message(&self, labels: Labels) -> Message {
        let mut arguments = vec![("fill", labels.fill().into()), ("first", labels.first().into())];
        arguments.extend(self.facts.iter().map(|(name, fact)| (*name, fact.message(labels))));
        Message::Listed { id: self.id, arguments }
    }
}

impl Fact {
    pub fn message(&self, labels: Labels) -> Message {
        let labels = labels.for_search();
        match self {
            Self::Row(row) => labels.row_name(*row),
            Self::Column(column) => labels.column_name(*column),
            Self::Columns(columns) => Message::list(columns.iter().map(|&column| labels.column_mark(column))),
            Self::Domain(columns) => as_set(*columns, labels).into(),
            Self::Square(square) => labels.square_name(*square),
            Self::Line(line) => labels.true_line(*line).into(),
            Self::Attacker(queen, line) => labels.attacker_name(*queen, *line),
            Self::Placement(columns) => {
                let marks: Vec<_> = columns.iter().map(|&column| labels.column_mark(column)).collect();
                marks.join(" ").into()
            }
            Self::Arcs { front, has_more } => {
                let mut arcs: Vec<_> =
                    front.iter().map(|arc| arc.map(|row| labels.row_mark(row)).join("→")).collect();
                if *has_more {
                    arcs.push("…".into());
                }
                arcs.join("  ").into()
            }
            Self::Plain(message) => message.clone(),
        }
    }
}

/// Writes some columns as in "{2, 5, 6}". In a large set, each run of them is given by its ends.
fn as_set(columns: u64, labels: Labels) -> String {
    let columns: Vec<_> = bits(columns).collect();
    let is_large = columns.len() > LARGEST_SET_IN_FULL;
    let runs = columns.chunk_by(|one, next| is_large && one + 1 == *next);
    let members: Vec<_> = runs
        .map(|run| match *run {
            [first, .., last] => format!("{}–{}", labels.column_mark(first), labels.column_mark(last)),
            _ => labels.column_mark(run[0]),
        })
        .collect();
    format!("{{{}}}", members.join(", "))
}

impl Narration {
    pub fn caption(&self, labels: Labels) -> Caption {
        let detail = self.details.iter().map(|remark| remark.message(labels)).collect();
        Caption { headline: self.headline.message(labels), detail }
    }
}

/// The last step, or nothing before the first.
pub fn step(search: &dyn Search, labels: Labels) -> Option<Caption> {
    Some(search.narrate(search.progress().last?).caption(labels))
}

/// How the search ended, once it has.
pub fn ending(search: &dyn Search, labels: Labels) -> Option<Caption> {
    let caption = match search.progress().ending? {
        Ending::Exhausted => exhausted(search, labels),
        Ending::Conflict => {
            Caption::new(message!("givens-attack"), message!("ending-conflict", fill = labels.fill()))
        }
        Ending::FoundOne => Caption::new(
            message!("ending-found-one"),
            search.work_done().message(labels).then(message!("ending-found-one.detail")),
        ),
        Ending::GaveUp => Caption::new(message!("ending-gave-up"), message!("ending-gave-up.detail")),
        Ending::Stuck(Impasse::LocalMinimum) => Caption::new(
            message!("ending-local-minimum", pairs = search.attacking_pairs()),
            message!("ending-local-minimum.detail"),
        ),
        Ending::Stuck(Impasse::Plateau) => Caption::new(
            message!("ending-plateau", pairs = search.attacking_pairs()),
            message!("ending-plateau.detail"),
        ),
        Ending::FrontierFull { limit } => {
            Caption::new(message!("ending-frontier-full", limit), message!("ending-frontier-full.detail"))
        }
    };
    Some(caption)
}

/// The ending of a search that has tried every possibility.
fn exhausted(search: &dyn Search, labels: Labels) -> Caption {
    let solutions = search.counters().solutions;
    let has_taken_no_step = search.counters().steps() == 0;
    if has_taken_no_step && solutions == 0 {
        return Caption::new(
            message!("position-has-no-solution"),
            message!("ending-seen-ahead", fill = labels.fill()),
        );
    }
    if has_taken_no_step {
        return Caption::new(
            message!("ending-solved-already"),
            message!("ending-solved-already.detail", fill = labels.fill()),
        );
    }
    let headline = if solutions > 0 {
        message!("ending-all-found", solutions)
    } else if search.position().is_empty() {
        message!("ending-none-of-size", size = search.position().size())
    } else {
        message!("ending-none-of-position")
    };
    Caption::new(headline, search.work_done().message(labels))
}

impl Family {
    pub(crate) fn title(self) -> Message {
        match self {
            Self::Blind => message!("family-blind"),
            Self::LookingAhead => message!("family-looking-ahead"),
            Self::Local => message!("family-local"),
            Self::Baseline => message!("family-baseline"),
        }
    }
}

impl ValueFault {
    /// Names what would do, such as "a whole number from 2 to 1,000".
    pub(crate) fn wanted(&self) -> Message {
        match self {
            Self::OutOfRange { least, most, is_whole } => {
                message!("wanted-range", least, most, is_whole = *is_whole)
            }
            Self::Ambiguous => message!("wanted-no-comma"),
        }
    }
}
