"""Runs many tasks, such as replications: in this process, in local ones, or on a Dask cluster."""

import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from importlib import import_module
from multiprocessing import get_context
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

from connectors.extras import require
from hospital_twin.experiments.trials.arms import Arm, Product
from twin.errors import InputError
from twin.people import Record

Task = TypeVar("Task")
Result = TypeVar("Result")
# Does one task. It must be a module's function, so that a worker can import it.
Work = Callable[[Task, Sequence[Record]], Result]

_LIVES = 3  # times in a row that local workers may die with nothing done
_PACED_FOR_EACH_CORE = 4  # they mostly wait
_CONNECT_S = 10

_records: Sequence[Record] = ()  # in a local worker


@dataclass(frozen=True, slots=True)
class Workers(Generic[Task, Result]):
    count: int  # how many tasks can be done at once
    _run: Callable[[Sequence[Task]], Iterator[tuple[int, Result]]]

    def __call__(self, batch: Sequence[Task]) -> Iterator[tuple[int, Result]]:
        """Give each result as it comes, with the position of its task."""
        return self._run(batch)


def jobs_for(arms: Sequence[Arm], jobs: int | None, scheduler: str | None) -> int:
    """Return how many local processes these arms should have, given `--jobs` and `--scheduler`."""
    products = [arm for arm in arms if isinstance(arm, Product)]
    if scheduler is not None and jobs is not None:
        raise InputError("Choose one: --jobs for local processes, or --scheduler for a cluster.")
    if any(product.has_fixed_address for product in products):
        if scheduler is not None or (jobs or 1) > 1:
            raise InputError(
                "Replications take turns at a fixed port, broker or listener."
                " Leave out --jobs and --scheduler."
            )
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    is_paced = any(product.options.speed for product in products)
    return jobs or (cores or 1) * (_PACED_FOR_EACH_CORE if is_paced else 1)


def workers(
    work: Work[Task, Result], records: Sequence[Record], jobs: int = 1, scheduler: str | None = None
) -> AbstractContextManager[Workers[Task, Result]]:
    """Open a way to do tasks with `work`. Leaving the block abandons those still running."""
    if scheduler is not None:
        return _cluster(work, records, scheduler)
    if jobs > 1:
        return _processes(work, records, jobs)

    def run(batch: Sequence[Task]) -> Iterator[tuple[int, Result]]:
        return enumerate(work(each, records) for each in batch)

    return nullcontext(Workers(1, run))


@contextmanager
def _processes(
    work: Work[Task, Result], records: Sequence[Record], jobs: int
) -> Iterator[Workers[Task, Result]]:
    context = get_context("forkserver")
    context.set_forkserver_preload([__name__, work.__module__])  # so the imports are paid for once
    # The lifeline closes however this process ends, even by SIGKILL.
    far_end, lifeline = context.Pipe(duplex=False)

    def new_pool() -> ProcessPoolExecutor:
        return ProcessPoolExecutor(jobs, context, _begin_work, (pickle.dumps(records), far_end))

    pool = new_pool()

    def run(batch: Sequence[Task]) -> Iterator[tuple[int, Result]]:
        nonlocal pool
        left, lives = dict(enumerate(batch)), _LIVES
        while left:
            try:
                futures = {pool.submit(_work, work, each): index for index, each in left.items()}
                for future in as_completed(futures):
                    index = futures.pop(future)
                    yield index, future.result()
                    del left[index]
                    lives = _LIVES
            except BrokenProcessPool:
                if not (lives := lives - 1):
                    raise OSError("Workers keep dying. If memory is short, lower --jobs.") from None
                _stop_feeding(pool)
                pool = new_pool()

    with far_end, lifeline:
        try:
            yield Workers(jobs, run)
        finally:
            lifeline.close()
            _stop_feeding(pool)
            pool.shutdown()


def _stop_feeding(pool: Any) -> None:
    """Keep a pool from waiting for ever to send a large task to workers that have gone.

    Later Pythons do this themselves: https://github.com/python/cpython/issues/94777
    """
    if sys.version_info < (3, 11, 5):
        pool._call_queue._reader.close()


def _begin_work(records: bytes, lifeline: Connection) -> None:
    global _records
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the parent's to deal with
    _records = pickle.loads(records)
    tempfile.tempdir = scratch = tempfile.mkdtemp(prefix="twin-")

    def leave(*_: object) -> None:
        shutil.rmtree(scratch, ignore_errors=True)
        os._exit(0)

    signal.signal(signal.SIGTERM, leave)
    threading.Thread(target=lambda: leave(lifeline.poll(None)), daemon=True).start()


def _work(work: Work[Task, Result], task: Task) -> Result:
    return work(task, _records)


@contextmanager
def _cluster(
    work: Work[Task, Result], records: Sequence[Record], scheduler: str
) -> Iterator[Workers[Task, Result]]:
    require("dask", "--scheduler")
    distributed = import_module("distributed")

    def run(batch: Sequence[Task]) -> Iterator[tuple[int, Result]]:
        futures = {
            client.submit(work, each, shared, pure=False): index for index, each in enumerate(batch)
        }
        try:
            for future in distributed.as_completed(list(futures), loop=client.loop):
                yield futures.pop(future), future.result()
                future.release()
        except (distributed.KilledWorker, distributed.client.FutureCancelledError) as error:
            raise OSError(f"The Dask cluster gave up: {error}") from None

    try:
        client = distributed.Client(scheduler, timeout=_CONNECT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"--scheduler: no Dask scheduler at {scheduler}: {error}") from None
    with client:
        # A task, unlike scattered data, is computed again if the worker that holds it dies.
        shared = client.submit(_unpickle, pickle.dumps(records), pure=False)
        yield Workers(max(1, len(client.nthreads())), run)


def _unpickle(records: bytes) -> object:
    """Read the records on a Dask worker, which can import `twin` once it has this module."""
    return pickle.loads(records)
