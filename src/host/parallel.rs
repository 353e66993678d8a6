//! Sharing out work among the cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::thread;

use super::shutdown;

/// As much as a main thread has, since Lua's parser and patterns recurse.
pub const STACK_BYTES: usize = 8 << 20;

/// Does `work` on each item and gives the results in order. `progress` hears how many are done.
/// Fails if the process is told to stop first.
pub fn on_all_cores<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(usize, &T) -> R + Sync,
    mut progress: impl FnMut(usize),
) -> anyhow::Result<Vec<R>> {
    let next = AtomicUsize::new(0);
    let mut done = Vec::new();
    thread::scope(|scope| {
        let (sender, results) = channel();
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(items.len()) {
            let (sender, next, work) = (sender.clone(), &next, &work);
            thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
                while !shutdown::is_requested() {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(item) = items.get(index) else { break };
                    sender.send((index, work(index, item))).ok();
                }
            })?;
        }
        drop(sender);
        for result in results {
            done.push(result);
            progress(done.len());
        }
        anyhow::Ok(())
    })?;
    anyhow::ensure!(done.len() == items.len(), "stopped before the end, so no results were saved");
    done.sort_by_key(|(index, _)| *index);
    Ok(done.into_iter().map(|(_, result)| result).collect())
}
