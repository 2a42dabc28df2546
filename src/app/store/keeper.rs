//! Writes the state off the UI thread after every change, and tries again until that works.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::file::{Loaded, StateFile};
use super::whole::StoredState;
use crate::jobs::{Job, Outbox, Workers};
use crate::message::{Message, message};
use crate::text::faults::cause_of;

const RETRY_DELAY: Duration = Duration::from_secs(2);

/// What the user should be told.
pub enum News {
    /// The stored state could not be read, and another try may work.
    Unread(Message),
    Trouble(Message),
    WrittenAfterAll,
}

enum Order {
    Keep(Box<StoredState>),
    /// Asks whether all that came before is written, or why not.
    Report(Sender<Result<(), Message>>),
}

pub struct Store {
    kept: StoredState,
    /// The writer, or why this window keeps nothing.
    writer: Result<Writer, Message>,
    news: Vec<News>,
}

struct Writer {
    orders: Sender<Order>,
    job: Job<News>,
}

impl Store {
    /// Starts clean if nothing usable is stored. If the state could not be read, nothing is ever written over it.
    pub fn open(folder: &Path, workers: &Workers) -> Self {
        let (file, loaded) = match StateFile::load(folder) {
            Ok(found) => found,
            Err(error) => {
                let why =
                    message!("state-unread", folder = folder.display().to_string(), cause = cause_of(&error));
                return Self::keeping_nothing(why, News::Unread);
            }
        };
        let mut kept = StoredState::default();
        let mut news = Vec::new();
        match loaded {
            Loaded::Nothing => {}
            Loaded::Read(state) => kept = *state,
            Loaded::SetAside(cause, path) => news.push(News::Trouble(message!(
                "state-set-aside",
                cause = cause.message(),
                path = path.display().to_string()
            ))),
        }
        let (orders, inbox) = mpsc::channel();
        let job = workers.spawn(move |outbox| write_each(file, &inbox, outbox));
        Self { kept, writer: Ok(Writer { orders, job }), news }
    }

    /// The store of a window that is open beside the one which owns the state.
    pub fn of_second_window() -> Self {
        let why = message!("state-second-window");
        Self::keeping_nothing(why, News::Trouble)
    }

    fn keeping_nothing(why: Message, as_news: fn(Message) -> News) -> Self {
        Self { kept: StoredState::default(), news: vec![as_news(why.clone())], writer: Err(why) }
    }

    pub fn state(&self) -> StoredState {
        self.kept.clone()
    }

    pub fn keep(&mut self, state: StoredState) {
        if state == self.kept {
            return;
        }
        self.kept = state;
        if let Ok(writer) = &self.writer {
            writer.orders.send(Order::Keep(self.state().into())).ok();
        }
    }

    pub fn news(&mut self) -> Vec<News> {
        if let Ok(writer) = &mut self.writer {
            self.news.extend(writer.job.take());
        }
        std::mem::take(&mut self.news)
    }

    /// Waits for one more try at what is not written. The error says why quitting now would lose something.
    pub fn flush(&self) -> Result<(), Message> {
        match &self.writer {
            Ok(writer) => {
                let (reply, answer) = mpsc::channel();
                writer.orders.send(Order::Report(reply)).ok();
                answer.recv().unwrap_or(Err(message!("state-writer-failed")))
            }
            Err(why) if self.kept.has_work() => Err(why.clone()),
            Err(_) => Ok(()),
        }
    }

    /// Waits for the last write.
    pub fn close(self) {
        if let Ok(Writer { orders, job }) = self.writer {
            drop(orders);
            job.close();
        }
    }
}

/// Writes the latest of the states that are waiting, again and again. Of failures in a row, only the first is news.
fn write_each(mut file: StateFile, inbox: &Receiver<Order>, outbox: &Outbox<News>) {
    let mut unwritten = None;
    let mut was_failing = false;
    loop {
        let first = inbox.recv_timeout(if was_failing { RETRY_DELAY } else { Duration::MAX });
        let is_closed = matches!(first, Err(RecvTimeoutError::Disconnected));
        let mut askers = Vec::new();
        for order in first.into_iter().chain(inbox.try_iter()) {
            match order {
                Order::Keep(state) => unwritten = Some(state),
                Order::Report(reply) => askers.push(reply),
            }
        }

        let outcome = unwritten.as_deref().map_or(Ok(()), |state| write(&mut file, state, outbox));
        match &outcome {
            Ok(()) if was_failing => drop(outbox.offer(News::WrittenAfterAll)),
            Err(why) if !was_failing && askers.is_empty() => {
                outbox.offer(News::Trouble(why.clone().then(message!("state-goes-on-trying"))));
            }
            _ => {}
        }
        was_failing = outcome.is_err();
        if !was_failing {
            unwritten = None;
        }
        for reply in askers {
            reply.send(outcome.clone()).ok();
        }
        if is_closed {
            return;
        }
    }
}

fn write(file: &mut StateFile, state: &StoredState, outbox: &Outbox<News>) -> Result<(), Message> {
    let outcome = file.write(state, |path| {
        outbox.offer(News::Trouble(message!("state-appeared", path = path.display().to_string())));
    });
    outcome.map_err(|error| {
        message!("state-unwritten", folder = file.folder.display().to_string(), cause = cause_of(&error))
    })
}
