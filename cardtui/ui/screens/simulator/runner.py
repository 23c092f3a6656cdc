"""Runs a job in a child process, so that neither compiling nor dealing holds up a key."""

from collections.abc import Callable

from cardtui.simulator import LongRun, LongRunResult, Sessions, SessionsResult, remote
from cardtui.ui.background import Background, BackgroundError


class Run:
    """One job, and its latest results. Stopping it ends the child."""

    def __init__(self, job: LongRun | Sessions, child: Background) -> None:
        self.job, self.child = job, child
        self.result: LongRunResult | SessionsResult | None = None
        self.stopped = False

    @property
    def active(self) -> bool:
        return not (self.stopped or (self.result and self.result.finished))

    async def follow(self, changed: Callable[[], object]) -> None:
        try:
            await self.child.run(remote.begin, self.job)
            while self.active:
                result = await self.child.run(remote.advance)
                if not self.stopped:
                    self.result = result
                    changed()
        except BackgroundError:
            if not self.stopped:
                raise
        finally:
            self.stopped = self.stopped or self.active
