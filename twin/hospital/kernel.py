"""Wraps salabim in a small typed face: processes that wait for time and queue for resources."""

from bisect import insort
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from math import inf
from operator import attrgetter
from typing import TypeAlias

import salabim

from twin.time import Seconds

# A process yields a number of seconds to wait, or a ticket to queue with.
Process: TypeAlias = Generator["Seconds | Ticket", None, None]

_RANK = attrgetter("rank")

# Each new component has six signatures inspected for a clash of names, which ours do not have.
# That is a twentieth of a short run, and salabim has no setting for it.
vars(import_module(salabim.Component.__module__))["_check_overlapping_parameters"] = (
    lambda *arguments, **more: None
)


class Pool:
    """Serves one queue with identical people, machines or beds. A lower rank goes first.

    It is not a salabim Resource, whose statistics cost a tenth of a run even when turned off.
    """

    def __init__(self, kernel: "Kernel", name: str, capacity: int) -> None:
        self.name = name
        self.capacity = capacity
        self.busy = 0  # above capacity while work in hand is finished
        self.queue: list[Ticket] = []
        self.kernel = kernel

    @property
    def is_free(self) -> bool:
        return self.busy < self.capacity

    def resize(self, capacity: int) -> None:
        """Change the capacity. Work in hand is finished first, so no one is evicted."""
        self.capacity = capacity
        self._serve()

    def join(self, ticket: "Ticket") -> None:
        insort(self.queue, ticket, key=_RANK)
        self._serve()

    def release(self) -> None:
        self.busy -= 1
        self._serve()

    def _serve(self) -> None:
        while self.queue and self.busy < self.capacity:
            self.busy += 1
            ticket = self.queue.pop(0)
            ticket.granted = self.kernel.now
            self.kernel.start(ticket.process)


class Ticket:
    """Holds a place in a queue, and then a claim. It may outlive the process that took it."""

    __slots__ = ("granted", "pool", "process", "queued", "rank")
    process: Process  # which waits

    def __init__(self, pool: Pool, rank: int, queued: Seconds) -> None:
        self.pool = pool
        self.rank = rank
        self.queued = queued
        self.granted: Seconds | None = None  # stays None if the ticket is withdrawn

    def withdraw(self) -> None:
        """Leave the queue, if still in it. The waiting process resumes with nothing granted."""
        if self in self.pool.queue:
            self.pool.queue.remove(self)
            self.pool.kernel.start(self.process)

    def promote(self, rank: int) -> None:
        """Move up the queue, if still in it."""
        if rank < self.rank and self in self.pool.queue:
            self.pool.queue.remove(self)
            self.rank = rank
            self.pool.join(self)

    def release(self) -> None:
        self.pool.release()


class _Worker(salabim.Component):  # type: ignore[misc]
    """Waits out the time for one process after another, because making a component is slow."""

    def __init__(self, kernel: "Kernel", work: Process, at: Seconds) -> None:
        super().__init__("worker", process="", env=kernel.env)  # with none, it is made sooner
        self.kernel = kernel
        self.work = work
        self.status.monitor(False)
        self.mode.monitor(False)
        self.activate(at)

    def process(self) -> Iterator[object]:
        while True:
            while seconds := self.kernel.resume(self.work):
                yield self.hold(seconds)
            self.kernel.idle.append(self)
            yield self.passivate()


class Kernel:
    """Takes steps in order of time, and within a second in the order in which they were asked for.

    Most are asked for in their own second. They need no clock, so they wait in a plain queue.
    """

    def __init__(self, origin: Seconds) -> None:
        # salabim reads the source of every frame on the stack, and a new thread has few.
        with ThreadPoolExecutor(1) as thread:
            self.env = thread.submit(salabim.Environment, random_seed="", yieldless=False).result()
        self.env.end_on_empty_eventlist = False  # which `peek` reads, and only `run` would set
        self.idle: list[_Worker] = []
        self.now = origin  # the time of the latest step
        self.steps = 0
        self._origin = origin
        self._ready: deque[Process] = deque()
        self._due: float = inf  # when a worker's wait next ends

    def start(self, process: Process, at: Seconds | None = None) -> None:
        """Begin a process, or go on with one. By default that is after all else that is due now."""
        if at is None or at == self.now:
            self._ready.append(process)
            return
        if self.idle:
            worker = self.idle.pop()
            worker.work = process
            worker.hold(till=at - self._origin)
        else:
            _Worker(self, process, at - self._origin)
        if at < self._due:
            self._due = at

    def call(self, callback: Callable[[], object], at: Seconds) -> None:
        def process() -> Process:
            callback()
            yield from ()

        self.start(process(), at)

    def step(self, until: Seconds) -> bool:
        """Take the next step if it is due by `until`, and say whether there was one."""
        is_ready = self._ready and self._due > self.now
        if (self.now if is_ready else self._due) > until:
            return False
        self.steps += 1
        if not is_ready:
            self.now = int(self._due)
            self.env.step()
            self._due = self.env.peek() + self._origin
        elif seconds := self.resume(process := self._ready.popleft()):
            self.start(process, self.now + seconds)
        return True

    def resume(self, process: Process) -> Seconds:
        """Run a process until it waits. If that is for some seconds, return how many."""
        wanted = next(process, None)
        if isinstance(wanted, Ticket):
            wanted.process = process
            wanted.pool.join(wanted)
        elif wanted:
            return wanted
        elif wanted is not None:
            self._ready.append(process)
        return 0


def forget_latest() -> None:
    """Let the latest hospital be freed. salabim holds on to it until there is another."""
    Kernel(0)
