//! A value that is worked out in the background, for one key at a time.

use super::{Job, Outbox, Workers};

/// The latest value that a job has computed for a key.
///
/// The work may send intermediate values before it returns the final one, or `None` if it was cancelled.
/// A new key cancels the work for the old one, so a value always belongs to the current key.
pub struct Background<K, V> {
    key: Option<K>,
    value: Option<V>,
    job: Option<Job<V>>,
}

impl<K, V> Default for Background<K, V> {
    fn default() -> Self {
        Self { key: None, value: None, job: None }
    }
}

impl<K: Clone + PartialEq + Send + 'static, V: Send + 'static> Background<K, V> {
    /// Starts the work if the key has changed, and otherwise receives what it has sent. No key means no work.
    pub fn follow(
        &mut self,
        key: Option<K>,
        workers: &Workers,
        work: impl FnOnce(K, &Outbox<V>) -> Option<V> + Send + 'static,
    ) {
        if key == self.key {
            self.poll();
        } else if let Some(key) = key {
            self.start(key, workers, work);
        } else {
            self.forget();
        }
    }

    pub fn start(
        &mut self,
        key: K,
        workers: &Workers,
        work: impl FnOnce(K, &Outbox<V>) -> Option<V> + Send + 'static,
    ) {
        self.key = Some(key.clone());
        self.value = None;
        self.job = Some(workers.spawn(move |outbox| {
            if let Some(value) = work(key, outbox) {
                outbox.send(value);
            }
        }));
    }

    /// Keeps the latest value that the job has sent, and drops the job once it is over.
    pub fn poll(&mut self) {
        let Some(job) = &mut self.job else { return };
        if let Some(value) = job.take().pop() {
            self.value = Some(value);
        }
        if job.is_over() {
            self.job = None;
        }
    }

    /// Hands over the key and its value as soon as there is one, and forgets both.
    pub fn take(&mut self) -> Option<(K, V)> {
        self.poll();
        let value = self.value.take()?;
        self.job = None;
        Some((self.key.take()?, value))
    }

    pub fn key(&self) -> Option<&K> {
        self.key.as_ref()
    }

    pub fn value(&self) -> Option<&V> {
        self.value.as_ref()
    }

    pub fn value_for(&self, key: &K) -> Option<&V> {
        if self.key() == Some(key) { self.value() } else { None }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Asks the work to stop. What it still sends is received.
    pub fn cancel(&self) {
        if let Some(job) = &self.job {
            job.cancel();
        }
    }

    /// Cancels the work, and drops the key and the value.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Cancels, and waits until the work has tidied up.
    pub fn close(&mut self) {
        if let Some(job) = self.job.take() {
            job.close();
        }
    }
}
