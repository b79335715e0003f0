"""Runs jobs here or on a Ray cluster. Placing them, and running again those of a lost worker, is left to Ray."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import TypeVar

from gravefire._native import VERSION, Error

Job = TypeVar("Job")
Result = TypeVar("Result")

RETRIES = 5


def run_jobs(
    work: Callable[[Job], Result], jobs: Sequence[Job], address: str | None, threads: int
) -> Generator[tuple[int, Result], None, None]:
    """Gives each job's place and result as it ends. Closing it cancels those that have not begun."""
    if address is not None:
        yield from _run_on_ray(work, jobs, address)
    elif threads == 1:
        yield from enumerate(map(work, jobs))
    else:
        pool = ThreadPoolExecutor(threads)
        try:
            futures = {pool.submit(work, job): index for index, job in enumerate(jobs)}
            for future in as_completed(futures):
                yield futures.pop(future), future.result()
        finally:
            pool.shutdown(cancel_futures=True)


def _run_on_ray(
    work: Callable[[Job], Result], jobs: Sequence[Job], address: str
) -> Generator[tuple[int, Result], None, None]:
    if not isinstance(address, str):
        raise TypeError(f"`address` must be that of a Ray cluster, such as 'auto', not {address!r}")
    try:
        import ray
    except ImportError as error:
        raise ImportError("`address` needs Ray, which the package's `ray` extra installs") from error

    is_our_connection = not ray.is_initialized()
    if is_our_connection:
        ray.init(address=address)
    pending = {}
    try:
        remote = ray.remote(num_cpus=1, max_retries=RETRIES)(_run_remotely)
        pending = {remote.remote(VERSION, work, job): index for index, job in enumerate(jobs)}
        while pending:
            (done,), _ = ray.wait(list(pending))
            yield pending.pop(done), ray.get(done)
    finally:
        for left in pending:
            ray.cancel(left)
        if is_our_connection:
            ray.shutdown()


def _run_remotely(version: str, work: Callable[[Job], Result], job: Job) -> Result:
    if version != VERSION:
        raise Error(f"a node of the cluster has gravefire {VERSION}, but its driver has {version}")
    return work(job)
