//! The pool that `--threads` asks for.

use anyhow::{Context, Result};

/// As on a main thread, since a script's calls may nest deeply.
const STACK_BYTES: usize = 8 << 20;
/// A tick has too few pieces of work to keep more threads busy, and each that it wakes costs time.
const MOST_BY_DEFAULT: u16 = 4;

pub fn count() -> clap::builder::RangedI64ValueParser<u16> {
    clap::value_parser!(u16).range(1..=256)
}

pub fn one_for_each_core() -> u16 {
    std::thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_BY_DEFAULT.into()) as u16)
}

/// Any match that `work` plays shares its ticks out among this many threads. With one there is no pool.
pub fn run_on<T: Send>(threads: u16, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    if threads == 1 {
        return work();
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).stack_size(STACK_BYTES).build();
    pool.with_context(|| format!("--threads: cannot start {threads} threads"))?.install(work)
}
