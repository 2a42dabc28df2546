//! Work on a thread of its own, with its own channel and cancel flag.

use std::any::Any;
use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use crate::cancel::Cancel;

/// The messages that a job can send before it has to wait for its owner.
const CAPACITY: usize = 16;

/// All jobs share one type of channel, since each further type adds to the build.
type Message = Box<dyn Any + Send>;

/// Starts jobs for one owner, wakes the owner when they send something, and keeps the cause of the latest panic.
#[derive(Clone)]
pub struct Workers {
    wake: Arc<dyn Fn() + Send + Sync>,
    crash: Arc<Mutex<Option<String>>>,
}

/// The owner's end of some running work. Dropping it cancels the work without waiting, and discards its messages.
pub struct Job<T> {
    /// This is `None` once the work has ended and every message has been taken.
    messages: Option<Receiver<Message>>,
    message_type: PhantomData<fn() -> T>,
    cancel: Cancel,
    thread: Option<JoinHandle<()>>,
}

/// The worker's end of a job: it sends messages, and sees whether it is cancelled.
pub struct Outbox<T> {
    messages: SyncSender<Message>,
    message_type: PhantomData<fn(T)>,
    workers: Workers,
    pub cancel: Cancel,
}

impl Workers {
    /// `wake` is called from any thread.
    pub fn new(wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self { wake, crash: Arc::default() }
    }

    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&Outbox<T>) + Send + 'static) -> Job<T> {
        let (sender, messages) = mpsc::sync_channel(CAPACITY);
        let cancel = Cancel::default();
        let outbox = Outbox {
            messages: sender,
            message_type: PhantomData,
            workers: self.clone(),
            cancel: cancel.clone(),
        };
        // In a box, all kinds of work share one copy of the code that starts a thread, which shortens the build.
        let run: Box<dyn FnOnce() + Send> = Box::new(move || {
            if let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(&outbox))) {
                outbox.workers.note_crash(panic_message(&*panic));
            }
            // The channel is closed first, so that the woken owner sees that the work is over.
            drop(outbox.messages);
            (outbox.workers.wake)();
        });
        let thread = std::thread::Builder::new().name("queens-task".into()).spawn(run);
        let thread = thread.inspect_err(|error| self.note_crash(error)).ok();
        Job { messages: Some(messages), message_type: PhantomData, cancel, thread }
    }

    pub(crate) fn take_crash(&self) -> Option<String> {
        self.crash.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    fn note_crash(&self, cause: impl ToString) {
        *self.crash.lock().unwrap_or_else(PoisonError::into_inner) = Some(cause.to_string());
    }
}

fn panic_message(panic: &(dyn Any + Send)) -> &str {
    if let Some(message) = panic.downcast_ref::<String>() {
        return message;
    }
    panic.downcast_ref::<&str>().copied().unwrap_or("?")
}

impl<T: Send + 'static> Outbox<T> {
    /// Sends a message that must not be lost. It waits while the channel is full.
    pub fn send(&self, message: T) {
        self.messages.send(Box::new(message)).ok();
        (self.workers.wake)();
    }

    /// Sends a message that may be lost, such as progress. Returns false if the channel is full.
    pub(crate) fn offer(&self, message: T) -> bool {
        let is_sent = self.messages.try_send(Box::new(message)).is_ok();
        (self.workers.wake)();
        is_sent
    }
}

impl<T: 'static> Job<T> {
    /// Returns the messages that have arrived, without waiting.
    pub fn take(&mut self) -> Vec<T> {
        let mut arrived = Vec::new();
        // Without a limit, a fast worker could keep the owner in this loop.
        while arrived.len() <= CAPACITY {
            let Some(messages) = &self.messages else { break };
            match messages.try_recv() {
                Ok(message) => arrived.push(*message.downcast().expect("only the job's outbox sends")),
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

    /// Asks the work to stop. What it still sends can be taken.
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
