//! Sharing work out among the threads of the caller's pool. No result may depend on how many there are.

use rayon::prelude::*;

/// With fewer busy units, a tick is over before another thread would wake.
pub(crate) const MANY_UNITS: usize = 1024;
/// The fewest items that are worth handing to another thread.
const LEAST_SHARE: usize = 64;

/// How many threads a piece of work may use.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Threads(usize);

impl Threads {
    /// Those of the rayon pool that the caller runs in. A small match, or a caller in no pool, has only its own.
    #[inline]
    pub fn for_units(busy: usize) -> Self {
        Self(if busy >= MANY_UNITS && rayon::current_thread_index().is_some() {
            rayon::current_num_threads()
        } else {
            1
        })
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
