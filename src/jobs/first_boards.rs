//! The first boards of a list, for a page that holds only so many.

use std::ops::ControlFlow;
use std::sync::mpsc;
use std::time::Duration;

use super::budget::count_within;
use super::listed_board::ListedBoard;
use crate::board::Convention;
use crate::cancel::Cancel;
use crate::solve::{self, Engine, Selection};

/// On a large board the next solution in order may be years off.
const PATIENCE: Duration = Duration::from_secs(3);
/// The seconds that the total is worth.
const COUNTING: f64 = 1.0;

pub struct FirstBoards {
    pub entries: Vec<ListedBoard>,
    /// Of the whole list, if that is known.
    pub total: Option<u128>,
    /// Whether the page has room for more, which took too long to find.
    pub has_given_up: bool,
}

impl FirstBoards {
    pub fn listed(selection: &Selection, convention: Convention, most: usize, cancel: &Cancel) -> Self {
        let selection = &selection.turned(convention);
        let (stop, mut entries) = (cancel.child(), Vec::new());
        let (listing, is_over) = mpsc::channel::<()>();
        let outcome = std::thread::scope(|scope| {
            let stop = &stop;
            scope.spawn(move || {
                is_over.recv_timeout(PATIENCE).ok();
                stop.raise();
            });
            let outcome = solve::list(selection, &[], Engine::default(), stop, |columns| {
                entries.push(ListedBoard::with_family(columns, convention));
                if entries.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            drop(listing);
            outcome
        });
        let total = match outcome {
            _ if entries.len() > most => count_within(selection, COUNTING, cancel, |_| {}).ok(),
            Ok(()) => Some(entries.len() as u128),
            Err(_) => None,
        };
        let has_given_up = outcome.is_err() && entries.len() <= most;
        entries.truncate(most);
        Self { entries, total, has_given_up }
    }
}
