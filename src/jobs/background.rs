//! A value that is worked out in the background, for one key at a time.

use super::{Job, Outbox, Workers};

/// The work may send better and better values before it returns the last, or `None` if it was cancelled.
/// A new key cancels the work for the old, so a value is never taken for another key's.
pub struct Background<K, V> {
    key: Option<K>,
    value: Option<V>,
    task: Option<Job<V>>,
}

impl<K, V> Default for Background<K, V> {
    fn default() -> Self {
        Self { key: None, value: None, task: None }
    }
}

impl<K: Clone + PartialEq + Send + 'static, V: Send + 'static> Background<K, V> {
    /// Starts the work unless it has been started for this key, and takes what has arrived.
    pub fn follow(
        &mut self,
        key: Option<K>,
        workers: &Workers,
        work: impl FnOnce(K, &Outbox<V>) -> Option<V> + Send + 'static,
    ) {
        match key {
            _ if key == self.key => self.listen(),
            Some(key) => self.start(key, workers, work),
            None => self.forget(),
        }
    }

    pub fn start(
        &mut self,
        key: K,
        workers: &Workers,
        work: impl FnOnce(K, &Outbox<V>) -> Option<V> + Send + 'static,
    ) {
        (self.key, self.value) = (Some(key.clone()), None);
        self.task = Some(workers.spawn(move |outbox| {
            if let Some(value) = work(key, outbox) {
                outbox.send(value);
            }
        }));
    }

    pub fn listen(&mut self) {
        if let Some(value) = self.task.as_mut().and_then(|task| task.take().pop()) {
            self.value = Some(value);
        }
        self.task.take_if(|task| task.is_over());
    }

    /// For a value that is used once: hands it over as soon as there is one.
    pub fn take(&mut self) -> Option<(K, V)> {
        self.listen();
        let value = self.value.take()?;
        self.task = None;
        Some((self.key.take()?, value))
    }

    pub fn key(&self) -> Option<&K> {
        self.key.as_ref()
    }

    pub fn value(&self) -> Option<&V> {
        self.value.as_ref()
    }

    pub fn value_for(&self, key: &K) -> Option<&V> {
        self.value().filter(|_| self.key() == Some(key))
    }

    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    /// Asks the work to stop, and goes on listening.
    pub fn cancel(&self) {
        if let Some(task) = &self.task {
            task.cancel();
        }
    }

    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// Cancels, and waits until the work has tidied up.
    pub fn close(&mut self) {
        if let Some(task) = self.task.take() {
            task.close();
        }
    }
}
