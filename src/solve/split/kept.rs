//! Lists that are kept for later tasks, within a budget of memory.

use std::any::Any;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, PoisonError, RwLock};

use crate::cancel::Cancelled;

pub(super) struct Kept<K> {
    budget: usize,
    shelf: RwLock<Shelf<K>>,
}

struct Shelf<K> {
    lists: HashMap<K, Arc<dyn Any + Send + Sync>>,
    sizes: Vec<(K, usize)>,
    bytes: usize,
}

impl<K: Clone + Eq + Hash> Kept<K> {
    pub fn new(budget: usize) -> Self {
        Self { budget, shelf: RwLock::new(Shelf { lists: HashMap::new(), sizes: Vec::new(), bytes: 0 }) }
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.shelf.read().unwrap().sizes.iter().map(|(_, bytes)| bytes).sum()
    }

    pub fn get_or_make<T: Any + Send + Sync>(
        &self,
        key: K,
        make: impl FnOnce() -> Result<T, Cancelled>,
        bytes: fn(&T) -> usize,
    ) -> Result<Arc<T>, Cancelled> {
        let kept = self.shelf.read().unwrap_or_else(PoisonError::into_inner).lists.get(&key).cloned();
        if let Some(kept) = kept.and_then(|list| list.downcast().ok()) {
            return Ok(kept);
        }
        let made = Arc::new(make()?);
        let (bytes, mut shelf) = (bytes(&made), self.shelf.write().unwrap_or_else(PoisonError::into_inner));
        if bytes <= self.budget && !shelf.lists.contains_key(&key) {
            // At random: tasks go round their lists in circles, where the oldest is the next one needed.
            while shelf.bytes > self.budget - bytes {
                let index = fastrand::usize(..shelf.sizes.len());
                let (key, bytes) = shelf.sizes.swap_remove(index);
                shelf.lists.remove(&key);
                shelf.bytes -= bytes;
            }
            shelf.lists.insert(key.clone(), made.clone());
            shelf.sizes.push((key, bytes));
            shelf.bytes += bytes;
        }
        Ok(made)
    }
}
