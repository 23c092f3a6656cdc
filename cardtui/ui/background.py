"""Runs slow functions in a child process.

Importing NumPy and compiling kernels hold the interpreter's lock, so in a thread they would stall the keys.
"""

import asyncio
import contextlib
import pickle
import sys
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from cardtui.engine.errors import CardtuiError
from cardtui.ui import worker

P = ParamSpec("P")
T = TypeVar("T")


class BackgroundError(CardtuiError):
    """The child process failed. The next call starts a new one."""


class Background:
    """One child, one call at a time, in the order asked. It starts on first use and ends with its parent."""

    def __init__(self) -> None:
        self._child: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()

    async def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The result of a module-level function. A CardtuiError that it raises is raised here."""
        request = pickle.dumps((function, args, kwargs))
        await self._turn.acquire()
        # Once sent, the answer is read even if the caller has gone, to keep the pipe in step.
        done, outcome = await asyncio.shield(self._exchange(request))
        if not done:
            raise outcome if isinstance(outcome, CardtuiError) else BackgroundError(outcome)
        return outcome  # type: ignore[return-value]

    async def close(self) -> None:
        """Stop the child at once, whatever it is doing."""
        child, self._child = self._child, None
        if child:
            with contextlib.suppress(ProcessLookupError):
                child.kill()
            await child.wait()

    async def _exchange(self, request: bytes) -> tuple[bool, object]:
        try:
            child = self._child = self._child or await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", worker.__name__),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.DEVNULL,
            )
            assert child.stdin and child.stdout
            child.stdin.write(request)
            size = int.from_bytes(await child.stdout.readexactly(worker.SIZE_BYTES))
            answer: tuple[bool, object] = pickle.loads(await child.stdout.readexactly(size))
            return answer
        except (OSError, EOFError):
            await self.close()
            return False, "The background process stopped."
        finally:
            self._turn.release()
