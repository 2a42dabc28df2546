//! The threads, instructions and memory that the solvers may use.

use std::num::NonZeroUsize;
use std::sync::LazyLock;

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

use super::simd::Backend;

/// The budget in bytes on a system that does not say how much memory it has.
const FALLBACK_BUDGET: usize = 128 << 20;

/// What to compute with. No result depends on it.
#[derive(Clone, Copy, Debug)]
pub struct Engine {
    pub threads: NonZeroUsize,
    pub backend: Backend,
    /// The bytes that a count may fill with lists that it would otherwise make again.
    /// `None` is a quarter of the machine's memory.
    pub memory: Option<usize>,
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            threads: std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            backend: Backend::default(),
            memory: None,
        }
    }
}

impl Engine {
    pub(super) fn memory_budget(self) -> usize {
        static DEFAULT_BUDGET: LazyLock<usize> = LazyLock::new(|| match machine_memory() {
            Some(bytes) => usize::try_from(bytes).unwrap_or(usize::MAX) / 4,
            None => FALLBACK_BUDGET,
        });
        self.memory.unwrap_or_else(|| *DEFAULT_BUDGET)
    }
}

/// The machine's memory in bytes, or less if a container or a batch system limits this process.
fn machine_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    let id = sysinfo::get_current_pid().ok()?;
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let total = system.total_memory();
    if total == 0 {
        return None;
    }
    let only_its_name = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, only_its_name);
    let limits =
        system.process(id).and_then(|process| process.cgroup_limits()).or_else(|| system.cgroup_limits());
    Some(limits.map_or(total, |limits| limits.total_memory.min(total)))
}
