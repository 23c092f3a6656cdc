"""Shares blocks of work between threads. They come back in order, so the threads change no result."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")
U = TypeVar("U")

REPORT_EVERY = 0.1
"""Seconds."""


def in_order(play: Callable[[T, Event], U], blocks: Iterable[T], jobs: int) -> Iterator[U]:
    """The result of each block. Only a few are held at once, and the event tells them that nobody waits."""
    threads, stop = min(jobs, os.cpu_count() or 1), Event()
    pool = ThreadPoolExecutor(threads)
    pending: deque[Future[U]] = deque()
    try:
        for block in blocks:
            pending.append(pool.submit(play, block, stop))
            if len(pending) > 3 * threads:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        stop.set()
        for future in pending:  # `cancel_futures` fails for a run that is dropped as Python exits
            future.cancel()
        pool.shutdown()


class Clock:
    """Times a run, and says when the next report is due."""

    def __init__(self) -> None:
        self._start = perf_counter()
        self._next = 0.0

    @property
    def seconds(self) -> float:
        return perf_counter() - self._start

    @property
    def due(self) -> bool:
        return self.seconds >= self._next

    def reported(self) -> None:
        self._next = self.seconds + REPORT_EVERY
