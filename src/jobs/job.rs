//! Work on a thread of its own, with its own channel and cancel flag.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use crate::cancel::Cancel;

const CAPACITY: usize = 16;

/// Starts tasks for one owner, wakes it when they have something to take, and keeps why one crashed.
#[derive(Clone)]
pub struct Workers {
    wake: Arc<dyn Fn() + Send + Sync>,
    crash: Arc<Mutex<Option<String>>>,
}

/// Dropping it cancels the work without waiting, so nothing of it is ever heard again.
pub struct Job<T> {
    messages: Option<Receiver<T>>,
    cancel: Cancel,
    thread: Option<JoinHandle<()>>,
}

/// The worker's end.
pub struct Outbox<T> {
    messages: SyncSender<T>,
    workers: Workers,
    pub cancel: Cancel,
}

impl Workers {
    /// `wake` is called from any thread.
    pub fn new(wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self { wake, crash: Arc::default() }
    }

    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&Outbox<T>) + Send + 'static) -> Job<T> {
        let ((sender, messages), cancel) = (mpsc::sync_channel(CAPACITY), Cancel::default());
        let outbox = Outbox { messages: sender, workers: self.clone(), cancel: cancel.clone() };
        let thread = std::thread::Builder::new().name("queens-task".into()).spawn(move || {
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(&outbox))) {
                let text =
                    panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
                outbox.workers.note_crash(text.unwrap_or("unknown cause"));
            }
            // Woken after the channel closes, the owner sees that the work is over.
            drop(outbox.messages);
            (outbox.workers.wake)();
        });
        let thread = thread.inspect_err(|error| self.note_crash(error)).ok();
        Job { messages: Some(messages), cancel, thread }
    }

    pub(crate) fn take_crash(&self) -> Option<String> {
        self.crash.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    fn note_crash(&self, cause: impl ToString) {
        *self.crash.lock().unwrap_or_else(PoisonError::into_inner) = Some(cause.to_string());
    }
}

impl<T> Outbox<T> {
    /// Waits for room, so it is never lost while the task has an owner.
    pub fn send(&self, message: T) {
        self.messages.send(message).ok();
        (self.workers.wake)();
    }

    /// For progress, which a later message makes up for. Returns false if the owner is too far behind.
    pub(crate) fn offer(&self, message: T) -> bool {
        let is_sent = self.messages.try_send(message).is_ok();
        (self.workers.wake)();
        is_sent
    }
}

impl<T> Job<T> {
    /// What has arrived, without waiting.
    pub fn take(&mut self) -> Vec<T> {
        let mut arrived = Vec::new();
        while let Some(messages) = self.messages.as_ref().filter(|_| arrived.len() <= CAPACITY) {
            match messages.try_recv() {
                Ok(message) => arrived.push(message),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.messages = None,
            }
        }
        arrived
    }

    /// Whether the work has ended, and all that it sent has been taken.
    pub fn is_over(&self) -> bool {
        self.messages.is_none()
    }

    /// Asks the work to stop, and goes on listening.
    pub fn cancel(&self) {
        self.cancel.raise();
    }

    /// Cancels, and waits until the work has tidied up.
    pub fn close(mut self) {
        let thread = self.thread.take();
        drop(self);
        if let Some(thread) = thread {
            thread.join().ok();
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.raise();
    }
}
