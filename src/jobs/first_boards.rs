//! The first boards of a list, for a page that holds only so many.

use std::ops::ControlFlow;
use std::sync::mpsc;
use std::time::Duration;

use super::budget::count_within;
use super::listed_board::ListedBoard;
use crate::board::Convention;
use crate::cancel::Cancel;
use crate::solve::{self, Engine, Selection};

/// Listing stops after this long, since on a large board the next solution in order may be years away.
const TIME_LIMIT: Duration = Duration::from_secs(3);
/// A count that would take more seconds than this leaves the total unknown.
const COUNT_BUDGET: f64 = 1.0;

pub struct FirstBoards {
    pub entries: Vec<ListedBoard>,
    /// The length of the whole list, if that is known.
    pub total: Option<u128>,
    /// Whether the page has room for more, which took too long to find.
    pub has_given_up: bool,
}

impl FirstBoards {
    pub fn listed(selection: &Selection, convention: Convention, most: usize, cancel: &Cancel) -> Self {
        let selection = &selection.turned(convention);
        let mut entries = Vec::new();
        // One more than fits is listed, to learn whether the list goes on.
        let outcome = with_time_limit(cancel, |stop| {
            solve::list(selection, &[], Engine::default(), stop, |columns| {
                entries.push(ListedBoard::with_family(columns, convention));
                if entries.len() > most { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })
        });
        if entries.len() > most {
            entries.truncate(most);
            let total = count_within(selection, COUNT_BUDGET, cancel, |_| {}).ok();
            return Self { entries, total, has_given_up: false };
        }
        let has_given_up = outcome.is_err();
        let total = if has_given_up { None } else { Some(entries.len() as u128) };
        Self { entries, total, has_given_up }
    }
}

/// Runs `work` with a flag that is raised after [`TIME_LIMIT`], or together with `cancel`.
fn with_time_limit<T>(cancel: &Cancel, work: impl FnOnce(&Cancel) -> T) -> T {
    let stop = &cancel.child();
    let (sender, receiver) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            receiver.recv_timeout(TIME_LIMIT).ok();
            stop.raise();
        });
        let result = work(stop);
        // Closing the channel ends the timer's wait.
        drop(sender);
        result
    })
}
