//! Sharing out work among the cores.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::thread;

/// As much as a main thread has, since Lua's parser and patterns recurse.
const STACK: usize = 8 << 20;

/// Does `work` on each item and gives the results in order, or stops at an error. `progress` hears
/// how many are done.
pub fn on_all_cores<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(usize, &T) -> anyhow::Result<R> + Sync,
    mut progress: impl FnMut(usize),
) -> anyhow::Result<Vec<R>> {
    let (next, has_failed, mut done) = (AtomicUsize::new(0), AtomicBool::new(false), Vec::new());
    thread::scope(|scope| {
        let (sender, results) = channel();
        for _ in 0..thread::available_parallelism().map_or(1, usize::from).min(items.len()) {
            let (sender, next, has_failed, work) = (sender.clone(), &next, &has_failed, &work);
            thread::Builder::new().stack_size(STACK).spawn_scoped(scope, move || {
                while !has_failed.load(Ordering::Relaxed) {
                    let place = next.fetch_add(1, Ordering::Relaxed);
                    let Some(item) = items.get(place) else { break };
                    let result = work(place, item);
                    has_failed.fetch_or(result.is_err(), Ordering::Relaxed);
                    sender.send((place, result)).ok();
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
    done.sort_by_key(|(place, _)| *place);
    done.into_iter().map(|(_, result)| result).collect()
}
