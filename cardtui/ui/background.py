"""Runs slow functions in a child process.

Importing NumPy and compiling kernels hold the interpreter's lock, so in a thread they would stall the keys.
"""

import asyncio
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import DEVNULL, PIPE
from typing import ParamSpec, TypeVar, cast

from cardtui.engine.errors import CardtuiError
from cardtui.ui import worker

P = ParamSpec("P")
T = TypeVar("T")
_STOPPED = "The background process stopped."
_PATIENCE_S = 30.0
_RETRY_PATIENCE = 10
"""A second try waits this many times as long, in case the first was only slow, as compiling can be."""


class BackgroundError(CardtuiError):
    """The call failed in the child, or the child died twice. The next call starts a new one."""


class Background:
    """One child, one call at a time, in the order asked. It starts on first use and ends with its parent."""

    def __init__(self, patience_s: float | None = _PATIENCE_S) -> None:
        """A child that dies, or is silent for `patience_s`, is replaced and the call is made once more.

        A child that keeps state between calls should have no limit.
        """
        self._patience_s = patience_s
        self._child: subprocess.Popen[bytes] | None = None
        self._caller = ThreadPoolExecutor(1)
        self._closed = False
        self._starting = threading.Lock()

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The result of a module-level function. A CardtuiError that it raises is raised here.

        Cancelling drops a call that has not started; the answer to one that has is read and discarded.
        """
        if self._closed:
            raise BackgroundError(_STOPPED)
        request = pickle.dumps((function, args, kwargs))
        done, outcome = await asyncio.wrap_future(self._caller.submit(self._exchange, request))
        if not done:
            raise outcome if isinstance(outcome, CardtuiError) else BackgroundError(outcome)
        return cast(T, outcome)

    def close(self) -> None:
        """Stop the child at once, whatever it is doing, and for good."""
        with self._starting:
            self._closed = True
            if self._child:
                self._child.kill()
        self._caller.submit(self._reap)

    def _exchange(self, request: bytes) -> tuple[bool, object]:
        first = self._patience_s
        for patience_s in (first, first and first * _RETRY_PATIENCE):
            try:
                if child := self._running_child():
                    return _ask(child, request, patience_s)
            except (OSError, EOFError, pickle.UnpicklingError):
                self._reap()
        return False, _STOPPED

    def _running_child(self) -> subprocess.Popen[bytes] | None:
        with self._starting:
            if self._closed:
                return None
            self._child = self._child or subprocess.Popen(
                (sys.executable, "-P", "-m", worker.__name__), stdin=PIPE, stdout=PIPE, stderr=DEVNULL
            )
            return self._child

    def _reap(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(OSError), child:  # closing flushes a pipe that may be broken
                child.kill()


def _ask(child: subprocess.Popen[bytes], request: bytes, patience_s: float | None) -> tuple[bool, object]:
    assert child.stdin and child.stdout
    watchdog = threading.Timer(patience_s or 0, child.kill)  # killing it ends the wait on its pipes
    if patience_s:
        watchdog.start()
    try:
        child.stdin.write(request)
        child.stdin.flush()
        answer: tuple[bool, object] = pickle.load(child.stdout)
        return answer
    finally:
        watchdog.cancel()
