//! Work that is shared out if the caller runs on a rayon pool, and is done inline if not. No pool is ever made here.

use rayon::prelude::*;

/// How many threads share the caller's work.
pub fn thread_count() -> usize {
    // Outside a pool, asking for its size would start the global one.
    rayon::current_thread_index().map_or(1, |_| rayon::current_num_threads())
}

pub fn has_pool() -> bool {
    thread_count() > 1
}

/// The results are in the order of the items.
pub fn map_on_pool<T: Send, R: Send>(items: Vec<T>, work: impl Fn(T) -> R + Send + Sync) -> Vec<R> {
    if items.len() > 1 && has_pool() {
        items.into_par_iter().with_max_len(1).map(work).collect()
    } else {
        items.into_iter().map(work).collect()
    }
}

pub fn join_on_pool<A: Send, B: Send>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B + Send) -> (A, B) {
    if has_pool() { rayon::join(one, other) } else { (one(), other()) }
}
