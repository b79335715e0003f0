//! The threads that step a batch of games.

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use std::sync::{Arc, Mutex, OnceLock};

/// The caller is one of them. If it only waited, its core would still be busy as the others woke, and after a policy's
/// turn Linux would often put two of them on one core.
#[derive(Clone)]
pub struct Threads {
    others: Option<Arc<ThreadPool>>,
}

impl Threads {
    pub fn new(count: usize) -> Result<Self, ThreadPoolBuildError> {
        let build = || ThreadPoolBuilder::new().num_threads(count - 1).build().map(Arc::new);
        Ok(Self { others: (count > 1).then(build).transpose()? })
    }

    /// Games differ in cost, so each thread takes one job at a time. It takes no more after an error.
    pub fn try_for_each<T, E: Send + Sync>(
        &self,
        mut jobs: impl Iterator<Item = T> + Send,
        work: impl Fn(T) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        let Some(others) = &self.others else { return jobs.try_for_each(work) };
        let (jobs, failure) = (Mutex::new(jobs), OnceLock::new());
        let take_jobs = || {
            if let Err(error) = std::iter::from_fn(|| jobs.lock().ok()?.next()).try_for_each(&work) {
                failure.get_or_init(|| error);
            }
        };
        others.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| take_jobs());
            take_jobs();
        });
        failure.into_inner().map_or(Ok(()), Err)
    }

    /// Runs `there` on another thread, if there is one, while the caller runs `here`.
    pub fn join<T>(&self, there: impl FnOnce() + Send, here: impl FnOnce() -> T) -> T {
        let Some(others) = &self.others else {
            there();
            return here();
        };
        others.in_place_scope(|scope| {
            scope.spawn(|_| there());
            here()
        })
    }
}
