//! Sharing work out among the threads of the caller's pool. No result may depend on how many there are.
//! A caller in no rayon pool does all of it inline, and no pool is ever made here.

use rayon::prelude::*;

/// With fewer busy units, a tick is over before another thread would wake.
pub(crate) const MANY_UNITS: usize = 1024;
/// The fewest items that are worth handing to another thread.
const LEAST_SHARE: usize = 64;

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

/// How many threads a piece of work may use.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Threads(usize);

impl Threads {
    /// Those of the rayon pool that the caller runs in. A small match, or a caller in no pool, has only its own.
    #[inline]
    pub fn for_units(busy: usize) -> Self {
        Self(if busy >= MANY_UNITS { thread_count() } else { 1 })
    }

    /// Replaces `results` with one for each item, in order. `S` is scratch space, which must not affect a result.
    #[inline]
    pub fn map_into<T: Sync, S: Default, R: Send>(
        self,
        items: &[T],
        results: &mut Vec<R>,
        work: impl Fn(&mut S, &T) -> R + Sync + Send,
    ) {
        if self.0 > 1 && items.len() >= 2 * LEAST_SHARE {
            items.par_iter().with_min_len(LEAST_SHARE).map_init(S::default, work).collect_into_vec(results);
        } else {
            let mut scratch = S::default();
            results.clear();
            results.extend(items.iter().map(|item| work(&mut scratch, item)));
        }
    }

    /// For a few large items, each with its index.
    pub fn for_each<T: Send>(self, items: &mut [T], work: impl Fn((usize, &mut T)) + Sync + Send) {
        if self.0 > 1 {
            items.par_iter_mut().with_max_len(1).enumerate().for_each(work);
        } else {
            items.iter_mut().enumerate().for_each(work);
        }
    }

    /// Runs work that can be left undone on every thread, and joins what they give. One thread alone does none.
    pub fn work_ahead<R: Send>(self, work: impl Fn() -> Vec<R> + Sync + Send) -> Vec<R> {
        if self.0 > 1 { (0..self.0).into_par_iter().flat_map_iter(|_| work()).collect() } else { Vec::new() }
    }
}
