//! The board of Solutions, and the sentences under it.

use super::browser::{Aside, Content, Solutions};
use crate::app::scenes::{scene_of, thumbnail};
use crate::board::{Position, Size, Verdict};
use crate::check::{Grade, Ruling};
use crate::jobs::class::Class;
use crate::play::Lane;
use crate::scene::Scene;
use crate::words::{Caption, capitalised, counted, grouped};

/// The most columns that fit in a sentence.
const LONGEST_QUOTED: usize = 16;

impl Solutions {
    /// `None` for a board too large to draw square by square.
    pub fn scene(&self) -> Option<Scene> {
        match (self.shown(), self.given()) {
            (Some(entry), _) => {
                let (mut scene, side) = (thumbnail(&entry.board, self.given_if_kept())?, entry.board.side());
                let rows = entry.fault.iter().flat_map(|fault| &fault.stray_rows).filter(|&&row| row < side);
                scene.spotlights.extend(rows.map(|&row| Lane::Row(row).ends(side)));
                Some(scene)
            }
            (None, Some(given)) => Some(scene_of(given, Some(given))),
            (None, None) => Size::new(self.other_side()?).ok().map(Scene::empty),
        }
    }

    pub(crate) fn shown_position(&self) -> Option<Position> {
        let Some(entry) = self.shown() else { return self.given().cloned() };
        let mut position = entry.board.position()?;
        position.blocked = self.given_if_kept().map(|given| given.blocked.clone()).unwrap_or_default();
        Some(position)
    }

    /// The given position, unless the board on show is an image that does not keep to it.
    fn given_if_kept(&self) -> Option<&Position> {
        let of_list = self.list().and_then(|list| {
            let own = list.layout.as_ref().map(|layout| &layout.position);
            list.terms.position.as_ref().or(own.filter(|own| !own.blocked.is_empty()))
        });
        let board = &self.shown()?.board;
        let given = self.given().or(of_list).filter(|given| given.size().get() == board.side())?;
        let kept = board.queens().filter(|&queen| given.queens.contains(queen)).count();
        (kept == given.queens.len() && !board.queens().any(|queen| given.blocked.contains(queen)))
            .then_some(given)
    }

    pub fn caption(&self, chess: bool) -> Caption {
        let Some(entry) = self.shown() else { return self.caption_without_board() };
        let (side, labels) = (entry.board.side(), entry.labels.or_chess(chess));
        let columns = entry.board.queens().map(|queen| labels.column_mark(queen.column));
        let quoted = match self.coverage(side) {
            _ if side > LONGEST_QUOTED => ".".into(),
            Some(coverage) => format!(": {}", coverage.spelt(&entry.board)),
            None => format!(": {}", columns.collect::<Vec<_>>().join(" ")),
        };
        let queens = counted(side as u64, "queen");
        let family = match entry.family.len() {
            1 => "It stays the same however it is turned or mirrored.".into(),
            members => format!("Turned and mirrored, it makes the family of {members} below."),
        };
        match (self.aside.as_ref().map(|(aside, _)| *aside), self.content()) {
            (Some(Aside::Missing), _) => {
                Caption::new(format!("A missing solution{quoted}"), "It is not in this list.")
            }
            (Some(Aside::Relative), _) => Caption::new(format!("Another of the same family{quoted}"), family),
            (Some(Aside::AnySolution), _) => {
                Caption::new(format!("A solution, found out of order{quoted}"), family)
            }
            (Some(Aside::Large { is_random }), _) => Caption::new(
                format!(
                    "A solution for {queens}, found {}.",
                    if is_random { "at random" } else { "by formula" }
                ),
                "Each dot is a queen. Scroll to zoom, and drag to move.",
            ),
            (None, Content::List(pages)) => {
                let name = format!("Board {} of {}", grouped(pages.chosen() + 1), grouped(pages.reached()));
                let (verdict, why) = match &entry.fault {
                    None => ("is a solution", format!("It has {queens}, and none attacks another")),
                    Some(fault) if fault.ruling == Ruling::IgnoresPosition => {
                        ("ignores the position", fault.texts[usize::from(chess)].clone())
                    }
                    Some(fault) => ("is not a solution", fault.texts[usize::from(chess)].clone()),
                };
                Caption::new(format!("{name} {verdict}."), format!("{}.", capitalised(&why)))
            }
            (None, _) if self.own.is_drawn() => Caption::new(
                format!("Number {} of a random sample, in no order.", grouped(self.own.chosen() + 1)),
                family,
            ),
            (None, _) => Caption::new(format!("{}{quoted}", self.numbering()), family),
        }
    }

