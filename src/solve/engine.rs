use std::num::NonZeroUsize;
use std::sync::LazyLock;

use sysinfo::{MemoryRefreshKind, ProcessRefreshKind, ProcessesToUpdate, System};

use super::Backend;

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
        /// For a system that does not say how much it has.
        const MODEST: usize = 128 << 20;
        static QUARTER: LazyLock<usize> = LazyLock::new(|| {
            machine_memory().map_or(MODEST, |bytes| usize::try_from(bytes).unwrap_or(usize::MAX) / 4)
        });
        self.memory.unwrap_or_else(|| *QUARTER)
    }
}

/// In bytes, and no more than a container or a batch system allows this process.
fn machine_memory() -> Option<u64> {
    let (mut system, id) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory_specifics(MemoryRefreshKind::nothing().with_ram());
    let total = Some(system.total_memory()).filter(|&total| total > 0)?;
    let only_its_name = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), false, only_its_name);
    let limits =
        system.process(id).and_then(|process| process.cgroup_limits()).or_else(|| system.cgroup_limits());
    Some(limits.map_or(total, |limits| limits.total_memory.min(total)))
}
