//! Keeps lists of placements for later tasks, within a budget of memory.

use std::any::Any;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, PoisonError, RwLock};

use crate::cancel::Cancelled;

/// A listed or a sliced quarter.
type AnyList = Arc<dyn Any + Send + Sync>;

/// A cache that all threads share. Two of them may make the same list at once, and then the first is kept.
pub(super) struct ListCache<K> {
    budget: usize,
    contents: RwLock<CachedLists<K>>,
}

struct CachedLists<K> {
    lists: HashMap<K, AnyList>,
    /// Each list's key and bytes, in a vector so that one can be picked at random.
    sizes: Vec<(K, usize)>,
    total_bytes: usize,
}

impl<K: Clone + Eq + Hash> ListCache<K> {
    pub fn new(budget: usize) -> Self {
        let contents = CachedLists { lists: HashMap::new(), sizes: Vec::new(), total_bytes: 0 };
        Self { budget, contents: RwLock::new(contents) }
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.contents.read().unwrap().sizes.iter().map(|(_, bytes)| bytes).sum()
    }

    pub fn get_or_make<T: Any + Send + Sync>(
        &self,
        key: K,
        make: impl FnOnce() -> Result<T, Cancelled>,
        bytes_of: fn(&T) -> usize,
    ) -> Result<Arc<T>, Cancelled> {
        if let Some(list) = self.get(&key) {
            return Ok(list);
        }
        let list = Arc::new(make()?);
        self.insert(key, list.clone(), bytes_of(&list));
        Ok(list)
    }

    fn get<T: Any + Send + Sync>(&self, key: &K) -> Option<Arc<T>> {
        let contents = self.contents.read().unwrap_or_else(PoisonError::into_inner);
        contents.lists.get(key)?.clone().downcast().ok()
    }

    fn insert(&self, key: K, list: AnyList, bytes: usize) {
        let mut contents = self.contents.write().unwrap_or_else(PoisonError::into_inner);
        if bytes > self.budget || contents.lists.contains_key(&key) {
            return;
        }
        while contents.total_bytes > self.budget - bytes {
            contents.evict_one();
        }
        contents.lists.insert(key.clone(), list);
        contents.sizes.push((key, bytes));
        contents.total_bytes += bytes;
    }
}

impl<K: Eq + Hash> CachedLists<K> {
    /// Drops a list at random. Tasks go round their lists in circles, so the oldest is the next one needed.
    fn evict_one(&mut self) {
        let index = fastrand::usize(..self.sizes.len());
        let (key, bytes) = self.sizes.swap_remove(index);
        self.lists.remove(&key);
        self.total_bytes -= bytes;
    }
}