    /// "Family 5 of 12, solution 7 of 92", or as much of that as is known.
    fn numbering(&self) -> String {
        let name = |of_families: bool, index: u64| {
            let total = self.counts().totals().and_then(|totals| totals.of(of_families).known());
            let of = total.map(|total| format!(" of {}", grouped(total))).unwrap_or_default();
            format!("{} {}{of}", if of_families { "family" } else { "solution" }, grouped(index + 1))
        };
        let of_families = self.own.selection().is_some_and(|selection| selection.one_per_family);
        let other = self.cross_number.value().map(|&other| format!(", {}", name(!of_families, other)));
        name(of_families, self.own.chosen()) + &other.unwrap_or_default()
    }

    fn caption_without_board(&self) -> Caption {
        match (self.list().map(|list| &list.outcome), &self.class) {
            (Some(Err(error)), _) => {
                return Caption::new(
                    "This text is unreadable.",
                    format!("{}.", capitalised(&error.to_string())),
                );
            }
            (None, Some(class)) => return caption_of_class(class),
            _ => {}
        }
        let (Some(pages), Some(position)) = (self.pages(), self.given()) else {
            let trouble = self.pages().and_then(|pages| pages.trouble.clone());
            return Caption::new(trouble.unwrap_or("One moment…".into()), "");
        };
        match pages.reached() {
            _ if self.total() == Some(0) || position.verdict() == Verdict::Conflict => no_solutions(position),
            known if pages.has_given_up && pages.chosen() >= known => Caption::new(
                format!(
                    "The {} solution in order is too far off to wait for.",
                    if known == 0 { "first" } else { "next" }
                ),
                "“Random” is quick on any board.",
            ),
            _ if pages.is_drawn() => Caption::new("Drawing solutions at random…", ""),
            0 => Caption::new(
                "Looking for the first solution in order…",
                "On a board this large that can take very long. “Random” is quick.",
            ),
            known if pages.chosen() >= known => Caption::new(
                format!("On the way to number {}…", grouped(pages.chosen().saturating_add(1))),
                format!("{} are numbered so far. Esc stops here.", grouped(known)),
            ),
            _ => Caption::new(self.numbering(), ""),
        }
    }
}

fn caption_of_class(class: &Class) -> Caption {
    let counts = [Grade::Complete, Grade::Correct, Grade::Wrong, Grade::Unreadable].map(|grade| {
        let count = class.members.iter().filter(|member| member.mark.grade == grade).count() as u64;
        (count > 0).then(|| format!("{} {}", grouped(count), grade.name()))
    });
    let counts: Vec<_> = counts.into_iter().flatten().collect();
    Caption::new(
        format!("{}: {}.", counted(class.members.len() as u64, "file"), counts.join(", ")),
        "A correct file has no wrong board; a complete one also has every solution once. Click a row for its report.",
    )
}

pub fn no_solutions(position: &Position) -> Caption {
    match position.verdict() {
        Verdict::Conflict => Caption::new("Your queens attack each other.", "No solution can hold them all."),
        _ if position.is_empty() => Caption::new(
            format!("The {} board has no solution.", position.size()),
            "Sizes 2 and 3 are the only ones without.",
        ),
        _ => Caption::new(
            "This position has no solution.",
            "In Play, a hint says whether taking a queen back helps.",
        ),
    }
}
